//! Where games start. Tuners draw from one pool and measurements from another, so that no result
//! is measured on an opening that it was tuned on.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use renard_store::run::internal::Hash;
use renard_store::{Error, Result, text};

use crate::{Arena, names};

/// Which half of a set of openings a stage draws from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pool {
    /// For games that choose settings.
    Training,
    /// For games that measure them.
    Testing,
}

impl Pool {
    /// An opening's pool follows from the position alone, so it holds across seeds and runs.
    fn of(likeness: u64) -> Self {
        if likeness.is_multiple_of(2) { Self::Training } else { Self::Testing }
    }
}

#[derive(Debug)]
enum Source {
    Start,
    Balanced,
    /// Positions, each with the hash of its likeness.
    Listed(Vec<(Box<str>, u64)>),
}

/// An endless, numbered supply of openings. A list that runs out begins again.
#[derive(Clone, Debug)]
pub struct Openings {
    source: Arc<Source>,
    asked_as: Arc<str>,
    identity: Arc<str>,
    pool: Pool,
}

fn likeness(text: &str) -> u64 {
    Hash::of("likeness").and(text).number()
}

impl Openings {
    /// `file` gives the path and text of the file of that name, if there is one.
    pub(crate) fn named(
        arena: &Arena,
        name: &str,
        pool: Pool,
        file: impl FnOnce() -> Result<Option<(PathBuf, String)>>,
    ) -> Result<Self> {
        let shipped = arena.kit().shipped_openings();
        let (source, identity) = if names::alike(name, "start") {
            (Source::Start, "start".into())
        } else if names::alike(name, "balanced") {
            (Source::Balanced, "balanced".into())
        } else if let Some((name, list)) = shipped.iter().find(|(known, _)| names::alike(name, known)) {
            read_list(arena, Path::new(name), list)?
        } else {
            let known = ["balanced", "start", "FILE.txt"].into_iter().chain(shipped.iter().map(|&(name, _)| name));
            let (path, list) = file()?.ok_or_else(|| Error::unknown("openings", name, known))?;
            read_list(arena, &path, &list)?
        };
        Ok(Self { source: Arc::new(source), asked_as: name.into(), identity: identity.into(), pool })
    }

    /// The other half of the same set, or the same half.
    #[must_use]
    pub(crate) fn in_pool(&self, pool: Pool) -> Self {
        Self { pool, ..self.clone() }
    }

    /// Whether every game begins at the real start.
    pub fn is_start(&self) -> bool {
        matches!(*self.source, Source::Start)
    }

    /// Words for a sentence, such as "on balanced openings".
    pub fn describe(&self) -> String {
        match *self.source {
            Source::Start => "from the real start".into(),
            Source::Balanced => "on balanced openings".into(),
            Source::Listed(_) => {
                format!("on the openings “{}”", Path::new(&*self.asked_as).file_name().unwrap_or_default().display())
            }
        }
    }

    pub(crate) fn asked_as(&self) -> &str {
        &self.asked_as
    }

    pub(crate) fn identity(&self) -> &str {
        &self.identity
    }

    pub(crate) fn pool(&self) -> Pool {
        self.pool
    }
}

fn read_list(arena: &Arena, path: &Path, list: &str) -> Result<(Source, String)> {
    let (mut positions, mut identity) = (Vec::new(), Hash::of("openings"));
    for (line, entry) in text::entries(list) {
        let opening = arena.kit().read_opening(entry).map_err(|error| error.at_line(path, line))?;
        identity = identity.and(&opening.position);
        positions.push((opening.position.into(), likeness(&opening.likeness)));
    }
    if positions.is_empty() {
        return Err(Error::bad_input("there is no opening").in_file(path).help("write one position a line"));
    }
    Ok((Source::Listed(positions), identity.hex()))
}

impl Arena {
    /// The first balanced openings that a seed's matches are played on. There may be fewer than
    /// `count`, since no two are alike.
    pub fn balanced_openings(&self, count: u64, seed: u64) -> Vec<String> {
        let openings = Openings {
            source: Arc::new(Source::Balanced),
            asked_as: "".into(),
            identity: "".into(),
            pool: Pool::Testing,
        };
        let (mut positions, mut seen) =
            (Book::new(self.clone(), seed, HashSet::new()).positions(&openings, 0..count), HashSet::new());
        positions.retain(|position| seen.insert(likeness(position)));
        positions
    }
}

/// The openings of one seed.
pub(crate) struct Book {
    arena: Arena,
    seed: u64,
    trained_on: HashSet<String>,
    shelves: HashMap<(Arc<str>, Pool), Shelf>,
}

/// The order of one pool: indices into a list, or the numbers of the generator's candidates.
/// Drawing a candidate again is cheaper than keeping the text of millions.
#[derive(Default)]
struct Shelf {
    order: Vec<u32>,
    seen: HashSet<u64>,
    tried: u32,
    exhausted: bool,
    shared: bool,
}

impl Book {
    /// So many useless candidates in a row mean that the generator has no more.
    const PATIENCE: u32 = 5_000;

    pub(crate) fn new(arena: Arena, seed: u64, trained_on: HashSet<String>) -> Self {
        Self { arena, seed, trained_on, shelves: HashMap::new() }
    }

    pub(crate) fn positions(&mut self, openings: &Openings, numbers: Range<u64>) -> Vec<String> {
        let (kit, pool) = (self.arena.kit(), openings.pool);
        let stream = Hash::of("opening").and_number(self.seed).and_number(pool as u64);
        let seed = |number: u64| stream.clone().and_number(number).number();
        let shelf = self.shelves.entry((openings.identity.clone(), pool)).or_default();
        match &*openings.source {
            Source::Start => return numbers.map(|number| kit.start(seed(number))).collect(),
            Source::Listed(_) if shelf.exhausted => {}
            Source::Listed(list) => {
                let split = self.trained_on.contains(&*openings.identity);
                let has = |pool: Pool| list.iter().any(|&(_, likeness)| Pool::of(likeness) == pool);
                shelf.shared = split && !(has(Pool::Training) && has(Pool::Testing));
                let belongs = |&index: &u32| !split || shelf.shared || Pool::of(list[index as usize].1) == pool;
                shelf.order = (0..list.len() as u32).filter(belongs).collect();
                shelf.order.sort_by_cached_key(|&index| seed(index.into()));
                shelf.exhausted = true;
            }
            Source::Balanced => {
                while (shelf.order.len() as u64) < numbers.end && !shelf.exhausted {
                    let found = kit.draw_opening(seed(shelf.tried.into())).map(|opening| likeness(&opening.likeness));
                    if found.is_some_and(|likeness| Pool::of(likeness) == pool && shelf.seen.insert(likeness)) {
                        shelf.order.push(shelf.tried);
                    }
                    shelf.tried += 1;
                    shelf.exhausted = shelf.tried - shelf.order.last().unwrap_or(&0) > Self::PATIENCE;
                }
            }
        }
        let count = shelf.order.len() as u64;
        let position = |number: u64| {
            let index = *shelf.order.get(number.checked_rem(count)? as usize)?;
            match &*openings.source {
                Source::Listed(list) => Some(list[index as usize].0.to_string()),
                _ => kit.draw_opening(seed(index.into())).map(|opening| opening.position),
            }
        };
        numbers.map(|number| position(number).unwrap_or_else(|| kit.start(seed(number)))).collect()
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
