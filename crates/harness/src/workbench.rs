use std::path::{Path, PathBuf};

use renard_store::run::internal::Hash;
use renard_store::run::{Manifest, Source};
use renard_store::{Error, Result};

use crate::{Arena, Kit, Setup, StageKind, names, stages};

/// What experiments on one game or puzzle can use.
#[derive(Clone)]
pub(crate) struct Subject {
    pub(crate) key: &'static str,
    pub(crate) title: String,
    pub(crate) engine: String,
    pub(crate) setup: Setup,
    pub(crate) arena: Option<Arena>,
    pub(crate) stages: Vec<StageKind>,
}

impl Subject {
    /// A hash of the rules that are played.
    pub(crate) fn identity(&self) -> Hash {
        let rules = self.setup.rules.iter().flat_map(|rules| rules.text.split_whitespace());
        rules.fold(Hash::of("rules").and(self.key).and(self.setup.variants.join(" ")), Hash::and)
    }

    pub(crate) fn arena(&self) -> Result<&Arena> {
        self.arena.as_ref().ok_or_else(|| Error::bad_input(format!("{} is a puzzle, so it has no players", self.title)))
    }
}

struct Registered {
    key: &'static str,
    variants: &'static [&'static str],
    build: Box<dyn Fn(Setup) -> Result<Subject> + Send + Sync>,
}

/// The games that experiments can name, and the directory where their runs are kept.
pub struct Workbench {
    data: PathBuf,
    games: Vec<Registered>,
    allows_programs: bool,
}

impl Workbench {
    /// A workbench with no games yet.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self { data: data.into(), games: Vec::new(), allows_programs: false }
    }

    /// Adds a game, with the names of its variants. The first game added is the default one.
    #[must_use]
    pub fn with_game<K: Kit>(
        mut self,
        key: &'static str,
        variants: &'static [&'static str],
        kit: impl Fn(&Setup) -> Result<K> + Send + Sync + 'static,
    ) -> Self {
        let build = move |setup: Setup| {
            let kit = kit(&setup)?;
            let (title, engine) = (kit.title(), format!("{} ({:08x})", kit.engine(), kit.signature() as u32));
            let stages = [stages::standard(), kit.stages()].concat();
            Ok(Subject { key, title, engine, setup, arena: Some(Arena::new(key, kit)), stages })
        };
        self.games.push(Registered { key, variants, build: Box::new(build) });
        self
    }

    /// Adds a game for one, which has stages of its own and no matches. `method` is to be changed
    /// when those stages would find something else.
    #[must_use]
    pub fn with_puzzle(
        mut self,
        key: &'static str,
        title: &'static str,
        method: &'static str,
        stages: Vec<StageKind>,
    ) -> Self {
        let build = move |setup| {
            Ok(Subject { key, title: title.into(), engine: method.into(), setup, arena: None, stages: stages.clone() })
        };
        self.games.push(Registered { key, variants: &[], build: Box::new(build) });
        self
    }

    /// Lets stored runs start the outside engines that they name. A run may come from a stranger,
    /// so by default only the user's own files and command lines can.
    #[must_use]
    pub fn allowing_programs(self, allowed: bool) -> Self {
        Self { allows_programs: allowed, ..self }
    }

    /// The data directory.
    pub fn data(&self) -> &Path {
        &self.data
    }

    /// A game with some variants, and perhaps a user's file in place of its own data.
    pub fn arena(&self, game: &str, variants: &[String], rules: Option<Source>) -> Result<Arena> {
        self.subject(Some(game), variants, rules)?.arena().cloned()
    }

    /// The game that a stored run was played on.
    pub fn arena_of(&self, run: &Manifest) -> Result<Arena> {
        self.arena(&run.game, &run.variants, run.rules.clone())
    }

    pub(crate) fn subject(&self, game: Option<&str>, variants: &[String], rules: Option<Source>) -> Result<Subject> {
        let registered = self.registered(game)?;
        let variants = self.variants(game, variants)?;
        let subject = (registered.build)(Setup { variants, rules, data: self.data.clone() })?;
        if self.allows_programs {
            subject.arena.iter().for_each(|arena| arena.kit().engines().trust_stored_runs());
        }
        Ok(subject)
    }

    /// The variants under their own names, each once, in order.
    pub(crate) fn variants(&self, game: Option<&str>, variants: &[String]) -> Result<Vec<String>> {
        let Registered { key, variants: known, .. } = self.registered(game)?;
        if known.is_empty() && !variants.is_empty() {
            return Err(Error::bad_input(format!("the game `{key}` has no variants")));
        }
        let chosen =
            variants.iter().map(|variant| names::choose("variant", variant, known.iter().copied()).map(str::to_owned));
        let mut chosen = chosen.collect::<Result<Vec<String>>>()?;
        chosen.sort();
        chosen.dedup();
        Ok(chosen)
    }

    fn registered(&self, game: Option<&str>) -> Result<&Registered> {
        let keys = || self.games.iter().map(|registered| registered.key);
        let found = self.games.iter().find(|registered| game.is_none_or(|game| names::alike(game, registered.key)));
        found.ok_or_else(|| Error::unknown("game", game.unwrap_or_default(), keys()))
    }
}
