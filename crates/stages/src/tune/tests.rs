//! Each tuner against a noisy function whose optimum is known.

use ndarray::{Array1, array};
use renard_search::{Knob, Stop};
use renard_stats::expected_score;

use super::cma::{Cma, population};
use super::random::Random;
use super::regression::{Example, GameExamples, Regression, regress};
use super::space::Space;
use super::spsa::Spsa;
use super::tuner::{Path, Tuner};

const START: [f64; 4] = [100.0, 0.5, 2.0, 10.0];

/// The last knob would rather be at 40, past its bound.
const OPTIMUM: [f64; 4] = [180.0, 0.2, 6.0, 20.0];

fn space() -> Space {
    let knobs = vec![
        Knob::real("large", -1000.0, 1000.0, 20.0),
        Knob::real("small", 0.0, 1.0, 0.1),
        Knob::whole("whole", 1.0, 12.0, 1.0),
        Knob::real("bounded", 0.0, 20.0, 5.0),
    ];
    Space::new(knobs, &START)
}

/// A hill with a ridge: the first two knobs are best moved together.
fn elo(values: &[f64]) -> f64 {
    let (large, small) = ((values[0] - 180.0) / 20.0, (values[1] - 0.2) / 0.1);
    let (whole, bounded) = (values[2] - 6.0, (values[3] - 40.0) / 5.0);
    -3.0 * (large * large + small * small + (large + small).powi(2) + 2.0 * whole * whole + bounded * bounded)
}

/// Plays `games` coin tosses for each trial, with `in_flight` steps asked for before the first is told.
fn tune(mut tuner: impl Tuner, steps: usize, in_flight: usize, games: u32, seed: u64) -> Vec<f64> {
    let (mut random, mut path) = (Random::new(!seed), Path::new(space().start(), steps as u64));
    let mut asked: std::collections::VecDeque<_> = (1..in_flight).map(|_| tuner.ask()).collect();
    for _ in 0..steps {
        asked.push_back(tuner.ask());
        let mut scores = Vec::new();
        for trial in asked.pop_front().unwrap() {
            for values in [&trial.player, &trial.opponent] {
                assert!(values[2].fract() == 0.0 && (0.0..=20.0).contains(&values[3]), "{values:?}");
            }
            let chance = expected_score(elo(&trial.player) - elo(&trial.opponent));
            scores.push((0..games).filter(|_| random.uniform() < chance).count() as f64 / f64::from(games));
        }
        tuner.tell(&scores);
        path.push(tuner.centre());
    }
    space().values(&path.tail_mean())
}

fn spsa(seed: u64) -> Vec<f64> {
    tune(Spsa::new(space(), 2000, seed), 2000, 8, 8, seed)
}

fn cma(seed: u64) -> Vec<f64> {
    tune(Cma::new(space(), seed), 16_000 / 16 / population(4), 1, 16, seed)
}

#[track_caller]
fn assert_at_optimum(values: &[f64]) {
    let steps_off = values
        .iter()
        .zip(OPTIMUM)
        .zip(space().knobs().to_vec())
        .map(|((at, best), knob)| (at - best).abs() / knob.step);
    assert!(steps_off.fold(0.0, f64::max) <= 1.5, "{values:?}");
    // The start is 234 Elo short, and up to four steps away.
    assert!(elo(values) > elo(&OPTIMUM) - 12.0, "{values:?}");
}

#[test]
fn spsa_finds_the_optimum_of_a_noisy_hill() {
    (1..=5).for_each(|seed| assert_at_optimum(&spsa(seed)));
}

#[test]
fn cma_es_finds_the_optimum_of_a_noisy_hill() {
    (1..=5).for_each(|seed| assert_at_optimum(&cma(seed)));
}

/// A change here means that stored runs no longer resume: they would ask for other games.
#[test]
fn a_seed_always_gives_the_same_answer() {
    assert_eq!([spsa(1), cma(1)], [[182.4, 0.215, 6.0, 19.83], [174.0, 0.251, 6.0, 19.32]]);
}

#[test]
fn tuners_stay_put_while_every_game_is_tied() {
    let tuners: [Box<dyn Tuner>; 2] = [Box::new(Spsa::new(space(), 100, 1)), Box::new(Cma::new(space(), 1))];
    for mut tuner in tuners {
        for _ in 0..100 {
            let trials = tuner.ask();
            assert!(trials.iter().flat_map(|trial| &trial.player).all(|value| value.is_finite()));
            tuner.tell(&vec![0.5; trials.len()]);
        }
        assert_eq!(space().values(tuner.centre()), START);
    }
}

#[test]
fn a_slope_counts_as_drift_and_chance_seldom_does() {
    let mut random = Random::new(1);
    let mut drifting = |slope: f64| {
        let walk = |_: &u32| {
            let mut centre = Array1::zeros(6);
            let mut path = Path::new(centre.clone(), 300);
            for _ in 0..300 {
                centre.map_inplace(|value| *value += 0.3 * random.sign());
                centre[0] += slope;
                path.push(&centre);
            }
            !path.drifting().is_empty()
        };
        (0..200).filter(walk).count()
    };
    let (flat, sloping) = (drifting(0.0), drifting(0.2));
    assert!(flat <= 14 && sloping >= 190, "{flat} {sloping}");
}

#[test]
fn a_fixed_scale_keeps_its_size_and_leaves_other_knobs_alone() {
    let mut space = Space::new(vec![Knob::real("any", -100.0, 100.0, 1.0); 3], &[3.0, 4.0, 7.0]);
    space.fix_scale(vec![0, 1]);
    assert_eq!(space.values(&space.project(array![-80.0, 60.0, 9.0])), [-4.0, 3.0, 9.0]);
}

/// Games of four positions, won with a chance that is logistic in `3 a − 2 b + 0 c + offset`. `c` never changes.
fn games(count: u64, offset: f64) -> Vec<GameExamples> {
    let mut random = Random::new(1);
    let mut example = || {
        let (a, offset) = (10.0 + random.normal(), offset * random.normal());
        let b = a / 2.0 + random.normal();
        let score = f64::from(random.uniform() < expected_score(50.0 * (3.0 * a - 2.0 * b + offset - 18.0)));
        Example { features: Array1::from(vec![a, b, 1.0]), offset, score }
    };
    (0..count).map(|group| GameExamples { group, examples: (0..4).map(|_| example()).collect() }).collect()
}

fn fit(space: &Space, games: &[GameExamples]) -> Option<Regression> {
    regress(space, games, &Stop::never())
}

fn weights(most: f64, start: [f64; 3]) -> Space {
    Space::new(vec![Knob::real("weight", -100.0, most, 1.0); 3], &start)
}

#[test]
fn regression_finds_the_weights_behind_noisy_results() {
    let found = fit(&weights(100.0, [1.0, 1.0, 7.0]), &games(4000, 4.0)).unwrap();
    assert!((&found.point - array![3.0, -2.0, 7.0]).iter().all(|error| error.abs() < 0.2), "{}", found.point);
    assert!(found.gain.low > Some(0.0) && found.held_out_games == 800);
}

#[test]
fn regression_on_every_weight_keeps_their_size() {
    let found = fit(&weights(100.0, [4.0, 6.0, 0.0]), &games(4000, 0.0)).unwrap();
    assert!((&found.point - array![6.0, -4.0, 0.0]).iter().all(|error| error.abs() < 0.2), "{}", found.point);
}

#[test]
fn regression_refits_the_others_when_a_weight_meets_its_bound() {
    let found = fit(&weights(2.0, [1.0, 1.0, 0.0]), &games(4000, 4.0)).unwrap();
    assert!(found.point[0] == 2.0 && (-1.8..-1.3).contains(&found.point[1]), "{}", found.point);
}

#[test]
fn regression_needs_results_that_differ() {
    let mut games = games(100, 1.0);
    assert!(fit(&weights(9.0, [1.0; 3]), &games[..5]).is_none());
    games.iter_mut().flat_map(|game| &mut game.examples).for_each(|example| example.score = 1.0);
    assert!(fit(&weights(9.0, [1.0; 3]), &games).is_none());
}
