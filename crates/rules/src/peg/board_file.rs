use std::fmt;

use super::board::Cell;
use super::drawing::{Legend, Row, Spacing};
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
    rows: Vec<Row>,
    /// The line of each row.
    lines: Vec<usize>,
}

impl Puzzle {
    /// Reads a board file: a drawing with `o` for a peg, `.` for an empty hole and `-` where
    /// there is no hole. `#` starts a comment. If all rows have as many marks, spaces do not count;
    /// otherwise they can stand for the `-`. A drawing with no `o` may use `x`, `*` or `●` for it.
    ///
    /// `grid` is `square` unless set to `triangle`, or unless rows of different lengths are staggered.
    /// Without a `target`, it is the empty hole if
    /// there is just one, and otherwise `anywhere`.
    ///
    /// ```
    /// # use renard_rules::peg::Puzzle;
    /// let puzzle = Puzzle::read("target = a2 \n . o . o \n - - - o")?;
    /// assert_eq!(puzzle.board().write_position(puzzle.start()), ".o.o/o");
    /// # Ok::<(), renard_rules::peg::BoardFileError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, BoardFileError> {
        let legend = Legend::of(text.lines().map(without_comment).filter(|line| !line.contains(['=', ':'])));
        let mut draft = PartialPuzzle::default();
        for (number, line) in (1..).zip(text.lines()) {
            let marks = legend.translate(line);
            if line.contains('#')
                && marks.contains('o')
                && !line.contains('O')
                && marks.chars().all(|mark| "#o.- \t".contains(mark))
            {
                return Err(BoardFileError::at(number, "`#` starts a comment, so draw a gap as `-`"));
            }
            let line = without_comment(line);
            let added = match line.split_once(['=', ':']) {
                Some((key, value)) => draft.set(key.trim(), number, value.trim().trim_matches(['"', '\''])),
                None if line.trim().is_empty() => Ok(()),
                None => draft.add_row(number, Row::new(without_comment(&marks))),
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

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

fn too_large() -> String {
    format!("the drawing passes the limit of {MAX_SIDE} rows and {MAX_SIDE} columns")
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

    fn add_row(&mut self, line: usize, row: Row) -> Result<(), String> {
        if let Some(stray) = row.marks().find(|mark| !"o.-".contains(*mark)) {
            let stray = RuleError::quote(&stray.to_string());
            return Err(format!("{stray} is not a peg (`o`), an empty hole (`.`) or a gap (`-`)"));
        }
        let width = row.len();
        self.rows.push(row);
        self.lines.push(line);
        if self.rows.iter().flat_map(Row::marks).filter(|&mark| mark != '-').count() > MOST_HOLES {
            Err(format!("too many holes: the board passes the limit of {MOST_HOLES}"))
        } else if self.rows.len().max(width) > MAX_SIDE {
            Err(too_large())
        } else {
            Ok(())
        }
    }

    fn stated_grid(&self) -> Result<Option<Grid>, BoardFileError> {
        let Some((line, name)) = self.grid else { return Ok(None) };
        match name.to_lowercase().as_str() {
            "square" => Ok(Some(Grid::Square)),
            "triangle" | "triangular" => Ok(Some(Grid::Triangle)),
            _ => Err(BoardFileError::at(line, format!("{} is not `square` or `triangle`", RuleError::quote(name)))),
        }
    }

    /// The grid, and the board's column for each mark of each row.
    fn lay_out(&self) -> Result<(Grid, Vec<Vec<usize>>), BoardFileError> {
        let stated = self.stated_grid()?;
        let from_the_left = || self.rows.iter().map(|row| (0..row.len()).collect()).collect();
        let needed = self.rows[0].len();
        let Some(odd) = self.rows.iter().position(|row| row.len() != needed) else {
            return Ok((stated.unwrap_or(Grid::Square), from_the_left()));
        };
        let at_row = |index: usize, cause: &str| BoardFileError::at(self.lines[index], cause);
        let is_triangle = (1..).zip(&self.rows).all(|(length, row)| row.len() == length);
        match (Spacing::of(&self.rows), stated) {
            (_, Some(Grid::Triangle)) if is_triangle => Ok((Grid::Triangle, from_the_left())),
            (Some(spacing), _) if stated.is_none_or(|grid| grid == spacing.grid) => {
                let out_of_line =
                    |row| at_row(row, "its holes are out of line with other rows (align them, or fill gaps with `-`)");
                let columns = spacing.columns(&self.rows).map_err(out_of_line)?;
                match columns.iter().position(|row| row.last() >= Some(&MAX_SIDE)) {
                    Some(wide) => Err(at_row(wide, &too_large())),
                    None => Ok((spacing.grid, columns)),
                }
            }
            _ => {
                let given = self.rows[odd].len();
                let advice = if is_triangle { ", or set `grid = triangle`" } else { "" };
                let cause = format!(
                    "wrong row length: {given} marks, where the first row has {needed} (fill gaps with `-`{advice})"
                );
                Err(at_row(odd, &cause))
            }
        }
    }

    fn finish(self) -> Result<Puzzle, BoardFileError> {
        let holes = || self.rows.iter().flat_map(Row::marks).filter(|&mark| mark != '-');
        if !holes().any(|mark| mark == 'o') {
            return Err(BoardFileError { line: None, cause: "the board has no pegs (draw each as `o`)".into() });
        }
        let (grid, columns) = self.lay_out()?;
        let mut cells: Vec<Cell> = Vec::new();
        for ((row, columns), height) in self.rows.iter().zip(columns).zip((0..self.rows.len() as i8).rev()) {
            let holes = row.marks().zip(columns).filter(|&(mark, _)| mark != '-');
            cells.extend(holes.map(|(_, column)| [column as i8, height]));
        }
        let board = Board::new(grid, cells);
        let start: Position =
            board.holes().zip(holes()).filter_map(|(hole, mark)| (mark == 'o').then_some(hole)).collect();
        let empty: Vec<_> = board.holes().filter(|&hole| !start.has_peg(hole)).collect();
        let target = match (self.target, &empty[..]) {
            (Some((line, name)), _) => board.read_target(name).map_err(|error| BoardFileError::at(line, error))?,
            (None, &[only]) => Target::Hole(only),
            (None, _) => Target::Anywhere,
        };
        Ok(Puzzle { board, start, target })
    }
}
