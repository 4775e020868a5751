//! The temperature.

use renard_rules::fox::FoxAndHens;
use renard_rules::{Game, Status};
use renard_search::RandomPlayer;

use super::{KALAH, KINDS, after, analyse, engine, mover, moves, positions, score};

#[test]
fn a_win_in_one_is_taken_at_every_temperature_and_budget() {
    let game = &FoxAndHens;
    let wins = |state: &_, chosen| matches!(game.status(&after(game, state, chosen)), Status::Over(end) if end.winner == Some(mover(game, state)));
    let mut chances = positions(game, 60);
    chances
        .retain(|state| [true, false].iter().all(|&won| moves(game, state).iter().any(|&one| wins(state, one) == won)));
    assert!(chances.len() > 20, "{}", chances.len());
    for kind in KINDS {
        for (nodes, temperature) in [1, 300].into_iter().flat_map(|nodes| [0.0, 0.05, 0.5, 10.0].map(|t| (nodes, t))) {
            let mut engine = engine(game, kind, &format!("nodes = {nodes}, temperature = {temperature:?}"));
            for state in &chances {
                assert!(wins(state, analyse(game, &mut engine, state).line[0]), "{kind} {nodes} {temperature}");
            }
        }
    }
}

#[test]
fn strength_falls_with_the_temperature_until_play_is_all_but_random() {
    for kind in KINDS {
        let at = |temperature: f64| engine(&KALAH, kind, &format!("nodes = 1_000, temperature = {temperature:?}"));
        for pair in [0.0, 0.1, 0.3, 10.0].windows(2) {
            let cooler = score(&KALAH, &mut at(pair[0]), &mut at(pair[1]), 200);
            assert!(cooler > 0.55, "{kind} {pair:?}: {cooler}");
        }
        let [coldest, hottest] = [0.0, 10.0].map(|t| score(&KALAH, &mut at(t), &mut RandomPlayer::default(), 200));
        assert!(coldest > 0.9 && (0.45..0.62).contains(&hottest), "{kind}: {coldest} {hottest}");
    }
}

#[test]
fn a_temperature_means_the_same_whatever_the_scale_of_the_weights() {
    let [mut small, mut large] = [1, 64]
        .map(|weight| engine(&KALAH, "alphabeta", &format!("depth = 3, temperature = 0.1, weights.lead = {weight}")));
    let mut best = engine(&KALAH, "alphabeta", "depth = 3");
    let (positions, mut differences, mut mistakes) = (positions(&KALAH, 10), 0, 0);
    for state in &positions {
        let found = analyse(&KALAH, &mut small, state);
        differences += usize::from(found.line[0] != analyse(&KALAH, &mut large, state).line[0]);
        mistakes += usize::from(found.score < analyse(&KALAH, &mut best, state).score);
    }
    assert!(differences <= 2 && mistakes > positions.len() / 10, "{differences} {mistakes}");
}

#[test]
fn a_mild_temperature_never_overlooks_a_loss_in_one() {
    let game = FoxAndHens;
    let loses = |state: &_, chosen| {
        let (seat, next) = (mover(&game, state), after(&game, state, chosen));
        let is_lost = |end: &_| matches!(game.status(end), Status::Over(end) if end.winner == Some(seat.other()));
        game.status(&next) == Status::ToMove(seat.other())
            && moves(&game, &next).into_iter().any(|reply| is_lost(&after(&game, &next, reply)))
    };
    let mut dangers = positions(&game, 40);
    dangers.retain(|state| {
        [true, false].iter().all(|&lost| moves(&game, state).iter().any(|&one| loses(state, one) == lost))
    });
    assert!(dangers.len() > 50, "{}", dangers.len());
    let mut engine = engine(&game, "alphabeta", "nodes = 1_000, temperature = 0.02");
    for state in &dangers {
        assert!(!loses(state, analyse(&game, &mut engine, state).line[0]));
    }
}
