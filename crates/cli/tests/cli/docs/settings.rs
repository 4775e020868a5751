//! Blocks of TOML and JSON: experiments or parts of one, players, and the tiles of Ants.

use std::path::Path;

use toml::{Table, Value};

use super::Verdict;

/// What a page has said so far, which its later blocks may take for granted.
#[derive(Default)]
pub(super) struct Context {
    game: Option<Value>,
    players: Table,
}

impl Context {
    pub(super) fn load(&mut self, block: &str, directory: &Path) -> Verdict {
        let (workbench, path) = (renard_games::workbench(directory.join("data")), directory.join("block"));
        let keys: Table = block.parse().unwrap_or_default();
        if ["stage", "players", "slurm"].iter().any(|&key| keys.contains_key(key)) {
            std::fs::write(&path, self.completed(keys).to_string()).unwrap();
            return workbench.experiment(&path, None).map(drop).map_err(|error| error.to_string());
        }
        std::fs::write(&path, block).unwrap();
        let as_player = |game| workbench.arena(game, &[], None)?.player_named(path.to_str().unwrap()).map(drop);
        let as_tiles = renard_games::ants::read_tiles(&renard_store::run::Source::new("block", block)).map(drop);
        as_player("fox").or_else(|error| as_player("ants").or(as_tiles).map_err(|_| error.to_string()))
    }

    /// A whole experiment, with the game and the players of the earlier blocks.
    fn completed(&mut self, mut keys: Table) -> Table {
        if let Some(game) = keys.get("game").filter(|&game| Some(game) != self.game.as_ref()) {
            *self = Self { game: Some(game.clone()), players: Table::new() };
        }
        keys.extend(self.game.clone().map(|game| ("game".into(), game)));
        self.players.extend(keys.get("players").and_then(Value::as_table).cloned().unwrap_or_default());
        let any_stage = || vec![toml::toml! { match = ["random", "random"] games = 2 }].into();
        let stages = keys.entry("stage").or_insert_with(any_stage).as_array().cloned().unwrap_or_default();
        let saved: Vec<&str> = stages.iter().filter_map(saved_by).collect();
        self.players.retain(|name, _| !saved.contains(&name));
        keys.insert("players".into(), self.players.clone().into());
        self.players.extend(saved.iter().map(|&name| (name.into(), toml::toml! { nodes = 50 }.into())));
        keys
    }
}

fn saved_by(stage: &Value) -> Option<&str> {
    stage.get("save_as").and_then(Value::as_str).or(stage.get("tune").map(|_| "tuned"))
}
