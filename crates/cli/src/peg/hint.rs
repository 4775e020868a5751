use rayon::prelude::*;
use renard_commands::flags::PositionFlags;
use renard_commands::{Command, Console};
use renard_rules::peg::{Board, Position, Puzzle, Target};
use renard_solve::peg::{Answer, Hint, Limit, Limits, Pagoda, Proof, Solver, Table, Undo};
use renard_store::Result;
use renard_store::findings::Cell;
use serde_json::{Map, Value, json};

use super::{Game, PuzzleFlags, write_jumps};
use crate::size::read_size;

/// Positions that are worked on side by side, before their answers are printed in order.
const BATCH: usize = 64;

const EXAMPLES: &str = "A position is its rows from the top, between slashes, with o for a peg and . for an empty \
hole. Hole a1 is at the bottom left. With --moves, it also says how many jumps to undo. It uses the table of \
`renard solve --game peg` if there is one.

Examples:
  renard hint --position oooooo/oooooo/oo.ooo/oo.ooo/oooooo/oo.ooo
  renard hint --board english --moves \"d2-d4 d5-d3 b4-d4\"";

/// Peg solitaire: find a winning jump, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct AskHint {
    #[command(flatten)]
    puzzle: PuzzleFlags,
    #[command(flatten)]
    positions: PositionFlags,
    /// Answer "unknown" after searching so many positions
    #[arg(long, value_name = "N", default_value_t = Limits::default().nodes)]
    nodes: u64,
    /// Answer "unknown" rather than let a search take more memory than this
    #[arg(long, value_name = "SIZE", default_value = "512MiB", value_parser = read_size)]
    memory: u64,
    /// Search even if there is a table
    #[arg(long)]
    no_table: bool,
    /// The game, which can only be peg
    #[arg(long, value_name = "GAME", value_parser = ["peg"], ignore_case = true, hide_possible_values = true)]
    game: Option<String>,
}

impl Command for AskHint {
    fn run(self, console: &Console) -> Result<()> {
        let puzzle = self.puzzle.puzzle()?;
        let games = self.puzzle.games(&puzzle, &self.positions)?;
        let mut limits = Limits::default();
        limits.nodes = self.nodes;
        limits.memory = self.memory;
        let table = if self.no_table { None } else { Table::open(&puzzle, console.data())? };
        let solver = table.map_or_else(|| Solver::new(&puzzle).with_limits(limits), Solver::from_table);
        for batch in games.chunks(BATCH) {
            let answers: Vec<_> = batch.par_iter().map(|game| ask(&solver, game)).collect();
            for (game, answer) in batch.iter().zip(answers) {
                let (hint, undo) = answer?;
                let board = puzzle.board();
                let lines = [
                    Some(board.write_position(game.now)),
                    Some(self.words(board, game.now, &hint.answer)),
                    undo.and_then(undo_words),
                    self.unstated_target(&puzzle).filter(|_| matches!(hint.answer, Answer::Unsolvable(_))),
                ];
                console.answer(
                    &object(&puzzle, game.now, &hint, undo),
                    lines.into_iter().flatten().collect::<Vec<_>>().join("\n"),
                )?;
            }
        }
        Ok(())
    }
}

impl AskHint {
    /// "Unsolvable" misleads someone who would be content with a last peg in any hole.
    fn unstated_target(&self, puzzle: &Puzzle) -> Option<String> {
        let (None, Target::Hole(hole)) = (&self.puzzle.target, puzzle.target()) else { return None };
        let hole = puzzle.board().write_hole(hole);
        Some(format!("That is for a last peg in {hole}. To allow any hole, add `--target anywhere`."))
    }

    fn words(&self, board: &Board, position: Position, answer: &Answer) -> String {
        let unknown = |limit: String, flag| {
            format!(
                "Unknown: the search reached its limit of {limit}. Raise `{flag}`, or build the table with `renard solve --game peg`."
            )
        };
        match answer {
            Answer::Solvable(path) => match &write_jumps(board, path.iter().copied())[..] {
                [] => "Solved already.".into(),
                path @ [jump, ..] => format!("Solvable: play {jump}\n  {}", path.join(" ")),
            },
            Answer::Unsolvable(Proof::Class) => "Unsolvable, by position class: no jump changes the class, and no single peg on the target has this one.".into(),
            Answer::Unsolvable(Proof::Pagoda(pagoda)) => format!(
                "Unsolvable, by a pagoda function: no jump raises the pegs' weight, which is {}, and a last peg on a target hole of this position's class weighs at least {}.\n{}",
                pagoda.total(position),
                pagoda.needed(),
                drawn(board, pagoda)
            ),
            Answer::Unsolvable(Proof::Table) => "Unsolvable, by the table, an exhaustive search back from the target.".into(),
            Answer::Unsolvable(_) => "Unsolvable, by exhaustive search.".into(),
            Answer::Unknown(Limit::Memory) => unknown(format!("{} MiB", self.memory >> 20), "--memory"),
            Answer::Unknown(_) => unknown(format!("{} positions", Cell::Count(self.nodes)), "--nodes"),
        }
    }
}

/// Ctrl-C needs no watching here: there is nothing to put away.
fn ask(solver: &Solver, game: &Game) -> Result<(Hint, Option<Undo>)> {
    let hint = solver.hint(game.now, &|_| true)?;
    let undo = match hint.answer {
        _ if game.played.is_empty() => None,
        Answer::Solvable(_) => Some(Undo::Exactly(0)),
        _ => Some(solver.undo(game.start, &game.played, &|_| true)?),
    };
    Ok((hint, undo))
}

fn object(puzzle: &Puzzle, position: Position, hint: &Hint, undo: Option<Undo>) -> Value {
    let board = puzzle.board();
    let (status, path, proof, limit) = match &hint.answer {
        Answer::Solvable(path) => ("solvable", write_jumps(board, path.iter().copied()), None, None),
        Answer::Unsolvable(proof) => ("unsolvable", Vec::new(), Some(proof), None),
        Answer::Unknown(limit) => {
            ("unknown", Vec::new(), None, Some(if *limit == Limit::Memory { "memory" } else { "nodes" }))
        }
    };
    let (jumps, exact) = match undo {
        Some(Undo::Exactly(jumps)) => (Some(jumps), Some(true)),
        Some(Undo::AtMost(jumps)) => (Some(jumps), Some(false)),
        other => (None, other.map(|undo| undo == Undo::Never)),
    };
    let mut object = json!({
        "position": board.write_position(position), "status": status, "jump": path.first(), "path": path,
        "proof": proof.map(Proof::name), "limit": limit, "nodes": hint.nodes, "undo": jumps, "undo_exact": exact,
        "target": board.write_target(puzzle.target()),
    });
    if let Some(Proof::Pagoda(pagoda)) = proof {
        let weights: Map<String, Value> =
            board.holes().map(|hole| (board.write_hole(hole), pagoda.weight(hole).into())).collect();
        object["pagoda"] = json!({ "weights": weights, "total": pagoda.total(position), "needed": pagoda.needed() });
    }
    object
}

fn undo_words(undo: Undo) -> Option<String> {
    let jumps = |count: usize| format!("{count} jump{}", if count == 1 { "" } else { "s" });
    Some(match undo {
        Undo::Exactly(0) => return None,
        Undo::Exactly(count) => format!("Undo {} to be winning again.", jumps(count)),
        Undo::AtMost(count) => format!("Undo {} to be sure of winning again; fewer may do.", jumps(count)),
        Undo::Never => "No undoing helps: the game was lost from its start.".into(),
        Undo::Unknown => "No earlier position was found to win within the limits.".into(),
    })
}

/// The weights, laid out as the board.
fn drawn(board: &Board, pagoda: &Pagoda) -> String {
    let holes: Vec<_> = board.holes().collect();
    let draw_row = |row: &[_]| {
        row.iter().fold(String::new(), |line, &hole| {
            let end = (6.0 * (board.place(hole)[0] + 1.0)) as usize;
            format!("{line}{:>1$}", pagoda.weight(hole), end.saturating_sub(line.len()))
        })
    };
    holes.chunk_by(|&a, &b| board.place(a)[1] == board.place(b)[1]).map(draw_row).collect::<Vec<_>>().join("\n")
}
