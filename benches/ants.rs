//! The hot paths of Ants. Rating moves in place races against playing each one and counting again.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use renard_eval::ants::{Evaluator, FEATURES, UNIT, default_weights, values};
use renard_rules::Game;
use renard_rules::ants::{Ants, LIGHT, Move, Position};
use renard_search::ants::{Engine, Level};
use renard_search::{Player, Stop};

fn engine(nodes: u64) -> Engine {
    let mut level = Level::default();
    level.nodes = Some(nodes);
    Engine::new(&level).unwrap()
}

fn choose(engine: &mut Engine, game: &Ants, position: &Position) -> Move {
    engine.choose(game, &game.view(position, position.to_move()), &Stop::never()).unwrap()
}

/// The positions of four well-played games, but for the last of each.
fn positions(game: &Ants) -> Vec<Position> {
    let (mut engine, mut positions) = (engine(1_000), Vec::new());
    for mut position in (0..4).map(|deal| game.start(deal)) {
        while position.turns_left() > 1 {
            positions.push(position.clone());
            position.play(choose(&mut engine, game, &position));
        }
    }
    positions
}

/// Each legal move's position.
fn children(game: &Ants, position: &Position) -> impl Iterator<Item = Position> {
    let mut moves = Vec::new();
    game.moves(&game.view(position, position.to_move()), &mut moves);
    moves.into_iter().map(|chosen| {
        let mut next = position.clone();
        next.play(chosen);
        next
    })
}

fn perft(game: &Ants, position: &Position, depth: u32) -> u64 {
    if depth == 0 { 1 } else { children(game, position).map(|next| perft(game, &next, depth - 1)).sum() }
}

fn rules(criterion: &mut Criterion) {
    let game = Ants::default();
    let start = game.read_position("000000@0,0/111111@1,1 101000/100000/110100 110000/110110/111000 l").unwrap();
    let mut group = criterion.benchmark_group("ants/rules");
    group.throughput(Throughput::Elements(54_432));
    group.bench_function("perft 3", |bench| bench.iter(|| assert_eq!(perft(&game, black_box(&start), 3), 54_432)));
}

fn rating(criterion: &mut Criterion) {
    for (name, game) in [("largest", Ants::default()), ("product", Ants::default().with_variant("product").unwrap())] {
        let (positions, weights) = (positions(&game), default_weights());
        let evaluator = Evaluator::new(&weights, game.scoring()).unwrap();
        let in_place = || {
            let mut sum = 0.0;
            positions.iter().for_each(|position| evaluator.rate_moves(position, |_, score| sum += f64::from(score)));
            sum / f64::from(UNIT)
        };
        let score = |next: Position| {
            let parts = FEATURES.iter().zip(values(&next, game.scoring())).map(|(f, value)| f.default_weight * value);
            parts.sum::<f64>() * if next.to_move() == LIGHT { -1.0 } else { 1.0 }
        };
        let replayed = || positions.iter().flat_map(|position| children(&game, position)).map(score).sum::<f64>();
        let moves = positions.iter().flat_map(|position| children(&game, position)).count();
        assert!((in_place() - replayed()).abs() < moves as f64);

        let mut group = criterion.benchmark_group(format!("ants/rating/{name}"));
        group.throughput(Throughput::Elements(moves as u64));
        group.bench_function("in place", |bench| bench.iter(in_place));
        group.bench_function("play and recount", |bench| bench.iter(replayed));
    }
}

fn search(criterion: &mut Criterion) {
    let (game, mut engine) = (Ants::default(), engine(10_000));
    let positions = positions(&game);
    let mut nodes = || {
        let each = positions.iter().map(|position| {
            choose(&mut engine, &game, position);
            engine.analysis().unwrap().nodes
        });
        each.sum::<u64>()
    };
    let expected = nodes();
    let mut group = criterion.benchmark_group("ants/search");
    group.throughput(Throughput::Elements(expected)).sample_size(20);
    group.bench_function("10,000 nodes a move", |bench| bench.iter(|| assert_eq!(nodes(), expected)));
}

criterion_group!(benches, rules, rating, search);
criterion_main!(benches);
