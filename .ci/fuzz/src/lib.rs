//! What the fuzz targets share.

use renard_rules::{Game, Status};

/// Reads the first line as a position and each later line as a move. Whatever is accepted must be legal, and must
/// read back from what the game writes.
pub fn check_position_and_moves<G: Game>(game: &G, text: &str) {
    let mut lines = text.lines();
    let mut state = game.read_position(lines.next().unwrap_or_default()).unwrap_or_else(|_| game.start(0));
    loop {
        let written = game.write_position(&state);
        let again = game.read_position(&written).expect("a written position reads back");
        assert_eq!(game.write_position(&again), written);

        let (Status::ToMove(seat), Some(line)) = (game.status(&state), lines.next()) else { return };
        let view = game.view(&state, seat);
        let mut legal = Vec::new();
        game.moves(&view, &mut legal);
        assert!(!legal.is_empty(), "the game goes on, with no move");
        // A refused line still picks a move, so that the fuzzer reaches late positions.
        let chosen = game.read_move(&view, line).unwrap_or(legal[line.len() % legal.len()]);
        assert!(legal.contains(&chosen), "{line:?} was read as an illegal move");
        assert_eq!(game.read_move(&view, &game.write_move(&view, chosen)), Ok(chosen));
        game.play(&mut state, chosen);
    }
}
