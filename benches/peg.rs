//! Peg solitaire hints, with and without a table, beside a plain depth-first solver with a hash set:
//! `cargo bench -p renard-benches --bench peg`.
//!
//! The positions are all those of seeded random games. The plain solver has our move generator and
//! the standard library's set. All three take each position in turn, so that noise hits them alike,
//! and must agree on it.

use std::collections::HashSet;
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::peg::{Position, Puzzle};
use renard_solve::peg::{Answer, Solver, Table};

/// The plain solver is slow enough on the English board to call for fewer games.
const GAMES: [(&str, u32); 2] = [("square6", 100), ("english", 20)];

fn plain(puzzle: &Puzzle, position: Position, seen: &mut HashSet<Position>) -> bool {
    let mut children = puzzle.board().legal_jumps(position).map(|jump| position.after(jump));
    puzzle.is_solved(position) || seen.insert(position) && children.any(|child| plain(puzzle, child, seen))
}

fn random_play(puzzle: &Puzzle, games: u32) -> Vec<Position> {
    let (board, mut random) = (puzzle.board(), ChaCha8Rng::seed_from_u64(1));
    let mut next = |&position: &Position| {
        let chosen = random.random_range(0..board.mobility(position).max(1));
        board.legal_jumps(position).nth(chosen as usize).map(|jump| position.after(jump))
    };
    (0..games)
        .flat_map(|_| std::iter::successors(Some(puzzle.start()), &mut next).skip(1).collect::<Vec<_>>())
        .collect()
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let began = Instant::now();
    (work(), began.elapsed().as_secs_f64())
}

/// Whether the position can be solved, unless the solver gave up.
fn verdict(solver: &Solver, position: Position) -> Option<bool> {
    match solver.hint(position, &|_| true).unwrap().answer {
        Answer::Unknown(_) => None,
        answer => Some(matches!(answer, Answer::Solvable(_))),
    }
}

fn race(name: &str, games: u32) {
    let (puzzle, data) = (Puzzle::named(name).unwrap(), tempfile::tempdir().unwrap());
    let (table, seconds) = timed(|| Table::build(&puzzle, data.path(), 1 << 30, &|_| true).unwrap());
    println!("{name}: table of {} solvable positions in {seconds:.2} s", table.solvable_positions());
    let (searching, looking_up) = (Solver::new(&puzzle), Solver::from_table(table));
    let positions = random_play(&puzzle, games);
    let (mut unknown, mut lost, mut slowest, mut totals) = (0, 0, 0.0_f64, [0.0; 3]);
    for &position in &positions {
        let (truth, table_time) = timed(|| verdict(&looking_up, position));
        let (found, search_time) = timed(|| verdict(&searching, position));
        assert!(found.is_none() || found == truth);
        unknown += u32::from(found.is_none());
        slowest = slowest.max(search_time);
        if truth == Some(false) {
            let (solved, plain_time) = timed(|| plain(&puzzle, position, &mut HashSet::new()));
            assert!(!solved);
            lost += 1;
            totals.iter_mut().zip([plain_time, search_time, table_time]).for_each(|(total, time)| *total += time);
        }
    }
    println!("  {} positions of {games} games: {unknown} unknown, the slowest in {slowest:.2} s", positions.len());
    for (solver, total) in ["plain", "search", "table"].into_iter().zip(totals) {
        let (mean, ratio) = (1e3 * total / f64::from(lost), totals[0] / total);
        println!(
            "  {solver:<6} {mean:>8.3} ms for each of {lost} unsolvable positions, {ratio:.1} times the plain speed"
        );
    }
}

fn main() {
    // `cargo test --benches` runs this too, and should not wait for it.
    if std::env::args().any(|argument| argument == "--bench") {
        GAMES.into_iter().for_each(|(name, games)| race(name, games));
    }
}
