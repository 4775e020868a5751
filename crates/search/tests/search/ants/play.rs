//! How the engine chooses.

use std::cell::Cell;

use renard_rules::ants::{Ants, Position};
use renard_rules::{Game, Seat, Status, play_written};
use renard_search::ants::{Engine, Level};
use renard_search::{Player, RandomPlayer, Stop};

use super::{after, analyse, engine, every_variant, legal, random_game};

/// The share of the points that the first player takes from pairs of games, each move refereed.
fn share(game: &Ants, mut players: [&mut dyn Player<Ants>; 2], pairs: u64) -> f64 {
    let mut points = 0.0;
    for (deal, seat) in (0..pairs).flat_map(|deal| Seat::BOTH.map(|seat| (deal, seat))) {
        players.iter_mut().zip([2 * deal, 2 * deal + 1]).for_each(|(player, seed)| player.new_game(seed).unwrap());
        let mut position = game.start(deal);
        points += loop {
            let to_move = match game.status(&position) {
                Status::ToMove(to_move) => to_move,
                Status::Over(outcome) => break outcome.winner.map_or(0.5, |winner| f64::from(winner == seat)),
            };
            let player = &mut players[usize::from(to_move != seat)];
            let chosen = player.choose(game, &game.view(&position, to_move), &Stop::never()).unwrap();
            play_written(game, &mut position, &chosen.to_string()).unwrap();
        };
    }
    points / (2 * pairs) as f64
}

fn greedy() -> Engine {
    Engine::new(&Level::greedy()).unwrap()
}

/// 1, 0 or -1 for the seat to move, under the best play of both with every tile in the open.
fn minimax(game: &Ants, position: &Position) -> i32 {
    if let Status::Over(outcome) = game.status(position) {
        return outcome.winner.map_or(0, |winner| if winner == position.to_move() { 1 } else { -1 });
    }
    let mut best = -1;
    for chosen in legal(game, position) {
        best = best.max(-minimax(game, &after(position, chosen)));
        if best == 1 {
            break;
        }
    }
    best
}

#[test]
fn reordering_the_unseen_tiles_never_changes_a_move() {
    for game in every_variant() {
        let mut engine = engine("nodes = 4000\nnoise = 20");
        for position in random_game(&game, game.start(5), 5) {
            let mover = position.to_move();
            let mut piles = Seat::BOTH.map(|seat| position.unplayed(seat).to_vec());
            let [own, rival] = piles.get_disjoint_mut([mover.index(), mover.other().index()]).unwrap();
            let own_deck = &mut own[position.hand(mover).len()..];
            own_deck.reverse();
            rival.reverse();
            if !game.split_decks() {
                own_deck.swap_with_slice(&mut rival[..own_deck.len()]);
            }
            let reordered = Position::new(position.table().clone(), [&piles[0], &piles[1]], mover).unwrap();
            assert!(reordered != position || position.turns_left() <= 6);
            assert_eq!(analyse(&mut engine, &game, &position), analyse(&mut engine, &game, &reordered));
        }
    }
}

#[test]
fn the_seed_alone_decides_between_equal_moves() {
    let (game, mut player) = (Ants::default(), greedy());
    let mut choice = |seed| {
        player.new_game(seed).unwrap();
        analyse(&mut player, &game, &game.start(1)).line[0]
    };
    let choices: Vec<_> = (0..20).map(&mut choice).collect();
    assert!(choices.iter().any(|&chosen| chosen != choices[0]));
    assert_eq!(choices, (0..20).map(choice).collect::<Vec<_>>());
}

#[test]
fn the_greedy_player_takes_the_widest_lead_in_the_real_score() {
    let [plain, _, product, _] = every_variant();
    for position in (0..5).flat_map(|deal| random_game(&plain, plain.start(deal), deal)) {
        let scores = |chosen| {
            let next = after(&position, chosen);
            [position.to_move(), next.to_move()].map(|colour| next.table().score(colour))
        };
        let lead = |chosen| scores(chosen).map(|score| score.largest() as i32);
        let lead = |chosen| lead(chosen)[0] - lead(chosen)[1];
        let best = legal(&plain, &position).into_iter().map(lead).max().unwrap();
        assert_eq!(lead(analyse(&mut greedy(), &plain, &position).line[0]), best);

        let ratio = |chosen| scores(chosen)[0].product() as f64 / scores(chosen)[1].product() as f64;
        let best = legal(&product, &position).into_iter().map(ratio).fold(0.0, f64::max);
        assert!(ratio(analyse(&mut greedy(), &product, &position).line[0]) > 0.995 * best);
    }
}

#[test]
fn with_nodes_to_spare_the_last_three_turns_are_played_perfectly() {
    let [plain, _, product, _] = every_variant();
    for game in [plain, product] {
        for deal in 0..6 {
            let position = &random_game(&game, game.start(deal), deal)[15];
            let found = analyse(&mut engine("nodes = 1_000_000_000"), &game, position);
            let best = minimax(&game, position);
            assert_eq!((-minimax(&game, &after(position, found.line[0])), found.score.signum()), (best, best));
        }
    }
}

#[test]
fn limits_of_depth_and_nodes_are_kept() {
    let game = Ants::default();
    for position in random_game(&game, game.start(4), 4) {
        let (left, moves) = (position.turns_left() as u32, legal(&game, &position).len() as u64);
        for depth in 1..=3 {
            assert_eq!(analyse(&mut engine(&format!("depth = {depth}")), &game, &position).depth, depth.min(left));
        }
        for nodes in [1, 500, 5000] {
            let spent = analyse(&mut engine(&format!("nodes = {nodes}")), &game, &position).nodes;
            assert!((moves..=nodes.max(moves)).contains(&spent), "{spent} of {nodes}");
        }
    }
}

#[test]
fn a_stop_is_answered_at_once_with_a_legal_move() {
    let game = Ants::default();
    let position = &random_game(&game, game.start(1), 1)[4];
    for allowed in [0, 20] {
        let (mut engine, asked) = (engine("time = '1h'"), Cell::new(0));
        let requested = || asked.replace(asked.get() + 1) >= allowed;
        let chosen = engine.choose(&game, &game.view(position, position.to_move()), &Stop::when(&requested)).unwrap();
        assert!(legal(&game, position).contains(&chosen));
        assert!(engine.analysis().unwrap().nodes < 1200 * (allowed + 1));
    }
}

#[test]
fn a_finished_game_and_the_wrong_turn_are_faults() {
    let game = Ants::default();
    let finished = game.read_position("000000@0,0/111111@1,1 - - l").unwrap();
    for view in [game.view(&finished, Seat::First), game.view(&game.start(1), Seat::Second)] {
        assert!(greedy().choose(&game, &view, &Stop::never()).unwrap_err().is_fatal());
    }
}

#[test]
fn a_small_search_routs_greedy_and_random_play_under_every_variant() {
    for game in every_variant() {
        assert!(share(&game, [&mut engine("nodes = 3000"), &mut greedy()], 30) >= 0.8);
        assert!(share(&game, [&mut engine("nodes = 3000"), &mut RandomPlayer::default()], 15) >= 0.95);
    }
}

#[test]
fn more_nodes_and_less_noise_win() {
    let ladder = ["depth = 1\nnoise = 1500", "depth = 1\nnoise = 400", "depth = 1", "nodes = 3000"];
    for pair in ladder.windows(2) {
        assert!(share(&Ants::default(), [&mut engine(pair[1]), &mut engine(pair[0])], 80) > 0.62, "{pair:?}");
    }
}
