//! Findings are checked against the games, and corrected from them.

use renard_harness::{Options, Replay, Verification};
use renard_store::findings::Findings;
use renard_store::run::{Forfeit, GameRecord, RunWriter, StageGames, StoredRun};

use crate::toy::Lab;

const EXPERIMENT: &str = "
[[stage]]
tune = 'noise=3'
games = 80
[[stage]]
match = ['tuned', 'random']
games = 400
sprt = [0, 100]
[[stage]]
rate = ['tuned', 'noise=50', 'random']
games = 60
";

fn verify(lab: &Lab, run: &StoredRun) -> Verification {
    lab.workbench().verify(run, Replay::Sample, &Options::default()).unwrap()
}

/// Stores a run's findings again, after an edit to those of its second stage.
fn edited(run: &StoredRun, edit: impl Fn(&mut Findings)) -> StoredRun {
    let mut writer = RunWriter::open(run.path(), run.manifest()).unwrap();
    for (index, mut findings) in (0..).zip(run.findings().unwrap()) {
        if index == 1 {
            edit(&mut findings);
        }
        writer.close_stage(index, run.stage(index).unwrap().games().unwrap(), &findings).unwrap();
    }
    writer.finish().unwrap()
}

#[test]
fn findings_that_do_not_follow_from_the_games_fail_the_check() {
    let lab = Lab::new();
    let honest = lab.run(EXPERIMENT).run;
    let sound = verify(&lab, &honest);
    assert_eq!((sound.problems, sound.notes, sound.findings_confirmed), (vec![], vec![], 3));
    let edits: [fn(&mut Findings); 3] = [
        |findings| findings.summary[0] = "random is stronger".into(),
        |findings| findings.figures[0].estimate.low = Some(900.0),
        |findings| findings.blocks.truncate(1),
    ];
    for edit in edits {
        let forged = edited(&honest, edit);
        assert_eq!(verify(&lab, &forged).problems, ["The findings of stage 2 do not follow from its games."]);

        let elsewhere = Lab::new();
        elsewhere.write("sent.renard", std::fs::read(forged.path()).unwrap());
        let sent = StoredRun::open(&elsewhere.0.path().join("sent.renard")).unwrap();
        let shown = elsewhere.workbench().current_findings(&sent, &Options::default()).unwrap();
        assert_eq!((shown.sections, shown.notes.len()), (honest.findings().unwrap(), 1));
    }
}

#[test]
fn findings_of_an_older_version_get_a_note_and_are_corrected_without_playing() {
    let lab = Lab::new();
    let current = lab.run(EXPERIMENT).run;
    let old = edited(&current, |findings| {
        findings.provenance.version = 0;
        findings.summary[0] = "by an older statistic".into();
    });
    let checked = verify(&lab, &old);
    assert!(checked.problems.is_empty() && checked.notes[0].contains("older version"), "{checked:?}");
    let expected = current.findings().unwrap();
    assert_eq!(lab.workbench().current_findings(&old, &Options::default()).unwrap().sections, expected);

    let again = lab.run(EXPERIMENT);
    assert_eq!((again.played, again.run.digest()), (0, current.digest()));
    assert_eq!(StoredRun::open(old.path()).unwrap().findings().unwrap(), expected);
}

#[test]
fn a_run_whose_player_was_renamed_on_its_way_is_still_sound() {
    let lab = Lab::new();
    let with = |file: &str| {
        lab.write(file, "noise = 3");
        lab.run(&format!("[[stage]]\nmatch = ['{file}', 'random']\ngames = 20")).run
    };
    let run = with("before.toml");
    let bytes = std::fs::read(run.path()).unwrap();
    std::fs::write(run.path(), &bytes[..bytes.len() - 3_000]).unwrap();
    let resumed = with("after.toml");
    let checked = verify(&lab, &resumed);
    assert!(checked.problems.is_empty() && checked.notes[0].contains("only their figures"), "{checked:?}");
}

/// What `verify` finds wrong once a match's games are edited, with checksums and a digest to fit.
fn problems_after(forge: impl Fn(&mut Vec<GameRecord>)) -> String {
    let lab = Lab::new();
    let honest = lab.run("[[stage]]\nmatch = ['noise=5', 'random']\ngames = 4").run;
    let mut batch = honest.batch(&honest.batch_keys()[0]).unwrap().unwrap();
    forge(&mut batch.games);
    let mut games = StageGames::default();
    games.add(batch.key, &batch.games);
    let mut writer = RunWriter::open(&lab.0.path().join("forged.renard"), honest.manifest()).unwrap();
    writer.add(&batch).unwrap();
    writer.close_stage(0, games, &honest.findings().unwrap()[0]).unwrap();
    verify(&lab, &writer.finish().unwrap()).problems.join(" ")
}

#[test]
fn true_games_that_the_experiment_never_asked_for_fail_the_check() {
    assert_eq!(problems_after(|_| {}), "");
    assert!(problems_after(|games| games[2] = games[0].clone()).contains("not those that its experiment asks for"));
}

#[test]
fn a_forfeit_by_a_player_who_has_a_move_fails_the_check() {
    let forfeited_by = |loser: u8| {
        problems_after(|games| {
            let first_move = games[0].each_move().next().unwrap().to_owned();
            games[0].moves = first_move;
            games[0].winner = Some(1 - loser);
            games[0].reason = "forfeit: illegal move".into();
            games[0].forfeit = Some(Forfeit::default());
        })
    };
    assert!(forfeited_by(0).contains("not to move"));
    assert!(forfeited_by(1).contains("does not forfeit"));
}
