//! The order in which one seed takes each set of openings.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use renard_store::run::internal::Hash;

use super::{Openings, Pool, Source, likeness};
use crate::Arena;
use crate::seen::Seen;

/// So many useless candidates in a row mean that the generator has no more.
const PATIENCE: u32 = 5_000;

impl Arena {
    /// The first balanced openings that a seed's matches are played on. There may be fewer than
    /// `count`, since no two are alike.
    pub fn balanced_openings(&self, count: u64, seed: u64) -> Vec<String> {
        let openings = Openings::new(Source::Balanced, "balanced", "balanced", Pool::Testing);
        let mut positions = Book::new(self.clone(), seed, HashSet::new()).positions(&openings, 0..count);
        let mut seen = Seen::default();
        positions.retain(|position| seen.insert(likeness(position)));
        positions
    }
}

/// The openings of one seed.
pub(crate) struct Book {
    arena: Arena,
    seed: u64,
    /// The identities of the sets that some stage trains on.
    trained_on: HashSet<String>,
    shelves: HashMap<(Arc<str>, Pool), Shelf>,
}

/// One pool of one set.
#[derive(Default)]
struct Shelf {
    /// Indices into a list, or the numbers of the generator's candidates. Drawing a candidate again
    /// is cheaper than keeping the text of millions.
    order: Vec<u32>,
    seen: Seen,
    tried: u32,
    /// Whether `order` holds all that there are.
    exhausted: bool,
    /// Whether both pools have the whole list, since it is too short to split.
    shared: bool,
}

impl Shelf {
    /// A list in seeded order: all of it, or this pool's part if it is to be `split`.
    fn of_list(list: &[(Box<str>, u64)], pool: Pool, split: bool, seed: impl Fn(u64) -> u64) -> Self {
        let has = |pool: Pool| list.iter().any(|&(_, likeness)| Pool::of(likeness) == pool);
        let shared = split && !(has(Pool::Training) && has(Pool::Testing));
        let belongs = |&index: &u32| !split || shared || Pool::of(list[index as usize].1) == pool;
        let mut order: Vec<u32> = (0..list.len() as u32).filter(belongs).collect();
        order.sort_by_cached_key(|&index| seed(index.into()));
        Self { order, exhausted: true, shared, ..Self::default() }
    }

    /// Tries candidates until `wanted` unlike ones are of this pool. `draw` gives a candidate's likeness.
    fn fill(&mut self, wanted: u64, pool: Pool, draw: impl Fn(u32) -> Option<u64>) {
        while (self.order.len() as u64) < wanted && !self.exhausted {
            if draw(self.tried).is_some_and(|likeness| Pool::of(likeness) == pool && self.seen.insert(likeness)) {
                self.order.push(self.tried);
            }
            self.tried += 1;
            self.exhausted = self.tried - self.order.last().unwrap_or(&0) > PATIENCE;
        }
    }

    /// The opening with this number, going round again past the last. An empty shelf has none.
    fn get(&self, number: u64) -> Option<u32> {
        number.checked_rem(self.order.len() as u64).map(|place| self.order[place as usize])
    }
}

impl Book {
    pub(crate) fn new(arena: Arena, seed: u64, trained_on: HashSet<String>) -> Self {
        Self { arena, seed, trained_on, shelves: HashMap::new() }
    }

    pub(crate) fn positions(&mut self, openings: &Openings, numbers: Range<u64>) -> Vec<String> {
        let (kit, pool) = (self.arena.kit(), openings.pool);
        let stream = Hash::of("opening").and_number(self.seed).and_number(pool as u64);
        let seed = |number: u64| stream.clone().and_number(number).number();
        let start = |number: u64| kit.start(seed(number));
        let shelf = self.shelves.entry((openings.identity.clone(), pool));
        match &*openings.source {
            Source::Start => numbers.map(start).collect(),
            Source::Listed(list) => {
                let split = self.trained_on.contains(&*openings.identity);
                let shelf = shelf.or_insert_with(|| Shelf::of_list(list, pool, split, seed));
                let listed = |index: u32| list[index as usize].0.to_string();
                numbers.map(|number| shelf.get(number).map_or_else(|| start(number), listed)).collect()
            }
            Source::Balanced => {
                let (shelf, draw) = (shelf.or_default(), |candidate: u32| kit.draw_opening(seed(candidate.into())));
                shelf.fill(numbers.end, pool, |candidate| Some(likeness(&draw(candidate)?.likeness)));
                let drawn = |number: u64| Some(draw(shelf.get(number)?)?.position);
                numbers.map(|number| drawn(number).unwrap_or_else(|| start(number))).collect()
            }
        }
    }

    /// What there is to say about having played the first `used` of these openings.
    pub(crate) fn warnings(&self, openings: &Openings, used: u64) -> Vec<String> {
        let Some(shelf) = self.shelves.get(&(openings.identity.clone(), openings.pool)).filter(|shelf| shelf.exhausted)
        else {
            return Vec::new();
        };
        let count = shelf.order.len() as u64;
        let repeated = match count {
            0 => "The game is too short for balanced openings, so every game began at the start.".into(),
            _ => format!(
                "The openings ran out after {count} of the {used} needed, so some were played again. The intervals hold for these openings only."
            ),
        };
        let shared = "The openings are too few to be split, so tuning and measuring used the same ones.";
        [(used > count).then_some(repeated), shelf.shared.then(|| shared.into())].into_iter().flatten().collect()
    }
}
