//! One thread's search of the same positions, under growing budgets and to growing depths.

use renard_search::{Analysis, Stop};
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};

use crate::Bench;
use crate::metrics::{BRANCHING_FACTOR, DEPTH, MEAN_TIME, MILLION_NODES_A_SECOND, TABLE_HITS};
use crate::numbers::{average, geometric_mean, keep, three_digits};
use crate::recipe::Game;

const DEEPEST: u32 = 20;

/// The searches of all the positions under one limit. Only their time differs between repeats.
struct Pass {
    found: Vec<Analysis<String>>,
    seconds: Vec<f64>,
}

impl Pass {
    fn take(bench: &Bench<'_>, game: &Game<'_>, limit: &str, positions: &[String]) -> Result<Self> {
        let mut player = game.arena.activate(&game.player(limit)?)?;
        let mut found = Vec::new();
        // The first search for each seat allocates its table.
        positions.iter().take(4).try_for_each(|position| player.think(position, "", &Stop::never()).map(drop))?;
        let seconds = bench.repeat(|| {
            found.clear();
            positions.iter().try_fold(0.0, |seconds, position| {
                bench.check_interrupt()?;
                player.new_game(bench.workload.seed)?;
                let thought = player.think(position, "", &Stop::never())?;
                found.extend(thought.analysis);
                Ok(seconds + thought.seconds)
            })
        })?;
        Ok(Self { found, seconds })
    }

    fn total(&self, count: impl Fn(&Analysis<String>) -> u64) -> f64 {
        self.found.iter().map(count).sum::<u64>() as f64
    }

    fn nodes(&self) -> f64 {
        self.total(|found| found.nodes) / self.found.len() as f64
    }

    fn depth(&self) -> f64 {
        self.total(|found| found.depth.into()) / self.found.len() as f64
    }

    fn milliseconds(&self) -> Estimate {
        geometric_mean(self.seconds.iter().map(|seconds| 1e3 * seconds / self.found.len() as f64))
    }
}

pub(crate) fn measure(bench: &Bench<'_>, game: &Game<'_>, findings: &mut Findings) -> Result<()> {
    let positions = positions(bench, game)?;
    let player = game.player("nodes=1000")?;
    let first = positions.first().map(|position| game.arena.analyse(&player, position, "", bench.workload.seed));
    if first.transpose()?.is_none_or(|thought| thought.analysis.is_none()) {
        findings.summary.push("This does not apply: the engine does not say what it searched.".into());
        return Ok(());
    }
    by_budget(bench, game, &positions, findings)?;
    by_depth(bench, game, &positions, findings)
}

/// Balanced openings, each some random plies further on. They do not depend on the engine.
fn positions(bench: &Bench<'_>, game: &Game<'_>) -> Result<Vec<String>> {
    let arena = &game.arena;
    let random = game.player("random")?;
    let advanced = |(number, mut position): (u64, String)| {
        for ply in 0..number % (game.recipe.random_plies + 1) {
            let chosen = arena.analyse(&random, &position, "", number + ply)?.best.unwrap_or_default();
            position = arena.situation(&position, &chosen)?.position;
        }
        Ok(position)
    };
    (0..).zip(arena.balanced_openings(bench.workload.choose(22, 4), bench.workload.seed)).map(advanced).collect()
}

fn by_budget(bench: &Bench<'_>, game: &Game<'_>, positions: &[String], findings: &mut Findings) -> Result<()> {
    let budgets: &[u64] = bench.workload.choose(&[1_000, 10_000, 100_000, 300_000], &[1_000, 10_000]);
    let columns = ["Node budget", "ms a search", "Million nodes a second", "Mean depth", "Table hits"];
    let mut table = Table::new("Search under a node budget", columns);
    table.note = format!(
        "Means over {} positions, on one thread, each from a new game. A hit is a look-up that finds its position.",
        positions.len()
    );
    let mut summary = String::new();
    for &budget in budgets {
        let pass = Pass::take(bench, game, &format!("nodes={budget}"), positions)?;
        let nodes = pass.total(|found| found.nodes);
        let probes = pass.total(|found| found.table_probes);
        let name = |what: &str| format!("{what} at {} nodes", Cell::Count(budget));
        let speed = geometric_mean(pass.seconds.iter().map(|seconds| nodes / seconds / 1e6));
        let speed = keep(findings, MILLION_NODES_A_SECOND.figure(name("million nodes a second"), speed));
        let depth = keep(findings, DEPTH.figure(name("depth"), Estimate::exact(pass.depth())));
        let hits = (probes > 0.0).then(|| Estimate::exact(pass.total(|found| found.table_hits) / probes));
        let hits = hits.map(|share| keep(findings, TABLE_HITS.figure(name("table hits"), share)));
        summary = format!(
            "With {} nodes a move, it searches {speed} million nodes a second, to a mean depth of {depth}. {}",
            Cell::Count(budget),
            hits.as_ref().map_or("It keeps no table, so it has no hit rate.".into(), |hits| format!(
                "Its table holds {hits} of the positions looked up."
            ))
        );
        table.rows.push(vec![
            budget.into(),
            three_digits(pass.milliseconds()),
            speed,
            depth,
            hits.unwrap_or("no table".into()),
        ]);
    }
    findings.summary.push(summary);
    findings.show(table);
    Ok(())
}

fn by_depth(bench: &Bench<'_>, game: &Game<'_>, positions: &[String], findings: &mut Findings) -> Result<()> {
    let mut passes: Vec<(u32, Pass)> = Vec::new();
    for depth in [1].into_iter().chain((2..=DEEPEST).step_by(2)) {
        let pass = Pass::take(bench, game, &format!("depth={depth}"), positions)?;
        // Searches fall short of their depth where the game ends first.
        if depth > 2 && pass.depth() < f64::from(depth) - 1.0 {
            break;
        }
        let enough = pass.nodes() > bench.workload.choose(100_000.0, 1_000.0);
        passes.push((depth, pass));
        if enough && depth > 2 {
            break;
        }
    }
    let growth = |(shallow, from): &(u32, Pass), (deep, to): &(u32, Pass)| {
        Estimate::exact((to.nodes() / from.nodes()).powf(1.0 / f64::from(deep - shallow)))
    };
    let mut table = Table::new("Search to a depth", ["Depth", "Mean nodes", "ms a search", "Growth a ply"]);
    table.note = "Growth is the effective branching factor: what a ply more multiplies the nodes by.".into();
    for (index, this @ (depth, pass)) in passes.iter().enumerate() {
        let time = keep(findings, MEAN_TIME.figure(format!("ms to depth {depth}"), pass.milliseconds()));
        let grown = index.checked_sub(1).map_or(Cell::Empty, |before| three_digits(growth(&passes[before], this)));
        table.rows.push(vec![u64::from(*depth).into(), Cell::Count(pass.nodes().round() as u64), time, grown]);
    }
    let from = &passes[(passes.len() - 1) / 2];
    let to = &passes[passes.len() - 1];
    let legal = positions.iter().map(|position| Ok(game.arena.situation(position, "")?.moves.len() as f64));
    let legal = three_digits(average(legal.collect::<Result<Vec<_>>>()?));
    let effective = keep(findings, BRANCHING_FACTOR.figure("effective branching factor", growth(from, to)));
    findings.summary.push(format!(
        "A position has {legal} legal moves. From depth {} to {}, the effective branching factor is {effective}, and depth {1} takes {} ms.",
        from.0,
        to.0,
        three_digits(to.1.milliseconds())
    ));
    let x = Axis::linear("Depth in plies");
    let y = Axis::logarithmic("Milliseconds a search");
    let mut chart = Chart::new("Depth against time", ChartKind::Lines, x, y);
    chart.note.clone_from(&game.recipe.about_depth);
    chart.series.push(Series::new("Time", passes.iter().map(|(depth, pass)| (f64::from(*depth), pass.milliseconds()))));
    findings.show(chart);
    findings.show(table);
    Ok(())
}
