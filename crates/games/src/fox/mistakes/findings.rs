//! What the `mistakes` stage shows.

use renard_rules::fox::{FOX, FoxAndHens, HENS};
use renard_rules::{Game, Seat};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Figure, Findings, Series, Table, Unit, quoted_name};

use super::count::Mistake;
use super::{LevelCounts, Mistakes};

/// What a mistake is called in a sentence, and as a metric.
fn names(mistake: Mistake) -> (&'static str, &'static str) {
    match mistake {
        Mistake::CapturePassedUp => ("captures passed up", "captures_passed_up"),
        Mistake::MoveUndone => ("moves undone at once", "moves_undone"),
        Mistake::WinMissed => ("wins in one missed", "wins_missed"),
    }
}

fn remedy(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::CapturePassedUp => "Give it a larger `capture_bonus`.",
        Mistake::MoveUndone => "Give it a larger `undo_penalty`.",
        Mistake::WinMissed => "Let it see whole chains of jumps.",
    }
}

fn side(seat: Seat) -> &'static str {
    FoxAndHens.seat_names()[seat.index()]
}

pub(super) fn of(stage: &Mistakes, levels: &[LevelCounts]) -> Findings {
    let mut findings = Findings::new(stage.title());
    let mut verdicts = Vec::new();
    for seat in [FOX, HENS] {
        let worse: Vec<(Mistake, String)> = worsening(levels, seat);
        let mut kinds: Vec<&str> = worse.iter().map(|&(mistake, _)| names(mistake).0).collect();
        kinds.dedup();
        verdicts.extend((levels.len() > 1).then(|| match kinds.is_empty() {
            true => format!("As {}, no level clearly errs more than the one before.", side(seat)),
            false => {
                format!("As {}, some level errs more than the one before, in {}.", side(seat), kinds.join(" and in "))
            }
        }));
        findings.warnings.extend(worse.into_iter().map(|(_, warning)| warning));
        findings.show(chart(levels, seat));
        findings.show(table(levels, seat));
        for (level, mistake) in levels.iter().flat_map(|level| Mistake::of(seat).map(move |mistake| (level, mistake))) {
            let Some(rate) = level.rate(seat, mistake) else { continue };
            let (words, metric) = names(mistake);
            let figure = Figure::new(format!("{} as {}: {words}", level.name, side(seat)), rate);
            let figure = figure.measuring(metric, Unit::Share).of(&level.name).against(stage.opponent.name());
            findings.figures.push(figure.in_seat(Some(side(seat))));
        }
    }
    verdicts.push(format!("Each level played {} games on each side.", Cell::Count(stage.pairs_each)));
    findings.summary.push(verdicts.join(" "));
    findings
}

/// A warning for each mistake that a level makes clearly more often than the one before.
fn worsening(levels: &[LevelCounts], seat: Seat) -> Vec<(Mistake, String)> {
    let compare = |mistake: Mistake, [lower, upper]: [&LevelCounts; 2]| {
        let [before, after] = [lower.rate(seat, mistake)?, upper.rate(seat, mistake)?];
        let warning = format!(
            "As {}, {} has more {} than {}: {}, against {}. {}",
            side(seat),
            quoted_name(&upper.name),
            names(mistake).0,
            quoted_name(&lower.name),
            Cell::Share(after, 1),
            Cell::Share(before, 1),
            remedy(mistake)
        );
        (after.interval().minus(before.interval()).low? > 0.0).then_some((mistake, warning))
    };
    let steps = |mistake| levels.windows(2).filter_map(move |pair| compare(mistake, [&pair[0], &pair[1]]));
    Mistake::of(seat).flat_map(steps).collect()
}

fn chart(levels: &[LevelCounts], seat: Seat) -> Chart {
    let x = Axis::categories("", levels.iter().map(|level| &level.name));
    let y = Axis::shares("Share of the turns that allow it");
    let mut chart = Chart::new(format!("Mistakes of each level as {}", side(seat)), ChartKind::Dots, x, y);
    chart.note = "Whiskers are 95% intervals. A level that never had the chance has no dot.".into();
    for mistake in Mistake::of(seat) {
        let rates = (0..).map(f64::from).zip(levels).filter_map(|(x, level)| Some((x, level.rate(seat, mistake)?)));
        chart.series.push(Series::new(names(mistake).0, rates));
    }
    chart
}

fn table(levels: &[LevelCounts], seat: Seat) -> Table {
    let headings = |mistake| match mistake {
        Mistake::CapturePassedUp => ["Captures passed up", "Turns with a jump"],
        Mistake::MoveUndone => ["Moves undone", "Turns with a choice"],
        Mistake::WinMissed => ["Wins missed", "Wins in one"],
    };
    let columns = std::iter::once("Level").chain(Mistake::of(seat).flat_map(headings));
    let mut table = Table::new(format!("How often each level errs as {}", side(seat)), columns);
    table.headline = true;
    table.note = "Each share is of the turns in the next column. A turn with a choice has several moves, and no jump. \
                  Intervals are 95%, and allow for the moves of one game being alike."
        .into();
    for level in levels {
        let cells = |mistake| {
            [
                level.rate(seat, mistake).map_or(Cell::Empty, |rate| Cell::Share(rate, 1)),
                level.turns(seat, mistake).into(),
            ]
        };
        table.rows.push(std::iter::once(level.name.as_str().into()).chain(Mistake::of(seat).flat_map(cells)).collect());
    }
    table
}
