//! Reproducible matches, tuning and calibration for any two-player game.
//!
//! A game comes in as a [`Kit`], registered with a [`Workbench`]. The workbench reads an
//! [`Experiment`], whose [`Stage`]s ask a [`Run`] for games and store what they find. The same
//! experiment and seed give the same games, whatever the threads or interruptions.
//!
//! ```
//! use renard_harness::{Options, Workbench};
//! # use renard_harness::{BadSetting, Kit, Settings};
//! # use renard_rules::{Game, Outcome, RuleError, Seat, Status};
//! # use renard_search::{Fault, Knob, Player, Stop};
//!
//! /// Each seat in turn takes one to three stones, and whoever takes the last wins.
//! struct Nim; // Implements `Game` for the rules, and `Kit` to make a `Counter`.
//! # impl Game for Nim {
//! #     type State = (u32, Seat);
//! #     type View = u32;
//! #     type Move = u32;
//! #     fn seat_names(&self) -> [&'static str; 2] { ["first", "second"] }
//! #     fn start(&self, deal: u64) -> (u32, Seat) { (20 + (deal % 200) as u32, Seat::First) }
//! #     fn status(&self, &(stones, seat): &(u32, Seat)) -> Status {
//! #         if stones == 0 { Status::Over(Outcome::win(seat.other(), "last stone")) } else { Status::ToMove(seat) }
//! #     }
//! #     fn view(&self, state: &(u32, Seat), _: Seat) -> u32 { state.0 }
//! #     fn moves(&self, &stones: &u32, out: &mut Vec<u32>) { out.extend(1..=stones.min(3)) }
//! #     fn play(&self, state: &mut (u32, Seat), taken: u32) { *state = (state.0 - taken, state.1.other()) }
//! #     fn read_position(&self, text: &str) -> Result<(u32, Seat), RuleError> {
//! #         let number: u32 = text.parse().map_err(|_| RuleError::new("a position is a number"))?;
//! #         Ok((number / 2, Seat::BOTH[number as usize % 2]))
//! #     }
//! #     fn write_position(&self, state: &(u32, Seat)) -> String { (2 * state.0 + state.1.index() as u32).to_string() }
//! #     fn write_move(&self, _: &u32, taken: u32) -> String { taken.to_string() }
//! # }
//! # impl Kit for Nim {
//! #     type Game = Self;
//! #     fn game(&self) -> &Self { self }
//! #     fn title(&self) -> String { "Nim".into() }
//! #     fn engine(&self) -> String { "counter-1".into() }
//! #     fn complete(&self, settings: &Settings) -> Result<Settings, BadSetting> { Ok(settings.clone()) }
//! #     fn player(&self, _: &Settings) -> renard_store::Result<Box<dyn Player<Self>>> { Ok(Box::new(Counter)) }
//! #     fn knobs(&self) -> Vec<Knob> { Vec::new() }
//! # }
//!
//! /// Leaves a multiple of four whenever it can.
//! struct Counter;
//!
//! impl Player<Nim> for Counter {
//! #   fn new_game(&mut self, _seed: u64) -> Result<(), Fault> { Ok(()) }
//!     fn choose(&mut self, _: &Nim, stones: &u32, _: &Stop<'_>) -> Result<u32, Fault> {
//!         Ok((stones % 4).max(1))
//!     }
//! }
//!
//! let experiment = r#"
//!     [players.counter]
//!
//!     [[stage]]
//!     match = ["counter", "random"]
//!     games = 100
//! "#;
//! let data = tempfile::tempdir()?;
//! let workbench = Workbench::new(data.path()).with_game("nim", &[], |_| Ok(Nim));
//! let finished = workbench.experiment_from_text("Counting", experiment, None)?.run(&Options::default())?;
//!
//! let findings = finished.run.findings()?;
//! let lead = findings[0].figure("Elo").expect("a match measures it").estimate;
//! assert!(lead.low > Some(100.0), "{}", findings[0].summary[0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod original;
mod workbench;
mod yardstick;

pub use original::{Difference, Original, Reproduction};
pub use renard_core::{
    ActivePlayer, Arena, BadSetting, Contender, CurrentFindings, DialRange, Duel, Experiment, Finished, Forecast,
    GenericPlayers, Kit, LimitKeys, Limits, MOST_GAMES, Monitor, Openings, Options, PERSON, PersonKind, Plan,
    PlayerRef, Pool, Progress, Replay, Request, RulesCheck, RulesKit, Run, SeatSettings, Settings, Setup, Situation,
    Slip, Stage, StageKind, StageReader, State, Thought, TrainingPosition, Verification, estimate, metric, names,
    other_files, write_players,
};
pub use workbench::Workbench;
pub use yardstick::{Rating, Yardstick};
