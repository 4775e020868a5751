//! The `difficulty` stage: how often reference players beat each level, in each seat.

use renard_rules::Seat;
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};

use super::Lineup;
use crate::measure::{self, Match, Seats};
use crate::reading::{own_or_start, pairs_each};
use crate::words::listed;
use renard_core::{Openings, Plan, Pool, Run, Stage, StageKind, StageReader, metric};

pub(super) fn kind() -> StageKind {
    StageKind::new("difficulty", &["reference", "games", "openings"], Difficulty::read)
}

struct Difficulty {
    levels: Lineup,
    references: Lineup,
    pairs_each: u64,
    openings: Openings,
}

/// What happened when the levels held one seat.
struct WinRates {
    seat: &'static str,
    reference_seat: &'static str,
    /// For each level, the share of the games that each reference player won.
    rates: Vec<Vec<Estimate>>,
}

impl WinRates {
    /// By how much the references' mean win rate falls from a level to the next. Judging them together makes one
    /// test of it. Margins add in squares, each end apart (Newcombe's method), which holds near 0% and 100% too.
    fn fall(&self, lower: usize) -> Estimate {
        let parts = |rate: &Estimate| {
            let [value, low, high] = [rate.value, rate.low, rate.high].map(Option::unwrap_or_default);
            (value, (value - low) * (value - low), (high - value) * (high - value))
        };
        let (mut fall, mut down, mut up) = (0.0, 0.0, 0.0);
        for (easier, harder) in self.rates[lower].iter().map(parts).zip(self.rates[lower + 1].iter().map(parts)) {
            fall += easier.0 - harder.0;
            down += easier.1 + harder.2;
            up += easier.2 + harder.1;
        }
        let mean = |sum: f64| Some(sum / self.rates[lower].len() as f64);
        Estimate::new(mean(fall), mean(fall - down.sqrt()), mean(fall + up.sqrt()))
    }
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

    fn rates_in_words(&self, side: &WinRates) -> String {
        let record = |(reference, name): (usize, &String)| {
            let shown = |rates: &Vec<Estimate>| Cell::Share(Estimate::new(rates[reference].value, None, None), 0);
            let rates: Vec<String> = side.rates.iter().map(|rates| shown(rates).to_string()).collect();
            format!("{name} wins {}", listed(&rates))
        };
        let reach = |rate: &Estimate| Some((rate.high? - rate.value?).max(rate.value? - rate.low?));
        let margin = side.rates.iter().flatten().filter_map(reach).fold(0.0, f64::max);
        format!(
            "With {} playing {}, {} ({} games each {}; 95% intervals reach {} points at most).",
            listed(&self.levels.names),
            side.seat,
            self.references.names.iter().enumerate().map(record).collect::<Vec<_>>().join("; "),
            Cell::Count(self.pairs_each),
            self.openings.describe(),
            (100.0 * margin).ceil()
        )
    }

    fn order_in_words(&self, side: &WinRates) -> String {
        let steps = |between: &str, test: fn(Estimate) -> bool| -> Vec<String> {
            let lowers = (0..self.levels.len() - 1).filter(|&lower| test(side.fall(lower)));
            lowers.map(|lower| self.levels.step(lower, between)).collect()
        };
        let alike = steps("from", |fall| fall.low <= Some(0.0) && fall.high >= Some(0.0));
        let reversed = steps("is easier to beat than", |fall| fall.high < Some(0.0));
        let alike = (!alike.is_empty()).then(|| format!("these games cannot tell {}", alike.join(", nor ")));
        let faults: Vec<String> = alike.into_iter().chain(reversed).collect();
        match faults.is_empty() {
            true => format!("As {}, each level is clearly harder to beat than the one before.", side.seat),
            false => format!("As {}, {}.", side.seat, faults.join("; ")),
        }
    }

    fn chart(&self, side: &WinRates) -> Chart {
        let title = format!("Games won against each level as {}", side.seat);
        let levels = Axis::categories("", &self.levels.names);
        let mut chart = Chart::new(title, ChartKind::Bars, levels, Axis::shares("Share of games won"));
        chart.note = format!(
            "The level plays {}. Whiskers are 95% intervals, from {} games each {}.",
            side.seat,
            Cell::Count(self.pairs_each),
            self.openings.describe()
        );
        for (reference, name) in self.references.names.iter().enumerate() {
            let rates = side.rates.iter().map(|rates| rates[reference]);
            chart.series.push(Series::new(name, (0..).map(f64::from).zip(rates)));
        }
        chart
    }

    fn table(&self, sides: &[WinRates]) -> Table {
        let references = self.references.names.iter().map(String::as_str);
        let columns = ["Level", "Playing"].into_iter().chain(references).chain(["Games each", "Fall"]);
        let mut table = Table::new("Games won against each level", columns);
        table.headline = true;
        table.note = "A draw is not a win. Fall: how much less often the reference players win, on average, than \
                      against the level before. Two levels are told apart when its interval leaves out zero. \
                      Intervals are 95%."
            .into();
        for side in sides {
            for (level, (name, rates)) in self.levels.names.iter().zip(&side.rates).enumerate() {
                let mut row = vec![name.as_str().into(), side.seat.into()];
                row.extend(rates.iter().map(|&rate| Cell::Share(rate, 0)));
                row.push(self.pairs_each.into());
                row.push(level.checked_sub(1).map_or(Cell::Empty, |lower| Cell::Share(side.fall(lower), 0)));
                table.rows.push(row);
            }
        }
        table
    }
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
        let references = self.references.contenders(run)?;
        let mut matchups = Vec::new();
        for level in self.levels.contenders(run)? {
            let matchup = |lower| Match { upper: level.clone(), lower, numbers: 0..self.pairs_each };
            matchups.extend(references.iter().cloned().map(matchup));
        }
        let results = measure::play(run, &matchups, &self.openings, false)?;
        let seats = run.arena()?.seats();
        let sides = Seat::BOTH.map(|seat| {
            let by_level = results.chunks(references.len());
            let rates = by_level.map(|level| level.iter().map(|matchup| matchup.win_rate(Seats::One(seat))).collect());
            WinRates { seat: seats[seat.index()], reference_seat: seats[seat.other().index()], rates: rates.collect() }
        });

        let mut findings = Findings::new(self.title());
        findings.summary.extend(sides.iter().map(|side| self.rates_in_words(side)));
        if self.levels.len() > 1 {
            findings.summary.extend(sides.iter().map(|side| self.order_in_words(side)));
        }
        findings.show(self.table(&sides));
        for side in &sides {
            findings.show(self.chart(side));
            for (level, rates) in self.levels.names.iter().zip(&side.rates) {
                for (reference, &rate) in self.references.names.iter().zip(rates) {
                    let name = format!("win rate of {reference} against {level} as {}", side.seat);
                    let figure = Figure::new(name, rate).measuring(metric::WIN_RATE, Unit::Share);
                    findings.figures.push(figure.of(reference).against(level).in_seat(Some(side.reference_seat)));
                }
            }
        }
        Ok(findings)
    }
}
