//! From a level as it is written to settings that are known to be playable.

use std::time::Duration;

use renard_eval::fox::Evaluator;
use renard_rules::fox::FoxAndHens;
use renard_rules::{Game, RuleError, Seat};

use super::candidates::Style;
use super::mistakes::Mistakes;
use super::options::SearchOptions;
use super::table::Table;
use super::{Level, Side};

/// How one side plays.
#[derive(Clone, Debug)]
pub(super) struct Settings {
    pub depth: Option<u32>,
    pub nodes: u64,
    pub table_kib: u32,
    pub evaluator: Evaluator,
    /// The evaluator of hens who miss the reply, without the features that would show it.
    pub blind_to_threats: Evaluator,
    pub options: SearchOptions,
    pub mistakes: Mistakes,
    pub style: Style,
    pub hunt: f64,
    pub stateless: bool,
}

impl Settings {
    /// The settings of both sides, in the order of the seats.
    pub(super) fn of(level: &Level, time: Option<Duration>) -> Result<[Self; 2], RuleError> {
        level.check(Evaluator::new)?;
        let [hens, fox] = Seat::BOTH.map(|seat| Self::of_side(level, seat, time));
        Ok([hens?, fox?])
    }

    #[inline(never)]
    fn of_side(level: &Level, seat: Seat, time: Option<Duration>) -> Result<Self, RuleError> {
        let side = &level.side(seat);
        let options = side.search.resolved();
        let weights = side.weights.clone().unwrap_or_default();
        let evaluator = Evaluator::new(&weights)?;
        let blind_to_threats = Evaluator::new(&weights.iter().chain([("threats", 0.0), ("learnt", 0.0)]).collect())?;
        if side.depth.is_none() && side.nodes.is_none() && time.is_none() {
            let seat = FoxAndHens.seat_names()[seat.index()];
            return Err(RuleError::new(format!(
                "this player would think for ever as the {seat}: give it `nodes`, `depth` or `time`"
            )));
        }
        if side.depth.is_none() && !options.iterative_deepening {
            return Err(RuleError::new("with `search.iterative_deepening` off, a player needs a `depth`"));
        }
        Ok(Self {
            depth: side.depth,
            nodes: side.nodes.unwrap_or(u64::MAX),
            table_kib: side.table_kib.unwrap_or_else(|| table_kib_for(side, time)),
            evaluator,
            blind_to_threats,
            options,
            mistakes: Mistakes::of(side),
            style: Style::of(side),
            hunt: side.hunt.unwrap_or_default(),
            stateless: level.stateless.unwrap_or_default(),
        })
    }
}

/// About an entry for each node of one search, so that clearing costs far less than a move.
fn table_kib_for(side: &Side, time: Option<Duration>) -> u32 {
    const LARGEST_KIB: u64 = 32 * 1024;
    const ENTRIES_PER_MICROSECOND: u64 = 2;
    let by_depth = side.depth.map(|depth| 64 << depth.min(32));
    let by_time = time.map(|time| time.as_micros() as u64 * ENTRIES_PER_MICROSECOND);
    let entries = [side.nodes, by_depth, by_time].into_iter().flatten().min().unwrap_or(u64::MAX);
    entries.div_ceil(Table::ENTRIES_PER_KIB).clamp(4, LARGEST_KIB) as u32
}
