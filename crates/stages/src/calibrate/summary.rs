//! The sentences and warnings of a calibration.

use renard_store::findings::{Cell, Estimate, Findings};

use super::outcome::{Outcome, Row, SideOutcome, Verdict};
use super::request::{GAPS, Goal, LevelRequest, SideRequest, WIN_RATES};
use crate::levels::StepFault;
use crate::measure::Seats;
use crate::words::listed;

/// The first warning is about what is out of reach, if anything is.
pub(super) fn write(request: &LevelRequest, outcome: &Outcome, findings: &mut Findings) {
    findings.summary.push(headline(request, outcome));
    let mut budgets: Vec<String> = request.sides.iter().filter_map(|side| budget(request, side)).collect();
    budgets.dedup();
    findings.summary.extend(budgets);
    if count(request, outcome, Verdict::OutOfReach) > 0 {
        findings.warnings.push(out_of_reach(request, outcome));
    }
    let missed = count(request, outcome, Verdict::Missed);
    if missed > 0 {
        findings.warnings.push(format!(
            "The search missed {missed} of the {}s. Allow more `games`, or turn a key that moves in finer steps.",
            noun(request)
        ));
    }
    findings.warnings.extend(twins(request, outcome));
    if request.is_by_win_rates() {
        judge_steps(request, outcome, findings);
    } else {
        findings.warnings.extend(unclear_gaps(request, outcome));
    }
    findings.summary.push(format!(
        "A search of {} games chose them. None of those is in the figures.",
        Cell::Count(outcome.search_games)
    ));
    findings.next = match findings.warnings.is_empty() {
        true => "Try the levels, and then ship their JSON files.",
        false => "Change the request as the warnings say, and calibrate again. The levels can be played as they are.",
    }
    .into();
}

/// A row's verdict. The last level of a ladder that does not rise is out of reach, however well it was foreseen.
pub(super) fn verdict(side: &SideRequest, checked: &SideOutcome, row: &Row) -> Verdict {
    let is_last = row.index + 1 == checked.rows.len();
    if checked.is_upside_down && is_last { Verdict::OutOfReach } else { row.verdict(side.tolerance) }
}

pub(super) fn count(request: &LevelRequest, outcome: &Outcome, wanted: Verdict) -> usize {
    let in_side = |(side, checked): (_, &SideOutcome)| {
        checked.rows.iter().filter(|row| verdict(side, checked, row) == wanted).count()
    };
    request.sides.iter().zip(&outcome.sides).map(in_side).sum()
}

pub(super) fn noun(request: &LevelRequest) -> &'static str {
    if request.is_by_win_rates() { "win rate" } else { "gap" }
}

pub(super) fn suffix(request: &LevelRequest, seats: Seats) -> String {
    seats.suffix(request.arena.seats())
}

/// A level, or the two levels around a gap.
pub(super) fn row_name(request: &LevelRequest, index: usize) -> String {
    let names = &request.names;
    if request.is_by_win_rates() { names[index].clone() } else { format!("{} over {}", names[index + 1], names[index]) }
}

/// Whose win rates are meant: the one reference player's, if there is only one.
pub(super) fn winners(request: &LevelRequest) -> &str {
    let mut names = request.sides.iter().flat_map(|side| &side.references).map(|reference| reference.name());
    let first = names.next().unwrap_or_default();
    if names.all(|name| name == first) { first } else { "the reference players" }
}

fn budget(request: &LevelRequest, side: &SideRequest) -> Option<String> {
    let is_shared = request.sides.iter().all(|other| other.budget == side.budget) && request.uncalibrated.is_empty();
    Some(side.budget.as_ref()?.describe(&suffix(request, if is_shared { Seats::Both } else { side.seats })))
}

fn headline(request: &LevelRequest, outcome: &Outcome) -> String {
    let (whose, scale, unit) = match request.is_by_win_rates() {
        true => (format!(" of {}", winners(request)), 100.0, "points"),
        false => (String::new(), 1.0, "Elo"),
    };
    let shown = |side: &SideRequest| ((side.tolerance * scale * 10.0).round() / 10.0).to_string();
    let mut tolerances: Vec<String> = request.sides.iter().map(shown).collect();
    tolerances.dedup();
    let met = count(request, outcome, Verdict::Met);
    let all = outcome.sides.iter().map(|side| side.rows.len()).sum::<usize>();
    let within = met + count(request, outcome, Verdict::Likely);
    let noun = noun(request);
    let subject = match (within, all) {
        (0, 1) => format!("The {noun}{whose} is not"),
        (1, 1) => format!("The {noun}{whose} is"),
        _ if within == all => format!("All {all} {noun}s{whose} are"),
        _ => format!("Only {within} of {all} {noun}s{whose} are"),
    };
    let doubt =
        if met < within { format!(" For {}, the 95% interval reaches further.", within - met) } else { String::new() };
    format!(
        "{subject} within {} {unit} of the request, in {} fresh games {}.{doubt}",
        tolerances.join(" or "),
        Cell::Count(outcome.check_games),
        request.testing.describe()
    )
}

fn out_of_reach(request: &LevelRequest, outcome: &Outcome) -> String {
    let sides = || request.sides.iter().zip(&outcome.sides);
    if let Some((side, _)) = sides().find(|(_, checked)| checked.is_upside_down) {
        return format!(
            "The request cannot be met, since the ladder does not rise: {} is no stronger than {}{}. Choose a weaker \
             `weakest` or a stronger `strongest`, and give a dial its weak end first.",
            request.names[request.names.len() - 1],
            request.names[0],
            suffix(request, side.seats)
        );
    }
    let stuck = sides()
        .filter(|(side, checked)| checked.rows.iter().any(|row| row.verdict(side.tolerance) == Verdict::OutOfReach));
    let ranges: Vec<String> = stuck.clone().flat_map(|(side, checked)| ranges(request, side, checked)).collect();
    let advice: Vec<String> = stuck.map(|(side, checked)| advice(request, side, checked)).collect();
    format!(
        "The request cannot be met, so these are the nearest levels that stay distinct and in order. The {}s that the \
         dial allows are about: {}. {}",
        noun(request),
        ranges.join("; "),
        advice.join(" ")
    )
}

/// What the dial allows for each row that it could not meet. Win rates on one dial have one range.
fn ranges(request: &LevelRequest, side: &SideRequest, checked: &SideOutcome) -> Vec<String> {
    let shown = |limit: f64| match request.is_by_win_rates() {
        true => Cell::Share(Estimate::exact(limit), 0).to_string(),
        false => Cell::Number(Estimate::exact(limit), 0).to_string(),
    };
    let range = |rows: &[Row]| {
        let [least, most] = rows[0].target.limits?.map(shown);
        let last = rows[1..].last().map_or(String::new(), |last| format!(" to {}", row_name(request, last.index)));
        let pin =
            rows[0].target.pinned_by.map_or(String::new(), |pin| format!(" against {}", side.references[pin].name()));
        Some(format!(
            "{}{last}{}{pin}, {least} to {most}",
            row_name(request, rows[0].index),
            suffix(request, side.seats)
        ))
    };
    let alike = |one: &Row, next: &Row| request.is_by_win_rates() && one.target.limits == next.target.limits;
    checked.rows.chunk_by(alike).filter_map(range).collect()
}

/// The request that these levels do meet, if it is one that could be made, and what would bring the first within reach.
fn advice(request: &LevelRequest, side: &SideRequest, checked: &SideOutcome) -> String {
    let expected = |scale: f64| -> Vec<f64> {
        checked.rows.iter().map(|row| (row.target.expected * scale).round() / scale).collect()
    };
    let possible = match side.goal {
        Goal::Gaps(_) => {
            Some(("gaps", expected(1.0))).filter(|(_, gaps)| gaps.iter().all(|gap| (GAPS[0]..=GAPS[1]).contains(gap)))
        }
        Goal::WinRates(_) => Some((
            "win_rates",
            expected(100.0).iter().map(|rate| rate.clamp(WIN_RATES[0], WIN_RATES[1])).collect::<Vec<_>>(),
        ))
        .filter(|(_, rates)| rates.is_sorted_by(|one, next| one > next)),
        Goal::Even => None,
    };
    let beyond = |test: fn(f64, [f64; 2]) -> bool| {
        checked.rows.iter().any(|row| row.target.limits.is_some_and(|limits| test(row.target.asked, limits)))
    };
    let too_low = beyond(|asked, [least, _]| asked < least);
    let too_high = beyond(|asked, [_, most]| asked > most);
    let remedy = match (request.is_by_win_rates(), too_low, too_high) {
        (true, true, false) => "a stronger base, a larger `budget` or weaker reference players",
        (true, false, true) => "a dial with a weaker weak end, or stronger reference players",
        (false, true, false) => "dials that overlap more",
        _ => "a wider dial or a larger `budget`",
    };
    let shown = |(key, numbers): (&str, Vec<f64>)| {
        let numbers: Vec<String> = numbers.iter().map(f64::to_string).collect();
        format!(" What can be met is `{key} = [{}]`.", numbers.join(", "))
    };
    format!("The request{} needs {remedy}.{}", suffix(request, side.seats), possible.map(shown).unwrap_or_default())
}

/// A warning about neighbours that are one and the same player, on a dial with fewer settings than levels.
fn twins(request: &LevelRequest, outcome: &Outcome) -> Option<String> {
    let mut twins = Vec::new();
    for (index, side) in request.sides.iter().enumerate() {
        let levels = &outcome.ladders.get(index).unwrap_or(&outcome.ladders[0]).levels;
        let position = |level: usize| (levels[level].dial, levels[level].on(side.seats));
        let uppers = (1..levels.len()).filter(|&upper| position(upper) == position(upper - 1));
        let names = &request.names;
        twins.extend(
            uppers.map(|upper| format!("{} is {}{}", names[upper], names[upper - 1], suffix(request, side.seats))),
        );
    }
    (!twins.is_empty()).then(|| {
        format!(
            "The dial has too few settings, so {}. Ask for fewer levels, or turn a key that moves in finer steps.",
            listed(&twins)
        )
    })
}

/// A warning about the levels that do not clearly outplay the one below in each seat.
fn unclear_gaps(request: &LevelRequest, outcome: &Outcome) -> Option<String> {
    let mut unclear = Vec::new();
    for gap in 0..request.names.len() - 1 {
        for (seats, gaps) in outcome.measured.iter().filter(|(seats, _)| *seats != Seats::Both) {
            if gaps[gap].low.is_none_or(|low| low <= 0.0) {
                unclear.push(row_name(request, gap) + &suffix(request, *seats));
            }
        }
    }
    (!unclear.is_empty()).then(|| {
        format!("These games show no clear lead for {}. Ask for wider gaps, or a finer `within`.", unclear.join("; "))
    })
}

/// Says how a visitor finds the steps. With one reference player and given win rates, the steps are the user's own
/// choice, and only a rise is a fault.
fn judge_steps(request: &LevelRequest, outcome: &Outcome, findings: &mut Findings) {
    for (side, checked) in request.sides.iter().zip(&outcome.sides) {
        let is_judged = side.references.len() > 1 || matches!(side.goal, Goal::Even);
        let mut is_uneven = false;
        for rates in outcome.win_rates.iter().filter(|rates| side.seats.each().any(|seat| seat == rates.level_seat)) {
            findings.summary.extend(rates.verdict().filter(|_| is_judged));
            for fault in StepFault::ALL.into_iter().filter(|&fault| is_judged || fault == StepFault::Rise) {
                is_uneven |= fault != StepFault::Rise && !rates.steps_with(fault).is_empty();
                findings.warnings.extend(rates.warning(fault));
            }
        }
        let unsuitable = |&[fewest, most]: &[usize; 2]| is_uneven && !(fewest..=most).contains(&request.names.len());
        let Some([fewest, most]) = checked.suitable_counts.filter(unsuitable) else { continue };
        let ends = format!("The weakest level and the strongest{}", suffix(request, side.seats));
        findings.warnings.push(match most < request.names.len() {
            true if most < 2 => format!("{ends} are too alike for any step to be felt. Move them apart."),
            true => format!("{ends} have room for {most} levels. Ask for no more, or move those two apart."),
            false => format!(
                "{ends} need {fewest} levels to avoid a wall. Ask for that many, or pin those two closer together."
            ),
        });
    }
}
