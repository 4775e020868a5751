//! Running an experiment for a person: progress, findings, the report and the players' files.

use std::path::{Path, PathBuf};

use renard_harness::{Experiment, Finished, Options, Settings};
use renard_report::{Report, plain_table};
use renard_store::findings::{Block, Findings};
use renard_store::run::{Manifest, StoredRun};
use renard_store::{Error, ErrorKind, Result, text};

use crate::console::Console;
use crate::progress::Bar;

pub(crate) fn execute(console: &Console, experiment: &Experiment, options: Options) -> Result<Finished> {
    let manifest = experiment.manifest();
    manifest.warnings().iter().for_each(|notice| console.warn(notice));
    let bar = Bar::new();
    let options = options.on_progress(move |progress| {
        bar.show(
            &format!("[{}/{}] {}", progress.stage, progress.stages, progress.title),
            progress.done,
            progress.seconds_left,
        );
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
    for findings in sections {
        console.tell(format!("\n{}", findings.title))?;
        findings.summary.iter().try_for_each(|sentence| console.tell(format!("  {sentence}")))?;
        findings.warnings.iter().try_for_each(|sentence| console.tell(format!("  Warning: {sentence}")))?;
        for block in &findings.blocks {
            if let Block::Table(table) = block
                && table.headline
            {
                console.tell("")?;
                plain_table(table).lines().try_for_each(|line| console.tell(format!("  {line}")))?;
            }
        }
    }
    Ok(())
}

/// Where a run's report goes.
pub(crate) fn directory(console: &Console, manifest: &Manifest) -> PathBuf {
    console.reports.join(format!("{}-{}", text::file_name(&manifest.name), text::file_name(&manifest.id)))
}

pub(crate) fn write_report(console: &Console, run: &StoredRun) -> Result<PathBuf> {
    Report::of(run)?.write(&directory(console, run.manifest()))
}

/// Writes the players that a run made, each as TOML and as JSON, and gives the TOML files.
pub(crate) fn write_players(sections: &[Findings], directory: &Path) -> Result<Vec<PathBuf>> {
    let write = |player: &renard_store::findings::SavedPlayer| {
        let (settings, stem) = (Settings::from_json(&player.settings)?, text::file_name(&player.name));
        let value: serde_json::Value = serde_json::from_str(&settings.to_json()).map_err(Error::failed)?;
        text::write(&directory.join(format!("{stem}.json")), format!("{value:#}\n"))?;
        let path = directory.join(format!("{stem}.toml"));
        text::write(&path, settings.to_toml()?).map(|()| path)
    };
    sections.iter().flat_map(|findings| &findings.players).map(write).collect()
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
