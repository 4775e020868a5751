//! A picture as plain shapes, in CSS pixels with y downwards. It is laid out once, then painted by
//! plotters as SVG and as PNG, so that the two agree.

pub(crate) mod font;
mod paint;
mod palette_png;

use renard_store::findings::Paint;

pub(crate) type Point = (f64, f64);

pub(crate) const WHITE: Paint = [255, 255, 255];
pub(crate) const INK: Paint = [0x1f, 0x29, 0x33];
pub(crate) const QUIET: Paint = [0x59, 0x63, 0x6e];
/// The size of ordinary lettering, and the distance between its lines.
pub(crate) const TEXT: f64 = 12.5;
pub(crate) const LEADING: f64 = 15.0;

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) left: f64,
    pub(crate) top: f64,
    pub(crate) right: f64,
    pub(crate) bottom: f64,
}

impl Area {
    pub(crate) fn between(a: Point, b: Point) -> Self {
        Self { left: a.0.min(b.0), top: a.1.min(b.1), right: a.0.max(b.0), bottom: a.1.max(b.1) }
    }

    pub(crate) fn around((x, y): Point, width: f64, height: f64) -> Self {
        Self::between((x - width / 2.0, y - height / 2.0), (x + width / 2.0, y + height / 2.0))
    }

    pub(crate) fn width(self) -> f64 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub(crate) fn centre(self) -> Point {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub(crate) fn nearest(self, (x, y): Point) -> Point {
        (x.clamp(self.left, self.right), y.clamp(self.top, self.bottom))
    }

    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.left <= other.left && other.right <= self.right && self.top <= other.top && other.bottom <= self.bottom
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

/// One line of text, centred on its point from top to bottom.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub(crate) text: String,
    pub(crate) at: Point,
    pub(crate) align: Align,
    pub(crate) size: f64,
    pub(crate) paint: Paint,
    /// Whether it reads from the bottom up.
    pub(crate) turned: bool,
}

impl Label {
    /// The text must have been through `font::fit` or `font::wrap`, which clean it.
    pub(crate) fn new(text: String, at: Point, align: Align) -> Self {
        Self { text, at, align, size: TEXT, paint: INK, turned: false }
    }

    /// Where the text starts and ends, along its line, from its point.
    fn extent(&self) -> (f64, f64) {
        let width = font::width(&self.text, self.size);
        match self.align {
            Align::Start => (0.0, width),
            Align::Middle => (-width / 2.0, width / 2.0),
            Align::End => (-width, 0.0),
        }
    }

    /// The place `along` its line and `below` its middle.
    fn offset(&self, along: f64, below: f64) -> Point {
        if self.turned { (self.at.0 + below, self.at.1 - along) } else { (self.at.0 + along, self.at.1 + below) }
    }

    pub(crate) fn area(&self) -> Area {
        let (start, end) = self.extent();
        Area::between(self.offset(start, -self.size / 2.0), self.offset(end, self.size / 2.0))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Item {
    Block(Area, Paint),
    Disc(Point, f64, Paint),
    /// A centre, and the radius of a thin dark circle.
    Ring(Point, f64),
    Polygon(Vec<Point>, Paint),
    /// A polygon that lets what is under it show.
    Veil(Vec<Point>, Paint),
    /// Points, and a thickness.
    Line(Vec<Point>, f64, Paint),
    Text(Label),
}

#[derive(Debug)]
pub(crate) struct Scene {
    pub(crate) width: f64,
    /// Grows as things are laid out from the top down.
    pub(crate) height: f64,
    pub(crate) margin: f64,
    pub(crate) items: Vec<Item>,
}

impl Scene {
    pub(crate) fn new(width: f64, margin: f64) -> Self {
        Self { width, height: margin, margin, items: Vec::new() }
    }

    pub(crate) fn inner_width(&self) -> f64 {
        self.width - 2.0 * self.margin
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.items.push(item);
    }

    pub(crate) fn write(&mut self, label: Label) {
        if !label.text.is_empty() {
            self.add(Item::Text(label));
        }
    }

    pub(crate) fn segment(&mut self, from: Point, to: Point, thickness: f64, paint: Paint) {
        self.add(Item::Line(vec![from, to], thickness, paint));
    }

    /// Appends a few lines of text, across the whole width.
    pub(crate) fn paragraph(&mut self, text: &str, size: f64, paint: Paint) {
        for line in font::wrap(text, size, self.inner_width(), 10) {
            let at = (self.margin, self.height + 0.65 * size);
            self.write(Label { size, paint, ..Label::new(line, at, Align::Start) });
            self.height += 1.3 * size;
        }
    }

    /// Appends a title, for a picture that stands alone.
    pub(crate) fn heading(&mut self, title: &str) {
        self.paragraph(title, 17.0, INK);
        self.height += 10.0;
    }

    /// Appends a note, so that a picture's caveats travel with it.
    pub(crate) fn footnote(&mut self, note: &str) {
        if !note.is_empty() {
            self.height += 6.0;
            self.paragraph(note, 12.0, QUIET);
        }
    }
}
