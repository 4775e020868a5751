//! How often the intervals hold the truth, in the cases that are hardest for them. The ignored tests go further.

use renard_stats::{Interval, Pentanomial, Role, Tournament, Winner, elo_of_score, expected_score, share};

use crate::ratings::round_robin;
use crate::simulations::Dice;

/// Every way for so many pairs to end.
pub(crate) fn every_result(pairs: u64) -> Vec<[u64; 5]> {
    let mut results = vec![[0, 0, 0, 0, pairs]];
    for cell in 0..4 {
        let split = |counts: [u64; 5]| {
            (0..=counts[4]).map(move |moved| {
                let mut counts = counts;
                counts[cell] = moved;
                counts[4] -= moved;
                counts
            })
        };
        results = results.into_iter().flat_map(split).collect();
    }
    results
}

/// The lowest coverage found, and where.
struct Worst(f64, String);

impl Worst {
    fn new() -> Self {
        Self(1.0, String::new())
    }

    fn note(&mut self, coverage: f64, case: impl FnOnce() -> String) {
        if coverage < self.0 {
            *self = Self(coverage, case());
        }
    }

    #[track_caller]
    fn assert_93(self, what: &str) {
        println!("{what}: {:.2}% at worst, with {}", 100.0 * self.0, self.1);
        assert!((0.93..1.0).contains(&self.0), "{what}: {} with {}", self.0, self.1);
    }
}

/// The chance that `covers` holds for a binomial count, leaving out counts from `limit` up.
fn binomial_coverage(trials: u64, chance: f64, limit: usize, covers: impl Fn(usize) -> bool) -> f64 {
    let mut probability = (trials as f64 * (-chance).ln_1p()).exp();
    let mut coverage = 0.0;
    for count in 0..limit {
        coverage += if covers(count) { probability } else { 0.0 };
        probability *= (trials as f64 - count as f64) / (count as f64 + 1.0) * chance / (1.0 - chance);
    }
    coverage
}

fn two_results(pairs: u64, usual: usize, rare: usize, count: u64) -> Pentanomial {
    let mut counts = [0; 5];
    (counts[usual], counts[rare]) = (pairs - count, count);
    Pentanomial::new(counts)
}

/// Where pairs end in only two ways, coverage is least just outside an interval's end, so those truths are tried.
fn check_two_results(sizes: impl Iterator<Item = u64>) {
    let mut worst = Worst::new();
    for pairs in sizes {
        // The other ten choices are mirror images.
        for (usual, rare) in (0..5).flat_map(|rare| (0..rare).map(move |usual| (usual, rare))) {
            let scores: Vec<_> =
                (0..=pairs.min(80)).map(|count| two_results(pairs, usual, rare, count).score()).collect();
            let nudge = 1e-7 / pairs as f64;
            for truth in scores.iter().flat_map(|score| [score.low.unwrap() - nudge, score.high.unwrap() + nudge]) {
                let chance = (4.0 * truth - usual as f64) / (rare - usual) as f64;
                if chance > 0.0 && chance < 1.0 && (pairs <= 80 || chance * pairs as f64 <= 45.0) {
                    let coverage =
                        binomial_coverage(pairs, chance, scores.len(), |count| scores[count].contains(truth));
                    worst.note(coverage, || format!("{pairs} pairs, {chance:.4} in cell {rare}, the rest in {usual}"));
                }
            }
        }
    }
    worst.assert_93("two results");
}

#[test]
fn scores_cover_93_percent_when_pairs_end_in_two_ways() {
    check_two_results((10..=20).chain([30, 50, 60, 100, 150, 200, 302, 1000, 100_000]));
}

#[test]
#[ignore = "the full sweep behind the manual's figures"]
fn scores_cover_93_percent_when_pairs_end_in_two_ways_at_every_size() {
    check_two_results((10..=1000).chain((10..=24).map(|power| 1 << power)));
}

/// Distributions from even ones to those with nearly everything in one cell.
fn distribution(dice: &mut Dice) -> [f64; 5] {
    let power = 1.0 + 7.0 * dice.uniform();
    let weights = [0; 5].map(|_| dice.uniform().powf(power) + 1e-9);
    weights.map(|weight| weight / weights.iter().sum::<f64>())
}

fn mean_of(shares: [f64; 5], of: impl Fn(f64) -> f64) -> f64 {
    (0..5).map(|cell| shares[cell] * of(cell as f64 / 4.0)).sum()
}

fn true_elo(shares: [f64; 5]) -> f64 {
    elo_of_score(mean_of(shares, |score| score)).unwrap()
}

fn true_normalized_elo(shares: [f64; 5]) -> f64 {
    let mean = mean_of(shares, |score| score);
    (mean - 0.5) / (2.0 * mean_of(shares, |score| (score - mean).powi(2))).sqrt() * 800.0 / 10_f64.ln()
}

/// Sums the multinomial chance of every result whose interval holds the truth.
fn check_five_results(
    what: &str,
    sizes: &[u64],
    distributions: usize,
    interval: impl Fn(Pentanomial) -> Interval,
    truth: fn([f64; 5]) -> f64,
) {
    let mut dice = Dice::new(7);
    let mut worst = Worst::new();
    let factorial = |n: u64| (1..=n).map(|k| k as f64).product::<f64>();
    for &pairs in sizes {
        let describe = |counts: [u64; 5]| {
            (
                counts,
                factorial(pairs) / counts.map(factorial).iter().product::<f64>(),
                interval(Pentanomial::new(counts)),
            )
        };
        let results: Vec<_> = every_result(pairs).into_iter().map(describe).collect();
        for _ in 0..distributions {
            let shares = distribution(&mut dice);
            let powers = shares.map(|share| (0..=pairs).map(|count| share.powi(count as i32)).collect::<Vec<_>>());
            let chance = |counts: &[u64; 5]| (0..5).map(|cell| powers[cell][counts[cell] as usize]).product::<f64>();
            let truth = truth(shares);
            let covered = results.iter().filter(|(.., interval)| interval.contains(truth));
            let coverage = covered.map(|(counts, ways, _)| ways * chance(counts)).sum();
            worst.note(coverage, || format!("{pairs} pairs from {shares:.3?}"));
        }
    }
    worst.assert_93(what);
}

/// The rating list of two players alone.
pub(crate) fn rated(pairs: Pentanomial) -> Interval {
    const GAMES: [[Winner; 2]; 5] = [
        [Winner::Second, Winner::First],
        [Winner::Neither, Winner::First],
        [Winner::First, Winner::First],
        [Winner::First, Winner::Neither],
        [Winner::First, Winner::Second],
    ];
    let mut tournament = Tournament::new(2).unwrap();
    for ([first, second], count) in GAMES.into_iter().zip(pairs.counts()) {
        (0..count).for_each(|_| tournament.record_opening([(1, 0, first), (0, 1, second)]).unwrap());
    }
    tournament.ratings(0).unwrap().rating(1, Role::Overall)
}

fn check_every_interval(sizes: &[u64], distributions: usize) {
    check_five_results("Elo", sizes, distributions, |pairs| pairs.elo(), true_elo);
    check_five_results("normalised Elo", sizes, distributions, |pairs| pairs.normalized_elo(), true_normalized_elo);
    check_five_results("a list of two", sizes, distributions, rated, true_elo);
}

#[test]
fn elo_covers_93_percent_over_every_result_of_a_short_match() {
    check_every_interval(&[10, 13], 300);
}

#[test]
#[ignore = "the full sweep behind the manual's figures"]
fn elo_covers_93_percent_over_every_result_of_up_to_40_pairs() {
    check_every_interval(&[10, 11, 12, 15, 20, 30, 40], 2000);
}

#[test]
fn long_matches_with_one_rare_result_are_covered_by_lists_and_normalised_elo() {
    let mut worst = [Worst::new(), Worst::new()];
    for pairs in [50, 300] {
        for (usual, rare) in (2..5).flat_map(|usual| (0..5).map(move |rare| (usual, rare))).filter(|(a, b)| a != b) {
            let results = (0..=45).map(|count| two_results(pairs, usual, rare, count));
            let intervals: Vec<_> = results.map(|result| [result.normalized_elo(), rated(result)]).collect();
            for chance in (1..400).map(|step| f64::from(step) / 20.0 / pairs as f64) {
                let mut shares = [0.0; 5];
                (shares[usual], shares[rare]) = (1.0 - chance, chance);
                for (kind, truth) in [true_normalized_elo(shares), true_elo(shares)].into_iter().enumerate() {
                    let coverage = binomial_coverage(pairs, chance, 46, |count| intervals[count][kind].contains(truth));
                    worst[kind].note(coverage, || format!("{pairs} pairs from {shares:.4?}"));
                }
            }
        }
    }
    let [normalized, list] = worst;
    normalized.assert_93("normalised Elo with a rare result");
    list.assert_93("a list of two with a rare result");
}

#[test]
fn shares_and_tallies_have_the_interval_of_pairs_that_score_alike() {
    for [losses, _, draws, _, wins] in every_result(9) {
        let tally = renard_stats::Tally { wins, draws, losses };
        assert_eq!(tally.score(), Pentanomial::new([losses, 0, draws, 0, wins]).score());
        assert_eq!(share(wins, wins + losses), Pentanomial::new([losses, 0, 0, 0, wins]).score());
    }
}

/// Four players, `gap` Elo apart. On a share `decided` of the openings, the first seat wins whoever plays.
pub(crate) fn opening(
    dice: &mut Dice,
    pairings: &[(usize, usize)],
    gap: f64,
    decided: f64,
) -> Vec<(usize, usize, Winner)> {
    let is_decided = dice.chance(decided);
    let play = |&(a, b): &(usize, usize)| {
        let half_points = if is_decided { 2 } else { dice.game(expected_score(gap * (a as f64 - b as f64))) };
        (a, b, [Winner::Second, Winner::Neither, Winner::First][usize::from(half_points)])
    };
    pairings.iter().map(play).collect()
}

/// A round robin, a gauntlet and a ladder of four players.
pub(crate) fn schedules() -> [Vec<(usize, usize)>; 3] {
    let only = |plays: fn(&(usize, usize)) -> bool| round_robin(4).into_iter().filter(plays).collect();
    [round_robin(4), only(|&(a, b)| a == 3 || b == 3), only(|&(a, b)| a.abs_diff(b) == 1)]
}

fn check_lists(sizes: &[u32], lists: u32) {
    let mut dice = Dice::new(8);
    let mut worst = Worst::new();
    for (number, pairings) in schedules().iter().enumerate() {
        for (gap, decided) in [(0.0, 0.0), (150.0, 0.0), (500.0, 0.0), (300.0, 0.5), (300.0, 0.94)] {
            let mut play = |openings: u32| {
                let mut tournament = Tournament::new(4).unwrap();
                (0..openings)
                    .for_each(|_| tournament.record_opening(opening(&mut dice, pairings, gap, decided)).unwrap());
                tournament.ratings(0).unwrap()
            };
            // Decided openings shrink the gaps, by an amount that a very long tournament measures.
            let long = (decided > 0.0).then(|| play(100 * lists));
            let truth = |player: usize| {
                long.as_ref().map_or(gap * player as f64, |list| list.rating(player, Role::Overall).value.unwrap())
            };
            for &openings in sizes {
                let played: Vec<_> = (0..lists).map(|_| play(openings)).collect();
                for player in [1, 3] {
                    let covered =
                        played.iter().filter(|list| list.rating(player, Role::Overall).contains(truth(player)));
                    let case = || format!("schedule {number}, {openings} openings, gap {gap}, {decided} decided");
                    worst.note(covered.count() as f64 / f64::from(lists), case);
                }
            }
        }
    }
    worst.assert_93("lists of four");
}

#[test]
fn lists_cover_93_percent_with_most_pairs_tied_or_won() {
    check_lists(&[10, 30], 300);
}

#[test]
#[ignore = "the full sweep behind the manual's figures"]
fn lists_cover_93_percent_at_every_size() {
    check_lists(&[10, 20, 50, 150], 2000);
}

#[test]
fn the_width_is_within_3_percent_of_fishtests_once_200_pairs_fall_outside_the_commonest_result() {
    const COUNTS: [u64; 7] = [0, 1, 50, 100, 199, 200, 100_000];
    let mut widest = 0.0_f64;
    for pattern in 1..7_usize.pow(5) {
        let counts: [u64; 5] = std::array::from_fn(|cell| COUNTS[pattern / 7_usize.pow(cell as u32) % 7]);
        let pairs = Pentanomial::new(counts);
        if pairs.pairs() - counts.into_iter().max().unwrap() < 200 {
            continue;
        }
        let padded = counts.map(|count| (count as f64).max(0.001));
        let size: f64 = padded.iter().sum();
        let shares = padded.map(|count| count / size);
        let mean = mean_of(shares, |score| score);
        let margin = 1.959_964 * (mean_of(shares, |score| (score - mean).powi(2)) / size).sqrt();
        let fishtest = (elo_of_score(mean + margin).unwrap() - elo_of_score(mean - margin).unwrap()) / 2.0;
        let excess = (pairs.elo().error_95().unwrap() / fishtest - 1.0).abs();
        assert!(excess < 0.03, "{counts:?}: {excess}");
        widest = widest.max(excess);
    }
    println!("furthest from fishtest's width: {:.2}%", 100.0 * widest);
}
