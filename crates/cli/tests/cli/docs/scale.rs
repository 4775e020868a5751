//! From a command as the manual shows it to one that a test can afford.

use std::fs;
use std::path::Path;

use toml::{Table, Value};

/// The flags that a command is given in place of its own: fewer games, nine hens, loopback.
const SMALL: &[(&str, &[&str])] = &[
    ("match", &["--games", "2"]),
    ("calibrate", &["--games", "8", "--budget", "100"]),
    ("fit", &["--games", "40", "--max-nodes", "100"]),
    ("balance", &["--games", "2"]),
    ("perft", &["--depth", "3"]),
    ("play", &["--host", "127.0.0.1", "--port", "0"]),
];
/// The values that a flag takes if it is there.
const IF_GIVEN: &[(&str, &str)] =
    &[("--seeds", "1..2"), ("--count", "4"), ("--executor", "local"), ("--data", "data"), ("--reports", "reports")];
/// The keys of a stage that say how much work it is.
const AMOUNTS: [&str; 7] = ["games", "visits", "deals", "puzzles", "candidates", "exact_positions", "memory_mib"];

const PLAYER: &str = "nodes = 50\n";
const LOG: &str = "level,difficulty,side,result\nbeginner,beginner,fox,win\n";
const EXPERIMENT: &str = "[[stage]]\nmatch = ['nodes=50', 'random']\ngames = 2\n";

/// Puts something real for each placeholder, such as `FILE`, and writes the files that a reader
/// is taken to have. `run` is the id of a stored run.
pub(super) fn fill_in(args: &mut [String], directory: &Path, run: &str) {
    for at in 0..args.len() {
        let (word, before) = (args[at].trim_matches(['[', ']']).trim_end_matches('…'), &args[at.saturating_sub(1)]);
        let is_an_id = word.len() == run.len() && word.chars().all(|c| c.is_ascii_hexdigit());
        let real = match (before.as_str(), word) {
            _ if is_an_id => run,
            (_, "RUN") => run,
            (_, "N") => "2",
            (_, "DIR") => "place",
            (_, "A" | "B" | "PLAYER") => "random",
            (_, "COMMAND") => "match",
            (_, "SHELL") => "bash",
            ("--positions" | "--check" | "--openings" | "--starts", "FILE") => "positions.txt",
            ("run", "FILE") => "experiment.toml",
            (_, "FILE") => "player.toml",
            (_, path) if path.ends_with(".renard") => &format!("data/runs/{run}.renard"),
            (_, path) if path.ends_with("-RUN.toml") => "player.toml",
            _ => word,
        };
        // A path with a directory is ours or an earlier command's, so it has to be there.
        let (path, is_the_readers) = (directory.join(real), !real.contains('/') && before != "--out");
        let contents = match path.extension().and_then(|extension| extension.to_str()) {
            Some("toml") if before == "run" => Some(EXPERIMENT),
            Some("toml") => Some(PLAYER),
            Some("csv") => Some(LOG),
            Some("txt") => Some("start\n"),
            _ => None,
        };
        if let Some(contents) = contents.filter(|_| is_the_readers && !path.exists()) {
            fs::write(path, contents).unwrap();
        }
        args[at] = real.to_owned();
    }
}

pub(super) fn shrink_command(args: &mut Vec<String>) {
    let has = |word: &str| args.iter().any(|arg| arg == word);
    let mut small = SMALL.iter().find(|(command, _)| args[0] == *command).map_or(&[][..], |(_, flags)| flags);
    match args[0].as_str() {
        "solve" if !has("peg") => small = &["--hens", "9"],
        "openings" if !has("--check") => small = &["--count", "4"],
        _ => {}
    }
    let if_given: Vec<_> = IF_GIVEN.iter().copied().filter(|(flag, _)| has(flag)).collect();
    for (flag, value) in small.chunks(2).map(|pair| (pair[0], pair[1])).chain(if_given) {
        match args.iter().position(|arg| arg == flag) {
            Some(at) if at + 1 < args.len() => args[at + 1] = value.into(),
            Some(_) => args.push(value.into()),
            None => args.extend([flag.into(), value.into()]),
        }
    }
}

/// Lowers each amount in an experiment file to the least power of two that its stage accepts.
pub(super) fn shrink_experiment(path: &Path, data: &Path) {
    let Some(mut keys) = fs::read_to_string(path).ok().and_then(|text| text.parse::<Table>().ok()) else { return };
    let is_accepted = |keys: &Table| {
        fs::write(path, keys.to_string()).unwrap();
        renard_games::workbench(data).experiment(path, None).is_ok()
    };
    for stage in 0..keys.get("stage").and_then(Value::as_array).map_or(0, Vec::len) {
        for amount in AMOUNTS {
            let with = |count: i64| {
                let mut smaller = keys.clone();
                smaller["stage"][stage].as_table_mut().unwrap().insert(amount.into(), count.into());
                smaller
            };
            // A stage that leaves an amount out has a large default, or no such key.
            let given = keys["stage"][stage].get(amount).and_then(Value::as_integer);
            let limit = given.unwrap_or(if amount == "games" { 256 } else { 4 });
            let counts = (1..).map(|power| 1 << power).take_while(|&count| count < limit);
            if let Some(smaller) = counts.map(with).find(is_accepted) {
                keys = smaller;
            }
        }
    }
    fs::write(path, keys.to_string()).unwrap();
}
