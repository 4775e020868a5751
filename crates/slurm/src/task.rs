//! One task of a job array, on a compute node.

use std::collections::HashSet;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use renard_core::{Arena, Contender, Executor, LocalExecutor, Options, PendingBatch, Settings, Workbench};
use renard_search::Stop;
use renard_store::run::Batch;
use renard_store::{Error, ErrorKind, Hash, Result};

use crate::spool::{self, ArrayDirectory, TaskFile};

/// How long finished batches are held back, to go in one file. A task killed outright loses them.
const DELIVERY_INTERVAL: Duration = Duration::from_secs(10);
/// How much later than an outside engine we may get the signal that Slurm sends to both.
const SIGNAL_LAG: Duration = Duration::from_secs(1);

/// Plays one task of the job array whose files are in `directory`. It starts the outside engines that those files name.
pub fn play_task(workbench: Workbench, directory: &Path, task: usize, options: &Options) -> Result<()> {
    let files = ArrayDirectory(directory.to_owned());
    let work: TaskFile = serde_json::from_slice(&spool::read_sealed(&files.task_file(task))?).map_err(Error::failed)?;
    let outcome = play(&workbench.allowing_programs(true), work, &files, task, options);
    // Bad input would be as bad on another node, so the submitter need not try again.
    if let Err(error) = &outcome
        && error.kind() == ErrorKind::BadInput
        && !is_ending(options)
    {
        files.write_sealed(&files.inbox().join(format!("{task}.refusal")), error.to_string().as_bytes())?;
    }
    outcome
}

fn play(workbench: &Workbench, work: TaskFile, files: &ArrayDirectory, task: usize, options: &Options) -> Result<()> {
    let TaskFile { run, threads, players, batches } = work;
    let ours = workbench.manifest(&run.game, &run.variants, run.rules.clone(), Hash::default())?;
    if !run.has_engine_of(&ours) {
        let cause = format!("its engine, {}, plays otherwise than the run's, {}", ours.engine, run.engine);
        return Err(Error::bad_input(cause).help("the program was replaced during the run: put it back, or start anew"));
    }
    let arena = workbench.arena_of(&run)?;
    let contender = |(name, json): &(String, String)| Ok(arena.contender(name, &Settings::from_json(json)?)?);
    let players = players.iter().map(contender).collect::<Result<Vec<_>>>()?;
    let player = |index: usize| players.get(index).cloned().ok_or_else(|| Error::failed("a batch names no player"));
    let mut executor = LocalExecutor::new(arena.clone(), &options.clone().threads(threads))?;
    let count = batches.len();
    for (key, [one, other], games) in batches {
        executor.submit(PendingBatch::new(key, [player(one)?, player(other)?], games));
    }
    let mut trials = Trials { arena: &arena, players: &players, passed: HashSet::new(), options };
    deliver(&mut executor, count, &mut trials, files, task, options)
}

/// Tells an engine that forfeits a game from one that cannot play on this node at all, as when a file is missing here.
struct Trials<'a> {
    arena: &'a Arena,
    players: &'a [Contender],
    /// The digests of the programs that have made a move here.
    passed: HashSet<String>,
    options: &'a Options,
}

impl Trials<'_> {
    /// An error if an outside engine that forfeited one of these games makes no move on trial either.
    fn check(&mut self, batch: &Batch) -> Result<()> {
        for game in batch.games.iter().filter(|game| game.forfeit.is_some()) {
            let loser = &batch.players[game.seat_of(usize::from(game.winner == Some(0)))];
            let Some(program) = Settings::from_json(&loser.settings)?.text("program").map(str::to_owned) else {
                continue;
            };
            if !self.passed.contains(&program) {
                self.try_out(&program, &game.opening)?;
                self.passed.insert(program);
            }
        }
        Ok(())
    }

    /// One opening or one setting may be what it fails on, so it gets a few. The error is not bad input, since another
    /// node may do better.
    fn try_out(&self, program: &str, opening: &str) -> Result<()> {
        let openings = [self.arena.start(0), opening.to_owned()];
        let is_interrupted = || self.options.is_interrupted();
        let mut outcome = Ok(());
        for player in self.players.iter().filter(|player| player.settings().text("program") == Some(program)).take(3) {
            outcome = self.arena.try_out(player, &openings, &Stop::when(&is_interrupted));
            if outcome.is_ok() {
                break;
            }
        }
        outcome.map_err(Error::failed)
    }
}

/// Delivers so many batches: now and then, and once more however the task ends.
fn deliver(
    executor: &mut LocalExecutor,
    mut left: usize,
    trials: &mut Trials<'_>,
    files: &ArrayDirectory,
    task: usize,
    options: &Options,
) -> Result<()> {
    let mut held: Vec<Batch> = Vec::new();
    let mut last_delivery = Instant::now();
    let mut number = 0;
    loop {
        let mut end = match (left > 0).then(|| executor.wait(DELIVERY_INTERVAL.saturating_sub(last_delivery.elapsed())))
        {
            Some(Ok(Some(batch))) => {
                held.push(batch);
                left -= 1;
                continue;
            }
            Some(Ok(None)) => None,
            Some(Err(error)) => Some(Err(error)),
            None => Some(Ok(())),
        };
        // An engine that died of the signal that ends this task has forfeited nothing.
        if held.iter().any(Batch::has_a_forfeit) {
            let trial = held.iter().try_for_each(|batch| trials.check(batch));
            if is_ending(options) || trial.is_err() {
                held.retain(|batch| !batch.has_a_forfeit());
            }
            end = trial.err().map(Err).or(end);
        }
        if !held.is_empty() {
            number += 1;
            files.write_sealed(&files.inbox().join(format!("{task}-{number}.games")), &spool::pack(&held))?;
            held.clear();
        }
        last_delivery = Instant::now();
        if let Some(end) = end {
            return end;
        }
    }
}

/// Whether the task has been told to end, or is about to be.
fn is_ending(options: &Options) -> bool {
    if !options.is_interrupted() {
        thread::sleep(SIGNAL_LAG);
    }
    options.is_interrupted()
}
