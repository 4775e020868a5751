//! The one CSV writer, for reports and exports alike.

use std::io::{self, Write};

use renard_store::text::spreadsheet_text;

/// Besides at commas, spreadsheets in some countries begin a new cell after these, even within quotes.
const OTHER_SEPARATORS: [char; 4] = [';', '\t', '\n', '\r'];

/// Writes rows in which no spreadsheet finds a formula.
pub(crate) struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    pub(crate) fn new(out: W) -> Self {
        // This is the library's way to have fields with one more character quoted. No comment is ever written.
        Self(csv::WriterBuilder::new().comment(Some(b';')).from_writer(out))
    }

    pub(crate) fn row(&mut self, fields: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        Ok(self.0.write_record(fields.into_iter().map(|field| without_formulas(field.as_ref())))?)
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A field with an apostrophe wherever a formula could begin.
fn without_formulas(field: &str) -> String {
    let mut safe = String::new();
    for piece in spreadsheet_text(field).split_inclusive(OTHER_SEPARATORS) {
        // Quotes at the start of a cell are dropped when it is read.
        let text = piece.trim_start_matches('"').trim_end_matches(OTHER_SEPARATORS);
        if spreadsheet_text(text) != text {
            safe.push('\'');
        }
        safe += piece;
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(fields: &[&str]) -> String {
        let mut bytes = Vec::new();
        let mut writer = CsvWriter::new(&mut bytes);
        writer.row(fields).and_then(|()| writer.finish()).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn only_fields_with_a_separator_are_quoted() {
        assert_eq!(line(&["1", "Maître", "-2.5", "", "a; b", "a, b"]), "1,Maître,-2.5,,\"a; b\",\"a, b\"\n");
    }

    #[test]
    fn no_cell_is_a_formula_whatever_separates() {
        let line = line(&["1", "=1+1", "x;=1+1;y", "x\t@SUM(A1)", "x\n+1+1", "x;\"=1+1;", "x; -1+1"]);
        for delimiter in *b",;\t" {
            let mut reader = csv::ReaderBuilder::new();
            reader.delimiter(delimiter).has_headers(false).flexible(true);
            for row in reader.from_reader(line.as_bytes()).records() {
                let row = row.unwrap();
                assert!(row.iter().all(|cell| !cell.trim_start().starts_with(['=', '+', '-', '@'])), "{row:?}");
            }
        }
    }
}
