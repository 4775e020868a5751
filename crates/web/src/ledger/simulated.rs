//! The simulated players that a person is rated against.

use serde_json::{Value, json};

use crate::game_settings::FOX;

/// The player of a skill from 0 to 1. More skill means a longer look ahead and a surer judgement.
pub(super) fn player(game: &str, skill: f64) -> Value {
    let between = |low: f64, high: f64| (low * libm::pow(high / low, skill)).round();
    if game == FOX {
        let careless = (60.0 * (1.0 - skill) * (1.0 - skill)).round() / 100.0;
        json!({
            "nodes": between(12.0, 3_000.0),
            "noise": between(60.0, 4.0),
            "miss_chains": careless,
            "miss_back_jumps": careless / 2.0,
            // Its own, so that it judges as a person might, and a rating stays put when the defaults change.
            "weights": { "hen_count": 100, "advancement": 3, "coop": 7, "threats": 50, "fox_mobility": 8, "fox_area": 8 },
        })
    } else {
        let noise = between(4_000.0, 40.0);
        json!({ "nodes": between(4.0, 4_000.0), "noise": noise })
    }
}
