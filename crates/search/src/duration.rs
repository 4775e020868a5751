use std::time::Duration;

use renard_rules::RuleError;

const LONGEST: Duration = Duration::from_secs(24 * 3600);

/// Reads a thinking time as people write it, from a microsecond to a day.
///
/// ```
/// use renard_search::read_duration;
///
/// assert_eq!(read_duration("2,5 s"), read_duration("2500ms"));
/// assert!(read_duration("2.5").is_err());
/// ```
pub fn read_duration(text: &str) -> Result<Duration, RuleError> {
    let refuse = |why: &str| RuleError::new(format!("{} is not a time: {why}", RuleError::quote(text)));
    let lower = text.trim().to_ascii_lowercase();
    let (number, unit) =
        lower.split_at(lower.find(|c: char| !matches!(c, '0'..='9' | '.' | ',')).unwrap_or(lower.len()));
    let micros_per_unit: u64 = match unit.trim() {
        "us" | "µs" => 1,
        "ms" | "msec" | "millisecond" | "milliseconds" => 1_000,
        "s" | "sec" | "secs" | "second" | "seconds" | "seconde" | "secondes" => 1_000_000,
        "min" | "minute" | "minutes" => 60_000_000,
        "h" | "hour" | "hours" => 3_600_000_000,
        _ => return Err(refuse("write a number and a unit, like `2.5s` or `10ms`")),
    };
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    if number.contains(',') && fraction.len() == 3 && !whole.trim_start_matches('0').is_empty() {
        return Err(refuse("the comma may mark thousands or decimals, so leave it out or use a point"));
    }
    let digits: u64 = format!("{whole}{fraction}").parse().map_err(|_| refuse("its number cannot be read"))?;
    let micros = u128::from(digits) * u128::from(micros_per_unit) / 10u128.saturating_pow(fraction.len() as u32);
    u64::try_from(micros)
        .ok()
        .map(Duration::from_micros)
        .filter(|time| !time.is_zero() && *time <= LONGEST)
        .ok_or_else(|| refuse("it must be above zero and at most a day"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_time() {
        for text in ["2.5s", "2,5 s", " 2.50 S ", "2500ms", "2500\u{a0}ms", "2,5 secondes"] {
            assert_eq!(read_duration(text), Ok(Duration::from_millis(2500)), "{text}");
        }
    }

    #[test]
    fn unclear_and_impossible_times_are_refused() {
        for text in
            ["", "s", "10", "-1s", "0ms", "1,500 ms", "1.2.3s", "NaNs", "1e99s", "25h", "99999999999999999999999s"]
        {
            assert!(read_duration(text).is_err(), "{text}");
        }
    }
}
