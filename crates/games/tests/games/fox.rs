use std::collections::HashSet;

use renard_games::LEVELS;
use renard_games::fox::{FAIR_LEVELS, V1_LEVELS};
use renard_harness::{Arena, Options};
use renard_rules::fox::{FOX, Position};

fn arena() -> Arena {
    renard_games::workbench("no data").arena("fox", &[], None).unwrap()
}

#[test]
fn levels_answer_to_both_languages_in_any_spelling() {
    for (name, spellings) in [
        ("Débutant", &["debutant", "DÉBUTANT", "De\u{301}butant", "Beginner"][..]),
        ("Amateur", &["amateur"]),
        ("Confirmé", &["confirme", "intermediate"]),
        ("Expert", &["EXPERT"]),
        ("Maître", &["maitre", "Maître", "master"]),
        ("Débutant (v1)", &["beginner-v1", "debutant_v1"]),
        ("Confirmé (v1)", &["intermediate-v1", "Confirmé-v1"]),
        ("Maître (v1)", &["master-v1", "maitre-v1", "Maître (v1)"]),
        ("Amateur (fair)", &["fair-amateur"]),
        ("Maître (fair)", &["fair-master", "fair-maitre"]),
    ] {
        for spelling in spellings {
            let (player, warnings) = arena().player_named(spelling).unwrap();
            assert_eq!((player.name(), warnings), (name, vec![]));
        }
    }
}

#[test]
fn only_the_fair_levels_have_a_start_and_they_share_it() {
    let starts = |names: [&str; 5]| names.map(|name| arena().player_named(name).unwrap().0.start().map(String::from));
    assert!([LEVELS, V1_LEVELS].map(starts).as_flattened().iter().all(Option::is_none));
    let fair = HashSet::from(starts(FAIR_LEVELS));
    let [Some(start)] = &Vec::from_iter(fair)[..] else { panic!("{:?}", starts(FAIR_LEVELS)) };
    assert!(start.parse::<Position>().unwrap().hens().len() < Position::START.hens().len());
}

#[test]
fn only_the_timed_levels_make_a_run_unrepeatable() {
    let clocked = |player: &str| {
        let toml = format!("[[stage]]\nmatch = ['{player}', 'random']\ngames = 2");
        renard_games::workbench("no data").experiment_from_text("", &toml, None).unwrap().manifest().clocked
    };
    assert_eq!(
        ["master", "expert", "master-timed", "expert-timed", "time=2,5 s"].map(clocked),
        [false, false, true, true, true]
    );
}

#[test]
fn balanced_openings_are_quiet_varied_and_never_mirrored() {
    let openings: Vec<Position> = arena().balanced_openings(2000, 1).iter().map(|text| text.parse().unwrap()).collect();
    let distinct: HashSet<u64> =
        openings.iter().map(|opening| opening.identity().min(opening.mirrored().identity())).collect();
    assert_eq!(distinct.len(), 2000);
    assert!(
        openings
            .iter()
            .all(|opening| opening.ending().is_none() && (opening.to_move() != FOX || opening.threatened().is_empty()))
    );
    let with = |hens: u32| openings.iter().filter(|opening| opening.hens().len() == hens).count();
    assert!((9..=13).all(|hens| with(hens) > 50) && with(9) + with(10) + with(11) > 1200 && with(13) > 350);
}

#[test]
fn balanced_openings_tell_players_apart() {
    let data = tempfile::tempdir().unwrap();
    let toml = "players.more = { base = 'readable', nodes = 600 }\nplayers.fewer = { base = 'readable', nodes = 150 }\n\
        [[stage]]\nmatch = ['more', 'fewer']\ngames = 120";
    let experiment = renard_games::workbench(data.path()).experiment_from_text("", toml, None).unwrap();
    let findings = experiment.run(&Options::default()).unwrap().run.findings().unwrap().remove(0);
    assert!(findings.figure("Elo").unwrap().estimate.low.unwrap() > 0.0);
    assert!(findings.figure("share of telling pairs").unwrap().estimate.low.unwrap() > 0.2);
}

#[test]
fn two_networks_meet_and_their_run_needs_neither_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let shipped = include_bytes!("../../../eval/src/fox/network/network.bin");
    std::fs::write(path("shipped.bin"), shipped).unwrap();
    std::fs::write(path("blank.bin"), vec![0; shipped.len()]).unwrap();
    let experiment = |other: &str| {
        let players = format!(
            "[players.one]\nnodes = 200\nnetwork = 'shipped.bin'\n[players.other]\nnodes = 200\nnetwork = '{other}'"
        );
        std::fs::write(path("nets.toml"), format!("{players}\n[[stage]]\nmatch = ['one', 'other']\ngames = 60"))
            .unwrap();
        renard_games::workbench(path("data")).experiment(&path("nets.toml"), None)
    };
    let run = experiment("blank.bin").unwrap().run(&Options::default()).unwrap().run;
    assert!(run.findings().unwrap()[0].figure("Elo").unwrap().estimate.low > Some(0.0));

    let error = experiment("nets.toml").err().unwrap().to_string();
    assert!(error.contains("not a network") && error.contains("line 6"), "{error}");

    ["shipped.bin", "blank.bin"].iter().for_each(|name| std::fs::remove_file(path(name)).unwrap());
    let elsewhere = renard_games::workbench(path("elsewhere"));
    assert_eq!(elsewhere.verify(&run, renard_harness::Replay::All, &Options::default()).unwrap().reproduced, 60);
    let again = elsewhere.experiment_of(run.manifest(), None).unwrap().run(&Options::default()).unwrap().run;
    assert_eq!((&again.manifest().id, again.digest()), (&run.manifest().id, run.digest()));
}

fn run(folder: &std::path::Path, experiment: &str) -> renard_store::Result<renard_store::run::StoredRun> {
    std::fs::write(folder.join("trial.toml"), experiment).unwrap();
    Ok(renard_games::workbench(folder).experiment(&folder.join("trial.toml"), None)?.run(&Options::default())?.run)
}

fn openings(run: &renard_store::run::StoredRun) -> std::collections::BTreeSet<String> {
    let mut openings = std::collections::BTreeSet::new();
    run.each_game(|game, _| Ok(_ = openings.insert(game.opening.clone()))).unwrap();
    openings
}

#[test]
fn a_shipped_list_is_split_even_between_runs() {
    let folder = tempfile::tempdir().unwrap();
    let on_the_edge = |stage: &str| {
        openings(&run(folder.path(), &format!("openings = 'edge'\n[[stage]]\n{stage}\ngames = 600")).unwrap())
    };
    let tuned_on = on_the_edge("tune = 'nodes=1'\nvary = ['coop']");
    let measured_on = on_the_edge("match = ['random', 'random']");
    assert_eq!((tuned_on.len(), measured_on.len(), tuned_on.intersection(&measured_on).count()), (300, 300, 0));
}

#[test]
fn a_time_cap_changes_no_game_and_a_time_needs_its_unit() {
    let folder = tempfile::tempdir().unwrap();
    let with = |cap: &str| {
        run(folder.path(), &format!("[players.p]\nnodes = 12\n{cap}\n[[stage]]\nmatch = ['p', 'random']\ngames = 8"))
    };
    assert_eq!(with("time_cap = '1s'").unwrap().digest(), with("").unwrap().digest());
    assert!(with("time = 10").unwrap_err().to_string().contains("needs a unit"));
}

#[test]
fn openings_may_be_epd_lines_or_moves() {
    let folder = tempfile::tempdir().unwrap();
    let read = |line: &str| {
        std::fs::write(folder.path().join("list.epd"), line).unwrap();
        run(folder.path(), "openings = 'list.epd'\n[[stage]]\nmatch = ['random', 'random']\ngames = 2")
            .map(|run| openings(&run))
    };
    let position = read("3/3/1H2F2/7/1H1HHHH/1HH/1HH h 8").unwrap();
    assert_eq!(read("3/3/1H2F2/7/1H1HHHH/1HH/1HH h 8 c0 \"quiet line\"; id \"A1\";").unwrap(), position);
    let position = read("3/3/3F3/2HH3/HH2HHH/HHH/HHH f 3").unwrap();
    for line in ["c3-c4 d4-d5 d3-d4", "1. c3-c4 d4-d5 2. d3-d4 *", "startpos moves c3-c4 d4-d5 d3-d4"] {
        assert_eq!(read(line).unwrap(), position, "{line}");
    }
    assert!(read("c3-c4 d4-d6").unwrap_err().to_string().contains("d4-d6"));
}

#[test]
fn the_handicaps_are_the_start_less_one_to_four_hens_without_mirror_images() {
    let starts: Vec<Position> = arena().handicap_starts().iter().map(|text| text.parse().unwrap()).collect();
    let with_mirrors: HashSet<u64> =
        starts.iter().flat_map(|start| [start.identity(), start.mirrored().identity()]).collect();
    // 13 choose 1, 2, 3 and 4, of which 3, 8, 16 and 25 are their own mirror images.
    assert_eq!((with_mirrors.len(), starts.len()), (1092, (1092 + 52) / 2));
    assert!(starts.iter().all(|start| (start.hens() - Position::START.hens()).is_empty()));
}

#[test]
fn a_sweep_takes_a_switch_by_its_short_name() {
    let data = tempfile::tempdir().unwrap();
    let toml = "[[stage]]\nsweep = 'nodes=50'\nvary.killers = [true, false]\ngames = 2";
    let experiment = renard_games::workbench(data.path()).experiment_from_text("", toml, None).unwrap();
    let run = experiment.run(&Options::default()).unwrap().run;
    let mut players = HashSet::new();
    run.each_game(|_, [first, _]| Ok(_ = players.insert(first.to_owned()))).unwrap();
    assert!(players.contains("nodes=50 (search.killers = false)") && players.len() == 3, "{players:?}");
}

#[test]
fn a_level_that_passes_up_more_captures_than_the_one_before_is_warned_of() {
    let data = tempfile::tempdir().unwrap();
    let toml = "[[stage]]\nmistakes = ['random', 'depth=1,weights.hen_count=100', 'random']\ngames = 240";
    let experiment = renard_games::workbench(data.path()).experiment_from_text("", toml, None).unwrap();
    let findings = experiment.run(&Options::default()).unwrap().run.findings().unwrap().remove(0);
    let rates = |metric: &str| -> Vec<f64> {
        let as_fox = findings.figures_of(metric).filter(|figure| figure.seat.as_deref() == Some("fox"));
        as_fox.map(|figure| figure.estimate.value.unwrap()).collect()
    };
    let passed_up = rates("captures_passed_up");
    assert!(passed_up[0] > 0.4 && passed_up[1] < 0.3 && passed_up[2] > 0.4, "{passed_up:?}");
    assert_eq!(findings.figures_of("captures_passed_up").count(), 3);
    let warnings: Vec<_> = findings.warnings.iter().filter(|warning| warning.contains("captures passed up")).collect();
    assert!(warnings.len() == 1 && warnings[0].contains("than `depth=1,"), "{warnings:?}");
}
