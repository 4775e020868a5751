//! A game between a person and an opponent, or between two people, from request to request.

mod session;
mod store;

use std::time::Instant;

use renard_harness::Settings;
use renard_rules::{Seat, Status};
use renard_store::Error;
use serde::Deserialize;

pub(crate) use self::session::RESIGNED;
use self::session::{FORMAT, Session};
pub(crate) use self::store::SessionStore;
use crate::api::App;
use crate::boards::{self, Line};
use crate::error::{ApiError, ApiResult, Code};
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
    /// Asks for the fair start. A position comes first, then the start that the opponent was made for.
    #[serde(default)]
    fair: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct ShowRequest {
    id: String,
    /// Asks for the mover's hand at this version. At any other, the hand may be the other person's.
    hand_at: Option<String>,
}

/// A game, and the version of it that the page shows.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TurnRequest {
    id: String,
    version: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoveRequest {
    id: String,
    version: String,
    #[serde(rename = "move")]
    text: String,
}

pub(crate) fn create(app: &App, request: &CreateRequest) -> ApiResult {
    let game_settings = app.catalogue.find(&request.game, &request.variants)?;
    if request.person > 1 {
        return Err(ApiError::bad_request("`person` is a seat: 0 or 1"));
    }
    let find = |id: &String| match app.adaptive.find(&game_settings.arena, id, Seat::BOTH[request.person])? {
        Some(rung) => Ok(rung),
        None => app.opponents.find(game_settings, id),
    };
    let opponent = request.opponent.as_ref().map(find).transpose()?;
    let chosen_start = game_settings.with_start(request.fair)?;
    let position = request.position.as_ref().or_else(|| opponent.as_ref()?.start.as_ref());
    let opening = position.map(|text| read_opening(game_settings, text)).transpose()?;
    let seed = app.sessions.next_seed();
    let shared = app.sessions.add(Session {
        format: FORMAT,
        id: store::random_id(),
        game: game_settings.game().into(),
        variants: game_settings.variants.clone(),
        opening: opening.unwrap_or_else(|| chosen_start.start(seed)),
        seed,
        opponent,
        person: request.person,
        ..Session::default()
    });
    save(app, game_settings, &mut lock(&shared))
}

fn read_opening(game_settings: &GameSettings, text: &str) -> ApiResult<String> {
    match game_settings.board.check_position(text).map_err(ApiError::bad_position)? {
        (position, Status::ToMove(_)) => Ok(position),
        (_, Status::Over(_)) => Err(ApiError::new(Code::FinishedPosition, "the game is already over in this position")),
    }
}

pub(crate) fn show(app: &App, request: &ShowRequest) -> ApiResult {
    let shared = app.sessions.find(&request.id)?;
    let session = lock(&shared);
    if let Some(version) = &request.hand_at {
        check_version(&session, version)?;
    }
    shown(app, app.catalogue.find(&session.game, &session.variants)?, &session, request.hand_at.is_some())
}

/// A game as the page gets it. Once it is over, the adaptive opponent adds its advice for the next.
fn shown(app: &App, game_settings: &GameSettings, session: &Session, with_hand: bool) -> ApiResult {
    let mut game = session.to_json(game_settings, with_hand)?;
    let has_advice = session.rung_rating().is_some() && !game["outcome"].is_null();
    game["advice"] = has_advice.then(|| app.adaptive.advice(&game_settings.arena, session.person())).flatten().into();
    Ok(game)
}

pub(crate) fn play(app: &App, request: &MoveRequest) -> ApiResult {
    change(app, &request.id, &request.version, |session, game_settings| match session.status(game_settings)? {
        Status::ToMove(seat) if session.is_human(seat) => {
            let text = game_settings.board.canonical_move(session.line(), &request.text);
            session.moves.push(text.map_err(ApiError::illegal_move)?);
            Ok(())
        }
        Status::ToMove(_) => Err(ApiError::new(Code::Stale, "it is the opponent's turn")),
        Status::Over(_) => Err(ApiError::new(Code::Stale, "the game is over")),
    })
}

pub(crate) fn undo(app: &App, request: &TurnRequest) -> ApiResult {
    change(app, &request.id, &request.version, |session, game_settings| {
        let kept = session
            .plies_after_undo(game_settings)?
            .ok_or_else(|| ApiError::bad_request("no move can be taken back"))?;
        session.moves.truncate(kept);
        session.helped = true;
        session.resigned = false;
        session.stored_in = None;
        session.live_opponent = None;
        Ok(())
    })
}

pub(crate) fn resign(app: &App, request: &TurnRequest) -> ApiResult {
    change(app, &request.id, &request.version, |session, game_settings| {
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
    check_version(&session, &request.version)?;
    let game_settings = app.catalogue.find(&session.game, &session.variants)?;
    let seat = session.person().other();
    let its_turn = session.status(game_settings)? == Status::ToMove(seat);
    let opponent = session.opponent.as_ref().filter(|_| its_turn);
    let opponent = opponent.ok_or_else(|| ApiError::new(Code::Stale, "it is not the opponent's turn"))?;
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
    change(app, &request.id, &request.version, |session, game_settings| {
        session.moves.push(game_settings.board.canonical_move(session.line(), &chosen)?);
        session.opponent_micros += began.elapsed().as_micros() as u64;
        session.live_opponent = Some(live_opponent);
        Ok(())
    })
}

/// Notes that the analysis of a game was seen, and gives its opponent.
pub(crate) fn mark_analysed(app: &App, id: &str) -> ApiResult<Option<(OpponentSpec, Seat)>> {
    let shared = app.sessions.find(id)?;
    let mut session = lock(&shared);
    let game_settings = app.catalogue.find(&session.game, &session.variants)?;
    if !session.helped && matches!(session.status(game_settings)?, Status::ToMove(_)) {
        session.helped = true;
        save(app, game_settings, &mut session)?;
    }
    Ok(session.opponent.clone().map(|opponent| (opponent, session.person().other())))
}

fn check_version(session: &Session, version: &str) -> ApiResult<()> {
    if session.version() == version {
        Ok(())
    } else {
        Err(ApiError::new(Code::Stale, "the game has moved on, perhaps in another tab"))
    }
}

/// Edits a game and saves it, unless it is no longer at this version.
fn change(
    app: &App,
    id: &str,
    version: &str,
    edit: impl FnOnce(&mut Session, &GameSettings) -> ApiResult<()>,
) -> ApiResult {
    let shared = app.sessions.find(id)?;
    let mut session = lock(&shared);
    let game_settings = app.catalogue.find(&session.game, &session.variants)?;
    check_version(&session, version)?;
    edit(&mut session, game_settings)?;
    save(app, game_settings, &mut session)
}

/// Stores a game that has changed. If the disk refuses, play goes on and the page is told.
fn save(app: &App, game_settings: &GameSettings, session: &mut Session) -> ApiResult {
    let mut stored = Ok(());
    if let (Status::Over(outcome), Some(opponent)) = (session.status(game_settings)?, &session.opponent) {
        let from_start = game_settings.for_game(&session.opening, Some(opponent));
        let run = app.ledger.add(from_start, session.id, session.record(outcome), opponent, session.helped);
        stored = run.map(|run| session.stored_in = Some(run));
        session.live_opponent = None;
        if let Some(rating) =
            session.rung_rating().filter(|_| !session.helped && !session.is_set_position(game_settings))
        {
            let won = outcome.winner == Some(session.person());
            stored = stored.and(app.adaptive.record(&game_settings.arena, session.person(), rating, won));
        }
    }
    let mut response = shown(app, game_settings, session, false)?;
    if let Err(error) = stored.and(app.sessions.save(session)) {
        (app.log)(&format!("warning: {error}"));
        response["unsaved"] = error.to_string().into();
    }
    Ok(response)
}
