//! What the system can tell about the machine and this process. Nothing here names the host or its user.

use std::time::Instant;

use renard_store::findings::{Findings, Table};
use renard_store::run::Manifest;

use crate::Workload;
use crate::numbers::{KIB, MIB};

/// The first section of every measurement. Its one table says what it ran on.
pub(crate) fn section(workload: Workload, games: &[Manifest]) -> Findings {
    let unknown = || "unknown".to_owned();
    let processor = field("/proc/cpuinfo", "model name").unwrap_or_else(unknown);
    let cores = std::thread::available_parallelism().map_or_else(|_| unknown(), |cores| cores.to_string());
    let memory = bytes("/proc/meminfo", "MemTotal").map_or_else(unknown, |all| format!("{:.0} GiB", all / MIB / KIB));
    let games_a_run = workload.games.map_or_else(String::new, |games| format!(", {games} games a run"));
    let facts = [
        ("Processor", processor.clone()),
        ("Cores", cores.clone()),
        ("Memory", memory),
        ("System", format!("{} on {}", std::env::consts::OS, std::env::consts::ARCH)),
        ("Build", if cfg!(debug_assertions) { "debug" } else { "release" }.into()),
        ("Workload", format!("{}, seed {}{games_a_run}", workload.choose("full", "quick"), workload.seed)),
    ];
    let mut table = Table::new("What was measured on", ["What", "Value"]);
    table.rows.extend(facts.map(|(name, value)| vec![name.into(), value.into()]));
    let engine = |game: &Manifest| vec![format!("Engine of {}", game.game_title).into(), game.engine.as_str().into()];
    table.rows.extend(games.iter().map(engine));

    let mut findings = Findings::new("The machine");
    findings.summary.push(format!(
        "Processor: {processor}. Cores: {cores}. Each timing was taken {} times, and its 95% interval shows the spread between them.",
        workload.repeats
    ));
    findings.show(table);
    findings
}

/// The most memory that this process has had resident, in bytes.
pub(crate) fn peak_resident() -> Option<f64> {
    // `getrusage` would count the process that started this one too.
    bytes("/proc/self/status", "VmHWM")
}

/// The value after `name:` in one of Linux's files of such lines.
fn field(path: &str, name: &str) -> Option<String> {
    let text = std::fs::read_to_string(path).ok()?;
    let (_, value) = text.lines().filter_map(|line| line.split_once(':')).find(|(key, _)| key.trim() == name)?;
    Some(value.trim().to_owned())
}

fn bytes(path: &str, name: &str) -> Option<f64> {
    Some(field(path, name)?.strip_suffix(" kB")?.parse::<f64>().ok()? * KIB)
}

/// Times some work by the clock, and by the processor time of all this process's threads.
pub(crate) struct Stopwatch(Instant, Option<f64>);

/// What a [`Stopwatch`] read, in seconds.
#[derive(Clone, Copy)]
pub(crate) struct Times {
    pub(crate) clock: f64,
    pub(crate) processor: Option<f64>,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self(Instant::now(), processor_seconds())
    }

    pub(crate) fn read(&self) -> Times {
        let processor = processor_seconds().zip(self.1).map(|(now, then)| now - then);
        Times { clock: self.0.elapsed().as_secs_f64(), processor }
    }
}

impl Times {
    /// How many cores were at work, on average.
    pub(crate) fn cores(self) -> Option<f64> {
        Some(self.processor? / self.clock)
    }

    /// For spells of work that never waits: a warning if one did not have a core to itself.
    pub(crate) fn warning(spells: impl IntoIterator<Item = Self>) -> Option<String> {
        let share = spells.into_iter().filter_map(Self::cores).reduce(f64::min)?;
        (share < 0.9).then(|| {
            format!(
                "The machine was busy: some work had only {:.0}% of a core, so its times are too long.",
                100.0 * share
            )
        })
    }
}

#[cfg(unix)]
fn processor_seconds() -> Option<f64> {
    let mut time = libc::timespec::default();
    // SAFETY: it writes only to `time`, which outlives the call.
    let status = unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &raw mut time) };
    (status == 0).then(|| time.tv_sec as f64 + time.tv_nsec as f64 / 1e9)
}

#[cfg(not(unix))]
fn processor_seconds() -> Option<f64> {
    None
}
