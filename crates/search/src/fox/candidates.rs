//! The moves that a player considers at the root, and how much it leans towards each.
//!
//! Adding Gumbel noise to each move's score and playing the best draws from the softmax of the scores
//! (the Gumbel-max trick). So a temperature needs no exact score for the worse moves, and costs no nodes.

use rand::{Rng, RngExt};
use renard_eval::fox::UNIT;
use renard_rules::fox::{FOX, HENS, History, Move, Position};

use super::Side;
use super::context::SearchContext;
use super::mistakes::happens;
use super::score;

/// The range of the Gumbel noise, in temperatures. A move that loses more than its width is never played.
const GUMBEL_RANGE: [f64; 2] = [-1.5, 4.5];
/// With tunnel vision, a player sees the moves that end within so many files and ranks of the last one.
const TUNNEL_RADIUS: u8 = 2;

/// A move at the root.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub chosen: Move,
    /// Added to the move's score, unless that is a forced result.
    pub bias: i32,
}

/// How a level picks among its own moves. All zeros consider every move, without a bias.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    miss_moves: f64,
    tunnel_vision: f64,
    temperature: f64,
    capture_bonus: f64,
    undo_penalty: f64,
}

impl Style {
    pub(super) fn of(side: &Side) -> Self {
        Self {
            miss_moves: side.miss_moves.unwrap_or_default(),
            tunnel_vision: side.tunnel_vision.unwrap_or_default(),
            temperature: side.temperature.unwrap_or_default(),
            capture_bonus: side.capture_bonus.unwrap_or_default(),
            undo_penalty: side.undo_penalty.unwrap_or_default(),
        }
    }

    /// At least one of the legal moves, in a random order.
    pub(super) fn candidates(&self, mut moves: Vec<Move>, game: &History, rng: &mut impl Rng) -> Vec<Candidate> {
        if happens(self.tunnel_vision, rng)
            && let Some(last) = game.moves().last().map(|last| last.to())
        {
            prefer(&mut moves, |chosen| {
                chosen.to().file().abs_diff(last.file()).max(chosen.to().rank().abs_diff(last.rank())) <= TUNNEL_RADIUS
            });
        }
        if self.miss_moves > 0.0 {
            self.overlook(&mut moves, game, rng);
        }
        moves.into_iter().map(|chosen| Candidate { chosen, bias: self.bias(chosen, game, rng) }).collect()
    }

    /// Drops the moves whose salience is below `miss_moves`. If that is all of them, the most salient one stays.
    fn overlook(&self, moves: &mut Vec<Move>, game: &History, rng: &mut impl Rng) {
        let mut most_salient = (0.0, moves[0]);
        moves.retain(|&chosen| {
            let [one, other] = [uniform(rng), uniform(rng)];
            let salience = match (undoes(chosen, game), game.position().to_move()) {
                (false, _) => one,
                (true, HENS) => one.min(other),
                // He has so few moves that he would still shuffle back and forth.
                (true, FOX) => one * other,
            };
            if salience > most_salient.0 {
                most_salient = (salience, chosen);
            }
            // A jump gets a second chance to be seen.
            salience >= self.miss_moves || (chosen.is_jump() && other >= self.miss_moves)
        });
        if moves.is_empty() {
            moves.push(most_salient.1);
        }
    }

    fn bias(&self, chosen: Move, game: &History, rng: &mut impl Rng) -> i32 {
        let mut bias = self.capture_bonus * f64::from(chosen.captures().len());
        if undoes(chosen, game) {
            bias -= self.undo_penalty;
        }
        if self.temperature > 0.0 {
            let gumbel = -libm::log(-libm::log(uniform(rng)));
            bias += self.temperature * gumbel.clamp(GUMBEL_RANGE[0], GUMBEL_RANGE[1]);
        }
        score::bias(bias * f64::from(UNIT))
    }
}

/// The legal moves in a random order.
pub(super) fn shuffled_moves(position: &Position, rng: &mut impl Rng) -> Vec<Move> {
    let mut moves = Vec::with_capacity(16);
    position.moves(&mut moves);
    for at in 1..moves.len() {
        moves.swap(at, rng.random_range(0..at as u32 + 1) as usize);
    }
    moves
}

/// Whether a move wins at once. A third occurrence counts only if the game has `repeated` a position.
pub(super) fn wins(chosen: Move, game: &History, repeated: bool) -> bool {
    let mover = game.position().to_move();
    let after = game.position().after(chosen);
    match after.ending() {
        Some(ending) => ending.outcome().winner == Some(mover),
        None => mover == FOX && repeated && occurred_twice(game, &after),
    }
}

/// Drops the jumps that the player overlooks, and the hens' moves that lose by repetition at once.
pub(super) fn keep_playable(moves: &mut Vec<Move>, game: &History, repeated: bool, context: &SearchContext<'_>) {
    prefer(moves, |chosen| context.perception.sees(chosen));
    if repeated && game.position().to_move() != FOX && context.options.early_repetition {
        prefer(moves, |chosen| !invites_repetition(game, &game.position().after(chosen)));
    }
}

/// Strictly between 0 and 1.
fn uniform(rng: &mut impl Rng) -> f64 {
    (f64::from(rng.next_u32()) + 0.5) / (1u64 << 32) as f64
}

/// Whether a move takes back the same side's last step.
fn undoes(chosen: Move, game: &History) -> bool {
    let [.., own, _] = game.moves() else { return false };
    !own.is_jump() && own.from() == chosen.to() && own.to() == chosen.from()
}

/// Keeps only the moves that pass a test, unless none does.
fn prefer(moves: &mut Vec<Move>, passes: impl Fn(Move) -> bool) {
    if moves.iter().any(|&chosen| passes(chosen)) {
        moves.retain(|&chosen| passes(chosen));
    }
}

fn occurred_twice(game: &History, position: &Position) -> bool {
    game.repeatable().iter().filter(|earlier| earlier.identity() == position.identity()).count() >= 2
}

/// Whether the hens' move to `after` loses by repetition, at once or on the fox's reply.
fn invites_repetition(game: &History, after: &Position) -> bool {
    let mut invites = occurred_twice(game, after);
    after.steps(|reply| invites |= occurred_twice(game, &after.after(reply)));
    invites
}
