//! The `difficulty` stage: how often reference players beat each level, in each seat.

use renard_rules::Seat;
use renard_store::Result;
use renard_store::findings::{Cell, Estimate, Figure, Findings, Unit};

use super::{Lineup, StepFault, WinRates};
use crate::reading::{own_or_start, pairs_each};
use renard_core::{Openings, Plan, Pool, Request, Run, Stage, StageKind, StageReader, metric};

pub(super) fn kind() -> StageKind {
    StageKind::new("difficulty", &["reference", "games", "openings"], Difficulty::read).with_version(1)
}

struct Difficulty {
    levels: Lineup,
    references: Lineup,
    pairs_each: u64,
    openings: Openings,
}

impl Difficulty {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let levels = Lineup::read(stage, "difficulty", 1)?;
        let references = Lineup::read(stage, "reference", 1)?;
        let pairs_each = pairs_each(stage, levels.len() * references.len())?;
        Ok(Self { levels, references, pairs_each, openings: own_or_start(stage, Pool::Testing)? })
    }

    fn title(&self) -> String {
        format!("Who beats each level {}", self.openings.describe())
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<[WinRates; 2]> {
        let references = self.references.contenders(run)?;
        let mut requests = Vec::new();
        for level in self.levels.contenders(run)? {
            let request = |reference| Request::pairs(&level, reference, &self.openings, 0..self.pairs_each);
            requests.extend(references.iter().map(request));
        }
        let duels = run.duels(requests)?;
        let seat_names = run.arena()?.seats();
        let in_seat =
            |seat| WinRates::new(seat, seat_names, self.levels.names.clone(), self.references.names.clone(), &duels);
        Ok(Seat::BOTH.map(in_seat))
    }

    fn precision(&self, figures: &[Figure]) -> String {
        let reach =
            |Figure { estimate: rate, .. }: &Figure| Some((rate.high? - rate.value?).max(rate.value? - rate.low?));
        format!(
            "Each win rate comes from {} games {}, and its 95% interval reaches {} points at most.",
            Cell::Count(self.pairs_each),
            self.openings.describe(),
            (100.0 * figures.iter().filter_map(reach).fold(0.0, f64::max)).ceil()
        )
    }

    fn present(&self, sides: &[WinRates]) -> Findings {
        let mut findings = Findings::new(self.title());
        findings.figures.extend(sides.iter().flat_map(|side| side.figures(metric::WIN_RATE)));
        findings.summary.extend(WinRates::verdict_on(sides));
        findings.next = match sides.iter().all(WinRates::is_a_ladder) {
            true => "Play the levels yourself, since no reference player is a person.",
            false => "`calibrate` the levels for these reference players, as the warnings say.",
        }
        .into();
        findings.summary.push(self.precision(&findings.figures));
        for side in sides {
            findings.warnings.extend(StepFault::ALL.into_iter().filter_map(|fault| side.warning(fault)));
            findings.figures.extend(StepFault::ALL.map(|fault| count_of_steps(side, fault)));
            findings.show(side.chart(&self.openings));
        }
        sides.iter().for_each(|side| findings.show(side.table()));
        findings
    }
}

fn count_of_steps(side: &WinRates, fault: StepFault) -> Figure {
    let (words, metric) = match fault {
        StepFault::Wall => ("walls", "walls"),
        StepFault::Flat => ("flat steps", "flat_steps"),
        StepFault::Rise => ("rises", "rises"),
    };
    let count = Estimate::exact(side.steps_with(fault).len() as f64);
    let figure = Figure::new(format!("{words} for a visitor as {}", side.visitor_side()), count);
    figure.measuring(metric, Unit::Count).in_seat(Some(side.visitor_side()))
}

impl Stage for Difficulty {
    fn plan(&self) -> Plan {
        let meetings =
            self.levels.stand_ins().flat_map(|level| self.references.stand_ins().map(move |other| (level, other)));
        meetings.fold(Plan::new(self.title()), |plan, (level, reference)| {
            plan.playing(level, reference, &self.openings, 2 * self.pairs_each)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        Ok(self.present(&self.measure(run)?))
    }
}
