//! The two-player games on offer: Fox and Hens from each of its two starts, and Ants under each choice of variants.

use std::sync::Arc;

use renard_harness::{Arena, Workbench};
use renard_rules::RuleError;
use renard_rules::ants::Ants;
use renard_store::Result;
use renard_store::run::{Entrant, Source};

use crate::Options;
use crate::boards::{self, Board};
use crate::error::{ApiError, ApiResult};
use crate::ladder::Ladder;
use crate::opponents::OpponentSpec;

pub(crate) const FOX: &str = "fox";
pub(crate) const ANTS: &str = "ants";

/// One game with its variants, as the harness and the page each see it.
#[derive(Clone)]
pub(crate) struct GameSettings {
    pub(crate) variants: Vec<String>,
    pub(crate) rules: Option<Source>,
    pub(crate) arena: Arena,
    pub(crate) board: Arc<dyn Board>,
    pub(crate) ladder: Ladder,
    /// The same game from a fairer start, which has its own levels and its own record.
    pub(crate) fair: Option<Box<Self>>,
}

impl GameSettings {
    fn new(workbench: &Workbench, game: &str, mut variants: Vec<String>, rules: Option<Source>) -> Result<Self> {
        variants.sort();
        let arena = workbench.arena(game, &variants, rules.clone())?;
        let board = boards::of(game, &variants, rules.as_ref())?;
        let mut usual = Self { ladder: Ladder::usual(&arena)?, fair: None, board, variants, rules, arena };
        if game == FOX {
            usual.fair = Some(Box::new(Self { ladder: usual.ladder.fair(&usual.arena)?, ..usual.clone() }));
        }
        Ok(usual)
    }

    /// Where a game with this seed begins.
    pub(crate) fn start(&self, seed: u64) -> String {
        self.ladder.start().map_or_else(|| self.arena.start(seed), String::from)
    }

    /// The game from the fair start, or from the usual one.
    pub(crate) fn with_start(&self, is_fair: bool) -> ApiResult<&Self> {
        let chosen = if is_fair { self.fair.as_deref() } else { Some(self) };
        chosen.ok_or_else(|| ApiError::bad_request(format!("`{}` has only its usual start", self.game())))
    }

    /// The start in whose record a game belongs: the fair one if it began there, or its opponent was made for it.
    pub(crate) fn for_game(&self, opening: &str, opponent: Option<&OpponentSpec>) -> &Self {
        let starts = [Some(opening), opponent.and_then(|opponent| opponent.start.as_deref())];
        let is_its_game = |fair: &&Self| starts.into_iter().flatten().any(|start| fair.ladder.start() == Some(start));
        self.fair.as_deref().filter(is_its_game).unwrap_or(self)
    }

    pub(crate) fn game(&self) -> &'static str {
        self.arena.key()
    }
}

#[derive(Clone)]
pub(crate) struct GameCatalogue(Vec<GameSettings>);

impl GameCatalogue {
    pub(crate) fn new(workbench: &Workbench, options: &Options) -> Result<Self> {
        let rules = options.ants_rules.as_deref().map(Source::read).transpose()?;
        let mut catalogue = vec![GameSettings::new(workbench, FOX, Vec::new(), None)?];
        for chosen in 0..1 << Ants::VARIANTS.len() {
            let variants = Ants::VARIANTS.iter().enumerate().filter(|(bit, _)| chosen >> bit & 1 == 1);
            let variants = variants.map(|(_, &name)| name.to_owned()).collect();
            catalogue.push(GameSettings::new(workbench, ANTS, variants, rules.clone())?);
        }
        Ok(Self(catalogue))
    }

    /// Each game without its variants.
    pub(crate) fn plain(&self) -> impl Iterator<Item = &GameSettings> {
        self.0.iter().filter(|game_settings| game_settings.variants.is_empty())
    }

    /// The levels of a game from its usual start, which its variants share.
    pub(crate) fn ladder(&self, game: &str) -> Option<&Ladder> {
        self.plain().find(|game_settings| game_settings.game() == game).map(|game_settings| &game_settings.ladder)
    }

    /// What a game's stored player is called today.
    pub(crate) fn name_of<'a>(&'a self, game: &str, player: &'a Entrant) -> &'a str {
        self.ladder(game).map_or(&player.name, |ladder| ladder.name_of(&player.name, &player.settings))
    }

    pub(crate) fn find(&self, game: &str, variants: &[String]) -> ApiResult<&GameSettings> {
        let mut variants = variants.to_vec();
        variants.sort();
        self.0
            .iter()
            .find(|game_settings| game_settings.game() == game && game_settings.variants == variants)
            .ok_or_else(|| {
                ApiError::bad_request(format!(
                    "there is no game {}: ask for `{FOX}`, or for `{ANTS}` with any of the variants `{}`",
                    RuleError::quote([game, &variants.join(" ")].join(" ").trim()),
                    Ants::VARIANTS.join("`, `")
                ))
            })
    }
}
