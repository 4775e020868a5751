//! Where games start. Tuners draw from one pool and measurements from another, so that no result
//! is measured on an opening that it was tuned on.

mod book;
mod sketch;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use renard_store::Hash;
use renard_store::{Error, Result, text};

pub(crate) use self::book::Book;
pub(crate) use self::sketch::Sketch;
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
    fn of(hash: u64) -> Self {
        if hash.is_multiple_of(2) { Self::Training } else { Self::Testing }
    }
}

#[derive(Debug)]
enum Source {
    Start,
    /// Another start, from which every game begins.
    Position(Box<str>),
    Balanced,
    /// Positions, each with its canonical hash.
    Listed(Vec<(Box<str>, u64)>),
}

/// An endless, numbered sequence of openings. A list that runs out begins again.
#[derive(Clone, Debug)]
pub struct Openings {
    source: Arc<Source>,
    asked_as: Arc<str>,
    identity: Arc<str>,
    pool: Pool,
    /// Whether it is a list that comes with the game. Anyone may have tuned on it, so it is always split.
    is_shipped: bool,
}

/// The hash of an opening's canonical form, which openings that are alike share.
fn canonical_hash(text: &str) -> u64 {
    Hash::of("likeness").and(text).number()
}

impl Openings {
    fn new(source: Source, asked_as: &str, identity: &str, pool: Pool) -> Self {
        Self { source: Arc::new(source), asked_as: asked_as.into(), identity: identity.into(), pool, is_shipped: false }
    }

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
        } else if let Some((known, list)) = shipped.iter().find(|(known, _)| names::alike(name, known)) {
            let (source, identity) = read_list(arena, Path::new(known), list)?;
            return Ok(Self { is_shipped: true, ..Self::new(source, name, &identity, pool) });
        } else {
            let known = ["balanced", "start", "FILE.txt"].into_iter().chain(shipped.iter().map(|&(name, _)| name));
            let (path, list) = file()?.ok_or_else(|| Error::unknown("openings", name, known))?;
            read_list(arena, &path, &list)?
        };
        Ok(Self::new(source, name, &identity, pool))
    }

    /// Every game from one position. Each pool gives its games other seeds.
    pub fn starting_at(arena: &Arena, position: &str, pool: Pool) -> Result<Self> {
        let position = arena.kit().read_opening(position)?.position;
        Ok(Self::new(Source::Position(position.as_str().into()), &position, &format!("position {position}"), pool))
    }

    /// The positions of a list, in its own order. Openings that are no list have none.
    pub fn listed(&self) -> impl Iterator<Item = &str> {
        let list = if let Source::Listed(list) = &*self.source { list.as_slice() } else { &[] };
        list.iter().map(|(position, _)| &**position)
    }

    /// The other half of the same set, or the same half.
    #[must_use]
    pub fn in_pool(&self, pool: Pool) -> Self {
        Self { pool, ..self.clone() }
    }

    /// Whether every game begins at the real start.
    pub fn is_start(&self) -> bool {
        matches!(*self.source, Source::Start)
    }

    /// The position at which every game begins, if these openings are that one alone.
    pub fn only_position(&self) -> Option<&str> {
        let list = match &*self.source {
            Source::Position(position) => return Some(position),
            Source::Listed(list) => list,
            Source::Start | Source::Balanced => return None,
        };
        let (first, _) = list.first()?;
        list.iter().all(|(position, _)| position == first).then_some(first)
    }

    /// Words for a sentence, such as "on balanced openings".
    pub fn describe(&self) -> String {
        match *self.source {
            Source::Start => "from the real start".into(),
            Source::Position(ref position) => format!("from {position}"),
            Source::Balanced => "on balanced openings".into(),
            Source::Listed(_) => {
                format!("on the openings “{}”", Path::new(&*self.asked_as).file_name().unwrap_or_default().display())
            }
        }
    }

    pub(crate) fn is_shipped(&self) -> bool {
        self.is_shipped
    }

    /// Whether a run keeps its two pools apart, given the identities of the sets that some stage trains on.
    pub(crate) fn is_split(&self, trained_on: &HashSet<String>) -> bool {
        self.is_shipped || trained_on.contains(self.identity())
    }

    /// The places in a list of the openings that this pool draws from. A list that is not split, or that is too short
    /// to be, is whole in both.
    fn places(&self, is_split: bool) -> Vec<u32> {
        let Source::Listed(list) = &*self.source else { return Vec::new() };
        let all = 0..list.len() as u32;
        let own: Vec<u32> = all.clone().filter(|&place| Pool::of(list[place as usize].1) == self.pool).collect();
        if is_split && (1..list.len()).contains(&own.len()) { own } else { all.collect() }
    }

    fn hashes(&self, is_split: bool) -> impl Iterator<Item = u64> {
        let list = if let Source::Listed(list) = &*self.source { list.as_slice() } else { &[] };
        // A list of one position is a start. A level that is made for it is measured there too.
        self.places(is_split).into_iter().filter(|_| list.len() > 1).map(|place| list[place as usize].1)
    }

    /// What a player that is tuned on these openings remembers of them. Only a list needs remembering.
    pub(crate) fn sketch(&self) -> Sketch {
        Sketch::of(self.hashes(true))
    }

    /// Whether a run would play some of the openings in a sketch.
    pub(crate) fn overlaps(&self, sketch: &Sketch, trained_on: &HashSet<String>) -> bool {
        !sketch.is_empty() && self.hashes(self.is_split(trained_on)).any(|hash| sketch.contains(hash))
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
    let mut positions = Vec::new();
    let mut identity = Hash::of("openings");
    for (line, entry) in text::entries(list) {
        let read = |text: &str| arena.kit().read_opening(text);
        let opening =
            read(entry).or_else(|_| read(&arena.read_entry(entry)?)).map_err(|error| error.at_line(path, line))?;
        identity = identity.and(&opening.position);
        positions.push((opening.position.into(), canonical_hash(&opening.canonical)));
    }
    if positions.is_empty() {
        return Err(Error::bad_input("there is no opening").in_file(path).help("write one position a line"));
    }
    Ok((Source::Listed(positions), identity.hex()))
}
