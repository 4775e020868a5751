//! Outside engines as players.
#![cfg(unix)]

use std::fs;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::desk::Desk;

const RENARD: &str = env!("CARGO_BIN_EXE_renard");

/// Waits for something that must come about, however busy the machine.
pub(crate) fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(180), "still not so: {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

pub(crate) fn signal(child: &Child, signal: i32) {
    // SAFETY: `kill` takes no pointers, and a child that nobody has waited for keeps its id.
    assert_eq!(unsafe { libc::kill(child.id() as i32, signal) }, 0);
}

pub(crate) fn desk_with_a_faulty_engine() -> Desk {
    let desk = Desk::new();
    desk.write("faulty.sh", include_str!("fixtures/faulty.sh"));
    desk
}

/// A desk with `quirky.toml`: an engine that plays legal moves, with a habit that `quirky.sh` names.
pub(crate) fn desk_with_a_quirky_engine(habit: &str, keys: &str) -> Desk {
    let desk = Desk::new();
    desk.write("quirky.sh", include_str!("fixtures/quirky.sh"));
    desk.write("quirky.toml", format!("command = ['sh', 'quirky.sh', '{RENARD}', '{habit}']\nfiles = []\n{keys}"));
    desk
}

/// Both streams of a command that must succeed.
fn all_output(desk: &Desk, arguments: &[&str]) -> String {
    let output = desk.output(arguments);
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{text}");
    text
}

const TWO_GAMES: [&str; 5] = ["match", "quirky.toml", "random", "--games", "2"];

fn read(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path(name)).unwrap_or_default()
}

fn assert_no_process_is_left(desk: &Desk) {
    let pids = read(desk, "pids").split_whitespace().collect::<Vec<_>>().join(",");
    assert!(!pids.is_empty());
    eventually("the engines and their children have ended", || {
        let states = Command::new("ps").args(["-o", "stat=", "-p", &pids]).output().unwrap().stdout;
        String::from_utf8_lossy(&states).lines().all(|state| state.trim().starts_with('Z'))
    });
}

/// A player file for `renard ugi`, which notes each start of it in `starts`.
fn write_our_engine(desk: &Desk, arguments: &str, keys: &str) {
    desk.write("ours.sh", format!("echo >>starts\nexec '{RENARD}' ugi {arguments}\n"));
    desk.write("ours.toml", format!("command = 'sh ours.sh'\n{keys}"));
}

#[test]
fn a_failing_engine_forfeits_with_its_reason_and_leaves_no_process() {
    let faults = [
        ("crash", "crashed", "out of cheese"),
        ("hang", "timed out", "info string thinking"),
        ("flood", "flooded its output", "info string more"),
        ("flood-one-line", "flooded its output", "\u{fffd}"),
        ("flood-errors", "flooded its output", "oops"),
        ("illegal", "illegal move", "`a1` is not a point of the board"),
    ];
    for (fault, reason, last_line) in faults {
        let (desk, timeout) = (desk_with_a_faulty_engine(), if fault == "hang" { "1s" } else { "100s" });
        desk.write("faulty.toml", format!("command = 'sh faulty.sh {fault}'\ndepth = 1\ntimeout = '{timeout}'"));
        let arguments = ["match", "faulty.toml", "random", "--games", "2", "--openings", "start"];
        desk.write("one-good-move", "");
        let result = desk.object(&arguments);
        let losses = [&result["forfeits"], &result["as_hens"]["losses"], &result["as_fox"]["losses"]];
        assert_eq!(losses, [2, 1, 1], "{fault}");
        for game in desk.objects(&["export", result["run"].as_str().unwrap(), "--format", "json"]) {
            assert_eq!(game["reason"], format!("forfeit: {reason}"));
        }
        desk.write("one-good-move", "");
        let told = desk.text(&arguments);
        assert!(told.contains(last_line), "{told}");
        assert_no_process_is_left(&desk);
    }
}

#[test]
fn an_engine_that_has_made_no_move_stops_the_run_and_nothing_is_stored() {
    let faults: [(&str, &[&str]); 5] = [
        ("no-weights", &["crashed", "weights not found", "after `isready`"]),
        ("crash", &["crashed", "out of cheese", "exit status: 3, after `go`"]),
        ("hang", &["did not answer `go`", "raise `timeout`", "info string thinking"]),
        ("flood", &["flooded its output", "info string more"]),
        ("illegal", &["illegal move", "bestmove a1-g7", "is not a legal move"]),
    ];
    for (fault, parts) in faults {
        let desk = desk_with_a_faulty_engine();
        let timeout = if fault == "hang" { "2s" } else { "100s" };
        desk.write("faulty.toml", format!("command = 'sh faulty.sh {fault}'\ndepth = 1\ntimeout = '{timeout}'"));
        let message = desk.refusal(&["match", "random", "faulty.toml", "--sprt", "0,50", "--games", "200"]);
        assert!(message.contains("`faulty` has made no move"), "{message}");
        assert!(parts.iter().all(|part| message.contains(part)), "{message}");
        assert!(!desk.path("data").exists());
        assert!(read(&desk, "pids").lines().count() <= if fault == "hang" { 1 } else { 2 }, "{fault}");
        assert_no_process_is_left(&desk);
    }
}

#[test]
fn an_engine_that_moves_in_one_seat_only_forfeits_in_the_other() {
    let desk = desk_with_a_quirky_engine("fox-only", "depth = 1");
    assert_eq!(desk.object(&[&TWO_GAMES[..], &["--openings", "start"]].concat())["as_hens"]["losses"], 1);
}

#[test]
fn other_spellings_and_a_repeated_bestmove_cost_no_forfeit() {
    let games = |habit: &str| {
        let desk = desk_with_a_quirky_engine(habit, "depth = 1");
        let result = desk.object(&TWO_GAMES);
        assert_eq!(result["forfeits"], 0, "{habit}");
        let games = desk.objects(&["export", result["run"].as_str().unwrap(), "--format", "json"]);
        games.iter().map(|game| game["moves"].to_string()).collect::<String>()
    };
    for habit in ["twice", "no-dash", "dashed-jumps"] {
        assert!(games(habit).contains('x'), "{habit}");
    }
}

#[test]
fn an_engine_that_overruns_a_limit_gets_a_warning_with_what_it_took() {
    let output = |habit: &str, limit: &str| all_output(&desk_with_a_quirky_engine(habit, limit), &TWO_GAMES);
    let slow = output("slow", "time = '1ms'");
    let took = slow.split_once("quirky overran its time: it took ").unwrap_or_else(|| panic!("{slow}")).1;
    assert!(took.split_once("ms").unwrap().0.parse::<f64>().unwrap() >= 20.0, "{slow}");
    assert!(output("greedy", "nodes = 1000").contains("reported 50,000, and was given 1,000"));
    assert!(output("greedy", "depth = 2").contains("reported 9, and was given 2"));
    assert!(!output("greedy", "nodes = 49000\ntime = '1min'").contains("overran"));
}

#[test]
fn the_time_that_an_engine_takes_to_get_ready_is_not_thinking() {
    let desk = desk_with_a_quirky_engine("slow-start", "depth = 1");
    let thought = desk.object(&["analyse", "--player", "quirky.toml"]);
    assert!(thought["seconds"].as_f64().unwrap() < 2.0, "{thought}");
}

#[test]
fn real_options_are_tuned_from_the_value_in_force_and_fixed_ones_are_left_alone() {
    let desk = desk_with_a_quirky_engine("options", "depth = 1\noptions.about = 'x'\noptions.Margin = 0.25");
    let tune = |vary: &str| {
        desk.write(
            "tune.toml",
            format!("[[stage]]\ntune = 'quirky.toml'\ngames = 8\nsave_as = 'tuned'\nvary = {vary}"),
        );
        let saved = read(&desk, desk.object(&["run", "tune.toml"])["players"][0].as_str().unwrap());
        saved.parse::<toml::Table>().unwrap()["options"].clone()
    };
    let real = |options: &toml::Value, name: &str| options[name].as_str().unwrap().parse::<f64>().unwrap();
    let all = tune("'options'");
    assert!((real(&all, "LmrBase") - 0.75).abs() < 0.2 && (real(&all, "Margin") - 0.25).abs() < 0.12, "{all}");
    assert!((1..=4).contains(&all["Reach"].as_integer().unwrap()), "{all}");
    assert_eq!((all["Threads"].as_integer(), all["About"].as_str()), (Some(1), Some("x")));
    let one = tune("{ LmrBase = { min = 1.5, max = 2.0, start = 1.75, step = 0.1 } }");
    assert!((1.5..=2.0).contains(&real(&one, "LmrBase")), "{one}");
    // Settings seed games, so they gain no default that they once lacked.
    assert_eq!(one.as_table().unwrap().keys().collect::<Vec<_>>(), ["About", "LmrBase", "Margin", "Threads"]);
}

#[test]
fn text_is_still_text_in_an_option_whose_default_is_a_number() {
    let desk = desk_with_a_quirky_engine("options", "depth = 1\noptions.LmrBase = 'auto'");
    assert_eq!(desk.object(&TWO_GAMES)["forfeits"], 0);
}

#[test]
fn the_engine_log_has_every_line_with_its_time_process_and_direction() {
    let desk = desk_with_a_faulty_engine();
    desk.write("traffic.log", "kept\n");
    desk.refusal(&["match", "ugi:sh faulty.sh crash", "random", "--engine-log", "traffic.log"]);
    desk.text(&["analyse", "--player", "ugi:sh faulty.sh one-move", "--engine-log", "traffic.log"]);
    let log = read(&desk, "traffic.log");
    let entries: Vec<Vec<&str>> =
        log.strip_prefix("kept\n").unwrap().lines().map(|line| line.splitn(3, ' ').collect()).collect();
    let pids = read(&desk, "pids");
    for entry in &entries {
        assert_eq!(entry[0].replace(|c: char| c.is_ascii_digit(), "0"), "00:00:00.000000");
        assert!(pids.split_whitespace().any(|pid| pid == entry[1]), "{entry:?}");
    }
    let lines = || entries.iter().map(|entry| entry[2]);
    for line in ["< ugiok", "! out of cheese", "# exit status: 3, after `go`", "< bestmove c3-c4"] {
        assert!(lines().any(|logged| logged == line), "{line} is not in {log}");
    }
    assert!(lines().filter_map(|line| line.strip_prefix("> ")).eq(read(&desk, "heard").lines()), "{log}");
    let refusal = desk.refusal(&["match", "ugi:sh faulty.sh", "random", "--engine-log", "absent/traffic.log"]);
    assert!(refusal.contains("cannot write the engine log"), "{refusal}");
}

#[test]
fn an_engine_that_cannot_start_stops_the_run_before_it_is_stored() {
    let desk = desk_with_a_faulty_engine();
    let refusal = |player: &str| desk.refusal(&["match", player, "random"]);
    assert!(refusal("ugi:sh faulty.sh stillborn").contains("no such module"));
    assert!(refusal("ugi:./absent").contains("there is no program `./absent`"));
    assert!(refusal("ugi:./faulty.sh").contains("cannot start the engine"));
    assert!(refusal("ugi:sh 'faulty.sh").contains("not closed"));
    assert!(refusal("ugi:").contains("needs a command"));
    assert!(!desk.path("data").exists());
    assert_no_process_is_left(&desk);
}

#[test]
fn wrong_settings_are_refused_at_their_line() {
    let desk = desk_with_a_faulty_engine();
    let mistakes = [
        ("options.skil_level = 1", "did you mean `Skill Level`?"),
        ("options.'skill level' = 21", "from 0 to 20"),
        ("options.Book = \"a\\nquit\"", "one line of text"),
        ("timout = '1s'", "did you mean `timeout`?"),
        ("fox.time = 3", "not a time"),
        ("nodes = 0", "whole number from 1"),
        ("files = 'engine.py'", "is a list"),
    ];
    for (line, advice) in mistakes {
        desk.write("bad.toml", format!("command = 'sh faulty.sh'\n{line}"));
        let message = desk.refusal(&["match", "bad.toml", "random"]);
        assert!(message.contains(advice) && message.contains("bad.toml, line 2"), "{message}");
    }
}

#[test]
fn an_engine_is_told_what_the_protocol_says_and_no_shell_reads_its_command() {
    let desk = desk_with_a_faulty_engine();
    let keys = "nodes = 50\noptions.book = 'my book'\n[hens]\ndepth = 4\noptions.'Skill Level' = 9";
    desk.write("told.toml", format!("command = 'sh faulty.sh one-move >made; $(touch made)'\n{keys}"));
    let thought = desk.object(&["analyse", "--player", "told.toml", "--seed", "1005", "--moves", "a3-a4 d4-d5"]);
    assert_eq!((&thought["best"], &thought["depth"], &thought["score"]), (&"c3-c4".into(), &7.into(), &(-12).into()));
    let options = "setoption name Skill Level value 9\nsetoption name Book value my book\nsetoption name Seed value 5";
    let game = "uginewgame\nisready\nposition startpos moves a3-a4 d4-d5\ngo depth 4 nodes 50";
    assert_eq!(read(&desk, "heard"), format!("ugi\n{options}\nisready\n{game}\nquit\n"));
    assert!(!desk.path("made").exists());
    assert_no_process_is_left(&desk);
}

#[test]
fn no_process_outlives_a_run_that_is_interrupted_or_killed() {
    for (sent, status) in [(libc::SIGINT, Some(130)), (libc::SIGKILL, None)] {
        let desk = desk_with_a_faulty_engine();
        desk.write("slow.toml", "command = 'sh faulty.sh hang'\ndepth = 1\ntimeout = '1h'");
        desk.write("one-good-move", "");
        let mut run =
            desk.command(&["match", "slow.toml", "random", "--games", "4", "--openings", "start"]).spawn().unwrap();
        eventually("the engine thinks", || desk.path("thinking").exists());
        signal(&run, sent);
        assert_eq!(run.wait().unwrap().code(), status);
        assert_no_process_is_left(&desk);
        assert_eq!(desk.object(&["runs"])["games"], 0);
    }
}

#[test]
fn ctrl_c_ends_the_wait_for_a_first_move() {
    let desk = desk_with_a_faulty_engine();
    desk.write("slow.toml", "command = 'sh faulty.sh hang'\ndepth = 1\ntimeout = '1h'");
    let mut run = desk.command(&["match", "slow.toml", "random"]).spawn().unwrap();
    eventually("the engine thinks", || desk.path("thinking").exists());
    signal(&run, libc::SIGINT);
    assert_eq!(run.wait().unwrap().code(), Some(130));
    assert_no_process_is_left(&desk);
}

#[test]
fn a_stored_run_starts_no_program_unless_that_is_allowed() {
    let desk = Desk::new();
    write_our_engine(&desk, "", "depth = 1");
    let played = desk.object(&["match", "ours.toml", "random", "--games", "2"]);
    let run = played["run"].as_str().unwrap();
    fs::remove_file(desk.path("starts")).unwrap();

    let checked = desk.object(&["verify", run, "--all"]);
    assert_eq!((&checked["ok"], &checked["reproduced"]), (&true.into(), &0.into()));
    assert!(checked["notes"][0].as_str().unwrap().contains("--allow-programs"));
    for more in [&[][..], &["--dry-run"], &["--seed", "2"]] {
        assert!(desk.refusal(&[&["run", run], more].concat()).contains("`sh ours.sh`, which was not started"));
    }
    desk.text(&["report", run]);
    assert!(!desk.path("starts").exists());

    assert_eq!(desk.object(&["verify", run, "--all", "--allow-programs"])["reproduced"], 2);
    assert_eq!(desk.object(&["run", run, "--allow-programs"])["digest"], played["digest"]);
    desk.write("ours.sh", ": >started-after-the-edit");
    assert_eq!(desk.object(&["verify", run, "--allow-programs"])["reproduced"], 0);
    assert!(!desk.path("started-after-the-edit").exists());
}

#[test]
fn a_run_follows_the_contents_of_an_engine_and_not_its_path() {
    let desk = Desk::new();
    write_our_engine(&desk, "--player random", "");
    fs::create_dir_all(desk.path("else where/lib")).unwrap();
    fs::copy(desk.path("ours.sh"), desk.path("else where/moved.sh")).unwrap();
    let play = |player: &str| {
        let result = desk.object(&["match", player, "random", "--games", "2"]);
        (result["run"].clone(), result["played"].as_u64().unwrap())
    };
    let (first, _) = play("ugi:sh ours.sh");
    desk.write("else where/player.toml", "command = ['sh', 'moved.sh']");
    assert_eq!(play("else where/player.toml"), (first.clone(), 0));

    desk.write("ours.sh", read(&desk, "ours.sh") + "# edited\n");
    assert!(matches!(play("ugi:sh ours.sh"), (run, 2) if run != first));

    desk.write("else where/player.toml", "command = 'sh moved.sh'\nfiles = ['lib']");
    for (weights, played) in [("1", 2), ("1", 0), ("2", 2)] {
        desk.write("else where/lib/weights", weights);
        assert_eq!(play("else where/player.toml").1, played);
    }
}

#[test]
fn options_are_tuned_on_a_few_reused_processes_and_the_result_plays_from_anywhere() {
    let tune = |threads: &str| {
        let desk = Desk::new();
        write_our_engine(&desk, "", "depth = 1\noptions.noise = 20");
        let stage = "tune = 'ours.toml'\nvary = ['noise', 'fox.options.fox_area']\ngames = 40\nsave_as = 'tuned'";
        desk.write("tune.toml", format!("[[stage]]\n{stage}"));
        (desk.object(&["run", "tune.toml", "--threads", threads]), desk)
    };
    let ((alone, desk), (together, _)) = (tune("1"), tune("2"));
    assert_eq!((&alone["run"], &alone["digest"]), (&together["run"], &together["digest"]));
    assert_eq!(read(&desk, "starts").lines().count(), 2);
    let tuned = desk.path(alone["players"][0].as_str().unwrap());
    assert!(fs::read_to_string(&tuned).unwrap().contains("[fox.options]"));
    assert_eq!(Desk::new().object(&["match", tuned.to_str().unwrap(), "random", "--games", "2"])["forfeits"], 0);
}

#[test]
fn a_run_that_tuned_an_engine_is_sound_beside_a_copy_of_that_engine() {
    let [home, away] = [(); 2].map(|()| desk_with_a_quirky_engine("options", "depth = 1"));
    home.write("tune.toml", "[[stage]]\ntune = 'quirky.toml'\ngames = 8\nvary = ['Reach']");
    let run = home.object(&["run", "tune.toml"])["run"].as_str().unwrap().to_owned();
    fs::copy(home.path(&format!("data/runs/{run}.renard")), away.path("sent.renard")).unwrap();
    let verified = away.object(&["verify", "sent.renard", "--allow-programs"]);
    assert_eq!((&verified["ok"], &verified["findings_confirmed"]), (&true.into(), &1.into()), "{verified}");
}

#[test]
fn an_option_can_be_swept_and_calibrated() {
    let desk = Desk::new();
    write_our_engine(&desk, "", "depth = 1");
    let sweep = "sweep = 'ours.toml'\nvary = { noise = [0, 900] }\ngames = 2";
    let calibrate = "calibrate = 'ours.toml'\ndial.options.noise = [900, 300]\ngaps = [50]\nwithin = 400\ngames = 4";
    desk.write("turn.toml", format!("[[stage]]\n{sweep}\n[[stage]]\n{calibrate}"));
    let result = desk.object(&["run", "turn.toml"]);
    let weakest = fs::read_to_string(desk.path(result["players"][0].as_str().unwrap())).unwrap();
    let noise = weakest.parse::<toml::Table>().unwrap()["options"]["noise"].as_integer().unwrap();
    assert!((300..=900).contains(&noise), "{weakest}");
}

#[test]
#[ignore = "plays 600 games in Python"]
fn the_example_engine_is_stronger_once_tuned() {
    let experiment = concat!(env!("CARGO_MANIFEST_DIR"), "/../../experiments/outside-engine.toml");
    let result = Desk::new().object(&["run", experiment]);
    assert!(result["stages"][1]["summary"][0].as_str().unwrap().starts_with("`tuned` beats"), "{result}");
    assert!(!result.to_string().contains("forfeit"), "{result}");
}

#[test]
fn our_engine_plays_through_the_protocol_as_it_does_directly() {
    let desk = Desk::new();
    write_our_engine(&desk, "", "nodes = 500\noptions.fox_area = -7");
    desk.write("direct.toml", "base = 'nodes=500'\nweights.fox_area = -7");
    let ask = |player: &str| desk.object(&["analyse", "--player", player, "--moves", "c3-c4"]);
    let essence = |thought: Value| ["best", "score", "depth", "nodes"].map(|key| thought[key].clone());
    assert_eq!(essence(ask("ours.toml")), essence(ask("direct.toml")));
    assert_ne!(essence(ask("ours.toml")), essence(ask("nodes=500")));
}

#[test]
fn an_engines_choices_and_switches_are_swept_and_its_fixed_options_are_left_alone() {
    let desk = Desk::new();
    let options = [
        "Style type combo default Solid var Solid var Very Risky",
        "Use Book type check default false",
        "Cores type spin default 1 min 1 max 1",
    ];
    let declarations = options.map(|option| format!("echo 'option name {option}'\n")).concat();
    desk.write("more.sh", format!("{declarations}tee -a heard | '{RENARD}' ugi\n"));
    let write = |stage: &str| {
        desk.write(
            "trial.toml",
            format!("[players.e]\ncommand = 'sh more.sh'\ndepth = 1\n[[stage]]\ngames = 2\n{stage}"),
        );
    };
    write("sweep = 'e'\nvary = { style = ['Solid', 'very risky'], 'Use Book' = [true, false] }");
    assert_eq!(desk.object(&["run", "trial.toml"])["games"], 8);
    let heard = read(&desk, "heard");
    assert!(heard.contains("name Style value Very Risky") && heard.contains("name Use Book value true"), "{heard}");

    write("tune = 'e'\nvary = 'options'");
    desk.text(&["run", "trial.toml", "--dry-run"]);
    for (stage, words) in [
        ("tune = 'e'\nvary = 'Cores'", "`options.Cores` is fixed at 1"),
        ("sweep = 'e'\nvary.Style = ['Solid', 'Wild']", "one of `Solid`, `Very Risky`"),
        ("sweep = 'e'\nvary.Style = ['Solid', 'solid']", "the same player"),
        ("sweep = 'e'\nvary.time = ['1ms', '2ms']", "not limited by the clock"),
    ] {
        write(stage);
        let refusal = desk.refusal(&["run", "trial.toml"]);
        assert!(refusal.contains(words), "{refusal}");
    }
}
