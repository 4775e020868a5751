use std::collections::HashMap;

use renard_rules::peg::{Position, Puzzle};
use renard_solve::peg::{Difficulty, Effort, Grading, Solutions, grade, measure};
use renard_store::ErrorKind;
use renard_store::findings::Estimate;

use super::{GO_ON, named, on_threads, problem, small_puzzles, solved_plainly};

fn effort(look_aheads: &[u32], games: u32) -> Effort {
    let mut effort = Effort::default();
    (effort.look_aheads, effort.games) = (look_aheads.into(), games);
    effort
}

/// With no listing allowed, positions are counted by tables, and the rest is sampled.
fn measure_by_tables(puzzle: &Puzzle, mut effort: Effort) -> Difficulty {
    effort.positions = 0;
    measure(puzzle, &effort, GO_ON).unwrap()
}

fn goes_on(puzzle: &Puzzle, position: Position, jumps: u32) -> bool {
    match (position.peg_count(), jumps) {
        (1, _) => puzzle.is_solved(position),
        (_, 0) => true,
        _ => puzzle.board().legal_jumps(position).any(|jump| goes_on(puzzle, position.after(jump), jumps - 1)),
    }
}

/// A player's exact chance of success, straight from his definition.
fn chance(puzzle: &Puzzle, position: Position, look_ahead: u32, known: &mut HashMap<Position, f64>) -> f64 {
    if let Some(&chance) = known.get(&position) {
        return chance;
    }
    let children = puzzle.board().legal_jumps(position).map(|jump| position.after(jump));
    let choices: Vec<_> = children.filter(|&child| look_ahead == 0 || goes_on(puzzle, child, look_ahead - 1)).collect();
    let onward: f64 =
        choices.iter().map(|&child| chance(puzzle, child, look_ahead, known) / choices.len() as f64).sum();
    *known.entry(position).or_insert(onward + f64::from(puzzle.is_solved(position)))
}

/// Within twice the 95% margin, which is itself under 20%.
fn assert_near(estimate: Estimate, truth: f64) {
    let (value, width) = (estimate.value.unwrap(), estimate.high.unwrap() - estimate.low.unwrap());
    assert!((value - truth).abs() <= width && width < 0.4 * truth, "{estimate:?} for {truth}");
}

#[test]
fn the_triangle_has_its_published_numbers_of_solutions() {
    for (empty, anywhere, home) in
        [("a5", 29_760, 6_816), ("a4", 14_880, 720), ("a3", 85_258, 51_452), ("b3", 1_550, 0)]
    {
        for (target, count) in [("anywhere", anywhere), (empty, home)] {
            let puzzle = problem("triangle5", empty, target);
            let found = measure(&puzzle, &effort(&[], 100), GO_ON).unwrap();
            assert_eq!(found.solutions, Solutions::Exact(count));
            assert_eq!(found.solution.is_some_and(|path| puzzle.is_solution(puzzle.start(), &path)), count > 0);
        }
    }
}

#[test]
fn the_english_board_has_its_published_counts() {
    let found = measure(&named("english"), &effort(&[], 100), GO_ON).unwrap();
    assert_eq!(found.solutions, Solutions::Exact(40_861_647_040_079_968));
    let counts = found.layers.iter().map(|layer| [layer.reachable, layer.distinct_reachable, layer.distinct_winnable]);
    let totals = counts.fold([0; 3], |sums, counts| [0, 1, 2].map(|column| sums[column] + counts[column]));
    assert_eq!(totals, [187_636_299, 23_475_688, 1_679_072]);
}

#[test]
fn tables_and_lists_count_the_same_positions() {
    for puzzle in small_puzzles().into_iter().skip(3) {
        let board = puzzle.board();
        let middle = board.holes().nth(board.holes().len() / 2).unwrap();
        let puzzle = puzzle.clone().with_start(board.full().toggled(middle));
        let listed = measure(&puzzle, &effort(&[], 100), GO_ON).unwrap();
        assert_eq!(measure_by_tables(&puzzle, effort(&[], 100)).layers, listed.layers, "{puzzle:?}");
    }
}

#[test]
fn exact_and_sampled_chances_follow_the_players_definition() {
    let puzzle = named("triangle5");
    let truth = |look_ahead| chance(&puzzle, puzzle.start(), look_ahead, &mut HashMap::new());
    let exact = measure(&puzzle, &effort(&[], 100), GO_ON).unwrap().random_success;
    assert!((exact.value.unwrap() / truth(0) - 1.0).abs() < 1e-12 && exact.high.is_none());
    let sampled = measure_by_tables(&puzzle, effort(&[1, 2, 4, 8, 16], 4_000));
    assert_near(sampled.random_success, truth(0));
    sampled.players.iter().for_each(|&(look_ahead, rate)| assert_near(rate, truth(look_ahead)));
    let Solutions::Sampled(solutions) = sampled.solutions else { panic!("nothing was listed") };
    assert_near(solutions, 6_816.0);
}

#[test]
fn a_puzzle_too_large_to_count_is_still_played() {
    let (puzzle, mut effort) = (named("triangle5"), effort(&[4], 20_000));
    effort.memory = 0;
    let found = measure(&puzzle, &effort, GO_ON).unwrap();
    assert!(found.layers.is_empty() && found.survival.is_empty() && found.solution.is_some());
    assert_near(found.players[0].1, chance(&puzzle, puzzle.start(), 4, &mut HashMap::new()));
}

#[test]
fn levels_hold_solvable_puzzles_and_get_harder_on_any_number_of_threads() {
    let (puzzle, mut grading) = (named("triangle5"), Grading::default());
    (grading.puzzles, grading.candidates, grading.most_pegs) = (4, 200, 13);
    let [levels, again] =
        [1, 3].map(|threads| on_threads(threads, || grade(&puzzle, &grading, &effort(&[2], 2_000), GO_ON).unwrap()));
    assert_eq!(levels, again);
    let (solvable, all): (_, Vec<_>) =
        (solved_plainly(&puzzle), levels.iter().flat_map(|level| &level.puzzles).collect());
    assert!(all.len() == 20 && all.iter().all(|graded| solvable[graded.start.bits() as usize]));
    assert!(all.is_sorted_by_key(|graded| -graded.random_success));
    assert!(levels.is_sorted_by(|easier, harder| easier.players[0].1.value > harder.players[0].1.value));
}

#[test]
fn measuring_stops_when_told_and_refuses_wild_settings() {
    let failure = |effort: Effort| measure(&named("square6"), &effort, &|_| false).unwrap_err().kind();
    assert_eq!(failure(effort(&[1], 100)), ErrorKind::Interrupted);
    for wild in [effort(&[17], 100), effort(&[2, 1], 100), effort(&[1], 0)] {
        assert_eq!(failure(wild), ErrorKind::BadInput);
    }
}
