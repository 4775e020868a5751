//! Tuners and sweeps that aim at given opponents, in one seat.

use std::collections::{BTreeMap, BTreeSet};

use renard_harness::{Finished, Options, Settings};

use crate::toy::Lab;

const MISER: &str =
    "[players.miser]\nweights = { thrift = 3, fit = 2 }\nnoise = 1\n[players.sharp]\nnoise = 1\n[[stage]]\n";
const AIM: &str = "against = ['sharp', 'random']\nseat = 'South'\n";

fn made(finished: &Finished) -> Settings {
    Settings::from_json(&finished.run.findings().unwrap()[0].players[0].settings).unwrap()
}

/// The openings on which each player had the first seat.
fn first_seats(finished: &Finished) -> BTreeMap<String, BTreeSet<String>> {
    let mut openings: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let run = &finished.run;
    run.each_game(|game, [first, _]| Ok(_ = openings.entry(first.into()).or_default().insert(game.opening.clone())))
        .unwrap();
    openings
}

#[test]
fn only_the_given_seat_is_played_and_changed() {
    for stage in [
        "tune = 'miser'\nvary = 'thrift'\ngames = 4800",
        "tune = 'miser'\nvary = 'thrift'\nmethod = 'cma-es'\ngames = 4800",
        "sweep = 'miser'\nvary.thrift = [0, 3, 6]\ngames = 1600\nsave_as = 'best'",
    ] {
        let finished = Lab::new().run(&format!("{MISER}{AIM}{stage}"));
        let openings = first_seats(&finished);
        assert_eq!(openings.keys().collect::<Vec<_>>(), ["random", "sharp"], "{stage}");
        assert!(openings["random"].is_disjoint(&openings["sharp"]));
        assert_eq!(finished.run.games(), 4800, "{stage}");

        let made = made(&finished);
        assert!(made.number("south.weights.thrift").unwrap() < 1.5, "{stage}: {made:?}");
        assert!(made.number("weights.thrift") == Some(3.0) && !made.has("north"));
        let summary = finished.run.findings().unwrap().remove(0).summary;
        assert!(summary[0].contains("as south against `sharp` and `random`"), "{summary:?}");
    }
}

#[test]
fn an_aimed_tuner_plays_both_seats_by_default_and_the_same_on_any_threads() {
    let experiment = format!("{MISER}tune = 'miser'\nagainst = 'sharp'\ngames = 400");
    let run = |lab: &Lab, threads| lab.read(&experiment).unwrap().run(&Options::default().threads(threads)).unwrap();
    let labs = [Lab::new(), Lab::new()];
    let (one, many) = (run(&labs[0], 1), run(&labs[1], 5));
    assert_eq!((one.run.digest(), one.run.games()), (many.run.digest(), 400));
    let openings = first_seats(&one);
    assert!(openings.len() == 2 && openings["miser"] == openings["sharp"]);
}

#[test]
fn an_aim_that_cannot_work_is_refused() {
    for (stage, words) in [
        ("tune = 'miser'\nseat = 'south'\nvary = 'north.fit'", "only `south` is played"),
        ("tune = 'miser'\nseat = 'east'", "unknown seat"),
        ("tune = 'miser'\nagainst = []", "names no player"),
        ("tune = 'miser'\nmethod = 'texel'\nagainst = 'sharp'", "takes no `against`"),
        ("sweep = 'miser'\nvary.fit = [1, 2]\nagainst = ['sharp', 'random']", "2 opponents need at least 4 games"),
    ] {
        let error = Lab::new().read(&format!("{MISER}{stage}\ngames = 2")).err().expect(stage).to_string();
        assert!(error.contains(words), "{error}");
    }
}
