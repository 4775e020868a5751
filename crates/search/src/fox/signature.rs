use renard_eval::fox::FEATURES;
use renard_rules::fox::{FoxAndHens, History};

use super::{Engine, Level, Search, keys};
use crate::{Player, Stop};

/// The start, chains of jumps, a shuffle in the coop, and the move cap.
const POSITIONS: [&str; 4] =
    ["start", "3/1H1/2H1H2/1HFH1H1/2H1H2/1H1/HH1 f", "HHH/1HH/1HHHH2/7/2F4/3/3 f", "3/H2/HHHH3/3HHF1/4H2/3/2H h 292"];

/// A digest of a few tiny searches that use every feature, and most techniques and mistakes. A change
/// in how the engine plays changes it, so results stored by another build can be told apart.
#[doc(alias = "fingerprint")]
pub fn signature() -> u64 {
    let plain = Level { nodes: Some(500), ..Level::default() };
    let erring = Level {
        nodes: Some(150),
        noise: Some(10.0),
        miss_chains: Some(0.5),
        miss_back_jumps: Some(0.5),
        weights: Some(FEATURES.iter().map(|feature| (feature.name, feature.step)).collect()),
        ..Level::default()
    };
    // Three plies, so that one side searches again with what it has kept.
    digest(0, &[plain, erring], &POSITIONS, 3)
}

/// [`signature`], extended to what that never runs: the `ceiling`, the hunting network, and the keys from
/// `miss_replies` to `stateless`.
#[doc(alias = "fingerprint")]
#[doc(hidden)]
pub fn full_signature() -> u64 {
    further_digest(&further_levels())
}

fn further_digest(levels: &[Level]) -> u64 {
    // In none of the others may the fox choose between a jump and a step.
    let one_jump = "3/3/7/3F3/HHHHHHH/H1H/HHH f";
    // A longer game, so that he has steps to take back.
    digest(digest(signature(), levels, &POSITIONS, 3), levels, &[one_jump], 16)
}

fn further_levels() -> [Level; 4] {
    let counted = [("hen_count", 100.0), ("advancement", 3.0), ("threats", 50.0), ("fox_area", 0.5)];
    let counting = Level { depth: Some(5), weights: Some(counted.into_iter().collect()), ..Level::default() };
    let careless = Level {
        depth: Some(3),
        miss_replies: Some(0.3),
        miss_moves: Some(0.2),
        tunnel_vision: Some(0.9),
        temperature: Some(20.0),
        ..counting.clone()
    };
    let hunting = Level {
        nodes: Some(300),
        hunt: Some(300.0),
        undo_penalty: Some(300.0),
        stateless: Some(true),
        ..Level::default()
    };
    // It would rather have no hens taken, so only the bonus makes it jump.
    let sparing = Some([("hen_count", -100.0)].into_iter().collect());
    let greedy = Level { depth: Some(1), weights: sparing, capture_bonus: Some(300.0), ..Level::default() };
    // The ceiling needs positive weights and no network, and shows only where no other pruning comes first.
    let exact = Level { search: Search::exact(), ..counting };
    [exact, careless, hunting, greedy]
}

fn digest(mut digest: u64, levels: &[Level], positions: &[&str], plies: u32) -> u64 {
    for level in levels {
        let mut engine = Engine::new(level).expect("these levels are valid");
        for text in positions {
            let mut game = History::new(text.parse().expect("these positions are valid"));
            for _ in 0..plies {
                let Ok(chosen) = engine.choose(&FoxAndHens, &game, &Stop::never()) else { break };
                game.play(chosen);
                let Some(found) = engine.analysis() else { break };
                let line = found.line.iter().map(|step| step.code().into());
                let facts = [found.score as u64, found.depth.into(), found.nodes].into_iter().chain(line);
                digest = facts.fold(digest, |digest, fact| keys::mix(digest ^ fact));
            }
        }
    }
    digest
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_released_signature_keeps_its_value() {
        assert_eq!(signature(), 16_567_545_598_995_599_788);
    }

    #[test]
    fn the_full_signature_depends_on_every_key_that_it_covers() {
        let keys = [
            "miss_replies",
            "miss_moves",
            "tunnel_vision",
            "temperature",
            "capture_bonus",
            "undo_penalty",
            "hunt",
            "stateless",
        ];
        for key in keys {
            let levels = further_levels().map(|level| {
                let mut table = json!(level);
                table[key] = Value::Null;
                serde_json::from_value(table).unwrap()
            });
            assert_ne!(further_digest(&levels), full_signature(), "{key}");
        }
        let mut levels = further_levels();
        levels.iter_mut().for_each(|level| level.search.ceiling = Some(false));
        assert_ne!(further_digest(&levels), full_signature());
    }
}
