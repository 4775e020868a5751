//! Timing peg solitaire's hints.

use std::time::Instant;

use renard_rules::peg::{Position, Puzzle};
use renard_solve::peg::{Hint, Solver};
use renard_store::Hash;
use renard_store::Result;

use super::{Bench, heap};

/// Every position of some seeded random games, but their start and their end.
pub(super) fn random_play(bench: &Bench<'_>, puzzle: &Puzzle) -> Vec<Position> {
    let (board, mut positions) = (puzzle.board(), Vec::new());
    for game in 0..bench.sizes.choose(10, 2) {
        let next = |&position: &Position| {
            let dice = Hash::of("bench").and_number(bench.seed).and_number(game).and_number(position.bits()).number();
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
    /// The most bytes of heap that one took.
    pub(super) memory: f64,
}

impl Asked {
    pub(super) fn of(bench: &Bench<'_>, solver: &Solver, positions: &[Position]) -> Result<Self> {
        let (mut hints, mut memory) = (Vec::new(), 0.0_f64);
        let seconds = bench.repeat(|| {
            hints.clear();
            let ask = |&position: &Position| {
                bench.check()?;
                let began = Instant::now();
                let (hint, peak) = heap::peak_of(|| solver.hint(position, &|_| bench.check().is_ok()));
                let seconds = began.elapsed().as_secs_f64();
                memory = memory.max(peak);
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
