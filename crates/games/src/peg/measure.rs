//! The `measure` stage: how hard one puzzle is.

use renard_harness::{Plan, Run, Stage, StageKind, StageReader};
use renard_rules::peg::Jump;
use renard_solve::peg::{Difficulty, Effort, Layer, Solutions, measure};
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Gallery, Series, Table, Unit};

use super::settings::{NamedPuzzle, in_run, read_effort, success_figure};
use super::{drawing, wording};

const KEYS: &[&str] = &["target", "position", "empty", "look_ahead", "games", "exact_positions", "memory_mib"];

pub(super) fn kind() -> StageKind {
    StageKind::new("measure", KEYS, Measure::read).with_version(1).slow()
}

struct Measure {
    named: NamedPuzzle,
    effort: Effort,
}

impl Measure {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let mut named = NamedPuzzle::read(stage, "measure")?;
        let board = named.puzzle.board();
        let start = match (stage.optional::<String>("position")?, stage.optional::<String>("empty")?) {
            (Some(_), Some(_)) => return Err(stage.refuse("empty", "give `position` or `empty`, not both")),
            (Some(text), None) => board.read_position(&text).map_err(|error| stage.refuse("position", error))?,
            (None, Some(hole)) => {
                board.full().toggled(board.read_hole(&hole).map_err(|error| stage.refuse("empty", error))?)
            }
            (None, None) => named.puzzle.start(),
        };
        if start.peg_count() == 0 {
            return Err(stage.refuse("empty", "that leaves the board with no pegs"));
        }
        named.puzzle = named.puzzle.with_start(start);
        let mut effort = read_effort(stage)?;
        effort.positions = stage.count("exact_positions", 0..=1_000_000_000)?.unwrap_or(effort.positions);
        effort.memory = stage.count("memory_mib", 1..=1 << 20)?.map_or(effort.memory, |mebibytes| mebibytes << 20);
        Ok(Self { named, effort })
    }

    fn title(&self) -> String {
        let board = self.named.puzzle.board();
        let start = self.named.puzzle.start();
        let empty: Vec<_> = board.holes().filter(|&hole| !start.has_peg(hole)).collect();
        let start = match empty[..] {
            [only] => format!("{} empty", board.write_hole(only)),
            _ => format!("{} pegs", start.peg_count()),
        };
        format!("Difficulty of {}, {start}, {}", self.named.board_name, self.named.ending())
    }

    fn present(&self, difficulty: &Difficulty) -> Findings {
        let puzzle = &self.named.puzzle;
        let mut findings = Findings::new(self.title());
        findings.figures = figures(difficulty);
        if difficulty.solutions == Solutions::Exact(0) {
            findings.summary.push("It has no solution; exact.".into());
            findings.show(Gallery::new("The start", vec![drawing::board(puzzle, puzzle.start(), None, String::new())]));
        } else {
            findings.summary = self.summary(difficulty);
            findings.next = "For easier puzzles on this board, add a `grade` stage.".into();
            if !difficulty.layers.is_empty() {
                findings.show(survival_chart(difficulty));
            }
            let (chart, table) = self.players(difficulty);
            findings.show(chart);
            findings.show(table);
        }
        difficulty.solution.iter().for_each(|path| findings.show(self.solution(path)));
        if difficulty.layers.is_empty() {
            findings.warnings.push("The positions are too many to count within `memory_mib` and `exact_positions`. So there is no survival curve, and the samples may miss rare wins.".into());
        } else {
            findings.show(layer_table(&difficulty.layers));
        }
        findings
    }

    fn how_sampled(&self) -> String {
        format!("sampled from {} games, with a 95% interval", Cell::Count(self.effort.games.into()))
    }

    fn summary(&self, difficulty: &Difficulty) -> Vec<String> {
        let how = if matches!(difficulty.solutions, Solutions::Exact(_)) { "exact".into() } else { self.how_sampled() };
        let (board, odds) = (&self.named.board_name, wording::odds(difficulty.random_success));
        let mut summary = vec![
            format!("On {board}, random play succeeds {odds}; {how}."),
            format!("Solutions: {}; {how}.", wording::solutions(difficulty.solutions)),
        ];
        if !difficulty.layers.is_empty() {
            let [reachable, winnable, distinct, distinct_winnable] = totals(&difficulty.layers).map(Cell::Count);
            summary.push(format!(
                "Of {reachable} reachable positions, {winnable} can still be won; up to symmetry, {distinct_winnable} of {distinct}; exact."
            ));
        }
        if let Some(&(look_ahead, rate)) = difficulty.players.last() {
            let jumps = wording::jumps(look_ahead);
            let odds = wording::odds(rate);
            summary.push(format!("A player who looks {jumps} ahead succeeds {odds}; {}.", self.how_sampled()));
        }
        summary
    }

    fn players(&self, difficulty: &Difficulty) -> (Chart, Table) {
        let all = || [(0, difficulty.random_success)].into_iter().chain(difficulty.players.iter().copied());
        let (x, y) = (Axis::linear("Jumps looked ahead (0 is random play)"), Axis::logarithmic("Chance of success"));
        let mut chart = Chart::new("Simulated players", ChartKind::Lines, x, y);
        chart.note = format!(
            "Each picks at random among the jumps that show no dead end so far ahead. Each rate is {}.",
            self.how_sampled()
        );
        chart.series.push(Series::new("Success", all().map(|(look_ahead, rate)| (look_ahead.into(), rate))));
        let mut table = Table::new("Success by look-ahead", ["Jumps looked ahead", "Succeeds", "Figure"]);
        let row = |(look_ahead, rate): (u32, Estimate)| {
            let how = if rate.high.is_some() { "sampled" } else { "exact" };
            vec![Cell::Count(look_ahead.into()), wording::odds(rate).into(), how.into()]
        };
        table.rows.extend(all().map(row));
        (chart, table)
    }

    fn solution(&self, path: &[Jump]) -> Gallery {
        let puzzle = &self.named.puzzle;
        let mut position = puzzle.start();
        let mut drawings = Vec::new();
        for (number, &jump) in (1..).zip(path) {
            drawings.push(drawing::board(
                puzzle,
                position,
                Some(jump),
                format!("{number}. {}", puzzle.board().write_jump(jump)),
            ));
            position = position.after(jump);
        }
        drawings.push(drawing::board(puzzle, position, None, "Solved".into()));
        Gallery::new("A solution", drawings)
    }
}

impl Stage for Measure {
    fn plan(&self) -> Plan {
        Plan::new(self.title())
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let puzzle = &self.named.puzzle;
        let difficulty = in_run(run, &self.effort, |effort, watch| measure(puzzle, effort, watch))?;
        Ok(self.present(&difficulty))
    }
}

fn counts(layer: &Layer) -> [u64; 4] {
    [layer.reachable, layer.winnable, layer.distinct_reachable, layer.distinct_winnable]
}

fn totals(layers: &[Layer]) -> [u64; 4] {
    std::array::from_fn(|column| layers.iter().map(|layer| counts(layer)[column]).sum())
}

fn winnable_share(layer: &Layer) -> Estimate {
    Estimate::exact(layer.winnable as f64 / layer.reachable as f64)
}

fn figures(difficulty: &Difficulty) -> Vec<Figure> {
    let solutions = match difficulty.solutions {
        Solutions::Exact(count) => Estimate::exact(count as f64),
        Solutions::Sampled(estimate) => estimate,
    };
    let mut figures = vec![
        Figure::new("solutions", solutions).measuring("solutions", Unit::Count),
        success_figure("", 0, difficulty.random_success),
    ];
    if !difficulty.layers.is_empty() {
        let names = ["reachable", "winnable", "distinct_reachable", "distinct_winnable"];
        figures.extend(
            names
                .into_iter()
                .zip(totals(&difficulty.layers))
                .map(|(name, total)| Figure::new(name, Estimate::exact(total as f64)).measuring(name, Unit::Count)),
        );
    }
    figures.extend(difficulty.players.iter().map(|&(look_ahead, rate)| success_figure("", look_ahead, rate)));
    figures
}

fn survival_chart(difficulty: &Difficulty) -> Chart {
    let mut chart =
        Chart::new("Survival curve", ChartKind::Lines, Axis::linear("Jumps made"), Axis::shares("Still winnable"));
    let how = if matches!(difficulty.solutions, Solutions::Exact(_)) { "exact" } else { "sampled" };
    chart.note = "Of all the positions that can stand after so many jumps, and of the games of a player who jumps at random, the share that can still be won.".into();
    let jumps = || (0_u32..).map(f64::from);
    chart
        .series
        .push(Series::new("Reachable positions (exact)", jumps().zip(difficulty.layers.iter().map(winnable_share))));
    chart.series.push(Series::new(format!("Random games ({how})"), jumps().zip(difficulty.survival.iter().copied())));
    chart
}

fn layer_table(layers: &[Layer]) -> Table {
    let columns = [
        "Jumps made",
        "Reachable",
        "Winnable",
        "Reachable, up to symmetry",
        "Winnable, up to symmetry",
        "Winnable share",
    ];
    let mut table = Table::new("Positions after each jump", columns);
    table.note = "All exact. The symmetries are those that keep both the start and the target.".into();
    for (jumps, layer) in (0..).zip(layers).filter(|(_, layer)| layer.reachable > 0) {
        let counts = [jumps].into_iter().chain(counts(layer)).map(Cell::Count);
        table.rows.push(counts.chain([Cell::Share(winnable_share(layer), 2)]).collect());
    }
    table
}
