//! How many batches make a task. It rests on guesses and timings, and never affects games.

use std::ops::Range;

use renard_core::PendingBatch;
use renard_store::run::Batch;

use crate::config::Config;

/// A game's seconds for each unit of its players' effort. It is a guess, which timings then correct.
const SECONDS_PER_EFFORT: f64 = 6e-6;
/// How many tasks an array has for each that may run at once, so that few cores idle at its end.
const TASKS_PER_SLOT: f64 = 4.0;
/// Work is spread over more tasks only while each gets this share of `task_time`.
const LEAST_SHARE: f64 = 1.0 / 24.0;
/// The bounds on the batches of one array. The submitter holds them in memory.
const BATCHES_PER_ARRAY: [usize; 2] = [16, 1 << 16];

/// What a sum keeps each time that a batch is added to it, so that old batches fade.
const DECAY: f64 = 0.99;

#[derive(Default)]
pub(super) struct CostModel {
    submitted_batches: f64,
    submitted_guess: f64,
    delivered_guess: f64,
    delivered_seconds: f64,
}

fn guessed_seconds(pending: &PendingBatch) -> f64 {
    pending.games.len() as f64 * (pending.players[0].effort() + pending.players[1].effort()) * SECONDS_PER_EFFORT
}

impl CostModel {
    pub(super) fn add_submitted(&mut self, pending: &PendingBatch) {
        self.submitted_batches = DECAY * self.submitted_batches + 1.0;
        self.submitted_guess = DECAY * self.submitted_guess + guessed_seconds(pending);
    }

    pub(super) fn add_delivered(&mut self, pending: &PendingBatch, batch: &Batch) {
        let micros: f64 = batch.games.iter().flat_map(|game| game.micros).map(|micros| micros as f64).sum();
        self.delivered_guess = DECAY * self.delivered_guess + guessed_seconds(pending);
        self.delivered_seconds = DECAY * self.delivered_seconds + micros / 1e6;
    }

    fn correction(&self) -> f64 {
        if self.delivered_seconds > 0.0 { self.delivered_seconds / self.delivered_guess } else { 1.0 }
    }

    pub(super) fn seconds(&self, pending: &PendingBatch) -> f64 {
        guessed_seconds(pending) * self.correction()
    }

    /// How many batches fill an array.
    pub(super) fn batches_per_array(&self, config: &Config) -> usize {
        let cores = (config.throttle * config.cores) as f64;
        let mean_guess = self.submitted_guess / self.submitted_batches;
        let each = if self.submitted_batches > 0.0 { mean_guess * self.correction() } else { f64::INFINITY };
        ((TASKS_PER_SLOT * cores * (config.task_time.as_secs_f64() / each).max(1.0)) as usize)
            .clamp(BATCHES_PER_ARRAY[0], BATCHES_PER_ARRAY[1])
    }
}

/// Cuts a list of batches' costs, in seconds, into ranges of similar cost, one for each task.
/// Whatever would not fit in `most_tasks` is left for the next array.
pub(super) fn task_ranges(costs: &[f64], config: &Config, most_tasks: usize) -> Vec<Range<usize>> {
    let total: f64 = costs.iter().sum();
    let full_task = config.task_time.as_secs_f64() * config.cores as f64;
    let side_by_side = config.throttle.min(most_tasks) as f64;
    let tasks = match total / full_task {
        full_tasks if full_tasks > side_by_side => (full_tasks / side_by_side).ceil() * side_by_side,
        full_tasks => (full_tasks / LEAST_SHARE).floor().clamp(1.0, side_by_side),
    };
    let each = total / tasks;
    let mut ranges = Vec::new();
    let (mut first, mut so_far) = (0, 0.0);
    for (index, cost) in costs.iter().enumerate() {
        so_far += cost;
        let would_overfill = |next: &f64| so_far + next / 2.0 >= each * (ranges.len() + 1) as f64;
        if costs.get(index + 1).is_none_or(|next| would_overfill(next) && index + 1 - first >= config.cores) {
            ranges.push(first..index + 1);
            first = index + 1;
        }
    }
    ranges.truncate(most_tasks);
    ranges
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_are_even_and_neither_tiny_nor_long_nor_too_many() {
        let config = Config::read(None).unwrap();
        let sizes = |batches: usize, cost: f64, most_tasks: usize| -> Vec<usize> {
            task_ranges(&vec![cost; batches], &config, most_tasks).iter().map(Range::len).collect()
        };
        assert_eq!(task_ranges(&[0.8, 0.2], &config, 1001).len(), 1);
        assert_eq!(sizes(30, 0.1, 1001), [30]);
        assert_eq!(sizes(320, 1.0, 1001), [10; 32]);
        assert_eq!(sizes(6400, 1.0, 1001), [100; 64]);
        assert_eq!(sizes(3, 1000.0, 1001), [1; 3]);
        assert_eq!(sizes(2400, 1.0, 5), [120; 5]);
    }
}
