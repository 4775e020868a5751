use renard_stats::{
    Interval, Model, Pentanomial, Sprt, Tally, detectable_elo, elo_of_score, expected_score, mean, share,
};
use serde_json::Value;

use crate::{assert_near, assert_sound};

/// The file holds the output of fishtest's statistics module.
#[test]
fn figures_agree_with_fishtest() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/fishtest.json")).unwrap();
    assert_eq!(cases.len(), 11);
    for case in cases {
        let pairs = Pentanomial::new(serde_json::from_value(case["pentanomial"].clone()).unwrap());
        let model = if case["model"] == "logistic" { Model::Logistic } else { Model::Normalized };
        let test = Sprt::new(case["elo0"].as_f64().unwrap(), case["elo1"].as_f64().unwrap(), model).unwrap();
        for (key, found) in [("llr", Some(test.llr(&pairs))), ("elo", pairs.elo().value)] {
            if let Some(expected) = case[key].as_f64() {
                assert_near(found, expected, 1e-6 * expected.abs().max(1.0));
            }
        }
        // With fewer pairs outside the commonest result, fishtest's interval covers too little.
        if pairs.pairs() - pairs.counts().into_iter().max().unwrap() >= 200 {
            let error = case["elo_error_95"].as_f64().unwrap();
            assert_near(pairs.elo().error_95(), error, 0.015 * error);
            assert_near(pairs.los(), case["los"].as_f64().unwrap(), 0.002);
        }
    }
}

#[test]
fn scores_and_shares_are_exact() {
    assert_eq!(Pentanomial::new([12, 0, 38, 0, 0]).score().value, Some(0.38));
    assert_eq!(Pentanomial::new([31, 0, 0, 0, 19]).score().value, Some(0.38));
    assert_eq!(Tally { wins: 30, draws: 16, losses: 54 }.score().value, Some(0.38));
    assert_eq!(share(38, 100).value, Some(0.38));
}

#[test]
fn independent_margins_add_in_squares_and_bounds_add_plainly() {
    let (one, other) = (Interval::new(10.0, 7.0, 15.0), Interval::new(2.0, -10.0, 6.0));
    assert_eq!(one.minus(other), Interval::new(8.0, 3.0, 21.0));
    let at_least = |low| Interval::new(f64::INFINITY, low, f64::INFINITY);
    assert_eq!(one.plus(at_least(100.0)), at_least(107.0));
    assert_eq!(one.minus(Interval::UNKNOWN), Interval::UNKNOWN);
}

#[test]
fn a_sweep_gives_a_bound_that_grows_with_the_games() {
    let sweep = |pairs| Pentanomial::new([0, 0, 0, 0, pairs]);
    let elo = sweep(20).elo();
    assert_eq!((elo.value, elo.high), (None, None));
    // A player that wins 83.16% of its pairs sweeps 20 of them once in 40 tries.
    assert_near(elo.low.map(expected_score), 0.8316, 0.015);
    assert!(sweep(200).elo().low > elo.low);
    assert_near(sweep(20).flipped().elo().high, -elo.low.unwrap(), 1e-9);
    assert_near(sweep(1).los(), 0.75, 0.03);
    assert_near(sweep(1).flipped().los(), 0.25, 0.03);
}

#[test]
fn tied_pairs_give_zero_with_room_on_both_sides() {
    let tied = Pentanomial::new([0, 0, 100, 0, 0]);
    assert_eq!((tied.elo().value, tied.normalized_elo().value, tied.los()), (Some(0.0), Some(0.0), Some(0.5)));
    assert_near(tied.elo().error_95(), 12.75, 0.01);
}

#[test]
fn no_games_give_no_figures() {
    let none = Pentanomial::default();
    assert_eq!([none.score(), none.elo(), none.normalized_elo(), Tally::default().elo()], [Interval::UNKNOWN; 4]);
    assert_eq!(none.los(), None);
    assert_eq!(Sprt::new(0.0, 5.0, Model::Logistic).unwrap().llr(&none), 0.0);
}

#[test]
fn extreme_counts_give_sound_figures() {
    const COUNTS: [u64; 4] = [0, 1, 1000, u64::MAX];
    let tests = [(-2000.0, 2000.0, Model::Logistic), (0.0, 5.0, Model::Normalized), (-200.0, 200.0, Model::Normalized)]
        .map(|(elo0, elo1, model)| Sprt::new(elo0, elo1, model).unwrap());
    for pattern in 1..1024 {
        let counts = std::array::from_fn(|cell| COUNTS[pattern >> (2 * cell) & 3]);
        let pairs = Pentanomial::new(counts);
        let tally = Tally { wins: counts[0], draws: counts[1], losses: counts[2] };
        let intervals = [pairs.score(), pairs.elo(), pairs.normalized_elo(), tally.elo(), tally.win_rate()];
        intervals.into_iter().for_each(assert_sound);
        let score = pairs.score();
        assert!(score.low >= Some(0.0) && score.high.is_some_and(|high| high <= 1.0), "{counts:?}");
        assert!(pairs.elo().low.or(pairs.elo().high).is_some(), "{counts:?}");
        assert!((0.0..=1.0).contains(&pairs.los().unwrap()), "{counts:?}");
        assert!(tests.iter().all(|test| test.llr(&pairs).is_finite()), "{counts:?}");
        assert!((pairs + pairs).pairs() >= pairs.pairs());
    }
}

#[test]
fn normalized_elo_is_plain_elo_for_close_independent_decisive_games() {
    // Each game is won with chance 0.51.
    let pairs = Pentanomial::new([2401, 0, 4998, 0, 2601]);
    assert_near(pairs.normalized_elo().value, pairs.elo().value.unwrap(), 0.01);
    assert_near(pairs.normalized_elo().error_95(), pairs.elo().error_95().unwrap(), 0.02);
}

#[test]
fn results_are_recorded_added_and_flipped() {
    let (mut pairs, mut tally) = (Pentanomial::default(), Tally::default());
    [4, 4, 1].into_iter().for_each(|half_points| pairs.record(half_points));
    [2, 2, 1].into_iter().for_each(|half_points| tally.record(half_points));
    assert_eq!([pairs, pairs, pairs.flipped()].into_iter().sum::<Pentanomial>().counts(), [2, 2, 0, 1, 4]);
    assert_eq!(tally + tally + tally.flipped(), Tally { wins: 4, draws: 3, losses: 2 });
}

#[test]
fn senseless_tests_are_refused() {
    for (elo0, elo1) in [(5.0, 0.0), (1.0, 1.0), (f64::NAN, 1.0), (0.0, f64::INFINITY), (0.0, 2001.0)] {
        assert!(Sprt::new(elo0, elo1, Model::Logistic).is_err());
    }
    assert!(Sprt::new(0.0, 250.0, Model::Normalized).unwrap_err().to_string().contains("use the logistic model"));
    let test = Sprt::new(0.0, 250.0, Model::Logistic).unwrap();
    assert!([0.0, 0.5, -1.0, f64::NAN].into_iter().all(|rate| test.with_error_rates(0.05, rate).is_err()));
    let (fails, passes) = test.with_error_rates(0.05, 0.1).unwrap().bounds();
    assert_near(Some(fails), -2.2513, 1e-4);
    assert_near(Some(passes), 2.8904, 1e-4);
}

#[test]
fn shares_are_close_to_clopper_and_pearsons_exact_interval() {
    assert_near(share(7, 10).low, 0.3475, 0.01);
    assert_near(share(7, 10).high, 0.9333, 0.01);
    assert_eq!((share(0, 10).low, share(10, 10).high), (Some(0.0), Some(1.0)));
    assert_eq!([share(0, 0), share(2, 1)], [Interval::UNKNOWN; 2]);
    assert_near(Tally { wins: 7, draws: 0, losses: 3 }.score().low, 0.3475, 0.01);
}

#[test]
fn means_have_students_interval() {
    assert_near(mean(&[1.0, 2.0, 3.0]).error_95(), 2.4841, 1e-4);
    assert_near(mean(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0]).error_95(), 2.1659, 1e-4);
    assert_eq!((mean(&[0.1; 3]).value, mean(&[0.1; 3]).low), (Some(0.1), None));
    assert_eq!([mean(&[]), mean(&[1.0, f64::NAN])], [Interval::UNKNOWN; 2]);
}

#[test]
fn scores_and_elo_convert_both_ways() {
    assert_near(Some(expected_score(400.0)), 10.0 / 11.0, 1e-12);
    assert_near(elo_of_score(expected_score(-123.0)), -123.0, 1e-9);
    assert_eq!([0.0, 1.0, f64::NAN].map(elo_of_score), [None; 3]);
    assert_eq!([0, 3].map(detectable_elo), [None; 2]);
}
