//! Games, players, experiments and runs: what Renard's stages, engine protocols and executors are built on.
//!
//! Programs use `renard-harness`, which adds the standard ones of each. This crate's [`Workbench`] has none.
//!
//! Each module uses only those above it in this list:
//!
//! | module | its job |
//! |---|---|
//! | `names`, `settings`, `limits`, `contender`, `document` | a player as data, a checked one, and a file of settings |
//! | `setup`, `people`, `kit`, `protocol`, `arena` | a game with its players, and the referee |
//! | `generic` | players and a kit for a game that brings only its rules |
//! | `child`, `hosted` | other processes, and games whose rules run in one |
//! | `openings`, `stage` | where games start, and what a step of an experiment is |
//! | `progress`, `executor` | playing batches of games |
//! | `workbench`, `experiment` | the games on offer, and reading a file that names one |
//! | `run`, `forecast`, `verify` | playing what is missing, timing it beforehand, and checking it afterwards |
//!
//! The exceptions are in traits' signatures: a [`Kit`] lists its stages, a [`Stage`] is handed a [`StageReader`] and a
//! [`Run`], and a `Protocol` an [`Arena`]. An arena also asks `hosted` whether its game is one of those.

mod arena;
mod child;
mod contender;
mod document;
mod executor;
mod experiment;
mod forecast;
mod generic;
mod hash_set;
mod hosted;
mod kit;
mod limits;
pub mod metric;
pub mod names;
mod openings;
mod people;
mod progress;
mod protocol;
mod run;
mod saved;
mod settings;
mod setup;
mod stage;
mod verify;
mod workbench;

pub use arena::{ActivePlayer, Arena, RulesCheck, ScheduledGame, Situation, Thought, TrainingPosition};
#[doc(hidden)]
pub use child::{ChildProcess, Received, Stream};
pub use contender::{Contender, PERSON};
pub use document::Section;
#[doc(hidden)]
pub use executor::{Cluster, Executor, LocalExecutor, PendingBatch};
pub use experiment::{Experiment, MOST_GAMES, PlayerRef, StageReader};
pub use forecast::Forecast;
pub use generic::{GenericPlayers, RulesKit};
#[doc(hidden)]
pub use hash_set::CompactHashSet;
pub use kit::{DialRange, Kit, State};
pub use limits::{LimitKeys, Limits};
pub use openings::{Openings, Pool};
pub use people::{PersonKind, Slip};
pub use progress::{Monitor, Options, Progress};
#[doc(hidden)]
pub use protocol::{OutsideEngine, PROGRAM_KEYS, Protocol, ProtocolOptions, Reply, Turn};
pub use run::{CurrentFindings, Duel, Finished, Request, Run};
pub use saved::{other_files, write_players};
pub use settings::{BadSetting, SeatSettings, Settings};
pub use setup::Setup;
pub use stage::{Plan, Stage, StageKind, estimate};
pub use verify::{Replay, Verification};
pub use workbench::Workbench;
