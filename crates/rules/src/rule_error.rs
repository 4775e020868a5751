use std::fmt;

use crate::PositionFault;

/// Why a position or a move was refused, in words for the person who wrote it.
#[derive(Clone, Debug, Eq)]
pub struct RuleError {
    cause: String,
    fault: Option<PositionFault>,
}

impl RuleError {
    /// An error with this cause, which should say what would be accepted.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), fault: None }
    }

    pub(crate) fn with_fault(self, fault: PositionFault) -> Self {
        Self { fault: Some(fault), ..self }
    }

    /// The cause as data, if this refuses a position of Fox and Hens or of peg solitaire.
    pub fn position_fault(&self) -> Option<PositionFault> {
        self.fault
    }

    /// Someone's text as a message should show it: in backticks, short, and on one line.
    pub fn quote(text: &str) -> String {
        const LONGEST: usize = 60;
        let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
        let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
        format!("`{shown}{more}`")
    }
}

/// The fault only repeats the words, so an error equals one that [`RuleError::new`] makes from them.
impl PartialEq for RuleError {
    fn eq(&self, other: &Self) -> bool {
        self.cause == other.cause
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for RuleError {}
