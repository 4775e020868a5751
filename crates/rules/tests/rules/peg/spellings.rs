//! Boards, positions and moves as books and sites write them.

use renard_rules::peg::Puzzle;

use super::named;

const INDENTED: &str = "  ooo\n  ooo\nooooooo\nooo.ooo\nooooooo\n  ooo\n  ooo\n";

fn jumps(board: &str, text: &str) -> Result<String, String> {
    let puzzle = named(board);
    let jumps = puzzle.board().read_jumps(puzzle.start(), text).map_err(|error| error.to_string())?;
    Ok(jumps.into_iter().map(|jump| puzzle.board().write_jump(jump)).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_drawing_reads_alike_as_a_board_and_as_a_position() {
    let english = named("english");
    let spaced = |joint: &str| INDENTED.replace('o', &format!("o{joint}")).replace('.', &format!(".{joint}"));
    for drawing in [
        INDENTED.to_owned(),
        INDENTED.replace('\n', "  \r\n\r\n"),
        INDENTED.replace(' ', "\u{a0}"),
        INDENTED.replace("  ooo", "--ooo--"),
        INDENTED.replace('o', "X"),
        INDENTED.replace('o', "●").replace('.', "○"),
        INDENTED.replace('o', "*").replace('.', "·"),
        spaced("_").replace(' ', "  ").replace('_', " "),
        spaced("\t").replace(' ', "\t"),
    ] {
        assert_eq!(Puzzle::read(&drawing), Ok(english.clone()), "{drawing}");
        assert_eq!(english.board().read_position(&drawing), Ok(english.start()), "{drawing}");
    }
    assert_eq!(english.board().read_position(&INDENTED.replace('\n', " ")), Ok(english.start()));
}

#[test]
fn a_triangle_needs_no_gap_marks() {
    for drawing in [
        "    .\n   o o\n  o o o\n o o o o\no o o o o",
        "        .\n      o   o\n    o   o   o\n  o   o   o   o\no   o   o   o   o",
        "grid = triangle\n.\noo\nooo\noooo\nooooo",
    ] {
        assert_eq!(Puzzle::read(drawing), Ok(named("triangle5")), "{drawing}");
    }
    let hexagon = Puzzle::read(" o o\no . o\n o o");
    assert_eq!(hexagon, Puzzle::read("grid = triangle\noo-\no.o\n-oo"));
}

#[test]
fn blanks_inside_a_drawing_are_gaps() {
    assert_eq!(Puzzle::read("o o .\no   o\no o o").unwrap(), Puzzle::read("oo.\no-o\nooo").unwrap());
}

#[test]
fn a_drawing_that_could_mean_two_boards_is_refused() {
    for (drawing, line, cause) in [
        (".\noo\nooo", 2, "or set `grid = triangle`"),
        ("grid = square\n  .\n o o\no o o", 3, "wrong row length"),
        ("  o o\no o o o\n o . o", 3, "out of line"),
        ("- o -\n  o .\n- o -", 2, "wrong row length"),
        ("xxx\nxox", 1, "`x` is not a peg"),
        ("· · ·\n· o ·", 1, "`·` is not a peg"),
        ("##x##\nxx.xx", 1, "draw a gap as `-`"),
        ("oo\n                          o", 2, "26 columns"),
    ] {
        let error = Puzzle::read(drawing).unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{drawing}: {error}");
    }
}

#[test]
fn a_solution_reads_alike_however_it_is_written() {
    for text in [
        "d2-d4 f3-d3 e1-e3 e4-e2 c1-e1-e3",
        "1. D2–D4, 2. F3–D3, 3. E1–E3, 4. E4–E2, 5. C1–E1–E3.",
        "1)d2d4; 2)f3d3; 3)e1e3; 4)e4e2; 5)c1e1e3",
        "d2 -> d4\nf3 → d3\ne1 to e3\ne4 - e2\nc1xe1xe3\n",
        "d2-d3-d4 f3:d3 e1 x e3 e4>e2 c1-d1-e1-e2-e3",
        "29-17 26-24 33-25 18-30 31x33x25",
    ] {
        assert_eq!(jumps("english", text).as_deref(), Ok("d2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3"), "{text}");
    }
    assert_eq!(jumps("english", " ").as_deref(), Ok(""));
}

#[test]
fn rows_counted_from_the_top_are_refused_with_the_line_in_our_names() {
    let error = jumps("triangle5", "a3-a1, c3-a3").unwrap_err();
    assert!(error.starts_with("move 1: `a3-a1`") && error.ends_with("write `a3-a5 c3-a3`"), "{error}");
    assert_eq!(jumps("english", "d2-d4 d1-d3").unwrap_err(), "move 2: `d1-d3` is not a legal jump: d2 is empty");
}

#[test]
fn a_lone_number_is_a_hole_only_on_a_triangle() {
    let triangle = named("triangle5");
    assert_eq!(triangle.board().read_hole("5"), triangle.board().read_hole("b3"));
    assert!(triangle.board().read_hole("0").is_err() && triangle.board().read_hole("16").is_err());
    assert!(named("english").board().read_hole("17").unwrap_err().to_string().ends_with("`17` is `d4`"));
}

#[test]
fn column_x_is_not_taken_for_a_jump_sign() {
    let puzzle = Puzzle::read(&format!("{}oo.", "-".repeat(21))).unwrap();
    for text in ["v1x1", "v1xx1", "v1-x1"] {
        assert_eq!(puzzle.board().write_jump(puzzle.board().read_jump(puzzle.start(), text).unwrap()), "v1-x1");
    }
}
