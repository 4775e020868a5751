use renard_eval::ants::FEATURES;
use renard_rules::Game;
use renard_rules::ants::{Ants, DARK};

use super::{Engine, Level};
use crate::{Player, Stop};

/// A digest of two tiny games that use every feature and variant. A change in how the engine plays
/// changes it, so results stored by another build can be told apart.
#[doc(alias = "fingerprint")]
pub fn signature() -> u64 {
    let mut level = Level { nodes: Some(2_000), ..Level::default() };
    level.dark.noise = Some(50.0);
    level.dark.weights = Some(FEATURES.iter().map(|feature| (feature.name, feature.step)).collect());
    let mut engine = Engine::new(&level).expect("this level is valid");
    let varied = Ants::VARIANTS.iter().try_fold(Ants::default(), |game, name| game.with_variant(name));

    let mut digest = 0u64;
    for game in [Ants::default(), varied.expect("these variants exist")] {
        let mut position = game.start(1);
        while let Ok(chosen) = engine.choose(&game, &game.view(&position, position.to_move()), &Stop::never()) {
            position.play(chosen);
            let Some(analysis) = engine.analysis() else { break };
            let (centre, colours) = (chosen.centre(), chosen.pattern().triangles(DARK));
            for fact in [analysis.score as u64, analysis.nodes, centre.x() as u64, centre.y() as u64, colours.into()] {
                digest = (digest ^ fact).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
            }
        }
    }
    digest
}
