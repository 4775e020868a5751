//! Players for board games: search engines and difficulty levels. Nothing here needs threads,
//! files or a clock: the caller hands in a [`Stop`] signal.

pub mod ants;
mod duration;
pub mod fox;
mod knob;
mod player;
mod random;

pub use duration::read_duration;
pub use knob::Knob;
pub use player::{Analysis, Fault, Player, Stop};
pub use random::RandomPlayer;
