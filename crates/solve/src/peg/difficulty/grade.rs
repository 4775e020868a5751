//! Sets of puzzles at five levels.
//!
//! Candidates are played backwards from the target, so all can be solved. Each is graded by the
//! exact chance that random play solves it. The range of those chances is cut into five bands of
//! about equal ratio, and a level takes the candidates nearest the middle of its band. Simulated
//! players, who had no part in the choice, then try each level.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use renard_rules::peg::{Position, Puzzle};
use renard_store::findings::Estimate;
use renard_store::{Error, Result};

use super::Effort;
use super::census::Census;
use super::mean::Mean;
use super::simulate::{Quantity, Simulation};
use crate::peg::bits::{Orbits, PositionSet, earlier_positions};
use crate::peg::{Watch, within};

const LEVELS: usize = 5;
const FEWEST_PEGS: u32 = 4;
const MOST_PEGS: u32 = 24;
const MOST_CANDIDATES: u32 = 100_000;
/// Candidates that reach more positions are passed over, which bounds a thread's memory.
const MOST_POSITIONS: u64 = 2_000_000;
const DRAWS_A_CANDIDATE: u32 = 20;

/// What sets of puzzles to make.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grading {
    /// The puzzles in each level.
    pub puzzles: u32,
    /// How many to measure and choose from.
    pub candidates: u32,
    /// The most pegs in a puzzle, from 4 to 24.
    pub most_pegs: u32,
}

impl Default for Grading {
    fn default() -> Self {
        Self { puzzles: 10, candidates: 600, most_pegs: 18 }
    }
}

impl Grading {
    /// Refuses settings that are past their limits.
    pub fn check(&self) -> Result<()> {
        let fewest = self.puzzles.saturating_mul(LEVELS as u32);
        let ranges = [
            ("puzzles", self.puzzles, 1, MOST_CANDIDATES / LEVELS as u32),
            ("candidates", self.candidates, fewest, MOST_CANDIDATES),
            ("most_pegs", self.most_pegs, FEWEST_PEGS, MOST_PEGS),
        ];
        match ranges.into_iter().find(|(_, value, least, most)| !(least..=most).contains(&value)) {
            Some((name, value, least, most)) => {
                Err(Error::bad_input(format!("`{name}` goes from {least} to {most}, not {value}")))
            }
            None => Ok(()),
        }
    }
}

/// A solvable start, with its exact measures.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Graded {
    /// Its pegs.
    pub start: Position,
    /// The number of jump sequences that solve it.
    pub solutions: u128,
    /// The chance that random play solves it.
    pub random_success: f64,
}

/// Puzzles of about the same difficulty.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Level {
    /// The easiest first. There are fewer than asked for if the band had too few candidates.
    pub puzzles: Vec<Graded>,
    /// Each simulated player's look-ahead and rate of success over these puzzles.
    pub players: Vec<(u32, Estimate)>,
}

/// Five levels for the puzzle's board and target, the easiest first. Each simulated player shares
/// the effort's games among a level's puzzles.
pub fn grade(puzzle: &Puzzle, grading: &Grading, effort: &Effort, watch: Watch<'_>) -> Result<Vec<Level>> {
    grading.check()?;
    effort.check()?;
    let starts = draw_candidates(puzzle, grading, effort.seed);
    let mut candidates = Vec::new();
    for (done, batch) in starts.chunks(64).enumerate() {
        let share = 0.7 * (64 * done) as f64 / starts.len() as f64;
        let watch = within(watch, share, share);
        let graded: Vec<_> = batch.par_iter().map(|&start| grade_one(puzzle, start, &watch)).collect::<Result<_>>()?;
        candidates.extend(graded.into_iter().flatten());
    }
    // A puzzle that cannot be lost is none.
    candidates.retain(|candidate| candidate.random_success < 0.999);
    let mut levels = Vec::new();
    for (done, puzzles) in choose(candidates, grading.puzzles as usize).into_iter().enumerate() {
        let share = 0.7 + 0.3 * done as f64 / LEVELS as f64;
        levels.push(Level { players: try_level(puzzle, &puzzles, effort, &within(watch, share, share))?, puzzles });
    }
    Ok(levels)
}

/// Starts of which no two are alike or symmetric.
fn draw_candidates(puzzle: &Puzzle, grading: &Grading, seed: u64) -> Vec<Position> {
    let orbits = Orbits::new(puzzle.board(), &[puzzle.target_holes()]);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut seen = PositionSet::default();
    let draws = (0..grading.candidates * DRAWS_A_CANDIDATE).filter_map(|_| {
        let pegs = random.random_range(FEWEST_PEGS..=grading.most_pegs);
        play_backwards(puzzle, pegs, &mut random)
    });
    draws.filter(|&start| seen.insert(orbits.canonical(start))).take(grading.candidates as usize).collect()
}

fn play_backwards(puzzle: &Puzzle, pegs: u32, random: &mut ChaCha8Rng) -> Option<Position> {
    let (board, ends) = (puzzle.board(), puzzle.target_holes());
    let mut position = Position::from(ends.pegs().nth(random.random_range(0..ends.peg_count()) as usize)?);
    for _ in 1..pegs {
        let earlier: Vec<Position> = earlier_positions(board, position).collect();
        position = *earlier.get(random.random_range(0..earlier.len().max(1) as u32) as usize)?;
    }
    Some(position)
}

fn grade_one(puzzle: &Puzzle, start: Position, watch: Watch<'_>) -> Result<Option<Graded>> {
    let puzzle = puzzle.clone().with_start(start);
    let Some(census) = Census::by_listing(&puzzle, MOST_POSITIONS, watch)? else { return Ok(None) };
    Ok(census.flows(watch)?.last().map(|flow| Graded { start, solutions: flow.games, random_success: flow.chance }))
}

/// A rising measure of difficulty: a float's bits are its logarithm, nearly, and alike everywhere.
fn hardness(graded: &Graded) -> u64 {
    graded.random_success.recip().to_bits()
}

fn choose(mut candidates: Vec<Graded>, count: usize) -> Vec<Vec<Graded>> {
    candidates.sort_by_key(hardness);
    // The range ends where enough candidates are left, so that one freak cannot empty the last band.
    let easiest = candidates.first().map_or(0, hardness);
    let hardest = candidates.get(candidates.len().saturating_sub(count / 2 + 1)).map_or(0, hardness);
    let width = (hardest - easiest) / LEVELS as u64 + 1;
    let level = |band: u64| {
        let in_band = |graded: &&Graded| ((hardness(graded) - easiest) / width).min(LEVELS as u64 - 1) == band;
        let mut puzzles: Vec<Graded> = candidates.iter().filter(in_band).copied().collect();
        puzzles.sort_by_key(|graded| hardness(graded).abs_diff(easiest + band * width + width / 2));
        puzzles.truncate(count);
        puzzles.sort_by_key(hardness);
        puzzles
    };
    (0..LEVELS as u64).map(level).collect()
}

fn try_level(puzzle: &Puzzle, level: &[Graded], effort: &Effort, watch: Watch<'_>) -> Result<Vec<(u32, Estimate)>> {
    let mut rates = vec![Mean::default(); if level.is_empty() { 0 } else { effort.look_aheads.len() }];
    for graded in level {
        let puzzle = &puzzle.clone().with_start(graded.start);
        let census = Census::by_listing(puzzle, MOST_POSITIONS, watch)?;
        for (rate, &look_ahead) in rates.iter_mut().zip(&effort.look_aheads) {
            let simulation = Simulation { puzzle, census: census.as_ref(), quantity: Quantity::Chance(look_ahead) };
            rate.merge(simulation.at_the_end(effort.games.div_ceil(level.len() as u32), effort.seed, watch)?);
        }
    }
    Ok(effort.look_aheads.iter().copied().zip(rates.into_iter().map(Mean::share)).collect())
}
