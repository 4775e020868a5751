//! Both engines against plain minimax, in a game where a seat often moves twice running.

use renard_eval::fox::UNIT;
use renard_rules::{Game, Seat, Status};
use renard_search::generic::WIN;

use super::games::{Kalah, Pits};
use super::{KALAH, after, analyse, engine, mover, moves, positions};

const SMALL: Kalah = Kalah { pits: 3, seeds: 2, has_keys: true };
const TO_THE_END: u32 = 100;

fn minimax(game: &Kalah, state: &Pits, seat: Seat, depth: u32, ply: i32) -> i32 {
    let sign = |favoured: Seat| if favoured == seat { 1 } else { -1 };
    match game.status(state) {
        Status::Over(outcome) => outcome.winner.map_or(0, |winner| sign(winner) * (WIN - ply)),
        Status::ToMove(_) if depth == 0 => sign(Seat::First) * game.lead(state) * UNIT,
        Status::ToMove(mover) => {
            let value = |chosen| sign(mover) * minimax(game, &after(game, state, chosen), seat, depth - 1, ply + 1);
            sign(mover) * moves(game, state).into_iter().map(value).max().unwrap()
        }
    }
}

#[test]
fn seats_move_twice_running_in_the_test_game() {
    let seats: Vec<Seat> = positions(&KALAH, 1).iter().map(|state| mover(&KALAH, state)).collect();
    assert!(seats.windows(2).any(|pair| pair[0] == pair[1]));
}

#[test]
fn alpha_beta_agrees_with_minimax_at_each_depth() {
    let game = Kalah { has_keys: false, ..KALAH };
    for depth in 1..=6 {
        let mut engine = engine(&game, "alphabeta", &format!("depth = {depth}"));
        for state in positions(&game, 6) {
            let (seat, found) = (mover(&game, &state), analyse(&game, &mut engine, &state));
            assert_eq!(found.score, minimax(&game, &state, seat, depth, 0), "{state:?}");
            assert_eq!(found.score, minimax(&game, &after(&game, &state, found.line[0]), seat, depth - 1, 1));
        }
    }
}

#[test]
fn alpha_beta_with_a_table_solves_a_game_exactly_and_then_stops() {
    let mut engine = engine(&SMALL, "alphabeta", "nodes = 10_000_000");
    let (mut hits, mut results) = (0, [0; 3]);
    for state in positions(&SMALL, 60) {
        let (seat, found) = (mover(&SMALL, &state), analyse(&SMALL, &mut engine, &state));
        assert_eq!(found.score, minimax(&SMALL, &state, seat, TO_THE_END, 0), "{state:?}");
        assert!(found.depth < 40, "{found:?}");
        let end = found.line.iter().fold(state, |state, &chosen| after(&SMALL, &state, chosen));
        assert_eq!(minimax(&SMALL, &end, seat, 0, found.line.len() as i32), found.score, "its line leads there");
        hits += found.table_hits;
        results[(found.score.signum() + 1) as usize] += 1;
    }
    assert!(hits > 1_000 && results.iter().all(|&count| count > 10), "{hits} {results:?}");
}

#[test]
fn a_table_saves_nodes() {
    let nodes = |has_keys| {
        let game = Kalah { has_keys, ..KALAH };
        analyse(&game, &mut engine(&game, "alphabeta", "depth = 11"), &game.start(0)).nodes
    };
    assert!(nodes(true) < nodes(false), "{} {}", nodes(true), nodes(false));
}

#[test]
fn mcts_proves_wins_draws_and_losses_and_then_stops() {
    let mut engine = engine(&SMALL, "mcts", "nodes = 50_000");
    for state in positions(&SMALL, 30) {
        let (seat, found) = (mover(&SMALL, &state), analyse(&SMALL, &mut engine, &state));
        let truth = minimax(&SMALL, &state, seat, TO_THE_END, 0).signum();
        assert_eq!(minimax(&SMALL, &after(&SMALL, &state, found.line[0]), seat, TO_THE_END, 1).signum(), truth);
        assert!(
            found.nodes < 50_000 && (found.score == truth || truth * found.score > WIN - 100),
            "{state:?} {found:?}"
        );
    }
}

#[test]
fn what_mcts_proves_on_a_small_budget_is_true() {
    let mut engine = engine(&SMALL, "mcts", "nodes = 300");
    let mut proofs = 0;
    for state in positions(&SMALL, 100) {
        let (seat, found) = (mover(&SMALL, &state), analyse(&SMALL, &mut engine, &state));
        if found.score.abs() > 1_000 {
            proofs += 1;
            let truth = minimax(&SMALL, &after(&SMALL, &state, found.line[0]), seat, TO_THE_END, 1);
            assert_eq!(found.score.signum(), truth.signum(), "{state:?}");
        }
    }
    assert!(proofs > 100, "{proofs}");
}
