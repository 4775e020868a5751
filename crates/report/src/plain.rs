use renard_store::findings::Table;
use unicode_width::UnicodeWidthStr;

use crate::outline::Grid;
use crate::words;

const CELL_LIMIT: usize = 80;

/// A table's headings and rows as aligned text for a terminal, each line ending in `\n`. The
/// title and the note are left to the caller. Control characters are neutralised.
///
/// ```
/// use renard_store::findings::Table;
///
/// let mut table = Table::new("Games", ["Level", "Games"]);
/// table.rows.push(vec!["Maître".into(), 800.into()]);
/// assert_eq!(renard_report::plain_table(&table), "Level   Games\n──────  ─────\nMaître    800\n");
/// ```
pub fn plain_table(table: &Table) -> String {
    let grid = Grid::of(table);
    let cleaned = |row: &Vec<String>| row.iter().map(|cell| words::short(cell, CELL_LIMIT)).collect::<Vec<_>>();
    let mut rows: Vec<_> = [&grid.headings].into_iter().chain(&grid.rows).map(cleaned).collect();
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..grid.headings.len()).map(widest).collect();
    rows.insert(1, widths.iter().map(|&width| "─".repeat(width)).collect());

    let padded = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column].saturating_sub(cell.width()));
        if grid.numeric[column] { gap + cell } else { format!("{cell}{gap}") }
    };
    let lines = rows.iter().map(|row| row.iter().enumerate().map(padded).collect::<Vec<_>>().join("  "));
    lines.chain(grid.omission.clone()).map(|line| format!("{}\n", line.trim_end())).collect()
}
