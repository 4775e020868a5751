use renard_web::{Options, Server};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, at};

const HANDICAP: &str = "HHH/HHH/2HH3/3H3/F6/3/3 h";

/// Even its weakest rung will prove too strong, but for the one from a start that the hens have all but won.
fn ladder() -> Value {
    let rung = |rating: i32, depth: u32| json!({ "rating": rating, "level": { "game": "fox", "depth": depth } });
    let handicap =
        json!({ "rating": -900, "handicap": true, "level": { "game": "fox", "depth": 1, "start": HANDICAP } });
    json!({ "format": 1, "sides": { "hens": [rung(-300, 1), rung(0, 2), handicap], "fox": [rung(0, 1)] } })
}

#[test]
fn the_opponent_follows_results_across_restarts_and_offers_a_handicap_at_its_end() {
    let data = tempdir().unwrap();
    let file = data.path().join("ladder.json");
    std::fs::write(&file, ladder().to_string()).unwrap();
    let open = || Client::of(Options::new(data.path()).ladder(&file));
    let begin = |client: &Client, id: &str| client.ask("game/new", json!({ "game": "fox", "opponent": id }));
    let lose = |client: &Client| client.ask("game/resign", at(&begin(client, "adaptive")))["advice"].clone();

    let client = open();
    assert_ne!(begin(&client, "adaptive-handicap")["opening"], HANDICAP);
    let practice = client.ask("game/new", json!({ "game": "fox", "opponent": "adaptive", "position": HANDICAP }));
    client.ask("game/resign", at(&practice));
    for _ in 0..4 {
        assert_eq!(lose(&client), json!({ "limit": null, "handicap": false }));
    }
    drop(client);

    let client = open();
    assert_eq!(lose(&client), json!({ "limit": "tooHard", "handicap": true }));
    let game = begin(&client, "adaptive-handicap");
    assert_eq!((&game["opening"], &game["practice"]), (&json!(HANDICAP), &Value::Null));
    let rows = client.ask("record", json!({ "game": "fox" }))["rows"].clone();
    assert_eq!(
        rows,
        json!([{ "name": "Adaptive", "level": null, "counted": [[0, 0, 5], [0, 0, 0]], "practice": [0, 0, 1] }])
    );
}

#[test]
fn a_ladder_that_is_none_or_names_a_program_is_refused_with_its_file() {
    let data = tempdir().unwrap();
    let file = data.path().join("mine.json");
    let mut with_a_program = ladder();
    with_a_program["sides"]["fox"][0]["level"] = json!({ "game": "fox", "kind": "ugi", "command": "touch started" });
    for (text, cause) in [(json!({ "nodes": 5 }), "not an adaptive ladder"), (with_a_program, "own engine")] {
        std::fs::write(&file, text.to_string()).unwrap();
        let error = Server::bind(&Options::new(data.path()).port(0).ladder(&file)).err().unwrap().to_string();
        assert!(error.contains(cause) && error.contains("mine.json"), "{error}");
    }
}
