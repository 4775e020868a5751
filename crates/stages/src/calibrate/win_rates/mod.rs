//! Levels that reference players beat so often, or that are evenly spaced for them. Each side of the request is
//! searched apart, and plays only its own seat.

mod allocation;
mod odds;
mod placement;
mod scale;
mod search;

use renard_rules::Seat;
use renard_stats::Tally;
use renard_store::Result;
use renard_store::findings::Estimate;

pub(super) use self::allocation::settings;
pub(super) use self::odds::Odds;
use self::search::SideSearch;
use super::ladder::Ladder;
use super::outcome::{Outcome, Row, SideOutcome, Target};
use super::request::{LevelRequest, SideRequest};
use crate::levels::{WinRates, mean_of};
use crate::measure::Seats;
use renard_core::{Contender, Duel, Plan, PlayerRef, Run, estimate, names};

/// Adds the most games that the search and the check can play, and the fewest.
pub(super) fn plan(mut plan: Plan, request: &LevelRequest, ladders: &[Ladder], levels: &[Contender]) -> Plan {
    let mut fewest = 0;
    for (side, ladder) in request.sides.iter().zip(ladders) {
        for (level, player) in levels.iter().enumerate() {
            for (index, reference) in side.references.iter().enumerate() {
                let [least, most] = allocation::bounds(side, ladder, level, index);
                let games_an_opening = side.seats.each().count() as u64;
                plan = plan.playing(player, reference.stand_in(), &request.training, most * games_an_opening);
                fewest += least * games_an_opening;
            }
        }
    }
    plan.or_as_few_as(fewest)
}

pub(super) fn calibrate(run: &mut Run<'_>, request: &LevelRequest, ladders: Vec<Ladder>) -> Result<Outcome> {
    let start = |(side, ladder)| SideSearch::new(run, side, ladder);
    let mut searches = request.sides.iter().zip(ladders).map(start).collect::<Result<Vec<_>>>()?;
    let search_games = search::find(run, &mut searches, &request.training)?;
    let (ladders, solutions): (Vec<_>, Vec<_>) = searches.into_iter().map(SideSearch::finish).unzip();
    let levels = super::levels(request, &ladders, &|player| run.player(player))?;

    let games_of = |(side, solution): (&SideRequest, &search::Solution)| {
        solution.check_lengths.iter().flatten().sum::<u64>() * side.seats.each().count() as u64
    };
    run.expect_games(request.sides.iter().zip(&solutions).map(games_of).sum());

    // The length of each match is settled beforehand, so that its interval is honest.
    let mut matches = Vec::new();
    for (side, solution) in request.sides.iter().zip(&solutions) {
        for (level, lengths) in levels.iter().zip(&solution.check_lengths) {
            for (reference, &length) in side.references.iter().zip(lengths) {
                matches.push(side.seats.request(level, &run.player(reference)?, &request.testing, 0..length));
            }
        }
    }
    let duels = run.duels(matches)?;

    let mut sides = Vec::new();
    let mut win_rates = Vec::new();
    let mut remaining = &duels[..];
    for (side, solution) in request.sides.iter().zip(solutions) {
        let (own, rest) = remaining.split_at(levels.len() * side.references.len());
        remaining = rest;
        let tables: Vec<WinRates> = side.seats.each().map(|seat| table(request, side, seat, own)).collect();
        let row = |(index, &target)| row(&tables, index, target);
        sides.push(SideOutcome {
            rows: solution.placement.targets.iter().enumerate().map(row).collect(),
            is_upside_down: solution.placement.is_upside_down,
            suitable_counts: solution.placement.suitable_counts,
        });
        win_rates.extend(tables);
    }
    let check_games = duels.iter().map(Duel::games).sum();
    Ok(Outcome { measured: means(&win_rates), levels, ladders, sides, win_rates, search_games, check_games })
}

fn table(request: &LevelRequest, side: &SideRequest, seat: Seat, duels: &[Duel]) -> WinRates {
    let references = names::distinct(side.references.iter().map(PlayerRef::name));
    WinRates::new(seat, request.arena.seats(), request.names.clone(), references, duels)
}

/// The mean win rate against a level, over some seats, of one reference player or of all, and its games.
fn mean(tables: &[WinRates], level: usize, reference: Option<usize>) -> (Estimate, u64) {
    let tallies = |table: &WinRates| -> Vec<Tally> {
        let all = table.tallies(level);
        reference.map_or_else(|| all.to_vec(), |reference| vec![all[reference]])
    };
    let in_each_seat = tables.iter().map(|table| mean_of(tallies(table).iter().map(Tally::win_rate)));
    (estimate(mean_of(in_each_seat)), tables.iter().flat_map(tallies).map(|tally| tally.games()).sum())
}

fn row(tables: &[WinRates], index: usize, target: Target) -> Row {
    let (measured, games) = mean(tables, index, target.pinned_by);
    Row { index, target, measured, games }
}

/// Every level's mean win rate: over both seats if both were played, then in each.
fn means(tables: &[WinRates]) -> Vec<(Seats, Vec<Estimate>)> {
    let over = |tables: &[WinRates]| (0..tables[0].levels.len()).map(|level| mean(tables, level, None).0).collect();
    let both = (tables.len() == 2).then(|| (Seats::Both, over(tables)));
    both.into_iter().chain(tables.chunks(1).map(|one| (Seats::One(one[0].level_seat), over(one)))).collect()
}
