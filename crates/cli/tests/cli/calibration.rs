//! `renard calibrate`, on budgets small enough for a test.

use serde_json::Value;

use crate::desk::Desk;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn the_saved_files_are_the_levels_that_were_checked() {
    let desk = Desk::new();
    let command = words("calibrate --gaps 250 --within 100 --budget 100 --names Easy,Hard --out levels");
    let made = desk.object(&command);
    assert_eq!(made["players"], serde_json::json!(["levels/easy.toml", "levels/hard.toml"]));
    assert_eq!((&made["met"], &made["reachable"]), (&true.into(), &true.into()), "{made}");
    assert!(std::fs::read_to_string(desk.path("levels/easy.toml")).unwrap().contains("calibrated_on = "));

    let played = desk.object(&words("match levels/hard.json levels/easy.toml --games 400 --seed 2"));
    let [checked, replayed] = [&made["measured"][0], &played["elo"]].map(|elo| elo.as_f64().unwrap());
    let errors = [&made["measured_error_95"][0], &played["elo_error_95"]].map(|error| error.as_f64().unwrap());
    assert!((checked - replayed).abs() < errors[0].hypot(errors[1]) && replayed > 150.0, "{made} {played}");
    let again = desk.object(&command);
    assert_eq!((&again["played"], &again["measured"]), (&0.into(), &made["measured"]));
}

#[test]
fn several_references_space_each_side_from_the_start_that_a_file_gives() {
    let desk = Desk::new();
    let start = "3/3/7/3F3/HHHHHHH/HHH/3 h";
    desk.write("ten.txt", start);
    let line = "calibrate --levels 3 --reference novice --reference casual --openings ten.txt --budget 100 --within 20";
    let made = desk.object(&words(&format!("{line} --out levels")));
    for key in ["measured", "measured_as_hens", "measured_as_fox"] {
        let rates: Vec<f64> = made[key].as_array().unwrap().iter().map(|rate| rate.as_f64().unwrap()).collect();
        assert!(rates.len() == 3 && rates.is_sorted_by(|one, next| one > next), "{made}");
    }
    let saved = std::fs::read_to_string(desk.path("levels/level-2.json")).unwrap();
    let level: renard_search::fox::Level = serde_json::from_str(&saved).unwrap();
    assert!(level.start.is_some_and(|saved| saved.starts_with(start)), "{saved}");
}

#[test]
fn a_request_out_of_reach_fails_with_the_range_that_can_be_met() {
    let output = Desk::new().output(&words("calibrate --gaps 800,800 --budget 60 --games 20 --json"));
    let object: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &object["reachable"]), (Some(1), &false.into()));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Level 2 over Level 1, 0 to "));
}

#[test]
fn a_beginner_with_the_hens_gets_a_fox_that_they_beat_half_the_time() {
    let line = "calibrate --win-rates 50 --reference held-out-1 --per-seat --budget 200 --within 10";
    let made = Desk::new().object(&words(line));
    assert_eq!((&made["met"], &made["reachable"]), (&true.into(), &true.into()), "{made}");
}

#[test]
fn the_first_level_is_not_left_hopeless_as_hens() {
    let desk = Desk::new();
    desk.object(&words("calibrate --gaps 100 --per-seat --budget 300 --games 64 --out levels"));
    let played = desk.object(&words("match levels/level-1.toml levels/level-1.toml --games 200"));
    assert!(played["as_hens"]["wins"].as_u64().unwrap() >= 12, "{played}");
}

#[test]
fn the_reference_players_are_labelled_as_simulated() {
    let desk = Desk::new();
    for reference in ["novice", "casual", "club"] {
        let line = format!("calibrate --win-rates 50% --reference {reference} --budget 50 --games 2");
        let said = String::from_utf8(desk.output(&words(&line)).stdout).unwrap();
        assert!(said.contains("(simulated) is") && said.contains("within 4 points"), "{said}");
    }
}

#[test]
fn a_slower_device_gets_fewer_nodes_for_the_same_time() {
    let output = Desk::new().output(&words("calibrate --levels 2 --budget 10ms --nodes-a-second 8000 --games 2"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("more than 80 nodes a move"), "{output:?}");
}

#[test]
fn a_dry_run_shows_what_a_wider_tolerance_saves() {
    let desk = Desk::new();
    let games = |within| {
        let forecast = desk.object(&words(&format!("calibrate --levels 2 --budget 50 --within {within} --dry-run")));
        forecast["games"].as_u64().unwrap()
    };
    assert!(games(200) < games(100) && !desk.path("data").exists());
}

#[test]
fn bad_flags_are_refused() {
    let desk = Desk::new();
    for (flags, cause) in [
        ("--seed 1", "--gaps"),
        ("--gaps 100 --levels 3", "cannot be used with"),
        ("--gaps 100 --reference novice", "cannot be used with"),
        ("--levels 3 --openings nowhere.txt", "nowhere.txt"),
        ("--gaps 100,nan", "not a number"),
        ("--gaps -100", "range from 10 to 800"),
        ("--win-rates 0.7", "from 1 to 99"),
        ("--gaps 100 --weakest beginner --strongest master", "only one level"),
        ("--levels 3 --base nobody", "unknown player"),
    ] {
        let message = desk.refusal(&words(&format!("calibrate {flags}")));
        assert!(message.contains(cause), "{message}");
    }
}
