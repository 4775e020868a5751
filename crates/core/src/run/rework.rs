//! Working a stored run's findings out again from its games, without playing any.

use std::collections::VecDeque;

use renard_store::findings::Findings;
use renard_store::run::{self, Batch, Entrant, GameRecord, StoredRun, StoredStage};
use renard_store::{Error, ErrorKind, Key, Result};

use super::agreement::make_the_same_players;
use super::sequence::StageSequence;
use super::source::BatchSource;
use crate::contender::{KIND, identity};
use crate::{Contender, Experiment, Options, PendingBatch, Settings, StageKind, Workbench};

/// What came of working one stage's findings out again.
pub(crate) enum Reworked {
    /// It was not asked for.
    Skipped,
    Found(Box<Findings>),
    /// The stage does not ask for the games that are stored, or makes other players of them.
    OtherGames,
    /// It could not be run, as for want of a table.
    Failed(Error),
}

/// A run's findings as this version of Renard works them out.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CurrentFindings {
    /// Those of each stage that has ended.
    pub sections: Vec<Findings>,
    /// Where they are not the stored ones, or should not be and are, in sentences.
    pub notes: Vec<String>,
}

/// Answers a stage with the batches that counted for it, in order.
struct StoredSource<'a> {
    run: &'a StoredRun,
    keys: std::slice::Iter<'a, Key>,
    asked: VecDeque<PendingBatch>,
    /// Whether the games must have the very openings and seeds that are asked for. An older method chose others.
    is_strict: bool,
    has_mismatched: bool,
}

fn is_entrant(player: &Contender, entrant: &Entrant) -> bool {
    let identity = |settings: Settings| identity(&settings, player.is_outside(), player.limit_keys());
    player.identity() == entrant.settings
        || Settings::from_json(&entrant.settings).is_ok_and(|stored| identity(stored) == player.identity())
}

impl StoredSource<'_> {
    fn answers(&self, asked: &PendingBatch, stored: &Batch) -> bool {
        let mut games = asked.games.iter().zip(&stored.games);
        asked.games.len() == stored.games.len()
            && asked.players.iter().zip(&stored.players).all(|(player, entrant)| is_entrant(player, entrant))
            && games.all(|(asked, stored)| match self.is_strict {
                true => *asked == stored.into(),
                false => asked.first_player == stored.first_player,
            })
    }
}

impl BatchSource for StoredSource<'_> {
    fn capacity(&self) -> usize {
        1
    }

    fn unfinished(&self) -> usize {
        self.asked.len()
    }

    fn ask(&mut self, batch: PendingBatch) -> Result<bool> {
        self.asked.push_back(batch);
        Ok(false)
    }

    fn take(&mut self, _: &Key) -> Result<Option<Vec<GameRecord>>> {
        let stored = self.keys.next().map(|key| self.run.batch(key)).transpose()?.flatten();
        match self.asked.pop_front().zip(stored) {
            Some((asked, stored)) if self.answers(&asked, &stored) => Ok(Some(stored.games)),
            _ => {
                self.has_mismatched = true;
                Err(Error::failed("the stored games are not those that the stage asks for"))
            }
        }
    }

    fn cancel(&mut self) {
        self.asked.clear();
    }
}

impl Experiment {
    /// Whether a stored run is of this very experiment, by the same engine.
    pub(crate) fn is_that_of(&self, run: &StoredRun) -> bool {
        run.manifest().id == self.manifest.id && run.manifest().has_engine_of(&self.manifest)
    }

    /// Runs again those of a run's ended stages that are `wanted`, given their kind and their stored findings. It
    /// gives an answer for each stage up to the first that is unfinished or damaged.
    pub(crate) fn rework(
        &self,
        run: &StoredRun,
        options: &Options,
        wanted: impl Fn(&StageKind, &Findings) -> bool,
    ) -> Result<Vec<Reworked>> {
        let stages: Vec<StoredStage<'_>> = (0..self.stages.len() as u32).map_while(|index| run.stage(index)).collect();
        let stored = stages.iter().map(StoredStage::findings).collect::<Result<Vec<_>>>()?;
        let is_wanted =
            |index: usize| self.stages[index].kind.version > 0 && wanted(&self.stages[index].kind, &stored[index]);
        let needed = (0..stages.len()).rfind(|&index| is_wanted(index)).map_or(0, |last| last + 1);
        let mut sequence = StageSequence::new(self, options)?;
        let mut answers = Vec::new();
        for (index, &stage) in stages.iter().enumerate() {
            let mut answer = Reworked::Skipped;
            if is_wanted(index) {
                let keys = stage.batch_keys().iter();
                let is_strict = self.is_that_of(run);
                let mut source = StoredSource { run, keys, asked: VecDeque::new(), is_strict, has_mismatched: false };
                answer = match sequence.run(self, index, &mut source) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
                    Err(error) if !source.has_mismatched => Reworked::Failed(error),
                    Ok((_, found)) if source.keys.len() == 0 && make_the_same_players(&found, &stored[index]) => {
                        Reworked::Found(Box::new(found))
                    }
                    _ => Reworked::OtherGames,
                };
            }
            if index + 1 < needed && !matches!(answer, Reworked::Found(_)) {
                sequence.skip(run, stage)?;
            }
            answers.push(answer);
        }
        Ok(answers)
    }
}

/// Whether this program would work these findings out differently, and can do so quickly.
pub(super) fn can_be_updated(kind: &StageKind, stored: &Findings) -> bool {
    stored.provenance.version < kind.version && !kind.is_slow
}

impl Workbench {
    /// A run's experiment, for working its findings out again. Reading an experiment starts its outside engines, so
    /// the stored players are checked first: that refuses an engine that was edited since the run.
    pub(crate) fn experiment_to_rework(&self, run: &StoredRun) -> Result<Experiment> {
        if self.protocol_options.trusts_stored_runs
            && let Some(arena) = self.game_entry_of(run.manifest())?.arena
        {
            for key in run.batch_keys() {
                for player in run.batch(&key)?.into_iter().flat_map(|batch| batch.players) {
                    let settings = Settings::from_json(&player.settings)?;
                    if arena.protocol(settings.text(KIND)).is_some() {
                        arena.contender(&player.name, &settings)?;
                    }
                }
            }
        }
        self.experiment_of(run.manifest(), None)
    }

    /// A run's findings, with those of an older version worked out again from its games. So are those of a run that
    /// was made elsewhere. It plays no game, and leaves the file as it is.
    pub fn current_findings(&self, run: &StoredRun, options: &Options) -> Result<CurrentFindings> {
        let mut current = CurrentFindings { sections: run.findings()?, notes: Vec::new() };
        let experiment = match self.experiment_to_rework(run) {
            Ok(experiment) => experiment,
            Err(error) => {
                let is_old = !run.manifest().sources.is_empty() && run.manifest().methods.is_empty();
                let note = || format!("The findings are those of an older version of Renard: {}.", in_one_line(&error));
                current.notes.extend(is_old.then(note));
                return Ok(current);
            }
        };
        let is_foreign = !run::was_begun_here(run.path());
        let wanted = |kind: &StageKind, stored: &Findings| {
            can_be_updated(kind, stored) || (is_foreign && !kind.is_slow && experiment.can_vouch_for(run, kind, stored))
        };
        for (index, answer) in experiment.rework(run, options, wanted)?.into_iter().enumerate() {
            let stored = &mut current.sections[index];
            let number = index + 1;
            let is_old = stored.provenance.version < experiment.stages[index].kind.version;
            let note = match answer {
                Reworked::Found(found) if !is_old && experiment.agree(stored, &found) => continue,
                Reworked::Found(found) => {
                    *stored = *found;
                    let why = if is_old { "are of an older version" } else { "do not follow from its games" };
                    format!(
                        "The stored findings of stage {number} {why}, so they were worked out again from the games."
                    )
                }
                _ if is_old => {
                    format!("The findings of stage {number} are of an older version, and are shown as stored.")
                }
                Reworked::OtherGames => {
                    format!("The games of stage {number} are not those that its experiment asks for.")
                }
                _ => continue,
            };
            current.notes.push(note);
        }
        Ok(current)
    }
}

/// An error with its help, to go inside a sentence.
pub(crate) fn in_one_line(error: &Error) -> String {
    error.to_string().replace("\n  ", "; ")
}
