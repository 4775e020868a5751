//! What the solved table adds to the workbench: the `perfect` player, the `accuracy` and `learn` stages,
//! the review of a game, and openings from the table's edge.
//!
//! ```
//! use renard_games::fox::solved::{Slip, review};
//! use renard_rules::fox::History;
//! use renard_solve::fox::{Solver, Table};
//!
//! let data = tempfile::tempdir()?;
//! Solver::new(data.path()).hens(9).solve(|_progress| true)?;
//!
//! // One step fills the coop, but the hens let the fox in instead.
//! let mut game = History::new("HHH/HHH/2HH1H1/4F2/7/3/3 h".parse()?);
//! game.play(game.position().read_move("f5-g5")?);
//! let judged = review(&Table::open(data.path()), &game)?;
//! assert_eq!(judged[0].slip, Some(Slip::Blunder));
//! assert_eq!(judged[0].better[0].to_string(), "f5-e5");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
mod edge;
mod learn;
mod perfect;
mod review;
mod tables;

use std::path::Path;
use std::sync::Arc;

use renard_harness::{BadSetting, Settings, StageKind};
use renard_rules::fox::{FEWEST_HENS, FoxAndHens, History, MOST_HENS, Move, Position};
use renard_rules::play_line;
use renard_search::Player;
use renard_store::run::GameRecord;
use renard_store::{Error, Result};
use serde::{Deserialize, Serialize};

pub use self::edge::edge_openings;
use self::perfect::Perfect;
pub use self::review::{JudgedMove, Slip, ranked_moves, review};
use self::tables::Tables;

pub(super) const PERFECT: &str = "perfect";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PerfectSettings {
    kind: String,
    /// The most hens with which it reads distances. Its moves depend on that, so a run records it.
    distances: Option<u32>,
}

pub(super) struct Solved {
    tables: Arc<Tables>,
}

impl Solved {
    pub(super) fn new(data: &Path) -> Self {
        Self { tables: Arc::new(Tables::open(data)) }
    }

    /// Checks a player that has a `kind`.
    pub(super) fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        let kind = settings.text("kind").unwrap_or_default();
        if kind != PERFECT {
            return Err(BadSetting::new(
                "kind",
                Error::unknown("kind of player", kind, [PERFECT, "random", "alphabeta", "mcts"]),
            ));
        }
        let mut perfect: PerfectSettings = settings.decode()?;
        let on_disk = (FEWEST_HENS..=MOST_HENS).rev().find(|&hens| self.tables.table.has_distances(hens));
        let distances = *perfect.distances.get_or_insert(on_disk.unwrap_or(0));
        if distances != 0 && !(FEWEST_HENS..=MOST_HENS).contains(&distances) {
            let cause = format!("`distances` must be 0, or from {FEWEST_HENS} to {MOST_HENS} hens");
            return Err(BadSetting::new("distances", Error::bad_input(cause)));
        }
        Ok(Settings::of(&perfect)?)
    }

    pub(super) fn player(&self, settings: &Settings) -> Result<Box<dyn Player<FoxAndHens>>> {
        let distances = settings.decode::<PerfectSettings>()?.distances.unwrap_or(0);
        self.tables.require_any()?;
        self.tables.require_distances(distances)?;
        Ok(Box::new(Perfect::new(self.tables.clone(), distances)?))
    }

    /// A digest of how `perfect` plays without distances, if there is a table to ask.
    pub(super) fn fingerprint(&self) -> Option<u64> {
        perfect::fingerprint(&self.tables).ok()
    }

    /// It asks about every opening and gives the last error, whose advice covers them all.
    pub(super) fn check_openings(&self, sample: impl Iterator<Item = History>) -> Result<()> {
        sample.filter_map(|opening| self.tables.require(opening.position()).err()).last().map_or(Ok(()), Err)
    }

    pub(super) fn exact_score(&self, position: &Position) -> Result<f64> {
        self.tables.require(position)?;
        self.tables.table.hens_win(position).map(f64::from)
    }

    pub(super) fn shipped_players(&self) -> Vec<(Vec<&'static str>, Settings)> {
        let mut settings = Settings::default();
        settings.set_text("kind", PERFECT);
        vec![(vec![PERFECT, "parfait"], settings)]
    }

    pub(super) fn shipped_openings(&self) -> Vec<(&'static str, &'static str)> {
        vec![("edge", include_str!("../../../openings/fox-edge.txt"))]
    }

    pub(super) fn stages(&self) -> Vec<StageKind> {
        vec![accuracy::kind(self.tables.clone()), learn::kind(self.tables.clone())]
    }
}

pub(super) fn replayed(record: &GameRecord) -> Result<History> {
    let mut game = History::new(record.opening.parse().map_err(Error::failed)?);
    play_line(&FoxAndHens, &mut game, record.each_move(), |_, _| {}).map_err(Error::failed)?;
    Ok(game)
}

fn legal_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::with_capacity(24);
    position.moves(&mut moves);
    moves
}

/// How many times a position has stood in a game, now included.
fn times_seen(game: &History, position: &Position) -> usize {
    let all = game.repeatable().iter().chain([game.position()]);
    all.filter(|earlier| earlier.identity() == position.identity()).count()
}

/// Whether reaching this position would end the game by repetition.
fn would_repeat(game: &History, position: &Position) -> bool {
    times_seen(game, position) >= 2
}
