//! How series are told apart: by colour and also by shape, for readers who see few colours.

use renard_store::findings::Paint;

use crate::scene::{Align, Area, INK, Item, Label, Point, Scene, TEXT, WHITE, font};

/// Okabe and Ito's palette, with a dark wine for its yellow, which is lost on white.
const COLOURS: [Paint; 8] = [
    [0x00, 0x72, 0xb2],
    [0xd5, 0x5e, 0x00],
    [0x00, 0x9e, 0x73],
    [0xcc, 0x79, 0xa7],
    [0xe6, 0x9f, 0x00],
    [0x56, 0xb4, 0xe9],
    [0x3b, 0x3b, 0x3b],
    [0x88, 0x22, 0x55],
];
/// Corners for a radius of one, of about equal area. The first shape, with none, is the disc.
const SHAPES: [&[Point]; 7] = [
    &[],
    &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    &[(0.0, -1.4), (1.25, 0.85), (-1.25, 0.85)],
    &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)],
    &[(0.0, 1.4), (-1.25, -0.85), (1.25, -0.85)],
    &[(1.4, 0.0), (-0.85, 1.25), (-0.85, -1.25)],
    &[(-1.4, 0.0), (0.85, -1.25), (0.85, 1.25)],
];
pub(crate) const SERIES_LIMIT: usize = 3 * COLOURS.len();
pub(super) const MARKER: f64 = 4.3;

/// The look of the series at some place in a chart.
#[derive(Clone, Copy)]
pub(super) struct Style(pub(super) usize);

impl Style {
    pub(super) fn colour(self) -> Paint {
        COLOURS[self.0 % COLOURS.len()]
    }

    /// The colour of a bar: paler, then darker, once the palette has been round.
    pub(super) fn fill(self) -> Paint {
        match self.0 / COLOURS.len() {
            0 => self.colour(),
            1 => blend(self.colour(), WHITE, 0.6),
            _ => blend(self.colour(), [0; 3], 0.45),
        }
    }

    /// Hollow on the palette's second round.
    pub(super) fn marker(self, scene: &mut Scene, at: Point, radius: f64) {
        let shape = |radius: f64, paint| match SHAPES[self.0 % SHAPES.len()] {
            [] => Item::Disc(at, radius, paint),
            corners => {
                Item::Polygon(corners.iter().map(|(x, y)| (at.0 + x * radius, at.1 + y * radius)).collect(), paint)
            }
        };
        scene.add(shape(radius, self.colour()));
        if self.0 / COLOURS.len() == 1 {
            scene.add(shape(0.55 * radius, WHITE));
        }
    }
}

pub(super) fn blend(from: Paint, to: Paint, share: f64) -> Paint {
    [0, 1, 2].map(|i| (f64::from(from[i]) * (1.0 - share) + f64::from(to[i]) * share).round() as u8)
}

/// Lettering that can be read on a colour.
pub(super) fn lettering_on([red, green, blue]: Paint) -> Paint {
    let brightness = 0.3 * f64::from(red) + 0.59 * f64::from(green) + 0.11 * f64::from(blue);
    if brightness < 140.0 { WHITE } else { INK }
}

/// What stands before a name in the legend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Key {
    Line,
    Marker,
    Swatch,
}

/// Appends the legend. It goes above the plot, where it can hide nothing.
pub(super) fn legend(scene: &mut Scene, names: &[&str], styles: &[Style], key: Key) {
    const ROW: f64 = 20.0;
    let indent = if key == Key::Line { 28.0 } else { 18.0 };
    let mut left = scene.margin;
    for (place, name) in names.iter().enumerate() {
        let name = font::fit(name, TEXT, scene.inner_width().min(380.0) - indent);
        let width = indent + font::width(&name, TEXT);
        if left + width > scene.width - scene.margin && place > 0 {
            left = scene.margin;
            scene.height += ROW;
        }
        let style = styles[place];
        let y = scene.height + ROW / 2.0;
        let centre = (left + indent / 2.0 - 3.0, y);
        match key {
            Key::Swatch => scene.add(Item::Block(Area::around(centre, 12.0, 12.0), style.fill())),
            Key::Marker => style.marker(scene, centre, MARKER),
            Key::Line => {
                scene.segment((centre.0 - 10.0, y), (centre.0 + 10.0, y), 2.0, style.colour());
                style.marker(scene, centre, MARKER);
            }
        }
        scene.write(Label::new(name, (left + indent, y), Align::Start));
        left += width + 16.0;
    }
    scene.height += ROW + 8.0;
}
