//! From a person's results to the skill of the simulated player who would get the same.

use renard_stats::Tally;
use renard_stats::skill::{Curve, Scale};
use renard_store::findings::Estimate;

use super::RUNGS;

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
    let curves: Vec<Curve> = evidence.iter().map(|evidence| Curve::straight(&evidence.rungs)).collect();
    let likelihood = Scale::new(&curves).likelihood(evidence.iter().map(|evidence| evidence.person).enumerate());
    let skill = likelihood.mean();
    let (elo, error) = elo_at(ratings, skill);
    let [low, high] = likelihood.interval().map(|end| Some(elo_at(ratings, end?).0));
    let scale_error = Estimate::new(Some(0.0), Some(-error), Some(error));
    Rating { skill, elo: Estimate::new(Some(elo), low, high).interval().plus(scale_error.interval()).into() }
}

#[cfg(test)]
mod tests {
    use renard_store::Hash;

    use super::super::skill_of;
    use super::*;

    /// So many games of a player of this skill, against a level that is its equal at `level`.
    fn played(skill: f64, level: f64, games: u64, seed: u64) -> Tally {
        let chance = 1.0 / (1.0 + f64::exp(6.0 * (level - skill)));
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
