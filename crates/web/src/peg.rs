//! Peg solitaire. Nothing is hidden, so the page keeps the game and sends it whole each time.

use std::path::PathBuf;

use renard_games::peg::{graded_puzzles, read_board};
use renard_rules::RuleError;
use renard_rules::peg::{Board, Ending, Jump, Position, Puzzle};
use renard_solve::peg::{Answer, Solver, Table, Undo};
use renard_store::Result;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::error::{ApiError, ApiResult, Code};
use crate::{Cancelled, Options};

/// A puzzle and the jumps made in it. The start and the target default to the board's own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PegRequest {
    board: String,
    start: Option<String>,
    target: Option<String>,
    #[serde(default)]
    jumps: Vec<String>,
}

/// What was asked, checked against the rules.
struct Attempt {
    puzzle: Puzzle,
    jumps: Vec<Jump>,
    position: Position,
}

pub(crate) struct PegBoards {
    data: PathBuf,
    boards: Vec<(String, Puzzle)>,
}

impl PegBoards {
    pub(crate) fn new(options: &Options) -> Result<Self> {
        let mut boards: Vec<_> =
            Puzzle::NAMES.iter().filter_map(|&name| Some((name.into(), built_in(name)?))).collect();
        for path in &options.peg_boards {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            boards.push((name, read_board(&path.to_string_lossy())?));
        }
        Ok(Self { data: options.data.clone(), boards })
    }

    pub(crate) fn list(&self) -> Value {
        let graded = |puzzle: &Puzzle| {
            let start = puzzle.board().write_position(puzzle.start());
            let target = puzzle.board().write_target(puzzle.target());
            json!({ "start": start, "target": target, "pegs": puzzle.start().peg_count() })
        };
        let entry = |(name, puzzle): &(String, Puzzle)| {
            let levels = graded_puzzles(name).unwrap_or_default();
            let mut entry = snapshot(name, puzzle, puzzle.start());
            entry["levels"] = levels.iter().map(|level| level.iter().map(graded).collect::<Value>()).collect();
            entry
        };
        json!({ "boards": self.boards.iter().map(entry).collect::<Vec<_>>() })
    }

    fn attempt(&self, request: &PegRequest) -> ApiResult<Attempt> {
        let found = self.boards.iter().find(|(name, _)| *name == request.board);
        let unknown = || {
            let name = RuleError::quote(&request.board);
            ApiError::new(Code::NoSuchBoard, format!("no board on offer is called {name}"))
        };
        let usual = &found.ok_or_else(unknown)?.1;
        let board = usual.board();
        let start = request.start.as_ref().map_or(Ok(usual.start()), |text| board.read_position(text));
        let start = start.map_err(ApiError::bad_position)?;
        let target = request.target.as_ref().map_or(Ok(usual.target()), |text| board.read_target(text));
        let target = target.map_err(ApiError::bad_position)?;
        let puzzle = usual.clone().with_start(start).with_target(target);
        let mut attempt = Attempt { puzzle, jumps: Vec::new(), position: start };
        for text in &request.jumps {
            let jump = board.read_jump(attempt.position, text).map_err(ApiError::illegal_move)?;
            attempt.jumps.push(jump);
            attempt.position = attempt.position.after(jump);
        }
        Ok(attempt)
    }

    pub(crate) fn show(&self, request: &PegRequest) -> ApiResult {
        let Attempt { puzzle, position, .. } = self.attempt(request)?;
        Ok(snapshot(&request.board, &puzzle, position))
    }

    pub(crate) fn hint(&self, request: &PegRequest, cancelled: Cancelled<'_>) -> ApiResult {
        let Attempt { puzzle, jumps, position } = self.attempt(request)?;
        let solver = Table::open(&puzzle, &self.data)?.map_or_else(|| Solver::new(&puzzle), Solver::from_table);
        let keep_going = |_| !cancelled();
        Ok(match solver.hint(position, &keep_going)?.answer {
            Answer::Solvable(path) => {
                let path: Vec<Value> = path.into_iter().map(|jump| jump_json(puzzle.board(), jump)).collect();
                json!({ "status": "solvable", "path": path })
            }
            Answer::Unsolvable(proof) => {
                let (kind, count) = match solver.undo(puzzle.start(), &jumps, &keep_going)? {
                    Undo::Exactly(count) => ("exactly", count),
                    Undo::AtMost(count) => ("atMost", count),
                    Undo::Never => ("never", 0),
                    Undo::Unknown => ("unknown", 0),
                };
                json!({ "status": "unsolvable", "proof": proof.name(), "undo": kind, "undoCount": count })
            }
            Answer::Unknown(_) => json!({ "status": "unknown" }),
        })
    }
}

/// The traditional French puzzle has no solution, so the page offers one that has.
fn built_in(name: &str) -> Option<Puzzle> {
    let puzzle = Puzzle::named(name)?;
    if name != "french" {
        return Some(puzzle);
    }
    let board = puzzle.board();
    let start = board.full().toggled(board.read_hole("c7").ok()?);
    let target = board.read_target("e7").ok()?;
    Some(puzzle.with_start(start).with_target(target))
}

fn jump_json(board: &Board, jump: Jump) -> Value {
    let [from, over, to] = [jump.from(), jump.over(), jump.to()].map(|hole| board.write_hole(hole));
    json!({ "text": board.write_jump(jump), "from": from, "over": over, "to": to })
}

fn snapshot(name: &str, puzzle: &Puzzle, position: Position) -> Value {
    let board = puzzle.board();
    let holes = board.holes().map(|hole| json!({ "name": board.write_hole(hole), "at": board.place(hole) }));
    let ending = puzzle.ending(position).map(|ending| match ending {
        Ending::Solved => "solved",
        Ending::WrongHole => "wrongHole",
        _ => "stuck",
    });
    json!({
        "board": name,
        "holes": holes.collect::<Vec<_>>(),
        "start": board.write_position(puzzle.start()),
        "target": board.write_target(puzzle.target()),
        "pegs": position.pegs().map(|hole| board.write_hole(hole)).collect::<Vec<_>>(),
        "legal": board.legal_jumps(position).map(|jump| jump_json(board, jump)).collect::<Vec<_>>(),
        "ending": ending,
    })
}
