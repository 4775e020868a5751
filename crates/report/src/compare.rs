//! Runs side by side.

use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};

/// The table holds every figure; the first few with an interval are also drawn.
const CHARTS_A_SECTION: usize = 8;
const DIFFERENCES_NAMED: usize = 5;

/// One figure, as each run measured it.
struct Row<'a> {
    /// The figure in the first run that has it.
    figure: &'a Figure,
    estimates: Vec<Option<Estimate>>,
}

/// Sets the figures that named runs share side by side, as tables and dot charts. For two runs it
/// adds the second minus the first, with an interval that takes the runs to be independent.
///
/// Sections are matched by title, and those left over by position; figures are matched by name.
/// If nothing matches, the one section returned says so.
///
/// ```
/// use renard_store::findings::{Estimate, Figure, Findings};
///
/// let run = |name: &str, elo: f64, error: f64| {
///     let mut findings = Findings::new("Match");
///     findings.figures.push(Figure::new("Elo", Estimate::new(Some(elo), Some(elo - error), Some(elo + error))));
///     (name.to_string(), vec![findings])
/// };
/// let sections = renard_report::compare(&[run("old", 100.0, 30.0), run("new", 180.0, 40.0)]);
/// assert_eq!(sections[0].figures[0].estimate, Estimate::new(Some(80.0), Some(30.0), Some(130.0)));
/// ```
pub fn compare(runs: &[(String, Vec<Findings>)]) -> Vec<Findings> {
    let names: Vec<&str> = runs.iter().map(|(name, _)| name.as_str()).collect();
    let mut sections: Vec<_> = matched(runs).iter().filter_map(|group| section(&names, group)).collect();
    if sections.is_empty() {
        let mut nothing = Findings::new("Comparison");
        nothing.summary.push("These runs have no figure in common, so there is nothing to compare.".into());
        sections.push(nothing);
    }
    sections
}

/// Groups of sections that answer the same question, with a slot for each run.
fn matched(runs: &[(String, Vec<Findings>)]) -> Vec<Vec<Option<&Findings>>> {
    let mut groups: Vec<(usize, &str, Vec<Option<&Findings>>)> = Vec::new();
    for (run, (_, sections)) in runs.iter().enumerate() {
        let mut left_over = Vec::new();
        for (position, section) in sections.iter().enumerate() {
            match groups.iter_mut().find(|(_, title, slots)| *title == section.title && slots[run].is_none()) {
                Some((.., slots)) => slots[run] = Some(section),
                None => left_over.push((position, section)),
            }
        }
        for (position, section) in left_over {
            let free = groups.iter().position(|(place, _, slots)| *place == position && slots[run].is_none());
            let group = free.unwrap_or_else(|| {
                groups.push((position, &section.title, vec![None; runs.len()]));
                groups.len() - 1
            });
            groups[group].2[run] = Some(section);
        }
    }
    groups.into_iter().map(|(.., slots)| slots).collect()
}

fn shared_rows<'a>(group: &[Option<&'a Findings>]) -> Vec<Row<'a>> {
    let mut rows: Vec<Row> = Vec::new();
    let mut places = std::collections::HashMap::new();
    for (run, section) in group.iter().enumerate() {
        for figure in section.iter().flat_map(|section| &section.figures) {
            let place = *places.entry(&figure.name).or_insert_with(|| {
                rows.push(Row { figure, estimates: vec![None; group.len()] });
                rows.len() - 1
            });
            rows[place].estimates[run].get_or_insert(figure.estimate);
        }
    }
    rows.retain(|row| row.estimates.iter().flatten().count() > 1);
    rows
}

fn section(names: &[&str], group: &[Option<&Findings>]) -> Option<Findings> {
    let rows = shared_rows(group);
    if rows.is_empty() {
        return None;
    }
    let mut titles: Vec<&str> = Vec::new();
    let mut findings = Findings::default();
    for (name, section) in names.iter().zip(group).filter_map(|(name, section)| Some((name, (*section)?))) {
        if !titles.contains(&section.title.as_str()) {
            titles.push(&section.title);
        }
        findings.warnings.extend(section.warnings.iter().map(|warning| format!("{name}: {warning}")));
    }
    findings.title = titles.join(" / ");
    findings.summary = match names {
        [first, second] => verdicts(first, second, &rows),
        _ => rows.iter().take(DIFFERENCES_NAMED).filter_map(|row| spread(names, row)).collect(),
    };
    findings.figures = rows.iter().filter_map(Row::difference_figure).collect();
    findings.show(table(names, &rows));
    for row in rows.iter().filter(|row| row.margin().is_some()).take(CHARTS_A_SECTION) {
        findings.show(chart(names, row));
    }
    Some(findings)
}

impl Row<'_> {
    /// The second of two runs minus the first.
    fn difference(&self) -> Option<Estimate> {
        let &[Some(first), Some(second)] = self.estimates.as_slice() else { return None };
        // A number without an interval is exact: both its ends are the number itself.
        let with_ends = |of: Estimate| {
            let ends = if is_exact(of) { Estimate::new(of.value, of.value, of.value) } else { of };
            of.value.map(|_| ends.interval())
        };
        Some(with_ends(second)?.minus(with_ends(first)?).into())
    }

    /// The difference, with the figure's own unit and labels.
    fn difference_figure(&self) -> Option<Figure> {
        let mut figure = self.figure.clone();
        figure.estimate = self.difference()?;
        if !figure.metric.is_empty() {
            figure.metric += "_difference";
        }
        Some(figure)
    }

    /// The narrowest half of an interval.
    fn margin(&self) -> Option<f64> {
        let halves = self.estimates.iter().flatten().filter_map(|estimate| estimate.interval().error_95());
        halves.filter(|half| *half > 0.0).min_by(f64::total_cmp)
    }

    /// Enough for two digits of the margin, or three of a number that has none.
    fn decimals(&self) -> u8 {
        let parts = self.estimates.iter().flatten().filter_map(|estimate| estimate.value.or(estimate.low));
        let fractional = parts.filter(|part| part.fract() != 0.0).map(|part| part.abs() / 10.0).min_by(f64::total_cmp);
        let unit = self.margin().or(fractional).unwrap_or(10.0);
        (0..8).find(|&decimals| unit * 10f64.powi(decimals.into()) >= 9.5).unwrap_or(8)
    }
}

fn is_exact(estimate: Estimate) -> bool {
    estimate.low.is_none() && estimate.high.is_none()
}

fn verdicts(first: &str, second: &str, rows: &[Row]) -> Vec<String> {
    let measured: Vec<_> =
        rows.iter().filter_map(|row| Some((row, row.difference().filter(|change| !is_exact(*change))?))).collect();
    let is_clear = |change: &Estimate| change.low > Some(0.0) || change.high.is_some_and(|high| high < 0.0);
    let clear: Vec<_> = measured.iter().filter(|(_, change)| is_clear(change)).collect();
    let opening = match (measured.len(), clear.len()) {
        (0, _) => format!("No difference between {first} and {second} has an interval here, so none can be judged."),
        (_, 0) => format!("{first} and {second} cannot be told apart here: every difference's interval includes zero."),
        (1, _) => format!("{first} and {second} differ by more than the 95% interval."),
        (all, some) => format!(
            "{first} and {second} differ by more than the 95% interval in {some} of {all} figures; \
             chance alone does that to one figure in twenty."
        ),
    };
    let named = clear.iter().take(DIFFERENCES_NAMED).map(|(row, change)| {
        format!("{}: {} from {first} to {second}.", row.figure.name, Cell::Signed(*change, row.decimals()))
    });
    [opening].into_iter().chain(named).collect()
}

fn spread(names: &[&str], row: &Row) -> Option<String> {
    let known = || names.iter().zip(&row.estimates).filter_map(|(name, of)| Some((of.as_ref()?.value?, (*of)?, name)));
    let (least, most) = (known().min_by(|a, b| a.0.total_cmp(&b.0))?, known().max_by(|a, b| a.0.total_cmp(&b.0))?);
    let [low, high] = [least.1, most.1].map(|estimate| Cell::Number(estimate, row.decimals()));
    Some(if least.0 == most.0 {
        format!("{} is {low} wherever it has a value.", row.figure.name)
    } else {
        format!("{} ranges from {low} in {} to {high} in {}.", row.figure.name, least.2, most.2)
    })
}

fn table(names: &[&str], rows: &[Row]) -> Table {
    let mut table = Table::new("Side by side", ["Figure"].iter().chain(names).copied());
    table.headline = true;
    table.note = "Intervals are 95%.".into();
    if let [first, second] = names {
        table.columns.push("Difference".into());
        table.note += &format!(" The difference is {second} minus {first}, taking the runs to be independent.");
    }
    for row in rows {
        let decimals = row.decimals();
        let mut cells = vec![Cell::from(row.figure.name.as_str())];
        cells.extend(row.estimates.iter().map(|of| of.map_or(Cell::Empty, |of| Cell::Number(of, decimals))));
        if names.len() == 2 {
            cells.push(row.difference().map_or(Cell::Empty, |change| Cell::Signed(change, decimals)));
        }
        table.rows.push(cells);
    }
    table
}

fn chart(names: &[&str], row: &Row) -> Chart {
    let y = Axis::linear(if row.figure.unit == Unit::Elo { "Elo" } else { "" });
    let mut chart = Chart::new(&row.figure.name, ChartKind::Dots, Axis::categories("", names.iter().copied()), y);
    let samples = row.estimates.iter().enumerate().filter_map(|(run, estimate)| Some((run as f64, (*estimate)?)));
    chart.series.push(Series::new(&row.figure.name, samples));
    chart
}
