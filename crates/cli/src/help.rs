//! The help that speaks of our own games.

const EXAMPLES: &str = "Start with:
  renard init                                          # write the example experiments here
  renard run experiments/quickstart.toml               # tune a player, and measure the levels
  renard calibrate --gaps 150,150,200 --budget 2ms     # make four levels for a phone
  renard run experiments/ants-designer.toml            # find out whether Ants is fair";

/// Words in the standard examples, and what suits our games better.
const BETTER_EXAMPLES: [(&str, &str); 6] = [
    ("run experiment.toml", "run experiments/quickstart.toml"),
    ("random, depth=N", "random, perfect, depth=N"),
    ("nodes=1000 --games 400", "nodes=1000 --games 400 --openings edge"),
    ("--reference nodes=100", "--reference novice"),
    ("moves --position start", "moves --moves \"c3-c4 d4-d5\""),
    ("analyse --nodes 100000", "analyse --position \"3/3/HH5/2FH3/2H1H2/1H1/HHH f\" --depth 12"),
];

pub(crate) fn edit(program: clap::Command) -> clap::Command {
    program
        .about("A research and tuning workbench for board-game AI")
        .version(env!("CARGO_PKG_VERSION"))
        .after_help(EXAMPLES)
        .mut_subcommands(|command| edit_examples(command).mut_args(edit_flag))
}

fn edit_examples(command: clap::Command) -> clap::Command {
    let Some(text) = command.get_after_help().map(ToString::to_string) else { return command };
    command.after_help(BETTER_EXAMPLES.iter().fold(text, |text, (standard, ours)| text.replace(standard, ours)))
}

fn edit_flag(flag: clap::Arg) -> clap::Arg {
    match flag.get_id().as_str() {
        "variants" => flag.help("A variant of the game, such as split-decks or product for Ants; may repeat"),
        "rules" => flag.help("A data file in place of the game's own, such as the tiles of Ants"),
        _ => flag,
    }
}
