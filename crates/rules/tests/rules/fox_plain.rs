//! The bitboard generator against a plain one on coordinates.

use std::collections::BTreeSet;

use proptest::prelude::*;
use renard_rules::fox::{FOX, HENS, Point, Points, Position};

type Spot = (i32, i32);
/// The hens and the fox after a move.
type Board = (BTreeSet<Spot>, Spot);

const WAYS: [Spot; 4] = [(0, 1), (-1, 0), (1, 0), (0, -1)];

fn on_board((x, y): Spot) -> bool {
    (0..7).contains(&x) && (0..7).contains(&y) && ((2..5).contains(&x) || (2..5).contains(&y))
}

fn board(position: &Position) -> Board {
    let spot = |point: Point| (i32::from(point.file()), i32::from(point.rank()));
    (position.hens().map(spot).collect(), spot(position.fox()))
}

fn jumps((hens, (x, y)): &Board, found: &mut BTreeSet<Board>) {
    for (dx, dy) in WAYS {
        let (over, to) = ((x + dx, y + dy), (x + 2 * dx, y + 2 * dy));
        if hens.contains(&over) && on_board(to) && !hens.contains(&to) {
            let next = (hens - &BTreeSet::from([over]), to);
            jumps(&next, found);
            found.insert(next);
        }
    }
}

fn successors(position: &Position) -> BTreeSet<Board> {
    let (hens, fox) = board(position);
    let free = |spot: Spot| on_board(spot) && spot != fox && !hens.contains(&spot);
    let mut found = BTreeSet::new();
    if position.to_move() == HENS {
        for &(x, y) in &hens {
            for to in WAYS[..3].iter().map(|(dx, dy)| (x + dx, y + dy)).filter(|&to| free(to)) {
                found.insert((&hens ^ &BTreeSet::from([(x, y), to]), fox));
            }
        }
    } else {
        jumps(&(hens.clone(), fox), &mut found);
        let steps = WAYS.iter().map(|(dx, dy)| (fox.0 + dx, fox.1 + dy));
        found.extend(steps.filter(|&to| free(to)).map(|to| (hens.clone(), to)));
    }
    found
}

/// Half of these put the hens on points of the other colour than the fox, where chains are long.
fn positions() -> impl Strategy<Value = Position> {
    let points = Just(Points::BOARD.collect::<Vec<_>>()).prop_shuffle();
    (points, 9..=13usize, any::<bool>(), any::<bool>()).prop_map(|(mut points, hens, foxes_turn, open)| {
        let fox = points.pop().unwrap();
        let colour = |point: Point| (point.file() + point.rank()) % 2;
        points.retain(|&point| !open || colour(point) != colour(fox));
        Position::new(points.into_iter().take(hens).collect(), fox, if foxes_turn { FOX } else { HENS }).unwrap()
    })
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn both_generators_reach_the_same_boards(position in positions()) {
        let mut moves = Vec::new();
        position.moves(&mut moves);
        let mut reached: Vec<Board> = moves.iter().map(|&chosen| board(&position.after(chosen))).collect();
        reached.sort();
        prop_assert_eq!(reached, Vec::from_iter(successors(&position)));
        prop_assert_eq!(position.can_move(), !moves.is_empty());
        for chosen in moves {
            prop_assert_eq!(position.read_move(&chosen.to_string()), Ok(chosen));
        }
    }

    #[test]
    fn a_mirror_image_has_as_many_sequences(position in positions()) {
        prop_assert_eq!(position.mirrored().perft(2), position.perft(2));
        prop_assert_eq!(position.mirrored().mirrored(), position);
    }

    #[test]
    fn only_legal_steps_are_read(position in positions()) {
        let mut legal = BTreeSet::new();
        position.steps(|step| _ = legal.insert(step.to_string()));
        for from in Points::BOARD {
            for to in Points::from(from).neighbours() | position.fox().into() {
                let text = format!("{from}-{to}");
                prop_assert_eq!(position.read_move(&text).is_ok(), legal.contains(&text));
            }
        }
    }

    #[test]
    fn a_damaged_position_is_refused_or_reads_back(position in positions(), at in 0..30usize, cut in 0..3usize, noise in "[HFhf0-9/ ×é\\x00]{0,3}") {
        let mut text: Vec<char> = position.to_string().chars().collect();
        text.splice(at.min(text.len())..(at + cut).min(text.len()), noise.chars());
        if let Ok(read) = String::from_iter(text).parse::<Position>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
    }

    #[test]
    fn any_text_is_refused_or_names_a_legal_move(position in positions(), text in "([a-h][0-8][-xX×é ]?){0,4}") {
        let mut moves = Vec::new();
        position.moves(&mut moves);
        if let Ok(chosen) = position.read_move(&text) {
            prop_assert!(moves.contains(&chosen));
        }
    }
}
