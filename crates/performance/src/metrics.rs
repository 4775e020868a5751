//! What a measurement's figures measure.

use renard_store::findings::{Estimate, Figure, Unit};

/// A figure's metric, with its unit.
#[derive(Clone, Copy, Debug)]
pub struct Metric(&'static str, Unit);

impl Metric {
    /// A figure of this metric.
    pub fn figure(self, name: impl Into<String>, estimate: Estimate) -> Figure {
        Figure::new(name, estimate).measuring(self.0, self.1)
    }
}

/// The speed of a search.
pub const MILLION_NODES_A_SECOND: Metric = Metric("million_nodes_a_second", Unit::Number);
/// The mean depth of a search, in plies.
pub(crate) const DEPTH: Metric = Metric("depth", Unit::Number);
/// The share of a table's look-ups that find their position.
pub const TABLE_HITS: Metric = Metric("table_hits", Unit::Share);
/// What a ply more multiplies the nodes by.
pub const BRANCHING_FACTOR: Metric = Metric("branching_factor", Unit::Number);
/// The mean time of an answer.
pub(crate) const MEAN_TIME: Metric = Metric("mean_time", Unit::Milliseconds);
/// The median time of an answer.
pub const MEDIAN_TIME: Metric = Metric("median_time", Unit::Milliseconds);
/// The time of the answer that is usually slowest.
pub const WORST_TIME: Metric = Metric("worst_time", Unit::Milliseconds);
/// The share of the questions that are answered within a time.
pub const ANSWERED_IN_TIME: Metric = Metric("answered_in_time", Unit::Share);
/// The most heap in use, in KiB.
pub(crate) const HEAP_KIB: Metric = Metric("heap_kib", Unit::Number);
/// The most heap in use, in MiB.
pub const HEAP_MIB: Metric = Metric("heap_mib", Unit::Number);
/// The work done in a second.
pub(crate) const THROUGHPUT: Metric = Metric("throughput", Unit::Number);
/// A throughput over that of one thread.
pub(crate) const SPEED_UP: Metric = Metric("speed_up", Unit::Number);
/// The share of a run that no player spent choosing a move.
pub(crate) const OUTSIDE_SEARCH: Metric = Metric("outside_search", Unit::Share);
/// Processor time over the time on the clock.
pub(crate) const CORES_AT_WORK: Metric = Metric("cores_at_work", Unit::Number);
/// The time of a whole run.
pub(crate) const RUN_SECONDS: Metric = Metric("run_seconds", Unit::Number);
/// The most memory that a process had resident.
pub(crate) const RESIDENT_MIB: Metric = Metric("resident_mib", Unit::Number);
/// What ten times the games multiply a run's time by.
pub(crate) const TIME_RATIO: Metric = Metric("time_ratio", Unit::Number);
/// What ten times the games multiply its memory by.
pub(crate) const MEMORY_RATIO: Metric = Metric("memory_ratio", Unit::Number);
