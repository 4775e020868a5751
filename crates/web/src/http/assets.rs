//! The page's files. They are compiled in, so no request ever names a file on disk.

macro_rules! assets {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../page/", $name)))),*]
    };
}

const ASSETS: &[(&str, &str)] = assets![
    "ants/board.js",
    "ants/hand.js",
    "ants/screen.js",
    "ants/tiles.js",
    "api.js",
    "boards.css",
    "dom.js",
    "duel.js",
    "fox/analysis.js",
    "fox/board.js",
    "fox/meadow.js",
    "fox/screen.js",
    "game.css",
    "home.js",
    "icon.svg",
    "index.html",
    "layout.js",
    "main.js",
    "memory.js",
    "motion.js",
    "page.css",
    "peg/attempt.js",
    "peg/board.js",
    "peg/choose.js",
    "peg/play.js",
    "peg/screen.js",
    "record.js",
    "replay.js",
    "setup.js",
    "sheets.css",
    "sitting.js",
    "spots.js",
    "stepper.js",
    "words/en.js",
    "words/fr.js",
    "words/index.js",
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
