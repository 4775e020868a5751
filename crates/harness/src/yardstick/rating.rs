//! From a person's results to the skill of the simulated player who would get the same.

use renard_stats::Tally;
use renard_store::findings::Estimate;

use super::{RUNGS, skill_of};

/// The skills that are tried, from 0 to 1.
const STEPS: usize = 200;
/// A 95% interval holds the skills whose log-likelihood is within this of the best.
const WITHIN: f64 = 1.92;
/// People slip, so no result is taken to be less likely than this.
const SLIP: f64 = 0.02;

/// A person's results against one level on one side, beside each rung's.
pub(super) struct Evidence {
    pub(super) person: Tally,
    pub(super) rungs: Vec<Tally>,
}

/// A person's strength.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The skill, from 0 to 1, of the simulated player who would get the same results.
    pub skill: f64,
    /// The Elo above the anchor. An end is missing when the results do not rule out the lowest skill, or the highest.
    pub elo: Estimate,
}

fn points(tally: Tally) -> f64 {
    tally.wins as f64 + tally.draws as f64 / 2.0
}

fn logistic(x: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-x))
}

/// The expected score at any skill: a logistic curve through the rungs' few games, by Newton's method.
fn score_curve(rungs: &[Tally]) -> impl Fn(f64) -> f64 + use<> {
    let mut offset = 0.0;
    let mut slope = 0.0;
    for _ in 0..25 {
        let mut gradient = [0.0; 2];
        let mut curvature = [0.0; 3];
        for (rung, &tally) in rungs.iter().enumerate() {
            // A little of each result keeps the curve finite when the rungs never won, or never lost.
            let skill = skill_of(rung);
            let games = tally.games() as f64 + 0.2;
            let scored = points(tally) + 0.1;
            let expected = logistic(offset + slope * skill);
            let surprise = scored - games * expected;
            let weight = games * expected * (1.0 - expected);
            gradient = [gradient[0] + surprise, gradient[1] + surprise * skill];
            curvature = [curvature[0] + weight, curvature[1] + weight * skill, curvature[2] + weight * skill * skill];
        }
        let determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
        offset += (curvature[2] * gradient[0] - curvature[1] * gradient[1]) / determinant;
        slope += (curvature[0] * gradient[1] - curvature[1] * gradient[0]) / determinant;
    }
    move |skill| SLIP + (1.0 - 2.0 * SLIP) * logistic(offset + slope * skill)
}

/// The Elo at a skill and the error of its measurement, between those of the rungs.
fn elo_at(ratings: &[(f64, f64)], skill: f64) -> (f64, f64) {
    let place = skill * (RUNGS - 1) as f64;
    let below = (place as usize).min(RUNGS - 2);
    let mixed = |low: f64, high: f64| low + (high - low) * (place - below as f64);
    // Noise may put a rung under the one before it.
    let elo = |rung: usize| ratings[..=rung].iter().map(|rating| rating.0).fold(f64::MIN, f64::max);
    (mixed(elo(below), elo(below + 1)), mixed(ratings[below].1, ratings[below + 1].1))
}

pub(super) fn rate(evidence: &[Evidence], ratings: &[(f64, f64)]) -> Rating {
    let curves: Vec<_> = evidence.iter().map(|evidence| (evidence.person, score_curve(&evidence.rungs))).collect();
    let skill_at = |step: usize| step as f64 / STEPS as f64;
    let fit = |step: usize| {
        let one = |person: Tally, expected: f64| {
            points(person) * libm::log(expected) + points(person.flipped()) * libm::log(1.0 - expected)
        };
        curves.iter().map(|(person, curve)| one(*person, curve(skill_at(step)))).sum()
    };
    let fits: Vec<f64> = (0..=STEPS).map(fit).collect();
    let best = fits.iter().copied().fold(f64::MIN, f64::max);
    let plausible = |fit: &f64| best - fit <= WITHIN;
    let lowest = fits.iter().position(plausible).filter(|&step| step > 0);
    let highest = fits.iter().rposition(plausible).filter(|&step| step < STEPS);
    // The mean of the likelihood, where its peak would send one win to the top of the scale.
    let weights: Vec<f64> = fits.iter().map(|fit| libm::exp(fit - best)).collect();
    let moment: f64 = weights.iter().enumerate().map(|(step, weight)| skill_at(step) * weight).sum();
    let skill = moment / weights.iter().sum::<f64>();
    let (elo, error) = elo_at(ratings, skill);
    let [low, high] = [lowest, highest].map(|step| Some(elo_at(ratings, skill_at(step?)).0));
    let scale_error = Estimate::new(Some(0.0), Some(-error), Some(error));
    Rating { skill, elo: Estimate::new(Some(elo), low, high).interval().plus(scale_error.interval()).into() }
}

#[cfg(test)]
mod tests {
    use renard_store::Hash;

    use super::*;

    /// So many games of a player of this skill, against a level that is its equal at `level`.
    fn played(skill: f64, level: f64, games: u64, seed: u64) -> Tally {
        let chance = logistic(6.0 * (skill - level));
        let luck = |game| Hash::of("luck").and_number(seed).and_number(game).number() as f64 / u64::MAX as f64;
        let wins = (0..games).filter(|&game| luck(game) < chance).count() as u64;
        Tally { wins, draws: 0, losses: games - wins }
    }

    fn rated(person: impl Fn(f64, u64) -> Tally, seed: u64) -> Estimate {
        let against = |(level, stream): (f64, u64)| Evidence {
            person: person(level, 100 * seed + stream),
            rungs: (0..RUNGS)
                .map(|rung| played(skill_of(rung), level, 20, 100 * seed + stream + 1 + rung as u64))
                .collect(),
        };
        let ratings: Vec<_> = (0..RUNGS).map(|rung| (1_000.0 * skill_of(rung), 0.0)).collect();
        rate(&[(0.3, 0), (0.6, 50)].map(against), &ratings).elo
    }

    #[test]
    fn the_interval_holds_the_true_rating_about_nineteen_times_in_twenty() {
        let holds = |seed: &u64| {
            let elo = rated(|level, stream| played(0.45, level, 10, stream), *seed);
            elo.low.is_some_and(|low| low < 450.0) && elo.high.is_some_and(|high| high > 450.0)
        };
        let held = (0..200).filter(holds).count();
        assert!((176..=198).contains(&held), "{held} of 200");
    }

    #[test]
    fn a_person_who_never_lost_has_no_upper_bound() {
        let elo = rated(|_, _| Tally { wins: 3, draws: 0, losses: 0 }, 1);
        assert!(elo.low.is_some() && elo.value > elo.low && elo.high.is_none(), "{elo:?}");
    }
}
