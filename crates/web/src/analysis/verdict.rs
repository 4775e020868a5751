//! Who is better, from the surest source that has something to say.

use renard_rules::Seat;
use renard_rules::fox::{FOX, HENS, Move, PLY_CAP, Position};
use renard_search::Analysis;
use renard_search::fox::plies_to_win;
use renard_solve::fox;
use serde_json::{Value, json};

/// No win in the solved table takes the hens more moves than this.
const LONGEST_WIN: u32 = 109;
/// The score, with the default weights, at which the solved table gives the hens about half of the positions.
const EVEN_SCORE: i32 = 100;
/// An estimate moves up one of its five grades at each of these distances from [`EVEN_SCORE`].
const GRADE_STEPS: [i32; 4] = [-125, -50, 50, 125];
/// At this distance from [`EVEN_SCORE`], an estimate goes as far along the scale as one can.
const FULL_SCALE: f64 = 300.0;
/// The rest of the scale is for results that are certain.
const SUREST_ESTIMATE: f64 = 0.9;

/// What the solved table says of a position.
#[derive(Clone, Copy)]
pub(super) enum Solved {
    /// The hens cannot force a win.
    Hold,
    /// They can, but not before the move cap.
    WinTooLate,
    /// They can, before the cap, in so many moves.
    WinIn(u32),
    /// They can, and only the distance table could say how soon.
    Win,
}

impl Solved {
    pub(super) fn new(value: fox::Value, position: &Position) -> Self {
        match value.moves_to_win() {
            _ if !value.hens_win() => Self::Hold,
            Some(moves) if value.hens_win_in_time(position) == Some(true) => Self::WinIn(moves),
            Some(_) => Self::WinTooLate,
            None => Self::Win,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The search sees a win in so many of the winner's moves.
    ForcedWin { winner: Seat, moves: u32 },
    /// The table gives the hens a win that comes before the move cap. The distance table also says how soon.
    SolvedWin { moves: Option<u32> },
    /// The table gives the hens a win, but not its length, and they have only so many moves left.
    SolvedWinUnlessCapped { moves_left: u32 },
    /// The table says that the hens cannot force a win.
    SolvedHold,
    /// Neither side can force a win before the move cap.
    MoveCap,
    /// The search's score, for the hens.
    Estimate(i32),
}

impl Verdict {
    pub(super) fn new(position: &Position, search: &Analysis<Move>, solved: Option<Solved>) -> Self {
        let hens_to_move = position.to_move() == HENS;
        let score = if hens_to_move { search.score } else { -search.score };
        if let Some(plies) = plies_to_win(score) {
            let winner = if plies > 0 { HENS } else { FOX };
            return Self::ForcedWin { winner, moves: plies.unsigned_abs().div_ceil(2) };
        }
        let plies_left = u32::from(PLY_CAP - position.plies());
        let moves_left = (plies_left + u32::from(hens_to_move)) / 2;
        let search_ends_in_draw = search.depth >= plies_left && score == 0;
        match solved {
            Some(Solved::WinIn(moves)) => Self::SolvedWin { moves: Some(moves) },
            Some(Solved::WinTooLate) => Self::MoveCap,
            _ if search_ends_in_draw => Self::MoveCap,
            Some(Solved::Win) if moves_left >= LONGEST_WIN => Self::SolvedWin { moves: None },
            Some(Solved::Win) => Self::SolvedWinUnlessCapped { moves_left },
            Some(Solved::Hold) => Self::SolvedHold,
            None => Self::Estimate(score),
        }
    }

    /// Its place on a scale from −1, won by the fox, to 1, won by the hens.
    fn balance(self) -> f64 {
        match self {
            Self::ForcedWin { winner: FOX, .. } => -1.0,
            Self::ForcedWin { .. } | Self::SolvedWin { .. } => 1.0,
            // The fewer moves are left, the likelier a draw.
            Self::SolvedWinUnlessCapped { moves_left } => {
                SUREST_ESTIMATE * f64::from(moves_left) / f64::from(LONGEST_WIN)
            }
            // A hold may be only a draw.
            Self::SolvedHold => -SUREST_ESTIMATE,
            Self::MoveCap => 0.0,
            Self::Estimate(score) => SUREST_ESTIMATE * (f64::from(score - EVEN_SCORE) / FULL_SCALE).clamp(-1.0, 1.0),
        }
    }

    pub(super) fn to_json(self) -> Value {
        let mut value = match self {
            Self::ForcedWin { winner, moves } => json!({ "kind": "forcedWin", "seat": winner.index(), "moves": moves }),
            Self::SolvedWin { moves } => json!({ "kind": "solvedWin", "moves": moves }),
            Self::SolvedWinUnlessCapped { moves_left } => {
                json!({ "kind": "solvedWinUnlessCapped", "moves": moves_left })
            }
            Self::SolvedHold => json!({ "kind": "solvedHold" }),
            Self::MoveCap => json!({ "kind": "moveCap" }),
            Self::Estimate(score) => {
                let grade = GRADE_STEPS.iter().filter(|&&step| score - EVEN_SCORE >= step).count();
                json!({ "kind": "estimate", "grade": grade, "score": score, "even": EVEN_SCORE })
            }
        };
        value["balance"] = self.balance().into();
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With the hens to move after so many plies, and a search that is ten plies deep.
    fn verdict(plies: u16, score: i32, solved: Option<Solved>) -> Verdict {
        let mut search = Analysis::new(score, Vec::new());
        search.depth = 10;
        Verdict::new(&Position::START.with_plies(plies), &search, solved)
    }

    #[test]
    fn a_win_in_the_table_counts_only_if_it_comes_before_the_move_cap() {
        assert_eq!(verdict(82, 200, Some(Solved::Win)), Verdict::SolvedWin { moves: None });
        assert_eq!(verdict(84, 200, Some(Solved::Win)), Verdict::SolvedWinUnlessCapped { moves_left: 108 });
        assert_eq!(verdict(296, 0, Some(Solved::Win)), Verdict::MoveCap);
        assert_eq!(verdict(280, 200, Some(Solved::WinTooLate)), Verdict::MoveCap);
        assert_eq!(verdict(280, 200, Some(Solved::WinIn(9))), Verdict::SolvedWin { moves: Some(9) });
    }

    #[test]
    fn a_score_of_zero_is_a_draw_only_if_the_search_reached_the_cap() {
        assert_eq!([288, 290].map(|plies| verdict(plies, 0, None)), [Verdict::Estimate(0), Verdict::MoveCap]);
    }

    #[test]
    fn the_table_overrules_an_estimate() {
        assert_eq!(verdict(0, 200, Some(Solved::Hold)), Verdict::SolvedHold);
    }
}
