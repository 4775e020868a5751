use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};

use renard_rules::fox::{Ending, FEWEST_HENS, HENS, MOST_HENS, PLY_CAP, Points, Position};
use renard_store::Result;

use super::format::{Stored, TableFile};
use super::slice::Slice;
use super::{Kind, NEVER, Totals};

/// Blocks kept decompressed: 50 MB at most.
const CACHED_BLOCKS: usize = 2_048;

/// What a position is worth with best play, with no move cap and no earlier positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    hens_win: bool,
    moves_to_win: Option<u32>,
}

impl Value {
    /// Whether the hens can force a win. If not, the fox holds: he wins, or play goes on for ever.
    pub fn hens_win(&self) -> bool {
        self.hens_win
    }

    /// The fewest moves of the hens that win against the longest defence. `None` if they cannot
    /// win, or without the distance table.
    pub fn moves_to_win(&self) -> Option<u32> {
        self.moves_to_win
    }

    /// Whether the hens can force their win before the move cap, given the plies played in
    /// `position`, whose value this is. `None` for a win of unknown length.
    pub fn hens_win_in_time(&self, position: &Position) -> Option<bool> {
        if !self.hens_win {
            return Some(false);
        }
        // The hens make the last move, and a win on the cap's own ply still counts.
        let plies = (2 * self.moves_to_win?).saturating_sub((position.to_move() == HENS).into());
        Some(u32::from(position.plies()) + plies <= PLY_CAP.into())
    }
}

/// The tables in a data folder. Threads can share it.
#[derive(Debug)]
pub struct Table {
    wins: Vec<LazyFile>,
    distances: Vec<LazyFile>,
    cache: Vec<Mutex<CachedBlock>>,
    pub(super) max_lag: u32,
}

/// One file, opened when it is first needed.
#[derive(Debug)]
struct LazyFile {
    file: TableFile,
    present: bool,
    stored: OnceLock<Result<Stored>>,
}

#[derive(Debug, Default)]
struct CachedBlock {
    key: Option<u64>,
    bytes: Vec<u8>,
}

impl Table {
    /// The tables that a [`Solver`](super::Solver) left in `data`. Nothing is read until it is needed.
    pub fn open(data: &Path) -> Self {
        let parts = |kind| {
            let files = (FEWEST_HENS..=MOST_HENS).map(|hens| TableFile::new(data, kind, hens));
            files.map(|file| LazyFile { present: file.path().exists(), file, stored: OnceLock::new() }).collect()
        };
        let cache = (0..CACHED_BLOCKS).map(|_| Mutex::default()).collect();
        Self { wins: parts(Kind::Wins), distances: parts(Kind::Distances), cache, max_lag: u32::MAX }
    }

    /// The most hens that a position may have and be known, if there is a table at all.
    pub fn most_hens(&self) -> Option<u32> {
        let known = |&hens: &u32| self.part(self.quickest(hens), hens).present;
        (FEWEST_HENS..=MOST_HENS).take_while(known).last()
    }

    /// Whether distances are known with this many hens.
    pub fn has_distances(&self, hens: u32) -> bool {
        hens <= MOST_HENS && (FEWEST_HENS..=hens).all(|hens| self.part(Kind::Distances, hens).present)
    }

    /// An error that says how to build the table, unless it opens for up to this many hens.
    pub fn require(&self, hens: u32) -> Result<()> {
        let mut most_first = (FEWEST_HENS..=hens.min(MOST_HENS)).rev();
        most_first.try_for_each(|hens| self.stored(self.quickest(hens), hens).map(drop))
    }

    /// The totals for each number of hens that is known.
    pub fn totals(&self) -> Result<Vec<Totals>> {
        let known = FEWEST_HENS..=self.most_hens().unwrap_or(0);
        known.map(|hens| Ok(self.stored(self.fullest(hens), hens)?.totals())).collect()
    }

    /// The value of a position.
    pub fn probe(&self, position: &Position) -> Result<Value> {
        let hens = position.hens().len();
        let moves = if self.has_distances(hens) { Some(self.distance(position, |_| Kind::Distances)?) } else { None };
        Ok(match moves {
            Some(moves) => Value { hens_win: moves != NEVER, moves_to_win: (moves != NEVER).then_some(moves.into()) },
            None => Value { hens_win: self.hens_win(position)?, moves_to_win: None },
        })
    }

    /// The values of many positions. Reading them in the table's order is many times quicker than one by one.
    pub fn probe_all(&self, positions: &[Position]) -> Result<Vec<Value>> {
        let mut order: Vec<usize> = (0..positions.len()).collect();
        order.sort_by_cached_key(|&at| {
            let hens = positions[at].hens();
            (hens.len() >= FEWEST_HENS).then(|| Slice::of(hens)).map(|slice| (slice.key(), slice.locate(hens).0))
        });
        let mut values = vec![Value { hens_win: false, moves_to_win: None }; positions.len()];
        for at in order {
            values[at] = self.probe(&positions[at])?;
        }
        Ok(values)
    }

    /// [`Value::hens_win`] alone, which is quicker to find.
    pub fn hens_win(&self, position: &Position) -> Result<bool> {
        Ok(self.distance(position, |hens| self.quickest(hens))? != NEVER)
    }

    fn quickest(&self, hens: u32) -> Kind {
        let only_distances = !self.part(Kind::Wins, hens).present && self.part(Kind::Distances, hens).present;
        if only_distances { Kind::Distances } else { Kind::Wins }
    }

    fn fullest(&self, hens: u32) -> Kind {
        if self.part(Kind::Distances, hens).present { Kind::Distances } else { Kind::Wins }
    }

    fn part(&self, kind: Kind, hens: u32) -> &LazyFile {
        let parts = if kind == Kind::Wins { &self.wins } else { &self.distances };
        &parts[(hens - FEWEST_HENS) as usize]
    }

    fn stored(&self, kind: Kind, hens: u32) -> Result<&Stored> {
        let LazyFile { file, stored, .. } = self.part(kind, hens);
        let open = || file.open(&Slice::layers(hens, self.max_lag).concat()).map_err(|fault| file.advise(&fault));
        stored.get_or_init(open).as_ref().map_err(Clone::clone)
    }

    /// The moves to a win, which the win table gives as 0. Only the hens' turns are stored, so the
    /// fox's takes a look at each of his moves.
    fn distance(&self, position: &Position, kind: impl Fn(u32) -> Kind) -> Result<u8> {
        let hens = position.hens().len();
        if hens < FEWEST_HENS {
            return Ok(NEVER);
        }
        if position.to_move() == HENS {
            return self.look_up(kind(hens), position);
        }
        // The answer must not depend on whether this position happens to need the file.
        self.stored(kind(hens), hens)?;
        if position.ending() == Some(Ending::FullCoop) {
            return Ok(0);
        }
        let mut moves = Vec::with_capacity(8);
        position.moves(&mut moves);
        let mut longest = 0;
        for after in moves.into_iter().map(|chosen| position.after(chosen)) {
            let hens = after.hens().len();
            longest = if hens < FEWEST_HENS { NEVER } else { self.look_up(kind(hens), &after)?.max(longest) };
            if longest == NEVER {
                break;
            }
        }
        Ok(longest)
    }

    fn look_up(&self, kind: Kind, position: &Position) -> Result<u8> {
        let slice = Slice::of(position.hens());
        let hens = position.hens().len();
        let (index, mirrored) = slice.locate(position.hens());
        let (block, at) = (index / kind.block_layouts(), index % kind.block_layouts());
        let position = if mirrored { position.mirrored() } else { *position };
        let free_before = (Points::from_bits((1 << position.fox().index()) - 1) - position.hens()).len() as usize;

        let key = (slice.key() as u64) << 32 | (block as u64) << 1 | u64::from(kind == Kind::Wins);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CACHED_BLOCKS.ilog2())) as usize;
        let mut cached = self.cache[slot].lock().unwrap_or_else(PoisonError::into_inner);
        if cached.key != Some(key) {
            *cached = CachedBlock { key: Some(key), bytes: self.stored(kind, hens)?.block(slice, block)? };
        }
        let byte = |number: usize| cached.bytes[number * (cached.bytes.len() / kind.record_len(hens)) + at];
        Ok(match kind {
            Kind::Wins => (byte(free_before / 8) >> (free_before % 8) & 1) * NEVER,
            Kind::Distances => byte(free_before),
        })
    }
}
