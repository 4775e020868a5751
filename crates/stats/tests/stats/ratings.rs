use renard_stats::{Interval, Pentanomial, RatingList, Role, Tournament, Winner};

use crate::{assert_near, assert_sound};

const ROLES: [Role; 3] = [Role::Overall, Role::First, Role::Second];

/// Plays each pairing, as (first seat, second seat), on each opening.
fn rate(
    players: usize,
    openings: usize,
    pairings: &[(usize, usize)],
    winner: impl Fn(usize, usize, usize) -> Winner,
) -> RatingList {
    let mut tournament = Tournament::new(players).unwrap();
    for opening in 0..openings {
        tournament.record_opening(pairings.iter().map(|&(a, b)| (a, b, winner(opening, a, b)))).unwrap();
    }
    tournament.ratings(0).unwrap()
}

pub(crate) fn round_robin(players: usize) -> Vec<(usize, usize)> {
    (0..players).flat_map(|a| (0..players).map(move |b| (a, b))).filter(|(a, b)| a != b).collect()
}

fn first_if(wins: bool) -> Winner {
    if wins { Winner::First } else { Winner::Second }
}

#[test]
fn two_players_are_rated_as_their_match_is() {
    let winner = |opening: usize, first: usize, _| first_if(opening % 10 < [3, 6][first]);
    let list = rate(2, 1000, &round_robin(2), winner);
    let elo = Pentanomial::new([0, 0, 700, 0, 300]).elo();
    assert_near(list.rating(1, Role::Overall).value, elo.value.unwrap(), 0.01);
    assert_near(list.rating(1, Role::Overall).error_95(), elo.error_95().unwrap(), 0.5);
    assert_near(list.first_seat_advantage().value, -34.86, 0.01);
    assert_eq!((list.rating(0, Role::Overall).value, list.rating(0, Role::Overall).low), (Some(0.0), None));
}

#[test]
fn a_gauntlet_has_seat_ratings_once_its_challenger_meets_itself() {
    let winner = |opening: usize, first: usize, second: usize| first_if(opening % 10 < 5 + 2 * first - second);
    let mut pairings = vec![(0, 1), (1, 0), (0, 2), (2, 0)];
    let list = rate(3, 100, &pairings, winner);
    assert!(list.is_linked(1, Role::Overall) && !list.is_linked(1, Role::First));
    assert_eq!(list.rating(1, Role::First), Interval::UNKNOWN);
    pairings.push((0, 0));
    let linked = rate(3, 100, &pairings, winner);
    assert_near(linked.rating(1, Role::First).value, 147.19, 0.01);
    assert_near(linked.rating(1, Role::Second).value, 70.44, 0.01);
    assert_near(linked.first_seat_advantage_of(1).value, 147.19 - 70.44, 0.02);
    assert_eq!(linked.rating(2, Role::Overall), list.rating(2, Role::Overall));
}

#[test]
fn sweeps_give_bounds_that_add_up_along_a_ladder() {
    let list = rate(3, 20, &[(0, 1), (1, 0), (1, 2), (2, 1)], |_, first, second| first_if(first > second));
    let step = Pentanomial::new([0, 0, 0, 0, 20]).elo().low.unwrap();
    let top = list.rating(2, Role::Overall);
    assert_eq!((top.value, top.high), (None, None));
    assert_near(top.low, 2.0 * step, 1e-6);
    assert_near(list.difference(0, 1, Role::Overall).high, -step, 1e-6);
}

#[test]
fn a_sweep_between_distant_players_leaves_the_ratings_finite() {
    let upset = |opening: usize, a: usize, b: usize| a.abs_diff(b) == 1 && opening % 10 == a;
    let list = rate(4, 100, &round_robin(4), |opening, a, b| first_if((a > b) != upset(opening, a, b)));
    let ratings: Vec<f64> = (0..4).map(|player| list.rating(player, Role::Overall).value.unwrap()).collect();
    assert!(ratings.windows(2).all(|step| (350.0..450.0).contains(&(step[1] - step[0]))), "{ratings:?}");
}

#[test]
fn tied_pairs_give_level_ratings_with_room_on_both_sides() {
    let list = rate(3, 100, &round_robin(3), |_, _, _| Winner::First);
    assert_near(list.rating(2, Role::Overall).value, 0.0, 1e-9);
    assert_near(list.rating(2, Role::Overall).error_95(), 15.0, 3.0);
    assert_eq!(list.rating(2, Role::First), Interval::UNKNOWN);
    assert!(list.first_seat_advantage().low > Some(500.0));
}

#[test]
fn players_without_a_link_to_the_anchor_are_unrated() {
    let list = rate(5, 10, &[(0, 1), (1, 0), (2, 3), (3, 2)], |_, _, _| Winner::Neither);
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|player| list.is_linked(player, Role::Overall)),
        [0, 1, 2, 3, 4, 5].map(|p| p < 2)
    );
    assert_eq!([2, 4, 5].map(|player| list.rating(player, Role::Overall)), [Interval::UNKNOWN; 3]);
    assert!(list.difference(2, 3, Role::Overall).error_95().is_some());
}

#[test]
fn every_result_of_a_tiny_tournament_gives_sound_figures() {
    for code in 0..729 {
        let winner = |_, a: usize, b: usize| {
            let game = 2 * a + b - usize::from(b > a);
            [Winner::First, Winner::Second, Winner::Neither][code / 3_usize.pow(game as u32) % 3]
        };
        let list = rate(3, code % 4, &round_robin(3), winner);
        for (role, player) in ROLES.into_iter().flat_map(|role| [(role, 1), (role, 2)]) {
            let rating = list.rating(player, role);
            assert_sound(rating);
            assert!(rating.value.is_none() || rating.error_95() > Some(100.0), "{code}: {rating:?}");
        }
    }
}

#[test]
fn the_longest_ladder_is_fitted() {
    let pairings: Vec<_> = round_robin(64).into_iter().filter(|(a, b)| a.abs_diff(*b) == 1).collect();
    let list = rate(64, 11, &pairings, |opening, a, b| first_if((a > b) == (opening > 0)));
    assert_near(list.rating(63, Role::Overall).value, 63.0 * 400.0, 1e-3);
}

#[test]
fn requests_past_the_limits_are_refused() {
    assert!(Tournament::new(0).is_err() && Tournament::new(65).is_err());
    let mut tournament = Tournament::new(4).unwrap();
    assert!(tournament.record_opening([(0, 4, Winner::First)]).is_err() && tournament.ratings(4).is_err());
    let schedule = |set: usize| (0..16).filter(move |bit| set >> bit & 1 == 1).map(|g| (g / 4, g % 4, Winner::First));
    assert_eq!((1..5000).find(|&set| tournament.record_opening(schedule(set)).is_err()), Some(4097));
    assert!(tournament.record_opening(schedule(1)).is_ok());
}
