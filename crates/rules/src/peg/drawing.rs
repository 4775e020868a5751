//! Boards and positions drawn as text, in our marks or those of books and sites.

use super::Grid;

/// What books and sites draw a peg as, where they do not use `o`.
const OTHER_PEGS: [char; 4] = ['x', 'X', '*', '●'];
const TAB_WIDTH: usize = 8;

/// The marks that one drawing uses.
#[derive(Clone, Copy)]
pub(super) struct Legend {
    /// Beside `o`, an `x` or a `·` could be a peg, an empty hole or no hole, so it is left to be refused.
    has_o: bool,
    has_other_pegs: bool,
}

impl Legend {
    pub(super) fn of<'a>(mut lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        let has_o = lines.clone().any(|line| line.contains(['o', 'O']));
        Self { has_o, has_other_pegs: !has_o && lines.any(|line| line.contains(OTHER_PEGS)) }
    }

    /// The text in our marks, and without what word processors do to it.
    pub(super) fn translate(self, text: &str) -> String {
        let ours = |mark| match mark {
            'O' => 'o',
            '–' => '-',
            '·' if self.has_other_pegs => '.',
            '○' if !self.has_o => '.',
            _ if self.has_other_pegs && OTHER_PEGS.contains(&mark) => 'o',
            _ => mark,
        };
        text.replace('…', "...").chars().map(ours).collect()
    }
}

/// One row of a drawing: each mark, with the column of text that it stands in.
pub(super) struct Row(pub(super) Vec<(usize, char)>);

impl Row {
    pub(super) fn new(text: &str) -> Self {
        let mut marks = Vec::new();
        let mut column = 0;
        for mark in text.chars() {
            if !mark.is_whitespace() {
                marks.push((column, mark));
            }
            column += if mark == '\t' { TAB_WIDTH - column % TAB_WIDTH } else { 1 };
        }
        Self(marks)
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = char> {
        self.0.iter().map(|&(_, mark)| mark)
    }

    fn spacings(&self) -> impl Iterator<Item = usize> {
        self.0.windows(2).map(|pair| pair[1].0 - pair[0].0)
    }
}

/// A drawing whose rows differ in length, so that only its spaces say where the holes are.
pub(super) struct Spacing {
    /// The columns of text from a hole to its neighbour.
    pitch: usize,
    pub(super) grid: Grid,
}

impl Spacing {
    /// `None` if spaces do not shape the drawing: then a short row is more likely a slip. Rows that are staggered by
    /// half a hole make a triangular grid.
    pub(super) fn of(rows: &[Row]) -> Option<Self> {
        let pitch = rows.iter().flat_map(Row::spacings).min()?;
        let start = |row: &Row| row.0[0].0;
        let is_indented = rows.iter().any(|row| start(row) != start(&rows[0]));
        let has_blanks = rows.iter().flat_map(Row::spacings).any(|spacing| spacing >= 2 * pitch);
        let has_gap_marks = rows.iter().flat_map(Row::marks).any(|mark| mark == '-');
        let is_staggered = rows.windows(2).all(|pair| 2 * (start(&pair[0]).abs_diff(start(&pair[1])) % pitch) == pitch);
        let grid = if is_staggered { Grid::Triangle } else { Grid::Square };
        ((is_indented || has_blanks) && !has_gap_marks).then_some(Self { pitch, grid })
    }

    /// The board's column for each mark of each row, or else the index of a row that is out of line.
    pub(super) fn columns(&self, rows: &[Row]) -> Result<Vec<Vec<usize>>, usize> {
        let slant = if self.grid == Grid::Triangle { self.pitch / 2 } else { 0 };
        let upright = |index: usize| rows[index].0.iter().map(move |&(column, _)| column + index * slant);
        let left = (0..rows.len()).flat_map(upright).min().unwrap_or(0);
        let columns_of = |index: usize| {
            let offsets = upright(index).map(|column| column - left);
            offsets
                .map(|offset| offset.is_multiple_of(self.pitch).then_some(offset / self.pitch).ok_or(index))
                .collect()
        };
        (0..rows.len()).map(columns_of).collect()
    }
}
