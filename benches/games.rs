//! Whole games a second, through the harness and into the store.

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use renard_harness::Options;

const GAMES: u64 = 128;

fn games(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("games");
    group.throughput(Throughput::Elements(GAMES)).sample_size(10);
    let toml = format!("[[stage]]\nmatch = ['nodes=1000', 'nodes=1000']\ngames = {GAMES}");
    for threads in [1, 2] {
        group.bench_function(BenchmarkId::new("1000 nodes, threads", threads), |bencher| {
            // Each time gets an empty store, or there would be nothing left to play.
            let empty = || tempfile::tempdir().expect("a temporary directory");
            let play = |data: &mut tempfile::TempDir| {
                let experiment = renard_games::workbench(data.path()).experiment_from_text("games", &toml, None);
                let finished = experiment.and_then(|experiment| experiment.run(&Options::default().threads(threads)));
                assert_eq!(finished.map(|finished| finished.played), Ok(GAMES));
            };
            bencher.iter_batched_ref(empty, play, BatchSize::PerIteration);
        });
    }
    group.finish();
}

criterion_group!(benches, games);
criterion_main!(benches);
