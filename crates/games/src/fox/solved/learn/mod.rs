//! The `learn` stage: trains the network of the `learnt` feature on the solved table.

mod findings;

use std::ops::ControlFlow;
use std::sync::Arc;

use renard_harness::{Contender, Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader};
use renard_learn::{Example, Metrics, Sampler, Trainer};
use renard_rules::fox::{HENS, Position};
use renard_store::Hash;
use renard_store::findings::{Cell, Findings};
use renard_store::{Result, text};

use self::findings::Training;
use super::replayed;
use super::tables::Tables;

/// Their positions take about 3 GiB.
const MOST_GAMES: u64 = 300_000;
const MOST_PASSES: u64 = 1_000;
/// For so many games to learn from, one more is played to judge by.
const GAMES_FOR_EACH_HELD_OUT: u64 = 20;
/// How many times the network is judged on its way.
const CHECKS: u32 = 20;
/// Playing a game takes about as long as so many passes over its positions.
const PASSES_FOR_A_GAME: f64 = 4.0;

pub(super) fn kind(tables: Arc<Tables>) -> StageKind {
    StageKind::new("learn", &["games", "passes", "openings"], move |stage| Learn::read(stage, tables.clone()))
        .with_version(1)
        .slow()
}

struct Learn {
    tables: Arc<Tables>,
    player: PlayerRef,
    training: Openings,
    testing: Openings,
    games: u64,
    passes: u64,
}

impl Learn {
    fn read(stage: &mut StageReader<'_, '_>, tables: Arc<Tables>) -> Result<Self> {
        let player = stage.player("learn")?;
        let games = stage.games("games")?;
        if games > MOST_GAMES {
            let cause = format!("a network learns from at most {} games", Cell::Count(MOST_GAMES));
            return Err(stage.refuse("games", cause));
        }
        let passes = stage.count("passes", 1..=MOST_PASSES)?.unwrap_or(10);
        let (training, testing) = (stage.openings(Pool::Training)?, stage.openings(Pool::Testing)?);
        let sample = [stage.sample(&training)?, stage.sample(&testing)?].concat();
        let hens = sample.iter().filter_map(|text| text.parse::<Position>().ok()).map(|opening| opening.hens().len());
        tables.require_distances(hens.max().unwrap_or(0))?;
        Ok(Self { tables, player, training, testing, games, passes })
    }

    fn held_out_games(&self) -> u64 {
        self.games.div_ceil(GAMES_FOR_EACH_HELD_OUT)
    }

    /// Labelled positions from games of the player against itself. `share` is their part of the stage's work.
    fn examples(&self, run: &mut Run<'_>, player: &Contender, pool: Pool, share: f64) -> Result<Vec<Example>> {
        // The purpose is hashed into the seed, so its words must stay.
        let (openings, games, purpose) = match pool {
            Pool::Training => (&self.training, self.games, "strolls to learn from"),
            _ => (&self.testing, self.held_out_games(), "strolls to judge by"),
        };
        let mut sampler = Sampler::new(run.seed_for(purpose));
        let monitor = run.monitor();
        let mut sampled = 0;
        let mut most_hens = 0;
        run.play([Request::pairs(player, player, openings, 0..games).seated(HENS)], |_, records| {
            for record in records {
                let game = replayed(record)?;
                most_hens = most_hens.max(game.opening().hens().len());
                sampler.sample(&game);
            }
            sampled += records.len();
            monitor.advance(share * sampled as f64 / games as f64);
            Ok(ControlFlow::Continue(()))
        })?;
        self.tables.require_distances(most_hens)?;
        run.in_parallel(|| sampler.labelled(&self.tables.table, || monitor.check()))
    }

    fn train(&self, run: &mut Run<'_>) -> Result<Training> {
        let player = run.player(&self.player)?;
        let monitor = run.monitor();
        let playing = PASSES_FOR_A_GAME / (PASSES_FOR_A_GAME + self.passes as f64);
        let held_out = self.examples(run, &player, Pool::Testing, 0.0)?;
        let examples = self.examples(run, &player, Pool::Training, playing)?;

        let mut trainer = Trainer::new(&examples, self.passes, run.seed_for("network"));
        let mut learning_curve = Vec::new();
        for check in 1..=CHECKS {
            let goal = f64::from(check) / f64::from(CHECKS);
            while trainer.done() < goal {
                monitor.check()?;
                trainer.step();
                monitor.advance(playing + (1.0 - playing) * trainer.done());
            }
            learning_curve.push((goal * self.passes as f64, Metrics::of(&trainer.network(), &held_out, None)));
        }
        let bytes = trainer.bytes();
        let file = format!("networks/{}.bin", Hash::of("network").and(&bytes).hex());
        text::write(&run.setup().data().join(&file), &bytes)?;
        let games = [self.games, self.held_out_games()];
        let learnt = examples.len() as u64;
        Ok(Training { network: trainer.network(), file, games, learnt, held_out, learning_curve })
    }
}

impl Stage for Learn {
    fn plan(&self) -> Plan {
        // Its games are left out, or they would count for the whole of the stage's progress.
        Plan::new(findings::TITLE)
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        Ok(self.train(run)?.present())
    }
}
