use std::path::Path;

use clap::Args;
use renard_harness::names;
use renard_store::run::StoredRun;
use renard_store::{Error, Result};

use crate::console::Console;

/// `--game` and `--variant` for a command on a stored run. The run knows its game, so they can only confirm it.
#[derive(Args)]
pub struct ExpectedGame {
    /// Refuse a run of any other game [default: the run's]
    #[arg(long, value_name = "GAME")]
    game: Option<String>,
    /// Refuse a run without this variant; may repeat
    #[arg(id = "expected_variants", long = "variant", value_name = "NAME")]
    variants: Vec<String>,
}

impl ExpectedGame {
    /// Refuses the flags unless they fit this game.
    pub fn check(&self, game: &str, variants: &[String]) -> Result<()> {
        let has = |given: &String| variants.iter().any(|own| names::alike(given, own));
        // A run knows a rules file by its name alone.
        let is_it = |given: &String| names::alike(given, game) || Path::new(given).ends_with(game);
        if self.game.as_ref().is_none_or(is_it) && self.variants.iter().all(has) {
            return Ok(());
        }
        let own = [&[game.to_owned()], variants].concat().join(", ");
        Err(Error::bad_input(format!("these are games of `{own}`")).help("leave out `--game` and `--variant`"))
    }

    /// Opens a run by id or path, if it is of the game expected.
    pub fn open_run(&self, console: &Console, name: &str) -> Result<StoredRun> {
        let run = console.open_run(name)?;
        self.check(&run.manifest().game, &run.manifest().variants).map(|()| run)
    }
}
