//! Numbers as a chart writes them.

use renard_store::findings::{Cell, Estimate};

/// With the separators and the minus sign that tables use.
pub(super) fn fixed(number: f64, decimals: u8) -> String {
    if number.abs() >= 1e15 || decimals > 12 {
        return format!("{number:.2e}").replace(".00e", "e").replace('-', "−");
    }
    Cell::Number(Estimate::exact(number), decimals).to_string()
}

/// The fewest decimals that write every one of `numbers` to within `tolerance`.
pub(super) fn decimals(numbers: &[f64], tolerance: f64) -> u8 {
    let is_enough = |decimals: &u8| {
        let scale = 10f64.powi((*decimals).into());
        numbers.iter().all(|number| ((number * scale).round() / scale - number).abs() <= tolerance)
    };
    (0..=12).find(is_enough).unwrap_or(13)
}

/// A number by itself, to about three digits, in millions or billions if that is exact.
pub(super) fn brief(number: f64) -> String {
    let (unit, suffix) = [(1e12, "T"), (1e9, "G"), (1e6, "M")]
        .into_iter()
        .find(|(unit, _)| (*unit..1e15).contains(&number.abs()))
        .unwrap_or((1.0, ""));
    let number = number / unit;
    fixed(number, decimals(&[number], number.abs() / 500.0)) + suffix
}

/// Writes measured values alike, with no more digits than their spread deserves.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    decimals: u8,
    shares: bool,
}

impl Notation {
    pub(super) fn for_values(values: &[f64], shares: bool) -> Self {
        let scaled: Vec<f64> = values.iter().map(|value| if shares { 100.0 * value } else { *value }).collect();
        let (least, most) = super::scale::extremes(scaled.iter().copied()).unwrap_or_default();
        let spread = if most > least { most - least } else { most.abs() };
        Self { decimals: decimals(&scaled, spread / 40.0), shares }
    }

    pub(super) fn show(self, value: f64) -> String {
        if self.shares { fixed(100.0 * value, self.decimals) + "%" } else { fixed(value, self.decimals) }
    }

    /// As a table would write it.
    pub(super) fn with_interval(self, estimate: Estimate) -> String {
        if self.shares { Cell::Share(estimate, self.decimals) } else { Cell::Number(estimate, self.decimals) }
            .to_string()
    }

    /// The value, or else the one bound there is.
    pub(super) fn estimate(self, estimate: Estimate) -> Option<String> {
        match (estimate.value, estimate.low, estimate.high) {
            (Some(value), ..) => Some(self.show(value)),
            (None, Some(low), None) => Some(format!("> {}", self.show(low))),
            (None, None, Some(high)) => Some(format!("< {}", self.show(high))),
            _ => None,
        }
    }
}
