use std::collections::HashSet;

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
    ] {
        for spelling in spellings {
            let (player, warnings) = arena().player_named(spelling).unwrap();
            assert_eq!((player.name(), warnings), (name, vec![]));
        }
    }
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
