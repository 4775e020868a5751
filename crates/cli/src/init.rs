use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use renard_commands::{Command, Console};
use renard_games::fox::{FAIR_LEVELS, V1_LEVELS};
use renard_games::{ADAPTIVE_LADDERS, LEVELS};
use renard_harness::Workbench;
use renard_store::{Error, Result};
use serde_json::json;

/// The example experiments and what they need, each under its path. `build.rs` lists them.
const BUNDLED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/bundled.rs"));

/// The games that have levels, each with its engine and its ladders.
const GAMES: [(&str, &str, &[[&str; 5]]); 2] = [
    ("fox", renard_search::fox::ENGINE, &[LEVELS, FAIR_LEVELS, V1_LEVELS]),
    ("ants", renard_search::ants::ENGINE, &[LEVELS]),
];

/// Write the example experiments and rules files, and the levels as JSON; overwrite nothing
#[derive(clap::Args)]
#[command(display_order = 0, after_help = "Example: renard init && renard run experiments/quickstart.toml")]
pub(crate) struct Init {
    /// Where to write them [default: here]
    #[arg(value_name = "DIR")]
    directory: Option<PathBuf>,
}

impl Command for Init {
    fn run(self, console: &Console) -> Result<()> {
        let directory = self.directory.unwrap_or_default();
        if directory.is_file() {
            return Err(Error::bad_input(format!("{} is a file", directory.display())).help("name a directory"));
        }
        let levels = levels(&console.workbench())?;
        let levels = levels.iter().map(|(name, text)| (name.as_str(), text.as_bytes()));
        let tiles = ("examples/ants-tiles.toml", renard_games::ants::TILES.as_bytes());
        let mut written = Vec::new();
        let mut kept = Vec::new();
        let mut lines = String::new();
        for (name, contents) in BUNDLED.iter().copied().chain([tiles]).chain(levels) {
            let path = directory.join(name);
            let is_new = write_new(&path, contents).map_err(|error| Error::io("write", &path, &error))?;
            let (list, verb) = if is_new { (&mut written, "wrote") } else { (&mut kept, "kept ") };
            list.push(path.to_string_lossy().into_owned());
            lines += &format!("{verb} {}\n", path.display());
        }
        // Printing waits until now, since a closed pipe ends the program.
        let next = directory.join("experiments/quickstart.toml");
        let text = format!("{lines}\nNext: renard run {}", next.display());
        console.answer(&json!({ "written": written, "kept": kept }), text)
    }
}

/// The shipped levels with every default written out, as a run saves the players that it makes.
fn levels(workbench: &Workbench) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for (game, engine, ladders) in GAMES {
        let arena = workbench.arena(game, &[], None)?;
        for name in ladders.as_flattened() {
            let (level, _) = arena.player_named(name)?;
            let mut settings = level.settings().clone();
            for (key, text) in [("name", level.name()), ("game", game), ("calibrated_on", engine)] {
                settings.set_text(key, text);
            }
            level.start().inspect(|start| settings.set_text("start", start));
            files.push((format!("levels/{game}/{name}.json"), settings.to_json_file()));
        }
    }
    // Apart from the levels, where every file is a player.
    files.extend(ADAPTIVE_LADDERS.map(|(game, text)| (format!("ladders/{game}.json"), text.into())));
    Ok(files)
}

/// Writes a file unless something has its name already, and says whether it did.
fn write_new(path: &Path, contents: &[u8]) -> io::Result<bool> {
    path.parent().map(fs::create_dir_all).transpose()?;
    match File::create_new(path) {
        Err(_) if path.symlink_metadata().is_ok() => Ok(false),
        // The next `init` would keep half a file.
        created => created?.write_all(contents).map(|()| true).inspect_err(|_| _ = fs::remove_file(path)),
    }
}
