//! Lets a level play itself in native code, and prints each game as a line of JSON, for the tests
//! and the benchmark to repeat in WebAssembly. It shares no code with the module.
//!
//! `cargo run -p renard-wasm --example native_games -- LEVEL.json GAMES [VARIANT…]`

use renard_rules::ants::{Ants, View};
use renard_rules::fox::FoxAndHens;
use renard_rules::{Game, Status};
use renard_search::{Player, Stop, ants, fox};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, games, variants @ ..] = &arguments[..] else { return Err("give LEVEL.json GAMES [VARIANT…]".into()) };
    let level: Value = serde_json::from_str(&std::fs::read_to_string(path)?)?;
    for number in 1..=games.parse()? {
        let record = if level["game"] == "ants" {
            let game = variants.iter().try_fold(Ants::default(), |game, name| game.with_variant(name))?;
            let hand = |view: &View| view.hand().iter().map(ToString::to_string).collect();
            play(&game, ants::Engine::new(&serde_json::from_value(level.clone())?)?, number, hand)?
        } else {
            play(&FoxAndHens, fox::Engine::new(&serde_json::from_value(level.clone())?)?, number, |_| Value::Null)?
        };
        println!("{record}");
    }
    Ok(())
}

/// One game, with an engine and a seed for each seat, as in an experiment.
fn play<G: Game>(game: &G, engine: impl Player<G> + Clone, number: u64, hand: fn(&G::View) -> Value) -> Result<Value> {
    // Seeds that need all 64 bits.
    let seeds = [2 * number, 2 * number + 1].map(|seed| seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mut players = [engine.clone(), engine];
    players.iter_mut().zip(seeds).try_for_each(|(player, seed)| player.new_game(seed))?;
    let (mut state, mut turns) = (game.start(number), Vec::new());
    let position = game.write_position(&state);
    let outcome = loop {
        let seat = match game.status(&state) {
            Status::ToMove(seat) => seat,
            Status::Over(outcome) => break outcome,
        };
        let (player, view, began) = (&mut players[seat.index()], game.view(&state, seat), cpu_milliseconds());
        let chosen = player.choose(game, &view, &Stop::never())?;
        let milliseconds = cpu_milliseconds() - began;
        let found = player.analysis().ok_or("an engine says what it found")?;
        turns.push(json!({
            "seat": seat.index(), "hand": hand(&view), "move": game.write_move(&view, chosen),
            "score": found.score, "depth": found.depth, "nodes": found.nodes, "milliseconds": milliseconds,
        }));
        game.play(&mut state, chosen);
    };
    let result = outcome.result(game.seat_names());
    Ok(json!({ "position": position, "seeds": seeds.map(|seed| seed.to_string()), "turns": turns, "result": result }))
}

#[cfg(unix)]
fn cpu_milliseconds() -> f64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is valid for writes.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &raw mut time) };
    time.tv_sec as f64 * 1e3 + time.tv_nsec as f64 / 1e6
}

/// Elsewhere the wall clock has to do.
#[cfg(not(unix))]
fn cpu_milliseconds() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() * 1e3
}
