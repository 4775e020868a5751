//! Chance, and what is hidden.

use renard_rules::Game;
use renard_search::Player;
use renard_search::generic::{Engine, Kind, Level, Searchable, WIN};

use super::games::{Coins, Guess, Shells};
use super::{KALAH, analyse, engine};

#[test]
fn mcts_weighs_chance_by_its_probabilities() {
    let game = Coins { heads: &[0.3, 0.7, 0.55], call: false };
    let mut engine = engine(&game, "mcts", "simulations = 5_000");
    for seed in 0..20 {
        engine.new_game(seed).unwrap();
        let found = analyse(&game, &mut engine, &game.start(0));
        assert_eq!(found.line, [1]);
        assert!((340..460).contains(&found.score), "700 wins less 300 losses, not {}", found.score);
    }
}

#[test]
fn a_win_whatever_chance_does_is_proved() {
    let answered = Coins { heads: &[0.5], call: true };
    assert_eq!(analyse(&answered, &mut engine(&answered, "mcts", "nodes = 500"), &answered.start(0)).score, WIN - 3);

    let loaded = Coins { heads: &[0.999, 1.0], call: false };
    let found = analyse(&loaded, &mut engine(&loaded, "mcts", "nodes = 500"), &loaded.start(0));
    assert_eq!((found.line[0], found.score), (1, WIN - 2));
}

#[test]
fn mcts_neither_peeks_nor_takes_a_win_in_one_sample_for_a_proof() {
    let game = Shells { can_sample: true };
    let mut engine = engine(&game, "mcts", "simulations = 3_000");
    let mut hits = 0;
    for seed in 0..150 {
        engine.new_game(seed).unwrap();
        let (pea, _) = game.start(seed);
        let found = analyse(&game, &mut engine, &(pea, None));
        assert_eq!((found.line[0], found.score), (Guess::Settle, 0));

        let forced = analyse(&game, &mut engine, &(pea, Some(Guess::Wait)));
        assert!((-450..-200).contains(&forced.score), "333 wins less 667 losses, not {}", forced.score);
        hits += u32::from(forced.line[0] == Guess::Point(pea));
    }
    assert!((30..=70).contains(&hits), "{hits}");
}

fn refusal<G: Searchable>(game: &G, keys: &str) -> String {
    Engine::new(game, &toml::from_str::<Level>(keys).unwrap()).err().unwrap().to_string()
}

#[test]
fn a_game_that_cannot_sample_is_refused() {
    assert!(refusal(&Shells { can_sample: false }, "nodes = 9").contains("cannot sample"));
}

#[test]
fn alpha_beta_is_the_default_only_where_it_can_play() {
    let (coins, shells) = (Coins { heads: &[0.5], call: false }, Shells { can_sample: true });
    let defaults = [Kind::default_for(&KALAH), Kind::default_for(&coins), Kind::default_for(&shells)];
    assert_eq!(defaults, [Kind::AlphaBeta, Kind::Mcts, Kind::Mcts]);
    assert!(refusal(&coins, "kind = 'alphabeta'\nnodes = 9").contains("chance"));
    assert!(refusal(&shells, "kind = 'alphabeta'\nnodes = 9").contains("hides"));
}
