//! Teaches the fox where people go wrong, by games against simulated people who play the hens.
//!
//! `cargo run --release -p renard-learn --example hunt -- OUT.bin GAMES PLAYER.toml…`
//!
//! The method is Q(λ) (Peng and Williams) on the positions after the fox's moves, with experience replay.
//! The same arguments give the same bytes on any machine.

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_eval::Weights;
use renard_eval::fox::Evaluator;
use renard_learn::HuntTrainer;
use renard_rules::fox::{FOX, FoxAndHens, HENS, History, Move, Position};
use renard_search::fox::{Engine, Level};
use renard_search::{Player, Stop};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LAMBDA: f32 = 0.6;
/// The chance of a random move.
const EXPLORATION: f64 = 0.01;
const REPLAY_POSITIONS: usize = 200_000;
const BATCH_SIZE: usize = 192;
/// It falls evenly from this to nothing.
const LEARNING_RATE: f32 = 0.001;
/// At these log-odds of the solved game's network, in hundredths, the fox's ordinary search would take over.
const SAFE_LOG_ODDS: i32 = -400;
/// He plays as a level with an `undo_penalty` and a `capture_bonus` would, by these factors on the hens' odds.
const UNDO_FACTOR: f32 = 1.15;
const CAPTURE_FACTOR: f32 = 0.7;
const REPORTS: u32 = 10;
const LARGEST_FILE: u64 = 1 << 20;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [out, games, files @ ..] = &arguments[..] else { return Err("give OUT.bin GAMES PLAYER.toml…".into()) };
    let games: u32 = games.parse()?;
    let read = |file: &String| -> Result<Level> {
        Ok(toml::from_str(&renard_store::text::read(file.as_ref(), LARGEST_FILE)?)?)
    };
    let people = files.iter().map(read).collect::<Result<Vec<_>>>()?;
    if people.is_empty() {
        return Err("give at least one player's file".into());
    }

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut trainer = HuntTrainer::new(1);
    let mut replay = VecDeque::new();
    let mut losses = vec![0.0; people.len()];
    let games_a_report = games.div_ceil(REPORTS);
    for number in 0..games {
        let person = number as usize % people.len();
        let (turns, result) = play(&trainer, &mut varied(&people[person], &mut rng)?, &mut rng)?;
        losses[person] += 1.0 - result;

        let mut target = result;
        for Turn { after, best_chance } in turns.into_iter().rev() {
            replay.push_back((after, target));
            target = LAMBDA * target + (1.0 - LAMBDA) * best_chance;
        }
        replay.drain(..replay.len().saturating_sub(REPLAY_POSITIONS));
        if !replay.is_empty() {
            let batch = (0..BATCH_SIZE).map(|_| replay[rng.random_range(0..replay.len() as u32) as usize]);
            trainer.step(batch, LEARNING_RATE * (1.0 - number as f32 / games as f32));
        }

        if (number + 1) % games_a_report == 0 {
            let percent = |lost: &mut f32| 100.0 * std::mem::take(lost) * people.len() as f32 / games_a_report as f32;
            let shares: Vec<f32> = losses.iter_mut().map(percent).collect();
            println!("{} games: the fox wins, in percent, {shares:.0?}", number + 1);
        }
    }
    Ok(std::fs::write(out, trainer.bytes())?)
}

/// The same person with other tastes, so that the fox learns what people share and not one player's habits.
fn varied(person: &Level, rng: &mut ChaCha8Rng) -> Result<Engine> {
    let mut level = person.clone();
    let mut vary = |weight: f64| weight * f64::from(rng.random_range(60..=140_u32)) / 100.0;
    level.weights =
        person.weights.as_ref().map(|weights| weights.iter().map(|(name, weight)| (name, vary(weight))).collect());
    let mut engine = Engine::new(&level)?;
    engine.new_game(rng.random())?;
    Ok(engine)
}

/// The real start in three games of four, and otherwise the start less one to three hens.
fn opening(rng: &mut ChaCha8Rng) -> Result<Position> {
    let mut hens: Vec<_> = Position::START.hens().collect();
    for _ in 0..rng.random_range(0..12_u32).saturating_sub(8) {
        hens.swap_remove(rng.random_range(0..hens.len() as u32) as usize);
    }
    Ok(Position::new(hens.into_iter().collect(), Position::START.fox(), HENS)?)
}

/// One move of the fox.
struct Turn {
    after: Position,
    /// The hens' chance after the move that he thought best, which he may not have played.
    best_chance: f32,
}

/// One game: the fox's turns, and 1 if the hens won, 0 if they lost, or a half.
fn play(trainer: &HuntTrainer, hens: &mut Engine, rng: &mut ChaCha8Rng) -> Result<(Vec<Turn>, f32)> {
    let judge = Evaluator::new(&Weights::default())?;
    let mut game = History::new(opening(rng)?);
    let mut turns = Vec::new();
    loop {
        if let Some(ending) = game.ending() {
            return Ok((turns, ending.outcome().winner.map_or(0.5, |winner| f32::from(winner == HENS))));
        }
        if game.position().to_move() == HENS {
            game.play(hens.choose(&FoxAndHens, &game, &Stop::never())?);
            continue;
        }
        let mut moves = Vec::new();
        game.position().moves(&mut moves);
        let is_safe = |&chosen: &Move| {
            let after = game.position().after(chosen);
            match after.ending() {
                Some(ending) => ending.outcome().winner == Some(FOX),
                None => judge.network().predict(&after).log_odds < SAFE_LOG_ODDS,
            }
        };
        if moves.iter().any(is_safe) {
            return Ok((turns, 0.0));
        }
        let (mut chosen, best_chance) = best_move(trainer, &game, &moves);
        if rng.random_bool(EXPLORATION) {
            chosen = moves[rng.random_range(0..moves.len() as u32) as usize];
        }
        game.play(chosen);
        turns.push(Turn { after: *game.position(), best_chance });
    }
}

/// The fox's best move, and the hens' chance after it.
fn best_move(trainer: &HuntTrainer, game: &History, moves: &[Move]) -> (Move, f32) {
    let came_from = game.moves().iter().nth_back(1).filter(|last| !last.is_jump()).map(|last| last.from());
    let odds = |&(chosen, chance): &(Move, f32)| {
        let factor = match chosen {
            _ if chosen.is_jump() => CAPTURE_FACTOR,
            _ if Some(chosen.to()) == came_from => UNDO_FACTOR,
            _ => 1.0,
        };
        factor * chance / (1.0 - chance)
    };
    let judged = moves.iter().map(|&chosen| (chosen, trainer.predict(&game.position().after(chosen))));
    judged.min_by(|one, other| odds(one).total_cmp(&odds(other))).expect("a game that goes on has a move")
}
