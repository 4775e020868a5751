//! Flags that several commands share.

mod expected;
mod size;
mod work;

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use renard_harness::Arena;
use renard_stats::{Model, Sprt};
use renard_store::run::Source;
use renard_store::{Error, Result, text};

pub(crate) use self::expected::ExpectedGame;
pub(crate) use self::size::read_size;
pub(crate) use self::work::WorkFlags;
use crate::console::Console;

#[derive(Args)]
pub(crate) struct GameFlags {
    /// The game: fox, peg or ants
    #[arg(long, default_value = "fox", value_name = "GAME")]
    game: String,
    /// A variant of the game, such as split-decks or product for Ants; may repeat
    #[arg(long = "variant", value_name = "NAME")]
    variants: Vec<String>,
    /// A data file in place of the game's own, such as the tiles of Ants
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// The seed of every deal and random choice
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub(crate) seed: u64,
}

impl GameFlags {
    /// Whether the game is peg solitaire, which has no arena, and so no variants or data file.
    pub(crate) fn is_peg(&self) -> Result<bool> {
        let peg = self.game.trim().eq_ignore_ascii_case("peg");
        if peg && (self.rules.is_some() || !self.variants.is_empty()) {
            return Err(Error::bad_input("peg solitaire takes no `--variant` or `--rules`")
                .help("choose a board with `--board`"));
        }
        Ok(peg)
    }

    pub(crate) fn arena(&self, console: &Console) -> Result<Arena> {
        let read = |path: &PathBuf| {
            text::read(path, text::SETTINGS_LIMIT).map(|text| Source::new(path.to_string_lossy(), text))
        };
        console.workbench().arena(&self.game, &self.variants, self.rules.as_ref().map(read).transpose()?)
    }

    /// The text of an experiment on this game, with one stage.
    pub(crate) fn experiment(&self, stage: toml::Table) -> Result<String> {
        let mut experiment =
            toml::Table::from_iter([("game".into(), self.game.as_str().into()), ("stage".into(), vec![stage].into())]);
        if !self.variants.is_empty() {
            experiment.insert("variants".into(), self.variants.clone().into());
        }
        experiment.extend(self.rules.iter().map(|path| ("rules".to_owned(), path.to_string_lossy().as_ref().into())));
        toml::to_string(&experiment).map_err(Error::failed)
    }
}

#[derive(Args)]
pub(crate) struct PositionFlags {
    /// A position as text [default: the start]
    #[arg(long, value_name = "TEXT", conflicts_with = "positions", allow_hyphen_values = true)]
    position: Option<String>,
    /// A file with one position a line, each answered in order
    #[arg(long, value_name = "FILE")]
    positions: Option<PathBuf>,
    /// Moves to play from the position first, with spaces between them
    #[arg(long, value_name = "MOVES", default_value = "", hide_default_value = true)]
    pub(crate) moves: String,
}

impl PositionFlags {
    /// Every position asked for, read before any is answered. The start is the text `start`.
    pub(crate) fn read<T>(&self, mut read: impl FnMut(&str) -> Result<T>) -> Result<Vec<T>> {
        let Some(path) = &self.positions else { return Ok(vec![read(self.position.as_deref().unwrap_or("start"))?]) };
        let list = text::read(path, text::LIST_LIMIT)?;
        let positions =
            text::entries(&list).map(|(line, entry)| read(entry).map_err(|error| error.at_line(path, line)));
        let positions = positions.collect::<Result<Vec<T>>>()?;
        if positions.is_empty() {
            return Err(Error::bad_input("there is no position").in_file(path).help("write one position a line"));
        }
        Ok(positions)
    }

    /// The same for a game of the workbench, as text that it has checked, with the moves.
    pub(crate) fn in_arena(&self, arena: &Arena, seed: u64) -> Result<Vec<String>> {
        self.read(|text| {
            let position = if text.trim().eq_ignore_ascii_case("start") { arena.start(seed) } else { text.to_owned() };
            arena.situation(&position, &self.moves).map(|_| position)
        })
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum ModelName {
    #[default]
    Logistic,
    #[value(alias = "normalised")]
    Normalized,
}

#[derive(Args)]
pub(crate) struct TestFlags {
    /// A sequential test between two Elo bounds, such as 0,10 or -3,1
    #[arg(long, value_name = "LO,HI", allow_hyphen_values = true, value_parser = list::<f64, 2>)]
    sprt: Option<[f64; 2]>,
    /// The unit of those bounds
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    model: ModelName,
}

impl TestFlags {
    pub(crate) fn test(&self) -> Result<Option<Sprt>> {
        let model = match self.model {
            ModelName::Logistic => Model::Logistic,
            ModelName::Normalized => Model::Normalized,
        };
        self.sprt.map(|[low, high]| Sprt::new(low, high, model).map_err(Error::bad_input)).transpose()
    }

    /// The same test as keys of a stage.
    pub(crate) fn keys(&self) -> Vec<(String, toml::Value)> {
        let (Some(bounds), Some(model)) = (self.sprt, self.model.to_possible_value()) else { return Vec::new() };
        vec![("sprt".into(), bounds.to_vec().into()), ("model".into(), model.get_name().into())]
    }
}

/// Reads so many numbers with commas between them.
pub(crate) fn list<T: std::str::FromStr, const COUNT: usize>(text: &str) -> std::result::Result<[T; COUNT], String> {
    let numbers =
        text.trim().trim_matches(['[', ']']).split(',').map(|number| number.trim().replace('−', "-").parse().ok());
    let numbers: Option<Vec<T>> = numbers.collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("give {COUNT} numbers with commas between them"))
}

/// A count as a value of an experiment, where one too large is refused with its limit.
pub(crate) fn toml_count(count: u64) -> toml::Value {
    i64::try_from(count).unwrap_or(i64::MAX).into()
}
