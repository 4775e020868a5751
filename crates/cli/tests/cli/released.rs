//! What the first release stored stays of use, whatever has become of the engine since.

use std::fs;

use serde_json::json;

use crate::desk::Desk;

/// A tuning stage, a match and a rating list, in format 1. It is never to be made again.
const RUN: &[u8] = include_bytes!("../data/format-1.renard");
const ITS_ENGINE: &str = "fox-pvs-1 (bd3d2882)";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("old.renard", RUN);
    desk
}

#[test]
fn a_run_in_the_first_format_opens_whole() {
    let desk = desk();
    let verdict = desk.object(&["verify", "old.renard"]);
    assert_eq!((&verdict["ok"], &verdict["complete"], &verdict["games"]), (&json!(true), &json!(true), &json!(26)));
    assert_eq!(verdict["digest"], "1356beac06f868c8fd94997c3debc019");
    assert_eq!(desk.objects(&["export", "old.renard"]).len(), 26);
    assert_eq!(desk.text(&["export", "old.renard", "--format", "csv"]).lines().count(), 27);
    assert_eq!(desk.text(&["export", "old.renard", "--format", "pgn"]).matches("[Result ").count(), 26);
    let page =
        fs::read_to_string(desk.path(desk.object(&["report", "old.renard"])["report"].as_str().unwrap())).unwrap();
    assert!(["Rating list", "How games ended", "Where the first games ended"].iter().all(|title| page.contains(title)));
}

#[test]
fn it_is_reproduced_or_the_engine_is_said_to_differ() {
    let desk = desk();
    let (again, said) = (desk.object(&["run", "old.renard"]), desk.text(&["run", "old.renard"]));
    let ours = desk.object(&["runs"]);
    let differs = ours["engine"] != ITS_ENGINE;
    let verdict = desk.object(&["verify", "old.renard", "--all"]);
    assert_eq!([&again["engine_differs"], &verdict["engine_differs"]], [differs; 2]);
    assert_eq!(again["same_games"], again["digest"] == verdict["digest"]);
    if differs {
        assert_eq!(verdict["reproduced"], 0);
        assert!(
            again["same_games"] == true || said.contains("the engine differs") && said.contains(ITS_ENGINE),
            "{said}"
        );
    } else {
        assert_eq!((&again["same_games"], &verdict["reproduced"]), (&json!(true), &json!(26)));
    }
    assert_eq!(fs::read(desk.path("old.renard")).unwrap(), RUN);
}

#[test]
fn the_player_that_it_saved_still_plays() {
    let desk = desk();
    let page = desk.path(desk.object(&["report", "old.renard"])["report"].as_str().unwrap());
    for file in ["players/tuned.toml", "players/tuned.json"] {
        let player = page.with_file_name(file);
        assert_eq!(desk.object(&["match", player.to_str().unwrap(), "random", "--games", "2"])["games"], 2);
    }
}
