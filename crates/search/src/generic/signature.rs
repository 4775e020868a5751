use renard_rules::Status;

use super::{Engine, Kind, Level, Random, Searchable};
use crate::{Player, Stop};

/// A digest of a few tiny searches along a random game. It changes when the engines play this game differently.
#[doc(alias = "fingerprint")]
pub fn signature<G: Searchable>(game: &G) -> u64 {
    const PLIES: usize = 40;
    const PLIES_BETWEEN_SEARCHES: usize = 6;

    let erring =
        |kind: &Kind| Level { kind: Some(*kind), nodes: Some(600), temperature: Some(0.02), ..Level::default() };
    let mut engines: Vec<_> = Kind::ALL.iter().filter_map(|kind| Engine::new(game, &erring(kind)).ok()).collect();
    let mut digest = Fnv::default();
    let mut random = Random::new(0);
    let mut state = game.start(0);
    for ply in 0..PLIES {
        let Status::ToMove(seat) = game.status(&state) else { break };
        let mut options = Vec::new();
        game.chances(&state, &mut options);
        if options.is_empty() {
            let (view, mut moves) = (game.view(&state, seat), Vec::new());
            game.moves(&view, &mut moves);
            options.extend(moves.into_iter().map(|chosen| (chosen, 1.0)));
            for engine in engines.iter_mut().filter(|_| ply % PLIES_BETWEEN_SEARCHES == 0) {
                let Ok(chosen) = engine.choose(game, &view, &Stop::never()) else { continue };
                let found = engine.analysis().expect("it has searched");
                let facts =
                    format!("{} {} {} {}", game.write_move(&view, chosen), found.score, found.depth, found.nodes);
                digest.add(facts.as_bytes());
            }
        }
        let Some(drawn) = random.weighted(&options, |&(_, weight)| weight) else { break };
        game.play(&mut state, options[drawn].0);
    }
    digest.0
}

/// FNV-1a. The standard library's hasher may change between releases of Rust.
struct Fnv(u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fnv {
    fn add(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |digest, &byte| (digest ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    }
}
