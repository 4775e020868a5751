//! Dots and lines, with their intervals.

use renard_store::findings::{Estimate, Paint};

use super::frame::Frame;
use super::plot::Track;
use super::style::{MARKER, Style};
use crate::scene::{Item, Point, Scene, WHITE};

/// Past this many samples, error bars give way to a band.
const BAND_FROM: usize = 25;
const ARROW: f64 = 24.0;

/// Draws an interval at `u`. An end that is unknown becomes an arrow.
pub(super) fn interval(scene: &mut Scene, frame: &Frame, u: f64, estimate: Estimate, cap: f64, paint: Paint) {
    let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(|part| part.map(|y| frame.v(y)));
    let (from, to) = match (low, high) {
        (Some(low), Some(high)) => (low, high),
        (Some(low), None) => (low, (value.unwrap_or(low).max(low) + ARROW).min(frame.lengths().1 + 6.0)),
        (None, Some(high)) => (high, (value.unwrap_or(high).min(high) - ARROW).max(-6.0)),
        (None, None) => return,
    };
    let back = if low.is_some() && high.is_some() { 0.0 } else { 8.0f64.copysign(from - to) };
    scene.segment(frame.point(u, from), frame.point(u, to + back / 2.0), 1.5, paint);
    if back != 0.0 {
        let head = [(u, to), (u - 4.0, to + back), (u + 4.0, to + back)];
        scene.add(Item::Polygon(head.map(|(u, v)| frame.point(u, v)).into(), paint));
    }
    for end in [low, high].into_iter().flatten().filter(|_| cap >= 1.5) {
        scene.segment(frame.point(u - cap, end), frame.point(u + cap, end), 1.5, paint);
    }
}

fn dot(scene: &mut Scene, frame: &Frame, u: f64, estimate: Estimate, style: Style, radius: f64) {
    interval(scene, frame, u, estimate, 0.8 * radius, style.colour());
    if let Some(value) = estimate.value {
        style.marker(scene, frame.point(u, frame.v(value)), radius);
    }
}

pub(super) fn dots(scene: &mut Scene, frame: &Frame, tracks: &[Track], slot: f64) {
    let count = tracks.len() as f64;
    // On a numeric axis a shift misstates x, so it is kept small.
    let pitch = (0.8 * slot / count).min(if frame.x.has_names() { 18.0 } else { 5.0 });
    for (place, track) in tracks.iter().enumerate() {
        let radius = if track.len() > 60 { 2.5 } else { MARKER };
        for &(x, y) in track {
            dot(scene, frame, frame.u(x) + (place as f64 - (count - 1.0) / 2.0) * pitch, y, Style(place), radius);
        }
    }
}

pub(super) fn joined(scene: &mut Scene, frame: &Frame, tracks: &[Track]) {
    for (place, track) in tracks.iter().enumerate().filter(|(_, track)| track.len() >= BAND_FROM) {
        band(scene, frame, track, Style(place));
    }
    for (place, track) in tracks.iter().enumerate() {
        let style = Style(place);
        let stretches = stretches(frame, track, |y| y.value.map(|value| [value; 2]));
        for stretch in &stretches {
            let points: Vec<Point> = stretch.iter().flat_map(|column| column.points(frame)).collect();
            let thickness = if tracks.len() > 8 || track.len() > 400 { 1.5 } else { 2.0 };
            match points[..] {
                [point] => scene.add(Item::Disc(point, thickness, style.colour())),
                _ => scene.add(Item::Line(points, thickness, style.colour())),
            }
        }
        if track.len() < BAND_FROM {
            track.iter().for_each(|&(x, y)| dot(scene, frame, frame.u(x), y, style, MARKER));
        } else {
            bounds_without_a_band(scene, frame, track, style);
        }
    }
    // A few markers name a long line. They go over every line, staggered so as not to hide each other.
    for (place, track) in tracks.iter().enumerate().filter(|(_, track)| track.len() >= BAND_FROM) {
        let step = track.len().div_ceil(5);
        for (x, y) in track.iter().rev().skip(place * step / tracks.len()).step_by(step) {
            let Some(at) = y.value.map(|value| frame.point(frame.u(*x), frame.v(value))) else { continue };
            scene.add(Item::Disc(at, MARKER + 1.7, WHITE));
            Style(place).marker(scene, at, MARKER);
        }
    }
}

fn band(scene: &mut Scene, frame: &Frame, track: &Track, style: Style) {
    for stretch in stretches(frame, track, |y| Some([y.low?, y.high?])) {
        let upper = stretch.iter().map(|column| frame.point(column.u, column.most.1));
        let lower = stretch.iter().rev().map(|column| frame.point(column.u, column.least.1));
        match &stretch[..] {
            [alone] => scene.segment(
                frame.point(alone.u, alone.least.1),
                frame.point(alone.u, alone.most.1),
                1.0,
                style.colour(),
            ),
            _ => scene.add(Item::Veil(upper.chain(lower).collect(), style.colour())),
        }
    }
}

fn bounds_without_a_band(scene: &mut Scene, frame: &Frame, track: &Track, style: Style) {
    let mut free_from = f64::MIN;
    for &(x, y) in track.iter().filter(|(_, y)| y.low.is_some() != y.high.is_some()) {
        if frame.u(x) >= free_from {
            interval(scene, frame, frame.u(x), y, 2.5, style.colour());
            free_from = frame.u(x) + 9.0;
        }
    }
}

/// The samples that fall within a couple of pixels. Their extremes are kept, so no spike is lost.
struct Column {
    u: f64,
    /// Each as `(u, v)`.
    least: Point,
    most: Point,
}

impl Column {
    fn absorb(&mut self, other: &Self) {
        if other.least.1 < self.least.1 {
            self.least = other.least;
        }
        if other.most.1 > self.most.1 {
            self.most = other.most;
        }
    }

    fn points(&self, frame: &Frame) -> impl Iterator<Item = Point> {
        let ends = if self.least.0 < self.most.0 { [self.least, self.most] } else { [self.most, self.least] };
        ends.map(|(u, v)| frame.point(u, v)).into_iter().take(if self.most.1 - self.least.1 < 1.0 { 1 } else { 2 })
    }
}

/// The unbroken runs of samples that have a `span`, thinned to columns.
fn stretches(frame: &Frame, track: &Track, span: impl Fn(Estimate) -> Option<[f64; 2]>) -> Vec<Vec<Column>> {
    let pitch = if track.len() < BAND_FROM { 0.0 } else { 2.0 };
    let mut stretches: Vec<Vec<Column>> = Vec::new();
    let mut broken = true;
    for &(x, y) in track {
        let Some([a, b]) = span(y).map(|ends| ends.map(|end| frame.v(end))) else {
            broken = true;
            continue;
        };
        let u = frame.u(x);
        let column = Column { u, least: (u, a.min(b)), most: (u, a.max(b)) };
        let is_near = |last: &&mut Column| column.u - last.u < pitch;
        if let Some(last) = stretches.last_mut().and_then(|stretch| stretch.last_mut()).filter(is_near) {
            last.absorb(&column);
        } else if let Some(stretch) = stretches.last_mut().filter(|_| !broken) {
            stretch.push(column);
        } else {
            stretches.push(vec![column]);
        }
        broken = false;
    }
    stretches
}
