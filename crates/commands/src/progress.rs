//! A bar on a terminal, and a line for each step anywhere else.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

use crate::console::printable;

const TICKS: u64 = 1000;

/// Progress on stderr. The bar is cleared when the last clone is dropped.
#[derive(Clone)]
pub struct Bar {
    bar: ProgressBar,
    step: Arc<Mutex<String>>,
}

impl Default for Bar {
    fn default() -> Self {
        let style = ProgressStyle::with_template("{bar:24.yellow} {percent:>3}% {prefix:<18} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        Self {
            bar: ProgressBar::new(TICKS).with_style(style).with_finish(ProgressFinish::AndClear),
            step: Arc::default(),
        }
    }
}

impl Bar {
    /// Shows the step at work, the share of the whole that is done, and the time left if known.
    pub fn show(&self, step: &str, done: f64, seconds_left: Option<f64>) {
        let mut shown = self.step.lock().unwrap_or_else(PoisonError::into_inner);
        if *shown != step {
            *shown = step.to_owned();
            self.bar.set_message(printable(step));
            if !io::stderr().is_terminal() {
                _ = writeln!(io::stderr(), "{}", printable(step));
            }
        }
        if let Some(left) = seconds_left {
            self.bar.set_prefix(format!("{} left", rough_duration(left)));
        }
        self.bar.set_position((done * TICKS as f64) as u64);
    }
}

/// A length of time, roughly, in words.
pub(crate) fn rough_duration(seconds: f64) -> String {
    HumanDuration(Duration::try_from_secs_f64(seconds.max(1.0)).unwrap_or_default()).to_string()
}
