//! `renard fit`, on logs small enough for a test.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::desk::Desk;

const CLEAN: &str = "level,side,result,visitor,moves
beginner,hens,win,Ada,a3-a4 d4-d5
beginner,fox,loss,Ada,
amateur,fox,draw,Bo,
amateur,hens,loss,Bo,
";

/// What a run would keep of a log.
fn summary(desk: &Desk, log: impl AsRef<[u8]>, keys: &str) -> renard_store::Result<Value> {
    desk.write("log.txt", log);
    desk.write("fit.toml", format!("[[stage]]\nfit = 'log.txt'\n{keys}"));
    let experiment = renard_games::workbench(desk.path("data")).experiment(&desk.path("fit.toml"), None)?;
    Ok(serde_json::from_str(&experiment.manifest().sources[1].text).unwrap())
}

fn without_spellings(mut summary: Value) -> Value {
    summary["levels"].as_array_mut().unwrap().iter_mut().for_each(|level| level["player"] = Value::Null);
    summary
}

#[test]
fn a_log_reads_alike_from_a_spreadsheet_a_database_and_json_lines() {
    let desk = Desk::new();
    let clean = without_spellings(summary(&desk, CLEAN, "").unwrap());
    assert_eq!(clean["sides"][0]["totals"].to_string(), "[[0,1,1],[1,0,1]]");
    assert_eq!((&clean["visitors"], &clean["sides"][0]["games"][0][1]), (&2.into(), &"a3-a4 d4-d5".into()));

    let french = "Parties du site;;;\r\n\r\nN°;Joueur;NIVEAU;Camp;Résultat;Coups\r\n1;Ada;Débutant;Poules;Gagné;1. a3-a4 d4-d5\r\n\
                  2;ADA;débutant;Renard;Défaite;\r\n;;;;;\r\n3;Bo;Amateur;renard;Nul;\r\n4;Bo;Amateur;poules;perdu;\r\n";
    let windows_1252: Vec<u8> = french.chars().map(|c| c as u8).collect();
    let database = "user_id\tlevel\tside\tresult\tmoves\n7\tbeginner\thens\t1\ta3-a4,d4-d5\n7\tbeginner\tfox\t0\t\\N\n\
                    user_id\tlevel\tside\tresult\tmoves\n8\tamateur\tfox\t0.5\tNULL\n8\tamateur\thens\tfox\t\\N";
    let json = r#"{"Level": "beginner", "side": "hens", "result": "win", "visitor": 7, "moves": ["a3-a4", "d4-d5"]}
                  {"visitor": 7, "Level": "beginner", "side": "fox", "result": "loss", "moves": null, "extra": {}}

                  {"Level": "amateur", "side": "fox", "result": "draw", "visitor": 8}
                  {"Level": "amateur", "side": "hens", "result": "loss", "visitor": 8}"#;
    let spaced = CLEAN.replace(',', ", ").replace("beginner", "\"beginner\"");
    for log in [french.as_bytes(), &windows_1252, database.as_bytes(), json.as_bytes(), spaced.as_bytes()] {
        assert_eq!(without_spellings(summary(&desk, log, "").unwrap()), clean, "{}", String::from_utf8_lossy(log));
    }
    let renamed = CLEAN.replace("level,", "bot,").replace("visitor", "level");
    let mapped = summary(&desk, renamed, "columns = { level = 'Bot', visitor = 'level' }").unwrap();
    assert_eq!(without_spellings(mapped), clean);
}

#[test]
fn a_level_is_found_by_its_file_or_its_name_and_a_cell_starts_no_program() {
    let desk = Desk::new();
    desk.write("levels/level-1.toml", "name = 'Level 1'\ndepth = 1");
    desk.write("expert.toml", "name = 'My expert'\ndepth = 2");
    let cells = [
        "Level 1",
        "levels\\level-1.toml",
        "Expert",
        "Easy",
        "nodes=70",
        "ugi:touch started",
        "\"command=touch started,nodes=5\"",
    ];
    let log = cells.iter().fold("level,side,result\n".to_owned(), |log, cell| log + cell + ",fox,win\n");
    let found = summary(&desk, log, "levels.easy = 'depth=3'").unwrap();
    let names: Vec<&Value> = found["levels"].as_array().unwrap().iter().map(|level| &level["name"]).collect();
    assert_eq!(names, ["Level 1", "My expert", "easy", "nodes=70"]);
    assert_eq!(found["skipped"].to_string(), r#"[{"cause":"unknown_level","lines":[7,8],"rows":2}]"#);
    assert!(!desk.path("started").exists() && !Path::new("started").exists());
}

#[test]
fn a_log_that_cannot_be_used_is_refused_at_its_line_with_a_remedy() {
    let desk = Desk::new();
    for (log, words) in [
        ("", &["is empty"][..]),
        ("level,side,result\n", &["holds no game"]),
        ("Title\nlevel;side;score\nbeginner;fox;1", &["no column `result`", "line 2", "--column result="]),
        ("level,side,result\n\nEasy,fox,win\nEasy,fox,win", &["unknown level, such as `Easy`", "line 3", "--level"]),
        ("level,side,result\nbeginner,fox,win\nbeginner,\"fox,win\nbeginner,fox,win\n", &["never closed", "line 3"]),
        ("{\"level\": \"beginner\", \"side\": \"fox\"}", &["no column `result`"]),
        ("[{\"level\": \"beginner\"}]", &["one object a line"]),
    ] {
        desk.write("log.csv", log);
        let message = desk.refusal(&["fit", "log.csv"]);
        assert!(words.iter().all(|word| message.contains(word)) && message.contains("log.csv"), "{message}");
    }
    assert!(desk.refusal(&["fit", "log.csv", "--column", "levle=x"]).contains("did you mean `level`"));
}

fn holds_anywhere(directory: &Path, text: &str) -> bool {
    fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()).any(|path| match path.is_dir() {
        true => holds_anywhere(&path, text),
        false => String::from_utf8_lossy(&fs::read(path).unwrap()).to_lowercase().contains(text),
    })
}

#[test]
fn visitors_who_choose_hard_levels_are_not_taken_for_those_levels_being_easy_and_stay_nameless() {
    let desk = Desk::new();
    let mut log =
        String::from("visitor,level,side,result\nbeginner,hens,zelda,win\nzelda,beginner,hens,abandon\nzelda\n");
    // Weak visitors keep to the first level and strong ones to the second, and each wins six games in ten there.
    let habits = [[("beginner", 10, 6), ("intermediate", 1, 0)], [("intermediate", 10, 6), ("beginner", 1, 1)]];
    for visitor in 0..40 {
        for (level, games, wins) in habits[visitor % 2] {
            for game in 0..games {
                writeln!(log, "Zelda {visitor},{level},hens,{}", if game < wins { "win" } else { "loss" }).unwrap();
            }
        }
    }
    desk.write("log.csv", log);
    let fitted = desk.object(&["fit", "log.csv", "--games", "400", "--out", "people"]);
    assert_eq!((&fitted["games"], &fitted["skipped"]), (&440.into(), &3.into()));
    assert_eq!(fitted["players"].as_array().unwrap().len(), 5);
    assert!(fitted["summary"].to_string().contains("1 row with a game that was abandoned, at line 3"), "{fitted}");

    let run = renard_store::run::find(&desk.path("data"), fitted["run"].as_str().unwrap()).unwrap();
    let findings = run.findings().unwrap().remove(0);
    let fall = |metric: &str| {
        let rates: Vec<f64> = findings.figures_of(metric).filter_map(|figure| figure.estimate.value).collect();
        rates[0] - rates[1]
    };
    assert!(fall("observed_win_rate") < 0.1 && fall("win_rate") > 0.35, "{:?}", findings.figures);
    let hens_wins = |person: &str| {
        let played = desk.object(&["match", person, "amateur", "--games", "80", "--openings", "start"]);
        played["as_hens"]["wins"].as_u64().unwrap()
    };
    assert!(hens_wins("people/simulated-visitor-5.toml") > hens_wins("people/simulated-visitor-1.toml") + 15);

    fs::remove_file(desk.path("log.csv")).unwrap();
    assert!(!holds_anywhere(&desk.path(""), "zelda"));
    assert_eq!(desk.object(&["run", fitted["run"].as_str().unwrap()])["played"], 0);
}

#[test]
fn moves_tell_hasty_visitors_from_others_and_a_log_without_visitors_says_what_it_cannot_tell() {
    let desk = Desk::new();
    let kind_of = |person: &str| {
        let played = desk.object(&["match", person, "amateur", "--games", "160", "--openings", "start"]);
        let games = desk.text(&["export", played["run"].as_str().unwrap(), "--format", "jsonl"]);
        let row = |line: &str| {
            let game: Value = serde_json::from_str(line).unwrap();
            format!(
                "{}\n",
                serde_json::json!({ "level": "amateur", "side": "hens", "result": game["result"], "moves": game["moves"] })
            )
        };
        desk.write("log.jsonl", games.lines().step_by(2).map(row).collect::<String>());
        let fitted = desk.object(&["fit", "log.jsonl", "--games", "600"]);
        assert!(
            fitted["players"].as_array().unwrap().len() == 1
                && fitted["warnings"][0].as_str().unwrap().contains("cannot tell")
        );
        let sentence = fitted["summary"][2].as_str().unwrap();
        assert!(sentence.contains("the moves of 80 games"), "{sentence}");
        sentence.split_once(", by").unwrap().0.split_once("people who ").unwrap().1.to_owned()
    };
    desk.write("hasty.toml", "base = 'held-out-4'\nmiss_replies = 0.15");
    desk.write("careful.toml", "base = 'held-out-2'\nmiss_replies = 0\nnoise = 25");
    assert_eq!(kind_of("hasty.toml"), "forget the reply");
    assert_ne!(kind_of("careful.toml"), "forget the reply");
}
