use std::fmt::Display;

use hyper::StatusCode;
use renard_rules::RuleError;
use renard_store::{Error, ErrorKind};

/// What a request gets.
pub(crate) type ApiResult<T = serde_json::Value> = Result<T, ApiError>;

/// Why a request was not granted.
#[derive(Debug)]
pub(crate) struct ApiError {
    pub(crate) status: StatusCode,
    pub(crate) message: String,
}

impl ApiError {
    /// A message may quote the request, so it is kept short.
    const MAX_CHARS: usize = 600;

    pub(crate) fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string().chars().take(Self::MAX_CHARS).collect() }
    }

    pub(crate) fn bad_request(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub(crate) fn not_found(message: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    /// The game is not where the page thinks it is, as when another tab has played on.
    pub(crate) fn conflict(message: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, message)
    }
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        match error.kind() {
            ErrorKind::BadInput => Self::bad_request(error),
            _ => Self::new(StatusCode::INTERNAL_SERVER_ERROR, error),
        }
    }
}

impl From<RuleError> for ApiError {
    fn from(error: RuleError) -> Self {
        Self::bad_request(error)
    }
}
