use std::fmt;

use super::board::Cell;
use super::notation::normalise_marks;
use super::{Board, Grid, MOST_HOLES, Position, Puzzle, Target};
use crate::RuleError;

/// The most columns, one for each letter, and the most rows.
const MAX_SIDE: usize = 26;

/// Why a board file was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardFileError {
    line: Option<usize>,
    cause: String,
}

impl BoardFileError {
    fn at(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), cause: cause.to_string() }
    }

    /// The line at fault, counted from 1, unless it is the file as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for BoardFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for BoardFileError {}

/// A board file as far as it has been read. Settings keep their line numbers.
#[derive(Default)]
struct PartialPuzzle<'a> {
    grid: Option<(usize, &'a str)>,
    target: Option<(usize, &'a str)>,
    rows: Vec<String>,
}

impl Puzzle {
    /// Reads a board file: a drawing with `o` for a peg, `.` for an empty hole and `-` where
    /// there is no hole. Spaces do not count, and `#` starts a comment.
    ///
    /// `grid` is `square` unless set to `triangle`. Without a `target`, it is the empty hole if
    /// there is just one, and otherwise `anywhere`.
    ///
    /// ```
    /// # use renard_rules::peg::Puzzle;
    /// let puzzle = Puzzle::read("target = a2 \n . o . o \n - - - o")?;
    /// assert_eq!(puzzle.board().write_position(puzzle.start()), ".o.o/o");
    /// # Ok::<(), renard_rules::peg::BoardFileError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, BoardFileError> {
        let mut draft = PartialPuzzle::default();
        for (number, line) in (1..).zip(text.lines()) {
            if line.contains('#') && line.contains('o') && line.chars().all(|mark| "#o.- \t".contains(mark)) {
                return Err(BoardFileError::at(number, "`#` starts a comment, so draw a gap as `-`"));
            }
            let line = line.split('#').next().unwrap_or_default().trim();
            let added = match line.split_once(['=', ':']) {
                Some((key, value)) => draft.set(key.trim(), number, value.trim().trim_matches(['"', '\''])),
                None if line.is_empty() => Ok(()),
                None => draft.add_row(normalise_marks(line)),
            };
            added.map_err(|cause| BoardFileError::at(number, cause))?;
        }
        draft.finish()
    }

    /// The board file that [`read`](Self::read) turns into this puzzle.
    pub fn write(&self) -> String {
        let board = &self.board;
        let last = |axis: usize| board.holes().map(|hole| board.cell(hole)[axis]).max().unwrap_or(0);
        let mark = |cell| board.hole_at(cell).map_or("-", |hole| if self.start.has_peg(hole) { "o" } else { "." });
        let (grid, slant) = if board.grid() == Grid::Triangle { ("triangle", 1) } else { ("square", 0) };
        let mut text = format!("grid = {grid}\ntarget = {}\n", board.write_target(self.target));
        for row in (0..=last(1)).rev() {
            let marks: Vec<&str> = (0..=last(0)).map(|column| mark([column, row])).collect();
            text += &format!("{}{}\n", " ".repeat(slant * row as usize), marks.join(" "));
        }
        text
    }
}

impl<'a> PartialPuzzle<'a> {
    fn set(&mut self, key: &str, line: usize, value: &'a str) -> Result<(), String> {
        let setting = match key.to_lowercase().as_str() {
            "grid" => &mut self.grid,
            "target" => &mut self.target,
            _ => return Err(format!("unknown setting {} (there are `grid` and `target`)", RuleError::quote(key))),
        };
        match setting.replace((line, value)) {
            Some((first, _)) => Err(format!("`{key}` was set on line {first}, and is set again")),
            None => Ok(()),
        }
    }

    fn add_row(&mut self, row: String) -> Result<(), String> {
        if let Some(stray) = row.chars().find(|mark| !"o.-".contains(*mark)) {
            let stray = RuleError::quote(&stray.to_string());
            return Err(format!("{stray} is not a peg (`o`), an empty hole (`.`) or a gap (`-`)"));
        }
        if let Some(first) = self.rows.first().filter(|first| first.len() != row.len()) {
            let (given, needed) = (row.len(), first.len());
            return Err(format!(
                "wrong row length: {given} marks, where the first row has {needed} (fill gaps with `-`)"
            ));
        }
        self.rows.push(row);
        if self.marks().count() > MOST_HOLES {
            Err(format!("too many holes: the board passes the limit of {MOST_HOLES}"))
        } else if self.rows.len().max(self.rows[0].len()) > MAX_SIDE {
            Err(format!("the drawing passes the limit of {MAX_SIDE} rows and {MAX_SIDE} columns"))
        } else {
            Ok(())
        }
    }

    /// Each hole's cell in reading order, and whether it holds a peg.
    fn marks(&self) -> impl Iterator<Item = (Cell, bool)> {
        self.rows.iter().rev().enumerate().rev().flat_map(|(row, marks)| {
            let holes = marks.chars().enumerate().filter(|&(_, mark)| mark != '-');
            holes.map(move |(column, mark)| ([column as i8, row as i8], mark == 'o'))
        })
    }

    fn grid(&self) -> Result<Grid, BoardFileError> {
        let Some((line, name)) = self.grid else { return Ok(Grid::Square) };
        match name.to_lowercase().as_str() {
            "square" => Ok(Grid::Square),
            "triangle" => Ok(Grid::Triangle),
            _ => Err(BoardFileError::at(line, format!("{} is not `square` or `triangle`", RuleError::quote(name)))),
        }
    }

    fn finish(self) -> Result<Puzzle, BoardFileError> {
        if !self.marks().any(|(_, peg)| peg) {
            return Err(BoardFileError { line: None, cause: "the board has no pegs (draw each as `o`)".into() });
        }
        let board = Board::new(self.grid()?, self.marks().map(|(cell, _)| cell).collect());
        let start: Position =
            board.holes().zip(self.marks()).filter_map(|(hole, (_, peg))| peg.then_some(hole)).collect();
        let empty: Vec<_> = board.holes().filter(|&hole| !start.has_peg(hole)).collect();
        let target = match (self.target, &empty[..]) {
            (Some((line, name)), _) => board.read_target(name).map_err(|error| BoardFileError::at(line, error))?,
            (None, &[only]) => Target::Hole(only),
            (None, _) => Target::Anywhere,
        };
        Ok(Puzzle { board, start, target })
    }
}
