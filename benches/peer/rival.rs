//! The `minimax` crate, given our move generator and evaluation.

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Replacement, Winner};
use renard_eval::Weights;
use renard_eval::fox::{Evaluator, UNIT};
use renard_rules::fox::{HENS, Move, Position};

pub(crate) const TABLE_KIB: u32 = 8 * 1024;

pub(crate) fn search(weights: &Weights, options: IterativeOptions) -> IterativeSearch<PeerEvaluator> {
    IterativeSearch::new(PeerEvaluator(Evaluator::new(weights).unwrap()), options)
}

pub(crate) struct PeerGame;

impl minimax::Game for PeerGame {
    type S = Position;
    type M = Move;

    fn generate_moves(position: &Position, moves: &mut Vec<Move>) -> Option<Winner> {
        Self::get_winner(position).or_else(|| {
            position.moves(moves);
            None
        })
    }

    fn apply(position: &mut Position, chosen: Move) -> Option<Position> {
        Some(position.after(chosen))
    }

    fn get_winner(position: &Position) -> Option<Winner> {
        let wins = position.ending()?.outcome().winner == Some(position.to_move());
        Some(if wins { Winner::PlayerToMove } else { Winner::PlayerJustMoved })
    }

    /// Well mixed, since the crate indexes its table by the low bits and checks the high ones.
    fn zobrist_hash(position: &Position) -> u64 {
        let product = u128::from(position.identity() ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
        let folded = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        folded ^ folded >> 32
    }

    /// The start and the direction, or 256 for any jump.
    fn table_index(chosen: Move) -> u16 {
        let (from, to) = (chosen.from().index() as u16, chosen.to().index() as u16);
        if chosen.is_jump() { 256 } else { 4 * from + 2 * u16::from(to < from) + ((from ^ to) & 1) }
    }

    fn max_table_index() -> u16 {
        256
    }
}

pub(crate) struct PeerEvaluator(Evaluator);

impl minimax::Evaluator for PeerEvaluator {
    type G = PeerGame;

    fn evaluate(&self, position: &Position) -> Evaluation {
        (self.0.score(position) / UNIT * if position.to_move() == HENS { 1 } else { -1 }) as Evaluation
    }
}

/// Switches on, one by one, each option that makes the crate faster.
pub(crate) fn best_options(seconds: impl Fn(IterativeOptions) -> f64) -> IterativeOptions {
    type Change = fn(IterativeOptions) -> IterativeOptions;
    let changes: [(&str, Change); 6] = [
        ("countermove history", IterativeOptions::with_countermove_history),
        ("two plies an iteration", IterativeOptions::with_double_step_increment),
        ("aspiration", |options| options.with_aspiration_window(12)),
        ("MTD(f)", IterativeOptions::with_mtdf),
        ("always replace", |options| options.with_replacement_strategy(Replacement::Always)),
        ("prefer depth", |options| options.with_replacement_strategy(Replacement::DepthPreferred)),
    ];
    let mut best = IterativeOptions::new().with_table_byte_size(TABLE_KIB as usize * 1024).with_countermoves();
    let mut least = seconds(best);
    println!("minimax with countermoves: {least:.2} s");
    for (name, change) in changes {
        let trial = seconds(change(best));
        println!("  and {name}: {trial:.2} s, {}", if trial < least { "kept" } else { "dropped" });
        if trial < least {
            (best, least) = (change(best), trial);
        }
    }
    best
}
