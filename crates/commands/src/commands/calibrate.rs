use std::path::PathBuf;

use renard_harness::{Arena, metric};
use renard_store::findings::{Estimate, Findings};
use renard_store::{Error, Result};
use serde_json::{Value, json};

use crate::console::Console;
use crate::dry_run;
use crate::flags::{GameFlags, WorkFlags, toml_count};
use crate::publish::{self, Destination};
use crate::{Command, DefaultPlayer};

/// The player that is weakened, unless the user or the program names one.
pub(crate) const USUAL_BASE: &str = "nodes=10000";
/// The same for rules in another language, where a node takes several times as long.
const HOSTED_BASE: &str = "nodes=1000";

const EXAMPLES: &str = "Examples:
  {program} calibrate --gaps 150,150,200 --out levels
  {program} calibrate --levels 7 --per-seat --budget 2ms --within 60
  {program} calibrate --win-rates 70,50,30 --reference nodes=100 --per-seat
  {program} calibrate --levels 5 --reference nodes=30 --reference nodes=300 --reference nodes=3000

If the request cannot be met, it writes the nearest levels, says what can be, and exits with 1.";

/// Make difficulty levels with the gaps or win rates that you ask for, and check them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Calibrate {
    #[command(flatten)]
    goal: Goal,
    /// A player whom the levels are for; repeat it for a range of skills [default with --win-rates: {reference}]
    #[arg(long, value_name = "PLAYER", conflicts_with = "gaps")]
    reference: Vec<String>,
    /// start, balanced, a shipped set, or a file with one position a line [default: start with a reference or a
    /// rules file, or else balanced]
    #[arg(long, value_name = "OPENINGS")]
    openings: Option<String>,
    /// Meet the request on each side separately, as it is anyway with several references, or with --levels and one
    #[arg(long)]
    per_seat: bool,
    /// The most that a level may think: nodes, or a time such as 10ms
    #[arg(long, value_name = "NODES|TIME")]
    budget: Option<String>,
    /// The speed of your slowest device, which turns that time into nodes [default: 500000]
    #[arg(long, value_name = "N", requires = "budget")]
    nodes_a_second: Option<u64>,
    /// The player that is weakened, by noise and fewer nodes, to make the levels [default: {base}; for a rules file,
    /// nodes=1000]
    #[arg(long, value_name = "PLAYER")]
    base: Option<String>,
    /// A player to be the first level, as it is
    #[arg(long, value_name = "PLAYER")]
    weakest: Option<String>,
    /// A player to be the last level, as it is
    #[arg(long, value_name = "PLAYER")]
    strongest: Option<String>,
    /// The levels' names, weakest first [default: Level 1, Level 2…]
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    names: Vec<String>,
    /// The tolerance, in Elo or in points of a win rate; twice as wide takes a quarter of the games [default: 30, or 4;
    /// for a rules file, 80 or 4]
    #[arg(long, value_name = "N", value_parser = number)]
    within: Option<f64>,
    /// The most games in any one match [default: 10000]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// Also write ladder.json: levels of every strength, for an opponent that adapts to each visitor
    #[arg(long)]
    adaptive: bool,
    /// A start that the adaptive opponent offers to a visitor who is out of its reach
    #[arg(long, value_name = "POSITION", requires = "adaptive")]
    handicap: Option<String>,
    /// Where to write the levels [default: beside the report]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Store nothing: say how many games it may play, and for how long
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    work: WorkFlags,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Goal {
    /// The Elo between each level and the next, weakest first
    #[arg(long, value_name = "ELO,…", value_delimiter = ',', allow_hyphen_values = true, value_parser = number)]
    gaps: Vec<f64>,
    /// So many levels, evenly spaced from the weakest to the strongest
    #[arg(long, value_name = "N")]
    levels: Option<u64>,
    /// How often the reference players should beat each level, on average, in percent
    #[arg(long, value_name = "PERCENT,…", value_delimiter = ',', value_parser = percent)]
    win_rates: Vec<f64>,
}

fn number(text: &str) -> std::result::Result<f64, &'static str> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite()).ok_or("this is not a number")
}

fn percent(text: &str) -> std::result::Result<f64, &'static str> {
    let percent = number(text.trim().trim_end_matches('%'))?;
    if (1.0..=99.0).contains(&percent) { Ok(percent / 100.0) } else { Err("give a percentage from 1 to 99") }
}

/// The figures of one metric in one seat, or in both together, weakest level first.
fn by_level(findings: &Findings, metric: &str, seat: Option<&str>) -> Vec<Estimate> {
    findings.figures_of(metric).filter(|figure| figure.seat.as_deref() == seat).map(|figure| figure.estimate).collect()
}

fn values(estimates: &[Estimate]) -> Value {
    estimates.iter().map(|estimate| estimate.value).collect()
}

impl Command for Calibrate {
    fn run(self, console: &Console) -> Result<()> {
        let experiment = self.game.experiment(console, "calibrate", self.stage(console, &self.game.arena(console)?))?;
        if self.dry_run {
            return dry_run::forecast(console, [Ok(experiment)]);
        }
        let destination = Destination::new(console, experiment.manifest(), self.out.as_deref())?;
        let finished = publish::execute(console, &experiment, self.work.options(console))?;
        let run = &finished.run;
        let sections = finished.run.findings()?;
        let findings = sections.first().ok_or_else(|| Error::failed("the run holds no calibration"))?;
        let published = destination.publish(console, run)?;

        let goal = if self.by_win_rates() { metric::WIN_RATE } else { metric::GAP };
        let none =
            |metric: &str| findings.figures_of(metric).next().is_some_and(|count| count.estimate.value == Some(0.0));
        let measured = by_level(findings, goal, None);
        let errors: Vec<_> = measured.iter().map(|estimate| estimate.interval().error_95()).collect();
        let mut object = json!({
            "run": run.manifest().id, "players": published.players, "measured": values(&measured), "measured_error_95": errors,
            "met": none(metric::MISSED) && none(metric::OUT_OF_REACH), "reachable": none(metric::OUT_OF_REACH),
            "games": run.games(), "played": finished.played, "digest": run.digest(), "report": published.report,
            "warnings": findings.warnings, "ladder": published.ladders.first(),
        });
        let [first, second] = &run.manifest().seats;
        for (seat, other) in [(first, second), (second, first)] {
            // The key is by the level's seat, and a win rate is that of the reference, who sits opposite.
            let label = if self.by_win_rates() { other } else { seat };
            object[format!("measured_as_{seat}")] = values(&by_level(findings, goal, Some(label)));
        }
        publish::tell_findings(console, &sections)?;
        console.answer(&object, format!("\n{published}"))?;
        match findings.warnings.first() {
            Some(limits) if !none(metric::OUT_OF_REACH) => Err(Error::failed(limits)),
            _ => Ok(()),
        }
    }
}

impl Calibrate {
    fn by_win_rates(&self) -> bool {
        !self.goal.win_rates.is_empty() || !self.reference.is_empty()
    }

    fn stage(&self, console: &Console, arena: &Arena) -> toml::Table {
        let list = |numbers: &[f64]| (!numbers.is_empty()).then(|| numbers.to_vec().into());
        let text = |text: &Option<String>| text.as_deref().map(toml::Value::from);
        let budget = |text: &str| text.replace(['_', ','], "").parse().map_or_else(|_| text.into(), toml_count);
        let names: Vec<&str> = self.names.iter().map(|name| name.trim()).collect();
        let base = self.base.as_deref().or_else(|| console.default_player(arena, DefaultPlayer::Base));
        let references = match &self.reference[..] {
            [] => console.default_player(arena, DefaultPlayer::Reference).map(toml::Value::from),
            given => Some(given.to_vec().into()),
        };
        let keys = [
            ("calibrate", Some(base.unwrap_or(if arena.is_hosted() { HOSTED_BASE } else { USUAL_BASE }).into())),
            ("gaps", list(&self.goal.gaps)),
            ("levels", self.goal.levels.map(toml_count)),
            ("win_rates", list(&self.goal.win_rates)),
            ("reference", references.filter(|_| self.by_win_rates())),
            ("openings", text(&self.openings)),
            ("per_seat", self.per_seat.then_some(true.into())),
            ("budget", self.budget.as_deref().map(budget)),
            ("nodes_a_second", self.nodes_a_second.map(toml_count)),
            ("weakest", text(&self.weakest)),
            ("strongest", text(&self.strongest)),
            ("names", (!names.is_empty()).then(|| names.into())),
            ("within", self.within.map(|within| if self.by_win_rates() { within / 100.0 } else { within }.into())),
            ("games", self.games.map(toml_count)),
            ("adaptive", self.adaptive.then_some(true.into())),
            ("handicap", text(&self.handicap)),
        ];
        crate::flags::toml_table(keys)
    }
}
