//! A site's log of games, and the summary of it that a run keeps. The summary holds no visitor's name, and no cell
//! that could not be understood, since a shifted row can put a name in any column.

mod levels;
mod rows;
mod tally;
mod words;

use std::path::Path;

use renard_core::StageReader;
use renard_store::Result;
use serde::{Deserialize, Serialize};

pub(super) use self::levels::LevelNames;
pub(super) use self::rows::Headings;
use self::tally::LogTally;

/// The most bytes in a log.
pub(super) const LIMIT: u64 = 1 << 30;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Summary {
    pub(super) levels: Vec<LoggedLevel>,
    /// By the visitor's seat.
    pub(super) sides: [LoggedSide; 2],
    /// How many the log names.
    pub(super) visitors: u64,
    pub(super) skipped: Vec<Skipped>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LoggedLevel {
    pub(super) name: String,
    /// As an experiment names a player.
    pub(super) player: String,
    /// An even sample of the positions that its games began from. `None` is the usual start.
    pub(super) openings: Vec<Option<String>>,
}

/// A level's number, and the games that were won against it, out of how many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Score(pub(super) usize, pub(super) u64, pub(super) u64);

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct LoggedSide {
    /// For each level that was met.
    pub(super) totals: Vec<Score>,
    /// A sample of the visitors' results, each with the number of visitors that it stands for. If the log names none,
    /// it is the totals.
    pub(super) visitors: Vec<(f64, Vec<Score>)>,
    /// A sample of the games with legal moves, each as its opening and its moves.
    pub(super) games: Vec<[String; 2]>,
    /// How many of the sampled games had moves that are not legal.
    pub(super) illegal: u64,
}

/// The rows that were skipped for one cause.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Skipped {
    pub(super) cause: Cause,
    pub(super) rows: u64,
    /// The lines of the first few.
    pub(super) lines: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cause {
    Abandoned,
    UnknownLevel,
    UnknownSide,
    UnknownResult,
    Unreadable,
}

impl LoggedSide {
    pub(super) fn game_count(&self) -> u64 {
        self.totals.iter().map(|Score(_, _, games)| games).sum()
    }
}

impl Summary {
    pub(super) fn of(
        stage: &StageReader<'_, '_>,
        path: &Path,
        text: &str,
        headings: &Headings,
        names: &LevelNames,
    ) -> Result<Self> {
        let mut tally = LogTally::new(stage, names)?;
        rows::each_row(path, text, headings, |line, cells| {
            tally.add(line, cells).map_err(|error| error.at_line(path, line))
        })?;
        tally.summary(path)
    }

    pub(super) fn game_count(&self) -> u64 {
        self.sides.iter().map(LoggedSide::game_count).sum()
    }

    /// Whether it could have come from a log. A stored run may be a stranger's.
    pub(super) fn is_sound(&self) -> bool {
        let is_sound = |&Score(level, wins, games): &Score| {
            level < self.levels.len() && wins <= games && (1..=LIMIT).contains(&games)
        };
        let side_is_sound = |side: &LoggedSide| {
            let was_met = |score: &Score| is_sound(score) && side.totals.iter().any(|total| total.0 == score.0);
            let mut visitors = side.visitors.iter();
            side.totals.iter().all(is_sound)
                && side.totals.is_empty() == side.visitors.is_empty()
                && visitors.all(|(count, scores)| *count > 0.0 && !scores.is_empty() && scores.iter().all(was_met))
        };
        self.sides.iter().all(side_is_sound)
            && self.levels.iter().all(|level| !level.openings.is_empty())
            && self.game_count() > 0
    }
}
