//! Counting one side's plain mistakes in a game.

use renard_rules::Seat;
use renard_rules::fox::{FOX, History, Move};

/// A mistake that anybody can see, with no solved table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mistake {
    /// The fox could jump, and stepped.
    CapturePassedUp,
    /// With a choice of moves, and no jump among them, a piece stepped back to where it had just come from.
    MoveUndone,
    /// A move would have won at once, and another was played.
    WinMissed,
}

impl Mistake {
    pub(super) const ALL: [Self; 3] = [Self::CapturePassedUp, Self::MoveUndone, Self::WinMissed];

    /// Those that a seat can make.
    pub(super) fn of(seat: Seat) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&mistake| mistake != Self::CapturePassedUp || seat == FOX)
    }
}

/// For each kind of mistake, how often a side made it in one game, and on how many turns it could have.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Counts([(u64, u64); 3]);

impl Counts {
    pub(super) fn of(game: &History, seat: Seat) -> Self {
        let mut counts = Self::default();
        let mut before = History::new(*game.opening());
        let mut last = None;
        for &played in game.moves() {
            if before.position().to_move() == seat {
                counts.judge(&before, played, last);
                last = Some(played);
            }
            before.play(played);
        }
        counts
    }

    pub(super) fn get(&self, mistake: Mistake) -> (u64, u64) {
        self.0[mistake as usize]
    }

    fn add(&mut self, mistake: Mistake, was_made: bool) {
        let (made, turns) = &mut self.0[mistake as usize];
        *made += u64::from(was_made);
        *turns += 1;
    }

    /// `last` is the same side's move before.
    fn judge(&mut self, before: &History, played: Move, last: Option<Move>) {
        let mut legal = Vec::new();
        before.position().moves(&mut legal);
        if legal.iter().any(|chosen| chosen.is_jump()) {
            self.add(Mistake::CapturePassedUp, !played.is_jump());
        } else if let Some(last) = last.filter(|_| legal.len() > 1) {
            self.add(Mistake::MoveUndone, (played.from(), played.to()) == (last.to(), last.from()));
        }
        let wins = |chosen: Move| {
            let mut after = before.clone();
            after.play(chosen);
            after.ending().and_then(|ending| ending.outcome().winner) == Some(before.position().to_move())
        };
        if legal.into_iter().any(wins) {
            self.add(Mistake::WinMissed, !wins(played));
        }
    }
}

#[cfg(test)]
mod tests {
    use renard_rules::fox::{FOX, FoxAndHens, HENS, History};
    use renard_rules::play_line;

    use super::Counts;

    fn game(position: &str, moves: &str) -> History {
        let mut game = History::new(position.parse().unwrap());
        play_line(&FoxAndHens, &mut game, moves.split(' '), |_, _| {}).unwrap();
        game
    }

    #[test]
    fn a_step_back_counts_as_undone_only_on_a_turn_without_a_jump() {
        // Each side steps back once. At the end the fox could jump over d4, and does not.
        let game = game("3/3/7/3F3/HHHHHHH/HHH/HHH h", "a3-a4 d4-d5 a4-b4 d5-d4 b4-a4 d4-e4 d3-d4 e4-e5");
        assert_eq!(Counts::of(&game, FOX), Counts([(1, 1), (1, 2), (0, 0)]));
        assert_eq!(Counts::of(&game, HENS), Counts([(0, 0), (1, 3), (0, 0)]));
    }

    #[test]
    fn a_jump_that_would_leave_eight_hens_is_a_win_in_one() {
        let position = "3/3/7/3F3/HHHHHHH/H1H/3 f";
        assert_eq!(Counts::of(&game(position, "d4-d5"), FOX), Counts([(1, 1), (0, 0), (1, 1)]));
        assert_eq!(Counts::of(&game(position, "d4xd2"), FOX), Counts([(0, 1), (0, 0), (0, 1)]));
    }
}
