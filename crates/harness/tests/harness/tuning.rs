//! The `tune` and `sweep` stages.

use renard_harness::{Finished, Options, Settings};
use renard_store::findings::{Block, Chart, ChartKind, Findings};

use crate::toy::Lab;

/// A bidder that hoards its high cards. The stage that follows begins on line 6.
const MISER: &str = "game = 'bids'\n[players.miser]\nweights = { thrift = 3, fit = 2 }\nnoise = 1\n[[stage]]\n";
const CHECK: &str = "\n[[stage]]\nmatch = ['tuned', 'miser']\ngames = 2000";

fn run(stages: &str) -> Vec<Findings> {
    Lab::new().run(&format!("{MISER}{stages}")).run.findings().unwrap()
}

fn made(findings: &Findings) -> Settings {
    Settings::from_json(&findings.players[0].settings).unwrap()
}

fn value(findings: &Findings, key: &str) -> f64 {
    made(findings).number(key).unwrap()
}

/// A sweep's, or that of a tuner's path.
fn chart(findings: &Findings) -> &Chart {
    let mut charts =
        findings.blocks.iter().filter_map(|block| if let Block::Chart(chart) = block { Some(chart) } else { None });
    charts.find(|chart| !chart.title.starts_with("Elo ")).unwrap()
}

fn warns(findings: &Findings, words: &str) -> bool {
    findings.warnings.iter().any(|warning| warning.contains(words))
}

#[test]
fn each_match_tuner_makes_a_stronger_player_of_the_same_scale() {
    for method in ["spsa", "CMA-ES"] {
        let findings = run(&format!("tune = 'miser'\nmethod = '{method}'\ngames = 4000{CHECK}"));
        let elo = findings[1].figure("Elo").unwrap().estimate;
        assert!(elo.low > Some(0.0), "{method}: {elo:?} {:?}", findings[0].summary);
        let size = value(&findings[0], "weights.thrift").hypot(value(&findings[0], "weights.fit"));
        assert!((size - 3f64.hypot(2.0)).abs() < 0.02, "{method}: {size}");
        assert!(findings[0].warnings.is_empty(), "{:?}", findings[0].warnings);

        let path = &chart(&findings[0]).series[0];
        assert_eq!((path.name.as_str(), path.samples[0].y.value), ("thrift", Some(3.0)));
        assert_eq!(path.samples.last().unwrap().x, 4000.0);
    }
}

#[test]
fn small_weights_move_in_small_steps_unless_a_step_is_given() {
    let longest_move = |step: &str| {
        let vary = format!("vary = {{ thrift = {{ start = 0.3{step} }}, fit = {{ start = 0.2 }} }}");
        let findings = run(&format!("tune = 'miser'\ngames = 200\n{vary}"));
        let path: Vec<f64> = chart(&findings[0]).series[0].samples.iter().map(|at| at.y.value.unwrap()).collect();
        path.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max)
    };
    assert!((0.01..0.15).contains(&longest_move("")), "{}", longest_move(""));
    assert!(longest_move(", step = 1") > 0.3);
}

#[test]
fn tuning_plays_the_games_asked_for_whatever_the_threads_and_interruptions() {
    for method in ["method = 'spsa'\nwidth = 3\nin_flight = 5", "method = 'cma-es'", "method = 'texel'"] {
        let experiment = format!("{MISER}tune = 'miser'\n{method}\ngames = 502");
        let run =
            |lab: &Lab, threads| lab.read(&experiment).unwrap().run(&Options::default().threads(threads)).unwrap();
        let outcome = |finished: &Finished| (finished.run.digest(), finished.run.findings().unwrap());
        let lab = Lab::new();
        let whole = run(&lab, 1);
        let expected = outcome(&whole);
        assert_eq!((whole.run.games(), whole.played), (502, 502), "{method}");
        assert_eq!(outcome(&run(&Lab::new(), 7)), expected, "{method}");

        let file = std::fs::OpenOptions::new().write(true).open(whole.run.path()).unwrap();
        file.set_len(file.metadata().unwrap().len() / 3).unwrap();
        let resumed = run(&lab, 2);
        assert!((1..502).contains(&resumed.played), "{method}: {}", resumed.played);
        assert_eq!(outcome(&resumed), expected, "{method}");
    }
}

#[test]
fn bounds_and_whole_numbers_hold_and_other_settings_stay() {
    let vary = "vary = { weights.thrift = [2, 4], nodes = { min = 1, max = 9, start = 5 } }";
    let findings = &run(&format!("tune = 'miser'\n{vary}\ngames = 4000"))[0];
    assert!((2.0..2.7).contains(&value(findings, "weights.thrift")), "{:?}", findings.summary);
    assert!((1..=9).any(|nodes| f64::from(nodes) == value(findings, "nodes")));
    assert_eq!([value(findings, "weights.fit"), value(findings, "noise")], [2.0, 1.0]);
}

#[test]
fn one_seat_can_be_tuned_alone_and_keeps_its_own_weight_afterwards() {
    let again = "[[stage]]\ntune = 'tuned'\nvary = 'thrift'\ngames = 200\nsave_as = 'twice'";
    let findings = run(&format!("tune = 'miser'\nvary = ['North.thrift']\ngames = 4000\n{again}"));
    assert!(value(&findings[0], "north.weights.thrift") < 2.0, "{:?}", findings[0].summary);
    assert_eq!(value(&findings[0], "weights.thrift"), 3.0);
    assert!(!made(&findings[0]).has("south"));
    let varied: Vec<&str> = chart(&findings[1]).series.iter().map(|series| series.name.as_str()).collect();
    assert_eq!(varied, ["north.thrift", "thrift"]);
}

#[test]
fn a_tuner_with_nothing_to_go_on_says_so() {
    // Without noise, looking again changes nothing.
    let experiment = "game = 'bids'\n[players.calm]\nnodes = 50\n[[stage]]\ntune = 'calm'\nvary = 'nodes'\ngames = 200";
    let findings = &Lab::new().run(experiment).run.findings().unwrap()[0];
    assert!(warns(findings, "barely moved") && warns(findings, "Only 0 of 100 pairs"), "{:?}", findings.warnings);
    assert_eq!(value(findings, "nodes"), 50.0);
}

#[test]
fn texel_learns_the_same_from_self_play_and_from_its_stored_games() {
    let (lab, stage) = (Lab::new(), format!("{MISER}tune = 'miser'\nmethod = 'texel'\nvary.thrift.start = -3\n"));
    let played = lab.run(&format!("{stage}games = 2000"));
    let fresh = &played.run.findings().unwrap()[0];
    // The toy's features are the lead in cards and the lead in prizes. Both help, so the sign must turn.
    assert!(value(fresh, "weights.thrift") > 0.0, "{:?}", fresh.summary);
    assert!(fresh.figure("held-out gain").unwrap().estimate.low > Some(0.0), "{:?}", fresh.summary);

    let from = format!("{stage}from = '{}'", played.run.manifest().id);
    let stored = lab.run(&from);
    assert_eq!((stored.played, made(&stored.run.findings().unwrap()[0])), (0, made(fresh)));
    let fewer = lab.run(&format!("{from}\ngames = 300")).run.findings().unwrap();
    assert!(fewer[0].summary[0].contains("1,500 positions in 300 games"), "{:?}", fewer[0].summary);
}

#[test]
fn texel_fits_one_seat_as_it_would_both_and_leaves_the_other_alone() {
    let fit = |name: &str| run(&format!("tune = 'miser'\nmethod = 'texel'\nvary = '{name}'\ngames = 400")).remove(0);
    let (both, south) = (fit("thrift"), fit("south.thrift"));
    assert_eq!(value(&south, "south.weights.thrift"), value(&both, "weights.thrift"));
    assert!(value(&south, "weights.thrift") == 3.0 && value(&both, "weights.thrift") != 3.0);
}

#[test]
fn solved_labels_need_a_solved_game() {
    let lab = Lab::new();
    let experiment = lab.read(&format!("{MISER}tune = 'miser'\nmethod = 'texel'\nlabels = 'solved'\ngames = 20"));
    let error = experiment.err().unwrap().to_string();
    assert!(error.contains("no solved table") && error.contains("line 8"), "{error}");
}

#[test]
fn a_sweep_draws_a_curve_and_saves_the_optimum_inside_its_range() {
    let findings =
        run(&format!("sweep = 'miser'\nvary.thrift = [9, 0, 3, -3, -9]\ngames = 1000\nsave_as = 'tuned'{CHECK}"));
    let curve = &chart(&findings[0]).series[0].samples;
    assert_eq!(curve.iter().map(|sample| sample.x).collect::<Vec<_>>(), [-9.0, -3.0, 0.0, 3.0, 9.0]);
    assert!(curve[2].y.low > Some(0.0) && curve[3].y.low < Some(0.0) && curve[3].y.high > Some(0.0), "{curve:?}");
    assert_eq!(value(&findings[0], "weights.thrift"), 0.0);
    assert!(findings[1].figure("Elo").unwrap().estimate.low > Some(0.0));
}

#[test]
fn a_sweep_of_two_knobs_finds_the_best_cell_of_its_heat_map() {
    let vary = "vary = { noise = [0, 300], thrift = { from = 0, to = 8, count = 3 } }";
    let findings = &run(&format!("sweep = 'miser'\n{vary}\nagainst = 'random'\ngames = 1000"))[0];
    let map = chart(findings);
    assert_eq!((map.kind, map.x.categories.join(" "), map.series.len()), (ChartKind::HeatMap, "0 4 8".into(), 2));
    assert!(map.series[0].samples[0].y.low > map.series[1].samples[0].y.high, "{map:?}");
    assert_eq!(["best thrift", "best noise"].map(|name| findings.figure(name).unwrap().estimate.value), [Some(0.0); 2]);
}

#[test]
fn mistakes_are_refused_with_their_line() {
    let cases = [
        ("tune", "vary = ['thrifft']", "did you mean `thrift`?"),
        ("tune", "vary = []", "names nothing"),
        ("tune", "vary = {}", "names nothing"),
        ("tune", "vary = 7", "wrong value for `vary`"),
        ("tune", "vary = ['fit', 'weights']", "`fit` is varied twice"),
        ("tune", "vary = { fit = [5, 1] }", "must be below its upper bound"),
        ("tune", "vary = { fit = [0, 1e300] }", "from -100 to 100"),
        ("tune", "vary = { fit = 3 }", "takes two bounds"),
        ("tune", "vary = { fit = { step = 0 } }", "the `step` of `fit`"),
        ("tune", "vary = { fit = { min = 0, maxx = 3 } }", "did you mean `max`?"),
        ("tune", "vary = { fit = { max = 3, start = 4 } }", "to 3, not 4"),
        ("tune", "vary = { nodes = [1, 2.5] }", "a whole number"),
        ("tune", "method = 'spas'", "did you mean `spsa`?"),
        ("tune", "labels = 'solved'", "`spsa` takes no `labels`"),
        ("tune", "width = 0", "must be from 1"),
        ("tune", "vary = 'noise'\nmethod = 'texel'", "not `noise`"),
        ("tune", "vary = ['fit', 'north.thrift']\nmethod = 'texel'", "not `north.thrift`"),
        ("tune", "from = 'abcdef'\nmethod = 'texel'", "abcdef"),
        ("sweep", "vary = ['fit']", "2 to 40 values of `fit`"),
        ("sweep", "vary = { fit = [1, 1] }", "2 to 40 values"),
        ("sweep", "vary = { fit = { from = 0, to = 1, count = 9999999999 } }", "2 to 40 values"),
        ("sweep", "vary = { nodes = [0, 1] }", "a whole number from 1"),
        ("sweep", "vary = { thrifft = [0, 1] }", "did you mean `thrift`?"),
        ("sweep", "vary = { fit = ['a', 'b'] }", "2 to 40 values of `fit`"),
        ("sweep", "vary = { style = ['a', 'b'] }", "unknown key `style`"),
        ("sweep", "vary = { Command = ['a', 'b'] }", "cannot be swept"),
        ("sweep", "vary = { weights = [0, 1] }", "name one of them"),
        ("sweep", "vary = { fit = [0, 1], thrift = [0, 1], noise = [0, 1] }", "one setting, or two"),
    ];
    let lab = Lab::new();
    for (kind, keys, words) in cases {
        let error = lab.read(&format!("{MISER}{kind} = 'miser'\n{keys}\ngames = 100")).err().expect(keys).to_string();
        assert!(error.contains(words) && error.contains("line 7") && error.len() < 400, "{keys}: {error}");
    }
    for (stage, words) in [("'random'", "no numbers to vary"), ("'miser'\nmethod = 'cma-es'", "takes 48 games")] {
        let error = lab.read(&format!("{MISER}tune = {stage}\ngames = 10")).err().unwrap().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_step_too_small_to_move_anything_gets_a_warning() {
    let tuned = |details: &str| run(&format!("tune = 'miser'\nvary.thrift = {details}\ngames = 2000")).remove(0);
    assert!(warns(&tuned("{ step = 0.01 }"), "A `step` of 0.01 was too small to move thrift"));
    assert!(!warns(&tuned("{}"), "too small"));
}

#[test]
fn a_path_that_is_still_drifting_gets_a_warning() {
    // Against so much noise, more `fit` is better for further than a hundred steps can go.
    let findings = &run("tune = 'weights.fit=1,noise=30'\nvary.fit = {}\ngames = 60_000\nwidth = 300")[0];
    assert!(warns(findings, "fit was still rising at the end"), "{:?}", findings.summary);
}

#[test]
fn a_sweep_takes_any_setting_that_the_player_accepts() {
    let findings = &run("sweep = 'miser'\nvary.gives_up_on = [10, 11]\ngames = 20")[0];
    assert_eq!(chart(findings).series[0].samples.iter().map(|sample| sample.x).collect::<Vec<_>>(), [10.0, 11.0]);
}
