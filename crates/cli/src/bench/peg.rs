//! Peg solitaire has hints and tables where the other games have players.

use std::collections::BTreeMap;
use std::time::Instant;

use renard_games::peg::{graded_puzzles, read_board};
use renard_performance::metrics::{
    ANSWERED_IN_TIME, BRANCHING_FACTOR, HEAP_MIB, MEDIAN_TIME, MILLION_NODES_A_SECOND, TABLE_HITS, WORST_TIME,
};
use renard_performance::numbers::{MIB, average, geometric_mean, growth, keep, mapped, median_and_worst, three_digits};
use renard_performance::{Bench, Part, SpeedUp, Subject, Waits, peak_heap};
use renard_rules::peg::{Position, Puzzle};
use renard_solve::peg::{Answer, Hint, Proof, Solver, Table};
use renard_store::findings::{self, Axis, Cell, Chart, ChartKind, Estimate, Findings, Series};
use renard_store::{Error, Result};

use super::hints::{Asked, random_play};

const TABLE_MEMORY: u64 = 1 << 30;

pub(crate) struct Peg;

impl Subject for Peg {
    fn game(&self) -> &str {
        "peg"
    }

    fn measure(&self, bench: &Bench<'_>, part: Part, findings: &mut Findings) -> Result<()> {
        let (board, table_board) = bench.workload.choose(("square6", "english"), ("triangle5", "triangle5"));
        match part {
            Part::Search => search(bench, board, findings)?,
            Part::Levels => graded(bench, board, findings)?,
            Part::Strength => answered(bench, board, findings)?,
            Part::Threads => tables(bench, table_board, findings)?,
            _ => findings.summary.push("This does not apply: a puzzle plays no matches.".into()),
        }
        Ok(())
    }
}

/// Keeps the heap that was used as a figure, if it was counted, and gives its cell.
fn keep_heap(findings: &mut Findings, name: &str, bytes: Option<f64>) -> Option<Cell> {
    bytes.map(|bytes| keep(findings, HEAP_MIB.figure(name, Estimate::exact(bytes / MIB))))
}

fn search(bench: &Bench<'_>, board: &str, findings: &mut Findings) -> Result<()> {
    let puzzle = read_board(board)?;
    let positions = random_play(bench, &puzzle);
    let asked = Asked::of(bench, &Solver::new(&puzzle), &positions)?;
    let nodes = asked.total(|hint| hint.nodes);
    let speed = geometric_mean(asked.seconds.iter().map(|each| nodes / each.iter().sum::<f64>() / 1e6));
    let [middle, longest] = median_and_worst(&asked.seconds, 0..positions.len());
    let proofs =
        positions.iter().zip(&asked.hints).filter(|(_, hint)| hint.answer == Answer::Unsolvable(Proof::Search));
    let proofs: Vec<_> = proofs.map(|(position, hint)| (position.peg_count().into(), hint.nodes as f64)).collect();
    let hits = asked.total(|hint| hint.table_hits) / asked.total(|hint| hint.table_probes).max(1.0);
    let hits = keep(findings, TABLE_HITS.figure("table hits", Estimate::exact(hits)));
    let speed = keep(findings, MILLION_NODES_A_SECOND.figure("million nodes a second", speed));
    let middle = keep(findings, MEDIAN_TIME.figure("median ms a hint", middle));
    let longest = keep(findings, WORST_TIME.figure("worst ms a hint", longest));
    let memory = keep_heap(findings, "MiB a hint", asked.memory);
    let memory = memory.map(|memory| format!(", in at most {memory} MiB")).unwrap_or_default();
    let effective = keep(findings, BRANCHING_FACTOR.figure("effective branching factor", growth(&proofs)));
    let unknown = asked.hints.iter().filter(|hint| !is_answered(hint)).count();
    let legal = three_digits(average(positions.iter().map(|&position| puzzle.board().mobility(position).into())));
    findings.summary = vec![
        format!(
            "Without a stored table, the median hint on the board {board} takes {middle} ms and the worst {longest} ms{memory}. Of {} positions from random games, {unknown} went unanswered.",
            positions.len()
        ),
        format!(
            "The search examines {speed} million nodes a second, and the effective branching factor is {effective}."
        ),
    ];
    let columns = ["Million nodes a second", "Legal jumps", "Growth a jump", "Table hits"];
    let mut table = findings::Table::new("The search for a hint", columns);
    table.rows.push(vec![speed, legal, effective, hits]);
    table.note = format!(
        "Growth is the effective branching factor: what a jump more multiplies the nodes by, fitted to the {} \
         searches that were exhaustive. A hit is a position that the search had already reached.",
        proofs.len()
    );
    findings.show(table);

    let mut by_pegs: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    positions
        .iter()
        .enumerate()
        .for_each(|(place, position)| by_pegs.entry(position.peg_count()).or_default().push(place));
    let x = Axis::linear("Depth: the jumps left to a solution");
    let y = Axis::logarithmic("Milliseconds a hint");
    let mut chart = Chart::new("Depth against time", ChartKind::Lines, x, y);
    chart.note = "A hint always looks to the end of the game. Early positions are quick, since most can be solved \
                  and one solution is enough."
        .into();
    for (which, name) in ["Median", "Worst"].into_iter().enumerate() {
        let samples = by_pegs.iter().map(|(&pegs, places)| {
            (f64::from(pegs - 1), median_and_worst(&asked.seconds, places.iter().copied())[which])
        });
        chart.series.push(Series::new(name, samples));
    }
    findings.show(chart);
    Ok(())
}

/// A hint is exact or missing, so what more time buys is a larger share of answers.
fn answered(bench: &Bench<'_>, board: &str, findings: &mut Findings) -> Result<()> {
    const MILLISECONDS: [f64; 6] = [0.01, 0.1, 1.0, 10.0, 100.0, 1_000.0];
    let puzzle = read_board(board)?;
    let Asked { hints, seconds, .. } = Asked::of(bench, &Solver::new(&puzzle), &random_play(bench, &puzzle))?;
    let samples = MILLISECONDS.map(|limit| {
        let in_time = |&(hint, seconds): &(&Hint, &f64)| is_answered(hint) && 1e3 * seconds <= limit;
        let share = |each: &Vec<f64>| hints.iter().zip(each).filter(in_time).count() as f64 / hints.len() as f64;
        (limit, mapped(average(seconds.iter().map(share)), |share| share.clamp(0.0, 1.0)))
    });
    let [_, _, soon, _, later, _] = samples
        .map(|(limit, share)| keep(findings, ANSWERED_IN_TIME.figure(format!("hints within {limit} ms"), share)));
    findings.summary.push(format!(
        "Elo does not apply, since hints are exact. Without a stored table, {soon} of {} hints on the board {board} come within 1 ms, and {later} within 100 ms.",
        hints.len()
    ));
    let x = Axis::logarithmic("Milliseconds allowed");
    let y = Axis::shares("Share of hints given");
    let mut chart = Chart::new("Answers against thinking time", ChartKind::Lines, x, y);
    chart.series.push(Series::new("Hints", samples));
    findings.show(chart);
    Ok(())
}

fn is_answered(hint: &Hint) -> bool {
    !matches!(hint.answer, Answer::Unknown(_))
}

fn graded(bench: &Bench<'_>, board: &str, findings: &mut Findings) -> Result<()> {
    let solver = Solver::new(&read_board(board)?);
    let waits = |(number, puzzles): (u32, Vec<Puzzle>)| {
        let starts: Vec<Position> = puzzles.iter().map(Puzzle::start).collect();
        let Asked { seconds, memory, .. } = Asked::of(bench, &solver, &starts)?;
        Ok(Waits::new(format!("Level {number}"), seconds, memory))
    };
    let waits = (1..).zip(graded_puzzles(board).unwrap_or_default()).map(waits).collect::<Result<Vec<_>>>()?;
    let method = format!(
        "The first hint of each graded puzzle on the board {board}, without a table. Memory is the most heap that one took."
    );
    Waits::show(findings, &waits, "hint", &method);
    Ok(())
}

fn tables(bench: &Bench<'_>, board: &str, findings: &mut Findings) -> Result<()> {
    let puzzle = read_board(board)?;
    let scratch = bench.scratch()?;
    let counts = bench.thread_counts();
    let mut built = None;
    let mut memory = None;
    let mut build = |&count: &usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(count).build().map_err(Error::failed)?;
        let work = || Table::build(&puzzle, scratch.path(), TABLE_MEMORY, &|_| bench.check_interrupt().is_ok());
        let began = Instant::now();
        let (table, peak) = peak_heap(|| pool.install(work));
        let seconds = began.elapsed().as_secs_f64();
        let positions = built.insert(table?).solvable_positions();
        memory = memory.into_iter().chain(peak).reduce(f64::max);
        Ok(positions as f64 / seconds / 1e6)
    };
    let repeats = bench.repeat(|| counts.iter().map(&mut build).collect::<Result<Vec<f64>>>())?;

    let method = format!("Finding and storing every position of the board {board} that can be solved.");
    let mut speed_up = SpeedUp::new(&counts, "Million positions a second", method);
    let words = speed_up.add(findings, "building a table", &repeats);
    let memory = keep_heap(findings, "MiB to build a table", memory);
    let memory = memory.map(|memory| format!(" It needs {memory} MiB for the board {board}.")).unwrap_or_default();
    findings.summary.push(words + &memory);
    speed_up.show(findings);

    let Some(table) = built else { return Ok(()) };
    let positions = random_play(bench, &puzzle);
    let asked = Asked::of(bench, &Solver::from_table(table), &positions)?;
    let [middle, longest] = median_and_worst(&asked.seconds, 0..positions.len());
    let middle = keep(findings, MEDIAN_TIME.figure("median ms a hint from a table", middle));
    let longest = keep(findings, WORST_TIME.figure("worst ms a hint from a table", longest));
    findings.summary.push(format!(
        "From the table, the median hint takes {middle} ms and the worst {longest} ms. It is complete, so it never misses."
    ));
    Ok(())
}
