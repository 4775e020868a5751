//! A game between a person and an opponent, or between two people, from request to request.

mod shelf;
mod sitting;

use std::time::Instant;

use renard_harness::Settings;
use renard_rules::Status;
use renard_store::Error;
use serde::Deserialize;

pub(crate) use self::shelf::Sittings;
use self::sitting::{FORMAT, Sitting};
use crate::api::App;
use crate::boards::{self, Line};
use crate::opponents::Opponent;
use crate::refusal::{Answer, Refusal};
use crate::venue::Venue;
use crate::{Abandoned, lock};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Begin {
    game: String,
    #[serde(default)]
    variants: Vec<String>,
    opponent: Option<String>,
    #[serde(default)]
    person: usize,
    position: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Show {
    id: String,
    #[serde(default)]
    hand: bool,
}

/// A game, and how many moves the page believes it has.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct At {
    id: String,
    plies: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Play {
    id: String,
    plies: usize,
    #[serde(rename = "move")]
    text: String,
}

pub(crate) fn begin(app: &App, asked: &Begin) -> Answer {
    let venue = app.venues.find(&asked.game, &asked.variants)?;
    if asked.person > 1 {
        return Err(Refusal::bad("`person` is a seat: 0 or 1"));
    }
    let opponent = asked.opponent.as_ref().map(|id| app.opponents.find(venue, id)).transpose()?;
    let given = asked.position.as_ref().map(|text| venue.arena.situation(text, "")).transpose()?;
    if given.as_ref().is_some_and(|given| given.moves.is_empty()) {
        return Err(Refusal::bad("the game is already over in this position"));
    }
    let seed = app.sittings.next_seed();
    let shared = app.sittings.add(Sitting {
        format: FORMAT,
        id: shelf::unguessable(),
        game: venue.game().into(),
        variants: venue.variants.clone(),
        opening: given.map_or_else(|| venue.arena.start(seed), |given| given.position),
        seed,
        opponent,
        person: asked.person,
        ..Sitting::default()
    });
    changed(app, venue, &mut lock(&shared))
}

pub(crate) fn show(app: &App, asked: &Show) -> Answer {
    let shared = app.sittings.find(&asked.id)?;
    let sitting = lock(&shared);
    Ok(sitting.shown(app.venues.find(&sitting.game, &sitting.variants)?, asked.hand)?)
}

pub(crate) fn play(app: &App, asked: &Play) -> Answer {
    change(app, &asked.id, asked.plies, |sitting, venue| match sitting.status(venue)? {
        Status::ToMove(seat) if sitting.is_a_persons(seat) => {
            let spelt = venue.board.spelt(sitting.line(), &asked.text)?;
            sitting.moves.push(spelt);
            Ok(())
        }
        Status::ToMove(_) => Err(Refusal::stale("it is the opponent's turn")),
        Status::Over(_) => Err(Refusal::stale("the game is over")),
    })
}

pub(crate) fn undo(app: &App, asked: &At) -> Answer {
    change(app, &asked.id, asked.plies, |sitting, venue| {
        let kept = sitting.before_undo(venue)?.ok_or_else(|| Refusal::bad("no move can be taken back"))?;
        sitting.moves.truncate(kept);
        (sitting.helped, sitting.resigned, sitting.stored_in, sitting.mind) = (true, false, None, None);
        Ok(())
    })
}

pub(crate) fn resign(app: &App, asked: &At) -> Answer {
    change(app, &asked.id, asked.plies, |sitting, venue| {
        if sitting.opponent.is_none() || matches!(sitting.status(venue)?, Status::Over(_)) {
            return Err(Refusal::bad("only a game in progress against the computer can be resigned"));
        }
        sitting.resigned = true;
        Ok(())
    })
}

/// The opponent's move. The game is not locked while it thinks, so the page can reload or undo.
pub(crate) fn reply(app: &App, asked: &At, abandoned: Abandoned<'_>) -> Answer {
    let shared = app.sittings.find(&asked.id)?;
    let mut sitting = lock(&shared);
    let (venue, seat) = (app.venues.find(&sitting.game, &sitting.variants)?, sitting.person().other());
    let its_turn = sitting.moves.len() == asked.plies && sitting.status(venue)? == Status::ToMove(seat);
    let opponent = sitting.opponent.as_ref().filter(|_| its_turn);
    let opponent = opponent.ok_or_else(|| Refusal::stale("it is not the opponent's turn"))?;
    let settings = Settings::from_json(&opponent.settings)?;
    let mut mind = sitting.mind.take().map_or_else(|| boards::mind(venue, &settings, sitting.seed, seat), Ok)?;
    let (opening, moves) = (sitting.opening.clone(), sitting.moves.clone());
    drop(sitting);

    let began = Instant::now();
    let chosen = mind.choose(Line { opening: &opening, moves: &moves }, seat, abandoned)?;
    if abandoned() {
        // A search that was cut short gives neither the level's move nor its table.
        return Err(Error::interrupted().into());
    }
    change(app, &asked.id, asked.plies, |sitting, venue| {
        if sitting.moves != moves || sitting.resigned {
            return Err(moved_on());
        }
        sitting.moves.push(venue.board.spelt(sitting.line(), &chosen)?);
        sitting.opponent_micros += began.elapsed().as_micros() as u64;
        sitting.mind = Some(mind);
        Ok(())
    })
}

/// Notes that the analysis of a game was seen, and gives its opponent.
pub(crate) fn consult(app: &App, id: &str) -> Answer<Option<(Opponent, renard_rules::Seat)>> {
    let shared = app.sittings.find(id)?;
    let mut sitting = lock(&shared);
    let venue = app.venues.find(&sitting.game, &sitting.variants)?;
    if !sitting.helped && matches!(sitting.status(venue)?, Status::ToMove(_)) {
        sitting.helped = true;
        changed(app, venue, &mut sitting)?;
    }
    Ok(sitting.opponent.clone().map(|opponent| (opponent, sitting.person().other())))
}

fn moved_on() -> Refusal {
    Refusal::stale("the game has moved on, perhaps in another tab")
}

fn change(app: &App, id: &str, plies: usize, edit: impl FnOnce(&mut Sitting, &Venue) -> Answer<()>) -> Answer {
    let shared = app.sittings.find(id)?;
    let mut sitting = lock(&shared);
    let venue = app.venues.find(&sitting.game, &sitting.variants)?;
    if sitting.moves.len() != plies {
        return Err(moved_on());
    }
    edit(&mut sitting, venue)?;
    changed(app, venue, &mut sitting)
}

/// Stores a game that has changed. If the disk refuses, play goes on and the page is told.
fn changed(app: &App, venue: &Venue, sitting: &mut Sitting) -> Answer {
    let mut stored = Ok(());
    if let (Status::Over(outcome), Some(opponent)) = (sitting.status(venue)?, &sitting.opponent) {
        let run = app.ledger.add(venue, sitting.id, sitting.record(outcome), opponent, sitting.helped);
        stored = run.map(|run| sitting.stored_in = Some(run));
        sitting.mind = None;
    }
    let mut shown = sitting.shown(venue, false)?;
    if let Err(error) = stored.and(app.sittings.save(sitting)) {
        (app.log)(&format!("warning: {error}"));
        shown["unsaved"] = error.to_string().into();
    }
    Ok(shown)
}
