//! Games whose rules are in another language. The rules stay in their own runtime, where a *host* referees and runs
//! the generic engines. The harness keeps a pool of such processes, and asks them about a game or a move at a time.

mod fault;
mod kit;
mod outline;
mod player;
mod pool;
mod process;
mod referee;
mod runtime;

pub(crate) use self::kit::HostedKit;
pub(crate) use self::runtime::{HostedRules, is_hosted};
