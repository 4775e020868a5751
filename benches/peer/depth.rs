//! Time to depth 12.
//!
//! Both use the same evaluation and size of table, and no reduction, inexact pruning or quiescence.

use std::time::Instant;

use minimax::{IterativeOptions, Strategy};
use renard_rules::fox::{FoxAndHens, HENS, History, Points, Position};
use renard_search::fox::{Engine, Level, Search, plies_to_win};
use renard_search::{Player, Stop};

use crate::rival::{self, TABLE_KIB};
use crate::{guess, print_spread};

const DEPTH: u8 = 12;
const REPEATS: usize = 5;

/// The seconds that a search took, and its score unless the game is decided.
type Timing = (f64, Option<i32>);

fn peer(options: IterativeOptions, position: &Position) -> Timing {
    let mut search = rival::search(&guess(), options);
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
    assert_eq!(found.depth, u32::from(DEPTH));
    (seconds, Some(found.score).filter(|&score| plies_to_win(score).is_none()))
}

/// Like the crate, it trusts deeper table entries. The crate knows nothing of repetition or of a ceiling.
fn our_engine(repetition: bool) -> Engine {
    let mut level = Level::default();
    (level.depth, level.table_kib, level.weights) = (Some(DEPTH.into()), Some(TABLE_KIB), Some(guess()));
    level.search = Search::exact();
    (level.search.grafting, level.search.repetition, level.search.ceiling) =
        (Some(true), Some(repetition), Some(false));
    let mut engine = Engine::new(&level).unwrap();
    // Each side's table is made at its first move, which is not part of the race.
    for position in ["start", "3/3/7/2HF3/HH1HHHH/HHH/HHH f"] {
        engine.choose(&FoxAndHens, &History::new(position.parse().unwrap()), &Stop::when(&|| true)).unwrap();
    }
    engine
}

/// Every 15th position of four games, with 13 hens down to 10.
pub(crate) fn positions() -> Vec<Position> {
    let mut level = Level::default();
    (level.nodes, level.weights) = (Some(2_000), Some(guess()));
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

pub(crate) fn rival_seconds(options: IterativeOptions, positions: &[Position]) -> f64 {
    positions.iter().map(|position| peer(options, position).0).sum()
}

pub(crate) fn race(options: IterativeOptions, positions: &[Position]) {
    let mut engines = [our_engine(false), our_engine(true)];
    let mut rounds = [[0.0; 3]; REPEATS];
    let mut agreed = 0;
    for round in &mut rounds {
        for position in positions {
            let [same_rules, full_rules] = engines.each_mut().map(|engine| ours(engine, position));
            let timings = [peer(options, position), same_rules, full_rules];
            round.iter_mut().zip(timings).for_each(|(total, (seconds, _))| *total += seconds);
            agreed += usize::from(timings[0].1 == same_rules.1);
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
