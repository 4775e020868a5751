//! What an outside engine writes: its options, and the lines of its searches.

#![no_main]

#[path = "../../../crates/ugi/src/options.rs"]
mod options;
#[path = "../../../crates/ugi/src/output.rs"]
mod output;

use options::{EngineOption, OptionType};

/// An option must take its own default, any seed, and each end of its knob.
fn check(option: &EngineOption) {
    let takes = |value: &str| assert!(option.check(&value.into()).is_ok(), "{option} refuses {value}");
    if matches!(option.kind, OptionType::Spin { .. } | OptionType::Real { .. }) {
        takes(&option.default);
    }
    [0, u64::MAX].into_iter().filter_map(|seed| option.seeded(seed)).for_each(|seed| takes(&seed));
    if let Some(knob) = option.knob() {
        assert!(knob.step > 0.0 && (knob.max - knob.min).is_finite(), "{knob:?}");
        takes(&knob.min.to_string());
        takes(&knob.max.to_string());
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut analysis = None;
    for line in text.lines() {
        EngineOption::read(line).iter().for_each(check);
        let chosen = output::read_search_line(line, &mut analysis);
        assert!(chosen.is_none_or(|chosen| !chosen.contains(char::is_whitespace)));
    }
});
