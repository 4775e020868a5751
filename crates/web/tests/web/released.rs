//! What people stored with commit debe586, when the plain names meant the v1 levels. The files are never made again.

use std::fs;

use renard_web::Options;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::client::{Client, at};

/// Six games against each of the two weakest levels, then one of practice against each other level. The rating that
/// they were given follows, with its interval.
const RECORD: &[u8] = include_bytes!("../data/debe586-record.renard");
const RUN: &str = "2f5de730ae80";
const RATING: [f64; 3] = [18.089, -39.066, 133.479];

/// Six plies against Amateur, and the whole game as that release went on to play it.
const UNFINISHED: &[u8] = include_bytes!("../data/debe586-unfinished.json");
const GAME: &str = "db34efe53f388e36";
const MOVES: &str = "a3-a4 d4-e4 b3-b4 e4-f4 c3-c4 f4-e4 c2-c3 e4-e5 c1-c2 e5-e4 d3-d4 e4-e5 d2-d3 e5-e4 d1-d2 e4-e5 \
    e3-e4 e5-f5 e2-e3 f5-f4 e1-e2 f4-f5 f3-f4 f5xf3 g3-g4 f3-g3 a4-a5 g3xg5 b4-b5 g5-g4 c4-c5 g4-f4 \
    c3-c4 f4-g4 c2-c3 g4-g5 d4-d5 g5-f5 d3-d4 f5-f4 d2-d3 f4-g4 e4-e5 g4-f4 e3-e4 f4-f5 e2-e3 f5-g5 \
    c5-c6 g5-g4 c4-c5 g4-f4 c3-c4 f4-g4 d5-d6 g4-f4 d4-d5 f4xd4 e3-e4 d4xf4 d3-d4 f4-e4 e5-e6 e4-e5 \
    c6-c7 e5xe7";

fn data_with(path: &str, bytes: &[u8]) -> TempDir {
    let data = tempdir().unwrap();
    let path = data.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
    data
}

fn names(record: &Value) -> Vec<&str> {
    record["rows"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect()
}

#[test]
fn games_against_the_v1_levels_keep_their_rating_and_are_not_mixed_with_new_ones() {
    let data = data_with(&format!("runs/{RUN}.renard"), RECORD);
    let client = Client::of(Options::new(data.path()).player("amateur-v1"));
    let v1 = ["Débutant (v1)", "Amateur (v1)", "Confirmé (v1)", "Expert (v1)", "Maître (v1)"];
    let before = client.ask("record", json!({ "game": "fox" }));
    assert_eq!((&before["run"], &before["rated"], names(&before)), (&json!(RUN), &json!(12), v1.into()));
    let [value, low, high] = ["value", "low", "high"].map(|key| before["rating"][key].as_f64().unwrap());
    // That release's intervals for a rating list were too narrow.
    assert!((value - RATING[0]).abs() < 0.001 && low <= RATING[1] && high >= RATING[2], "{before}");
    assert_eq!(before["anchor"], v1[0]);
    let findings = renard_store::run::find(data.path(), RUN).unwrap().findings().unwrap().remove(0);
    assert!(findings.summary[2].starts_with("Against Amateur (v1),"), "{:?}", findings.summary);
    assert_eq!(client.ask("runs/game", json!({ "run": RUN, "number": 15 }))["players"], json!(["Person", v1[4]]));

    for opponent in ["beginner", "given:0"] {
        client.ask("game/resign", at(&client.ask("game/new", json!({ "game": "fox", "opponent": opponent }))));
    }
    let after = client.ask("record", json!({ "game": "fox" }));
    assert_eq!((&after["rated"], names(&after)), (&json!(14), [&["Débutant"], &v1[..]].concat()));
    let lost_as_hens = [0, 1, 2].map(|row| &after["rows"][row]["counted"][0][2]);
    assert_eq!(lost_as_hens, [1, 0, 3]);
}

#[test]
fn an_unfinished_game_goes_on_against_the_level_that_it_began_with() {
    let data = data_with(&format!("play/games/{GAME}.json"), UNFINISHED);
    let client = Client::of(Options::new(data.path()));
    let mut game = client.ask("game/show", json!({ "id": GAME }));
    assert_eq!(game["opponent"], json!({ "id": "amateur-v1", "name": "Amateur (v1)", "level": 1, "start": null }));
    let moves: Vec<&str> = MOVES.split(' ').collect();
    for text in moves[6..].iter().step_by(2) {
        game = client.ask("game/reply", at(&client.play(&game, text)));
    }
    assert_eq!(game["moves"], json!(moves));
    assert_eq!(names(&client.ask("record", json!({ "game": "fox" }))), ["Amateur (v1)"]);
    let again = client.ask("game/new", json!({ "game": "fox", "opponent": game["opponent"]["id"] }));
    assert_eq!(again["opponent"], game["opponent"]);
}
