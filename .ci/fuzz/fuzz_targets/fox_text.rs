//! Positions and moves of Fox and Hens.

#![no_main]

use renard_rules::fox::FoxAndHens;

libfuzzer_sys::fuzz_target!(|text: &str| renard_fuzz::check_position_and_moves(&FoxAndHens, text));
