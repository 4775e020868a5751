//! What differs between games for two.

use renard_harness::{Arena, Contender, Settings};
use renard_store::Result;
use renard_store::findings::Findings;

use crate::{Bench, Part, Subject, levels, scale, search, strength, threads};

/// How to measure a game for two. Its players must take the limits `nodes` and `depth`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The game's key.
    pub game: String,
    /// The players whose waits are timed, weakest first.
    pub levels: Vec<String>,
    /// The most random plies to play from an opening, so that searches see the middle of a game.
    pub random_plies: u64,
    /// What a reader must know about its depth.
    pub about_depth: String,
    /// Openings on which more thought still pays.
    pub openings: String,
    /// The games behind its ratings.
    pub rated_games: u64,
    /// How many games at 1,000 nodes take a core about two seconds, beside which starting up is small.
    pub timed_games: u64,
}

impl Recipe {
    /// A recipe that suits most games.
    pub fn new(game: impl Into<String>) -> Self {
        Self {
            game: game.into(),
            levels: ["nodes=100", "nodes=1000", "nodes=10000"].map(String::from).into(),
            random_plies: 0,
            about_depth: String::new(),
            openings: "balanced".into(),
            rated_games: 1_344,
            timed_games: 288,
        }
    }
}

impl Subject for Recipe {
    fn game(&self) -> &str {
        &self.game
    }

    fn measure(&self, bench: &Bench<'_>, part: Part, findings: &mut Findings) -> Result<()> {
        let game = Game { arena: bench.workbench().arena(&self.game, &[], None)?, recipe: self };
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

/// A game for two, ready to be measured.
pub(crate) struct Game<'a> {
    pub(crate) recipe: &'a Recipe,
    pub(crate) arena: Arena,
}

impl Game<'_> {
    pub(crate) fn player(&self, name: &str) -> Result<Contender> {
        Ok(self.arena.player_named(name)?.0)
    }

    /// The node budget in some stored settings.
    pub(crate) fn node_budget(&self, settings: &str) -> Result<Option<u64>> {
        let settings = Settings::from_json(settings)?;
        let key = self.arena.limit_keys(&settings).nodes;
        Ok(settings.in_seat(self.arena.seats()[0]).number(key).map(|nodes| nodes as u64))
    }

    /// The text of an experiment whose one stage has these keys.
    pub(crate) fn experiment(&self, bench: &Bench<'_>, stage: &str) -> String {
        // TOML's integers are signed.
        let seed = bench.workload.seed & i64::MAX as u64;
        format!("game = {:?}\nseed = {seed}\n[[stage]]\n{stage}", self.recipe.game)
    }
}
