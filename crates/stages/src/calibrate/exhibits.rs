//! The tables and charts of a calibration.

use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};

use super::check::{Check, Row};
use crate::measure::{SEAT_GAPS_EXPLAINED, Track};
use renard_core::Contender;

pub(super) fn show(check: &Check<'_>, findings: &mut Findings) {
    let rows = check.rows();
    findings.show(comparison_chart(check, &rows));
    findings.show(comparison(check, &rows));
    if !check.wish.goal.is_win_rates() {
        findings.show(ladder_chart(check));
    }
    findings.show(settings(check));
    findings.show(seats(check));
}

fn link_heading(check: &Check<'_>) -> String {
    check.wish.reference.as_ref().map_or("Gap".into(), |reference| format!("{} against", reference.name()))
}

fn comparison_chart(check: &Check<'_>, rows: &[Row]) -> Chart {
    let names = &check.wish.names;
    let (x, y) = match &check.wish.reference {
        Some(reference) => (Axis::categories("", names), Axis::shares(format!("Games won by {}", reference.name()))),
        None => (Axis::categories("", &names[1..]), Axis::linear("Elo above the level before")),
    };
    let mut chart = Chart::new("Asked against measured", ChartKind::Bars, x, y);
    chart.note = "Whiskers are 95% intervals, from games that the search never saw.".into();
    for &track in check.wish.tracks() {
        let (own, suffix) = (|| rows.iter().filter(move |row| row.track == track), check.suffix(track));
        let asked = own().map(|row| (row.link as f64, Estimate::exact(row.asked)));
        chart.series.push(Series::new(format!("asked{suffix}"), asked));
        chart.series.push(Series::new(format!("measured{suffix}"), own().map(|row| (row.link as f64, row.measured))));
    }
    chart
}

fn ladder_chart(check: &Check<'_>) -> Chart {
    let names = &check.wish.names;
    let y = Axis::linear(format!("Elo above {}", names[0]));
    let mut chart = Chart::new("The ladder", ChartKind::Lines, Axis::categories("", names), y);
    chart.note = "The measured gaps added up, with 95% intervals. A match between distant levels can differ from the sum. A line ends at a clean sweep.".into();
    for &track in check.wish.tracks() {
        let gaps = (0..check.results.len()).map(|link| check.measured(link, track));
        let sums = gaps.scan((0.0, 0.0), |(height, squares), gap| {
            let margin = (gap.high? - gap.low?) / 2.0;
            (*height, *squares) = (*height + gap.value?, *squares + margin * margin);
            Some(Estimate::new(Some(*height), Some(*height - squares.sqrt()), Some(*height + squares.sqrt())))
        });
        let heights = std::iter::once(Estimate::exact(0.0)).chain(sums);
        chart.series.push(Series::new(format!("measured{}", check.suffix(track)), (0..).map(f64::from).zip(heights)));
    }
    chart
}

fn comparison(check: &Check<'_>, rows: &[Row]) -> Table {
    let mut table = Table::new("The check", [&link_heading(check), "Asked", "Measured", "Games", "Verdict"]);
    table.headline = true;
    table.note = "“Met” means that the whole 95% interval is within the tolerance, and “likely met” that the estimate is. Seats are those of the level.".into();
    for row in rows {
        // In one seat a win rate rests on half of the match, and a gap on half and the self-play.
        let one_game_a_pair = check.wish.per_seat && check.wish.goal.is_win_rates();
        table.rows.push(vec![
            (check.link_name(row.link) + &check.suffix(row.track)).into(),
            check.cell(Estimate::exact(row.asked)),
            check.cell(row.measured),
            (check.results[row.link].pairs() * if one_game_a_pair { 1 } else { 2 }).into(),
            row.verdict.words().into(),
        ]);
    }
    table
}

fn settings(check: &Check<'_>) -> Table {
    let (ladder, seats) = (&check.found.ladder, check.wish.arena.seats());
    let mut keys: Vec<&str> = ladder.dials.iter().flat_map(|dial| dial.keys()).collect();
    keys.sort_unstable();
    keys.dedup();
    let values = |level: &Contender, key: &str| {
        seats.map(|seat| level.settings().number(&format!("{seat}.{key}")).or(level.settings().number(key)))
    };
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

fn seats(check: &Check<'_>) -> Table {
    let [first, second] = check.wish.arena.seats().map(|seat| format!("Level as {seat}"));
    let mut table = Table::new("In each seat", [link_heading(check), "Both seats".into(), first, second]);
    if !check.wish.goal.is_win_rates() {
        table.note = SEAT_GAPS_EXPLAINED.into();
    }
    for link in 0..check.results.len() {
        let cells = Track::ALL.map(|track| check.cell(check.measured(link, track)));
        table.rows.push(std::iter::once(check.link_name(link).into()).chain(cells).collect());
    }
    table
}
