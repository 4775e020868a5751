//! The games that are measured, and what differs between them.

use clap::ValueEnum;
use renard_harness::{Arena, Contender};
use renard_store::Result;
use renard_store::findings::Findings;
use renard_store::run::Manifest;

use super::{Bench, Part, levels, peg, scale, search, strength, threads};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Subject {
    Fox,
    Ants,
    Peg,
}

/// How to measure a game for two.
pub(super) struct Recipe {
    key: &'static str,
    /// The most random plies to play from an opening, so that searches see the middle of a game.
    pub(super) random_plies: u64,
    /// What a reader must know about its depth.
    pub(super) about_depth: &'static str,
    /// Openings on which more thought still pays.
    pub(super) openings: &'static str,
    /// The games behind its ratings.
    pub(super) rated_games: u64,
    /// How many games at 1,000 nodes take a core about two seconds, beside which starting up is small.
    pub(super) timed_games: u64,
}

const FOX: Recipe = Recipe {
    key: "fox",
    random_plies: 0,
    about_depth: "Reductions and pruning inflate depth, so it does not compare different engines.",
    openings: "edge",
    rated_games: 1_344,
    timed_games: 288,
};

const ANTS: Recipe = Recipe {
    key: "ants",
    random_plies: 10,
    about_depth: "Ants is searched to a fixed horizon along a few lines: more time buys more imagined deals, not more plies.",
    openings: "balanced",
    rated_games: 5_376,
    timed_games: 1_536,
};

/// A game for two, ready to be measured.
pub(super) struct Game {
    pub(super) recipe: Recipe,
    pub(super) arena: Arena,
}

impl Game {
    pub(super) fn player(&self, name: &str) -> Result<Contender> {
        Ok(self.arena.player_named(name)?.0)
    }

    /// The text of an experiment whose one stage has these keys.
    pub(super) fn experiment(&self, bench: &Bench<'_>, stage: &str) -> String {
        // TOML's integers are signed.
        format!("game = '{}'\nseed = {}\n[[stage]]\n{stage}", self.recipe.key, bench.seed & i64::MAX as u64)
    }
}

impl Subject {
    fn recipe(self) -> Option<Recipe> {
        match self {
            Self::Fox => Some(FOX),
            Self::Ants => Some(ANTS),
            Self::Peg => None,
        }
    }

    /// The manifest that any run of this game would have, for its title and its engine.
    pub(super) fn describe(self, bench: &Bench<'_>) -> Result<Manifest> {
        let experiment = match self.recipe() {
            Some(Recipe { key, .. }) => format!("game = '{key}'\n[[stage]]\nmatch = ['random', 'random']\ngames = 2"),
            None => "game = 'peg'\n[[stage]]\nmeasure = 'triangle5'".into(),
        };
        Ok(bench.console.workbench().experiment_from_text("bench", &experiment, None)?.manifest().clone())
    }

    pub(super) fn measure(self, bench: &Bench<'_>, part: Part, findings: &mut Findings) -> Result<()> {
        let Some(recipe) = self.recipe() else { return peg::measure(bench, part, findings) };
        let game = Game { arena: bench.console.workbench().arena(recipe.key, &[], None)?, recipe };
        let measure = match part {
            Part::Search => search::measure,
            Part::Levels => levels::measure,
            Part::Strength => strength::measure,
            Part::Threads => threads::measure,
            Part::Scale => scale::measure,
        };
        measure(bench, &game, findings)
    }
}
