mod examples;
mod hidden;
mod notation;
mod plain;
mod recorded;

use proptest::prelude::*;
use renard_rules::Game;
use renard_rules::ants::{Ants, Move, Position};

fn every_variant() -> [Ants; 4] {
    [&[][..], &["split-decks"], &["product"], &["split-decks", "product"]]
        .map(|names| names.iter().fold(Ants::default(), |game, name| game.with_variant(name).unwrap()))
}

fn legal(game: &Ants, position: &Position) -> Vec<Move> {
    let mut moves = Vec::new();
    game.moves(&game.view(position, position.to_move()), &mut moves);
    moves
}

fn read(text: &str) -> Position {
    Ants::default().read_position(text).unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(20))]

    #[test]
    fn games_end_and_their_notation_reads_back(deal: u64, picks in prop::collection::vec(0..1000usize, 19)) {
        for game in every_variant() {
            crate::playouts::play_out(&game, deal, &picks);
        }
    }
}
