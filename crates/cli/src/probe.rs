use renard_commands::flags::{GameFlags, PositionFlags};
use renard_commands::{Command, Console};
use renard_games::fox::solved::ranked_moves;
use renard_rules::fox::History;
use renard_solve::fox::Table;
use renard_store::Result;
use serde_json::json;

use crate::solved::{read_game, require_fox, verdict};

/// Look a position up in the solved table
#[derive(clap::Args)]
#[command(after_help = "The table comes from `renard solve`.\n\nExample: renard probe --position start --each-move")]
pub(crate) struct Probe {
    /// Also give the value after each legal move, best first
    #[arg(long)]
    each_move: bool,
    #[command(flatten)]
    positions: PositionFlags,
    #[command(flatten)]
    game: GameFlags,
}

impl Command for Probe {
    fn run(self, console: &Console) -> Result<()> {
        require_fox(&self.game, console)?;
        let moves = || self.positions.moves.split_whitespace();
        let games = self.positions.read(|text| read_game(text, moves()))?;
        let table = Table::open(console.data());
        // Better no answers than half of them.
        let most_hens = games.iter().map(History::position).max_by_key(|position| position.hens().len());
        most_hens.map(|position| table.probe(position)).transpose()?;
        games.iter().try_for_each(|game| self.answer(console, &table, game))
    }
}

impl Probe {
    fn answer(&self, console: &Console, table: &Table, game: &History) -> Result<()> {
        let position = game.position();
        let value = table.probe(position)?;
        let in_time = value.hens_win_in_time(position);
        let mut object = json!({
            "position": position.to_string(), "hens_win": value.hens_win(), "moves_to_win": value.moves_to_win(),
            "within_move_cap": in_time.filter(|_| value.hens_win()),
        });
        let late = if value.hens_win() && in_time == Some(false) { ", but not before the move cap" } else { "" };
        let mut text = format!("{position}: {}{late}", verdict(value));
        // The table knows the board alone, which repetition or the cap may have overtaken.
        let reason = game.ending().map(|ending| ending.outcome().reason);
        object["reason"] = reason.into();
        if let (Some(reason), None) = (reason, position.ending()) {
            text += &format!("\n  That is the board alone: this game has ended ({reason}).");
        }
        if self.each_move {
            let mut entries = Vec::new();
            let moves = ranked_moves(table, position)?;
            for (chosen, after) in moves {
                let name = chosen.to_string();
                text += &format!("\n  {name:<8} then {}", verdict(after));
                entries
                    .push(json!({ "move": name, "hens_win": after.hens_win(), "moves_to_win": after.moves_to_win() }));
            }
            object["moves"] = entries.into();
        }
        console.answer(&object, text)
    }
}
