//! The charts, tables and figures of a fit.

use renard_core::{estimate, metric};
use renard_stats::{ELO_PER_LOGIT, Interval};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};

use super::audience::Audience;
use super::search::Opponent;
use super::summary::{LevelRow, rows};
use super::{Fit, SideOutcome};

/// The chart of the spread has so many bars on each side of the median.
const BARS: i32 = 4;
const OBSERVED: &str = "observed_win_rate";
const FITTED: &str = "fitted_win_rate";

fn share(rate: Interval) -> Cell {
    Cell::Share(estimate(rate), 0)
}

pub(super) fn show(
    fit: &Fit,
    sides: &[SideOutcome<'_>],
    opponents: &[Opponent],
    seats: [&str; 2],
    findings: &mut Findings,
) {
    let sides: Vec<_> = sides.iter().map(|side| (side, seats[side.fit.seat.index()], rows(fit, side))).collect();
    let has_range = fit.names.len() > 1;
    sides.iter().for_each(|(_, seat, rows)| findings.show(chart(rows, seat, has_range)));
    for (_, seat, rows) in &sides {
        findings.show(table(rows, seat, has_range));
        for row in rows {
            let rates = [
                ("observed", OBSERVED, row.observed),
                ("fitted", FITTED, row.fitted),
                ("corrected", metric::WIN_RATE, row.for_everyone),
            ];
            findings.figures.extend(rates.map(|(words, metric, rate)| {
                let figure = Figure::new(format!("{words} win rate as {seat} against {}", row.name), estimate(rate));
                figure.measuring(metric, Unit::Share).against(row.name).in_seat(Some(seat))
            }));
        }
    }
    if has_range {
        findings.show(spread(&sides.iter().map(|(side, seat, _)| (*side, *seat)).collect::<Vec<_>>()));
        sides.iter().for_each(|(side, seat, rows)| findings.show(people(fit, side, rows, seat)));
    }
    for (side, seat, _) in sides.iter().filter(|(side, ..)| side.fit.logged_slips.kinds().next().is_some()) {
        findings.show(mistakes(side, seat));
    }
    let mut levels = Table::new("The levels of the log", ["Level", "Taken to be", "Simulated"]);
    for (((name, logged), level), opponent) in
        fit.level_names.iter().zip(&fit.log.levels).zip(&fit.levels).zip(opponents)
    {
        let is_whole = opponent.player.identity() == level.stand_in().identity() || level.is_yet_to_be_made();
        let how = if is_whole {
            "as it is".into()
        } else {
            format!("with {} nodes a move, to save time", Cell::Count(fit.budget.nodes))
        };
        levels.rows.push(vec![name.as_str().into(), logged.player.as_str().into(), how.into()]);
    }
    findings.show(levels);
}

fn chart(rows: &[LevelRow<'_>], seat: &str, has_range: bool) -> Chart {
    let levels = Axis::categories("", rows.iter().map(|row| row.name));
    let mut chart =
        Chart::new(format!("Games that visitors win as {seat}"), ChartKind::Dots, levels, Axis::shares("Games won"));
    let mut add = |name: &str, rate: fn(&LevelRow<'_>) -> Interval| {
        chart
            .series
            .push(Series::new(name, rows.iter().enumerate().map(|(place, row)| (place as f64, estimate(rate(row))))));
    };
    add("observed", |row| row.observed);
    add("fitted", |row| row.fitted);
    if has_range {
        add("for all visitors", |row| row.for_everyone);
    }
    chart.note = "Whiskers are 95% intervals. A draw is not a win.".into();
    chart
}

fn table(rows: &[LevelRow<'_>], seat: &str, has_range: bool) -> Table {
    let level = format!("Visitors as {seat}, against");
    let columns = [&level, "Games", "Observed", "Fitted"].into_iter().chain(has_range.then_some("For all visitors"));
    let mut table = Table::new(format!("Each level, for visitors who play as {seat}"), columns.chain(["Verdict"]));
    table.headline = true;
    for row in rows {
        let cells = [row.name.into(), row.games.into(), share(row.observed), share(row.fitted)].into_iter();
        table.rows.push(cells.chain(has_range.then(|| share(row.for_everyone))).chain([row.verdict.into()]).collect());
    }
    table.note = match has_range {
        true => {
            "Observed and fitted rates are for those who chose the level. The rate for all visitors is the observed \
                 one, corrected for that choice; its interval leaves out the doubt about the correction."
        }
        false => "The fitted rate is the simulated person's, in fresh games.",
    }
    .into();
    table.note += " Too easy is over 90%, too hard is under 10%, and alike is within 10 points.";
    table
}

/// A skill's lead over the median visitor's: the mean over the levels, of which those that tell most count most.
fn elo_scale<'a>(side: &'a SideOutcome<'_>) -> impl Fn(f64) -> f64 + 'a {
    let Audience { curves, everyone, .. } = &side.fit.best().audience;
    let weighted = |level: usize| {
        (&curves[level], everyone.mean_of(|skill| curves[level].score(skill) * (1.0 - curves[level].score(skill))))
    };
    let curves: Vec<_> = side.fit.log.totals.iter().map(|total| weighted(total.0)).collect();
    let (total, median) = (curves.iter().map(|(_, weight)| weight).sum::<f64>(), everyone.quantile(0.5));
    move |skill| {
        let leads = curves.iter().map(|(curve, weight)| weight * (curve.log_odds(skill) - curve.log_odds(median)));
        ELO_PER_LOGIT * leads.sum::<f64>() / total
    }
}

fn spread(sides: &[(&SideOutcome<'_>, &str)]) -> Chart {
    let reach = |(side, _): &(&SideOutcome<'_>, &str)| {
        side.skills.iter().map(|&skill| elo_scale(side)(skill).abs()).fold(0.0, f64::max)
    };
    let width = (sides.iter().map(reach).fold(1.0, f64::max) / f64::from(BARS - 1) / 50.0).ceil() * 50.0;
    let name = |bar: i32| Cell::Signed(Estimate::exact(f64::from(bar) * width), 0).to_string();
    let x = Axis::categories("Elo above the median visitor", (-BARS..=BARS).map(name));
    let mut chart = Chart::new("The spread of skill", ChartKind::Bars, x, Axis::shares("Share of the visitors"));
    for (side, seat) in sides {
        let elo = elo_scale(side);
        let bar_of = |skill: f64| ((elo(skill) / width).round() as i32).clamp(-BARS, BARS);
        let share = |bar: i32| side.fit.best().audience.everyone.mean_of(|skill| f64::from(bar_of(skill) == bar));
        chart.series.push(Series::new(
            format!("as {seat}"),
            (-BARS..=BARS).map(|bar| (f64::from(bar + BARS), Estimate::exact(share(bar)))),
        ));
    }
    chart.note =
        "The outer bars hold everyone beyond them. With few games a visitor, the spread looks wider than it is.".into();
    chart
}

fn people(fit: &Fit, side: &SideOutcome<'_>, rows: &[LevelRow<'_>], seat: &str) -> Table {
    let columns = ["Person", "Elo above the median"].into_iter().chain(rows.iter().map(|row| row.name));
    let mut table = Table::new(format!("Games that the simulated people win as {seat}"), columns);
    let elo = elo_scale(side);
    for (rank, (name, &skill)) in fit.names.iter().zip(&side.skills).enumerate() {
        let cells = [name.as_str().into(), Cell::Signed(Estimate::exact(elo(skill)), 0)].into_iter();
        table.rows.push(cells.chain(rows.iter().map(|row| share(row.checked[rank]))).collect());
    }
    table.note = format!(
        "Each stands for an equal share of the visitors. Each rate is from {} fresh games.",
        Cell::Count(side.check[0][0].games())
    );
    table
}

fn mistakes(side: &SideOutcome<'_>, seat: &str) -> Table {
    let (logged, candidates) = (&side.fit.logged_slips, &side.fit.candidates);
    let kinds = candidates.iter().map(|candidate| format!("People who {}", candidate.people.errs));
    let columns = ["A player…".into(), "Turns".into(), "Visitors".into()].into_iter().chain(kinds);
    let mut table = Table::new(format!("Mistakes as {seat}"), columns.collect::<Vec<String>>());
    for kind in logged.kinds() {
        let rates = [logged].into_iter().chain(candidates.iter().map(|candidate| &candidate.slips));
        let rates = rates.map(|counts| Cell::Share(estimate(counts.rate(kind)), 1));
        table.rows.push([kind.into(), logged.total(kind).1.into()].into_iter().chain(rates).collect());
    }
    table.note =
        "Shares of the turns on which the mistake was possible. Each kind of simulated people met the same levels, \
                  at the skills that give the visitors' results. The best fit comes first."
            .into();
    table
}
