//! Named points and named lines across a plot.

use renard_store::findings::{Chart, Mark, Paint};

use super::frame::Frame;
use super::labels::{Labels, RING};
use super::scale::admits;
use crate::scene::{Item, Point, Scene};

const MARK_LIMIT: usize = 40;
const RULE: Paint = [0x6b, 0x75, 0x80];

/// The marks that the axes have a place for.
pub(super) fn admitted(chart: &Chart) -> Vec<&Mark> {
    let is_placed = |mark: &&Mark| {
        mark.x.or(mark.y).is_some()
            && mark.x.is_none_or(|x| admits(&chart.x, x))
            && mark.y.is_none_or(|y| admits(&chart.y, y))
    };
    chart.marks.iter().filter(is_placed).take(MARK_LIMIT).collect()
}

pub(super) fn point(frame: &Frame, mark: &Mark) -> Option<Point> {
    Some(frame.point(frame.u(mark.x?), frame.v(mark.y?)))
}

/// The ends of a mark's line, starting where its name would best stand: the top, or the right.
fn rule(frame: &Frame, mark: &Mark) -> Option<[Point; 2]> {
    let (along, up) = frame.lengths();
    let [a, b] = match (mark.x, mark.y) {
        (Some(x), None) => [up, 0.0].map(|v| frame.point(frame.u(x), v)),
        (None, Some(y)) => [0.0, along].map(|u| frame.point(u, frame.v(y))),
        _ => return None,
    };
    Some(if a.0 < b.0 { [b, a] } else { [a, b] })
}

pub(super) fn draw_rules(scene: &mut Scene, frame: &Frame, marks: &[&Mark]) {
    for [from, to] in marks.iter().filter_map(|mark| rule(frame, mark)) {
        let dashes = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) / 10.0).ceil();
        let at = |step: f64| (from.0 + (to.0 - from.0) * step / dashes, from.1 + (to.1 - from.1) * step / dashes);
        for dash in 0..dashes as u32 {
            scene.segment(at(dash.into()), at(f64::from(dash) + 0.5), 1.0, RULE);
        }
    }
}

/// A ring leaves the sample under it in view.
pub(super) fn draw_rings(scene: &mut Scene, frame: &Frame, marks: &[&Mark]) {
    scene.items.extend(marks.iter().filter_map(|mark| point(frame, mark)).map(|at| Item::Ring(at, RING)));
}

/// Writes the names, and says whether all found room.
pub(super) fn name(scene: &mut Scene, frame: &Frame, marks: &[&Mark], labels: &mut Labels) -> bool {
    let points: Vec<Point> = marks.iter().filter_map(|mark| point(frame, mark)).collect();
    let mut all_named = true;
    for mark in marks.iter().filter(|mark| !mark.label.trim().is_empty()) {
        all_named &= match (point(frame, mark), rule(frame, mark)) {
            (Some(point), _) => labels.near(scene, &mark.label, point, &points),
            (_, Some(ends)) => labels.along(scene, &mark.label, ends),
            _ => false,
        };
    }
    all_named
}
