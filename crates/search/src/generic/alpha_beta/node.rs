//! Principal variation search below the root. A score changes sign only when the turn passes, so a seat may move twice
//! running.

use renard_rules::{Seat, Status};

use super::evaluation::{Evaluation, INFINITE};
use super::ordering::{History, Killers, bring_forward};
use super::table::{Bound, Entry, TO_THE_END, Table};
use crate::generic::budget::{Budget, Halt, NO_MOVE};
use crate::generic::{Searchable, WIN};

/// What one ply of the search keeps, so that nothing is allocated at a node.
pub(super) struct Frame<G: Searchable> {
    pub(super) state: G::State,
    /// The best play from here.
    pub(super) line: Vec<G::Move>,
    moves: Vec<G::Move>,
    killers: Killers<G::Move>,
}

impl<G: Searchable> Frame<G> {
    pub(super) fn new(state: G::State) -> Self {
        Self { state, line: Vec::new(), moves: Vec::new(), killers: Killers::default() }
    }

    pub(super) fn forget(&mut self) {
        self.killers = Killers::default();
    }
}

/// The scores between which the exact one matters.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

pub(super) struct Context<'a, 'b, G: Searchable> {
    pub(super) game: &'a G,
    pub(super) evaluation: &'a mut Evaluation,
    pub(super) table: &'a mut Table<G::Move>,
    pub(super) history: &'a mut [History<G::Move>; 2],
    pub(super) budget: &'a mut Budget<'b>,
    /// How many lines were judged before the end of the game.
    pub(super) horizons: u64,
}

impl<G: Searchable> Context<'_, '_, G> {
    /// The score of the first frame's state for `seat`, who has just moved. A move that is expected to be worse than an
    /// earlier one is `scouted`: it is first tried with a null window, which is cheaper.
    pub(super) fn value(
        &mut self,
        frames: &mut [Frame<G>],
        seat: Seat,
        depth: u32,
        ply: u32,
        window: Window,
        scouted: bool,
    ) -> Result<i32, Halt> {
        frames[0].line.clear();
        let mover = match self.game.status(&frames[0].state) {
            Status::Over(outcome) => {
                let win = WIN - ply as i32;
                return Ok(outcome.winner.map_or(0, |winner| if winner == seat { win } else { -win }));
            }
            Status::ToMove(_) if depth == 0 => {
                self.horizons += 1;
                return Ok(self.evaluation.score(self.game, &frames[0].state, seat));
            }
            Status::ToMove(mover) => mover,
        };
        let mut search = |window: Window| {
            if mover == seat {
                return self.search(frames, mover, depth, ply, window);
            }
            Ok(-self.search(frames, mover, depth, ply, Window { alpha: -window.beta, beta: -window.alpha })?)
        };
        if scouted && depth > 1 && window.alpha + 1 < window.beta {
            let score = search(Window { beta: window.alpha + 1, ..window })?;
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        search(window)
    }

    /// The score for `seat`, who is to move.
    fn search(
        &mut self,
        frames: &mut [Frame<G>],
        seat: Seat,
        depth: u32,
        ply: u32,
        window: Window,
    ) -> Result<i32, Halt> {
        let (frame, deeper) = frames.split_first_mut().expect("there is a frame for each ply");
        let key = self.game.key(&frame.state);
        let entry = key.and_then(|key| self.table.probe(key, ply));
        // On the principal variation the search goes on, so that its line is whole.
        if let Some(entry) = entry.filter(|entry| window.alpha + 1 == window.beta && entry.settles(depth, window)) {
            self.horizons += u64::from(entry.depth != TO_THE_END);
            return Ok(entry.score);
        }

        frame.moves.clear();
        self.game.legal_moves(&frame.state, seat, &mut frame.moves);
        let favourites = entry.map(|entry| entry.best).into_iter().chain(frame.killers.moves());
        bring_forward(&mut frame.moves, favourites.chain(self.history[seat.index()].moves()));

        let horizons = self.horizons;
        let mut best = *frame.moves.first().ok_or(NO_MOVE)?;
        let mut score = -INFINITE;
        for (index, &chosen) in frame.moves.iter().enumerate() {
            self.budget.visit()?;
            deeper[0].state.clone_from(&frame.state);
            self.game.play(&mut deeper[0].state, chosen);
            let narrowed = Window { alpha: window.alpha.max(score), ..window };
            let value = self.value(deeper, seat, depth - 1, ply + 1, narrowed, index > 0)?;
            if value > score {
                (best, score) = (chosen, value);
            }
            if value > narrowed.alpha {
                frame.line.clear();
                frame.line.push(chosen);
                frame.line.extend(&deeper[0].line);
            }
            // Nothing beats a win on the spot.
            if value >= window.beta || value == WIN - ply as i32 - 1 {
                frame.killers.add(chosen);
                self.history[seat.index()].reward(chosen, depth);
                break;
            }
        }

        if let Some(key) = key {
            let depth = if self.horizons == horizons { TO_THE_END } else { depth as u8 };
            self.table.store(key, ply, Entry { best, score, depth, bound: Bound::of(score, window) });
        }
        Ok(score)
    }
}
