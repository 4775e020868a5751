//! Openings from the table's edge: the hens win, but only one or two of their moves keep the win.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use renard_rules::fox::{HENS, Position};
use renard_solve::fox::Table;
use renard_store::{Error, Result};

use super::legal_moves;
use crate::fox::openings::{balanced, is_quiet};

/// With more, nearly every move wins.
const MOST_HENS: u32 = 10;
const MOST_WINNING_MOVES: usize = 2;
/// The fewest moves that lose the win and yet leave no hen to be taken.
const FEWEST_DECOYS: usize = 6;
/// A walk gives up here, when the end of the game is near enough for any search to see.
const LONGEST_WALK: u32 = 50;
/// Walks are made so many at a time, which keeps their order the same on any threads.
const WALKS_AT_ONCE: u64 = 1_024;

/// Up to `count` positions, no two alike or mirrored, in which the hens are to move and win, but only one or two of
/// their moves keep the win, while six or more that look safe give it up.
///
/// They have 9 or 10 hens, or 9 if the table stops there. The same seed gives the same positions from
/// either table. It runs on rayon's current pool; `go_on` hears how many are found, and can interrupt.
pub fn edge_openings(
    table: &Table,
    count: u64,
    seed: u64,
    mut go_on: impl FnMut(u64) -> bool,
) -> Result<Vec<Position>> {
    let most_hens = table.most_hens().unwrap_or(MOST_HENS).min(MOST_HENS);
    table.require(most_hens)?;
    let mut openings = Vec::new();
    let mut seen = HashSet::new();
    for first in (0..).step_by(WALKS_AT_ONCE as usize) {
        let walks = (first..first + WALKS_AT_ONCE).into_par_iter().map(|number| {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            random.set_stream(number);
            walk_to_edge(table, most_hens, &mut random)
        });
        let found = walks.collect::<Result<Vec<_>>>()?.into_iter().flatten();
        let before = openings.len();
        openings.extend(found.filter(|found| seen.insert(found.identity().min(found.mirrored().identity()))));
        if openings.len() as u64 >= count || openings.len() == before {
            break;
        }
        if !go_on(openings.len() as u64) {
            return Err(Error::interrupted());
        }
    }
    openings.truncate(count.try_into().unwrap_or(usize::MAX));
    Ok(openings)
}

/// From an ordinary opening, the hens make any move that keeps the win, and the fox any move at all.
/// Careless play like that drifts to the edge, through positions that look like a game.
fn walk_to_edge(table: &Table, most_hens: u32, random: &mut ChaCha8Rng) -> Result<Option<Position>> {
    let mut openings = std::iter::repeat_with(|| balanced(random.random()));
    let Some(mut position) = openings.find(|opening| opening.hens().len() <= most_hens) else { return Ok(None) };
    for _ in 0..LONGEST_WALK {
        if position.ending().is_some() {
            break;
        }
        let mut next: Vec<Position> = legal_moves(&position).into_iter().map(|chosen| position.after(chosen)).collect();
        if position.to_move() == HENS {
            let wins = next.iter().map(|after| table.hens_win(after)).collect::<Result<Vec<bool>>>()?;
            let decoys = next.iter().zip(&wins).filter(|&(after, &wins)| !wins && is_quiet(after)).count();
            next = next.into_iter().zip(wins).filter_map(|(after, wins)| wins.then_some(after)).collect();
            if (1..=MOST_WINNING_MOVES).contains(&next.len()) && decoys >= FEWEST_DECOYS {
                return Ok(Some(position.with_plies(0)));
            }
        }
        if next.is_empty() {
            break;
        }
        position = next[random.random_range(0..next.len() as u32) as usize];
    }
    Ok(None)
}
