//! The two-player games on offer: Fox and Hens, and Ants under each choice of variants.

use std::sync::Arc;

use renard_harness::{Arena, Workbench};
use renard_rules::RuleError;
use renard_rules::ants::Ants;
use renard_store::Result;
use renard_store::run::Source;

use crate::Options;
use crate::boards::{self, Board};
use crate::error::{ApiError, ApiResult};

pub(crate) const FOX: &str = "fox";
pub(crate) const ANTS: &str = "ants";

/// One game with its variants, as the harness and the page each see it.
#[derive(Clone)]
pub(crate) struct GameSettings {
    pub(crate) variants: Vec<String>,
    pub(crate) rules: Option<Source>,
    pub(crate) arena: Arena,
    pub(crate) board: Arc<dyn Board>,
}

impl GameSettings {
    fn new(workbench: &Workbench, game: &str, mut variants: Vec<String>, rules: Option<Source>) -> Result<Self> {
        variants.sort();
        let arena = workbench.arena(game, &variants, rules.clone())?;
        Ok(Self { board: boards::of(game, &variants, rules.as_ref())?, variants, rules, arena })
    }

    pub(crate) fn game(&self) -> &'static str {
        self.arena.key()
    }
}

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
