//! Titles that tell runs apart.

use std::collections::{HashMap, HashSet};

use renard_store::run::StoredRun;

use crate::words;

/// The names that runs get when nobody names them.
const UNNAMED: [&str; 5] = ["match", "calibrate", "balance", "fit", "experiment"];
const LONGEST_DETAIL: usize = 60;

/// A run's name, or what its first stage does if nobody named it.
pub(crate) fn title(run: &StoredRun) -> String {
    let manifest = run.manifest();
    // A released run has its stages' titles only in its findings.
    let first_stage = || manifest.titles.first().cloned().or_else(|| Some(run.stage(0)?.findings().ok()?.title));
    UNNAMED.contains(&manifest.name.as_str()).then(first_stage).flatten().unwrap_or_else(|| manifest.name.clone())
}

/// What can tell one run from another.
#[derive(Debug)]
pub struct Traits {
    title: String,
    id: String,
    /// The lines of its experiment, and then its seed and its engine.
    details: Vec<String>,
}

impl Traits {
    /// Those of a run, which can then be closed.
    pub fn of(run: &StoredRun) -> Self {
        let manifest = run.manifest();
        let lines = manifest.sources.first().into_iter().flat_map(|source| source.text.lines());
        let lines = lines.map(|line| line.split(" #").next().unwrap_or_default().trim());
        let lines = lines.filter(|line| line.contains('=') && !line.starts_with('#') && !line.starts_with("seed"));
        let others = [format!("seed {}", manifest.seed), manifest.engine.clone()];
        let details = lines.map(|line| words::short(line, LONGEST_DETAIL)).chain(others).collect();
        Self { title: title(run), id: manifest.id.clone(), details }
    }
}

/// A title for each run. Those that would share one add the first details in which they differ, or else their ids.
pub fn distinct_titles(runs: &[Traits]) -> Vec<String> {
    let mut sharing: HashMap<(&str, Option<&str>), usize> = HashMap::new();
    for run in runs {
        let details: HashSet<_> = run.details.iter().map(|detail| Some(detail.as_str())).chain([None]).collect();
        details.into_iter().for_each(|detail| *sharing.entry((&run.title, detail)).or_default() += 1);
    }
    let detailed = |run: &Traits| {
        let is_common = |detail: &str| sharing[&(&*run.title, Some(detail))] == sharing[&(&*run.title, None)];
        let own: Vec<&str> =
            run.details.iter().map(String::as_str).filter(|detail| !is_common(detail)).take(2).collect();
        if own.is_empty() { run.title.clone() } else { format!("{} ({})", run.title, own.join(", ")) }
    };
    let titles: Vec<String> = runs.iter().map(detailed).collect();
    let mut counts: HashMap<&str, usize> = HashMap::new();
    titles.iter().for_each(|title| *counts.entry(title).or_default() += 1);
    let distinct = |(title, run): (&String, &Traits)| match counts[title.as_str()] {
        1 => title.clone(),
        _ => format!("{title}, run {}", run.id),
    };
    titles.iter().zip(runs).map(distinct).collect()
}
