//! The `balance` stage. In the toy game, a start's last field is north's lead in prizes.

use std::collections::HashSet;

use renard_harness::{Options, metric};
use renard_store::findings::{Block, Findings};

use crate::toy::Lab;

fn with_lead(lead: i32) -> String {
    format!("13579/12346/12346//{lead}")
}

fn scores(findings: &Findings) -> Vec<(&str, &str, f64)> {
    let figures = findings.figures_of(metric::SCORE);
    figures
        .map(|of| (of.position.as_deref().unwrap(), of.player.as_deref().unwrap(), of.estimate.value.unwrap()))
        .collect()
}

#[test]
fn every_player_meets_itself_from_every_start_and_the_fairest_comes_last() {
    let lab = Lab::new();
    lab.write("starts.txt", [0, 30, 0, -8].map(with_lead).join("\n"));
    let listed = format!("{:?}", [0, 30, -8].map(with_lead));
    let [from_file, from_list] = ["'starts.txt'", &listed].map(|starts| {
        lab.run(&format!("[[stage]]\nbalance = ['random', 'noise=30']\nstarts = {starts}\ngames = 301")).run
    });
    let findings = &from_file.findings().unwrap()[0];
    let found = scores(findings);
    let order = [30, -8, 0].into_iter().flat_map(|lead| ["random", "noise=30"].map(|name| (with_lead(lead), name)));
    assert!(found.iter().map(|&(position, name, _)| (position.to_owned(), name)).eq(order), "{found:?}");
    assert!(found[0].2 == 1.0 && found[2].2 < 0.3 && (found[4].2 - 0.5).abs() < 0.08, "{found:?}");
    assert!(findings.summary[0].starts_with(&format!("The fairest of 3 starts is `{}`", with_lead(0))));
    assert!(matches!(findings.blocks[0], Block::Chart(_)));
    assert!(!findings.warnings.concat().contains("openings ran out"), "{:?}", findings.warnings);
    assert_eq!((from_file.games(), from_file.digest()), (6 * 301, from_list.digest()));
}

#[test]
fn a_search_finds_the_fair_start_and_measures_it_in_fresh_games() {
    let lab = Lab::new();
    lab.write("starts.txt", (-20..=20).map(|lead| with_lead(3 * lead)).collect::<Vec<_>>().join("\n"));
    let stage = "[[stage]]\nbalance = 'random'\nstarts = 'starts.txt'\nfinalists = 3\nsearch_games = 8\ngames = 400";
    let experiment = lab.read(stage).unwrap();
    let planned = experiment.forecast(&Options::default()).unwrap()[0].games;
    let run = experiment.run(&Options::default()).unwrap().run;
    let findings = &run.findings().unwrap()[0];
    let found = scores(findings);
    assert_eq!((found.len(), found[2].0), (3, with_lead(0).as_str()), "{found:?}");

    let mut games = Vec::new();
    run.each_game(|game, _| {
        games.push(game.clone());
        Ok(())
    })
    .unwrap();
    assert_eq!(games.len() as u64, planned);
    let (search, fresh) = games.split_at(games.len() - 3 * 400);
    let search_seeds: HashSet<u64> = search.iter().map(|game| game.seed).collect();
    assert!(fresh.iter().all(|game| !search_seeds.contains(&game.seed)));
    let half_points: usize =
        fresh.iter().filter(|game| game.opening == found[2].0).map(|game| game.half_points(0)).sum();
    assert!((half_points as f64 / 800.0 - found[2].2).abs() < 1e-12);
}

#[test]
fn the_fairest_of_lopsided_starts_is_not_passed_off_as_fair() {
    let says_so = |leads: [i32; 2]| {
        let stage = format!("[[stage]]\nbalance = 'random'\nstarts = {:?}\ngames = 200", leads.map(with_lead));
        Lab::new().run(&stage).run.findings().unwrap()[0]
            .summary
            .concat()
            .contains("clearly favours one side for `random`")
    };
    assert!(says_so([30, -8]) && !says_so([30, 0]));
}

#[test]
fn a_game_without_handicaps_is_measured_from_its_real_start() {
    let findings = Lab::new().run("[[stage]]\nbalance = 'random'\ngames = 100").run.findings().unwrap().remove(0);
    assert_eq!(scores(&findings)[0].0, "start");
    assert!(findings.summary[0].starts_with("From the real start, the score as north"), "{:?}", findings.summary);
}

#[test]
fn forfeits_never_make_a_start_look_fair() {
    // North forfeits wherever it holds a 5, which hides its winning lead from the second start.
    let starts = [with_lead(5), "13579/12345/12346//30".into()];
    let stage = format!("[[stage]]\nbalance = 'noise=30,gives_up_on=5'\nstarts = {starts:?}\ngames = 100");
    let findings = Lab::new().run(&stage).run.findings().unwrap().remove(0);
    assert!(findings.summary[0].contains("is withheld"), "{:?}", findings.summary);
}

#[test]
fn mistakes_are_refused_with_their_line() {
    for (keys, words) in [
        ("starts = ['start', 'nonsense']", "five fields"),
        ("starts = []", "1 to 10000 positions"),
        ("starts = 7", "a list of positions"),
        ("starts = 'handicaps'", "no handicap starts"),
        ("starts = 'missing.txt'", "missing.txt"),
        ("search_games = 4", "needs `finalists`"),
        ("solved = true\nstarts = '13579/12346/12346//0'", "no solved table"),
    ] {
        let error = Lab::new().read(&format!("[[stage]]\nbalance = 'random'\n{keys}\ngames = 10")).err().expect(keys);
        let error = error.to_string();
        assert!(error.contains(words) && (error.contains("line 3") || words == "missing.txt"), "{keys}: {error}");
    }
}
