//! The stage's words, table and chart.

use renard_eval::fox::network::Network;
use renard_learn::{Example, Metrics};
use renard_rules::fox::{FEWEST_HENS, MOST_HENS};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table};

pub(super) const TITLE: &str = "Learning from the solved table";

/// A trained network, and what it learnt from.
pub(super) struct Lesson<'a> {
    pub network: &'a Network,
    /// Where it is, under the data directory.
    pub file: String,
    /// Those learnt from, and those held out.
    pub games: [u64; 2],
    /// How many positions it learnt from.
    pub learnt: u64,
    pub held_out: &'a [Example],
    /// Its marks after so many passes.
    pub path: Vec<(f64, Metrics)>,
}

impl Lesson<'_> {
    pub(super) fn findings(&self) -> Findings {
        let (mut findings, marks) = (Findings::new(TITLE), Metrics::of(self.network, self.held_out, None));
        let [games, held_out_games] = self.games.map(Cell::Count);
        findings.summary = vec![
            format!("The network learnt from {} positions near those of {games} games.", Cell::Count(self.learnt)),
            format!(
                "In {} positions from {held_out_games} other games, it names the wrong side in {}.",
                Cell::Count(marks.positions),
                Cell::Share(wrong(&marks), 1)
            ),
            format!("It is `{}` in the data directory.", self.file),
        ];
        findings.figures = vec![Figure::new("share wrong", wrong(&marks)), Figure::new("moves off", moves_off(&marks))];
        findings.show(self.table());
        findings.show(self.chart());
        findings
    }

    fn table(&self) -> Table {
        let columns = ["Hens", "Positions", "Won by the hens", "Wrong side named", "Moves off"];
        let mut table = Table::new("Errors on the games held out", columns);
        table.headline = true;
        table.note = "Moves off: the mean error in the length of the hens' wins. The positions of one game are alike, \
            so no intervals are given. Only a match shows how well a network plays."
            .into();
        for hens in FEWEST_HENS..=MOST_HENS {
            let marks = Metrics::of(self.network, self.held_out, Some(hens));
            if marks.positions > 0 {
                table.rows.push(vec![
                    u64::from(hens).into(),
                    marks.positions.into(),
                    Cell::Share(Estimate::exact(marks.wins as f64 / marks.positions as f64), 1),
                    Cell::Share(wrong(&marks), 1),
                    Cell::Number(moves_off(&marks), 1),
                ]);
            }
        }
        table
    }

    fn chart(&self) -> Chart {
        let (x, y) = (Axis::linear("Passes over the positions"), Axis::shares("Wrong side named"));
        let mut chart = Chart::new("Errors as it learns", ChartKind::Lines, x, y);
        chart
            .series
            .push(Series::new("games held out", self.path.iter().map(|(passes, marks)| (*passes, wrong(marks)))));
        chart
    }
}

fn wrong(marks: &Metrics) -> Estimate {
    Estimate::exact(marks.wrong as f64 / marks.positions as f64)
}

fn moves_off(marks: &Metrics) -> Estimate {
    Estimate::exact(marks.moves_off / marks.wins as f64)
}
