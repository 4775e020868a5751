//! From what a log calls a level to a player. Visitors may have written a log, so no cell can name a program.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use renard_core::{Contender, StageReader, names};
use renard_store::{Error, Result, text};

const MOST_LEVELS: usize = 24;
/// A column with more different texts than this holds no levels, and the rest are not looked up.
const MOST_SPELLINGS: usize = 2_000;

/// What the user has said of the log's levels.
pub(in crate::fit) struct LevelNames {
    /// The log's names, each with the player that it stands for.
    pub(in crate::fit) given: BTreeMap<String, String>,
    /// Where their files may be, in order.
    pub(in crate::fit) directories: Vec<String>,
}

pub(super) struct KnownLevel {
    pub(super) name: String,
    /// What the experiment names it by.
    pub(super) text: String,
    pub(super) player: Contender,
}

pub(super) struct Levels<'a, 'stage, 'doc> {
    stage: &'a StageReader<'stage, 'doc>,
    names: &'a LevelNames,
    pub(super) known: Vec<KnownLevel>,
    spellings: HashMap<String, Option<usize>>,
}

/// Whether a cell is numbers for the game's own engine, such as `kind=mcts,nodes=200`.
fn is_inline(cell: &str) -> bool {
    let is_safe = |(key, value): (&str, &str)| {
        value.trim().parse::<f64>().is_ok() || (key.trim() == "kind" && ["mcts", "alphabeta"].contains(&value.trim()))
    };
    !cell.contains(':') && cell.split(',').all(|pair| pair.split_once('=').is_some_and(is_safe))
}

impl<'a, 'stage, 'doc> Levels<'a, 'stage, 'doc> {
    pub(super) fn new(stage: &'a StageReader<'stage, 'doc>, names: &'a LevelNames) -> Self {
        Self { stage, names, known: Vec::new(), spellings: HashMap::new() }
    }

    /// The number of the level that a cell names, if it names any.
    pub(super) fn find(&mut self, cell: &str) -> Result<Option<usize>> {
        if let Some(&known) = self.spellings.get(cell) {
            return Ok(known);
        } else if self.spellings.len() >= MOST_SPELLINGS || cell.is_empty() {
            return Ok(None);
        }
        let number = self.look_up(cell)?.map(|level| self.number_of(level)).transpose()?;
        self.spellings.insert(cell.into(), number);
        Ok(number)
    }

    fn number_of(&mut self, level: KnownLevel) -> Result<usize> {
        let is_same = |known: &KnownLevel| {
            (known.player.identity(), known.player.start()) == (level.player.identity(), level.player.start())
        };
        let number = self.known.iter().position(is_same).unwrap_or(self.known.len());
        if number == MOST_LEVELS {
            let error = Error::bad_input(format!("the log names more than {MOST_LEVELS} levels"));
            return Err(error.help("split it, or leave out the rare ones"));
        }
        self.known.extend((number == self.known.len()).then_some(level));
        Ok(number)
    }

    fn look_up(&self, cell: &str) -> Result<Option<KnownLevel>> {
        let level = |name: Option<&str>, text: &str| {
            let player = self.stage.look_up(text)?;
            Ok(KnownLevel { name: name.unwrap_or(player.name()).into(), text: text.into(), player })
        };
        if let Some((name, text)) = self.names.given.iter().find(|(name, _)| names::alike(name, cell)) {
            return level(Some(name), text).map(Some);
        }
        if let Some(file) = self.file_for(cell) {
            return level(None, &file).map(Some);
        }
        let is_a_name = !cell.contains([':', '=', '/', '\\', '.']);
        Ok((is_a_name && !self.stage.has_file(cell) || is_inline(cell)).then(|| level(None, cell).ok()).flatten())
    }

    /// The file that a cell names, or the one that calibration would have written for a level of that name.
    fn file_for(&self, cell: &str) -> Option<String> {
        let path = cell.replace('\\', "/");
        let is_a_file = [".toml", ".json"].iter().any(|end| path.ends_with(end)) && !path.contains(':');
        let names = match is_a_file {
            true => [path.clone(), path.rsplit('/').next().unwrap_or_default().into()],
            false => ["toml", "json"].map(|end| format!("{}.{end}", text::file_name(cell))),
        };
        let here = is_a_file.then(String::new);
        let directories = self.names.directories.iter().chain(&here);
        let mut files = directories.flat_map(|directory| names.iter().map(move |name| Path::new(directory).join(name)));
        files.find_map(|file| file.to_str().filter(|file| self.stage.has_file(file)).map(String::from))
    }
}
