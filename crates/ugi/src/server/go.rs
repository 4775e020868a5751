//! The limits of one `go` command.

use std::time::Duration;

use renard_core::{Arena, Settings};
use renard_rules::{RuleError, Seat};
use renard_store::Error;

use crate::settings::is_unlimited;

/// The thinking time when neither the player nor `go` sets a limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
const LONGEST_TIME: Duration = Duration::from_secs(24 * 3600);
/// How many more moves a clock is expected to pay for.
const MOVES_TO_GO: u64 = 25;
const KEYS: [&str; 9] = ["depth", "nodes", "movetime", "p1time", "p2time", "p1inc", "p2inc", "movestogo", "infinite"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Go {
    depth: Option<u64>,
    nodes: Option<u64>,
    time: Option<Duration>,
    pub(super) is_infinite: bool,
}

impl Go {
    pub(super) fn read(words: &[&str], seat: Seat, mut report_error: impl FnMut(Error)) -> Self {
        let mut words = words.iter();
        let mut given = Vec::new();
        let mut is_infinite = false;
        while let Some(&key) = words.next() {
            if key == "infinite" {
                is_infinite = true;
            } else if KEYS.contains(&key) {
                let text = words.next().unwrap_or(&"");
                match text.parse::<i128>() {
                    // A clock that has run out may show less than nothing.
                    Ok(number) => given.push((key, number.clamp(0, 1 << 53) as u64)),
                    Err(_) => report_error(Error::bad_input(format!(
                        "`{key}` takes a whole number, not {}",
                        RuleError::quote(text)
                    ))),
                }
            } else {
                report_error(Error::unknown("limit", key, KEYS));
            }
        }
        let number = |key: &str| given.iter().rfind(|(name, _)| *name == key).map(|&(_, number)| number);
        let [clock, increment] = [["p1time", "p1inc"], ["p2time", "p2inc"]][seat.index()].map(number);
        let share = |clock: u64| {
            (clock / number("movestogo").unwrap_or(MOVES_TO_GO).max(1) + increment.unwrap_or(0) * 3 / 4).min(clock / 2)
        };
        let time = [number("movetime"), clock.map(share)].into_iter().flatten().min().map(Duration::from_millis);
        Self { depth: number("depth"), nodes: number("nodes"), time, is_infinite }
    }

    /// The player under these limits as well as its own, and when it is to be stopped.
    pub(super) fn applied(&self, arena: &Arena, player: &Settings) -> (Settings, Option<Duration>) {
        let mut player = player.clone();
        let seats = arena.seats();
        // A player such as `random` has no limits to tighten.
        if player.has("kind") && !player.has("program") && arena.knobs_of(&player).is_empty() {
            return (player, self.time);
        }
        let keys = arena.limit_keys(&player);
        for knob in arena.knobs_of(&player) {
            let asked =
                [(keys.depth, self.depth), (keys.nodes, self.nodes)].into_iter().find(|(key, _)| *key == knob.name);
            let Some((key, Some(asked))) = asked else { continue };
            let asked = (asked as f64).clamp(knob.min, knob.max);
            player.set_number(key, player.number(key).map_or(asked, |own| own.min(asked)));
            for key in seats.map(|seat| format!("{seat}.{key}")) {
                player.number(&key).into_iter().for_each(|own| player.set_number(&key, own.min(asked)));
            }
        }
        if !is_unlimited(&player, seats, keys) {
            return (player, self.time);
        }
        // An engine sizes its table by its time. Rounded up, that seldom changes from one move to
        // the next, so the engine and what it has learnt are kept.
        let time = self.time.unwrap_or(if self.is_infinite { LONGEST_TIME } else { DEFAULT_TIME });
        let rounded = time.as_millis().next_power_of_two().min(LONGEST_TIME.as_millis());
        player.set_text(keys.time, &format!("{rounded}ms"));
        (player, Some(time))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(line: &str, seat: Seat) -> u128 {
        Go::read(&line.split(' ').collect::<Vec<_>>(), seat, |error| panic!("{error}")).time.unwrap().as_millis()
    }

    #[test]
    fn a_move_takes_a_share_of_its_own_clock_and_never_all_of_it() {
        let line = "p1time 25000 p2time 100 p1inc 400 p2inc 5000";
        assert_eq!([millis(line, Seat::First), millis(line, Seat::Second)], [1300, 50]);
        assert_eq!(millis("p1time -5 p2time 100 movestogo 0", Seat::First), 0);
    }
}
