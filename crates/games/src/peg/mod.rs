//! Peg solitaire in the workbench: boards by name or file, the `measure` and `grade` stages, and
//! the graded puzzles that come with Renard.
//!
//! ```
//! use renard_games::peg::{graded_puzzles, read_board};
//!
//! let puzzle = read_board("square6")?;
//! let levels = graded_puzzles("square6").expect("a built-in board");
//! assert_eq!(levels.len(), 5);
//! assert_eq!(levels[0][0].target(), puzzle.target());
//! # Ok::<(), renard_store::Error>(())
//! ```

mod drawing;
mod grade;
mod measure;
mod settings;
mod wording;

use std::path::Path;

use renard_harness::Workbench;
use renard_rules::peg::Puzzle;
use renard_store::{Error, Result, text};

/// To be changed when the stages would find something else.
const METHOD: &str = "peg-1";

/// The tables of puzzles in the report of `experiments/peg.toml`, as it writes them.
const GRADED: [(&str, &str); 4] = [
    ("square6", include_str!("../../puzzles/square6.csv")),
    ("english", include_str!("../../puzzles/english.csv")),
    ("french", include_str!("../../puzzles/french.csv")),
    ("triangle5", include_str!("../../puzzles/triangle5.csv")),
];

pub(crate) fn register(workbench: Workbench) -> Workbench {
    workbench.with_puzzle("peg", "Peg solitaire", METHOD, vec![measure::kind(), grade::kind()])
}

/// The puzzle of the built-in board of that name, or else of the board file at that path.
pub fn read_board(name: &str) -> Result<Puzzle> {
    let path = Path::new(name);
    match Puzzle::named(name) {
        Some(puzzle) => Ok(puzzle),
        None if path.exists() || looks_like_a_file(name) => parse_board(path, &text::read(path, text::SETTINGS_LIMIT)?),
        None => Err(unknown_board(name)),
    }
}

/// Five levels of solvable puzzles on a built-in board, the easiest first. All have the board's
/// usual target.
pub fn graded_puzzles(board: &str) -> Option<Vec<Vec<Puzzle>>> {
    let puzzle = Puzzle::named(board)?;
    let (_, table) = GRADED.iter().find(|(name, _)| puzzle.board_name() == Some(name))?;
    let rows: Vec<Vec<&str>> =
        table.lines().skip(1).map(|row| row.split(',').map(|cell| cell.trim_matches('"')).collect()).collect();
    let read = |row: &Vec<&str>| Some(puzzle.clone().with_start(puzzle.board().read_position(row.get(1)?).ok()?));
    rows.chunk_by(|one, next| one[0] == next[0]).map(|level| level.iter().map(read).collect()).collect()
}

fn looks_like_a_file(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

fn unknown_board(name: &str) -> Error {
    Error::unknown("board", name, Puzzle::NAMES.iter().copied())
}

fn parse_board(path: &Path, text: &str) -> Result<Puzzle> {
    Puzzle::read(text).map_err(|error| match error.line() {
        Some(line) => Error::bad_input(error.cause()).at_line(path, line),
        None => Error::bad_input(error.cause()).in_file(path),
    })
}
