//! The state of one simulation, and random play from it to the end of the game.

use renard_rules::{Seat, Status};

use crate::generic::budget::{Budget, Halt, NO_MOVE};
use crate::generic::{Random, Searchable};

/// A playout that lasts longer counts as a draw, so that rules without a move cap cannot hang a search.
const LONGEST_PLAYOUT: u32 = 10_000;

pub(super) const NO_CHANCE: Halt = Halt::Rules("no move of chance has a probability above zero");

/// Who acts next in a simulation.
pub(super) enum Turn {
    /// This seat, with one of [`Simulator::moves`].
    Seat(Seat),
    /// Chance, with one of [`Simulator::chances`].
    Chance,
    /// Nobody: the game is over, with this winner.
    Over(Option<Seat>),
}

pub(super) struct Simulator<'a, 'b, G: Searchable> {
    game: &'a G,
    has_chance: bool,
    pub(super) state: G::State,
    pub(super) moves: Vec<G::Move>,
    pub(super) chances: Vec<(G::Move, f64)>,
    pub(super) budget: &'a mut Budget<'b>,
    pub(super) random: &'a mut Random,
}

impl<'a, 'b, G: Searchable> Simulator<'a, 'b, G> {
    pub(super) fn new(game: &'a G, state: G::State, budget: &'a mut Budget<'b>, random: &'a mut Random) -> Self {
        Self { game, has_chance: game.has_chance(), state, moves: Vec::new(), chances: Vec::new(), budget, random }
    }

    /// Finds who acts next, and lists their moves.
    #[inline(always)]
    pub(super) fn turn(&mut self) -> Result<Turn, Halt> {
        let seat = match self.game.status(&self.state) {
            Status::Over(outcome) => return Ok(Turn::Over(outcome.winner)),
            Status::ToMove(seat) => seat,
        };
        if self.has_chance {
            self.chances.clear();
            self.game.chances(&self.state, &mut self.chances);
            if !self.chances.is_empty() {
                return Ok(Turn::Chance);
            }
        }
        self.moves.clear();
        self.game.legal_moves(&self.state, seat, &mut self.moves);
        if self.moves.is_empty() { Err(NO_MOVE) } else { Ok(Turn::Seat(seat)) }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, chosen: G::Move) -> Result<(), Halt> {
        self.budget.visit()?;
        self.game.play(&mut self.state, chosen);
        Ok(())
    }

    /// One of the listed moves of chance.
    pub(super) fn roll(&mut self) -> Result<G::Move, Halt> {
        let drawn = self.random.weighted(&self.chances, |&(_, probability)| probability).ok_or(NO_CHANCE)?;
        Ok(self.chances[drawn].0)
    }

    /// The winner after random moves, given what [`Self::turn`] has just found.
    pub(super) fn play_out(&mut self, mut turn: Turn) -> Result<Option<Seat>, Halt> {
        for _ in 0..LONGEST_PLAYOUT {
            let chosen = match turn {
                Turn::Over(winner) => return Ok(winner),
                Turn::Chance => self.roll()?,
                Turn::Seat(_) => self.moves[self.random.below(self.moves.len())],
            };
            self.play(chosen)?;
            turn = self.turn()?;
        }
        Ok(None)
    }
}
