//! The games that count for one stage.

use std::collections::BTreeMap;

use renard_store::findings::{Cell, Findings, Table};
use renard_store::run::{GameRecord, StageGames};

use super::overtime::Overtime;
use super::scheduler::QueuedBatch;
use crate::Openings;
use crate::openings::Book;

/// Beyond so many different ones, forfeits are listed together.
const MOST_FORFEIT_ROWS: usize = 40;

#[derive(Default)]
pub(super) struct StageLog {
    pub(super) games: StageGames,
    pub(super) overtime: Overtime,
    /// Each set of openings, and how many of them were used.
    openings: Vec<(Openings, u64)>,
    /// By player and reason: how many, and what the engine last wrote the first time.
    forfeits: BTreeMap<(String, String), (u64, String)>,
}

/// A narrow column cuts off the end, and the newest line is the one that says why.
fn newest_first(lines: &[String]) -> String {
    lines.iter().rev().map(String::as_str).collect::<Vec<_>>().join(" ⏎ ")
}

impl StageLog {
    pub(super) fn add(&mut self, queued: &QueuedBatch, games: &[GameRecord]) {
        let request = &queued.request;
        self.games.add(queued.key, games);
        let same = |known: &Openings| {
            (known.identity(), known.pool()) == (request.openings.identity(), request.openings.pool())
        };
        match self.openings.iter_mut().find(|(known, _)| same(known)) {
            Some((_, used)) => *used = request.numbers.end.max(*used),
            None => self.openings.push((request.openings.clone(), request.numbers.end)),
        }
        for game in games {
            let (Some(forfeit), Some(winner)) = (&game.forfeit, game.winner) else { continue };
            let loser = request.players[game.seat_of(1 - usize::from(winner))].name().to_owned();
            let mut row = (loser, game.reason.clone());
            if self.forfeits.len() >= MOST_FORFEIT_ROWS && !self.forfeits.contains_key(&row) {
                row.1 = "forfeit: other".into();
            }
            self.forfeits.entry(row).or_insert_with(|| (0, newest_first(&forfeit.last_lines))).0 += 1;
        }
    }

    /// Adds what every stage must say about its games.
    pub(super) fn annotate(&self, findings: &mut Findings, book: Option<&Book>) {
        for (openings, used) in &self.openings {
            findings.warnings.extend(book.iter().flat_map(|book| book.warnings(openings, *used)));
        }
        findings.warnings.extend(self.overtime.warnings());
        let forfeited: u64 = self.forfeits.values().map(|(count, _)| count).sum();
        if forfeited > 0 {
            let (forfeited, games) = (Cell::Count(forfeited), Cell::Count(self.games.games()));
            findings.warnings.push(format!(
                "{forfeited} of {games} games were forfeited. They count as losses, and say nothing of skill. Mend the cause in the table below, and run it again."
            ));
            let mut table =
                Table::new("Forfeits", ["Player", "Reason", "Games", "Its last lines the first time, newest first"]);
            table.headline = true;
            for ((player, reason), (count, lines)) in &self.forfeits {
                table.rows.push(vec![
                    player.as_str().into(),
                    reason.as_str().into(),
                    (*count).into(),
                    lines.as_str().into(),
                ]);
            }
            findings.show(table);
        }
    }
}
