//! What `squeue` says of an array's tasks.

use std::collections::HashMap;

/// The array, the task, its state, its reason, its partitions and its qualities of service.
pub(super) const FORMAT: &str = "--format=%F|%K|%T|%r|%P|%q";

/// The states that a job never leaves, and those that it leaves only if someone releases it. Any
/// other, even one that a later Slurm adds, is a job to wait for.
const ENDED: [&str; 12] = [
    "BOOT_FAIL",
    "CANCELLED",
    "COMPLETED",
    "DEADLINE",
    "FAILED",
    "NODE_FAIL",
    "OUT_OF_MEMORY",
    "PREEMPTED",
    "TIMEOUT",
    "REQUEUE_HOLD",
    "RESV_DEL_HOLD",
    "SPECIAL_EXIT",
];
/// Parts of the reasons of a job that failed to launch, and that Slurm has put back on hold.
const HELD_AFTER_FAILURE: [&str; 4] = ["launch failed", "requeued held", "requeued in held state", "JobHoldMaxRequeue"];
/// Parts of the reasons that lie in the request itself, so that waiting cannot clear them. Slurm gives some in prose.
///
/// `InvalidAccount` is not one: before Slurm 24.11, a cluster without accounting shows it on jobs that then run. Nor is
/// `PartitionNodeLimit`, which may mean only that nodes are down.
const UNSCHEDULABLE: [&str; 15] = [
    "PartitionTimeLimit",
    "PartitionConfig",
    "BadConstraints",
    "PerJob",
    "PerNode",
    "MaxMemPerLimit",
    "QOSMin",
    "InvalidQOS",
    "QOSNotAllowed",
    "AccountNotAllowed",
    "permitted to use this partition",
    "can't use this partition",
    "DependencyNeverSatisfied",
    "ReservationDeleted",
    "ReservationInvalid",
];
/// Reasons that say nothing: the scheduler has not looked yet, or our own `throttle` holds the task back.
const UNREMARKABLE: [&str; 3] = ["", "None", "JobArrayTaskLimit"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum TaskState {
    /// Running, or on its way in or out.
    Active,
    Pending(String),
    /// Pending, for a reason that waiting cannot clear.
    Unschedulable(String),
    Ended(String),
}

impl TaskState {
    /// `has_alternatives` says that the job may use any of several partitions or qualities of service. Its reason is
    /// then that of the one tried last, and another may yet take it.
    fn new(state: &str, reason: &str, has_alternatives: bool) -> Self {
        let prose = reason.replace('_', " ");
        let mentions = |parts: &[&str]| parts.iter().any(|part| prose.contains(part));
        match state {
            "PENDING" if mentions(&HELD_AFTER_FAILURE) => Self::Ended(reason.into()),
            "PENDING" if mentions(&UNSCHEDULABLE) && !has_alternatives => Self::Unschedulable(reason.into()),
            "PENDING" => Self::Pending(reason.into()),
            state if ENDED.contains(&state) => Self::Ended(state.into()),
            _ => Self::Active,
        }
    }

    /// Why it is pending, if that is worth showing.
    pub(super) fn pending_reason(&self) -> Option<&str> {
        let (Self::Pending(reason) | Self::Unschedulable(reason)) = self else { return None };
        Some(reason.as_str()).filter(|reason| !UNREMARKABLE.contains(reason))
    }
}

/// The state of each task of the array `job`, by its index.
pub(super) fn states(listing: &str, job: &str) -> HashMap<usize, TaskState> {
    let task = |line: &str| {
        let fields: Vec<&str> = line.trim().split('|').collect();
        let [array, task, state, reason, ref places @ ..] = fields[..] else { return None };
        let has_alternatives = places.iter().any(|list| list.contains(','));
        Some((task.parse().ok().filter(|_| array == job)?, TaskState::new(state, reason, has_alternatives)))
    };
    listing.lines().filter_map(task).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pending(reason: &str, partitions: &str) -> TaskState {
        states(&format!("CLUSTER: far\n7|0|PENDING|{reason}|{partitions}|normal\n"), "7").remove(&0).unwrap()
    }

    #[test]
    fn only_jobs_that_will_not_run_again_have_ended() {
        let listing = "7|0|COMPLETING|None|a|b\n7|1|PREEMPTED|None|a|b\n7|2|SUSPENDED|None|a|b\n\
                       7|3|TIMEOUT|TimeLimit|a|b\n6|4|FAILED|None|a|b\nwarning";
        let ended = |how: &str| TaskState::Ended(how.into());
        let expected = [TaskState::Active, ended("PREEMPTED"), TaskState::Active, ended("TIMEOUT")];
        assert_eq!(states(listing, "7"), expected.into_iter().enumerate().collect());
        for reason in ["launch failed requeued held", "launch failure limit exceeded requeued held"] {
            assert_eq!(pending(reason, "a"), ended(reason));
        }
    }

    #[test]
    fn a_limit_on_the_request_never_clears_unless_another_partition_may_take_the_job() {
        let reasons = [
            "PartitionTimeLimit",
            "QOSMaxWallDurationPerJobLimit",
            "QOSMaxMemoryPerJob",
            "AssocMaxCpuPerNode",
            "MaxMemPerLimit",
            "QOSMinCpuNotSatisfied",
            "QOSMinGRES",
            "AccountNotAllowed",
            "Job's QOS not permitted to use this partition (big allows long not normal)",
            "Job's_account_not_known,_so_it_can't_use_this_partition_(big_allows_lab)",
            "uid 1000 not in group permitted to use this partition (big). groups allowed: lab",
        ];
        for reason in reasons {
            assert_eq!(pending(reason, "big"), TaskState::Unschedulable(reason.into()));
            assert_eq!(pending(reason, "big,small"), TaskState::Pending(reason.into()));
        }
    }

    #[test]
    fn a_reason_that_may_clear_is_waited_out_and_shown() {
        let reasons = [
            "InvalidAccount",
            "Priority",
            "PartitionNodeLimit",
            "QOSMaxCpuPerUserLimit",
            "MaxCpuPerAccount",
            "AssocGrpCpuLimit",
            "ReqNodeNotAvail, Reserved for maintenance",
            "JobHeldAdmin",
        ];
        for reason in reasons {
            assert_eq!(pending(reason, "big"), TaskState::Pending(reason.into()));
            assert_eq!(pending(reason, "big").pending_reason(), Some(reason));
        }
        assert_eq!(pending("JobArrayTaskLimit", "big").pending_reason(), None);
    }
}
