//! The `difficulty`, `ladder` and `variety` stages.

use renard_store::findings::{Block, Estimate, Findings};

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

/// With equal hands, play alone decides, and `contrary` lays its high cards on the low prizes.
fn difficulty_with_equal_hands(levels: &str, references: &str) -> Findings {
    let lab = Lab::new();
    lab.write("equal.txt", "12345/12345/12345//0");
    let stage = format!("difficulty = {levels}\nreference = {references}\nopenings = 'equal.txt'\ngames = 4800");
    let contrary = "[players.contrary]\nweights.fit = -10\nnoise = 5\n";
    lab.run(&format!("{contrary}{PLAYERS}{stage}")).run.findings().unwrap().remove(0)
}

#[test]
fn difficulty_names_the_side_on_which_a_visitor_meets_a_wall_or_a_flat_step() {
    let found = difficulty_with_equal_hands("['blind', 'lame', 'sharp']", "['noise=12', 'random']");
    assert_eq!(
        found.summary[0],
        "A visitor who plays as south meets a wall at `lame`; and hardly feels the step up to `sharp`. \
         A visitor who plays as north meets a wall at `sharp`; and hardly feels the step up to `lame`."
    );
    assert!(
        found.warnings[0].contains("as south: from `blind` to `lame`, the win rate of `noise=12`"),
        "{:?}",
        found.warnings
    );
    assert!(found.summary[1].contains("400 games"), "{:?}", found.summary);
    let rate = |seat: &str| found.figure(&format!("win rate of random against lame as {seat}")).unwrap();
    assert!(rate("north").estimate.high < rate("south").estimate.low);
    assert_eq!((rate("north").player.as_deref(), rate("north").seat.as_deref()), (Some("random"), Some("south")));
}

#[test]
fn difficulty_opens_with_a_curve_for_each_level_over_the_visitors_in_order_of_skill() {
    let found = difficulty_with_equal_hands("['contrary', 'blind']", "['sharp', 'contrary', 'random']");
    for block in &found.blocks[..2] {
        let Block::Chart(chart) = block else { panic!("{block:?}") };
        assert_eq!(chart.x.categories, ["contrary", "random", "sharp"]);
        assert_eq!(chart.series.iter().map(|series| &series.name).collect::<Vec<_>>(), ["contrary", "blind"]);
        assert!(chart.series[1].samples.is_sorted_by_key(|sample| sample.y.value));
    }
}

#[test]
fn difficulty_tells_a_rise_from_a_fall() {
    let judged = |levels: &str| findings(&format!("difficulty = {levels}\nreference = 'random'\ngames = 8000"));
    let rising = judged("['weights.fit=-10', 'sharp']");
    assert!(rising.summary[0].contains("finds a ladder") && rising.warnings.is_empty(), "{rising:?}");
    let falling = judged("['sharp', 'blind']");
    assert!(falling.summary[0].ends_with("who plays as north can find `blind` easier than the level before."));
    assert_eq!(falling.figures_of("rises").map(|figure| figure.estimate.value.unwrap()).sum::<f64>(), 2.0);
}

#[test]
fn a_ladder_is_ordered_only_if_it_is_so_in_both_seats() {
    let ladder = |levels: &str| findings(&format!("ladder = {levels}\ngames = 3000"));
    assert!(ladder("['blind', 'sharp']").summary[0].starts_with("The levels are ordered on both sides"));
    assert!(ladder("['sharp', 'blind']").summary[0].contains("`blind` is weaker than `sharp` as north"));
}

#[test]
fn a_level_that_leads_in_one_seat_only_is_seldom_taken_to_lead_in_both() {
    let is_told = |seed: &u64| {
        let experiment = format!("seed = {seed}\n{PLAYERS}ladder = ['blind', 'lame']\ngames = 3000");
        let found = Lab::new().run(&experiment).run.findings().unwrap().remove(0);
        assert!(figure(&found, "lame over blind").low > Some(0.0));
        found.summary[0].ends_with("no clear lead for `lame` over `blind` as south.")
    };
    // One in twenty of its intervals may miss.
    let told = (1..=20).filter(is_told).count();
    assert!(told >= 17, "{told}");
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
    assert!(found.warnings[0].contains("against `weights.thrift=1` as north"), "{:?}", found.warnings);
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
