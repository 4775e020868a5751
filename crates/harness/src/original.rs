//! Reproducing a stored run.

use renard_store::run::{Manifest, StoredRun};

/// A stored run that is being run again, from [`Workbench::experiment_of`](crate::Workbench::experiment_of).
#[derive(Clone, Copy)]
pub struct Original<'a>(&'a StoredRun);

/// Why a stored run's own experiment no longer leads to that run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difference {
    /// The engine plays differently.
    Engine,
    /// The games are chosen by a later method: see [`Manifest::methods_changed_in`].
    Method,
    /// A player that the experiment names has other settings.
    Player,
}

/// Whether a new run has the games of the original.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reproduction {
    /// It has.
    SameGames,
    /// It has not, with the cause if one is known.
    OtherGames(Option<Difference>),
}

impl<'a> Original<'a> {
    /// Takes a stored run as the original.
    pub fn new(run: &'a StoredRun) -> Self {
        Self(run)
    }

    /// What makes `ours` another run, besides its seed.
    pub fn difference(self, ours: &Manifest) -> Option<Difference> {
        let theirs = self.0.manifest();
        if !theirs.has_engine_of(ours) {
            return Some(Difference::Engine);
        }
        let cause = if theirs.methods_changed_in(ours).is_empty() { Difference::Player } else { Difference::Method };
        (theirs.seed == ours.seed && theirs.id != ours.id).then_some(cause)
    }

    /// How `ours` compares. `None` unless the original is whole, is a separate file, and has the same seed.
    pub fn compare(self, ours: &StoredRun) -> Option<Reproduction> {
        let theirs = self.0;
        let is_elsewhere = theirs.path().canonicalize().ok() != ours.path().canonicalize().ok();
        (is_elsewhere && self.is_whole() && theirs.manifest().seed == ours.manifest().seed).then(|| {
            if theirs.digest() == ours.digest() {
                Reproduction::SameGames
            } else {
                Reproduction::OtherGames(self.difference(ours.manifest()))
            }
        })
    }

    fn is_whole(self) -> bool {
        self.0.is_complete() && self.0.problems().is_empty()
    }
}
