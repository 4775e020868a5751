//! The players that come with Fox and Hens.

use renard_harness::Settings;

use crate::levels;

/// Edition 1 had the [`V1_LEVELS`] under the plain names.
pub(super) const EDITION: u32 = 2;

/// The five levels that were made for a fairer start than the usual one, weakest first. Each names it as its `start`.
pub const FAIR_LEVELS: [&str; 5] = ["fair-beginner", "fair-amateur", "fair-intermediate", "fair-expert", "fair-master"];

/// The five levels of the first release, weakest first. They never change, since stored games rest on them.
pub const V1_LEVELS: [&str; 5] = ["beginner-v1", "amateur-v1", "intermediate-v1", "expert-v1", "master-v1"];

/// What each is shown as, then its French name where that differs.
const FAIR_NAMES: [&[&str]; 5] = [
    &["Débutant (fair)", "fair-débutant"],
    &["Amateur (fair)"],
    &["Confirmé (fair)", "fair-confirmé"],
    &["Expert (fair)"],
    &["Maître (fair)", "fair-maître"],
];
const V1_NAMES: [&[&str]; 5] = [
    &["Débutant (v1)", "débutant-v1"],
    &["Amateur (v1)"],
    &["Confirmé (v1)", "confirmé-v1"],
    &["Expert (v1)"],
    &["Maître (v1)", "maître-v1"],
];

/// A further ladder, whose levels are shown under names of their own, whatever their files call them.
fn ladder(
    keys: [&'static str; 5],
    names: [&[&'static str]; 5],
    files: [&str; 5],
) -> [(Vec<&'static str>, Settings); 5] {
    std::array::from_fn(|level| {
        let (aliases, mut settings) = levels::shipped(&[&[keys[level]], names[level]].concat(), files[level]);
        settings.set_text("name", names[level][0]);
        (aliases, settings)
    })
}

pub(super) fn shipped() -> Vec<(Vec<&'static str>, Settings)> {
    let mut players = levels::five([
        include_str!("../../levels/fox/beginner.toml"),
        include_str!("../../levels/fox/amateur.toml"),
        include_str!("../../levels/fox/intermediate.toml"),
        include_str!("../../levels/fox/expert.toml"),
        include_str!("../../levels/fox/master.toml"),
    ]);
    let fair = [
        include_str!("../../levels/fox/fair/beginner.toml"),
        include_str!("../../levels/fox/fair/amateur.toml"),
        include_str!("../../levels/fox/fair/intermediate.toml"),
        include_str!("../../levels/fox/fair/expert.toml"),
        include_str!("../../levels/fox/fair/master.toml"),
    ];
    let v1 = [
        include_str!("../../levels/fox/v1/beginner.toml"),
        include_str!("../../levels/fox/v1/amateur.toml"),
        include_str!("../../levels/fox/v1/intermediate.toml"),
        include_str!("../../levels/fox/v1/expert.toml"),
        include_str!("../../levels/fox/v1/master.toml"),
    ];
    players.extend(ladder(FAIR_LEVELS, FAIR_NAMES, fair));
    players.extend(ladder(V1_LEVELS, V1_NAMES, v1));
    players.extend([
        levels::shipped(&["expert-timed"], include_str!("../../levels/fox/expert-timed.toml")),
        levels::shipped(&["master-timed"], include_str!("../../levels/fox/master-timed.toml")),
        levels::shipped(&["readable"], include_str!("../../levels/fox/readable.toml")),
        levels::shipped(&["novice"], include_str!("../../levels/fox/novice.toml")),
        levels::shipped(&["casual"], include_str!("../../levels/fox/casual.toml")),
        levels::shipped(&["club"], include_str!("../../levels/fox/club.toml")),
        levels::shipped(&["newcomer"], include_str!("../../levels/fox/newcomer.toml")),
        levels::shipped(&["distracted"], include_str!("../../levels/fox/distracted.toml")),
        levels::shipped(&["veteran"], include_str!("../../levels/fox/veteran.toml")),
        levels::shipped(&["held-out-1"], include_str!("../../levels/fox/held-out-1.toml")),
        levels::shipped(&["held-out-2"], include_str!("../../levels/fox/held-out-2.toml")),
        levels::shipped(&["held-out-4"], include_str!("../../levels/fox/held-out-4.toml")),
        levels::shipped(&["held-out-7"], include_str!("../../levels/fox/held-out-7.toml")),
    ]);
    players
}
