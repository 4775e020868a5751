//! The `[slurm]` table of an experiment. None of it changes the games, or the run's id.

use std::ops::RangeInclusive;
use std::time::Duration;

use renard_core::Section;
use renard_search::read_duration;
use renard_store::{Error, Result};
use serde_json::Value;

/// The keys that are passed on as they are, with `sbatch`'s names for them. There is no key for
/// any flag at all, since a stored run may be a stranger's and some flags run or overwrite files.
const SBATCH_KEYS: [(&str, &str); 5] = [
    ("partition", "partition"),
    ("account", "account"),
    ("qos", "qos"),
    ("constraint", "constraint"),
    ("memory", "mem"),
];
const OTHER_KEYS: [&str; 5] = ["time", "cores", "throttle", "task_time", "retries"];
const DEFAULT_TASK_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Debug)]
pub(super) struct Config {
    /// What each task asks for, as flags of `sbatch`.
    pub(super) flags: Vec<String>,
    pub(super) cores: usize,
    /// The most tasks that run at once.
    pub(super) throttle: usize,
    /// How long a task should play, if there is work enough.
    pub(super) task_time: Duration,
    /// How often a task that delivers nothing is sent again.
    pub(super) retries: usize,
}

impl Config {
    pub(super) fn read(section: Option<Section<'_>>) -> Result<Self> {
        let mut config = Self { flags: Vec::new(), cores: 1, throttle: 32, task_time: DEFAULT_TASK_TIME, retries: 3 };
        let Some(section) = section else { return Ok(config) };
        section.allow(&[SBATCH_KEYS.map(|(key, _)| key), OTHER_KEYS].concat())?;
        let refuse = |key: &str, why: &str| section.locate(key, Error::bad_input(format!("`{key}` must be {why}")));
        for (key, flag) in SBATCH_KEYS {
            let Some(name) = section.optional::<String>(key)? else { continue };
            if name.is_empty() || name.len() > 200 || name.contains(|c: char| c.is_control() || c.is_whitespace()) {
                return Err(refuse(key, "one word, as `sbatch` takes it"));
            }
            config.flags.push(format!("--{flag}={name}"));
        }
        let count = |key: &str, bounds: RangeInclusive<usize>, default: usize| match section.optional(key)? {
            Some(count) if !bounds.contains(&count) => {
                Err(refuse(key, &format!("from {} to {}, not {count}", bounds.start(), bounds.end())))
            }
            count => Ok(count.unwrap_or(default)),
        };
        config.cores = count("cores", 1..=1024, config.cores)?;
        config.throttle = count("throttle", 1..=100_000, config.throttle)?;
        config.retries = count("retries", 0..=100, config.retries)?;
        if let Some(time) = section.table().get("time") {
            let unreadable = || refuse("time", "a time above zero, like \"30min\", or Slurm's \"1:30:00\"");
            let minutes = minutes(time).filter(|&minutes| minutes > 0).ok_or_else(unreadable)?;
            config.flags.push(format!("--time={minutes}"));
            config.task_time = config.task_time.min(Duration::from_secs(minutes * 60 / 4));
        }
        if let Some(text) = section.optional::<String>("task_time")? {
            config.task_time =
                read_duration(&text).map_err(|error| section.locate("task_time", Error::bad_input(error)))?;
        }
        Ok(config)
    }
}

/// A time limit in our spelling or any of Slurm's, rounded up to minutes as Slurm does.
fn minutes(time: &Value) -> Option<u64> {
    let text = time.as_str().map_or_else(|| time.to_string(), |text| text.trim().to_owned());
    if let Ok(time) = read_duration(&text) {
        return Some(time.as_micros().div_ceil(60_000_000) as u64);
    }
    let number = |text: &str| text.parse::<u32>().ok().map(u64::from);
    let (days, clock) = match text.split_once('-') {
        Some((days, clock)) => (Some(number(days)?), clock),
        None => (None, text.as_str()),
    };
    let parts: Vec<u64> = clock.split(':').map(number).collect::<Option<_>>()?;
    let units: &[u64] = if days.is_some() || parts.len() == 3 { &[3600, 60, 1] } else { &[60, 1] };
    let seconds: u64 = parts.iter().zip(units).map(|(part, unit)| part * unit).sum();
    (parts.len() <= units.len()).then(|| (days.unwrap_or(0) * 86_400 + seconds).div_ceil(60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_time_format_of_sbatch_is_read() {
        let times =
            [("90", 90), ("2:01", 3), ("1:30:00", 90), ("1-2", 1560), ("1-0:5", 1445), ("0-0:0:1", 1), ("1.5h", 90)];
        for (text, expected) in times {
            assert_eq!(minutes(&text.into()), Some(expected), "{text}");
        }
        assert_eq!(minutes(&45.into()), Some(45));
        for text in ["", "-1", "1:2:3:4", "soon", "1-", "99999999999999999999"] {
            assert_eq!(minutes(&text.into()), None, "{text}");
        }
    }
}
