//! Tidy CSV: one heading row, one observation a row, and each number in a column of its own.

use std::collections::HashMap;

use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Table};
use renard_store::{Error, Result};

use crate::outline::column_count;
use crate::spreadsheet::CsvWriter;
use crate::words;

/// Names are repeated on every row, so an absurd one must not fill the disk.
const NAME_LIMIT: usize = 200;

/// A column with intervals becomes three: `Elo`, `Elo low` and `Elo high`.
pub(crate) fn table(table: &Table) -> Result<Vec<u8>> {
    let bounded = |column: usize| {
        let mut estimates = table.rows.iter().filter_map(|row| estimate(row.get(column)?));
        estimates.any(|estimate| estimate.low.or(estimate.high).is_some())
    };
    let widths: Vec<usize> = (0..column_count(table)).map(|column| if bounded(column) { 3 } else { 1 }).collect();
    let headings = widths.iter().enumerate().flat_map(|(column, &width)| {
        let heading = name_or(table.columns.get(column).map_or("", String::as_str), &format!("column {}", column + 1));
        [heading.clone(), format!("{heading} low"), format!("{heading} high")].into_iter().take(width)
    });
    let row = |row: &Vec<Cell>| {
        let cell = |(column, &width)| fields(row.get(column).unwrap_or(&Cell::Empty)).into_iter().take(width);
        widths.iter().enumerate().flat_map(cell).collect()
    };
    sheet(headings.collect(), table.rows.iter().map(row))
}

/// The columns are always `series`, `x`, `value`, `low` and `high`.
pub(crate) fn chart(chart: &Chart) -> Result<Vec<u8>> {
    let rows = chart.series.iter().enumerate().flat_map(|(row, series)| {
        let row_name = chart.y.categories.get(row).filter(|_| chart.kind == ChartKind::HeatMap);
        let series_name = name(row_name.unwrap_or(&series.name));
        series.samples.iter().map(move |sample| {
            [series_name.clone(), place(&chart.x, sample.x)].into_iter().chain(parts(sample.y)).collect()
        })
    });
    sheet(["series", "x", "value", "low", "high"].map(String::from).into(), rows)
}

pub(crate) fn results(sections: &[Findings]) -> Result<Vec<u8>> {
    let rows = sections.iter().flat_map(|section| {
        section.figures.iter().map(|figure| {
            [name(&section.title), name(&figure.name)].into_iter().chain(parts(figure.estimate)).collect()
        })
    });
    sheet(["section", "name", "value", "low", "high"].map(String::from).into(), rows)
}

fn sheet(headings: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = CsvWriter::new(&mut bytes);
    let written = [distinct(headings)].into_iter().chain(rows).try_for_each(|row| writer.row(row));
    written
        .and_then(|()| writer.finish())
        .map_err(|error| Error::failed(format!("cannot make a CSV file: {error}")))?;
    Ok(bytes)
}

fn distinct(headings: Vec<String>) -> Vec<String> {
    let mut seen = HashMap::new();
    let numbered = |heading: String| match *seen.entry(heading.clone()).and_modify(|count| *count += 1).or_insert(1) {
        1 => heading,
        count => format!("{heading} ({count})"),
    };
    headings.into_iter().map(numbered).collect()
}

fn estimate(cell: &Cell) -> Option<Estimate> {
    match cell {
        Cell::Number(estimate, _) | Cell::Signed(estimate, _) | Cell::Share(estimate, _) => Some(*estimate),
        _ => None,
    }
}

fn fields(cell: &Cell) -> [String; 3] {
    let alone = |field| [field, String::new(), String::new()];
    match cell {
        Cell::Count(count) => alone(count.to_string()),
        _ => estimate(cell).map_or_else(|| alone(words::line(&cell.to_string())), parts),
    }
}

fn parts(estimate: Estimate) -> [String; 3] {
    [estimate.value, estimate.low, estimate.high].map(|part| part.map(number).unwrap_or_default())
}

fn number(number: f64) -> String {
    match number.abs() {
        0.0 => "0".into(),
        1e-6..1e18 => number.to_string(),
        size if size.is_finite() => format!("{number:e}"),
        _ => String::new(),
    }
}

fn place(axis: &Axis, x: f64) -> String {
    let category = axis.categories.get(x as usize).filter(|_| x >= 0.0 && x.fract() == 0.0);
    category.map_or_else(|| number(x), |category| name(category))
}

fn name(text: &str) -> String {
    words::short(text, NAME_LIMIT)
}

fn name_or(text: &str, fallback: &str) -> String {
    // With `low` after it, even a heading such as `+100` is no longer a number.
    let name = name(if text.trim().is_empty() { fallback } else { text });
    if name.starts_with(['+', '-']) { format!("'{name}") } else { name }
}
