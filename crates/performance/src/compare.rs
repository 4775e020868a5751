//! A measurement beside an earlier one.

use std::path::Path;

use renard_store::findings::{Block, Cell, Estimate, Findings, Table, Unit};
use renard_store::run::{self, StoredRun};
use renard_store::{Error, Result};

use crate::numbers::{mapped, three_digits};
use crate::stored::is_measurement;

/// How many changes are put in words: those that lie furthest beyond their margins.
const CHANGES_TOLD: usize = 5;

/// A stored measurement, to compare a new one with.
pub struct Baseline {
    id: String,
    sections: Vec<Findings>,
}

impl Baseline {
    /// The measurement that a run holds.
    pub fn of(run: &StoredRun) -> Result<Self> {
        let id = run.manifest().id.clone();
        if !is_measurement(run.manifest()) {
            return Err(Error::bad_input(format!("run {id} is not a measurement of speed")));
        }
        Ok(Self { id, sections: run.findings()? })
    }

    /// The latest measurement in a data directory, if there is one.
    pub fn latest(data: &Path) -> Result<Option<Self>> {
        let latest = run::list(data)?.into_iter().rfind(|(_, manifest)| manifest.as_ref().is_ok_and(is_measurement));
        latest.map(|(path, _)| Self::of(&StoredRun::open(&path)?)).transpose()
    }

    /// A section that sets each figure of a new measurement against this one's.
    pub(crate) fn compared_with(&self, sections: &[Findings]) -> Findings {
        let mut findings = Findings::new(format!("Compared with measurement {}", self.id));
        for (what, now) in facts(sections) {
            let changed = facts(&self.sections).find(|&(theirs, then)| theirs == what && then != now);
            findings.warnings.extend(changed.map(|(_, then)| format!("{what} differs: {then} then, and {now} now.")));
        }
        let mut judged = 0;
        let mut clear = Vec::new();
        for section in sections {
            let Some(earlier) = self.sections.iter().find(|earlier| earlier.title == section.title) else { continue };
            let mut table = Table::new(&section.title, ["Figure", "Then", "Now", "Now over then"]);
            for figure in &section.figures {
                let Some(then) = earlier.figure(&figure.name).map(|figure| figure.estimate) else { continue };
                let name = &figure.name;
                let now = figure.estimate;
                // Elo has no zero to take a ratio from.
                let is_elo = figure.unit == Unit::Elo;
                let scale = if is_elo { |elo| elo } else { f64::ln };
                let change = difference(mapped(then, scale), mapped(now, scale));
                let (cell, unit) = if is_elo {
                    (Cell::Signed(change, 0), "Elo")
                } else {
                    (three_digits(mapped(change, f64::exp)), "times")
                };
                if let (Some(low), Some(high)) = (change.low, change.high) {
                    judged += 1;
                    if low > 0.0 || high < 0.0 {
                        let clearness = (high + low).abs() / (high - low);
                        clear.push((clearness, format!("{}, {name}: {cell} {unit}.", section.title)));
                    }
                }
                if is_elo {
                    table.note = "For Elo, the last column is now less then.".into();
                }
                table.rows.push(vec![name.as_str().into(), three_digits(then), three_digits(now), cell]);
            }
            findings.blocks.extend((!table.rows.is_empty()).then(|| table.into()));
        }
        findings.summary.push(if findings.blocks.is_empty() {
            "The two have no figure in common.".into()
        } else {
            format!(
                "{} of {judged} figures with a spread changed by more than their 95% interval; chance alone does that to one in twenty.",
                clear.len()
            )
        });
        clear.sort_by(|one, other| other.0.total_cmp(&one.0));
        findings.summary.extend(clear.into_iter().take(CHANGES_TOLD).map(|(_, sentence)| sentence));
        findings
    }
}

/// The rows of the machine's table, in the first section.
fn facts(sections: &[Findings]) -> impl Iterator<Item = (&Cell, &Cell)> {
    let blocks = sections.iter().take(1).flat_map(|section| &section.blocks);
    let tables = blocks.filter_map(|block| if let Block::Table(table) = block { Some(table) } else { None });
    tables.flat_map(|table| &table.rows).filter_map(|row| row.first().zip(row.get(1)))
}

/// `now` less `then`.
fn difference(then: Estimate, now: Estimate) -> Estimate {
    now.interval().minus(then.interval()).into()
}

#[cfg(test)]
mod tests {
    use renard_store::findings::Figure;

    use super::*;

    fn measurement(processor: &str, [low, value, high]: [f64; 3]) -> Vec<Findings> {
        let mut machine = Findings::new("The machine");
        let mut table = Table::default();
        table.rows = vec![vec!["Processor".into(), processor.into()], vec!["Cores".into(), "2".into()]];
        machine.show(table);
        let mut search = Findings::new("Search");
        let estimate = Estimate::new(Some(value), Some(low), Some(high));
        search.figures =
            vec![Figure::new("speed", estimate), Figure::new("rating", estimate).measuring("elo", Unit::Elo)];
        vec![machine, search]
    }

    #[test]
    fn speeds_compare_by_ratio_and_ratings_by_difference() {
        let earlier = Baseline { id: "old".into(), sections: measurement("slow", [97.0, 100.0, 103.0]) };
        let found = earlier.compared_with(&measurement("fast", [196.0, 200.0, 204.0]));
        assert_eq!(found.summary[1..], ["Search, rating: +100 ± 5 Elo.", "Search, speed: 2.00 ± 0.07 times."]);
        assert_eq!(found.warnings, ["Processor differs: slow then, and fast now."]);
    }

    #[test]
    fn a_change_within_the_spread_is_not_told() {
        let earlier = Baseline { id: "old".into(), sections: measurement("same", [90.0, 100.0, 110.0]) };
        let found = earlier.compared_with(&measurement("same", [95.0, 105.0, 115.0]));
        assert!(matches!(&found.summary[..], [only] if only.starts_with("0 of 2 figures")), "{:?}", found.summary);
        assert!(found.warnings.is_empty());
    }
}
