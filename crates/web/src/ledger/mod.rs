//! A person's finished games. Those of one game, variant and start make one ordinary run, whose single
//! stage is closed again after each.

mod scores;
mod simulated;

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use renard_harness::{Settings, Workbench, Yardstick};
use renard_store::findings::Findings;
use renard_store::run::{self, Batch, Entrant, GameRecord, Manifest, Recorder, StoredRun};
use renard_store::{Error, Hash, Result, text};
use serde_json::{Value, json};

use self::scores::{Scores, rating_in};
use crate::game_settings::GameSettings;
use crate::opponents::OpponentSpec;
use crate::{Options, lock};

const LONGEST_NAME: usize = 60;
/// Ends the name of the run that holds the games from the fair start.
pub(crate) const FROM_THE_FAIR_START: &str = ", from the fair start";

pub(crate) struct Ledger {
    data: PathBuf,
    pub(crate) person: String,
    /// Keeps the yardstick's runs apart from the user's own.
    yardstick_workbench: Workbench,
    threads: usize,
    log: Arc<dyn Fn(&str) + Send + Sync>,
    /// Held for the instant that a run is being written.
    writing: Mutex<()>,
    /// Held for the seconds that a first rating takes.
    measuring: Mutex<()>,
    raters: Mutex<Vec<JoinHandle<()>>>,
}

impl Ledger {
    pub(crate) fn new(options: &Options) -> Result<Self> {
        let person = options.person.as_deref().unwrap_or("Person").trim().to_owned();
        if !(1..=LONGEST_NAME).contains(&person.chars().count()) || person.contains(char::is_control) {
            return Err(Error::bad_input(format!("a person's name has 1 to {LONGEST_NAME} printable characters")));
        }
        Ok(Self {
            data: options.data.clone(),
            person,
            yardstick_workbench: renard_games::workbench(options.data.join("play")),
            threads: options.searches,
            log: options.log.clone(),
            writing: Mutex::default(),
            measuring: Mutex::default(),
            raters: Mutex::default(),
        })
    }

    fn manifest(&self, game_settings: &GameSettings) -> Result<Manifest> {
        let rules = game_settings.rules.as_ref().map_or("", |rules| &rules.text);
        let plan = Hash::of("play")
            .and(&self.person)
            .and(game_settings.game())
            .and(game_settings.variants.join(" "))
            .and(rules);
        let start = game_settings.ladder.start();
        let plan = start.into_iter().fold(plan, Hash::and);
        let mut manifest = self.yardstick_workbench.manifest(
            game_settings.game(),
            &game_settings.variants,
            game_settings.rules.clone(),
            plan,
        )?;
        manifest.name = format!("{} in the browser{}", self.person, start.map_or("", |_| FROM_THE_FAIR_START));
        manifest.seed = 1;
        manifest.stages = 1;
        Ok(manifest)
    }

    /// Stores a finished game with the new scores, and gives its run's id. The rating follows.
    pub(crate) fn add(
        self: &Arc<Self>,
        game_settings: &GameSettings,
        session: u64,
        game: GameRecord,
        opponent: &OpponentSpec,
        helped: bool,
    ) -> Result<String> {
        let person = Entrant::new(&self.person, scores::person_settings(helped));
        let key = Hash::of("sitting").and_number(session).and(&game.moves).and(&game.reason).key();
        let manifest = self.manifest(game_settings)?;
        let writing = lock(&self.writing);
        let mut recorder = Recorder::open(&self.data, &manifest)?;
        recorder.add(&Batch::new(key, [person, Entrant::new(&opponent.name, &opponent.settings)], vec![game]))?;
        let batches = recorder.batches()?;
        recorder.finish(&[Scores::count(game_settings, &batches)?.findings(&self.person)])?;
        drop(writing);
        (self.log)(&format!("Game {} is stored. See them all with: renard report {}", batches.len(), manifest.id));
        self.rate_later(game_settings.clone());
        Ok(manifest.id)
    }

    fn rate_later(self: &Arc<Self>, game_settings: GameSettings) {
        let ledger = self.clone();
        let mut raters = lock(&self.raters);
        raters.retain(|rater| !rater.is_finished());
        let rate = move || {
            if let Err(error) = ledger.show(&game_settings) {
                (ledger.log)(&format!("warning: the games are stored, but not rated: {error}"));
            }
        };
        // Without a thread, the rating is made when it is next asked for.
        raters.extend(thread::Builder::new().spawn(rate).ok());
    }

    /// Waits for the ratings that are being made.
    pub(crate) fn settle(&self) {
        std::mem::take(&mut *lock(&self.raters)).into_iter().for_each(|rater| _ = rater.join());
    }

    /// The person's record, which is rated first if it has changed.
    pub(crate) fn show(&self, game_settings: &GameSettings) -> Result<Value> {
        let manifest = self.manifest(game_settings)?;
        let _measuring = lock(&self.measuring);
        let path = run::path_of(&self.data, &manifest.id);
        let anchor = &game_settings.ladder.anchor.name;
        if !path.exists() {
            return Ok(
                json!({ "run": null, "rows": [], "rated": 0, "rating": null, "anchor": anchor, "player": null }),
            );
        }
        let run = {
            let _writing = lock(&self.writing);
            StoredRun::open(&path)?
        };
        let counted = batches(&run)?;
        let mut findings = run.findings()?.pop().unwrap_or_default();
        let scores = Scores::count(game_settings, &counted)?;
        let file = self.data.join("play").join(format!("{}-{}.toml", text::file_name(&self.person), manifest.id));
        if scores.rated_games() > 0 && !scores.is_rated_in(&findings) {
            findings = self.rated(game_settings, &manifest, &scores)?;
            let _writing = lock(&self.writing);
            let recorder = Recorder::open(&self.data, &manifest)?;
            // A game that ended meanwhile has its own rating on the way.
            if recorder.batches()? == counted {
                for player in &findings.players {
                    text::write(&file, player_file(&player.settings)?)?;
                }
                recorder.finish(std::slice::from_ref(&findings))?;
            }
        }
        let rating = rating_in(&findings);
        let player = rating.map(|_| file.to_string_lossy());
        Ok(
            json!({ "run": manifest.id, "rows": scores.shown(), "rated": scores.rated_games(), "rating": rating, "anchor": anchor, "player": player }),
        )
    }

    /// The start of a record's games, as an experiment names it. Any but the usual one needs a file.
    fn openings(&self, game_settings: &GameSettings, manifest: &Manifest) -> Result<String> {
        let Some(start) = game_settings.ladder.start() else { return Ok("start".into()) };
        let file = self.data.join("play").join(format!("start-{}.txt", manifest.id));
        text::write(&file, start)?;
        Ok(file.to_string_lossy().into_owned())
    }

    fn rated(&self, game_settings: &GameSettings, manifest: &Manifest, scores: &Scores) -> Result<Findings> {
        let family = |skill| simulated::player(game_settings.game(), skill);
        let openings = self.openings(game_settings, manifest)?;
        let yardstick = Yardstick::new(&self.yardstick_workbench, manifest, &family, &game_settings.ladder.anchor.id)
            .on_openings(&openings);
        let results: Vec<_> =
            scores.rows.iter().filter_map(|row| Some((row.level.as_ref()?.id.as_str(), row.counted))).collect();
        let rating = yardstick.rate(&results, &renard_harness::Options::default().threads(self.threads))?;
        let mut findings = scores.findings(&self.person);
        scores.add_rating(&mut findings, game_settings, &self.person, &rating)?;
        Ok(findings)
    }
}

fn player_file(settings: &str) -> Result<String> {
    let keys = Settings::from_json(settings)?.to_toml()?;
    Ok(format!("# A simulated player, as strong as one person's games in the browser suggest.\n{keys}"))
}

fn batches(run: &StoredRun) -> Result<Vec<Batch>> {
    run.batch_keys().iter().filter_map(|key| run.batch(key).transpose()).collect()
}
