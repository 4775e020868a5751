//! From games to labelled positions.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use renard_rules::fox::{FOX, HENS, History, Move, Point, Points, Position};
use renard_solve::fox::Table;
use renard_store::Result;

/// Later plies are mostly shuffles, which would crowd out the rest.
const MOST_PLIES: usize = 160;
const LONGEST_WALK: u32 = 8;
/// A random walk's positions are much alike, so one in so many is kept.
const THINNING: u32 = 3;
const NEVER: u8 = u8::MAX;

/// A position, and how soon the hens win it. Tens of millions are held, so it takes nine bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    identity: [u8; 8],
    moves: u8,
}

impl Example {
    /// `moves_to_win` is `None` where the fox holds.
    pub fn new(position: &Position, moves_to_win: Option<u32>) -> Self {
        let moves = moves_to_win.map_or(NEVER, |moves| moves.min(u32::from(NEVER) - 1) as u8);
        Self { identity: position.identity().to_le_bytes(), moves }
    }

    #[inline]
    pub(crate) fn position(&self) -> Position {
        position_of(u64::from_le_bytes(self.identity))
    }

    #[inline]
    pub(crate) fn moves_to_win(&self) -> Option<u8> {
        (self.moves != NEVER).then_some(self.moves)
    }
}

#[inline]
fn position_of(identity: u64) -> Position {
    let fox = (identity >> 56 & 63) as u8;
    let fox = Point::new(fox % 8, fox / 8).expect("an identity holds a point");
    let to_move = if identity >> 63 == 0 { HENS } else { FOX };
    Position::new(Points::from_bits(identity), fox, to_move).expect("an identity holds a position")
}

/// Collects positions like those at the ends of a search's lines: a few arbitrary moves away from a game's.
pub struct Sampler {
    rng: ChaCha8Rng,
    /// By the hens on each rank, which is how the table is laid out.
    slices: BTreeMap<[u8; 7], Vec<u64>>,
    moves: Vec<Move>,
}

impl Sampler {
    /// One with no positions yet.
    pub fn new(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), slices: BTreeMap::new(), moves: Vec::new() }
    }

    /// Takes random walks from each position of a game.
    pub fn sample(&mut self, game: &History) {
        let mut position = *game.opening();
        for &chosen in game.moves().iter().take(MOST_PLIES) {
            // With more hens, they win nearly always and there is little to learn.
            let walks = match position.hens().len() {
                ..=10 => 6,
                11 => 2,
                _ => 1,
            };
            (0..walks).for_each(|_| self.random_walk(position));
            position = position.after(chosen);
        }
    }

    fn random_walk(&mut self, mut position: Position) {
        for _ in 0..self.rng.random_range(1..=LONGEST_WALK) {
            self.moves.clear();
            position.moves(&mut self.moves);
            position = position.after(self.moves[self.rng.random_range(0..self.moves.len() as u32) as usize]);
            if position.ending().is_some() {
                return;
            }
            if self.rng.random_range(0..THINNING) == 0 {
                let ranks = std::array::from_fn(|rank| (position.hens() & Points::rank(rank as u8)).len() as u8);
                self.slices.entry(ranks).or_default().push(position.identity().min(position.mirrored().identity()));
            }
        }
    }

    /// The positions, no two alike or mirrored, labelled by a table of distances and shuffled. It runs on
    /// rayon's current pool, and stops with the first error of `check`.
    pub fn labelled(mut self, table: &Table, check: impl Fn() -> Result<()> + Sync) -> Result<Vec<Example>> {
        let label = |(_, mut identities): (_, Vec<u64>)| {
            check()?;
            identities.sort_unstable();
            identities.dedup();
            let positions: Vec<Position> = identities.into_iter().map(position_of).collect();
            let values = positions.iter().zip(table.probe_all(&positions)?);
            Ok(values.map(|(position, value)| Example::new(position, value.moves_to_win())).collect())
        };
        let mut examples = self.slices.into_par_iter().map(label).collect::<Result<Vec<Vec<Example>>>>()?.concat();
        for at in 1..examples.len() {
            examples.swap(at, self.rng.random_range(0..=at as u64) as usize);
        }
        Ok(examples)
    }
}
