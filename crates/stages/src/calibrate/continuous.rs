//! One continuous ladder along all the dials, for an opponent that adapts.
//!
//! The dials are surveyed against the reference players, one seat at a time, and rated by the model of win rates. The
//! ladder follows each dial in turn, from wherever it passes the dials before it.

use std::collections::BTreeMap;

use renard_core::{Contender, Openings, Plan, Pool, Run, Settings, StageReader};
use renard_rules::Seat;
use renard_search::adaptive::{self, Rung};
use renard_store::findings::{Cell, Estimate, Findings, Table};
use renard_store::{Error, Result, text};
use serde_json::Value;

use super::ladder::{DialPosition, Ladder};
use super::request::{LevelRequest, SideRequest};
use super::win_rates::{Odds, settings};
use crate::measure::Seats;
use crate::reading::own_or_start;

/// The games of a first look at a setting against one player, then of each later round where the result is most in doubt.
const FIRST_LOOK: u64 = 8;
const ROUNDS: [f64; 2] = [16.0, 24.0];
/// Without reference players, so many of the levels stand in for visitors.
const STAND_INS: usize = 5;
/// Neighbours are at least this far apart in Elo, which is 3 points of a win rate.
const LEAST_STEP: f64 = 20.0;
const MOST_RUNGS: f64 = 80.0;
/// What each rung is called.
const NAME: &str = "Adaptive";

pub(super) struct Continuous {
    file: String,
    /// Where games begin, then the handicap start if there is one.
    starts: Vec<Openings>,
}

/// A setting, and whether it plays from the handicap start.
#[derive(Clone, Copy)]
struct Setting {
    position: DialPosition,
    handicap: bool,
}

fn evenly(steps: u32) -> Vec<f64> {
    (0..=steps).map(|step| f64::from(step) / f64::from(steps)).collect()
}

impl Continuous {
    pub(super) fn read(stage: &mut StageReader<'_, '_>) -> Result<Option<Self>> {
        let handicap = stage.optional::<String>("handicap")?;
        let name = match stage.optional::<Value>("adaptive")? {
            Some(Value::Bool(true)) => "ladder".into(),
            Some(Value::String(name)) => name,
            None | Some(Value::Bool(false)) if handicap.is_none() => return Ok(None),
            None | Some(Value::Bool(false)) => return Err(stage.refuse("handicap", "`handicap` needs `adaptive`")),
            Some(_) => return Err(stage.refuse("adaptive", "`adaptive` is true, or a name for the ladder's file")),
        };
        let file = format!("{}.json", text::file_name(name.trim_end_matches(".json")));
        stage.declare_file(&file).map_err(|error| stage.locate("adaptive", error))?;
        let arena = stage.arena()?;
        let start = |text: String| Openings::starting_at(&arena, &arena.read_entry(&text)?, Pool::Training);
        let handicap = handicap.map(start).transpose().map_err(|error| stage.locate("handicap", error))?;
        Ok(Some(Self { file, starts: [own_or_start(stage, Pool::Training)?].into_iter().chain(handicap).collect() }))
    }

    fn settings(&self, ladder: &Ladder, steps: u32) -> Vec<Setting> {
        let positions: Vec<_> =
            (0..ladder.dials.len()).flat_map(|dial| settings(ladder, dial, &evenly(steps))).collect();
        let from = |start: usize| positions.iter().map(move |&position| Setting { position, handicap: start > 0 });
        (0..self.starts.len()).flat_map(from).collect()
    }

    /// Many dials are each shorter than one alone.
    fn surveyed(&self, ladder: &Ladder) -> Vec<Setting> {
        self.settings(ladder, if ladder.dials.len() > 2 { 4 } else { 12 })
    }

    pub(super) fn plan(
        &self,
        mut plan: Plan,
        request: &LevelRequest,
        ladders: &[Ladder],
        levels: &[Contender],
    ) -> Result<Plan> {
        for (side, ladder, _) in each_seat(request, ladders) {
            let visitors = visitors(side, levels, |player| Ok(player.stand_in().clone()))?;
            let games = (FIRST_LOOK + ROUNDS.iter().sum::<f64>() as u64) * visitors.len() as u64;
            for setting in self.surveyed(ladder) {
                plan = plan.playing(&ladder.player(setting.position)?, &visitors[0], &self.starts[0], games);
            }
        }
        Ok(plan)
    }

    /// Adds the ladder's file to the findings, with a table of how far it reaches.
    pub(super) fn make(
        &self,
        run: &mut Run<'_>,
        request: &LevelRequest,
        ladders: &[Ladder],
        levels: &[Contender],
        findings: &mut Findings,
    ) -> Result<()> {
        let mut sides = BTreeMap::new();
        let mut table = Table::new("The adaptive ladder", ["Visitor's side", "Start", "Rungs", "Weakest", "Strongest"]);
        let mut games = 0;
        for (side, ladder, seat) in each_seat(request, ladders) {
            let visitors = visitors(side, levels, |player| run.player(player))?;
            let (odds, played) = self.survey(run, ladder, seat, &visitors)?;
            games += played;
            let rating = |setting: Setting| {
                let leads = odds.references().map(|visitor| odds.lead(in_model(ladder, setting), visitor));
                (leads.sum::<f64>() / visitors.len() as f64).round()
            };
            let rated = rungs(
                &self.settings(ladder, 128).into_iter().map(|setting| (setting, rating(setting))).collect::<Vec<_>>(),
            );
            let visitor_side = request.arena.seats()[seat.other().index()];
            for part in rated.chunk_by(|one, other| one.0.handicap == other.0.handicap) {
                let start = self.starts[usize::from(part[0].0.handicap)].describe();
                let ends = [part[0].1, part[part.len() - 1].1].map(|rating| Cell::Signed(Estimate::exact(rating), 0));
                table.rows.push(
                    [visitor_side.into(), start.into(), (part.len() as u64).into()].into_iter().chain(ends).collect(),
                );
            }
            let rung = |&(setting, rating): &(Setting, f64)| {
                let handicap = self.starts.get(1).filter(|_| setting.handicap).and_then(Openings::only_position);
                let level =
                    ladder.player(setting.position)?.named(NAME).made_for(handicap.or(super::own_start(request)));
                Ok(Rung::new(
                    rating,
                    setting.handicap,
                    Settings::from_json(&super::saved(run, &level)?.settings)?.table().clone(),
                ))
            };
            sides.insert(visitor_side.to_owned(), rated.iter().map(rung).collect::<Result<Vec<_>>>()?);
        }
        let json = serde_json::to_string(&adaptive::Ladder::new(sides)).map_err(Error::failed)?;
        findings.files.insert(self.file.clone(), json.replace("{\"rating\":", "\n{\"rating\":") + "\n");
        findings.summary.push(format!(
            "The adaptive ladder was rated in {} more games. An `adapt` stage can check it.",
            Cell::Count(games)
        ));
        table.note =
            "Ratings are in Elo, and the players that it was rated against average 0. They are rough, since the \
                      opponent follows a visitor's results, and needs only the size of its steps."
                .into();
        findings.show(table);
        Ok(())
    }

    fn survey(&self, run: &mut Run<'_>, ladder: &Ladder, seat: Seat, visitors: &[Contender]) -> Result<(Odds, u64)> {
        let mut odds = Odds::new(self.starts.len() * ladder.dials.len(), visitors.len());
        let (mut first, mut played) = (0, 0);
        for round in [None].into_iter().chain(ROUNDS.map(Some)) {
            let (mut requests, mut trials) = (Vec::new(), Vec::new());
            for setting in self.surveyed(ladder) {
                let (level, openings) = (ladder.player(setting.position)?, &self.starts[usize::from(setting.handicap)]);
                for (index, visitor) in visitors.iter().enumerate() {
                    let in_doubt = || 4.0 * odds.variance_of_a_game(in_model(ladder, setting), index);
                    let games = round.map_or(FIRST_LOOK, |most| (most * in_doubt()) as u64);
                    if games > 0 {
                        requests.push(Seats::One(seat).request(&level, visitor, openings, first..first + games));
                        trials.push((setting, index));
                    }
                }
            }
            for ((setting, visitor), duel) in trials.into_iter().zip(run.duels(requests)?) {
                odds.record(in_model(ladder, setting), visitor, duel.in_seat(seat).losses, duel.games());
                played += duel.games();
            }
            odds.refit();
            first += round.map_or(FIRST_LOOK, |most| most as u64);
        }
        Ok((odds, played))
    }
}

/// The model takes a dial from the handicap start for another dial.
fn in_model(ladder: &Ladder, Setting { position, handicap }: Setting) -> DialPosition {
    DialPosition { dial: position.dial + usize::from(handicap) * ladder.dials.len(), ..position }
}

/// Each seat in which the levels were calibrated, with its request and its dials.
fn each_seat<'a>(
    request: &'a LevelRequest,
    ladders: &'a [Ladder],
) -> impl Iterator<Item = (&'a SideRequest, &'a Ladder, Seat)> {
    request.sides.iter().enumerate().flat_map(move |(index, side)| {
        side.seats.each().map(move |seat| (side, ladders.get(index).unwrap_or(&ladders[0]), seat))
    })
}

fn visitors(
    side: &SideRequest,
    levels: &[Contender],
    resolve: impl Fn(&renard_core::PlayerRef) -> Result<Contender>,
) -> Result<Vec<Contender>> {
    if side.references.is_empty() {
        let count = levels.len().min(STAND_INS);
        return Ok((0..count).map(|rank| levels[rank * (levels.len() - 1) / (count - 1)].clone()).collect());
    }
    side.references.iter().map(resolve).collect()
}

/// The settings that rise step by step. Those from the handicap start are kept only where they pass the others.
fn rungs(rated: &[(Setting, f64)]) -> Vec<(Setting, f64)> {
    let rising = |handicap: bool| {
        let own = || rated.iter().copied().filter(move |(setting, _)| setting.handicap == handicap);
        let [lowest, highest] =
            [f64::min, f64::max].map(|end| own().map(|(_, rating)| rating).reduce(end).unwrap_or(0.0));
        let step = LEAST_STEP.max((highest - lowest) / MOST_RUNGS);
        let mut rungs: Vec<(Setting, f64)> = Vec::new();
        for (setting, rating) in own() {
            let is_a_step = |&(_, last): &(Setting, f64)| rating >= last + step || (rating == highest && rating > last);
            rungs.extend(rungs.last().is_none_or(is_a_step).then_some((setting, rating)));
        }
        rungs
    };
    let mut rungs = rising(false);
    let reach = rungs[0].1..=rungs[rungs.len() - 1].1;
    rungs.extend(rising(true).into_iter().filter(|(_, rating)| !reach.contains(rating)));
    rungs
}
