use std::collections::BTreeSet;
use std::fmt;

/// How many openings stand for a list, and for all the lists behind one player.
const PER_LIST: usize = 8;
const MOST: usize = 64;

/// A few of the openings that a player was tuned on: those with the lowest hashes, as in MinHash. They show a list for
/// the same one after it is reordered, renamed or added to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sketch(BTreeSet<u64>);

impl Sketch {
    pub(super) fn of(hashes: impl Iterator<Item = u64>) -> Self {
        Self(hashes.collect::<BTreeSet<_>>().into_iter().take(PER_LIST).collect())
    }

    /// Reads what `Display` wrote.
    pub(crate) fn read(text: &str) -> Option<Self> {
        text.split_whitespace().map(|word| u64::from_str_radix(word, 16).ok()).collect::<Option<_>>().map(Self)
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.0 = self.0.union(&other.0).copied().take(MOST).collect();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, hash: u64) -> bool {
        self.0.contains(&hash)
    }
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|hash| format!("{hash:016x}")).collect::<Vec<_>>().join(" "))
    }
}
