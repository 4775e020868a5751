//! Claims never rest in silence on forfeits, or on repeats of one opening or game.

use renard_harness::metric;
use renard_store::findings::{Block, Cell, Findings};

use crate::toy::Lab;

/// `quitter` plays as `sharp` does, but forfeits the four games in ten in which it holds a 5.
const PLAYERS: &str = "[players.sharp]\nnoise = 1\n[players.quitter]\nnoise = 1\ngives_up_on = 5\n[[stage]]\n";

fn findings_in(lab: &Lab, stage: &str) -> Findings {
    lab.run(&format!("{PLAYERS}{stage}")).run.findings().unwrap().remove(0)
}

fn findings(stage: &str) -> Findings {
    findings_in(&Lab::new(), stage)
}

fn count(findings: &Findings, metric: &str) -> f64 {
    findings.figures_of(metric).next().unwrap().estimate.value.unwrap()
}

#[track_caller]
fn assert_withheld(findings: &Findings, verdicts: f64) {
    let summary = findings.summary.concat();
    assert_eq!(count(findings, metric::VERDICTS_WITHHELD), verdicts, "{summary}");
    assert_eq!(summary.contains("withheld, because it depends on how"), verdicts > 0.0, "{summary}");
}

#[test]
fn forfeits_are_losses_in_the_numbers_and_no_evidence_of_weakness() {
    for players in ["'quitter', 'sharp'", "'sharp', 'quitter'"] {
        let found = findings(&format!("match = [{players}]\ngames = 400"));
        assert_withheld(&found, 1.0);
        assert!(count(&found, metric::ELO).abs() > 100.0);
        assert!(!found.summary[0].contains("beats"));
    }
}

#[test]
fn a_verdict_stands_if_the_forfeits_could_not_have_changed_it() {
    // Two games in a hundred are forfeited: only the first opening has a 5.
    let lab = Lab::new();
    let prizes = (1..=7).flat_map(|a| (1..=7).map(move |b| format!("{a}{b}948/12679/12679//0")));
    lab.write("deals.txt", prizes.chain(["12345/12345/12345//0".into()]).collect::<Vec<_>>().join("\n"));
    let stage = "match = ['random', 'quitter']\nopenings = 'deals.txt'\n";
    let found = findings_in(&lab, &format!("{stage}games = 1000"));
    assert!(found.warnings.concat().contains("20 of 1,000 games were forfeited"), "{:?}", found.warnings);
    assert_withheld(&found, 0.0);
    assert!(found.summary[0].starts_with("`quitter` beats `random`"), "{:?}", found.summary);

    let tested = findings_in(&lab, &format!("{stage}games = 10_000\nsprt = [0, 10]"));
    assert!(tested.warnings.concat().contains("were forfeited"), "{:?}", tested.warnings);
    assert!(tested.summary[1].starts_with("The sequential test failed"), "{:?}", tested.summary);
}

#[test]
fn a_sequential_test_is_not_passed_on_forfeits_and_stops_once_that_is_clear() {
    let run = Lab::new().run(&format!("{PLAYERS}match = ['sharp', 'quitter']\ngames = 100_000\nsprt = [0, 50]")).run;
    let found = &run.findings().unwrap()[0];
    assert_withheld(found, 2.0);
    assert!(!found.summary[1].contains("passed") && run.games() < 1_000, "{:?}", found.summary);
}

#[test]
fn a_rating_list_withholds_only_the_steps_that_forfeits_decide() {
    let found = findings("rate = ['weights.fit=-10,noise=1', 'sharp', 'quitter']\ngames = 900");
    let summary = found.summary.concat();
    assert!(summary.contains("`sharp` against `quitter`, overall, is withheld"), "{summary}");
    assert!(count(&found, metric::VERDICTS_WITHHELD) >= 3.0 && !summary.contains("is the strongest"));
    assert_withheld(&findings("rate = ['random', 'sharp']\ngames = 200"), 0.0);
}

#[test]
fn curves_sweeps_ablations_and_tuners_withhold_theirs_too() {
    for (stage, verdicts) in [
        ("curve = 'PLAYER'\nnodes = [1, 2]\ngames = 400", 1.0),
        ("sweep = 'PLAYER'\nvary.noise = [1, 2]\nagainst = 'sharp'\ngames = 200", 1.0),
        ("ablate = 'PLAYER'\ngames = 400", 1.0),
        ("tune = 'PLAYER'\ngames = 400", 1.0),
        ("tune = 'PLAYER'\nagainst = 'random'\ngames = 400", 1.0),
    ] {
        assert_withheld(&findings(&stage.replace("PLAYER", "quitter")), verdicts);
        assert_withheld(&findings(&stage.replace("PLAYER", "sharp")), 0.0);
    }
}

#[test]
fn a_list_that_repeats_one_line_is_one_opening_in_every_stage() {
    let lab = Lab::new();
    lab.write("same.txt", "12345/12346/64321//0\n".repeat(20));
    for stage in [
        "match = ['sharp', 'random']",
        "rate = ['sharp', 'random']",
        "curve = 'sharp'\nnodes = [1, 2]",
        "sweep = 'sharp'\nvary.noise = [1, 2]",
        "ablate = 'sharp'",
    ] {
        let found = findings_in(&lab, &format!("{stage}\nopenings = 'same.txt'\ngames = 40"));
        assert_eq!(count(&found, metric::DISTINCT_OPENINGS), 1.0, "{stage}");
        assert!(found.summary[0].contains("all from 1 distinct opening"), "{:?}", found.summary);
        assert!(found.warnings.concat().contains("hold for these openings only"), "{:?}", found.warnings);
    }
    let varied = findings("match = ['sharp', 'random']\ngames = 40");
    assert_eq!(count(&varied, metric::DISTINCT_OPENINGS), 20.0);
}

#[test]
fn a_list_of_one_position_is_a_start_and_does_not_run_out() {
    let lab = Lab::new();
    lab.write("one.txt", "12345/12346/64321//0");
    let found = findings_in(&lab, "match = ['sharp', 'random']\nopenings = 'one.txt'\ngames = 40");
    assert_eq!(count(&found, metric::DISTINCT_OPENINGS), 1.0);
    assert!(!found.warnings.concat().contains("hold for these openings only"), "{:?}", found.warnings);
}

#[test]
fn sweeps_and_ablations_warn_of_repeated_games() {
    let lab = Lab::new();
    lab.write("one.txt", "12345/12346/64321//0");
    for stage in ["sweep = 'noise=0'\nvary.thrift = [1, 2]", "ablate = 'noise=0'"] {
        let found = findings_in(&lab, &format!("{stage}\nopenings = 'one.txt'\ngames = 40"));
        assert!(found.warnings.concat().contains("of the games were duplicates"), "{:?}", found.warnings);
    }
}

#[test]
fn a_sweep_gives_plain_shares_and_says_when_the_best_are_tied() {
    // Without noise, looking again changes nothing.
    let found = findings("sweep = 'noise=0'\nvary.nodes = [1, 2]\nagainst = 'weights.thrift=1'\ngames = 100");
    assert!(found.summary[1].starts_with("It tied with nodes = 2"), "{:?}", found.summary);
    let Block::Table(table) = &found.blocks[1] else { panic!("no table") };
    let Cell::Share(score, _) = table.rows[0][2] else { panic!("no score") };
    let half_points = 200.0 * score.value.unwrap();
    assert!(half_points != 100.0 && (half_points - half_points.round()).abs() < 1e-9, "{half_points}");
}
