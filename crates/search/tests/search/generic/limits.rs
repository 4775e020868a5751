//! Limits, seeds and memory.

use std::cell::Cell;

use renard_rules::Game;
use renard_rules::fox::FoxAndHens;
use renard_search::generic::{Searchable, signature};
use renard_search::{Player, Stop};

use super::games::{Coins, Shells};
use super::{KALAH, KINDS, analyse, engine, moves, play};
use crate::allocations;

#[test]
fn a_search_visits_exactly_its_nodes() {
    for (kind, nodes) in KINDS.into_iter().flat_map(|kind| [50, 257, 10_000].map(|nodes| (kind, nodes))) {
        let mut engine = engine(&KALAH, kind, &format!("nodes = {nodes}"));
        assert_eq!(analyse(&KALAH, &mut engine, &KALAH.start(0)).nodes, nodes, "{kind}");
    }
}

#[test]
fn playouts_count_as_nodes() {
    // One look at the coin for a win in one, then two plies for each simulation.
    let game = Coins { heads: &[0.5], call: false };
    assert_eq!(analyse(&game, &mut engine(&game, "mcts", "simulations = 100"), &game.start(0)).nodes, 201);
}

#[test]
fn a_stop_brings_a_prompt_and_legal_answer() {
    let start = KALAH.start(0);
    for (kind, polls) in KINDS.into_iter().flat_map(|kind| [0, 10].map(|polls| (kind, polls))) {
        let (mut engine, asked) = (engine(&KALAH, kind, "time = '1h'"), Cell::new(0));
        let chosen = engine.choose(&KALAH, &start, &Stop::when(&|| asked.replace(asked.get() + 1) >= polls)).unwrap();
        assert!(moves(&KALAH, &start).contains(&chosen));
        assert!(engine.analysis().unwrap().nodes <= 1_000 * polls + 6, "{kind}");
    }
}

#[test]
fn the_same_seed_gives_the_same_moves_whatever_came_before() {
    for kind in KINDS {
        let fresh = || engine(&KALAH, kind, "nodes = 500, temperature = 0.05");
        let (mut south, mut north) = (fresh(), fresh());
        let lines = [1, 2, 1].map(|seed| play(&KALAH, [&mut south, &mut north], seed).0);
        assert_eq!(lines[0], lines[2]);
        assert_ne!(lines[0], lines[1]);
        assert_eq!(lines[1], play(&KALAH, [&mut fresh(), &mut fresh()], 2).0);
    }
}

#[test]
fn the_engines_play_as_their_name_says() {
    // When these change, change `generic::ENGINE` too.
    let signatures =
        [signature(&super::games::Kalah { has_keys: false, ..KALAH }), signature(&Shells { can_sample: true })];
    assert_eq!(
        (renard_search::generic::ENGINE, signatures),
        ("generic-1", [2030707648883353713, 14575636910997772875])
    );
}

#[test]
fn allocations_do_not_grow_with_the_nodes() {
    fn check<G: Searchable>(game: &G, kind: &str) {
        let (mut engine, start) = (engine(game, kind, "nodes = 200_000"), game.start(0));
        let before = allocations::count();
        assert_eq!(analyse(game, &mut engine, &start).nodes, 200_000);
        let allocations = allocations::count() - before;
        assert!((1..300).contains(&allocations), "{kind}: {allocations}");
    }
    for kind in KINDS {
        check(&KALAH, kind);
        check(&FoxAndHens, kind);
    }
    check(&Coins { heads: &[0.4, 0.6], call: false }, "mcts");
    check(&Shells { can_sample: true }, "mcts");
}
