//! The hot paths of peg solitaire. `peg.rs` races its hints against a plain solver.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use renard_games::peg::graded_puzzles;
use renard_rules::peg::Puzzle;
use renard_solve::peg::{Answer, Solver, Table};

fn english() -> Puzzle {
    Puzzle::named("english").expect("a built-in board")
}

fn jumps(criterion: &mut Criterion) {
    const SEQUENCES: u64 = 24_600;
    let (puzzle, mut group) = (english(), criterion.benchmark_group("peg/jumps"));
    group.throughput(Throughput::Elements(SEQUENCES));
    group.bench_function("perft 6", |bencher| {
        bencher.iter(|| assert_eq!(puzzle.board().perft(black_box(puzzle.start()), 6), Ok(SEQUENCES)));
    });
}

fn hints(criterion: &mut Criterion) {
    let (puzzle, data) = (english(), tempfile::tempdir().expect("a temporary directory"));
    let build = || Table::build(&puzzle, data.path(), 1 << 30, &|_| true).expect("room for the table");
    let mut group = criterion.benchmark_group("peg/english");
    group.sample_size(10);
    group.bench_function("build the table", |bencher| {
        bencher.iter(|| assert_eq!(build().solvable_positions(), 187_636_299));
    });

    let starts: Vec<_> =
        graded_puzzles("english").expect("a built-in board").concat().iter().map(Puzzle::start).collect();
    group.throughput(Throughput::Elements(starts.len() as u64));
    for (name, solver) in [("hints by search", Solver::new(&puzzle)), ("hints by table", Solver::from_table(build()))] {
        let solves =
            |&start| solver.hint(start, &|_| true).is_ok_and(|hint| matches!(hint.answer, Answer::Solvable(_)));
        group.bench_function(name, |bencher| bencher.iter(|| assert!(starts.iter().all(solves))));
    }
}

criterion_group!(benches, jumps, hints);
criterion_main!(benches);
