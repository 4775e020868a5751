//! What passes between the user and work in progress: options and Ctrl-C on their way in, and progress on its way out.

mod monitor;
mod options;

pub use self::monitor::{Monitor, Progress};
pub use self::options::Options;
