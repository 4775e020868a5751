use sha2::{Digest, Sha256};

use super::records::{GameRecord, Key};

/// SHA-256 over a list of parts, each behind its length, so that no two lists read alike.
#[derive(Clone, Debug, Default)]
pub struct Hash(Sha256);

impl Hash {
    /// A hash whose first part says what it is for.
    pub fn of(purpose: &str) -> Self {
        Self::default().and(purpose)
    }

    /// Adds some text or bytes.
    #[must_use]
    pub fn and(mut self, part: impl AsRef<[u8]>) -> Self {
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    /// Adds a number.
    #[must_use]
    pub fn and_number(self, number: u64) -> Self {
        self.and(number.to_le_bytes())
    }

    /// The first 128 bits.
    pub fn key(self) -> Key {
        let mut key = Key::default();
        key.copy_from_slice(&self.0.finalize()[..size_of::<Key>()]);
        key
    }

    /// The first 64 bits.
    pub fn number(self) -> u64 {
        u128::from_le_bytes(self.key()) as u64
    }

    /// The first 128 bits, as 32 hexadecimal digits.
    pub fn hex(self) -> String {
        format!("{:032x}", u128::from_be_bytes(self.key()))
    }
}

/// The digest of a stage's games: what was played, without names or timings.
#[derive(Clone, Debug, Default)]
pub struct GamesDigest(Hash);

impl GamesDigest {
    /// Adds the next game.
    pub fn add(&mut self, game: &GameRecord) {
        let result = [game.first_player, game.winner.map_or(2, |seat| seat)];
        self.0 = std::mem::take(&mut self.0).and(&game.opening).and(&game.moves).and(result).and(&game.reason);
    }

    /// The digest of the games added.
    pub fn key(self) -> Key {
        self.0.key()
    }
}
