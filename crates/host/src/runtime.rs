//! What a language's runtime must offer.

use renard_rules::Seat;

/// A move, by a number that the runtime gives it. Only equality may be drawn from the number, since it depends on
/// the order in which a process has met the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Move(pub u32);

/// Why a call to the rules gave nothing of use.
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct Thrown {
    /// It follows the function's name in a sentence, as in "threw TypeError: …".
    pub what: String,
    /// The user's own stack trace.
    pub stack: Vec<String>,
}

/// The result of a call to the rules. The error is boxed to keep the usual case small.
pub type Call<T> = Result<T, Box<Thrown>>;

/// A user's rules, a clock, and the way to the harness.
pub trait Runtime: Send + Sync {
    /// A reference to one of the rules' states.
    type State: Clone + Send + Sync;

    /// What the language calls [`Self::to_move`].
    const TO_MOVE: &'static str;

    /// The first state, under the variants that were asked for.
    fn start(&self) -> Call<Self::State>;
    /// `None` while the game goes on, and then its winner.
    fn result(&self, state: &Self::State) -> Call<Option<Option<Seat>>>;
    /// It is not asked where chance moves.
    fn to_move(&self, state: &Self::State) -> Call<Seat>;
    /// Appends the legal moves.
    fn moves(&self, state: &Self::State, out: &mut Vec<Move>) -> Call<()>;
    /// Makes `state` refer to the state after a move.
    fn play(&self, state: &mut Self::State, chosen: Move) -> Call<()>;
    /// Appends chance's moves, if it is to move.
    fn chances(&self, state: &Self::State, out: &mut Vec<(Move, f64)>) -> Call<()>;
    /// The names of the features, which from then on give the order of [`Self::features`].
    fn feature_names(&self, state: &Self::State) -> Call<Vec<String>>;
    /// Writes the value of each feature.
    fn features(&self, state: &Self::State, values: &mut [f64]) -> Call<()>;
    /// A hash of the rules' key.
    fn key(&self, state: &Self::State) -> Call<u64>;
    /// A state that `seat` cannot tell from this one.
    fn sample(&self, state: &Self::State, seat: Seat, seed: u64) -> Call<Self::State>;
    /// A hash of all that the state holds, to notice a change.
    fn snapshot(&self, state: &Self::State) -> Call<u64>;
    /// A move as text.
    fn name(&self, chosen: Move) -> String;

    /// Milliseconds since some fixed moment.
    fn now(&self) -> f64;
    /// Writes a line to the harness, if there is one.
    fn send(&self, line: &str);
    /// Reads the harness's reply to a sign of life, and says whether to go on.
    fn may_go_on(&self) -> bool;
}

/// Adds bytes to a hash by FNV-1a, which unlike the standard library's hasher is the same in every release.
pub fn hash(so_far: u64, bytes: &[u8]) -> u64 {
    let add = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(so_far ^ 0xcbf2_9ce4_8422_2325, add)
}
