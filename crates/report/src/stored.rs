//! The reports of stored runs.

use std::path::Path;

use renard_store::findings::{Cell, Findings};
use renard_store::run::StoredRun;
use renard_store::{Result, text};

use crate::{Report, compare};

/// A list of openings longer than this stays in the run, and off the page.
const LONGEST_SOURCE: usize = 16 << 10;

impl Report {
    /// The report of a run, from its file alone.
    ///
    /// # Errors
    ///
    /// If a later version of Renard stored findings that this one cannot read.
    pub fn of(run: &StoredRun) -> Result<Self> {
        let manifest = run.manifest();
        let sections = run.findings()?;
        let mut notices = [manifest.warnings(), run.problems()].concat();
        if sections.len() < manifest.stages as usize {
            notices.push(format!(
                "The run is unfinished: {} of its {} stages have ended. Run it again to go on.",
                sections.len(),
                manifest.stages
            ));
        }
        let games = if run.games() > 0 { format!(" · {} games", Cell::Count(run.games())) } else { String::new() };
        let facts = [
            ("Run", manifest.id.clone()),
            ("Digest of the games", run.digest()),
            ("Engine", manifest.engine.clone()),
            ("Renard", manifest.program.clone()),
        ];
        // Commands hold nothing that a shell would act on, whatever the files were called.
        let id = text::file_name(&manifest.id);
        let file = manifest.sources.first().map_or("", |source| &source.name);
        let plain = !file.starts_with('-') && file.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        let run_again = format!("renard run {} --seed {}", if plain { file } else { "experiment.toml" }, manifest.seed);
        // Games that people played come from no experiment, and so from no seed.
        let is_experiment = !manifest.sources.is_empty();
        let commands = is_experiment.then_some(run_again).into_iter().chain([format!("renard verify {id}")]).collect();
        let seed = if is_experiment { format!(" · seed {}", manifest.seed) } else { String::new() };
        let shown = manifest.sources.iter().filter(|source| source.text.len() <= LONGEST_SOURCE);
        let sources = shown.map(|source| {
            let name = Path::new(&source.name).file_name().unwrap_or_default();
            (name.to_string_lossy().into_owned(), source.text.clone())
        });
        Ok(Self {
            title: manifest.name.clone(),
            subtitle: format!("{}{games}{seed}", manifest.game_title),
            notices,
            sections,
            facts: facts.map(|(name, value)| (name.to_owned(), value)).into(),
            commands,
            sources: sources.collect(),
        })
    }

    /// The report that sets several runs side by side, each with its findings: see [`compare`].
    pub fn comparing(runs: &[(&StoredRun, Vec<Findings>)]) -> Self {
        let label = |run: &StoredRun| format!("{} ({})", run.manifest().name, run.manifest().id);
        let labelled: Vec<_> = runs.iter().map(|(run, sections)| (label(run), sections.clone())).collect();
        let ids: Vec<String> = runs.iter().map(|(run, _)| text::file_name(&run.manifest().id)).collect();
        let mut report =
            Self { title: format!("{} runs compared", runs.len()), sections: compare(&labelled), ..Self::default() };
        for (run, _) in runs {
            let manifest = run.manifest();
            let label = label(run);
            report.notices.extend((!run.is_complete()).then(|| format!("{label} is unfinished or damaged.")));
            let about = format!(
                "{}, seed {}, engine {}, {} games, digest {}",
                manifest.game_title,
                manifest.seed,
                manifest.engine,
                run.games(),
                run.digest()
            );
            report.facts.push((label, about));
        }
        report.commands = vec![format!("renard report {}", ids.join(" "))];
        report
    }

    /// The same report, with commands for a program that has Renard's command line under another name.
    #[must_use]
    pub fn for_program(mut self, name: &str) -> Self {
        for command in &mut self.commands {
            if let Some(words) = command.strip_prefix("renard ") {
                *command = format!("{name} {words}");
            }
        }
        self
    }
}
