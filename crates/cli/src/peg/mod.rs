//! Peg solitaire on the command line.

mod hint;

use std::path::Path;
use std::time::Instant;

use renard_commands::flags::{GameFlags, PositionFlags};
use renard_commands::{Bar, Console};
use renard_harness::names;
use renard_rules::peg::{Board, Ending, Jump, Position, Puzzle};
use renard_solve::peg::Table;
use renard_store::findings::Cell;
use renard_store::{Error, Result};
use serde_json::json;

pub(crate) use self::hint::AskHint;

const TABLE_MEMORY: u64 = 4 << 30;

/// Whether the game is peg solitaire, which has no arena, and so no variants or data file.
pub(crate) fn is_peg(flags: &GameFlags) -> Result<bool> {
    let peg = flags.game.as_ref().is_some_and(|game| names::alike(game, "peg"));
    if peg && (flags.rules.is_some() || !flags.variants.is_empty()) {
        return Err(
            Error::bad_input("peg solitaire takes no `--variant` or `--rules`").help("choose a board with `--board`")
        );
    }
    Ok(peg)
}

// Not a doc comment, which clap would take for the description of a command that has none of its own.
// These are the flags that `hint`, `moves`, `perft` and `solve` take for peg solitaire.
#[derive(clap::Args)]
pub(crate) struct PuzzleFlags {
    /// Peg solitaire: square6, english, french, triangle5 or a board file [default: square6]
    #[arg(long, value_name = "BOARD")]
    board: Option<String>,
    /// Peg solitaire: the hole for the last peg, or anywhere [default: the board's own]
    #[arg(long, value_name = "HOLE")]
    target: Option<String>,
    /// Peg solitaire: start with only this hole empty [default: the board's own start]
    #[arg(long, value_name = "HOLE")]
    empty: Option<String>,
}

/// A position that was asked about, and the game that led to it.
struct Game {
    start: Position,
    played: Vec<Jump>,
    now: Position,
}

impl PuzzleFlags {
    /// The board asked for, under our name for it. A file wins over another name for a built-in board.
    fn board_name(&self) -> &str {
        let Some(name) = self.board.as_deref() else { return Puzzle::NAMES[0] };
        let letters = name.to_lowercase().replace([' ', '-', '_'], "").replace('×', "x");
        match letters.trim_end_matches("board") {
            _ if Path::new(name).is_file() => name,
            "square6" | "6x6" | "square36" => "square6",
            "english" | "english33" | "hiq" => "english",
            "french" | "french37" | "european" => "french",
            "triangle5" | "triangle" | "triangular" | "triangle15" | "crackerbarrel" => "triangle5",
            _ => name,
        }
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let puzzle = renard_games::peg::read_board(self.board_name())?;
        let board = puzzle.board();
        let target = self.target.as_ref().map_or(Ok(puzzle.target()), |target| board.read_target(target));
        let emptied = |hole: &String| board.read_hole(hole).map(|hole| board.full().toggled(hole));
        let start = self.empty.as_ref().map_or(Ok(puzzle.start()), emptied).map_err(Error::bad_input)?;
        if start.peg_count() == 0 {
            return Err(Error::bad_input("`--empty` leaves the board with no pegs"));
        }
        Ok(puzzle.with_start(start).with_target(target.map_err(Error::bad_input)?))
    }

    fn games(&self, puzzle: &Puzzle, positions: &PositionFlags) -> Result<Vec<Game>> {
        positions.read(|text| {
            let start = match text.trim().eq_ignore_ascii_case("start") {
                true => puzzle.start(),
                false if self.empty.is_some() => {
                    return Err(Error::bad_input("give a position or `--empty`, not both"));
                }
                false => puzzle.board().read_position(text).map_err(Error::bad_input)?,
            };
            let played = puzzle.board().read_jumps(start, &positions.moves).map_err(Error::bad_input)?;
            Ok(Game { start, now: played.iter().fold(start, |position, &jump| position.after(jump)), played })
        })
    }

    pub(crate) fn moves(&self, console: &Console, positions: &PositionFlags) -> Result<()> {
        let puzzle = self.puzzle()?;
        let board = puzzle.board();
        for Game { now, .. } in self.games(&puzzle, positions)? {
            let position = board.write_position(now);
            let moves = write_jumps(board, board.legal_jumps(now));
            let ending = puzzle.ending(now).map(|ending| match ending {
                Ending::Solved => ("solved", "one peg, on the target"),
                Ending::WrongHole => ("lost", "one peg, in the wrong hole"),
                _ => ("lost", "no jump left"),
            });
            let words = match ending {
                Some((result, reason)) => format!("Result: {result} ({reason})"),
                None => format!("Jumps: {}", moves.join(" ")),
            };
            let (result, reason) = ending.unzip();
            let object = json!({ "position": position, "moves": moves, "result": result, "reason": reason });
            console.answer(&object, format!("{position}\n{words}"))?;
        }
        Ok(())
    }

    pub(crate) fn perft(&self, console: &Console, positions: &PositionFlags, depth: u32) -> Result<()> {
        let puzzle = self.puzzle()?;
        for Game { now, .. } in self.games(&puzzle, positions)? {
            let position = puzzle.board().write_position(now);
            let nodes = puzzle.board().perft(now, depth).map_err(Error::bad_input)?;
            console.answer(&json!({ "position": position, "depth": depth, "nodes": nodes }), nodes)?;
        }
        Ok(())
    }

    /// `memory` is the user's limit in bytes, if they gave one.
    pub(crate) fn solve(&self, console: &Console, memory: Option<u64>) -> Result<()> {
        let puzzle = self.puzzle()?;
        let began = Instant::now();
        let bar = Bar::default();
        let stop = console.interrupt();
        let watch = move |done: f64| {
            let left = (done > 0.05).then(|| began.elapsed().as_secs_f64() * (1.0 - done) / done);
            bar.show("Working back from the target", done, left);
            !stop.load(std::sync::atomic::Ordering::Relaxed)
        };
        let table = Table::build(&puzzle, console.data(), memory.unwrap_or(TABLE_MEMORY), &watch)?;
        drop(watch);
        let target = puzzle.board().write_target(puzzle.target());
        let seconds = began.elapsed().as_secs_f64();
        let solvable = table.solvable_positions();
        let file = table.file().display();
        let object = json!({
            "board": self.board_name(), "target": target, "solvable_positions": solvable,
            "table": file.to_string(), "bytes": table.size(), "seconds": seconds,
        });
        let solvable = Cell::Count(solvable);
        let megabytes = table.size() as f64 / 1e6;
        console.answer(
            &object,
            format!(
                "{solvable} solvable positions (target: {target})\nTable: {file} ({megabytes:.1} MB, {seconds:.1} s)"
            ),
        )
    }

    /// Refuses these flags if any is given, for a command on another game.
    pub(crate) fn refuse(&self) -> Result<()> {
        let flags = [("--board", &self.board), ("--target", &self.target), ("--empty", &self.empty)];
        match flags.into_iter().find(|(_, value)| value.is_some()) {
            Some((flag, _)) => Err(Error::bad_input(format!("`{flag}` is for peg solitaire")).help("add `--game peg`")),
            None => Ok(()),
        }
    }
}

fn write_jumps(board: &Board, jumps: impl IntoIterator<Item = Jump>) -> Vec<String> {
    jumps.into_iter().map(|jump| board.write_jump(jump)).collect()
}
