//! `renard calibrate`, on budgets small enough for a test.

use serde_json::Value;

use crate::desk::Desk;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn calibrated_files_show_the_gap_in_a_match_of_their_own() {
    let desk = Desk::new();
    let command = words("calibrate --gaps 100 --within 70 --budget 200 --names Easy,Hard --out levels");
    let made = desk.object(&command);
    assert_eq!(made["players"], serde_json::json!(["levels/easy.toml", "levels/hard.toml"]));
    assert!((made["measured"][0].as_f64().unwrap() - 100.0).abs() < 70.0 && made["met"] == true, "{made}");
    assert!(std::fs::read_to_string(desk.path("levels/easy.toml")).unwrap().contains("calibrated_on = "));

    let played = desk.object(&words("match levels/hard.json levels/easy.toml --games 400 --seed 2"));
    assert!((played["elo"].as_f64().unwrap() - 100.0).abs() < 70.0, "{played}");
    let again = desk.object(&command);
    assert_eq!((&again["played"], &again["measured"]), (&0.into(), &made["measured"]));
}

#[test]
fn a_request_out_of_reach_fails_with_the_range_that_can_be_met() {
    let output = Desk::new().output(&words("calibrate --gaps 800,800 --budget 60 --games 20 --json"));
    let object: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &object["reachable"]), (Some(1), &false.into()));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Level 2 over Level 1, 0 to "));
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
        assert!(said.contains("(simulated) within 4 points"), "{said}");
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
