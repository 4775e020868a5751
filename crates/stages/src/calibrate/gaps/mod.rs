//! Levels that are so many Elo apart, each measured against the one before.

mod leads;
mod placement;
mod search;

use renard_store::Result;

use self::placement::NO_GAP;
use super::ladder::Ladder;
use super::outcome::{Outcome, Row, SideOutcome, Target};
use super::request::{Goal, LevelRequest, SideRequest};
use crate::measure::{self, Match, Results, Seats};
use renard_core::{Contender, Plan, Run};

/// Adds the most games that the search and the check can play, and the fewest.
pub(super) fn plan(plan: Plan, request: &LevelRequest, ladder: &Ladder, levels: &[Contender]) -> Plan {
    let neighbours = levels.windows(2).enumerate();
    let bounds: Vec<[u64; 2]> = neighbours.clone().map(|(gap, _)| search::games_for_gap(request, gap)).collect();
    let [fewest_surveyed, most_surveyed] = search::games_before_rounds(request, ladder);
    let plan = plan.playing(&levels[0], &levels[0], &request.training, most_surveyed);
    let plan =
        neighbours.fold(plan, |plan, (gap, pair)| plan.playing(&pair[1], &pair[0], &request.training, bounds[gap][1]));
    plan.or_as_few_as(fewest_surveyed + bounds.iter().map(|[fewest, _]| fewest).sum::<u64>())
}

pub(super) fn calibrate(run: &mut Run<'_>, request: &LevelRequest, ladder: Ladder) -> Result<Outcome> {
    let solution = search::find(run, request, ladder)?;
    let ladders = vec![solution.ladder];
    let levels = super::levels(request, &ladders, &|player| run.player(player))?;
    // The length of each match is settled beforehand, so that its interval is honest.
    let matches: Vec<Match> = (levels.windows(2).zip(&solution.pairs))
        .map(|(pair, &pairs)| Match { upper: pair[1].clone(), lower: pair[0].clone(), numbers: 0..pairs })
        .collect();
    let results = measure::play(run, &matches, &request.testing, true)?;

    let side = |(side, targets): (&SideRequest, Vec<Target>)| {
        let row = |(index, (&target, results)): (usize, (&Target, &Results))| {
            // In one seat, a gap rests on half of the match and on the lower level's games against itself.
            Row { index, target, measured: results.gap_estimate(side.seats), games: 2 * results.pairs() }
        };
        SideOutcome {
            rows: targets.iter().zip(&results).enumerate().map(row).collect(),
            is_upside_down: matches!(side.goal, Goal::Even) && targets[0].asked < NO_GAP,
            suitable_counts: None,
        }
    };
    let gaps = |seats: Seats| (seats, results.iter().map(|results| results.gap_estimate(seats)).collect());
    Ok(Outcome {
        sides: request.sides.iter().zip(solution.targets).map(side).collect(),
        measured: Seats::ALL.map(gaps).into(),
        win_rates: Vec::new(),
        search_games: solution.games,
        check_games: results.iter().map(Results::games).sum(),
        levels,
        ladders,
    })
}
