//! Charts of series against two axes: what can be drawn, and on which scales.

use renard_store::findings::{Chart, ChartKind, Estimate};

use super::frame::{Frame, names_fit};
use super::labels::Labels;
use super::numbers::Notation;
use super::scale::{Scale, admits, distinct, drawable};
use super::style::{Key, SERIES_LIMIT, Style, legend};
use super::{Shown, bars, lines, marks};
use crate::scene::Scene;

/// More dots or bars than this would only make a large file of a blur. Lines thin themselves.
const DOT_LIMIT: usize = 2_400;
const BAR_LIMIT: usize = 400;

/// A series' samples from left to right. One with nothing to show is a gap in its line.
pub(super) type Track = Vec<(f64, Estimate)>;

pub(super) fn parts(estimate: Estimate) -> impl Iterator<Item = f64> {
    [estimate.value, estimate.low, estimate.high].into_iter().flatten()
}

/// Appends the chart, unless there is nothing to draw.
pub(super) fn draw(scene: &mut Scene, chart: &Chart, styles: &[usize]) -> Option<Shown> {
    let mut tracks = tracks(chart);
    let places = distinct(tracks.iter().flatten().map(|(x, _)| *x));
    let has_parts = |estimate: &Estimate| parts(*estimate).next().is_some();
    let drawn = tracks.iter().flatten().filter(|(_, y)| has_parts(y)).count();
    let given = chart.series.iter().flat_map(|series| &series.samples).filter(|sample| has_parts(&sample.y)).count();
    if drawn == 0 {
        return None;
    }
    if chart.kind == ChartKind::StackedBars {
        bars::pile_up(&mut tracks, &places);
    }

    let names: Vec<&str> = chart.series.iter().take(SERIES_LIMIT).map(|series| series.name.as_str()).collect();
    let styles: Vec<Style> = (0..names.len()).map(|place| Style(*styles.get(place).unwrap_or(&place))).collect();
    if names.len() > 1 || !(names[0].is_empty() || chart.y.label.contains(names[0]) || names[0] == chart.title) {
        let key = if has_bars(chart) {
            Key::Swatch
        } else if chart.kind == ChartKind::Dots {
            Key::Marker
        } else {
            Key::Line
        };
        legend(scene, &names, &styles, key);
    }
    let (sideways, height) = shape(chart, tracks.len(), scene.inner_width());
    let frame = Frame::draw(scene, x_scale(chart, &places), y_scale(chart, &tracks), sideways, height);
    let first_item = scene.items.len();
    let marks = marks::admitted(chart);
    marks::draw_rules(scene, &frame, &marks);

    let slot = slot(&frame, &places);
    match chart.kind {
        ChartKind::Bars => bars::side_by_side(scene, &frame, &tracks, slot),
        ChartKind::StackedBars => bars::stacked(scene, &frame, &tracks, &styles, slot),
        ChartKind::Dots => lines::dots(scene, &frame, &tracks, slot),
        _ => lines::joined(scene, &frame, &tracks),
    }
    marks::draw_rings(scene, &frame, &marks);
    let mut labels = Labels::new(frame.area, &scene.items[first_item..]);
    let all_named = marks::name(scene, &frame, &marks, &mut labels);
    if says_values(chart, &tracks) {
        write_values(scene, &frame, &tracks[0], &mut labels);
    }
    Some(Shown::all_if(drawn == given && all_named && marks.len() == chart.marks.len()))
}

fn has_bars(chart: &Chart) -> bool {
    matches!(chart.kind, ChartKind::Bars | ChartKind::StackedBars)
}

fn tracks(chart: &Chart) -> Vec<Track> {
    let series = &chart.series[..chart.series.len().min(SERIES_LIMIT)];
    let placed = |estimate: Estimate| {
        let estimate = drawable(estimate);
        let is_placed = match estimate.value {
            Some(value) => admits(&chart.y, value),
            None => chart.kind != ChartKind::StackedBars && parts(estimate).any(|part| admits(&chart.y, part)),
        };
        if is_placed { estimate } else { Estimate::default() }
    };
    let mut tracks: Vec<Track> = Vec::new();
    for series in series {
        let samples = series.samples.iter().filter(|sample| admits(&chart.x, sample.x));
        let mut track: Track = samples.map(|sample| (sample.x + 0.0, placed(sample.y))).collect();
        track.sort_by(|a, b| a.0.total_cmp(&b.0));
        tracks.push(track);
    }
    if has_bars(chart) {
        let places = evenly(distinct(tracks.iter().flatten().map(|(x, _)| *x)), BAR_LIMIT);
        for track in &mut tracks {
            track.dedup_by_key(|(x, _)| *x);
            track.retain(|(x, _)| places.binary_search_by(|place| place.total_cmp(x)).is_ok());
        }
    } else if chart.kind == ChartKind::Dots {
        tracks = tracks.into_iter().map(|track| evenly(track, DOT_LIMIT / series.len())).collect();
    }
    tracks
}

/// At most `most` of the items, at even steps.
pub(super) fn evenly<T>(items: Vec<T>, most: usize) -> Vec<T> {
    let step = items.len().div_ceil(most).max(1);
    items.into_iter().step_by(step).collect()
}

/// Whether the chart lies on its side, and how tall its plot is.
fn shape(chart: &Chart, series: usize, width: f64) -> (bool, f64) {
    let names = &chart.x.categories;
    let abreast = if chart.kind == ChartKind::StackedBars { 1 } else { series };
    // A tall plot of two or three samples would be mostly blank, and one of very many a comb.
    let suits_rows =
        names.len() * abreast <= 3 && chart.marks.len() <= 2 || (names.len() * abreast) as f64 * 9.0 > width;
    let may_turn = !names.is_empty() && chart.kind != ChartKind::Lines && chart.y.categories.is_empty();
    if may_turn && (suits_rows || chart.kind == ChartKind::StackedBars || !names_fit(names, width - 70.0)) {
        let least = match names.len() {
            0..=4 => 48.0,
            5..=20 => 34.0,
            _ => 20.0,
        };
        let row = (12.0 * abreast as f64 + 10.0).max(least);
        return (true, (row * names.len() as f64).clamp(56.0, 1_200.0));
    }
    (false, (24.0 * chart.y.categories.len() as f64).clamp((0.4 * width).max(240.0), 1_200.0).round())
}

fn x_scale<'a>(chart: &'a Chart, places: &[f64]) -> Scale<'a> {
    let values: Vec<f64> =
        places.iter().copied().chain(marks::admitted(chart).iter().filter_map(|mark| mark.x)).collect();
    let half_slot = 0.6 / (places.len() as f64 - 1.0).max(1.0);
    let spare = if chart.kind == ChartKind::Lines { 0.025 } else { half_slot.max(0.025) };
    let scale = Scale::new(&chart.x, &values, [spare; 2]);
    if has_bars(chart) { scale.ticked_at(places) } else { scale }
}

fn y_scale<'a>(chart: &'a Chart, tracks: &[Track]) -> Scale<'a> {
    let estimates = || tracks.iter().flatten().map(|(_, y)| *y);
    let marks = marks::admitted(chart);
    let mut values: Vec<f64> = estimates().flat_map(parts).chain(marks.iter().filter_map(|mark| mark.y)).collect();
    // An interval with one end needs room for its arrow, and a written value for its digits.
    let is_open = |near: Option<f64>, far: Option<f64>| near.is_some() && far.is_none();
    let spare = |open: bool| if open || says_values(chart, tracks) { 0.15 } else { 0.07 };
    let mut spare =
        [spare(estimates().any(|y| is_open(y.high, y.low))), spare(estimates().any(|y| is_open(y.low, y.high)))];
    if has_bars(chart) && chart.y.logarithmic {
        spare[0] = 0.25;
    } else if has_bars(chart) {
        if values.iter().all(|value| *value >= 0.0) {
            spare[0] = 0.0;
        }
        values.push(0.0);
    }
    Scale::new(&chart.y, &values, spare)
}

/// The pixels that the samples at one place may spread over.
fn slot(frame: &Frame, places: &[f64]) -> f64 {
    let length = frame.lengths().0;
    let widest = if frame.x.has_names() { length / frame.x.axis.categories.len() as f64 } else { length / 2.0 };
    let edges = places.first().into_iter().chain(places.last()).map(|&x| 2.0 * frame.u(x).min(length - frame.u(x)));
    let gaps = places.windows(2).map(|pair| frame.u(pair[1]) - frame.u(pair[0]));
    gaps.chain(edges.map(|edge| edge.max(12.0))).fold(widest, f64::min)
}

/// One short series says its values, where there is room.
fn says_values(chart: &Chart, tracks: &[Track]) -> bool {
    let is_short = matches!(tracks, [track] if track.len() <= 12);
    is_short && matches!(chart.kind, ChartKind::Dots | ChartKind::Bars) && chart.y.categories.is_empty()
}

fn write_values(scene: &mut Scene, frame: &Frame, track: &Track, labels: &mut Labels) {
    let values: Vec<f64> = track.iter().flat_map(|(_, y)| parts(*y)).collect();
    for &(x, y) in track {
        // On a logarithmic axis, small values deserve as many digits as large ones.
        let own: Vec<f64> = parts(y).take(1).collect();
        let notation = Notation::for_values(if frame.y.axis.logarithmic { &own } else { &values }, frame.y.axis.shares);
        let (Some(text), Some(first)) = (notation.estimate(y), parts(y).next()) else { continue };
        let ends = [parts(y).fold(first, f64::max), first, parts(y).fold(first, f64::min)];
        let points = ends.map(|end| frame.point(frame.u(x), frame.v(end)));
        labels.beside_if_clear(scene, &text, &points, frame.sideways, Style(0).colour());
    }
}
