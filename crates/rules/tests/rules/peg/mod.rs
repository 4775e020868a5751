mod files;
mod spellings;

use proptest::prelude::*;
use renard_rules::peg::{Board, Ending, Grid, Position, Puzzle, Target};

use crate::seeded;

fn named(name: &str) -> Puzzle {
    Puzzle::named(name).unwrap()
}

fn legal(board: &Board, position: Position) -> Vec<String> {
    let mut jumps: Vec<String> = board.legal_jumps(position).map(|jump| board.write_jump(jump)).collect();
    jumps.sort();
    jumps
}

/// Board files of up to 64 holes, with at least one peg.
fn board_files() -> impl Strategy<Value = String> {
    (1..=8_usize, "o[o.o.-]{7,63}", any::<bool>()).prop_map(|(width, marks, triangle)| {
        let rows: Vec<_> = marks.as_bytes().chunks_exact(width).take(26).map(String::from_utf8_lossy).collect();
        format!("grid = {}\n{}", if triangle { "triangle" } else { "square" }, rows.join("\n"))
    })
}

/// The legal jumps, worked out from where the holes are drawn.
fn legal_by_geometry(board: &Board, position: Position) -> Vec<String> {
    let near = |a: [f32; 2], b: [f32; 2], distance: f32| ((a[0] - b[0]).hypot(a[1] - b[1]) - distance).abs() < 0.01;
    let mut jumps = Vec::new();
    for (from, over) in position.pegs().flat_map(|from| position.pegs().map(move |over| (from, over))) {
        let (start, middle) = (board.place(from), board.place(over));
        let behind = [2.0 * middle[0] - start[0], 2.0 * middle[1] - start[1]];
        let landing = board.holes().find(|&to| near(board.place(to), behind, 0.0) && !position.has_peg(to));
        if let Some(to) = landing.filter(|_| near(start, middle, 1.0)) {
            jumps.push(format!("{}-{}", board.write_hole(from), board.write_hole(to)));
        }
    }
    jumps.sort();
    jumps
}

#[test]
fn built_in_boards_have_their_holes_jumps_and_symmetries() {
    let facts = |name| {
        let puzzle = named(name);
        let board = puzzle.board();
        (board.holes().len(), board.jumps().len(), board.symmetries().len(), board.write_target(puzzle.target()))
    };
    assert_eq!(facts("square6"), (36, 96, 8, "c3".into()));
    assert_eq!(facts("English"), (33, 76, 8, "d4".into()));
    assert_eq!(facts("french"), (37, 92, 8, "d4".into()));
    assert_eq!(facts("triangle5"), (15, 36, 6, "a5".into()));
    assert_eq!(named("triangle5").board().grid(), Grid::Triangle);
    assert!(Puzzle::NAMES.iter().all(|&name| named(name).board_name() == Some(name)));
}

#[test]
fn the_main_puzzle_opens_with_four_jumps() {
    let puzzle = named("square6");
    assert_eq!(legal(puzzle.board(), puzzle.start()), ["a3-c3", "c1-c3", "c5-c3", "e3-c3"]);
}

#[test]
fn perft_counts_the_games_of_the_english_board_and_the_triangle() {
    let perft = |name, depth| named(name).board().perft(named(name).start(), depth).unwrap();
    let counts: Vec<u64> = (0..=7).map(|depth| perft("english", depth)).collect();
    assert_eq!(counts, [1, 4, 12, 60, 400, 2_960, 24_600, 221_072]);
    assert_eq!([perft("triangle5", 13), perft("triangle5", 14), perft("triangle5", u32::MAX)], [29_760, 0, 0]);
}

#[test]
fn one_peg_off_the_target_is_not_a_solution() {
    let puzzle = named("triangle5");
    let ending = |puzzle: &Puzzle, text| puzzle.ending(puzzle.board().read_position(text).unwrap());
    assert_eq!(ending(&puzzle, "o/../.../..../....."), Some(Ending::Solved));
    assert_eq!(ending(&puzzle, "./o./.../..../....."), Some(Ending::WrongHole));
    assert_eq!(ending(&puzzle, "o/../o../..../....."), Some(Ending::Stuck));
    assert_eq!(ending(&puzzle, "o/o./.../..../....."), None);
    assert_eq!(ending(&puzzle.with_target(Target::Anywhere), "./o./.../..../....."), Some(Ending::Solved));
}

#[test]
fn a_solution_is_legal_throughout_and_ends_on_the_target() {
    let puzzle = Puzzle::read("target = b1\no o . o").unwrap();
    let (board, start) = (puzzle.board(), puzzle.start());
    let first = board.read_jump(start, "A1-C1").unwrap();
    let second = board.read_jump(start.after(first), "d1-b1").unwrap();
    assert!(puzzle.is_solution(start, &[first, second]));
    assert!(!puzzle.is_solution(start, &[second, first]) && !puzzle.is_solution(start, &[first]));
}

#[test]
fn refused_jumps_and_positions_say_why() {
    let puzzle = named("english");
    let board = puzzle.board();
    for (jump, why) in [
        ("d2", "as in `c1-c3`"),
        ("a1-a3", "not a hole"),
        ("d1-d4", "straight line"),
        ("d4-d6", "d4 is empty"),
        ("d1-d3", "d3 holds"),
    ] {
        assert!(board.read_jump(puzzle.start(), jump).unwrap_err().to_string().contains(why), "{jump}");
    }
    let positions = [
        ("ooo/ooo", "2 of the board's 7 rows"),
        ("ooo/oo/ooooooo/ooo.ooo/ooooooo/ooo/ooo", "row 6 has 3 holes, not 2"),
        ("ooo/oxo/ooooooo/ooo.ooo/ooooooo/ooo/ooo", "`x`"),
        (".../.../......./......./......./.../...", "no pegs"),
    ];
    for (position, why) in positions {
        assert!(board.read_position(position).unwrap_err().to_string().contains(why), "{position}");
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn jumps_follow_the_geometry_of_any_board(file in board_files()) {
        let puzzle = Puzzle::read(&file).unwrap();
        let (board, start) = (puzzle.board(), puzzle.start());
        prop_assert_eq!(legal(board, start), legal_by_geometry(board, start));
        prop_assert_eq!(board.perft(start, 1).unwrap(), legal(board, start).len() as u64);
    }

    #[test]
    fn symmetries_send_jumps_to_jumps(file in board_files()) {
        let puzzle = Puzzle::read(&file).unwrap();
        let (board, start) = (puzzle.board(), puzzle.start());
        for symmetry in board.symmetries() {
            prop_assert_eq!(symmetry.position(board.full()), board.full());
            prop_assert_eq!(board.perft(symmetry.position(start), 2), board.perft(start, 2));
        }
    }

    #[test]
    fn what_is_written_is_read_back(file in board_files()) {
        let puzzle = Puzzle::read(&file).unwrap();
        let (board, start) = (puzzle.board(), puzzle.start());
        prop_assert_eq!(Puzzle::read(&puzzle.write()), Ok(puzzle.clone()));
        prop_assert_eq!(board.read_position(&board.write_position(start)), Ok(start));
        for jump in board.legal_jumps(start) {
            prop_assert_eq!(board.read_jump(start, &board.write_jump(jump)), Ok(jump));
        }
    }
}
