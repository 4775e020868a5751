use proptest::prelude::*;
use proptest::sample::Index;
use renard_rules::peg::{Puzzle, Target};

use super::named;
use crate::seeded;

#[test]
fn a_file_without_a_target_ends_in_its_one_empty_hole_or_anywhere() {
    let one = Puzzle::read("# a row\n\nO O . O  # four holes").unwrap();
    assert_eq!(one.board().write_target(one.target()), "c1");
    assert_eq!(Puzzle::read("o o . .").unwrap().target(), Target::Anywhere);
    assert_eq!(Puzzle::read("o o . o\nTarget: \"Anywhere\"").unwrap().target(), Target::Anywhere);
}

#[test]
fn refused_files_name_the_line_and_the_cause() {
    let refusals = [
        ("##o##\noo.oo".into(), Some(1), "draw a gap as `-`"),
        ("o o o\n\no .".into(), Some(3), "wrong row length"),
        ("target = a1\no o .\n- o o".into(), Some(1), "`a1` is not a hole"),
        (". . .".into(), None, "no pegs"),
        (String::new(), None, "no pegs"),
        ("oooooooo\n".repeat(9), Some(9), "limit of 64"),
        ("o".repeat(27), Some(1), "26 columns"),
        ("o x .".into(), Some(1), "`x` is not a peg"),
        ("grid = hex\no o .".into(), Some(1), "`hex` is not"),
        ("o o .\ngoal = a1".into(), Some(2), "unknown setting `goal`"),
        ("target = a1\ntarget = b1\no o .".into(), Some(2), "set on line 1"),
    ];
    for (file, line, cause) in refusals {
        let error = Puzzle::read(&file).unwrap_err();
        assert!(error.line() == line && error.cause().contains(cause), "{file}: {error}");
    }
}

#[test]
fn the_largest_boards_are_accepted() {
    let square = Puzzle::read(&"oooooooo\n".repeat(8)).unwrap();
    assert_eq!((square.start().bits(), square.board().jumps().len()), (u64::MAX, 192));
    let corners =
        format!("grid = triangle\n{0}o\n{1}o{0}", "-".repeat(25), format!("-{}\n", "-".repeat(25)).repeat(24));
    assert_eq!(Puzzle::read(&corners).unwrap().board().symmetries().len(), 2);
}

fn mutated(text: &str, edits: &[(Index, usize, String)]) -> String {
    let mut marks: Vec<char> = text.chars().collect();
    for (at, removed, inserted) in edits {
        let at = at.index(marks.len() + 1);
        marks.splice(at..marks.len().min(at + removed), inserted.chars());
    }
    marks.into_iter().collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn mutated_text_is_refused_or_read_as_something_that_can_be_written(
        edits in prop::collection::vec((any::<Index>(), 0..3_usize, "[-o./=#\n a-h0-9…é]{0,2}"), 1..4),
    ) {
        let puzzle = named("french");
        let board = puzzle.board();
        if let Ok(read) = Puzzle::read(&mutated(&puzzle.write(), &edits)) {
            prop_assert_eq!(Puzzle::read(&read.write()), Ok(read));
        }
        if let Ok(read) = board.read_position(&mutated(&board.write_position(puzzle.start()), &edits)) {
            prop_assert_eq!(board.read_position(&board.write_position(read)), Ok(read));
        }
        if let Ok(read) = board.read_jump(puzzle.start(), &mutated("d2-d4", &edits)) {
            prop_assert!(puzzle.start().allows(read));
        }
    }
}
