//! From a level as it is written to settings that are known to be playable.

use renard_eval::Weights;
use renard_eval::ants::{Evaluator, UNIT};
use renard_rules::ants::{Ants, Scoring};
use renard_rules::{Game, RuleError, Seat};

use super::{Level, Side};

/// Far more than any clock allows, and small enough for 32 bits.
const MOST_EFFORT: usize = 1 << 28;

/// How one side plays. Scores are fixed-point, with [`UNIT`] standing for 1.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    weights: Weights,
    breadth: f64,
    /// The largest error.
    noise: i64,
    saturation: i64,
    pub plies: u32,
    pub repeats: usize,
    pub nodes: u64,
    /// The effort of the last race.
    pub effort: usize,
    /// How many deals a static score is worth, with [`UNIT`] standing for one.
    pub trust: i64,
}

impl Settings {
    /// The settings of both sides, in the order of the seats.
    pub(super) fn of(level: &Level) -> Result<[Self; 2], RuleError> {
        level.check(|weights| Evaluator::new(weights, Scoring::default()))?;
        let [light, dark] = Seat::BOTH.map(|seat| Self::of_side(level.side(seat), seat, level.time.is_some()));
        Ok([light?, dark?])
    }

    fn of_side(side: Side, seat: Seat, timed: bool) -> Result<Self, RuleError> {
        let budgeted = side.nodes.is_some() || timed;
        if side.depth.is_none() && !budgeted {
            let seat = Ants::default().seat_names()[seat.index()];
            return Err(RuleError::new(format!(
                "this player would think for ever as {seat}: give it `nodes`, `depth` or `time`"
            )));
        }
        let fixed = |number: f64| (number * f64::from(UNIT)).round() as i64;
        let search = side.search.resolved();
        Ok(Self {
            weights: side.weights.unwrap_or_default(),
            plies: side.depth.unwrap_or(search.horizon),
            repeats: search.repeats as usize,
            breadth: search.breadth,
            // The sum of four uniform draws reaches √12 standard deviations.
            noise: fixed(side.noise.unwrap_or_default() * 12f64.sqrt()),
            saturation: fixed(search.saturation),
            nodes: side.nodes.unwrap_or(u64::MAX),
            effort: if budgeted { MOST_EFFORT } else { search.deals as usize },
            trust: fixed(search.trust),
        })
    }

    pub(super) fn evaluator(&self, scoring: Scoring) -> Evaluator {
        Evaluator::new(&self.weights, scoring).expect("the weights have been checked")
    }

    /// How many candidates enter a race.
    pub(super) fn entrants(&self, effort: usize) -> usize {
        ((self.breadth * (effort as f64).sqrt()) as usize).max(2)
    }

    /// The error in judging a move, from 64 random bits.
    pub(super) fn error(&self, bits: u64) -> i64 {
        let draw: i64 = (0..4).map(|quarter| i64::from((bits >> (16 * quarter)) as i16)).sum();
        (draw * self.noise) >> 17
    }

    /// A score that levels off like the chance of winning, so that a rout in one deal does not
    /// outweigh narrow losses in many.
    pub(super) fn squashed(&self, score: i64) -> i64 {
        score * self.saturation / (self.saturation + score.abs())
    }

    /// The score with this squashed value. Errors are added on this scale, where they do not drown
    /// the differences between moves once a game is lost.
    pub(super) fn unsquashed(&self, squashed: i64) -> i64 {
        squashed * self.saturation / (self.saturation - squashed.abs())
    }
}
