//! Small tables that each show one rule.

use renard_rules::ants::{Ants, DARK, LIGHT, Position, Scoring};
use renard_rules::{Game, Outcome, Status, play_written};

use super::{legal, read};

const BASE: &str = "000000@0,0/111111@1,1";

fn finished(table: &str) -> Position {
    read(&format!("{table} - - l"))
}

fn circles(position: &Position) -> Vec<String> {
    let mut circles: Vec<_> = position.table().circles().map(|point| point.to_string()).collect();
    circles.sort();
    circles
}

#[test]
fn ten_five_and_nine_beat_eleven_four_and_five_only_as_a_product() {
    let position =
        finished("000000@0,0/111111@1,1/110000@-1,2/010111@2,-1/111110@-2,1/010000@3,0/100000@0,3/111100@1,-2");
    let (light, dark) = (position.table().score(LIGHT), position.table().score(DARK));
    assert_eq!((&light.sizes()[..3], light.product()), (&[10, 9, 5][..], 450));
    assert_eq!((&dark.sizes()[..3], dark.product()), (&[11, 5, 4][..], 220));
    let product = Ants::default().with_variant("product").unwrap();
    assert_eq!(product.status(&position), Status::Over(Outcome::win(LIGHT, "greater product")));
    assert_eq!(Ants::default().status(&position), Status::Over(Outcome::win(DARK, "largest territory")));
}

#[test]
fn a_tile_on_top_cuts_a_territory_in_two() {
    let mut position = read(&format!("{BASE}/000000@-1,2 111111 - l"));
    assert_eq!(position.table().score(LIGHT).sizes(), [12]);
    play_written(&Ants::default(), &mut position, "111111@0,1").unwrap();
    assert_eq!(position.table().score(LIGHT).sizes(), [4, 4]);
    // Dark now spans two heights.
    assert_eq!(position.table().score(DARK).sizes(), [10]);
}

#[test]
fn a_tile_on_top_destroys_the_circle_next_to_its_own() {
    let mut position = read(&format!("{BASE}/100000@-1,2/100000@2,-1 111000 111000 l"));
    assert_eq!(circles(&position), ["0,1", "1,0"]);
    play_written(&Ants::default(), &mut position, "111000@0,1").unwrap();
    assert_eq!(circles(&position), [""; 0]);
}

#[test]
fn three_tiles_on_top_make_a_circle_for_a_third_storey() {
    let ring = ["-1,2", "-2,1", "-1,-1", "1,-2", "2,-1", "1,0", "-1,1", "0,-1"].map(|at| format!("100000@{at}"));
    let mut position = read(&format!("{BASE}/{} 111110 - l", ring.join("/")));
    assert_eq!(circles(&position), ["0,0"]);
    play_written(&Ants::default(), &mut position, "111110@0,0").unwrap();
    assert_eq!(position.table().tiles().last().unwrap().1, 3);
}

#[test]
fn a_wrong_placement_is_refused_with_its_reason() {
    let game = Ants::default();
    let position = read(&format!("{BASE} 110100/100000/111000 111110/111110/111000 l"));
    for (text, reason) in [
        ("110100@2,2", "borders one"),
        ("110100@0,1", "0,1 shows none"),
        ("110100@0,0", "0,0 shows none"),
        ("110100@9,9", "edge to edge"),
        ("111000@-1,2", "holds 110100 and 100000"),
        // The mirror image of a tile in the hand: tiles are not flipped.
        ("110010@-1,2", "no turn of a tile in the hand"),
    ] {
        let error = play_written(&game, &mut position.clone(), text).unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn like_tiles_and_like_turns_are_one_move() {
    for (hand, turns) in [("101010/010101", 2), ("100100/110110", 6), ("100000/100000", 6), ("110100/110010", 12)] {
        let position = read(&format!("{BASE} {hand} 111000/111000 l"));
        assert_eq!(legal(&Ants::default(), &position).len(), 2 * turns, "{hand}");
    }
}

#[test]
fn the_tile_that_is_kept_stays_ahead_of_the_one_drawn() {
    let mut position = read(&format!("{BASE} 110100/100000/111000 111110/111110/111000 l"));
    play_written(&Ants::default(), &mut position, "000010@2,-1").unwrap();
    assert_eq!(position.to_string(), format!("{BASE}/000010@2,-1 110100/111000 111110/111110/111000 d"));
}

#[test]
fn a_tie_goes_to_the_next_territory_and_a_missing_one_counts_nothing() {
    let position = finished("000000@0,0/111111@1,1/000110@-1,2/111011@2,-1");
    let table = position.table();
    assert_eq!(table.score(LIGHT).sizes(), [11]);
    assert_eq!(table.score(DARK).sizes(), [11, 2]);
    assert_eq!(Scoring::Largest.outcome(table), Outcome::win(DARK, "tie-break"));
}

#[test]
fn equal_territories_draw() {
    let position = finished(BASE);
    assert_eq!(Scoring::Largest.outcome(position.table()), Outcome::draw("equal territories"));
    assert_eq!(Scoring::Product.outcome(position.table()), Outcome::draw("equal products"));
}

#[test]
fn no_territory_makes_a_product_of_nothing() {
    let position = finished("000000@0,0/000000@1,1");
    assert_eq!(position.table().score(DARK).product(), 0);
}

#[test]
fn a_product_can_pass_32_bits() {
    let position = finished(
        "000000@0,0/111111@1,1/000101@-1,2/111111@0,3/100100@2,2/001001@1,4/001001@3,3/\
         000011@2,5/100101@4,4/010001@3,6/100010@5,5/110010@4,7/010010@6,6/110100@5,8/\
         010010@7,7/001110@6,9/000001@8,8/111111@7,10/100101@9,9/000000@8,11/111101@10,10/\
         101011@9,12/001000@11,11/000011@10,13/000010@12,12",
    );
    assert!(position.table().score(LIGHT).product() > 1 << 32);
}
