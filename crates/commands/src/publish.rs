//! Running an experiment for a person: progress, findings, the report and the players' files.

use std::fmt;
use std::path::{Path, PathBuf};

use renard_harness::{Experiment, Finished, Options, other_files, write_players};
use renard_report::{Report, leading_stage, plain_table, warnings_once};
use renard_store::findings::{Block, Cell, Findings};
use renard_store::run::{self, Manifest, StoredRun};
use renard_store::{Error, ErrorKind, Result, text};

use crate::console::Console;
use crate::progress::Bar;

pub(crate) fn execute(console: &Console, experiment: &Experiment, options: Options) -> Result<Finished> {
    let manifest = experiment.manifest();
    manifest.warnings().iter().for_each(|notice| console.warn(notice));
    if let Ok(begun) = StoredRun::open(&run::path_of(console.data(), &manifest.id))
        && !begun.is_complete()
    {
        console.log(format!("Resuming run {}, which has {} games.", manifest.id, Cell::Count(begun.games())));
    }
    let bar = Bar::default();
    let options = options.on_progress(move |progress| {
        bar.show_with(
            &progress.to_string(),
            progress.standing.as_deref().unwrap_or_default(),
            progress.done,
            progress.seconds_left,
        )
    });
    let outcome = experiment.run(&options);
    drop(options);
    let finished = outcome.map_err(|error| match error.kind() {
        ErrorKind::Interrupted => {
            error.help(format!("run {} keeps every finished game: give the same command again to resume", manifest.id))
        }
        _ => error,
    })?;
    finished.notes.iter().for_each(|note| console.warn(note));
    Ok(finished)
}

/// Prints each stage's findings in words, with its main table.
pub(crate) fn tell_findings(console: &Console, sections: &[Findings]) -> Result<()> {
    for (findings, warnings) in sections.iter().zip(warnings_once(sections)) {
        console.tell(format!("\n{}", findings.title))?;
        findings.summary.iter().try_for_each(|sentence| console.tell(format!("  {sentence}")))?;
        warnings.iter().try_for_each(|sentence| console.tell(format!("  Warning: {sentence}")))?;
        for block in &findings.blocks {
            if let Block::Table(table) = block
                && table.headline
            {
                console.tell("")?;
                plain_table(table).lines().try_for_each(|line| console.tell(format!("  {line}")))?;
            }
        }
    }
    let next = sections.get(leading_stage(sections)).map(|findings| &findings.next).filter(|next| !next.is_empty());
    next.map_or(Ok(()), |next| console.tell(format!("\nNext: {next}")))
}

/// Where a run's report and players are to go.
pub(crate) struct Destination {
    /// The name of the report's directory.
    report: String,
    players: PathBuf,
}

/// The files that a run's findings were written to.
pub(crate) struct Published {
    pub(crate) report: String,
    /// The TOML files. Each has a JSON twin.
    pub(crate) players: Vec<String>,
    /// The adaptive ladders.
    pub(crate) ladders: Vec<String>,
}

impl Destination {
    /// Refuses a place that cannot be written, which should be known before hours of games.
    pub(crate) fn new(console: &Console, manifest: &Manifest, players: Option<&Path>) -> Result<Self> {
        let name = format!("{}-{}", text::file_name(&manifest.name), text::file_name(&manifest.id));
        let directory = console.reports().join(&name);
        try_writing(&directory, "--reports")?;
        players.map(|players| try_writing(players, "--out")).transpose()?;
        Ok(Self { players: players.map_or_else(|| directory.join("players"), Path::to_owned), report: name })
    }

    pub(crate) fn publish(&self, console: &Console, run: &StoredRun) -> Result<Published> {
        self.publish_report(console, run, Report::of(run)?)
    }

    /// The same, with a report that is not simply what the run stored.
    pub(crate) fn publish_report(&self, console: &Console, run: &StoredRun, report: Report) -> Result<Published> {
        let players =
            write_players(run, &self.players)?.iter().map(|path| path.to_string_lossy().into_owned()).collect();
        let files = other_files(&run.findings()?, &self.players).into_iter().map(|(path, _)| path).collect::<Vec<_>>();
        let ladders = files.iter().map(|path| path.to_string_lossy().into_owned()).collect();
        let page = console.write_report(report, &self.report)?;
        Ok(Published { report: page.to_string_lossy().into_owned(), players, ladders })
    }
}

impl fmt::Display for Published {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.players.iter().try_for_each(|player| writeln!(f, "Player: {player}"))?;
        if !self.players.is_empty() {
            writeln!(f, "Beside each .toml file is the same player as .json, for a web page.")?;
        }
        self.ladders.iter().try_for_each(|ladder| writeln!(f, "Adaptive ladder: {ladder}"))?;
        write!(f, "Report: {}", self.report)
    }
}

/// Makes a file without a name in the nearest directory that exists, so that even a kill leaves nothing behind.
pub(crate) fn try_writing(directory: &Path, flag: &str) -> Result<()> {
    let existing = directory.ancestors().find(|path| path.exists()).unwrap_or(Path::new("."));
    tempfile::tempfile_in(existing)
        .map(drop)
        .map_err(|error| Error::io("write in", existing, &error).help(format!("name another directory with `{flag}`")))
}

/// Each stage's words and main numbers, for scripts.
pub(crate) fn stages_json(sections: &[Findings]) -> serde_json::Value {
    let stage = |findings: &Findings| {
        let figures = findings.figures.iter().map(|figure| (figure.name.clone(), serde_json::json!(figure.estimate)));
        let figures: serde_json::Map<_, _> = figures.collect();
        serde_json::json!({ "title": findings.title, "summary": findings.summary, "warnings": findings.warnings, "figures": figures })
    };
    sections.iter().map(stage).collect()
}
