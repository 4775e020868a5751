//! Time to depth 12 beside the `minimax` crate: `cargo bench -p renard-benches --bench peer`.
//!
//! Both use our move generator and evaluation, a table of the same size, and no reduction, inexact
//! pruning or quiescence. The crate runs at the fastest of several settings, found by a trial.

use std::time::Instant;

use minimax::{Evaluation, IterativeOptions, IterativeSearch, Replacement, Strategy, Winner};
use renard_eval::Weights;
use renard_eval::fox::{Evaluator, UNIT};
use renard_rules::fox::{FoxAndHens, HENS, History, Move, Points, Position};
use renard_search::fox::{Engine, Level, Search, plies_to_win};
use renard_search::{Player, Stop};

const DEPTH: u8 = 12;
const TABLE_KIB: u32 = 8 * 1024;
const REPEATS: usize = 5;

/// Whole numbers, which the crate's 16-bit scores hold exactly.
fn weights() -> Weights {
    let names = ["hen_count", "advancement", "coop", "threats", "fox_mobility", "fox_area"];
    names.into_iter().zip([100.0, 5.0, 10.0, 20.0, 5.0, 5.0]).collect()
}

struct PeerGame;

impl minimax::Game for PeerGame {
    type S = Position;
    type M = Move;

    fn generate_moves(position: &Position, moves: &mut Vec<Move>) -> Option<Winner> {
        Self::get_winner(position).or_else(|| {
            position.moves(moves);
            None
        })
    }

    fn apply(position: &mut Position, chosen: Move) -> Option<Position> {
        Some(position.after(chosen))
    }

    fn get_winner(position: &Position) -> Option<Winner> {
        let wins = position.ending()?.outcome().winner == Some(position.to_move());
        Some(if wins { Winner::PlayerToMove } else { Winner::PlayerJustMoved })
    }

    /// Well mixed, since the crate indexes its table by the low bits and checks the high ones.
    fn zobrist_hash(position: &Position) -> u64 {
        let product = u128::from(position.identity() ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
        let folded = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        folded ^ folded >> 32
    }

    /// The start and the direction, or 256 for any jump.
    fn table_index(chosen: Move) -> u16 {
        let (from, to) = (chosen.from().index() as u16, chosen.to().index() as u16);
        if chosen.is_jump() { 256 } else { 4 * from + 2 * u16::from(to < from) + ((from ^ to) & 1) }
    }

    fn max_table_index() -> u16 {
        256
    }
}

struct PeerEvaluator(Evaluator);

impl minimax::Evaluator for PeerEvaluator {
    type G = PeerGame;

    fn evaluate(&self, position: &Position) -> Evaluation {
        (self.0.score(position) / UNIT * if position.to_move() == HENS { 1 } else { -1 }) as Evaluation
    }
}

/// The seconds that a search took, and its score unless the game is decided.
type Timing = (f64, Option<i32>);

fn peer(options: IterativeOptions, position: &Position) -> Timing {
    let mut search = IterativeSearch::new(PeerEvaluator(Evaluator::new(&weights()).unwrap()), options);
    search.set_max_depth(DEPTH);
    let began = Instant::now();
    search.choose_move(position).unwrap();
    (began.elapsed().as_secs_f64(), Some(search.root_value().into()).filter(|score: &i32| score.abs() < 30_000))
}

fn ours(engine: &mut Engine, position: &Position) -> Timing {
    engine.new_game(1).unwrap();
    let began = Instant::now();
    engine.choose(&FoxAndHens, &History::new(*position), &Stop::never()).unwrap();
    let (seconds, found) = (began.elapsed().as_secs_f64(), engine.analysis().unwrap());
    assert_eq!(found.depth, DEPTH.into());
    (seconds, Some(found.score).filter(|&score| plies_to_win(score).is_none()))
}

/// Like the crate, it trusts deeper table entries. The crate knows nothing of repetition.
fn our_engine(repetition: bool) -> Engine {
    let mut level = Level::default();
    (level.depth, level.table_kib, level.weights) = (Some(DEPTH.into()), Some(TABLE_KIB), Some(weights()));
    level.search = Search::exact();
    (level.search.grafting, level.search.repetition) = (Some(true), Some(repetition));
    let mut engine = Engine::new(&level).unwrap();
    // Each side's table is made at its first move, which is not part of the race.
    for position in ["start", "3/3/7/2HF3/HH1HHHH/HHH/HHH f"] {
        engine.choose(&FoxAndHens, &History::new(position.parse().unwrap()), &Stop::when(&|| true)).unwrap();
    }
    engine
}

/// Every 15th position of four games, with 13 hens down to 10.
fn positions() -> Vec<Position> {
    let mut level = Level::default();
    (level.nodes, level.weights) = (Some(2_000), Some(weights()));
    let (mut engine, mut positions) = (Engine::new(&level).unwrap(), Vec::new());
    for missing in 0..4 {
        let hens: Points = Position::START.hens().skip(missing).collect();
        let mut game = History::new(Position::new(hens, Position::START.fox(), HENS).unwrap());
        while game.ending().is_none() && game.moves().len() <= 45 {
            if game.moves().len().is_multiple_of(15) {
                positions.push(*game.position());
            }
            game.play(engine.choose(&FoxAndHens, &game, &Stop::never()).unwrap());
        }
    }
    positions
}

/// Switches on, one by one, each option that makes the crate faster.
fn best_peer_options(positions: &[Position]) -> IterativeOptions {
    type Change = fn(IterativeOptions) -> IterativeOptions;
    let changes: [(&str, Change); 6] = [
        ("countermove history", IterativeOptions::with_countermove_history),
        ("two plies an iteration", IterativeOptions::with_double_step_increment),
        ("aspiration", |options| options.with_aspiration_window(12)),
        ("MTD(f)", IterativeOptions::with_mtdf),
        ("always replace", |options| options.with_replacement_strategy(Replacement::Always)),
        ("prefer depth", |options| options.with_replacement_strategy(Replacement::DepthPreferred)),
    ];
    let seconds = |options| positions.iter().map(|position| peer(options, position).0).sum::<f64>();
    let mut best = IterativeOptions::new().with_table_byte_size(TABLE_KIB as usize * 1024).with_countermoves();
    let mut least = seconds(best);
    println!("minimax with countermoves: {least:.2} s");
    for (name, change) in changes {
        let trial = seconds(change(best));
        println!("  and {name}: {trial:.2} s, {}", if trial < least { "kept" } else { "dropped" });
        if trial < least {
            (best, least) = (change(best), trial);
        }
    }
    best
}

fn print_spread(name: &str, mut values: Vec<f64>) {
    values.sort_by(f64::total_cmp);
    println!("{name}: {:.2} (from {:.2} to {:.2})", values[values.len() / 2], values[0], values[values.len() - 1]);
}

fn main() {
    // `cargo test --benches` runs this too, and should not wait for a race.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let positions = positions();
    let options = best_peer_options(&positions);
    let (mut same_rules, mut full_rules) = (our_engine(false), our_engine(true));
    let mut rounds = [[0.0; 3]; REPEATS];
    let mut agreed = 0;
    for round in &mut rounds {
        for position in &positions {
            let timings = [peer(options, position), ours(&mut same_rules, position), ours(&mut full_rules, position)];
            round.iter_mut().zip(timings).for_each(|(total, (seconds, _))| *total += seconds);
            agreed += usize::from(timings[0].1 == timings[1].1);
        }
    }
    let searches = REPEATS * positions.len();
    println!("\n{} positions to depth {DEPTH}, median of {REPEATS} rounds", positions.len());
    println!("same score in {agreed} of {searches} searches (deeper table entries can shift it)");
    assert!(2 * agreed > searches, "the two are not searching the same tree");
    print_spread("minimax, seconds", rounds.map(|round| round[0]).into());
    print_spread("Renard, seconds", rounds.map(|round| round[1]).into());
    print_spread("times faster", rounds.map(|round| round[0] / round[1]).into());
    print_spread("times faster while also detecting repetition", rounds.map(|round| round[0] / round[2]).into());
}
