//! How hard a puzzle is: counted where that is possible, and sampled where it is not.

mod census;
mod grade;
mod mean;
mod simulate;

use renard_rules::peg::{Jump, Puzzle};
use renard_store::findings::Estimate;
use renard_store::{Error, Result};

use super::{Answer, Solver, Watch, within};
use census::Census;
pub use census::Layer;
pub use grade::{Graded, Grading, Level, grade};
use mean::Mean;
use simulate::{Quantity, Simulation};

/// Up to this many reachable positions, listing them is quicker than two tables.
const QUICK_LISTING: u64 = 500_000;
const BYTES_PER_LISTED_POSITION: u64 = 48;
const MAX_LOOK_AHEAD: u32 = 16;
const FEWEST_GAMES: u32 = 100;
const MOST_GAMES: u32 = 100_000_000;

/// How much work to put into measuring.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias = "budget")]
pub struct Effort {
    /// How many jumps ahead each simulated player looks, from 1 to 16.
    pub look_aheads: Vec<u32>,
    /// The games that each plays, 100 or more.
    pub games: u32,
    /// The most positions to go through one by one for an exact count.
    pub positions: u64,
    /// The most bytes for tables and lists.
    pub memory: u64,
    /// The same seed gives the same figures.
    pub seed: u64,
}

impl Default for Effort {
    fn default() -> Self {
        Self { look_aheads: vec![1, 2, 4, 8], games: 20_000, positions: 20_000_000, memory: 4 << 30, seed: 1 }
    }
}

impl Effort {
    /// Refuses settings that are past their limits.
    pub fn check(&self) -> Result<()> {
        if let Some(far) = self.look_aheads.iter().find(|look| !(1..=MAX_LOOK_AHEAD).contains(look)) {
            return Err(Error::bad_input(format!("a player looks from 1 to {MAX_LOOK_AHEAD} jumps ahead, not {far}")));
        }
        if !self.look_aheads.is_sorted_by(|a, b| a < b) {
            return Err(Error::bad_input("the look-aheads must rise, as in [1, 2, 4, 8]"));
        }
        if !(FEWEST_GAMES..=MOST_GAMES).contains(&self.games) {
            return Err(Error::bad_input(format!(
                "`games` goes from {FEWEST_GAMES} to {MOST_GAMES}, not {}",
                self.games
            )));
        }
        Ok(())
    }
}

/// The number of jump sequences that solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solutions {
    /// Counted.
    Exact(u128),
    /// Estimated from sampled games. It has no value if none of them won.
    Sampled(Estimate),
}

/// A puzzle's measures. An [`Estimate`] with an interval is sampled, and one without is exact.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Difficulty {
    /// The positions after 0, 1, 2… jumps, always exact. Empty if there were too many to count.
    pub layers: Vec<Layer>,
    /// The number of solutions.
    pub solutions: Solutions,
    /// The chance that random play solves it.
    pub random_success: Estimate,
    /// The chance that random play can still win after 0, 1, 2… jumps. Empty when `layers` is.
    pub survival: Vec<Estimate>,
    /// Each simulated player's look-ahead and rate of success.
    pub players: Vec<(u32, Estimate)>,
    /// One solution, if one was found.
    pub solution: Option<Vec<Jump>>,
}

/// Measures a puzzle from its start.
pub fn measure(puzzle: &Puzzle, effort: &Effort, watch: Watch<'_>) -> Result<Difficulty> {
    effort.check()?;
    if puzzle.start().peg_count() == 0 {
        return Err(Error::bad_input("the start has no pegs"));
    }
    let census = take_census(puzzle, effort, &within(watch, 0.0, 0.6))?;
    let census = census.as_ref();
    let (solutions, survival) = random_play(puzzle, census, effort, &within(watch, 0.6, 0.7))?;
    let mut players = Vec::new();
    let slice = 0.3 / effort.look_aheads.len() as f64;
    for (done, &look_ahead) in effort.look_aheads.iter().enumerate() {
        let watch = within(watch, 0.7 + slice * done as f64, 0.7 + slice * (done + 1) as f64);
        let simulation = Simulation { puzzle, census, quantity: Quantity::Chance(look_ahead) };
        players.push((look_ahead, simulation.at_the_end(effort.games, effort.seed, &watch)?.share()));
    }
    Ok(Difficulty {
        layers: census.map(|census| census.layers.clone()).unwrap_or_default(),
        solutions,
        random_success: survival.last().copied().unwrap_or_default(),
        survival: if census.is_some() { survival } else { Vec::new() },
        players,
        solution: solution(puzzle, census, &within(watch, 1.0, 1.0))?,
    })
}

fn take_census<'a>(puzzle: &'a Puzzle, effort: &Effort, watch: Watch<'_>) -> Result<Option<Census<'a>>> {
    let most = effort.positions.min(effort.memory / BYTES_PER_LISTED_POSITION);
    if let Some(census) = Census::by_listing(puzzle, most.min(QUICK_LISTING), &within(watch, 0.0, 0.0))? {
        return Ok(Some(census));
    }
    match Census::by_tables(puzzle, effort.memory, watch)? {
        None if most > QUICK_LISTING => Census::by_listing(puzzle, most, watch),
        tabled => Ok(tabled),
    }
}

/// The number of solutions, and random play's chance of being able to win after each jump.
fn random_play(
    puzzle: &Puzzle,
    census: Option<&Census>,
    effort: &Effort,
    watch: Watch<'_>,
) -> Result<(Solutions, Vec<Estimate>)> {
    let winnable = |census: &Census| census.layers.iter().map(|layer| layer.distinct_winnable).sum::<u64>();
    if let Some(census) = census.filter(|census| winnable(census) <= effort.positions) {
        let flows = census.flows(watch)?;
        if let Some(last) = flows.last().filter(|last| last.games < u128::MAX) {
            return Ok((Solutions::Exact(last.games), flows.iter().map(|flow| Estimate::exact(flow.chance)).collect()));
        }
    }
    let simulation = |quantity| Simulation { puzzle, census, quantity };
    let solutions = simulation(Quantity::Games).at_the_end(effort.games, effort.seed, &within(watch, 0.0, 0.5))?;
    let survival = simulation(Quantity::Chance(0)).by_jump(effort.games, effort.seed, &within(watch, 0.5, 1.0))?;
    Ok((Solutions::Sampled(solutions.estimate()), survival.into_iter().map(Mean::share).collect()))
}

fn solution(puzzle: &Puzzle, census: Option<&Census>, watch: Watch<'_>) -> Result<Option<Vec<Jump>>> {
    let Some(census) = census else {
        let answer = Solver::new(puzzle).hint(puzzle.start(), watch)?.answer;
        return Ok(if let Answer::Solvable(path) = answer { Some(path) } else { None });
    };
    let mut position = puzzle.start();
    let winning_jump = || {
        let jump = puzzle.board().legal_jumps(position).find(|&jump| census.is_winnable(position.after(jump)))?;
        position = position.after(jump);
        Some(jump)
    };
    let path: Vec<Jump> = std::iter::from_fn(winning_jump).collect();
    Ok(puzzle.is_solution(puzzle.start(), &path).then_some(path))
}
