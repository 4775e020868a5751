use renard_store::findings::Cell;
use renard_store::{ErrorKind, Result};
use serde_json::json;

use crate::Command;
use crate::console::Console;
use crate::flags::GameFlags;

/// Look for the usual mistakes in a game's rules, by random games, and say how fast they run
#[derive(clap::Args)]
#[command(after_help = "It exits with 1 at the first mistake, and shows the moves that led there.

Example: {program} check --games 200")]
pub(crate) struct Check {
    /// How many games to play
    #[arg(long, default_value_t = 1_000, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    game: GameFlags,
}

impl Command for Check {
    fn run(self, console: &Console) -> Result<()> {
        // Rules in another language get a short check as they are loaded.
        let check = match self.game.arena(console).and_then(|arena| arena.check_rules(self.games, self.game.seed)) {
            Ok(check) => check,
            Err(error) if error.kind() != ErrorKind::Failed => return Err(error),
            Err(error) => {
                let object = json!({ "ok": false, "games": null, "plies_a_second": null, "error": error.to_string() });
                console.answer(&object, "The rules have a mistake.")?;
                return Err(error);
            }
        };
        let speed = (check.plies as f64 / check.seconds) as u64;
        let [games, plies, shown_speed] = [check.games, check.plies, speed].map(Cell::Count);
        let verdict =
            format!("No mistake in {games} random games of {plies} plies in all, at {shown_speed} plies a second.");
        console.answer(
            &json!({ "ok": true, "games": check.games, "plies": check.plies, "plies_a_second": speed, "notes": check.notes }),
            [&[verdict], &check.notes[..]].concat().join("\n"),
        )
    }
}
