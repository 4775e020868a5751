//! The generic engines as players, and a whole kit made of them and a game's rules.

mod audit;
mod players;
mod rolled;
mod rules_kit;

pub use players::GenericPlayers;
pub use rules_kit::RulesKit;
