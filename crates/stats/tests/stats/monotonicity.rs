//! A better result never lowers either end of an interval.

use renard_stats::{Interval, Pentanomial, Role, Tournament, Winner};

use crate::coverage::{every_result, opening, rated, schedules};
use crate::simulations::Dice;

/// By how much the end that fell furthest fell. A missing end is infinitely far out.
fn fall(before: Interval, after: Interval) -> f64 {
    let low = |interval: Interval| interval.low.unwrap_or(f64::NEG_INFINITY);
    let high = |interval: Interval| interval.high.unwrap_or(f64::INFINITY);
    (low(before) - low(after)).max(high(before) - high(after)).max(0.0)
}

/// The results in which one pair scored half a point more, and the one with a further pair won.
fn improvements(counts: [u64; 5]) -> impl Iterator<Item = Pentanomial> {
    let raised = (0..4).filter(move |&cell| counts[cell] > 0).map(move |cell| {
        let mut counts = counts;
        counts[cell] -= 1;
        counts[cell + 1] += 1;
        Pentanomial::new(counts)
    });
    raised.chain([Pentanomial::new(counts) + Pentanomial::new([0, 0, 0, 0, 1])])
}

fn check_matches(results: impl Iterator<Item = [u64; 5]>, interval: impl Fn(Pentanomial) -> Interval) {
    for counts in results {
        let before = interval(Pentanomial::new(counts));
        for better in improvements(counts) {
            assert!(
                fall(before, interval(better)) < 1e-6,
                "{counts:?}, {before:?}; {better:?}, {:?}",
                interval(better)
            );
        }
    }
}

/// Up to three pairs that differ from so many others, which all ended alike.
fn nearly_unanimous(usual: u64) -> impl Iterator<Item = [u64; 5]> {
    let with_usual = move |few: [u64; 5]| {
        (0..5).map(move |cell| std::array::from_fn(|other| few[other] + if other == cell { usual } else { 0 }))
    };
    (0..=3).flat_map(every_result).flat_map(with_usual)
}

#[test]
fn a_better_pair_never_lowers_an_end_of_the_elo() {
    let results = (1..=12).flat_map(every_result).chain([50, 1000, 1_000_000].into_iter().flat_map(nearly_unanimous));
    check_matches(results, |pairs| pairs.elo());
}

#[test]
fn a_better_pair_never_lowers_an_end_in_a_list_of_two() {
    check_matches([1, 2, 3, 10].into_iter().flat_map(every_result).chain(nearly_unanimous(50)), rated);
}

#[test]
#[ignore = "the full sweep behind the manual's figures"]
fn a_better_pair_never_lowers_an_end_in_any_match_of_up_to_25_pairs() {
    check_matches((1..=25).flat_map(every_result), |pairs| pairs.elo());
    check_matches((1..=15).chain([25]).flat_map(every_result), rated);
}

#[test]
fn the_likelihood_of_superiority_agrees_with_the_interval() {
    for counts in (1..=12).flat_map(every_result).chain(nearly_unanimous(500)) {
        let pairs = Pentanomial::new(counts);
        let los = pairs.los().unwrap();
        assert_eq!(los > 0.975, pairs.elo().low > Some(0.0), "{counts:?}");
        assert_eq!(los < 0.025, pairs.elo().high.is_some_and(|high| high < 0.0), "{counts:?}");
        assert_eq!(los > 0.5, pairs.score().value > Some(0.5), "{counts:?}");
    }
}

type Games = Vec<Vec<(usize, usize, Winner)>>;

/// Gives one player half a point more in a game, and compares its leads over the three others. Returns the share of
/// them in which an end fell. Each field is a `gap` and a share of `decided` openings.
fn share_of_falls(fields: &[(f64, f64)], sizes: &[usize], changes: usize) -> f64 {
    let rate = |games: &Games| {
        let mut tournament = Tournament::new(4).unwrap();
        games.iter().for_each(|games| tournament.record_opening(games.iter().copied()).unwrap());
        tournament.ratings(0).unwrap()
    };
    let mut dice = Dice::new(9);
    let mut falls = 0;
    let mut compared = 0;
    for pairings in &schedules() {
        for &(gap, decided) in fields {
            for &openings in sizes.iter().cycle().take(changes) {
                let mut games: Games = (0..openings).map(|_| opening(&mut dice, pairings, gap, decided)).collect();
                let before = rate(&games);
                let (first, second, winner) = &mut games[0][(dice.uniform() * pairings.len() as f64) as usize];
                let (gainer, result) = match *winner {
                    Winner::First => (*second, Winner::Neither),
                    Winner::Second => (*first, Winner::Neither),
                    Winner::Neither => (*first, Winner::First),
                };
                *winner = result;
                let after = rate(&games);
                for other in (0..4).filter(|&other| other != gainer) {
                    let [before, after] = [&before, &after].map(|list| list.difference(gainer, other, Role::Overall));
                    compared += 1;
                    falls += u32::from(fall(before, after) > 1e-4);
                }
            }
        }
    }
    println!("{fields:?} on {sizes:?} openings: an end fell in {falls} of {compared} leads");
    f64::from(falls) / f64::from(compared)
}

const CLOSE_FIELDS: [(f64, f64); 4] = [(0.0, 0.0), (150.0, 0.0), (300.0, 0.5), (300.0, 0.94)];

#[test]
fn a_better_game_never_lowers_an_end_in_a_close_list_of_four() {
    assert_eq!(share_of_falls(&CLOSE_FIELDS, &[30, 100], 60), 0.0);
}

/// Near a sweep, a result also changes how much the other pairings count, and that can outweigh it.
#[test]
#[ignore = "the full sweep behind the manual's figures"]
fn a_better_game_seldom_lowers_an_end_in_any_list_of_four() {
    let close = share_of_falls(&CLOSE_FIELDS, &[30, 50, 100], 600);
    let short = share_of_falls(&CLOSE_FIELDS, &[10], 600);
    let near_sweeps = share_of_falls(&[(500.0, 0.0), (900.0, 0.0)], &[10, 30, 100], 600);
    assert!(close == 0.0 && short < 0.01 && near_sweeps < 0.1);
}
