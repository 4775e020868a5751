//! Tables for a paper.

use renard_store::findings::Table;

use crate::outline::Grid;
use crate::words;

/// A `tabular` with every row, for `\input` inside the paper's own `table`. It needs the package `booktabs`.
pub(crate) fn table(table: &Table) -> String {
    let grid = Grid::whole(table);
    let columns: String = grid.numeric.iter().map(|&numeric| if numeric { 'r' } else { 'l' }).collect();
    // After `\\`, a row that began with `[` or `*` would be read as its argument.
    let row = |cells: &Vec<String>| {
        format!("{{}}{} \\\\\n", cells.iter().map(|cell| text(cell)).collect::<Vec<_>>().join(" & "))
    };
    format!(
        "% {}\n\\begin{{tabular}}{{{}}}\n\\toprule\n{}\\midrule\n{}\\bottomrule\n\\end{{tabular}}\n",
        text(&table.title),
        if columns.is_empty() { "l" } else { &columns },
        row(&grid.headings),
        grid.rows.iter().map(row).collect::<String>()
    )
}

/// A line that LaTeX sets as it stands. Our own signs need no more than pdfLaTeX knows.
fn text(line: &str) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let escaped = |c: char| match c {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '<' | '>' | '|' => format!("${c}$"),
        '−' => "$-$".into(),
        '±' => "$\\pm$".into(),
        '×' => "$\\times$".into(),
        '⏎' => "$\\hookleftarrow$".into(),
        '⁻' => "\\textsuperscript{$-$}".into(),
        '\u{fffd}' => "?".into(),
        _ => match SUPERSCRIPTS.iter().position(|&known| known == c) {
            Some(digit) => format!("\\textsuperscript{{{digit}}}"),
            None => c.into(),
        },
    };
    words::line(line).chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use renard_store::findings::{Cell, Estimate};

    use super::*;

    #[test]
    fn users_text_stays_text() {
        let mut stored = Table::new("50% \n\\input{x}", ["Player", "Elo"]);
        let elo = Cell::Signed(Estimate::new(Some(-20.0), Some(-30.0), Some(-10.0)), 0);
        stored.rows.push(vec!["[a_b] & \\write18{$^}".into(), elo]);
        let written = table(&stored);
        let lines: Vec<&str> = written.lines().collect();
        assert_eq!(lines[..2], [r"% 50\%  \textbackslash{}input\{x\}", r"\begin{tabular}{lr}"]);
        assert_eq!(lines[5], r"{}[a\_b] \& \textbackslash{}write18\{\$\textasciicircum{}\} & $-$20 $\pm$ 10 \\");
    }
}
