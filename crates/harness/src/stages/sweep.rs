//! A stage.

use crate::StageKind;

pub(super) fn kinds() -> Vec<StageKind> {
    Vec::new()
}
