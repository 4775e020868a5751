//! Pagoda functions (Berlekamp, Conway and Guy, *Winning Ways*): weights for the holes whose sum
//! over the pegs no jump can raise. A position that weighs less than the target is lost.

use renard_rules::peg::{Board, Hole, Jump, Position};

/// 64 such weights and a threshold still fit in an `i16`.
const HEAVIEST: f32 = 500.0;
const LARGEST_DENOMINATOR: u8 = 24;

/// A proof that a position is lost, which can be checked by hand: no jump raises the pegs' total
/// weight, and the total is already less than the last peg must weigh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pagoda {
    weights: Vec<i16>,
    needed: i16,
}

impl Pagoda {
    /// Rounds the `rough` weights to whole numbers, small ones if possible, and checks that they rule out `position`.
    pub(super) fn checked(board: &Board, ends: Position, position: Position, rough: &[f32]) -> Option<Self> {
        let heaviest = rough.iter().fold(1.0_f32, |most, weight| most.max(weight.abs()));
        let scaled = |scale: f32, extra: i16| {
            let weights: Vec<i16> = rough.iter().map(|weight| (weight * scale).round() as i16 + extra).collect();
            let pagoda = Self { needed: ends.pegs().map(|end| weights[end.index()]).min()?, weights };
            let sound = board.jumps().iter().all(|&jump| pagoda.cost(jump) >= 0);
            (sound && pagoda.total(position) < pagoda.needed()).then_some(pagoda)
        };
        let nearly_whole = |scale: &f32| rough.iter().all(|weight| ((weight * scale).abs() + 0.02).fract() < 0.04);
        let denominators = (1..=LARGEST_DENOMINATOR).map(f32::from).take_while(|scale| scale * heaviest < HEAVIEST);
        let small = denominators.filter(nearly_whole).take(1).find_map(|scale| scaled(scale, 0));
        // Rounding can make a jump gain 1 at most, and 1 more on every hole makes it lose 1.
        small.or_else(|| scaled(HEAVIEST / heaviest, 1))
    }

    /// The weight of a peg in `hole`.
    pub fn weight(&self, hole: Hole) -> i32 {
        self.weights[hole.index()].into()
    }

    /// The weight of all the pegs.
    pub fn total(&self, position: Position) -> i32 {
        position.pegs().map(|hole| self.weight(hole)).sum()
    }

    /// The weight of the target. For "anywhere", the least among the holes of the position's class.
    pub fn needed(&self) -> i32 {
        self.needed.into()
    }

    fn cost(&self, jump: Jump) -> i32 {
        self.weight(jump.from()) + self.weight(jump.over()) - self.weight(jump.to())
    }
}

const LANES: usize = 32;

/// One number for each pagoda function of a [`PagodaPool`], side by side for the vector units.
type Lanes = [i16; LANES];

/// How much weight a position can still lose, by each pagoda function.
pub(super) struct Slack(Lanes);

/// The pagoda functions that a search has found lately, all applied at once.
pub(super) struct PagodaPool {
    weights: Vec<Lanes>,
    costs: Vec<Lanes>,
    needed: Lanes,
    oldest: usize,
}

impl PagodaPool {
    pub(super) fn new(board: &Board) -> Self {
        let zeros = |count| vec![[0; LANES]; count];
        Self { weights: zeros(board.holes().len()), costs: zeros(board.jumps().len()), needed: [0; LANES], oldest: 0 }
    }

    pub(super) fn add(&mut self, board: &Board, pagoda: &Pagoda) {
        let lane = self.oldest;
        self.oldest = (lane + 1) % LANES;
        self.needed[lane] = pagoda.needed;
        self.weights.iter_mut().zip(&pagoda.weights).for_each(|(lanes, &weight)| lanes[lane] = weight);
        self.costs.iter_mut().zip(board.jumps()).for_each(|(lanes, &jump)| lanes[lane] = pagoda.cost(jump) as i16);
    }

    /// `None` if the position is ruled out.
    #[inline]
    pub(super) fn slack(&self, position: Position) -> Option<Slack> {
        let mut slack = self.needed.map(i16::wrapping_neg);
        for hole in position.pegs() {
            slack
                .iter_mut()
                .zip(&self.weights[hole.index()])
                .for_each(|(sum, &weight)| *sum = sum.wrapping_add(weight));
        }
        (slack.iter().fold(0, |signs, lane| signs | lane) >= 0).then_some(Slack(slack))
    }

    /// Whether the jump of that index leaves enough weight.
    #[inline]
    pub(super) fn affords(&self, slack: &Slack, jump: usize) -> bool {
        slack.0.iter().zip(&self.costs[jump]).fold(0, |signs, (slack, &cost)| signs | slack.wrapping_sub(cost)) >= 0
    }
}
