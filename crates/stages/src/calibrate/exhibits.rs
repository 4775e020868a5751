//! The figures, tables and charts of a calibration.

use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};

use super::check::{Check, Row, Verdict};
use crate::measure::{SEAT_GAPS_EXPLAINED, Seats};
use renard_core::{Contender, metric};

/// A figure's name gives the level's seat. Its labels give its player's, and a win rate's player is the reference.
pub(super) fn figures(check: &Check<'_>) -> Vec<Figure> {
    let names = &check.request.names;
    let seat_names = check.request.arena.seats();
    let rows = check.rows();
    let mut figures = Vec::new();
    for pairing in 0..check.results.len() {
        let figure = |seats: Seats, estimate: Estimate| {
            let figure = Figure::new(format!("{} {}{}", check.noun(), pairing + 1, check.suffix(seats)), estimate);
            match &check.request.reference {
                Some(reference) => figure
                    .measuring(metric::WIN_RATE, Unit::Share)
                    .of(reference.name())
                    .against(&names[pairing])
                    .in_seat(seats.opposite().name(seat_names)),
                None => figure
                    .measuring(metric::GAP, Unit::Elo)
                    .of(&names[pairing + 1])
                    .against(&names[pairing])
                    .in_seat(seats.name(seat_names)),
            }
        };
        figures.extend(Seats::ALL.map(|seats| figure(seats, check.measured(pairing, seats))));
        for row in rows.iter().filter(|row| row.pairing == pairing) {
            let mut asked = figure(row.seats, Estimate::exact(row.asked));
            asked.name.insert_str(0, "asked ");
            asked.metric.insert_str(0, "asked_");
            figures.push(asked);
        }
    }
    let count = |verdict: Verdict, metric: &str| {
        Figure::new(verdict.words(), Estimate::exact(check.count(verdict) as f64)).measuring(metric, Unit::Count)
    };
    figures.extend([count(Verdict::Missed, metric::MISSED), count(Verdict::OutOfReach, metric::OUT_OF_REACH)]);
    figures
}

pub(super) fn show(check: &Check<'_>, findings: &mut Findings) {
    let rows = check.rows();
    findings.show(comparison_chart(check, &rows));
    findings.show(comparison(check, &rows));
    if !check.request.goal.is_win_rates() {
        findings.show(ladder_chart(check));
    }
    findings.show(settings(check));
    findings.show(seats_table(check));
}

fn pairing_heading(check: &Check<'_>) -> String {
    check.request.reference.as_ref().map_or("Gap".into(), |reference| format!("{} against", reference.name()))
}

fn comparison_chart(check: &Check<'_>, rows: &[Row]) -> Chart {
    let names = &check.request.names;
    let (x, y) = match &check.request.reference {
        Some(reference) => (Axis::categories("", names), Axis::shares(format!("Games won by {}", reference.name()))),
        None => (Axis::categories("", &names[1..]), Axis::linear("Elo above the level before")),
    };
    let mut chart = Chart::new("Asked against measured", ChartKind::Bars, x, y);
    chart.note = "Whiskers are 95% intervals, from games that the search never saw.".into();
    for &seats in check.request.calibrated_seats() {
        let own = || rows.iter().filter(move |row| row.seats == seats);
        let suffix = check.suffix(seats);
        let asked = own().map(|row| (row.pairing as f64, Estimate::exact(row.asked)));
        chart.series.push(Series::new(format!("asked{suffix}"), asked));
        chart
            .series
            .push(Series::new(format!("measured{suffix}"), own().map(|row| (row.pairing as f64, row.measured))));
    }
    chart
}

fn ladder_chart(check: &Check<'_>) -> Chart {
    let names = &check.request.names;
    let y = Axis::linear(format!("Elo above {}", names[0]));
    let mut chart = Chart::new("The ladder", ChartKind::Lines, Axis::categories("", names), y);
    chart.note = "The measured gaps added up, with 95% intervals. A match between distant levels can differ from the sum. A line ends at a clean sweep.".into();
    for &seats in check.request.calibrated_seats() {
        let gaps = (0..check.results.len()).map(|pairing| check.measured(pairing, seats));
        let sums = gaps.scan((0.0, 0.0), |(height, squares), gap| {
            let margin = (gap.high? - gap.low?) / 2.0;
            (*height, *squares) = (*height + gap.value?, *squares + margin * margin);
            Some(Estimate::new(Some(*height), Some(*height - squares.sqrt()), Some(*height + squares.sqrt())))
        });
        let heights = std::iter::once(Estimate::exact(0.0)).chain(sums);
        chart.series.push(Series::new(format!("measured{}", check.suffix(seats)), (0..).map(f64::from).zip(heights)));
    }
    chart
}

fn comparison(check: &Check<'_>, rows: &[Row]) -> Table {
    let mut table = Table::new("The check", [&pairing_heading(check), "Asked", "Measured", "Games", "Verdict"]);
    table.headline = true;
    table.note = "“Met” means that the whole 95% interval is within the tolerance, and “likely met” that the estimate is. Seats are those of the level.".into();
    for row in rows {
        // In one seat a win rate rests on half of the match, and a gap on half and the self-play.
        let one_game_a_pair = check.request.per_seat && check.request.goal.is_win_rates();
        table.rows.push(vec![
            (check.pairing_name(row.pairing) + &check.suffix(row.seats)).into(),
            check.cell(Estimate::exact(row.asked)),
            check.cell(row.measured),
            (check.results[row.pairing].pairs() * if one_game_a_pair { 1 } else { 2 }).into(),
            row.verdict.words().into(),
        ]);
    }
    table
}

fn settings(check: &Check<'_>) -> Table {
    let ladder = &check.solution.ladder;
    let seats = check.request.arena.seats();
    let mut keys: Vec<&str> = ladder.dials.iter().flat_map(|dial| dial.keys()).collect();
    keys.sort_unstable();
    keys.dedup();
    let values = |level: &Contender, key: &str| seats.map(|seat| level.settings().in_seat(seat).number(key));
    let mut columns: Vec<(String, &str, usize)> = Vec::new();
    for key in keys {
        if check.levels.iter().map(|level| values(level, key)).all(|[first, second]| first == second) {
            columns.push((key.into(), key, 0));
        } else {
            columns.extend([0, 1].map(|seat| (format!("{}.{key}", seats[seat]), key, seat)));
        }
    }
    let headings = columns.iter().map(|(heading, ..)| heading.as_str());
    let mut table = Table::new("The levels", std::iter::once("Level").chain(headings));
    table.headline = true;
    let mut dials: Vec<String> = ladder.levels.iter().map(|level| ladder.dials[level.dial].describe()).collect();
    dials.dedup();
    table.note = format!("The base players and their dials: {}.", dials.join("; "));
    for level in check.levels {
        let cell = |&(_, key, seat): &(String, &str, usize)| {
            let whole =
                check.levels.iter().filter_map(|level| values(level, key)[seat]).all(|value| value.fract() == 0.0);
            let number = |value: f64| Cell::Number(Estimate::exact(value), if whole { 0 } else { 2 });
            values(level, key)[seat].map_or(Cell::Empty, number)
        };
        table.rows.push(std::iter::once(level.name().into()).chain(columns.iter().map(cell)).collect());
    }
    table
}

fn seats_table(check: &Check<'_>) -> Table {
    let [first, second] = check.request.arena.seats().map(|seat| format!("Level as {seat}"));
    let mut table = Table::new("In each seat", [pairing_heading(check), "Both seats".into(), first, second]);
    if !check.request.goal.is_win_rates() {
        table.note = SEAT_GAPS_EXPLAINED.into();
    }
    for pairing in 0..check.results.len() {
        let cells = Seats::ALL.map(|seats| check.cell(check.measured(pairing, seats)));
        table.rows.push(std::iter::once(check.pairing_name(pairing).into()).chain(cells).collect());
    }
    table
}
