//! What the games' levels have in common.

use renard_harness::Settings;

/// A name for each of the five levels, weakest first, which also names its file.
pub const LEVELS: [&str; 5] = ["beginner", "amateur", "intermediate", "expert", "master"];

/// Each game's adaptive ladder, as the JSON that `renard_search::adaptive::Ladder` reads.
pub const ADAPTIVE_LADDERS: [(&str, &str); 2] =
    [("fox", include_str!("../levels/fox/ladder.json")), ("ants", include_str!("../levels/ants/ladder.json"))];

/// The five levels, weakest first, each in French and in English. Case and accents do not matter.
const NAMES: [&[&str]; 5] =
    [&["Débutant", "beginner"], &["Amateur"], &["Confirmé", "intermediate"], &["Expert"], &["Maître", "master"]];

/// A player that is compiled in, as a kit lists it.
pub(crate) fn shipped(names: &[&'static str], file: &str) -> (Vec<&'static str>, Settings) {
    (names.to_vec(), Settings::from_toml(file).expect("a test reads every shipped player"))
}

/// The five levels from their files, weakest first.
pub(crate) fn five(files: [&str; 5]) -> Vec<(Vec<&'static str>, Settings)> {
    NAMES.iter().zip(files).map(|(names, file)| shipped(names, file)).collect()
}
