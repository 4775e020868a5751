//! Deals, and what a seat may know of them.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use renard_rules::ants::{Ants, DARK, LIGHT, Pattern};
use renard_rules::{Game, Seat};

use super::{every_variant, legal, read};

const BASE: &str = "000000@0,0/111111@1,1";

fn sorted(tiles: &[Pattern]) -> Vec<Pattern> {
    let mut tiles = tiles.to_vec();
    tiles.sort();
    tiles
}

#[test]
fn the_box_holds_eighteen_tiles_balanced_between_the_colours() {
    let start = Ants::default().start(1);
    let mut by_dark = [0; 7];
    for tile in Seat::BOTH.iter().flat_map(|&seat| start.unplayed(seat)) {
        by_dark[tile.triangles(DARK).count_ones() as usize] += 1;
    }
    assert_eq!(by_dark, [0, 3, 3, 6, 3, 3, 0]);
}

#[test]
fn a_deal_number_keeps_its_meaning() {
    let light = "111110/101010/101000/111110/111010/111000/111100/110100/100000";
    let dark = "101010/110000/111110/100000/111000/110010/110110/100000/100100";
    assert_eq!(Ants::default().start(1).to_string(), format!("{BASE} {light} {dark} l"));
}

#[test]
fn split_decks_give_each_seat_its_own_tiles_in_any_order() {
    let [plain, split, ..] = every_variant();
    for seat in Seat::BOTH {
        let own = sorted(split.tiles().deck(seat));
        assert!((0..50).all(|deal| sorted(split.start(deal).unplayed(seat)) == own));
        assert!((0..50).all(|deal| sorted(plain.start(deal).unplayed(seat)) != own));
        assert_eq!((0..200).map(|deal| split.start(deal).hand(seat)[0]).collect::<BTreeSet<_>>().len(), 7);
    }
}

#[test]
fn every_tile_is_as_likely_in_every_place() {
    let game = Ants::default();
    let single: Pattern = "110000".parse().unwrap();
    let mut places = BTreeMap::new();
    for start in (0..9000).map(|deal| game.start(deal)) {
        let place = Seat::BOTH.iter().flat_map(|&seat| start.unplayed(seat)).position(|&tile| tile == single);
        *places.entry(place).or_insert(0) += 1;
    }
    assert_eq!(places.len(), 18);
    assert!(places.values().all(|count| (420..580).contains(count)), "{places:?}");
}

#[test]
fn a_view_shows_neither_the_other_hand_nor_the_order_of_the_deck() {
    let [plain, split, ..] = every_variant();
    let one = read(&format!("{BASE} 100000/110000/101000/100100 111110/111100/111010/110110 l"));
    let reordered = read(&format!("{BASE} 100000/110000/100100/010100 110110/111010/011111/111100 l"));
    let exchanged = read(&format!("{BASE} 100000/110000/111110/100100 101000/111100/111010/110110 l"));
    assert_eq!(plain.view(&one, LIGHT), plain.view(&reordered, LIGHT));
    assert_eq!(plain.view(&one, LIGHT), plain.view(&exchanged, LIGHT));
    assert_eq!(split.view(&one, LIGHT), split.view(&reordered, LIGHT));
    // With split decks a player knows which tiles are their own.
    assert_ne!(split.view(&one, LIGHT), split.view(&exchanged, LIGHT));
    assert_ne!(plain.view(&one, DARK), plain.view(&reordered, DARK));
}

#[test]
fn the_waiting_seat_has_no_moves() {
    let game = Ants::default();
    let view = game.view(&read(&format!("{BASE} 100000 100000 l")), DARK);
    let mut moves = Vec::new();
    game.moves(&view, &mut moves);
    assert_eq!(moves, []);
    assert!(game.read_move(&view, "100000@-1,2").unwrap_err().to_string().contains("out of turn"));
}

proptest! {
    #![proptest_config(crate::seeded(20))]

    #[test]
    fn guesses_and_written_views_look_like_the_real_position(deal: u64, mut draw: u32) {
        let mut below = |bound| {
            draw = draw.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (draw >> 16) % bound
        };
        for game in every_variant() {
            let mut position = game.start(deal);
            while position.turns_left() > 0 {
                for seat in Seat::BOTH {
                    let view = game.view(&position, seat);
                    prop_assert_eq!(&game.view(&view.guess(&mut below), seat), &view);
                    prop_assert_eq!(&game.view(&read(&game.write_view(&view).unwrap().0), seat), &view);
                }
                let moves = legal(&game, &position);
                position.play(moves[below(moves.len() as u32) as usize]);
            }
        }
    }
}
