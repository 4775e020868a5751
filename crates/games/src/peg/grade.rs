//! The `grade` stage: sets of solvable puzzles at five levels.

use renard_harness::{Plan, Run, Stage, StageKind, StageReader};
use renard_solve::peg::{Effort, Graded, Grading, Level, grade};
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Gallery, Series, Table};

use super::settings::{NamedPuzzle, in_run, read_effort, success_figure};
use super::{drawing, wording};

/// The puzzles of each level that are drawn. The table lists them all.
const MOST_DRAWN: usize = 12;

pub(super) fn kind() -> StageKind {
    StageKind::new("grade", &["target", "puzzles", "candidates", "most_pegs", "look_ahead", "games"], Grade::read)
        .with_version(1)
        .slow()
}

struct Grade {
    named: NamedPuzzle,
    grading: Grading,
    effort: Effort,
}

/// The levels that have puzzles, each with its number.
fn numbered(levels: &[Level]) -> impl Iterator<Item = (u64, &Level)> {
    (1..).zip(levels).filter(|(_, level)| !level.puzzles.is_empty())
}

/// The exact chance that random play solves a puzzle drawn from the level.
fn random_success(level: &Level) -> Estimate {
    Estimate::exact(level.puzzles.iter().map(|graded| graded.random_success).sum::<f64>() / level.puzzles.len() as f64)
}

impl Grade {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let named = NamedPuzzle::read(stage, "grade")?;
        let mut grading = Grading::default();
        let mut count =
            |key, bounds, default| stage.count(key, bounds).map(|count| count.map_or(default, |count| count as u32));
        grading.puzzles = count("puzzles", 1..=1_000, grading.puzzles)?;
        grading.candidates = count("candidates", 5 * u64::from(grading.puzzles)..=100_000, 60 * grading.puzzles)?;
        grading.most_pegs = count("most_pegs", 4..=24, grading.most_pegs)?;
        Ok(Self { named, grading, effort: read_effort(stage)? })
    }

    fn title(&self) -> String {
        format!("Graded puzzles on {}, {}", self.named.board_name, self.named.ending())
    }

    fn present(&self, levels: &[Level]) -> Findings {
        let mut findings = Findings::new(self.title());
        let odds = |(number, level)| format!("{} at level {number}", wording::odds(random_success(level)));
        let mut ends: Vec<String> = numbered(levels).take(1).chain(numbered(levels).last()).map(odds).collect();
        ends.dedup();
        findings
            .summary
            .extend((!ends.is_empty()).then(|| format!("Random play succeeds {}; exact.", ends.join(", and "))));
        for (number, level) in numbered(levels) {
            let chance = random_success(level);
            for (look_ahead, rate) in [(0, chance)].into_iter().chain(level.players.iter().copied()) {
                let figure = success_figure(&format!("level_{number}_"), look_ahead, rate);
                findings.figures.push(figure.against(format!("level {number}")));
            }
        }
        for (number, level) in
            (1..).zip(levels).filter(|(_, level)| level.puzzles.len() < self.grading.puzzles as usize)
        {
            findings.warnings.push(format!(
                "Level {number} has {} of the {} puzzles asked for. Raise `candidates` or `most_pegs`, if the board has more to give.",
                level.puzzles.len(),
                self.grading.puzzles
            ));
        }
        if numbered(levels).next().is_some() {
            findings.show(self.chart(levels));
            findings.show(self.level_table(levels));
            numbered(levels).for_each(|(number, level)| findings.show(self.gallery(number, level)));
            findings.show(self.puzzle_table(levels));
        }
        findings
    }

    fn sampling_note(&self) -> String {
        let games = Cell::Count(self.effort.games.into());
        format!(
            "Random play is exact, and sets the levels. The other rates are sampled from {games} games a level, with 95% intervals."
        )
    }

    fn chart(&self, levels: &[Level]) -> Chart {
        let (x, y) = (Axis::linear("Jumps looked ahead (0 is random play)"), Axis::logarithmic("Chance of success"));
        let mut chart = Chart::new("The levels' curves", ChartKind::Lines, x, y);
        chart.note = self.sampling_note();
        for (number, level) in numbered(levels) {
            let rates = [(0, random_success(level))].into_iter().chain(level.players.iter().copied());
            chart.series.push(Series::new(
                format!("Level {number}"),
                rates.map(|(look_ahead, rate)| (look_ahead.into(), rate)),
            ));
        }
        chart
    }

    fn level_table(&self, levels: &[Level]) -> Table {
        let players = self.effort.look_aheads.iter().map(|&look_ahead| format!("{} ahead", wording::jumps(look_ahead)));
        let columns = ["Level", "Puzzles", "Mean pegs", "Random play"].map(String::from).into_iter().chain(players);
        let mut table = Table::new("Success at each level", columns);
        table.note = self.sampling_note();
        for (number, level) in numbered(levels) {
            let pegs: u32 = level.puzzles.iter().map(|graded| graded.start.peg_count()).sum();
            let mean_pegs = Cell::Number(Estimate::exact(f64::from(pegs) / level.puzzles.len() as f64), 1);
            let rates = [random_success(level)].into_iter().chain(level.players.iter().map(|&(_, rate)| rate));
            let counts = [Cell::Count(number), Cell::Count(level.puzzles.len() as u64), mean_pegs];
            table.rows.push(counts.into_iter().chain(rates.map(share)).collect());
        }
        table
    }

    fn puzzle_table(&self, levels: &[Level]) -> Table {
        let mut table =
            Table::new("Puzzles", ["Level", "Position", "Pegs", "Solutions", "Random play succeeds 1 time in"]);
        table.note = "All exact.".into();
        for (number, level) in numbered(levels) {
            table.rows.extend(level.puzzles.iter().map(|graded| {
                vec![
                    Cell::Count(number),
                    self.named.puzzle.board().write_position(graded.start).into(),
                    Cell::Count(graded.start.peg_count().into()),
                    wording::count(graded.solutions),
                    Cell::Number(Estimate::exact(graded.random_success.recip()), 1),
                ]
            }));
        }
        table
    }

    fn gallery(&self, number: u64, level: &Level) -> Gallery {
        let draw = |graded: &Graded| {
            let caption = wording::odds(Estimate::exact(graded.random_success));
            drawing::board(&self.named.puzzle, graded.start, None, caption)
        };
        Gallery::new(format!("Level {number}"), level.puzzles.iter().take(MOST_DRAWN).map(draw).collect())
    }
}

/// A percentage with two figures, however small.
fn share(rate: Estimate) -> Cell {
    let zeros = std::iter::successors(rate.value, |value| Some(value * 10.0)).take(12).take_while(|&value| value < 0.1);
    Cell::Share(rate, zeros.count() as u8)
}

impl Stage for Grade {
    fn plan(&self) -> Plan {
        Plan::new(self.title())
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let levels =
            in_run(run, &self.effort, |effort, watch| grade(&self.named.puzzle, &self.grading, effort, watch))?;
        Ok(self.present(&levels))
    }
}
