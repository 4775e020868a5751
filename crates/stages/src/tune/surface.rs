//! Elo as a smooth curve along each knob, plus a product for each pair. It is fitted to the tuner's own games by
//! Bayesian linear regression.

use renard_stats::Interval;
use renard_stats::linalg::{Cholesky, dot};

use super::space::Point;

/// The most coordinates that are kept. Past that, every other comparison is dropped.
const MOST_NUMBERS: usize = 2_000_000;
/// Only so many knobs, those that matter most, may interact: the pairs of 128 would be 8,128 terms.
const MOST_INTERACTING: usize = 16;
/// The bumps that let each knob's curve be other than a parabola. Most weights rise steeply, and then level off.
const BUMPS: usize = 7;
/// A tuner goes where luck has sent it, which makes any place that it stays in look like a peak. So a 95% band takes
/// this many standard deviations, where games that were planned beforehand would need 1.96.
const DEVIATIONS_IN_BAND: f64 = 2.5;

/// Two trial players, and by how much the first outscored the second.
struct Comparison {
    points: [Point; 2],
    lead: f64,
}

/// An even sample of a tuner's comparisons.
pub(super) struct Comparisons {
    kept: Vec<Comparison>,
    seen: usize,
    stride: usize,
}

impl Comparisons {
    pub(super) fn new() -> Self {
        Self { kept: Vec::new(), seen: 0, stride: 1 }
    }

    /// `lead` is a difference of scores.
    pub(super) fn add(&mut self, points: [Point; 2], lead: f64) {
        if 2 * points[0].len() * self.kept.len() >= MOST_NUMBERS {
            self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
            self.stride *= 2;
        }
        self.kept.extend(self.seen.is_multiple_of(self.stride).then_some(Comparison { points, lead }));
        self.seen += 1;
    }

    /// The least and the greatest coordinate that was tried along a knob.
    pub(super) fn tried(&self, knob: usize) -> [f64; 2] {
        let coordinates = self.kept.iter().flat_map(|comparison| &comparison.points).map(|point| point[knob]);
        coordinates.fold([f64::MAX, f64::MIN], |[least, most], at| [least.min(at), most.max(at)])
    }
}

/// One summand of the model. Knobs go by their numbers.
#[derive(Clone, Copy)]
enum Term {
    Slope(usize),
    Curvature(usize),
    Bump { knob: usize, at: f64, width: f64 },
    Product(usize, usize),
}

impl Term {
    /// The standard deviation of its coefficient before any game, in Elo.
    fn prior(self) -> f64 {
        match self {
            Self::Slope(_) => 30.0,
            Self::Curvature(_) => 0.5,
            Self::Bump { .. } => 15.0,
            Self::Product(..) => 2.0,
        }
    }

    fn value(self, point: &Point, centre: &Point) -> f64 {
        let offset = |knob: usize| point[knob] - centre[knob];
        match self {
            Self::Slope(knob) => offset(knob),
            Self::Curvature(knob) => offset(knob) * offset(knob),
            Self::Bump { knob, at, width } => libm::exp(-0.5 * ((point[knob] - at) / width).powi(2)),
            Self::Product(one, other) => offset(one) * offset(other),
        }
    }
}

/// What each term adds to the lead of one point over another.
fn inputs(terms: &[Term], [one, other]: [&Point; 2], centre: &Point) -> Vec<f64> {
    terms.iter().map(|term| term.value(one, centre) - term.value(other, centre)).collect()
}

pub(super) struct Surface {
    centre: Point,
    terms: Vec<Term>,
    coefficients: Vec<f64>,
    /// Of the inverse of their covariance.
    precision: Cholesky,
}

impl Surface {
    /// Elo is counted from `centre`. `None` with too few comparisons, or if none had a winner.
    pub(super) fn fit(comparisons: &Comparisons, centre: &Point, elo_a_point: f64) -> Option<Self> {
        let parabolas = (0..centre.len()).flat_map(|knob| [Term::Slope(knob), Term::Curvature(knob)]);
        let mut knobs: Vec<usize> = (0..centre.len()).collect();
        if knobs.len() > MOST_INTERACTING {
            let rough = Self::with_terms(comparisons, centre, elo_a_point, parabolas.clone().collect())?;
            let evidence: Vec<f64> = (0..2 * knobs.len()).map(|term| rough.z_score(term).powi(2)).collect();
            let matters = |knob: usize| evidence[2 * knob] + evidence[2 * knob + 1];
            knobs.sort_by(|&one, &other| matters(other).total_cmp(&matters(one)));
            knobs.truncate(MOST_INTERACTING);
            knobs.sort_unstable();
        }
        let bumps = (0..centre.len()).flat_map(|knob| {
            let [least, most] = comparisons.tried(knob);
            let width = ((most - least) / (BUMPS - 1) as f64).max(1e-6);
            (0..BUMPS).map(move |bump| Term::Bump { knob, at: least + bump as f64 * width, width })
        });
        let products = (0..knobs.len()).flat_map(|one| (one + 1..knobs.len()).map(move |other| (one, other)));
        let products = products.map(|(one, other)| Term::Product(knobs[one], knobs[other]));
        Self::with_terms(comparisons, centre, elo_a_point, parabolas.chain(bumps).chain(products).collect())
    }

    fn with_terms(comparisons: &Comparisons, centre: &Point, elo_a_point: f64, terms: Vec<Term>) -> Option<Self> {
        let count = comparisons.kept.len();
        // Nearly all of a lead is luck, so the mean square of the leads stands for the noise, and errs on the wide side.
        let leads = || comparisons.kept.iter().map(|comparison| elo_a_point * comparison.lead);
        let noise = leads().map(|lead| lead * lead).sum::<f64>() / count as f64;
        if count < 4 * centre.len() + 8 || !noise.is_normal() {
            return None;
        }
        let mut products: Vec<Vec<f64>> = (1..=terms.len()).map(|length| vec![0.0; length]).collect();
        let mut moments = vec![0.0; terms.len()];
        for (comparison, lead) in comparisons.kept.iter().zip(leads()) {
            let inputs = inputs(&terms, comparison.points.each_ref(), centre);
            for ((row, moment), input) in products.iter_mut().zip(&mut moments).zip(&inputs) {
                let weighted = input / noise;
                row.iter_mut().zip(&inputs).for_each(|(product, earlier)| *product += weighted * earlier);
                *moment += weighted * lead;
            }
        }
        let mut precision = Cholesky::default();
        for (index, (row, term)) in products.iter().zip(&terms).enumerate() {
            precision.push(row.iter().copied(), row[index], term.prior().powi(-2));
        }
        let coefficients = precision.back_substitute(precision.forward_substitute(moments));
        Some(Self { centre: centre.clone(), terms, coefficients, precision })
    }

    fn deviation(&self, inputs: impl IntoIterator<Item = f64>) -> f64 {
        let whitened = self.precision.forward_substitute(inputs);
        dot(&whitened, &whitened).sqrt()
    }

    fn z_score(&self, term: usize) -> f64 {
        self.coefficients[term] / self.deviation((0..self.terms.len()).map(|index| f64::from(index == term)))
    }

    /// The Elo over the centre of a player that differs from it in these coordinates.
    pub(super) fn elo(&self, changes: &[(usize, f64)]) -> Interval {
        let mut point = self.centre.clone();
        changes.iter().for_each(|&(knob, at)| point[knob] = at);
        let inputs = inputs(&self.terms, [&point, &self.centre], &self.centre);
        let (elo, margin) =
            (dot(&inputs, &self.coefficients), DEVIATIONS_IN_BAND * self.deviation(inputs.iter().copied()));
        let mut interval = Interval::UNKNOWN;
        (interval.value, interval.low, interval.high) = (Some(elo), Some(elo - margin), Some(elo + margin));
        interval
    }

    /// The pairs of knobs whose best values clearly depend on each other, the clearest first.
    pub(super) fn interactions(&self) -> Vec<[usize; 2]> {
        let pair = |(index, term): (usize, &Term)| match *term {
            Term::Product(one, other) => Some((self.z_score(index).powi(2), [one, other])),
            _ => None,
        };
        let mut pairs: Vec<_> = self.terms.iter().enumerate().filter_map(pair).collect();
        // The more pairs there are, the further chance takes one of them.
        let least = DEVIATIONS_IN_BAND.powi(2) + 2.0 * libm::log(pairs.len().max(1) as f64);
        pairs.retain(|&(evidence, _)| evidence > least);
        pairs.sort_by(|one, other| other.0.total_cmp(&one.0));
        pairs.into_iter().map(|(_, pair)| pair).collect()
    }
}

#[cfg(test)]
mod tests {
    use renard_search::Knob;

    use super::super::random::Random;
    use super::super::space::Space;
    use super::super::spsa::Spsa;
    use super::super::tuner::{Path, Tuner};
    use super::*;

    const ELO_A_POINT: f64 = 700.0;

    fn lead(truth: impl Fn(&Point) -> f64, [one, other]: &[Point; 2], random: &mut Random) -> f64 {
        (truth(one) - truth(other)) / ELO_A_POINT + 0.2 * random.normal()
    }

    /// The share of places along two knobs at which the band holds the truth, over many runs of SPSA.
    fn coverage(truth: impl Fn(&Point) -> f64) -> f64 {
        const STEPS: u64 = 1_000;
        let space = Space::new(vec![Knob::real("knob", -100.0, 100.0, 1.0); 2], &[0.0; 2]);
        let mut held = Vec::new();
        for seed in 0..40 {
            let (mut tuner, mut random) = (Spsa::new(space.clone(), STEPS, seed), Random::new(!seed));
            let (mut comparisons, mut path) = (Comparisons::new(), Path::new(space.start(), STEPS));
            for _ in 0..STEPS {
                let trial = tuner.ask().remove(0);
                let points = [trial.player, trial.opponent].map(|values| space.point(&values));
                let lead = lead(&truth, &points, &mut random);
                comparisons.add(points, lead);
                tuner.tell(&[0.5 + lead]);
                path.push(tuner.centre());
            }
            let result = path.tail_mean();
            let surface = Surface::fit(&comparisons, &result, ELO_A_POINT).unwrap();
            for (knob, share) in (0..2).flat_map(|knob| [0.1, 0.3, 0.7, 1.0].map(|share| (knob, share))) {
                let ([least, most], mut point) = (comparisons.tried(knob), result.clone());
                point[knob] = least + share * (most - least);
                held.push(f64::from(surface.elo(&[(knob, point[knob])]).contains(truth(&point) - truth(&result))));
            }
        }
        held.iter().sum::<f64>() / held.len() as f64
    }

    #[test]
    fn the_band_holds_the_truth_along_the_path_that_a_tuner_chose() {
        let levelling_off = coverage(|point| -100.0 * libm::exp(-point[0] / 1.6) - (point[1] - 2.0).powi(2));
        let flat = coverage(|_| 0.0);
        assert!(levelling_off > 0.9 && flat > 0.9, "{levelling_off} {flat}");
    }

    #[test]
    fn the_pair_that_interacts_is_found_among_many() {
        for knobs in [3, 18] {
            let [one, other] = [knobs - 2, knobs - 1];
            let truth = |point: &Point| 10.0 * (point[one] + point[other]) + 6.0 * point[one] * point[other];
            let (mut random, mut comparisons) = (Random::new(1), Comparisons::new());
            for _ in 0..1_000 {
                let points = [(); 2].map(|()| Point::zeros(knobs).map(|_| 2.0 * random.normal()));
                comparisons.add(points.clone(), lead(truth, &points, &mut random));
            }
            let surface = Surface::fit(&comparisons, &Point::zeros(knobs), ELO_A_POINT).unwrap();
            assert_eq!(surface.interactions(), [[one, other]]);
        }
    }
}
