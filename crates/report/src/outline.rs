//! What the page and its Markdown twin have in common: numbering, file names and limits.

use std::collections::HashMap;

use renard_store::findings::{Block, Cell, ChartKind, Findings, Shape, Table};
use renard_store::{Error, Result, text};

use crate::Report;
use crate::answer::{leading_charts, leading_stage, warnings_once};
use crate::chart::SERIES_LIMIT;

/// Twenty for each stage of the longest experiment.
const BLOCK_LIMIT: usize = 4_000;
const ITEM_LIMIT: usize = 5_000_000;
/// Longer tables are cut on the page. Their CSV file is whole.
const ROWS_SHOWN: usize = 200;

pub(crate) struct Section<'a> {
    pub(crate) number: usize,
    pub(crate) findings: &'a Findings,
    pub(crate) exhibits: Vec<Exhibit<'a>>,
    /// Less those that an earlier section gives.
    pub(crate) warnings: Vec<String>,
    /// If it is the stage that a report opens with: the places of the exhibits that go there.
    pub(crate) leading: Option<Vec<usize>>,
}

impl<'a> Section<'a> {
    /// What the contents say of it.
    pub(crate) fn verdict(&self) -> &str {
        if self.leading.is_some() { "See above." } else { self.findings.summary.first().map_or("", String::as_str) }
    }

    /// The exhibits at the top of the report, or else those in the section itself.
    pub(crate) fn exhibits(&self, at_the_top: bool) -> impl Iterator<Item = &Exhibit<'a>> {
        let leading = self.leading.as_deref().unwrap_or_default();
        let wanted = self.exhibits.iter().enumerate().filter(move |(place, _)| leading.contains(place) == at_the_top);
        wanted.map(|(_, exhibit)| exhibit)
    }

    /// Its title, unless it is the only section and the report has that title already.
    pub(crate) fn heading(&self, report: &Report) -> &'a str {
        if report.sections.len() == 1 && report.title == self.findings.title { "Details" } else { &self.findings.title }
    }

    /// The sentences and the warnings in the section itself.
    pub(crate) fn own_words(&self) -> (&[String], &[String]) {
        let summary = &self.findings.summary[..];
        if self.leading.is_some() { (summary.get(1..).unwrap_or_default(), &[]) } else { (summary, &self.warnings) }
    }
}

/// A block with its number and its files.
pub(crate) struct Exhibit<'a> {
    pub(crate) block: &'a Block,
    /// Such as `Figure 2`. Paragraphs have none.
    pub(crate) label: String,
    pub(crate) title: &'a str,
    pub(crate) note: &'a str,
    /// The extensions of its files.
    pub(crate) formats: &'static [&'static str],
    /// The look of each series, where it is shared with other charts.
    pub(crate) styles: Vec<usize>,
}

/// Stacked charts of one title, such as how each stage's games ended, show whichever series occurred. So a series
/// takes its look from its name, and keeps it through the report.
#[derive(Default)]
struct Legends<'a>(HashMap<&'a str, Vec<&'a str>>);

impl<'a> Legends<'a> {
    fn styles(&mut self, block: &'a Block) -> Vec<usize> {
        let Block::Chart(chart) = block else { return Vec::new() };
        if chart.kind != ChartKind::StackedBars {
            return Vec::new();
        }
        let known = self.0.entry(&chart.title).or_default();
        let mut styles = Vec::new();
        for series in chart.series.iter().take(SERIES_LIMIT) {
            let same = (0..known.len()).find(|style| known[*style] == series.name && !styles.contains(style));
            styles.push(same.unwrap_or_else(|| {
                known.push(&series.name);
                known.len() - 1
            }));
        }
        // With more names than looks, it matters more that one chart's series differ.
        if styles.iter().all(|&style| style < SERIES_LIMIT) { styles } else { Vec::new() }
    }
}

impl Exhibit<'_> {
    /// The label keeps names apart, whatever the titles are.
    pub(crate) fn file(&self, extension: &str) -> String {
        format!("{}-{}.{extension}", text::file_name(&self.label), text::file_name(self.title))
    }
}

pub(crate) fn of<'a>(sections: &'a [Findings]) -> Result<Vec<Section<'a>>> {
    check_size(sections)?;
    let mut figures = 0;
    let mut tables = 0;
    let mut legends = Legends::default();
    let next = |noun: &str, count: &mut usize| {
        *count += 1;
        format!("{noun} {count}")
    };
    let mut exhibit = |block: &'a Block| {
        let (label, title, note, formats): (_, &str, &str, &[&str]) = match block {
            Block::Table(table) => (next("Table", &mut tables), &table.title, &table.note, &["csv"]),
            Block::Chart(chart) => (next("Figure", &mut figures), &chart.title, &chart.note, &["svg", "png", "csv"]),
            Block::Gallery(gallery) => (next("Figure", &mut figures), &gallery.title, &gallery.note, &["svg"]),
            _ => (String::new(), "", "", &[]),
        };
        Exhibit { block, label, title, note, formats, styles: legends.styles(block) }
    };
    let lead = leading_stage(sections) + 1;
    let section = |((number, findings), warnings): ((usize, &'a Findings), _)| Section {
        warnings,
        leading: (number == lead).then(|| leading_charts(findings)),
        number,
        findings,
        exhibits: findings.blocks.iter().map(&mut exhibit).collect(),
    };
    Ok((1..).zip(sections).zip(warnings_once(sections)).map(section).collect())
}

fn check_size(sections: &[Findings]) -> Result<()> {
    let blocks = || sections.iter().flat_map(|section| &section.blocks);
    if blocks().count() > BLOCK_LIMIT || blocks().map(items).fold(0, usize::saturating_add) > ITEM_LIMIT {
        let cause = "the findings are past a report's limit of 4,000 blocks or 5,000,000 cells, samples and shapes";
        return Err(Error::bad_input(cause).help("split the experiment, or report on fewer runs at once"));
    }
    Ok(())
}

/// Leaves out the blocks that would take a report past its limits, and counts them.
pub(crate) fn trim(sections: &mut [Findings]) -> u64 {
    let mut blocks_left = BLOCK_LIMIT;
    let mut items_left = ITEM_LIMIT;
    let mut left_out = 0;
    for section in sections {
        section.blocks.retain(|block| {
            let size = items(block);
            let fits = blocks_left > 0 && size <= items_left;
            if fits {
                blocks_left -= 1;
                items_left -= size;
            } else {
                left_out += 1;
            }
            fits
        });
    }
    left_out
}

fn items(block: &Block) -> usize {
    let points = |shape: &Shape| match shape {
        Shape::Polygon { corners: points, .. } | Shape::Line { through: points, .. } => points.len(),
        _ => 1,
    };
    match block {
        Block::Table(table) => column_count(table).saturating_mul(table.rows.len()),
        Block::Chart(chart) => chart.series.iter().map(|series| series.samples.len()).sum(),
        Block::Gallery(gallery) => gallery.drawings.iter().flat_map(|drawing| &drawing.shapes).map(points).sum(),
        _ => 0,
    }
}

/// A stored table may be ragged.
pub(crate) fn column_count(table: &Table) -> usize {
    table.rows.iter().map(Vec::len).max().unwrap_or(0).max(table.columns.len())
}

/// A table as readers see it: rectangular, in words not yet escaped.
pub(crate) struct Grid {
    pub(crate) headings: Vec<String>,
    /// Whether each column holds numbers, which line up on the right.
    pub(crate) numeric: Vec<bool>,
    pub(crate) rows: Vec<Vec<String>>,
    /// Says what was left out.
    pub(crate) omission: Option<String>,
}

impl Grid {
    pub(crate) fn of(table: &Table) -> Self {
        Self::up_to(table, ROWS_SHOWN)
    }

    pub(crate) fn whole(table: &Table) -> Self {
        Self::up_to(table, usize::MAX)
    }

    fn up_to(table: &Table, rows: usize) -> Self {
        let columns = 0..column_count(table);
        let shown = &table.rows[..table.rows.len().min(rows)];
        let is_number = |cell: &Cell| !matches!(cell, Cell::Empty | Cell::Text(_));
        let holds_numbers = |column| shown.iter().any(|row| row.get(column).is_some_and(is_number));
        let words = |row: &Vec<Cell>| {
            columns.clone().map(|column| row.get(column).map(Cell::to_string).unwrap_or_default()).collect()
        };
        let total = Cell::Count(table.rows.len() as u64);
        Self {
            headings: columns.clone().map(|column| table.columns.get(column).cloned().unwrap_or_default()).collect(),
            numeric: columns.clone().map(holds_numbers).collect(),
            rows: shown.iter().map(words).collect(),
            omission: (table.rows.len() > rows)
                .then(|| format!("The first {rows} of {total} rows. The report's CSV file holds them all.")),
        }
    }
}
