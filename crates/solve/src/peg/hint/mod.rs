//! Hints: a winning path, a proof that there is none, or the limit that was reached.

mod pagoda;
mod search;
mod simplex;

use renard_rules::peg::{Jump, Position, Puzzle};
use renard_store::{Error, Result};

use super::bits::Classes;
use super::{Table, Watch};
pub use pagoda::Pagoda;
use search::{BreadthFirstSearch, SearchCounts};

/// How far a search may go before it answers "unknown".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most positions to examine.
    pub nodes: u64,
    /// The most bytes to hold them in.
    pub memory: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { nodes: 20_000_000, memory: 512 << 20 }
    }
}

/// Which of the [`Limits`] stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The positions examined.
    Nodes,
    /// The memory.
    Memory,
}

/// Why the target is out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// No jump changes a position's class, and the target is in another.
    Class,
    /// The pegs weigh too little.
    Pagoda(Pagoda),
    /// Every line was followed until it ended or a pagoda function ruled it out.
    Search,
    /// The table, which is an exhaustive search backwards from the target, does not hold it.
    Table,
}

impl Proof {
    /// One word for it: `class`, `pagoda`, `search` or `table`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Pagoda(_) => "pagoda",
            Self::Search => "search",
            Self::Table => "table",
        }
    }
}

/// Whether a position can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// By these jumps, which have been replayed against the rules. There are none if it is solved.
    Solvable(Vec<Jump>),
    /// It cannot.
    Unsolvable(Proof),
    /// The search gave up.
    Unknown(Limit),
}

/// An answer and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The answer.
    pub answer: Answer,
    /// The positions that a search examined; 0 if none was needed.
    pub nodes: u64,
    /// The times that the search looked for a position among those that it had already reached.
    pub table_probes: u64,
    /// The times that it was there.
    pub table_hits: u64,
}

/// How many jumps of a game to take back to be winning again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    /// This many, and no fewer. 0 means that the game can still be won.
    Exactly(usize),
    /// This many is enough; a search gave up on fewer.
    AtMost(usize),
    /// The game was lost from its first position.
    Never,
    /// No position of the game was found to win, but a search gave up on the first.
    Unknown,
}

/// Gives hints for one board and target. It keeps nothing from one hint to the next, so the same
/// question always gets the same answer, and threads may share it.
pub struct Solver {
    puzzle: Puzzle,
    classes: Classes,
    limits: Limits,
    table: Option<Table>,
}

impl Solver {
    /// A solver that searches, under the default limits. The puzzle's start does not matter.
    pub fn new(puzzle: &Puzzle) -> Self {
        let classes = Classes::new(puzzle.board(), Position::default());
        Self { puzzle: puzzle.clone(), classes, limits: Limits::default(), table: None }
    }

    /// A solver that looks everything up, and never answers "unknown".
    pub fn from_table(table: Table) -> Self {
        let searching = Self::new(table.puzzle());
        Self { table: Some(table), ..searching }
    }

    /// The same solver under other limits.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Whether `position` can be solved, and how or why not.
    pub fn hint(&self, position: Position, watch: Watch<'_>) -> Result<Hint> {
        if position.bits() & !self.puzzle.board().full().bits() != 0 {
            return Err(Error::bad_input("the position has pegs outside the board"));
        }
        let ends = self.classes.ends(position, self.puzzle.target_holes());
        let (answer, SearchCounts { nodes, table_probes, table_hits }) = match &self.table {
            _ if ends.peg_count() == 0 => (Answer::Unsolvable(Proof::Class), SearchCounts::default()),
            Some(table) => (
                table.path(position)?.map_or(Answer::Unsolvable(Proof::Table), Answer::Solvable),
                SearchCounts::default(),
            ),
            None => {
                let mut search = BreadthFirstSearch::new(self.puzzle.board(), ends, self.limits, watch);
                (search.answer(position)?, search.counts())
            }
        };
        match &answer {
            Answer::Solvable(path) if !self.puzzle.is_solution(position, path) => {
                let position = self.puzzle.board().write_position(position);
                Err(Error::failed(format!("the path found from {position} does not solve it"))
                    .help("please report this"))
            }
            _ => Ok(Hint { answer, nodes, table_probes, table_hits }),
        }
    }

    /// How far to go back in the game that went from `start` by the `played` jumps.
    pub fn undo(&self, start: Position, played: &[Jump], watch: Watch<'_>) -> Result<Undo> {
        let mut positions = vec![start];
        for (done, &jump) in played.iter().enumerate() {
            if !positions[done].allows(jump) {
                return Err(Error::bad_input(format!("jump {} of the game is not legal", done + 1)));
            }
            positions.push(positions[done].after(jump));
        }
        // A lost position proves that all later ones are lost, whatever their own searches said.
        let mut later_are_lost = true;
        for (back, &position) in positions.iter().rev().enumerate() {
            match self.hint(position, watch)?.answer {
                Answer::Solvable(_) => {
                    return Ok(if later_are_lost { Undo::Exactly(back) } else { Undo::AtMost(back) });
                }
                Answer::Unsolvable(_) => later_are_lost = true,
                Answer::Unknown(_) => later_are_lost = false,
            }
        }
        Ok(if later_are_lost { Undo::Never } else { Undo::Unknown })
    }
}
