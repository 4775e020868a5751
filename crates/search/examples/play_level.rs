//! Loads a level's JSON file and lets it play both sides of a game:
//! `cargo run -p renard-search --example play_level -- level.json`

use renard_rules::fox::{FoxAndHens, History, Position};
use renard_search::fox::{Engine, Level};
use renard_search::{Player, Stop};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("name a level's JSON file")?;
    println!("{:?}", play(&std::fs::read_to_string(path)?)?.moves());
    Ok(())
}

fn play(json: &str) -> Result<History, Box<dyn std::error::Error>> {
    let level: Level = serde_json::from_str(json)?;
    let mut engine = Engine::new(&level)?;
    engine.new_game(42)?; // Another seed gives another game.
    let mut game = History::new(Position::START);
    while game.ending().is_none() {
        let (began, limit) = (std::time::Instant::now(), engine.time_limit().or(engine.time_cap()));
        let late = || limit.is_some_and(|limit| began.elapsed() >= limit);
        game.play(engine.choose(&FoxAndHens, &game, &Stop::when(&late))?);
    }
    Ok(game)
}

#[test]
fn a_level_plays_a_whole_game() {
    let game = play(r#"{ "name": "Expert", "nodes": 2000, "noise": 3, "time_cap": "1s" }"#).unwrap();
    assert!(game.moves().len() > 20);
}
