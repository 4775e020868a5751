mod evaluation;
mod levels;
mod play;

use renard_rules::ants::{Ants, Move, Position};
use renard_rules::{Game, Status};
use renard_search::ants::{Engine, Level};
use renard_search::{Analysis, Player, RandomPlayer, Stop};

fn every_variant() -> [Ants; 4] {
    [&[][..], &["split-decks"], &["product"], &["split-decks", "product"]]
        .map(|names| names.iter().fold(Ants::default(), |game, name| game.with_variant(name).unwrap()))
}

fn engine(level: &str) -> Engine {
    Engine::new(&toml::from_str::<Level>(level).unwrap()).unwrap()
}

fn analyse(engine: &mut Engine, game: &Ants, position: &Position) -> Analysis<Move> {
    let chosen = engine.choose(game, &game.view(position, position.to_move()), &Stop::never()).unwrap();
    let analysis = engine.analysis().unwrap();
    assert_eq!(analysis.line[0], chosen);
    analysis
}

fn legal(game: &Ants, position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    game.moves(&game.view(position, position.to_move()), &mut moves);
    moves
}

fn after(position: &Position, chosen: Move) -> Position {
    let mut next = position.clone();
    next.play(chosen);
    next
}

/// The position before each move of a random game.
fn random_game(game: &Ants, mut position: Position, seed: u64) -> Vec<Position> {
    let mut player = RandomPlayer::default();
    Player::<Ants>::new_game(&mut player, seed).unwrap();
    let mut positions = Vec::new();
    while let Status::ToMove(seat) = game.status(&position) {
        positions.push(position.clone());
        position.play(player.choose(game, &game.view(&position, seat), &Stop::never()).unwrap());
    }
    positions
}
