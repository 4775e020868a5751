//! Monte Carlo tree search by UCT (Kocsis and Szepesvári, 2006), with random playouts: the root, where a move is
//! chosen.

mod information_sets;
mod playout;
mod solver;
mod tally;

use renard_rules::Status;

use self::information_sets::InformationSetTree;
use self::playout::Simulator;
use self::solver::SolverTree;
use super::budget::{Budget, Halt, NO_SAMPLE};
use super::engine::Root;
use super::{Level, Random, Searchable, WIN, mistakes};
use crate::Analysis;

/// A tree stops growing here, at about 150 MB, and its leaves then gather playouts.
const MOST_TREE_NODES: usize = 1 << 22;
/// A tally counts half points in 32 bits.
const MOST_SIMULATIONS: u64 = 1 << 30;
/// Where something is hidden, a move counts as a win in one if it wins in so many further samples.
const CONFIRMING_SAMPLES: usize = 64;
/// The score of a move that won every simulation, but is not proved to win.
const UNBEATEN: i32 = 1_000;

/// What a tree knows about one of the root's moves.
struct Candidate {
    node: usize,
    worth: f64,
    score: i32,
}

/// What the two kinds of tree have in common.
trait Tree<G: Searchable> {
    fn reset(&mut self, root: &Root<'_, G>);

    /// Selects a leaf, plays a game out from it, and counts the result.
    fn simulate(&mut self, root: &Root<'_, G>, simulator: &mut Simulator<'_, '_, G>) -> Result<(), Halt>;

    /// Whether further simulations could change nothing.
    fn is_solved(&self) -> bool;

    fn candidates(&self) -> impl Iterator<Item = Candidate>;

    /// The expected play from a node's move on, as far as the next move of chance.
    fn line(&self, node: usize) -> Vec<G::Move>;
}

pub(super) struct Mcts<G: Searchable> {
    simulations: u64,
    temperature: f64,
    solver: SolverTree<G>,
    information_sets: InformationSetTree<G>,
}

impl<G: Searchable> Mcts<G> {
    pub(super) fn new(level: &Level) -> Self {
        let exploration = level.exploration.unwrap_or_default() as f32;
        Self {
            simulations: level.simulations.unwrap_or(MOST_SIMULATIONS),
            temperature: level.temperature.unwrap_or_default(),
            solver: SolverTree::new(exploration),
            information_sets: InformationSetTree::new(exploration),
        }
    }

    pub(super) fn run(
        &mut self,
        root: &Root<'_, G>,
        budget: &mut Budget<'_>,
        random: &mut Random,
    ) -> Result<Analysis<G::Move>, Halt> {
        let is_hidden = root.game.has_hidden_information();
        let mut simulator = Simulator::new(root.game, root.state.clone(), budget, random);
        let mut analysis = match win_in_one(root, &mut simulator)? {
            Some(winning) => Analysis::new(if is_hidden { UNBEATEN } else { WIN - 1 }, vec![winning]),
            None if is_hidden => {
                search(&mut self.information_sets, root, &mut simulator, self.simulations, self.temperature)?
            }
            None => search(&mut self.solver, root, &mut simulator, self.simulations, self.temperature)?,
        };
        analysis.depth = analysis.line.len() as u32;
        Ok(analysis)
    }
}

fn search<G: Searchable>(
    tree: &mut impl Tree<G>,
    root: &Root<'_, G>,
    simulator: &mut Simulator<'_, '_, G>,
    simulations: u64,
    temperature: f64,
) -> Result<Analysis<G::Move>, Halt> {
    tree.reset(root);
    for _ in 0..simulations {
        match tree.simulate(root, simulator) {
            Ok(()) if !tree.is_solved() => {}
            Ok(()) | Err(Halt::Limit) => break,
            Err(fault) => return Err(fault),
        }
    }
    let rated = tree.candidates().map(|one| (one.worth + mistakes::bonus(temperature, simulator.random), one));
    let (_, best) = rated.max_by(|one, other| one.0.total_cmp(&other.0)).expect("the root has a move");
    Ok(Analysis::new(best.score, tree.line(best.node)))
}

fn win_in_one<G: Searchable>(
    root: &Root<'_, G>,
    simulator: &mut Simulator<'_, '_, G>,
) -> Result<Option<G::Move>, Halt> {
    let samples = if root.game.has_hidden_information() { CONFIRMING_SAMPLES } else { 0 };
    'moves: for &chosen in root.moves {
        for sample in 0..=samples {
            match sample {
                0 => simulator.state.clone_from(&root.state),
                _ => simulator.state = root.game.sample(root.view, simulator.random).ok_or(NO_SAMPLE)?,
            }
            simulator.budget.visit_anyway();
            root.game.play(&mut simulator.state, chosen);
            if !matches!(root.game.status(&simulator.state), Status::Over(end) if end.winner == Some(root.seat)) {
                continue 'moves;
            }
        }
        return Ok(Some(chosen));
    }
    Ok(None)
}
