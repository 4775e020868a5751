//! The `ladder` stage: the gaps between neighbouring levels, measured as a calibration checks its own.

use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};

use super::Lineup;
use crate::measure::{self, Match, Results, SEAT_GAPS_EXPLAINED, Seats};
use crate::words::{listed, role_names};
use renard_core::{Openings, Plan, Pool, Run, Stage, StageKind, StageReader, metric};

pub(super) fn kind() -> StageKind {
    StageKind::new("ladder", &["games", "openings"], LadderStage::read).with_version(2)
}

struct LadderStage {
    levels: Lineup,
    seat_names: [&'static str; 2],
    pairs_each: u64,
    openings: Openings,
}

impl LadderStage {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let levels = Lineup::read(stage, "ladder", 2)?;
        // On each opening a gap takes a pair of games, and one of the lower level against itself.
        let games = stage.games("games")?;
        let least = 3 * (levels.len() as u64 - 1);
        if games < least {
            let cause = format!("{} levels need at least {} games", levels.len(), least.next_multiple_of(2));
            return Err(stage.refuse("games", cause));
        }
        let pairs_each = games / least;
        Ok(Self { levels, seat_names: stage.arena()?.seats(), pairs_each, openings: stage.openings(Pool::Testing)? })
    }

    fn title(&self) -> String {
        format!("The ladder {}", self.openings.describe())
    }

    fn summarise(&self, findings: &mut Findings, results: &[Results]) {
        let steps = |between: &str, test: fn(Estimate) -> bool| -> Vec<String> {
            let pairings = (0..results.len()).flat_map(|lower| Seats::EACH.map(|seats| (lower, seats)));
            let pairings = pairings.filter(|&(lower, seats)| test(results[lower].gap_estimate(seats)));
            pairings
                .map(|(lower, seats)| self.levels.step_in_a_sentence(lower, between) + &seats.suffix(self.seat_names))
                .collect()
        };
        let reversed = steps("is weaker than", |gap| gap.high.is_some_and(|high| high < 0.0));
        let unclear = steps("over", |gap| gap.low <= Some(0.0) && gap.high.is_none_or(|high| high >= 0.0));
        if !reversed.is_empty() {
            findings.summary.push(format!("The levels are not ordered on both sides: {}.", listed(&reversed)));
        }
        if !unclear.is_empty() {
            let lead = listed(&unclear);
            findings.summary.push(format!("These games leave the order open: they show no clear lead for {lead}."));
        }
        if reversed.is_empty() && unclear.is_empty() {
            let [first, second] = self.seat_names;
            findings.summary.push(format!(
                "The levels are ordered on both sides: each clearly outplays the one before, as {first} and as {second}."
            ));
        }
        findings.summary.push(format!(
            "Each gap comes from {} games {}.",
            Cell::Count(2 * self.pairs_each),
            self.openings.describe()
        ));
        findings.next = match (reversed.is_empty(), unclear.is_empty()) {
            (true, true) => "To learn how they feel to a visitor, add a `difficulty` stage.",
            (true, false) => "Play more games, or `calibrate` the levels further apart.",
            _ => "Put them in order, or `calibrate` them with `per_seat`.",
        }
        .into();
    }

    fn figure(&self, lower: usize, seats: Seats, gap: Estimate) -> Figure {
        Figure::new(self.levels.step(lower, "over") + &seats.suffix(self.seat_names), gap)
            .measuring(metric::GAP, Unit::Elo)
            .of(&self.levels.names[lower + 1])
            .against(&self.levels.names[lower])
            .in_seat(seats.name(self.seat_names))
    }

    fn chart(&self, results: &[Results]) -> Chart {
        let (x, y) = (Axis::categories("", &self.levels.names[1..]), Axis::linear("Elo above the level before"));
        let mut chart = Chart::new("Gaps between neighbours", ChartKind::Bars, x, y);
        chart.note = "Whiskers are 95% intervals. A clean sweep gives only a bound.".into();
        for (seats, name) in Seats::ALL.into_iter().zip(role_names(self.seat_names)) {
            let gaps = results.iter().map(|results| results.gap_estimate(seats));
            chart.series.push(Series::new(name, (0..).map(f64::from).zip(gaps)));
        }
        chart
    }

    fn table(&self, results: &[Results]) -> Table {
        let [_, first, second] = role_names(self.seat_names);
        let mut table = Table::new("Each level over the one before", ["Gap", "Elo", &first, &second, "Games"]);
        table.headline = true;
        table.note = format!(
            "{SEAT_GAPS_EXPLAINED} For that, the level before also played {} games against itself. Intervals are 95%.",
            Cell::Count(self.pairs_each)
        );
        for (lower, results) in results.iter().enumerate() {
            let mut row = vec![self.levels.step(lower, "over").into()];
            row.extend(Seats::ALL.map(|seats| Cell::Signed(results.gap_estimate(seats), 0)));
            row.push((2 * self.pairs_each).into());
            table.rows.push(row);
        }
        table
    }
}

impl Stage for LadderStage {
    fn plan(&self) -> Plan {
        let pairings = self.levels.stand_ins().zip(self.levels.stand_ins().skip(1));
        pairings.fold(Plan::new(self.title()).comparing_by(self.pairs_each), |plan, (lower, upper)| {
            let plan = plan.playing(upper, lower, &self.openings, 2 * self.pairs_each);
            plan.playing(lower, lower, &self.openings, self.pairs_each)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let levels = self.levels.contenders(run)?;
        let matchups: Vec<Match> = (levels.iter().zip(&levels[1..]))
            .map(|(lower, upper)| Match { upper: upper.clone(), lower: lower.clone(), numbers: 0..self.pairs_each })
            .collect();
        let results = measure::play(run, &matchups, &self.openings, true)?;

        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, &results);
        for (lower, results) in results.iter().enumerate() {
            findings.figures.extend(Seats::ALL.map(|seats| self.figure(lower, seats, results.gap_estimate(seats))));
        }
        findings.show(self.table(&results));
        findings.show(self.chart(&results));
        Ok(findings)
    }
}
