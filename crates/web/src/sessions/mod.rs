//! A game between a person and an opponent, or between two people, from request to request.

mod session;
mod store;

use std::time::Instant;

use renard_harness::Settings;
use renard_rules::Status;
use renard_store::Error;
use serde::Deserialize;

use self::session::{FORMAT, Session};
pub(crate) use self::store::SessionStore;
use crate::api::App;
use crate::boards::{self, Line};
use crate::error::{ApiError, ApiResult};
use crate::game_settings::GameSettings;
use crate::opponents::OpponentSpec;
use crate::{Cancelled, lock};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CreateRequest {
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
pub(crate) struct ShowRequest {
    id: String,
    #[serde(default)]
    hand: bool,
}

/// A game, and how many moves the page believes it has.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TurnRequest {
    id: String,
    plies: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoveRequest {
    id: String,
    plies: usize,
    #[serde(rename = "move")]
    text: String,
}

pub(crate) fn create(app: &App, request: &CreateRequest) -> ApiResult {
    let game_settings = app.catalogue.find(&request.game, &request.variants)?;
    if request.person > 1 {
        return Err(ApiError::bad_request("`person` is a seat: 0 or 1"));
    }
    let opponent = request.opponent.as_ref().map(|id| app.opponents.find(game_settings, id)).transpose()?;
    let given = request.position.as_ref().map(|text| game_settings.arena.situation(text, "")).transpose()?;
    if given.as_ref().is_some_and(|given| given.moves.is_empty()) {
        return Err(ApiError::bad_request("the game is already over in this position"));
    }
    let seed = app.sessions.next_seed();
    let shared = app.sessions.add(Session {
        format: FORMAT,
        id: store::random_id(),
        game: game_settings.game().into(),
        variants: game_settings.variants.clone(),
        opening: given.map_or_else(|| game_settings.arena.start(seed), |given| given.position),
        seed,
        opponent,
        person: request.person,
        ..Session::default()
    });
    save(app, game_settings, &mut lock(&shared))
}

pub(crate) fn show(app: &App, request: &ShowRequest) -> ApiResult {
    let shared = app.sessions.find(&request.id)?;
    let session = lock(&shared);
    Ok(session.to_json(app.catalogue.find(&session.game, &session.variants)?, request.hand)?)
}

pub(crate) fn play(app: &App, request: &MoveRequest) -> ApiResult {
    change(app, &request.id, request.plies, |session, game_settings| match session.status(game_settings)? {
        Status::ToMove(seat) if session.is_human(seat) => {
            let canonical_move = game_settings.board.canonical_move(session.line(), &request.text)?;
            session.moves.push(canonical_move);
            Ok(())
        }
        Status::ToMove(_) => Err(ApiError::conflict("it is the opponent's turn")),
        Status::Over(_) => Err(ApiError::conflict("the game is over")),
    })
}

pub(crate) fn undo(app: &App, request: &TurnRequest) -> ApiResult {
    change(app, &request.id, request.plies, |session, game_settings| {
        let kept = session
            .plies_after_undo(game_settings)?
            .ok_or_else(|| ApiError::bad_request("no move can be taken back"))?;
        session.moves.truncate(kept);
        (session.helped, session.resigned, session.stored_in, session.live_opponent) = (true, false, None, None);
        Ok(())
    })
}

pub(crate) fn resign(app: &App, request: &TurnRequest) -> ApiResult {
    change(app, &request.id, request.plies, |session, game_settings| {
        if session.opponent.is_none() || matches!(session.status(game_settings)?, Status::Over(_)) {
            return Err(ApiError::bad_request("only a game in progress against the computer can be resigned"));
        }
        session.resigned = true;
        Ok(())
    })
}

/// The opponent's move. The game is not locked while it thinks, so the page can reload or undo.
pub(crate) fn reply(app: &App, request: &TurnRequest, cancelled: Cancelled<'_>) -> ApiResult {
    let shared = app.sessions.find(&request.id)?;
    let mut session = lock(&shared);
    let (game_settings, seat) = (app.catalogue.find(&session.game, &session.variants)?, session.person().other());
    let its_turn = session.moves.len() == request.plies && session.status(game_settings)? == Status::ToMove(seat);
    let opponent = session.opponent.as_ref().filter(|_| its_turn);
    let opponent = opponent.ok_or_else(|| ApiError::conflict("it is not the opponent's turn"))?;
    let settings = Settings::from_json(&opponent.settings)?;
    let mut live_opponent = session
        .live_opponent
        .take()
        .map_or_else(|| boards::Opponent::new(&game_settings.arena, &settings, session.seed, seat), Ok)?;
    let (opening, moves) = (session.opening.clone(), session.moves.clone());
    drop(session);

    let began = Instant::now();
    let chosen = live_opponent.choose(Line { opening: &opening, moves: &moves }, seat, cancelled)?;
    if cancelled() {
        // A search that was cut short gives neither the level's move nor its table.
        return Err(Error::interrupted().into());
    }
    change(app, &request.id, request.plies, |session, game_settings| {
        if session.moves != moves || session.resigned {
            return Err(moved_on());
        }
        session.moves.push(game_settings.board.canonical_move(session.line(), &chosen)?);
        session.opponent_micros += began.elapsed().as_micros() as u64;
        session.live_opponent = Some(live_opponent);
        Ok(())
    })
}

/// Notes that the analysis of a game was seen, and gives its opponent.
pub(crate) fn mark_analysed(app: &App, id: &str) -> ApiResult<Option<(OpponentSpec, renard_rules::Seat)>> {
    let shared = app.sessions.find(id)?;
    let mut session = lock(&shared);
    let game_settings = app.catalogue.find(&session.game, &session.variants)?;
    if !session.helped && matches!(session.status(game_settings)?, Status::ToMove(_)) {
        session.helped = true;
        save(app, game_settings, &mut session)?;
    }
    Ok(session.opponent.clone().map(|opponent| (opponent, session.person().other())))
}

fn moved_on() -> ApiError {
    ApiError::conflict("the game has moved on, perhaps in another tab")
}

fn change(
    app: &App,
    id: &str,
    plies: usize,
    edit: impl FnOnce(&mut Session, &GameSettings) -> ApiResult<()>,
) -> ApiResult {
    let shared = app.sessions.find(id)?;
    let mut session = lock(&shared);
    let game_settings = app.catalogue.find(&session.game, &session.variants)?;
    if session.moves.len() != plies {
        return Err(moved_on());
    }
    edit(&mut session, game_settings)?;
    save(app, game_settings, &mut session)
}

/// Stores a game that has changed. If the disk refuses, play goes on and the page is told.
fn save(app: &App, game_settings: &GameSettings, session: &mut Session) -> ApiResult {
    let mut stored = Ok(());
    if let (Status::Over(outcome), Some(opponent)) = (session.status(game_settings)?, &session.opponent) {
        let run = app.ledger.add(game_settings, session.id, session.record(outcome), opponent, session.helped);
        stored = run.map(|run| session.stored_in = Some(run));
        session.live_opponent = None;
    }
    let mut response = session.to_json(game_settings, false)?;
    if let Err(error) = stored.and(app.sessions.save(session)) {
        (app.log)(&format!("warning: {error}"));
        response["unsaved"] = error.to_string().into();
    }
    Ok(response)
}
