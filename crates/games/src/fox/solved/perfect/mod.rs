//! The player that reads its moves from the table.

mod route;

use std::cmp::Reverse;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::Game;
use renard_rules::fox::{FOX, FoxAndHens, HENS, History, Move, Position};
use renard_search::fox::{Engine, Level};
use renard_search::{Fault, Player, Stop};
use renard_solve::fox::Table;
use renard_store::{Error, Hash, Result};

use self::route::Routes;
use super::tables::Tables;
use super::{legal_moves, times_seen, would_repeat};

/// The search that stands in for distances where there are none, for each move it ranks.
const FALLBACK_NODES: u64 = 500;

pub(super) struct Perfect {
    tables: Arc<Tables>,
    /// The most hens with which it reads distances.
    distances: u32,
    routes: Routes,
    fallback_engine: Engine,
    random: ChaCha8Rng,
}

/// The table, as far as the player may read it for one move.
struct Prober<'a> {
    table: &'a Table,
    distances: bool,
}

impl Prober<'_> {
    /// The hens' moves to a win, if they have one. Without distances, every win takes 0.
    fn moves_to_win(&self, position: &Position) -> Result<Option<u32>> {
        if self.distances {
            return Ok(self.table.probe(position)?.moves_to_win());
        }
        Ok(self.table.hens_win(position)?.then_some(0))
    }

    /// Of the moves in a position, how many in a thousand leave the side that plays them the loser.
    fn blunders_per_mille(&self, position: &Position) -> Result<usize> {
        let moves = legal_moves(position);
        let mut losing = 0;
        for &chosen in &moves {
            losing += usize::from(self.table.hens_win(&position.after(chosen))? != (position.to_move() == HENS));
        }
        Ok(1_000 * losing / moves.len().max(1))
    }
}

/// A few plies of both sides, from a position that the hens win and from one that the fox holds.
pub(super) fn fingerprint(tables: &Arc<Tables>) -> Result<u64> {
    const POSITIONS: [&str; 2] = ["HHH/1HH/1HHHH2/7/2F4/3/3 f", "3/1HH/H1FHH1H/7/7/H1H/1H1 f"];
    const PLIES: usize = 4;
    let mut hash = Hash::of("perfect");
    for text in POSITIONS {
        let mut game = History::new(text.parse().map_err(Error::failed)?);
        tables.require(game.position())?;
        let mut player = Perfect::new(tables.clone(), 0)?;
        for _ in 0..PLIES {
            if game.ending().is_none() {
                let chosen = player.choose(&FoxAndHens, &game, &Stop::never()).map_err(Error::failed)?;
                hash = hash.and(chosen.to_string());
                FoxAndHens.play(&mut game, chosen);
            }
        }
    }
    Ok(hash.number())
}

impl Perfect {
    pub(super) fn new(tables: Arc<Tables>, distances: u32) -> Result<Self> {
        let mut level = Level::default();
        level.nodes = Some(FALLBACK_NODES);
        let fallback_engine = Engine::new(&level).map_err(Error::failed)?;
        Ok(Self { tables, distances, routes: Routes::default(), fallback_engine, random: ChaCha8Rng::seed_from_u64(0) })
    }

    /// The moves that are as good as any other.
    fn best_moves(&mut self, game: &History, stop: &Stop<'_>) -> Result<Vec<Move>> {
        let tables = self.tables.clone();
        let position = game.position();
        tables.require(position)?;
        let prober = Prober { table: &tables.table, distances: position.hens().len() <= self.distances };
        let hens_win = prober.moves_to_win(position)?.is_some();
        match (position.to_move(), hens_win) {
            (HENS, true) => self.convert(&prober, game, stop),
            (HENS, false) => swindle(&prober, game),
            (FOX, true) => self.resist(&prober, game, stop),
            (FOX, false) => hold(&prober, game),
        }
    }

    fn convert(&mut self, prober: &Prober, game: &History, stop: &Stop<'_>) -> Result<Vec<Move>> {
        let position = game.position();
        let any_barred = game.repeatable().iter().any(|earlier| would_repeat(game, earlier));
        if prober.distances && !any_barred {
            let length = |chosen| Ok(prober.moves_to_win(&position.after(chosen))?.map(Reverse));
            return best(legal_moves(position), length);
        }
        match self.routes.first_moves(prober, game, stop)? {
            moves if moves.is_empty() => swindle(prober, game),
            moves if prober.distances => Ok(moves),
            moves => best(moves, |chosen| self.evaluate(&position.after(chosen), stop)),
        }
    }

    /// The longest defence, and of those the one that gives the hens most ways to go wrong.
    fn resist(&mut self, prober: &Prober, game: &History, stop: &Stop<'_>) -> Result<Vec<Move>> {
        let position = game.position();
        let longest = best(legal_moves(position), |chosen| {
            let after = position.after(chosen);
            let length = match prober.moves_to_win(&after)? {
                Some(moves) if prober.distances => i64::from(moves),
                _ => -self.evaluate(&after, stop)?,
            };
            Ok((would_repeat(game, &after), length))
        })?;
        best(longest, |chosen| {
            Ok((prober.blunders_per_mille(&position.after(chosen))?, times_seen(game, &position.after(chosen))))
        })
    }

    /// How well the hens stand, by a small search.
    fn evaluate(&mut self, position: &Position, stop: &Stop<'_>) -> Result<i64> {
        if let Some(ending) = position.ending() {
            return Ok(if ending.outcome().winner == Some(HENS) { i32::MAX } else { i32::MIN }.into());
        }
        self.fallback_engine.choose(&FoxAndHens, &History::new(position.with_plies(0)), stop).map_err(Error::failed)?;
        let score = i64::from(self.fallback_engine.analysis().map_or(0, |analysis| analysis.score));
        Ok(if position.to_move() == HENS { score } else { -score })
    }
}

/// A hold is only a draw at the move cap, so the fox also makes for captures and repetitions.
fn hold(prober: &Prober, game: &History) -> Result<Vec<Move>> {
    let position = game.position();
    best(legal_moves(position), |chosen| {
        let after = position.after(chosen);
        let holds = !prober.table.hens_win(&after)?;
        Ok((fox_has_won(game, &after), holds, chosen.captures().len(), times_seen(game, &after)))
    })
}

/// Hens who cannot force a win keep their numbers, avoid repetition and set traps.
fn swindle(prober: &Prober, game: &History) -> Result<Vec<Move>> {
    let position = game.position();
    best(legal_moves(position), |chosen| {
        let after = position.after(chosen);
        let replies = legal_moves(&after);
        let loses = fox_has_won(game, &after) || replies.iter().any(|&reply| fox_has_won(game, &after.after(reply)));
        let taken = replies.iter().map(|reply| reply.captures().len()).max();
        let wins = prober.table.hens_win(&after)?;
        Ok((!loses, wins, Reverse(taken), Reverse(times_seen(game, &after)), prober.blunders_per_mille(&after)?))
    })
}

fn fox_has_won(game: &History, next: &Position) -> bool {
    next.ending().map_or_else(|| would_repeat(game, next), |ending| ending.outcome().winner == Some(FOX))
}

/// The moves with the highest rank.
fn best<R: Ord>(moves: Vec<Move>, mut rank: impl FnMut(Move) -> Result<R>) -> Result<Vec<Move>> {
    if moves.len() < 2 {
        return Ok(moves);
    }
    let ranks = moves.iter().map(|&chosen| rank(chosen)).collect::<Result<Vec<R>>>()?;
    let highest = ranks.iter().max();
    Ok(moves.into_iter().zip(&ranks).filter(|&(_, rank)| Some(rank) == highest).map(|(chosen, _)| chosen).collect())
}

impl Player<FoxAndHens> for Perfect {
    fn new_game(&mut self, seed: u64) -> std::result::Result<(), Fault> {
        (self.random, self.routes) = (ChaCha8Rng::seed_from_u64(seed), Routes::default());
        self.fallback_engine.new_game(seed)
    }

    fn choose(&mut self, _rules: &FoxAndHens, game: &History, stop: &Stop<'_>) -> std::result::Result<Move, Fault> {
        if game.ending().is_some() {
            return Err(Fault::fatal("the game is over"));
        }
        let moves = self.best_moves(game, stop).map_err(|error| Fault::fatal(error.to_string()))?;
        Ok(moves[self.random.random_range(0..moves.len() as u32) as usize])
    }
}
