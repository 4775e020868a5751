//! The ways in which a level picks another move than the best.

use renard_rules::fox::{FOX, HENS, History, Move, Position};
use renard_search::Player;

use super::{SIX_WEIGHTS, after, analyse, engine, game, legal_moves, moments, play_out};

/// The fox may take the hen on d3, or make one of three steps.
const ONE_JUMP: &str = "3/3/7/3F3/HHHHHHH/H1H/HHH f";

/// The share of 2,000 seeds for which a level's move passes a test.
fn share(level: &str, game: &History, passes: impl Fn(Move) -> bool) -> f64 {
    let mut engine = engine(level);
    let passed = (0..2_000).filter(|&seed| {
        engine.new_game(seed).unwrap();
        passes(analyse(&mut engine, game).line[0])
    });
    passed.count() as f64 / 2_000.0
}

#[test]
fn a_temperature_draws_from_the_softmax_of_the_scores() {
    for temperature in [50.0, 100.0, 10_000.0] {
        let level = format!("depth = 1\nweights.hen_count = 100\ntemperature = {temperature}");
        let odds = f64::exp(100.0 / temperature) / 3.0;
        let jumps = share(&level, &game(ONE_JUMP, ""), Move::is_jump);
        assert!((jumps - odds / (1.0 + odds)).abs() < 0.03, "{jumps} at {temperature}");
    }
}

#[test]
fn a_move_that_loses_more_than_six_temperatures_is_never_played() {
    assert_eq!(
        share("depth = 1\nweights.hen_count = 100\ntemperature = 16.6", &game(ONE_JUMP, ""), Move::is_jump),
        1.0
    );
}

#[test]
fn a_bonus_and_a_penalty_pick_the_best_sum_of_score_and_bias() {
    let exact = "search = { quiescence = false, early_repetition = false, grafting = false, lmr = false, \
        reverse_futility = false, futility = false, late_move_pruning = false, repetition = false }";
    let plain = |depth| engine(&format!("depth = {depth}\n{SIX_WEIGHTS}\n{exact}"));
    let mut biased = engine(&format!("depth = 4\ncapture_bonus = 60\nundo_penalty = 45\n{SIX_WEIGHTS}\n{exact}"));
    let mut changed = 0;
    for game in moments(4).iter().filter(|game| game.position().to_move() == FOX) {
        let moves = legal_moves(game);
        let score = |chosen| -analyse(&mut plain(3), &after(game, chosen)).score;
        if moves.iter().any(|&chosen| after(game, chosen).ending().is_some() || score(chosen).abs() > 500_000) {
            continue;
        }
        let undoes = |chosen: Move| matches!(game.moves(), [.., own, _] if !own.is_jump() && own.from() == chosen.to());
        let sum = |chosen: Move| score(chosen) + 60 * chosen.captures().len() as i32 - 45 * i32::from(undoes(chosen));
        let found = analyse(&mut biased, game);
        assert_eq!(Some(sum(found.line[0])), moves.iter().copied().map(sum).max(), "{}", game.position());
        assert_eq!(found.score, score(found.line[0]));
        changed += u32::from(found.score < analyse(&mut plain(4), game).score);
    }
    assert!(changed > 10, "the bias changed only {changed} moves");
}

#[test]
fn no_bias_outweighs_a_forced_win() {
    let won = game("HHH/HHH/2HH3/5H1/F6/3/3 h", "");
    assert_eq!(
        analyse(
            &mut engine("depth = 3\ntemperature = 10_000\nsearch = { reverse_futility = false, futility = false }"),
            &won
        )
        .score,
        1_000_000 - 3
    );
}

#[test]
fn a_jump_is_overlooked_less_often_than_a_step() {
    let jumps =
        |chance| share(&format!("depth = 1\nmiss_moves = {chance}\n{SIX_WEIGHTS}"), &game(ONE_JUMP, ""), Move::is_jump);
    assert_eq!(jumps(0.0), 1.0);
    assert!((0.73..0.80).contains(&jumps(0.5)), "{}", jumps(0.5));
    assert!((0.22..0.28).contains(&jumps(1.0)), "{}", jumps(1.0));
}

#[test]
fn hens_who_miss_the_reply_leave_a_hen_to_be_jumped() {
    let start = game("start", "");
    let exposes = |chosen| !Position::START.after(chosen).threatened().is_empty();
    let exposed = |chance| share(&format!("depth = 4\nmiss_replies = {chance}\n{SIX_WEIGHTS}"), &start, exposes);
    assert_eq!(exposed(0.0), 0.0);
    assert!(exposed(1.0) > 0.2 && (exposed(0.5) - exposed(1.0) / 2.0).abs() < 0.04, "{}", exposed(1.0));
}

#[test]
fn tunnel_vision_keeps_to_the_last_move() {
    let game = game("start", "a3-a4 d4-e4");
    let near = |chosen: Move| chosen.to().file() >= 2 && chosen.to().rank() >= 1;
    assert_eq!(share("depth = 1\nweights = {}\ntunnel_vision = 1", &game, near), 1.0);
    assert!(share("depth = 1\nweights = {}", &game, near) < 0.8);
}

#[test]
fn each_side_wins_less_as_it_misses_more_moves() {
    for (side, rival, chances) in
        [(HENS, "depth = 3\nnoise = 10", [0.0, 0.55, 1.0]), (FOX, "depth = 2\nnoise = 25", [0.0, 0.5, 1.0])]
    {
        let mut rival = engine(&format!("{rival}\n{SIX_WEIGHTS}"));
        let wins = chances.map(|chance| {
            let mut level = engine(&format!("depth = 4\nmiss_moves = {chance}\n{SIX_WEIGHTS}"));
            let won = |&seed: &u64| {
                let mut players: [&mut dyn Player<_>; 2] = [&mut level, &mut rival];
                players.swap(0, side.index());
                play_out(players, Position::START, seed).ending().unwrap().outcome().winner == Some(side)
            };
            (0..60).filter(won).count()
        });
        assert!(wins[0] > wins[1] && wins[1] > wins[2] && wins[0] > wins[2] + 20, "{wins:?}");
    }
}
