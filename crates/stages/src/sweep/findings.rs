//! A sweep's words, chart and table.

use renard_core::{Contender, estimate};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Mark, Series, Table, Unit};

use super::dimension::{Dimension, shown};
use super::{Sweep, SweepResult};
use crate::knobs::{KnobSet, SETTING};
use crate::opposition::exact_score;
use crate::verdict::{Outcomes, because_of, withheld_figure};
use crate::words::{listed, quoted};

/// The most tied settings that the summary spells out.
const TIES_IN_SUMMARY: usize = 4;

impl SweepResult {
    /// Whether another setting would have come first, had the forfeited games ended otherwise.
    fn depends_on_forfeits(&self) -> bool {
        let at_worst = exact_score(&self.outcomes[self.best[0]].extremes[0]);
        let mut others = self.outcomes.iter().enumerate().filter(|&(point, _)| point != self.best[0]);
        others.any(|(_, other)| exact_score(&other.extremes[1]) > at_worst)
    }
}

impl Sweep {
    pub(super) fn title(&self) -> String {
        format!("Sweep of {} in {}", self.labels().join(" and "), quoted(self.player.name()))
    }

    fn labels(&self) -> Vec<String> {
        self.dimensions.iter().map(Dimension::label).collect()
    }

    pub(super) fn present(&self, result: &SweepResult) -> Findings {
        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, result);
        for (dimension, at) in self.at(result.best[0]) {
            let (value, metric) =
                dimension.values[at].as_f64().map_or((at as f64, "choice"), |number| (number, SETTING));
            let figure = Figure::new(format!("best {}", dimension.label()), Estimate::exact(value));
            findings.figures.push(figure.measuring(metric, Unit::Number));
        }
        findings.figures.extend([result.openings.figure(), withheld_figure(result.depends_on_forfeits().into())]);
        let label = |figure: Figure| {
            figure.of(self.player.name()).against(self.opposition.names()).in_seat(self.opposition.seat_name())
        };
        findings.figures = findings.figures.into_iter().map(label).collect();
        findings.warnings.extend(result.game_stats.repeats_warning());
        let elo = |outcomes: &Outcomes| estimate(self.opposition.elo(&outcomes.counted));
        findings.show(self.chart(&result.player, &result.outcomes.iter().map(elo).collect::<Vec<_>>()));
        findings.show(self.table(&result.outcomes));
        findings
    }

    /// Says how the best setting did, and how far to trust that it is the best.
    fn summarise(&self, findings: &mut Findings, result: &SweepResult) {
        let SweepResult { outcomes, best, openings, .. } = result;
        let leader = &outcomes[best[0]].counted;
        let count = outcomes.len();
        let claim = if result.depends_on_forfeits() {
            let because = because_of(outcomes.iter().map(|outcomes| outcomes.forfeits).sum());
            format!("The verdict on {count} settings is withheld, {because}. With forfeits as losses, the leader was")
        } else {
            format!("The best of {count} settings was")
        };
        findings.summary.push(format!(
            "{claim} {}, at {} Elo {} ({} games each, {}).",
            self.describe(best[0]),
            Cell::Signed(estimate(self.opposition.elo(leader)), 0),
            self.opposition.in_a_sentence(),
            Cell::Count(self.games),
            openings.describe()
        ));
        findings.next = "Confirm it in a `match` on fresh games, since the best of many owes something to luck.".into();
        let tied = &best[1..];
        if !tied.is_empty() {
            let mut names: Vec<String> = tied.iter().take(TIES_IN_SUMMARY).map(|&point| self.describe(point)).collect();
            names.extend((tied.len() > TIES_IN_SUMMARY).then(|| format!("{} more", tied.len() - TIES_IN_SUMMARY)));
            findings.summary.push(format!("It tied with {}, and only comes first in the table.", listed(&names)));
        }
        let lowest = self.opposition.score(leader).low;
        let rivals = outcomes.iter().filter(|other| self.opposition.score(&other.counted).high >= lowest).count() - 1;
        if rivals > 0 {
            findings.warnings.push(format!(
                "The best setting's interval overlaps those of {rivals} of the other {}, so it may owe its place, and \
                 some of its Elo, to luck. Confirm it with a match.",
                count - 1
            ));
        }
    }

    fn chart(&self, player: &Contender, elos: &[Estimate]) -> Chart {
        let across = &self.dimensions[0];
        let unit = format!("Elo {}", self.opposition.describe());
        let title = format!("Strength against {}", self.labels().join(" and "));
        let in_order = |elos: &[Estimate]| (0..).map(f64::from).zip(elos.to_vec());
        if let Some(up) = self.dimensions.get(1) {
            let mut chart = Chart::new(title, ChartKind::HeatMap, across.categories(), up.categories());
            chart.colour_label = unit;
            chart.note = "Intervals are 95%.".into();
            for (name, row) in chart.y.categories.iter().zip(elos.chunks(across.values.len())) {
                chart.series.push(Series::new(name, in_order(row)));
            }
            return chart;
        }
        let mut chart = Chart::new(title, ChartKind::Dots, across.categories(), Axis::linear(unit));
        chart.note = "Whiskers are 95% intervals.".into();
        let Some(values) = across.numbers() else {
            chart.series.push(Series::new(player.name(), in_order(elos)));
            return chart;
        };
        let (least, greatest) = (values[0], values[values.len() - 1]);
        let by_ratios = least > 0.0 && greatest >= 20.0 * least && values[1] * 5.0 < greatest;
        chart.kind = ChartKind::Lines;
        chart.x = if by_ratios { Axis::logarithmic(across.label()) } else { Axis::linear(across.label()) };
        chart.series.push(Series::new(player.name(), values.into_iter().zip(elos.to_vec())));
        let own = KnobSet::new(self.arena.knobs(player), self.arena.seats()).value(player.settings(), &across.key);
        let own = own.filter(|own| (least..=greatest).contains(own));
        chart.marks.extend(own.map(|own| Mark::new(format!("{}'s own value", player.name()), Some(own), None)));
        chart
    }

    fn table(&self, outcomes: &[Outcomes]) -> Table {
        let columns = self.labels().into_iter().chain(["Elo", "Score", "Games"].map(String::from));
        let mut table = Table::new(format!("Each setting {}", self.opposition.describe()), columns);
        for (point, Outcomes { counted, .. }) in outcomes.iter().enumerate() {
            let mut row: Vec<Cell> = self.at(point).map(|(dimension, at)| shown(&dimension.values[at])).collect();
            row.push(Cell::Signed(estimate(self.opposition.elo(counted)), 0));
            row.push(Cell::Share(estimate(self.opposition.score(counted)), 1));
            row.push(self.games.into());
            table.rows.push(row);
        }
        table
    }
}
