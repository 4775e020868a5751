use renard_rules::fox::{Ending, FoxAndHens, Position};
use renard_rules::{Game, play_written};

fn ending_after(position: &str, moves: &str) -> Option<Ending> {
    let mut state = FoxAndHens.read_position(position).unwrap();
    for text in moves.split_whitespace() {
        play_written(&FoxAndHens, &mut state, text).unwrap();
    }
    state.ending()
}

#[test]
fn perft_matches_the_known_counts() {
    for line in include_str!("../data/fox_perft.txt").lines().skip(1) {
        let (position, counts) = line.split_once(" ; ").unwrap();
        let position: Position = position.parse().unwrap();
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(position.perft(depth).to_string(), count, "{position} at depth {depth}");
        }
    }
}

#[test]
fn the_third_occurrence_wins_for_the_fox_and_the_opening_is_the_first() {
    let position = "3/3/F6/7/HHHHHH1/HHH/HHH h";
    let round = "f3-g3 a5-b5 g3-f3 b5-a5";
    assert_eq!(ending_after(position, round), None);
    assert_eq!(ending_after(position, &format!("{round} f3-g3 a5-b5 g3-f3")), None);
    assert_eq!(ending_after(position, &format!("{round} {round}")), Some(Ending::Repetition));
}

#[test]
fn repetition_comes_before_the_cap() {
    let rounds = "f3-g3 a5-b5 g3-f3 b5-a5 f3-g3 a5-b5 g3-f3 b5-a5";
    assert_eq!(ending_after("3/3/F6/7/HHHHHH1/HHH/HHH h 292", rounds), Some(Ending::Repetition));
}

#[test]
fn the_cap_draws_at_300_plies_unless_the_move_wins() {
    assert_eq!(ending_after("3/3/7/3F3/HHHHHHH/HHH/HHH h 298", "a3-a4"), None);
    assert_eq!(ending_after("3/3/7/3F3/HHHHHHH/HHH/HHH h 298", "a3-a4 d4-d5"), Some(Ending::MoveCap));
    assert_eq!(ending_after("HHH/HHH/2HH3/4H2/3F3/3/3 h 299", "e4-e5"), Some(Ending::FullCoop));
}

#[test]
fn a_side_without_a_move_loses() {
    assert_eq!(ending_after("3/3/7/7/HHHHH2/HHH/FHH f", ""), Some(Ending::FoxTrapped));
    assert_eq!(ending_after("HHH/HHH/HHHFHHH/7/7/3/3 h", ""), Some(Ending::HensStuck));
}

#[test]
fn a_loop_may_be_spelt_either_way_and_ends_where_it_began() {
    let position: Position = "3/3/3H3/2H1H2/2FH3/HHH/HHH f".parse().unwrap();
    let clockwise = position.read_move("c3×c5×e5×e3×c3").unwrap();
    assert_eq!(position.read_move("C3XE3xe5xc5xc3"), Ok(clockwise));
    assert_eq!(position.after(clockwise).to_string(), "3/3/7/7/2F4/HHH/HHH h 1");
    assert_eq!(position.after(clockwise).ending(), Some(Ending::TooFewHens));
}

fn read_move(position: &str, text: &str) -> Result<String, String> {
    let game = FoxAndHens.read_position(position).unwrap();
    FoxAndHens.read_move(&game, text).map(|chosen| chosen.to_string()).map_err(|error| error.to_string())
}

#[test]
fn other_programs_spellings_are_read_where_one_move_is_meant() {
    assert_eq!(read_move("start", "C3c4").as_deref(), Ok("c3-c4"));
    let chain = "3/3/HH5/2FH3/2H1H2/1H1/HHH f";
    for text in ["c4e4e2", "c4-e4-e2", "c4xe4-e2"] {
        assert_eq!(read_move(chain, text).as_deref(), Ok("c4xe4xe2"), "{text}");
    }
    let one_way = "3/3/HH5/2FH3/4H2/H1H/HHH f";
    for (text, ours) in [("c4e4", "c4xe4"), ("c4-e4", "c4xe4"), ("c4c5", "c4-c5")] {
        assert_eq!(read_move(one_way, text).as_deref(), Ok(ours), "{text}");
    }
    for text in ["c4e2", "c4-e2", "c4xe2"] {
        assert_eq!(read_move("3/3/HHH4/2FH3/4H2/H2/HHH f", text).as_deref(), Ok("c4xe4xe2"), "{text}");
    }
}

#[test]
fn a_spelling_that_fits_no_move_or_several_is_refused_with_the_reason() {
    let ring = "3/3/3H3/2H1H2/2FH3/HHH/HHH f";
    assert_eq!(read_move(ring, "c3xc5").as_deref(), Ok("c3xc5"));
    for (position, text, reason) in [
        (ring, "c3c5", "could be `c3xc5` or `c3xe3xe5xc5`"),
        (ring, "c3-e5", "could be `c3xc5xe5` or `c3xe3xe5`"),
        (ring, "c3a3", "no jump over a hen from c3 to a3"),
        (ring, "c3xb3", "no jump over a hen from c3 to b3"),
        ("start", "d3d4", "d4 is taken"),
        ("start", "resign", "write a step like"),
    ] {
        let error = read_move(position, text).unwrap_err();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn impossible_positions_are_refused_with_their_cause() {
    for (text, cause) in [
        ("", "7 ranks"),
        ("3/3/7/7/HHHHHHH/HHH/HHH h", "one fox"),
        ("F2/3/7/3F3/HHHHHHH/HHH/HHH h", "has 2"),
        ("H2/3/7/3F3/HHHHHHH/HHH/HHH h", "14 hens"),
        ("4/3/7/3F3/HHHHHHH/HHH/HHH h", "rank 7 has 3 points"),
        ("3/3/7/3F2/HHHHHHH/HHH/HHH h", "rank 4 has 7 points"),
        ("3/3/7/3F3/HHHHHHH/HHH/HHH", "side to move is missing"),
        ("3/3/7/3F3/HHHHHHH/HHH/HHH h 301", "from 0 to 300"),
    ] {
        let error = text.parse::<Position>().unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}
