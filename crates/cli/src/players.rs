use renard_commands::{Command, Console};
use renard_games::LEVELS;
use renard_games::fox::{FAIR_LEVELS, V1_LEVELS};
use renard_harness::Contender;
use renard_store::Result;
use serde_json::json;

/// Each ladder's key for scripts, its heading, and its levels.
const LADDERS: [(&str, &str, [&str; 5]); 3] = [
    ("usual", "The five levels, weakest first", LEVELS),
    ("fair", "Five levels for a fairer start", FAIR_LEVELS),
    ("v1", "The five levels of the first release", V1_LEVELS),
];

/// List the players that come with a game
#[derive(clap::Args)]
#[command(after_help = "Example: renard players --game ants")]
pub(crate) struct Players {
    /// The game: fox, ants or a rules file
    #[arg(long, value_name = "GAME", default_value = "fox")]
    game: String,
}

impl Command for Players {
    fn run(self, console: &Console) -> Result<()> {
        let arena = console.workbench().load_game(&self.game, &[], None)?;
        let mut last_heading = String::new();
        for names in arena.shipped_names() {
            let level = LADDERS.iter().find_map(|(ladder, heading, levels)| {
                let level = levels.iter().find(|level| names.iter().any(|name| name.eq_ignore_ascii_case(level)))?;
                Some((*level, Some(*ladder), *heading))
            });
            let (key, ladder, heading) = level.unwrap_or((names[0], None, "Other players"));
            // `perfect` cannot be built before its table, and is listed all the same.
            let player = arena.player_named(key).ok().map(|(player, _)| player);
            let name = player.as_ref().map_or(key, Contender::name);
            let start = player.as_ref().and_then(Contender::start);
            let heading = start.map_or(heading.into(), |start| format!("{heading}, {start}"));
            if heading != last_heading {
                console.tell(format!("{}{heading}:", if last_heading.is_empty() { "" } else { "\n" }))?;
                last_heading = heading;
            }
            let object = json!({ "player": key, "name": name, "ladder": ladder, "start": start });
            console.answer(&object, format!("  {key:<19}{}", if name == key { "" } else { name }).trim_end())?;
        }
        Ok(())
    }
}
