//! The figures, tables and charts of a calibration.

use renard_stats::Interval;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};

use super::outcome::{Outcome, Verdict};
use super::request::LevelRequest;
use super::summary::{count, noun, row_name, suffix, verdict, winners};
use crate::measure::{SEAT_GAPS_EXPLAINED, Seats};
use renard_core::{Contender, estimate, metric};

/// The metric of each reference player's own win rate, where `win_rate` is the mean of several.
const REFERENCE_WIN_RATE: &str = "reference_win_rate";

pub(super) fn show(request: &LevelRequest, outcome: &Outcome, findings: &mut Findings) {
    let by_reference = || outcome.win_rates.iter().filter(|rates| rates.references.len() > 1);
    findings.figures = figures(request, outcome);
    findings.figures.extend(by_reference().flat_map(|rates| rates.figures(REFERENCE_WIN_RATE)));
    by_reference().for_each(|rates| findings.show(rates.chart(&request.testing)));
    by_reference().for_each(|rates| findings.show(rates.table()));
    findings.show(comparison_chart(request, outcome));
    findings.show(comparison_table(request, outcome));
    if !request.is_by_win_rates() {
        findings.show(ladder_chart(request, outcome));
    }
    findings.show(settings_table(request, outcome));
    if by_reference().next().is_none() {
        findings.show(seats_table(request, outcome));
    }
}

fn cell(request: &LevelRequest, estimate: Estimate) -> Cell {
    if request.is_by_win_rates() { Cell::Share(estimate, 1) } else { Cell::Signed(estimate, 0) }
}

/// A figure's name gives the level's seat. Its labels give its player's, and a win rate's player is the reference.
fn figure(request: &LevelRequest, index: usize, seats: Seats, estimate: Estimate) -> Figure {
    let names = &request.names;
    let seat_names = request.arena.seats();
    let figure = Figure::new(format!("{} {}{}", noun(request), index + 1, suffix(request, seats)), estimate);
    if request.is_by_win_rates() {
        let figure = figure.measuring(metric::WIN_RATE, Unit::Share).of(winners(request));
        figure.against(&names[index]).in_seat(seats.opposite().name(seat_names))
    } else {
        let figure = figure.measuring(metric::GAP, Unit::Elo).of(&names[index + 1]);
        figure.against(&names[index]).in_seat(seats.name(seat_names))
    }
}

fn figures(request: &LevelRequest, outcome: &Outcome) -> Vec<Figure> {
    let mut figures = Vec::new();
    for index in 0..outcome.sides[0].rows.len() {
        figures.extend(outcome.measured.iter().map(|(seats, all)| figure(request, index, *seats, all[index])));
        for (side, checked) in request.sides.iter().zip(&outcome.sides) {
            let target = checked.rows[index].target;
            let mut asked = figure(request, index, side.seats, Estimate::exact(target.asked));
            asked.name.insert_str(0, "asked ");
            asked.metric.insert_str(0, "asked_");
            figures.push(target.pinned_by.iter().fold(asked, |asked, &pin| asked.of(side.references[pin].name())));
        }
    }
    for (verdict, metric) in [(Verdict::Missed, metric::MISSED), (Verdict::OutOfReach, metric::OUT_OF_REACH)] {
        let rows = Estimate::exact(count(request, outcome, verdict) as f64);
        figures.push(Figure::new(verdict.words(), rows).measuring(metric, Unit::Count));
    }
    figures
}

fn row_heading(request: &LevelRequest) -> String {
    if request.is_by_win_rates() { format!("Games won by {} against", winners(request)) } else { "Gap".into() }
}

fn comparison_chart(request: &LevelRequest, outcome: &Outcome) -> Chart {
    let (x, y) = match request.is_by_win_rates() {
        true => (Axis::categories("", &request.names), Axis::shares(format!("Games won by {}", winners(request)))),
        false => (Axis::categories("", &request.names[1..]), Axis::linear("Elo above the level before")),
    };
    let mut chart = Chart::new("Asked against measured", ChartKind::Bars, x, y);
    chart.note = "Whiskers are 95% intervals, from games that the search never saw.".into();
    for (side, checked) in request.sides.iter().zip(&outcome.sides) {
        let seat = side.seats.name(request.arena.seats()).map_or(String::new(), |seat| format!(", level as {seat}"));
        // A pinned end is one reference player's win rate, which does not compare with the means beside it.
        let rows = || checked.rows.iter().filter(|row| row.target.pinned_by.is_none() || side.references.len() == 1);
        let asked = rows().map(|row| (row.index as f64, Estimate::exact(row.target.asked)));
        chart.series.push(Series::new(format!("asked{seat}"), asked));
        chart
            .series
            .push(Series::new(format!("measured{seat}"), (0..).map(f64::from).zip(measured(outcome, side.seats))));
    }
    chart
}

fn measured(outcome: &Outcome, seats: Seats) -> impl Iterator<Item = Estimate> {
    outcome.measured.iter().filter(move |(own, _)| *own == seats).flat_map(|(_, all)| all.iter().copied())
}

fn ladder_chart(request: &LevelRequest, outcome: &Outcome) -> Chart {
    let y = Axis::linear(format!("Elo above {}", request.names[0]));
    let mut chart = Chart::new("The ladder", ChartKind::Lines, Axis::categories("", &request.names), y);
    chart.note = "The measured gaps added up, with 95% intervals. A match between distant levels can differ from the \
                  sum. A line ends at a clean sweep."
        .into();
    for side in &request.sides {
        let gaps = measured(outcome, side.seats).take_while(|gap| gap.value.is_some()).map(Estimate::interval);
        let sums = gaps.scan(None, |sum: &mut Option<Interval>, gap| {
            *sum = Some(sum.map_or(gap, |sum| sum.plus(gap)));
            sum.map(estimate)
        });
        let heights = std::iter::once(Estimate::exact(0.0)).chain(sums);
        let name = format!("measured{}", suffix(request, side.seats));
        chart.series.push(Series::new(name, (0..).map(f64::from).zip(heights)));
    }
    chart
}

fn comparison_table(request: &LevelRequest, outcome: &Outcome) -> Table {
    let mut table = Table::new("The check", [&row_heading(request), "Asked", "Measured", "Games", "Verdict"]);
    table.headline = true;
    table.note = "“Met” means that the whole 95% interval is within the tolerance, and “likely met” that the estimate \
                  is. Seats are those of the level."
        .into();
    if request.sides.iter().any(|side| side.references.len() > 1) {
        table.note += " A win rate is the mean of the reference players’, unless its row names one.";
    }
    for (side, checked) in request.sides.iter().zip(&outcome.sides) {
        for row in &checked.rows {
            let pin = row.target.pinned_by.map_or(String::new(), |pin| format!(", by {}", side.references[pin].name()));
            table.rows.push(vec![
                format!("{}{}{pin}", row_name(request, row.index), suffix(request, side.seats)).into(),
                cell(request, Estimate::exact(row.target.asked)),
                cell(request, row.measured),
                row.games.into(),
                verdict(side, checked, row).words().into(),
            ]);
        }
    }
    table
}

fn settings_table(request: &LevelRequest, outcome: &Outcome) -> Table {
    let seats = request.arena.seats();
    let dials = || outcome.ladders.iter().flat_map(|ladder| &ladder.dials);
    let mut keys: Vec<&str> = dials().flat_map(|dial| dial.keys()).collect();
    keys.sort_unstable();
    keys.dedup();
    let values = |level: &Contender, key: &str| seats.map(|seat| level.settings().in_seat(seat).number(key));
    let mut columns: Vec<(String, &str, usize)> = Vec::new();
    for key in keys {
        if outcome.levels.iter().map(|level| values(level, key)).all(|[first, second]| first == second) {
            columns.push((key.into(), key, 0));
        } else {
            columns.extend([0, 1].map(|seat| (format!("{}.{key}", seats[seat]), key, seat)));
        }
    }
    let headings = columns.iter().map(|(heading, ..)| heading.as_str());
    let mut table = Table::new("The levels", std::iter::once("Level").chain(headings));
    table.headline = true;
    let mut described: Vec<String> = Vec::new();
    for dial in dials().map(|dial| dial.describe()) {
        if !described.contains(&dial) {
            described.push(dial);
        }
    }
    table.note = format!("The base players and their dials: {}.", described.join("; "));
    for level in &outcome.levels {
        let cell = |&(_, key, seat): &(String, &str, usize)| {
            let whole =
                outcome.levels.iter().filter_map(|level| values(level, key)[seat]).all(|value| value.fract() == 0.0);
            let number = |value: f64| Cell::Number(Estimate::exact(value), if whole { 0 } else { 2 });
            values(level, key)[seat].map_or(Cell::Empty, number)
        };
        table.rows.push(std::iter::once(level.name().into()).chain(columns.iter().map(cell)).collect());
    }
    table
}

fn seats_table(request: &LevelRequest, outcome: &Outcome) -> Table {
    let heading = |(seats, _): &(Seats, _)| {
        seats.name(request.arena.seats()).map_or("Both seats".into(), |seat| format!("Level as {seat}"))
    };
    let headings = std::iter::once(row_heading(request)).chain(outcome.measured.iter().map(heading));
    let mut table = Table::new("In each seat", headings);
    if !request.is_by_win_rates() {
        table.note = SEAT_GAPS_EXPLAINED.into();
    }
    for index in 0..outcome.sides[0].rows.len() {
        let cells = outcome.measured.iter().map(|(_, all)| cell(request, all[index]));
        table.rows.push(std::iter::once(row_name(request, index).into()).chain(cells).collect());
    }
    table
}
