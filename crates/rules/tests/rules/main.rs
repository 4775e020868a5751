//! The rules, tested through their public interface.

mod ants;
mod fox;
mod fox_plain;
mod peg;
mod playouts;

use proptest::test_runner::{Config, RngSeed};

/// Seeded, so that a failure comes back, and quick.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
