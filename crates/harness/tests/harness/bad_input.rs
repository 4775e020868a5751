//! Files as people write them: read alike, or refused with the place and the cause.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_store::ErrorKind;

use crate::toy::Lab;

const SOUND: &str = r#"game = "bids"
seed = 3

[players.guess]
weights = { thrift = 4, fit = 1.5 }
nodes = 1_000

[[stage]]
match = ["guess", "random"]
games = 100
openings = "balanced"
"#;

fn refusal(lab: &Lab, experiment: &str) -> String {
    let error = lab.read(experiment).err().unwrap_or_else(|| panic!("accepted: {experiment}"));
    assert_eq!(error.kind(), ErrorKind::BadInput);
    error.to_string()
}

#[test]
fn each_mistake_is_refused_with_its_line_and_what_to_do() {
    for (right, wrong, line, says) in [
        ("games", "gmes", 10, "did you mean `games`?"),
        ("seed", "sead", 2, "did you mean `seed`?"),
        ("match", "macth", 9, "did you mean `match`?"),
        ("nodes", "ndoes", 6, "did you mean `nodes`?"),
        ("thrift", "thrfit", 5, "did you mean `thrift`?"),
        ("\"random\"", "\"randon\"", 9, "did you mean `random`?"),
        ("\"bids\"", "\"chess\"", 1, "use one of `bids`"),
        ("balanced", "balenced", 11, "did you mean `balanced`?"),
        ("balanced", "lost.txt", 11, "cannot read"),
        ("= 100", "= 0", 10, "from 2 to 100000000"),
        ("= 100", "= 101", 10, "must be even"),
        ("= 100", "= -4", 10, "whole number"),
        ("= 100", "= 1e12", 10, "from 2 to 100000000"),
        ("= 100", "= \"many\"", 10, "whole number"),
        ("games = 100\n", "", 8, "needs the key `games`"),
        ("1.5", "nan", 5, "finite"),
        ("1.5", "-inf", 5, "finite"),
        ("1.5", "1e9", 5, "from -100 to 100"),
        ("1.5", "1,5", 5, "decimals take a point"),
        ("1_000", "10.000", 6, "thousands or decimals"),
        ("= 100", "= 4.000", 10, "thousands or decimals"),
        ("random", "nodes=1.000", 9, "thousands or decimals"),
        ("random", "nodes=3,nodes=5", 9, "given twice"),
        ("nodes = 1_000", "base = \"guess\"", 6, "its own base"),
        ("1_000", "0.5", 6, "whole number from 1"),
        ("1_000", "99999999999999999999999999", 6, "too large"),
        ("nodes = 1_000", "base = \"loop\"\n[players.loop]\nbase = \"guess\"", 6, "circle"),
        ("nodes = 1_000", "game = \"fox\"", 6, "for the game `fox`"),
        ("nodes = 1_000", "nodes = 1\nNODES = 2", 7, "given twice"),
        ("nodes = 1_000", "[players.unused]\nnoize = 1", 7, "did you mean `noise`?"),
        (", \"random\"", "", 9, "two players"),
        ("games = 100", "games = 100\nrate = []", 11, "cannot be both"),
        ("games = 100", "games = 100\nsprt = [5, 0]", 11, ""),
        ("games = 100", "games = 100\nmodel = \"logistic\"", 11, "needs `sprt"),
        ("seed = 3", "variants = [\"blitz\"]", 2, "no variants"),
    ] {
        let message = refusal(&Lab::new(), &SOUND.replacen(right, wrong, 1));
        assert!(message.contains(&format!("trial.toml, line {line}")) && message.contains(says), "{wrong}: {message}");
    }
}

#[test]
fn a_mistake_in_another_file_is_placed_there() {
    let lab = Lab::new();
    lab.write("mine.toml", "nodes = 5\n\n[weights]\nfit = 1e6\n");
    lab.write("mine.json", "{\n  \"nodes\": 5,\n  \"weights\": {\n    \"fti\": 1\n  }\n}");
    lab.write("deals.txt", "# two deals\n12345/12345/54321//0\n12345\n");
    lab.write("twice.json", r#"{"name": "a:\\\":\\", "nodes": 3, "nodes": 5}"#);
    lab.write("over.txt", "////3\n");
    lab.write("empty.txt", "# nothing\n");
    for (right, wrong, says) in [
        ("random", "mine.toml", "mine.toml, line 4"),
        ("random", "mine.json", "mine.json, line 4"),
        ("random", "twice.json", "given twice"),
        ("balanced", "deals.txt", "deals.txt, line 3"),
        ("balanced", "over.txt", "already over"),
        ("balanced", "empty.txt", "there is no opening"),
    ] {
        let message = refusal(&lab, &SOUND.replace(right, wrong));
        assert!(message.contains(says), "{message}");
    }
}

#[test]
fn other_spellings_are_the_same_experiment() {
    let id = |text: &str| Lab::new().read(text).unwrap().manifest().id.clone();
    for text in [
        format!("\u{feff}{}", SOUND.replace('\n', "\r\n\r\n")),
        format!("name = 'another'\n{SOUND}# a comment"),
        SOUND.replace("games", "Games").replace("thrift", "THRIFT").replace("[[stage]]", "[[Stage]]"),
        SOUND
            .replace("\"bids\"", "'BIDS'")
            .replace("\"random\"", "' Random '")
            .replace("balanced", "Balanced")
            .replace("\"guess\"", "'Guess'"),
        SOUND.replace("= 4", "= 4.0").replace("1_000", "1e3").replace("= 100", "= 100.0"),
        SOUND.replace("[[stage]]", "[stage]").replace("openings = \"balanced\"", ""),
    ] {
        assert_eq!(id(&text), id(SOUND), "{text}");
    }
    assert_ne!(id(&SOUND.replace("1.5", "1.25")), id(SOUND));
}

#[test]
fn a_player_reads_alike_in_toml_and_json() {
    let lab = Lab::new();
    lab.write("mine.toml", "noise = 2\n[weights]\nfit = 1.5");
    lab.write("mine.json", r#"{"Weights": {"fit": 1.5}, "noise": 2.0, "nodes": null, "calibrated_on": "a:\":"}"#);
    let id = |file: &str| lab.read(&SOUND.replace("random", file)).unwrap().manifest().id.clone();
    assert_eq!(id("mine.toml"), id("mine.json"));
}

#[test]
fn a_level_from_another_engine_comes_with_a_warning() {
    let notices = |engine: &str| {
        Lab::new()
            .read(&SOUND.replace("nodes = 1_000", &format!("calibrated_on = '{engine}'")))
            .unwrap()
            .manifest()
            .notices
            .clone()
    };
    assert_eq!(notices("bidder-1"), Vec::<String>::new());
    assert!(notices("bidder-0")[0].contains("calibrated on the engine bidder-0"));
}

#[test]
fn mutated_experiments_never_panic() {
    let pieces: Vec<&str> =
        "[ ] [[ { } = . , \" ' \n é 0 -1 1e400 base stage players name true 1979-05-27 north \\u0000 =,= guess"
            .split(' ')
            .collect();
    let values = [
        "2",
        "8",
        "-0.0",
        "1e300",
        "''",
        "'é'",
        "'a=b'",
        "'=,'",
        "[]",
        "[[]]",
        "{}",
        "{ a = { b = 1 } }",
        "['guess', 'guess']",
    ];
    let (lab, mut random, mut accepted) = (Lab::new(), ChaCha8Rng::seed_from_u64(1), 0);
    let workbench = lab.workbench();
    for _ in 0..3_000 {
        let mut lines: Vec<String> = SOUND.lines().map(String::from).collect();
        let line = &mut lines[random.random_range(0..SOUND.lines().count())];
        if let Some((key, _)) = line.split_once('=') {
            *line = format!("{key}= {}", values[random.random_range(0..values.len())]);
        }
        let mut text: Vec<String> = lines.join("\n").chars().map(String::from).collect();
        for _ in 0..random.random_range(0..3) {
            let at = random.random_range(0..text.len());
            let end = text.len().min(at + random.random_range(0..6));
            text.splice(at..end, [pieces[random.random_range(0..pieces.len())].to_owned()]);
        }
        match workbench.experiment_from_text("fuzz", &text.concat(), None) {
            Ok(_) => accepted += 1,
            Err(error) => assert_eq!(error.kind(), ErrorKind::BadInput, "{error}"),
        }
    }
    assert!(accepted > 10, "the mutations should not all be fatal");
}

#[test]
fn deep_nesting_is_refused() {
    let deep = format!("seed = {}1{}", "[".repeat(100_000), "]".repeat(100_000));
    assert!(refusal(&Lab::new(), &deep).contains("line 1"));
    assert!(refusal(&Lab::new(), &format!("{} = 1", ["a"; 50].join("."))).contains("nested too deeply"));
}

#[test]
fn a_file_that_does_not_parse_is_refused_for_its_real_cause() {
    let lab = Lab::new();
    let chain: String = (0..20).map(|link| format!("[players.p{link}]\nbase = 'p{}'\n", link + 1)).collect();
    let circle = "[players.p0]\nbase = 'p1'\n[players.p1]\nbase = 'p0'\n";
    lab.write("comment.json", "// exported\n{ \"noise\": 3 }");
    lab.write("twice.json", "{\n\"weights\": { \"fit\": 1,\n\"fit\": 2 } }");
    lab.write("curly.json", "{ “noise”: 3 }");
    let cases = [
        (format!("{chain}[players.p20]\n"), "p0", "chain of more than 16 bases"),
        (circle.into(), "p0", "in a circle: `p0`, `p1`, `p0`"),
        ("name =\u{a0}'Club night'\n".into(), "random", "a non-breaking space (U+00A0) in"),
        ("seed = −7\n".into(), "random", "a dash"),
        (String::new(), "comment.json", "JSON has no comments"),
        (String::new(), "twice.json", "twice.json, line 3"),
        (String::new(), "twice.json", "`fit` is given twice"),
        (String::new(), "curly.json", "a curly quote"),
    ];
    for (head, player, cause) in cases {
        let error = lab.read(&format!("{head}[[stage]]\nmatch = ['{player}', 'random']\ngames = 2")).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn players_whose_names_differ_only_in_signs_get_files_of_their_own() {
    let lab = Lab::new();
    let stage = |name| format!("[[stage]]\ntune = 'noise=3'\ngames = 4\nsave_as = '{name}'\n");
    let run = lab.run(&["★", "★★", "A+", "A++"].map(stage).concat()).run;
    let files = renard_harness::write_players(&run, lab.0.path()).unwrap();
    let stems: Vec<_> = files.iter().map(|file| file.file_stem().unwrap()).collect();
    assert_eq!(stems, ["unnamed", "unnamed-2", "a", "a-2"]);
}
