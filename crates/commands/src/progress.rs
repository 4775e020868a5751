//! A bar on a terminal. Anywhere else, a line for each step and one now and then.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::console::printable;

const TICKS: u64 = 1000;
/// Between lines in a file: at first the least, and then a tenth of the time so far, up to the most.
const LINE_INTERVALS: [Duration; 2] = [Duration::from_secs(5), Duration::from_secs(300)];

/// Progress on stderr. The bar is cleared when the last clone is dropped.
#[derive(Clone)]
pub struct Bar {
    bar: ProgressBar,
    shown: Arc<Mutex<Shown>>,
}

struct Shown {
    step: String,
    standing: String,
    last_line: Instant,
}

impl Default for Bar {
    fn default() -> Self {
        let style = ProgressStyle::with_template("{bar:24.yellow} {percent:>3}% {prefix:<18} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self {
            bar: ProgressBar::new(TICKS).with_style(style).with_finish(ProgressFinish::AndClear),
            shown: Arc::new(Mutex::new(Shown {
                step: String::new(),
                standing: String::new(),
                last_line: Instant::now(),
            })),
        }
    }
}

impl Bar {
    /// Shows the step at work, the share of the whole that is done, and the time left if known.
    pub fn show(&self, step: &str, done: f64, seconds_left: Option<f64>) {
        self.show_with(step, "", done, seconds_left);
    }

    /// The same, with the step's result so far.
    pub(crate) fn show_with(&self, step: &str, standing: &str, done: f64, seconds_left: Option<f64>) {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        let left = seconds_left.map(|left| format!("{} left", rough_duration(left)));
        let is_new = shown.step != step;
        if is_new || shown.standing != standing {
            (shown.step, shown.standing) = (step.into(), standing.into());
            // A narrow terminal cuts off the end.
            self.bar.set_message(printable(if standing.is_empty() {
                step.into()
            } else {
                format!("{standing} {step}")
            }));
        }
        let [least, most] = LINE_INTERVALS;
        if is_new || shown.last_line.elapsed() >= (self.bar.elapsed() / 10).clamp(least, most) {
            shown.last_line = Instant::now();
            let parts = [
                &format!("{step}: {:.0}% done", (100.0 * done).floor()),
                left.as_deref().unwrap_or_default(),
                standing,
            ];
            let update = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
            if !io::stderr().is_terminal() {
                _ = writeln!(io::stderr(), "{}", printable(if is_new { step } else { &update }));
            }
        }
        left.into_iter().for_each(|left| self.bar.set_prefix(left));
        self.bar.set_position((done * TICKS as f64) as u64);
    }
}

/// A length of time, roughly, in words.
pub(crate) fn rough_duration(seconds: f64) -> String {
    HumanDuration(Duration::try_from_secs_f64(seconds.max(1.0)).unwrap_or_default()).to_string()
}
