//! The one font, compiled in, so that pictures are the same on a machine with none.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId};

use crate::words;

/// What an SVG asks its viewer for. None of these is wider than the font that was measured.
pub(super) const FAMILIES: &str = "DejaVu Sans,Verdana,sans-serif";
/// More than any label has room for.
const CHARACTER_LIMIT: usize = 1_200;

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::regular()).expect("the compiled-in font is sound"));
const UNITS_AN_EM: f64 = 2048.0;

/// In ems. A viewer will find a character that we lack in another font, and most likely a wide one.
fn advance(c: char) -> f64 {
    match FONT.glyph_id(c) {
        GlyphId(0) => 1.1,
        glyph => f64::from(FONT.h_advance_unscaled(glyph)) / UNITS_AN_EM,
    }
}

pub(crate) fn width(text: &str, size: f64) -> f64 {
    text.chars().map(advance).sum::<f64>() * size
}

/// Clean text on one line. What is too long loses its middle, since names often differ at the end.
pub(crate) fn fit(text: &str, size: f64, room: f64) -> String {
    let text = words::short(text, CHARACTER_LIMIT);
    if width(&text, size) <= room {
        return text;
    }
    let room = room / size - advance('…');
    let within = |mut left: f64| {
        move |c: &char| {
            left -= advance(*c);
            left >= 0.0
        }
    };
    let head: String = text.chars().take_while(within(0.6 * room)).collect();
    let tail: Vec<char> = text.chars().rev().take_while(within(room - width(&head, 1.0))).collect();
    head.chars().chain(['…']).chain(tail.into_iter().rev()).collect()
}

/// Clean text, broken between words into at most `most` lines.
pub(crate) fn wrap(text: &str, size: f64, room: f64, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words::short(text, CHARACTER_LIMIT).split(' ').filter(|word| !word.is_empty()) {
        let is_last = lines.len() >= most;
        match lines.last_mut() {
            Some(line) if is_last || width(line, size) + width(word, size) + advance(' ') * size <= room => {
                *line = format!("{line} {word}");
            }
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| fit(line, size, room)).collect()
}

/// Calls `ink` with each pixel of the text, from the start of its baseline, and how much of it is
/// covered. plotters' own lettering drops each glyph's side bearing, which spaces letters unevenly.
pub(super) fn rasterise(text: &str, size: f64, mut ink: impl FnMut(f64, f64, f32)) {
    let scale = (size / UNITS_AN_EM) as f32 * FONT.height_unscaled();
    let mut pen = 0.0;
    for c in text.chars() {
        if let Some(glyph) = FONT.outline_glyph(FONT.glyph_id(c).with_scale_and_position(scale, (pen as f32, 0.0))) {
            let corner = glyph.px_bounds().min;
            glyph
                .draw(|x, y, cover| ink(f64::from(corner.x) + f64::from(x), f64::from(corner.y) + f64::from(y), cover));
        }
        pen += advance(c) * size;
    }
}
