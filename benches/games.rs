//! Whole games a second, through the harness and into the store, and reading them back.

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use renard_harness::{Finished, Options};
use tempfile::TempDir;

const MATCH: &str = "match = ['nodes=1000', 'nodes=1000']";
const TUNING: &str = "tune = 'nodes=1000'\nvary = ['hen_count', 'advancement', 'fox_area']";
/// With no search, what is left is the harness's own work.
const RANDOM: &str = "match = ['random', 'random']";

fn empty() -> TempDir {
    tempfile::tempdir().expect("a temporary directory")
}

fn run(data: &TempDir, game: &str, stage: &str, games: u64, threads: usize) -> Finished {
    let toml = format!("game = '{game}'\n[[stage]]\n{stage}\ngames = {games}");
    let experiment = renard_games::workbench(data.path()).experiment_from_text("games", &toml, None);
    experiment.and_then(|experiment| experiment.run(&Options::default().threads(threads))).expect("a sound run")
}

fn playing(criterion: &mut Criterion) {
    for (game, name, stage, games) in [
        ("fox", "1,000 nodes", MATCH, 64),
        ("fox", "SPSA", TUNING, 64),
        ("fox", "random", RANDOM, 8_000),
        ("ants", "1,000 nodes", MATCH, 256),
        ("ants", "random", RANDOM, 2_000),
    ] {
        let mut group = criterion.benchmark_group(format!("games/{game}/{name}"));
        group.throughput(Throughput::Elements(games)).sample_size(10);
        for threads in [1, 2] {
            // Each time gets an empty store, or there would be nothing left to play.
            let play = |data: &mut TempDir| assert_eq!(run(data, game, stage, games, threads).played, games);
            group.bench_function(BenchmarkId::new("threads", threads), |bencher| {
                bencher.iter_batched_ref(empty, play, BatchSize::PerIteration);
            });
        }
    }
}

fn reading(criterion: &mut Criterion) {
    const GAMES: u64 = 20_000;
    let data = empty();
    let again = || run(&data, "fox", RANDOM, GAMES, 1);
    let stored = again().run;
    let mut group = criterion.benchmark_group("games/store");
    group.throughput(Throughput::Elements(GAMES)).sample_size(20);
    group.bench_function("resume a finished run", |bencher| bencher.iter(|| assert_eq!(again().played, 0)));
    group.bench_function("read every game", |bencher| {
        bencher.iter(|| {
            let mut games = 0;
            let read = stored.each_game(|_, _| {
                games += 1;
                Ok(())
            });
            assert_eq!((read, games), (Ok(()), GAMES));
        });
    });
}

criterion_group!(benches, playing, reading);
criterion_main!(benches);
