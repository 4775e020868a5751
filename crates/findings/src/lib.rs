//! What Renard has to say, as data that names no game: what a stage found, and what went wrong. Runs store
//! [`Findings`], and reports draw them.
//!
//! Every struct here may gain fields: start from its constructor, then set what you need.

mod chart;
mod drawing;
mod error;
mod figure;
mod table;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use chart::{Axis, Chart, ChartKind, Mark, Sample, Series};
pub use drawing::{Drawing, Gallery, Paint, Shape};
pub use error::{Error, ErrorKind, Reason, Result, quoted_command};
pub use figure::{Estimate, Figure, Unit};
pub use table::{Cell, Table};

/// Everything that one stage has to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Findings {
    /// The heading of the stage's section.
    pub title: String,
    /// The results in plain sentences, each with its games and its error bar. The first is the verdict. A report sets
    /// what stands between backticks as a name: see [`quoted_name`].
    pub summary: Vec<String>,
    /// Reasons to doubt them, in plain sentences, each with its remedy.
    pub warnings: Vec<String>,
    /// What to do next, in a sentence.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub next: String,
    /// The section's content, in order.
    pub blocks: Vec<Block>,
    /// The main numbers, for scripts and for comparing runs.
    pub figures: Vec<Figure>,
    /// The players that the stage made.
    pub players: Vec<SavedPlayer>,
    /// The other JSON files that it made, such as an adaptive ladder: each one's name and its text.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, String>,
    /// How they were worked out. The harness fills it in.
    pub provenance: Provenance,
}

/// What someone needs to know to work some findings out again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Provenance {
    /// The version of the stage's findings. It is 0 for a stage that had none.
    pub version: u32,
    /// A hash of the experiment's files, which gave them their names and titles.
    pub sources: String,
}

impl Findings {
    /// Empty findings under a heading.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// Appends a paragraph, a table, a chart or a gallery.
    pub fn show(&mut self, block: impl Into<Block>) {
        self.blocks.push(block.into());
    }

    /// The figure of that name.
    pub fn figure(&self, name: &str) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.name == name)
    }

    /// The figures of one metric, in order.
    pub fn figures_of(&self, metric: &str) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| figure.metric == metric)
    }
}

/// A player's name for a sentence: between backticks, unless its capital letter already shows it to be one.
///
/// ```
/// assert_eq!(["Maître", "guess"].map(renard_findings::quoted_name), ["Maître", "`guess`"]);
/// ```
pub fn quoted_name(name: &str) -> String {
    let name = name.replace('`', "'");
    if name.starts_with(char::is_uppercase) { name } else { format!("`{name}`") }
}

/// A player that a stage made.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SavedPlayer {
    /// What later stages call it.
    pub name: String,
    /// Its settings, as JSON text.
    pub settings: String,
}

impl SavedPlayer {
    /// A player with its settings as JSON text.
    pub fn new(name: impl Into<String>, settings: impl Into<String>) -> Self {
        Self { name: name.into(), settings: settings.into() }
    }
}

/// One piece of a section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Block {
    /// A paragraph of plain text.
    Text(String),
    /// Rows and columns.
    Table(Table),
    /// Series against two axes.
    Chart(Chart),
    /// Drawings side by side.
    Gallery(Gallery),
}

impl From<String> for Block {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Self {
        Self::Table(table)
    }
}

impl From<Chart> for Block {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart)
    }
}

impl From<Gallery> for Block {
    fn from(gallery: Gallery) -> Self {
        Self::Gallery(gallery)
    }
}
