use std::path::PathBuf;

use clap::Args;
use renard_harness::{Arena, Experiment, names};
use renard_store::run::Source;
use renard_store::{Error, Result};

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
        let peg = names::alike(&self.game, "peg");
        if peg && (self.rules.is_some() || !self.variants.is_empty()) {
            return Err(Error::bad_input("peg solitaire takes no `--variant` or `--rules`")
                .help("choose a board with `--board`"));
        }
        Ok(peg)
    }

    pub(crate) fn arena(&self, console: &Console) -> Result<Arena> {
        let rules = self.rules.as_deref().map(Source::read).transpose()?;
        let arena = console.workbench().arena(&self.game, &self.variants, rules);
        if self.is_peg()? { arena.map_err(|error| error.help("ask `renard hint` about a position")) } else { arena }
    }

    /// An experiment on this game, with one stage.
    pub(crate) fn experiment(&self, console: &Console, name: &str, stage: toml::Table) -> Result<Experiment> {
        let mut experiment =
            toml::Table::from_iter([("game".into(), self.game.as_str().into()), ("stage".into(), vec![stage].into())]);
        if !self.variants.is_empty() {
            experiment.insert("variants".into(), self.variants.clone().into());
        }
        experiment.extend(self.rules.iter().map(|path| ("rules".to_owned(), path.to_string_lossy().as_ref().into())));
        let text = toml::to_string(&experiment).map_err(Error::failed)?;
        console.workbench().experiment_from_text(name, &text, Some(self.seed))
    }
}
