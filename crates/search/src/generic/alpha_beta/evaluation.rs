//! Scores: the weighted features, proved results, and what either is worth.

use renard_eval::fox::UNIT;
use renard_rules::{Seat, Status};

use super::DEEPEST;
use crate::generic::{Level, Random, Searchable, WIN, mistakes};

pub(super) const INFINITE: i32 = WIN + 1;
/// Larger scores are proved results.
const LIMIT: i32 = WIN / 2;

/// How far off the end of the game is, if the score is a proved win or loss.
pub(super) fn plies_to_the_end(score: i32) -> Option<u32> {
    (score.abs() > LIMIT).then(|| (WIN - score.abs()).max(0) as u32)
}

pub(super) struct Evaluation {
    weights: Vec<f64>,
    values: Vec<f64>,
    /// The size of a typical score, so that a temperature means much the same whatever the features' units.
    scale: f64,
}

impl Evaluation {
    pub(super) fn new<G: Searchable>(game: &G, level: &Level) -> Self {
        let weight = |name: &str| level.weights.as_ref().map_or(0.0, |weights| weights.get(name));
        let weights: Vec<f64> = game.features().iter().map(|feature| weight(&feature.name) * f64::from(UNIT)).collect();
        let mut evaluation = Self { values: vec![0.0; weights.len()], weights, scale: 1.0 };
        if level.temperature > Some(0.0) {
            evaluation.scale = evaluation.typical_score(game).max(1.0);
        }
        evaluation
    }

    #[inline]
    pub(super) fn score<G: Searchable>(&mut self, game: &G, state: &G::State, seat: Seat) -> i32 {
        game.measure(state, &mut self.values);
        let sum: f64 = self.weights.iter().zip(&self.values).map(|(weight, value)| weight * value).sum();
        let score = (sum as i32).clamp(-LIMIT, LIMIT);
        if seat == Seat::First { score } else { -score }
    }

    /// The root mean square of the scores in a few random games, which are always the same ones.
    fn typical_score<G: Searchable>(&mut self, game: &G) -> f64 {
        const GAMES: u64 = 16;
        let mut random = Random::new(0);
        let mut moves = Vec::new();
        let (mut squares, mut count) = (0.0, 0.0);
        for deal in 0..GAMES {
            let mut state = game.start(deal);
            for _ in 0..DEEPEST {
                let Status::ToMove(seat) = game.status(&state) else { break };
                let score = f64::from(self.score(game, &state, seat));
                squares += score * score;
                count += 1.0;
                moves.clear();
                game.legal_moves(&state, seat, &mut moves);
                let Some(&chosen) = moves.get(random.below(moves.len())) else { break };
                game.play(&mut state, chosen);
            }
        }
        (squares / count).sqrt()
    }

    /// A typical lead is taken to be worth three points in four.
    pub(super) fn worth(&self, score: i32) -> f64 {
        match plies_to_the_end(score) {
            Some(plies) if score > 0 => mistakes::worth_of_win(plies),
            Some(plies) => mistakes::worth_of_loss(plies),
            None => 0.5 + 0.5 * f64::from(score) / (f64::from(score.abs()) + self.scale),
        }
    }

    /// The highest score that is worth no more than `score` and a `handicap`.
    pub(super) fn score_to_beat(&self, score: i32, handicap: f64) -> i32 {
        if handicap == 0.0 {
            return score;
        }
        let target = self.worth(score) + handicap;
        let (mut low, mut high) = (-INFINITE, WIN);
        while high - low > 1 {
            let middle = low + (high - low) / 2;
            if self.worth(middle) <= target { low = middle } else { high = middle }
        }
        low
    }
}
