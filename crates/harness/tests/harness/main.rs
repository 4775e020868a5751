//! The harness, tested with a game that it has never heard of.

mod ablation;
mod adapting;
mod aiming;
mod bad_input;
mod balance;
mod calibration;
mod findings;
mod fresh;
mod levels;
mod outside;
mod replay;
mod rules_kit;
mod stages;
mod threads;
mod toy;
mod tuning;
mod verdicts;
