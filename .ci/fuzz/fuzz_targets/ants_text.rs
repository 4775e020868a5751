//! Positions and moves of Ants, plain and with both variants.

#![no_main]

use renard_rules::ants::Ants;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let varied = Ants::VARIANTS.iter().try_fold(Ants::default(), |game, name| game.with_variant(name)).unwrap();
    renard_fuzz::check_position_and_moves(&Ants::default(), text);
    renard_fuzz::check_position_and_moves(&varied, text);
});
