//! Calibration of the toy game's bidder, whose strength spans about 150 Elo.

use renard_harness::{Options, Settings};
use renard_store::ErrorKind;
use renard_store::findings::Findings;

use crate::toy::Lab;

const DIAL: &str = "dial = { noise = [200, 0] }";

fn experiment(keys: &str) -> String {
    let players = "[players.best]\n[players.fair]\nnoise = 25\n[players.poor]\nnoise = 60";
    format!("game = 'bids'\n{players}\n[[stage]]\n{keys}")
}

fn calibrate(keys: &str) -> Vec<Findings> {
    Lab::new().run(&experiment(keys)).run.findings().unwrap()
}

fn figure(findings: &Findings, name: &str) -> f64 {
    findings.figure(name).and_then(|figure| figure.estimate.value).unwrap_or_else(|| panic!("no figure `{name}`"))
}

#[track_caller]
fn assert_near(findings: &Findings, name: &str, asked: f64, tolerance: f64) {
    let measured = figure(findings, name);
    assert!((measured - asked).abs() <= tolerance, "{name} is {measured}, not {asked}");
}

fn levels(findings: &Findings) -> Vec<Settings> {
    findings.players.iter().map(|player| Settings::from_json(&player.settings).unwrap()).collect()
}

fn numbers(findings: &Findings, key: &str) -> Vec<f64> {
    levels(findings).iter().map(|level| level.number(key).unwrap()).collect()
}

#[test]
fn gaps_hold_in_later_matches_between_the_saved_levels() {
    let found = calibrate(&format!(
        "calibrate = 'best'\n{DIAL}\ngaps = [30, 80]\nwithin = 20\nnames = ['Low', 'Mid', 'Top']
         [[stage]]\nmatch = ['mid', 'low']\ngames = 4000\n[[stage]]\nmatch = ['top', 'mid']\ngames = 4000"
    ));
    for (link, asked) in [(1, 30.0), (2, 80.0)] {
        assert_near(&found[0], &format!("gap {link}"), asked, 20.0);
        assert_near(&found[link], "Elo", asked, 20.0);
    }
    assert_eq!(numbers(&found[0], "noise")[0], 200.0);
    assert!(levels(&found[0]).iter().all(|level| level.text("calibrated_on") == Some("bidder-1")));
}

#[test]
fn even_levels_span_the_dial_in_each_seat() {
    let found = &calibrate(&format!("calibrate = 'best'\n{DIAL}\nlevels = 3\nper_seat = true"))[0];
    for seat in ["north", "south"] {
        let asked = figure(found, &format!("asked gap 1 as {seat}"));
        assert!(asked > 40.0, "{asked}");
        (1..=2).for_each(|link| assert_near(found, &format!("gap {link} as {seat}"), asked, 30.0));
    }
    let levels = levels(found);
    assert_eq!([0, 2].map(|level| levels[level].number("noise")), [Some(200.0), Some(0.0)]);
    assert!(levels[1].has("north.noise") && levels[1].has("south.noise"));
}

#[test]
fn win_rates_are_met_in_each_seat_of_a_lopsided_reference() {
    let found = &calibrate(&format!(
        "calibrate = 'best'\n{DIAL}\nwin_rates = [0.48]\nreference = 'north.noise=0,south.noise=25'\nper_seat = true"
    ))[0];
    for seat in ["north", "south"] {
        assert_near(found, &format!("win rate 1 as {seat}"), 0.48, 0.04);
    }
    assert!(numbers(found, "north.noise")[0] > 1.5 * numbers(found, "south.noise")[0]);
}

#[test]
fn levels_keep_their_own_bases_below_a_fixed_strongest() {
    let found =
        &calibrate(&format!("calibrate = ['nodes=4', 'nodes=9', 'best']\n{DIAL}\nstrongest = 'best'\ngaps = [40, 50]"))
            [0];
    assert_near(found, "gap 1", 40.0, 30.0);
    assert_near(found, "gap 2", 50.0, 30.0);
    assert_eq!((numbers(found, "nodes"), numbers(found, "noise")[2]), (vec![4.0, 9.0, 1.0], 0.0));
}

#[test]
fn a_time_becomes_a_budget_that_no_level_exceeds() {
    let found = &calibrate(
        "calibrate = 'nodes=5000,noise=100'\nlevels = 3\nbudget = '100ms'\nnodes_a_second = 2000\ngames = 200",
    )[0];
    let nodes = numbers(found, "nodes");
    assert!(nodes.is_sorted() && (nodes[0], nodes[2]) == (50.0, 200.0), "{nodes:?}");
    assert!(found.summary[1].contains("200 nodes a move: 100ms at 2,000 nodes a second"));
}

#[test]
fn gaps_beyond_the_dial_shrink_alike_and_are_said_to_be_out_of_reach() {
    let found = &calibrate(&format!("calibrate = 'best'\n{DIAL}\ngaps = [300, 600]"))[0];
    assert_eq!(figure(found, "out of reach"), 2.0);
    assert!(found.warnings[0].contains("cannot be met") && found.warnings[0].contains("Level 3 over Level 2, 0 to "));
    let noise = numbers(found, "noise");
    assert!(noise[0] > noise[1] && noise[1] > 10.0 && noise[2] < 10.0, "{noise:?}");
}

#[test]
fn a_win_rate_beyond_the_dial_comes_with_the_range_that_can_be_met() {
    let found = &calibrate(&format!("calibrate = 'best'\n{DIAL}\nwin_rates = [0.95, 0.5]\nreference = 'fair'"))[0];
    assert_eq!((figure(found, "out of reach"), numbers(found, "noise")[0]), (1.0, 200.0));
    assert_near(found, "win rate 2", 0.5, 0.04);
    let range = found.warnings[0].split_once("Level 1, ").unwrap().1;
    let ends: Vec<f64> = range.split(['%', ' ']).filter_map(|word| word.parse().ok()).collect();
    assert!(ends[0] < 50.0 && (ends[1] / 100.0 - figure(found, "win rate 1")).abs() < 0.08, "{range}");
}

#[test]
fn even_levels_between_ends_the_wrong_way_round_are_out_of_reach() {
    let keys = format!("calibrate = 'best'\n{DIAL}\nlevels = 3\nweakest = 'best'\nstrongest = 'poor'\ngames = 1000");
    let found = &calibrate(&keys)[0];
    assert!(figure(found, "out of reach") > 0.0 && found.warnings[0].contains("does not rise"), "{:?}", found.warnings);
}

#[test]
fn a_dial_of_whole_numbers_takes_the_nearest_step() {
    let found = &calibrate("calibrate = 'poor'\ndial = { nodes = [1, 3] }\nlevels = 3\nwithin = 20")[0];
    assert_eq!(numbers(found, "nodes"), [1.0, 2.0, 3.0]);
}

#[test]
fn threads_change_neither_the_games_nor_the_levels() {
    let text = experiment(&format!("calibrate = 'best'\n{DIAL}\nlevels = 4\ngames = 300"));
    let [one, three] = [1, 3].map(|threads| {
        let lab = Lab::new();
        let run = lab.read(&text).unwrap().run(&Options::default().threads(threads)).unwrap().run;
        (run.digest(), run.findings().unwrap())
    });
    assert_eq!(one, three);
}

#[test]
fn senseless_requests_are_refused_at_their_line() {
    let cases = [
        ("gaps = [50]\nlevels = 3", "exactly one of"),
        ("gaps = []", "takes 1 to 23"),
        ("gaps = [-50]", "range from 10 to 800"),
        ("levels = 1", "from 2 to 24"),
        ("reference = 'fair'\nwin_rates = [70]", "0.7 is seven games in ten"),
        ("reference = 'fair'\nwin_rates = [0.3, 0.6]", "must fall"),
        ("gaps = [50]\nreference = 'fair'", "`win_rates`"),
        ("win_rates = [0.5]\nreference = 'fair'\nweakest = 'poor'", "does not go with"),
        ("gaps = [50]\nnames = ['one']", "1 names for 2 levels"),
        ("gaps = [50]\nnames = ['one', 'One']", "already a player"),
        ("gaps = [50]\ndial = 3", "a dial is a table"),
        ("gaps = [50]\ndial = { noise = [5, 5] }", "two different numbers"),
        ("gaps = [50]\ndial = { nose = [5, 0] }", "unknown key `nose`"),
        ("gaps = [50]\ndial = { noise = [5, -1] }", "from 0 to 10000"),
        ("levels = 3\ndial = [{}, {}]", "2 entries for 3 levels"),
        ("levels = 3\ndial = {}", "Level 2 is fixed"),
        ("gaps = [50]\nbudget = 0", "must come to 1"),
        ("gaps = [50]\nnodes_a_second = 5", "a time"),
        ("gaps = [50]\nwithin = 0", "from 2 to 400"),
    ];
    for (keys, cause) in cases {
        let text = experiment(&format!("calibrate = 'best'\n{keys}"));
        let error = Lab::new().read(&text).err().unwrap_or_else(|| panic!("accepted {keys}"));
        let (message, line) = (error.to_string(), format!("line {}", text.lines().count()));
        assert!(error.kind() == ErrorKind::BadInput && message.contains(cause) && message.contains(&line), "{message}");
    }
    let error = Lab::new().read(&experiment("calibrate = 'random'\nlevels = 3")).err().unwrap();
    assert!(error.to_string().contains("no `noise` or `nodes` to turn"));
}
