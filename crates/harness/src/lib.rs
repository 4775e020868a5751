//! Reproducible matches, tuning and calibration for any two-player game.
//!
//! A game comes in as a [`Kit`], registered with a [`Workbench`]. The workbench reads an
//! [`Experiment`], whose [`Stage`]s ask a [`Run`] for games and store what they find. The same
//! experiment and seed give the same games, whatever the threads or interruptions.

mod arena;
mod contender;
mod duel;
mod executor;
mod experiment;
mod forecast;
mod kit;
mod names;
mod openings;
mod run;
mod settings;
mod stage;
mod stages;
mod ugi;
mod verify;
mod workbench;

pub use arena::{Arena, Situation, Thought};
pub use contender::Contender;
pub use duel::Duel;
pub use experiment::{Experiment, MOST_GAMES, PlayerRef, StageReader};
pub use forecast::Forecast;
pub use kit::{Kit, Setup, State};
pub use openings::{Openings, Pool};
pub use run::{Finished, Monitor, Options, Progress, Request, Run};
pub use settings::{BadSetting, Settings};
pub use stage::{Plan, Stage, StageKind, estimate};
pub use verify::{Replay, Verification};
pub use workbench::Workbench;
