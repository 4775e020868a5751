//! A log's rows, from CSV or from JSON lines.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use renard_store::{Error, Result};
use serde_json::{Map, Value};

use super::words::{Column, plain};

/// A title, notes and blank lines may take so many lines above the header.
const LINES_ABOVE_THE_HEADER: usize = 50;
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// One row's cells, by [`Column`]. Those that the log lacks are empty.
pub(super) type Cells<'a> = [&'a str; Column::ALL.len()];

/// What each column may be called.
pub(in crate::fit) struct Headings {
    names: [Vec<String>; Column::ALL.len()],
    /// Those that the log must have.
    needed: Vec<Column>,
}

impl Headings {
    /// `mapped` gives the log's own names for some of ours.
    pub(in crate::fit) fn new(mapped: &BTreeMap<String, String>) -> Result<Self> {
        let mut names =
            Column::ALL.map(|column| column.names().iter().map(|&name| name.to_owned()).collect::<Vec<_>>());
        let mut needed = Column::NEEDED.to_vec();
        // A heading that is given for one column is no longer another's.
        mapped
            .values()
            .for_each(|theirs| names.iter_mut().for_each(|names| names.retain(|name| *name != plain(theirs))));
        for (ours, theirs) in mapped {
            let column = Column::ALL.into_iter().find(|column| column.names().contains(&plain(ours).as_str()));
            let column =
                column.ok_or_else(|| Error::unknown("column", ours, Column::ALL.map(|column| column.names()[0])))?;
            names[column as usize] = vec![plain(theirs)];
            needed.extend(Some(column).filter(|column| !needed.contains(column)));
        }
        Ok(Self { names, needed })
    }

    /// The place of each column among some headings.
    fn places<'a>(&self, headings: impl Iterator<Item = &'a str>) -> [Option<usize>; Column::ALL.len()] {
        let headings: Vec<String> = headings.map(plain).collect();
        let place = |name: &String| headings.iter().position(|heading| heading == name);
        self.names.each_ref().map(|names| names.iter().find_map(place))
    }

    fn missing(&self, places: &[Option<usize>]) -> Vec<Column> {
        self.needed.iter().copied().filter(|&column| places[column as usize].is_none()).collect()
    }

    fn refusal(&self, column: Column) -> Error {
        let ours = column.names()[0];
        let sought = self.names[column as usize].first().map_or(ours, String::as_str);
        Error::bad_input(format!("the log has no column `{sought}`")).help(format!(
            "a log has the columns `level`, `side` and `result`: name yours, as in `--column {ours}=NAME`"
        ))
    }
}

/// Hands over each row with the number of its line, or `None` for one that cannot be read. It leaves out blank rows, and
/// the header where it is repeated.
pub(super) fn each_row(
    path: &Path,
    text: &str,
    headings: &Headings,
    visit: impl FnMut(usize, Option<Cells<'_>>) -> Result<()>,
) -> Result<()> {
    match text.trim_start().as_bytes() {
        [b'{', ..] => json_rows(path, text, headings, visit),
        [b'[', rest @ ..] if rest.trim_ascii_start().starts_with(b"{") => {
            Err(Error::bad_input("the log is one JSON list").in_file(path).help("write one object a line, or CSV"))
        }
        _ => csv_rows(path, text, headings, visit),
    }
}

fn records(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// A cell without the spaces around it, and without quotes that came after such a space.
fn tidy(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).map_or(cell, str::trim)
}

/// Where a CSV file's table begins.
struct Header {
    line: usize,
    offset: usize,
    separator: u8,
    places: [Option<usize>; Column::ALL.len()],
}

/// The first line that names every column needed, or else the one that comes nearest.
fn find_header(text: &str, headings: &Headings) -> Option<Header> {
    let lines = (1..).zip(text.split_inclusive('\n')).take(LINES_ABOVE_THE_HEADER + 1);
    let mut end = 0;
    let candidates = lines.flat_map(|(line, text)| {
        let offset = end;
        end += text.len();
        SEPARATORS.into_iter().filter_map(move |separator| {
            let record = records(text, separator).into_records().next()?.ok()?;
            Some(Header { line, offset, separator, places: headings.places(record.iter().map(tidy)) })
        })
    });
    candidates.min_by_key(|header| headings.missing(&header.places).len())
}

fn csv_rows(
    path: &Path,
    text: &str,
    headings: &Headings,
    mut visit: impl FnMut(usize, Option<Cells<'_>>) -> Result<()>,
) -> Result<()> {
    let header = find_header(text, headings).ok_or_else(|| Error::bad_input("the log is empty").in_file(path))?;
    if let Some(&column) = headings.missing(&header.places).first() {
        return Err(headings.refusal(column).at_line(path, header.line));
    }
    let table = &text[header.offset..];
    let mut reader = records(table, header.separator);
    let (mut record, mut titles) = (csv::StringRecord::new(), None);
    let (mut line, mut start) = (header.line, 0);
    while reader.read_record(&mut record).map_err(|error| Error::bad_input(error).at_line(path, line))? {
        let end = reader.position().byte() as usize;
        let written = table[start..end].trim_start_matches('\n');
        line += end - start - written.len();
        let breaks = written.matches('\n').count();
        if breaks > 1 && written.matches('"').count() % 2 == 1 {
            let error = Error::bad_input("a quotation mark is never closed, and would swallow the rows below");
            return Err(error.at_line(path, line).help("close it, or take it out"));
        }
        let cells = header.places.map(|place| place.and_then(|place| record.get(place)).map_or("", tidy));
        let titles: &String = titles.get_or_insert_with(|| cells[Column::Result as usize].to_owned());
        if cells[Column::Result as usize] != titles && record.iter().any(|cell| !cell.trim().is_empty()) {
            let is_whole = Column::NEEDED.iter().all(|&column| header.places[column as usize] < Some(record.len()));
            visit(line, is_whole.then_some(cells))?;
        }
        (line, start) = (line + breaks, end);
    }
    Ok(())
}

fn as_cell(value: Value) -> String {
    match value {
        Value::String(text) => text,
        Value::Null => String::new(),
        Value::Array(items) => items.into_iter().map(as_cell).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

fn json_rows(
    path: &Path,
    text: &str,
    headings: &Headings,
    mut visit: impl FnMut(usize, Option<Cells<'_>>) -> Result<()>,
) -> Result<()> {
    /// A log has few different sets of keys, unless it is no log.
    const MOST_LAYOUTS: usize = 1_000;
    let mut layouts = HashMap::new();
    let mut seen = [None; Column::ALL.len()];
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        let Ok(object) = serde_json::from_str::<Map<String, Value>>(text.trim().trim_end_matches(',')) else {
            visit(line, None)?;
            continue;
        };
        if layouts.len() > MOST_LAYOUTS {
            layouts.clear();
        }
        let (keys, values): (Vec<String>, Vec<String>) =
            object.into_iter().map(|(key, value)| (key, as_cell(value))).unzip();
        let places = *layouts.entry(keys).or_insert_with_key(|keys| headings.places(keys.iter().map(String::as_str)));
        seen.iter_mut().zip(places).for_each(|(seen, place)| *seen = seen.or(place));
        visit(line, Some(places.map(|place| place.map_or("", |place| values[place].trim()))))?;
    }
    headings.missing(&seen).first().map_or(Ok(()), |&column| Err(headings.refusal(column).in_file(path)))
}
