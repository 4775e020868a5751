use std::path::PathBuf;

use clap::Args;
use renard_harness::{Arena, Experiment, names};
use renard_store::run::Source;
use renard_store::{Error, Result};

use crate::console::Console;

/// `--game`, `--variant`, `--rules` and `--seed`.
#[derive(Args, Clone)]
#[non_exhaustive]
pub struct GameFlags {
    /// The game's key, unless it is the default one.
    #[arg(
        long,
        value_name = "GAME",
        help = "The game: {games}, a rules file (.js, .mjs, .py) or openspiel:NAME [default: {default game}]"
    )]
    pub game: Option<String>,
    /// A variant of the game; may repeat
    #[arg(long = "variant", value_name = "NAME")]
    pub variants: Vec<String>,
    /// A data file in place of the game's own
    #[arg(long, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// The seed of every deal and random choice
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub seed: u64,
}

impl GameFlags {
    fn key(&self, console: &Console) -> &str {
        self.game.as_deref().or_else(|| console.workbench().games().next()).unwrap_or_default()
    }

    /// The game for two that the flags name.
    pub fn arena(&self, console: &Console) -> Result<Arena> {
        let key = self.key(console);
        let rules = self.rules.as_deref().map(Source::read).transpose()?;
        console.workbench().load_game(key, &self.variants, rules).map_err(|error| {
            match console.program.puzzle_advice.iter().find(|(puzzle, _)| names::alike(key, puzzle)) {
                Some(&(_, advice)) => error.help(advice),
                None => error,
            }
        })
    }

    /// An experiment on this game, with one stage.
    pub(crate) fn experiment(&self, console: &Console, name: &str, stage: toml::Table) -> Result<Experiment> {
        let mut experiment =
            toml::Table::from_iter([("game".into(), self.key(console).into()), ("stage".into(), vec![stage].into())]);
        if !self.variants.is_empty() {
            experiment.insert("variants".into(), self.variants.clone().into());
        }
        experiment.extend(self.rules.iter().map(|path| ("rules".to_owned(), path.to_string_lossy().as_ref().into())));
        let text = toml::to_string(&experiment).map_err(Error::failed)?;
        console.workbench().experiment_from_text(name, &text, Some(self.seed))
    }
}
