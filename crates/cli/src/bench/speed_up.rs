//! The speed of some work against the number of its threads.

use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};

use super::numbers::{keep, typical};

pub(super) struct SpeedUp<'a> {
    /// The numbers of threads, from 1 up.
    counts: &'a [usize],
    unit: &'a str,
    chart: Chart,
    pub(super) table: Table,
}

impl<'a> SpeedUp<'a> {
    pub(super) fn new(counts: &'a [usize], unit: &'a str) -> Self {
        let x = Axis::categories("Threads", counts.iter().map(usize::to_string));
        let mut chart = Chart::new("Scaling with threads", ChartKind::Bars, x, Axis::linear("Times one thread"));
        let ideal = (0..).map(f64::from).zip(counts.iter().map(|&count| Estimate::exact(count as f64)));
        chart.series.push(Series::new("ideal", ideal));
        Self { counts, unit, chart, table: Table::new(unit, ["Work", "Threads", unit, "Times one thread"]) }
    }

    /// Adds some work, with each repeat's speed on each count, and gives a sentence about the most threads.
    pub(super) fn add(&mut self, findings: &mut Findings, work: &str, repeats: &[Vec<f64>]) -> String {
        let (mut gains, mut sentence) = (Vec::new(), String::new());
        for (index, &count) in self.counts.iter().enumerate() {
            let place = format!("in {work} on {count} thread{}", if count == 1 { "" } else { "s" });
            let speed = typical(repeats.iter().map(|speeds| speeds[index]));
            let speed = keep(findings, format!("{} {place}", self.unit.to_lowercase()), speed);
            let gain = typical(repeats.iter().map(|speeds| speeds[index] / speeds[0]));
            let gain_cell = (count > 1).then(|| keep(findings, format!("speed-up {place}"), gain));
            let against_one = gain_cell.as_ref().map(|gain| format!(", or {gain} times as many as on one"));
            sentence = format!("{speed} {} {place}{}.", self.unit.to_lowercase(), against_one.unwrap_or_default());
            self.table.rows.push(vec![work.into(), Cell::Count(count as u64), speed, gain_cell.unwrap_or(Cell::Empty)]);
            gains.push((index as f64, gain));
        }
        self.chart.series.push(Series::new(work, gains));
        sentence
    }

    pub(super) fn show(self, findings: &mut Findings) {
        findings.blocks.extend((self.counts.len() > 1).then(|| self.chart.into()));
        findings.show(self.table);
    }
}
