//! `--executor slurm`. The ignored tests need a real Slurm of their own:
//!
//! `scripts/slurm-sandbox cargo test -p renard-cli --test cli slurm:: -- --ignored --test-threads 10`
#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::symlink;
use std::process::{Child, Command};

use serde_json::Value;

use crate::desk::Desk;
use crate::engines::{eventually, signal};

const ON_SLURM: [&str; 5] = ["run", "run.toml", "--json", "--executor", "slurm"];

/// An engine that plays as ours does, but before its first move on a node it notes its job in
/// `jobs` and waits for the file `go`. So a test decides when a task can end.
const GATED: &str = r#"
job=${SLURM_ARRAY_JOB_ID:+${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID}
while read -r line; do
    if [ -n "$job" ] && [ "$line" = 'go depth 1' ]; then
        echo "$job" >>jobs && job=
        until [ -e go ]; do sleep 0.2; done
    fi
    echo "$line"
done | "$1" ugi
"#;
const GATED_MATCH: &str = "match = ['gated', 'random']";

/// A desk whose experiment has these `[slurm]` keys.
fn desk(keys: &str, rest: &str) -> Desk {
    let desk = Desk::new();
    desk.write("run.toml", format!("[slurm]\n{keys}\n{rest}"));
    desk
}

fn gated_desk(keys: &str, stage: &str) -> Desk {
    let command = format!("['sh', 'gated.sh', '{}']", env!("CARGO_BIN_EXE_renard"));
    let player = format!("[players.gated]\ncommand = {command}\nfiles = []\ndepth = 1\ntimeout = '1h'");
    let desk = desk(keys, &format!("{player}\n[[stage]]\n{stage}\ngames = 6"));
    desk.write("gated.sh", GATED);
    desk
}

/// Never the cluster that the machine may belong to.
fn insist_on_the_sandbox() {
    assert!(std::env::var_os("RENARD_SLURM_SANDBOX").is_some(), "run this test through scripts/slurm-sandbox");
}

fn slurm(program: &str, arguments: &[&str]) -> String {
    insist_on_the_sandbox();
    String::from_utf8(Command::new(program).args(arguments).output().unwrap().stdout).unwrap()
}

fn submit(desk: &Desk) -> Child {
    insist_on_the_sandbox();
    desk.command(&ON_SLURM).spawn().unwrap()
}

fn outcome(submitter: Child) -> (Option<i32>, String) {
    let output = submitter.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}

/// Checks a finished submitter against a local run in another data directory.
fn assert_same_as_local(desk: &Desk, submitter: Child) -> Value {
    let (status, said) = outcome(submitter);
    assert_eq!(status, Some(0), "{said}");
    let on_slurm: Value = serde_json::from_str(said.lines().next().unwrap()).unwrap();
    let local = desk.object(&["run", "run.toml", "--data", "local"]);
    for key in ["run", "games", "digest"] {
        assert_eq!(on_slurm[key], local[key], "{key}");
    }
    assert!(!desk.path("data/slurm").exists());
    on_slurm
}

/// The tasks that were submitted from a desk, in any of these states, as `ARRAY_TASK`.
fn tasks(desk: &Desk, states: &str) -> Vec<String> {
    let listing = slurm("squeue", &["--noheader", "--array", "--format=%F_%K %Z", "--states", states]);
    let here = desk.path("").canonicalize().unwrap();
    let ours =
        listing.lines().filter_map(|line| line.split_once(' ')).filter(|(_, directory)| here.as_os_str() == *directory);
    ours.map(|(task, _)| task.to_owned()).collect()
}

/// Waits for the gated engine to start on a node for the `nth` time, counted from 0.
fn started(desk: &Desk, nth: usize) -> String {
    let job = || fs::read_to_string(desk.path("jobs")).ok()?.lines().nth(nth).map(str::to_owned);
    eventually("a task has started", || job().is_some());
    job().unwrap()
}

/// The run, with `slurm.sh` in place of Slurm's commands.
fn on_a_mock_slurm(desk: &Desk) -> Command {
    fs::create_dir(desk.path("bin")).unwrap();
    for name in ["sbatch", "squeue", "scancel", "scontrol"] {
        let mock = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/fixtures/slurm.sh");
        symlink(mock, desk.path("bin").join(name)).unwrap();
    }
    let mut command = desk.command(&ON_SLURM);
    command.env("PATH", format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap()));
    command.env_remove("SLURM_CLUSTERS").env_remove("SBATCH_CLUSTERS");
    command
}

#[test]
fn a_pending_job_shows_its_reason_and_is_followed_on_its_own_cluster() {
    let desk = desk("", "[[stage]]\nmatch = ['random', 'depth=1']\ngames = 2");
    desk.write("queue", "CLUSTER: far\n7|0|PENDING|InvalidAccount|main|normal\n");
    let stderr = fs::File::create(desk.path("progress")).unwrap();
    let mut submitter = on_a_mock_slurm(&desk).env("SBATCH_CLUSTERS", "near,far").stderr(stderr).spawn().unwrap();
    let progress = || fs::read_to_string(desk.path("progress")).unwrap();
    eventually("the reason shows", || progress().contains("pending: InvalidAccount"));
    signal(&submitter, libc::SIGINT);
    assert_eq!(submitter.wait().unwrap().code(), Some(130));
    let calls = fs::read_to_string(desk.path("calls")).unwrap();
    let clusters = |name: &str| -> BTreeSet<&str> {
        calls.lines().filter_map(|call| call.strip_prefix(name)?.split_whitespace().next()).collect()
    };
    assert_eq!(clusters("squeue"), ["--clusters=far"].into());
    assert_eq!(clusters("scancel"), ["--clusters=far", "--clusters=near"].into());
}

#[test]
fn an_engine_that_cannot_move_on_a_node_delivers_no_forfeits() {
    let desk = gated_desk("retries = 0", GATED_MATCH);
    let engine = r#"while read -r line; do
        case "$line:$SLURM_ARRAY_TASK_ID" in go*:0) echo 'no weights here' >&2 && exit ;; *) echo "$line" ;; esac
    done | "$1" ugi"#;
    desk.write("gated.sh", engine);
    let (status, said) = outcome(on_a_mock_slurm(&desk).args(["--engine-log", "traffic"]).spawn().unwrap());
    assert!(status == Some(1) && said.contains("has made no move") && said.contains("no weights here"), "{said}");
    assert_eq!(desk.object(&["runs"])["games"], 0);
    assert!(fs::read_to_string(desk.path("traffic.7_0")).unwrap().contains("! no weights here"));
}

#[test]
fn cluster_keys_are_checked_and_stay_out_of_the_id() {
    let stage = "[[stage]]\nmatch = ['random', 'depth=1']\ngames = 2";
    let id = |keys: &str| desk(keys, stage).object(&["run", "run.toml"])["run"].clone();
    assert_eq!(id(""), id("partition = 'big'\naccount = 'lab'\ntime = '1-12'\ncores = 8\nthrottle = 100"));
    for (keys, advice) in [
        ("partion = 'a'", "`partition`?"),
        ("cores = 0", "from 1 to"),
        ("time = 'soon'", "30min"),
        ("qos = 'a b'", "one word"),
    ] {
        let message = desk(keys, stage).refusal(&["run", "run.toml"]);
        assert!(message.contains(advice) && message.contains("line 2"), "{message}");
    }
}

#[test]
fn a_machine_without_slurm_says_so() {
    let desk = desk("", "[[stage]]\nmatch = ['random', 'depth=1']\ngames = 2");
    let (status, said) = outcome(desk.command(&ON_SLURM).env("PATH", desk.path("")).spawn().unwrap());
    assert!(status == Some(1) && said.contains("cannot run sbatch"), "{said}");
}

#[test]
#[ignore = "needs Slurm"]
fn matches_tests_and_tuning_give_the_digest_of_a_local_run() {
    let stages = "[[stage]]\nmatch = ['depth=2', 'depth=1']\ngames = 200\n\
                  [[stage]]\nmatch = ['depth=2', 'random']\nsprt = [0, 50]\ngames = 2000\n\
                  [[stage]]\ntune = 'depth=2'\nvary = 'fox_area'\ngames = 96\nwidth = 4\nin_flight = 4";
    let desk = desk("partition = 'main'\ntime = '10min'\ncores = 2\nthrottle = 2\ntask_time = '1s'", stages);
    let result = assert_same_as_local(&desk, submit(&desk));
    assert!(result["games"].as_u64().unwrap() < 2000, "the sequential test stopped early");
    assert_eq!(result["played"], result["games"]);
}

#[test]
#[ignore = "needs Slurm"]
fn a_calibration_gives_the_digest_of_a_local_run() {
    let desk = desk("", "[[stage]]\ncalibrate = 'nodes=100'\ngaps = [100]\nwithin = 100\ngames = 100");
    assert_same_as_local(&desk, submit(&desk));
}

#[test]
#[ignore = "needs Slurm"]
fn a_task_that_is_killed_outright_is_sent_again() {
    let desk = gated_desk("retries = 1", GATED_MATCH);
    let submitter = submit(&desk);
    slurm("scancel", &["--signal=KILL", "--full", &started(&desk, 0)]);
    started(&desk, 1);
    desk.write("go", "");
    assert_same_as_local(&desk, submitter);
}

#[test]
#[ignore = "needs Slurm"]
fn more_tasks_than_an_array_may_hold_go_in_several() {
    let desk = desk("task_time = '1ms'", "[[stage]]\nmatch = ['nodes=200', 'depth=1']\ngames = 160");
    assert_same_as_local(&desk, submit(&desk));
    let sent = tasks(&desk, "all");
    assert_eq!((sent.len(), sent.iter().filter(|task| task.ends_with("_0")).count()), (10, 2), "{sent:?}");
}

#[test]
#[ignore = "needs Slurm"]
fn a_task_that_is_ended_delivers_what_it_has_and_its_engine_forfeits_nothing() {
    // The first pairing finishes, so the task has not failed and the rest needs no retry.
    let desk = gated_desk("retries = 0\ntask_time = '1h'", "rate = ['random', 'depth=1', 'gated']");
    let submitter = submit(&desk);
    slurm("scancel", &[&started(&desk, 0)]);
    started(&desk, 1);
    desk.write("go", "");
    assert_same_as_local(&desk, submitter);
}

#[test]
#[ignore = "needs Slurm"]
fn a_task_is_sent_again_only_so_often() {
    let desk = gated_desk("retries = 1", GATED_MATCH);
    let submitter = submit(&desk);
    for attempt in 0..2 {
        slurm("scancel", &[&started(&desk, attempt)]);
    }
    let (status, said) = outcome(submitter);
    assert!(status == Some(1) && said.contains("have been sent 2 times"), "{said}");
    assert_eq!(tasks(&desk, "all").len(), 2);
}

#[test]
#[ignore = "needs Slurm"]
fn what_is_delivered_to_a_dead_submitter_counts_once_even_if_it_comes_twice() {
    let desk = gated_desk("", GATED_MATCH);
    let mut submitter = submit(&desk);
    started(&desk, 0);
    submitter.kill().and_then(|()| submitter.wait()).unwrap();
    desk.write("go", "");
    eventually("the task has ended", || !tasks(&desk, "completed").is_empty());
    let only_entry = |directory| fs::read_dir(directory).unwrap().next().unwrap().unwrap().path();
    let inbox = only_entry(only_entry(desk.path("data/slurm"))).join("delivered");
    fs::copy(only_entry(inbox.clone()), inbox.join("again.games")).unwrap();
    fs::write(inbox.join("torn.games"), "renard slurm 1\n").unwrap();
    assert_eq!(assert_same_as_local(&desk, submit(&desk))["games"], 6);
    assert_eq!(tasks(&desk, "all").len(), 1);
}

#[test]
#[ignore = "needs Slurm"]
fn ctrl_c_cancels_the_jobs_and_so_does_the_heir_of_a_dead_submitter() {
    let desk = desk("partition = 'closed'", "[[stage]]\nmatch = ['depth=2', 'depth=1']\ngames = 20");
    let mut dying = submit(&desk);
    eventually("a job is pending", || !tasks(&desk, "pending").is_empty());
    dying.kill().and_then(|()| dying.wait()).unwrap();
    let (orphans, heir) = (tasks(&desk, "pending"), submit(&desk));
    eventually("another is pending", || tasks(&desk, "pending").iter().any(|task| !orphans.contains(task)));
    assert_eq!(tasks(&desk, "pending").len(), 1);
    signal(&heir, libc::SIGINT);
    assert_eq!(outcome(heir).0, Some(130));
    assert_eq!(tasks(&desk, "pending,running"), [""; 0]);
}

#[test]
#[ignore = "needs Slurm"]
fn a_request_that_cannot_be_met_is_refused() {
    for (keys, reason) in [("partition = 'absent'", "nvalid partition"), ("time = '2h'", "PartitionTimeLimit")] {
        let desk = desk(keys, "[[stage]]\nmatch = ['depth=2', 'depth=1']\ngames = 2");
        let (status, said) = outcome(submit(&desk));
        assert!(status == Some(2) && said.contains(reason), "{said}");
        assert_eq!(tasks(&desk, "pending"), [""; 0]);
    }
}

#[test]
#[ignore = "needs Slurm"]
fn a_task_does_not_play_with_an_engine_that_was_edited_while_it_waited() {
    let desk = gated_desk("partition = 'closed'", GATED_MATCH);
    let submitter = submit(&desk);
    eventually("a job is pending", || !tasks(&desk, "pending").is_empty());
    desk.write("gated.sh", format!("{GATED}# edited"));
    slurm("scontrol", &["update", &format!("JobId={}", tasks(&desk, "pending")[0]), "Partition=main"]);
    let (status, said) = outcome(submitter);
    assert!(status == Some(1) && said.contains("not those that the run began with"), "{said}");
    assert!(!desk.path("jobs").exists());
}
