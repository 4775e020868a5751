use super::{Board, Hole, Jump, Position, Target};
use crate::RuleError;

impl Board {
    /// A hole's column, from `a`, then its row, from 1 at the bottom: `c3`.
    pub fn write_hole(&self, hole: Hole) -> String {
        let [column, row] = self.cell(hole);
        format!("{}{}", char::from(b'a' + column as u8), row + 1)
    }

    /// The hole that `text` names.
    pub fn read_hole(&self, text: &str) -> Result<Hole, RuleError> {
        self.holes().find(|&hole| self.write_hole(hole).eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let name = |hole: &Hole| self.write_hole(*hole);
            let rows: Vec<String> = (self.rows().iter().rev())
                .map(|row| match &row[..] {
                    [first, .., last] => format!("{} to {}", name(first), name(last)),
                    alone => alone.iter().map(name).collect(),
                })
                .collect();
            RuleError::new(format!("{} is not a hole of this board ({})", RuleError::quote(text), rows.join(", ")))
        })
    }

    /// A hole's name, or `anywhere`.
    pub fn write_target(&self, target: Target) -> String {
        match target {
            Target::Hole(hole) => self.write_hole(hole),
            Target::Anywhere => "anywhere".into(),
        }
    }

    /// The target that `text` names.
    pub fn read_target(&self, text: &str) -> Result<Target, RuleError> {
        if text.trim().eq_ignore_ascii_case("anywhere") {
            return Ok(Target::Anywhere);
        }
        let refusal = |error| RuleError::new(format!("the target must be a hole or `anywhere`, and {error}"));
        self.read_hole(text).map(Target::Hole).map_err(refusal)
    }

    /// The holes that a jump leaves and lands in: `c1-c3`.
    pub fn write_jump(&self, jump: Jump) -> String {
        format!("{}-{}", self.write_hole(jump.from), self.write_hole(jump.to))
    }

    /// The legal jump that `text` names.
    pub fn read_jump(&self, position: Position, text: &str) -> Result<Jump, RuleError> {
        let refusal = |why: String| RuleError::new(format!("{} is not a legal jump: {why}", RuleError::quote(text)));
        let Some((from, to)) = text.split_once(['-', '–']) else {
            return Err(refusal("write the hole it leaves and the hole it lands in, as in `c1-c3`".into()));
        };
        let hole = |name| self.read_hole(name).map_err(|error| refusal(error.to_string()));
        let (from, to) = (hole(from)?, hole(to)?);
        let Some(&jump) = self.jumps().iter().find(|jump| (jump.from, jump.to) == (from, to)) else {
            return Err(refusal("a peg goes in a straight line over one neighbouring hole".into()));
        };
        match [from, jump.over].into_iter().find(|&hole| !position.has_peg(hole)) {
            Some(empty) => Err(refusal(format!("{} is empty", self.write_hole(empty)))),
            None if position.has_peg(to) => Err(refusal(format!("{} holds a peg", self.write_hole(to)))),
            None => Ok(jump),
        }
    }

    /// The rows from the top between slashes, with `o` for a peg and `.` for an empty hole.
    pub fn write_position(&self, position: Position) -> String {
        let mark = |&hole: &Hole| if position.has_peg(hole) { 'o' } else { '.' };
        let rows: Vec<String> = self.rows().iter().map(|row| row.iter().map(mark).collect()).collect();
        rows.join("/")
    }

    /// Reads what [`write_position`](Self::write_position) wrote. It must have a peg.
    pub fn read_position(&self, text: &str) -> Result<Position, RuleError> {
        let refusal = |why: String| RuleError::new(format!("the position {} {why}", RuleError::quote(text)));
        let marks = normalise_marks(text);
        if let Some(stray) = marks.chars().find(|mark| !"o./".contains(*mark)) {
            let stray = RuleError::quote(&stray.to_string());
            return Err(refusal(format!("holds {stray}, where `o` is a peg, `.` an empty hole and `/` ends a row")));
        }
        let rows = self.rows();
        let written = marks.split('/').count();
        if written != rows.len() {
            let full = self.write_position(self.full());
            return Err(refusal(format!("has {written} of the board's {} rows, which go `{full}`", rows.len())));
        }
        if let Some((row, marks)) = rows.iter().zip(marks.split('/')).find(|(row, marks)| row.len() != marks.len()) {
            let number = self.cell(row[0])[1] + 1;
            let given = marks.len();
            let needed = row.len();
            return Err(refusal(format!(
                "has a row of the wrong length: row {number} has {needed} holes, not {given}"
            )));
        }
        let marked = self.holes().zip(marks.chars().filter(|&mark| mark != '/'));
        let position: Position = marked.filter(|&(_, mark)| mark == 'o').map(|(hole, _)| hole).collect();
        if position.peg_count() == 0 { Err(refusal("has no pegs".into())) } else { Ok(position) }
    }

    /// The rows that have holes, from the top.
    fn rows(&self) -> Vec<Vec<Hole>> {
        let holes: Vec<Hole> = self.holes().collect();
        holes.chunk_by(|&a, &b| self.cell(a)[1] == self.cell(b)[1]).map(<[Hole]>::to_vec).collect()
    }
}

/// The marks of a drawing without its spacing, and without what word processors do to it.
pub(super) fn normalise_marks(text: &str) -> String {
    let marks: String = text.chars().filter(|mark| !mark.is_whitespace()).collect();
    marks.replace('…', "...").replace('–', "-").replace('O', "o")
}
