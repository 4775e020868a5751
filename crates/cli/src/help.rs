//! The help that speaks of our own games.

const EXAMPLES: &str = "Start with:
  renard init                                          # write the example experiments here
  renard run experiments/quickstart.toml               # tune a player, and rate the levels
  renard calibrate --gaps 150,150,200 --budget 2ms     # make four levels for a phone
  renard run experiments/ants-designer.toml            # find out whether Ants is fair";

/// A command, and one more example for it.
const MORE_EXAMPLES: [(&str, &str); 5] = [
    ("run", "experiments/quickstart.toml --seeds 1..3"),
    ("match", "expert amateur --openings edge"),
    ("calibrate", "--win-rates 70,50,30 --reference novice"),
    ("moves", "--moves \"c3-c4 d4-d5\""),
    ("analyse", "--position \"3/3/HH5/2FH3/2H1H2/1H1/HHH f\" --depth 12"),
];

pub(crate) fn edit(program: clap::Command) -> clap::Command {
    program
        .about("A research and tuning workbench for board-game AI")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXAMPLES)
        .mut_subcommands(|command| add_example(command).mut_args(edit_flag))
}

fn add_example(command: clap::Command) -> clap::Command {
    let Some((name, words)) = MORE_EXAMPLES.iter().find(|(name, _)| *name == command.get_name()) else {
        return command;
    };
    let usual = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    command.after_help(format!("{usual}\n\nIn Fox and Hens: renard {name} {words}"))
}

fn edit_flag(flag: clap::Arg) -> clap::Arg {
    match flag.get_id().as_str() {
        "variants" => flag.help("A variant of the game, such as split-decks or product for Ants; may repeat"),
        "rules" => flag.help("A data file in place of the game's own, such as the tiles of Ants"),
        _ => flag,
    }
}
