use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::Game;

use crate::{Fault, Player, Stop};

/// Picks any legal move of any game, each with the same chance.
#[derive(Clone, Debug)]
pub struct RandomPlayer(ChaCha8Rng);

impl Default for RandomPlayer {
    fn default() -> Self {
        Self(ChaCha8Rng::seed_from_u64(0))
    }
}

impl<G: Game> Player<G> for RandomPlayer {
    fn new_game(&mut self, seed: u64) -> Result<(), Fault> {
        self.0 = ChaCha8Rng::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &G, view: &G::View, _stop: &Stop<'_>) -> Result<G::Move, Fault> {
        let mut moves = Vec::new();
        game.moves(view, &mut moves);
        if moves.is_empty() {
            return Err(Fault::fatal("the game is over"));
        }
        // A `u32` draws alike on 32-bit and 64-bit machines.
        Ok(moves[self.0.random_range(0..moves.len() as u32) as usize])
    }
}
