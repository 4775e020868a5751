//! How the local executor shares out games.

use std::collections::HashSet;
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use renard_harness::{BadSetting, Kit, Options, Settings, Workbench};
use renard_search::{Knob, Player};
use renard_store::Result;

use crate::toy::{Bids, BidsKit};

/// Bids, whose players are built on the pool's threads only once so many of them ask.
#[derive(Clone)]
struct Meeting {
    expected: usize,
    caller: ThreadId,
    arrived: Arc<(Mutex<HashSet<ThreadId>>, Condvar)>,
}

impl Kit for Meeting {
    type Game = Bids;

    fn game(&self) -> &Bids {
        &Bids
    }

    fn title(&self) -> String {
        BidsKit(0).title()
    }

    fn engine(&self) -> String {
        BidsKit(0).engine()
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        BidsKit(0).complete(settings)
    }

    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<Bids>>> {
        if thread::current().id() != self.caller {
            let (mut arrived, bell) = (self.arrived.0.lock().unwrap(), &self.arrived.1);
            arrived.insert(thread::current().id());
            bell.notify_all();
            // The limit only keeps a failing test from hanging.
            drop(bell.wait_timeout_while(arrived, Duration::from_secs(60), |arrived| arrived.len() < self.expected));
        }
        BidsKit(0).player(settings)
    }

    fn knobs(&self) -> Vec<Knob> {
        BidsKit(0).knobs()
    }
}

#[test]
fn idle_threads_share_a_lone_batch_and_keep_its_order() {
    let play = |threads: usize| {
        let data = tempfile::tempdir().unwrap();
        let kit = Meeting { expected: threads, caller: thread::current().id(), arrived: Arc::default() };
        let arrived = kit.arrived.clone();
        let workbench = Workbench::new(data.path()).with_game("bids", &[], move |_| Ok(kit.clone()));
        let toml = "players.noisy.noise = 20\n[[stage]]\nmatch = ['noisy', 'random']\ngames = 16";
        let experiment = workbench.experiment_from_text("lone", toml, None).unwrap();
        let run = experiment.run(&Options::default().threads(threads)).unwrap().run;
        assert_eq!((run.batch_keys().len(), arrived.0.lock().unwrap().len()), (1, threads));
        run.digest()
    };
    assert_eq!(play(3), play(1));
}
