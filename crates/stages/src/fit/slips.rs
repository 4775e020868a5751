//! How often a side makes each kind of mistake, counted alike in logged games and in simulated ones.

use std::collections::BTreeMap;

use renard_core::{ActivePlayer, Arena, Contender, Settings, Slip};
use renard_rules::{Seat, Status};
use renard_search::Stop;
use renard_stats::{Interval, share_of_turns};
use renard_store::Result;

/// In a game that knows no mistakes of its own, about so many plies are judged by search.
const PLIES_JUDGED: usize = 10;
const GLANCE_NODES: f64 = 20.0;

/// For each kind of mistake, how often it was made in each game, and on how many turns it could have been.
#[derive(Default)]
pub(super) struct SlipCounts(BTreeMap<&'static str, Vec<(u64, u64)>>);

impl SlipCounts {
    pub(super) fn kinds(&self) -> impl Iterator<Item = &'static str> {
        self.0.keys().copied()
    }

    /// How often one was made, and on how many turns it could have been.
    pub(super) fn total(&self, kind: &str) -> (u64, u64) {
        self.0.get(kind).into_iter().flatten().fold((0, 0), |total, game| (total.0 + game.0, total.1 + game.1))
    }

    pub(super) fn rate(&self, kind: &str) -> Interval {
        share_of_turns(self.0.get(kind).into_iter().flatten().copied())
    }
}

pub(super) struct Judge {
    arena: Arena,
    /// A glance and a search, for a game that knows no mistakes of its own.
    searchers: [ActivePlayer; 2],
}

impl Judge {
    pub(super) fn new(arena: &Arena, strongest: &Contender) -> Result<Self> {
        let mut limits = Settings::default();
        limits.set_number(strongest.limit_keys().nodes, GLANCE_NODES);
        let glance = arena.limited(strongest, &limits).unwrap_or_else(|_| strongest.clone());
        Ok(Self { arena: arena.clone(), searchers: [arena.activate(&glance)?, arena.activate(strongest)?] })
    }

    pub(super) fn count(&mut self, counts: &mut SlipCounts, opening: &str, moves: &str, seat: Seat) -> Result<()> {
        let slips = match self.arena.slips(opening, moves, seat)? {
            Some(slips) => slips,
            None => self.by_search(opening, moves, seat)?,
        };
        let mut in_game = BTreeMap::<_, (u64, u64)>::new();
        for (kind, was_made) in slips {
            let (made, turns) = in_game.entry(kind).or_default();
            (*made, *turns) = (*made + u64::from(was_made), *turns + 1);
        }
        in_game.into_iter().for_each(|(kind, count)| counts.0.entry(kind).or_default().push(count));
        Ok(())
    }

    fn by_search(&mut self, opening: &str, moves: &str, seat: Seat) -> Result<Vec<Slip>> {
        let moves: Vec<&str> = moves.split_whitespace().collect();
        let mut slips = Vec::new();
        // An odd stride comes to both seats.
        for ply in (0..moves.len()).step_by((moves.len() / PLIES_JUDGED) | 1) {
            let before = moves[..ply].join(" ");
            let now = self.arena.situation(opening, &before)?;
            if now.status != Status::ToMove(seat) || now.by_chance || now.moves.len() < 2 {
                continue;
            }
            // One move can be spelt in several ways, so positions are compared.
            let after = |chosen: &str| Ok(self.arena.situation(opening, &format!("{before} {chosen}"))?.position);
            let [glance, search] = self.searchers.each_mut().map(|searcher| -> Result<String> {
                searcher.new_game(ply as u64)?;
                after(&searcher.think(opening, &before, &Stop::never())?.best.unwrap_or_default())
            });
            let (glance, played) = (glance?, after(moves[ply])?);
            slips.push(match glance == search? {
                true => ("misses a move that a glance finds", played != glance),
                false => ("trusts a glance that a search refutes", played == glance),
            });
        }
        Ok(slips)
    }
}
