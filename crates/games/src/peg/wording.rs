//! Very large and very small numbers in words.

use renard_solve::peg::Solutions;
use renard_store::findings::{Cell, Estimate};

/// Three figures: `0.25`, `3,930`, `7.41 × 10⁷`.
fn rough(number: f64) -> String {
    let scientific = format!("{number:.2e}");
    match scientific.split_once('e') {
        Some((digits, power)) if number >= 1e6 => {
            let raised = power.chars().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize));
            format!("{digits} × 10{}", raised.collect::<String>())
        }
        _ => {
            let decimals = u8::from(number < 100.0) + u8::from(number < 10.0);
            Cell::Number(Estimate::exact(scientific.parse().unwrap_or(number)), decimals).to_string()
        }
    }
}

/// A chance as odds, with its interval if it was sampled.
pub(super) fn odds(chance: Estimate) -> String {
    let one_in = |part: Option<f64>| part.filter(|&chance| chance > 0.0).map(|chance| rough(chance.recip()));
    match (one_in(chance.value), one_in(chance.high), one_in(chance.low)) {
        (None, None, _) => "never".into(),
        (None, Some(best), _) => format!("less than 1 time in {best}"),
        (Some(value), None, _) => format!("1 time in {value}"),
        (Some(value), Some(best), Some(worst)) => format!("1 time in {value} ({best} to {worst})"),
        (Some(value), Some(best), None) => format!("1 time in {value} ({best} or more)"),
    }
}

/// A count with every digit, even past 64 bits.
pub(super) fn count(count: u128) -> Cell {
    u64::try_from(count)
        .map_or_else(|_| format!("{},{:03}", self::count(count / 1000), count % 1000).into(), Cell::Count)
}

pub(super) fn solutions(solutions: Solutions) -> String {
    match solutions {
        Solutions::Exact(exact) => count(exact).to_string(),
        Solutions::Sampled(Estimate { value: Some(value), low: Some(low), high: Some(high), .. }) => {
            format!("{} ({} to {})", rough(value), rough(low), rough(high))
        }
        Solutions::Sampled(_) => "unknown".into(),
    }
}

pub(super) fn jumps(count: u32) -> String {
    format!("{count} jump{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extreme_numbers_are_readable() {
        assert_eq!(count(u128::from(u64::MAX) * 1000 + 7).to_string(), "18,446,744,073,709,551,615,007");
        assert_eq!(odds(Estimate::exact(1.3488e-8)), "1 time in 7.41 × 10⁷");
        assert_eq!(odds(Estimate::new(Some(0.25), Some(0.2), Some(0.5))), "1 time in 4.00 (2.00 to 5.00)");
        assert_eq!(odds(Estimate::new(Some(0.0), Some(0.0), Some(1.5e-4))), "less than 1 time in 6,670");
        assert_eq!(odds(Estimate::exact(0.0)), "never");
    }
}
