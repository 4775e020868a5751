use renard_rules::ants::{LIGHT, Move, Position, Scoring};
use renard_rules::{RuleError, Seat};

use super::features::{FEATURES, Inputs, KeptTile, LOG_ONE, ONE, Totals, measure};
use super::placement::Placement;
use super::territories::Territories;
use crate::weights::{UNIT, Weights};

/// What a finished game is worth beyond its margin, in the units of the weights.
const WIN: i32 = 1_000;
/// The worth of a triangle in the final margin, and of a doubling of the product.
const TRIANGLE: i32 = 100;
const DOUBLING: i32 = 300;

/// The weights of a player that gives none.
pub fn default_weights() -> Weights {
    FEATURES.iter().map(|feature| (feature.name, feature.default_weight)).collect()
}

/// Weights that see nothing but the score as it stands, under either scoring.
pub fn greedy_weights() -> Weights {
    [("largest", TRIANGLE.into()), ("second", 1.0), ("product", DOUBLING.into())].into_iter().collect()
}

/// The value of each of the [`FEATURES`] in a game that goes on, with more being better for light.
/// Weighted and added up, they make the score of the move that led there. Of the tiles in hand,
/// only the one kept by that move counts.
pub fn values(position: &Position, scoring: Scoring) -> Vec<f64> {
    fn under<const PRODUCT: bool>(position: &Position, mover: Seat) -> [i32; FEATURES.len()] {
        let map = Territories::of(position.table()).map;
        let [own, opponent] = [mover, mover.other()].map(|seat| Totals::of::<PRODUCT>(map.territories(seat.index())));
        let kept = KeptTile::of(position.hand(mover).first(), mover);
        measure::<PRODUCT>(Inputs { own, opponent, kept, left: position.turns_left() as i32 })
    }
    let mover = position.to_move().other();
    let values =
        if scoring == Scoring::Product { under::<true>(position, mover) } else { under::<false>(position, mover) };
    values.iter().map(|&value| f64::from(if mover == LIGHT { value } else { -value }) / f64::from(ONE)).collect()
}

/// Weights that have been checked and made ready for search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Evaluator {
    weights: [i64; FEATURES.len()],
    scoring: Scoring,
}

impl Evaluator {
    /// No score is larger than this, either way.
    pub const LIMIT: i32 = 500_000 * UNIT;

    /// Refuses unknown features, and weights beyond [`Weights::LIMIT`].
    pub fn new(weights: &Weights, scoring: Scoring) -> Result<Self, RuleError> {
        Ok(Self { weights: weights.fixed(std::array::from_fn(|at| FEATURES[at].name))?, scoring })
    }

    /// Calls `rated` with every legal move and its score for the seat that plays it, with [`UNIT`]
    /// standing for 1. No move is played, which makes this many times faster than scoring each.
    /// It looks at nothing that is hidden from that seat.
    ///
    /// The last move of a game is rated by the rules and not by the weights: 1,000 for a win, and
    /// on top of that 100 for each triangle of the margin, or 300 for each doubling of the product.
    #[inline]
    pub fn rate_moves(&self, position: &Position, rated: impl FnMut(Move, i32)) {
        match self.scoring {
            Scoring::Product => self.rate_under::<true>(position, rated),
            _ => self.rate_under::<false>(position, rated),
        }
    }

    /// The part that [`rate_moves`](Self::rate_moves) cannot see: what the tile that the waiting
    /// seat last kept is worth to that seat.
    #[inline]
    pub fn waiting_hand(&self, position: &Position) -> i32 {
        let waiter = position.to_move().other();
        let kept = KeptTile::of(position.hand(waiter).first(), waiter);
        let inputs = Inputs { kept, left: position.turns_left() as i32 - 1, ..Inputs::default() };
        if self.scoring == Scoring::Product { self.weigh::<true>(inputs) } else { self.weigh::<false>(inputs) }
    }

    #[inline]
    fn rate_under<const PRODUCT: bool>(&self, position: &Position, mut rated: impl FnMut(Move, i32)) {
        let mover = position.to_move();
        let hand = position.hand(mover);
        let Some(&first) = hand.first() else { return };
        let mut choices = [(first, KeptTile::default()); 12];
        let mut count = 0;
        for (at, tile) in hand.iter().enumerate().filter(|&(at, tile)| at == 0 || tile.upright() != first.upright()) {
            let kept = KeptTile::of(hand.get(1 - at), mover);
            for pattern in tile.upright().turns() {
                choices[count] = (pattern, kept);
                count += 1;
            }
        }

        let left = position.turns_left() as i32 - 1;
        let territories = Territories::of(position.table());
        for site in position.table().sites() {
            let placement = Placement::at::<PRODUCT>(&territories, &site);
            for &(pattern, kept) in &choices[..count] {
                let own = placement.totals::<PRODUCT>(pattern, mover);
                let opponent = placement.totals::<PRODUCT>(pattern, mover.other());
                let (inputs, chosen) = (Inputs { own, opponent, left, kept }, Move::new(pattern, site.centre()));
                let score = if left > 0 {
                    self.weigh::<PRODUCT>(inputs)
                } else {
                    self.final_score::<PRODUCT>(inputs, position, chosen)
                };
                rated(chosen, score);
            }
        }
    }

    #[inline(always)]
    fn weigh<const PRODUCT: bool>(&self, inputs: Inputs) -> i32 {
        let values = measure::<PRODUCT>(inputs);
        let sum: i64 = self.weights.iter().zip(values).map(|(weight, value)| weight * i64::from(value)).sum();
        (sum >> ONE.ilog2()).clamp((-Self::LIMIT).into(), Self::LIMIT.into()) as i32
    }

    /// The totals decide nearly every game. The rules settle those that are too close for them.
    #[inline(always)]
    fn final_score<const PRODUCT: bool>(&self, inputs: Inputs, position: &Position, last: Move) -> i32 {
        let Inputs { own, opponent, .. } = inputs;
        let (margin, sure) = if PRODUCT {
            let logs = own.log - opponent.log;
            (logs / (LOG_ONE / UNIT) * DOUBLING, logs.abs() >= LOG_ONE / UNIT)
        } else {
            let [largest, second] = [(own.largest, opponent.largest), (own.second, opponent.second)]
                .map(|(own, opponent)| i32::from(own.size()) - i32::from(opponent.size()));
            let margin = (largest * TRIANGLE + second) * UNIT;
            (margin, margin != 0)
        };
        margin + WIN * UNIT * if sure { margin.signum() } else { self.exact_result(position, last) }
    }

    /// 1 if the last move wins, -1 if it loses, and 0 for a draw.
    #[cold]
    fn exact_result(&self, position: &Position, last: Move) -> i32 {
        let mut end = position.clone();
        end.play(last);
        self.scoring.outcome(end.table()).winner.map_or(0, |winner| if winner == position.to_move() { 1 } else { -1 })
    }
}
