//! What a fit says of each level, in sentences, and what the log cannot tell.

use renard_core::metric;
use renard_stats::Interval;
use renard_store::findings::{Cell, Estimate, Figure, Findings, Unit};

use super::audience::{by_difficulty, tally};
use super::log::{Cause, Score};
use super::search::CLEARLY_WORSE;
use super::{Fit, SideOutcome};
use crate::levels::mean_of;
use crate::words::{listed, listed_names};

/// A level is too easy if the audience wins more than this against it, and too hard if it loses more.
const LOPSIDED: f64 = 0.9;
/// Win rates that differ by less are alike to a visitor. So are an observed one and the fitted one.
const FELT: f64 = 0.1;
/// With a wider interval than this, a win rate gets no verdict.
const WIDEST: f64 = 0.4;
/// Below this share of the games, the visitors who link the levels, or who show their own skill, are too few.
const FEW: f64 = 0.1;
/// A visitor's own skill begins to show in so many games on one side.
const GAMES_TO_SHOW: u64 = 3;

/// One level on one side.
pub(super) struct LevelRow<'a> {
    pub(super) name: &'a str,
    pub(super) games: u64,
    pub(super) observed: Interval,
    /// For those who chose it. With one simulated person, it is measured in fresh games.
    pub(super) fitted: Interval,
    /// The observed rate, corrected for who chose it.
    pub(super) for_everyone: Interval,
    /// Each simulated person's, in fresh games.
    pub(super) checked: Vec<Interval>,
    pub(super) verdict: &'static str,
}

const TOO_EASY: &str = "too easy";
const TOO_HARD: &str = "too hard";
const ALIKE: &str = "like the one before";

fn odds(rate: f64) -> f64 {
    rate.clamp(1e-6, 1.0 - 1e-6) / (1.0 - rate).clamp(1e-6, 1.0 - 1e-6)
}

/// The levels that a side met, the easiest first.
pub(super) fn rows<'a>(fit: &'a Fit, side: &SideOutcome<'_>) -> Vec<LevelRow<'a>> {
    let (log, audience) = (side.fit.log, &side.fit.best().audience);
    let mut rows: Vec<LevelRow<'a>> = Vec::new();
    for total @ Score(level, _, games) in by_difficulty(log, &audience.curves) {
        let observed = tally(total).win_rate();
        let place = log.totals.iter().position(|other| *other == total).unwrap_or(0);
        let checked: Vec<Interval> = side.check[place].iter().map(|results| results.win_rate()).collect();
        let [choosers, everyone] = [audience.fitted(level), audience.win_rate(level, &audience.everyone)];
        let corrected = |rate: Option<f64>| {
            rate.map_or(f64::NAN, |rate| 1.0 / (1.0 + odds(choosers) / odds(everyone) / odds(rate)))
        };
        let for_everyone = Interval::new(corrected(observed.value), corrected(observed.low), corrected(observed.high));
        let rate = for_everyone.value.unwrap_or(everyone);
        let is_known = |rate: Interval| rate.error_95().is_some_and(|error| 2.0 * error <= WIDEST);
        let before = rows
            .last()
            .filter(|before| ["", ALIKE].contains(&before.verdict))
            .and_then(|before| before.for_everyone.value);
        let verdict = match rate {
            _ if !is_known(for_everyone) => "too few games",
            rate if rate > LOPSIDED => TOO_EASY,
            rate if rate < 1.0 - LOPSIDED => TOO_HARD,
            rate if before.is_some_and(|before| before - rate < FELT) => ALIKE,
            _ => "",
        };
        let fitted = if checked.len() == 1 {
            mean_of(checked.iter().copied())
        } else {
            Interval::new(choosers, f64::NAN, f64::NAN)
        };
        rows.push(LevelRow { name: &fit.level_names[level], games, observed, fitted, for_everyone, checked, verdict });
    }
    rows
}

pub(super) fn write(fit: &Fit, sides: &[SideOutcome<'_>], seats: [&str; 2], findings: &mut Findings) {
    let (log, count) = (&fit.log, Cell::Count);
    let verdicts: Vec<String> =
        sides.iter().map(|side| verdict(&rows(fit, side), seats[side.fit.seat.index()])).collect();
    findings.summary.push(verdicts.join(" "));
    let skipped: u64 = log.skipped.iter().map(|skipped| skipped.rows).sum();
    let whose = if log.visitors > 0 { format!(" of {} visitors", count(log.visitors)) } else { String::new() };
    findings.summary.push(format!(
        "Logged games{whose}: {}. Simulated games: {}. Rows skipped: {}.",
        count(log.game_count()),
        count(sides.iter().map(|side| side.fit.games).sum()),
        count(skipped)
    ));
    for (name, number, metric) in
        [("logged games", log.game_count(), metric::LOGGED_GAMES), ("rows skipped", skipped, metric::SKIPPED_ROWS)]
    {
        findings.figures.push(Figure::new(name, Estimate::exact(number as f64)).measuring(metric, Unit::Count));
    }
    for skipped in &log.skipped {
        let (fault, remedy) = skipped.cause.words(seats);
        let lines: Vec<String> = skipped.lines.iter().map(usize::to_string).collect();
        let (first, are) =
            (if lines.len() as u64 == skipped.rows { "" } else { "first " }, if skipped.rows == 1 { "" } else { "s" });
        let sentence = format!(
            "Skipped {} row{are} with {fault}, {first}at line{are} {}: {remedy}.",
            count(skipped.rows),
            listed(&lines)
        );
        let is_usual = skipped.cause == Cause::Abandoned && (skipped.rows as f64) < FEW * log.game_count() as f64;
        if is_usual { &mut findings.summary } else { &mut findings.warnings }.push(sentence);
    }
    if log.visitors == 0 {
        findings.warnings.push(
            "The log names no visitors, so it cannot tell a level's strength from the skill of those who choose it, nor \
             how skill is spread. If strong people choose hard levels, those are harder than they look. Add a `visitor` column."
                .into(),
        );
    }
    if let [only] = sides {
        let lacking = seats[only.fit.seat.other().index()];
        findings
            .warnings
            .push(format!("No visitor played as {lacking}, so the simulated people are only a guess on that side."));
    }
    for side in sides {
        let seat = seats[side.fit.seat.index()];
        findings.summary.push(kind_of_people(side, seat));
        findings.warnings.extend(doubts(fit, side, seat));
    }
    findings.next = "Give these people to `calibrate` as its references, to make levels for this audience.".into();
}

fn verdict(rows: &[LevelRow<'_>], seat: &str) -> String {
    let with = |verdict: &str| {
        let names: Vec<&str> = rows.iter().filter(|row| row.verdict == verdict).map(|row| row.name).collect();
        let is = if names.len() == 1 { "is" } else { "are" };
        (!names.is_empty()).then(|| format!("{} {is} {verdict}", listed_names(&names)))
    };
    let alike = rows.windows(2).filter(|pair| pair[1].verdict == ALIKE);
    let alike = alike.map(|pair| format!("{} are alike", listed_names(&[pair[0].name, pair[1].name])));
    let faults: Vec<String> = [with(TOO_EASY), with(TOO_HARD)].into_iter().flatten().chain(alike).collect();
    match (faults.is_empty(), rows.iter().any(|row| row.verdict.is_empty())) {
        (false, _) => format!("For visitors who play as {seat}, {}.", faults.join("; ")),
        (true, true) => {
            format!("For visitors who play as {seat}, no level is shown to be too easy, too hard or like another.")
        }
        (true, false) => format!("Visitors played too few games as {seat} to judge any level."),
    }
}

fn kind_of_people(side: &SideOutcome<'_>, seat: &str) -> String {
    let candidates = &side.fit.candidates;
    let close = candidates[1..].iter().filter(|other| other.misfit < candidates[0].misfit + CLEARLY_WORSE);
    let close: Vec<&str> = close.map(|other| other.people.errs.as_str()).collect();
    let evidence = match side.fit.log.games.len() {
        0 => "by their results alone".into(),
        games => format!("by their results and the moves of {games} games"),
    };
    let rivals =
        if close.is_empty() { String::new() } else { format!(" Those who {} fit about as well.", close.join(", or ")) };
    format!("As {seat}, the visitors are most like people who {}, {evidence}.{rivals}", candidates[0].people.errs)
}

fn doubts(fit: &Fit, side: &SideOutcome<'_>, seat: &str) -> Vec<String> {
    let (log, mut doubts) = (side.fit.log, Vec::new());
    let share_of_games = |counts: &dyn Fn(&[Score]) -> bool| {
        let games =
            |(weight, scores): &(f64, Vec<Score>)| weight * scores.iter().map(|score| score.2 as f64).sum::<f64>();
        log.visitors.iter().filter(|(_, scores)| counts(scores)).map(games).sum::<f64>() / log.game_count() as f64
    };
    if fit.log.visitors > 0 && log.totals.len() > 1 && share_of_games(&|scores| scores.len() > 1) < FEW {
        doubts.push(format!(
            "As {seat}, hardly any visitor met more than one level, so the log cannot tell a level's strength from the \
             skill of those who choose it. The win rates for all visitors rest on the simulated people alone."
        ));
    }
    let shows_skill = |scores: &[Score]| scores.iter().map(|score| score.2).sum::<u64>() >= GAMES_TO_SHOW;
    if fit.log.visitors > 0 && share_of_games(&shows_skill) < FEW {
        doubts.push(format!(
            "As {seat}, hardly any visitor played {GAMES_TO_SHOW} games, so the log cannot tell how skill is spread."
        ));
    } else {
        let ends = [
            ("lose so often that they may be weaker", "an easier"),
            ("win so often that they may be stronger", "a harder"),
        ];
        for (share, (fault, level)) in
            side.fit.best().audience.unbounded.into_iter().zip(ends).filter(|&(share, _)| share > 0.5)
        {
            let who = if fit.names.len() > 1 {
                format!("{} of the visitors", Cell::Share(Estimate::exact(share), 0))
            } else {
                "the visitors".into()
            };
            doubts.push(format!(
                "As {seat}, {who} {fault} than fitted. More games, or games against {level} level, would tell."
            ));
        }
    }
    let is_off = |row: &&LevelRow<'_>| {
        let gap = row.observed.minus(row.fitted);
        let fitted = row.fitted.value.unwrap_or_default();
        let is_clear = if row.fitted.low.is_some() { !gap.contains(0.0) } else { !row.observed.contains(fitted) };
        is_clear && gap.value.is_some_and(|gap| gap.abs() > FELT)
    };
    let rows = rows(fit, side);
    let off: Vec<&str> = rows.iter().filter(is_off).map(|row| row.name).collect();
    if !off.is_empty() {
        let cause = if fit.names.len() > 1 {
            "The site may play other levels under these names"
        } else {
            "One person cannot stand for people who differ"
        };
        doubts.push(format!(
            "As {seat}, the fit misses the win rate against {} by over 10 points. {cause}.",
            listed_names(&off)
        ));
    }
    if log.illegal > 0 {
        let sampled = log.illegal + log.games.len() as u64;
        doubts.push(format!(
            "As {seat}, {} of the {sampled} games whose moves were tried are not legal, and only their results count. Check the notation and the `opening`.",
            log.illegal
        ));
    }
    doubts
}
