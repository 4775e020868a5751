//! Fox and Hens: move generation, evaluation and search. Each benchmark checks its answer.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use renard_eval::fox::{Evaluator, FEATURES, UNIT, default_weights};
use renard_rules::fox::{FoxAndHens, History, Position};
use renard_search::fox::{Engine, Level};
use renard_search::{Player, Stop};

fn engine(nodes: u64) -> Engine {
    let mut level = Level::default();
    level.nodes = Some(nodes);
    Engine::new(&level).unwrap()
}

/// The engine's game against itself.
fn play(engine: &mut Engine, seed: u64) -> History {
    engine.new_game(seed).unwrap();
    let mut game = History::new(Position::START);
    while game.ending().is_none() {
        game.play(engine.choose(&FoxAndHens, &game, &Stop::never()).unwrap());
    }
    game
}

fn positions_of_games() -> Vec<Position> {
    let mut positions = Vec::new();
    for seed in 0..40 {
        let mut position = Position::START;
        for &chosen in play(&mut engine(300), seed).moves() {
            positions.push(position);
            position = position.after(chosen);
        }
    }
    positions
}

fn move_generation(criterion: &mut Criterion) {
    const SEQUENCES: u64 = 264_810;
    let mut group = criterion.benchmark_group("fox/moves");
    group.throughput(Throughput::Elements(SEQUENCES));
    group.bench_function("perft 7", |bencher| {
        bencher.iter(|| assert_eq!(black_box(Position::START).perft(7), SEQUENCES))
    });
}

fn evaluation(criterion: &mut Criterion) {
    let (positions, weights) = (positions_of_games(), default_weights());
    let evaluator = Evaluator::new(&weights).unwrap();
    let plain = |position: &Position| -> i64 {
        let fixed = |name| (weights.get(name) * f64::from(UNIT)).round() as i64;
        FEATURES.iter().map(|feature| fixed(feature.name) * i64::from(feature.value(position))).sum()
    };
    let expected: i64 = positions.iter().map(plain).sum();
    let mut group = criterion.benchmark_group("fox/evaluation");
    group.throughput(Throughput::Elements(positions.len() as u64));
    group.bench_function("default weights", |bencher| {
        bencher.iter(|| {
            let total: i64 = black_box(&positions).iter().map(|position| i64::from(evaluator.score(position))).sum();
            assert_eq!(total, expected);
        })
    });
}

fn search(criterion: &mut Criterion) {
    const NODES: u64 = 100_000;
    let start = History::new(Position::START);
    let choose = |engine: &mut Engine| {
        engine.choose(&FoxAndHens, &start, &Stop::never()).unwrap();
        engine.analysis().unwrap()
    };
    let expected = choose(&mut engine(NODES));
    assert_eq!(expected.nodes, NODES);
    let mut group = criterion.benchmark_group("fox/search");
    group.throughput(Throughput::Elements(NODES));
    group.bench_function("100,000 nodes from the start", |bencher| {
        bencher.iter_batched_ref(|| engine(NODES), |engine| assert_eq!(choose(engine), expected), BatchSize::LargeInput)
    });

    let mut engine = engine(1_000);
    let expected = play(&mut engine, 1);
    group.throughput(Throughput::Elements(expected.moves().len() as u64));
    group
        .bench_function("a game at 1,000 nodes", |bencher| bencher.iter(|| assert_eq!(play(&mut engine, 1), expected)));
}

criterion_group!(benches, move_generation, evaluation, search);
criterion_main!(benches);
