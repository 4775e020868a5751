//! The fox who plays on his opponent's likely mistakes.

use std::collections::HashSet;

use renard_rules::fox::{FOX, HENS, Position};
use renard_search::Player;
use renard_search::fox::plies_to_win;

use super::{analyse, engine, game, moments, play_out};

/// A simulated person who looks four plies ahead.
const PERSON: &str = "depth = 4\nnoise = 12\nmiss_chains = 0.2\n\
    weights = { hen_count = 100, advancement = 4, coop = 8, threats = 40, fox_mobility = 6, fox_area = 5 }";

#[test]
fn a_hunting_fox_beats_a_simulated_person_more_often() {
    let wins = |level: &str| {
        let (mut hens, mut fox) = (engine(PERSON), engine(level));
        let won = |&seed: &u64| {
            play_out([&mut hens, &mut fox], Position::START, seed).ending().unwrap().outcome().winner == Some(FOX)
        };
        (0..100).filter(won).count()
    };
    let [plain, hunting] = ["nodes = 300", "nodes = 300\nhunt = 200"].map(wins);
    assert!(hunting > plain + 15, "{plain}, then {hunting}");
}

#[test]
fn a_hunting_fox_without_noise_varies_his_opening() {
    let mut fox = engine("nodes = 300\nhunt = 200\nstateless = true");
    let mut hens = engine("depth = 2");
    let opening = |seed| {
        fox.new_game(seed).unwrap();
        hens.new_game(0).unwrap();
        let mut played = game("start", "");
        for ply in 0..50 {
            let side = if ply % 2 == 0 { &mut hens } else { &mut fox };
            if played.ending().is_none() {
                played = super::after(&played, analyse(side, &played).line[0]);
            }
        }
        played.position().to_string()
    };
    let reached: HashSet<String> = (0..20).map(opening).collect();
    assert!(reached.len() >= 4, "{reached:?}");
}

#[test]
fn a_hunting_fox_keeps_a_narrow_hold() {
    for (position, only_move) in [
        ("H1H/H1H/2HH1H1/2HHF2/7/3/3 f", "e4-e5"),
        ("1H1/H2/H3H1H/3F3/2HH3/HHH/3 f", "d4-e4"),
        ("3/2H/H1HHHH1/3HH2/3F3/H2/3 f", "d3-c3"),
        ("HHH/HH1/3HH2/2HH3/3F3/3/3 f", "d3-c3"),
        ("HHH/1HH/1HHHH2/7/2F4/3/3 f", "c3-c4"),
    ] {
        let found = analyse(&mut engine("nodes = 20_000\nhunt = 10_000"), &game(position, ""));
        assert_eq!(found.line[0].to_string(), only_move, "{position}");
    }
}

#[test]
fn hunting_changes_neither_the_hens_nor_a_forced_win() {
    let mut wins = 0;
    for game in moments(24) {
        let [plain, hunting] =
            ["depth = 7", "depth = 7\nhunt = 10_000"].map(|level| analyse(&mut engine(level), &game));
        if game.position().to_move() == HENS {
            assert_eq!(hunting, plain);
        } else if plies_to_win(plain.score).is_some_and(|plies| (2..=5).contains(&plies)) {
            assert_eq!(hunting.score, plain.score, "{}", game.position());
            let next = super::after(&game, hunting.line[0]);
            assert!(plies_to_win(analyse(&mut engine("depth = 8"), &next).score).is_some_and(|plies| plies < 0));
            wins += 1;
        }
    }
    assert!(wins >= 3, "only {wins} positions were won");
}
