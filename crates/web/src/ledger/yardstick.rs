//! Simulated players from feeble to strong, measured by ordinary experiments. A person is rated by
//! finding the one who gets the same results.
//!
//! From the real start the hens' edge grows with both players' strength, so no single formula turns
//! a score into a rating. Playing the same games as the person needs no such formula.

use renard_games::LEVELS;
use renard_harness::{Options, Settings, Workbench};
use renard_stats::Tally;
use renard_store::run::StoredRun;
use renard_store::{Error, Result};
use serde_json::{Map, Value, json};

use crate::game_settings::{FOX, GameSettings};

pub(super) const RUNGS: usize = 9;
/// Each rung's games against a level, half on each side.
pub(super) const GAMES_A_LEVEL: usize = 40;
/// The games between two rungs that are one or two apart.
const GAMES_A_STEP: usize = 60;
/// Levels are held to this budget. From the real start, a larger one changes few results.
pub(super) const MOST_NODES: u64 = 4_000;
/// The weakest level is the zero of the scale, and meets the rungs around this one.
const ANCHOR_BEFORE: usize = 2;

/// How a person's strength is spread over the rungs: 0 is the lowest, and 1 the highest.
pub(super) fn skill_of(rung: usize) -> f64 {
    rung as f64 / (RUNGS - 1) as f64
}

/// The player of some skill: more of it means a longer look ahead and a surer judgement.
pub(super) fn simulated(game: &str, skill: f64) -> Value {
    let between = |low: f64, high: f64| (low * libm::pow(high / low, skill)).round();
    if game == FOX {
        let careless = (60.0 * (1.0 - skill) * (1.0 - skill)).round() / 100.0;
        json!({
            "nodes": between(12.0, 3_000.0),
            "noise": between(60.0, 4.0),
            "miss_chains": careless,
            "miss_back_jumps": careless / 2.0,
            // Its own, so that it judges as a person might, and a rating stays put when the defaults change.
            "weights": { "hen_count": 100, "advancement": 3, "coop": 7, "threats": 50, "fox_mobility": 8, "fox_area": 8 },
        })
    } else {
        let noise = between(4_000.0, 40.0);
        json!({ "nodes": between(4.0, 4_000.0), "noise": noise })
    }
}

fn name(rung: usize) -> String {
    format!("rung {rung}")
}

/// Runs its experiments once: after that they are read from their own data directory.
pub(super) struct Yardstick<'a> {
    pub(super) workbench: &'a Workbench,
    pub(super) game_settings: &'a GameSettings,
    pub(super) threads: usize,
}

impl Yardstick<'_> {
    fn run(&self, stage: Value) -> Result<StoredRun> {
        let game = self.game_settings.game();
        let players: Map<_, _> = (0..RUNGS).map(|rung| (name(rung), simulated(game, skill_of(rung)))).collect();
        let toml = experiment(self.game_settings, players, stage)?;
        let experiment = self.workbench.experiment_from_text("yardstick", &toml, None)?;
        Ok(experiment.run(&Options::default().threads(self.threads))?.run)
    }

    /// Each rung's Elo above the weakest level on the balanced openings, with half its interval.
    pub(super) fn ratings(&self) -> Result<Vec<(f64, f64)>> {
        let mut players: Vec<String> = (0..RUNGS).map(name).collect();
        players.insert(ANCHOR_BEFORE, LEVELS[0].into());
        let games = GAMES_A_STEP * (2 * players.len() - 3);
        let run = self.run(json!({ "rate": players, "anchor": LEVELS[0], "neighbours": 2, "games": games }))?;
        let findings = run.findings()?;
        let rating = |rung: usize| {
            let elo = findings.first()?.figure(&format!("Elo of {}, overall", name(rung)))?.estimate;
            elo.value.zip(elo.interval().error_95())
        };
        let ratings: Option<Vec<_>> = (0..RUNGS).map(rating).collect();
        ratings.ok_or_else(|| Error::failed("the simulated players are too far from the weakest level to be rated"))
    }

    /// Each rung's results against a level from the real start, in the first seat and in the second.
    pub(super) fn results(&self, level: usize) -> Result<[Vec<Tally>; 2]> {
        let rungs: Vec<String> = (0..RUNGS).map(name).collect();
        // A gauntlet also has the level meet itself.
        let games = GAMES_A_LEVEL * (RUNGS + 1);
        let stage = json!({ "rate": rungs, "against": [LEVELS[level]], "openings": "start", "games": games, "max_nodes": MOST_NODES });
        let mut results = [(); 2].map(|()| vec![Tally::default(); RUNGS]);
        self.run(stage)?.each_game(|game, players| {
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

/// The text of an experiment on these settings' game.
fn experiment(game_settings: &GameSettings, players: Map<String, Value>, stage: Value) -> Result<String> {
    let rules = game_settings.rules.as_ref().map(|rules| &rules.name);
    let keys = json!({ "game": game_settings.game(), "variants": game_settings.variants, "rules": rules, "players": players, "stage": [stage] });
    Settings::of(&keys)?.to_toml()
}
