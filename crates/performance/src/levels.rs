//! How long each level keeps a person waiting, and in how much memory.

use renard_harness::Contender;
use renard_rules::{Seat, Status};
use renard_search::Stop;
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};

use crate::metrics::{HEAP_KIB, MEDIAN_TIME, WORST_TIME};
use crate::numbers::{KIB, keep, median_and_worst, three_digits};
use crate::recipe::Game;
use crate::{Bench, peak_heap};

/// The waits at one level.
pub struct Waits {
    level: String,
    /// For each repeat, the seconds of each answer.
    seconds: Vec<Vec<f64>>,
    /// The most bytes of heap in use, if they were counted.
    memory: Option<f64>,
}

/// A position that a level met in a game against itself.
struct Turn {
    deal: u64,
    moves: String,
    seat: Seat,
}

pub(crate) fn measure(bench: &Bench<'_>, game: &Game<'_>, findings: &mut Findings) -> Result<()> {
    let waits = game.recipe.levels.iter().map(|name| waits(bench, game, &game.player(name)?));
    let waits = waits.collect::<Result<Vec<_>>>()?;
    let method = "Each level plays itself from the real start, and keeps any table between moves. Memory is the most \
                  heap that one seat's player and its referee hold, without the program's own code and data.";
    Waits::show(findings, &waits, "move", method);
    Ok(())
}

fn waits(bench: &Bench<'_>, game: &Game<'_>, level: &Contender) -> Result<Waits> {
    let turns = self_play(bench, game, level)?;
    let mut memory = None;
    let seconds = bench.repeat(|| {
        let mut seconds = Vec::with_capacity(turns.len());
        for seat in Seat::BOTH {
            let own = turns.iter().filter(|turn| turn.seat == seat);
            let (replayed, peak) = peak_heap(|| replay(bench, game, level, own, &mut seconds));
            replayed?;
            memory = memory.into_iter().chain(peak).reduce(f64::max);
        }
        Ok(seconds)
    })?;
    Ok(Waits::new(level.name(), seconds, memory))
}

/// The turns of a few games, or of as many as a slow level plays within a number of nodes.
fn self_play(bench: &Bench<'_>, game: &Game<'_>, level: &Contender) -> Result<Vec<Turn>> {
    let (most_turns, most_nodes) = bench.workload.choose((400, 10_000_000), (20, 100_000));
    let mut player = game.arena.activate(level)?;
    let mut turns = Vec::new();
    let mut nodes = 0;
    for deal in (0..).map(|number| bench.workload.seed.wrapping_add(number)) {
        let start = game.arena.start(deal);
        let mut moves = String::new();
        player.new_game(deal)?;
        while let Status::ToMove(seat) = game.arena.situation(&start, &moves)?.status {
            if turns.len() >= most_turns || nodes >= most_nodes {
                return Ok(turns);
            }
            bench.check_interrupt()?;
            let thought = player.think(&start, &moves, &Stop::never())?;
            turns.push(Turn { deal, moves: moves.clone(), seat });
            nodes += thought.analysis.map_or(0, |found| found.nodes);
            moves = format!("{moves} {}", thought.best.unwrap_or_default());
        }
    }
    Ok(turns)
}

/// Has a new player answer one seat's turns, as it would against a person, and adds their times.
fn replay<'a>(
    bench: &Bench<'_>,
    game: &Game<'_>,
    level: &Contender,
    turns: impl Iterator<Item = &'a Turn>,
    seconds: &mut Vec<f64>,
) -> Result<()> {
    let mut player = game.arena.activate(level)?;
    let mut deal = None;
    for turn in turns {
        bench.check_interrupt()?;
        if deal.replace(turn.deal) != Some(turn.deal) {
            player.new_game(turn.deal)?;
        }
        seconds.push(player.think(&game.arena.start(turn.deal), &turn.moves, &Stop::never())?.seconds);
    }
    Ok(())
}

impl Waits {
    /// A level, each repeat's seconds for each of its answers, and the most bytes of heap that it used.
    pub fn new(level: impl Into<String>, seconds: Vec<Vec<f64>>, memory: Option<f64>) -> Self {
        Self { level: level.into(), seconds, memory }
    }

    /// Adds the chart and the table of some levels' waits. `answer` is what is waited for.
    pub fn show(findings: &mut Findings, levels: &[Self], answer: &str, method: &str) {
        let columns = ["Level", &format!("Timed {answer}s"), "Median, ms", "Worst, ms", "Memory, KiB"];
        let mut table = Table::new(format!("Time and memory for a {answer}"), columns);
        table.note = method.into();
        table.headline = true;
        let x = Axis::categories("Level", levels.iter().map(|waits| waits.level.as_str()));
        let mut chart =
            Chart::new(format!("Time for a {answer}"), ChartKind::Dots, x, Axis::logarithmic("Milliseconds"));
        let mut medians = Vec::new();
        let mut worsts = Vec::new();
        for Waits { level, seconds, memory } in levels {
            let timed = seconds.first().map_or(0, Vec::len);
            let [middle, longest] = median_and_worst(seconds, 0..timed);
            let memory =
                memory.map(|bytes| HEAP_KIB.figure(format!("KiB of {level}"), Estimate::exact(bytes / KIB)).of(level));
            table.rows.push(vec![
                level.as_str().into(),
                Cell::Count(timed as u64),
                keep(findings, MEDIAN_TIME.figure(format!("median ms of {level}"), middle).of(level)),
                keep(findings, WORST_TIME.figure(format!("worst ms of {level}"), longest).of(level)),
                memory.map_or("not counted".into(), |memory| keep(findings, memory)),
            ]);
            medians.push(middle);
            worsts.push(longest);
        }
        let longest = levels
            .iter()
            .zip(&worsts)
            .max_by(|one, other| one.1.value.unwrap_or(0.0).total_cmp(&other.1.value.unwrap_or(0.0)));
        findings.summary.extend(longest.map(|(waits, &time)| {
            let most = levels.iter().filter_map(|waits| waits.memory).reduce(f64::max);
            let memory = most.map(|most| {
                format!(", and no level needs more than {} KiB", three_digits(Estimate::exact(most / KIB)))
            });
            format!(
                "The longest wait for a {answer} is {} ms ({}){}.",
                three_digits(time),
                waits.level,
                memory.unwrap_or_default()
            )
        }));
        for (name, times) in [("Median", medians), ("Worst", worsts)] {
            chart.series.push(Series::new(name, (0..).map(f64::from).zip(times)));
        }
        findings.show(chart);
        findings.show(table);
    }
}
