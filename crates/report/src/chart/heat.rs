//! Heat maps. Cells are all of one size, however their x values are spaced.

use renard_store::findings::{Axis, Chart, ChartKind, Estimate, Mark, Paint};

use super::frame::Frame;

use super::numbers::{self, Notation};
use super::plot::{evenly, parts};
use super::scale::{Scale, admits, distinct, drawable, extremes};
use super::style::{blend, lettering_on};
use super::{Shown, marks};
use crate::scene::{Align, Area, INK, Item, Label, Point, QUIET, Scene, TEXT, WHITE, font};

const SIDE_LIMIT: usize = 64;
/// Odd, so that a scale around zero has a neutral middle.
const SHADES: u32 = 33;
/// Both ramps run on the blue and yellow axis, which nearly everyone sees.
const RISING: [Paint; 5] = [[250, 247, 214], [173, 219, 184], [72, 170, 192], [38, 104, 168], [20, 42, 98]];
const AROUND_ZERO: [Paint; 5] = [[170, 68, 8], [240, 170, 100], [246, 245, 242], [122, 180, 216], [16, 84, 150]];
const BLANK: Paint = [0xee, 0xf0, 0xf2];

/// Column, row and value.
type Cell = (usize, usize, Estimate);

struct Shading {
    least: f64,
    most: f64,
    ramp: [Paint; 5],
}

impl Shading {
    fn of(values: &[f64]) -> Option<Self> {
        let (least, most) = extremes(values.iter().copied())?;
        let reach = most.max(-least);
        Some(if least < 0.0 && most > 0.0 {
            Self { least: -reach, most: reach, ramp: AROUND_ZERO }
        } else {
            Self { least, most, ramp: RISING }
        })
    }

    fn shade(&self, shade: u32) -> Paint {
        let along = 4.0 * f64::from(shade) / f64::from(SHADES - 1);
        let stop = (along as usize).min(3);
        blend(self.ramp[stop], self.ramp[stop + 1], along - stop as f64)
    }

    fn paint(&self, value: f64) -> Paint {
        let share = if self.most > self.least { (value - self.least) / (self.most - self.least) } else { 0.5 };
        self.shade(((share * f64::from(SHADES)) as u32).min(SHADES - 1))
    }

    /// Appends the colour bar.
    fn legend(&self, scene: &mut Scene, title: &str, notation: Notation) {
        scene.paragraph(title, TEXT, INK);
        let left = scene.margin;
        let top = scene.height + 3.0;
        let width = 8.0 * f64::from(SHADES);
        // Each shade runs to the end, under the next, so that no seam shows.
        for shade in 0..SHADES {
            let start = left + 8.0 * f64::from(shade);
            scene.add(Item::Block(Area::between((start, top), (left + width, top + 10.0)), self.shade(shade)));
        }
        let ends = [(self.least, 0.0, Align::Start), (self.most, width, Align::End), (0.0, width / 2.0, Align::Middle)];
        let short = notation.show(self.least).len() < 14;
        for (value, along, align) in ends.into_iter().take(if self.ramp == AROUND_ZERO && short { 3 } else { 2 }) {
            let text = font::fit(&notation.show(value), 11.5, width / 2.0 - 2.0);
            scene.write(Label { size: 11.5, paint: QUIET, ..Label::new(text, (left + along, top + 20.0), align) });
        }
        scene.height = top + 38.0;
    }
}

/// Appends the map, unless there is nothing to draw.
pub(super) fn draw(scene: &mut Scene, chart: &Chart) -> Option<Shown> {
    let samples = || chart.series.iter().flat_map(|series| &series.samples);
    let columns = match chart.x.categories.len() {
        0 => distinct(samples().map(|sample| sample.x).filter(|&x| admits(&chart.x, x))),
        count => (0..count).map(|column| column as f64).collect(),
    };
    let columns = evenly(columns, SIDE_LIMIT);
    let rows = evenly((0..chart.series.len()).collect(), SIDE_LIMIT);
    let cells = cells(chart, &columns, &rows);
    let values: Vec<f64> = cells.iter().filter_map(|(.., estimate)| parts(*estimate).next()).collect();
    let shading = Shading::of(&values)?;
    let notation = Notation::for_values(&values, chart.y.shares);
    shading.legend(scene, &chart.colour_label, notation);

    let grid = as_grid(chart, &columns, &rows);
    let pitch = (0.6 * scene.inner_width() / columns.len() as f64).clamp(16.0, 44.0).min(640.0 / rows.len() as f64);
    let [x, y] = [&grid.x, &grid.y].map(|axis| Scale::new(axis, &[], [0.0; 2]));
    let frame = Frame::draw(scene, x, y, false, (pitch * rows.len() as f64).max(44.0));
    let size = (frame.area.width() / columns.len() as f64, frame.area.height() / rows.len() as f64);
    let seam = if size.0.min(size.1) > 14.0 { 1.5 } else { 0.0 };
    scene.add(Item::Block(frame.area, if seam > 0.0 { WHITE } else { BLANK }));
    let wording = Wording::for_cells(&cells, notation, size.0 - seam);
    for &(column, row, estimate) in &cells {
        let centre = frame.point(frame.u(column as f64), frame.v(row as f64));
        let paint = parts(estimate).next().map_or(BLANK, |value| shading.paint(value));
        scene.add(Item::Block(Area::around(centre, size.0 - seam, size.1 - seam), paint));
        if let Some(wording) = wording.filter(|_| size.1 >= 16.0) {
            let label = Label::new(wording.text(estimate), centre, Align::Middle);
            scene.write(Label { size: wording.size, paint: lettering_on(paint), ..label });
        }
    }
    let marks = marks::admitted(&grid);
    draw_marks(scene, &frame, &marks, size);
    let given = samples().filter(|sample| parts(sample.y).next().is_some()).count();
    Some(Shown::all_if(values.len() == given && marks.len() == chart.marks.len()))
}

/// Outlines each marked cell, row or column. Names go under the map, where they hide no cell.
fn draw_marks(scene: &mut Scene, frame: &Frame, marks: &[&Mark], cell: Point) {
    let (width, height) = frame.lengths();
    for mark in marks {
        let centre =
            frame.point(mark.x.map_or(width / 2.0, |x| frame.u(x)), mark.y.map_or(height / 2.0, |y| frame.v(y)));
        let Area { left, top, right, bottom } =
            Area::around(centre, mark.x.map_or(width, |_| cell.0), mark.y.map_or(height, |_| cell.1));
        let outline = vec![(left, top), (right, top), (right, bottom), (left, bottom), (left, top), (right, top)];
        scene.items.extend([Item::Line(outline.clone(), 4.5, WHITE), Item::Line(outline, 2.0, INK)]);
        let name =
            |axis: &Axis, place: Option<f64>| Some(format!("{} {}", axis.label, axis.categories.get(place? as usize)?));
        let names: Vec<_> = [name(frame.x.axis, mark.x), name(frame.y.axis, mark.y)].into_iter().flatten().collect();
        scene.paragraph(&format!("□ {}: {}", mark.label, names.join(", ")), TEXT, INK);
    }
}

fn cells(chart: &Chart, columns: &[f64], rows: &[usize]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    for (row, &series) in rows.iter().enumerate() {
        for sample in &chart.series[series].samples {
            let column = columns.binary_search_by(|x| x.total_cmp(&(sample.x + 0.0)));
            cells.extend(column.ok().map(|column| (column, row, drawable(sample.y))));
        }
    }
    cells.sort_by_key(|&(column, row, _)| (row, column));
    cells.dedup_by_key(|&mut (column, row, _)| (row, column));
    cells
}

/// The chart's axes and marks, counted in columns and rows. A mark goes to the nearest cell.
fn as_grid(chart: &Chart, columns: &[f64], rows: &[usize]) -> Chart {
    let unit = if chart.x.shares { 100.0 } else { 1.0 };
    let scaled: Vec<f64> = columns.iter().map(|x| x * unit).collect();
    let closest = scaled.windows(2).map(|pair| pair[1] - pair[0]).fold(scaled[0].abs().max(1.0), f64::min);
    let decimals = numbers::decimals(&scaled, closest / 50.0);
    let number = |x: f64| numbers::fixed(x * unit, decimals) + if chart.x.shares { "%" } else { "" };
    let column_names =
        columns.iter().map(|&x| chart.x.categories.get(x as usize).cloned().unwrap_or_else(|| number(x)));
    let row_names = rows.iter().map(|&row| chart.y.categories.get(row).unwrap_or(&chart.series[row].name));
    let x = Axis::categories(&chart.x.label, column_names);
    let y = Axis::categories(&chart.y.label, row_names);

    let rows: Vec<f64> = rows.iter().map(|&row| row as f64).collect();
    let nearest = |places: &[f64], to: f64| {
        let reach = places.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max) / 2.0;
        let distances = places.iter().map(|place| (place - to).abs()).zip(0..);
        let found = distances.filter(|(distance, _)| *distance <= reach).min_by(|a, b| a.0.total_cmp(&b.0));
        found.map_or(f64::NAN, |(_, place)| f64::from(place))
    };
    let moved =
        |mark: &Mark| Mark::new(&mark.label, mark.x.map(|x| nearest(columns, x)), mark.y.map(|y| nearest(&rows, y)));
    let mut grid = Chart::new("", ChartKind::HeatMap, x, y);
    grid.marks = chart.marks.iter().map(moved).collect();
    grid
}

/// How the values are written in their cells.
#[derive(Clone, Copy)]
struct Wording {
    notation: Notation,
    intervals: bool,
    size: f64,
}

impl Wording {
    /// The fullest that fits in every cell, so that all read alike.
    fn for_cells(cells: &[Cell], notation: Notation, room: f64) -> Option<Self> {
        let choices = [(true, 11.5), (true, 10.0), (false, 11.5), (false, 10.0)];
        choices.into_iter().map(|(intervals, size)| Self { notation, intervals, size }).find(|wording| {
            cells.iter().all(|(.., estimate)| font::width(&wording.text(*estimate), wording.size) + 2.0 <= room)
        })
    }

    fn text(self, estimate: Estimate) -> String {
        match self.notation.estimate(estimate) {
            Some(_) if self.intervals && estimate.value.is_some() => self.notation.with_interval(estimate),
            brief => brief.unwrap_or_default(),
        }
    }
}
