//! How the engine behaves in games.

use std::cell::Cell;
use std::collections::BTreeSet;

use renard_rules::Seat;
use renard_rules::fox::{Ending, FoxAndHens, HENS, History, Position};
use renard_search::fox::{ENGINE, plies_to_win};
use renard_search::{Player, RandomPlayer, Stop};

use super::{SIX_WEIGHTS, after, analyse, engine, game, legal_moves, moments, opening, play_out};

const HOPELESS: &str = "nodes = 1\nnoise = 10_000\nmiss_chains = 1\nmiss_back_jumps = 1\nmiss_replies = 1\n\
    miss_moves = 1\ntunnel_vision = 1\ntemperature = 10_000\nundo_penalty = 10_000\nhunt = 10_000";

fn winner(game: &History) -> Option<Seat> {
    game.ending().and_then(|ending| ending.outcome().winner)
}

/// The first player's wins less its losses, over both sides of some openings.
fn lead(first: &mut dyn Player<FoxAndHens>, second: &mut dyn Player<FoxAndHens>, pairs: u64) -> i32 {
    let for_hens = |game: History| winner(&game).map_or(0, |winner| if winner == HENS { 1 } else { -1 });
    let pair = |seed| {
        for_hens(play_out([&mut *first, &mut *second], opening(seed), seed))
            - for_hens(play_out([&mut *second, &mut *first], opening(seed), seed))
    };
    (0..pairs).map(pair).sum()
}

fn nodes_to_depth_14(keys: &str) -> u64 {
    analyse(&mut engine(&format!("depth = 14\n{keys}")), &game("start", "")).nodes
}

#[test]
fn the_engines_name_stands_for_one_way_of_playing() {
    // Named features only, so that a new one, which no level uses yet, changes nothing here.
    let erring = "noise = 10\nmiss_chains = 0.5\nmiss_back_jumps = 0.5\n[weights]\nhen_count = 100\nadvancement = 3\n\
        coop = 7\nthreats = 50\nfox_mobility = 8\nfox_area = 8\nfox_behind = 7\nstragglers = 5\nloners = 6";
    assert_eq!(
        (ENGINE, nodes_to_depth_14(""), nodes_to_depth_14(erring)),
        ("fox-pvs-2", 7_923, 13_809),
        "the engine plays differently: give `ENGINE` a new name, pin the new numbers, and calibrate the levels again"
    );
}

#[test]
fn the_first_engine_is_still_there_to_compare_with() {
    assert_eq!(nodes_to_depth_14(&format!("{SIX_WEIGHTS}\nsearch.ceiling = false")), 15_771);
}

#[test]
fn a_node_budget_is_never_passed_and_the_line_is_legal() {
    let moments = moments(2);
    for nodes in [1, 2, 7, 50, 301, 1024, 3000] {
        let mut engine = engine(&format!("nodes = {nodes}\nhunt = {}", nodes % 2 * 100));
        for game in moments.iter().step_by(3) {
            let found = analyse(&mut engine, game);
            assert!(found.nodes <= nodes);
            found.line.iter().fold(game.clone(), |game, chosen| {
                assert!(legal_moves(&game).contains(chosen), "{:?} in {}", found.line, game.position());
                after(&game, *chosen)
            });
        }
    }
}

#[test]
fn a_stop_ends_the_search_at_the_next_poll() {
    for polls in [1, 5] {
        let asked = Cell::new(0);
        let requested = || {
            asked.set(asked.get() + 1);
            asked.get() >= polls
        };
        let (mut engine, start) = (engine("time = '10 min'\ntable_kib = 64"), game("start", ""));
        let chosen = engine.choose(&FoxAndHens, &start, &Stop::when(&requested)).unwrap();
        assert!(legal_moves(&start).contains(&chosen));
        assert_eq!(engine.analysis().unwrap().nodes, 1024 * polls);
    }
}

#[test]
fn a_finished_game_gets_a_fault() {
    for position in ["HHH/HHH/2HHH2/7/3F3/3/3 f", "3/3/7/3F3/HHHHHHH/HHH/HHH h 300"] {
        assert!(engine("depth = 2").choose(&FoxAndHens, &game(position, ""), &Stop::never()).is_err());
    }
}

#[test]
fn a_short_win_ends_a_timed_search_but_a_depth_is_reached() {
    let won = game("HHH/HHH/2HH3/5H1/F6/3/3 h", "");
    let timed = analyse(&mut engine("time = '1 h'\ntable_kib = 64"), &won);
    assert_eq!((plies_to_win(timed.score), timed.line.len()), (Some(3), 3));
    assert!(timed.nodes < 10_000);
    let deep = analyse(&mut engine("depth = 100\ntable_kib = 64"), &won);
    assert_eq!((deep.depth, deep.score), (100, timed.score));
}

#[test]
fn the_weakest_player_takes_every_win_in_one() {
    let (mut engine, mut endings) = (engine(HOPELESS), BTreeSet::new());
    for game in moments(40) {
        let wins = |chosen| winner(&after(&game, chosen)) == Some(game.position().to_move());
        if legal_moves(&game).into_iter().any(wins) {
            let chosen = analyse(&mut engine, &game).line[0];
            assert!(wins(chosen), "{chosen} in {}", game.position());
            endings.insert(after(&game, chosen).ending().unwrap().outcome().reason);
        }
    }
    assert!(["fox trapped", "repetition", "too few hens"].iter().all(|ending| endings.contains(ending)), "{endings:?}");
}

#[test]
fn the_hens_never_allow_a_third_occurrence_that_they_can_avoid() {
    let repeats = |game: &History| game.ending() == Some(Ending::Repetition);
    let mut dangers = 0;
    for game in moments(40).iter().filter(|game| game.position().to_move() == HENS) {
        let loses = |chosen| {
            let next = after(game, chosen);
            repeats(&next) || legal_moves(&next).into_iter().any(|reply| repeats(&after(&next, reply)))
        };
        if legal_moves(game).into_iter().any(loses) && !legal_moves(game).into_iter().all(loses) {
            dangers += 1;
            for level in [HOPELESS, "depth = 1", "nodes = 2000"] {
                assert!(!loses(analyse(&mut engine(level), game).line[0]), "{level} in {}", game.position());
            }
        }
    }
    assert!(dangers >= 3, "only {dangers} positions held the danger");
}

#[test]
fn a_lost_side_makes_the_game_last() {
    // Only a step into the coop's last gap, or beside it, puts off the end.
    let lost = game("HHH/HHH/2HH1H1/4F2/7/3/3 f", "");
    let found = analyse(&mut engine("nodes = 2000"), &lost);
    assert_eq!(found.line[0].to_string(), "e4-e5");
}

#[test]
fn overlooked_jumps_are_not_played() {
    let captures = |level, position| analyse(&mut engine(level), &game(position, "")).line[0].captures().len();
    let (chain, back) = ("3/3/7/FH1H3/HHHHH2/HHH/HHH f", "3/3/3F3/3H3/HHH1HHH/HHH/HHH f");
    assert_eq!([captures("depth = 1", chain), captures("depth = 1\nmiss_chains = 1", chain)], [2, 1]);
    assert_eq!([captures("depth = 1", back), captures("depth = 1\nmiss_back_jumps = 1", back)], [1, 0]);
}

#[test]
fn a_seed_gives_one_game_whatever_was_played_before() {
    let text = "nodes = 500\nnoise = 5\nmiss_chains = 0.3";
    let (mut hens, mut fox) = (engine(text), engine(text));
    let games = [7, 8, 7].map(|seed| play_out([&mut hens, &mut fox], Position::START, seed));
    assert_eq!(games[0], games[2]);
    assert_ne!(games[0], games[1]);
}

#[test]
fn a_stateless_player_moves_alike_with_a_new_game_before_every_move() {
    let differences = |text: &str| {
        let mut kept = engine(text);
        let differs = |game: &&History| analyse(&mut kept, game) != analyse(&mut engine(text), game);
        moments(1).iter().filter(differs).count()
    };
    assert_eq!(differences("nodes = 500\nhunt = 100\nmiss_moves = 0.1\nstateless = true"), 0);
    assert!(differences("nodes = 500") > 10);
}

#[test]
fn seeds_vary_the_games_of_players_without_noise() {
    let (mut hens, mut fox) = (engine("nodes = 1000"), engine("nodes = 1000"));
    let game = |seed| format!("{:?}", play_out([&mut hens, &mut fox], Position::START, seed).moves());
    assert_eq!((0..12).map(game).collect::<BTreeSet<_>>().len(), 12);
}

#[test]
fn strength_rises_with_nodes_and_falls_with_noise() {
    let by_nodes = ["nodes = 5", "nodes = 20", "nodes = 1000"];
    let by_noise = ["nodes = 300\nnoise = 150", "nodes = 300\nnoise = 20", "nodes = 300"];
    for ladder in [by_nodes, by_noise] {
        assert!(lead(&mut engine(ladder[0]), &mut RandomPlayer::default(), 20) > 0, "{ladder:?}");
        for step in ladder.windows(2) {
            assert!(lead(&mut engine(step[1]), &mut engine(step[0]), 20) > 0, "{step:?}");
        }
    }
}
