//! Players of known strength meet on openings that mostly favour one seat, whoever sits there.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_stats::{
    Model, Pentanomial, Role, Sprt, Tally, Tournament, Verdict, Winner, detectable_elo, elo_of_score, expected_score,
};

use crate::ratings::round_robin;

/// The first seat's advantage in each kind of opening, in Elo.
const OPENINGS: [f64; 4] = [-500.0, 0.0, 400.0, 700.0];

pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// From 0 to 1.
    pub(crate) fn uniform(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / 4_294_967_296.0
    }

    pub(crate) fn chance(&mut self, chance: f64) -> bool {
        self.uniform() < chance
    }

    fn opening(&mut self) -> f64 {
        OPENINGS[self.0.next_u32() as usize % OPENINGS.len()]
    }

    /// The half-points of a player with this expected score.
    pub(crate) fn game(&mut self, score: f64) -> u8 {
        let draws = 0.2 * score.min(1.0 - score);
        if self.chance(draws) {
            return 1;
        }
        2 * u8::from(self.chance((score - draws / 2.0) / (1.0 - draws)))
    }

    fn pair(&mut self, lead: f64) -> u8 {
        let opening = self.opening();
        self.game(expected_score(lead + opening)) + self.game(expected_score(lead - opening))
    }

    fn pairs(&mut self, lead: f64, count: u64) -> Pentanomial {
        let mut pairs = Pentanomial::default();
        (0..count).for_each(|_| pairs.record(self.pair(lead)));
        pairs
    }
}

/// The Elo of an endless match. Lopsided openings make it less than the lead in a level position.
fn true_elo(lead: f64) -> f64 {
    let points: f64 =
        OPENINGS.iter().map(|opening| expected_score(lead + opening) + expected_score(lead - opening)).sum();
    elo_of_score(points / 8.0).unwrap()
}

fn rate_of(trials: u32, mut happens: impl FnMut() -> bool) -> f64 {
    (0..trials).filter(|_| happens()).count() as f64 / f64::from(trials)
}

#[track_caller]
fn assert_rate(what: &str, rate: f64, range: std::ops::Range<f64>) {
    println!("{what}: {:.1}%", 100.0 * rate);
    assert!(range.contains(&rate), "{what}: {rate}");
}

#[test]
fn match_intervals_cover_the_truth() {
    let mut dice = Dice::new(1);
    for (lead, pairs) in [(0.0, 200), (100.0, 30), (100.0, 200), (600.0, 200)] {
        let covered = rate_of(2000, || dice.pairs(lead, pairs).elo().contains(true_elo(lead)));
        assert_rate(&format!("{pairs} pairs at {:.0} Elo", true_elo(lead)), covered, 0.935..0.985);
    }
}

#[test]
fn normalized_intervals_cover_the_truth() {
    let mut dice = Dice::new(2);
    let truth = dice.pairs(300.0, 500_000).normalized_elo().value.unwrap();
    let covered = rate_of(2000, || dice.pairs(300.0, 200).normalized_elo().contains(truth));
    assert_rate("normalised Elo", covered, 0.935..0.99);
}

#[test]
fn tally_intervals_cover_the_truth() {
    let mut dice = Dice::new(3);
    for score in [0.5, 0.95] {
        let covered = rate_of(2000, || {
            let mut tally = Tally::default();
            (0..100).for_each(|_| tally.record(dice.game(score)));
            tally.score().contains(score)
        });
        assert_rate(&format!("100 games at {score}"), covered, 0.935..0.985);
    }
}

#[test]
fn the_detectable_difference_is_detected_four_times_in_five() {
    let mut dice = Dice::new(4);
    let score = expected_score(detectable_elo(200).unwrap());
    let detected = rate_of(2000, || {
        let mut pairs = Pentanomial::default();
        (0..200).for_each(|_| pairs.record(2 * (u8::from(dice.chance(score)) + u8::from(dice.chance(score)))));
        pairs.elo().low > Some(0.0)
    });
    assert_rate("power", detected, 0.77..0.84);
}

#[test]
fn sequential_tests_keep_their_error_rates() {
    let mut dice = Dice::new(5);
    let lead = 60.0;
    let normalized = dice.pairs(lead, 500_000).normalized_elo().value.unwrap();
    for (model, elo1) in [(Model::Logistic, true_elo(lead)), (Model::Normalized, normalized)] {
        let test = Sprt::new(0.0, elo1, model).unwrap().with_error_rates(0.05, 0.1).unwrap();
        let mut verdict = |lead: f64| {
            let mut pairs = Pentanomial::default();
            loop {
                pairs += dice.pairs(lead, 8);
                if let Some(verdict) = test.verdict(&pairs) {
                    return verdict;
                }
            }
        };
        assert_rate(&format!("{model:?} false passes"), rate_of(1000, || verdict(0.0) == Verdict::Passed), 0.02..0.06);
        assert_rate(&format!("{model:?} false fails"), rate_of(1000, || verdict(lead) == Verdict::Failed), 0.05..0.11);
    }
}

/// A round robin of players that differ by seat. Each opening also suits one player, so all of that player's games
/// from it go better together. With `patchy`, each opening leaves one player out.
fn tournament(dice: &mut Dice, openings: u32, patchy: bool) -> Tournament {
    const STRENGTHS: [[f64; 2]; 4] = [[0.0, 0.0], [250.0, 50.0], [300.0, 400.0], [700.0, 600.0]];
    let mut tournament = Tournament::new(4).unwrap();
    for number in 0..openings {
        let (opening, suited) = (dice.opening(), dice.0.next_u32() as usize % 4);
        let strength =
            |player: usize, seat: usize| STRENGTHS[player][seat] + if player == suited { 400.0 } else { 0.0 };
        let absent = patchy.then_some(number as usize % 4);
        let games =
            round_robin(4).into_iter().filter(|&(a, b)| absent != Some(a) && absent != Some(b)).map(|(a, b)| {
                let half_points = dice.game(expected_score(strength(a, 0) - strength(b, 1) + opening));
                (a, b, [Winner::Second, Winner::Neither, Winner::First][usize::from(half_points)])
            });
        tournament.record_opening(games).unwrap();
    }
    tournament
}

#[test]
fn rating_intervals_cover_the_truth() {
    let mut dice = Dice::new(6);
    for patchy in [false, true] {
        let truth = tournament(&mut dice, 20_000, patchy).ratings(0).unwrap();
        let lists: Vec<_> = (0..400).map(|_| tournament(&mut dice, 80, patchy).ratings(0).unwrap()).collect();
        for role in [Role::Overall, Role::First, Role::Second] {
            let mut cases = lists.iter().flat_map(|list| round_robin(4).into_iter().map(move |(a, b)| (list, a, b)));
            let covered = rate_of(400 * 12, || {
                let (list, a, b) = cases.next().unwrap();
                list.difference(a, b, role).contains(truth.difference(a, b, role).value.unwrap())
            });
            assert_rate(&format!("{role:?} ratings, patchy: {patchy}"), covered, 0.93..0.995);
        }
    }
}
