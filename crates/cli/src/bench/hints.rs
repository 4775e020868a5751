//! Timing peg solitaire's hints.

use std::time::Instant;

use renard_performance::{Bench, peak_heap};
use renard_rules::peg::{Position, Puzzle};
use renard_solve::peg::{Hint, Solver};
use renard_store::Hash;
use renard_store::Result;

/// Every position of some seeded random games, but their start and their end.
pub(super) fn random_play(bench: &Bench<'_>, puzzle: &Puzzle) -> Vec<Position> {
    let board = puzzle.board();
    let mut positions = Vec::new();
    for game in 0..bench.workload.choose(10, 2) {
        let next = |&position: &Position| {
            let dice =
                Hash::of("bench").and_number(bench.workload.seed).and_number(game).and_number(position.bits()).number();
            let chosen = dice.checked_rem(board.mobility(position).into())?;
            board.legal_jumps(position).nth(chosen as usize).map(|jump| position.after(jump))
        };
        let played = std::iter::successors(Some(puzzle.start()), next).skip(1);
        positions.extend(played.filter(|&position| board.mobility(position) > 0));
    }
    positions
}

/// Hints for some positions.
pub(super) struct Asked {
    pub(super) hints: Vec<Hint>,
    /// For each repeat, the seconds of each hint.
    pub(super) seconds: Vec<Vec<f64>>,
    /// The most bytes of heap that one took, if they were counted.
    pub(super) memory: Option<f64>,
}

impl Asked {
    pub(super) fn of(bench: &Bench<'_>, solver: &Solver, positions: &[Position]) -> Result<Self> {
        let mut hints = Vec::new();
        let mut memory = None;
        let seconds = bench.repeat(|| {
            hints.clear();
            let ask = |&position: &Position| {
                bench.check_interrupt()?;
                let began = Instant::now();
                let (hint, peak) = peak_heap(|| solver.hint(position, &|_| bench.check_interrupt().is_ok()));
                let seconds = began.elapsed().as_secs_f64();
                memory = memory.into_iter().chain(peak).reduce(f64::max);
                hints.push(hint?);
                Ok(seconds)
            };
            positions.iter().map(ask).collect()
        })?;
        Ok(Self { hints, seconds, memory })
    }

    pub(super) fn total(&self, count: fn(&Hint) -> u64) -> f64 {
        self.hints.iter().map(count).sum::<u64>() as f64
    }
}
