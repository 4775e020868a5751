//! Why a request failed. The page words each [`Code`] itself; the English message is for other readers.

use std::fmt::Display;

use hyper::StatusCode;
use renard_rules::{PositionFault, RuleError};
use renard_store::{Error, ErrorKind};
use serde::Serialize;
use serde_json::{Value, json};

pub(crate) type ApiResult<T = Value> = Result<T, ApiError>;

/// Each has its words under `problems` in the page's `i18n/` files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Code {
    /// Something that the page would never send.
    BadRequest,
    Forbidden,
    TooLarge,
    Busy,
    /// The game is not where the page thinks it is, as when another tab has played on.
    Stale,
    NoSuchGame,
    NoSuchOpponent,
    NoSuchBoard,
    NoSuchRun,
    NoSuchStoredGame,
    BadPosition,
    FinishedPosition,
    IllegalMove,
    /// A file, a disk or an engine failed. Only the message says how, so it is also logged.
    Failed,
}

impl Code {
    fn status(self) -> StatusCode {
        match self {
            Self::Forbidden => StatusCode::FORBIDDEN,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Busy => StatusCode::TOO_MANY_REQUESTS,
            Self::Stale => StatusCode::CONFLICT,
            Self::NoSuchGame | Self::NoSuchRun | Self::NoSuchStoredGame => StatusCode::NOT_FOUND,
            Self::Failed => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

#[derive(Debug)]
pub(crate) struct ApiError {
    pub(crate) status: StatusCode,
    pub(crate) code: Code,
    pub(crate) message: String,
    fault: Option<PositionFault>,
}

impl ApiError {
    /// A message may quote the request, so it is kept short.
    const MAX_CHARS: usize = 600;

    pub(crate) fn new(code: Code, message: impl Display) -> Self {
        let message = message.to_string().chars().take(Self::MAX_CHARS).collect();
        Self { status: code.status(), code, message, fault: None }
    }

    pub(crate) fn bad_request(message: impl Display) -> Self {
        Self::new(Code::BadRequest, message)
    }

    pub(crate) fn bad_position(error: RuleError) -> Self {
        Self { fault: error.position_fault(), ..Self::new(Code::BadPosition, error) }
    }

    pub(crate) fn illegal_move(error: impl Display) -> Self {
        Self::new(Code::IllegalMove, error)
    }

    /// With a status more exact than its code's.
    pub(crate) fn with_status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({ "error": self.message, "code": self.code, "fault": self.fault.and_then(fault_json) })
    }
}

fn fault_json(fault: PositionFault) -> Option<Value> {
    Some(match fault {
        PositionFault::RowCount { found, expected } => {
            json!({ "kind": "rowCount", "found": found, "expected": expected })
        }
        PositionFault::RowLength { row, expected } => json!({ "kind": "rowLength", "row": row, "expected": expected }),
        PositionFault::UnknownMark(mark) => json!({ "kind": "unknownMark", "mark": mark }),
        PositionFault::SideToMove => json!({ "kind": "sideToMove" }),
        PositionFault::Plies(most) => json!({ "kind": "plies", "expected": most }),
        PositionFault::TrailingText => json!({ "kind": "trailingText" }),
        PositionFault::FoxCount(found) => json!({ "kind": "foxCount", "found": found }),
        PositionFault::TooManyHens { found, most } => {
            json!({ "kind": "tooManyHens", "found": found, "expected": most })
        }
        PositionFault::NoPegs => json!({ "kind": "noPegs" }),
        _ => return None,
    })
}

impl From<Error> for ApiError {
    fn from(error: Error) -> Self {
        let is_bad_input = error.kind() == ErrorKind::BadInput;
        let failed = Self::new(Code::Failed, error);
        if is_bad_input { failed.with_status(StatusCode::BAD_REQUEST) } else { failed }
    }
}
