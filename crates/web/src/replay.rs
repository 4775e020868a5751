//! The games of stored runs, to step through.

use std::ops::Range;

use renard_rules::RuleError;
use renard_rules::ants::Ants;
use renard_store::run::{self, GameRecord, StoredRun};
use renard_store::{Error, ErrorKind};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::api::App;
use crate::boards::{self, Line};
use crate::error::{ApiError, ApiResult};
use crate::game_settings::{ANTS, FOX};

const PAGE_SIZE: u64 = 20;

/// A game of a run, counted from 1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ReplayRequest {
    run: String,
    number: u64,
}

pub(crate) fn runs(app: &App) -> ApiResult {
    let runs = run::list(app.workbench.data())?.into_iter().rev().filter_map(|(_, manifest)| manifest.ok());
    let runs = runs.filter(|run| [FOX, ANTS].contains(&run.game.as_str())).map(
        |run| json!({ "id": run.id, "name": run.name, "game": run.game, "variants": run.variants, "created": run.created }),
    );
    Ok(json!({ "runs": runs.collect::<Vec<_>>() }))
}

/// A page of games, from the one asked for.
pub(crate) fn games(app: &App, request: &ReplayRequest) -> ApiResult {
    let run = open(app, &request.run)?;
    let page = read(&run, request.number..request.number.saturating_add(PAGE_SIZE))?;
    let games: Vec<Value> = page.into_iter().map(|(summary, _)| summary).collect();
    let (name, game) = (&run.manifest().name, &run.manifest().game);
    Ok(json!({ "name": name, "game": game, "total": run.games(), "pageSize": PAGE_SIZE, "games": games }))
}

pub(crate) fn game(app: &App, request: &ReplayRequest) -> ApiResult {
    let run = open(app, &request.run)?;
    let found = read(&run, request.number..request.number.saturating_add(1))?.pop();
    let (mut response, record) =
        found.ok_or_else(|| ApiError::not_found(format!("the run has {} games", run.games())))?;
    let (manifest, moves) = (run.manifest(), record.each_move().map(String::from).collect::<Vec<_>>());
    let (opening, variants) = split_variants(&record.opening, &manifest.variants);
    let board = boards::of(&manifest.game, &variants, manifest.rules.as_ref())?;
    response["snapshots"] = board.snapshots(Line { opening, moves: &moves })?.into();
    response["opening"] = json!((!board.has_hidden_information()).then_some(&record.opening));
    (response["moves"], response["game"], response["variants"]) = (json!(moves), json!(manifest.game), json!(variants));
    Ok(response)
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
    let found = runs.iter().find(|(_, manifest)| manifest.as_ref().is_ok_and(|manifest| manifest.id == id));
    let (path, _) = found.ok_or_else(|| ApiError::not_found(format!("there is no run {}", RuleError::quote(id))))?;
    Ok(StoredRun::open(path)?)
}

fn read(run: &StoredRun, wanted: Range<u64>) -> ApiResult<Vec<(Value, GameRecord)>> {
    let (mut found, mut number) = (Vec::new(), 0);
    let visited = run.each_game(|game, players| {
        number += 1;
        if wanted.contains(&number) {
            let outcome = json!({ "winner": game.winner, "reason": game.reason });
            let plies = game.each_move().count();
            found.push((
                json!({ "number": number, "players": players, "outcome": outcome, "plies": plies }),
                game.clone(),
            ));
        }
        if number < wanted.end { Ok(()) } else { Err(Error::interrupted()) }
    });
    match visited {
        Err(error) if error.kind() != ErrorKind::Interrupted => Err(error.into()),
        _ => Ok(found),
    }
}
