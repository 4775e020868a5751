//! Simulated players from feeble to strong, measured by ordinary experiments. A person is rated by
//! finding the one who gets the same results.
//!
//! From the real start one seat's edge may grow with both players' strength, so no single formula turns
//! a score into a rating. Playing the same games as the person needs no such formula.

mod rating;

use renard_stats::Tally;
use renard_store::run::{Manifest, StoredRun};
use renard_store::{Error, Result};
use serde_json::{Map, Value, json};

use self::rating::Evidence;
pub use self::rating::Rating;
use crate::{Options, Settings, Workbench, metric};

/// How many skills are measured. Each is a rung of a ladder.
const RUNGS: usize = 9;
/// The games between two rungs that are one or two apart.
const GAMES_A_STEP: usize = 60;
/// The anchor meets the rungs around this one.
const ANCHOR_BEFORE: usize = 2;

/// A rung's skill: 0 for the lowest, and 1 for the highest.
fn skill_of(rung: usize) -> f64 {
    rung as f64 / (RUNGS - 1) as f64
}

fn name(rung: usize) -> String {
    format!("rung {rung}")
}

/// Rates people against a family of simulated players. Its experiments are played once, and after that are read from
/// the workbench's data directory.
pub struct Yardstick<'a> {
    workbench: &'a Workbench,
    game: &'a Manifest,
    family: &'a dyn Fn(f64) -> Value,
    anchor: &'a str,
    openings: &'a str,
}

impl<'a> Yardstick<'a> {
    /// How many players of the family are measured.
    pub const PLAYERS: usize = RUNGS;
    /// Each one's games against a level, half in each seat.
    pub const GAMES_A_LEVEL: usize = 40;
    /// Levels are held to this budget. From the real start, a larger one changes few results.
    pub const MOST_NODES: u64 = 4_000;

    /// A yardstick for the game, variants and rules of a manifest. `family` gives the settings of the simulated player
    /// with a skill from 0 to 1. `anchor` names the player who rates 0, and is about as strong as a skill of 0.2.
    pub fn new(
        workbench: &'a Workbench,
        game: &'a Manifest,
        family: &'a dyn Fn(f64) -> Value,
        anchor: &'a str,
    ) -> Self {
        Self { workbench, game, family, anchor, openings: "start" }
    }

    /// The same, for games that began elsewhere than at the real start. `openings` is as in an experiment, such as the
    /// path of a file with one position.
    #[must_use]
    pub fn on_openings(self, openings: &'a str) -> Self {
        Self { openings, ..self }
    }

    /// Rates a person by their games: each level's name, with the person's results against it in
    /// the first seat and in the second.
    pub fn rate(&self, results: &[(&str, [Tally; 2])], options: &Options) -> Result<Rating> {
        let mut evidence = Vec::new();
        for (level, by_seat) in results.iter().filter(|(_, by_seat)| by_seat.iter().any(|tally| tally.games() > 0)) {
            let seats = by_seat.iter().zip(self.results_against(level, options)?);
            evidence.extend(seats.map(|(&person, rungs)| Evidence { person, rungs }));
        }
        if evidence.is_empty() {
            return Err(Error::bad_input("there are no games to rate"));
        }
        Ok(rating::rate(&evidence, &self.ratings(options)?))
    }

    fn run(&self, stage: Value, options: &Options) -> Result<StoredRun> {
        let players: Map<_, _> = (0..RUNGS).map(|rung| (name(rung), (self.family)(skill_of(rung)))).collect();
        let rules = self.game.rules.as_ref().map(|rules| &rules.name);
        let keys = json!({
            "game": self.game.game, "variants": self.game.variants, "rules": rules, "players": players, "stage": [stage],
        });
        let experiment = self.workbench.experiment_from_text("yardstick", &Settings::of(&keys)?.to_toml()?, None)?;
        Ok(experiment.run(options)?.run)
    }

    /// Each rung's Elo above the anchor on the balanced openings, with half its interval.
    fn ratings(&self, options: &Options) -> Result<Vec<(f64, f64)>> {
        let mut players: Vec<String> = (0..RUNGS).map(name).collect();
        players.insert(ANCHOR_BEFORE, self.anchor.into());
        let games = GAMES_A_STEP * (2 * players.len() - 3);
        let stage = json!({ "rate": players, "anchor": self.anchor, "neighbours": 2, "games": games });
        let findings = self.run(stage, options)?.findings()?;
        let rating = |rung: usize| {
            let mut overall = findings.first()?.figures_of(metric::ELO).filter(|figure| figure.seat.is_none());
            let elo = overall.find(|figure| figure.player == Some(name(rung)))?.estimate;
            elo.value.zip(elo.interval().error_95())
        };
        let ratings: Option<Vec<_>> = (0..RUNGS).map(rating).collect();
        ratings.ok_or_else(|| {
            Error::failed(format!("the simulated players are too far from `{}` to be rated", self.anchor))
        })
    }

    /// Each rung's results against a level, in the first seat and in the second.
    fn results_against(&self, level: &str, options: &Options) -> Result<[Vec<Tally>; 2]> {
        let rungs: Vec<String> = (0..RUNGS).map(name).collect();
        // A gauntlet also has the level meet itself.
        let games = Self::GAMES_A_LEVEL * (RUNGS + 1);
        let stage = json!({
            "rate": rungs, "against": [level], "openings": self.openings, "games": games, "max_nodes": Self::MOST_NODES,
        });
        let mut results = [(); 2].map(|()| vec![Tally::default(); RUNGS]);
        self.run(stage, options)?.each_game(|game, players| {
            for (seat, player) in players.into_iter().enumerate() {
                if let Some(rung) = rungs.iter().position(|rung| rung == player) {
                    results[seat][rung].record(game.half_points(seat) as u8);
                }
            }
            Ok(())
        })?;
        Ok(results)
    }
}
