//! The solved table and what it gives. These share one table of nine hens of each kind.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use renard_games::fox::solved::{edge_openings, ranked_moves};
use renard_rules::fox::{HENS, History, Position};
use renard_solve::fox::Table;
use serde_json::{Value, json};

use crate::desk::Desk;

/// No position with nine hens takes longer to win.
const LONGEST: &str = "3/3/FH5/4H1H/7/HHH/HHH h";
/// Only f5-e5 wins at once, and the fox gets in after f5-g5.
const LAST_STEP: &str = "HHH/HHH/2HH1H1/4F2/7/3/3 h";

static WINS: LazyLock<String> = LazyLock::new(|| solved("wins", &[]));
static DISTANCES: LazyLock<String> = LazyLock::new(|| solved("distances", &["--distance"]));

fn solved(name: &str, flags: &[&str]) -> String {
    let data = format!("{}/fox-{name}", env!("CARGO_TARGET_TMPDIR"));
    _ = fs::remove_dir_all(&data);
    let totals = Desk::new().object(&[&["solve", "--hens", "9", "--check", "2000", "--data", &data], flags].concat());
    let keys = ["hens", "positions", "hens_win_hens_to_move", "hens_win_fox_to_move", "checked", "wrong"];
    assert_eq!(keys.map(|key| totals[key].clone()), [9, 925_610_400, 269_929_880, 110_145_137, 2_000, 0]);
    data
}

/// A desk whose data directory has the tables of another.
fn desk_with(data: &str) -> Desk {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("data/tables")).unwrap();
    for entry in fs::read_dir(Path::new(data).join("tables")).unwrap().map(Result::unwrap) {
        let copy = desk.path("data/tables").join(entry.file_name());
        fs::hard_link(entry.path(), &copy).or_else(|_| fs::copy(entry.path(), &copy).map(drop)).unwrap();
    }
    desk
}

fn edge(count: u64) -> Vec<Position> {
    edge_openings(&Table::open(Path::new(&*WINS)), count, 7, |_| true).unwrap()
}

fn lines(positions: &[Position]) -> String {
    positions.iter().map(|position| format!("{position}\n")).collect()
}

/// Positions that the fox holds, but only just: a wrong move of the hens after an edge opening.
fn barely_held(count: u64) -> Vec<Position> {
    let table = Table::open(Path::new(&*WINS));
    let spoil = |position: Position| {
        let after =
            ranked_moves(&table, &position).unwrap().into_iter().rev().map(|(chosen, _)| position.after(chosen));
        after.into_iter().find(|after| after.threatened().is_empty()).unwrap()
    };
    edge(count).into_iter().map(spoil).collect()
}

fn games(desk: &Desk, players: [&str; 2], openings: &[Position]) -> Vec<Value> {
    desk.write("openings.txt", lines(openings));
    let count = (2 * openings.len()).to_string();
    let played = desk.object(&["match", players[0], players[1], "--openings", "openings.txt", "--games", &count]);
    desk.objects(&["export", played["run"].as_str().unwrap()])
}

fn failure(desk: &Desk, args: &[&str]) -> String {
    let output = desk.output(args);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{args:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn probe_gives_distances_only_from_the_distance_table() {
    for (data, moves) in [(&*WINS, Value::Null), (&*DISTANCES, json!(108))] {
        let answer = Desk::new().object(&["probe", "--position", LONGEST, "--data", data]);
        assert_eq!(
            [&answer["position"], &answer["hens_win"], &answer["moves_to_win"]],
            [&json!(LONGEST), &json!(true), &moves]
        );
    }
    let late = Desk::new().object(&["probe", "--position", &format!("{LONGEST} 86"), "--data", &DISTANCES]);
    assert_eq!([&late["hens_win"], &late["within_move_cap"]], [true, false]);
    let ranked = Desk::new().object(&["probe", "--position", LAST_STEP, "--each-move", "--data", &DISTANCES]);
    assert_eq!(ranked["moves"][0], json!({ "move": "f5-e5", "hens_win": true, "moves_to_win": 0 }));
}

#[test]
fn whatever_needs_a_table_says_how_to_build_it() {
    let (empty, nine) = (Desk::new(), desk_with(&WINS));
    let commands: [&[&str]; 3] =
        [&["probe"], &["review", "--moves", "a3-a4"], &["match", "perfect", "random", "--games", "2"]];
    for args in commands {
        assert!(failure(&empty, args).contains("`renard solve --hens 13`"), "{args:?}");
    }
    assert!(failure(&nine, &["analyse", "--player", "perfect"]).contains("`renard solve --hens 13`"));
    fs::remove_file(nine.path("data/tables/fox-wins-9.table")).unwrap();
    nine.write("data/tables/fox-wins-9.table", "not a table");
    let message = failure(&nine, &["probe", "--position", LONGEST]);
    assert!(message.contains("damaged") && message.contains("`renard solve --hens 9`"), "{message}");
}

#[test]
fn solve_refuses_what_it_cannot_do() {
    let desk = Desk::new();
    desk.refusal(&["solve", "--hens", "14"]);
    desk.refusal(&["solve", "--memory", "lots"]);
    desk.refusal(&["solve", "--game", "chess"]);
    assert!(desk.refusal(&["solve", "--memory", "1MiB"]).contains("allow at least `--memory"));
}

#[test]
fn edge_openings_are_won_by_a_move_or_two() {
    let shipped = include_str!("../../../games/openings/fox-edge.txt").lines().filter_map(|line| line.parse().ok());
    let shipped: Vec<Position> = shipped.filter(|position: &Position| position.hens().len() == 9).step_by(10).collect();
    assert!(shipped.len() > 300);
    let table = Table::open(Path::new(&*WINS));
    for position in [edge(50), shipped].concat() {
        let winning = ranked_moves(&table, &position).unwrap().iter().filter(|(_, value)| value.hens_win()).count();
        assert!(position.to_move() == HENS && (1..=2).contains(&winning), "{position}");
    }
}

#[test]
fn perfect_hens_convert_with_either_table_and_take_no_longer_than_the_distance() {
    let desk = desk_with(&DISTANCES);
    desk.write("wins-only.toml", "kind = 'perfect'\ndistances = 0");
    let table = Table::open(Path::new(&*DISTANCES));
    let openings = [edge(5), vec![LONGEST.parse().unwrap()]].concat();
    for game in
        [games(&desk, ["perfect", "wins-only.toml"], &openings), games(&desk, ["perfect", "perfect"], &openings)]
            .concat()
    {
        assert_eq!(game["result"], "hens", "{game}");
        let distance =
            table.probe(&game["opening"].as_str().unwrap().parse().unwrap()).unwrap().moves_to_win().unwrap();
        let taken = game["moves"].as_array().unwrap().len().div_ceil(2) as u32;
        let reads_distances = |side: &str| game[side].as_str().unwrap().starts_with("perfect");
        assert!(
            (!reads_distances("hens") || taken <= distance) && (!reads_distances("fox") || taken >= distance),
            "{game}"
        );
    }
}

#[test]
fn a_perfect_fox_holds_what_can_be_held() {
    for game in games(&desk_with(&WINS), ["perfect", "nodes=2000"], &barely_held(10)) {
        assert!(game["fox"] != "perfect" || game["result"] != "hens", "{game}");
    }
}

/// A game in which the hens' only quickest move would make a position stand for the third time.
fn after_going_round_twice(table: &Table, opening: Position) -> Option<(History, String)> {
    let ranked = ranked_moves(table, &opening).unwrap();
    let (quickest, there) = (ranked[0].0, opening.after(ranked[0].0));
    let back = |chosen: renard_rules::fox::Move| format!("{}-{}", chosen.to(), chosen.from());
    let step = ranked_moves(table, &there).unwrap().first()?.0;
    let round = [step.to_string(), back(quickest), back(step), quickest.to_string()];
    let mut game = History::new(there);
    for text in round.iter().cycle().take(7) {
        game.play(game.position().read_move(text).ok()?);
    }
    let another_way = ranked[1].1.hens_win() && ranked[1].0.to().rank() > ranked[1].0.from().rank();
    (another_way && ranked[1].1 != ranked[0].1).then(|| (game, ranked[1].0.to_string()))
}

#[test]
fn perfect_hens_go_round_a_repetition_and_review_marks_one() {
    let table = Table::open(Path::new(&*DISTANCES));
    let (game, other_way) = edge(300).into_iter().find_map(|opening| after_going_round_twice(&table, opening)).unwrap();
    let (opening, moves) =
        (game.opening().to_string(), game.moves().iter().map(ToString::to_string).collect::<Vec<_>>());
    for data in [&*WINS, &*DISTANCES] {
        let args =
            ["analyse", "--player", "perfect", "--position", &opening, "--moves", &moves.join(" "), "--data", data];
        assert_eq!(Desk::new().object(&args)["best"], other_way);
    }
    let repeated = format!("{} {}", moves.join(" "), moves[3]);
    let review = Desk::new().object(&["review", "--position", &opening, "--moves", &repeated, "--data", &DISTANCES]);
    assert_eq!(
        [&review["reason"], &review["moves"][7]["slip"], &review["moves"][7]["better"][0]],
        ["repetition", "repetition", &other_way]
    );
}

#[test]
fn review_marks_the_move_that_changed_the_result() {
    let desk = desk_with(&WINS);
    let args = ["review", "--position", LAST_STEP, "--moves", "1. f5-g5 e4-e5 *"];
    let review = desk.object(&args);
    assert_eq!([&review["turning_points"], &review["moves"][0]["better"][0]], [&json!([1]), &json!("f5-e5")]);
    assert!(desk.text(&args).contains("f5-g5 ??"));
    assert!(desk.refusal(&["review", "--moves", "a3-a4 a4-a5"]).contains("move 2"));

    let played = games(&desk, ["random", "perfect"], &edge(1));
    let run = desk.object(&["runs"])["run"].as_str().unwrap().to_owned();
    let [careless, flawless] = ["1", "2"].map(|number| desk.object(&["review", &run, "--number", number]));
    assert_eq!(careless["moves"].as_array().unwrap().len(), played[0]["moves"].as_array().unwrap().len());
    assert_eq!([&careless, &flawless].map(|review| review["turning_points"].as_array().unwrap().len()), [1, 0]);
    assert!(desk.refusal(&["review", &run, "--number", "3"]).contains("the run has 2"));
}

#[test]
fn accuracy_tells_perfect_play_from_random_play() {
    let desk = desk_with(&DISTANCES);
    desk.write("openings.txt", lines(&[edge(4), barely_held(4)].concat()));
    desk.write("accuracy.toml", "openings = 'openings.txt'\n[[stage]]\naccuracy = ['perfect', 'random']\ngames = 32");
    let run = desk.object(&["run", "accuracy.toml"]);
    let stored = renard_store::run::find(&desk.path("data"), run["run"].as_str().unwrap()).unwrap();
    let findings = stored.findings().unwrap().remove(0);
    let figure = |name: String| findings.figure(&name).unwrap().estimate.value.unwrap();
    for side in ["hens", "fox"] {
        let measures = ["share kept", "blunder rate", "moves wasted"];
        let [perfect, random] = ["perfect", "random"].map(|player| {
            measures.map(|name| {
                findings.figure(&format!("{name} of {player} as {side}")).and_then(|figure| figure.estimate.value)
            })
        });
        assert_eq!(perfect, [Some(1.0), Some(0.0), Some(0.0)]);
        assert!(random[0] < Some(1.0) && random[1] > Some(0.0), "{random:?}");
    }
    assert!(figure("moves wasted of random as fox".into()) > 0.0);
    assert!(findings.summary[0].contains("`perfect` as hens wins 100%"), "{:?}", findings.summary);
    assert_eq!(findings.figure("blunder rate of perfect as fox").unwrap().estimate.value, Some(0.0));
}

#[test]
fn a_table_that_is_too_small_is_noticed_before_any_game_with_the_least_that_will_do() {
    let (empty, nine) = (Desk::new(), desk_with(&WINS));
    let ten_and_eleven = "3/3/7/3F3/2HHHH1/HHH/HHH h\n3/3/7/3F3/1HHHHH1/HHH/HHH h\n3/3/7/3F3/3HHHH/HHH/HHH h";
    let stages = [
        "accuracy = 'random'",
        "accuracy = 'random'\nagainst = 'random'",
        "match = ['random', 'perfect']",
        "tune = 'nodes=20'\nmethod = 'texel'\nlabels = 'solved'",
    ];
    for (desk, stage) in [&empty, &nine].into_iter().flat_map(|desk| stages.map(|stage| (desk, stage))) {
        desk.write("few.txt", ten_and_eleven);
        let first = "openings = 'few.txt'\n[[stage]]\nmatch = ['random', 'random']\ngames = 2";
        desk.write("late.toml", format!("{first}\n[[stage]]\n{stage}\ngames = 10"));
        let message = failure(desk, &["run", "late.toml"]);
        assert!(message.contains("`renard solve --hens 11`") && message.contains("late.toml, line"), "{message}");
        assert!(!desk.path("data/runs").exists(), "{stage}");
    }
    let message = failure(&empty, &["run", "late.toml", "--data", "my tables"]);
    assert!(message.contains("`renard solve --hens 11`, adding `--data 'my tables'`"), "{message}");
    let message = failure(&empty, &["probe", "--position", LONGEST, "--data", "elsewhere"]);
    assert!(message.contains("`renard solve --hens 9`, adding `--data elsewhere`"), "{message}");
}

#[test]
fn accuracy_counts_the_won_games_that_end_by_repetition_or_at_the_cap() {
    let desk = desk_with(&WINS);
    let fates = |opening: &str, player: &str| {
        desk.write("openings.txt", opening);
        let stage = "accuracy = 'hens'\nagainst = 'nodes=200'\nopenings = 'openings.txt'\ngames = 40";
        desk.write("fates.toml", format!("[players.hens]\n{player}\n[[stage]]\n{stage}"));
        let figures = desk.object(&["run", "fates.toml"])["stages"][0]["figures"].take();
        ["lost by repetition", "ran to the cap"]
            .map(|fate| figures[format!("won games of hens: {fate}")]["value"].as_f64().unwrap())
    };
    assert_eq!(fates(LONGEST, "kind = 'perfect'")[0], 0.0);
    assert_eq!(fates(&format!("{LONGEST} 296"), "kind = 'perfect'"), [0.0, 1.0]);
    // The fox is shut in the south, and these hens would rather shuffle than advance.
    let shuffler =
        "depth = 1\nweights = { advancement = -1, hen_count = 100, threats = 50 }\nsearch.repetition = false";
    assert!(fates("HHH/HHH/1HH1H2/7/7/3/F2 h", shuffler)[0] > 0.0);
}

#[test]
fn a_network_is_learnt_alike_on_any_threads_and_needs_distances() {
    let experiment = "openings = 'nine.txt'\n[[stage]]\nlearn = 'nodes=30'\ngames = 200\npasses = 10";
    let desk_for = |tables: &str| {
        let desk = desk_with(tables);
        desk.write("nine.txt", lines(&edge(400)));
        desk.write("learn.toml", experiment);
        desk
    };
    let learn = |threads| {
        let desk = desk_for(&DISTANCES);
        let stage = desk.object(&["run", "learn.toml", "--threads", threads])["stages"][0].clone();
        let file = stage["summary"][2].as_str().unwrap().split('`').nth(1).unwrap();
        (fs::read(desk.path("data").join(file)).unwrap(), stage["figures"]["share wrong"]["value"].as_f64().unwrap())
    };
    let (network, wrong) = learn("1");
    assert!(wrong < 0.3, "it names the wrong side in a share of {wrong}");
    assert_eq!(network.len(), 106_400, "the size of the shipped one");
    assert!(learn("2") == (network, wrong));

    let refused = desk_for(&WINS).output(&["run", "learn.toml"]);
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("`renard solve --hens 9 --distance`"));
}

#[test]
fn balance_adds_the_solved_verdicts_that_the_table_has_in_a_run_of_its_own() {
    let balance = |desk: Desk| {
        desk.write("starts.txt", format!("start\n{LAST_STEP}\n{}", barely_held(1)[0]));
        desk.objects(&["balance", "nodes=50", "--starts", "starts.txt", "--games", "2"])
    };
    let (with, without) = (balance(desk_with(&WINS)), balance(Desk::new()));
    let solved = |objects: &[Value]| {
        let known =
            objects.iter().filter_map(|of| Some((of["position"] == LAST_STEP, of["solved_score"].as_f64()? == 1.0)));
        known.collect::<Vec<_>>()
    };
    assert!(solved(&with).len() == 2 && solved(&with).iter().all(|(is_last_step, is_won)| is_last_step == is_won));
    assert!(solved(&without).is_empty() && with[0]["run"] != without[0]["run"]);
}
