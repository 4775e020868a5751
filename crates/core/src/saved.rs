//! The players that stages make, as findings hold them and as files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use renard_store::findings::{Findings, SavedPlayer};
use renard_store::run::{Manifest, StoredRun};
use renard_store::{Result, text};

use crate::Settings;
use crate::setup::name_of_file;

/// The keys of a player file that are about the player, and do not change its play.
const LABELS: [&str; 5] = ["name", "game", "calibrated_on", "start", TUNED_ON];

/// The key under which a player remembers the lists of openings that it was tuned on.
pub(crate) const TUNED_ON: &str = "tuned_on";

impl Settings {
    /// What decides the play of a saved player.
    pub fn of_saved(player: &SavedPlayer) -> Result<Self> {
        let mut settings = Self::from_json(&player.settings)?;
        LABELS.iter().for_each(|key| settings.remove(key));
        Ok(settings)
    }
}

/// Writes the players that a run made into a directory, each as TOML and as JSON, beside any file that they name. It
/// gives the paths of the TOML files. Names that differ only in their signs, such as ★ and ★★, get numbered files.
pub fn write_players(run: &StoredRun, directory: &Path) -> Result<Vec<PathBuf>> {
    let sections = run.findings()?;
    let mut taken = HashSet::new();
    for (path, contents) in other_files(&sections, directory) {
        taken.extend(path.file_stem().map(|stem| stem.to_string_lossy().into_owned()));
        text::write(&path, contents)?;
    }
    let write = |player: SavedPlayer| {
        let plain = text::file_name(&player.name);
        let mut stems = std::iter::once(plain.clone()).chain((2..).map(|number| format!("{plain}-{number}")));
        let stem = stems.find(|stem| taken.insert(stem.clone())).unwrap_or_default();
        write_player(run.manifest(), &player, directory, &stem)
    };
    sections.into_iter().flat_map(|findings| findings.players).map(write).collect()
}

/// Where [`write_players`] puts the other files that stages made, with their texts.
pub fn other_files<'a>(sections: &'a [Findings], directory: &Path) -> Vec<(PathBuf, &'a str)> {
    // A run may be a stranger's, so the name is ours.
    let path = |name: &str| directory.join(format!("{}.json", text::file_name(name.trim_end_matches(".json"))));
    sections.iter().flat_map(|findings| &findings.files).map(|(name, text)| (path(name), text.as_str())).collect()
}

fn write_player(run: &Manifest, player: &SavedPlayer, directory: &Path, stem: &str) -> Result<PathBuf> {
    let settings = Settings::from_json(&player.settings)?;
    for source in run.sources.iter().filter(|source| source.binary) {
        let bytes = source.bytes()?;
        let name = name_of_file(&bytes);
        if settings.leaves().iter().any(|(_, value)| **value == name) {
            text::write(&directory.join(name), bytes)?;
        }
    }
    text::write(&directory.join(format!("{stem}.json")), settings.to_json_file())?;
    let path = directory.join(format!("{stem}.toml"));
    text::write(&path, settings.to_toml()?).map(|()| path)
}
