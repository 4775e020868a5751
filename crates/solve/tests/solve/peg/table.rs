use std::fs;

use renard_rules::peg::Puzzle;
use renard_solve::peg::{Answer, Proof, Solver, Table};
use renard_store::ErrorKind;

use super::{GO_ON, known, named, on_threads, problem, sample, small_puzzles, solved_plainly};

const MEMORY: u64 = 1 << 30;

fn agrees_with_known_figures(name: &str, solvable_positions: u64) {
    let data = tempfile::tempdir().unwrap();
    Table::build(&named(name), data.path(), MEMORY, GO_ON).unwrap();
    let table = Table::open(&named(name), data.path()).unwrap().unwrap();
    assert_eq!(table.solvable_positions(), solvable_positions);
    let solver = Solver::from_table(table);
    for (position, solvable) in known(name) {
        let hint = solver.hint(position, GO_ON).unwrap();
        assert_eq!(hint.nodes, 0);
        assert!(if solvable {
            matches!(hint.answer, Answer::Solvable(_))
        } else {
            hint.answer == Answer::Unsolvable(Proof::Table)
        });
    }
}

#[test]
fn the_english_table_has_its_known_size_and_answers() {
    agrees_with_known_figures("english", 187_636_299);
}

#[test]
#[ignore = "takes 5 s and 300 MB"]
fn the_square_table_has_its_known_size_and_answers() {
    agrees_with_known_figures("square6", 2_800_847_413);
}

#[test]
fn tables_agree_with_a_plain_solver_on_odd_boards() {
    let data = tempfile::tempdir().unwrap();
    for puzzle in small_puzzles() {
        let (solvable, table) = (solved_plainly(&puzzle), Table::build(&puzzle, data.path(), MEMORY, GO_ON).unwrap());
        assert_eq!(
            table.solvable_positions(),
            solvable.iter().filter(|&&solvable| solvable).count() as u64,
            "{puzzle:?}"
        );
        for position in sample(&solvable, 300) {
            assert_eq!(table.is_solvable(position), Ok(solvable[position.bits() as usize]), "{puzzle:?}");
        }
    }
}

#[test]
fn the_file_is_the_same_on_any_number_of_threads() {
    let puzzle = Puzzle::read("ooooo\nooooo\noo.oo\nooooo\nooooo").unwrap();
    let [one, three] = [1, 3].map(|threads| {
        let data = tempfile::tempdir().unwrap();
        fs::read(on_threads(threads, || Table::build(&puzzle, data.path(), MEMORY, GO_ON)).unwrap().file()).unwrap()
    });
    assert!(one == three);
}

#[test]
fn damaged_and_foreign_tables_are_refused_with_the_command_that_rebuilds_them() {
    let (data, puzzle) = (tempfile::tempdir().unwrap(), named("triangle5"));
    assert!(Table::open(&puzzle, data.path()).unwrap().is_none());
    let file = Table::build(&puzzle, data.path(), MEMORY, GO_ON).unwrap().file().to_owned();
    let other = Table::build(&problem("triangle5", "a5", "a1"), data.path(), MEMORY, GO_ON).unwrap();
    let mut altered = fs::read(&file).unwrap();
    altered[40] ^= 1;
    for bytes in [altered, fs::read(other.file()).unwrap(), b"cut".to_vec()] {
        fs::write(&file, bytes).unwrap();
        let error = Table::open(&puzzle, data.path()).and_then(|table| table.unwrap().is_solvable(puzzle.start()));
        assert!(error.unwrap_err().to_string().contains("solve --game peg --board triangle5 --target a5"));
    }
    assert_eq!(Table::build(&puzzle, data.path(), MEMORY, GO_ON).unwrap().is_solvable(puzzle.start()), Ok(true));
}

#[test]
fn refused_and_interrupted_builds_leave_no_table() {
    let data = tempfile::tempdir().unwrap();
    let failure = |puzzle: &Puzzle, memory| Table::build(puzzle, data.path(), memory, &|_| false).err().unwrap().kind();
    assert_eq!(failure(&named("square6"), 100 << 20), ErrorKind::BadInput);
    assert_eq!(failure(&Puzzle::read(&"oooooooo\n".repeat(8)).unwrap(), u64::MAX), ErrorKind::BadInput);
    assert_eq!(failure(&named("english"), MEMORY), ErrorKind::Interrupted);
    assert_eq!(fs::read_dir(data.path().join("tables")).unwrap().count(), 0);
}
