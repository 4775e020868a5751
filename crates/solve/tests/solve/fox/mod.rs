use renard_rules::fox::Position;
use renard_solve::fox::{Solver, Table, check};
use renard_store::ErrorKind;
use tempfile::tempdir;

fn known_values() -> impl Iterator<Item = (Position, Option<u32>)> {
    let lines = include_str!("nine_hens.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(" ; ").unwrap()).map(|(at, moves)| (at.parse().unwrap(), moves.parse().ok()))
}

#[test]
fn nine_hens_give_the_known_totals_and_distances() {
    let data = tempdir().unwrap();
    let totals = Solver::new(data.path()).hens(9).distance(true).solve(|_| true).unwrap()[0];
    assert_eq!(
        [totals.positions(), totals.hens_win_hens_to_move(), totals.hens_win_fox_to_move()],
        [925_610_400, 269_929_880, 110_145_137]
    );
    let table = Table::open(data.path());
    assert_eq!((table.totals().unwrap(), table.most_hens()), (vec![totals], Some(9)));
    for (position, moves) in known_values().flat_map(|(at, moves)| [(at, moves), (at.mirrored(), moves)]) {
        assert_eq!(table.probe(&position).unwrap().moves_to_win(), moves, "{position}");
        assert_eq!(table.hens_win(&position).unwrap(), moves.is_some(), "{position}");
    }
    let checked = check(&table, 9, 10_000, 1, |_| true).unwrap();
    assert_eq!((checked.positions, checked.wrong), (10_000, 0));
    assert_eq!(check(&table, 9, 10_000, 1, |_| false).unwrap_err().kind(), ErrorKind::Interrupted);

    // 108 moves of the hens take 215 plies, so 85 may have gone before.
    let (moves, longest) = totals.longest_win().unwrap();
    let in_time = |plies| table.probe(&longest).unwrap().hens_win_in_time(&longest.with_plies(plies));
    assert_eq!((moves, in_time(85), in_time(86)), (108, Some(true), Some(false)));
}

#[test]
fn a_missing_table_says_how_to_build_it() {
    let data = tempdir().unwrap();
    let table = Table::open(data.path());
    assert_eq!(table.most_hens(), None);
    assert!(table.probe(&Position::START).unwrap_err().to_string().contains("`renard solve --hens 13`"));
}

#[test]
fn impossible_requests_are_refused_before_any_solving() {
    let data = tempdir().unwrap();
    let solver = Solver::new(data.path());
    for solver in [solver.clone().hens(8), solver.clone().hens(14), solver.memory(1 << 20)] {
        assert_eq!(solver.solve(|now| now.done == 0).unwrap_err().kind(), ErrorKind::BadInput);
    }
}
