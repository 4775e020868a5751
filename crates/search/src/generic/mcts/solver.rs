//! The tree for games that hide nothing. It proves results as MCTS-Solver does (Winands, Björnsson and Saito, 2008).

use std::ops::Range;

use renard_rules::Seat;

use super::playout::{NO_CHANCE, Simulator, Turn};
use super::tally::{Tally, half_points};
use super::{Candidate, MOST_TREE_NODES, Tree};
use crate::generic::budget::Halt;
use crate::generic::engine::Root;
use crate::generic::{Searchable, WIN, mistakes};

const ROOT: usize = 0;
/// Most nodes have fewer visits than this, and look their logarithm up.
const TABULATED_VISITS: u32 = 1 << 10;

/// How the game ends from a node, with best play.
#[derive(Clone, Copy)]
struct Proof {
    winner: Option<Seat>,
    plies: u16,
}

impl Proof {
    /// For the seat whose move led to the node.
    fn worth_and_score(self, seat: Seat) -> (f64, i32) {
        let plies = u32::from(self.plies) + 1;
        match self.winner {
            None => (0.5, 0),
            Some(winner) if winner == seat => (mistakes::worth_of_win(plies), WIN - plies as i32),
            Some(_) => (mistakes::worth_of_loss(plies), plies as i32 - WIN),
        }
    }
}

#[derive(Clone, Copy)]
struct Node<M> {
    /// The move that leads here.
    chosen: M,
    /// Who made it. `None` is chance.
    mover: Option<Seat>,
    proof: Option<Proof>,
    tally: Tally,
    /// The two terms of UCT, kept up to date so that selection is one multiplication for each child. After a move of
    /// chance, `value` is its probability.
    value: f32,
    uncertainty: f32,
    first_child: u32,
    child_count: u32,
}

impl<M> Node<M> {
    fn new(chosen: M, mover: Option<Seat>, value: f32) -> Self {
        let tally = Tally::default();
        Self { chosen, mover, proof: None, tally, value, uncertainty: 0.0, first_child: 0, child_count: 0 }
    }

    /// A seat's move that has yet to be tried, and so comes before all that have been.
    fn untried(chosen: M, seat: Seat) -> Self {
        Self::new(chosen, Some(seat), f32::MAX)
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..(self.first_child + self.child_count) as usize
    }

    #[inline]
    fn count(&mut self, winner: Option<Seat>) {
        let Some(seat) = self.mover else { return self.tally.visits += 1 };
        self.tally.add(winner, seat);
        self.uncertainty = (self.tally.visits as f32).sqrt().recip();
        self.value = match self.proof.map(|proof| half_points(proof.winner, seat)) {
            None => self.tally.mean(),
            // A move that is proved to lose is never selected again.
            Some(0) => f32::MIN,
            Some(half_points) => half_points as f32 / 2.0,
        };
    }

    fn worth_and_score(&self) -> (f64, i32) {
        match (self.proof, self.mover) {
            (Some(proof), Some(seat)) => proof.worth_and_score(seat),
            _ => (self.tally.worth(), self.tally.score()),
        }
    }
}

pub(super) struct SolverTree<G: Searchable> {
    exploration: f32,
    /// By a parent's visits, what its children's uncertainty is multiplied by.
    weights: Vec<f32>,
    /// A node's children lie side by side.
    nodes: Vec<Node<G::Move>>,
    path: Vec<usize>,
    /// So many nodes of the path count this simulation as a draw: see [`Self::past_a_proved_draw`].
    drawn_plies: usize,
}

impl<G: Searchable> SolverTree<G> {
    pub(super) fn new(exploration: f32) -> Self {
        let weights = (0..TABULATED_VISITS).map(|visits| exploration_weight(exploration, visits)).collect();
        Self { exploration, weights, nodes: Vec::new(), path: Vec::new(), drawn_plies: 0 }
    }

    /// Goes down the tree and out of it, and gives the winner.
    #[inline]
    fn descend(&mut self, simulator: &mut Simulator<'_, '_, G>) -> Result<Option<Seat>, Halt> {
        let mut at = ROOT;
        loop {
            let selected = self.select(at, simulator)?;
            at = self.past_a_proved_draw(at, selected);
            self.path.push(at);
            let node = self.nodes[at];
            simulator.play(node.chosen)?;
            if let Some(proof) = node.proof {
                return Ok(proof.winner);
            }
            if node.child_count > 0 {
                continue;
            }
            match simulator.turn()? {
                Turn::Over(winner) => {
                    self.nodes[at].proof = Some(Proof { winner, plies: 0 });
                    self.propagate_proof();
                    return Ok(winner);
                }
                // Most leaves are never visited again, so a node gets its children at the second visit.
                turn if node.tally.visits == 0 || self.nodes.len() >= MOST_TREE_NODES => {
                    return simulator.play_out(turn);
                }
                turn => self.expand(at, &turn, simulator)?,
            }
        }
    }

    #[inline]
    fn select(&self, parent: usize, simulator: &mut Simulator<'_, '_, G>) -> Result<usize, Halt> {
        let parent = &self.nodes[parent];
        let children = &self.nodes[parent.children()];
        if children[0].mover.is_none() {
            let drawn = simulator.random.weighted(children, |child| child.value.into()).ok_or(NO_CHANCE)?;
            return Ok(parent.first_child as usize + drawn);
        }
        let visits = parent.tally.visits;
        let weight = self.weights.get(visits as usize).copied();
        let weight = weight.unwrap_or_else(|| exploration_weight(self.exploration, visits));
        let (mut best, mut highest) = (0, f32::NEG_INFINITY);
        for (index, child) in children.iter().enumerate() {
            let bound = child.value + weight * child.uncertainty;
            // Which child is best cannot be predicted, so a branch would cost more than the sums do.
            best = std::hint::select_unpredictable(bound > highest, index, best);
            highest = if bound > highest { bound } else { highest };
        }
        Ok(parent.first_child as usize + best)
    }

    /// A proved draw would take nearly all the visits of siblings that look worse, and a win among them would stay
    /// unfound. So the nodes above count the draw, while the simulation goes on through the least tried sibling.
    #[inline]
    fn past_a_proved_draw(&mut self, parent: usize, selected: usize) -> usize {
        // A seat's proved move is a draw: a win would have proved the parent, and a loss is never selected.
        if self.nodes[selected].proof.is_none() || self.nodes[selected].mover.is_none() {
            return selected;
        }
        self.nodes[selected].count(None);
        self.drawn_plies = self.path.len();
        let open = self.nodes[parent].children().filter(|&sibling| self.nodes[sibling].proof.is_none());
        open.min_by_key(|&sibling| self.nodes[sibling].tally.visits).expect("an unproved node has an unproved child")
    }

    fn expand(&mut self, at: usize, turn: &Turn, simulator: &mut Simulator<'_, '_, G>) -> Result<(), Halt> {
        let first = self.nodes.len();
        if let &Turn::Seat(seat) = turn {
            simulator.random.shuffle(&mut simulator.moves);
            self.nodes.extend(simulator.moves.iter().map(|&chosen| Node::untried(chosen, seat)));
        } else {
            let possible = simulator.chances.iter().filter(|&&(_, probability)| probability > 0.0);
            self.nodes.extend(possible.map(|&(chosen, probability)| Node::new(chosen, None, probability as f32)));
        }
        self.adopt(at, first);
        if self.nodes.len() == first { Err(NO_CHANCE) } else { Ok(()) }
    }

    /// Makes the nodes from `first` on the children of `parent`.
    fn adopt(&mut self, parent: usize, first: usize) {
        self.nodes[parent].first_child = first as u32;
        self.nodes[parent].child_count = (self.nodes.len() - first) as u32;
    }

    /// Carries the proof at the end of the path as far up as it goes.
    fn propagate_proof(&mut self) {
        for &at in self.path.iter().rev().skip(1) {
            let Some(proof) = proof_from(&self.nodes[self.nodes[at].children()]) else { break };
            self.nodes[at].proof = Some(Proof { plies: proof.plies.saturating_add(1), ..proof });
        }
    }
}

fn exploration_weight(exploration: f32, visits: u32) -> f32 {
    exploration * libm::logf(visits.max(1) as f32).sqrt()
}

/// The child's proof that decides a node, if one does.
fn proof_from<M>(children: &[Node<M>]) -> Option<Proof> {
    let proofs = || children.iter().filter_map(|child| child.proof);
    let all_proved = proofs().count() == children.len();
    match children[0].mover {
        Some(seat) => {
            let best = proofs().max_by_key(|proof| proof.worth_and_score(seat).1)?;
            (all_proved || best.winner == Some(seat)).then_some(best)
        }
        // After chance, a result is certain only if it is the same whatever comes.
        None => {
            let longest = proofs().max_by_key(|proof| proof.plies)?;
            (all_proved && proofs().all(|proof| proof.winner == longest.winner)).then_some(longest)
        }
    }
}

impl<G: Searchable> Tree<G> for SolverTree<G> {
    fn reset(&mut self, root: &Root<'_, G>) {
        self.nodes.clear();
        // No move leads to the root, so any stands in.
        self.nodes.push(Node::new(root.moves[0], None, 0.0));
        self.nodes.extend(root.moves.iter().map(|&chosen| Node::untried(chosen, root.seat)));
        self.adopt(ROOT, ROOT + 1);
    }

    fn simulate(&mut self, root: &Root<'_, G>, simulator: &mut Simulator<'_, '_, G>) -> Result<(), Halt> {
        simulator.state.clone_from(&root.state);
        self.path.clear();
        self.path.push(ROOT);
        self.drawn_plies = 0;
        let winner = self.descend(simulator)?;
        for (ply, &at) in self.path.iter().enumerate() {
            self.nodes[at].count(winner.filter(|_| ply >= self.drawn_plies));
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.nodes[ROOT].proof.is_some()
    }

    fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.nodes[ROOT].children().map(|node| {
            let (worth, score) = self.nodes[node].worth_and_score();
            Candidate { node, worth, score }
        })
    }

    fn line(&self, node: usize) -> Vec<G::Move> {
        let best_child = |parent: &&Node<G::Move>| {
            let tried =
                self.nodes[parent.children()].iter().filter(|child| child.mover.is_some() && child.tally.visits > 0);
            tried.max_by(|one, other| one.worth_and_score().0.total_cmp(&other.worth_and_score().0))
        };
        std::iter::successors(Some(&self.nodes[node]), best_child).map(|node| node.chosen).collect()
    }
}
