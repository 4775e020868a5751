//! What the commands that use the table of Fox and Hens have in common.

use renard_commands::Console;
use renard_commands::flags::GameFlags;
use renard_rules::fox::{FoxAndHens, History};
use renard_rules::{Game, play_line};
use renard_solve::fox::Value;
use renard_store::{Error, Result};

use crate::peg::is_peg;

/// Refuses a game that has no table of perfect play.
pub(crate) fn require_fox(game: &GameFlags, console: &Console) -> Result<()> {
    if is_peg(game)? {
        return Err(Error::bad_input("this command is for Fox and Hens").help("for peg solitaire, use `renard hint`"));
    }
    match game.arena(console)?.key() {
        "fox" => Ok(()),
        other => Err(Error::bad_input(format!("the game `{other}` has no solved table"))),
    }
}

/// A game from its opening and its moves, as text.
pub(crate) fn read_game<'a>(opening: &str, moves: impl Iterator<Item = &'a str>) -> Result<History> {
    let mut game = FoxAndHens.read_position(opening).map_err(Error::bad_input)?;
    play_line(&FoxAndHens, &mut game, moves, |_, _| {}).map_err(Error::bad_input)?;
    Ok(game)
}

/// A value of the table, in words.
pub(crate) fn verdict(value: Value) -> String {
    match (value.hens_win(), value.moves_to_win()) {
        (false, _) => "the fox holds".into(),
        (true, None) => "the hens win".into(),
        (true, Some(0)) => "the hens have won".into(),
        (true, Some(1)) => "the hens win in 1 move".into(),
        (true, Some(moves)) => format!("the hens win in {moves} moves"),
    }
}
