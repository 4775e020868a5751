//! Counting one side's plain mistakes in a game.

use renard_harness::Slip;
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
        for &played in game.moves() {
            if before.position().to_move() == seat {
                judge(&before, played, |mistake, was_made| counts.add(mistake, was_made));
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
}

/// Hands over each mistake that was possible on a turn, and whether the move that was played made it.
fn judge(before: &History, played: Move, mut found: impl FnMut(Mistake, bool)) {
    let mut legal = Vec::new();
    before.position().moves(&mut legal);
    if legal.iter().any(|chosen| chosen.is_jump()) {
        found(Mistake::CapturePassedUp, !played.is_jump());
    } else if let ([.., last, _], [_, _, ..]) = (before.moves(), &legal[..]) {
        found(Mistake::MoveUndone, (played.from(), played.to()) == (last.to(), last.from()));
    }
    let mut after = before.clone();
    let mut wins = |chosen: Move| {
        after.clone_from(before);
        after.play(chosen);
        after.ending().and_then(|ending| ending.outcome().winner) == Some(before.position().to_move())
    };
    if legal.into_iter().any(&mut wins) {
        found(Mistake::WinMissed, !wins(played));
    }
}

/// The mistakes of one turn that tell kinds of people apart. A sacrifice counts too, since few are sound.
pub(in crate::fox) fn slips(before: &History, played: Move) -> Vec<Slip> {
    let mut slips = Vec::new();
    judge(before, played, |mistake, was_made| match mistake {
        Mistake::CapturePassedUp => slips.push(("passes up a capture", was_made)),
        Mistake::MoveUndone => slips.push(("undoes the last move", was_made)),
        // No simulated player does.
        Mistake::WinMissed => {}
    });
    let position = before.position();
    let mut legal = Vec::new();
    position.moves(&mut legal);
    let exposes = |&step: &Move| !position.after(step).threatened().is_empty();
    let longest = legal.iter().map(|chosen| chosen.captures().len()).max().unwrap_or(0);
    if position.to_move() != FOX && legal.iter().any(exposes) && !legal.iter().all(exposes) {
        slips.push(("leaves a hen to be taken", exposes(&played)));
    } else if played.is_jump() && longest > 1 {
        slips.push(("cuts a chain of jumps short", played.captures().len() < longest));
    }
    slips
}

#[cfg(test)]
mod tests {
    use renard_rules::fox::{FOX, FoxAndHens, HENS, History};
    use renard_rules::play_line;

    use super::{Counts, slips};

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

    #[test]
    fn a_hen_left_to_be_taken_and_a_chain_cut_short_are_slips() {
        let slips = |position: &str, chosen: &str| {
            let played = game(position, chosen).moves()[0];
            slips(&History::new(position.parse().unwrap()), played)
        };
        assert_eq!(slips("start", "c3-c4"), [("leaves a hen to be taken", true)]);
        assert_eq!(slips("start", "a3-a4"), [("leaves a hen to be taken", false)]);
        let chain = "HHH/HHH/7/3F3/HH1H2H/2H/H1H f";
        assert_eq!(slips("HHH/HHH/H6/FH1H3/6H/3/HHH f", "a4xc4")[1], ("cuts a chain of jumps short", true));
        assert_eq!(slips(chain, "d4-d5"), [("passes up a capture", true)]);
    }
}
