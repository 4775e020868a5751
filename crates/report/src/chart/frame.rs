//! The plot's rectangle, with its axes, their names and the grid.

use renard_store::findings::Paint;

use super::scale::{Scale, Tick};
use crate::scene::{Align, Area, INK, Item, LEADING, Label, Point, QUIET, Scene, TEXT, font};

const GRID: Paint = [0xe1, 0xe5, 0xe9];
const FAINT: Paint = [0xf2, 0xf4, 0xf6];
const AXIS: Paint = [0x8a, 0x94, 0x9e];
const GAP: f64 = 8.0;

/// Places are `(u, v)`: pixels along the chart's x axis and along its y axis, from where they start.
pub(super) struct Frame<'a> {
    pub(super) x: Scale<'a>,
    pub(super) y: Scale<'a>,
    /// Whether the x axis runs down the side, where its names have room.
    pub(super) sideways: bool,
    pub(super) area: Area,
}

impl<'a> Frame<'a> {
    /// Appends a plot of that height, with its axes.
    pub(super) fn draw(scene: &mut Scene, x: Scale<'a>, y: Scale<'a>, sideways: bool, height: f64) -> Self {
        let (foot, side) = if sideways { (&y, &x) } else { (&x, &y) };
        let title = &side.axis.label;
        scene.paragraph(
            &if side.has_names() || title.is_empty() { title.clone() } else { format!("↑ {title}") },
            TEXT,
            title_paint(side),
        );

        let side_ticks = side.ticks((height / 38.0) as usize);
        let side_names = side_names(&side_ticks, side.has_names(), height, 0.34 * scene.inner_width());
        let widest = side_names.iter().flat_map(|(_, lines)| lines).map(|line| font::width(line, TEXT));
        let left = scene.margin + widest.fold(0.0, f64::max) + GAP;
        let right = scene.width - scene.margin - if foot.has_names() { 5.0 } else { 18.0 };
        let top = scene.height + if side.has_names() { 6.0 } else { 12.0 };
        let area = Area::between((left, top), (right, top + height));
        let level = |at: f64| if sideways { area.top + at * height } else { area.bottom - at * height };

        let foot_ticks = foot.ticks(((area.width() / 56.0) as usize).max(6));
        let across = |at: f64| [(area.left, level(at)), (area.right, level(at))];
        let down = |at: f64| [area.top, area.bottom].map(|y| (area.left + at * area.width(), y));
        if sideways {
            stripes(scene, area, side_ticks.len());
        }
        grid(scene, [(foot, &foot_ticks, area.width(), &down), (side, &side_ticks, height, &across)]);
        scene.segment((area.left, area.bottom), (area.right, area.bottom), 1.0, AXIS);
        for (at, lines) in side_names {
            let first = level(at) - (lines.len() as f64 - 1.0) * LEADING / 2.0;
            write_lines(scene, lines, (left - GAP, first), Align::End, lettering(side));
        }
        scene.height = area.bottom + GAP;
        foot_names(scene, foot, &foot_ticks, area);
        let title = font::wrap(&foot.axis.label, TEXT, area.width(), 2);
        let first = (area.centre().0, scene.height + 9.0 + LEADING / 2.0);
        scene.height += 12.0 + title.len() as f64 * LEADING;
        write_lines(scene, title, first, Align::Middle, title_paint(foot));
        Self { x, y, sideways, area }
    }

    /// The lengths of the x axis and of the y axis.
    pub(super) fn lengths(&self) -> (f64, f64) {
        if self.sideways { (self.area.height(), self.area.width()) } else { (self.area.width(), self.area.height()) }
    }

    pub(super) fn u(&self, x: f64) -> f64 {
        self.x.place(x) * self.lengths().0
    }

    pub(super) fn v(&self, y: f64) -> f64 {
        self.y.place(y) * self.lengths().1
    }

    pub(super) fn point(&self, u: f64, v: f64) -> Point {
        if self.sideways { (self.area.left + v, self.area.top + u) } else { (self.area.left + u, self.area.bottom - v) }
    }
}

/// Whether names can stand level in a row of that width, none of them cut.
pub(super) fn names_fit(names: &[String], width: f64) -> bool {
    let room = width / names.len() as f64 - 6.0;
    let is_whole = |name: &String| !font::wrap(name, TEXT, room, 2).iter().any(|line| line.contains('…'));
    room > 0.0 && names.iter().all(is_whole)
}

fn lettering(scale: &Scale) -> Paint {
    if scale.has_names() { INK } else { QUIET }
}

/// The other of the two inks, so that a title is not taken for one more tick.
fn title_paint(scale: &Scale) -> Paint {
    if scale.has_names() { QUIET } else { INK }
}

fn write_lines(scene: &mut Scene, lines: Vec<String>, first: Point, align: Align, paint: Paint) {
    for (row, line) in lines.into_iter().enumerate() {
        scene.write(Label { paint, ..Label::new(line, (first.0, first.1 + row as f64 * LEADING), align) });
    }
}

/// Every other row is tinted, to lead the eye from a name to its samples.
fn stripes(scene: &mut Scene, area: Area, rows: usize) {
    let pitch = area.height() / rows as f64;
    for row in (1..rows).step_by(2).filter(|_| pitch >= 12.0 && rows > 2) {
        let top = area.top + row as f64 * pitch;
        scene.add(Item::Block(Area::between((area.left, top), (area.right, top + pitch)), [0xf6, 0xf7, 0xf9]));
    }
}

/// A scale, its ticks, its length, and the ends of the line across the plot at a place on it.
type Ruled<'a> = (&'a Scale<'a>, &'a [Tick], f64, &'a dyn Fn(f64) -> [Point; 2]);

fn grid(scene: &mut Scene, directions: [Ruled; 2]) {
    // The stronger lines go on top.
    for paint in [FAINT, GRID, AXIS] {
        for (scale, ticks, length, ends) in directions.iter().filter(|(scale, ..)| !scale.has_names()) {
            let places = match paint {
                FAINT => scale.minor_ticks((length / 8.0) as usize),
                GRID => ticks.iter().map(|tick| tick.at).collect(),
                _ => scale.zero().into_iter().collect(),
            };
            scene.items.extend(places.into_iter().map(|at| Item::Line(ends(at).into(), 1.0, paint)));
        }
    }
}

/// Every tick, or every so many, so that they stand `needed` apart on an axis of that length.
fn spaced(ticks: &[Tick], length: f64, needed: f64) -> impl Iterator<Item = &Tick> {
    let closest = ticks.windows(2).map(|pair| (pair[1].at - pair[0].at) * length).fold(f64::MAX, f64::min);
    ticks.iter().step_by((needed / closest - 1e-6).ceil().max(1.0) as usize)
}

fn side_names(ticks: &[Tick], are_names: bool, height: f64, room: f64) -> Vec<(f64, Vec<String>)> {
    let lines = if are_names { ((height / ticks.len() as f64 / LEADING) as usize).clamp(1, 3) } else { 1 };
    spaced(ticks, height, LEADING - 1.0).map(|tick| (tick.at, font::wrap(&tick.text, TEXT, room, lines))).collect()
}

/// Appends the foot's ticks: numbers thinned until they fit, names wrapped or else turned.
fn foot_names(scene: &mut Scene, scale: &Scale, ticks: &[Tick], area: Area) {
    let top = scene.height;
    let paint = lettering(scale);
    let x = |tick: &Tick| area.left + tick.at * area.width();
    let is_number = |tick: &Tick| tick.text.len() < 16 && tick.text.chars().all(|c| "0123456789.,−-+%".contains(c));
    if !scale.has_names() || ticks.iter().all(is_number) {
        let widest = ticks.iter().map(|tick| font::width(&tick.text, TEXT)).fold(0.0, f64::max);
        for tick in spaced(ticks, area.width(), widest + 6.0) {
            let label = Label { paint, ..Label::new(tick.text.clone(), (x(tick), top + LEADING / 2.0), Align::Middle) };
            if label.area().left >= 0.0 && label.area().right <= scene.width {
                scene.write(label);
            }
        }
        scene.height += LEADING;
    } else if names_fit(&scale.axis.categories, area.width()) {
        for tick in ticks {
            let lines = font::wrap(&tick.text, TEXT, area.width() / ticks.len() as f64 - 6.0, 2);
            scene.height = scene.height.max(top + lines.len() as f64 * LEADING);
            write_lines(scene, lines, (x(tick), top + LEADING / 2.0), Align::Middle, paint);
        }
    } else {
        for tick in spaced(ticks, area.width(), LEADING - 1.0) {
            let at = (x(tick), top);
            let label = Label { turned: true, ..Label::new(font::fit(&tick.text, TEXT, 140.0), at, Align::End) };
            scene.height = scene.height.max(label.area().bottom);
            scene.write(label);
        }
    }
}
