//! Jumps as text: ours, and as books and sites write a solution.

use super::{Board, Hole, Jump, Position};
use crate::RuleError;

impl Board {
    /// The holes that a jump leaves and lands in: `c1-c3`.
    pub fn write_jump(&self, jump: Jump) -> String {
        format!("{}-{}", self.write_hole(jump.from), self.write_hole(jump.to))
    }

    /// The legal jump that `text` names, in any spelling that [`read_jumps`](Self::read_jumps) takes.
    pub fn read_jump(&self, position: Position, text: &str) -> Result<Jump, RuleError> {
        match self.read_move(position, &join_holes(text), &|name| self.read_numbered_hole(name)).as_deref() {
            Ok(&[jump]) => Ok(jump),
            Ok(_) => Err(illegal(text, "it is several jumps")),
            Err(why) => Err(illegal(text, why)),
        }
    }

    /// The legal jumps of a line of moves, such as `1. d2-d4, 2. f3-d3`.
    ///
    /// A move may go on through several holes, `c1-e1-e3`, and may name the holes that it passes over. Between holes
    /// stands a dash, an arrow, `x`, `:`, `to` or nothing. A hole may be its number, from 1 in reading order.
    ///
    /// ```
    /// # use renard_rules::peg::Puzzle;
    /// let puzzle = Puzzle::named("triangle5").expect("a built-in board");
    /// let jumps = puzzle.board().read_jumps(puzzle.start(), "4 to 1, 6 to 4")?;
    /// assert_eq!(puzzle.board().write_jump(jumps[1]), "c3-a3");
    /// # Ok::<(), renard_rules::RuleError>(())
    /// ```
    pub fn read_jumps(&self, position: Position, text: &str) -> Result<Vec<Jump>, RuleError> {
        self.read_line(position, text, &|name| self.read_numbered_hole(name)).map_err(|error| {
            // Many books count rows from the top. The names alone cannot say so, so this is offered and not assumed.
            let Ok(jumps) = self.read_line(position, text, &|name| self.read_hole_from_top(name)) else { return error };
            let ours: Vec<String> = jumps.into_iter().map(|jump| self.write_jump(jump)).collect();
            RuleError::new(format!(
                "{error}. Row 1 is at the bottom here; if yours is at the top, write `{}`",
                ours.join(" ")
            ))
        })
    }

    fn read_line(&self, mut position: Position, text: &str, read_hole: &HoleReader) -> Result<Vec<Jump>, RuleError> {
        let line = join_holes(text);
        let words = line.split(|mark: char| mark.is_whitespace() || ",;".contains(mark));
        let mut jumps = Vec::new();
        for (number, word) in (1..).zip(words.map(without_numbering).filter(|word| !word.is_empty())) {
            let refusal = |why: String| RuleError::new(format!("move {number}: {}", illegal(word, &why)));
            for jump in self.read_move(position, word, read_hole).map_err(refusal)? {
                position = position.after(jump);
                jumps.push(jump);
            }
        }
        Ok(jumps)
    }

    /// The jumps of one peg.
    fn read_move(&self, mut position: Position, word: &str, read_hole: &HoleReader) -> Result<Vec<Jump>, String> {
        let names = hole_names(word);
        if names.len() < 2 {
            return Err("write the hole it leaves and the hole it lands in, as in `c1-c3`".into());
        }
        let holes = names.into_iter().map(read_hole).collect::<Result<Vec<_>, _>>().map_err(|why| why.to_string())?;
        let mut rest = &holes[..];
        let mut jumps = Vec::new();
        while rest.len() > 1 {
            let is_named = |jump: &&Jump| {
                rest.starts_with(&[jump.from, jump.to]) || rest.starts_with(&[jump.from, jump.over, jump.to])
            };
            let &jump =
                self.jumps().iter().find(is_named).ok_or("a peg goes in a straight line over one neighbouring hole")?;
            self.check_jump(position, jump)?;
            rest = &rest[if rest[1] == jump.to { 1 } else { 2 }..];
            position = position.after(jump);
            jumps.push(jump);
        }
        Ok(jumps)
    }

    fn check_jump(&self, position: Position, jump: Jump) -> Result<(), String> {
        match [jump.from, jump.over].into_iter().find(|&hole| !position.has_peg(hole)) {
            Some(empty) => Err(format!("{} is empty", self.write_hole(empty))),
            None if position.has_peg(jump.to) => Err(format!("{} holds a peg", self.write_hole(jump.to))),
            None => Ok(()),
        }
    }

    /// In a jump a number is safe on any board: one from another numbering would not give a legal line.
    fn read_numbered_hole(&self, name: &str) -> Result<Hole, RuleError> {
        self.numbered_hole(name).map_or_else(|| self.read_hole(name), Ok)
    }

    fn read_hole_from_top(&self, name: &str) -> Result<Hole, RuleError> {
        let top = self.holes().map(|hole| self.cell(hole)[1]).max().unwrap_or(0);
        let is_named = |&hole: &Hole| {
            let [column, row] = self.cell(hole);
            super::notation::write_cell([column, top - row]) == name
        };
        self.holes().find(is_named).ok_or_else(|| RuleError::new("no such hole"))
    }
}

type HoleReader<'a> = dyn Fn(&str) -> Result<Hole, RuleError> + 'a;

fn illegal(text: &str, why: &str) -> RuleError {
    RuleError::new(format!("{} is not a legal jump: {why}", RuleError::quote(text)))
}

/// The text in lower case, with a bare `-` for whatever joins two holes.
fn join_holes(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().map(str::to_lowercase).collect();
    let spaced = words.join(" ").replace(" to ", "-").replace(" x ", "-");
    let dashed = spaced.replace(['–', '—', '−', '→', '>', '×', ':'], "-");
    dashed.split('-').map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-")
}

/// A move without the `1.` or `1)` before it, or the full stop after it.
fn without_numbering(word: &str) -> &str {
    let after_number = word.trim_start_matches(|mark: char| mark.is_ascii_digit()).strip_prefix(['.', ')']);
    after_number.unwrap_or(word).trim_end_matches('.')
}

/// The holes in `d2-d4`, `d2d4` or `d2xd4`.
fn hole_names(word: &str) -> Vec<&str> {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let mut names = Vec::new();
    for mut rest in word.split('-') {
        while !rest.is_empty() {
            let after = rest.trim_start_matches(|mark| !is_digit(mark)).trim_start_matches(is_digit);
            let name = &rest[..rest.len() - after.len()];
            names.push(name);
            // `x` is also a column of the widest boards, so it joins two names or two numbers, but not one of each.
            rest = after
                .strip_prefix('x')
                .filter(|next| next.starts_with(is_digit) == name.starts_with(is_digit))
                .unwrap_or(after);
        }
    }
    names
}
