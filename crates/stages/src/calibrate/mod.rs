//! The `calibrate` stage: levels with the gaps or win rates that were asked for, checked on fresh
//! games.
//!
//! A `request` is met by one of two methods: `gaps` plays each level against the one before, and `win_rates` plays it
//! against reference players. Both move the levels of a `ladder` along their dials, as one `model` of all the games so
//! far advises. Both end in an `outcome`, which `summary` and `exhibits` present.

mod continuous;
mod exhibits;
mod gaps;
mod ladder;
mod model;
mod outcome;
mod process;
mod request;
mod summary;
mod win_rates;

use renard_rules::Seat;
use renard_store::Result;
use renard_store::findings::{Findings, SavedPlayer};

use self::continuous::Continuous;
use self::ladder::Ladder;
use self::request::{Goal, LevelRequest, Resolve};
use crate::dial::merge;
use crate::measure::Seats;
use renard_core::{Contender, Plan, PlayerRef, Run, Settings, Stage, StageKind, StageReader};

pub(super) fn kind() -> StageKind {
    StageKind::new("calibrate", &request::KEYS, Calibrate::read).with_version(2).with_seat_tables().with_method(3)
}

struct Calibrate {
    request: LevelRequest,
    continuous: Option<Continuous>,
    plan: Plan,
}

/// The ladders that a request's method works on: one for each side with reference players, and otherwise one in all.
fn ladders(request: &LevelRequest, resolve: Resolve<'_>) -> Result<Vec<Ladder>> {
    let count = if request.is_by_win_rates() { request.sides.len() } else { 1 };
    request.sides[..count].iter().map(|side| request.ladder(side, resolve)).collect()
}

/// The start that levels are made for, if the games all begin at one position that is not the usual start.
fn own_start(request: &LevelRequest) -> Option<&str> {
    // Where the start is dealt, no one position is the usual start.
    request.testing.only_position().filter(|&position| (0..2).any(|deal| request.arena.start(deal) != position))
}

/// The levels where they stand on their ladders, under their names.
fn levels(request: &LevelRequest, ladders: &[Ladder], resolve: Resolve<'_>) -> Result<Vec<Contender>> {
    let in_seat = |level: usize, seat: Seat| {
        let side = request.sides.iter().position(|side| side.seats != Seats::One(seat.other()));
        match side.map(|side| ladders.get(side).unwrap_or(&ladders[0])) {
            Some(ladder) => ladder.player(ladder.levels[level]),
            None => resolve(&request.uncalibrated[level]),
        }
    };
    let level = |(level, name): (usize, &String)| {
        let merged = merge(&request.arena, [&in_seat(level, Seat::First)?, &in_seat(level, Seat::Second)?])?;
        Ok(merged.named(name).made_for(own_start(request)))
    };
    request.names.iter().enumerate().map(level).collect()
}

fn title(request: &LevelRequest) -> String {
    match request.names.len() {
        1 => "Calibration of one level".into(),
        count => format!("Calibration of {count} levels"),
    }
}

/// The ladders as they may come out, made of stand-ins. What could fail in a run fails here, before any game.
fn rehearse(request: &LevelRequest) -> Result<(Vec<Ladder>, Vec<Contender>)> {
    let stand_in = |player: &PlayerRef| Ok(player.stand_in().clone());
    let mut ladders = ladders(request, &stand_in)?;
    for (index, side) in request.sides.iter().enumerate() {
        let ladder = &mut ladders[if request.is_by_win_rates() { index } else { 0 }];
        request.check(side, ladder)?;
        // The seats stand at opposite ends, which finds out a player that takes no tables for them.
        let (seats, end) = (if request.is_by_win_rates() { Seats::Both } else { side.seats }, index as f64);
        (0..request.names.len()).for_each(|level| ladder.put(level, seats, end));
    }
    levels(request, &ladders, &stand_in)?;
    let top = if matches!(request.sides[0].goal, Goal::Even) { 1.0 } else { 0.6 };
    let ladders: Vec<Ladder> = ladders.into_iter().map(|ladder| ladder.guessed(top)).collect();
    let levels = levels(request, &ladders, &stand_in)?;
    Ok((ladders, levels))
}

impl Calibrate {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let request = LevelRequest::read(stage)?;
        let at_dial = |error| stage.locate(if stage.has("dial") { "dial" } else { "calibrate" }, error);
        let (ladders, levels) = rehearse(&request).map_err(at_dial)?;
        for level in &levels {
            stage.declare(level.name(), level).map_err(|error| stage.locate("names", error))?;
        }
        let plan = Plan::new(title(&request));
        let plan = match request.is_by_win_rates() {
            true => win_rates::plan(plan, &request, &ladders, &levels),
            false => gaps::plan(plan, &request, &ladders[0], &levels),
        };
        let continuous = Continuous::read(stage)?;
        let plan = continuous.iter().try_fold(plan, |plan, more| more.plan(plan, &request, &ladders, &levels))?;
        Ok(Self { request, continuous, plan })
    }
}

/// Only the game's own engine has a name to be calibrated on.
fn saved(run: &Run<'_>, level: &Contender) -> Result<SavedPlayer> {
    let mut settings = Settings::from_json(&run.saved(level).settings)?;
    if level.kind().is_none() {
        settings.set_text("calibrated_on", &run.arena()?.engine());
    }
    Ok(SavedPlayer::new(level.name(), settings.to_json()))
}

impl Stage for Calibrate {
    fn plan(&self) -> Plan {
        self.plan.clone()
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let request = &self.request;
        let mut ladders = ladders(request, &|player| run.player(player))?;
        let outcome = match request.is_by_win_rates() {
            true => win_rates::calibrate(run, request, ladders)?,
            false => gaps::calibrate(run, request, ladders.remove(0))?,
        };
        let mut findings = Findings::new(title(request));
        summary::write(request, &outcome, &mut findings);
        exhibits::show(request, &outcome, &mut findings);
        findings.players = outcome.levels.iter().map(|level| saved(run, level)).collect::<Result<_>>()?;
        if let Some(continuous) = &self.continuous {
            continuous.make(run, request, &outcome.ladders, &outcome.levels, &mut findings)?;
        }
        Ok(findings)
    }
}
