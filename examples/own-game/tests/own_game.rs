//! The example's command line, run as its users would.
//!
//! `cargo test` builds the example. `cargo test --test own_game` does not, so run `cargo build --examples` first.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::tempdir;

const MATCH: &str = "[[stage]]\nmatch = ['nodes=400', 'nodes=20']\ngames = 40";

fn program() -> PathBuf {
    let test = std::env::current_exe().unwrap();
    let name = format!("../examples/connect_three{}", std::env::consts::EXE_SUFFIX);
    test.with_file_name(name).canonicalize().expect("`cargo build --examples` builds it")
}

fn text(directory: &Path, words: &str) -> String {
    let output = Command::new(program()).args(words.split(' ')).current_dir(directory).output().unwrap();
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The last object that a command prints with `--json`.
fn object(directory: &Path, words: &str) -> Value {
    serde_json::from_str(text(directory, &format!("{words} --json")).lines().last().unwrap()).unwrap()
}

#[test]
fn tuning_pays_and_is_reported() {
    let desk = tempdir().unwrap();
    std::fs::write(desk.path().join("tuning.toml"), include_str!("../tuning.toml")).unwrap();
    let run = object(desk.path(), "run tuning.toml");
    assert!(run["stages"][1]["figures"]["Elo"]["low"].as_f64().unwrap() > 50.0, "{run}");
    let page = std::fs::read_to_string(desk.path().join(run["report"].as_str().unwrap())).unwrap();
    assert!(page.contains("connect_three run tuning.toml --seed 1"));
}

#[test]
fn a_match_is_played_exported_and_verified() {
    let desk = tempdir().unwrap();
    let played = object(desk.path(), "match nodes=400 random --games 40");
    assert!(played["as_red"]["wins"].as_u64().unwrap() > 12, "{played}");
    let run = played["run"].as_str().unwrap();
    let table = text(desk.path(), &format!("export {run} --format csv"));
    assert!(table.replace('"', "").starts_with("game,red,yellow,result,"), "{table}");
    assert_eq!(table.lines().count(), 41);
    let checked = object(desk.path(), &format!("verify {run} --all"));
    assert_eq!((&checked["ok"], &checked["reproduced"]), (&true.into(), &40.into()));
}

#[test]
fn levels_are_calibrated_in_each_seat() {
    let desk = tempdir().unwrap();
    let found = object(desk.path(), "calibrate --gaps 150 --within 80 --budget 200 --per-seat");
    assert_eq!(found["players"].as_array().unwrap().len(), 2);
    for key in ["measured", "measured_as_red", "measured_as_yellow"] {
        assert!((70.0..=230.0).contains(&found[key][0].as_f64().unwrap()), "{found}");
    }
}

#[test]
fn the_spread_over_seeds_is_reported() {
    let desk = tempdir().unwrap();
    std::fs::write(desk.path().join("match.toml"), MATCH).unwrap();
    let spread = object(desk.path(), "run match.toml --seeds 1..3");
    assert_eq!(spread["runs"].as_array().unwrap().len(), 3);
    assert!(spread["spread"].as_object().unwrap().values().all(|mean| mean["value"].is_f64()), "{spread}");
    assert!(desk.path().join(spread["report"].as_str().unwrap()).exists());
}

#[test]
fn as_an_engine_it_takes_a_win() {
    let mut engine = Command::new(program()).arg("ugi").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    input.write_all(b"ugi\nisready\nposition startpos moves a g a g\ngo nodes 100\n").unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.find(|line| line.starts_with("bestmove")).unwrap(), "bestmove a");
    drop(input);
    assert!(engine.wait().unwrap().success());
}

#[test]
fn it_is_benchmarked_with_no_recipe_of_its_own() {
    let desk = tempdir().unwrap();
    let measured = object(desk.path(), "bench --quick --threads 1 --games 20");
    let sections = &measured["stages"].as_array().unwrap()[1..];
    assert_eq!(sections.len(), 5);
    assert!(sections.iter().all(|section| !section["figures"].as_object().unwrap().is_empty()), "{measured}");
}

#[test]
fn its_help_names_its_own_program_and_game_alone() {
    let desk = tempdir().unwrap();
    let commands =
        "run match calibrate runs report verify export stats openings moves perft check analyse ugi bench completions";
    for command in commands.split(' ') {
        let help = text(desk.path(), &format!("{command} --help"));
        assert!(help.split_once("Example").unwrap().1.contains(&format!("connect_three {command}")), "{help}");
        let words: Vec<&str> = help.split(|c: char| !c.is_alphanumeric() && !"{.".contains(c)).collect();
        let is_foreign = |word: &&str| {
            word.starts_with('{') || ["renard", "fox", "Ants", "peg", "master", "readable"].contains(word)
        };
        assert!(!words.iter().any(is_foreign), "{help}");
    }
    assert!(object(desk.path(), "analyse")["best"].is_string());
}

mod slurm {
    use super::*;

    #[test]
    #[ignore = "needs scripts/slurm-sandbox"]
    fn a_cluster_plays_the_same_games() {
        assert!(std::env::var_os("RENARD_SLURM_SANDBOX").is_some(), "run this test through scripts/slurm-sandbox");
        let desk = tempdir().unwrap();
        std::fs::write(desk.path().join("match.toml"), MATCH).unwrap();
        let on_slurm = object(desk.path(), "run match.toml --executor slurm --data shared");
        let here = object(desk.path(), "run match.toml");
        assert_eq!((&on_slurm["played"], &on_slurm["digest"]), (&40.into(), &here["digest"]));
    }
}
