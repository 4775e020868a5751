//! Searches that went past their limit on nodes or depth, by the engine's own account.

use renard_core::Limits;
use renard_search::Analysis;
use renard_store::findings::Cell;

/// A search may pass its limit by this factor, since engines look at their limits only now and then.
const TOLERANCE: f64 = 1.5;
/// Nor is a first iteration an overrun, which every engine finishes to have a move.
const SPARE_NODES: f64 = 100.0;

/// One program's searches.
#[derive(Default)]
pub(super) struct Overruns {
    nodes: Tally,
    depth: Tally,
}

#[derive(Default)]
struct Tally {
    searches: u64,
    overruns: u64,
    /// What was taken and what was allowed, in the greatest overrun.
    worst: Option<(f64, f64)>,
}

impl Overruns {
    pub(super) fn add(&mut self, limits: &Limits, analysis: &Analysis<String>) {
        self.nodes.add(limits.nodes, analysis.nodes as f64, SPARE_NODES);
        self.depth.add(limits.depth, analysis.depth.into(), 1.0);
    }

    pub(super) fn notes(&self, command: &str) -> Vec<String> {
        [self.nodes.note(command, "nodes"), self.depth.note(command, "depth")].into_iter().flatten().collect()
    }
}

impl Tally {
    fn add(&mut self, allowed: Option<f64>, taken: f64, spare: f64) {
        let Some(allowed) = allowed else { return };
        self.searches += 1;
        if taken > TOLERANCE * allowed + spare {
            self.overruns += 1;
            self.worst = self.worst.filter(|worst| worst.0 / worst.1 >= taken / allowed).or(Some((taken, allowed)));
        }
    }

    fn note(&self, command: &str, key: &str) -> Option<String> {
        let (taken, allowed) = self.worst?;
        let [overruns, searches, taken, allowed] =
            [self.overruns, self.searches, taken as u64, allowed as u64].map(Cell::Count);
        Some(format!(
            "The engine `{command}` overran its `{key}` in {overruns} of {searches} searches: at worst it reported \
             {taken}, and was given {allowed}. Its results are not those of that limit."
        ))
    }
}
