//! One call's work on a run: opening it, and taking its stages in turn.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use renard_search::Stop;
use renard_store::run::{self, Manifest, RunWriter, StoredRun};
use renard_store::{Error, Result};

use super::Reworked;
use super::cache::Cache;
use super::rework::can_be_updated;
use super::sequence::StageSequence;
use super::source::LiveSource;
use crate::openings::Book;
use crate::{Arena, Contender, Executor, Experiment, LocalExecutor, Options};

/// A run that has ended.
#[derive(Debug)]
#[non_exhaustive]
pub struct Finished {
    /// All that it stored.
    pub run: StoredRun,
    /// How many of its games this call had to play.
    pub played: u64,
    /// What this call has to say about the data directory, in sentences.
    pub notes: Vec<String>,
}

impl Experiment {
    /// Plays whatever the stored run is missing, which is everything the first time.
    pub fn run(&self, options: &Options) -> Result<Finished> {
        let mut notes = Vec::new();
        let mut writer =
            self.open(&run::path_of(self.game_entry.setup.data(), &self.manifest.id), options, &mut notes)?;
        let listed = run::list(self.game_entry.setup.data()).unwrap_or_default().into_iter();
        let others: Vec<_> = listed.filter_map(|(path, manifest)| Some((path, manifest.ok()?))).collect();
        notes.extend(others.iter().filter_map(|(_, theirs)| self.earlier_run(theirs)));
        notes.extend(self.other_names(writer.run().manifest()));
        let played = self
            .update_findings(&mut writer, options, &mut notes)
            .and_then(|()| self.play(&mut writer, options, &others));
        notes.extend(self.game_entry.arena.iter().flat_map(Arena::take_notes));
        let stored = writer.finish();
        Ok(Finished { played: played?, run: stored?, notes })
    }

    /// A run that cannot begin leaves no file, and a finished one needs no players.
    fn open(&self, path: &Path, options: &Options, notes: &mut Vec<String>) -> Result<RunWriter> {
        if !path.is_file() {
            self.try_out_players(options)?;
            return RunWriter::open(path, &self.manifest);
        }
        let mut writer = RunWriter::open(path, &self.manifest)?;
        notes.extend(writer.mended().iter().map(|problem| format!("{}: {problem}", path.display())));
        if !self.is_that_of(writer.run()) {
            let cause = format!("{} was made by an engine of the same name that plays differently", path.display());
            return Err(Error::failed(cause).help("give the engine a new name, or move that file away"));
        }
        if self.players.iter().any(Contender::is_outside) {
            notes.extend(discard_forfeits(&mut writer)?);
        }
        if !writer.run().is_complete() {
            self.try_out_players(options)?;
        }
        Ok(writer)
    }

    pub(crate) fn try_out_players(&self, options: &Options) -> Result<()> {
        let mut seen = HashSet::new();
        let mut distinct = self.players.iter().filter(|player| seen.insert(player.identity()));
        distinct.try_for_each(|player| {
            let arena = self.game_entry.arena()?;
            let opening = if player.is_outside() { self.first_opening(arena, player) } else { Vec::new() };
            arena.try_out(player, &opening, &Stop::when(&|| options.is_interrupted()))
        })
    }

    /// The first opening that a player meets, or that any does if it plays only with changed settings.
    fn first_opening(&self, arena: &Arena, player: &Contender) -> Vec<String> {
        let mut pairings = self.stages.iter().flat_map(|stage| &stage.plan.pairings);
        let pairing = pairings.clone().find(|pairing| pairing.players.contains(player)).or(pairings.next());
        let mut book = Book::new(arena.clone(), self.manifest.seed, self.trained_on.clone());
        pairing.map(|pairing| book.positions(&pairing.openings, 0..1)).unwrap_or_default()
    }

    /// Ends again each stage whose findings are of an older version. That also shows whether a run that an older
    /// method began has the games that today's would choose.
    fn update_findings(&self, writer: &mut RunWriter, options: &Options, notes: &mut Vec<String>) -> Result<()> {
        let run = writer.run();
        let mut endings = Vec::new();
        for (index, answer) in (0..).zip(self.rework(run, options, can_be_updated)?) {
            let Some(stage) = run.stage(index) else { break };
            let number = index + 1;
            let findings = match answer {
                Reworked::Found(findings) => {
                    notes.push(format!("The findings of stage {number} were of an older version, and were worked out again from its games."));
                    *findings
                }
                Reworked::OtherGames => {
                    let cause = format!(
                        "an older version of Renard chose other games for stage {number} of run {}",
                        self.manifest.id
                    );
                    let help = format!("move {} away, and run the command again", run.path().display());
                    if !run.is_complete() {
                        return Err(Error::failed(cause).help(help));
                    }
                    notes.push(format!("The findings are as they were stored, since {cause}. For today's, {help}."));
                    return Ok(());
                }
                Reworked::Skipped | Reworked::Failed(_) if endings.is_empty() => continue,
                // Ending a stage again reopens those after it.
                Reworked::Skipped | Reworked::Failed(_) => stage.findings()?,
            };
            endings.push((index, stage.games()?, findings));
        }
        endings.into_iter().try_for_each(|(index, games, findings)| writer.close_stage(index, games, &findings))
    }

    /// Takes the stages that have not ended, and says how many games had to be played.
    fn play(&self, writer: &mut RunWriter, options: &Options, others: &[(PathBuf, Manifest)]) -> Result<u64> {
        if writer.run().is_complete() {
            return Ok(0);
        }
        let mut sequence = StageSequence::new(self, options)?;
        let executor = self.executor(options, &sequence)?;
        let mut source = LiveSource::new(writer, executor, Cache::find(others, &self.manifest));
        for index in 0..self.stages.len() {
            if let Some(stage) = source.writer.run().stage(index as u32) {
                sequence.skip(source.writer.run(), stage)?;
            } else {
                let (games, findings) = sequence.run(self, index, &mut source)?;
                source.writer.close_stage(index as u32, games, &findings)?;
            }
        }
        Ok(sequence.played)
    }

    /// A puzzle needs none.
    fn executor(&self, options: &Options, sequence: &StageSequence) -> Result<Option<Box<dyn Executor>>> {
        let Some(arena) = self.game_entry.arena.clone() else { return Ok(None) };
        let Some(command) = &options.task_command else {
            return Ok(Some(Box::new(LocalExecutor::on(sequence.threads.clone(), arena, options))));
        };
        let cluster = self.cluster.as_ref().ok_or_else(|| Error::failed("this workbench has no cluster"))?;
        cluster.executor(&self.manifest, self.game_entry.setup.data(), command, sequence.monitor.clone()).map(Some)
    }

    /// Names are no part of a run's id, so a renamed experiment finds its run under the old ones.
    fn other_names(&self, stored: &Manifest) -> Option<String> {
        let names = |of: &Manifest| {
            (of.name.clone(), of.sources.iter().skip(1).map(|file| file.name.clone()).collect::<Vec<_>>())
        };
        (names(stored) != names(&self.manifest)).then(|| {
            format!(
                "These games are stored as run {}, “{}”, which keeps the names that it was first given.",
                stored.id, stored.name
            )
        })
    }

    /// A sentence about a stored run of this very experiment that was made in another way.
    fn earlier_run(&self, theirs: &Manifest) -> Option<String> {
        let ours = &self.manifest;
        let id = &theirs.id;
        if theirs.plan == ours.plan && theirs.engine != ours.engine {
            return Some(format!(
                "Run {id} of this experiment was made by the engine {}, which plays differently from this one, {}. It is left as it is, and none of its games are used.",
                theirs.engine, ours.engine
            ));
        }
        let is_the_same_file = (theirs.seed, theirs.sources.first()) == (ours.seed, ours.sources.first());
        let changes = theirs.methods_changed_in(ours);
        (is_the_same_file && theirs.id != ours.id && !changes.is_empty()).then(|| {
            format!("Run {id} of this experiment chose its games by an older method ({}). It is left as it is, and this is a new run.", changes.join("; "))
        })
    }
}

/// Has the batches with forfeits played again, since whatever ailed the engine may have been mended.
fn discard_forfeits(writer: &mut RunWriter) -> Result<Option<String>> {
    let mut forfeits = 0;
    for key in writer.run().batch_keys() {
        if let Some(batch) = writer.run().batch(&key)?.filter(|batch| batch.has_a_forfeit()) {
            forfeits += batch.games.iter().filter(|game| game.forfeit.is_some()).count();
            writer.discard(&key);
        }
    }
    Ok((forfeits > 0).then(|| format!("{forfeits} stored games had been forfeited, so they were played again.")))
}
