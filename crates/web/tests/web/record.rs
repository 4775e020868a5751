use renard_harness::Replay;
use renard_store::run;
use renard_web::Options;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, at};

/// Plays the first move on offer to the end.
fn play_out(client: &Client, mut game: Value) -> Value {
    while game["outcome"].is_null() {
        game = match game["choices"]["legal"][0]["text"].as_str() {
            Some(text) => client.play(&game, text),
            None => client.ask("game/reply", at(&game)),
        };
    }
    game
}

#[test]
fn finished_games_make_a_sound_run_with_a_rating_and_a_matching_player() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()).person("Alix").seed(1).searches(1));
    let begin = || client.ask("game/new", json!({ "game": "fox", "opponent": "beginner-v1" }));
    let lost = play_out(&client, begin());
    assert_eq!(lost["outcome"]["winner"], 1);
    client.ask("game/resign", at(&begin()));
    play_out(&client, client.ask("game/undo", at(&lost)));
    let studied = begin();
    client.ask("fox/analyse", json!({ "opening": studied["opening"], "moves": [], "id": studied["id"] }));
    client.ask("game/resign", at(&studied));
    let record = client.ask("record", json!({ "game": "fox" }));
    assert_eq!(record["rows"][0]["counted"], json!([[0, 0, 2], [0, 0, 0]]));
    assert!(record["rows"][0]["practice"][2].as_u64() >= Some(1));
    drop(client);

    let (workbench, run) =
        (renard_games::workbench(data.path()), run::find(data.path(), record["run"].as_str().unwrap()).unwrap());
    assert_eq!((run::list(data.path()).unwrap().len(), run.is_complete()), (1, true));
    assert_eq!(workbench.verify(&run, Replay::All, &Default::default()).unwrap().problems, [""; 0]);
    let findings = run.findings().unwrap().remove(0);
    assert!(
        findings.summary[0].starts_with("Alix is rated, very roughly,")
            && findings.summary[0].ends_with("from 2 games.")
    );
    assert!(findings.summary[1].starts_with("Against Débutant (v1), Alix scored 0%"), "{:?}", findings.summary);
    let arena = workbench.arena_of(run.manifest()).unwrap();
    assert_eq!(arena.player_named(record["player"].as_str().unwrap()).unwrap().0.name(), "Alix (simulated)");
}

#[test]
fn play_goes_on_when_nothing_can_be_stored() {
    let data = tempfile::NamedTempFile::new().unwrap();
    let client = Client::of(Options::new(data.path()));
    let end = play_out(&client, client.ask("game/new", json!({ "game": "fox", "opponent": "amateur" })));
    assert!(end["unsaved"].as_str().unwrap().starts_with("cannot ") && end["storedIn"].is_null());
}
