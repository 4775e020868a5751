//! The `ladder` stage: the gaps between neighbouring levels, measured as a calibration checks its own.

use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table};

use super::Lineup;
use crate::measure::{self, Bout, Results, SEAT_GAPS_EXPLAINED, Track};
use crate::words::{listed, role_names};
use renard_core::{Openings, Plan, Pool, Run, Stage, StageKind, StageReader};

pub(super) fn kind() -> StageKind {
    StageKind::new("ladder", &["games", "openings"], Ladder::read)
}

struct Ladder {
    levels: Lineup,
    seats: [&'static str; 2],
    pairs_each: u64,
    openings: Openings,
}

impl Ladder {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let levels = Lineup::read(stage, "ladder", 2)?;
        // On each opening a gap takes a pair of games, and one of the lower level against itself.
        let (games, least) = (stage.games("games")?, 3 * (levels.len() as u64 - 1));
        if games < least {
            let cause = format!("{} levels need at least {} games", levels.len(), least.next_multiple_of(2));
            return Err(stage.refuse("games", cause));
        }
        let pairs_each = games / least;
        Ok(Self { levels, seats: stage.arena()?.seats(), pairs_each, openings: stage.openings(Pool::Testing)? })
    }

    fn title(&self) -> String {
        format!("The ladder {}", self.openings.describe())
    }

    fn summarise(&self, findings: &mut Findings, results: &[Results]) {
        let gap = |(lower, results): (usize, &Results)| {
            format!("{} {}", self.levels.step(lower, "over"), Cell::Signed(results.shown_gap(Track::Overall), 0))
        };
        findings.summary.push(format!(
            "The gaps in Elo are {} ({} games each {}).",
            listed(&results.iter().enumerate().map(gap).collect::<Vec<_>>()),
            Cell::Count(2 * self.pairs_each),
            self.openings.describe()
        ));
        let steps = |between: &str, test: fn(Estimate) -> bool| -> Vec<String> {
            let links = (0..results.len()).flat_map(|lower| Track::SEATS.map(|track| (lower, track)));
            let links = links.filter(|&(lower, track)| test(results[lower].shown_gap(track)));
            links.map(|(lower, track)| self.levels.step(lower, between) + &track.suffix(self.seats)).collect()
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
            let [first, second] = self.seats;
            findings.summary.push(format!(
                "The levels are ordered on both sides: each clearly outplays the one before, as {first} and as {second}."
            ));
        }
    }

    fn chart(&self, results: &[Results]) -> Chart {
        let (x, y) = (Axis::categories("", &self.levels.names[1..]), Axis::linear("Elo above the level before"));
        let mut chart = Chart::new("Gaps between neighbours", ChartKind::Bars, x, y);
        chart.note = "Whiskers are 95% intervals. A clean sweep gives only a bound.".into();
        for (track, name) in Track::ALL.into_iter().zip(role_names(self.seats)) {
            let gaps = results.iter().map(|results| results.shown_gap(track));
            chart.series.push(Series::new(name, (0..).map(f64::from).zip(gaps)));
        }
        chart
    }

    fn table(&self, results: &[Results]) -> Table {
        let [_, first, second] = role_names(self.seats);
        let mut table = Table::new("Each level over the one before", ["Gap", "Elo", &first, &second, "Games"]);
        table.headline = true;
        table.note = format!(
            "{SEAT_GAPS_EXPLAINED} For that, the level before also played {} games against itself. Intervals are 95%.",
            Cell::Count(self.pairs_each)
        );
        for (lower, results) in results.iter().enumerate() {
            let mut row = vec![self.levels.step(lower, "over").into()];
            row.extend(Track::ALL.map(|track| Cell::Signed(results.shown_gap(track), 0)));
            row.push((2 * self.pairs_each).into());
            table.rows.push(row);
        }
        table
    }
}

impl Stage for Ladder {
    fn plan(&self) -> Plan {
        let links = self.levels.stand_ins().zip(self.levels.stand_ins().skip(1));
        links.fold(Plan::new(self.title()).comparing_by(self.pairs_each), |plan, (lower, upper)| {
            let plan = plan.playing(upper, lower, &self.openings, 2 * self.pairs_each);
            plan.playing(lower, lower, &self.openings, self.pairs_each)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let levels = self.levels.contenders(run)?;
        let bouts: Vec<Bout> = (levels.iter().zip(&levels[1..]))
            .map(|(lower, upper)| Bout { upper: upper.clone(), lower: lower.clone(), numbers: 0..self.pairs_each })
            .collect();
        let results = measure::play(run, &bouts, &self.openings, true)?;

        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, &results);
        for (lower, results) in results.iter().enumerate() {
            let name = |track: Track| self.levels.step(lower, "over") + &track.suffix(self.seats);
            findings.figures.extend(Track::ALL.map(|track| Figure::new(name(track), results.shown_gap(track))));
        }
        findings.show(self.table(&results));
        findings.show(self.chart(&results));
        Ok(findings)
    }
}
