//! Peg board files.

#![no_main]

use renard_rules::peg::Puzzle;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(puzzle) = Puzzle::read(text) else { return };
    assert_eq!(Puzzle::read(&puzzle.write()).as_ref(), Ok(&puzzle));
    let (board, start) = (puzzle.board(), puzzle.start());
    assert_eq!(board.read_position(&board.write_position(start)), Ok(start));
    for jump in board.legal_jumps(start) {
        assert_eq!(board.read_jump(start, &board.write_jump(jump)), Ok(jump));
    }
    for symmetry in board.symmetries() {
        assert_eq!(symmetry.position(board.full()), board.full());
    }
});
