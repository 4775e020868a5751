use std::fmt;

/// A request that statistics cannot answer. Its text gives the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatsError(String);

impl StatsError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl fmt::Display for StatsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for StatsError {}
