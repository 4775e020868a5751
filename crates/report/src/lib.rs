//! Charts and pages from the findings of stored runs, and [exports](export) of their games. Nothing here knows a game.
//!
//! ```
//! use renard_report::Report;
//! use renard_store::findings::{Axis, Chart, ChartKind, Estimate, Findings, Series};
//!
//! let levels = Axis::categories("Level", ["Débutant", "Maître"]);
//! let mut chart = Chart::new("Ratings", ChartKind::Dots, levels, Axis::linear("Elo"));
//! let master = Estimate::new(Some(640.0), Some(610.0), Some(670.0));
//! chart.series.push(Series::new("overall", [(0.0, Estimate::exact(0.0)), (1.0, master)]));
//! let mut ladder = Findings::new("The ladder");
//! ladder.show(chart);
//!
//! let mut report = Report::default();
//! report.title = "Two levels".into();
//! report.sections.push(ladder);
//! let directory = tempfile::tempdir()?;
//! assert!(report.write(directory.path())?.ends_with("index.html"));
//! assert!(directory.path().join("figure-1-ratings.png").exists());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A chart draws up to 24 series, 40 marks, 400 bars a series, 2,400 dots or 64 × 64 cells, and
//! says when it leaves something out. A page shows a table's first 200 rows. CSV files hold every
//! sample and row.
//!
//! Charts are lettered in DejaVu Sans, which is compiled in; its notice is `LICENSE-DejaVu`.

mod answer;
mod chart;
mod compare;
pub mod export;
mod gallery;
mod html;
mod latex;
mod markdown;
mod outline;
mod plain;
mod scene;
mod seeds;
mod sheets;
mod so_far;
mod spreadsheet;
mod stored;
mod titles;
mod words;

use std::path::{Path, PathBuf};

use renard_store::findings::{Block, Cell, Findings};
use renard_store::{Result, text};

#[doc(hidden)]
pub use answer::{leading_stage, warnings_once};
pub use compare::compare;
pub use plain::plain_table;
#[doc(hidden)]
pub use titles::{Traits, distinct_titles};

use chart::Setting;
use outline::Exhibit;

const PAPER: &str = "paper";

/// Everything that goes on a page. All of it is plain text, never markup.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The page's heading.
    pub title: String,
    /// A line under it, such as `Fox and Hens · 14,000 games · seed 1`.
    pub subtitle: String,
    /// What readers must know about the whole run: incomplete, damaged, not reproducible.
    pub notices: Vec<String>,
    /// What each stage found.
    pub sections: Vec<Findings>,
    /// Names and values that identify the run: its id, its digest, the engine.
    pub facts: Vec<(String, String)>,
    /// The commands that reproduce it.
    pub commands: Vec<String>,
    /// The name and text of each file that it used.
    pub sources: Vec<(String, String)>,
    /// Whether the page reloads itself every few seconds, since it is still being written again.
    pub reloads: bool,
}

impl Report {
    /// The same report, less any charts and tables that are past the limits of [`Self::write`], with a notice that
    /// says so. Every sentence and figure of the summary stays.
    #[must_use]
    pub fn trimmed(mut self) -> Self {
        let left_out = outline::trim(&mut self.sections);
        self.notices.extend((left_out > 0).then(|| {
            format!(
                "The findings are too large for one report, so it leaves out {} of their charts, tables and paragraphs. \
                 The main numbers are all in results.csv.",
                Cell::Count(left_out)
            )
        }));
        self
    }

    /// Writes the report into `directory`, and returns the path of its page.
    ///
    /// | file | holds |
    /// |---|---|
    /// | `index.html` | the whole report, with no script and nothing to fetch |
    /// | `README.md` | the same in Markdown |
    /// | `figure-N-TITLE.{svg,png,csv}` | a chart and its numbers; a gallery has only the SVG |
    /// | `table-N-TITLE.csv` | a table |
    /// | `paper/` | each table as LaTeX, and each chart at a column's width, without its title and note |
    /// | `results.csv` | each section's main numbers |
    ///
    /// The same report gives the same bytes.
    ///
    /// # Errors
    ///
    /// If a file cannot be written, or if there are more than 4,000 blocks or 5,000,000 cells,
    /// samples and shapes: see [`Self::trimmed`].
    pub fn write(&self, directory: &Path) -> Result<PathBuf> {
        let outline = outline::of(&self.sections)?;
        [directory, &directory.join(PAPER)].into_iter().for_each(remove_provisional_files);
        for exhibit in outline.iter().flat_map(|section| &section.exhibits) {
            write_exhibit(exhibit, directory)?;
        }
        text::write(&directory.join("results.csv"), sheets::results(&self.sections)?)?;
        text::write(&directory.join("README.md"), markdown::page(self, &outline))?;
        // The page comes last, so that its links lead somewhere.
        let page = directory.join("index.html");
        text::write(&page, html::page(self, &outline)?)?;
        Ok(page)
    }
}

/// Those of a stage that was at work when the report was last written.
fn remove_provisional_files(directory: &Path) {
    let ending = format!("-{}", text::file_name(so_far::SO_FAR));
    for path in directory.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if stem.ends_with(&ending) && (stem.starts_with("figure-") || stem.starts_with("table-")) {
            // One that stays does no harm, since no page links to it.
            _ = std::fs::remove_file(&path);
        }
    }
}

fn write_exhibit(exhibit: &Exhibit, directory: &Path) -> Result<()> {
    let paper = &directory.join(PAPER);
    let save =
        |place: &Path, extension: &str, contents: &[u8]| text::write(&place.join(exhibit.file(extension)), contents);
    match exhibit.block {
        Block::Table(table) => {
            save(paper, "tex", latex::table(table).as_bytes())?;
            save(directory, "csv", &sheets::table(table)?)
        }
        Block::Chart(chart) => {
            for (place, setting) in [(directory, Setting::Alone), (paper, Setting::Narrow)] {
                let scene = chart::lay_out(chart, &exhibit.styles, setting);
                save(place, "svg", scene.svg(&chart.title)?.as_bytes())?;
                save(place, "png", &scene.png()?)?;
            }
            save(directory, "csv", &sheets::chart(chart)?)
        }
        Block::Gallery(gallery) => save(directory, "svg", gallery::sheet(gallery).svg(&gallery.title)?.as_bytes()),
        _ => Ok(()),
    }
}
