use renard_eval::fox::FEATURES;
use renard_rules::fox::{FoxAndHens, History};

use super::{Engine, Level, keys};
use crate::{Player, Stop};

/// The start, chains of jumps, a shuffle in the coop, and the move cap.
const POSITIONS: [&str; 4] =
    ["start", "3/1H1/2H1H2/1HFH1H1/2H1H2/1H1/HH1 f", "HHH/1HH/1HHHH2/7/2F4/3/3 f", "3/H2/HHHH3/3HHF1/4H2/3/2H h 292"];

/// A digest of a few tiny searches that use every feature, technique and kind of mistake. A change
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
    let mut digest = 0;
    for level in [plain, erring] {
        let mut engine = Engine::new(&level).expect("these levels are valid");
        for text in POSITIONS {
            let mut game = History::new(text.parse().expect("these positions are valid"));
            // Three plies, so that one side searches again with what it has kept.
            for _ in 0..3 {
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
