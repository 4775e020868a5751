//! The players that stages make, as findings hold them and as files.

use std::path::{Path, PathBuf};

use renard_store::findings::SavedPlayer;
use renard_store::run::Manifest;
use renard_store::{Result, text};

use crate::Settings;
use crate::setup::name_of_file;

/// The keys of a player file that are about the player, and do not change its play.
const LABELS: [&str; 3] = ["name", "game", "calibrated_on"];

impl Settings {
    /// What decides the play of a saved player.
    pub fn of_saved(player: &SavedPlayer) -> Result<Self> {
        let mut settings = Self::from_json(&player.settings)?;
        LABELS.iter().for_each(|key| settings.remove(key));
        Ok(settings)
    }
}

/// Writes a player that a run made into a directory, as TOML and as JSON, beside any file that it names. It gives the
/// path of the TOML.
pub fn write_player(run: &Manifest, player: &SavedPlayer, directory: &Path) -> Result<PathBuf> {
    let settings = Settings::from_json(&player.settings)?;
    for source in run.sources.iter().filter(|source| source.binary) {
        let bytes = source.bytes()?;
        let name = name_of_file(&bytes);
        if settings.leaves().iter().any(|(_, value)| **value == name) {
            text::write(&directory.join(name), bytes)?;
        }
    }
    let stem = text::file_name(&player.name);
    text::write(&directory.join(format!("{stem}.json")), settings.to_json_file())?;
    let path = directory.join(format!("{stem}.toml"));
    text::write(&path, settings.to_toml()?).map(|()| path)
}
