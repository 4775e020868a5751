//! A check of the tables that shares nothing with the solver: it knows only the ordinary rules.

use std::sync::Mutex;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use renard_rules::fox::{FEWEST_HENS, HENS, MOST_HENS, Point, Points, Position};
use renard_store::{Error, Result};

use super::Table;

/// Positions are drawn in families of this many, whose successors lie in the same few blocks.
const FAMILY: u64 = 256;
/// The ranks on which the members of a family differ.
const SHUFFLED_RANKS: [u8; 5] = [0, 1, 2, 5, 6];
/// Stands for the moves to a win where there is none.
const NO_WIN: u32 = u32::MAX;

/// What [`check`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The positions checked.
    pub positions: u64,
    /// Those whose value does not follow from their successors'.
    pub wrong: u64,
    /// One of those.
    pub example: Option<Position>,
}

impl Checked {
    fn merged(self, other: Self) -> Self {
        let example = self.example.or(other.example);
        Self { positions: self.positions + other.positions, wrong: self.wrong + other.wrong, example }
    }
}

/// Checks that the stored values of random positions with this many hens follow from the stored
/// values one move of each side later. Distances are checked where there are any, and the two
/// tables against each other.
///
/// It runs on rayon's current pool. `go_on` hears how many positions are done, and can interrupt.
pub fn check(
    table: &Table,
    hens: u32,
    positions: u64,
    seed: u64,
    go_on: impl FnMut(u64) -> bool + Send,
) -> Result<Checked> {
    if !(FEWEST_HENS..=MOST_HENS).contains(&hens) {
        return Err(Error::bad_input(format!("there is no table for {hens} hens")));
    }
    table.require(hens)?;
    let progress = Mutex::new((0, go_on));
    let check_family = |family: u64| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(family << 4 | u64::from(hens));
        let checked = check_all(table, &draw_family(&mut random, hens, FAMILY.min(positions - family * FAMILY)))?;
        let (done, go_on) = &mut *progress.lock().map_err(|_| Error::interrupted())?;
        *done += checked.positions;
        if go_on(*done) { Ok(checked) } else { Err(Error::interrupted()) }
    };
    (0..positions.div_ceil(FAMILY))
        .into_par_iter()
        .map(check_family)
        .try_reduce(Checked::default, |a, b| Ok(a.merged(b)))
}

pub(super) fn check_all(table: &Table, positions: &[Position]) -> Result<Checked> {
    positions.iter().try_fold(Checked::default(), |checked, position| {
        let distances = table.has_distances(position.hens().len());
        let stored = stored_moves(table, position, distances)?;
        let sound =
            stored == derived_moves(table, position, distances, 2)? && table.hens_win(position)? == (stored != NO_WIN);
        Ok(checked.merged(Checked { positions: 1, wrong: (!sound).into(), example: (!sound).then_some(*position) }))
    })
}

/// Without distances, every win counts as 0 moves.
fn stored_moves(table: &Table, position: &Position, distances: bool) -> Result<u32> {
    Ok(if distances { table.probe(position)?.moves_to_win() } else { table.hens_win(position)?.then_some(0) }
        .unwrap_or(NO_WIN))
}

/// Plain minimax over `plies`, with the table at the leaves.
fn derived_moves(table: &Table, position: &Position, distances: bool, plies: u32) -> Result<u32> {
    if plies == 0 {
        return stored_moves(table, position, distances);
    }
    if let Some(ending) = position.ending() {
        return Ok(if ending.outcome().winner == Some(HENS) { 0 } else { NO_WIN });
    }
    let mut moves = Vec::new();
    position.moves(&mut moves);
    let mut values =
        moves.into_iter().map(|chosen| derived_moves(table, &position.after(chosen), distances, plies - 1));
    if position.to_move() == HENS {
        values.try_fold(NO_WIN, |least, value| Ok(least.min(value?.saturating_add(distances.into()))))
    } else {
        values.try_fold(0, |most, value| Ok(most.max(value?)))
    }
}

/// Different positions with the hens to move, each as likely as any other but for the rare layouts
/// with few relatives, which give way to another family.
fn draw_family(random: &mut ChaCha8Rng, hens: u32, size: u64) -> Vec<Position> {
    let mut family = Vec::new();
    while (family.len() as u64) < size {
        let founder = draw(random, Points::BOARD, hens);
        for _ in family.len() as u64..size {
            let layout = SHUFFLED_RANKS
                .map(Points::rank)
                .into_iter()
                .fold(founder, |layout, rank| (layout - rank) | draw(random, rank, (layout & rank).len()));
            let fox: Option<Point> = draw(random, !layout, 1).next();
            family.extend(fox.and_then(|fox| Position::new(layout, fox, HENS).ok()));
        }
        family.sort_unstable_by_key(Position::identity);
        family.dedup();
    }
    family
}

pub(super) fn draw(random: &mut ChaCha8Rng, among: Points, count: u32) -> Points {
    (0..count).fold(Points::NONE, |drawn, _| {
        let mut left = among - drawn;
        drawn | left.nth(random.random_range(0..left.len()) as usize).map_or(Points::NONE, Points::from)
    })
}
