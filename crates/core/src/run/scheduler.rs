//! Decides which games a request stands for, and hands them back in the order asked.

use std::collections::{HashSet, VecDeque};

use renard_store::run::{GameRecord, StoredRun, StoredStage};
use renard_store::{Error, Hash, Key, Result};

use super::Request;
use super::source::BatchSource;
use crate::openings::Book;
use crate::{CompactHashSet, Experiment, PendingBatch};

/// How far the schedule may run ahead of a slow batch, in multiples of the executor's capacity.
const LOOK_AHEAD: usize = 32;

/// A batch that has been asked for.
pub(super) struct QueuedBatch {
    pub(super) key: Key,
    pub(super) request: Request,
    /// The caller's number for the request that this batch is part of.
    pub(super) tag: usize,
    /// Whether this process had it played.
    pub(super) fresh: bool,
    game_ids: Vec<u64>,
}

pub(super) struct Scheduler {
    pub(super) book: Book,
    /// A hash of the game and the engine.
    rules: Hash,
    seed: u64,
    queue: VecDeque<QueuedBatch>,
    /// The ids of the games that count, and of those in the queue, so that none is counted twice.
    counted: CompactHashSet,
    queued: HashSet<u64>,
}

/// The seed stands for the players and the seating too.
fn game_id(opening: &str, seed: u64) -> u64 {
    Hash::of("game").and(opening).and_number(seed).number()
}

impl Scheduler {
    /// `None` for a puzzle.
    pub(super) fn of(experiment: &Experiment) -> Option<Self> {
        let game = &experiment.game_entry;
        let seed = experiment.manifest.seed;
        Some(Self {
            book: Book::new(game.arena.clone()?, seed, experiment.trained_on.clone()),
            rules: game.identity().and(&game.engine),
            seed,
            queue: VecDeque::new(),
            counted: CompactHashSet::default(),
            queued: HashSet::new(),
        })
    }

    /// Takes note of the games of a stage that is not run again.
    pub(super) fn count_stored(&mut self, run: &StoredRun, stage: StoredStage<'_>) -> Result<()> {
        for key in stage.batch_keys() {
            for game in run.batch(key)?.unwrap_or_default().games {
                self.counted.insert(game_id(&game.opening, game.seed));
            }
        }
        Ok(())
    }

    pub(super) fn wants_more(&self, source: &dyn BatchSource) -> bool {
        source.unfinished() < source.capacity() && self.queue.len() < LOOK_AHEAD * source.capacity()
    }

    pub(super) fn next_tag(&self) -> Option<usize> {
        self.queue.front().map(|queued| queued.tag)
    }

    /// Queues one batch. If the run has asked for any of its games before, it gets other seeds.
    pub(super) fn push(&mut self, request: Request, tag: usize, source: &mut dyn BatchSource) -> Result<()> {
        let positions = self.book.positions(&request.openings, request.numbers.clone());
        let mut repeat = 0;
        let (pending, game_ids): (PendingBatch, Vec<u64>) = loop {
            let pending = request.pending(&positions, &self.rules, self.seed, repeat);
            let ids: Vec<u64> = pending.games.iter().map(|game| game_id(&game.opening, game.seed)).collect();
            if !ids.iter().any(|id| self.counted.contains(*id) || self.queued.contains(id)) {
                break (pending, ids);
            }
            repeat += 1;
        };
        self.queued.extend(&game_ids);
        let key = pending.key;
        self.queue.push_back(QueuedBatch { key, request, tag, fresh: source.ask(pending)?, game_ids });
        Ok(())
    }

    /// The oldest batch, if it is ready in a moment.
    pub(super) fn poll(&mut self, source: &mut dyn BatchSource) -> Result<Option<(QueuedBatch, Vec<GameRecord>)>> {
        let oldest =
            self.queue.front().ok_or_else(|| Error::failed("a stage waited for games that it never asked for"))?;
        let Some(games) = source.take(&oldest.key)? else { return Ok(None) };
        for id in &oldest.game_ids {
            self.queued.remove(id);
            self.counted.insert(*id);
        }
        Ok(self.queue.pop_front().map(|queued| (queued, games)))
    }

    /// Drops whatever is queued. How far ahead that was depends on the executor, so it must
    /// leave no trace on later games.
    pub(super) fn clear(&mut self, source: &mut dyn BatchSource) {
        source.cancel();
        self.queue.clear();
        self.queued.clear();
    }
}
