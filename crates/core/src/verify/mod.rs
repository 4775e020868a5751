//! Checking a stored run: its bytes, its moves, that its games come again, and that its findings follow from them.

mod findings;
mod game;

use rayon::prelude::*;
use renard_store::run::{Batch, GameRecord, StoredRun};
use renard_store::{Hash, Result};

use self::game::{Checked, check};
use crate::{Options, Workbench};

const SAMPLE: u64 = 24;
const BATCHES_AT_ONCE: usize = 256;
const MOST_PROBLEMS: usize = 20;

/// Which games [`Workbench::verify`] plays again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Replay {
    /// A few, spread over the run. The findings of slow stages are not checked.
    Sample,
    /// Every one.
    All,
}

/// What a check of a run found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verification {
    /// What is wrong, in sentences. A sound run has none.
    pub problems: Vec<String>,
    /// What could not be checked, and why.
    pub notes: Vec<String>,
    /// Whether this program's engine plays differently from the run's.
    pub engine_differs: bool,
    /// How many games were played again and came out the same.
    pub reproduced: u64,
    /// How many stages had their findings worked out again, and came out the same.
    pub findings_confirmed: u64,
}

impl Workbench {
    /// Checks a run's records, replays every move against the rules, plays games again, and works its findings out again.
    /// Those of outside engines are played again only by a workbench that is
    /// [`allowing_programs`](Self::allowing_programs).
    pub fn verify(&self, run: &StoredRun, replay: Replay, options: &Options) -> Result<Verification> {
        let manifest = run.manifest();
        let game_entry = self.game_entry_of(manifest)?;
        let mut found = Verification {
            problems: run.problems(),
            engine_differs: !manifest.has_engine_of(&game_entry.manifest(Hash::default())),
            ..Verification::default()
        };
        for (number, stage) in (1..=manifest.stages).map_while(|number| Some((number, run.stage(number - 1)?))) {
            if !stage.has_its_digest()? {
                found.problems.push(format!("The games of stage {number} do not give its digest."));
            }
        }
        if found.engine_differs {
            found.notes.push(format!(
                "The run was made by the engine {}, which plays differently from this one, {}. Its moves are checked, but no game is played again.",
                manifest.engine, game_entry.engine
            ));
        }
        self.check_findings(run, replay, options, &mut found)?;
        let Some(arena) = &game_entry.arena else { return Ok(found) };
        // An odd stride takes games from both seats.
        let stride = if replay == Replay::All { 1 } else { (run.games() / SAMPLE) | 1 };
        let threads = options.thread_pool()?;
        let mut number = 0;
        for keys in run.batch_keys().chunks(BATCHES_AT_ONCE) {
            let batches: Vec<Batch> =
                keys.iter().filter_map(|key| run.batch(key).transpose()).collect::<Result<_>>()?;
            let games: Vec<_> = (number..)
                .zip(batches.iter().flat_map(|batch| batch.games.iter().map(move |game| (batch, game))))
                .collect();
            number += games.len() as u64;
            let check = |&(number, (batch, game)): &(u64, (&Batch, &GameRecord))| {
                check(arena, batch, game, !found.engine_differs, number % stride == 0, options)
                    .map(|checked| (number + 1, checked))
            };
            for (number, checked) in threads.install(|| games.par_iter().map(check).collect::<Result<Vec<_>>>())? {
                match checked {
                    Checked::Reproduced => found.reproduced += 1,
                    Checked::NotReplayed(note) if !found.notes.contains(&note) => found.notes.push(note),
                    Checked::Wrong(why) if found.problems.len() < MOST_PROBLEMS => {
                        found.problems.push(format!("Game {number}: {why}."))
                    }
                    _ => {}
                }
            }
        }
        Ok(found)
    }
}
