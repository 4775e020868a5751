use std::collections::BTreeSet;

use renard_rules::peg::{Jump, Position, Puzzle};
use renard_solve::peg::{Answer, Limit, Limits, Proof, Solver, Undo};
use renard_store::ErrorKind;

use super::{GO_ON, known, named, problem, sample, small_puzzles, solved_plainly};

/// Lost, and no pagoda function shows it.
const HARD: &str = "o..ooo/.oo.oo/..o..o/.o.o.o/oo..oo/oo..oo";

fn limited(puzzle: &Puzzle, nodes: u64, memory: u64) -> Solver {
    let mut limits = Limits::default();
    (limits.nodes, limits.memory) = (nodes, memory);
    Solver::new(puzzle).with_limits(limits)
}

/// Checks the answer, and its evidence, and names the proof.
fn check(puzzle: &Puzzle, solver: &Solver, position: Position, solvable: bool) -> &'static str {
    match solver.hint(position, GO_ON).unwrap().answer {
        Answer::Solvable(path) if solvable && puzzle.is_solution(position, &path) => "path",
        Answer::Unsolvable(proof) if !solvable => {
            if let Proof::Pagoda(pagoda) = &proof {
                let gains =
                    |jump: &Jump| pagoda.weight(jump.to()) > pagoda.weight(jump.from()) + pagoda.weight(jump.over());
                assert!(!puzzle.board().jumps().iter().any(gains) && pagoda.total(position) < pagoda.needed());
            }
            proof.name()
        }
        answer => panic!("{answer:?} for {} of {puzzle:?}", puzzle.board().write_position(position)),
    }
}

#[test]
fn full_boards_are_solved_in_few_nodes() {
    let eight = Puzzle::read(&format!("target = anywhere\noo.ooooo\n{}", "oooooooo\n".repeat(7))).unwrap();
    for puzzle in [named("square6"), named("english"), named("triangle5"), problem("french", "c7", "e7"), eight] {
        check(&puzzle, &limited(&puzzle, 200_000, 1 << 30), puzzle.start(), true);
    }
}

#[test]
fn the_french_board_with_its_centre_empty_is_lost_by_class() {
    let puzzle = problem("french", "d4", "anywhere");
    assert_eq!(check(&puzzle, &Solver::new(&puzzle), puzzle.start(), false), "class");
}

#[test]
fn known_positions_get_their_known_answers() {
    for name in ["square6", "english"] {
        let (puzzle, solver) = (named(name), Solver::new(&named(name)));
        let proofs: BTreeSet<_> =
            known(name).into_iter().map(|(position, solvable)| check(&puzzle, &solver, position, solvable)).collect();
        assert_eq!(proofs, ["pagoda", "path", "search"].into());
    }
}

#[test]
fn hints_agree_with_a_plain_solver_on_odd_boards() {
    for puzzle in small_puzzles() {
        let (solvable, solver) = (solved_plainly(&puzzle), Solver::new(&puzzle));
        for position in sample(&solvable, 150) {
            check(&puzzle, &solver, position, solvable[position.bits() as usize]);
        }
    }
}

#[test]
fn a_limit_is_reported_as_unknown_and_never_as_unsolvable() {
    let puzzle = named("square6");
    for position in [puzzle.start(), puzzle.board().read_position(HARD).unwrap()] {
        let hint = limited(&puzzle, 100, 1 << 30).hint(position, GO_ON).unwrap();
        assert_eq!((hint.answer, hint.nodes), (Answer::Unknown(Limit::Nodes), 100));
        assert_eq!(
            limited(&puzzle, 1 << 30, 2_000).hint(position, GO_ON).unwrap().answer,
            Answer::Unknown(Limit::Memory)
        );
    }
}

#[test]
fn a_search_stops_when_told() {
    let puzzle = named("square6");
    let stopped = Solver::new(&puzzle).hint(puzzle.board().read_position(HARD).unwrap(), &|_| false);
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Interrupted);
}

#[test]
fn undoing_goes_back_to_the_last_winnable_position() {
    let puzzle = named("triangle5");
    let (solvable, solver) = (solved_plainly(&puzzle), Solver::new(&puzzle));
    let (mut position, mut played, mut lost) = (puzzle.start(), Vec::new(), 0);
    while let Some(jump) = puzzle.board().legal_jumps(position).last() {
        position = position.after(jump);
        played.push(jump);
        lost += usize::from(!solvable[position.bits() as usize]);
        assert_eq!(solver.undo(puzzle.start(), &played, GO_ON), Ok(Undo::Exactly(lost)));
    }
    assert!(lost > 1);
    let hopeless = Solver::new(&problem("triangle5", "a5", "b4"));
    assert_eq!(hopeless.undo(puzzle.start(), &played, GO_ON), Ok(Undo::Never));
    assert_eq!(limited(&puzzle, 1, 1 << 30).undo(puzzle.start(), &played, GO_ON), Ok(Undo::Unknown));
    assert_eq!(solver.undo(position, &played, GO_ON).unwrap_err().kind(), ErrorKind::BadInput);
}
