//! Breadth-first search, jump by jump, which proves a loss when no position is left. Pagoda functions are
//! fitted to samples of its positions, and prune the rest. Whenever it has grown enough, a beam of
//! the most promising positions runs ahead to the end: that is what finds most solutions at once.

use renard_rules::peg::{Board, Jump, Position};
use renard_store::{Error, Result};

use super::pagoda::{Pagoda, PagodaPool};
use super::simplex::Simplex;
use super::{Answer, Limit, Limits, Proof};
use crate::peg::Watch;
use crate::peg::bits::PositionSet;

const FIRST_WIDTH: usize = 32;
const WIDENING: usize = 8;
/// Later beams wait for a layer this many times their width, so that they add little to a proof.
const PATIENCE: usize = 16;
/// Positions between two linear programs, while they succeed and while they fail.
const SHORTEST_WAIT: u64 = 64;
const LONGEST_WAIT: u64 = 2048;
const NODES_BETWEEN_REPORTS: u64 = 1 << 14;
/// The worst case for the layer being built: its list and its hash set have just doubled.
const BYTES_PER_NEW_POSITION: u64 = 48;

/// Why a search ended early.
enum Halt {
    Limit(Limit),
    Interrupted,
}

type OrHalt<T> = std::result::Result<T, Halt>;

/// The counts that a [`Hint`](super::Hint) gives.
#[derive(Clone, Copy, Default)]
pub(super) struct SearchCounts {
    pub(super) nodes: u64,
    pub(super) table_probes: u64,
    pub(super) table_hits: u64,
}

pub(super) struct BreadthFirstSearch<'a> {
    board: &'a Board,
    ends: Position,
    limits: Limits,
    watch: Watch<'a>,
    simplex: Simplex,
    pool: PagodaPool,
    /// The positions after 0, 1, 2… jumps.
    layers: Vec<Vec<Position>>,
    seen: PositionSet,
    counts: SearchCounts,
    /// The node at which to try the next linear program, and the wait before that one.
    next_program: u64,
    wait: u64,
}

impl<'a> BreadthFirstSearch<'a> {
    /// A search for one peg in any of `ends`.
    pub(super) fn new(board: &'a Board, ends: Position, limits: Limits, watch: Watch<'a>) -> Self {
        Self {
            board,
            ends,
            limits,
            watch,
            simplex: Simplex::new(board, ends),
            pool: PagodaPool::new(board),
            layers: Vec::new(),
            seen: PositionSet::default(),
            counts: SearchCounts::default(),
            next_program: SHORTEST_WAIT,
            wait: SHORTEST_WAIT,
        }
    }

    pub(super) fn counts(&self) -> SearchCounts {
        self.counts
    }

    pub(super) fn answer(&mut self, start: Position) -> Result<Answer> {
        if let Some(pagoda) = self.fit_pagoda(start) {
            return Ok(Answer::Unsolvable(Proof::Pagoda(pagoda)));
        }
        match self.search(start) {
            Ok(Some(path)) => Ok(Answer::Solvable(path)),
            Ok(None) => Ok(Answer::Unsolvable(Proof::Search)),
            Err(Halt::Limit(limit)) => Ok(Answer::Unknown(limit)),
            Err(Halt::Interrupted) => Err(Error::interrupted()),
        }
    }

    fn search(&mut self, start: Position) -> OrHalt<Option<Vec<Jump>>> {
        let (mut width, mut due) = (FIRST_WIDTH, FIRST_WIDTH);
        self.layers = vec![vec![start]];
        for jumps_left in (1..start.peg_count()).rev() {
            if self.frontier().len() > due {
                if let Some(path) = self.beam(jumps_left, width)? {
                    return Ok(Some(path));
                }
                width *= WIDENING;
                due = width.saturating_mul(PATIENCE);
            }
            self.advance(usize::MAX)?;
        }
        Ok(self.path())
    }

    /// Tries for a solution through `width` positions a layer, and leaves the layers as they were.
    fn beam(&mut self, jumps: u32, width: usize) -> OrHalt<Option<Vec<Jump>>> {
        let exhaustive = self.layers.len();
        (0..jumps).try_for_each(|_| self.advance(width))?;
        let path = self.path();
        self.layers.truncate(exhaustive);
        Ok(path)
    }

    fn frontier(&self) -> &[Position] {
        self.layers.last().map_or(&[], Vec::as_slice)
    }

    /// Adds a layer, from the best `width` positions of the last.
    fn advance(&mut self, width: usize) -> OrHalt<()> {
        let held: u64 = self.layers.iter().map(|layer| size_of_val(&layer[..]) as u64).sum();
        let most = self.limits.memory.saturating_sub(held) / BYTES_PER_NEW_POSITION;
        let layer = self.layers.pop().unwrap_or_default();
        let best = (layer.len() > width).then(|| self.most_promising(&layer, width));
        let mut next = self.expand(best.as_ref().unwrap_or(&layer), most)?;
        next.shrink_to_fit();
        self.layers.extend([layer, next]);
        Ok(())
    }

    /// The positions one jump on that no pagoda function rules out, if there are at most `most`.
    fn expand(&mut self, layer: &[Position], most: u64) -> OrHalt<Vec<Position>> {
        let board = self.board;
        let mut next = Vec::new();
        self.seen.clear();
        self.seen.shrink_to(8 * layer.len());
        for &position in layer {
            self.count_node()?;
            let Some(slack) = self.pool.slack(position) else { continue };
            if self.counts.nodes >= self.next_program && self.learn_from(position) {
                continue;
            }
            for index in board.legal_indices(position) {
                let child = position.after(board.jumps()[index]);
                if self.pool.affords(&slack, index) && self.is_new(child) {
                    next.push(child);
                }
            }
            if next.len() as u64 > most {
                return Err(Halt::Limit(Limit::Memory));
            }
        }
        Ok(next)
    }

    #[inline]
    fn is_new(&mut self, position: Position) -> bool {
        let new = self.seen.insert(position);
        self.counts.table_probes += 1;
        self.counts.table_hits += u64::from(!new);
        new
    }

    #[inline]
    fn count_node(&mut self) -> OrHalt<()> {
        if self.counts.nodes >= self.limits.nodes {
            return Err(Halt::Limit(Limit::Nodes));
        }
        self.counts.nodes += 1;
        let due = self.counts.nodes.is_multiple_of(NODES_BETWEEN_REPORTS);
        if due && !(self.watch)(self.counts.nodes as f64 / self.limits.nodes as f64) {
            Err(Halt::Interrupted)
        } else {
            Ok(())
        }
    }

    /// Whether a new pagoda function rules `position` out. Success brings the next try nearer.
    fn learn_from(&mut self, position: Position) -> bool {
        let found = self.fit_pagoda(position).map(|pagoda| self.pool.add(self.board, &pagoda)).is_some();
        self.wait = if found { self.wait - self.wait / 4 } else { self.wait + self.wait / 2 }
            .clamp(SHORTEST_WAIT, LONGEST_WAIT);
        self.next_program = self.counts.nodes + self.wait;
        found
    }

    fn fit_pagoda(&mut self, position: Position) -> Option<Pagoda> {
        Pagoda::checked(self.board, self.ends, position, &self.simplex.refute(position)?)
    }

    fn most_promising(&self, layer: &[Position], width: usize) -> Vec<Position> {
        let places: Vec<[i32; 2]> =
            self.board.holes().map(|hole| self.board.place(hole).map(|x| (8.0 * x) as i32)).collect();
        let mut ranked: Vec<_> = layer.iter().map(|&position| (self.dispersion(&places, position), position)).collect();
        ranked.select_nth_unstable(width);
        ranked.truncate(width);
        // Selection leaves an order that differs between library versions.
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, position)| position).collect()
    }

    /// How far the pegs lie from each other and from the target. Isolated pegs lose games.
    fn dispersion(&self, places: &[[i32; 2]], position: Position) -> i32 {
        let target = self.ends.pegs().take(usize::from(self.ends.peg_count() == 1));
        let (mut count, mut sum_x, mut sum_y, mut squares) = (0, 0, 0, 0);
        for [x, y] in position.pegs().chain(target).map(|hole| places[hole.index()]) {
            (count, sum_x, sum_y, squares) = (count + 1, sum_x + x, sum_y + y, squares + x * x + y * y);
        }
        squares - (sum_x * sum_x + sum_y * sum_y) / count
    }

    /// Walks back from a solved position of the last layer, through a parent in each of the others.
    fn path(&self) -> Option<Vec<Jump>> {
        let mut position = *self.frontier().iter().find(|last| last.bits() & self.ends.bits() != 0)?;
        let mut path = Vec::new();
        for layer in self.layers.iter().rev().skip(1) {
            let mut near = layer.iter().filter(|parent| (parent.bits() ^ position.bits()).count_ones() == 3);
            let link = |&parent: &Position| self.board.legal_jumps(parent).find(|&jump| parent.after(jump) == position);
            let jump = near.find_map(link)?;
            position = position.after(jump);
            path.push(jump);
        }
        path.reverse();
        Some(path)
    }
}
