use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use renard_store::{Error, Result};

use super::Options;

const STANDING_INTERVAL: Duration = Duration::from_millis(250);

/// How far a run is.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The stage at work, counted from 1.
    pub stage: usize,
    /// The number of stages.
    pub stages: usize,
    /// Its title.
    pub title: String,
    /// The share of the whole run that is done, from 0 to 1.
    pub done: f64,
    /// A guess at the time left, once there is something to go by.
    pub seconds_left: Option<f64>,
    /// Why games are not being played, such as the reason that a cluster gives for a pending job.
    pub waiting: Option<String>,
    /// The stage's result so far, in a few words.
    pub standing: Option<String>,
}

/// The step at work, as in `[2/3] A against B`.
impl std::fmt::Display for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // The reason comes before the title, since a narrow terminal cuts off the end.
        let waiting = self.waiting.as_ref().map(|reason| format!("({reason}) ")).unwrap_or_default();
        write!(f, "[{}/{}] {waiting}{}", self.stage, self.stages, self.title)
    }
}

pub(crate) type Listener = Arc<dyn Fn(&Progress) + Send + Sync>;

/// Reports a stage's progress, and tells whether the user has asked for a stop. Any thread may use it.
#[derive(Clone)]
pub struct Monitor(Arc<Shared>);

struct Shared {
    interrupt: Arc<AtomicBool>,
    listener: Option<Listener>,
    /// Each stage's title and guessed cost.
    stages: Vec<(String, f64)>,
    meter: Mutex<Meter>,
}

struct Meter {
    stage: usize,
    share: f64,
    /// The share of the stage that was stored already, and so took no time.
    stored: f64,
    began: Instant,
    /// The seconds that a unit of cost took in the last stage that played.
    pace: Option<f64>,
    waiting: Option<String>,
    /// With when it was worked out.
    standing: Option<(String, Instant)>,
}

impl Meter {
    fn new(stage: usize, pace: Option<f64>) -> Self {
        Self { stage, share: 0.0, stored: 0.0, began: Instant::now(), pace, waiting: None, standing: None }
    }
}

impl Monitor {
    /// For stages with these titles and guessed costs.
    pub(crate) fn new(options: &Options, stages: Vec<(String, f64)>) -> Self {
        let interrupt = options.interrupt.clone();
        let listener = options.listener.clone();
        let meter = Meter::new(0, None);
        Self(Arc::new(Shared { interrupt, listener, stages, meter: Mutex::new(meter) }))
    }

    /// Whether the user has asked for a stop.
    pub fn is_interrupted(&self) -> bool {
        self.0.interrupt.load(Ordering::Relaxed)
    }

    /// An error once the user has asked for a stop. Long computations call it several times a second.
    pub fn check(&self) -> Result<()> {
        if self.is_interrupted() { Err(Error::interrupted()) } else { Ok(()) }
    }

    /// Says what share of the stage is done, from 0 to 1. Games that are planned count by themselves.
    pub fn advance(&self, share: f64) {
        self.advance_with(share, false);
    }

    /// Says why games are not being played, or with `None` that nothing holds them up.
    #[doc(hidden)]
    pub fn set_waiting(&self, reason: Option<String>) {
        let mut meter = self.meter();
        if meter.waiting != reason {
            meter.waiting = reason;
            self.tell(&meter);
        }
    }

    /// Says how the stage stands, in a few words. `words` is called only a few times a second, and only if someone
    /// listens.
    pub fn set_standing(&self, words: impl FnOnce() -> String) {
        let mut meter = self.meter();
        if self.0.listener.is_some()
            && meter.standing.as_ref().is_none_or(|(_, then)| then.elapsed() >= STANDING_INTERVAL)
        {
            meter.standing = Some((words(), Instant::now()));
            self.tell(&meter);
        }
    }

    pub(crate) fn advance_with(&self, share: f64, was_stored: bool) {
        let mut meter = self.meter();
        let gain = (share.min(1.0) - meter.share).max(0.0);
        meter.share += gain;
        meter.stored += if was_stored { gain } else { 0.0 };
        let worked = meter.share - meter.stored;
        let seconds = meter.began.elapsed().as_secs_f64();
        if worked > 0.01 && seconds > 1.0 {
            meter.pace = Some(seconds / (worked * self.0.stages[meter.stage].1));
        }
        self.tell(&meter);
    }

    pub(crate) fn begin(&self, stage: usize) {
        let mut meter = self.meter();
        *meter = Meter::new(stage, meter.pace);
        self.tell(&meter);
    }

    fn meter(&self) -> MutexGuard<'_, Meter> {
        self.0.meter.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tell(&self, meter: &Meter) {
        let Some(listener) = &self.0.listener else { return };
        let stages = &self.0.stages;
        let cost = |stages: &[(String, f64)]| stages.iter().map(|stage| stage.1).sum::<f64>();
        let (title, own_cost) = stages[meter.stage].clone();
        let left = cost(&stages[meter.stage..]) - meter.share * own_cost;
        let done = 1.0 - left / cost(stages);
        let seconds_left = meter.pace.map(|pace| pace * left.max(0.0));
        let waiting = meter.waiting.clone();
        let standing = meter.standing.as_ref().map(|(words, _)| words.clone());
        listener(&Progress {
            stage: meter.stage + 1,
            stages: stages.len(),
            title,
            done,
            seconds_left,
            waiting,
            standing,
        });
    }
}
