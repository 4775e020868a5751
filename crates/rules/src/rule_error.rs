use std::fmt;

/// Why a position or a move was refused, in words for the person who wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError {
    cause: String,
}

impl RuleError {
    /// An error with this cause, which should say what would be accepted.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into() }
    }

    /// Someone's text as a message should show it: in backticks, short, and on one line.
    pub fn quote(text: &str) -> String {
        const LONGEST: usize = 60;
        let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
        let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
        format!("`{shown}{more}`")
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for RuleError {}
