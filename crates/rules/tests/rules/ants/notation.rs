//! Text that is wrong, or nearly right.

use proptest::prelude::*;
use renard_rules::Game;
use renard_rules::ants::{Ants, DARK, Move, Pattern, Table, TileSet};

use super::{legal, read};

const POSITION: &str = "000000@0,0/111111@1,1/001000@-1,2/011000@0,1 110100/100000/101010 111000/100000/111110 l";

#[test]
fn a_wrong_position_is_refused_with_its_cause() {
    let many = ["100000"; 16].join("/");
    for (text, cause) in [
        ("", "too few parts"),
        ("000000@0,0/111111@1,1 - - l 3", "too many parts"),
        ("- - - l", "at least two tiles"),
        ("000000@0,0/111111@1,0 - - l", "edge to edge"),
        ("000000@0,0/111111@0,0 - - l", "edge to edge"),
        ("000000@120,0/111111@121,1 - - l", "between -50 and 50"),
        ("000000@0,0/111111@1,1/100000@2,2 - - l", "borders one"),
        ("000000@0,0/111111@1,999 - - l", "`1,999` is not a point"),
        ("000000@0,0/111111 - - l", "not a laid tile"),
        ("000000@0,0/111111@1,1 10000 100000 l", "`10000` is not a tile"),
        ("000000@0,0/111111@1,1 100000 100002 l", "`100002` is not a tile"),
        ("000000@0,0/111111@1,1 - 100000 l", "turns alternate"),
        ("000000@0,0/111111@1,1 - - h", "`l` or `d`"),
        (&format!("000000@0,0/111111@1,1 {many} {many} l"), "at most 32"),
    ] {
        let error = Ants::default().read_position(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn spacing_case_and_typographic_minus_signs_do_not_matter() {
    let typed = format!("  {}\n", POSITION.replace(' ', " \t").replace('-', "−").to_uppercase());
    assert_eq!(read(&typed).to_string(), POSITION);
}

#[test]
fn an_unknown_variant_is_refused_with_the_known_ones() {
    let error = Ants::default().with_variant("sum").unwrap_err().to_string();
    assert!(Ants::VARIANTS.iter().all(|name| error.contains(name)), "{error}");
}

#[test]
fn another_tile_set_changes_the_base_the_tiles_and_the_first_player() {
    let base = ["111000@1,0", "000111@2,1", "101010@3,2"].map(|tile| tile.parse::<Move>().unwrap());
    let deck = ["111111".parse::<Pattern>().unwrap()];
    let game = Ants::new(TileSet::new(Table::new(&base).unwrap(), [&deck, &deck], DARK).unwrap());
    let start = game.start(1);
    assert_eq!(start.to_string(), "111000@1,0/000111@2,1/101010@3,2 111111 111111 d");
    assert_eq!(game.read_position(&start.to_string()), Ok(start.clone()));
    assert_eq!(legal(&game, &start).len(), 4);
    assert!(TileSet::new(Table::new(&base).unwrap(), [&deck, &[]], DARK).is_err());
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn a_damaged_position_is_refused_or_can_be_played_out(
        edits in prop::collection::vec((0..POSITION.len(), "[-0-9@,/ ldé]{0,2}"), 1..4)
    ) {
        let mut pieces: Vec<String> = POSITION.chars().map(String::from).collect();
        for (at, piece) in edits {
            pieces[at] = piece;
        }
        let game = Ants::default();
        if let Ok(mut position) = game.read_position(&pieces.concat()) {
            prop_assert_eq!(&read(&position.to_string()), &position);
            while let Some(&chosen) = legal(&game, &position).last() {
                position.play(chosen);
            }
            prop_assert_eq!(position.turns_left(), 0);
        }
    }
}
