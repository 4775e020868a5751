//! The games of stored runs, to step through.

use std::ops::Range;

use renard_rules::RuleError;
use renard_rules::ants::Ants;
use renard_store::run::{self, GameRecord, Manifest, StoredRun};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::api::App;
use crate::boards::{self, Line};
use crate::error::{ApiError, ApiResult, Code};
use crate::game_settings::{ANTS, FOX};
use crate::sessions::RESIGNED;

const PAGE_SIZE: u64 = 20;

/// A game of a run, counted from 1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReplayRequest {
    run: String,
    number: u64,
}

pub(crate) fn runs(app: &App) -> ApiResult {
    let runs = run::list(app.workbench.data())?.into_iter().rev();
    let runs = runs.filter_map(|(path, manifest)| Some((path, manifest.ok()?)));
    let labels = runs.filter(|(_, run)| can_replay(run)).map(|(path, run)| app.run_labels.label(&path, &run));
    Ok(json!({ "runs": labels.collect::<Vec<_>>() }))
}

/// A page of games, from the one asked for.
pub(crate) fn games(app: &App, request: &ReplayRequest) -> ApiResult {
    let run = open(app, &request.run)?;
    let page = read(app, &run, request.number..request.number.saturating_add(PAGE_SIZE))?;
    let games: Vec<Value> = page.into_iter().map(|(summary, _)| summary).collect();
    Ok(json!({ "run": app.run_labels.label(run.path(), run.manifest()), "pageSize": PAGE_SIZE, "games": games }))
}

pub(crate) fn game(app: &App, request: &ReplayRequest) -> ApiResult {
    let run = open(app, &request.run)?;
    let found = read(app, &run, request.number..request.number.saturating_add(1))?.pop();
    let missing = || ApiError::new(Code::NoSuchStoredGame, format!("the run has {} games", run.games()));
    let (mut response, record) = found.ok_or_else(missing)?;
    let manifest = run.manifest();
    let moves: Vec<String> = record.each_move().map(String::from).collect();
    let (opening, variants) = split_variants(&record.opening, &manifest.variants);
    let board = boards::of(&manifest.game, &variants, manifest.rules.as_ref())?;
    response["snapshots"] = board.snapshots(Line { opening, moves: &moves })?.into();
    response["opening"] = json!((!board.has_hidden_information()).then_some(&record.opening));
    response["moves"] = json!(moves);
    response["game"] = json!(manifest.game);
    response["variants"] = json!(variants);
    response["firstOnPage"] = json!(request.number - (request.number - 1) % PAGE_SIZE);
    Ok(response)
}

/// How a game ended. A forfeit's reason is a sentence, so the page is told its kind instead.
pub(crate) fn outcome_json(game: &GameRecord) -> Value {
    let forfeit = game.forfeit.as_ref().map(|_| if game.reason == RESIGNED { "resigned" } else { "fault" });
    json!({ "winner": game.winner, "reason": game.reason, "forfeit": forfeit })
}

fn can_replay(run: &Manifest) -> bool {
    [FOX, ANTS].contains(&run.game.as_str())
}

/// A game's opening and variants. In a run that mixes variants, each opening ends with its own.
fn split_variants<'a>(opening: &'a str, variants: &[String]) -> (&'a str, Vec<String>) {
    match opening.rsplit_once(' ').filter(|_| variants.iter().any(|variant| variant == "mixed")) {
        Some((position, own)) => {
            (position, Ants::VARIANTS.iter().filter(|&&name| own.contains(name)).map(|&name| name.into()).collect())
        }
        None => (opening, variants.to_vec()),
    }
}

/// The run whose manifest has this id. The id is only compared, and never joined to a path.
fn open(app: &App, id: &str) -> ApiResult<StoredRun> {
    let runs = run::list(app.workbench.data())?;
    let found = runs
        .iter()
        .find(|(_, manifest)| manifest.as_ref().is_ok_and(|manifest| manifest.id == id && can_replay(manifest)));
    let (path, _) =
        found.ok_or_else(|| ApiError::new(Code::NoSuchRun, format!("there is no run {}", RuleError::quote(id))))?;
    Ok(StoredRun::open(path)?)
}

fn read(app: &App, run: &StoredRun, wanted: Range<u64>) -> ApiResult<Vec<(Value, GameRecord)>> {
    let mut found = Vec::new();
    let mut number = 0;
    for key in run.batch_keys() {
        let Some(batch) = run.batch(&key)? else { continue };
        let names = batch.players.each_ref().map(|player| app.catalogue.name_of(&run.manifest().game, player));
        for game in &batch.games {
            number += 1;
            if number >= wanted.end {
                return Ok(found);
            }
            if number >= wanted.start {
                let players = [0, 1].map(|seat| names[game.seat_of(seat)]);
                let outcome = outcome_json(game);
                let plies = game.each_move().count();
                found.push((
                    json!({ "number": number, "players": players, "outcome": outcome, "plies": plies }),
                    game.clone(),
                ));
            }
        }
    }
    Ok(found)
}
