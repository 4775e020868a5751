//! The sentences and warnings of a calibration.

use renard_store::findings::{Cell, Estimate, Findings};

use super::check::{Check, Row, Verdict};
use super::ladder::NO_GAP;
use super::request::Goal;
use crate::measure::{Results, Seats};

pub(super) fn write(check: &Check<'_>, findings: &mut Findings) {
    let rows = check.rows();
    let missed = check.count(Verdict::Missed);
    findings.summary.push(headline(check));
    findings.summary.extend(check.request.budget.iter().map(|budget| budget.describe()));
    if check.count(Verdict::OutOfReach) > 0 {
        findings.warnings.push(limits(check, &rows));
    }
    if missed > 0 {
        findings.warnings.push(format!(
            "The search missed {missed} of the {}s. Allow more `games`, or turn a key that moves in finer steps.",
            check.noun()
        ));
    }
    findings.warnings.extend(disorder(check));
}

fn headline(check: &Check<'_>) -> String {
    let met = check.count(Verdict::Met);
    let (what, tolerance) = match &check.request.reference {
        Some(reference) => {
            let points = (check.request.tolerance * 1_000.0).round() / 10.0;
            (format!("Win rates of {}", reference.name()), format!("{points} points"))
        }
        None => ("Gaps".into(), format!("{} Elo", check.request.tolerance)),
    };
    format!(
        "{what} within {tolerance} of the request: {} of {}, and {met} with the whole 95% interval. They were measured in {} fresh games {}, after a search of {} games.",
        met + check.count(Verdict::Likely),
        check.rows().len(),
        Cell::Count(check.results.iter().map(Results::games).sum()),
        check.request.testing.describe(),
        Cell::Count(check.solution.games)
    )
}

fn limits(check: &Check<'_>, rows: &[Row]) -> String {
    let is_upside_down = |row: &&Row| row.verdict == Verdict::OutOfReach && row.asked < NO_GAP;
    if let (Goal::Even, Some(row)) = (&check.request.goal, rows.iter().find(is_upside_down)) {
        return format!(
            "The request cannot be met, since the ladder does not rise: {}{} is {} Elo. Choose a weaker `weakest` \
                 or a stronger `strongest`, and give a dial its weak end first.",
            check.pairing_name(row.pairing),
            check.suffix(row.seats),
            check.cell(row.measured)
        );
    }
    let shown = |limit: f64| match check.request.goal {
        Goal::WinRates(_) => Cell::Share(Estimate::exact(limit), 0).to_string(),
        _ => Cell::Number(Estimate::exact(limit), 0).to_string(),
    };
    let range = |row: &Row| {
        let [least, most] = row.limits?.map(shown);
        Some(format!("{}{}, {least} to {most}", check.pairing_name(row.pairing), check.suffix(row.seats)))
    };
    format!(
        "The request cannot be met, so these levels are the nearest that can. The {}s that the dial allows are about: {}. Ask for those, or widen the dial or the budget.",
        check.noun(),
        rows.iter().filter_map(range).collect::<Vec<_>>().join("; ")
    )
}

/// A warning about the levels that do not clearly outplay the one below in each seat.
fn disorder(check: &Check<'_>) -> Option<String> {
    let pairings = (0..check.results.len()).filter(|_| !check.request.goal.is_win_rates());
    let unclear: Vec<String> = pairings
        .flat_map(|pairing| Seats::EACH.map(|seats| (pairing, seats)))
        .filter(|&(pairing, seats)| check.measured(pairing, seats).low.is_none_or(|low| low <= 0.0))
        .map(|(pairing, seats)| check.pairing_name(pairing) + &check.suffix(seats))
        .collect();
    (!unclear.is_empty()).then(|| format!("These games show no clear lead for {}.", unclear.join("; ")))
}
