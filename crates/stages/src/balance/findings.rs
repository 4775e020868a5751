//! The stage's verdict, chart, table and boards.

use renard_core::{estimate, metric};
use renard_rules::Seat;
use renard_stats::Tally;
use renard_store::Result;
use renard_store::findings::{
    Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Gallery, Mark, Series, Table, Unit,
};

use super::starts::Start;
use super::{Balance, BalanceResult, StartResult, imbalance};
use crate::opposition::exact_score;
use crate::verdict::{Outcomes, because_of, withheld_figure};
use crate::words::{listed, listed_names, quoted};

/// The most starts that are charted and drawn: the fairest, and the real start. The table has them all.
const MOST_SHOWN: usize = 12;

fn tally(outcomes: &Outcomes) -> Tally {
    outcomes.counted.in_seat(Seat::First)
}

fn score(outcomes: &Outcomes) -> Estimate {
    estimate(tally(outcomes).score())
}

/// The ends of the score's interval, wide enough for any ending of the forfeited games.
fn plausible_scores(outcomes: &Outcomes) -> [f64; 2] {
    let [worst, best] = outcomes.extremes.map(|duel| duel.in_seat(Seat::First).score());
    [worst.low.unwrap_or(0.0), best.high.unwrap_or(1.0)]
}

impl StartResult<'_> {
    /// The least and the greatest imbalance, if each player's score may lie anywhere in a range.
    fn imbalance_within(&self, range: impl Fn(&Outcomes) -> [f64; 2]) -> [f64; 2] {
        let ranges = || self.by_player.iter().map(&range);
        let nearest = ranges().map(|[low, high]| 0.5_f64.max(low).min(high));
        let furthest = ranges().map(|[low, high]| if 0.5 - low > high - 0.5 { low } else { high });
        [imbalance(nearest), imbalance(furthest)]
    }
}

impl BalanceResult<'_> {
    /// How many other starts could be fairer than the last, if each score may lie anywhere in a range.
    fn rivals(&self, range: impl Fn(&Outcomes) -> [f64; 2]) -> usize {
        let Some((fairest, others)) = self.starts.split_last() else { return 0 };
        let [_, at_worst] = fairest.imbalance_within(&range);
        others.iter().filter(|other| other.imbalance_within(&range)[0] < at_worst).count()
    }

    fn depends_on_forfeits(&self) -> bool {
        self.rivals(|outcomes| outcomes.extremes.each_ref().map(exact_score)) > 0
    }

    /// What charts call a start: its place by fairness, since a position is too long.
    fn label(&self, index: usize) -> String {
        if self.starts[index].start.is_real {
            "real start".into()
        } else {
            format!("no. {}", self.starts.len() - index)
        }
    }

    fn shown(&self) -> Vec<usize> {
        let first = self.starts.len().saturating_sub(MOST_SHOWN);
        (0..self.starts.len()).filter(|&index| index >= first || self.starts[index].start.is_real).collect()
    }
}

impl Balance {
    pub(super) fn title(&self) -> String {
        "Balance between the sides".into()
    }

    pub(super) fn present(&self, result: &BalanceResult<'_>) -> Result<Findings> {
        let [first, _] = self.arena.seats();
        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, result);
        for measured @ StartResult { start, by_player } in &result.starts {
            let placed = |mut figure: Figure| {
                figure.position = Some(start.position.clone());
                figure.in_seat(Some(first))
            };
            for (name, outcomes) in self.names.iter().zip(by_player) {
                let figure =
                    Figure::new(format!("score as {first} of {name} from {}", start.position), score(outcomes));
                findings.figures.push(placed(figure.measuring(metric::SCORE, Unit::Share).of(name).against(name)));
            }
            let [low, high] = measured.imbalance_within(plausible_scores);
            let imbalance = Estimate::new(Some(measured.imbalance()), Some(low), Some(high));
            let figure = Figure::new(format!("imbalance from {}", start.position), imbalance);
            findings.figures.push(placed(figure.measuring(metric::IMBALANCE, Unit::Share)));
            if let Some(solved) = start.solved {
                let figure =
                    Figure::new(format!("solved score as {first} from {}", start.position), Estimate::exact(solved));
                findings.figures.push(placed(figure.measuring(metric::SOLVED_SCORE, Unit::Share)));
            }
        }
        let games = Figure::new("games each", Estimate::exact(self.games as f64)).measuring(metric::GAMES, Unit::Count);
        findings.figures.extend([games, withheld_figure(result.depends_on_forfeits().into())]);
        findings.warnings.extend(result.game_stats.repeats_warning());
        findings.show(self.chart(result));
        findings.blocks.extend(self.boards(result)?.map(Into::into));
        findings.show(self.table(result));
        Ok(findings)
    }

    fn summarise(&self, findings: &mut Findings, result: &BalanceResult<'_>) {
        let Some((fairest, others)) = result.starts.split_last() else { return };
        let position = format!("`{}`", fairest.start.position);
        let name = if fairest.start.is_real { "the real start" } else { &position };
        let count = Cell::Count(self.starts.len() as u64);
        findings.summary.push(if others.is_empty() {
            self.scores_in_words(&format!("From {name}"), fairest)
        } else if result.depends_on_forfeits() {
            let forfeits = result.starts.iter().flat_map(|start| &start.by_player).map(|outcomes| outcomes.forfeits);
            format!("The verdict on the fairest of {count} starts is withheld, {}.", because_of(forfeits.sum()))
        } else {
            format!("The fairest of {count} starts is {name}, shown as {}.", result.label(others.len()))
        });
        findings.summary.extend((!others.is_empty()).then(|| self.scores_in_words("From there", fairest)));
        findings.next = match others.is_empty() {
            true => "If one side is too strong, look for a fairer start with `starts`.",
            false => "To make levels for it, `calibrate` with a file of that position as its `openings`.",
        }
        .into();
        let is_lopsided = |(_, outcomes): &(_, &Outcomes)| matches!(plausible_scores(outcomes), [low, high] if low > 0.5 || high < 0.5);
        let lopsided: Vec<&String> =
            self.names.iter().zip(&fairest.by_player).filter(is_lopsided).map(|(name, _)| name).collect();
        if !lopsided.is_empty() && !others.is_empty() && !result.depends_on_forfeits() {
            findings.summary.push(format!("Even that start clearly favours one side for {}.", listed_names(&lopsided)));
        }
        let real = others.iter().find(|other| other.start.is_real);
        findings.summary.extend(real.map(|real| self.scores_in_words("From the real start", real)));
        let rivals = result.rivals(plausible_scores);
        if rivals > 0 {
            findings.summary.push(format!(
                "These games cannot tell the fairest from {rivals} of the other {} that were measured.",
                others.len()
            ));
        }
        if !self.rounds.is_empty() {
            findings.summary.push(format!(
                "A search of {} games chose which starts to measure. None of those games is in the figures.",
                Cell::Count(self.search_games() * self.players.len() as u64)
            ));
        }
    }

    fn scores_in_words(&self, opening_words: &str, result: &StartResult<'_>) -> String {
        let each = |(name, outcomes): (&String, _)| format!("{} for {}", Cell::Share(score(outcomes), 0), quoted(name));
        let scores: Vec<String> = self.names.iter().zip(&result.by_player).map(each).collect();
        let solved = self.solved_in_words(result.start).map(|verdict| format!(" Perfect play gives {verdict}."));
        format!(
            "{opening_words}, the score as {} between equals is {} ({} games{}).{}",
            self.arena.seats()[0],
            listed(&scores),
            Cell::Count(self.games),
            if scores.len() > 1 { " each" } else { "" },
            solved.unwrap_or_default()
        )
    }

    /// A table may not tell the second seat's wins from its draws, so 0 is only "no win".
    fn solved_in_words(&self, start: &Start) -> Option<String> {
        let [first, _] = self.arena.seats();
        Some(match start.solved? {
            1.0 => format!("a win for {first}"),
            0.0 => format!("no win for {first}"),
            score => format!("{} for {first}", Cell::Share(Estimate::exact(score), 0)),
        })
    }

    fn chart(&self, result: &BalanceResult<'_>) -> Chart {
        let shown = result.shown();
        let x = Axis::categories("Start, the fairest last", shown.iter().map(|&index| result.label(index)));
        let y = Axis::shares(format!("Score as {}", self.arena.seats()[0]));
        let mut chart = Chart::new("Score between equals from each start", ChartKind::Dots, x, y);
        chart.note =
            format!("Each player meets itself in {} games. Whiskers are 95% intervals.", Cell::Count(self.games));
        for (player, name) in self.names.iter().enumerate() {
            let scores = shown.iter().map(|&index| score(&result.starts[index].by_player[player]));
            chart.series.push(Series::new(name, (0..).map(f64::from).zip(scores)));
        }
        chart.marks.push(Mark::new("even", None, Some(0.5)));
        chart
    }

    fn boards(&self, result: &BalanceResult<'_>) -> Result<Option<Gallery>> {
        let mut drawings = Vec::new();
        for index in result.shown() {
            let start = result.starts[index].start;
            // A real start that is dealt has no one position.
            let position = if start.is_real { self.arena.start(0) } else { start.position.clone() };
            let Some(mut drawing) = self.arena.drawing(&position, "")? else { return Ok(None) };
            drawing.caption = result.label(index);
            drawings.extend((position == start.position).then_some(drawing));
        }
        Ok((!drawings.is_empty()).then(|| Gallery::new("The starts", drawings)))
    }

    fn table(&self, result: &BalanceResult<'_>) -> Table {
        let [first, _] = self.arena.seats();
        let columns = ["Start", "Position", "Player", &format!("Score as {first}"), "Won", "Drawn", "Lost"];
        let mut table = Table::new("Each start, the fairest last", columns);
        let has_solved = result.starts.iter().any(|measured| measured.start.solved.is_some());
        table.columns.extend(has_solved.then(|| "Perfect play".into()));
        table.headline = true;
        table.note =
            "Starts are ranked by how far their scores are from 50%, on average over the players. Intervals are 95%."
                .into();
        for (index, StartResult { start, by_player }) in result.starts.iter().enumerate() {
            for (name, outcomes) in self.names.iter().zip(by_player) {
                let Tally { wins, draws, losses } = tally(outcomes);
                let mut row = vec![result.label(index).into(), start.position.as_str().into(), name.as_str().into()];
                row.push(Cell::Share(score(outcomes), 0));
                row.extend([wins, draws, losses].map(Cell::Count));
                row.extend(has_solved.then(|| self.solved_in_words(start).map_or(Cell::Empty, Cell::from)));
                table.rows.push(row);
            }
        }
        table
    }
}
