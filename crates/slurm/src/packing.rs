//! How many batches make a task. It rests on guesses and timings, and never affects games.

use std::ops::Range;

use renard_store::run::Batch;

use super::config::Config;
use renard_core::PendingBatch;

/// About what a game takes for each node a move of its players' effort, until some are timed.
const SECONDS_AN_EFFORT: f64 = 6e-6;
/// How many tasks an array has for each that may run at once, so that its ragged end is a small part.
const TURNS: f64 = 4.0;
/// Work is spread over more tasks only while each gets this share of `task_time`.
const LEAST_SHARE: f64 = 1.0 / 24.0;
/// The bounds on the batches of one array. The submitter holds them in memory.
const WIDTHS: [usize; 2] = [16, 1 << 16];

#[derive(Default)]
pub(super) struct CostModel {
    /// The guessed seconds of the batches taken, and their number. Old ones fade.
    taken: (f64, f64),
    /// The measured seconds of those delivered, and the guess for them.
    timed: (f64, f64),
}

fn guess(order: &PendingBatch) -> f64 {
    order.games.len() as f64 * (order.players[0].effort() + order.players[1].effort()) * SECONDS_AN_EFFORT
}

impl CostModel {
    pub(super) fn take(&mut self, order: &PendingBatch) {
        self.taken = (0.99 * self.taken.0 + guess(order), 0.99 * self.taken.1 + 1.0);
    }

    pub(super) fn time(&mut self, order: &PendingBatch, batch: &Batch) {
        let micros: f64 = batch.games.iter().flat_map(|game| game.micros).map(|micros| micros as f64).sum();
        self.timed = (0.99 * self.timed.0 + micros / 1e6, 0.99 * self.timed.1 + guess(order));
    }

    fn correction(&self) -> f64 {
        if self.timed.0 > 0.0 { self.timed.0 / self.timed.1 } else { 1.0 }
    }

    pub(super) fn seconds(&self, order: &PendingBatch) -> f64 {
        guess(order) * self.correction()
    }

    /// How many batches fill an array.
    pub(super) fn width(&self, config: &Config) -> usize {
        let cores = (config.throttle * config.cores) as f64;
        let each = if self.taken.1 > 0.0 { self.taken.0 / self.taken.1 * self.correction() } else { f64::INFINITY };
        ((TURNS * cores * (config.task_time.as_secs_f64() / each).max(1.0)) as usize).clamp(WIDTHS[0], WIDTHS[1])
    }
}

/// Cuts a list of batches' costs, in seconds, into stretches of like cost, one for each task.
/// Whatever would not fit in `most_tasks` is left for the next array.
pub(super) fn shares(costs: &[f64], config: &Config, most_tasks: usize) -> Vec<Range<usize>> {
    let (total, full) = (costs.iter().sum::<f64>(), config.task_time.as_secs_f64() * config.cores as f64);
    let side_by_side = config.throttle.min(most_tasks) as f64;
    let tasks = match total / full {
        full_tasks if full_tasks > side_by_side => (full_tasks / side_by_side).ceil() * side_by_side,
        full_tasks => (full_tasks / LEAST_SHARE).floor().clamp(1.0, side_by_side),
    };
    let (each, mut shares, mut first, mut so_far) = (total / tasks, Vec::new(), 0, 0.0);
    for (index, cost) in costs.iter().enumerate() {
        so_far += cost;
        let would_overfill = |next: &f64| so_far + next / 2.0 >= each * (shares.len() + 1) as f64;
        if costs.get(index + 1).is_none_or(|next| would_overfill(next) && index + 1 - first >= config.cores) {
            shares.push(first..index + 1);
            first = index + 1;
        }
    }
    shares.truncate(most_tasks);
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tasks_are_even_and_neither_tiny_nor_long_nor_too_many() {
        let config = Config::read(None).unwrap();
        let sizes = |batches: usize, cost: f64, most_tasks: usize| -> Vec<usize> {
            shares(&vec![cost; batches], &config, most_tasks).iter().map(Range::len).collect()
        };
        assert_eq!(shares(&[0.8, 0.2], &config, 1001).len(), 1);
        assert_eq!(sizes(30, 0.1, 1001), [30]);
        assert_eq!(sizes(320, 1.0, 1001), [10; 32]);
        assert_eq!(sizes(6400, 1.0, 1001), [100; 64]);
        assert_eq!(sizes(3, 1000.0, 1001), [1; 3]);
        assert_eq!(sizes(2400, 1.0, 5), [120; 5]);
    }
}
