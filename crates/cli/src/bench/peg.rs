//! Peg solitaire has hints and tables where the other games have players.

use std::collections::BTreeMap;
use std::time::Instant;

use renard_games::peg::{graded_puzzles, read_board};
use renard_rules::peg::{Position, Puzzle};
use renard_solve::peg::{Answer, Hint, Solver, Table};
use renard_store::findings::{Axis, Chart, ChartKind, Estimate, Findings, Series};
use renard_store::run::internal::Hash;
use renard_store::{Error, Result};

use super::levels::{self, Waits};
use super::numbers::{MIB, average, keep, median, shown, typical, worst};
use super::speed_up::SpeedUp;
use super::{Bench, Part, heap};

const TABLE_MEMORY: u64 = 1 << 30;

pub(super) fn measure(bench: &Bench<'_>, part: Part, findings: &mut Findings) -> Result<()> {
    let (board, table_board) = bench.sizes.choose(("square6", "english"), ("triangle5", "triangle5"));
    let does_not_apply = match part {
        Part::Search => return search(bench, board, findings),
        Part::Levels => return graded(bench, board, findings),
        Part::Threads => return tables(bench, table_board, findings),
        Part::Strength => "Elo does not apply: there is no opponent, and more time does not make an exact hint better.",
        Part::Scale => "This does not apply: a puzzle plays no matches.",
    };
    findings.summary.push(does_not_apply.into());
    Ok(())
}

/// Every position of some seeded random games, but their start and their end.
fn random_play(bench: &Bench<'_>, puzzle: &Puzzle) -> Vec<Position> {
    let (board, mut positions) = (puzzle.board(), Vec::new());
    for game in 0..bench.sizes.choose(10, 2) {
        let next = |&position: &Position| {
            let dice = Hash::of("bench").and_number(bench.seed).and_number(game).and_number(position.bits()).number();
            let chosen = dice.checked_rem(board.mobility(position).into())?;
            board.legal_jumps(position).nth(chosen as usize).map(|jump| position.after(jump))
        };
        let played = std::iter::successors(Some(puzzle.start()), next).skip(1);
        positions.extend(played.filter(|&position| board.mobility(position) > 0));
    }
    positions
}

/// Hints for some positions.
struct Asked {
    hints: Vec<Hint>,
    /// For each repeat, the seconds of each hint.
    seconds: Vec<Vec<f64>>,
    /// The most bytes of heap that one took.
    memory: f64,
}

impl Asked {
    fn of(bench: &Bench<'_>, solver: &Solver, positions: &[Position]) -> Result<Self> {
        let (mut hints, mut memory) = (Vec::new(), 0.0_f64);
        let seconds = bench.repeat(|| {
            hints.clear();
            let ask = |&position: &Position| {
                bench.check()?;
                let began = Instant::now();
                let (hint, peak) = heap::peak_of(|| solver.hint(position, &|_| bench.check().is_ok()));
                let seconds = began.elapsed().as_secs_f64();
                memory = memory.max(peak);
                hints.push(hint?);
                Ok(seconds)
            };
            positions.iter().map(ask).collect()
        })?;
        Ok(Self { hints, seconds, memory })
    }

    /// The median and the worst of the hints at these places, in milliseconds.
    fn waits(&self, places: impl Iterator<Item = usize> + Clone) -> [Estimate; 2] {
        let repeats = || self.seconds.iter().map(|each| places.clone().map(|place| 1e3 * each[place]));
        [typical(repeats().map(median)), typical(repeats().map(worst))]
    }
}

fn search(bench: &Bench<'_>, board: &str, findings: &mut Findings) -> Result<()> {
    let puzzle = read_board(board)?;
    let positions = random_play(bench, &puzzle);
    let asked = Asked::of(bench, &Solver::new(&puzzle), &positions)?;
    let nodes = asked.hints.iter().map(|hint| hint.nodes).sum::<u64>() as f64;
    let speed = typical(asked.seconds.iter().map(|each| nodes / each.iter().sum::<f64>() / 1e6));
    let [middle, longest] = asked.waits(0..positions.len());
    let [speed, middle, longest, memory] = [
        ("million nodes a second", speed),
        ("median ms a hint", middle),
        ("worst ms a hint", longest),
        ("MiB a hint", Estimate::exact(asked.memory / MIB)),
    ]
    .map(|(name, estimate)| keep(findings, name, estimate));
    let unknown = asked.hints.iter().filter(|hint| matches!(hint.answer, Answer::Unknown(_))).count();
    let legal = shown(average(positions.iter().map(|&position| puzzle.board().mobility(position).into())));
    findings.summary = vec![
        format!(
            "Without a table, the median hint on the board {board} takes {middle} ms and the worst {longest} ms, in at most {memory} MiB. Of {} positions from random games, {unknown} went unanswered.",
            positions.len()
        ),
        format!("The search examines {speed} million positions a second, and a position has {legal} legal jumps."),
    ];

    let mut by_pegs: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    positions
        .iter()
        .enumerate()
        .for_each(|(place, position)| by_pegs.entry(position.peg_count()).or_default().push(place));
    let (x, y) = (Axis::linear("Depth: the jumps left to a solution"), Axis::logarithmic("Milliseconds a hint"));
    let mut chart = Chart::new("Depth against time", ChartKind::Lines, x, y);
    chart.note = "A hint always looks to the end of the game, and keeps no table from one hint to the next. So an \
                  effective branching factor and a hit rate do not apply."
        .into();
    for (which, name) in ["Median", "Worst"].into_iter().enumerate() {
        let samples =
            by_pegs.iter().map(|(&pegs, places)| (f64::from(pegs - 1), asked.waits(places.iter().copied())[which]));
        chart.series.push(Series::new(name, samples));
    }
    findings.show(chart);
    Ok(())
}

fn graded(bench: &Bench<'_>, board: &str, findings: &mut Findings) -> Result<()> {
    let solver = Solver::new(&read_board(board)?);
    let waits = |(number, puzzles): (u32, Vec<Puzzle>)| {
        let starts: Vec<Position> = puzzles.iter().map(Puzzle::start).collect();
        let Asked { seconds, memory, .. } = Asked::of(bench, &solver, &starts)?;
        Ok(Waits { level: format!("Level {number}"), seconds, memory })
    };
    let waits = (1..).zip(graded_puzzles(board).unwrap_or_default()).map(waits).collect::<Result<Vec<_>>>()?;
    let method = format!(
        "The first hint of each graded puzzle on the board {board}, without a table. Memory is the most heap that one took."
    );
    levels::report(findings, &waits, "hint", &method);
    Ok(())
}

fn tables(bench: &Bench<'_>, board: &str, findings: &mut Findings) -> Result<()> {
    let (puzzle, scratch, counts) = (read_board(board)?, bench.scratch()?, bench.thread_counts());
    let (mut built, mut memory) = (None, 0.0_f64);
    let mut build = |&count: &usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().map_err(Error::failed)?;
        let work = || Table::build(&puzzle, scratch.path(), TABLE_MEMORY, &|_| bench.check().is_ok());
        let began = Instant::now();
        let (table, peak) = heap::peak_of(|| pool.install(work));
        let seconds = began.elapsed().as_secs_f64();
        let positions = built.insert(table?).solvable_positions();
        memory = memory.max(peak);
        Ok(positions as f64 / seconds / 1e6)
    };
    let repeats = bench.repeat(|| counts.iter().map(&mut build).collect::<Result<Vec<f64>>>())?;

    let mut speed_up = SpeedUp::new(&counts, "Million positions a second");
    speed_up.table.note = format!("Finding and storing every position of the board {board} that can be solved.");
    let words = speed_up.add(findings, "building a table", &repeats);
    let memory = keep(findings, "MiB to build a table", Estimate::exact(memory / MIB));
    findings.summary.push(format!("{words} It needs {memory} MiB for the board {board}."));
    speed_up.show(findings);

    let Some(table) = built else { return Ok(()) };
    let positions = random_play(bench, &puzzle);
    let [middle, longest] = Asked::of(bench, &Solver::from_table(table), &positions)?.waits(0..positions.len());
    let middle = keep(findings, "median ms a hint from a table", middle);
    let longest = keep(findings, "worst ms a hint from a table", longest);
    findings.summary.push(format!(
        "From the table, the median hint takes {middle} ms and the worst {longest} ms. It is complete, so it never misses."
    ));
    Ok(())
}
