//! No game is counted twice, measured where it was tuned, or taken on a stranger's word.

use std::collections::HashSet;

use renard_harness::{Options, write_players};
use renard_store::run::{self, RunWriter, StoredRun};

use crate::toy::Lab;

fn matches(games: &[u32]) -> String {
    games.iter().map(|games| format!("[[stage]]\nmatch = ['random', 'random']\ngames = {games}\n")).collect()
}

fn seeds(run: &StoredRun) -> HashSet<u64> {
    let mut seeds = HashSet::new();
    run.each_game(|game, _| Ok(_ = seeds.insert(game.seed))).unwrap();
    seeds
}

#[test]
fn players_who_meet_again_never_repeat_a_game() {
    for games in [[32, 32, 32], [14, 16, 14], [40, 2, 18]] {
        let finished = Lab::new().run(&matches(&games));
        let all = u64::from(games.iter().sum::<u32>());
        assert_eq!((seeds(&finished.run).len() as u64, finished.played), (all, all), "{games:?}");
    }
}

#[test]
fn a_rematch_is_as_fresh_in_a_run_that_was_resumed_before_it() {
    let lab = Lab::new();
    let whole = lab.run(&matches(&[14, 16])).run;
    let (digest, bytes) = (whole.digest(), std::fs::read(whole.path()).unwrap());
    std::fs::write(whole.path(), &bytes[..bytes.len() - 20]).unwrap();
    assert_eq!(StoredRun::open(whole.path()).unwrap().findings().unwrap().len(), 1);
    assert_eq!(lab.run(&matches(&[14, 16])).run.digest(), digest);
}

/// A sequential test stops between batches, so their sizes are part of the schedule's version.
#[test]
fn the_sizes_of_batches_are_those_of_this_schedule() {
    let batches = |nodes: u32| {
        let run = Lab::new().run(&format!("[[stage]]\nmatch = ['nodes={nodes}', 'random']\ngames = 32")).run;
        (run.manifest().methods["schedule"], run.batch_keys().len())
    };
    assert_eq!([4_900, 4_901, 19_900, 19_901].map(batches), [(2, 2), (2, 8), (2, 8), (2, 16)]);
}

#[test]
fn games_of_a_run_that_was_copied_in_are_not_reused() {
    let honest = Lab::new().run(&matches(&[16])).run;
    let stranger = Lab::new();
    let sent = stranger.0.path().join("sent.renard");
    let mut forged = honest.batch(&honest.batch_keys()[0]).unwrap().unwrap();
    forged.games[0].moves = "forged".into();
    RunWriter::open(&sent, honest.manifest()).unwrap().add(&forged).unwrap();

    let lab = Lab::new();
    renard_store::text::write(&run::path_of(lab.0.path(), &honest.manifest().id), std::fs::read(sent).unwrap())
        .unwrap();
    let longer = lab.run(&matches(&[32]));
    assert_eq!((longer.played, longer.run.digest()), (32, Lab::new().run(&matches(&[32])).run.digest()));
}

#[test]
fn a_player_that_is_measured_on_the_list_it_was_tuned_on_gets_a_warning() {
    let lab = Lab::new();
    let deals: Vec<String> = (10..70).map(|n| format!("{}{}345/12345/54321//0", n / 10, 1 + n % 9)).collect();
    lab.write("deals.txt", deals.join("\n"));
    lab.write("shuffled.txt", deals.iter().rev().cloned().collect::<Vec<_>>().join("\n"));
    let tuning = "openings = 'deals.txt'\n[[stage]]\ntune = 'noise=3'\ngames = 40\n[[stage]]\nmatch = ['tuned', 'random']\ngames = 4";
    let tuned = lab.run(tuning).run;
    write_players(&tuned, lab.0.path()).unwrap();
    let warns = |run: &StoredRun| {
        run.findings().unwrap().iter().flat_map(|stage| &stage.warnings).any(|text| text.contains("was tuned on"))
    };
    let measured = |player: &str, openings: &str| {
        let players = "[players.child]\nbase = 'tuned.toml'\nnoise = 9";
        warns(
            &lab.run(&format!(
                "openings = '{openings}'\n{players}\n[[stage]]\nmatch = ['{player}', 'random']\ngames = 4"
            ))
            .run,
        )
    };
    assert!(!warns(&tuned));
    assert!(
        measured("tuned.toml", "deals.txt") && measured("tuned.json", "shuffled.txt") && measured("child", "deals.txt")
    );
    assert!(deals.iter().all(|deal| {
        lab.write("start.txt", deal);
        !measured("tuned.toml", "start.txt")
    }));
    assert!(!measured("tuned.toml", "balanced") && !measured("noise=3", "deals.txt"));
}

#[test]
fn a_dry_run_leaves_out_what_is_stored() {
    let lab = Lab::new();
    let left = || {
        let stages = lab.read(&matches(&[14, 160])).unwrap().forecast(&Options::default()).unwrap();
        stages.iter().map(|stage| (stage.games, stage.stored_games)).collect::<Vec<_>>()
    };
    assert_eq!(left(), [(14, 0), (160, 0)]);
    let run = lab.run(&matches(&[14, 160])).run;
    assert_eq!(left(), [(0, 14), (0, 160)]);
    let bytes = std::fs::read(run.path()).unwrap();
    std::fs::write(run.path(), &bytes[..bytes.len() * 6 / 10]).unwrap();
    let stored = StoredRun::open(run.path()).unwrap().games() - 14;
    assert!((1..160).contains(&stored), "{stored}");
    assert_eq!(left(), [(0, 14), (160 - stored, stored)]);
}
