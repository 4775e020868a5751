//! The skills that one side's logged results suggest, for one kind of simulated person.
//!
//! Strong visitors choose hard levels. So visitors are grouped by the levels that they chose, and each group has a
//! distribution of skill of its own. A level's curve comes from simulated games alone, which no choice can bend.

use renard_stats::Tally;
use renard_stats::skill::{Curve, Scale, Skills};

use super::log::{LoggedSide, Score};

/// No simulated person is a real one, so log-odds may be off by this much however many games there are.
const MODEL_ERROR: f64 = 0.3;

pub(super) fn tally(Score(_, wins, games): Score) -> Tally {
    Tally { wins, draws: 0, losses: games - wins }
}

/// The log-odds of so many in so many, with half a result added each way, and their variance.
pub(super) fn log_odds(count: f64, total: f64) -> (f64, f64) {
    let [yes, no] = [count + 0.5, total - count + 0.5];
    (libm::log(yes / no), 1.0 / yes + 1.0 / no)
}

pub(super) struct Audience {
    /// For every level, by its number.
    pub(super) curves: Vec<Curve>,
    /// Each visitor counts once.
    pub(super) everyone: Skills,
    /// For every level, each game against it counts once.
    pub(super) choosers: Vec<Skills>,
    /// The shares of the visitors whose results do not rule out the lowest skill, and the highest.
    pub(super) unbounded: [f64; 2],
}

impl Audience {
    pub(super) fn fit(side: &LoggedSide, curves: Vec<Curve>) -> Self {
        let scale = Scale::new(&curves);
        let order = by_difficulty(side, &curves);
        let usual_choice = |scores: &[Score]| {
            let rank = |level: usize| order.iter().position(|total| total.0 == level).unwrap_or(0) as u64;
            let games: u64 = scores.iter().map(|score| score.2).sum();
            (scores.iter().map(|&Score(level, _, games)| rank(level) * games).sum::<u64>() + games / 2) / games
        };
        let (mut known, mut unbounded) = (Vec::new(), [0.0; 2]);
        let count: f64 = side.visitors.iter().map(|(weight, _)| weight).sum();
        for choice in 0..order.len() as u64 {
            let group: Vec<_> = side.visitors.iter().filter(|(_, scores)| usual_choice(scores) == choice).collect();
            let likelihood = |scores: &[Score]| scale.likelihood(scores.iter().map(|&score| (score.0, tally(score))));
            let people: Vec<(Skills, f64)> =
                group.iter().map(|(weight, scores)| (likelihood(scores), *weight)).collect();
            for (likelihood, weight) in &people {
                let ends = likelihood.interval().map(|end| f64::from(end.is_none()) * weight / count);
                unbounded = [unbounded[0] + ends[0], unbounded[1] + ends[1]];
            }
            // One visitor has no peers, and rounds of learning from himself would only run to an end of the scale.
            let is_alone = people.iter().map(|(_, weight)| weight).sum::<f64>() < 2.0;
            let skills = if is_alone {
                people.into_iter().map(|(skills, _)| skills).collect()
            } else {
                Skills::among_peers(&people)
            };
            known.extend(skills.into_iter().zip(group));
        }
        let choosers = |level: usize| {
            let games =
                |scores: &[Score]| scores.iter().find(|score| score.0 == level).map_or(0.0, |score| score.2 as f64);
            Skills::mixture(known.iter().map(|(skills, (weight, scores))| (skills, weight * games(scores))))
        };
        Self {
            everyone: Skills::mixture(known.iter().map(|(skills, (weight, _))| (skills, *weight))),
            choosers: (0..curves.len()).map(choosers).collect(),
            unbounded,
            curves,
        }
    }

    pub(super) fn win_rate(&self, level: usize, of: &Skills) -> f64 {
        of.mean_of(|skill| self.curves[level].score(skill))
    }

    /// The win rate that the fit gives to those who chose a level.
    pub(super) fn fitted(&self, level: usize) -> f64 {
        self.win_rate(level, &self.choosers[level])
    }

    /// The squared errors of the fitted win rates, in their variances.
    pub(super) fn misfit(&self, side: &LoggedSide) -> f64 {
        let error = |&Score(level, wins, games): &Score| {
            // Rates beyond these are all alike to a visitor.
            let [(seen, _), (fitted, variance)] = [wins as f64 / games as f64, self.fitted(level)]
                .map(|rate| log_odds(rate.clamp(0.02, 0.98) * games as f64, games as f64));
            (seen - fitted) * (seen - fitted) / (variance + MODEL_ERROR * MODEL_ERROR)
        };
        side.totals.iter().map(error).sum()
    }
}

/// The totals of the levels that were met, the easiest first.
pub(super) fn by_difficulty(side: &LoggedSide, curves: &[Curve]) -> Vec<Score> {
    let ease = |score: &Score| (0..=20).map(|step| curves[score.0].score(f64::from(step) / 20.0)).sum::<f64>();
    let mut totals = side.totals.clone();
    totals.sort_by(|one, other| ease(other).total_cmp(&ease(one)));
    totals
}
