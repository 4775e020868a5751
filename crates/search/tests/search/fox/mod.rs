//! The engine for Fox and Hens.

mod allocation;
mod exactness;
mod hunting;
mod levels;
mod play;
mod style;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::fox::{FoxAndHens, HENS, History, Move, Position};
use renard_rules::{Game, Seat, play_written};
use renard_search::fox::{Engine, Level};
use renard_search::{Analysis, Player, Stop};

const SIX_WEIGHTS: &str =
    "weights = { hen_count = 100, advancement = 3, coop = 7, threats = 50, fox_mobility = 8, fox_area = 8 }";

fn level(text: &str) -> Level {
    toml::from_str(text).unwrap()
}

fn engine(text: &str) -> Engine {
    Engine::new(&level(text)).unwrap()
}

/// A game from a position, after some moves.
fn game(position: &str, moves: &str) -> History {
    let mut game = History::new(position.parse().unwrap());
    for text in moves.split_whitespace() {
        play_written(&FoxAndHens, &mut game, text).unwrap();
    }
    game
}

fn legal_moves(game: &History) -> Vec<Move> {
    let mut moves = Vec::new();
    FoxAndHens.moves(game, &mut moves);
    moves
}

fn after(game: &History, chosen: Move) -> History {
    let mut next = game.clone();
    next.play(chosen);
    next
}

fn analyse(engine: &mut Engine, game: &History) -> Analysis<Move> {
    let chosen = engine.choose(&FoxAndHens, game, &Stop::never()).unwrap();
    let analysis = engine.analysis().unwrap();
    assert_eq!(analysis.line[0], chosen);
    analysis
}

/// Plays to the end, and checks that every move is legal.
fn play_out(players: [&mut dyn Player<FoxAndHens>; 2], opening: Position, seed: u64) -> History {
    let mut game = History::new(opening);
    for seat in Seat::BOTH {
        players[seat.index()].new_game(2 * seed + seat.index() as u64).unwrap();
    }
    while game.ending().is_none() {
        let chosen = players[game.position().to_move().index()].choose(&FoxAndHens, &game, &Stop::never()).unwrap();
        assert!(legal_moves(&game).contains(&chosen), "{chosen} in {}", game.position());
        game.play(chosen);
    }
    game
}

/// The start less two or three hens, where either side can win.
fn opening(seed: u64) -> Position {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut hens: Vec<_> = Position::START.hens().collect();
    for _ in 0..2 + seed % 2 {
        hens.swap_remove(rng.random_range(0..hens.len() as u32) as usize);
    }
    Position::new(hens.into_iter().collect(), Position::START.fox(), HENS).unwrap()
}

/// Every moment of some games between careless players, before their ends.
fn moments(games: u64) -> Vec<History> {
    let text = &format!("nodes = 150\nnoise = 5\nsearch.repetition = false\n{SIX_WEIGHTS}");
    let mut moments = Vec::new();
    for seed in 0..games {
        let mut game = History::new(opening(seed));
        for &chosen in play_out([&mut engine(text), &mut engine(text)], opening(seed), seed).moves() {
            moments.push(game.clone());
            game.play(chosen);
        }
    }
    moments
}
