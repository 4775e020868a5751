mod difficulty;
mod hints;
mod table;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::peg::{Position, Puzzle, Target};
use renard_solve::peg::Watch;

const GO_ON: Watch = &|_| true;

fn named(name: &str) -> Puzzle {
    Puzzle::named(name).unwrap()
}

/// A built-in board with one hole empty.
fn problem(name: &str, empty: &str, target: &str) -> Puzzle {
    let board = named(name).board().clone();
    let start = board.full().toggled(board.read_hole(empty).unwrap());
    named(name).with_start(start).with_target(board.read_target(target).unwrap())
}

/// Positions with a known answer.
fn known(name: &str) -> Vec<(Position, bool)> {
    let list = if name == "english" {
        include_str!("../../data/peg_english.txt")
    } else {
        include_str!("../../data/peg_square6.txt")
    };
    let board = named(name).board().clone();
    let entries = list.lines().skip(1).map(|line| line.split_once(" ; ").unwrap());
    entries.map(|(position, answer)| (board.read_position(position).unwrap(), answer == "solvable")).collect()
}

/// Small boards of odd shapes, each with a hole and with "anywhere" as its target.
fn small_puzzles() -> Vec<Puzzle> {
    let files = [
        "o",
        "oooooooooo",
        "ooo-ooo\nooo-ooo",
        "oooo\noooo\noooo\noooo",
        "--o--\n-ooo-\nooooo\n-ooo-\n--o--",
        "ooo--\nooooo\n-oo-o\n-oooo",
        "grid = triangle\nooo--\noooo-\nooooo\n-oooo\n--ooo",
        &named("triangle5").write(),
    ];
    let with_targets = |puzzle: Puzzle| {
        let holes: Vec<_> = puzzle.board().holes().collect();
        [Target::Hole(holes[0]), Target::Hole(holes[holes.len() / 2]), Target::Anywhere]
            .map(|target| puzzle.clone().with_target(target))
    };
    files.iter().flat_map(|file| with_targets(Puzzle::read(file).unwrap())).collect()
}

/// Whether each position can be solved, by its bits, with no class, symmetry or pruning.
fn solved_plainly(puzzle: &Puzzle) -> Vec<bool> {
    let mut solvable = vec![false; puzzle.board().full().bits() as usize + 1];
    let mut found: Vec<Position> = puzzle.target_holes().pegs().map(Position::from).collect();
    while let Some(position) = found.pop() {
        if !std::mem::replace(&mut solvable[position.bits() as usize], true) {
            let undone = puzzle.board().jumps().iter().filter(|&&jump| position.after(jump).allows(jump));
            found.extend(undone.map(|&jump| position.after(jump)));
        }
    }
    solvable
}

/// Positions of which about half can be solved, since few random ones can.
fn sample(solvable: &[bool], count: usize) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let winning: Vec<usize> = (0..solvable.len()).filter(|&bits| solvable[bits]).collect();
    let mut draw = |below: usize| random.random_range(0..below as u32) as usize;
    let bits = (0..count).map(|turn| if turn % 2 == 0 { winning[draw(winning.len())] } else { draw(solvable.len()) });
    bits.map(|bits| Position::from_bits(bits as u64)).collect()
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}
