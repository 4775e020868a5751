//! The reports of stored runs.

use std::path::Path;

use renard_store::Result;
use renard_store::findings::{Cell, Findings};
use renard_store::run::{self, StoredRun};

use crate::{Report, Traits, compare, distinct_titles, so_far, titles};

/// A list of openings longer than this stays in the run, and off the page.
const LONGEST_SOURCE: usize = 16 << 10;

impl Report {
    /// The report of a run, from its file alone.
    ///
    /// # Errors
    ///
    /// If a later version of Renard stored findings that this one cannot read.
    pub fn of(run: &StoredRun) -> Result<Self> {
        Self::with_findings(run, run.findings()?)
    }

    /// The same, with these findings for the stages that have ended.
    ///
    /// # Errors
    ///
    /// If the games of the stage that is at work cannot be read.
    pub fn with_findings(run: &StoredRun, mut sections: Vec<Findings>) -> Result<Self> {
        let manifest = run.manifest();
        let mut notices = [manifest.warnings(), run.problems()].concat();
        if sections.len() < manifest.stages as usize {
            notices.push(format!(
                "The run is unfinished: {} of its {} stages have ended. {}",
                sections.len(),
                manifest.stages,
                if run.is_being_written() { "It is being played now." } else { "Run it again to go on." }
            ));
            sections.extend(so_far::findings(run, sections.len())?);
        }
        let games = if run.games() > 0 { format!(" · {} games", Cell::Count(run.games())) } else { String::new() };
        let facts = [
            ("Run", manifest.id.clone()),
            ("Digest of the games", run.digest()),
            ("Engine", manifest.engine.clone()),
            ("Renard", manifest.program.clone()),
        ];
        // Games that people played come from no experiment, and so from no seed.
        let is_experiment = !manifest.sources.is_empty();
        let seed = if is_experiment { format!(" · seed {}", manifest.seed) } else { String::new() };
        let shown = manifest.sources.iter().filter(|source| source.text.len() <= LONGEST_SOURCE);
        let sources = shown.map(|source| {
            let name = Path::new(&source.name).file_name().unwrap_or_default();
            (name.to_string_lossy().into_owned(), source.text.clone())
        });
        Ok(Self {
            title: titles::title(run),
            subtitle: format!("{}{games}{seed}", manifest.game_title),
            notices,
            sections,
            facts: facts.map(|(name, value)| (name.to_owned(), value)).into(),
            commands: commands(run),
            reloads: false,
            sources: sources.collect(),
        })
    }

    /// The report that sets several runs side by side, each with its findings: see [`compare`].
    pub fn comparing(runs: &[(&StoredRun, Vec<Findings>)]) -> Self {
        let labels = distinct_titles(&runs.iter().map(|(run, _)| Traits::of(run)).collect::<Vec<_>>());
        // They also go in tables and charts, which set no name apart.
        let labels: Vec<String> = labels.iter().map(|label| label.replace('`', "")).collect();
        let labelled: Vec<_> = labels.iter().cloned().zip(runs.iter().map(|(_, sections)| sections.clone())).collect();
        let paths: Vec<String> = runs.iter().filter_map(|(run, _)| word(run.path())).collect();
        let mut report =
            Self { title: format!("{} runs compared", runs.len()), sections: compare(&labelled), ..Self::default() };
        for ((run, _), label) in runs.iter().zip(labels) {
            let manifest = run.manifest();
            report.notices.extend((!run.is_complete()).then(|| format!("{label} is unfinished or damaged.")));
            let about = format!(
                "run {}, {}, seed {}, engine {}, {} games, digest {}",
                manifest.id,
                manifest.game_title,
                manifest.seed,
                manifest.engine,
                run.games(),
                run.digest()
            );
            report.facts.push((label, about));
        }
        report.commands = vec![format!("renard report {}", paths.join(" "))];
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

/// A path as one word that a shell leaves alone, and that is no flag.
fn word(path: &Path) -> Option<String> {
    let path = path.to_str().filter(|path| !path.contains(char::is_control))?;
    Some(shlex::try_quote(&if path.starts_with('-') { format!("./{path}") } else { path.into() }).ok()?.into_owned())
}

/// What plays a run's games again, when it is pasted where the report was asked for.
fn commands(run: &StoredRun) -> Vec<String> {
    let manifest = run.manifest();
    let data = run.path().parent().and_then(Path::parent).filter(|data| run::path_of(data, &manifest.id) == run.path());
    let data = data.filter(|&data| data != Path::new("data")).and_then(word).map(|data| format!(" --data {data}"));
    let data = data.unwrap_or_default();
    // What a stranger's run says of itself is not to be pasted.
    let is_ours = run::was_begun_here(run.path());
    let file = manifest.path.as_deref().filter(|_| is_ours).and_then(|path| word(Path::new(path)));
    let programs = if manifest.has_programs && is_ours { " --allow-programs" } else { "" };
    let run_again = file.map(|file| format!("renard run {file} --seed {}{data}", manifest.seed));
    run_again
        .into_iter()
        .chain(word(run.path()).map(|path| format!("renard verify {path} --all{programs}{data}")))
        .collect()
}
