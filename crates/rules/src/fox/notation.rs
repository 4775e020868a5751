//! Positions and moves as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::moves::single_jump;
use super::{Direction, FOX, HENS, Move, PLY_CAP, Point, Points, Position};
use crate::{PositionFault, RuleError};

const EXAMPLE: &str = "a position reads like `3/3/7/3F3/HHHHHHH/HHH/HHH h`";

impl FromStr for Point {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match *text.as_bytes() {
            [file, rank] => Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
        .ok_or_else(|| RuleError::new(format!("{} is not a point of the board", RuleError::quote(text))))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..7).rev() {
            let mut empty = 0;
            for point in Points::rank(rank) {
                if self.free().contains(point) {
                    empty += 1;
                    continue;
                }
                if empty > 0 {
                    write!(f, "{}", std::mem::take(&mut empty))?;
                }
                f.write_char(if point == self.fox() { 'F' } else { 'H' })?;
            }
            if empty > 0 {
                write!(f, "{empty}")?;
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        f.write_char(if self.to_move() == HENS { 'h' } else { 'f' })?;
        if self.plies() > 0 {
            write!(f, " {}", self.plies())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Position {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        if text.trim().eq_ignore_ascii_case("start") {
            return Ok(Self::START);
        }
        let mut fields = text.split_whitespace();
        let (hens, fox) = read_board(fields.next().unwrap_or_default())?;
        let to_move = match fields.next() {
            Some("h" | "H") => HENS,
            Some("f" | "F") => FOX,
            Some(other) => {
                let error = RuleError::new(format!("the side to move is `h` or `f`, not {}", RuleError::quote(other)));
                return Err(error.with_fault(PositionFault::SideToMove));
            }
            None => {
                let error = RuleError::new("the side to move is missing: add `h` or `f` after the board");
                return Err(error.with_fault(PositionFault::SideToMove));
            }
        };
        let plies = fields.next().map_or(Ok(0), read_plies)?;
        if let Some(extra) = fields.next() {
            let error = RuleError::new(format!("{} follows a whole position; {EXAMPLE}", RuleError::quote(extra)));
            return Err(error.with_fault(PositionFault::TrailingText));
        }
        Ok(Self::new(hens, fox, to_move)?.with_plies(plies))
    }
}

fn read_plies(text: &str) -> Result<u16, RuleError> {
    text.parse().ok().filter(|&plies| plies <= PLY_CAP).ok_or_else(|| {
        RuleError::new(format!("the plies played are a number from 0 to {PLY_CAP}, not {}", RuleError::quote(text)))
            .with_fault(PositionFault::Plies(PLY_CAP))
    })
}

fn read_board(text: &str) -> Result<(Points, Point), RuleError> {
    let ranks = text.split('/').count();
    if ranks != 7 {
        let text = RuleError::quote(text);
        let error = RuleError::new(format!("a board has 7 ranks between slashes, and {text} has {ranks}; {EXAMPLE}"));
        return Err(error.with_fault(PositionFault::RowCount { found: ranks, expected: 7 }));
    }
    let (mut hens, mut foxes) = (Points::NONE, Points::NONE);
    for (rank, row) in (0..7).rev().zip(text.split('/')) {
        let mut points = Points::rank(rank);
        let wrong_width = || {
            let width = Points::rank(rank).len();
            let row = RuleError::quote(row);
            RuleError::new(format!("rank {} has {width} points, which {row} does not match", rank + 1))
                .with_fault(PositionFault::RowLength { row: rank as usize + 1, expected: width as usize })
        };
        for mark in row.chars() {
            match mark {
                'H' | 'h' => hens |= points.next().ok_or_else(wrong_width)?.into(),
                'F' | 'f' => foxes |= points.next().ok_or_else(wrong_width)?.into(),
                '1'..='9' => _ = points.nth(mark as usize - '1' as usize).ok_or_else(wrong_width)?,
                _ => {
                    let quoted = RuleError::quote(&mark.to_string());
                    let cause = format!("{quoted} on rank {} is not `H`, `F` or a digit from 1 to 7", rank + 1);
                    return Err(RuleError::new(cause).with_fault(PositionFault::UnknownMark(mark)));
                }
            }
        }
        if !points.is_empty() {
            return Err(wrong_width());
        }
    }
    match (foxes.len(), foxes.next()) {
        (1, Some(fox)) => Ok((hens, fox)),
        (count, _) => Err(RuleError::new(format!("a position has one fox, `F`, and this one has {count}"))
            .with_fault(PositionFault::FoxCount(count))),
    }
}

impl Move {
    /// The points that the piece stands on, from its start to its end.
    pub fn path(self) -> Vec<Point> {
        let mut path = vec![self.from()];
        if !(self.is_jump() && trace(self.from(), self.captures(), self.to(), &mut path)) {
            path.push(self.to());
        }
        path
    }
}

/// Extends `path` with jumps from `at` that take exactly `left` and stop on `end`.
fn trace(at: Point, left: Points, end: Point, path: &mut Vec<Point>) -> bool {
    if left.is_empty() {
        return at == end;
    }
    Direction::ALL.into_iter().filter_map(|direction| single_jump(at, direction, left)).any(|(taken, landing)| {
        path.push(landing);
        let found = trace(landing, left - taken, end, path);
        if !found {
            path.pop();
        }
        found
    })
}

impl Move {
    /// Writes it a character at a time, since a format string takes several times as long.
    pub(super) fn write_to(self, out: &mut impl fmt::Write) -> fmt::Result {
        let mut write = |joint: Option<char>, point: Point| {
            joint.into_iter().chain(point.name()).try_for_each(|c| out.write_char(c))
        };
        write(None, self.from())?;
        if !self.is_jump() {
            return write(Some('-'), self.to());
        }
        self.path()[1..].iter().try_for_each(|&point| write(Some('x'), point))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_to(f)
    }
}

/// What may stand between two points of a move.
const JOINTS: [char; 5] = ['-', '–', 'x', 'X', '×'];

/// The points of a move, however they are joined, if it names two or more and nothing else.
fn points_in(text: &str) -> Option<Vec<Point>> {
    let names =
        text.trim().split(JOINTS).flat_map(|part| part.trim().split_inclusive(|mark: char| mark.is_ascii_digit()));
    names.map(|name| name.parse().ok()).collect::<Option<Vec<_>>>().filter(|points| points.len() > 1)
}

impl Position {
    /// The legal move written as `d3-d4`, or `d5xd3xb3` with any of `x`, `X` and `×`.
    pub fn read_move(&self, text: &str) -> Result<Move, RuleError> {
        let text = text.trim();
        let refuse = |why: &str| RuleError::new(format!("{} is not a legal move: {why}", RuleError::quote(text)));
        let read_point = |name: &str| name.trim().parse::<Point>().map_err(|error| refuse(&error.to_string()));
        if let Some((from, to)) = text.split_once(['-', '–']) {
            let step = Move::new(read_point(from)?, read_point(to)?, Points::NONE);
            return self.check_step(step).map_err(|why| refuse(&why));
        }
        let Some((from, rest)) = text.split_once(['x', 'X', '×']) else {
            return Err(refuse("write a step like `d3-d4`, and jumps like `d5xd3xb3`"));
        };
        let (mut at, mut captures) = (read_point(from)?, Points::NONE);
        self.check_mover(at).map_err(|why| refuse(&why))?;
        if self.to_move() == HENS {
            return Err(refuse("hens never capture"));
        }
        for name in rest.split(['x', 'X', '×']) {
            let to = read_point(name)?;
            let mut jumps =
                Direction::ALL.into_iter().filter_map(|direction| single_jump(at, direction, self.hens() - captures));
            let (taken, _) = jumps
                .find(|&(_, landing)| landing == to)
                .ok_or_else(|| refuse(&format!("there is no jump over a hen from {at} to {to}")))?;
            (at, captures) = (to, captures | taken);
        }
        Ok(Move::new(self.fox(), at, captures))
    }

    /// Also reads other programs' spellings: dashes or nothing between points, and a chain by its two ends alone.
    pub(super) fn read_move_leniently(&self, text: &str) -> Result<Move, RuleError> {
        let strict = self.read_move(text);
        let Some(points) = strict.is_err().then(|| points_in(text)).flatten() else { return strict };
        let refuse = |why: String| RuleError::new(format!("{} {why}", RuleError::quote(text.trim())));
        let respell = |joint: &str| {
            let ours = points.iter().map(Point::to_string).collect::<Vec<_>>().join(joint);
            self.read_move(&ours).map_err(|error| refuse(format!("reads as `{ours}`, and {error}")))
        };
        let &[from, to] = &points[..] else { return respell("x") };
        let mut chains = Vec::new();
        self.jumps(&mut chains);
        chains.retain(|chain| (chain.from(), chain.to()) == (from, to));
        match &chains[..] {
            [] if text.contains(JOINTS) => strict,
            [] => respell(if Points::from(from).neighbours().contains(to) { "-" } else { "x" }),
            &[only] => Ok(only),
            several => {
                let names: Vec<String> = several.iter().map(|chain| format!("`{chain}`")).collect();
                Err(refuse(format!("could be {}: write every point, with `x` between them", names.join(" or "))))
            }
        }
    }

    fn check_mover(&self, from: Point) -> Result<(), String> {
        match self.to_move() {
            HENS if !self.hens().contains(from) => Err(format!("the hens are to move, and none stands on {from}")),
            FOX if from != self.fox() => Err(format!("the fox is to move, and he stands on {}", self.fox())),
            _ => Ok(()),
        }
    }

    fn check_step(&self, step: Move) -> Result<Move, String> {
        let (from, to) = (step.from(), step.to());
        self.check_mover(from)?;
        if !Points::from(from).neighbours().contains(to) {
            Err(format!("{to} is not next to {from}"))
        } else if !self.free().contains(to) {
            Err(format!("{to} is taken"))
        } else if self.to_move() == HENS && to.rank() < from.rank() {
            Err("a hen never goes down".into())
        } else {
            Ok(step)
        }
    }
}
