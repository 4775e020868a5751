use std::path::Path;

use renard_store::run::GameRecord;
use renard_web::Options;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::client::{Client, at, with_move};

/// The run's id and its games.
fn experiment(data: &Path, toml: &str) -> (String, Vec<GameRecord>) {
    let experiment = renard_games::workbench(data).experiment_from_text("test", toml, None).unwrap();
    let (run, mut games) = (experiment.run(&renard_harness::Options::default().threads(1)).unwrap().run, Vec::new());
    let keep = |game: &GameRecord, _: [&str; 2]| {
        games.push(game.clone());
        Ok(())
    };
    run.each_game(keep).unwrap();
    (run.manifest().id.clone(), games)
}

/// Plays the other side's moves of a stored game, and expects the player's own in reply.
fn shadow(client: &Client, mut game: Value, record: &GameRecord, until: usize) -> Value {
    for text in record.each_move().take(until).skip(game["moves"].as_array().unwrap().len()) {
        game =
            if game["turn"] == game["person"] { client.play(&game, text) } else { client.ask("game/reply", at(&game)) };
        assert_eq!(game["moves"].as_array().unwrap().last().unwrap(), text, "in {}", record.moves);
    }
    game
}

#[test]
fn a_player_plays_as_in_an_experiment_even_after_an_undo_and_a_restart() {
    for (name, player) in [("fox", "nodes=600,noise=10"), ("ants", "nodes=600,noise=100")] {
        let data = tempdir().unwrap();
        let toml =
            format!("game = '{name}'\n[[stage]]\nmatch = ['{player}', 'intermediate']\ngames = 2\nopenings = 'start'");
        for record in experiment(data.path(), &toml).1 {
            let options = || Options::new(data.path()).player(player).seed(record.seed);
            let (client, plies) = (Client::of(options()), record.each_move().count());
            let request =
                json!({ "game": name, "opponent": "given:0", "person": record.seat_of(1), "position": record.opening });
            let mut game = shadow(&client, client.ask("game/new", request), &record, plies / 3);
            if name == "fox" {
                game = client.ask("game/undo", at(&client.ask("game/undo", at(&game))));
            }
            game = shadow(&client, game, &record, 2 * plies / 3);
            drop(client);
            let end = shadow(&Client::of(options()), game, &record, plies);
            assert_eq!(end["outcome"], json!({ "winner": record.winner, "reason": record.reason, "forfeit": null }));
        }
    }
}

#[test]
fn nothing_that_the_page_is_sent_depends_on_hidden_tiles() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let seen = |light_draws: &str, dark: &str, opponent: Option<&str>| {
        let position = format!("000000@0,0/111111@1,1 110000/101010/{light_draws} {dark} l");
        let mut game = client.ask("game/new", json!({ "game": "ants", "opponent": opponent, "position": position }));
        let mut with_hand = client.ask("game/show", json!({ "id": game["id"], "handAt": game["version"] }));
        let refusal = client.refusal("game/move", with_move(&game, "111100@-1,2"));
        assert_eq!(with_hand["choices"]["hand"], json!(["110000", "101010"]));
        assert_eq!(game["choices"].is_null(), opponent.is_none());
        (game["id"], with_hand["id"]) = (Value::Null, Value::Null);
        (game, with_hand, refusal)
    };
    for opponent in [Some("beginner"), None] {
        let one = seen("100000/111000", "111100/110110/111110/110100", opponent);
        assert_eq!(one, seen("111110/111100", "110100/100000/111000/110110", opponent));
    }
}

#[test]
fn a_tile_cannot_be_taken_back_or_laid_for_the_opponent() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let game = client.ask("game/new", json!({ "game": "ants", "opponent": "beginner" }));
    let text = game["choices"]["scoresAfter"].as_object().unwrap().keys().next().unwrap();
    let game = client.play(&game, text);
    assert_eq!(client.refusal("game/undo", at(&game)), "400 no move can be taken back");
    assert_eq!(client.refusal("game/move", with_move(&game, "111111@0,1")), "409 it is the opponent's turn");
}

#[test]
fn a_player_that_an_experiment_made_is_an_opponent() {
    let data = tempdir().unwrap();
    let toml =
        "[players.guess]\nnodes = 30\n[[stage]]\ntune = 'guess'\nvary = ['coop']\ngames = 200\nsave_as = 'tuned'";
    let (run, _) = experiment(data.path(), toml);
    let (client, id) = (Client::of(Options::new(data.path())), format!("run:{run}:tuned"));
    assert_eq!(client.ask("opponents", json!({ "game": "fox" }))["opponents"][5]["id"], id);
    let game = client.ask("game/new", json!({ "game": "fox", "opponent": id, "person": 1 }));
    assert_eq!(client.ask("game/reply", at(&game))["turn"], 1);
}

#[test]
fn stored_games_replay_even_from_a_run_of_mixed_variants() {
    let data = tempdir().unwrap();
    let toml = "game = 'ants'\nvariants = ['mixed']\n[[stage]]\nmatch = ['beginner', 'random']\ngames = 24";
    let ((run, records), client) = (experiment(data.path(), toml), Client::of(Options::new(data.path())));
    assert_eq!(client.ask("runs/games", json!({ "run": run, "number": 21 }))["games"].as_array().unwrap().len(), 4);
    for (number, record) in (1..).zip(&records) {
        let game = client.ask("runs/game", json!({ "run": run, "number": number }));
        assert_eq!(game["snapshots"].as_array().unwrap().len(), record.each_move().count() + 1);
        assert_eq!(game["variants"].to_string().contains("product"), record.reason.contains("product"));
    }
    assert_eq!(client.refusal("runs/game", json!({ "run": run, "number": 25 })), "404 the run has 24 games");
}

#[test]
fn a_hand_is_not_sent_to_a_page_that_is_a_turn_behind() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let game = client.ask("game/new", json!({ "game": "ants" }));
    let show_hand = json!({ "id": game["id"], "handAt": game["version"] });
    let choices = client.ask("game/show", show_hand.clone())["choices"].take();
    client.play(&game, choices["scoresAfter"].as_object().unwrap().keys().next().unwrap());
    assert!(client.refusal("game/show", show_hand).starts_with("409"));
}

#[test]
fn the_analysis_names_the_winner_whoever_is_to_move() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    let analyse = |opening: &str| client.ask("fox/analyse", json!({ "opening": opening, "moves": [] }));
    let hens = analyse("HHH/HHH/2HH3/4H2/F6/3/3 h");
    assert_eq!(hens["verdict"], json!({ "kind": "forcedWin", "seat": 0, "moves": 1, "balance": 1.0 }));
    assert_eq!([&hens["search"]["line"], &hens["tableNeeded"]], [&json!(["e4-e5"]), &json!(9)]);
    let fox = analyse("HHH/HHH/2HH3/4H2/4F2/3/3 f");
    assert_eq!(fox["verdict"], json!({ "kind": "forcedWin", "seat": 1, "moves": 1, "balance": -1.0 }));
    assert_eq!(analyse("3/3/7/3F3/1HHHHH1/HHH/HHH h 296")["verdict"]["kind"], "moveCap");
}

#[test]
fn the_estimate_leans_as_the_solved_table_does() {
    let data = tempdir().unwrap();
    let client = Client::of(Options::new(data.path()));
    // The hens win the first, and the fox holds the second.
    for (opening, grade) in [("start", 4), ("H1H/H2/1H1HHH1/H5H/3F3/3/3 f", 0)] {
        assert_eq!(client.ask("fox/analyse", json!({ "opening": opening, "moves": [] }))["verdict"]["grade"], grade);
    }
}

#[test]
fn every_peg_board_opens_on_a_puzzle_that_can_be_solved() {
    let data = tempdir().unwrap();
    let file = data.path().join("row.txt");
    std::fs::write(&file, renard_rules::peg::Puzzle::named("triangle5").unwrap().write()).unwrap();
    let client = Client::of(Options::new(data.path()).peg_board(file));
    let boards = client.ask("peg/boards", json!({}))["boards"].take();
    assert_eq!(boards[4]["board"], "row.txt");
    for board in boards.as_array().unwrap() {
        let hint = client.ask("peg/hint", json!({ "board": board["board"] }));
        let jumps: Vec<&Value> = hint["path"].as_array().unwrap().iter().map(|jump| &jump["text"]).collect();
        assert_eq!(client.ask("peg/show", json!({ "board": board["board"], "jumps": jumps }))["ending"], "solved");
    }
}
