use std::path::PathBuf;

use renard_harness::{Arena, estimate, metric};
use renard_rules::Seat;
use renard_store::findings::Cell;
use renard_store::{Result, text};
use serde_json::json;

use super::matches;
use crate::Command;
use crate::console::Console;
use crate::flags::GameFlags;
use crate::publish;

/// The most openings that are played to judge a set.
const MOST_JUDGED: usize = 1000;
const BALANCED: &str = "Balanced";

/// Generate a set of openings, or take yours, and report its balance
#[derive(clap::Args)]
#[command(after_help = "Example: {program} openings --count 500 --out book.txt")]
pub struct Openings {
    /// How many to generate
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=500_000))]
    count: u64,
    /// The file to write [default: one under the data directory]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Generate nothing, and judge this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["count", "out"])]
    check: Option<PathBuf>,
    /// The two players whose games judge the set
    #[arg(long, num_args = 2, value_names = ["A", "B"], default_values = ["nodes=400", "nodes=100"])]
    players: Vec<String>,
    #[command(flatten)]
    game: GameFlags,
}

impl Command for Openings {
    fn run(self, console: &Console) -> Result<()> {
        self.run_with(console, BALANCED, |game, count| {
            let arena = game.arena(console)?;
            let openings = arena.balanced_openings(count, game.seed);
            // Hosted rules that failed meanwhile say so at the next question.
            arena.situation(&arena.start(game.seed), "").map(|_| openings)
        })
    }
}

impl Openings {
    /// Runs the command with another way to generate so many positions. `kind`, a capitalised word, names their file.
    pub fn run_with(
        self,
        console: &Console,
        kind: &str,
        generate: impl FnOnce(&GameFlags, u64) -> Result<Vec<String>>,
    ) -> Result<()> {
        let arena = self.game.arena(console)?;
        // A mistake must show before a file is written over.
        self.players.iter().try_for_each(|player| arena.player_named(player).map(drop))?;
        let path = match &self.check {
            Some(path) => path.clone(),
            None => self.save(console, &arena, kind, &generate(&self.game, self.count)?)?,
        };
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
        let decisive = findings.iter().find_map(|stage| stage.figures_of(metric::DECISIVE_PAIRS).next());
        let decisive = decisive.map(|figure| figure.estimate).unwrap_or_default();
        let seat = &run.manifest().seats[0];
        let object = json!({
            "file": path.to_string_lossy(), "openings": count, "run": run.manifest().id, "games": games,
            format!("{seat}_win_rate"): estimate(first_wins), "telling_pairs": decisive,
        });
        let text = format!(
            "{} openings in {}\nIn {} games of {} against {}, {} were wins for {seat}, and {} of the pairs told the players apart.",
            Cell::Count(count as u64),
            path.display(),
            Cell::Count(games),
            self.players[0],
            self.players[1],
            Cell::Share(estimate(first_wins), 0),
            Cell::Share(decisive, 0)
        );
        console.answer(&object, text)
    }

    fn save(&self, console: &Console, arena: &Arena, kind: &str, positions: &[String]) -> Result<PathBuf> {
        let seed = self.game.seed;
        let suffix = if kind == BALANCED { String::new() } else { format!("-{}", text::file_name(kind)) };
        let name = format!("{}{suffix}-{}-seed-{seed}.txt", arena.key(), self.count);
        let path = self.out.clone().unwrap_or_else(|| console.data().join("openings").join(name));
        text::write(&path, format!("# {kind} openings, seed {seed}\n{}\n", positions.join("\n"))).map(|()| path)
    }
}
