//! The players that come with Fox and Hens.

use renard_harness::Settings;

use crate::levels;

pub(super) fn shipped() -> Vec<(Vec<&'static str>, Settings)> {
    let mut players = levels::five([
        include_str!("../../levels/fox/beginner.toml"),
        include_str!("../../levels/fox/amateur.toml"),
        include_str!("../../levels/fox/intermediate.toml"),
        include_str!("../../levels/fox/expert.toml"),
        include_str!("../../levels/fox/master.toml"),
    ]);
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
