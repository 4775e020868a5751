//! The tree for games that hide something: single-observer information set MCTS (Cowling, Powley and Whitehouse, 2012).
//!
//! Each simulation begins with a new sample of the view, and follows only moves that are legal in it. A result in one
//! sample says nothing certain about another, so this tree proves nothing.

use renard_rules::Seat;

use super::playout::{Simulator, Turn};
use super::tally::Tally;
use super::{Candidate, MOST_TREE_NODES, Tree};
use crate::generic::Searchable;
use crate::generic::budget::{Halt, NO_SAMPLE};
use crate::generic::engine::Root;

const ROOT: usize = 0;
/// The root is nobody's child or sibling, so its index ends a list.
const END: u32 = ROOT as u32;

struct Node<M> {
    /// The move that leads here.
    chosen: M,
    /// Who made it. `None` is chance.
    mover: Option<Seat>,
    tally: Tally,
    /// How often the move was legal when its parent was visited. It takes the place of the parent's visits in UCT.
    availability: u32,
    first_child: u32,
    next_sibling: u32,
}

pub(super) struct InformationSetTree<G: Searchable> {
    exploration: f32,
    /// Children are linked, since a later sample may bring new ones.
    nodes: Vec<Node<G::Move>>,
    path: Vec<usize>,
}

impl<G: Searchable> InformationSetTree<G> {
    pub(super) fn new(exploration: f32) -> Self {
        Self { exploration, nodes: Vec::new(), path: Vec::new() }
    }

    fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let link = |index: u32| (index != END).then_some(index as usize);
        std::iter::successors(link(self.nodes[parent].first_child), move |&at| link(self.nodes[at].next_sibling))
    }

    fn add_child(&mut self, parent: usize, chosen: G::Move, mover: Option<Seat>) -> usize {
        let child = self.nodes.len();
        let next_sibling = std::mem::replace(&mut self.nodes[parent].first_child, child as u32);
        let tally = Tally::default();
        self.nodes.push(Node { chosen, mover, tally, availability: 1, first_child: END, next_sibling });
        child
    }

    /// Goes down the tree and out of it, and gives the winner.
    fn descend(&mut self, simulator: &mut Simulator<'_, '_, G>) -> Result<Option<Seat>, Halt> {
        let mut at = ROOT;
        loop {
            let is_leaf = self.nodes[at].tally.visits == 0
                || (self.nodes.len() >= MOST_TREE_NODES && self.nodes[at].first_child == END);
            at = match simulator.turn()? {
                Turn::Over(winner) => return Ok(winner),
                turn if is_leaf && at != ROOT => return simulator.play_out(turn),
                Turn::Seat(seat) => self.select(at, seat, simulator),
                Turn::Chance => {
                    let rolled = simulator.roll()?;
                    let is_rolled =
                        |&child: &usize| (self.nodes[child].chosen, self.nodes[child].mover) == (rolled, None);
                    let known = self.children(at).find(is_rolled);
                    known.unwrap_or_else(|| self.add_child(at, rolled, None))
                }
            };
            self.path.push(at);
            simulator.play(self.nodes[at].chosen)?;
        }
    }

    /// A legal move that has no node yet, or else the best one by UCT.
    fn select(&mut self, parent: usize, seat: Seat, simulator: &mut Simulator<'_, '_, G>) -> usize {
        let unknown = &mut simulator.moves;
        let (mut best, mut highest) = (ROOT, f32::NEG_INFINITY);
        let mut next = self.nodes[parent].first_child;
        while next != END {
            let at = next as usize;
            let child = &mut self.nodes[at];
            next = child.next_sibling;
            let legal = unknown.iter().position(|&legal| legal == child.chosen);
            let Some(legal) = legal.filter(|_| child.mover == Some(seat)) else { continue };
            unknown.swap_remove(legal);
            child.availability += 1;
            let bound = match child.tally.visits {
                0 => f32::MAX,
                visits => {
                    child.tally.mean()
                        + self.exploration * (libm::logf(child.availability as f32) / visits as f32).sqrt()
                }
            };
            if bound > highest {
                (best, highest) = (at, bound);
            }
        }
        match unknown.len() {
            0 => best,
            count => self.add_child(parent, unknown[simulator.random.below(count)], Some(seat)),
        }
    }
}

impl<G: Searchable> Tree<G> for InformationSetTree<G> {
    fn reset(&mut self, root: &Root<'_, G>) {
        self.nodes.clear();
        // No move leads to the root, so any stands in.
        let (chosen, tally) = (root.moves[0], Tally::default());
        self.nodes.push(Node { chosen, mover: None, tally, availability: 0, first_child: END, next_sibling: END });
        for &chosen in root.moves {
            self.add_child(ROOT, chosen, Some(root.seat));
        }
    }

    fn simulate(&mut self, root: &Root<'_, G>, simulator: &mut Simulator<'_, '_, G>) -> Result<(), Halt> {
        simulator.state = root.game.sample(root.view, simulator.random).ok_or(NO_SAMPLE)?;
        self.path.clear();
        let winner = self.descend(simulator)?;
        if self.path.is_empty() || self.nodes[ROOT].first_child as usize != root.moves.len() {
            return Err(Halt::Rules("a sample has other moves than the view that it was drawn from"));
        }
        for &at in &self.path {
            let node = &mut self.nodes[at];
            node.tally.add(winner, node.mover.unwrap_or(root.seat));
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        false
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.children(ROOT).map(|node| {
            let tally = self.nodes[node].tally;
            Candidate { node, worth: tally.worth(), score: tally.score() }
        })
    }

    /// What follows the move depends on what is hidden.
    fn line(&self, node: usize) -> Vec<G::Move> {
        vec![self.nodes[node].chosen]
    }
}
