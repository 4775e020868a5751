//! How long each level keeps a person waiting, and in how much memory.

use renard_harness::Contender;
use renard_rules::{Seat, Status};
use renard_search::Stop;
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};

use super::numbers::{KIB, keep, median_and_worst, shown, worst};
use super::subject::Game;
use super::{Bench, heap};

const LEVELS: [&str; 5] = ["beginner", "amateur", "intermediate", "expert", "master"];

/// The waits at one level.
pub(super) struct Waits {
    pub(super) level: String,
    /// For each repeat, the seconds of each answer.
    pub(super) seconds: Vec<Vec<f64>>,
    /// The most bytes of heap in use.
    pub(super) memory: f64,
}

/// A position that a level met in a game against itself.
struct Turn {
    deal: u64,
    moves: String,
    seat: Seat,
}

pub(super) fn measure(bench: &Bench<'_>, game: &Game, findings: &mut Findings) -> Result<()> {
    let waits = LEVELS.iter().map(|name| waits(bench, game, &game.player(name)?)).collect::<Result<Vec<_>>>()?;
    let method = "Each level plays itself from the real start, and keeps any table between moves. Memory is the most \
                  heap that one seat's player and its referee hold, without the program's own code and data.";
    report(findings, &waits, "move", method);
    Ok(())
}

fn waits(bench: &Bench<'_>, game: &Game, level: &Contender) -> Result<Waits> {
    let turns = self_play(bench, game, level)?;
    let mut memory: f64 = 0.0;
    let seconds = bench.repeat(|| {
        let mut seconds = Vec::with_capacity(turns.len());
        for seat in Seat::BOTH {
            let own = turns.iter().filter(|turn| turn.seat == seat);
            let (replayed, peak) = heap::peak_of(|| replay(bench, game, level, own, &mut seconds));
            replayed?;
            memory = memory.max(peak);
        }
        Ok(seconds)
    })?;
    Ok(Waits { level: level.name().into(), seconds, memory })
}

/// The turns of a few games, or of as many as a slow level plays within a number of nodes.
fn self_play(bench: &Bench<'_>, game: &Game, level: &Contender) -> Result<Vec<Turn>> {
    let (most_turns, most_nodes) = bench.sizes.choose((400, 10_000_000), (20, 100_000));
    let (mut player, mut turns, mut nodes) = (game.arena.activate(level)?, Vec::new(), 0);
    for deal in (0..).map(|number| bench.seed.wrapping_add(number)) {
        let (start, mut moves) = (game.arena.start(deal), String::new());
        player.new_game(deal)?;
        while let Status::ToMove(seat) = game.arena.situation(&start, &moves)?.status {
            if turns.len() >= most_turns || nodes >= most_nodes {
                return Ok(turns);
            }
            bench.check()?;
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
    game: &Game,
    level: &Contender,
    turns: impl Iterator<Item = &'a Turn>,
    seconds: &mut Vec<f64>,
) -> Result<()> {
    let (mut player, mut deal) = (game.arena.activate(level)?, None);
    for turn in turns {
        bench.check()?;
        if deal.replace(turn.deal) != Some(turn.deal) {
            player.new_game(turn.deal)?;
        }
        seconds.push(player.think(&game.arena.start(turn.deal), &turn.moves, &Stop::never())?.seconds);
    }
    Ok(())
}

/// Adds the chart and the table of some levels' waits. `answer` is what is waited for.
pub(super) fn report(findings: &mut Findings, levels: &[Waits], answer: &str, method: &str) {
    let columns = ["Level", &format!("Timed {answer}s"), "Median, ms", "Worst, ms", "Memory, KiB"];
    let mut table = Table::new(format!("Time and memory for a {answer}"), columns);
    (table.note, table.headline) = (method.into(), true);
    let x = Axis::categories("Level", levels.iter().map(|waits| waits.level.as_str()));
    let mut chart = Chart::new(format!("Time for a {answer}"), ChartKind::Dots, x, Axis::logarithmic("Milliseconds"));
    let (mut medians, mut worsts) = (Vec::new(), Vec::new());
    for Waits { level, seconds, memory } in levels {
        let timed = seconds.first().map_or(0, Vec::len);
        let [middle, longest] = median_and_worst(seconds, 0..timed);
        table.rows.push(vec![
            level.as_str().into(),
            Cell::Count(timed as u64),
            keep(findings, format!("median ms of {level}"), middle),
            keep(findings, format!("worst ms of {level}"), longest),
            keep(findings, format!("KiB of {level}"), Estimate::exact(memory / KIB)),
        ]);
        medians.push(middle);
        worsts.push(longest);
    }
    let longest = levels
        .iter()
        .zip(&worsts)
        .max_by(|one, other| one.1.value.unwrap_or(0.0).total_cmp(&other.1.value.unwrap_or(0.0)));
    findings.summary.extend(longest.map(|(waits, &time)| {
        let memory = shown(Estimate::exact(worst(levels.iter().map(|waits| waits.memory)) / KIB));
        format!(
            "The longest wait for a {answer} is {} ms ({}), and no level needs more than {memory} KiB.",
            shown(time),
            waits.level
        )
    }));
    for (name, times) in [("Median", medians), ("Worst", worsts)] {
        chart.series.push(Series::new(name, (0..).map(f64::from).zip(times)));
    }
    findings.show(chart);
    findings.show(table);
}
