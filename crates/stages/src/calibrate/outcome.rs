//! The finished levels, and what games that the search never saw say of the request.

use renard_store::findings::Estimate;

use super::ladder::Ladder;
use crate::levels::WinRates;
use crate::measure::Seats;
use renard_core::Contender;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    /// The whole interval is within the tolerance.
    Met,
    /// The estimate is, but not its interval.
    Likely,
    Missed,
    /// Missed, because the dial is too short.
    OutOfReach,
}

impl Verdict {
    pub(super) fn words(self) -> &'static str {
        match self {
            Self::Met => "met",
            Self::Likely => "likely met",
            Self::Missed => "missed",
            Self::OutOfReach => "out of reach",
        }
    }
}

/// A gap in Elo, or a win rate, that the search aims at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) asked: f64,
    /// What the model expects of the level where it stands.
    pub(super) expected: f64,
    /// The least and the most that the dial allows, if the level could not be put where it was asked to be.
    pub(super) limits: Option<[f64; 2]>,
    /// The reference player whose win rate it is, if it pins an end of the ladder. Otherwise it is the mean of all.
    pub(super) pinned_by: Option<usize>,
}

impl Target {
    /// By how much the request is beyond the dial.
    pub(super) fn shortfall(&self) -> f64 {
        self.limits.map_or(0.0, |[least, most]| (least - self.asked).max(self.asked - most))
    }
}

/// One target and its check.
pub(super) struct Row {
    /// Which gap, or which level's win rate, from the weakest.
    pub(super) index: usize,
    pub(super) target: Target,
    pub(super) measured: Estimate,
    pub(super) games: u64,
}

impl Row {
    pub(super) fn verdict(&self, tolerance: f64) -> Verdict {
        let near = |part: Option<f64>| part.is_some_and(|part| (part - self.target.asked).abs() <= tolerance);
        match (near(self.measured.value), near(self.measured.low) && near(self.measured.high)) {
            (true, true) => Verdict::Met,
            (true, false) => Verdict::Likely,
            (false, _) if self.target.limits.is_some() => Verdict::OutOfReach,
            (false, _) => Verdict::Missed,
        }
    }
}

/// The check of one side of the request.
pub(super) struct SideOutcome {
    pub(super) rows: Vec<Row>,
    /// Whether even steps were asked for between ends of which the second is no stronger than the first.
    pub(super) is_upside_down: bool,
    /// The fewest and the most levels that would give even steps between the same ends, none a wall and none flat.
    pub(super) suitable_counts: Option<[usize; 2]>,
}

pub(super) struct Outcome {
    pub(super) levels: Vec<Contender>,
    pub(super) ladders: Vec<Ladder>,
    /// In the order of the request's.
    pub(super) sides: Vec<SideOutcome>,
    /// Every gap, or every level's mean win rate, in all the seats that the check played.
    pub(super) measured: Vec<(Seats, Vec<Estimate>)>,
    /// Each reference player's results, for each seat that the check played.
    pub(super) win_rates: Vec<WinRates>,
    pub(super) search_games: u64,
    pub(super) check_games: u64,
}
