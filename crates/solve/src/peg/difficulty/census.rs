//! Exact counts: the positions that a start can reach, those still winnable, and the ways through.

use renard_rules::peg::{Position, Puzzle};
use renard_store::Result;

use crate::peg::bits::{Orbits, PositionMap, PositionSet, symmetries_keeping};
use crate::peg::table::{Direction, Layout, Set};
use crate::peg::{Watch, report, within};

const POSITIONS_BETWEEN_REPORTS: usize = 1 << 15;

/// The positions that can stand after some number of jumps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layer {
    /// How many there are.
    pub reachable: u64,
    /// How many of them can still be solved.
    pub winnable: u64,
    /// The reachable ones, up to the symmetries that keep the start and the target.
    pub distinct_reachable: u64,
    /// The winnable ones, up to the same symmetries.
    pub distinct_winnable: u64,
}

enum Winnable {
    Listed(PositionSet),
    Tabled(Box<Set>),
}

/// Every reachable position, with whether it can be solved.
pub(super) struct Census<'a> {
    puzzle: &'a Puzzle,
    orbits: Orbits,
    winnable: Winnable,
    pub(super) layers: Vec<Layer>,
}

/// The games that lead to an orbit of positions.
#[derive(Clone, Copy, Default)]
pub(super) struct Flow {
    /// How many there are; `u128::MAX` for too many.
    pub(super) games: u128,
    /// The chance that random play follows one.
    pub(super) chance: f64,
}

impl Flow {
    fn add(&mut self, other: Self) {
        (self.games, self.chance) = (self.games.saturating_add(other.games), self.chance + other.chance);
    }
}

impl<'a> Census<'a> {
    /// Lists the reachable positions one by one, unless there are more than `limit`.
    pub(super) fn by_listing(puzzle: &'a Puzzle, limit: u64, watch: Watch<'_>) -> Result<Option<Self>> {
        let orbits = Orbits::new(puzzle.board(), &[puzzle.start(), puzzle.target_holes()]);
        let Some(reachable) = list_reachable(puzzle, &orbits, limit, watch)? else { return Ok(None) };
        let mut winnable = PositionSet::default();
        let mut layers = Vec::new();
        for positions in reachable.iter().rev() {
            let mut layer = Layer { distinct_reachable: positions.len() as u64, ..Layer::default() };
            for (done, &position) in positions.iter().enumerate() {
                if done.is_multiple_of(POSITIONS_BETWEEN_REPORTS) {
                    report(watch, 1.0)?;
                }
                let mut children =
                    puzzle.board().legal_jumps(position).map(|jump| orbits.canonical(position.after(jump)));
                let orbit = orbits.orbit_size(position);
                layer.reachable += orbit;
                if puzzle.is_solved(position) || children.any(|child| winnable.contains(&child)) {
                    winnable.insert(position);
                    layer.winnable += orbit;
                    layer.distinct_winnable += 1;
                }
            }
            layers.insert(0, layer);
        }
        Ok(Some(Self { puzzle, orbits, winnable: Winnable::Listed(winnable), layers }))
    }

    /// Intersects a table grown from the start with one grown from the target, if both fit in `memory`.
    pub(super) fn by_tables(puzzle: &'a Puzzle, memory: u64, watch: Watch<'_>) -> Result<Option<Self>> {
        let board = puzzle.board();
        let start = puzzle.start();
        let kept = [puzzle.start(), puzzle.target_holes()];
        let layout = || Layout::new(board, symmetries_keeping(board, &kept), Some(start), memory / 2);
        let (Ok(first), Ok(second)) = (layout(), layout()) else { return Ok(None) };
        let ends: Vec<Position> = puzzle.target_holes().pegs().map(Position::from).collect();
        let mut set = Set::grow(first, &[start], Direction::Forwards, &within(watch, 0.0, 0.4))?;
        let reachable = set.count_by_pegs(&within(watch, 0.4, 0.5))?;
        set.intersect(&Set::grow(second, &ends, Direction::Backwards, &within(watch, 0.5, 0.9))?);
        let winnable = set.count_by_pegs(&within(watch, 0.9, 1.0))?;
        let layer = |pegs: usize| Layer {
            reachable: reachable.all[pegs],
            winnable: winnable.all[pegs],
            distinct_reachable: reachable.distinct[pegs],
            distinct_winnable: winnable.distinct[pegs],
        };
        let layers = (1..=start.peg_count() as usize).rev().map(layer).collect();
        Ok(Some(Self {
            puzzle,
            orbits: Orbits::new(puzzle.board(), &kept),
            winnable: Winnable::Tabled(Box::new(set)),
            layers,
        }))
    }

    /// Whether a reachable position can be solved.
    #[inline]
    pub(super) fn is_winnable(&self, position: Position) -> bool {
        match &self.winnable {
            Winnable::Listed(positions) => positions.contains(&self.orbits.canonical(position)),
            Winnable::Tabled(set) => set.contains(position),
        }
    }

    /// After each number of jumps, the games that can still be won. The last are the solutions.
    pub(super) fn flows(&self, watch: Watch<'_>) -> Result<Vec<Flow>> {
        let (board, start) = (self.puzzle.board(), self.puzzle.start());
        let mut layer = Vec::from_iter(self.is_winnable(start).then_some((start, Flow { games: 1, chance: 1.0 })));
        let mut totals = vec![Flow::default(); self.layers.len()];
        for (jumps, total) in totals.iter_mut().enumerate() {
            let mut next = Vec::<(Position, Flow)>::new();
            let mut places = PositionMap::default();
            for (done, &(position, flow)) in layer.iter().enumerate() {
                if done.is_multiple_of(POSITIONS_BETWEEN_REPORTS) {
                    report(watch, jumps as f64 / self.layers.len() as f64)?;
                }
                total.add(flow);
                let share = Flow { chance: flow.chance / f64::from(board.mobility(position)), ..flow };
                let children = board.legal_jumps(position).map(|jump| position.after(jump));
                for child in children.filter(|&child| self.is_winnable(child)).map(|child| self.orbits.canonical(child))
                {
                    let place = *places.entry(child).or_insert_with(|| {
                        next.push((child, Flow::default()));
                        next.len() - 1
                    });
                    next[place].1.add(share);
                }
            }
            layer = next;
        }
        Ok(totals)
    }
}

/// One position of each reachable orbit, by the number of jumps made.
fn list_reachable(
    puzzle: &Puzzle,
    orbits: &Orbits,
    limit: u64,
    watch: Watch<'_>,
) -> Result<Option<Vec<Vec<Position>>>> {
    let mut layers = vec![vec![puzzle.start()]];
    let mut listed = 1;
    let mut seen = PositionSet::default();
    for jumps in 1..puzzle.start().peg_count() as usize {
        let mut next = Vec::new();
        for positions in layers[jumps - 1].chunks(POSITIONS_BETWEEN_REPORTS) {
            report(watch, listed as f64 / limit as f64)?;
            for &position in positions {
                let children = puzzle.board().legal_jumps(position).map(|jump| orbits.canonical(position.after(jump)));
                next.extend(children.filter(|&child| seen.insert(child)));
            }
            if listed + next.len() as u64 > limit {
                return Ok(None);
            }
        }
        listed += next.len() as u64;
        layers.push(next);
        seen.clear();
    }
    Ok(Some(layers))
}
