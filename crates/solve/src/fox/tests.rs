//! These solve only the most advanced layers, which play never leaves, and so can afford 13 hens.

use std::fs;
use std::path::{Path, PathBuf};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use renard_rules::fox::{HENS, Points, Position};
use renard_store::ErrorKind;
use renard_store::blocks::{Block, Lock};
use tempfile::tempdir;

use super::check::{check_all, draw};
use super::format::TableFile;
use super::kernel::Cpu;
use super::slice::Slice;
use super::*;

const MOST_LAG: u32 = 16;

fn solver(data: &Path, hens: u32, distance: bool) -> Solver {
    let mut solver = Solver::new(data).hens(hens).distance(distance);
    solver.max_lag = MOST_LAG;
    solver
}

fn table(data: &Path) -> Table {
    let mut table = Table::open(data);
    table.max_lag = MOST_LAG;
    table
}

/// The name and contents of everything in the tables' folder.
fn files(data: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = fs::read_dir(data.join("tables")).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries.map(|entry| (entry.file_name().into(), fs::read(entry.path()).unwrap())).collect();
    files.sort();
    files
}

/// A few positions from every slice.
fn samples(hens: u32, max_lag: u32) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut positions = Vec::new();
    for slice in Slice::layers(hens, max_lag).concat() {
        let model = slice.middles().rows()[0] | slice.arms()[0];
        for _ in 0..40 {
            let ranks = (0..7).map(Points::rank).map(|rank| draw(&mut random, rank, (model & rank).len()));
            let layout = ranks.fold(Points::NONE, |layout, rank| layout | rank);
            positions.push(Position::new(layout, draw(&mut random, !layout, 1).next().unwrap(), HENS).unwrap());
        }
    }
    positions
}

#[test]
fn both_tables_follow_from_the_rules_with_up_to_13_hens() {
    let data = tempdir().unwrap();
    let max_lag = 20;
    let table = || {
        let mut table = table(data.path());
        table.max_lag = max_lag;
        table
    };
    let [wins, distances] = [false, true].map(|distance| {
        let mut solver = solver(data.path(), 13, distance);
        solver.max_lag = max_lag;
        let totals = solver.solve(|_| true).unwrap();
        let table = table();
        for hens in 9..=13 {
            assert_eq!(check_all(&table, &samples(hens, max_lag)).unwrap().example, None);
        }
        totals
    });
    let table = table();
    for (wins, distances) in wins.iter().zip(&distances) {
        assert_eq!(wins.hens_win_hens_to_move(), distances.hens_win_hens_to_move());
        assert_eq!(wins.hens_win_fox_to_move(), distances.hens_win_fox_to_move());
        let (moves, position) = distances.longest_win().unwrap();
        assert_eq!(table.probe(&position).unwrap().moves_to_win(), Some(moves));
    }
}

#[test]
fn the_check_finds_a_false_table_with_true_checksums() {
    let data = tempdir().unwrap();
    let slices = Slice::layers(9, MOST_LAG).concat();
    let mut writer = TableFile::new(data.path(), Kind::Wins, 9).create().unwrap();
    let all_won = |slice: &Slice| Kind::Wins.compress(9, &vec![0; 3 * slice.len()]).unwrap();
    slices.iter().flat_map(all_won).for_each(|block: Block| writer.push(&block).unwrap());
    writer.finish(&Totals::new(9).to_bytes()).unwrap();
    assert!(check_all(&table(data.path()), &samples(9, MOST_LAG)).unwrap().wrong > 0);
}

#[test]
fn processor_threads_and_memory_do_not_change_a_byte() {
    for distance in [false, true] {
        let usual = tempdir().unwrap();
        solver(usual.path(), 11, distance).solve(|_| true).unwrap();
        for (cpu, threads) in Cpu::available().into_iter().zip([1, 4, 2]) {
            let data = tempdir().unwrap();
            let mut solver = solver(data.path(), 11, distance);
            solver.cpu = cpu;
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            // The least memory that will do leaves the caches next to none.
            let mut attempts =
                (1..).map(|mib| pool.install(|| solver.clone().memory((39 + mib) << 20).solve(|_| true)));
            let done =
                attempts.find(|attempt| !attempt.as_ref().is_err_and(|error| error.kind() == ErrorKind::BadInput));
            done.unwrap().unwrap();
            assert!(files(data.path()) == files(usual.path()), "{cpu:?}");
        }
    }
}

#[test]
fn a_build_that_is_stopped_again_and_again_ends_the_same() {
    for distance in [false, true] {
        let (whole, pieces) = (tempdir().unwrap(), tempdir().unwrap());
        let totals = solver(whole.path(), 11, distance).solve(|_| true).unwrap();
        let mut to_do = Vec::new();
        let resumed = loop {
            let (mut layers, mut total) = (0, 0);
            let attempt = solver(pieces.path(), 11, distance).solve(|progress| {
                total = progress.total;
                layers += u32::from(progress.activity == Activity::Solving);
                layers < 8 || progress.done < total / 2
            });
            to_do.push(total);
            match attempt {
                Ok(totals) => break totals,
                Err(error) => assert_eq!(error.kind(), ErrorKind::Interrupted),
            }
        };
        assert!(to_do.len() > 1 && to_do.last() < to_do.first(), "{to_do:?}");
        assert!(resumed == totals && files(pieces.path()) == files(whole.path()));
    }
}

#[test]
fn more_hens_reuse_the_table_of_fewer() {
    let (whole, stages) = (tempdir().unwrap(), tempdir().unwrap());
    solver(whole.path(), 12, false).solve(|_| true).unwrap();
    solver(stages.path(), 10, false).solve(|_| true).unwrap();
    solver(stages.path(), 12, false).solve(|now| now.activity != Activity::Solving || now.hens > 10).unwrap();
    assert!(files(stages.path()) == files(whole.path()));
    solver(stages.path(), 11, false).solve(|now| now.activity == Activity::Checking).unwrap();
}

#[test]
fn a_damaged_table_says_how_to_build_it_and_is_mended() {
    let data = tempdir().unwrap();
    solver(data.path(), 11, false).solve(|_| true).unwrap();
    let sound = files(data.path());
    let path = data.path().join("tables/fox-wins-10.table");
    let mut bytes = fs::read(&path).unwrap();
    bytes[30] ^= 1;
    fs::write(&path, bytes).unwrap();
    let message = check_all(&table(data.path()), &samples(10, MOST_LAG)).unwrap_err().to_string();
    assert!(message.contains("damaged") && message.contains("`renard solve --hens 10`"), "{message}");
    solver(data.path(), 11, false).solve(|_| true).unwrap();
    assert!(files(data.path()) == sound);
}

#[test]
fn a_second_solver_waits_for_the_first() {
    let data = tempdir().unwrap();
    let mut first = Lock::try_take(&data.path().join("tables/fox.lock")).unwrap();
    let go_on = |now: Progress| first.take().is_some() == (now.activity == Activity::Waiting);
    solver(data.path(), 9, false).solve(go_on).unwrap();
}
