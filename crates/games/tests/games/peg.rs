use std::fs;

use renard_games::peg::graded_puzzles;
use renard_harness::Options;
use renard_rules::peg::Puzzle;
use renard_solve::peg::{Answer, Effort, Solver, measure};
use renard_store::findings::{Block, Findings};

fn findings(stages: &str) -> Vec<Findings> {
    let data = tempfile::tempdir().unwrap();
    let experiment =
        renard_games::workbench(data.path()).experiment_from_text("test", &format!("game = 'peg'\n{stages}"), None);
    experiment.unwrap().run(&Options::default()).unwrap().run.findings().unwrap()
}

fn drawings(findings: &Findings) -> Vec<usize> {
    findings
        .blocks
        .iter()
        .filter_map(|block| if let Block::Gallery(gallery) = block { Some(gallery.drawings.len()) } else { None })
        .collect()
}

#[test]
fn findings_say_which_figures_are_exact_and_which_are_sampled() {
    let stage = "[[stage]]\nmeasure = 'triangle5'\nempty = 'a3'\ntarget = 'anywhere'\ngames = 400\n";
    let [exact, sampled] = findings(&format!("{stage}{stage}exact_positions = 0")).try_into().unwrap();
    assert!(exact.summary[0].starts_with("On the triangle, random play succeeds 1 time in "));
    assert_eq!(exact.summary[1], "Solutions: 85,258; exact.");
    assert!(sampled.summary[0].contains("sampled from 400 games") && sampled.summary[2] == exact.summary[2]);
    let has_interval = |findings: &Findings| findings.figure("random_success").unwrap().estimate.high.is_some();
    assert!(has_interval(&sampled) && !has_interval(&exact));
    assert_eq!(drawings(&exact), [14]);
}

#[test]
fn hopeless_puzzles_and_bare_boards_are_reported_as_such() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tiny.txt"), "o o .").unwrap();
    let file = folder.path().join("tiny.txt").display().to_string();
    let found = findings(&format!(
        "[[stage]]\nmeasure = 'triangle5'\nempty = 'b3'\ntarget = 'b3'\n[[stage]]\ngrade = '{file}'"
    ));
    assert_eq!(found[0].summary, ["It has no solution; exact."]);
    assert!(found[1].blocks.is_empty() && found[1].warnings.len() == 5);
}

#[test]
fn bad_keys_are_refused_at_their_line() {
    let folder = tempfile::tempdir().unwrap();
    let (workbench, file) = (renard_games::workbench(folder.path()), folder.path().join("bad.toml"));
    let keys = [
        ("target = 'a1'", "not a hole"),
        ("position = 'ooo'", "rows"),
        ("look_ahead = [99]", "1 to 16"),
        ("games = 1", "from 100"),
    ];
    for (key, cause) in keys {
        fs::write(&file, format!("game = 'peg'\n[[stage]]\nmeasure = 'english'\n{key}")).unwrap();
        let error = workbench.experiment(&file, None).err().unwrap().to_string();
        assert!(error.contains(cause) && error.contains("line 4"), "{error}");
    }
}

#[test]
fn the_shipped_triangle_puzzles_are_those_that_the_stage_makes() {
    let [found] = findings("[[stage]]\ngrade = 'triangle5'\nmost_pegs = 13\nlook_ahead = []").try_into().unwrap();
    let Some(Block::Table(table)) = found.blocks.last() else { panic!("the puzzles come last") };
    let made: Vec<String> = table.rows.iter().map(|row| row[1].to_string()).collect();
    let shipped = graded_puzzles("triangle5").unwrap().concat();
    assert_eq!(made, shipped.iter().map(|puzzle| puzzle.board().write_position(puzzle.start())).collect::<Vec<_>>());
    assert_eq!(drawings(&found), [10; 5]);
}

#[test]
fn shipped_puzzles_can_be_solved_and_get_harder() {
    let mut effort = Effort::default();
    effort.look_aheads.clear();
    for name in Puzzle::NAMES {
        let levels = graded_puzzles(name).unwrap();
        assert_eq!(levels.iter().map(Vec::len).collect::<Vec<_>>(), [10; 5], "{name}");
        let solver = Solver::new(&levels[0][0]);
        for puzzle in levels.iter().flatten() {
            assert!(matches!(solver.hint(puzzle.start(), &|_| true).unwrap().answer, Answer::Solvable(_)));
        }
        let chance = |level: &Vec<Puzzle>| measure(&level[0], &effort, &|_| true).unwrap().random_success.value;
        assert!(levels.iter().map(chance).is_sorted_by(|easier, harder| easier > harder), "{name}");
    }
}
