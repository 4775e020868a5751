//! What every game must do, checked over random play.

use proptest::prelude::*;
use renard_rules::fox::FoxAndHens;
use renard_rules::{Game, Status, play_written};

pub(crate) fn play_out<G: Game>(game: &G, deal: u64, picks: &[usize]) {
    let mut state = game.start(deal);
    for pick in picks {
        let text = game.write_position(&state);
        assert_eq!(game.write_position(&game.read_position(&text).unwrap()), text);
        let Status::ToMove(seat) = game.status(&state) else { return };
        let view = game.view(&state, seat);
        assert_eq!(game.write_view_joined(&view), game.write_view(&view).map(|(from, moves)| (from, moves.join(" "))));
        let mut moves = Vec::new();
        game.moves(&view, &mut moves);
        for (at, &chosen) in moves.iter().enumerate() {
            assert!(!moves[..at].contains(&chosen), "{chosen:?} is listed twice in {text}");
            assert_eq!(game.read_move(&view, &game.write_move(&view, chosen)), Ok(chosen));
        }
        let chosen = moves[pick % moves.len()];
        assert_eq!(play_written(game, &mut state, &game.write_move(&view, chosen)), Ok(chosen));
    }
    panic!("the game outlasted {} plies", picks.len());
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn fox_games_end_and_their_notation_reads_back(deal: u64, picks in prop::collection::vec(0..1000usize, 301)) {
        play_out(&FoxAndHens, deal, &picks);
    }
}
