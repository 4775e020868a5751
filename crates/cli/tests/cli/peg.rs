use serde_json::{Value, json};

use crate::desk::Desk;

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

#[test]
fn the_path_of_a_hint_solves_the_main_puzzle() {
    let desk = Desk::new();
    let hint = desk.object(&["hint"]);
    let path = texts(&hint["path"]);
    assert_eq!((&hint["status"], &hint["jump"], path.len()), (&json!("solvable"), &json!(path[0]), 34));
    let end = desk.object(&["moves", "--game", "peg", "--moves", &path.join(" ")]);
    assert_eq!(
        (&end["position"], &end["result"]),
        (&json!("....../....../....../..o.../....../......"), &json!("solved"))
    );
}

#[test]
fn moves_and_perft_know_peg_solitaire() {
    let desk = Desk::new();
    assert_eq!(texts(&desk.object(&["moves", "--game", "peg"])["moves"]), ["c5-c3", "a3-c3", "e3-c3", "c1-c3"]);
    assert_eq!(
        desk.object(&["perft", "--game", "peg", "--board", "triangle5", "--empty", "a3", "--depth", "13"])["nodes"],
        85_258
    );
}

#[test]
fn a_list_is_answered_in_order_with_proofs_and_limits() {
    let desk = Desk::new();
    let rows = ["oooooo/oooooo/oooooo/oooooo/oooooo/ooooo.", "o....o/....../....../....../....../.....o", "start"];
    desk.write("list.txt", rows.join("\n"));
    let hints = desk.objects(&["hint", "--positions", "list.txt", "--nodes", "10"]);
    let told: Vec<_> =
        hints.iter().map(|hint| (hint["status"].as_str(), hint["proof"].is_null(), hint["limit"].as_str())).collect();
    assert_eq!(told[1..], [(Some("unsolvable"), false, None), (Some("unknown"), true, Some("nodes"))]);
    assert_eq!(hints[0]["position"], rows[0]);
}

#[test]
fn a_lost_game_is_told_how_far_to_undo() {
    let game = ["hint", "--board", "english", "--moves", "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"];
    let hint = Desk::new().object(&game);
    assert_eq!((&hint["status"], &hint["undo_exact"]), (&json!("unsolvable"), &json!(true)));
    assert!(Desk::new().text(&game).contains(&format!("Undo {} jump", hint["undo"])));
}

#[test]
fn unsolvable_names_a_target_that_the_user_did_not_choose() {
    let (desk, question) = (Desk::new(), ["hint", "--position", "oo..../....../....../....../....../......"]);
    assert!(desk.text(&question).contains("a last peg in c3. To allow any hole, add `--target anywhere`"));
    assert!(!desk.text(&[&question[..], &["--target", "c3"]].concat()).contains("anywhere"));
    let anywhere = desk.object(&[&question[..], &["--target", "anywhere"]].concat());
    assert_eq!((&anywhere["status"], &anywhere["target"]), (&json!("solvable"), &json!("anywhere")));
}

#[test]
fn a_table_is_used_once_built_and_refused_once_damaged() {
    let desk = Desk::new();
    desk.write("row.txt", "target = b1\no o . o");
    let solved = desk.object(&["solve", "--game", "peg", "--board", "row.txt"]);
    assert_eq!(solved["solvable_positions"], 3);
    let hint = desk.object(&["hint", "--board", "row.txt"]);
    assert_eq!((texts(&hint["path"]), &hint["nodes"]), (vec!["a1-c1", "d1-b1"], &json!(0)));
    desk.write(solved["table"].as_str().unwrap(), "cut short");
    assert_eq!(desk.output(&["hint", "--board", "row.txt"]).status.code(), Some(1));
    assert_eq!(desk.object(&["hint", "--board", "row.txt", "--no-table"])["nodes"], 2);
}

#[test]
fn bad_boards_targets_and_positions_are_refused_clearly() {
    let desk = Desk::new();
    desk.write("ragged.txt", "o o o\no .");
    desk.write("bare.txt", ". . .");
    desk.write("huge.txt", "ooooooooo\n".repeat(9));
    let refusals: [(&[&str], &str); 8] = [
        (&["hint", "--board", "ragged.txt"], "ragged.txt, line 2"),
        (&["hint", "--board", "bare.txt"], "no pegs"),
        (&["hint", "--board", "huge.txt"], "too many holes"),
        (&["hint", "--board", "englsh"], "did you mean `english`"),
        (&["hint", "--board", "english", "--target", "a1"], "`a1` is not a hole"),
        (&["hint", "--position", "oooooo/ooooo/oooooo/oo.ooo/oooooo/oooooo"], "row 5 has 6 holes, not 5"),
        (&["hint", "--moves", "c1-c3 c1-c3"], "c1 is empty"),
        (&["moves", "--board", "english"], "--game peg"),
    ];
    for (args, cause) in refusals {
        assert!(desk.refusal(args).contains(cause), "{args:?}");
    }
}
