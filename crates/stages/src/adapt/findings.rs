//! What the `adapt` stage shows.

use renard_core::{estimate, metric};
use renard_search::adaptive::Limit;
use renard_stats::{Interval, ratio_of_totals, share};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Mark, Series, Table, Unit};

use super::{Adapt, SETTLING, Visit, Visits};
use crate::words::{listed, quoted};

/// A share has settled if it is this near the request.
const NEAR: f64 = 0.05;
/// The ladder has said that a person is out of its reach if it did so before this share of the games.
const OFTEN: f64 = 0.25;

impl Visits {
    /// The share of the games after the first few of which something holds. A visit's games are not independent.
    fn settled(&self, holds: impl Fn(&Visit, usize) -> bool) -> Interval {
        let count = |visit: &Visit| {
            let games = SETTLING as usize..visit.won.len();
            (games.clone().filter(|&game| holds(visit, game)).count() as u64, games.len() as u64)
        };
        ratio_of_totals(self.visits.iter().map(count))
    }

    fn won(&self) -> Interval {
        self.settled(|visit, game| visit.won[game])
    }

    /// What the ladder said, if it often did.
    fn limit(&self) -> Option<Limit> {
        let was_said =
            |&limit: &Limit| self.settled(|visit, game| visit.limits[game] == Some(limit)).value > Some(OFTEN);
        [Limit::TooEasy, Limit::TooHard].into_iter().find(was_said)
    }

    fn label(&self) -> String {
        format!("{} as {}", quoted(&self.person), self.side)
    }
}

pub(super) fn of(stage: &Adapt, all: &[Visits]) -> Findings {
    let mut findings = Findings::new(stage.title());
    let is_near = |visits: &&Visits| visits.won().value.is_some_and(|won| (won - stage.share).abs() <= NEAR);
    let (near, far): (Vec<&Visits>, Vec<&Visits>) = all.iter().partition(is_near);
    let (told, untold): (Vec<&Visits>, Vec<&Visits>) = far.into_iter().partition(|visits| visits.limit().is_some());
    findings.summary.push(format!(
        "After {SETTLING} games, the share won is within 5 points of the request in {} of {} cases, each a simulated person on one side.",
        near.len(),
        all.len()
    ));
    findings.summary.push(format!(
        "Each share is the mean of games {} to {} in {} visits. One visit's own games swing much more.",
        SETTLING + 1,
        stage.games,
        Cell::Count(stage.visits)
    ));
    let labels = |cases: &[&Visits]| listed(&cases.iter().map(|visits| visits.label()).collect::<Vec<_>>());
    if !told.is_empty() {
        findings.summary.push(format!("The ladder does not reach {}, and says so.", labels(&told)));
    }
    if !untold.is_empty() {
        findings.warnings.push(format!(
            "The share is further off for {}, and the ladder seldom says so. Such a visitor improves too fast, or is near the ladder's end: a wider dial or a `handicap` would help there.",
            labels(&untold)
        ));
    }
    findings.next = "Ship the ladder's file, and store each visitor's state between games.".into();
    all.chunk_by(|one, other| one.side == other.side).for_each(|side| findings.show(chart(stage, side)));

    let mut table =
        Table::new("The share won", ["Person", "Side", "Games won", "From the handicap start", "The ladder says"]);
    table.headline = true;
    for visits in all {
        let said = visits.limit().map_or("", |limit| if limit == Limit::TooEasy { "too easy" } else { "too hard" });
        let handicaps = visits.settled(|visit, game| visit.handicaps[game]).value.filter(|&share| share > 0.0);
        let handicaps = handicaps.map_or(Cell::Empty, |share| Cell::Share(Estimate::exact(share), 0));
        let won = estimate(visits.won());
        table.rows.push(vec![
            visits.person.as_str().into(),
            visits.side.into(),
            Cell::Share(won, 0),
            handicaps,
            said.into(),
        ]);
        let figure = Figure::new(format!("share won by {} as {}", visits.person, visits.side), won);
        findings
            .figures
            .push(figure.measuring(metric::WIN_RATE, Unit::Share).of(&visits.person).in_seat(Some(visits.side)));
    }
    findings.show(table);
    findings
}

/// Single games are too noisy to draw, so each point is the mean of a few.
fn chart(stage: &Adapt, side: &[Visits]) -> Chart {
    let title = format!("Games won as {}, game by game", side[0].side);
    let mut chart = Chart::new(title, ChartKind::Lines, Axis::linear("Game of the visit"), Axis::shares("Games won"));
    let numbers: Vec<usize> = (0..stage.games as usize).collect();
    for visits in side {
        let point = |games: &[usize]| {
            let wins = visits.visits.iter().flat_map(|visit| games.iter().filter(|&&game| visit.won[game])).count();
            let won = share(wins as u64, stage.visits * games.len() as u64).value.unwrap_or_default();
            ((games[0] + games[games.len() - 1]) as f64 / 2.0 + 1.0, Estimate::exact(won))
        };
        chart.series.push(Series::new(&visits.person, numbers.chunks(numbers.len().div_ceil(10)).map(point)));
    }
    chart.marks.push(Mark::new("asked", None, Some(stage.share)));
    chart.note = format!("Each point is the mean of neighbouring games, over {} visits.", Cell::Count(stage.visits));
    chart
}
