//! What a tile would do at one site, worked out for all patterns at once.
//!
//! A tile meets the rest of the table along six edges. So whatever its pattern, it can only join
//! the few territories that reach those edges, and the others are summed beforehand.

use std::array;
use std::hint::select_unpredictable;

use renard_rules::Seat;
use renard_rules::ants::{Pattern, Site, Triangle};

use super::features::Totals;
use super::territories::{LabelMap, Territories, Territory};

/// A site, ready for any tile.
pub(super) struct Placement {
    colours: [Surroundings; 2],
    /// The sum of the tile's own triangles, for each subset of the first three and of the last three.
    halves: [[Territory; 8]; 2],
}

/// The territories of one colour, with the site empty.
#[derive(Default)]
struct Surroundings {
    /// Those that reach the site, each with a bit for every edge where it does.
    touching: [(Territory, u8); 6],
    count: usize,
    others: Totals,
}

impl Placement {
    #[inline(always)]
    pub(super) fn at<const PRODUCT: bool>(territories: &Territories<'_>, site: &Site) -> Self {
        let mut map = territories.map.clone();
        let around = site.around();
        if site.height() == 1 {
            around.iter().for_each(|&triangle| *map.territory_mut(triangle) -= Territory::OPEN);
        } else {
            territories.remove_covered(&mut map, site.under(), around);
            let destroyed = territories.table.sites_on_top().filter(|other| other.centre().overlaps(site.centre()));
            destroyed.flat_map(|other| other.under()).for_each(|under| *map.territory_mut(under) -= Territory::EXPOSED);
        }

        let mut own = [Territory::TRIANGLE; 6];
        for k in 0..6 {
            own[k] += Territory::OPEN.when(around[k] == Triangle::BARE);
            if let Some(others) = territories.table.closes_circle(site, k) {
                others.iter().for_each(|&triangle| *map.territory_mut(triangle) += Territory::EXPOSED);
                own[k] += Territory::EXPOSED;
                own[(k + 1) % 6] += Territory::EXPOSED;
            }
        }
        let halves = [0, 3].map(|first| {
            array::from_fn(|subset| {
                let mut sum = Territory::NONE;
                (0..3).filter(|bit| subset >> bit & 1 == 1).for_each(|bit| sum += own[first + bit]);
                sum
            })
        });
        Self { colours: surroundings::<PRODUCT>(&mut map, around), halves }
    }

    /// The totals of one colour once this tile is down.
    #[inline(always)]
    pub(super) fn totals<const PRODUCT: bool>(&self, pattern: Pattern, colour: Seat) -> Totals {
        let surroundings = &self.colours[colour.index()];
        // Every turn of a tile has as many runs, so this branch is easy to predict.
        match RUNS[usize::from(pattern.triangles(colour))] {
            [a, 0, _] => self.join::<PRODUCT, 1>(surroundings, [a]),
            [a, b, 0] => self.join::<PRODUCT, 2>(surroundings, [a, b]),
            runs => self.join::<PRODUCT, 3>(surroundings, runs),
        }
    }

    /// Each territory goes to the first run that it touches, and so do the later runs that it touches.
    #[inline(always)]
    fn join<const PRODUCT: bool, const N: usize>(&self, surroundings: &Surroundings, mut runs: [u8; N]) -> Totals {
        let mut totals = surroundings.others;
        let mut grown = runs.map(|run| {
            let mut sum = self.halves[0][usize::from(run & 7)];
            sum += self.halves[1][usize::from(run >> 3 & 7)];
            sum
        });
        for &(mut loose, edges) in &surroundings.touching[..surroundings.count] {
            for first in 0..N {
                let touched = runs[first] & edges != 0;
                grown[first] += loose.when(touched);
                loose = loose.when(!touched);
                for later in first + 1..N {
                    let bridged = touched & (runs[later] & edges != 0);
                    let (territory, run) = (grown[later].when(bridged), select_unpredictable(bridged, runs[later], 0));
                    grown[first] += territory;
                    grown[later] -= territory;
                    runs[first] ^= run;
                    runs[later] ^= run;
                }
            }
            totals.add::<PRODUCT>(loose);
        }
        grown.into_iter().for_each(|territory| totals.add::<PRODUCT>(territory));
        totals
    }
}

#[inline(always)]
fn surroundings<const PRODUCT: bool>(map: &mut LabelMap, around: [Triangle; 6]) -> [Surroundings; 2] {
    let mut colours = [Surroundings::default(), Surroundings::default()];
    let labels = around.map(|triangle| map.label(triangle));
    for (triangle, label) in around.into_iter().zip(labels) {
        // Taking a territory out of the map keeps it from being listed twice, or among the others.
        let territory = std::mem::take(map.territory_mut(triangle)).when(triangle != Triangle::BARE);
        let edges = (0..6).fold(0, |edges, k| edges | u8::from(labels[k] == label) << k);
        let colour = &mut colours[LabelMap::colour_of(label)];
        colour.touching[colour.count] = (territory, edges);
        colour.count += usize::from(territory != Territory::NONE);
    }
    for (index, colour) in colours.iter_mut().enumerate() {
        colour.others = Totals::of::<PRODUCT>(map.territories(index));
    }
    colours
}

/// For each set of a tile's triangles, its unbroken runs around the centre, then zeros.
static RUNS: [[u8; 3]; 64] = {
    let mut table = [[0; 3]; 64];
    let mut set = 0;
    while set < 64 {
        let (mut rest, mut count) = (set as u8, 0);
        while rest != 0 {
            let (mut run, mut step) = (1 << rest.trailing_zeros(), 0);
            while step < 5 {
                run |= (run << 1 | run >> 5 | run >> 1 | run << 5) & rest;
                step += 1;
            }
            table[set][count] = run;
            rest ^= run;
            count += 1;
        }
        set += 1;
    }
    table
};
