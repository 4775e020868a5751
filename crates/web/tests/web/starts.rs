//! The two starts of Fox and Hens, and players that bring their own.

use renard_store::run;
use renard_web::Options;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, at};

const USUAL: &str = "3/3/7/3F3/HHHHHHH/HHH/HHH h";
const TWELVE: &str = "3/3/7/3F3/HHH1HHH/HHH/HHH h";

fn begin(client: &Client, mut request: Value) -> Value {
    request["game"] = "fox".into();
    client.ask("game/new", request)
}

fn fair_start(client: &Client) -> Value {
    let fair = client.ask("opponents", json!({ "game": "fox" }))["fair"].take();
    let levels = fair["levels"].as_array().unwrap();
    assert!(levels.len() == 5 && levels.iter().all(|level| level["start"] == fair["start"]), "{fair}");
    assert!(fair["start"].is_string() && fair["start"] != USUAL);
    fair["start"].clone()
}

#[test]
fn a_game_begins_at_its_position_or_else_its_opponents_start_or_else_the_chosen_one() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()).player(format!("depth=1,start={TWELVE}")).player("casual"));
    let fair = fair_start(&client);
    let set = json!("setPosition");
    for (request, opening, practice) in [
        (json!({ "opponent": "master" }), json!(USUAL), &Value::Null),
        (json!({ "opponent": "fair-master" }), fair.clone(), &Value::Null),
        (json!({ "opponent": "fair-master", "position": USUAL }), json!(USUAL), &set),
        (json!({ "opponent": "given:0", "fair": true }), json!(TWELVE), &set),
        (json!({ "opponent": "given:1", "fair": true }), fair.clone(), &Value::Null),
        (json!({ "fair": true }), fair.clone(), &Value::Null),
        (json!({}), json!(USUAL), &Value::Null),
    ] {
        let game = begin(&client, request.clone());
        assert_eq!((&game["opening"], &game["practice"]), (&opening, practice), "{request}");
    }
    assert_eq!(
        client.refusal("game/new", json!({ "game": "ants", "fair": true })),
        "400 `ants` has only its usual start"
    );
}

#[test]
fn each_start_has_its_own_record_and_rating() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()).seed(1).searches(1));
    let resign = |request| client.ask("game/resign", at(&begin(&client, request)));
    let record = |fair: bool| client.ask("record", json!({ "game": "fox", "fair": fair }));
    resign(json!({ "opponent": "fair-beginner" }));
    resign(json!({ "opponent": "fair-beginner", "position": USUAL }));
    assert!(record(false)["run"].is_null());
    resign(json!({ "opponent": "beginner", "position": TWELVE }));

    let row =
        |name, lost| json!([{ "name": name, "level": 0, "counted": [[0, 0, lost], [0, 0, 0]], "practice": [0, 0, 1] }]);
    let (usual, fair) = (record(false), record(true));
    assert_eq!((&usual["rows"], &usual["rating"]), (&row("Débutant", 0), &Value::Null));
    assert_eq!((&fair["rows"], &fair["rated"]), (&row("Débutant (fair)", 1), &json!(1)));
    assert!(fair["rating"]["value"].is_number() && fair["run"] != usual["run"], "{fair}");

    // The simulated players met the level from the same start as the person.
    let mut openings = std::collections::BTreeSet::new();
    for (path, _) in run::list(&data.path().join("play")).unwrap() {
        let note = |game: &run::GameRecord, players: [&str; 2]| {
            openings.extend(players.contains(&"Débutant (fair)").then(|| game.opening.clone()));
            Ok(())
        };
        run::StoredRun::open(&path).unwrap().each_game(note).unwrap();
    }
    assert_eq!(json!(openings), json!([fair_start(&client)]));
}
