//! What a game gets from its rules alone. `cargo build --examples` builds the program.

use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::tempdir;

/// The last object that a command prints with `--json`.
fn object(directory: &Path, words: &str) -> Value {
    let name = format!("../examples/connect_four{}", std::env::consts::EXE_SUFFIX);
    let program = std::env::current_exe().unwrap().with_file_name(name).canonicalize().expect("the example is built");
    let output = Command::new(program).args(words.split(' ')).arg("--json").current_dir(directory).output().unwrap();
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_str(String::from_utf8(output.stdout).unwrap().lines().last().unwrap()).unwrap()
}

#[test]
fn the_rules_pass_the_check_and_count_their_moves() {
    let desk = tempdir().unwrap();
    let checked = object(desk.path(), "check --games 100");
    assert_eq!((&checked["ok"], &checked["games"]), (&true.into(), &100.into()));
    assert!(checked["plies_a_second"].as_u64().unwrap() > 0);
    // Seven choices at each ply, but for the seven games that fill a column first.
    assert_eq!(object(desk.path(), "perft --depth 7")["nodes"], 7u64.pow(7) - 7);
}

#[test]
fn both_engines_find_an_open_three() {
    let desk = tempdir().unwrap();
    for player in ["nodes=2000", "kind=mcts,nodes=20000"] {
        let found = object(desk.path(), &format!("analyse --position //ry/ry/// --player {player}"));
        assert!(["b", "e"].contains(&found["best"].as_str().unwrap()), "{found}");
        assert_eq!(found["score"], renard_search::generic::WIN - 3);
    }
}

#[test]
fn calibration_gives_five_ordered_levels() {
    let desk = tempdir().unwrap();
    let found = object(desk.path(), "calibrate --levels 5 --budget 500 --within 70");
    assert_eq!(found["players"].as_array().unwrap().len(), 5);
    for gap in 0..4 {
        assert!(
            found["measured"][gap].as_f64().unwrap() > found["measured_error_95"][gap].as_f64().unwrap(),
            "{found}"
        );
    }
}

#[test]
fn regression_mends_bad_weights() {
    let experiment = "
        [players.guess]
        depth = 2
        temperature = 0.05
        weights = { centre = -0.5, threats = 2, parity = 0 }

        [[stage]]
        tune = 'guess'
        method = 'texel'
        vary = 'weights'
        games = 1_000

        [[stage]]
        match = ['tuned', 'guess']
        games = 400
    ";
    let desk = tempdir().unwrap();
    std::fs::write(desk.path().join("texel.toml"), experiment).unwrap();
    let run = object(desk.path(), "run texel.toml");
    assert!(run["stages"][1]["figures"]["Elo"]["low"].as_f64().unwrap() > 30.0, "{run}");
}
