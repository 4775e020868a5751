mod exactness;
mod games;
mod limits;
mod mistakes;
mod uncertainty;

use renard_rules::{Game, Seat, Status};
use renard_search::generic::{Engine, Random, Searchable};
use renard_search::{Analysis, Player, Stop};

use self::games::Kalah;

const KINDS: [&str; 2] = ["alphabeta", "mcts"];
const KALAH: Kalah = Kalah { pits: 6, seeds: 3, has_keys: true };

/// `keys` are those of a player file, with commas between them.
fn engine<G: Searchable>(game: &G, kind: &str, keys: &str) -> Engine<G> {
    Engine::new(game, &toml::from_str(&format!("kind = '{kind}'\n{}", keys.replace(',', "\n"))).unwrap()).unwrap()
}

fn mover<G: Game>(game: &G, state: &G::State) -> Seat {
    let Status::ToMove(seat) = game.status(state) else { panic!("the game is over") };
    seat
}

fn analyse<G: Searchable>(game: &G, engine: &mut Engine<G>, state: &G::State) -> Analysis<G::Move> {
    let chosen = engine.choose(game, &game.view(state, mover(game, state)), &Stop::never()).unwrap();
    let analysis = engine.analysis().unwrap();
    assert_eq!(analysis.line[0], chosen);
    analysis
}

fn moves<G: Game>(game: &G, state: &G::State) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.moves(&game.view(state, mover(game, state)), &mut moves);
    moves
}

fn after<G: Game>(game: &G, state: &G::State, chosen: G::Move) -> G::State {
    let mut next = state.clone();
    game.play(&mut next, chosen);
    next
}

/// The unfinished positions of some random games.
fn positions<G: Game>(game: &G, games: u64) -> Vec<G::State> {
    let (mut random, mut found) = (Random::new(7), Vec::new());
    for deal in 0..games {
        let mut state = game.start(deal);
        while let Status::ToMove(_) = game.status(&state) {
            let moves = moves(game, &state);
            found.push(state.clone());
            game.play(&mut state, moves[random.below(moves.len())]);
        }
    }
    found
}

/// The moves of a game between two players, and its winner.
fn play<G: Game>(game: &G, players: [&mut dyn Player<G>; 2], seed: u64) -> (Vec<G::Move>, Option<Seat>) {
    let (mut state, mut line) = (game.start(seed), Vec::new());
    players[0].new_game(2 * seed).unwrap();
    players[1].new_game(2 * seed + 1).unwrap();
    loop {
        match game.status(&state) {
            Status::Over(outcome) => return (line, outcome.winner),
            Status::ToMove(seat) => {
                let chosen = players[seat.index()].choose(game, &game.view(&state, seat), &Stop::never()).unwrap();
                assert!(moves(game, &state).contains(&chosen));
                game.play(&mut state, chosen);
                line.push(chosen);
            }
        }
    }
}

/// The first player's share of the points, with each seat taken equally often.
fn score<G: Game>(game: &G, one: &mut dyn Player<G>, other: &mut dyn Player<G>, pairs: u64) -> f64 {
    let points = |winner: Option<Seat>, seat| winner.map_or(0.5, |winner| f64::from(u8::from(winner == seat)));
    let mut total = 0.0;
    for seed in 0..pairs {
        total += points(play(game, [one, other], seed).1, Seat::First);
        total += points(play(game, [other, one], seed).1, Seat::Second);
    }
    total / (2 * pairs) as f64
}
