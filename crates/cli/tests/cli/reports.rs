//! What a report says first, and a run that is watched.

use std::io::{BufRead, BufReader};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::desk::Desk;

const TUNING: &str = "players.guess = { nodes = 30, weights = { hen_count = 100, advancement = 5, threats = 1 } }
[[stage]]\ntune = 'guess'\nvary = ['advancement', 'threats']\ngames = 400\n";

/// A file of the report that a command has just named.
fn beside_the_page(desk: &Desk, answer: &Value, file: &str) -> String {
    fs::read_to_string(desk.path(answer["report"].as_str().unwrap()).with_file_name(file)).unwrap()
}

/// The id of the one run, once it holds some games.
fn begun(desk: &Desk, games: u64) -> String {
    loop {
        if let Some(run) = desk.objects(&["runs"]).iter().find(|run| run["games"].as_u64() >= Some(games)) {
            return run["run"].as_str().unwrap().into();
        }
        thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn a_report_opens_with_the_check_and_its_commands_work_when_pasted() {
    let desk = Desk::new();
    desk.write("my study/tuning.toml", format!("{TUNING}[[stage]]\nmatch = ['random', 'tuned']\ngames = 40"));
    let run = desk.object(&["run", "my study/tuning.toml", "--data", "my data"]);
    let page = beside_the_page(&desk, &run, "README.md");
    let order = ["`tuned` beats `random` by", "**Next:**", "Score in each seat", "## Contents", "Elo along threats"];
    assert!(order.map(|words| page.find(words).unwrap_or_else(|| panic!("{words}: {page}"))).is_sorted());

    let commands = page.split("```sh\n").nth(1).unwrap().lines().take_while(|&line| line != "```");
    let pasted =
        |line: &str| desk.object(&shlex::split(line).unwrap()[1..].iter().map(|word| &**word).collect::<Vec<_>>());
    let [again, verified] = &commands.map(pasted).collect::<Vec<_>>()[..] else { panic!("{page}") };
    assert_eq!((&again["digest"], &verified["reproduced"]), (&run["digest"], &run["games"]));
}

#[test]
fn an_export_has_the_times_and_the_values_that_were_tried() {
    let desk = Desk::new();
    desk.write("tuning.toml", TUNING);
    let run = desk.object(&["run", "tuning.toml"]);
    let games = desk.objects(&["export", run["run"].as_str().unwrap()]);
    let tried = |game: &Value| ["hens", "fox"].map(|seat| game[format!("{seat}.weights.threats")].as_f64().unwrap());
    for pair in games.chunks(2) {
        let ([one, other], swapped) = (tried(&pair[0]), tried(&pair[1]));
        assert!(one != other && swapped == [other, one], "{pair:?}");
        assert!(pair[0]["hens_seconds"].is_number() && pair[0].get("hens.weights.hen_count").is_none());
    }
}

#[test]
fn a_match_says_what_each_player_spent() {
    let desk = Desk::new();
    let run = desk.object(&["match", "nodes=300", "nodes=40", "--games", "20"]);
    let report = desk.object(&["report", run["run"].as_str().unwrap()]);
    let figures = report["figures"].as_array().unwrap().iter().filter(|figure| figure["metric"] == "nodes_a_move");
    let nodes: Vec<f64> = figures.map(|figure| figure["value"].as_f64().unwrap()).collect();
    assert!((150.0..=300.0).contains(&nodes[0]) && (20.0..=40.0).contains(&nodes[1]), "{nodes:?}");
}

#[test]
fn runs_have_titles_that_tell_them_apart() {
    let desk = Desk::new();
    for words in [
        "nodes=9 random --games 2",
        "nodes=9 random --games 4",
        "nodes=9 random --games 4 --seed 2",
        "depth=1 random --games 2",
    ] {
        desk.text(&["match"].into_iter().chain(words.split(' ')).collect::<Vec<_>>());
    }
    let mut titles: Vec<String> =
        desk.objects(&["runs"]).iter().map(|run| run["title"].as_str().unwrap().into()).collect();
    titles.sort();
    let details = ["(games = 2, seed 1)", "(games = 4, seed 1)", "(games = 4, seed 2)"];
    assert_eq!(titles[0], "`depth=1` against `random`");
    assert_eq!(titles[1..], details.map(|details| format!("`nodes=9` against `random` {details}")));
}

#[test]
fn an_unfinished_tuning_shows_its_path_so_far() {
    let desk = Desk::new();
    desk.write("tuning.toml", TUNING.replace("games = 400", "games = 2_000_000\nwidth = 1"));
    let mut running = desk.command(&["run", "tuning.toml"]).spawn().unwrap();
    let report = desk.object(&["report", &begun(&desk, 100)]);
    running.kill().and_then(|()| running.wait()).unwrap();
    let page = beside_the_page(&desk, &report, "README.md");
    assert!(page.contains("It is being played now") && page.contains("Tuning `guess` by SPSA, so far"), "{page}");
    let path = beside_the_page(&desk, &report, "figure-1-each-value-s-path-so-far.csv");
    assert!(path.contains("\nthreats,") && !path.contains("hen_count"), "{path}");
}

#[test]
fn a_watcher_follows_a_run_to_its_end_and_changes_no_game() {
    let desk = Desk::new();
    let words = ["match", "nodes=300", "nodes=200", "--games", "1000", "--threads", "1"];
    let mut running = desk.command(&words).spawn().unwrap();
    let id = begun(&desk, 16);
    running.kill().and_then(|()| running.wait()).unwrap();

    let mut watcher = desk.command(&["report", &id, "--watch"]).spawn().unwrap();
    let mut told = BufReader::new(watcher.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
    let line = told.find(|line| line.starts_with("Keeping")).unwrap();
    let page = desk.path(line.split(' ').nth(1).unwrap());
    let so_far = fs::read_to_string(&page).unwrap();
    assert!(so_far.contains("http-equiv=\"refresh\"") && so_far.contains("stands at"), "{so_far}");

    let digest = desk.object(&words)["digest"].clone();
    assert!(watcher.wait().unwrap().success());
    let whole = fs::read_to_string(&page).unwrap();
    assert!(!whole.contains("refresh") && !whole.contains("so far") && whole.contains("1,000 games"));
    assert!(!page.with_file_name("figure-1-elo-so-far.svg").exists());
    assert_eq!(Desk::new().object(&words[..5])["digest"], digest);
}
