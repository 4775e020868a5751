//! Simulated players.
//!
//! A player who looks `n` jumps ahead picks at random among the jumps that begin a line of `n`
//! jumps, or a shorter one that solves the puzzle. He sees dead ends, and nothing subtler.
//!
//! On a full board he wins too rarely to count, so games are played in groups, by sequential Monte
//! Carlo. At each jump a group notes the share of his choices that can still win, and goes on from
//! a sample of those alone. The product of the shares is his rate of success, without bias; the
//! product of their mean numbers is the number of solutions. Groups are independent, and their
//! spread gives the interval.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use renard_rules::peg::{Position, Puzzle};
use renard_store::Result;

use super::census::Census;
use super::mean::Mean;
use crate::peg::bits::PositionSet;
use crate::peg::{Watch, report};

const FEWEST_GROUPS: u32 = 40;
const LARGEST_GROUP: u32 = 5_000;

/// What games are played to find.
#[derive(Clone, Copy)]
pub(super) enum Quantity {
    /// The chance that a player who looks so far ahead, or 0 for random play, can still win.
    Chance(u32),
    /// The number of games that can still be won.
    Games,
}

/// Games at one puzzle. Without a census, a game counts as winnable until it ends.
pub(super) struct Simulation<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) census: Option<&'a Census<'a>>,
    pub(super) quantity: Quantity,
}

impl Simulation<'_> {
    /// The quantity once the last jump is made.
    pub(super) fn at_the_end(&self, games: u32, seed: u64, watch: Watch<'_>) -> Result<Mean> {
        Ok(self.by_jump(games, seed, watch)?.pop().unwrap_or_default())
    }

    /// The quantity after 0, 1, 2… jumps. Groups are summed in order, whichever thread played them.
    pub(super) fn by_jump(&self, games: u32, seed: u64, watch: Watch<'_>) -> Result<Vec<Mean>> {
        let size = (games / FEWEST_GROUPS).clamp(1, LARGEST_GROUP);
        let groups: Vec<u32> = (0..games.div_ceil(size)).collect();
        let mut means = vec![Mean::default(); self.puzzle.start().peg_count() as usize];
        for some in groups.chunks(rayon::current_num_threads().max(8)) {
            let watch = |_| watch(f64::from(some[0]) / groups.len() as f64);
            let play = |&group: &u32| self.play_group(size, &mut self.stream(seed, group), &watch);
            for found in some.par_iter().map(play).collect::<Result<Vec<_>>>()? {
                means.iter_mut().zip(found).for_each(|(mean, found)| mean.merge(Mean::of_group(size, found)));
            }
        }
        Ok(means)
    }

    fn stream(&self, seed: u64, group: u32) -> ChaCha8Rng {
        let quantity = if let Quantity::Chance(look_ahead) = self.quantity { look_ahead.into() } else { u64::MAX };
        let key = [seed, self.puzzle.start().bits(), quantity, group.into()].map(u64::to_le_bytes);
        ChaCha8Rng::from_seed(std::array::from_fn(|byte| key[byte / 8][byte % 8]))
    }

    fn play_group(&self, size: u32, random: &mut ChaCha8Rng, watch: Watch<'_>) -> Result<Vec<f64>> {
        let start = self.puzzle.start();
        let mut games = vec![start; if self.may_win(start) { size as usize } else { 0 }];
        let mut found = vec![f64::from(self.may_win(start))];
        let mut onward = Vec::new();
        let mut dead_ends = PositionSet::default();
        for jumps in 1..start.peg_count() as usize {
            onward.clear();
            for some in games.chunks(64) {
                report(watch, 0.0)?;
                dead_ends.clear();
                some.iter().for_each(|&position| self.weigh_choices(position, &mut onward, &mut dead_ends));
            }
            let step = onward.iter().map(|(_, weight)| weight).sum::<f64>() / f64::from(size);
            found.push(found[jumps - 1] * step);
            games = resample(&onward, step, size, random);
        }
        Ok(found)
    }

    /// Appends the player's choices that may still win, each with its weight.
    fn weigh_choices(&self, position: Position, onward: &mut Vec<(Position, f64)>, dead_ends: &mut PositionSet) {
        let look_ahead = if let Quantity::Chance(look_ahead) = self.quantity { look_ahead } else { 0 };
        let first = onward.len();
        let mut choices = 0;
        for child in self.puzzle.board().legal_jumps(position).map(|jump| position.after(jump)) {
            let may_win = self.may_win(child);
            // A line that wins needs no looking.
            let sure = look_ahead == 0 || may_win && self.census.is_some();
            if sure || self.goes_on(child, look_ahead - 1, dead_ends) {
                choices += 1;
                onward.extend(may_win.then_some((child, 1.0)));
            }
        }
        if let Quantity::Chance(_) = self.quantity {
            onward[first..].iter_mut().for_each(|(_, weight)| *weight /= f64::from(choices));
        }
    }

    fn may_win(&self, position: Position) -> bool {
        match self.census {
            Some(census) => census.is_winnable(position),
            None => position.peg_count() > 1 || self.puzzle.is_solved(position),
        }
    }

    /// Whether `jumps` more can be made, or fewer that solve the puzzle.
    fn goes_on(&self, position: Position, jumps: u32, dead_ends: &mut PositionSet) -> bool {
        if position.peg_count() == 1 || jumps == 0 {
            return position.peg_count() > 1 || self.puzzle.is_solved(position);
        }
        if dead_ends.contains(&position) {
            return false;
        }
        let mut children = self.puzzle.board().legal_jumps(position).map(|jump| position.after(jump));
        let found = children.any(|child| self.goes_on(child, jumps - 1, dead_ends));
        if !found {
            dead_ends.insert(position);
        }
        found
    }
}

/// Lays the weights end to end, and draws a position from each of `count` stretches of `step`. Each
/// needs a draw of its own: evenly spaced ones would give like games the same choice.
fn resample(weighted: &[(Position, f64)], step: f64, count: u32, random: &mut ChaCha8Rng) -> Vec<Position> {
    let mut draws = (0..count).map(|stretch| (f64::from(stretch) + random.random::<f64>()) * step).peekable();
    let mut taken = Vec::new();
    let mut reached = 0.0;
    for &(position, weight) in weighted {
        reached += weight;
        while draws.next_if(|&draw| draw < reached).is_some() {
            taken.push(position);
        }
    }
    taken
}
