//! The territories of a table, found by flood fill once for all the moves from it.

use std::ops::{AddAssign, SubAssign};

use renard_rules::Seat;
use renard_rules::ants::{Table, Triangle};

/// Three counts in one number, so that territories merge by one addition and compare by size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Territory(u32);

impl Territory {
    pub(super) const NONE: Self = Self(0);
    pub(super) const TRIANGLE: Self = Self(1 << 24);
    pub(super) const OPEN: Self = Self(1 << 12);
    pub(super) const EXPOSED: Self = Self(1);

    /// Its triangles.
    #[inline(always)]
    pub(super) const fn size(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// Its edges on the bare table, where it can grow.
    #[inline(always)]
    pub(super) const fn open(self) -> i32 {
        (self.0 >> 12 & 0xfff) as i32
    }

    /// Its triangles that a tile on top could cover, counted once for each circle.
    #[inline(always)]
    pub(super) const fn exposed(self) -> i32 {
        (self.0 & 0xfff) as i32
    }

    /// Itself or nothing, without a branch.
    #[inline(always)]
    pub(super) fn when(self, condition: bool) -> Self {
        std::hint::select_unpredictable(condition, self, Self::NONE)
    }
}

// Both wrap, because the entry for bare triangles takes any change and is never read.
impl AddAssign for Territory {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }
}

impl SubAssign for Territory {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        self.0 = self.0.wrapping_sub(other.0);
    }
}

/// Light's labels start at 0 and dark's here. A colour holds at most 96 territories, as each
/// triangle has a neighbour in its tile, and a tile on top cuts off at most six more.
const LABELS: u8 = 128;
/// Added to a colour's first label, for its triangles that no flood has reached.
const UNCLAIMED: u8 = LABELS - 2;
const BARE: u8 = u8::MAX;

/// Which territory each triangle is in.
#[derive(Clone)]
pub(super) struct LabelMap {
    labels: [u8; 256],
    territories: [Territory; 256],
    counts: [u8; 2],
}

/// A table with its territories.
pub(super) struct Territories<'a> {
    pub table: &'a Table,
    pub map: LabelMap,
    /// What each triangle adds to its territory.
    parts: [Territory; 256],
}

impl<'a> Territories<'a> {
    #[inline]
    pub(super) fn of(table: &'a Table) -> Self {
        let mut map = LabelMap { labels: [BARE; 256], territories: [Territory::NONE; 256], counts: [0; 2] };
        let mut parts = [Territory::TRIANGLE; 256];
        for triangle in table.triangles() {
            let colour = table.colour(triangle).map_or(0, Seat::index);
            map.labels[triangle.index()] = colour as u8 * LABELS + UNCLAIMED;
            parts[triangle.index()] += Territory::OPEN.when(table.neighbours(triangle).contains(&Triangle::BARE));
        }
        for triangle in table.sites_on_top().flat_map(|site| site.under()) {
            parts[triangle.index()] += Territory::EXPOSED;
        }
        for triangle in table.triangles() {
            if map.label(triangle) % LABELS == UNCLAIMED {
                map.flood(table, &parts, triangle);
            }
        }
        Self { table, map, parts }
    }

    /// Takes six triangles out of a copy of the map. Only the territories that lose one are
    /// flooded again, from the triangles `around` the hole.
    #[inline]
    pub(super) fn remove_covered(&self, map: &mut LabelMap, under: [Triangle; 6], around: [Triangle; 6]) {
        for triangle in under {
            *map.territory_mut(triangle) = Territory::NONE;
            map.labels[triangle.index()] = BARE;
        }
        for triangle in around {
            if triangle != Triangle::BARE && *map.territory_mut(triangle) == Territory::NONE {
                map.flood(self.table, &self.parts, triangle);
            }
        }
    }
}

impl LabelMap {
    #[inline(always)]
    pub(super) fn label(&self, triangle: Triangle) -> u8 {
        self.labels[triangle.index()]
    }

    #[inline(always)]
    pub(super) fn territory_mut(&mut self, triangle: Triangle) -> &mut Territory {
        &mut self.territories[usize::from(self.label(triangle))]
    }

    /// The index of the seat whose colour a label is.
    #[inline(always)]
    pub(super) fn colour_of(label: u8) -> usize {
        usize::from(label / LABELS)
    }

    /// A colour's territories. Some may be [`Territory::NONE`].
    #[inline(always)]
    pub(super) fn territories(&self, colour: usize) -> &[Territory] {
        &self.territories[colour * usize::from(LABELS)..][..self.counts[colour].into()]
    }

    /// Gives a new label to all that is joined to `first` and labelled like it.
    #[inline(always)]
    fn flood(&mut self, table: &Table, parts: &[Territory; 256], first: Triangle) {
        let old = self.label(first);
        let colour = Self::colour_of(old);
        let new = colour as u8 * LABELS + self.counts[colour];
        self.counts[colour] += 1;
        self.labels[first.index()] = new;

        let mut queue = [first; 256];
        let (mut done, mut found, mut territory) = (0u8, 1u8, Territory::NONE);
        while done != found {
            let triangle = queue[usize::from(done)];
            done = done.wrapping_add(1);
            territory += parts[triangle.index()];
            for next in table.neighbours(triangle) {
                // Whether a neighbour joins cannot be predicted, so it is always written.
                let label = self.label(next);
                self.labels[next.index()] = std::hint::select_unpredictable(label == old, new, label);
                queue[usize::from(found)] = next;
                found = found.wrapping_add(u8::from(label == old));
            }
        }
        self.territories[usize::from(new)] = territory;
    }
}
