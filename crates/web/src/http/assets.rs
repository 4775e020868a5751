//! The page's files. They are compiled in, so no request ever names a file on disk.

macro_rules! assets {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

const ASSETS: &[(&str, &str)] = assets![
    "alert.js",
    "analysis.css",
    "animation.js",
    "ants/board.js",
    "ants/hand.js",
    "ants/screen.js",
    "ants/tiles.js",
    "api.js",
    "boards.css",
    "cells.js",
    "confirm.js",
    "dom.js",
    "fox/analysis.js",
    "fox/background.js",
    "fox/board.js",
    "fox/features.js",
    "fox/screen.js",
    "game.css",
    "home.js",
    "i18n/en.js",
    "i18n/fr.js",
    "i18n/index.js",
    "icon.svg",
    "index.html",
    "layout.js",
    "main.js",
    "move-list.js",
    "names.js",
    "page.css",
    "peg/attempt.js",
    "peg/board.js",
    "peg/choose.js",
    "peg/edit.js",
    "peg/play.js",
    "peg/screen.js",
    "peg/solution.js",
    "peg/times.js",
    "position-field.js",
    "record.js",
    "repeats.js",
    "replay/addresses.js",
    "replay/game.js",
    "replay/screen.js",
    "session.js",
    "setup.js",
    "sheets.css",
    "stepper.js",
    "storage.js",
    "two-player.js",
];

/// The media type and the text of the file at this path.
pub(super) fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let wanted = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(name, text) = ASSETS.iter().find(|(name, _)| *name == wanted)?;
    let kind = match name.rsplit('.').next()? {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Some((kind, text))
}
