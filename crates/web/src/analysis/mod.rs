//! What the engine, the solved table and an opponent's evaluation make of a Fox and Hens position.

mod verdict;

use std::time::{Duration, Instant};

use renard_eval::Weights;
use renard_eval::fox::{Evaluator, Share, default_weights, fox_area};
use renard_harness::Settings;
use renard_rules::Seat;
use renard_rules::fox::{FoxAndHens, History, Move, Position};
use renard_search::fox::{Engine, Level};
use renard_search::{Analysis, Player, Stop};
use renard_solve::fox::Table;
use renard_store::{Error, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use self::verdict::{Solved, Verdict};
use crate::api::App;
use crate::boards::{self, Line};
use crate::error::ApiResult;
use crate::opponents::OpponentSpec;
use crate::{Cancelled, sessions};

const NODES: u64 = 200_000;
const TIME_CAP: Duration = Duration::from_secs(5);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AnalysisRequest {
    opening: String,
    moves: Vec<String>,
    /// The game that the position is from. The features are weighed as its opponent weighs them.
    id: Option<String>,
}

pub(crate) fn analyse(app: &App, request: &AnalysisRequest, cancelled: Cancelled<'_>) -> ApiResult {
    let game = boards::state_after(&FoxAndHens, Line { opening: &request.opening, moves: &request.moves })?;
    let position = game.position();
    let opponent = request.id.as_ref().map(|id| sessions::mark_analysed(app, id)).transpose()?.flatten();
    let judge = opponent.and_then(|(opponent, seat)| Some((weights_of(&opponent, seat)?, opponent.name)));
    let (weights, judge) = judge.unzip();
    let mut response = json!({
        "hens": position.hens().len(),
        "threatened": position.threatened().len(),
        "area": boards::names(fox_area(position)),
        "judge": judge,
        "shares": shares(&weights.unwrap_or_else(default_weights), position)?,
        "verdict": null,
        "search": null,
        "tableNeeded": null,
        "tableError": null,
    });
    if game.ending().is_some() {
        return Ok(response);
    }

    let found = search(&game, cancelled)?;
    let solved = probe_table(&Table::open(app.workbench.data()), position);
    match &solved {
        None => response["tableNeeded"] = position.hens().len().into(),
        Some(Err(error)) => {
            (app.log)(&format!("warning: {error}"));
            response["tableError"] = error.to_string().into();
        }
        Some(Ok(_)) => {}
    }
    response["verdict"] = Verdict::new(position, &found, solved.and_then(Result::ok)).to_json();
    response["search"] = json!({
        "depth": found.depth,
        "nodes": found.nodes,
        "line": found.line.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "path": boards::names(found.line[0].path()),
    });
    Ok(response)
}

/// None for a player that is not the built-in engine.
fn weights_of(opponent: &OpponentSpec, seat: Seat) -> Option<Weights> {
    let settings = Settings::from_json(&opponent.settings).ok().filter(|settings| !settings.has("kind"))?;
    let level: Level = settings.decode().ok()?;
    Some(level.side(seat).weights.unwrap_or_else(default_weights))
}

/// The features that these weights use.
fn shares(weights: &Weights, position: &Position) -> Result<Vec<Value>> {
    let to_json = |share: &Share| {
        let name = share.feature.name;
        let weight = weights.get(name);
        (weight != 0.0).then(|| json!({ "name": name, "value": share.value, "weight": weight, "score": share.score }))
    };
    Ok(Evaluator::new(weights).map_err(Error::bad_input)?.shares(position).iter().filter_map(to_json).collect())
}

/// Always with the default weights, so that a score means the same against every opponent.
fn search(game: &History, cancelled: Cancelled<'_>) -> Result<Analysis<Move>> {
    let mut level = Level::default();
    level.nodes = Some(NODES);
    let mut engine = Engine::new(&level).map_err(Error::failed)?;
    let deadline = Instant::now() + TIME_CAP;
    let time_is_up = || cancelled() || Instant::now() >= deadline;
    engine.choose(&FoxAndHens, game, &Stop::when(&time_is_up)).map_err(Error::failed)?;
    engine.analysis().ok_or_else(|| Error::failed("the engine gave no analysis"))
}

/// None if no table has been built for so many hens.
fn probe_table(table: &Table, position: &Position) -> Option<Result<Solved>> {
    let is_built = table.most_hens().is_some_and(|most| most >= position.hens().len());
    is_built.then(|| Ok(Solved::new(table.probe(position)?, position)))
}
