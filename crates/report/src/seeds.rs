//! How much an experiment's findings owe to its seed.

use renard_store::findings::{Axis, Block, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};
use renard_store::run::StoredRun;
use renard_store::{Error, Result, text};

use crate::{Report, compare};

impl Report {
    /// The report of one experiment's runs with consecutive seeds. Its first section is the spread: each figure's mean
    /// over the seeds. The others give each stage seed by seed.
    pub fn over_seeds(runs: &[StoredRun]) -> Result<Self> {
        let [first, last] = [runs.first(), runs.last()].map(|run| run.map(StoredRun::manifest));
        let (first, last) = first.zip(last).ok_or_else(|| Error::bad_input("there is no run to report on"))?;
        let label = |run: &StoredRun| format!("seed {}", run.manifest().seed);
        let labelled = runs.iter().map(|run| Ok((label(run), run.findings()?))).collect::<Result<Vec<_>>>()?;
        Ok(Self {
            title: format!("{}, over {} seeds", first.name, runs.len()),
            subtitle: first.game_title.clone(),
            sections: [spread(&labelled)].into_iter().chain(compare(&labelled).into_iter().map(as_detail)).collect(),
            facts: runs.iter().map(|run| (format!("Run with {}", label(run)), run.manifest().id.clone())).collect(),
            commands: vec![format!("renard run {} --seeds {}..{}", text::file_name(&first.id), first.seed, last.seed)],
            ..Self::default()
        })
    }
}

/// One figure of one stage, from each seed that gave it a value.
struct Row<'a> {
    stage: usize,
    title: &'a str,
    /// The first seed's.
    figure: &'a Figure,
    /// Whether it is the stage's first figure, and was measured rather than set.
    is_main: bool,
    estimates: Vec<Estimate>,
}

impl Row<'_> {
    fn values(&self) -> Vec<f64> {
        self.estimates.iter().filter_map(|estimate| estimate.value).collect()
    }

    /// The interval of a share is kept from 0 to 1.
    fn mean(&self) -> Estimate {
        let mean = renard_stats::mean(&self.values());
        let kept =
            |end: Option<f64>| end.map(|end| if self.figure.unit == Unit::Share { end.clamp(0.0, 1.0) } else { end });
        Estimate::new(mean.value, kept(mean.low), kept(mean.high))
    }

    fn cell(&self, number: Estimate) -> Cell {
        Cell::Number(number, if self.values().iter().all(|value| value.abs() <= 1.0) { 3 } else { 1 })
    }
}

fn rows(runs: &[(String, Vec<Findings>)]) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for (stage, section) in runs[0].1.iter().enumerate() {
        for (place, figure) in section.figures.iter().enumerate() {
            let figures = runs.iter().filter_map(|(_, sections)| sections.get(stage)?.figure(&figure.name));
            let estimates = figures.map(|figure| figure.estimate).filter(|own| own.value.is_some()).collect();
            let is_main = place == 0 && figure.estimate.low.or(figure.estimate.high).is_some();
            rows.push(Row { stage, title: &section.title, figure, is_main, estimates });
        }
    }
    rows
}

/// Sets side by side the stages whose main figure is the same, such as several matches.
fn compare_stages(findings: &mut Findings, rows: &[&Row], seeds: usize) {
    let name = &rows[0].figure.name;
    let means: Vec<String> = rows.iter().map(|row| format!("{} for “{}”", row.cell(row.mean()), row.title)).collect();
    findings.summary.push(format!("Over {seeds} seeds, the mean {name} was {}.", means.join("; ")));
    let stages = Axis::categories("", rows.iter().map(|row| row.title));
    let mut chart = Chart::new(format!("{name}, stage by stage"), ChartKind::Dots, stages, Axis::linear(name));
    chart.note = "The mean's 95% interval comes from the spread between seeds.".into();
    let placed = || (0..).map(f64::from).zip(rows);
    chart.series.push(Series::new("mean", placed().map(|(x, row)| (x, row.mean()))));
    let each = placed().flat_map(|(x, row)| row.values().into_iter().map(move |value| (x, Estimate::exact(value))));
    chart.series.push(Series::new("each seed", each));
    findings.show(chart);
}

fn table(rows: &[Row]) -> Table {
    let mut table = Table::new("Each figure over the seeds", ["Stage", "Figure", "Mean", "Lowest", "Highest", "Seeds"]);
    table.note = "The mean has a 95% interval, from the spread between seeds. A seed for which a figure has only a bound is left out of its row.".into();
    table.headline = true;
    for row in rows {
        let ends = [f64::min, f64::max].map(|end| Estimate::new(row.values().into_iter().reduce(end), None, None));
        let mut cells = vec![row.title.into(), row.figure.name.as_str().into()];
        cells.extend([row.mean(), ends[0], ends[1]].map(|number| row.cell(number)));
        cells.push((row.estimates.len() as u64).into());
        table.rows.push(cells);
    }
    table
}

fn spread(runs: &[(String, Vec<Findings>)]) -> Findings {
    let mut findings = Findings::new(format!("Spread over {} seeds", runs.len()));
    let rows = rows(runs);
    let mut main: Vec<&Row> = rows.iter().filter(|row| row.is_main).collect();
    main.sort_by_key(|row| &row.figure.name);
    for alike in main.chunk_by(|one, other| one.figure.name == other.figure.name).filter(|alike| alike.len() > 1) {
        compare_stages(&mut findings, alike, runs.len());
    }
    if findings.summary.is_empty() {
        let seeds = runs.len();
        findings
            .summary
            .push(format!("The experiment was run with {seeds} seeds. The table gives each figure's mean and range."));
    }
    findings.show(table(&rows));
    let figure = |row: &Row| {
        let mut mean = row.figure.clone();
        mean.name = format!("{}. {}: {}", row.stage + 1, row.title, mean.name);
        mean.estimate = row.mean();
        mean
    };
    findings.figures = rows.iter().map(figure).collect();
    findings
}

/// One stage seed by seed, kept out of the page's opening: the spread has its ranges already.
fn as_detail(mut section: Findings) -> Findings {
    section.summary.clear();
    // The table, and the chart of the main figure.
    section.blocks.truncate(2);
    if let [first, others @ ..] = &section.warnings[..]
        && !others.is_empty()
    {
        section.blocks.extend(others.iter().cloned().map(Block::Text));
        section.warnings = vec![format!("{first} The section ends with {} more from these runs.", others.len())];
    }
    section
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A run whose stages each have one figure, given as a value and its margin.
    fn run(stages: &[(&str, &str, f64, f64)]) -> (String, Vec<Findings>) {
        let stage = |&(title, name, value, margin): &(&str, &str, f64, f64)| {
            let mut findings = Findings::new(title);
            let figure = Figure::new(name, Estimate::new(Some(value), Some(value - margin), Some(value + margin)));
            findings.figures.push(figure.measuring(name, if name == "score" { Unit::Share } else { Unit::Elo }));
            findings
        };
        (String::new(), stages.iter().map(stage).collect())
    }

    #[test]
    fn the_interval_of_a_mean_share_stays_from_0_to_1_and_others_are_free() {
        let runs = [0.2, 0.9].map(|value| run(&[("A", "score", value, 0.05), ("B", "Elo", value, 0.05)]));
        let [score, elo] = [0, 1].map(|figure| spread(&runs).figures[figure].estimate);
        assert_eq!((score.low, score.high), (Some(0.0), Some(1.0)));
        assert!(elo.low < Some(-3.0) && elo.high > Some(4.0), "{elo:?}");
    }

    #[test]
    fn a_stage_opens_the_page_with_one_warning_and_keeps_the_others() {
        let mut runs = [1.0, 2.0, 3.0].map(|value| run(&[("A", "Elo", value, 9.0)]));
        runs.iter_mut().zip(["a.", "b.", "c."]).for_each(|(run, words)| run.1[0].warnings.push(words.into()));
        let section = as_detail(compare(&runs).remove(0));
        assert!(matches!(&section.warnings[..], [only] if only.contains("a. The section ends with 2 more")));
        assert!(
            matches!(&section.blocks[2..], [Block::Text(b), Block::Text(c)] if b.ends_with("b.") && c.ends_with("c."))
        );
    }

    #[test]
    fn stages_with_the_same_main_figure_share_a_chart() {
        let runs = [0.0, 10.0]
            .map(|luck| run(&[("A", "Elo", luck, 9.0), ("B", "gain", 5.0, 1.0), ("C", "Elo", 50.0 + luck, 9.0)]));
        let findings = spread(&runs);
        let [Block::Chart(chart), Block::Table(_)] = &findings.blocks[..] else { panic!("{:?}", findings.blocks) };
        let values = |series: &Series| series.samples.iter().filter_map(|sample| sample.y.value).collect::<Vec<_>>();
        assert_eq!(chart.x.categories, ["A", "C"]);
        assert_eq!(
            [values(&chart.series[0]), values(&chart.series[1])],
            [vec![5.0, 55.0], vec![0.0, 10.0, 50.0, 60.0]]
        );
    }
}
