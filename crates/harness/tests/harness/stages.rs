//! Matches, rating lists and curves.

use std::collections::{HashMap, HashSet};

use renard_harness::{Finished, Options, metric};
use renard_store::findings::{Block, Estimate, Figure, Findings};

use crate::toy::Lab;

fn findings(experiment: &str) -> Findings {
    Lab::new().run(experiment).run.findings().unwrap().pop().unwrap()
}

fn figure(findings: &Findings, name: &str) -> Estimate {
    findings.figure(name).unwrap_or_else(|| panic!("no `{name}` in {:?}", findings.figures)).estimate
}

/// Each game's opening and its players by seat.
fn games(finished: &Finished) -> Vec<(String, [String; 2])> {
    let mut games = Vec::new();
    let note = |game: &renard_store::run::GameRecord, names: [&str; 2]| {
        games.push((game.opening.clone(), names.map(String::from)));
        Ok(())
    };
    finished.run.each_game(note).unwrap();
    games
}

#[test]
fn the_better_player_leads_by_as_much_from_either_side() {
    let lead = figure(&findings("[[stage]]\nmatch = ['noise=1', 'random']\ngames = 2000"), "Elo");
    let lag = figure(&findings("[[stage]]\nmatch = ['random', 'noise=1']\ngames = 2000"), "Elo");
    assert!(lead.low.unwrap() > 50.0);
    assert!(lead.low < lag.low.map(f64::abs) && lag.high.map(f64::abs) < lead.high);
}

#[test]
fn each_opening_is_played_once_from_each_seat() {
    let games = games(&Lab::new().run("[[stage]]\nmatch = ['noise=1', 'random']\ngames = 100"));
    for pair in games.chunks(2) {
        assert_eq!(pair[0].0, pair[1].0);
        assert_eq!(
            (&pair[0].1, &pair[1].1),
            (&["noise=1", "random"].map(String::from), &["random", "noise=1"].map(String::from))
        );
    }
    assert_eq!(games.iter().map(|game| &game.0).collect::<HashSet<_>>().len(), 50);
}

#[test]
fn every_pairing_gets_the_same_openings() {
    let finished = Lab::new().run("[[stage]]\nrate = ['random', 'noise=20', 'nodes=30000']\ngames = 126");
    let mut openings: HashMap<[String; 2], Vec<String>> = HashMap::new();
    games(&finished).into_iter().for_each(|(opening, seated)| openings.entry(seated).or_default().push(opening));
    assert_eq!(openings.len(), 6);
    assert!(openings.values().all(|list| list.len() == 21 && list == openings.values().next().unwrap()));
}

#[test]
fn no_result_is_measured_on_an_opening_that_was_tuned_on() {
    let deals: Vec<String> = (1..=9).flat_map(|a| (1..=9).map(move |b| format!("{a}{b}345/12345/54321//0"))).collect();
    for openings in ["balanced", "deals.txt"] {
        let lab = Lab::new();
        lab.write("deals.txt", deals.join("\n"));
        let finished = lab.run(&format!(
            "openings = '{openings}'\n[[stage]]\ntune = 'noise=1'\nvary = ['thrift']\ngames = 400\nsave_as = 'tuned'\n[[stage]]\nmatch = ['tuned', 'random']\ngames = 400"
        ));
        let games = games(&finished);
        let tuned_on: HashSet<&String> = games[..games.len() - 400].iter().map(|game| &game.0).collect();
        assert!(tuned_on.len() > 20 && games[games.len() - 400..].iter().all(|game| !tuned_on.contains(&game.0)));
    }
}

#[test]
fn a_sequential_stop_is_marked_as_biased() {
    let passed = findings("[[stage]]\nmatch = ['noise=1', 'random']\ngames = 100_000\nsprt = [0, 20]");
    assert!(passed.summary[1].contains("passed") && passed.warnings[0].contains("biased"));
    let failed =
        findings("[[stage]]\nmatch = ['random', 'noise=1']\ngames = 100_000\nsprt = [0, 20]\nmodel = 'Normalized'");
    assert!(failed.summary[1].contains("failed"));
    let cut_short = findings("[[stage]]\nmatch = ['random', 'random']\ngames = 4\nsprt = [0, 1]");
    assert!(cut_short.summary[1].contains("did not decide") && !cut_short.warnings.concat().contains("biased"));
}

#[test]
fn twins_on_one_opening_get_every_warning_and_an_honest_interval() {
    let lab = Lab::new();
    lab.write("one.txt", "12345/12345/54321//0");
    let found = lab
        .run("[[stage]]\nmatch = ['noise=0', 'noise=0']\ngames = 40\nopenings = 'one.txt'")
        .run
        .findings()
        .unwrap()
        .remove(0);
    for warning in ["95.0% of the games were duplicates", "in 0 of 20 pairs"] {
        assert!(found.warnings.concat().contains(warning), "{warning}: {:?}", found.warnings);
    }
    assert!(figure(&found, "Elo").high.unwrap() > 10.0);
}

#[test]
fn a_varied_match_gets_no_warning() {
    assert_eq!(findings("[[stage]]\nmatch = ['noise=1', 'random']\ngames = 200").warnings, Vec::<String>::new());
}

#[test]
fn a_forfeit_is_a_loss_and_is_counted_apart() {
    let found = findings("[players.quitter]\ngives_up_on = 5\n[[stage]]\nmatch = ['quitter', 'noise=0']\ngames = 400");
    assert!(figure(&found, "Elo").high.unwrap() < -50.0 && found.warnings.concat().contains("were forfeited"));
    let Some(Block::Table(table)) = found.blocks.last() else { panic!("no table of forfeits") };
    assert_eq!([0, 1, 3].map(|column| table.rows[0][column].to_string()), ["quitter", "forfeit: gave up", "no more"]);
}

#[test]
fn a_rating_list_finds_the_seat_in_which_a_player_is_weak() {
    let found = findings(
        "[players.even]\nnoise = 1\n[players.lame]\nnoise = 1\nsouth = { noise = 9000 }\n[[stage]]\nrate = ['random', 'lame', 'even']\nanchor = 'even'\ngames = 6000",
    );
    let (north, south) = (figure(&found, "Elo of lame, as north"), figure(&found, "Elo of lame, as south"));
    assert!(north.value.unwrap().abs() < 40.0 && south.high.unwrap() < -50.0, "{north:?} {south:?}");
    assert!(found.figure("Elo of even, overall").is_none());
}

#[test]
fn a_gauntlet_rates_both_seats_too() {
    let finished = Lab::new().run("[[stage]]\nrate = ['noise=1', 'noise=2']\nagainst = 'random'\ngames = 3000");
    assert!(games(&finished).iter().all(|(_, seated)| seated.contains(&"random".into())));
    assert!(figure(&finished.run.findings().unwrap()[0], "Elo of noise=1, as south").low.unwrap() > 0.0);
}

#[test]
fn a_curve_rises_with_the_budget_and_says_who_was_capped() {
    let found = findings(
        "[[stage]]\ncurve = 'noise=100'\nnodes = [1, 30, 1000]\nmark = ['nodes=5000']\nmax_nodes = 1000\ngames = 5000",
    );
    assert!(figure(&found, "Elo of 1,000 nodes").low > Some(0.0) && figure(&found, "Elo of 1 nodes").high < Some(0.0));
    let Block::Chart(chart) = &found.blocks[0] else { panic!("no chart") };
    assert_eq!((chart.marks[0].label.as_str(), chart.marks[0].x), ("nodes=5000 (capped)", Some(1000.0)));
    assert!(chart.note.contains("below the full budget"));
}

#[test]
fn a_player_can_rest_on_one_that_a_stage_makes() {
    let finished = Lab::new().run(
        "[players.blurred]\nbase = 'tuned'\nnoise = 50\n[[stage]]\ntune = 'weights.thrift=1,weights.fit=1,noise=3'\nvary = ['thrift']\ngames = 400\nsave_as = 'tuned'\n[[stage]]\nmatch = ['blurred', 'tuned']\ngames = 2",
    );
    let batch = finished.run.batch(finished.run.batch_keys().last().unwrap()).unwrap().unwrap();
    assert!(!batch.players[1].settings.contains("\"thrift\":1}"));
    assert_eq!(batch.players[0].settings, batch.players[1].settings.replace("\"noise\":3", "\"noise\":50"));
}

#[test]
fn a_forecast_counts_the_games_and_stores_nothing() {
    let lab = Lab::new();
    let experiment = lab.read("[[stage]]\nmatch = ['noise=1', 'random']\ngames = 100\n[[stage]]\nrate = ['noise=1', 'noise=9', 'random']\ngames = 100").unwrap();
    let forecast = experiment.forecast(&Options::default()).unwrap();
    assert!(!lab.0.path().join("runs").exists());
    assert_eq!(forecast[0].games + forecast[1].games, experiment.run(&Options::default()).unwrap().played);
    assert!(forecast[0].seconds > 0.0 && forecast[0].detectable_elo < forecast[1].detectable_elo);
}

#[test]
fn every_figure_has_a_metric_and_says_whom_it_is_about() {
    let finished = Lab::new().run(
        "[players.sharp]\nnoise = 1\n\
         [[stage]]\nmatch = ['sharp', 'random']\ngames = 20\nsprt = [0, 1]\n\
         [[stage]]\nrate = ['random', 'sharp']\ngames = 40\n\
         [[stage]]\ncurve = 'sharp'\nnodes = [9, 1, 3]\ngames = 60\n\
         [[stage]]\nsweep = 'sharp'\nvary = { noise = [1, 9] }\ngames = 20\n\
         [[stage]]\nablate = 'sharp'\ngames = 20\n\
         [[stage]]\ntune = 'sharp'\ngames = 20",
    );
    let stages = finished.run.findings().unwrap();
    assert!(stages.iter().flat_map(|stage| &stage.figures).all(|figure| !figure.metric.is_empty()));
    let labels = |stage: usize, metric: &str| -> Vec<String> {
        let parts = |figure: &Figure| [&figure.player, &figure.opponent, &figure.seat].map(Clone::clone);
        stages[stage].figures_of(metric).map(|figure| parts(figure).map(Option::unwrap_or_default).join("/")).collect()
    };
    assert_eq!(labels(0, metric::ELO), ["sharp/random/"]);
    assert_eq!(labels(0, metric::SCORE), ["sharp/random/north", "sharp/random/south"]);
    assert_eq!(labels(0, metric::DECISIVE_PAIRS), ["sharp/random/"]);
    assert_eq!(labels(1, metric::ELO), ["sharp/random/", "sharp/random/north", "sharp/random/south"]);
    assert_eq!(labels(2, metric::ELO), ["1 nodes/3 nodes/", "9 nodes/3 nodes/"]);
    assert_eq!(labels(4, metric::ELO), ["sharp/sharp without fit/"]);
}
