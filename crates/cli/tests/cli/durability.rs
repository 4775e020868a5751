//! Nothing is lost: not to a kill, a full disk, a second process or a later version.
#![cfg(unix)]

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::engines::{eventually, signal};

const EXPERIMENT: &str = r#"
[[stage]]
tune = "nodes=30"
vary = ["advancement", "fox_area"]
games = 400
save_as = "tuned"

[[stage]]
match = ["tuned", "nodes=15"]
games = 600
sprt = [0, 15]
"#;
const RUN: [&str; 2] = ["run", "trial.toml"];
const ENDLESS: [&str; 5] = ["match", "nodes=50", "nodes=30", "--games", "10000000"];

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("trial.toml", EXPERIMENT);
    desk
}

fn stored_bytes(desk: &Desk) -> u64 {
    fs::read_dir(desk.path("data/runs"))
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.metadata().ok())
        .map(|file| file.len())
        .sum()
}

/// Starts a command, and returns once its run has grown to this size or it has ended.
fn start_until(desk: &Desk, args: &[&str], bytes: u64) -> Child {
    let mut child = desk.command(args).spawn().unwrap();
    while stored_bytes(desk) < bytes && child.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(1));
    }
    child
}

fn assert_ends_like_an_unbroken_run(desk: &Desk) -> Value {
    let (unbroken_desk, resumed) = (self::desk(), desk.object(&RUN));
    let unbroken = unbroken_desk.object(&RUN);
    assert_eq!((&resumed["digest"], &resumed["games"]), (&unbroken["digest"], &unbroken["games"]));
    let tuned = |desk: &Desk| fs::read_to_string(desk.path(resumed["players"][0].as_str().unwrap())).unwrap();
    assert_eq!(tuned(desk), tuned(&unbroken_desk));
    assert_eq!(desk.object(&["verify", resumed["run"].as_str().unwrap()])["ok"], true);
    resumed
}

#[test]
fn a_run_killed_at_many_moments_ends_like_an_unbroken_one() {
    let (desk, mut games) = (desk(), 0);
    for moment in 0..20 {
        let threads = ["1", "2", "7"][moment as usize % 3];
        let mut child = start_until(&desk, &[&RUN[..], &["--threads", threads]].concat(), 1 + 14_000 * moment);
        child.kill().unwrap();
        child.wait().unwrap();
        if let Some(listed) = desk.objects(&["runs"]).first().filter(|listed| listed["complete"] == false) {
            games = listed["games"].as_u64().unwrap().max(games);
        }
    }
    let resumed = assert_ends_like_an_unbroken_run(&desk);
    assert!(games > 0 && resumed["played"].as_u64() < resumed["games"].as_u64());
}

#[test]
fn ctrl_c_keeps_the_games_and_says_how_to_resume() {
    let desk = Desk::new();
    let child = start_until(&desk, &ENDLESS, 50_000);
    assert!(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success());
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stderr).contains("same command again to resume"));
    let listed = desk.object(&["runs"]);
    assert!(listed["games"].as_u64().unwrap() > 0 && listed["complete"] == false && listed["damaged"] == false);
    assert!(desk.text(&["runs"]).contains(&format!("renard run {}", listed["run"].as_str().unwrap())));

    let mut resumed = start_until(&desk, &ENDLESS, stored_bytes(&desk) + 10_000);
    resumed.kill().unwrap();
    assert!(String::from_utf8_lossy(&resumed.wait_with_output().unwrap().stderr).starts_with("Resuming run "));
}

#[test]
fn a_hang_up_interrupts_a_run_unless_it_is_under_nohup() {
    for (action, status) in [(libc::SIG_DFL, Some(130)), (libc::SIG_IGN, None)] {
        let desk = Desk::new();
        let mut command = desk.command(&ENDLESS);
        // SAFETY: `signal` may be called between a fork and an exec. `nohup` does just this.
        unsafe {
            command.pre_exec(move || {
                libc::signal(libc::SIGHUP, action);
                Ok(())
            })
        };
        let mut child = command.spawn().unwrap();
        eventually("it plays", || stored_bytes(&desk) > 10_000);
        signal(&child, libc::SIGHUP);
        let bytes = stored_bytes(&desk);
        eventually("it ends or plays on", || {
            child.try_wait().unwrap().is_some() || stored_bytes(&desk) > bytes + 200_000
        });
        child.kill().unwrap();
        assert_eq!(child.wait().unwrap().code(), status);
    }
}

#[test]
fn a_report_that_was_killed_leaves_no_draft_once_it_is_written_again() {
    let desk = Desk::new();
    let run = desk.object(&["match", "random", "random", "--games", "2"])["run"].as_str().unwrap().to_owned();
    let directory = desk.path(&format!("reports/match-{run}"));
    let mut child = desk.command(&["report", &run]).spawn().unwrap();
    while !directory.exists() && child.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    // What a kill leaves on a system whose drafts have names.
    fs::write(directory.join("index.html.41-7.part"), "half a page").unwrap();
    desk.text(&["report", &run]);
    let mut files = fs::read_dir(&directory).unwrap().map(|entry| entry.unwrap().path());
    assert_eq!(files.find(|file| file.extension().is_none_or(|extension| extension == "part") && file.is_file()), None);
    assert_eq!(fs::read_dir(desk.path("reports")).unwrap().count(), 1);
}

#[test]
fn a_second_process_on_one_run_is_turned_away() {
    let desk = Desk::new();
    let mut first = start_until(&desk, &ENDLESS, 10_000);
    let second = desk.output(&ENDLESS);
    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("another process is working on"));
}

/// A limit on file size fails a write part of the way through, as a full disk does.
#[test]
fn a_full_disk_stops_the_run_and_loses_nothing() {
    let desk = desk();
    let script = "ulimit -f 100; exec \"$0\" run trial.toml";
    let output = Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_renard")])
        .current_dir(desk.path(""))
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("make room on the disk"));
    let listed = desk.object(&["runs"]);
    assert!(listed["games"].as_u64().unwrap() > 0 && listed["damaged"] == false);
    assert_ends_like_an_unbroken_run(&desk);
}

#[test]
fn a_torn_end_and_a_flipped_byte_are_named_then_mended() {
    let desk = desk();
    let store = desk.object(&RUN)["store"].as_str().unwrap().to_owned();
    let mut bytes = fs::read(desk.path(&store)).unwrap();
    bytes.truncate(bytes.len() - 7);
    bytes[40_000] ^= 0x20;
    desk.write(&store, bytes);

    let output = desk.output(&["verify", &store, "--json"]);
    let verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &verdict["ok"]), (Some(1), &json!(false)));
    assert!(
        verdict["problems"][0].as_str().unwrap().contains("damaged")
            && verdict["problems"][1].as_str().unwrap().contains("cut short")
    );
    assert_eq!(verdict["games"], desk.objects(&["export", &store]).len());
    let elsewhere = Desk::new();
    elsewhere.write("sent.renard", fs::read(desk.path(&store)).unwrap());
    let replayed = elsewhere.object(&["run", "sent.renard"]);
    assert_eq!(replayed["played"], replayed["games"], "a stranger's games are never taken unchecked");
    assert!((1..=16).contains(&assert_ends_like_an_unbroken_run(&desk)["played"].as_u64().unwrap()));
}
