//! The switches and margins of the search, each declared once.

use renard_eval::fox::UNIT;
use serde::{Deserialize, Serialize};

use crate::Knob;

/// Makes the table that files hold, its resolved form and its knobs from one list.
macro_rules! search_options {
    (
        switches { $($(#[$switch_doc:meta])* $switch:ident,)* }
        numbers { $($(#[$number_doc:meta])* $number:ident = $default:literal in 0..=$max:literal by $step:literal,)* }
    ) => {
        /// The `[search]` table of a level. Every switch is on unless it is set to `false`.
        /// Margins are in the units of the weights.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        #[doc(alias = "SearchOptions")]
        pub struct Search {
            $($(#[$switch_doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $switch: Option<bool>,)*
            $($(#[$number_doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $number: Option<f64>,)*
        }

        /// [`Search`] with every default filled in. Numbers are fixed-point, like scores.
        #[derive(Clone, Copy, Debug)]
        pub(super) struct SearchOptions {
            $(pub $switch: bool,)*
            $(pub $number: i32,)*
        }

        impl Search {
            /// These keys, and those of `base` that are not given here.
            pub(super) fn over(&self, base: &Self) -> Self {
                Self { $($switch: self.$switch.or(base.$switch),)* $($number: self.$number.or(base.$number),)* }
            }

            pub(super) fn defaults() -> Self {
                Self { $($switch: Some(true),)* $($number: Some($default),)* }
            }

            pub(super) fn resolved(&self) -> SearchOptions {
                SearchOptions {
                    $($switch: self.$switch.unwrap_or(true),)*
                    $($number: (self.$number.unwrap_or($default) * f64::from(UNIT)).round() as i32,)*
                }
            }

            /// Each knob, with its value if one is given.
            pub(super) fn numbers(&self) -> Vec<(Knob, Option<f64>)> {
                vec![$((Knob::real(concat!("search.", stringify!($number)), 0.0, $max, $step), self.$number)),*]
            }
        }
    };
}

search_options! {
    switches {
        /// Tries later moves with a null window first.
        pvs,
        /// Searches each depth in turn. Off, it goes straight to `depth`, which must be given.
        iterative_deepening,
        /// Deepens by two plies at a time, so that the same side always moves last.
        double_steps,
        /// Opens each depth with a narrow window around the last score.
        aspiration,
        /// Remembers positions in a transposition table.
        table,
        /// Tries early the steps that refuted other moves at the same ply.
        killers,
        /// Tries early the step that last refuted the opponent's move.
        countermoves,
        /// Orders steps by how often they have refuted moves.
        history,
        /// Tries late the hens' steps that leave a jump, and early the fox's steps that threaten one.
        threat_order,
        /// Near the end of a line, gives up on hens who provably cannot catch up.
        ceiling,
        /// Knows that a position's third occurrence wins for the fox.
        repetition,
        /// Knows that the game is drawn at the move cap.
        move_cap,
        /// Plays out the fox's jumps at the end of a line.
        quiescence,
        /// Inexact: takes one return to a position within the search as the fox's win.
        early_repetition,
        /// Inexact: trusts table entries from deeper searches, and from other orders of moves.
        grafting,
        /// Inexact: searches late steps less deeply, unless they surprise.
        lmr,
        /// Inexact: near the end of a line, gives up on a position that is far too good to be allowed.
        reverse_futility,
        /// Inexact: near the end of a line, gives up on hens who stand far too badly to catch up.
        futility,
        /// Inexact: near the end of a line, skips the hens' late steps.
        late_move_pruning,
    }
    numbers {
        /// Half the width of the first aspiration window.
        aspiration_window = 24.0 in 0..=10_000.0 by 8.0,
        /// The plies by which every late step is reduced. The total is rounded down to whole moves.
        lmr_base = 0.6 in 0..=4.0 by 0.4,
        /// Further plies of reduction, times ln(depth) × ln(moves tried).
        lmr_growth = 0.6 in 0..=4.0 by 0.2,
        /// How far above the window a position must stand, for each ply left, to be given up.
        reverse_futility_margin = 5.0 in 0..=10_000.0 by 5.0,
        /// How far below the window the hens must stand, for each ply left, to be given up.
        futility_margin = 40.0 in 0..=10_000.0 by 12.0,
        /// How many of the hens' steps are tried for each ply left, before the rest are skipped.
        late_moves = 1.3 in 0..=40.0 by 0.5,
    }
}

impl Search {
    /// Switches off whatever can change the score, which is then the minimax value of the depth.
    pub fn exact() -> Self {
        let off = Some(false);
        Self {
            quiescence: off,
            early_repetition: off,
            grafting: off,
            lmr: off,
            reverse_futility: off,
            futility: off,
            late_move_pruning: off,
            ..Self::default()
        }
    }
}
