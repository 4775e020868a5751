//! The speed of some work against the number of its threads.

use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};

use crate::metrics::{SPEED_UP, THROUGHPUT};
use crate::numbers::{geometric_mean, keep};

/// A chart and a table of speeds on more and more threads.
pub struct SpeedUp<'a> {
    /// The numbers of threads, from 1 up.
    counts: &'a [usize],
    unit: &'a str,
    chart: Chart,
    table: Table,
}

impl<'a> SpeedUp<'a> {
    /// For these numbers of threads, with speeds in `unit`. The `method` goes under the table.
    pub fn new(counts: &'a [usize], unit: &'a str, method: String) -> Self {
        let x = Axis::categories("Threads", counts.iter().map(usize::to_string));
        let mut chart = Chart::new("Scaling with threads", ChartKind::Bars, x, Axis::linear("Times one thread"));
        let ideal = (0..).map(f64::from).zip(counts.iter().map(|&count| Estimate::exact(count as f64)));
        chart.series.push(Series::new("ideal", ideal));
        let mut table = Table::new(unit, ["Work", "Threads", unit, "Times one thread"]);
        table.note = method;
        Self { counts, unit, chart, table }
    }

    /// Adds some work, with each repeat's speed on each count, and gives a sentence about the most threads.
    pub fn add(&mut self, findings: &mut Findings, work: &str, repeats: &[Vec<f64>]) -> String {
        let mut gains = Vec::new();
        let mut sentence = String::new();
        for (index, &count) in self.counts.iter().enumerate() {
            let place = format!("in {work} on {count} thread{}", if count == 1 { "" } else { "s" });
            let speed = geometric_mean(repeats.iter().map(|speeds| speeds[index]));
            let speed = keep(findings, THROUGHPUT.figure(format!("{} {place}", self.unit.to_lowercase()), speed));
            let gain = geometric_mean(repeats.iter().map(|speeds| speeds[index] / speeds[0]));
            let gain_cell = (count > 1).then(|| keep(findings, SPEED_UP.figure(format!("speed-up {place}"), gain)));
            let against_one = gain_cell.as_ref().map(|gain| format!(", or {gain} times as many as on one"));
            sentence = format!("{speed} {} {place}{}.", self.unit.to_lowercase(), against_one.unwrap_or_default());
            self.table.rows.push(vec![work.into(), Cell::Count(count as u64), speed, gain_cell.unwrap_or(Cell::Empty)]);
            gains.push((index as f64, gain));
        }
        self.chart.series.push(Series::new(work, gains));
        sentence
    }

    /// Adds the table, and the chart if there is more than one count.
    pub fn show(self, findings: &mut Findings) {
        findings.blocks.extend((self.counts.len() > 1).then(|| self.chart.into()));
        findings.show(self.table);
    }
}
