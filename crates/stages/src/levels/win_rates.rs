//! How often reference players beat each level in one seat, and whether the levels make a ladder for them.

use renard_rules::Seat;
use renard_stats::{Interval, Tally};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Figure, Series, Table, Unit};

use crate::words::{listed_names, quoted};
use renard_core::{Duel, Openings, estimate};

/// From one level to the next, a win rate that falls by more makes a wall.
const WALL: f64 = 0.5;
/// A step is flat if no win rate falls by this much.
const FELT: f64 = 0.15;

/// What can be wrong with the step from one level to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StepFault {
    Wall,
    Flat,
    /// Somebody clearly wins more often.
    Rise,
}

impl StepFault {
    pub(crate) const ALL: [Self; 3] = [Self::Wall, Self::Flat, Self::Rise];

    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Flat => "flat",
            Self::Rise => "rise",
        }
    }
}

/// By how much one reference player wins less often against a level than against the one before.
#[derive(Clone, Copy)]
pub(crate) struct Fall {
    level: usize,
    reference: usize,
    by: Interval,
}

/// The mean of independent estimates.
pub(crate) fn mean_of(estimates: impl Iterator<Item = Interval>) -> Interval {
    let estimates: Vec<Interval> = estimates.collect();
    let mut mean = estimates.iter().copied().reduce(Interval::plus).unwrap_or_default();
    for part in [&mut mean.value, &mut mean.low, &mut mean.high].into_iter().flatten() {
        *part /= estimates.len() as f64;
    }
    mean
}

/// An axis of reference players. What all their names add in brackets, such as "simulated", is said once.
fn visitors(names: Vec<&str>) -> Axis {
    let suffix = names.first().and_then(|name| Some(&name[name.find(" (")?..])).unwrap_or_default();
    let short: Option<Vec<&str>> = names.iter().map(|name| name.strip_suffix(suffix)).collect();
    let (suffix, names) = short.map_or(("", names.clone()), |short| (suffix, short));
    Axis::categories(format!("The visitor{suffix}, from the least skilled to the most"), names)
}

/// A difference of win rates, with its interval.
fn points(mut difference: Interval) -> String {
    [&mut difference.value, &mut difference.low, &mut difference.high]
        .into_iter()
        .flatten()
        .for_each(|part| *part *= 100.0);
    Cell::Number(estimate(difference), 0).to_string()
}

pub(crate) struct WinRates {
    pub(crate) level_seat: Seat,
    seat_names: [&'static str; 2],
    /// Weakest first.
    pub(crate) levels: Vec<String>,
    pub(crate) references: Vec<String>,
    /// The reference players' own results, level by level.
    tallies: Vec<Tally>,
}

impl WinRates {
    /// `duels` are those of the first level against each reference player, then those of the second, and so on.
    pub(crate) fn new(
        level_seat: Seat,
        seat_names: [&'static str; 2],
        levels: Vec<String>,
        references: Vec<String>,
        duels: &[Duel],
    ) -> Self {
        let tallies = duels.iter().map(|duel| duel.in_seat(level_seat).flipped()).collect();
        Self { level_seat, seat_names, levels, references, tallies }
    }

    /// Each reference player's results against a level.
    pub(crate) fn tallies(&self, level: usize) -> &[Tally] {
        &self.tallies[level * self.references.len()..][..self.references.len()]
    }

    fn rate(&self, level: usize, reference: usize) -> Interval {
        self.tallies(level)[reference].win_rate()
    }

    fn level_side(&self) -> &'static str {
        self.seat_names[self.level_seat.index()]
    }

    pub(crate) fn visitor_side(&self) -> &'static str {
        self.seat_names[self.level_seat.other().index()]
    }

    /// The reference players from the one who won least to the one who won most.
    fn by_skill(&self) -> Vec<usize> {
        let skill = |&reference: &usize| -> f64 {
            (0..self.levels.len()).filter_map(|level| self.rate(level, reference).value).sum()
        };
        let mut references: Vec<usize> = (0..self.references.len()).collect();
        references.sort_by(|one, other| skill(one).total_cmp(&skill(other)));
        references
    }

    /// The falls at a level other than the first, from the least to the largest.
    fn falls(&self, level: usize) -> Vec<Fall> {
        let fall = |reference| Fall {
            level,
            reference,
            by: self.rate(level - 1, reference).minus(self.rate(level, reference)),
        };
        let mut falls: Vec<Fall> = (0..self.references.len()).map(fall).collect();
        falls.sort_by(|one, other| one.by.value.unwrap_or(0.0).total_cmp(&other.by.value.unwrap_or(0.0)));
        falls
    }

    /// The fall that shows a fault in the step up to a level, if it has that fault. A step with a rise is not also flat.
    fn evidence(&self, level: usize, fault: StepFault) -> Option<Fall> {
        // A fall of exactly 15 or 50 points must not depend on rounding.
        const SLACK: f64 = 1e-9;
        let falls = self.falls(level);
        let rise = falls.iter().find(|fall| fall.by.high.is_some_and(|high| high < 0.0));
        match fault {
            StepFault::Wall => falls.last().filter(|largest| largest.by.value > Some(WALL + SLACK)),
            StepFault::Flat => falls.last().filter(|largest| largest.by.value < Some(FELT - SLACK) && rise.is_none()),
            StepFault::Rise => rise,
        }
        .copied()
    }

    pub(crate) fn steps_with(&self, fault: StepFault) -> Vec<Fall> {
        (1..self.levels.len()).filter_map(|level| self.evidence(level, fault)).collect()
    }

    /// One sentence on the steps, if there are any.
    pub(crate) fn verdict(&self) -> Option<String> {
        let clause = |fault: StepFault| {
            let levels: Vec<&str> =
                self.steps_with(fault).iter().map(|fall| self.levels[fall.level].as_str()).collect();
            (!levels.is_empty()).then(|| match fault {
                StepFault::Wall => format!("meets a wall at {}", listed_names(&levels)),
                StepFault::Flat => format!("hardly feels the step up to {}", listed_names(&levels)),
                StepFault::Rise => format!("can find {} easier than the level before", listed_names(&levels)),
            })
        };
        let mut clauses: Vec<String> = StepFault::ALL.into_iter().filter_map(clause).collect();
        if clauses.is_empty() {
            clauses.push("finds a ladder: every step is felt, and none is a wall".into());
        }
        (self.levels.len() > 1)
            .then(|| format!("A visitor who plays as {} {}.", self.visitor_side(), clauses.join("; and ")))
    }

    /// The verdict on both sides. It is one sentence if both are ladders.
    pub(crate) fn verdict_on(sides: &[Self]) -> Option<String> {
        let verdicts: Vec<String> = sides.iter().filter_map(Self::verdict).collect();
        match verdicts.len() {
            0 => None,
            2 if sides.iter().all(Self::is_a_ladder) => {
                Some("On either side, a visitor finds a ladder: every step is felt, and none is a wall.".into())
            }
            _ => Some(verdicts.join(" ")),
        }
    }

    pub(crate) fn is_a_ladder(&self) -> bool {
        StepFault::ALL.into_iter().all(|fault| self.steps_with(fault).is_empty())
    }

    /// The evidence for the steps that have a fault, if any has.
    pub(crate) fn warning(&self, fault: StepFault) -> Option<String> {
        let steps = self.steps_with(fault);
        let describe = |&Fall { level, reference, by }: &Fall| {
            let step = format!("from {} to {}", quoted(&self.levels[level - 1]), quoted(&self.levels[level]));
            let name = quoted(&self.references[reference]);
            let rise = self.rate(level, reference).minus(self.rate(level - 1, reference));
            match fault {
                StepFault::Wall => format!("{step}, the win rate of {name} falls by {} points", points(by)),
                StepFault::Flat => format!("{step}, the largest fall in a win rate is {} points", points(by)),
                StepFault::Rise => format!("{step}, the win rate of {name} rises by {} points", points(rise)),
            }
        };
        let (what, threshold, remedy) = match fault {
            StepFault::Wall => ("A wall", WALL, "Put a level between them, or move them closer."),
            StepFault::Flat => ("A flat step", FELT, "Move them apart, or drop one."),
            StepFault::Rise => ("A rise", 0.0, "Swap them, or calibrate them again."),
        };
        let doubt = if steps.iter().all(|fall| fall.by.contains(threshold)) { " More games may clear it." } else { "" };
        let evidence = steps.iter().map(describe).collect::<Vec<_>>().join("; ");
        (!steps.is_empty())
            .then(|| format!("{what} for a visitor who plays as {}: {evidence}. {remedy}{doubt}", self.visitor_side()))
    }

    /// The games behind each win rate, as in `120` or `80 to 400`.
    fn games_each(&self) -> String {
        let games = || self.tallies.iter().map(Tally::games);
        let [fewest, most] = [games().min(), games().max()].map(|games| Cell::Count(games.unwrap_or(0)));
        if fewest == most { most.to_string() } else { format!("{fewest} to {most}") }
    }

    pub(crate) fn chart(&self, openings: &Openings) -> Chart {
        let title =
            format!("The visitor plays as {}, against each level as {}", self.visitor_side(), self.level_side());
        let references = self.by_skill();
        let places = || (0..).map(f64::from);
        let mut chart = if let [only] = references[..] {
            let y = Axis::shares(format!("Games won by {}", self.references[only]));
            let mut chart = Chart::new(title, ChartKind::Bars, Axis::categories("", &self.levels), y);
            let rates = (0..self.levels.len()).map(|level| estimate(self.rate(level, only)));
            chart.series.push(Series::new(&self.references[only], places().zip(rates)));
            chart
        } else {
            let x = visitors(references.iter().map(|&reference| self.references[reference].as_str()).collect());
            let mut chart = Chart::new(title, ChartKind::Lines, x, Axis::shares("The visitor’s chance of winning"));
            for (level, name) in self.levels.iter().enumerate() {
                let rates = references.iter().map(|&reference| estimate(self.rate(level, reference)));
                chart.series.push(Series::new(name, places().zip(rates)));
            }
            chart
        };
        chart.note =
            format!("Each win rate has its 95% interval, from {} games {}.", self.games_each(), openings.describe());
        chart
    }

    pub(crate) fn table(&self) -> Table {
        let references = self.by_skill();
        let names = references.iter().map(|&reference| self.references[reference].clone());
        let level = format!("Level as {}", self.level_side());
        let columns = [level].into_iter().chain(names).chain(["Largest fall".into(), "Step".into()]);
        let mut table = Table::new(format!("Games won by the visitor as {}", self.visitor_side()), columns);
        table.headline = true;
        table.note = format!(
            "A draw is not a win. Largest fall: the most that anybody’s win rate falls from the level before. Over 50 \
             points is a wall, and under 15 is flat. Intervals are 95%, from {} games each.",
            self.games_each()
        );
        for (level, name) in self.levels.iter().enumerate() {
            let mut row = vec![name.as_str().into()];
            row.extend(references.iter().map(|&reference| Cell::Share(estimate(self.rate(level, reference)), 0)));
            if level == 0 {
                row.extend([Cell::Empty, Cell::Empty]);
            } else {
                let faults = StepFault::ALL.into_iter().filter(|&fault| self.evidence(level, fault).is_some());
                let faults: Vec<&str> = faults.map(StepFault::words).collect();
                row.push(self.falls(level).last().map_or(Cell::Empty, |fall| Cell::Share(estimate(fall.by), 0)));
                row.push(if faults.is_empty() { "felt".into() } else { faults.join(", ").into() });
            }
            table.rows.push(row);
        }
        table
    }

    /// A figure for each win rate. Its name gives the level's seat, and its label the reference player's.
    pub(crate) fn figures(&self, metric: &str) -> Vec<Figure> {
        let mut figures = Vec::new();
        for (level, level_name) in self.levels.iter().enumerate() {
            for (reference, tally) in self.references.iter().zip(self.tallies(level)) {
                let name = format!("win rate of {reference} against {level_name} as {}", self.level_side());
                let figure = Figure::new(name, estimate(tally.win_rate())).measuring(metric, Unit::Share);
                figures.push(figure.of(reference).against(level_name).in_seat(Some(self.visitor_side())));
            }
        }
        figures
    }
}
