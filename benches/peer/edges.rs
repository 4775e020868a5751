//! Results kept in 10 ms, in positions where most moves throw them away. The solved table only judges.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use minimax::{IterativeOptions, Strategy};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_eval::Weights;
use renard_eval::fox::default_weights;
use renard_rules::fox::{FoxAndHens, HENS, History, Move, Position};
use renard_search::fox::{Engine, Level};
use renard_search::{Player, Stop};
use renard_solve::fox::{Solver, Table};

use crate::{guess, print_spread, rival};

const TIME: Duration = Duration::from_millis(10);
const POSITIONS: usize = 1_000;
const REPEATS: usize = 3;

/// A position, and the only moves that keep the hens' win or the fox's hold.
type Edge = (Position, Vec<Move>);

/// The hens have ten moves or more and at most three win, or the fox has three or more, no jump, and one holds.
fn edge(table: &Table, position: &Position) -> Option<Edge> {
    let (hens, mut moves) = (position.to_move() == HENS, Vec::new());
    position.moves(&mut moves);
    let (fewest_moves, most_keeping) = if hens { (10, 3) } else { (3, 1) };
    if moves.len() < fewest_moves || moves[0].is_jump() {
        return None;
    }
    moves.retain(|&chosen| table.hens_win(&position.after(chosen)).unwrap() == hens);
    (1..=most_keeping).contains(&moves.len()).then(|| (position.with_plies(0), moves))
}

/// One from each of many games of the guess against itself, with 9 or 10 hens. The sides take turns.
fn edges(table: &Table) -> Vec<Edge> {
    let mut level = Level::default();
    (level.nodes, level.weights) = (Some(500), Some(guess()));
    let (mut engine, mut random) = (Engine::new(&level).unwrap(), ChaCha8Rng::seed_from_u64(1));
    let (mut edges, mut seen) = (Vec::new(), HashSet::new());
    while edges.len() < POSITIONS {
        let count = random.random_range(9..=10);
        let hens = Position::START.hens().sample(&mut random, count).into_iter().collect();
        let mut game = History::new(Position::new(hens, Position::START.fox(), HENS).unwrap());
        let mut found = Vec::new();
        engine.new_game(random.random()).unwrap();
        while game.ending().is_none() {
            if game.position().to_move().index() == edges.len() % 2 {
                found.extend(edge(table, game.position()));
            }
            game.play(engine.choose(&FoxAndHens, &game, &Stop::never()).unwrap());
        }
        edges.extend(found.choose(&mut random).filter(|(position, _)| seen.insert(position.identity())).cloned());
    }
    edges
}

/// The move chosen, and the time that it took.
type Mover<'a> = Box<dyn FnMut(&Position) -> (Move, Duration) + 'a>;

fn theirs(weights: Weights, options: IterativeOptions) -> Mover<'static> {
    Box::new(move |position| {
        let mut search = rival::search(&weights, options);
        search.set_timeout(TIME);
        let began = Instant::now();
        (search.choose_move(position).unwrap(), began.elapsed())
    })
}

fn ours(weights: Weights) -> Mover<'static> {
    let mut level = Level::default();
    (level.time, level.weights) = (Some(format!("{}ms", TIME.as_millis())), Some(weights));
    let mut engine = Engine::new(&level).unwrap();
    Box::new(move |position| {
        engine.new_game(1).unwrap();
        let began = Instant::now();
        let chosen = engine.choose(&FoxAndHens, &History::new(*position), &Stop::when(&|| began.elapsed() >= TIME));
        (chosen.unwrap(), began.elapsed())
    })
}

pub(crate) fn race(options: IterativeOptions) {
    let data = tempfile::tempdir().unwrap();
    Solver::new(data.path()).hens(10).solve(|_| true).unwrap();
    let edges = edges(&Table::open(data.path()));
    // The crate's scores are whole numbers, so it gets our weights at a finer scale.
    let finer = default_weights().iter().map(|(name, weight)| (name, 10.0 * weight)).collect();
    let mut players = [
        ("minimax with the guess", theirs(guess(), options)),
        ("minimax with our default weights", theirs(finer, options)),
        ("Renard with the guess", ours(guess())),
        ("Renard", ours(default_weights())),
    ];
    let mut rounds = [[(0, Duration::ZERO); 4]; REPEATS];
    for round in &mut rounds {
        for (position, keeping) in &edges {
            for ((kept, time), (_, player)) in round.iter_mut().zip(&mut players) {
                let (chosen, taken) = player(position);
                (*kept, *time) = (*kept + u32::from(keeping.contains(&chosen)), *time + taken);
            }
        }
    }
    println!("\n{POSITIONS} edge positions at {TIME:?}, percent kept, median of {REPEATS} rounds");
    for (at, (name, _)) in players.iter().enumerate() {
        let time = rounds.iter().map(|round| round[at].1).sum::<Duration>() / (REPEATS * POSITIONS) as u32;
        let percents = rounds.map(|round| 100.0 * f64::from(round[at].0) / POSITIONS as f64);
        print_spread(&format!("{name}, taking {time:.1?}"), percents.into());
    }
}
