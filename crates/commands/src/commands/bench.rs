use renard_harness::names;
use renard_performance::{Baseline, Bench, Part, Recipe, Subject, Workload, time_trial};
use renard_report::Report;
use renard_store::{Error, Result};
use serde_json::json;

use super::BENCH_TRIAL;
use crate::console::Console;
use crate::{Bar, Command, publish};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum PartName {
    /// Nodes a second, depth against time, branching factor, table hits
    Search,
    /// Each level's time for a move, and its memory
    Levels,
    /// What more thinking time buys
    Strength,
    /// Scaling with threads, and time outside search
    Threads,
    /// Time and memory at ten times the games
    Scale,
}

const PARTS: [(PartName, Part); 5] = [
    (PartName::Search, Part::Search),
    (PartName::Levels, Part::Levels),
    (PartName::Strength, Part::Strength),
    (PartName::Threads, Part::Threads),
    (PartName::Scale, Part::Scale),
];

/// Measure how fast the engines and the harness are on this machine, and write a page about it
#[derive(clap::Args)]
#[command(
    after_help = "It takes a few minutes, and needs an idle machine.\n\nExample: {program} bench --game {default game} --compare"
)]
pub(crate) struct Benchmark {
    /// Measure only this game; may repeat [default: all]
    #[arg(long = "game", value_name = "GAME")]
    games: Vec<String>,
    /// Measure only this; may repeat
    #[arg(long = "only", value_enum, value_name = "PART", ignore_case = true)]
    parts: Vec<PartName>,
    /// Compare with a stored measurement, by id or path [default: the latest]
    #[arg(long, value_name = "RUN", num_args = 0..=1)]
    compare: Option<Option<String>>,
    /// Take seconds, for rough figures
    #[arg(long)]
    quick: bool,
    /// How often to time each thing [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(3..=100))]
    repeats: Option<u64>,
    /// How many games each run of `strength`, `threads` and `scale` plays, an even number
    #[arg(long = "games", value_name = "N", value_parser = read_games)]
    games_a_run: Option<u64>,
    /// The seed of the positions and games
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
}

fn read_games(text: &str) -> std::result::Result<u64, &'static str> {
    let fits = |games: &u64| (20..=1_000_000).contains(games) && games.is_multiple_of(2);
    text.parse().ok().filter(fits).ok_or("give an even number from 20 to 1000000")
}

impl Command for Benchmark {
    fn run(self, console: &Console) -> Result<()> {
        let recipes = usual_recipes(console);
        let subjects = self.subjects(console, &recipes)?;
        let baseline = self.compare.as_ref().map(|name| baseline(console, name.as_deref())).transpose()?;
        // Minutes of measuring should not end in a directory that cannot be written.
        publish::try_writing(console.reports(), "--reports")?;
        let trial_command = console.program.own_command(BENCH_TRIAL);
        let bench = Bench::new(
            &console.program.workbench,
            console.data().into(),
            trial_command,
            self.workload(),
            console.options(),
        )?;
        let is_asked_for = |(name, _): &(PartName, Part)| self.parts.is_empty() || self.parts.contains(name);
        let parts: Vec<Part> = PARTS.into_iter().filter(is_asked_for).map(|(_, part)| part).collect();
        let bar = Bar::default();
        let mut measurement = bench.measure(&subjects, &parts, move |step, done| bar.show(step, done, None))?;
        baseline.inspect(|baseline| measurement.compare_with(baseline));
        let run = measurement.store(console.data())?;

        let id = &run.manifest().id;
        let mut report = Report::of(&run)?;
        report.facts = vec![("Measurement".into(), id.clone()), ("Renard".into(), run.manifest().program.clone())];
        report.commands = vec![format!("{} bench --compare {id}", console.program.name)];
        let page = console.write_report(report.clone(), &format!("performance-{id}"))?;
        report.notices.iter().for_each(|notice| console.warn(notice));
        publish::tell_findings(console, &report.sections)?;
        let object = json!({
            "report": page.to_string_lossy(), "run": id, "store": run.path().to_string_lossy(),
            "stages": publish::stages_json(&report.sections),
        });
        console.answer(&object, format!("\nMeasurement {id}, in {}\nReport: {}", run.path().display(), page.display()))
    }
}

impl Benchmark {
    /// The games that are asked for, each once and in the program's order; or all of them.
    fn subjects<'a>(&self, console: &Console<'a>, recipes: &'a [Recipe]) -> Result<Vec<&'a dyn Subject>> {
        let mut subjects: Vec<&dyn Subject> = console.program.benchmarks.iter().map(Box::as_ref).collect();
        subjects.extend(recipes.iter().map(|recipe| recipe as &dyn Subject));
        let known: Vec<&str> = subjects.iter().map(|subject| subject.game()).collect();
        let asked = self.games.iter().map(|game| {
            let key = known.iter().copied().find(|key| names::alike(game, key));
            key.ok_or_else(|| Error::unknown("game", game, known.iter().copied()))
        });
        let asked = asked.collect::<Result<Vec<_>>>()?;
        Ok(subjects.iter().copied().filter(|subject| asked.is_empty() || asked.contains(&subject.game())).collect())
    }

    fn workload(&self) -> Workload {
        let mut workload = if self.quick { Workload::QUICK } else { Workload::FULL };
        workload.repeats = self.repeats.unwrap_or(workload.repeats);
        workload.games = self.games_a_run;
        workload.seed = self.seed;
        workload
    }
}

/// One for each game for two, if the program has no benchmarks of its own.
fn usual_recipes(console: &Console) -> Vec<Recipe> {
    if !console.program.benchmarks.is_empty() {
        return Vec::new();
    }
    let workbench = console.workbench();
    workbench.games().filter(|game| workbench.arena(game, &[], None).is_ok()).map(Recipe::new).collect()
}

/// The measurement with this id or path, or else the latest.
fn baseline(console: &Console, name: Option<&str>) -> Result<Baseline> {
    let help = format!("`{0} bench` stores one, and `{0} runs` lists it as Performance", console.program.name);
    match name {
        Some(name) => Baseline::of(&console.open_run(name)?).map_err(|error| error.help(help)),
        None => Baseline::latest(console.data())?.ok_or_else(|| {
            Error::bad_input(format!("there is no measurement in {}", console.data().display())).help(help)
        }),
    }
}

/// Time one experiment. `bench` has a process of its own run this
#[derive(clap::Args)]
#[command(hide = true)]
pub(crate) struct BenchTrial {
    /// The experiment's text
    experiment: String,
}

impl Command for BenchTrial {
    fn run(self, console: &Console) -> Result<()> {
        let cost = time_trial(&console.workbench(), &self.experiment, &console.options())?;
        console.answer(&cost, &cost)
    }
}
