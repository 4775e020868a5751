//! What the page can ask. Each request is a JSON object, and so is each answer.

use std::sync::Arc;

use renard_harness::Workbench;
use renard_store::Result;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::ledger::Ledger;
use crate::opponents::Opponents;
use crate::peg::Pegs;
use crate::refusal::{Answer, Refusal};
use crate::sittings::{self, Sittings};
use crate::venue::Venues;
use crate::{Abandoned, Options, analysis, replay};

/// Everything that requests share.
pub(crate) struct App {
    pub(crate) workbench: Workbench,
    pub(crate) venues: Venues,
    pub(crate) opponents: Opponents,
    pub(crate) sittings: Sittings,
    pub(crate) ledger: Arc<Ledger>,
    pub(crate) pegs: Pegs,
    pub(crate) log: Arc<dyn Fn(&str) + Send + Sync>,
}

impl App {
    pub(crate) fn new(options: &Options) -> Result<Self> {
        let workbench = renard_games::workbench(&options.data);
        let venues = Venues::new(&workbench, options)?;
        Ok(Self {
            opponents: Opponents::new(&venues, options)?,
            sittings: Sittings::new(options),
            ledger: Arc::new(Ledger::new(options)?),
            pegs: Pegs::new(options)?,
            log: options.log.clone(),
            workbench,
            venues,
        })
    }

    /// Waits for the work that requests left behind.
    pub(crate) fn settle(&self) {
        self.ledger.settle();
    }

    fn opponents(&self, asked: &Variant) -> Answer {
        Ok(json!({ "opponents": self.opponents.list(self.venues.find(&asked.game, &asked.variants)?) }))
    }

    fn record(&self, asked: &Variant) -> Answer {
        Ok(self.ledger.show(self.venues.find(&asked.game, &asked.variants)?)?)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variant {
    game: String,
    #[serde(default)]
    variants: Vec<String>,
}

type Handler = fn(&App, &[u8], Abandoned<'_>) -> Answer;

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
            "opponents" => quick(|app, body, _| app.opponents(&read(body)?)),
            "record" => search(|app, body, _| app.record(&read(body)?)),
            "game/new" => quick(|app, body, _| sittings::begin(app, &read(body)?)),
            "game/show" => quick(|app, body, _| sittings::show(app, &read(body)?)),
            "game/move" => quick(|app, body, _| sittings::play(app, &read(body)?)),
            "game/reply" => search(|app, body, abandoned| sittings::reply(app, &read(body)?, abandoned)),
            "game/undo" => quick(|app, body, _| sittings::undo(app, &read(body)?)),
            "game/resign" => quick(|app, body, _| sittings::resign(app, &read(body)?)),
            "fox/analyse" => search(|app, body, abandoned| analysis::analyse(app, &read(body)?, abandoned)),
            "peg/boards" => quick(|app, _, _| Ok(app.pegs.boards())),
            "peg/show" => quick(|app, body, _| app.pegs.show(&read(body)?)),
            "peg/hint" => search(|app, body, abandoned| app.pegs.hint(&read(body)?, abandoned)),
            "runs/list" => quick(|app, _, _| replay::runs(app)),
            "runs/games" => quick(|app, body, _| replay::games(app, &read(body)?)),
            "runs/game" => quick(|app, body, _| replay::game(app, &read(body)?)),
            _ => None,
        }
    }
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Answer<T> {
    serde_json::from_slice(body).map_err(|error| Refusal::bad(format!("malformed request: {error}")))
}
