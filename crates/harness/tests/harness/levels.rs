//! The `difficulty`, `ladder` and `variety` stages.

use renard_store::findings::{Estimate, Findings};

use crate::toy::Lab;

/// `lame` is as good as `sharp` in the north, and no better than `blind` in the south.
const PLAYERS: &str = "[players.blind]\nnoise = 9000\n[players.sharp]\nnoise = 1\n\
                       [players.lame]\nnoise = 1\nsouth = { noise = 9000 }\n[[stage]]\n";

fn findings(stage: &str) -> Findings {
    Lab::new().run(&format!("{PLAYERS}{stage}")).run.findings().unwrap().remove(0)
}

fn figure(findings: &Findings, name: &str) -> Estimate {
    findings.figure(name).unwrap_or_else(|| panic!("no `{name}` in {:?}", findings.figures)).estimate
}

#[test]
fn difficulty_says_in_which_seat_two_levels_are_alike() {
    let found = findings("difficulty = ['blind', 'lame', 'sharp']\nreference = ['random', 'noise=20']\ngames = 6000");
    assert_eq!(
        found.summary[2..],
        ["As north, these games cannot tell sharp from lame.", "As south, these games cannot tell lame from blind."]
    );
    let rate = |seat: &str| figure(&found, &format!("win rate of random against lame as {seat}"));
    assert!(rate("north").high < rate("south").low);
    assert!(found.summary[0].contains("500 games each from the real start"), "{:?}", found.summary);
}

#[test]
fn difficulty_tells_a_rise_from_a_fall() {
    let order = |levels: &str| findings(&format!("difficulty = {levels}\nreference = 'random'\ngames = 2000")).summary;
    assert!(order("['blind', 'sharp']")[2].contains("each level is clearly harder"));
    assert_eq!(order("['sharp', 'blind']")[3], "As south, blind is easier to beat than sharp.");
}

#[test]
fn a_ladder_is_ordered_only_if_it_is_so_in_both_seats() {
    let ladder = |levels: &str| findings(&format!("ladder = {levels}\ngames = 3000"));
    assert!(ladder("['blind', 'sharp']").summary[1].starts_with("The levels are ordered on both sides"));
    assert!(ladder("['sharp', 'blind']").summary[1].contains("blind is weaker than sharp as north"));
    let lopsided = ladder("['blind', 'lame']");
    assert!(figure(&lopsided, "lame over blind").low > Some(0.0));
    assert!(lopsided.summary[1].ends_with("no clear lead for lame over blind as south."), "{:?}", lopsided.summary);
}

#[test]
fn a_line_beats_a_level_without_chance_every_time_and_a_noisy_one_less_often() {
    let lab = Lab::new();
    lab.write("one.txt", "12345/12345/54321//0");
    let stage = "variety = ['weights.thrift=1', 'blind']\nagainst = 'random'\nopenings = 'one.txt'\ngames = 400";
    let found = lab.run(&format!("{PLAYERS}{stage}")).run.findings().unwrap().remove(0);
    for seat in ["north", "south"] {
        let [fixed, blind] = ["weights.thrift=1", "blind"].map(|level| {
            ["distinct", "the same again", "beaten again"]
                .map(|what| figure(&found, &format!("{level} as {seat}: {what}")).value.unwrap())
        });
        assert_eq!(fixed[1..], [1.0, 1.0]);
        assert!(fixed[0] < 0.8 && blind[0] > 0.9 && blind[1] < 0.1 && blind[2] < 0.8, "{fixed:?} {blind:?}");
    }
    assert!(found.warnings[0].contains("against weights.thrift=1 as north"), "{:?}", found.warnings);
}

#[test]
fn each_stage_plays_the_games_that_it_plans_or_refuses_too_few() {
    for stage in [
        "difficulty = ['blind', 'sharp']\nreference = 'random'",
        "ladder = ['blind', 'lame', 'sharp']",
        "variety = ['blind', 'sharp']\nagainst = 'random'",
    ] {
        let lab = Lab::new();
        assert_eq!(lab.run(&format!("{PLAYERS}{stage}\ngames = 12")).played, 12, "{stage}");
        let error = lab.read(&format!("{PLAYERS}{stage}\ngames = 2")).err().unwrap().to_string();
        assert!(error.contains("need at least") && error.contains("line 1"), "{error}");
    }
    for (stage, key) in
        [("ladder = 'blind'", "ladder"), ("difficulty = 'blind'", "reference"), ("variety = 'blind'", "against")]
    {
        let error = Lab::new().read(&format!("{PLAYERS}{stage}\ngames = 12")).err().unwrap().to_string();
        assert!(error.contains(&format!("`{key}`")), "{error}");
    }
}
