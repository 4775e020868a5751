//! The finished ladder on games that the search never saw, and what they say of the request.

use renard_stats::expected_score;
use renard_store::Result;
use renard_store::findings::{Cell, Estimate};

use super::ladder::Target;
use super::request::{Goal, LevelRequest};
use super::search::Solution;
use crate::measure::{self, Match, Results, Seats};
use renard_core::{Contender, Run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Verdict {
    /// The whole interval is within the tolerance.
    Met,
    /// The estimate is, but not its interval.
    Likely,
    Missed,
    /// Missed, with the dial at its end.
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

/// One pairing in the seats that were calibrated, in Elo or as a win rate.
pub(super) struct Row {
    pub(super) pairing: usize,
    pub(super) seats: Seats,
    pub(super) asked: f64,
    pub(super) measured: Estimate,
    pub(super) verdict: Verdict,
    /// What could have been asked for instead.
    pub(super) limits: Option<[f64; 2]>,
}

pub(super) struct Check<'a> {
    pub(super) request: &'a LevelRequest,
    pub(super) solution: &'a Solution,
    pub(super) levels: &'a [Contender],
    /// One for each pairing.
    pub(super) results: Vec<Results>,
}

impl<'a> Check<'a> {
    /// The length of each match is settled beforehand, so that its interval is honest.
    pub(super) fn play(
        run: &mut Run<'_>,
        request: &'a LevelRequest,
        solution: &'a Solution,
        levels: &'a [Contender],
    ) -> Result<Self> {
        let reference = request.reference.as_ref().map(|reference| run.player(reference)).transpose()?;
        let matchup = |(pairing, &pairs): (usize, &u64)| {
            let (lower, upper) = match &reference {
                Some(reference) => (reference, &levels[pairing]),
                None => (&levels[pairing], &levels[pairing + 1]),
            };
            Match { upper: upper.clone(), lower: lower.clone(), numbers: 0..pairs }
        };
        let matchups: Vec<Match> = solution.pairs.iter().enumerate().map(matchup).collect();
        Ok(Self {
            request,
            solution,
            levels,
            results: measure::play(run, &matchups, &request.testing, reference.is_none())?,
        })
    }

    pub(super) fn noun(&self) -> &'static str {
        if self.request.goal.is_win_rates() { "win rate" } else { "gap" }
    }

    pub(super) fn measured(&self, pairing: usize, seats: Seats) -> Estimate {
        let results = &self.results[pairing];
        if self.request.goal.is_win_rates() { results.win_rate(seats) } else { results.gap_estimate(seats) }
    }

    pub(super) fn cell(&self, estimate: Estimate) -> Cell {
        if self.request.goal.is_win_rates() { Cell::Share(estimate, 1) } else { Cell::Signed(estimate, 0) }
    }

    pub(super) fn pairing_name(&self, pairing: usize) -> String {
        let names = &self.request.names;
        if self.request.goal.is_win_rates() {
            names[pairing].clone()
        } else {
            format!("{} over {}", names[pairing + 1], names[pairing])
        }
    }

    pub(super) fn suffix(&self, seats: Seats) -> String {
        seats.suffix(self.request.arena.seats())
    }

    fn row(&self, pairing: usize, seats: Seats, target: Target) -> Row {
        let (asked, limits) = match &self.request.goal {
            Goal::WinRates(rates) => {
                (rates[pairing], target.limits.map(|[least, most]| [most, least].map(|elo| expected_score(-elo))))
            }
            _ => (target.asked, target.limits),
        };
        let measured = self.measured(pairing, seats);
        let near = |part: Option<f64>| part.is_some_and(|part| (part - asked).abs() <= self.request.tolerance);
        let verdict = match (near(measured.value), near(measured.low) && near(measured.high)) {
            (true, true) => Verdict::Met,
            (true, false) => Verdict::Likely,
            (false, _) if limits.is_some() => Verdict::OutOfReach,
            (false, _) => Verdict::Missed,
        };
        Row { pairing, seats, asked, measured, verdict, limits }
    }

    /// Seat by seat, weakest first.
    pub(super) fn rows(&self) -> Vec<Row> {
        let of_seats = |(seats, targets): &(Seats, Vec<Target>)| {
            targets.iter().enumerate().map(|(pairing, &target)| self.row(pairing, *seats, target)).collect::<Vec<_>>()
        };
        self.solution.targets.iter().flat_map(of_seats).collect()
    }

    pub(super) fn count(&self, verdict: Verdict) -> usize {
        self.rows().iter().filter(|row| row.verdict == verdict).count()
    }
}
