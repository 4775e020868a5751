//! A game.

use renard_harness::Workbench;

pub(crate) fn register(workbench: Workbench) -> Workbench {
    workbench
}
