use serde::{Deserialize, Serialize};

use super::Estimate;

/// Rows of cells under named columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Table {
    /// Its heading.
    pub title: String,
    /// How to read it.
    pub note: String,
    /// The columns' headings.
    pub columns: Vec<String>,
    /// One cell for each column, row by row.
    pub rows: Vec<Vec<Cell>>,
    /// Whether a terminal should print it with the summary.
    pub headline: bool,
}

impl Table {
    /// A table with no rows yet.
    pub fn new(title: impl Into<String>, columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { title: title.into(), columns: columns.into_iter().map(Into::into).collect(), ..Self::default() }
    }
}

/// One entry of a table. Numbers stay numbers, so that CSV files can hold them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cell {
    /// Nothing to say.
    Empty,
    /// Words.
    Text(String),
    /// A whole number.
    Count(u64),
    /// A number, shown with so many decimals.
    Number(Estimate, u8),
    /// A difference, shown with its sign and so many decimals.
    Signed(Estimate, u8),
    /// A share from 0 to 1, shown as a percentage with so many decimals.
    Share(Estimate, u8),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<u64> for Cell {
    fn from(count: u64) -> Self {
        Self::Count(count)
    }
}

/// As a sentence or a table shows it: `1,250`, `+35 ± 12`, `97% (93 to 99)`, `above +300`.
impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (estimate, decimals, signed, scale, unit) = match self {
            Self::Empty => return Ok(()),
            Self::Text(text) => return f.write_str(text),
            Self::Count(count) => return f.write_str(&grouped(&count.to_string())),
            Self::Number(estimate, decimals) => (estimate, decimals, false, 1.0, ""),
            Self::Signed(estimate, decimals) => (estimate, decimals, true, 1.0, ""),
            Self::Share(estimate, decimals) => (estimate, decimals, false, 100.0, "%"),
        };
        let shown = |number: f64| rounded(number * scale, *decimals, signed);
        match (estimate.value, estimate.low, estimate.high) {
            (Some(value), Some(low), Some(high)) => {
                let half = (high - low) / 2.0;
                let margin = rounded(half * scale, *decimals, false);
                let centred = (low + half - value).abs() <= 0.15 * half;
                if centred && margin.contains(|digit| matches!(digit, '1'..='9')) {
                    write!(f, "{}{unit} ± {margin}", shown(value))
                } else {
                    write!(f, "{}{unit} ({} to {})", shown(value), shown(low), shown(high))
                }
            }
            (Some(value), Some(low), None) => write!(f, "{}{unit} (above {})", shown(value), shown(low)),
            (Some(value), None, Some(high)) => write!(f, "{}{unit} (below {})", shown(value), shown(high)),
            (Some(value), None, None) => write!(f, "{}{unit}", shown(value)),
            (None, Some(low), Some(high)) => write!(f, "{} to {}{unit}", shown(low), shown(high)),
            (None, Some(low), None) => write!(f, "above {}{unit}", shown(low)),
            (None, None, Some(high)) => write!(f, "below {}{unit}", shown(high)),
            (None, None, None) => f.write_str("unknown"),
        }
    }
}

fn rounded(number: f64, decimals: u8, signed: bool) -> String {
    let digits = format!("{:.*}", usize::from(decimals), number.abs());
    let zero = !digits.contains(|digit| matches!(digit, '1'..='9'));
    let sign = match (zero, number < 0.0, signed) {
        (false, true, _) => "−",
        (false, false, true) => "+",
        _ => "",
    };
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    format!("{sign}{}{fraction}", grouped(whole))
}

fn grouped(digits: &str) -> String {
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}
