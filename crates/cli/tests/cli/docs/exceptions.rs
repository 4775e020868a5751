//! The examples that are not run to their end, and why. A program that is neither here nor among
//! the shell's few tools fails the test.
//!
//! - Blocks of JavaScript and Python, and whatever starts the example engine or a rules file, wait
//!   for the full effort, since `cargo test` may need nothing but Rust.
//! - The quick effort has a table for nine hens only, so a refusal that asks for `renard solve`
//!   passes. The full effort has the whole win table, and lets pass only a call for distances.

use super::Effort;

/// How far a command is taken.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// Scaled down, it runs to its end.
    Finished,
    /// It has checked its flags and files, and says that it is at work. Then it is killed.
    Started,
    /// Its words are checked: by `renard` itself, or against the checkout.
    Parsed,
}

use Reach::{Finished, Parsed, Started};

/// The words that a command has, how far the quick and the full effort take it, and the reason.
/// The first row that fits decides.
const EXCEPTIONS: &[(&str, [Reach; 2], &str)] = &[
    ("renard play", [Started, Started], "it serves until it is stopped"),
    ("renard bench --compare", [Parsed, Parsed], "it needs a finished measurement; its own test has one"),
    ("renard bench", [Parsed, Started], "it measures for minutes; its own test runs a small one"),
    ("renard solve --distance", [Started, Finished], "even nine hens take seconds"),
    ("renard solve peg", [Started, Finished], "the square takes seconds, and has no smaller size"),
    ("renard calibrate uci:stockfish", [Parsed, Started], "it takes minutes; `.ci/packages` runs it"),
    ("renard run experiments/quickstart.toml", [Finished, Finished], "it is the first thing that anyone runs"),
    ("renard run experiments/*", [Started, Finished], "their reports take seconds each to draw"),
    ("cargo", [Parsed, Parsed], "it builds for minutes; `.ci/run` builds every target, and installs"),
    ("scripts/slurm-sandbox", [Parsed, Parsed], "it needs root and Slurm; `.ci/run` runs it"),
    (".ci/*", [Parsed, Parsed], "these tests are a part of it"),
    ("scripts/build-packages", [Parsed, Parsed], "it builds for minutes; `.ci/packages` runs it"),
    ("pip", [Parsed, Parsed], "it changes the machine; `.ci/packages` installs the wheel"),
    ("npm", [Parsed, Parsed], "it needs the network and Chromium; `.ci/run` runs it"),
    ("python3 http.server", [Parsed, Parsed], "it serves until it is stopped; `.ci/wasm` serves the same files"),
    ("rustup", [Parsed, Parsed], "it changes the machine"),
    ("apt-get", [Parsed, Parsed], "it changes the machine"),
];

pub(super) fn reach(words: &[String], effort: Effort) -> Reach {
    let fits =
        |word: &String, wanted: &str| wanted.strip_suffix('*').map_or(word == wanted, |start| word.starts_with(start));
    let applies = |pattern: &str| {
        let mut wanted = pattern.split(' ');
        wanted.next().is_some_and(|program| fits(&words[0], program))
            && wanted.all(|wanted| words.iter().any(|word| fits(word, wanted)))
    };
    EXCEPTIONS.iter().find(|(pattern, ..)| applies(pattern)).map_or(Finished, |(_, reach, _)| reach[effort as usize])
}

/// Whether it starts Python or Node.js.
pub(super) fn needs_a_runtime(text: &str) -> bool {
    let is_rules_file = |word: &str| [".js", ".py"].iter().any(|ending| word.ends_with(ending));
    text.contains("python3") || text.contains("openspiel:") || text.split(['"', ' ', '\n']).any(is_rules_file)
}

pub(super) fn lacks_only_a_table(refusal: &str, effort: Effort) -> bool {
    refusal.contains("`renard solve") && (effort == Effort::Quick || refusal.contains("--distance"))
}
