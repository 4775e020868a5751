//! One task of a job array, on a compute node.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread;
use std::time::{Duration, Instant};

use renard_search::Stop;
use renard_store::run::internal::Batch;
use renard_store::{Error, ErrorKind, Result};

use super::mail::{self, Errand, Mailbox};
use crate::executor::Order;
use crate::{Arena, Options, Settings, Workbench};

/// How long finished batches are held back, to go in one file. A task killed outright loses them.
const DELIVERY_INTERVAL: Duration = Duration::from_secs(10);
/// How much later than an outside engine we may get the signal that Slurm sends to both.
const SIGNAL_LAG: Duration = Duration::from_secs(1);

impl Workbench {
    /// Plays one task of the job array whose files are in `directory`. This is what the command
    /// given to [`Options::on_slurm`] must do. It starts the outside engines that those files name.
    pub fn play_slurm_task(self, directory: &Path, task: usize, options: &Options) -> Result<()> {
        let mailbox = Mailbox(directory.to_owned());
        let errand: Errand = serde_json::from_slice(&mail::open(&mailbox.errand(task))?).map_err(Error::failed)?;
        let outcome = self.allowing_programs(true).run_errand(errand, &mailbox, task, options);
        // Bad input would be as bad on another node, so the submitter need not try again.
        if let Err(error) = &outcome
            && error.kind() == ErrorKind::BadInput
            && !is_ending(options)
        {
            mailbox.post(&mailbox.inbox().join(format!("{task}.refusal")), error.to_string().as_bytes())?;
        }
        outcome
    }

    fn run_errand(&self, errand: Errand, mailbox: &Mailbox, task: usize, options: &Options) -> Result<()> {
        let Errand { brief, threads, players, orders } = errand;
        let subject = self.subject(Some(&brief.game), &brief.variants, brief.rules)?;
        if subject.engine != brief.engine {
            let cause = format!("its engine is {}, and the run's is {}", subject.engine, brief.engine);
            return Err(
                Error::bad_input(cause).help("the program was replaced during the run: put it back, or start anew")
            );
        }
        let arena = subject.arena()?;
        let contender = |(name, json): &(String, String)| Ok(arena.contender(name, &Settings::from_json(json)?)?);
        let players = players.iter().map(contender).collect::<Result<Vec<_>>>()?;
        let order = |(key, [one, other], fixtures): (_, [usize; 2], _)| {
            Some(Order { key, players: [players.get(one)?.clone(), players.get(other)?.clone()], fixtures })
        };
        let orders: Option<Vec<Order>> = orders.into_iter().map(order).collect();
        let orders = orders.ok_or_else(|| Error::failed("an order names no player"))?;
        play(arena, &orders, &options.clone().threads(threads), |finished| deliver(finished, mailbox, task, options))
    }
}

/// Plays the orders, first to last, while `deliver` takes the batches as they come.
fn play(
    arena: &Arena,
    orders: &[Order],
    options: &Options,
    deliver: impl FnOnce(Receiver<Result<Batch>>) -> Result<()>,
) -> Result<()> {
    let ((sender, finished), given_up) = (channel(), AtomicBool::new(false));
    let stopped = &|| given_up.load(Ordering::Relaxed) || options.interrupt.load(Ordering::Relaxed);
    options.thread_pool()?.in_place_scope_fifo(|scope| {
        for (order, sender) in orders.iter().zip(std::iter::repeat_n(sender, orders.len())) {
            scope.spawn_fifo(move |_| {
                _ = sender.send(if stopped() {
                    Err(Error::interrupted())
                } else {
                    order.play(arena, &Stop::when(stopped))
                });
            });
        }
        deliver(finished).inspect_err(|_| given_up.store(true, Ordering::Relaxed))
    })
}

/// Delivers now and then, and once more however the task ends.
fn deliver(finished: Receiver<Result<Batch>>, mailbox: &Mailbox, task: usize, options: &Options) -> Result<()> {
    let (mut held, mut last, mut number) = (Vec::<Batch>::new(), Instant::now(), 0);
    loop {
        let end = match finished.recv_timeout(DELIVERY_INTERVAL.saturating_sub(last.elapsed())) {
            Ok(Ok(batch)) => {
                held.push(batch);
                continue;
            }
            Ok(Err(error)) => Some(Err(error)),
            Err(RecvTimeoutError::Disconnected) => Some(Ok(())),
            Err(RecvTimeoutError::Timeout) => None,
        };
        // An engine that died of the signal that ends this task has forfeited nothing.
        let has_a_forfeit = |batch: &Batch| batch.games.iter().any(|game| game.forfeit.is_some());
        if held.iter().any(has_a_forfeit) && is_ending(options) {
            held.retain(|batch| !has_a_forfeit(batch));
        }
        if !held.is_empty() {
            number += 1;
            mailbox.post(&mailbox.inbox().join(format!("{task}-{number}.games")), &mail::pack(&held))?;
            held.clear();
        }
        last = Instant::now();
        if let Some(end) = end {
            return end;
        }
    }
}

fn is_ending(options: &Options) -> bool {
    let is_interrupted = || options.interrupt.load(Ordering::Relaxed);
    if !is_interrupted() {
        thread::sleep(SIGNAL_LAG);
    }
    is_interrupted()
}
