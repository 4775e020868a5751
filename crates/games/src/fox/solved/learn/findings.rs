//! The stage's words, table and chart.

use renard_eval::fox::network::Network;
use renard_learn::{Example, Metrics};
use renard_rules::fox::{FEWEST_HENS, MOST_HENS};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};

pub(super) const TITLE: &str = "Learning from the solved table";

/// A trained network, and what it learnt from.
pub(super) struct Training {
    pub network: Network,
    /// Where it is, under the data directory.
    pub file: String,
    /// Those learnt from, and those held out.
    pub games: [u64; 2],
    /// How many positions it learnt from.
    pub learnt: u64,
    pub held_out: Vec<Example>,
    /// Its metrics after so many passes.
    pub learning_curve: Vec<(f64, Metrics)>,
}

impl Training {
    pub(super) fn present(&self) -> Findings {
        let metrics = Metrics::of(&self.network, &self.held_out, None);
        let mut findings = Findings::new(TITLE);
        let [games, held_out_games] = self.games.map(Cell::Count);
        findings.next = "Name that file as a player's `network`, and check it in a `match`.".into();
        findings.summary = vec![
            format!("The network learnt from {} positions near those of {games} games.", Cell::Count(self.learnt)),
            format!(
                "In {} positions from {held_out_games} other games, it names the wrong side in {}.",
                Cell::Count(metrics.positions),
                Cell::Share(wrong(&metrics), 1)
            ),
            format!("It is `{}` in the data directory.", self.file),
        ];
        findings.figures = vec![
            Figure::new("share wrong", wrong(&metrics)).measuring("error_rate", Unit::Share),
            Figure::new("moves off", moves_off(&metrics)).measuring("distance_error", Unit::Number),
        ];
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
            let metrics = Metrics::of(&self.network, &self.held_out, Some(hens));
            if metrics.positions > 0 {
                table.rows.push(vec![
                    u64::from(hens).into(),
                    metrics.positions.into(),
                    Cell::Share(Estimate::exact(metrics.wins as f64 / metrics.positions as f64), 1),
                    Cell::Share(wrong(&metrics), 1),
                    Cell::Number(moves_off(&metrics), 1),
                ]);
            }
        }
        table
    }

    fn chart(&self) -> Chart {
        let (x, y) = (Axis::linear("Passes over the positions"), Axis::shares("Wrong side named"));
        let mut chart = Chart::new("Errors as it learns", ChartKind::Lines, x, y);
        chart.series.push(Series::new(
            "games held out",
            self.learning_curve.iter().map(|(passes, metrics)| (*passes, wrong(metrics))),
        ));
        chart
    }
}

fn wrong(metrics: &Metrics) -> Estimate {
    Estimate::exact(metrics.wrong as f64 / metrics.positions as f64)
}

fn moves_off(metrics: &Metrics) -> Estimate {
    Estimate::exact(metrics.moves_off / metrics.wins as f64)
}
