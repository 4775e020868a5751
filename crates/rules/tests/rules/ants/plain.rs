//! The rules written a second time, slowly and from coordinates alone.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use renard_rules::ants::{Ants, DARK, Move, Point, Position};
use renard_rules::{Game, Seat};

use super::legal;

type Spot = (i32, i32);
/// A triangle is its three corners.
type Corners = BTreeSet<Spot>;

struct Layer {
    dark: bool,
    centre: Spot,
}

#[derive(Default)]
struct Plain {
    stacks: BTreeMap<Corners, Vec<Layer>>,
}

fn spot(point: Point) -> Spot {
    (point.x().into(), point.y().into())
}

fn hexagon((x, y): Spot) -> Vec<Corners> {
    let ring = [(x + 1, y), (x + 1, y - 1), (x, y - 1), (x - 1, y), (x - 1, y + 1), (x, y + 1), (x + 1, y)];
    ring.windows(2).map(|pair| Corners::from([(x, y), pair[0], pair[1]])).collect()
}

fn touch(a: &Corners, b: &Corners) -> bool {
    a.intersection(b).count() == 2
}

impl Plain {
    fn lay(&mut self, tile: Move) {
        let centre = spot(tile.centre());
        for (corners, digit) in hexagon(centre).into_iter().zip(tile.to_string().chars()) {
            self.stacks.entry(corners).or_default().push(Layer { dark: digit == '1', centre });
        }
    }

    fn has_circle(&self, at: Spot) -> bool {
        let stacks: Vec<_> = hexagon(at).iter().filter_map(|corners| self.stacks.get(corners)).collect();
        stacks.len() == 6 && stacks.iter().all(|s| s.len() == stacks[0].len() && s[s.len() - 1].centre != at)
    }

    fn fits_on_table(&self, (x, y): Spot) -> bool {
        let filled = |at| self.stacks.contains_key(&hexagon(at)[0]);
        let beside = [(1, 1), (2, -1), (1, -2), (-1, -1), (-2, 1), (-1, 2)];
        (x - y) % 3 == 0 && !filled((x, y)) && beside.iter().filter(|(dx, dy)| filled((x + dx, y + dy))).count() >= 2
    }

    fn moves(&self, hand: &[String]) -> BTreeSet<String> {
        let corners: BTreeSet<Spot> = self.stacks.keys().flatten().copied().collect();
        let near: BTreeSet<Spot> = corners.into_iter().flat_map(hexagon).flatten().collect();
        let mut moves = BTreeSet::new();
        for (x, y) in near.into_iter().filter(|&at| self.has_circle(at) || self.fits_on_table(at)) {
            for tile in hand {
                moves.extend((0..6).map(|cut| format!("{}{}@{x},{y}", &tile[cut..], &tile[..cut])));
            }
        }
        moves
    }

    fn territories(&self, dark: bool) -> BTreeSet<BTreeSet<Corners>> {
        let mut territories = BTreeSet::<BTreeSet<Corners>>::new();
        for (corners, _) in self.stacks.iter().filter(|(_, stack)| stack[stack.len() - 1].dark == dark) {
            let joined = territories.extract_if(.., |territory| territory.iter().any(|other| touch(corners, other)));
            let merged = joined.flatten().chain([corners.clone()]).collect();
            territories.insert(merged);
        }
        territories
    }
}

fn compare_tables(plain: &Plain, position: &Position) {
    let table = position.table();
    let corners = |triangle| Corners::from(table.corners(triangle).unwrap().map(spot));
    let heights: BTreeMap<_, _> = table.triangles().map(|t| (corners(t), usize::from(table.height(t)))).collect();
    assert_eq!(heights, plain.stacks.iter().map(|(corners, stack)| (corners.clone(), stack.len())).collect());
    for colour in Seat::BOTH {
        let territories = table.territories(colour);
        assert!(territories.iter().map(|t| t.len() as u32).eq(table.score(colour).sizes().iter().copied()));
        let found: BTreeSet<_> = territories.into_iter().map(|t| t.into_iter().map(corners).collect()).collect();
        assert_eq!(found, plain.territories(colour == DARK), "{position}");
    }
}

/// Plays the moves that `pick` chooses through both versions, and returns the greatest height.
fn compare_game(mut position: Position, mut pick: impl FnMut(&Position, &[Move]) -> Move) -> u8 {
    let (game, mut plain) = (Ants::default(), Plain::default());
    position.table().tiles().for_each(|(tile, _)| plain.lay(tile));
    while position.turns_left() > 0 {
        let moves = legal(&game, &position);
        let hand: Vec<_> = position.hand(position.to_move()).iter().map(ToString::to_string).collect();
        let mut written: Vec<_> = moves.iter().map(Move::to_string).collect();
        written.sort();
        assert_eq!(written, Vec::from_iter(plain.moves(&hand)), "{position}");
        let chosen = pick(&position, &moves);
        position.play(chosen);
        plain.lay(chosen);
        compare_tables(&plain, &position);
    }
    position.table().tiles().map(|(_, height)| height).max().unwrap()
}

#[test]
fn the_tallest_stacks_agree_with_the_plain_rules() {
    // Tiles packed around one point, then laid as high as they go on one of its two sublattices.
    let tallest = compare_game(Ants::default().start(7), |position, moves| {
        let key = |chosen: &&Move| {
            let (x, y) = spot(chosen.centre());
            let height = position.table().sites().find(|site| site.centre() == chosen.centre()).unwrap().height();
            let early = position.turns_left() > 10;
            let wanted = if early { height == 1 } else { height > 2 || (height == 2 && (x - y).rem_euclid(3) == 1) };
            (!wanted, x * x + x * y + y * y)
        };
        *moves.iter().min_by_key(key).unwrap()
    });
    assert!(tallest >= 3, "{tallest}");
}

#[test]
fn a_game_of_the_most_tiles_fits_however_it_sprawls() {
    let pile = ["101010"; 15].join("/");
    for direction in [(1, 0), (-1, 1), (0, 0)] {
        let start = super::read(&format!("000000@0,0/111111@1,1 {pile} {pile} l"));
        compare_game(start, |_, moves| {
            let key = |chosen: &&Move| {
                let (x, y) = spot(chosen.centre());
                ((x - y) % 3 != 0, -(x * direction.0 + y * direction.1), x * x + x * y + y * y)
            };
            *moves.iter().min_by_key(key).unwrap()
        });
    }
}

proptest! {
    #![proptest_config(crate::seeded(25))]

    #[test]
    fn random_games_agree_with_the_plain_rules(deal: u64, picks in prop::collection::vec(0..1000usize, 19)) {
        compare_game(Ants::default().start(deal), |position, moves| moves[picks[position.turns_left()] % moves.len()]);
    }
}
