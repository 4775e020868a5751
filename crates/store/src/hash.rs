use sha2::{Digest, Sha256};

/// The first 128 bits of a [`Hash`](struct@Hash): what identifies a batch, or sums up some games.
pub type Key = [u8; 16];

/// A hash that is the same on every machine and in every release, for ids and seeds. It is SHA-256 over a list of
/// parts, each behind its length, so that no two lists read alike.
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
