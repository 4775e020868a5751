//! The `ablate` stage. The toy has weights only: switches are tested with Fox and Hens.

use std::collections::{BTreeMap, BTreeSet};

use renard_store::findings::{Block, Findings};

use crate::toy::Lab;

/// `fit` makes this bidder good, and `thrift` is too small to change a move.
const BIDDER: &str = "[players.bidder]\nweights = { thrift = 0.001, fit = 10 }\nnoise = 1\n[[stage]]\n";

fn parts(findings: &Findings) -> Vec<&str> {
    findings.figures.iter().filter_map(|figure| figure.name.strip_prefix("worth of ")).collect()
}

#[test]
fn parts_are_sorted_by_their_worth_on_the_same_openings() {
    let run = Lab::new().run(&format!("{BIDDER}ablate = 'bidder'\ngames = 1000")).run;
    let findings = &run.findings().unwrap()[0];
    assert_eq!((parts(findings), run.games()), (vec!["fit", "thrift"], 2000));
    assert!(findings.figures[0].estimate.low > Some(50.0), "{:?}", findings.summary);
    assert_eq!(findings.summary[1..], ["These games cannot tell the worth of thrift from zero."]);
    let Block::Chart(chart) = &findings.blocks[0] else { panic!("no chart") };
    assert_eq!(chart.x.categories, ["fit", "thrift"]);
    assert_eq!(chart.series[0].samples[0].y, findings.figures[0].estimate);

    let mut openings: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    run.each_game(|game, [first, _]| Ok(_ = openings.entry(first.into()).or_default().insert(game.opening.clone())))
        .unwrap();
    assert_eq!(openings["bidder without fit"], openings["bidder without thrift"]);
}

#[test]
fn a_harmful_part_is_named() {
    let stage = "[[stage]]\nablate = 'weights.thrift=5,weights.fit=3,noise=1'\nwithout = 'thrift'\ngames = 1000";
    let findings = &Lab::new().run(stage).run.findings().unwrap()[0];
    assert!(findings.summary[1].contains("was stronger without thrift (−"), "{:?}", findings.summary);
}

#[test]
fn parts_can_go_together_or_from_one_seat() {
    let stage = "ablate = 'bidder'\nwithout = [['fit', 'thrift'], 'south.fit', 'fit', 'weights']\ngames = 20";
    let findings = &Lab::new().run(&format!("{BIDDER}{stage}")).run.findings().unwrap()[0];
    assert_eq!(BTreeSet::from_iter(parts(findings)), ["fit + thrift", "south.fit", "fit", "thrift"].into());
    assert_eq!(parts(findings).len(), 4);
}

#[test]
fn the_parts_are_those_that_the_player_has_when_the_stage_runs() {
    let stages = "[[stage]]\nablate = 'noise=1'\ngames = 2\n\
                  [[stage]]\nablate = 'noise=1,north.weights.thrift=1'\ngames = 2\n\
                  [[stage]]\ntune = 'noise=1'\nvary = 'thrift'\ngames = 200\n\
                  [[stage]]\nablate = 'tuned'\ngames = 2";
    let findings = Lab::new().run(stages).run.findings().unwrap();
    assert_eq!([0, 1, 3].map(|stage| parts(&findings[stage]).len()), [1, 2, 2]);
}

#[test]
fn mistakes_are_refused_with_their_line() {
    let cases = [
        ("'noise=1'", "['fitt']", "did you mean `fit`?"),
        ("'noise=1'", "['thrift']", "plays without `thrift` already"),
        ("'noise=1'", "['noise']", "unknown weight or setting `noise`"),
        ("'noise=1'", "[]", "takes 1 to 256 names"),
        ("'noise=1'", "[3]", "takes names"),
        ("'noise=1'", "[[]]", "takes names"),
        ("'weights.fit=0'", "'weights'", "no weight or switch to take out"),
    ];
    for (player, without, words) in cases {
        let stage = format!("[[stage]]\nablate = {player}\nwithout = {without}\ngames = 2");
        let error = Lab::new().read(&stage).err().expect(without).to_string();
        assert!(error.contains(words) && error.contains("line 3"), "{without}: {error}");
    }
    let error = Lab::new().read(&format!("{BIDDER}ablate = 'bidder'\ngames = 60_000_000")).err().unwrap().to_string();
    assert!(error.contains("for each of 2 parts"), "{error}");
}
