//! Calibration of the toy game's bidder, whose strength spans about 150 Elo on dealt hands, and far more on equal ones.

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

/// Both sides hold the same cards, so play alone decides.
const EQUAL_HANDS: &str = "12345/12345/12345//0";
/// From laying high cards on low prizes to good play.
const WIDE_DIAL: &str = "calibrate = 'noise=15'\ndial = { weights.fit = [-15, 15] }\nopenings = 'equal.txt'";
const PEOPLE: &str = "reference = ['noise=15,weights.fit=-6', 'random', 'noise=15,weights.fit=8']";

fn lab_with_equal_hands() -> Lab {
    let lab = Lab::new();
    lab.write("equal.txt", EQUAL_HANDS);
    lab
}

fn calibrate_widely(keys: &str) -> Vec<Findings> {
    lab_with_equal_hands().run(&experiment(&format!("{WIDE_DIAL}\n{keys}"))).run.findings().unwrap()
}

/// A stage that measures the levels anew, against these references.
fn difficulty(levels: usize, references: &str, games: u64) -> String {
    let names: Vec<String> = (1..=levels).map(|level| format!("Level {level}")).collect();
    format!("[[stage]]\ndifficulty = {names:?}\n{references}\nopenings = 'equal.txt'\ngames = {games}")
}

/// Each reference player's win rate against a level that holds a seat.
fn win_rates(difficulty: &Findings, level: usize, seat: &str) -> Vec<f64> {
    let against = difficulty.figures_of("win_rate").filter(|figure| figure.opponent == Some(format!("Level {level}")));
    against.filter(|figure| figure.seat.as_deref() != Some(seat)).map(|figure| figure.estimate.value.unwrap()).collect()
}

fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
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
        "calibrate = 'best'\n{DIAL}\ngaps = [40, 80]\nwithin = 14\nnames = ['Low', 'Mid', 'Top']
         [[stage]]\nmatch = ['mid', 'low']\ngames = 10000\n[[stage]]\nmatch = ['top', 'mid']\ngames = 10000"
    ));
    for (link, asked) in [(1, 40.0), (2, 80.0)] {
        assert_near(&found[0], &format!("gap {link}"), asked, 14.0);
        assert_near(&found[link], "Elo", asked, 14.0);
    }
    assert_eq!(numbers(&found[0], "noise")[0], 200.0);
    assert!(
        levels(&found[0]).iter().all(|level| level.text("calibrated_on") == Some("bidder-1") && !level.has("start"))
    );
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
    let found = &calibrate(&format!(
        "calibrate = ['nodes=4', 'nodes=9', 'best']\n{DIAL}\nstrongest = 'best'\ngaps = [40, 70]\nwithin = 14"
    ))[0];
    assert_near(found, "gap 1", 40.0, 14.0);
    assert_near(found, "gap 2", 70.0, 14.0);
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
fn gaps_on_a_dial_that_runs_backwards_still_give_distinct_levels() {
    let found = &calibrate("calibrate = 'best'\ndial = { noise = [0, 200] }\ngaps = [50, 50]\ngames = 400")[0];
    let noise = numbers(found, "noise");
    assert!(figure(found, "out of reach") == 2.0 && noise.is_sorted_by(|one, next| one < next), "{noise:?}");
}

#[test]
fn a_win_rate_beyond_the_dial_comes_with_the_range_that_can_be_met() {
    let found = &calibrate(&format!("calibrate = 'best'\n{DIAL}\nwin_rates = [0.95, 0.45]\nreference = 'fair'"))[0];
    assert_eq!((figure(found, "out of reach"), numbers(found, "noise")[0]), (1.0, 200.0));
    assert_near(found, "win rate 2", 0.45, 0.04);
    let range = found.warnings[0].split_once("Level 1, ").unwrap().1;
    let ends: Vec<f64> = range.split(['%', ' ']).filter_map(|word| word.parse().ok()).collect();
    assert!(ends[0] < 45.0 && (ends[1] / 100.0 - figure(found, "win rate 1")).abs() < 0.06, "{range}");
}

#[test]
fn win_rates_that_are_all_too_low_give_ordered_levels_and_a_request_that_is_then_met() {
    let keys = |rates: &str| {
        format!("calibrate = 'best'\n{DIAL}\nreference = 'fair'\nper_seat = true\nwithin = 0.05\n{rates}")
    };
    let found = &calibrate(&keys("win_rates = [0.25, 0.15, 0.05]"))[0];
    assert_eq!(figure(found, "out of reach"), 6.0);
    for seat in ["north", "south"] {
        let noise: Vec<f64> = levels(found).iter().map(|level| level.in_seat(seat).number("noise").unwrap()).collect();
        assert!(noise.is_sorted_by(|one, next| *one > 1.5 * next), "{noise:?}");
    }
    assert!(found.warnings[0].contains("needs a stronger base"), "{:?}", found.warnings);
    let advised = found.warnings[0].split('`').find(|quoted| quoted.starts_with("win_rates")).unwrap();
    let again = &calibrate(&keys(advised))[0];
    assert_eq!((figure(again, "out of reach"), figure(again, "missed")), (0.0, 0.0), "{advised}");
}

#[test]
fn win_rates_hold_for_the_mean_of_several_references_in_later_games() {
    let found = calibrate_widely(&format!("{PEOPLE}\nwin_rates = [0.7, 0.45, 0.2]\n{}", difficulty(3, PEOPLE, 27_000)));
    for seat in ["north", "south"] {
        for (level, asked) in [(1, 0.7), (2, 0.45), (3, 0.2)] {
            assert_near(&found[0], &format!("win rate {level} as {seat}"), asked, 0.04);
            let later = win_rates(&found[1], level, seat);
            assert!((mean(&later) - asked).abs() < 0.03 && later[2] > later[0] + 0.15, "{later:?}");
        }
    }
    assert!(levels(&found[0]).iter().all(|level| level.text("start") == Some(EQUAL_HANDS)));
}

#[test]
fn levels_between_pinned_ends_are_a_ladder_for_people_who_took_no_part() {
    let others = "reference = ['noise=20,weights.fit=-3', 'noise=20,weights.fit=5']";
    let found = calibrate_widely(&format!(
        "{PEOPLE}\nlevels = 4
         weakest = [{{ reference = 'random', win_rate = 0.3 }}, {{ reference = 'random', win_rate = 0.75 }}]
         strongest = {{ reference = 'noise=15,weights.fit=8', win_rate = 0.3 }}\n{}\n{}",
        difficulty(4, others, 16_000),
        difficulty(4, PEOPLE, 24_000),
    ));
    assert!(found[1].summary[0].starts_with("On either side, a visitor finds a ladder"), "{:?}", found[1].warnings);
    for seat in ["north", "south"] {
        let rates: Vec<Vec<f64>> = (1..=4).map(|level| win_rates(&found[2], level, seat)).collect();
        assert!((rates[0][1] - 0.75).abs() < 0.04 && (rates[3][2] - 0.3).abs() < 0.04, "{rates:?}");
        let largest_fall = |pair: &[Vec<f64>]| (0..3).map(|one| pair[0][one] - pair[1][one]).fold(0.0, f64::max);
        let falls: Vec<f64> = rates.windows(2).map(largest_fall).collect();
        assert!(falls.iter().all(|fall| (fall - mean(&falls)).abs() < 0.07), "{falls:?}");
    }
}

#[test]
fn too_few_levels_for_their_ends_are_told_how_many_would_avoid_a_wall() {
    let found = &calibrate_widely(&format!("{PEOPLE}\nlevels = 2\nwithin = 0.1"))[0];
    assert!(found.summary[1].contains("meets a wall at Level 2"), "{:?}", found.summary);
    let advice = found.warnings.iter().find_map(|warning| warning.split_once(" need ")?.1.split(' ').next()).unwrap();
    let again = &calibrate_widely(&format!("{PEOPLE}\nlevels = {advice}\nwithin = 0.05"))[0];
    assert!(!again.summary.iter().any(|verdict| verdict.contains("meets a wall")), "{:?}", again.warnings);
}

#[test]
fn each_seat_has_the_request_bases_and_dial_of_its_own_table() {
    let found = calibrate_widely(&format!(
        "reference = 'random'\nwin_rates = [0.7, 0.4]
         [stage.south]\nwin_rates = [0.35, 0.2]\ncalibrate = ['nodes=2', 'nodes=4']\n{DIAL}\n{}",
        difficulty(2, "reference = 'random'", 12_000)
    ));
    for (level, seat, asked) in [(1, "north", 0.7), (2, "north", 0.4), (1, "south", 0.35), (2, "south", 0.2)] {
        let later = win_rates(&found[1], level, seat)[0];
        assert!((later - asked).abs() < 0.035, "{later} for Level {level} as {seat}");
    }
    let top = &levels(&found[0])[1];
    let in_seats = |key: &str| ["north", "south"].map(|seat| top.in_seat(seat).number(key).unwrap());
    assert_eq!((in_seats("nodes"), in_seats("noise")[0], in_seats("weights.fit")[1]), ([1.0, 4.0], 15.0, 10.0));
}

#[test]
fn gaps_can_differ_by_seat() {
    let found = &calibrate(&format!("calibrate = 'best'\n{DIAL}\ngaps = [30]\nsouth.gaps = [110]"))[0];
    assert_near(found, "gap 1 as north", 30.0, 30.0);
    assert_near(found, "gap 1 as south", 110.0, 30.0);
}

#[test]
fn a_request_for_one_seat_plays_no_game_in_the_other() {
    let keys = format!("{WIDE_DIAL}\nsouth = {{ reference = 'random', win_rates = [0.6, 0.3], within = 0.1 }}");
    let run = lab_with_equal_hands().run(&experiment(&keys)).run;
    let found = &run.findings().unwrap()[0];
    assert!(found.figures_of("win_rate").all(|figure| figure.seat.as_deref() == Some("north")));
    assert!(levels(found).iter().all(|level| level.in_seat("north").number("weights.fit") == Some(10.0)));
    let mut first_players = Vec::new();
    run.each_row(|row| {
        first_players.push(row.players[0].to_owned());
        Ok(())
    })
    .unwrap();
    assert!(first_players.len() as u64 == run.games() && first_players.iter().all(|name| name == "random"));
}

#[test]
fn a_dry_run_gives_a_range_that_holds_the_games_played() {
    for keys in [
        "gaps = [100, 100]\nwithin = 120\ngames = 300".to_owned(),
        "levels = 3\nper_seat = true\nwithin = 100".into(),
        "gaps = [800]\nwithin = 300".into(),
        "win_rates = [0.99, 0.5]\nreference = 'random'\nwithin = 0.1".into(),
        format!("{PEOPLE}\nlevels = 3\ngames = 2"),
        format!("{PEOPLE}\nlevels = 3\nwithin = 0.1\nweakest = {{ reference = 'random', win_rate = 0.5 }}"),
    ] {
        let lab = lab_with_equal_hands();
        let text = experiment(&format!("{WIDE_DIAL}\n{keys}"));
        let forecast = lab.read(&text).unwrap().forecast(&Options::default()).unwrap().remove(0);
        let played = lab.run(&text).played;
        assert!((forecast.fewest_games..=forecast.games).contains(&played), "{played} for {keys}: {forecast:?}");
        assert!(forecast.games < 10 * played, "{played} for {keys}: {forecast:?}");
    }
}

#[test]
fn a_player_keeps_the_start_that_it_names_which_must_be_a_position() {
    let lab = Lab::new();
    lab.write("made.toml", format!("start = '{EQUAL_HANDS}'"));
    lab.write("heir.toml", "base = 'made.toml'\nnoise = 3");
    lab.write("wrong.toml", "noise = 3\nstart = '12345'");
    let arena = lab.workbench().arena("bids", &[], None).unwrap();
    let named = |file: &str| arena.player_named(lab.0.path().join(file).to_str().unwrap()).map(|(player, _)| player);
    let heir = named("heir.toml").unwrap();
    let plain = arena.player_named("noise=3").unwrap().0;
    assert_eq!((heir.start(), plain.start(), heir.identity()), (Some(EQUAL_HANDS), None, plain.identity()));
    let error = named("wrong.toml").unwrap_err().to_string();
    assert!(error.contains("five fields") && error.contains("line 2"), "{error}");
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
    let crowded = &calibrate("calibrate = 'poor'\ndial = { nodes = [1, 2] }\nlevels = 3\ngames = 100")[0];
    assert!(crowded.warnings.iter().any(|warning| warning.contains("too few settings")), "{:?}", crowded.warnings);
}

#[test]
fn threads_change_neither_the_games_nor_the_levels() {
    let stage = format!("calibrate = 'best'\n{DIAL}\ngames = 300");
    let text =
        experiment(&format!("{stage}\nlevels = 4\n[[stage]]\n{stage}\n{PEOPLE}\nlevels = 2\nnames = ['a', 'b']"));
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
        ("levels = 3\nreference = []", "takes 1 to 40 players"),
        ("levels = 3\nreference = ['fair', 'fair']", "twice"),
        (
            "levels = 3\nreference = 'fair'\nweakest = { reference = 'poor', win_rate = 0.6 }",
            "listed under `reference`",
        ),
        ("levels = 3\nreference = 'fair'\nweakest = { reference = 'fair', win_rate = 60 }", "seven games in ten"),
        ("levels = 3\nreference = 'fair'\nweakest = { reference = 'fair', rate = 0.6 }", "unknown key `rate`"),
        ("levels = 3\nreference = 'fair'\nweakest = 0.6", "is a player, or a table"),
        ("levels = 3\nreference = 'fair'\nsouth.levels = 4", "3 levels, and the other for 4"),
        ("levels = 3\nsouth.reference = 'fair'", "either both seats"),
        ("levels = 3\nsouth.names = ['a', 'b', 'c']", "unknown key `names`"),
        ("levels = 3\nsouth.within = 50", "only with a `reference`"),
        ("south.gaps = [50]", "both seats need a request"),
        ("levels = 3\nsouth.levels = 3\nper_seat = false", "implies"),
        ("levels = 3\nsouth = 4", "must be a table"),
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
