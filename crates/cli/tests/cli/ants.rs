//! Ants through the commands that every game shares.

use serde_json::{Value, json};

use crate::desk::Desk;

const OPENING: &str = "000000@0,0/111111@1,1 101000/100000/110100 110000/110110/111000 l";
/// Light has territories of 10, 9 and 5, and dark of 11, 5 and 4.
const ENDED: &str = "000000@0,0/111111@1,1/110000@-1,2/010111@2,-1/111110@-2,1/010000@3,0/100000@0,3/111100@1,-2 - - l";

fn ants<'a>(command: &'a str, flags: &[&'a str]) -> Vec<&'a str> {
    [&[command, "--game", "ants"], flags].concat()
}

fn list(value: &Value) -> Vec<&str> {
    value.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

#[test]
fn moves_and_perft_follow_the_rules() {
    let desk = Desk::new();
    assert_eq!(desk.object(&ants("perft", &["--position", OPENING, "--depth", "3"]))["nodes"], 54_432);
    let after = desk.object(&ants("moves", &["--position", OPENING, "--moves", "001000@-1,2"]));
    assert_eq!(after["position"], "000000@0,0/111111@1,1/001000@-1,2 101000/110100 110000/110110/111000 d");
    assert_eq!((list(&after["moves"]).len(), &after["result"]), (36, &Value::Null));
    assert!(desk.refusal(&ants("moves", &["--position", OPENING, "--moves", "001000@2,2"])).contains("borders one"));
}

#[test]
fn the_scoring_decides_the_winner() {
    let desk = Desk::new();
    assert_eq!(desk.object(&ants("moves", &["--position", ENDED]))["result"], "dark");
    assert_eq!(desk.object(&ants("moves", &["--position", ENDED, "--variant", "product"]))["result"], "light");
    assert!(desk.refusal(&ants("moves", &["--variant", "products"])).contains("did you mean `product`?"));
}

#[test]
fn the_start_is_dealt_from_the_seed() {
    let desk = Desk::new();
    let start = |seed| desk.object(&ants("moves", &["--seed", seed]))["position"].clone();
    assert_eq!(start("2"), start("2"));
    assert_ne!(start("2"), start("3"));
}

#[test]
fn analysis_does_not_depend_on_unseen_tiles() {
    let desk = Desk::new();
    let reordered = "000000@0,0/111111@1,1 101000/100000/111000 110100/110000/110110 l";
    for limit in [["--nodes", "3000"], ["--depth", "2"], ["--player", "expert"]] {
        let [one, other] = [OPENING, reordered].map(|position| {
            let found = desk.object(&ants("analyse", &["--position", position, limit[0], limit[1]]));
            json!([found["best"], found["score"], found["nodes"]])
        });
        assert!(one == other && one[0].is_string(), "{one} {other}");
    }
}

#[test]
fn a_match_shares_each_deal_between_two_games_and_replays_to_its_results() {
    let desk = Desk::new();
    let variants = ["--variant", "split-decks", "--variant", "product"];
    let flags = [&["amateur", "greedy", "--games", "12"], &variants[..]].concat();
    let played = desk.object(&ants("match", &[&flags[..], &["--threads", "1"]].concat()));
    assert!(played["as_light"]["wins"].is_u64() && played["as_dark"]["wins"].is_u64());
    assert_eq!(
        Desk::new().object(&ants("match", &[&flags[..], &["--threads", "3"]].concat()))["digest"],
        played["digest"]
    );

    let run = played["run"].as_str().unwrap();
    assert_eq!(desk.object(&["verify", run])["ok"], true);
    let games = desk.objects(&["export", run, "--format", "json"]);
    assert_eq!(games.len(), 12);
    for pair in games.chunks(2) {
        assert_eq!((&pair[0]["opening"], &pair[0]["light"]), (&pair[1]["opening"], &pair[1]["dark"]));
        let (opening, moves) = (pair[0]["opening"].as_str().unwrap(), list(&pair[0]["moves"]).join(" "));
        let end = desk.object(&ants("moves", &[&["--position", opening, "--moves", &moves], &variants[..]].concat()));
        assert_eq!(end["result"], pair[0]["result"]);
    }
    assert_ne!(games[0]["opening"], games[2]["opening"]);
}

#[test]
fn a_run_keeps_the_data_file_that_it_was_played_with() {
    let desk = Desk::new();
    desk.write("box.toml", "first = 'dark'\r\nlight = ['111000']\r\ndark = ['111000']\r\n");
    let start = desk.object(&ants("moves", &["--rules", "box.toml"]));
    assert_eq!(start["position"], "000000@0,0/111111@1,1 111000 111000 d");
    let played = desk.object(&ants("match", &["greedy", "random", "--games", "4", "--rules", "box.toml"]));

    desk.write("box.toml", "first = 'dark'\nlight = ['11100']");
    assert_eq!(desk.object(&["verify", played["run"].as_str().unwrap()])["ok"], true);
    assert!(desk.refusal(&ants("moves", &["--rules", "box.toml"])).contains("box.toml, line 2"));
}
