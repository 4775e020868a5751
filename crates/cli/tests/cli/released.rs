//! What earlier releases stored stays of use. None of these files is ever to be made again.

use std::fs;

use serde_json::json;

use crate::desk::Desk;

/// A tuning stage, a match and a rating list, in format 1, by an engine that is gone.
const RUN: &[u8] = include_bytes!("../data/format-1.renard");
const ITS_ENGINE: &str = "fox-pvs-1 (bd3d2882)";

/// Runs of commit debe586: tuning, a match and a rating list; each game's five levels; and two matches of 14 and 16
/// games by a player with a time cap, whose games a later schedule chooses otherwise.
const STAGES: &[u8] = include_bytes!("../data/debe586-stages.renard");
const FOX_LEVELS: &[u8] = include_bytes!("../data/debe586-levels.renard");
const ANTS_LEVELS: &[u8] = include_bytes!("../data/debe586-ants.renard");
const REMATCH: &[u8] = include_bytes!("../data/debe586-rematch.renard");
/// Two matches that call three levels by their plain names, one of them as a `base`.
const NAMED: &[u8] = include_bytes!("../data/debe586-named.renard");
const ID_OF_NAMED: &str = "b7d64a5d3eae";
const DIGEST_OF_NAMED: &str = "5eae0a73b176d6993d076475c7d4347d";
const ID_OF_STAGES: &str = "6d626ae46b35";
const DIGEST_OF_STAGES: &str = "e0a46954040d63e9248de13bfa680e96";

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
fn its_engine_is_said_to_differ() {
    let desk = desk();
    let said = desk.text(&["run", "old.renard"]);
    assert!(said.contains("the engine differs") && said.contains(ITS_ENGINE), "{said}");
    let verdict = desk.object(&["verify", "old.renard", "--all"]);
    assert_eq!((&verdict["engine_differs"], &verdict["reproduced"]), (&json!(true), &json!(0)));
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

#[test]
fn every_game_of_debe586_is_played_again_move_for_move() {
    for (run, games) in [(STAGES, 42), (FOX_LEVELS, 12), (ANTS_LEVELS, 12), (REMATCH, 30)] {
        let desk = Desk::new();
        desk.write("old.renard", run);
        let verdict = desk.object(&["verify", "old.renard", "--all"]);
        assert_eq!((&verdict["ok"], &verdict["reproduced"]), (&json!(true), &json!(games)), "{verdict}");
        assert!(verdict["notes"][0].as_str().unwrap().contains("older version"), "{verdict}");
    }
}

#[test]
fn an_experiment_of_debe586_has_the_same_id_and_digest() {
    let desk = Desk::new();
    desk.write("old.renard", STAGES);
    let again = desk.object(&["run", "old.renard"]);
    assert_eq!([&again["run"], &again["digest"]], [ID_OF_STAGES, DIGEST_OF_STAGES]);
    assert_eq!((&again["same_games"], &again["played"]), (&json!(true), &json!(42)));
}

#[test]
fn a_run_of_debe586_resumes_and_gets_todays_findings_without_playing() {
    for length in [STAGES.len(), STAGES.len() - 20] {
        let desk = Desk::new();
        desk.write(&format!("data/runs/{ID_OF_STAGES}.renard"), &STAGES[..length]);
        let resumed = desk.object(&["run", ID_OF_STAGES]);
        assert_eq!((&resumed["played"], &resumed["digest"]), (&json!(0), &json!(DIGEST_OF_STAGES)));
        assert_eq!(desk.object(&["verify", ID_OF_STAGES])["notes"], json!([]));
    }
}

#[test]
fn in_a_run_of_debe586_a_plain_name_still_means_the_v1_level() {
    let desk = Desk::new();
    desk.write("old.renard", NAMED);
    let again = desk.object(&["run", "old.renard"]);
    assert_eq!([&again["run"], &again["digest"]], [ID_OF_NAMED, DIGEST_OF_NAMED]);
    assert_eq!(desk.object(&["verify", ID_OF_NAMED, "--all"])["notes"], json!([]));

    let desk = Desk::new();
    desk.write(&format!("data/runs/{ID_OF_NAMED}.renard"), &NAMED[..NAMED.len() - 20]);
    let said = desk.output(&["run", ID_OF_NAMED]).stderr;
    assert!(String::from_utf8_lossy(&said).contains("Débutant is the player that is now called `beginner-v1`"));
    assert_eq!(desk.object(&["verify", ID_OF_NAMED])["digest"], DIGEST_OF_NAMED);
    assert_eq!(desk.objects(&["runs"]).len(), 1);
}

#[test]
fn in_a_new_run_a_plain_name_means_todays_level_for_good() {
    let desk = Desk::new();
    let today = desk.object(&["match", "beginner", "amateur", "--games", "4"]);
    assert_ne!(today["digest"], desk.object(&["match", "beginner-v1", "amateur-v1", "--games", "4"])["digest"]);
    assert_eq!(desk.object(&["run", today["run"].as_str().unwrap()])["run"], today["run"]);
}

#[test]
fn the_v1_levels_play_the_moves_of_debe586() {
    let desk = Desk::new();
    desk.write("old.renard", FOX_LEVELS);
    let run = renard_store::run::StoredRun::open(&desk.path("old.renard")).unwrap();
    let batches = run.batch_keys().into_iter().map(|key| run.batch(&key).unwrap().unwrap());
    let replayed: Vec<_> = batches.flat_map(|batch| batch.players).collect();
    let arena = renard_games::workbench(desk.path("data")).arena("fox", &[], None).unwrap();
    // Equal settings are enough, since that run's games are played again from them.
    for name in renard_games::fox::V1_LEVELS {
        let level = arena.player_named(name).unwrap().0.entrant();
        let is_it = |old: &renard_store::run::Entrant| format!("{} (v1)", old.name) == level.name;
        assert_eq!(replayed.iter().find(|old| is_it(old)).map(|old| &old.settings), Some(&level.settings), "{name}");
    }
}

#[test]
fn a_run_of_an_older_schedule_is_reported_anew_and_never_resumed_into_a_mixture() {
    let desk = Desk::new();
    let home = "data/runs/16e2a4eb97c2.renard";
    desk.write(home, REMATCH);
    let figures = desk.object(&["report", home])["figures"].clone();
    assert!(figures.as_array().unwrap().iter().any(|figure| figure["metric"] == "elo"), "{figures}");

    let output = desk.output(&["run", home]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("older method (`schedule` 1, now 2)"), "{output:?}");
    assert_eq!(desk.objects(&["runs"]).len(), 2);
    assert_eq!(fs::read(desk.path(home)).unwrap(), REMATCH);
}
