//! The commands that answer about positions and numbers.

use serde_json::json;

use crate::desk::Desk;

#[test]
fn moves_gives_the_position_the_moves_and_the_result() {
    let desk = Desk::new();
    let after = desk.object(&["moves", "--moves", "c3-c4 D4×B4"]);
    assert_eq!((&after["position"], &after["result"]), (&json!("3/3/7/1F5/HH1HHHH/HHH/HHH h 2"), &json!(null)));
    assert!(after["moves"].as_array().unwrap().contains(&json!("c2-c3")));
    let over = desk.object(&["moves", "--position", "3/3/7/7/HHHHH2/HHH/FHH f"]);
    assert_eq!((&over["moves"], &over["result"]), (&json!([]), &json!("hens")));
    assert!(desk.refusal(&["moves", "--moves", "c3-c4 c4-c5"]).contains("move 2"));
}

#[test]
fn a_file_of_positions_is_checked_whole_then_answered_in_order() {
    let desk = Desk::new();
    desk.write("list.txt", "\u{feff}# two\r\nstart\r\n\r\n3/3/HH5/2FH3/2H1H2/1H1/HHH f # a fork\r\n");
    let counts: Vec<_> = desk
        .objects(&["perft", "--positions", "list.txt", "--depth", "3"])
        .iter()
        .map(|answer| answer["nodes"].clone())
        .collect();
    assert_eq!(counts, [172, 85]);
    desk.write("list.txt", "start\n3/3/7/7/HHHHHHH/HHH/HHH h\n");
    assert!(desk.refusal(&["analyse", "--positions", "list.txt", "--depth", "3"]).contains("list.txt, line 2"));
    assert!(desk.refusal(&["perft", "--depth", "400"]).contains("limit"));
}

#[test]
fn analyse_keeps_to_each_kind_of_limit() {
    let desk = Desk::new();
    let deep = desk.object(&["analyse", "--depth", "7"]);
    assert_eq!((&deep["depth"], &deep["pv"][0]), (&json!(7), &deep["best"]));
    assert!(desk.object(&["analyse", "--nodes", "500"])["nodes"].as_u64().unwrap() <= 500);
    assert!(desk.object(&["analyse", "--time", "0,01 s"])["best"].is_string());
    assert_eq!(desk.object(&["analyse", "--player", "confirme"])["depth"], 4);
    let winning = desk.object(&["analyse", "--position", "HHH/HHH/2HH3/4H2/3F3/3/3 h", "--depth", "3"]);
    assert!(winning["best"] == "e4-e5" && winning["score"].as_i64().unwrap() > 10_000);
    assert!(desk.object(&["analyse", "--position", "3/3/7/7/HHHHH2/HHH/FHH f", "--depth", "3"])["best"].is_null());
    assert!(desk.refusal(&["analyse", "--time", "10"]).contains("unit"));
    assert!(desk.refusal(&["analyse", "--depth", "0"]).contains("from 1"));
}

#[test]
fn stats_agrees_with_fishtest_and_writes_null_for_a_sweep() {
    let desk = Desk::new();
    let known = desk.object(&["stats", "--pentanomial", "10789,19328,33806,19402,10543", "--sprt", "-3,1"]);
    for (key, value) in [("llr", 2.131068), ("elo", -0.773577), ("elo_error_95", 1.278082), ("los", 0.117659)] {
        assert!((known[key].as_f64().unwrap() - value).abs() < 2e-4, "{key}: {known}");
    }
    let sweep = desk.object(&["stats", "--pentanomial", "0,0,0,0,20"]);
    assert!(sweep["elo"].is_null() && sweep["llr"].is_null() && sweep["elo_low_95"].as_f64().unwrap() > 100.0);
    desk.refusal(&["stats", "--pentanomial", "1,2,3,4"]);
    desk.refusal(&["stats", "--pentanomial", "1,2,3,4,5", "--sprt", "nan,1"]);
}
