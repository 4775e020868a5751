//! Finds room for words inside a plot: never on other words, and on as little data as can be.

use std::ops::Range;

use renard_store::findings::Paint;

use crate::scene::{Align, Area, INK, Item, Label, Point, Scene, WHITE, distance, font};

/// The radius of the ring round a named point.
pub(super) const RING: f64 = 7.5;
const SIZE: f64 = 12.0;
const HEIGHT: f64 = 15.0;
/// The side of the squares in which ink is noted.
const SQUARE: f64 = 3.0;
/// Where a name goes from its point, best first. Rising curves leave room below right and above left.
const DIRECTIONS: [Point; 8] =
    [(0.0, -1.0), (1.0, 1.0), (-1.0, -1.0), (0.0, 1.0), (1.0, 0.0), (-1.0, 0.0), (1.0, -1.0), (-1.0, 1.0)];

pub(super) struct Labels {
    plot: Area,
    columns: usize,
    inked: Vec<bool>,
    words: Vec<Area>,
}

impl Labels {
    /// Notes where the `drawn` items lie.
    pub(super) fn new(plot: Area, drawn: &[Item]) -> Self {
        let [columns, rows] = [plot.width(), plot.height()].map(|length| (length / SQUARE) as usize + 1);
        let mut labels = Self { plot, columns, inked: vec![false; columns * rows], words: Vec::new() };
        for item in drawn {
            match item {
                Item::Block(area, _) => labels.ink(*area),
                Item::Disc(centre, radius, _) | Item::Ring(centre, radius) => {
                    labels.ink(Area::around(*centre, 2.0 * radius, 2.0 * radius))
                }
                Item::Polygon(points, _) | Item::Line(points, ..) => labels.ink_path(points),
                Item::Text(label) => labels.words.push(label.area()),
                Item::Veil(..) => {}
            }
        }
        labels
    }

    fn squares(&self, area: Area) -> impl Iterator<Item = Range<usize>> + use<> {
        let plot = self.plot;
        let columns = self.columns;
        let column = |x: f64| ((x.clamp(plot.left, plot.right) - plot.left) / SQUARE) as usize;
        let row = |y: f64| ((y.clamp(plot.top, plot.bottom) - plot.top) / SQUARE) as usize;
        let first = column(area.left);
        let last = column(area.right);
        (row(area.top)..=row(area.bottom)).map(move |row| row * columns + first..row * columns + last + 1)
    }

    fn ink(&mut self, area: Area) {
        self.squares(area).for_each(|squares| self.inked[squares].fill(true));
    }

    fn ink_path(&mut self, points: &[Point]) {
        for pair in points.windows(2) {
            let dx = pair[1].0 - pair[0].0;
            let dy = pair[1].1 - pair[0].1;
            let steps = (dx.abs().max(dy.abs()) / SQUARE).ceil().max(1.0);
            for share in (0..=steps as u32).map(|step| f64::from(step) / steps) {
                self.ink(Area::around((pair[0].0 + share * dx, pair[0].1 + share * dy), 0.0, 0.0));
            }
        }
    }

    /// How much data words would hide there, if they may go there at all.
    fn cost(&self, area: Area) -> Option<usize> {
        let is_free = self.plot.contains(area) && !self.words.iter().any(|words| words.overlaps(area));
        is_free.then(|| self.squares(area).flat_map(|squares| &self.inked[squares]).filter(|inked| **inked).count())
    }

    fn sized(&self, text: &str) -> (String, f64) {
        let text = font::fit(text, SIZE, (0.7 * self.plot.width()).min(300.0));
        let width = font::width(&text, SIZE) + 4.0;
        (text, width)
    }

    fn write(&mut self, scene: &mut Scene, text: String, area: Area, paint: Paint) {
        self.words.push(area);
        scene.write(Label { size: SIZE, paint, ..Label::new(text, area.centre(), Align::Middle) });
    }

    /// Writes at the cheapest of the places, each with a price of its own, and returns that price and place.
    fn settle(&mut self, scene: &mut Scene, text: String, places: Vec<(usize, Area)>) -> Option<(usize, Area)> {
        let costed = places.into_iter().filter_map(|(price, area)| Some((price + 2 * self.cost(area)?, price, area)));
        let (_, price, area) = costed.min_by_key(|(cost, ..)| *cost)?;
        scene.add(Item::Block(area, WHITE));
        self.write(scene, text, area, INK);
        Some((price, area))
    }

    /// Names a ringed point, with a leader if the name must stand off or could be taken for one of `all`.
    pub(super) fn near(&mut self, scene: &mut Scene, text: &str, point: Point, all: &[Point]) -> bool {
        let (text, width) = self.sized(text);
        let neighbours = || all.iter().copied().filter(move |&other| other != point);
        let is_crowded = neighbours().any(|other| distance(point, other) < 40.0);
        let mut places = Vec::new();
        for ring in usize::from(is_crowded)..8 {
            for (dx, dy) in DIRECTIONS {
                let gap = RING + if dx * dy == 0.0 { 4.0 } else { 2.0 } + 12.0 * ring as f64;
                let centre = (point.0 + dx * (width / 2.0 + gap), point.1 + dy * (HEIGHT / 2.0 + gap));
                let area = Area::around(centre, width, HEIGHT);
                let end = area.nearest(point);
                let misleads = neighbours().any(|other| distance(end, other) < distance(end, point));
                places.push((3 * ring + if misleads { 12 } else { 0 }, area));
            }
        }
        let Some((price, area)) = self.settle(scene, text, places) else { return false };
        if price > 0 {
            let end = area.nearest(point);
            let share = RING / distance(point, end);
            let start = (point.0 + (end.0 - point.0) * share, point.1 + (end.1 - point.1) * share);
            scene.segment(start, end, 0.75, INK);
            self.ink_path(&[start, end]);
        }
        true
    }

    /// Names a level or upright line, as near its first end as there is room.
    pub(super) fn along(&mut self, scene: &mut Scene, text: &str, [from, to]: [Point; 2]) -> bool {
        let (text, width) = self.sized(text);
        let mut places = Vec::new();
        for step in 0..48 {
            // Last of all, a name may sit astride its line.
            for (price, side) in [(0, 1.0), (1, -1.0), (6, 0.0)] {
                let centre = if from.0 == to.0 {
                    (from.0 + side * (width / 2.0 + 7.0), from.1 + (HEIGHT + 1.0) * (step as f64 + 0.5))
                } else {
                    (from.0 - width / 2.0 - 1.0 - 16.0 * step as f64, from.1 - side * (HEIGHT / 2.0 + 3.5))
                };
                places.push((price + step, Area::around(centre, width, HEIGHT)));
            }
        }
        let Some((_, area)) = self.settle(scene, text, places) else { return false };
        // Upright lines often stand close together, so a name is tied to its own.
        let edge = from.0.clamp(area.left, area.right);
        let y = area.centre().1;
        if from.0 == to.0 && edge != from.0 {
            scene.segment((from.0, y), (edge, y), 1.0, INK);
            scene.add(Item::Disc((from.0, y), 2.0, INK));
        }
        true
    }

    /// Writes a value by the first of a sample's points where it hides nothing, or not at all.
    pub(super) fn beside_if_clear(
        &mut self,
        scene: &mut Scene,
        text: &str,
        points: &[Point; 3],
        sideways: bool,
        paint: Paint,
    ) {
        let (text, width) = self.sized(text);
        let [top, value, bottom] = *points;
        let right = |(x, y): Point, sign: f64| (x + sign * (width / 2.0 + 9.0), y);
        let above = |(x, y): Point, sign: f64| (x, y - sign * (HEIGHT / 2.0 + 4.0));
        let centres = if sideways {
            [above(value, 1.35), right(top, 1.0), right(bottom, -1.0)]
        } else {
            [right(value, 1.0), above(top, 1.0), above(bottom, -1.0)]
        };
        let mut places = centres.into_iter().map(|centre| Area::around(centre, width, HEIGHT));
        if let Some(area) = places.find(|area| self.cost(*area) == Some(0)) {
            self.write(scene, text, area, paint);
        }
    }
}
