//! Texel's method: the weights under which the evaluation best predicts how positions turn out.
//!
//! The prediction is logistic in the evaluation, and is fitted by Newton's method on the cross-entropy.

use ndarray::{Array1, Array2, ArrayView1, Axis};
use renard_search::Stop;
use renard_stats::linalg::{Eigen, add_outer_square};
use renard_stats::{Interval, mean};

use super::space::{Point, Space};

/// One game in this many is held out.
const HELD_OUT: u64 = 5;

/// A quiet position, as the first seat sees it.
pub(super) struct Example {
    /// What one step of each varied weight adds to the evaluation.
    pub(super) features: Array1<f64>,
    /// What the other weights add.
    pub(super) offset: f64,
    /// How it turns out, from 0 to 1.
    pub(super) score: f64,
}

/// The examples of one game are much alike, so a game is never split between fitting and judging.
pub(super) struct GameExamples {
    /// Any evenly spread number. Games that share it are held out together.
    pub(super) group: u64,
    pub(super) examples: Vec<Example>,
}

pub(super) struct Regression {
    pub(super) point: Point,
    /// The loss on the held-out games, before and after, and what was gained on each.
    pub(super) losses: [Interval; 2],
    pub(super) gain: Interval,
    pub(super) held_out_games: usize,
}

/// `None` unless there are enough games to hold some out, and their scores differ. A `stop` cuts the fit short.
pub(super) fn regress(space: &Space, games: &[GameExamples], stop: &Stop<'_>) -> Option<Regression> {
    let part = |held_out: bool| games.iter().filter(move |game| game.group.is_multiple_of(HELD_OUT) == held_out);
    let training: Vec<&Example> = part(false).flat_map(|game| &game.examples).collect();
    if part(true).count() < 2 || training.iter().all(|example| example.score == training[0].score) {
        return None;
    }
    let point = best_point(space, &training, stop);
    let [before, after] = [&space.start(), &point].map(|point| {
        let model = Logistic::fit(&training, point, Vec::new(), 0.0, stop);
        part(true).map(|game| model.loss(&game.examples)).collect::<Vec<f64>>()
    });
    let gains: Vec<f64> = before.iter().zip(&after).map(|(before, after)| before - after).collect();
    Some(Regression { point, losses: [mean(&before), mean(&after)], gain: mean(&gains), held_out_games: gains.len() })
}

fn best_point(space: &Space, examples: &[&Example], stop: &Stop<'_>) -> Point {
    let mut point = space.start();
    let slope = Logistic::fit(examples, &point, Vec::new(), 0.0, stop).slope().max(0.0);
    // A feature that never changes says nothing about its weight.
    let changes = |&knob: &usize| examples.iter().any(|example| example.features[knob] != examples[0].features[knob]);
    let mut free: Vec<usize> = (0..point.len()).filter(changes).collect();
    // A weight that ends up past a bound is held there, and the others are fitted again.
    while !free.is_empty() {
        let wanted = Logistic::fit(examples, &point, free.clone(), slope, stop).weights();
        point = space.clamp(wanted.clone());
        let before = free.len();
        free.retain(|&knob| point[knob] == wanted[knob]);
        if free.len() == before {
            break;
        }
    }
    point
}

/// Log-odds that are linear in: each free feature, the evaluation by all other weights, and a constant.
/// The constant takes up what the evaluation has no need to know, such as which seat usually wins.
struct Logistic {
    point: Point,
    free: Vec<usize>,
    /// `point`, with zero for the free weights.
    fixed: Point,
    /// Inputs are centred and scaled, so that one tolerance suits them all.
    means: Array1<f64>,
    deviations: Array1<f64>,
    coefficients: Array1<f64>,
}

impl Logistic {
    /// Where the examples leave a choice, stays near `slope` times the evaluation at `point`.
    fn fit(examples: &[&Example], point: &Point, free: Vec<usize>, slope: f64, stop: &Stop<'_>) -> Self {
        let size = free.len() + 2;
        let mut fixed = point.clone();
        free.iter().for_each(|&knob| fixed[knob] = 0.0);
        let prior: Array1<f64> = free.iter().map(|&knob| slope * point[knob]).chain([slope, 0.0]).collect();
        let (means, deviations) = (Array1::zeros(size), Array1::ones(size));
        let coefficients = Array1::zeros(size);
        let mut model = Self { point: point.clone(), free, fixed, means, deviations, coefficients };
        let mut inputs = Array2::zeros((examples.len(), size));
        inputs.rows_mut().into_iter().zip(examples).for_each(|(mut row, example)| row.assign(&model.inputs(example)));
        for (input, column) in inputs.columns().into_iter().enumerate().take(size - 1) {
            let (centre, deviation) = mean_and_deviation(column);
            (model.means[input], model.deviations[input]) = (centre, deviation);
        }
        inputs = (inputs - &model.means) / &model.deviations;
        let prior = prior * model.deviations.mapv(|deviation| if deviation.is_finite() { deviation } else { 0.0 });
        model.coefficients = newton(&inputs, &examples.iter().map(|example| example.score).collect(), &prior, stop);
        model
    }

    fn inputs(&self, example: &Example) -> Array1<f64> {
        let fixed = example.offset + (&example.features * &self.fixed).sum();
        self.free.iter().map(|&knob| example.features[knob]).chain([fixed, 1.0]).collect()
    }

    /// The log-odds in one unit of evaluation.
    fn slope(&self) -> f64 {
        self.coefficients[self.free.len()] / self.deviations[self.free.len()]
    }

    /// The free weights in the units of the fixed ones. If those predict nothing, the free ones keep their size.
    fn weights(&self) -> Point {
        let fitted = (&self.coefficients / &self.deviations).into_iter().take(self.free.len()).collect::<Array1<f64>>();
        let size = |weights: &Array1<f64>| libm::sqrt((weights * weights).sum());
        let slope = if self.slope() > 0.0 {
            self.slope()
        } else {
            size(&fitted) / size(&self.point.select(Axis(0), &self.free)).max(1.0)
        };
        let mut point = self.point.clone();
        if slope.is_normal() {
            self.free.iter().zip(fitted).for_each(|(&knob, weight)| point[knob] = weight / slope);
        }
        point
    }

    /// The mean cross-entropy of a game's examples.
    fn loss(&self, game: &[Example]) -> f64 {
        let loss = |example: &Example| {
            let logit = ((self.inputs(example) - &self.means) / &self.deviations * &self.coefficients).sum();
            cross_entropy(logit, example.score)
        };
        game.iter().map(loss).sum::<f64>() / game.len() as f64
    }
}

/// A constant input gets an infinite deviation, which takes it out of the fit.
fn mean_and_deviation(column: ArrayView1<'_, f64>) -> (f64, f64) {
    let count = column.len() as f64;
    let centre = column.sum() / count;
    let deviation = libm::sqrt(column.fold(0.0, |sum, value| sum + (value - centre) * (value - centre)) / count);
    (centre, if deviation > 1e-9 * centre.abs() { deviation } else { f64::INFINITY })
}

fn cross_entropy(logit: f64, score: f64) -> f64 {
    logit.max(0.0) + libm::log1p(libm::exp(-logit.abs())) - score * logit
}

/// Logistic regression with a slight pull towards `prior`, so that there is always exactly one answer.
fn newton(inputs: &Array2<f64>, scores: &Array1<f64>, prior: &Array1<f64>, stop: &Stop<'_>) -> Array1<f64> {
    let logit = |coefficients: &Array1<f64>| (inputs * coefficients).sum_axis(Axis(1));
    let cost = |coefficients: &Array1<f64>| {
        let loss: f64 =
            logit(coefficients).iter().zip(scores).map(|(&logit, &score)| cross_entropy(logit, score)).sum();
        loss + (coefficients - prior).mapv(|gap| gap * gap).sum() / 2.0
    };
    let mut coefficients = Array1::zeros(prior.len());
    for _ in (0..50).take_while(|_| !stop.requested()) {
        let mut gradient = &coefficients - prior;
        let mut hessian = Array2::eye(prior.len());
        for ((row, logit), score) in inputs.rows().into_iter().zip(logit(&coefficients)).zip(scores) {
            let predicted = 1.0 / (1.0 + libm::exp(-logit));
            gradient.scaled_add(predicted - score, &row);
            add_outer_square(&mut hessian, predicted * (1.0 - predicted), row);
        }
        let step = Eigen::of(hessian).apply(|value| 1.0 / value, &gradient);
        let enough = cost(&coefficients) - 1e-6;
        let mut shortened = (0..10).map(|halvings| &coefficients - &step / f64::from(1 << halvings));
        let Some(better) = shortened.find(|tried| cost(tried) < enough) else { break };
        coefficients = better;
    }
    coefficients
}
