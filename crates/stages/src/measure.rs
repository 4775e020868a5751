//! What a level's games against the level before it, or against a reference player, say.

use std::f64::consts::LN_10;
use std::ops::{ControlFlow, Range};

use renard_rules::Seat;
use renard_stats::{Tally, share};
use renard_store::Result;
use renard_store::findings::Estimate;

use renard_core::{Contender, Duel, Openings, Request, Run, estimate};

pub(super) const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
/// The half-width of a 95% interval, in standard errors.
pub(super) const Z_95: f64 = 1.96;

pub(super) const SEAT_GAPS_EXPLAINED: &str = "A gap in one seat is how much better the level does there than the level \
    before, both against the level before, as log-odds in Elo. Where one seat usually wins, such gaps exceed that of \
    the match.";

/// A level's play in both seats together, or in one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Track {
    Overall,
    Seat(Seat),
}

impl Track {
    pub(super) const ALL: [Self; 3] = [Self::Overall, Self::Seat(Seat::First), Self::Seat(Seat::Second)];
    pub(super) const SEATS: [Self; 2] = [Self::Seat(Seat::First), Self::Seat(Seat::Second)];

    /// Words to follow a noun, such as " as fox".
    pub(super) fn suffix(self, seats: [&str; 2]) -> String {
        match self {
            Self::Overall => String::new(),
            Self::Seat(seat) => format!(" as {}", seats[seat.index()]),
        }
    }
}

/// A lead in Elo that is finite even after a clean sweep, so that the search can use it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub(super) elo: f64,
    pub(super) variance: f64,
}

impl Reading {
    /// From the counts of evenly spaced scores, worst first, with half a result added at each end.
    fn of(counts: &[u64]) -> Self {
        let last = counts.len() - 1;
        let cells = || {
            let added = move |cell: usize| if cell == 0 || cell == last { 0.5 } else { 0.0 };
            counts.iter().enumerate().map(move |(cell, &count)| (cell as f64 / last as f64, count as f64 + added(cell)))
        };
        let size: f64 = cells().map(|(_, count)| count).sum();
        let mean = cells().map(|(score, count)| score * count).sum::<f64>() / size;
        let spread = cells().map(|(score, count)| (score - mean) * (score - mean) * count).sum::<f64>() / size;
        let slope = ELO_PER_LOGIT / (mean * (1.0 - mean));
        Self { elo: ELO_PER_LOGIT * libm::log(mean / (1.0 - mean)), variance: slope * slope * spread / size }
    }

    fn of_tally(tally: Tally) -> Self {
        Self::of(&[tally.losses, tally.draws, tally.wins])
    }
}

/// The games of a level against the one below it, or against the reference player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Results {
    /// For the upper player.
    duel: Duel,
    /// The lower player against itself, for the first seat.
    mirror: Tally,
}

impl Results {
    pub(super) fn pairs(&self) -> u64 {
        self.duel.pairs().pairs()
    }

    pub(super) fn games(&self) -> u64 {
        self.duel.games() + self.mirror.games()
    }

    /// What the upper player, then the lower one, scored in a seat against the lower one.
    fn in_seat(&self, seat: Seat) -> [Tally; 2] {
        [self.duel.in_seat(seat), if seat == Seat::First { self.mirror } else { self.mirror.flipped() }]
    }

    /// Overall, the Elo of the match. In a seat, how much better the upper player does there than
    /// the lower one, in log-odds, so that the seat's own advantage cancels.
    pub(super) fn gap(&self, track: Track) -> Reading {
        let Track::Seat(seat) = track else { return Reading::of(&self.duel.pairs().counts()) };
        let [upper, lower] = self.in_seat(seat).map(Reading::of_tally);
        Reading { elo: upper.elo - lower.elo, variance: upper.variance + lower.variance }
    }

    /// The same for people. A clean sweep leaves one end of the interval open.
    pub(super) fn shown_gap(&self, track: Track) -> Estimate {
        let Track::Seat(seat) = track else { return estimate(self.duel.pairs().elo()) };
        let ([upper, lower], gap) = (self.in_seat(seat), self.gap(track));
        let all_won = |tally: Tally| tally.wins == tally.games();
        let (no_high, no_low) =
            (all_won(upper) || all_won(lower.flipped()), all_won(upper.flipped()) || all_won(lower));
        let margin = Z_95 * gap.variance.sqrt();
        let (low, high) = ((!no_low).then_some(gap.elo - margin), (!no_high).then_some(gap.elo + margin));
        Estimate::new(low.and(high).map(|_| gap.elo), low, high)
    }

    fn upper(&self, track: Track) -> Tally {
        match track {
            Track::Overall => self.duel.in_seat(Seat::First) + self.duel.in_seat(Seat::Second),
            Track::Seat(seat) => self.duel.in_seat(seat),
        }
    }

    /// The first seat's score, when both players are the same.
    pub(super) fn first_seat_score(&self) -> f64 {
        let games = self.duel.in_seat(Seat::First) + self.duel.in_seat(Seat::Second).flipped();
        games.score().value.unwrap_or(0.5)
    }

    /// The odds against a win by the lower player, in Elo.
    pub(super) fn resistance(&self, track: Track) -> Reading {
        let upper = self.upper(track);
        Reading::of(&[upper.losses, upper.draws + upper.wins])
    }

    /// The share of the games that the lower player won.
    pub(super) fn win_rate(&self, track: Track) -> Estimate {
        let upper = self.upper(track);
        estimate(share(upper.losses, upper.games()))
    }
}

/// Two players to compare on a stretch of openings.
pub(super) struct Bout {
    pub(super) upper: Contender,
    pub(super) lower: Contender,
    pub(super) numbers: Range<u64>,
}

/// Plays bouts side by side. With `mirrored`, each lower player also meets itself.
pub(super) fn play(run: &mut Run<'_>, bouts: &[Bout], openings: &Openings, mirrored: bool) -> Result<Vec<Results>> {
    let request = |one, bout: &Bout| Request::pairs(one, &bout.lower, openings, bout.numbers.clone());
    let duels = bouts.iter().map(|bout| request(&bout.upper, bout));
    let mirrors = bouts.iter().filter(|_| mirrored).map(|bout| request(&bout.lower, bout).seated(Seat::First));
    let mut results = vec![Results::default(); bouts.len()];
    run.play(duels.chain(mirrors), |index, games| {
        for game in games {
            match index.checked_sub(bouts.len()) {
                None => results[index].duel.record(game),
                Some(index) => results[index].mirror.record(game.half_points(0) as u8),
            }
        }
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(results)
}
