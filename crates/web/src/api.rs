//! What the page can ask. Each request is a JSON object, and so is each answer.

use std::sync::Arc;

use renard_harness::Workbench;
use renard_store::Result;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::adaptive::Adaptive;
use crate::error::{ApiError, ApiResult};
use crate::game_settings::GameCatalogue;
use crate::ledger::Ledger;
use crate::opponents::{OpponentSpec, Opponents};
use crate::peg::PegBoards;
use crate::run_labels::RunLabels;
use crate::sessions::{self, SessionStore};
use crate::{Cancelled, Options, analysis, replay};

/// Everything that requests share.
pub(crate) struct App {
    pub(crate) workbench: Workbench,
    pub(crate) catalogue: GameCatalogue,
    pub(crate) opponents: Opponents,
    pub(crate) adaptive: Adaptive,
    pub(crate) sessions: SessionStore,
    pub(crate) ledger: Arc<Ledger>,
    pub(crate) peg_boards: PegBoards,
    pub(crate) run_labels: RunLabels,
    pub(crate) log: Arc<dyn Fn(&str) + Send + Sync>,
}

impl App {
    pub(crate) fn new(options: &Options) -> Result<Self> {
        let workbench = renard_games::workbench(&options.data);
        let catalogue = GameCatalogue::new(&workbench, options)?;
        let ledger = Arc::new(Ledger::new(options)?);
        Ok(Self {
            opponents: Opponents::new(&catalogue, options)?,
            sessions: SessionStore::new(options, &catalogue),
            adaptive: Adaptive::new(&catalogue, options, &ledger.person)?,
            ledger,
            peg_boards: PegBoards::new(options)?,
            run_labels: RunLabels::new(&catalogue),
            log: options.log.clone(),
            workbench,
            catalogue,
        })
    }

    /// Ratings are worked out in the background, and may outlive their requests.
    pub(crate) fn wait_for_ratings(&self) {
        self.ledger.settle();
    }

    fn opponents(&self, request: &GameRequest) -> ApiResult {
        let game_settings = self.catalogue.find(&request.game, &request.variants)?;
        let fair = game_settings.fair.as_ref().map(|fair| {
            let levels: Vec<_> = fair.ladder.levels.iter().map(OpponentSpec::to_json).collect();
            json!({ "start": fair.ladder.start(), "levels": levels })
        });
        Ok(
            json!({ "opponents": self.opponents.list(game_settings, &self.run_labels), "fair": fair, "share": self.adaptive.share }),
        )
    }

    fn record(&self, request: &GameRequest) -> ApiResult {
        Ok(self.ledger.show(self.catalogue.find(&request.game, &request.variants)?.with_start(request.fair)?)?)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameRequest {
    game: String,
    #[serde(default)]
    variants: Vec<String>,
    #[serde(default)]
    fair: bool,
}

type Handler = fn(&App, &[u8], Cancelled<'_>) -> ApiResult;

pub(crate) struct Route {
    /// Whether it may keep a core busy, and so must wait its turn.
    pub(crate) searches: bool,
    pub(crate) answer: Handler,
}

impl Route {
    pub(crate) fn find(path: &str) -> Option<Self> {
        let quick = |answer: Handler| Some(Self { searches: false, answer });
        let search = |answer: Handler| Some(Self { searches: true, answer });
        match path.strip_prefix("/api/")? {
            "opponents" => quick(|app, body, _| app.opponents(&parse(body)?)),
            "record" => search(|app, body, _| app.record(&parse(body)?)),
            "game/new" => quick(|app, body, _| sessions::create(app, &parse(body)?)),
            "game/show" => quick(|app, body, _| sessions::show(app, &parse(body)?)),
            "game/move" => quick(|app, body, _| sessions::play(app, &parse(body)?)),
            "game/reply" => search(|app, body, cancelled| sessions::reply(app, &parse(body)?, cancelled)),
            "game/undo" => quick(|app, body, _| sessions::undo(app, &parse(body)?)),
            "game/resign" => quick(|app, body, _| sessions::resign(app, &parse(body)?)),
            "fox/analyse" => search(|app, body, cancelled| analysis::analyse(app, &parse(body)?, cancelled)),
            "peg/boards" => quick(|app, _, _| Ok(app.peg_boards.list())),
            "peg/show" => quick(|app, body, _| app.peg_boards.show(&parse(body)?)),
            "peg/hint" => search(|app, body, cancelled| app.peg_boards.hint(&parse(body)?, cancelled)),
            "runs/list" => quick(|app, _, _| replay::runs(app)),
            "runs/games" => quick(|app, body, _| replay::games(app, &parse(body)?)),
            "runs/game" => quick(|app, body, _| replay::game(app, &parse(body)?)),
            _ => None,
        }
    }
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> ApiResult<T> {
    serde_json::from_slice(body).map_err(|error| ApiError::bad_request(format!("malformed request: {error}")))
}
