//! The finished ladder on games that the search never saw, and what they say of the request.

use renard_stats::expected_score;
use renard_store::Result;
use renard_store::findings::{Cell, Estimate, Figure, Findings};

use super::ladder::{Aim, NO_GAP};
use super::search::Found;
use super::wish::{Goal, Wish};
use crate::measure::{self, Bout, Results, Track};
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

/// One link on one calibrated track, in Elo or as a win rate.
pub(super) struct Row {
    pub(super) link: usize,
    pub(super) track: Track,
    pub(super) asked: f64,
    pub(super) measured: Estimate,
    pub(super) verdict: Verdict,
    /// What could have been asked for instead.
    limits: Option<[f64; 2]>,
}

pub(super) struct Check<'a> {
    pub(super) wish: &'a Wish,
    pub(super) found: &'a Found,
    pub(super) levels: &'a [Contender],
    /// One for each link.
    pub(super) results: Vec<Results>,
}

impl<'a> Check<'a> {
    /// The length of each match is settled beforehand, so that its interval is honest.
    pub(super) fn play(run: &mut Run<'_>, wish: &'a Wish, found: &'a Found, levels: &'a [Contender]) -> Result<Self> {
        let reference = wish.reference.as_ref().map(|reference| run.player(reference)).transpose()?;
        let bout = |(link, &pairs): (usize, &u64)| {
            let (lower, upper) = match &reference {
                Some(reference) => (reference, &levels[link]),
                None => (&levels[link], &levels[link + 1]),
            };
            Bout { upper: upper.clone(), lower: lower.clone(), numbers: 0..pairs }
        };
        let bouts: Vec<Bout> = found.pairs.iter().enumerate().map(bout).collect();
        Ok(Self { wish, found, levels, results: measure::play(run, &bouts, &wish.testing, reference.is_none())? })
    }

    pub(super) fn noun(&self) -> &'static str {
        if self.wish.goal.is_win_rates() { "win rate" } else { "gap" }
    }

    pub(super) fn measured(&self, link: usize, track: Track) -> Estimate {
        let results = &self.results[link];
        if self.wish.goal.is_win_rates() { results.win_rate(track) } else { results.shown_gap(track) }
    }

    pub(super) fn cell(&self, estimate: Estimate) -> Cell {
        if self.wish.goal.is_win_rates() { Cell::Share(estimate, 1) } else { Cell::Signed(estimate, 0) }
    }

    pub(super) fn link_name(&self, link: usize) -> String {
        let names = &self.wish.names;
        if self.wish.goal.is_win_rates() {
            names[link].clone()
        } else {
            format!("{} over {}", names[link + 1], names[link])
        }
    }

    pub(super) fn suffix(&self, track: Track) -> String {
        track.suffix(self.wish.arena.seats())
    }

    fn row(&self, link: usize, track: Track, aim: Aim) -> Row {
        let (asked, limits) = match &self.wish.goal {
            Goal::WinRates(rates) => {
                (rates[link], aim.limits.map(|[least, most]| [most, least].map(|elo| expected_score(-elo))))
            }
            _ => (aim.asked, aim.limits),
        };
        let measured = self.measured(link, track);
        let near = |part: Option<f64>| part.is_some_and(|part| (part - asked).abs() <= self.wish.tolerance);
        let verdict = match (near(measured.value), near(measured.low) && near(measured.high)) {
            (true, true) => Verdict::Met,
            (true, false) => Verdict::Likely,
            (false, _) if limits.is_some() => Verdict::OutOfReach,
            (false, _) => Verdict::Missed,
        };
        Row { link, track, asked, measured, verdict, limits }
    }

    /// Track by track, weakest first.
    pub(super) fn rows(&self) -> Vec<Row> {
        let of_track = |(track, aims): &(Track, Vec<Aim>)| {
            aims.iter().enumerate().map(|(link, &aim)| self.row(link, *track, aim)).collect::<Vec<_>>()
        };
        self.found.aims.iter().flat_map(of_track).collect()
    }

    /// Writes the sentences and the figures.
    pub(super) fn conclude(&self, findings: &mut Findings) {
        let rows = self.rows();
        let count = |verdict: Verdict| rows.iter().filter(|row| row.verdict == verdict).count();
        let [met, likely, missed, out_of_reach] =
            [Verdict::Met, Verdict::Likely, Verdict::Missed, Verdict::OutOfReach].map(count);
        findings.summary.push(self.headline(rows.len(), met, likely));
        findings.summary.extend(self.wish.budget.iter().map(|budget| budget.describe()));
        if out_of_reach > 0 {
            findings.warnings.push(self.limits(&rows));
        }
        if missed > 0 {
            findings.warnings.push(format!(
                "The search missed {missed} of the {}s. Allow more `games`, or turn a key that moves in finer steps.",
                self.noun()
            ));
        }
        findings.warnings.extend(self.disorder());

        for link in 0..self.results.len() {
            let name = |track: Track| format!("{} {}{}", self.noun(), link + 1, self.suffix(track));
            findings.figures.extend(Track::ALL.map(|track| Figure::new(name(track), self.measured(link, track))));
            let asked = |row: &Row| Figure::new(format!("asked {}", name(row.track)), Estimate::exact(row.asked));
            findings.figures.extend(rows.iter().filter(|row| row.link == link).map(asked));
        }
        for (name, count) in [("missed", missed), ("out of reach", out_of_reach)] {
            findings.figures.push(Figure::new(name, Estimate::exact(count as f64)));
        }
    }

    fn headline(&self, rows: usize, met: usize, likely: usize) -> String {
        let (what, tolerance) = match &self.wish.reference {
            Some(reference) => {
                let points = (self.wish.tolerance * 1_000.0).round() / 10.0;
                (format!("Win rates of {}", reference.name()), format!("{points} points"))
            }
            None => ("Gaps".into(), format!("{} Elo", self.wish.tolerance)),
        };
        format!(
            "{what} within {tolerance} of the request: {} of {rows}, and {met} with the whole 95% interval. They were measured in {} fresh games {}, after a search of {} games.",
            met + likely,
            Cell::Count(self.results.iter().map(Results::games).sum()),
            self.wish.testing.describe(),
            Cell::Count(self.found.games)
        )
    }

    fn limits(&self, rows: &[Row]) -> String {
        let is_upside_down = |row: &&Row| row.verdict == Verdict::OutOfReach && row.asked < NO_GAP;
        if let (Goal::Even, Some(row)) = (&self.wish.goal, rows.iter().find(is_upside_down)) {
            return format!(
                "The request cannot be met, since the ladder does not rise: {}{} is {} Elo. Choose a weaker `weakest` \
                 or a stronger `strongest`, and give a dial its weak end first.",
                self.link_name(row.link),
                self.suffix(row.track),
                self.cell(row.measured)
            );
        }
        let shown = |limit: f64| match self.wish.goal {
            Goal::WinRates(_) => Cell::Share(Estimate::exact(limit), 0).to_string(),
            _ => Cell::Number(Estimate::exact(limit), 0).to_string(),
        };
        let range = |row: &Row| {
            let [least, most] = row.limits?.map(shown);
            Some(format!("{}{}, {least} to {most}", self.link_name(row.link), self.suffix(row.track)))
        };
        format!(
            "The request cannot be met, so these levels are the nearest that can. The {}s that the dial allows are about: {}. Ask for those, or widen the dial or the budget.",
            self.noun(),
            rows.iter().filter_map(range).collect::<Vec<_>>().join("; ")
        )
    }

    /// A warning about the levels that do not clearly outplay the one below in each seat.
    fn disorder(&self) -> Option<String> {
        let links = (0..self.results.len()).filter(|_| !self.wish.goal.is_win_rates());
        let unclear: Vec<String> = links
            .flat_map(|link| Track::SEATS.map(|track| (link, track)))
            .filter(|&(link, track)| self.measured(link, track).low.is_none_or(|low| low <= 0.0))
            .map(|(link, track)| self.link_name(link) + &self.suffix(track))
            .collect();
        (!unclear.is_empty()).then(|| format!("These games show no clear lead for {}.", unclear.join("; ")))
    }
}
