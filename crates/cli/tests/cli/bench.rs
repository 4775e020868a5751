//! `renard bench`: the shape of what it gives, and never a timing.

use serde_json::Value;

use crate::desk::Desk;

fn stage<'a>(measured: &'a Value, title: &str) -> &'a Value {
    let mut stages = measured["stages"].as_array().unwrap().iter();
    stages.find(|stage| stage["title"].as_str().unwrap().starts_with(title)).unwrap_or_else(|| panic!("no {title}"))
}

fn figure(measured: &Value, title: &str, name: &str) -> f64 {
    let value = stage(measured, title)["figures"][name]["value"].as_f64();
    value.unwrap_or_else(|| panic!("no {name} in {}", stage(measured, title)))
}

#[test]
fn the_page_covers_all_three_games_and_leaves_one_sound_run() {
    let desk = Desk::new();
    let measured = desk.object(&["bench", "--quick", "--threads", "2"]);
    for game in ["Fox and Hens", "Ants"] {
        let figure = |part: &str, name: &str| figure(&measured, &format!("{game}: {part}"), name);
        assert!(figure("search", "million nodes a second at 10,000 nodes") > 0.0);
        assert!(figure("search", "effective branching factor") > 1.0);
        assert!(figure("levels", "worst ms of Maître") > 0.0 && figure("levels", "median ms of Maître") > 0.0);
        assert!(figure("levels", "KiB of Maître") > figure("levels", "KiB of Débutant"));
        assert!(figure("strength", "ms a move at 1,000 nodes") > 0.0);
        assert!(figure("threads", "speed-up in SPSA tuning on 2 threads") > 0.0);
        assert!(figure("threads", "speed-up in separate runs on 2 threads") > 0.0);
        assert!((0.0..=1.0).contains(&figure("threads", "time outside search in a match")));
        assert!(figure("ten times", "ratio of seconds") > 0.0);
    }
    assert!((0.01..1.0).contains(&figure(&measured, "Fox and Hens: search", "table hits at 10,000 nodes")));
    assert!((0.01..1.0).contains(&figure(&measured, "Peg solitaire: search", "table hits")));
    assert!(figure(&measured, "Peg solitaire: search", "effective branching factor") > 1.0);
    let within = |limit: &str| figure(&measured, "Peg solitaire: strength", &format!("hints within {limit} ms"));
    assert!(within("0.1") <= within("1000"));
    assert!(figure(&measured, "Peg solitaire: threads", "median ms a hint from a table") > 0.0);

    let path = desk.path(measured["report"].as_str().unwrap());
    let page = std::fs::read_to_string(&path).unwrap();
    for words in ["Processor", "Depth against time", "Elo against thinking time", "no table", "Elo does not apply"] {
        assert!(page.contains(words), "{words}");
    }
    assert!(!page.contains("NaN") && !page.contains(desk.path("").to_str().unwrap()));
    assert!(path.with_file_name("README.md").exists());

    let run = measured["run"].as_str().unwrap();
    assert_eq!(std::fs::read_dir(desk.path("data")).unwrap().count(), 1, "only `runs` is left");
    assert_eq!(desk.object(&["runs"])["complete"], true);
    assert_eq!(desk.object(&["verify", run])["ok"], true);
    assert_eq!(desk.object(&["report", run])["report"], measured["report"]);
}

#[test]
fn a_measurement_is_compared_with_a_stored_one() {
    let desk = Desk::new();
    let bench =
        |more: &[&str]| desk.object(&[&["bench", "--quick", "--game", "ants", "--only", "search"], more].concat());
    let first = bench(&[]);
    assert_eq!(first["stages"].as_array().unwrap().len(), 2, "the machine, and one part of one game");
    let title = format!("Compared with measurement {}", first["run"].as_str().unwrap());

    let again = bench(&["--compare"]);
    assert_ne!(again["run"], first["run"]);
    assert_eq!(stage(&again, &title)["warnings"], serde_json::json!([]));
    assert!(std::fs::read_to_string(desk.path(again["report"].as_str().unwrap())).unwrap().contains("Now over then"));

    let other = bench(&["--seed", "2", "--compare", first["store"].as_str().unwrap()]);
    assert_eq!(stage(&other, &title)["warnings"][0], "Workload differs: quick, seed 1 then, and quick, seed 2 now.");
}

#[test]
fn bad_flags_are_refused_before_anything_is_measured() {
    let desk = Desk::new();
    assert!(desk.refusal(&["bench", "--compare"]).contains("there is no measurement"));
    let played = desk.object(&["match", "random", "random", "--games", "2"]);
    assert!(desk.refusal(&["bench", "--compare", played["run"].as_str().unwrap()]).contains("is not a measurement"));
    assert!(desk.refusal(&["bench", "--games", "101"]).contains("even"));
    assert!(desk.refusal(&["bench", "--game", "chess"]).contains("fox"));
}
