use std::fmt::Display;

use hyper::StatusCode;
use renard_rules::RuleError;
use renard_store::{Error, ErrorKind};

/// What a request gets.
pub(crate) type Answer<T = serde_json::Value> = Result<T, Refusal>;

/// Why a request was not granted.
#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) status: StatusCode,
    pub(crate) message: String,
}

impl Refusal {
    /// A message may quote the request, so it is kept short.
    const LONGEST: usize = 600;

    pub(crate) fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string().chars().take(Self::LONGEST).collect() }
    }

    pub(crate) fn bad(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub(crate) fn missing(message: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    /// The game is not where the page thinks it is, as when another tab has played on.
    pub(crate) fn stale(message: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, message)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error.kind() {
            ErrorKind::BadInput => Self::bad(error),
            _ => Self::new(StatusCode::INTERNAL_SERVER_ERROR, error),
        }
    }
}

impl From<RuleError> for Refusal {
    fn from(error: RuleError) -> Self {
        Self::bad(error)
    }
}
