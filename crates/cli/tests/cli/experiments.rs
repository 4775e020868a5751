//! From an experiment file to its report and its games.

use std::fs;
use std::io::Read;

use serde_json::{Value, json};

use crate::desk::Desk;

const SMALL: &str = r#"
[players.guess]
weights = { hen_count = 100, advancement = 5, fox_area = 5 }
nodes = 60

[[stage]]
tune = "guess"
vary = ["advancement", "fox_area"]
games = 64
save_as = "tuned"

[[stage]]
match = ["tuned", "beginner"]
games = 20
"#;

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn a_run_is_stored_listed_verified_and_reported_again() {
    let desk = Desk::new();
    desk.write("small.toml", SMALL);
    let run = desk.object(&["run", "small.toml", "--threads", "2"]);
    assert_eq!((&run["games"], &run["played"]), (&json!(84), &json!(84)));
    let listed = desk.object(&["runs"]);
    assert_eq!((&listed["run"], &listed["games"], &listed["complete"]), (&run["run"], &json!(84), &json!(true)));
    let verified = desk.object(&["verify", &text(&run["run"])[..6], "--all"]);
    assert_eq!(
        (&verified["ok"], &verified["digest"], &verified["reproduced"]),
        (&json!(true), &run["digest"], &json!(84))
    );

    let page = fs::read_to_string(desk.path(text(&run["report"]))).unwrap();
    assert!(page.contains("<code>tuned</code> against Débutant") && page.contains(text(&run["digest"])));
    let elsewhere = Desk::new();
    fs::copy(desk.path(text(&run["store"])), elsewhere.path("sent")).unwrap();
    let rebuilt = elsewhere.object(&["report", "sent"]);
    let findings = |page: &str| page.split_once("How to reproduce").unwrap().0.to_owned();
    assert_eq!(findings(&fs::read_to_string(elsewhere.path(text(&rebuilt["report"]))).unwrap()), findings(&page));
    let again = elsewhere.object(&["run", "sent", "--threads", "1"]);
    assert_eq!((&again["digest"], &again["played"], &again["same_games"]), (&run["digest"], &json!(84), &json!(true)));
    assert!(desk.object(&["run", text(&run["store"])])["same_games"].is_null(), "a file does not reproduce itself");

    let stages: Vec<Value> =
        desk.objects(&["export", text(&run["run"])]).iter().map(|game| game["stage"].clone()).collect();
    assert_eq!(stages, [vec![1; 64], vec![2; 20]].concat());

    let tuned = text(&run["players"][0]);
    let digest = |player: &str| desk.object(&["match", player, "random", "--games", "2"])["digest"].clone();
    assert_eq!(digest(tuned), digest(&tuned.replace(".toml", ".json")));
}

#[test]
fn a_match_and_its_exports_agree() {
    let desk = Desk::new();
    let played = desk.object(&["match", "amateur", "depth=1", "--games", "40", "--seed", "5"]);
    let id = text(&played["run"]);
    let games = desk.objects(&["export", id, "--format", "json"]);
    for side in ["hens", "fox"] {
        let won = games.iter().filter(|game| game[side] == "Amateur" && game["result"] == side).count();
        assert_eq!(played[format!("as_{side}")]["wins"], won);
    }
    let moves: Vec<&str> = games[0]["moves"].as_array().unwrap().iter().map(text).collect();
    let end = desk.object(&["moves", "--position", text(&games[0]["opening"]), "--moves", &moves.join(" ")]);
    assert_eq!((&end["result"], &end["reason"]), (&games[0]["result"], &games[0]["reason"]));

    let csv = desk.text(&["export", id, "--format", "csv"]);
    let rows: Vec<csv::StringRecord> = csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), &rows[0][7]), (40, moves.join(" ").as_str()));
    assert!(rows.iter().all(|row| &row[8] == "1"));
    let pgn = desk.text(&["export", id, "--format", "pgn"]);
    assert_eq!(pgn.matches("[Result \"1-0\"]").count(), games.iter().filter(|game| game["result"] == "hens").count());
    assert!(pgn.lines().all(|line| line.len() < 80));

    assert!(
        csv.starts_with("game,hens,fox,result,reason,plies,opening,moves,stage,pair,seed,hens_seconds,fox_seconds")
    );
    for (index, (game, row)) in games.iter().zip(&rows).enumerate() {
        assert_eq!(game["pair"], index / 2 + 1);
        assert_eq!([&row[9], &row[10]], [game["pair"].to_string(), game["seed"].to_string()]);
    }
    assert_ne!(games[0]["seed"], games[1]["seed"]);
    let tags: Vec<&str> = pgn.lines().map_while(|line| line.strip_prefix('[')?.split(' ').next()).collect();
    assert_eq!(tags.join(" "), "Event Site Date Round White Black Result FEN Reason SetUp Termination Variant");
    assert_eq!(pgn.matches("[Termination \"normal\"]").count(), 40);
    assert!(pgn.contains(&format!("[Reason {}]", games[0]["reason"])));
}

#[test]
fn a_match_counts_its_openings_and_its_report_lists_its_figures() {
    let desk = Desk::new();
    let played = desk.object(&["match", "nodes=40", "nodes=20", "--games", "20"]);
    assert_eq!(played["distinct_openings"], 10);
    let report = desk.object(&["report", text(&played["run"])]);
    let figures = report["figures"].as_array().unwrap();
    let elo = figures.iter().find(|figure| figure["metric"] == "elo").unwrap();
    let expected = serde_json::json!({
        "stage": 1, "name": "Elo", "metric": "elo", "player": "nodes=40", "opponent": "nodes=20", "seat": null,
        "value": played["elo"], "low": played["elo_low_95"], "high": played["elo_high_95"], "unit": "elo",
        "position": null,
    });
    assert_eq!(elo, &expected);
    assert!(figures.iter().any(|figure| figure["seat"] == "fox" && figure["unit"] == "share"));
}

#[test]
fn a_sequential_match_stops_early_and_says_that_its_elo_is_biased() {
    let played = Desk::new().object(&["match", "amateur-v1", "random", "--games", "10000", "--sprt", "0,50"]);
    assert!(played["games"].as_u64().unwrap() < 200 && played["verdict"] == "passed" && played["elo_biased"] == true);
}

#[test]
fn users_names_stay_text_everywhere() {
    let desk = Desk::new();
    let name = r#"=1+1 <script>x</script> \"q\" ../.. \u001b[2J"#;
    desk.write("odd.toml", format!("name = \"{name}\"\n[players.odd]\nname = \"{name}\"\nnodes = 20\n[[stage]]\nmatch = ['odd', 'random']\ngames = 4"));
    assert!(!desk.text(&["run", "odd.toml"]).contains('\u{1b}'));
    let run = desk.object(&["run", "odd.toml"]);
    assert_eq!(text(&run["report"]), format!("reports/1-1-script-x-script-q-2j-{}/index.html", text(&run["run"])));
    for file in
        fs::read_dir(desk.path(text(&run["report"])).parent().unwrap()).unwrap().map(|entry| entry.unwrap().path())
    {
        if file.extension().is_some_and(|kind| kind == "html" || kind == "svg") {
            assert!(!fs::read_to_string(&file).unwrap().contains("<script>"), "{file:?}");
        }
    }
    assert!(desk.text(&["export", text(&run["run"]), "--format", "csv"]).contains("1,\"'=1+1 <script>"));
    assert!(
        desk.text(&["export", text(&run["run"]), "--format", "pgn"])
            .contains(r#"[White "=1+1 <script>x</script> \"q\" ../..  [2J"]"#)
    );
}

#[test]
fn bad_input_is_refused_before_anything_is_stored() {
    let desk = Desk::new();
    desk.write("typo.toml", SMALL.replace("games = 20", "gmes = 20"));
    assert_eq!(
        desk.refusal(&["run", "typo.toml"]),
        "error: unknown key `gmes` in typo.toml, line 14\n  did you mean `games`?\n"
    );
    assert!(desk.refusal(&["run", "absent.toml"]).contains("cannot read absent.toml"));
    assert!(desk.refusal(&["match", "master", "random", "--games", "7"]).contains("even"));
    assert!(desk.refusal(&["match", "mastre", "random", "--games", "2"]).contains("did you mean `master`?"));
    assert!(desk.refusal(&["verify", "typo.toml"]).contains("not a Renard run"));
    assert!(desk.refusal(&["report", "0123456789ab"]).contains("unknown run"));
    assert!(!desk.path("data").exists());
}

#[test]
fn a_place_that_cannot_be_written_is_refused_before_any_game() {
    let desk = Desk::new();
    desk.write("small.toml", SMALL);
    for command in [&["run", "small.toml"][..], &["calibrate", "--gaps", "100", "--games", "2"]] {
        for flag in ["--reports", "--out"] {
            let output = desk.output(&[command, &[flag, "small.toml/under"]].concat());
            let message = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.code() == Some(1) && message.contains("cannot write in small.toml"), "{message}");
            assert!(message.contains(flag), "{message}");
        }
    }
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1, "nothing is left behind");
}

#[test]
fn openings_that_every_stage_overrides_are_checked_but_not_stored() {
    let desk = Desk::new();
    let experiment = |openings| {
        format!("\nopenings = {openings}\n[[stage]]\nmatch = ['random', 'random']\nopenings = 'start'\ngames = 2")
    };
    desk.write("bad.txt", "start\nnonsense");
    for (openings, cause) in [
        ("'balancd'", "a.toml, line 2\n  did you mean `balanced`"),
        ("7", "a.toml, line 2"),
        ("'bad.txt'", "bad.txt, line 2"),
    ] {
        desk.write("a.toml", experiment(openings));
        let message = desk.refusal(&["run", "a.toml"]);
        assert!(message.contains(cause), "{message}");
    }
    desk.write("good.txt", "start");
    desk.write("a.toml", experiment("'good.txt'"));
    let store = desk.path(text(&desk.object(&["run", "a.toml"])["store"]));
    assert_eq!(Desk::new().object(&["run", store.to_str().unwrap()])["same_games"], true);
}

#[test]
fn a_directory_given_as_a_run_leads_to_the_runs_in_it() {
    let desk = Desk::new();
    desk.text(&["match", "random", "random", "--games", "2", "--data", "theirs/data"]);
    for (command, directory) in [("verify", "theirs"), ("export", "theirs/data"), ("run", "theirs/data/runs")] {
        let message = desk.refusal(&[command, directory]);
        assert!(message.contains("`renard runs --data theirs/data`"), "{message}");
    }
}

#[test]
fn a_dry_run_counts_the_games_and_stores_nothing() {
    let desk = Desk::new();
    desk.write("small.toml", SMALL);
    let forecast = desk.object(&["run", "small.toml", "--dry-run"]);
    assert!(forecast["games"] == 84 && forecast["stages"][1]["detectable_elo"].as_f64().unwrap() > 100.0);
    assert!(!desk.path("data").exists());
}

#[test]
fn a_dry_run_leaves_out_what_each_seed_has_stored() {
    let desk = Desk::new();
    desk.write("pair.toml", "[[stage]]\nmatch = ['random', 'random']\ngames = 4");
    desk.text(&["run", "pair.toml"]);
    assert!(desk.text(&["run", "pair.toml", "--dry-run"]).contains("No game is left to play: all 4 are stored."));
    let forecast = desk.object(&["run", "pair.toml", "--dry-run", "--seeds", "1..3"]);
    assert_eq!([&forecast["games"], &forecast["fewest_games"], &forecast["stored_games"]], [8, 8, 4]);
}

#[test]
fn a_dry_run_gives_no_time_for_work_that_it_cannot_time() {
    let desk = Desk::new();
    desk.write("peg.toml", "game = 'peg'\n[[stage]]\nmeasure = 'triangle5'");
    let said = desk.text(&["run", "peg.toml", "--dry-run"]);
    assert!(said.ends_with("It plays no games, so it is not timed.\n") && !said.contains("second"), "{said}");
}

#[test]
fn several_seeds_give_a_spread_and_runs_can_be_compared() {
    let desk = Desk::new();
    desk.write("pair.toml", "[[stage]]\ntitle = 'Duel'\nmatch = ['nodes=40', 'nodes=20']\ngames = 40");
    let answers = desk.objects(&["run", "pair.toml", "--seeds", "1..3"]);
    let elo = |run: &Value| run["stages"][0]["figures"]["Elo"]["value"].as_f64().unwrap();
    let mean = answers[..3].iter().map(elo).sum::<f64>() / 3.0;
    assert!((answers[3]["spread"]["1. Duel: Elo"]["value"].as_f64().unwrap() - mean).abs() < 1e-9);
    let compared = desk.object(&["report", text(&answers[0]["run"]), text(&answers[1]["run"])]);
    let page = fs::read_to_string(desk.path(text(&compared["report"]))).unwrap();
    assert!(answers[..2].iter().all(|run| page.contains(text(&run["run"]))));
}

#[test]
fn generated_openings_can_be_played_as_a_file() {
    let desk = Desk::new();
    let set = desk.object(&["openings", "--count", "12", "--out", "book.txt", "--players", "nodes=40", "nodes=20"]);
    assert!(set["openings"] == 12 && set["hens_win_rate"]["low"].is_number());
    let played = desk.object(&["match", "beginner", "random", "--games", "24", "--openings", "book.txt"]);
    let mut used: Vec<String> = desk
        .objects(&["export", text(&played["run"])])
        .iter()
        .step_by(2)
        .map(|game| text(&game["opening"]).into())
        .collect();
    let mut written: Vec<String> =
        fs::read_to_string(desk.path("book.txt")).unwrap().lines().skip(1).map(String::from).collect();
    used.sort();
    written.sort();
    assert_eq!(used, written);
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let desk = Desk::new();
    let played = desk.object(&["match", "random", "random", "--games", "2000"]);
    for format in ["csv", "json", "pgn"] {
        let mut child = desk.command(&["export", text(&played["run"]), "--format", format]).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
    }
}

#[test]
fn commands_on_a_run_take_its_game_and_refuse_another() {
    let desk = Desk::new();
    // Whatever spelling made the run also confirms it.
    let ants = ["--game", "Ánts", "--variant", "Próduct"];
    let played = desk.object(&[&["match", "random", "random", "--games", "2"], &ants[..]].concat());
    for command in ["verify", "export", "report"] {
        desk.text(&[&[command, text(&played["run"])], &ants[..]].concat());
        assert!(desk.refusal(&[command, text(&played["run"]), "--game", "fox"]).contains("ants, product"));
        desk.refusal(&[command, text(&played["run"]), "--variant", "split-decks"]);
    }
    assert!(desk.refusal(&["match", "random", "random", "--game", "peg"]).contains("has no players"));
}
