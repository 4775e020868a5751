//! The generic engines, on Connect Four from its start.

#[path = "../examples/own-game/examples/connect_four/rules.rs"]
mod rules;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use renard_rules::Game;
use renard_search::generic::{Engine, Kind, Level};
use renard_search::{Player, Stop};

use self::rules::ConnectFour;

fn search(criterion: &mut Criterion, name: &str, level: &Level, work: u64) {
    let mut engine = Engine::new(&ConnectFour, level).expect("a valid level");
    let start = ConnectFour.start(0);
    let mut group = criterion.benchmark_group("generic/connect four");
    group.throughput(Throughput::Elements(work));
    group.bench_function(name, |bencher| bencher.iter(|| engine.choose(&ConnectFour, &start, &Stop::never())));
}

fn mcts(criterion: &mut Criterion) {
    for simulations in [1_000, 10_000, 100_000] {
        let mut level = Level::default();
        (level.kind, level.simulations) = (Some(Kind::Mcts), Some(simulations));
        search(criterion, &format!("mcts, {simulations} simulations"), &level, simulations);
    }
}

fn alpha_beta(criterion: &mut Criterion) {
    const NODES: u64 = 100_000;
    let mut level = Level::default();
    (level.kind, level.nodes) = (Some(Kind::AlphaBeta), Some(NODES));
    search(criterion, &format!("alpha-beta, {NODES} nodes"), &level, NODES);
}

criterion_group!(benches, mcts, alpha_beta);
criterion_main!(benches);
