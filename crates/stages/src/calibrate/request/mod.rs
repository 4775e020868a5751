//! What a `calibrate` stage asks for.

mod read;

use renard_store::{Error, Result};

pub(super) use self::read::{GAPS, KEYS, WIN_RATES};
use super::ladder::Ladder;
use crate::dial::{Budget, Dial, DialKeys};
use crate::measure::Seats;
use renard_core::{Arena, Contender, Openings, PlayerRef};

#[derive(Clone)]
pub(super) enum Goal {
    /// Equal steps from the weakest level to the strongest.
    Even,
    Gaps(Vec<f64>),
    /// The mean of the reference players'.
    WinRates(Vec<f64>),
}

/// What a level is made from. Its base may be a player that an earlier stage has yet to make.
#[derive(Clone)]
struct LevelSpec {
    base: PlayerRef,
    keys: DialKeys,
}

/// A win rate that one reference player is to have against the weakest level, or against the strongest.
#[derive(Clone, Copy)]
pub(super) struct Pin {
    pub(super) level: usize,
    pub(super) reference: usize,
    pub(super) win_rate: f64,
}

/// What is asked of the levels in one seat, or in both together.
#[derive(Clone)]
pub(super) struct SideRequest {
    pub(super) seats: Seats,
    pub(super) goal: Goal,
    /// One for each level.
    specs: Vec<LevelSpec>,
    /// Without any, each level is measured against the one before.
    pub(super) references: Vec<PlayerRef>,
    pub(super) pins: Vec<Pin>,
    pub(super) budget: Option<Budget>,
    /// In Elo, or as a share of the games.
    pub(super) tolerance: f64,
    /// In any one match.
    pub(super) most_openings: u64,
}

pub(super) struct LevelRequest {
    pub(super) arena: Arena,
    pub(super) names: Vec<String>,
    /// One for both seats together, or one for each seat that is calibrated.
    pub(super) sides: Vec<SideRequest>,
    /// If only one seat is calibrated, each level's player in the other.
    pub(super) uncalibrated: Vec<PlayerRef>,
    pub(super) training: Openings,
    pub(super) testing: Openings,
}

/// Gives the player that a stage names: its stand-in while the file is read, and the real one in a run.
pub(super) type Resolve<'a> = &'a dyn Fn(&PlayerRef) -> Result<Contender>;

impl LevelRequest {
    pub(super) fn is_by_win_rates(&self) -> bool {
        !self.sides[0].references.is_empty()
    }

    pub(super) fn is_per_seat(&self) -> bool {
        self.sides[0].seats != Seats::Both
    }

    /// A side's ladder before any game, with every level in the middle of its dial. Neighbours with the same base and
    /// keys share a dial.
    pub(super) fn ladder(&self, side: &SideRequest, resolve: Resolve<'_>) -> Result<Ladder> {
        // A level plays the one before it in both seats, so gaps need one ladder for the two.
        let seats = if self.is_by_win_rates() { side.seats } else { Seats::Both };
        let mut ladder = Ladder { dials: Vec::new(), levels: Vec::new() };
        let mut previous = None;
        for LevelSpec { base, keys } in &side.specs {
            let spec = (resolve(base)?, keys);
            if previous.as_ref() != Some(&spec) {
                ladder.dials.push(Dial::new(&self.arena, &spec.0, keys, side.budget.as_ref(), seats)?);
            }
            ladder.levels.push(ladder.position(ladder.dials.len() - 1, 0.5));
            previous = Some(spec);
        }
        Ok(ladder)
    }

    /// Refuses a ladder that leaves the search nothing to turn where it must.
    pub(super) fn check(&self, side: &SideRequest, ladder: &Ladder) -> Result<()> {
        let last = ladder.levels.len() - 1;
        let mut fixed = (0..=last).filter(|&level| ladder.is_fixed(level));
        let pinned = side.pins.iter().map(|pin| pin.level).find(|&level| ladder.is_fixed(level));
        let (culprit, rule) = match side.goal {
            _ if pinned.is_some() => (pinned, "a win rate is asked of it"),
            Goal::Gaps(_) => (fixed.nth(1), "with `gaps`, only one level can be"),
            Goal::Even => (fixed.find(|level| (1..last).contains(level)), "only the weakest and the strongest can be"),
            Goal::WinRates(_) => (fixed.next(), "with `win_rates`, no level can be"),
        };
        let refusal = |level: usize| Error::bad_input(format!("{} is fixed, but {rule}", self.names[level]));
        culprit.map(refusal).map_or(Ok(()), Err)
    }
}
