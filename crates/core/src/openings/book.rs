//! The order in which one seed takes each set of openings.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use renard_store::Hash;

use super::{Openings, Pool, Source, canonical_hash};
use crate::Arena;
use crate::hash_set::CompactHashSet;

/// So many useless candidates in a row mean that the generator has no more.
const MOST_MISSES: u32 = 5_000;

impl Arena {
    /// The first balanced openings that a seed's matches are played on. There may be fewer than
    /// `count`, since no two are alike.
    pub fn balanced_openings(&self, count: u64, seed: u64) -> Vec<String> {
        let openings = Openings::new(Source::Balanced, "balanced", "balanced", Pool::Testing);
        let mut positions = Book::new(self.clone(), seed, HashSet::new()).positions(&openings, 0..count);
        let mut seen = CompactHashSet::default();
        positions.retain(|position| seen.insert(canonical_hash(position)));
        positions
    }
}

/// The openings of one seed.
pub(crate) struct Book {
    arena: Arena,
    seed: u64,
    /// The identities of the sets that some stage trains on.
    trained_on: HashSet<String>,
    sequences: HashMap<(Arc<str>, Pool), Sequence>,
}

/// One pool of one set.
#[derive(Default)]
struct Sequence {
    /// Indices into a list, or the numbers of the generator's candidates. Drawing a candidate again
    /// is cheaper than keeping the text of millions.
    order: Vec<u32>,
    seen: CompactHashSet,
    tried: u32,
    /// Whether `order` holds all that there are.
    exhausted: bool,
    /// Whether both pools have the whole list, since it is too short to split.
    shared: bool,
}

impl Sequence {
    /// A list of this length in seeded order: all of it, or this pool's part if it is to be split.
    fn of_list(openings: &Openings, length: usize, is_split: bool, seed: impl Fn(u64) -> u64) -> Self {
        let mut order = openings.places(is_split);
        let shared = is_split && order.len() == length;
        order.sort_by_cached_key(|&index| seed(index.into()));
        Self { order, exhausted: true, shared, ..Self::default() }
    }

    /// Draws candidates until this pool has `wanted` different ones. `draw` gives a candidate's canonical hash.
    fn fill(&mut self, wanted: u64, pool: Pool, draw: impl Fn(u32) -> Option<u64>) {
        while (self.order.len() as u64) < wanted && !self.exhausted {
            if draw(self.tried).is_some_and(|hash| Pool::of(hash) == pool && self.seen.insert(hash)) {
                self.order.push(self.tried);
            }
            self.tried += 1;
            self.exhausted = self.tried - self.order.last().unwrap_or(&0) > MOST_MISSES;
        }
    }

    /// The opening with this number, going round again past the last. An empty sequence has none.
    fn get(&self, number: u64) -> Option<u32> {
        number.checked_rem(self.order.len() as u64).map(|place| self.order[place as usize])
    }
}

/// The seed of each opening of a pool, by its number.
fn seeds(seed: u64, pool: Pool) -> impl Fn(u64) -> u64 {
    let stream = Hash::of("opening").and_number(seed).and_number(pool as u64);
    move |number| stream.clone().and_number(number).number()
}

impl Book {
    pub(crate) fn new(arena: Arena, seed: u64, trained_on: HashSet<String>) -> Self {
        Self { arena, seed, trained_on, sequences: HashMap::new() }
    }

    /// Some of these openings, drawn only as they are taken.
    pub(crate) fn sample(arena: &Arena, openings: &Openings) -> impl Iterator<Item = String> {
        const SIZE: u64 = 256;
        let mut book = Self::new(arena.clone(), 0, HashSet::new());
        (0..SIZE).flat_map(move |number| book.positions(openings, number..number + 1))
    }

    pub(crate) fn positions(&mut self, openings: &Openings, numbers: Range<u64>) -> Vec<String> {
        let kit = self.arena.kit();
        let pool = openings.pool;
        let seed = &seeds(self.seed, pool);
        let start = |number: u64| kit.start(seed(number));
        let sequence = self.sequences.entry((openings.identity.clone(), pool));
        match &*openings.source {
            Source::Start => numbers.map(start).collect(),
            Source::Position(position) => numbers.map(|_| position.to_string()).collect(),
            Source::Listed(list) => {
                let is_split = openings.is_split(&self.trained_on);
                let sequence = sequence.or_insert_with(|| Sequence::of_list(openings, list.len(), is_split, seed));
                let listed = |index: u32| list[index as usize].0.to_string();
                numbers.map(|number| sequence.get(number).map_or_else(|| start(number), listed)).collect()
            }
            Source::Balanced => {
                let sequence = sequence.or_default();
                let draw = |candidate: u32| kit.draw_opening(seed(candidate.into()));
                sequence.fill(numbers.end, pool, |candidate| Some(canonical_hash(&draw(candidate)?.canonical)));
                let drawn = |number: u64| Some(draw(sequence.get(number)?)?.position);
                numbers.map(|number| drawn(number).unwrap_or_else(|| start(number))).collect()
            }
        }
    }

    /// How many of the first `used` of these openings differ. Mirror images and the like count once.
    pub(crate) fn distinct(&self, openings: &Openings, used: u64) -> u64 {
        let order = self.sequences.get(&(openings.identity.clone(), openings.pool)).map(|sequence| &sequence.order);
        let played = order.into_iter().flatten().take(used as usize);
        let seed = seeds(self.seed, openings.pool);
        let mut seen = CompactHashSet::default();
        match &*openings.source {
            Source::Position(_) => return used.min(1),
            Source::Listed(list) => played.for_each(|&index| _ = seen.insert(list[index as usize].1)),
            Source::Balanced if order.is_some_and(|order| !order.is_empty()) => return played.count() as u64,
            _ => (0..used).for_each(|number| _ = seen.insert(canonical_hash(&self.arena.start(seed(number))))),
        }
        seen.count()
    }

    /// What there is to say about having played the first `used` of these openings.
    pub(crate) fn warnings(&self, openings: &Openings, used: u64) -> Vec<String> {
        let Some(sequence) =
            self.sequences.get(&(openings.identity.clone(), openings.pool)).filter(|sequence| sequence.exhausted)
        else {
            return Vec::new();
        };
        // A list of one position is a start, which is meant to be played again and again.
        if matches!(&*openings.source, Source::Listed(list) if list.len() == 1) {
            return Vec::new();
        }
        let count = if sequence.order.is_empty() { 0 } else { self.distinct(openings, used) };
        let repeated = match count {
            0 => "The game is too short for balanced openings, so every game began at the start.".into(),
            _ if count < used.min(sequence.order.len() as u64) => format!(
                "The list repeats itself: it gave {count} distinct of the {used} openings needed, so some were played again. The intervals hold for these openings only."
            ),
            _ => format!(
                "The openings ran out after {count} of the {used} needed, so some were played again. The intervals hold for these openings only."
            ),
        };
        let shared = "The openings are too few to be split, so tuning and measuring used the same ones.";
        [(used > count).then_some(repeated), sequence.shared.then(|| shared.into())].into_iter().flatten().collect()
    }
}
