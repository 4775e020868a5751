//! What limits a player's search.

use std::time::Duration;

use renard_search::read_duration;

use crate::SeatSettings;

/// The keys under which a game's players keep their limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LimitKeys {
    /// The positions that a move may search.
    pub nodes: &'static str,
    /// The plies that it may look ahead.
    pub depth: &'static str,
    /// The time that it may take, as text such as `20ms`.
    pub time: &'static str,
    /// A time that guards against slow devices, and that experiments ignore.
    pub time_cap: &'static str,
}

impl Default for LimitKeys {
    fn default() -> Self {
        Self { nodes: "nodes", depth: "depth", time: "time", time_cap: "time_cap" }
    }
}

/// A player's limits in one seat. A search ends at the first that it meets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Limits {
    /// The positions that a move may search.
    pub nodes: Option<f64>,
    /// The plies that it may look ahead.
    pub depth: Option<f64>,
    /// The time that it may take.
    pub time: Option<Duration>,
}

impl Limits {
    /// Reads them from a seat's settings.
    pub fn of(settings: SeatSettings<'_>, keys: LimitKeys) -> Self {
        Self {
            nodes: settings.number(keys.nodes),
            depth: settings.number(keys.depth),
            time: settings.get(keys.time).and_then(|time| read_duration(time.as_str()?).ok()),
        }
    }

    /// Whether nothing limits the search.
    pub fn is_unlimited(&self) -> bool {
        *self == Self::default()
    }

    /// About how many nodes the tightest limit allows.
    pub(crate) fn in_nodes(&self) -> Option<f64> {
        const NODES_A_SECOND: f64 = 8e6;
        let by_depth = self.depth.map(|depth| 10.0 * libm::pow(2.2, depth.min(24.0)));
        let by_time = self.time.map(|time| time.as_secs_f64() * NODES_A_SECOND);
        [self.nodes, by_depth, by_time].into_iter().flatten().reduce(f64::min)
    }
}
