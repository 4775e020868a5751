use std::path::PathBuf;

use renard_harness::{metric, names};
use renard_store::findings::{Cell, Estimate, Figure, Findings};
use renard_store::run::Manifest;
use renard_store::{Error, Result};
use serde_json::{Value, json};

use crate::Command;
use crate::console::Console;
use crate::flags::{GameFlags, WorkFlags, toml_count};
use crate::publish::{self, Destination};

/// What `--compare` calls the game with no further variant.
const PLAIN: &str = "plain";

/// Say how often each side wins between equals, from each start or under each variant
#[derive(clap::Args)]
#[command(
    after_help = "Each player meets itself. Without --starts, a game that has handicap starts is searched for the fairest, and any other is played from its start.\n\nExample: {program} balance nodes=100 nodes=1000 --starts starts.txt"
)]
pub(crate) struct Balance {
    /// The players, one for each skill
    #[arg(value_name = "PLAYER", required = true)]
    players: Vec<String>,
    /// A file with one position a line, or `start`
    #[arg(long, value_name = "FILE")]
    starts: Option<PathBuf>,
    /// How many games for each player and start
    #[arg(long, value_name = "N", default_value_t = 200)]
    games: u64,
    /// Search the starts, and measure only so many [default: 5 of the handicaps, or all of a file]
    #[arg(long, value_name = "N")]
    finalists: Option<u64>,
    /// Variants to try, with commas between them, or `plain`; repeat it for each to compare
    #[arg(long, value_name = "VARIANTS")]
    compare: Vec<String>,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    work: WorkFlags,
}

/// One start under one set of variants.
struct Measured {
    name: String,
    imbalance: Estimate,
    /// One for each player.
    objects: Vec<Value>,
}

impl Balance {
    fn stage(&self) -> toml::Table {
        let mut stage = toml::Table::new();
        stage.insert("balance".into(), self.players.clone().into());
        stage.insert("games".into(), toml_count(self.games));
        stage.extend(self.starts.iter().map(|path| ("starts".to_owned(), path.to_string_lossy().as_ref().into())));
        stage.extend(self.finalists.map(|count| ("finalists".to_owned(), toml_count(count))));
        stage
    }

    /// The flags of each run. `--variant` holds in all of them.
    fn games_to_compare(&self) -> Vec<GameFlags> {
        let with = |variants: &String| {
            let own = variants.split(',').map(str::trim).filter(|name| !names::alike(name, PLAIN));
            let mut game = self.game.clone();
            game.variants.extend(own.map(String::from));
            game
        };
        if self.compare.is_empty() { vec![self.game.clone()] } else { self.compare.iter().map(with).collect() }
    }
}

fn measured(manifest: &Manifest, findings: &Findings) -> Vec<Measured> {
    let games = findings.figures_of(metric::GAMES).find_map(|figure| figure.estimate.value).map(|games| games as u64);
    let variants = if manifest.variants.is_empty() { PLAIN.into() } else { manifest.variants.join(",") };
    let of_start = |start: &Figure| {
        let figures = |metric| findings.figures_of(metric).filter(|figure| figure.position == start.position);
        let solved = figures(metric::SOLVED_SCORE).find_map(|figure| figure.estimate.value);
        let object = |Figure { player, position, estimate, .. }: &Figure| {
            json!({
                "player": player, "position": position, "variants": manifest.variants,
                "first_seat_score": estimate.value, "low": estimate.low, "high": estimate.high, "games": games,
                "solved_score": solved, "run": manifest.id, "warnings": findings.warnings,
            })
        };
        Measured {
            name: format!("{variants}, from {}", start.position.as_deref().unwrap_or_default()),
            imbalance: start.estimate,
            objects: figures(metric::SCORE).map(object).collect(),
        }
    };
    findings.figures_of(metric::IMBALANCE).map(of_start).collect()
}

impl Command for Balance {
    fn run(self, console: &Console) -> Result<()> {
        // A mistake in the last of them must show before the first game.
        let mut experiments = Vec::new();
        for game in self.games_to_compare() {
            game.arena(console)?;
            let experiment = game.experiment(console, "balance", self.stage())?;
            experiments.push((Destination::new(console, experiment.manifest(), None)?, experiment));
        }
        let ids: Vec<&str> = experiments.iter().map(|(_, experiment)| experiment.manifest().id.as_str()).collect();
        if (1..ids.len()).any(|at| ids[..at].contains(&ids[at])) {
            return Err(Error::bad_input("`--compare` names the same variants twice"));
        }
        let mut starts = Vec::new();
        for (destination, experiment) in &experiments {
            let run = publish::execute(console, experiment, self.work.options(console))?.run;
            let mut sections = run.findings()?;
            for findings in &mut sections {
                starts.extend(measured(run.manifest(), findings));
                if !run.manifest().variants.is_empty() {
                    findings.title += &format!(", with {}", run.manifest().variants.join(" and "));
                }
            }
            publish::tell_findings(console, &sections)?;
            console.tell(format!("\n{}", destination.publish(console, &run)?))?;
        }
        let imbalance = |start: &Measured| start.imbalance.value.unwrap_or_default();
        starts.sort_by(|one, other| imbalance(other).total_cmp(&imbalance(one)));
        if console.wants_json() {
            return starts.iter().flat_map(|start| &start.objects).try_for_each(|object| console.answer(object, ""));
        }
        if ids.len() > 1 {
            console.tell("\nHow far the first seat's score is from even, the fairest last")?;
            starts
                .iter()
                .try_for_each(|start| console.tell(format!("  {}: {}", start.name, Cell::Share(start.imbalance, 1))))?;
            console.tell(format!("\nFor charts: {} report {}", console.program.name, ids.join(" ")))?;
        }
        Ok(())
    }
}
