//! The same file and seed give the same games, and nothing is played twice.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use renard_harness::{Finished, Options, Replay, Workbench};
use renard_store::ErrorKind;
use renard_store::run::{self, StoredRun};
use renard_store::run::{RunWriter, StageGames};

use crate::toy::{BidsKit, Lab};

const PLAYERS: &str = r#"
[players.guess]
weights = { thrift = 4, fit = 1 }
noise = 2
[players.sharp]
noise = 2
"#;

const STAGES: &str = r#"
[[stage]]
tune = "guess"
vary = ["thrift"]
games = 400
save_as = "tuned"

[[stage]]
match = ["sharp", "random"]
games = 20_000
sprt = [0, 20]

[[stage]]
rate = ["tuned", "sharp", "random"]
games = 240
"#;

fn experiment() -> String {
    format!("{PLAYERS}{STAGES}")
}

/// All that must come again: the id, the games and the tuned player.
fn outcome(finished: &Finished) -> (String, String, u64, String) {
    let run = &finished.run;
    (run.manifest().id.clone(), run.digest(), run.games(), run.findings().unwrap()[0].players[0].settings.clone())
}

#[test]
fn threads_change_nothing() {
    let on =
        |threads| outcome(&Lab::new().read(&experiment()).unwrap().run(&Options::default().threads(threads)).unwrap());
    let one = on(1);
    assert!(one.2 < 5_000, "the sequential test should have stopped early");
    assert_eq!(on(2), one);
    assert_eq!(on(7), one);
}

/// Ranges and shuffles may change with the version of `rand`, which would change every run.
#[test]
fn a_known_match_keeps_its_digest() {
    let finished = Lab::new().run("[[stage]]\nmatch = ['noise=5', 'random']\ngames = 40");
    assert_eq!(finished.run.digest(), "bcf64f5df7a83cccd84ecbe7dc96fb75");
}

#[test]
fn another_seed_gives_other_games() {
    let lab = Lab::new();
    let (one, other) = (lab.run(&experiment()), lab.run(&format!("seed = 2\n{}", experiment())));
    assert_ne!(one.run.manifest().id, other.run.manifest().id);
    assert_ne!(one.run.digest(), other.run.digest());
}

#[test]
fn a_run_interrupted_again_and_again_ends_as_an_unbroken_one() {
    let (lab, mut stops) = (Lab::new(), 0);
    let finished = loop {
        let (interrupt, calls) = (Arc::new(AtomicBool::new(false)), AtomicUsize::new(0));
        let options = Options::default().threads(1 + stops % 3).interrupted_by(interrupt.clone());
        let patience = 5 + 7 * stops;
        let options = options.on_progress(move |_| {
            interrupt.store(calls.fetch_add(1, Ordering::Relaxed) >= patience, Ordering::Relaxed)
        });
        match lab.read(&experiment()).unwrap().run(&options) {
            Ok(finished) => break finished,
            Err(error) => assert_eq!(error.kind(), ErrorKind::Interrupted),
        }
        stops += 1;
    };
    assert!(stops >= 3 && finished.played < finished.run.games());
    assert_eq!(outcome(&finished), outcome(&Lab::new().run(&experiment())));
}

#[test]
fn a_finished_run_plays_and_writes_nothing() {
    let lab = Lab::new();
    let first = lab.run(&experiment());
    assert_eq!(first.played, first.run.games());
    let bytes = std::fs::read(first.run.path()).unwrap();
    let second = lab.run(&experiment());
    assert_eq!((second.played, outcome(&second)), (0, outcome(&first)));
    assert_eq!(std::fs::read(first.run.path()).unwrap(), bytes);
}

#[test]
fn editing_the_last_stage_makes_a_new_run_without_tuning_again() {
    let lab = Lab::new();
    let first = lab.run(&experiment());
    let bytes = std::fs::read(first.run.path()).unwrap();
    let edited = experiment().replace("games = 240", "games = 480");
    let second = lab.run(&edited);
    assert_ne!(second.run.path(), first.run.path());
    // The sequential test may have played a few of the added games past its stop.
    assert!((160..=240).contains(&second.played), "{}", second.played);
    assert_eq!(outcome(&second), outcome(&Lab::new().run(&edited)));
    assert_eq!(std::fs::read(first.run.path()).unwrap(), bytes);
}

#[test]
fn a_run_needs_none_of_the_files_that_it_used() {
    let lab = Lab::new();
    lab.write("mine.toml", "noise = 30");
    lab.write("deals.txt", "12345/12345/54321//0\n99111/13579/24688//0\n");
    let first = lab.run("openings = 'deals.txt'\n[[stage]]\nmatch = ['mine.toml', 'random']\ngames = 40");
    lab.write("mine.toml", "noise = 'edited since'");

    let elsewhere = Lab::new().workbench();
    let again = elsewhere.experiment_of(first.run.manifest(), None).unwrap().run(&Options::default()).unwrap();
    assert_eq!(
        (again.played, &again.run.manifest().id, again.run.digest()),
        (40, &first.run.manifest().id, first.run.digest())
    );
    let checked = elsewhere.verify(&first.run, Replay::All, &Options::default()).unwrap();
    assert_eq!((checked.problems, checked.reproduced), (vec![], 40));
}

#[test]
fn the_name_of_a_file_decides_nothing() {
    let on = |name: &str| {
        let lab = Lab::new();
        lab.write(name, "noise = 30");
        let run = lab.run(&format!("[[stage]]\nmatch = ['{name}', 'random']\ngames = 20")).run;
        (run.manifest().id.clone(), run.digest())
    };
    assert_eq!(on("one.toml"), on("other.toml"));
}

#[test]
fn a_renamed_experiment_is_told_where_its_games_are() {
    let (lab, stage) = (Lab::new(), "[[stage]]\nmatch = ['random', 'random']\ngames = 2");
    assert_eq!(lab.run(&format!("name = 'First'\n{stage}")).notes, Vec::<String>::new());
    assert!(lab.run(&format!("name = 'Second'\n{stage}")).notes[0].contains("“First”"));
}

#[test]
fn a_forecast_can_be_interrupted() {
    let experiment = Lab::new().read(&experiment()).unwrap();
    let stopped = experiment.forecast(&Options::default().interrupted_by(Arc::new(AtomicBool::new(true))));
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Interrupted);
}

#[test]
fn another_engine_is_named_and_never_mixed_in() {
    let lab = Lab::new();
    let old = lab.run(&experiment());
    let changed = Workbench::new(lab.0.path()).with_game("bids", &[], |_| Ok(BidsKit(1)));
    let new = changed.experiment(&lab.0.path().join("trial.toml"), None).unwrap().run(&Options::default()).unwrap();
    assert_eq!(new.played, new.run.games());
    assert!(new.notes[0].contains(&old.run.manifest().id) && new.notes[0].contains("plays differently"));
    let checked = changed.verify(&old.run, Replay::Sample, &Options::default()).unwrap();
    assert!(checked.engine_differs && checked.reproduced == 0 && checked.problems.is_empty());
}

#[test]
fn a_flipped_byte_costs_one_batch_and_is_mended() {
    let lab = Lab::new();
    let text = "[[stage]]\nmatch = ['noise=5', 'random']\ngames = 320";
    let sound = lab.run(text).run;
    let mut bytes = std::fs::read(sound.path()).unwrap();
    let middle = bytes.len() / 3;
    bytes[middle] ^= 1;
    std::fs::write(sound.path(), bytes).unwrap();

    let damaged = StoredRun::open(sound.path()).unwrap();
    let checked = lab.workbench().verify(&damaged, Replay::Sample, &Options::default()).unwrap();
    assert!(checked.problems[0].contains("damaged") && !damaged.is_complete());
    assert_eq!(damaged.games(), 304);

    let mended = lab.run(text);
    assert_eq!((mended.played, mended.run.games(), mended.run.digest()), (16, 320, sound.digest()));
    assert_eq!(StoredRun::open(sound.path()).unwrap().problems(), Vec::<String>::new());
}

#[test]
fn forged_games_with_sound_checksums_fail_the_check() {
    let lab = Lab::new();
    let honest = lab.run("[[stage]]\nmatch = ['noise=5', 'random']\ngames = 2").run;
    let problems = |forge: fn(&mut run::GameRecord)| {
        let (elsewhere, mut batch) = (Lab::new(), honest.batch(&honest.batch_keys()[0]).unwrap().unwrap());
        let mut counted = StageGames::default();
        counted.add(batch.key, &batch.games);
        forge(&mut batch.games[0]);
        let mut writer = RunWriter::open(&elsewhere.0.path().join("forged.renard"), honest.manifest()).unwrap();
        writer.add(&batch).unwrap();
        writer.close_stage(0, counted, &honest.findings().unwrap()[0]).unwrap();
        lab.workbench().verify(&writer.finish().unwrap(), Replay::All, &Options::default()).unwrap().problems.join(" ")
    };
    assert_eq!(problems(|_| {}), "");
    assert!(problems(|game| game.moves.push_str(" 3")).contains("after the end"));
    assert!(problems(|game| game.moves.truncate(3)).contains("do not end the game"));
    assert!(problems(|game| game.reason = "bribery".into()).contains("do not give its digest"));
    assert!(problems(|game| game.winner = Some(u8::from(game.winner == Some(0)))).contains("not the rules'"));
    assert!(problems(|game| game.seed += 1).contains("went differently"));
}
