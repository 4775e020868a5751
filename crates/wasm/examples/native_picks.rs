//! Takes a visitor through an adaptive ladder in native code, and prints each pick as a line of JSON, for the tests to
//! repeat in JavaScript.
//!
//! `cargo run -p renard-wasm --example native_picks -- LADDER.json SIDE SHARE wwlw…`

use renard_search::adaptive::{Ladder, Visitor};
use serde_json::{Value, json};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [path, side, share, results] = &arguments[..] else { return Err("give LADDER.json SIDE SHARE RESULTS".into()) };
    let ladder: Ladder<Value> = serde_json::from_str(&std::fs::read_to_string(path)?)?;
    let mut visitor = Visitor::default();
    for result in results.chars() {
        let pick = ladder.pick(&visitor, side, share.parse()?)?;
        let handicap = pick.handicap.map(|handicap| handicap.rung.rating);
        visitor.record(side, handicap.unwrap_or(pick.rung.rating), result == 'w');
        println!(
            "{}",
            json!({ "rating": pick.rung.rating, "limit": pick.limit, "handicap": handicap, "visitor": visitor })
        );
    }
    Ok(())
}
