use std::path::PathBuf;

use renard_games::fox::solved::edge_openings;
use renard_harness::estimate;
use renard_rules::Seat;
use renard_solve::fox::Table;
use renard_store::findings::Cell;
use renard_store::{Result, text};
use serde_json::json;

use super::matches;
use crate::console::Console;
use crate::flags::GameFlags;
use crate::progress::Bar;
use crate::publish;
use crate::solved::require_fox;

/// The most openings that are played to judge a set.
const MOST_JUDGED: usize = 1000;

/// Generate a set of openings, or take yours, and report its balance
#[derive(clap::Args)]
#[command(after_help = "Example: renard openings --count 500 --out book.txt")]
pub(crate) struct Args {
    /// How many to generate
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=500_000))]
    count: u64,
    /// Draw them from the solved table's edge: won for the hens, but by two moves at most
    #[arg(long)]
    edge: bool,
    /// The file to write [default: one under the data directory]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Generate nothing, and judge this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "edge", "out"])]
    check: Option<PathBuf>,
    /// The two players whose games judge the set
    #[arg(long, num_args = 2, value_names = ["A", "B"], default_values = ["nodes=400", "nodes=100"])]
    players: Vec<String>,
    #[command(flatten)]
    game: GameFlags,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let arena = self.game.arena(console)?;
        // A mistake must show before a file is written over.
        self.players.iter().try_for_each(|player| arena.player_named(player).map(drop))?;
        let path = self.check.clone().map_or_else(|| self.generate(console), Ok)?;
        let count = text::entries(&text::read(&path, text::LIST_LIMIT)?).count();
        let games = 2 * count.clamp(1, MOST_JUDGED) as u64;
        // With a directory in front, a file called `start` is still that file.
        let stage = matches::stage(
            [&self.players[0], &self.players[1]],
            games,
            &PathBuf::from(".").join(&path).to_string_lossy(),
        );
        let experiment = self.game.experiment(console, "openings", stage)?;
        let run = publish::execute(console, &experiment, console.options())?.run;
        let (duel, _) = matches::results(&run)?;

        let first_wins = (duel.in_seat(Seat::First) + duel.in_seat(Seat::Second).flipped()).win_rate();
        let findings = run.findings()?;
        let telling = findings.iter().find_map(|stage| stage.figure("share of telling pairs"));
        let telling = telling.map(|figure| figure.estimate).unwrap_or_default();
        let seat = &run.manifest().seats[0];
        let object = json!({
            "file": path.to_string_lossy(), "openings": count, "run": run.manifest().id, "games": games,
            format!("{seat}_win_rate"): estimate(first_wins), "telling_pairs": telling,
        });
        let text = format!(
            "{} openings in {}\nIn {} games of {} against {}, {} were wins for {seat}, and {} of the pairs told the players apart.",
            Cell::Count(count as u64),
            path.display(),
            Cell::Count(games),
            self.players[0],
            self.players[1],
            Cell::Share(estimate(first_wins), 0),
            Cell::Share(telling, 0)
        );
        console.answer(&object, text)
    }

    fn generate(&self, console: &Console) -> Result<PathBuf> {
        let (arena, seed) = (self.game.arena(console)?, self.game.seed);
        let (kind, suffix, positions) = if self.edge {
            ("Edge", "-edge", self.on_the_edge(console)?)
        } else {
            ("Balanced", "", arena.balanced_openings(self.count, seed))
        };
        let default =
            || console.data.join("openings").join(format!("{}{suffix}-{}-seed-{seed}.txt", arena.key(), self.count));
        let path = self.out.clone().unwrap_or_else(default);
        text::write(&path, format!("# {kind} openings, seed {seed}\n{}\n", positions.join("\n"))).map(|()| path)
    }

    fn on_the_edge(&self, console: &Console) -> Result<Vec<String>> {
        require_fox(&self.game, console)?;
        let bar = Bar::new();
        let positions = edge_openings(&Table::open(&console.data), self.count, self.game.seed, |found| {
            bar.show("Walking to the table's edge", found as f64 / self.count as f64, None);
            true
        })?;
        Ok(positions.iter().map(ToString::to_string).collect())
    }
}
