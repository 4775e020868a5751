//! Bars, side by side or piled up.

use renard_store::findings::Estimate;

use super::frame::Frame;
use super::lines::interval;
use super::numbers::Notation;
use super::plot::Track;
use super::style::{Style, lettering_on};
use crate::scene::{Align, Area, INK, Item, Label, Scene, WHITE};

const WIDEST: f64 = 64.0;

pub(super) fn side_by_side(scene: &mut Scene, frame: &Frame, tracks: &[Track], slot: f64) {
    let count = tracks.len() as f64;
    let pitch = (0.78 * slot / count).min(WIDEST);
    let half = (0.46 * pitch).max(0.25);
    for (place, track) in tracks.iter().enumerate() {
        for &(x, y) in track {
            let u = frame.u(x) + (place as f64 - (count - 1.0) / 2.0) * pitch;
            if let Some(value) = y.value {
                let bar = Area::between(frame.point(u - half, frame.v(0.0)), frame.point(u + half, frame.v(value)));
                scene.add(Item::Block(bar, Style(place).fill()));
            }
            // With no bar to show whose it is, a bound takes the series' colour.
            let paint = if y.value.is_some() { INK } else { Style(place).colour() };
            interval(scene, frame, u, y, (half / 2.0).min(4.0), paint);
        }
    }
}

/// Sets each sample's `low` and `high` to the ends of its piece of the pile. Negative values pile downwards.
pub(super) fn pile_up(tracks: &mut [Track], places: &[f64]) {
    let mut piles = vec![[0.0; 2]; places.len()];
    for (x, y) in tracks.iter_mut().flatten() {
        let Some(value) = y.value else { continue };
        let pile = &mut piles[places.partition_point(|place| place < x)][usize::from(value < 0.0)];
        *y = Estimate::new(Some(value), Some(*pile), Some(*pile + value));
        *pile += value;
    }
}

/// Draws tracks that have been through [`pile_up`].
pub(super) fn stacked(scene: &mut Scene, frame: &Frame, tracks: &[Track], styles: &[Style], slot: f64) {
    let half = (0.37 * slot).clamp(0.25, WIDEST / 2.0);
    let values: Vec<f64> = tracks.iter().flatten().filter_map(|(_, y)| y.value).chain([0.0]).collect();
    let notation = Notation::for_values(&values, frame.y.axis.shares);
    for (track, style) in tracks.iter().zip(styles) {
        let fill = style.fill();
        for &(x, y) in track {
            let (Some(value), Some(from), Some(to)) = (y.value, y.low, y.high) else { continue };
            let [near, far] = [frame.u(x) - half, frame.u(x) + half];
            let piece = Area::between(frame.point(near, frame.v(from)), frame.point(far, frame.v(to)));
            scene.add(Item::Block(piece, fill));
            // A seam parts neighbours that some readers see as one colour.
            if from != 0.0 && (frame.v(to) - frame.v(from)).abs() > 2.0 {
                scene.segment(frame.point(near, frame.v(from)), frame.point(far, frame.v(from)), 1.0, WHITE);
            }
            let label = Label::new(notation.show(value), piece.centre(), Align::Middle);
            let label = Label { size: 11.5, paint: lettering_on(fill), ..label };
            if label.area().width() + 4.0 <= piece.width() && label.size + 2.0 <= piece.height() {
                scene.write(label);
            }
        }
    }
}
