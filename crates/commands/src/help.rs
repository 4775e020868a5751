//! Fills in the placeholders of the help, with what only the program knows.

use std::path::PathBuf;

use clap::builder::StyledStr;

use crate::commands::USUAL_BASE;
use crate::{DefaultPlayer, Program};

pub(crate) fn fill_in(parser: clap::Command, program: &Program) -> clap::Command {
    let games: Vec<&str> = (program.workbench)(PathBuf::new()).games().collect();
    let default_player = |place, otherwise: &str| match program.default_players(place).collect::<Vec<_>>()[..] {
        [] => otherwise.to_owned(),
        [name] => format!("{name}, if the game has that player, or else {otherwise}"),
        ref names => format!("the first of {} that the game has, or else {otherwise}", names.join(" and ")),
    };
    let values = [
        ("{program}", program.name.to_owned()),
        ("{games}", games.join(", ")),
        ("{default game}", games.first().copied().unwrap_or_default().to_owned()),
        ("{analyst}", default_player(DefaultPlayer::Analyst, "the engine's default settings")),
        ("{base}", default_player(DefaultPlayer::Base, USUAL_BASE)),
        ("{reference}", default_player(DefaultPlayer::Reference, "none")),
    ];
    let fill = |text: &StyledStr| values.iter().fold(text.to_string(), |text, (name, value)| text.replace(name, value));
    edit_texts(parser, &fill)
}

fn edit_texts(mut command: clap::Command, edit: &dyn Fn(&StyledStr) -> String) -> clap::Command {
    if let Some(text) = command.get_about().map(edit) {
        command = command.about(text);
    }
    if let Some(text) = command.get_after_help().map(edit) {
        command = command.after_help(text);
    }
    let edit_flag = |flag: clap::Arg| match flag.get_help().map(edit) {
        Some(text) => flag.help(text),
        None => flag,
    };
    command.mut_args(edit_flag).mut_subcommands(|subcommand| edit_texts(subcommand, edit))
}
