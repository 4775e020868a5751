//! A peg position, then `|`, then a line of moves, on each built-in board.

#![no_main]

use std::sync::LazyLock;

use renard_rules::peg::Puzzle;

static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| Puzzle::NAMES.iter().map(|name| Puzzle::named(name).unwrap()).collect());

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (position, moves) = text.split_once('|').unwrap_or(("", text));
    for puzzle in PUZZLES.iter() {
        let board = puzzle.board();
        let mut position = board.read_position(position).unwrap_or(puzzle.start());
        assert_eq!(board.read_position(&board.write_position(position)), Ok(position));
        if let Ok(target) = board.read_target(moves) {
            assert_eq!(board.read_target(&board.write_target(target)), Ok(target));
        }
        if let Ok(jump) = board.read_jump(position, moves) {
            assert!(position.allows(jump));
        }
        for jump in board.read_jumps(position, moves).unwrap_or_default() {
            assert_eq!(board.read_jump(position, &board.write_jump(jump)), Ok(jump));
            position = position.after(jump);
        }
    }
});
