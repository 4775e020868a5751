//! Names every public path of commit debe586, so it compiles only while they all work.

// Written by `scripts/released_api/generate.py debe586`. Never edit it to make it compile.

#![allow(warnings, clippy::all)]

#[rustfmt::skip]
mod renard_eval;
#[rustfmt::skip]
mod renard_games;
#[rustfmt::skip]
mod renard_harness;
#[rustfmt::skip]
mod renard_learn;
#[rustfmt::skip]
mod renard_report;
#[rustfmt::skip]
mod renard_rules;
#[rustfmt::skip]
mod renard_search;
#[rustfmt::skip]
mod renard_solve;
#[rustfmt::skip]
mod renard_stats;
#[rustfmt::skip]
mod renard_store;
#[rustfmt::skip]
mod renard_web;
