use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use renard_store::run::{Manifest, Source};
use renard_store::{Error, Hash, Result};

use crate::arena::{DynKit, TypedKit};
use crate::hosted::{HostedKit, HostedRules, is_hosted};
use crate::{Arena, Cluster, Kit, Protocol, ProtocolOptions, Section, Setup, StageKind, names};

const ID_DIGITS: usize = 12;

/// Reads an experiment's table about a cluster, if it has one.
type ReadCluster = fn(Option<Section<'_>>) -> Result<Box<dyn Cluster>>;
type Build = dyn Fn(&Workbench, Setup) -> Result<GameEntry> + Send + Sync;

/// What experiments on one game or puzzle can use.
#[derive(Clone)]
pub(crate) struct GameEntry {
    pub(crate) key: &'static str,
    pub(crate) title: String,
    pub(crate) engine: String,
    pub(crate) setup: Setup,
    pub(crate) arena: Option<Arena>,
    pub(crate) stages: Vec<StageKind>,
}

impl GameEntry {
    /// A hash of the rules that are played.
    pub(crate) fn identity(&self) -> Hash {
        let rules = self.setup.rules.iter().flat_map(|rules| rules.text.split_whitespace());
        rules.fold(Hash::of("rules").and(self.key).and(self.setup.variants.join(" ")), Hash::and)
    }

    pub(crate) fn arena(&self) -> Result<&Arena> {
        self.arena.as_ref().ok_or_else(|| Error::bad_input(format!("{} is a puzzle, so it has no players", self.title)))
    }

    /// The manifest of a run whose contents have the hash `plan`, with no name or stages yet.
    pub(crate) fn manifest(&self, plan: Hash) -> Manifest {
        let mut manifest = Manifest::default();
        manifest.id = plan.clone().and(&self.engine).hex()[..ID_DIGITS].into();
        manifest.plan = plan.hex();
        manifest.game = self.key.into();
        manifest.game_title.clone_from(&self.title);
        manifest.engine.clone_from(&self.engine);
        let fingerprints = self.arena.iter().flat_map(|arena| arena.kit().fingerprints());
        manifest.fingerprints = fingerprints.map(|(name, number)| (name.into(), format!("{number:016x}"))).collect();
        manifest.seats = self.arena.as_ref().map_or(["", ""], Arena::seats).map(String::from);
        manifest.variants.clone_from(&self.setup.variants);
        manifest.rules.clone_from(&self.setup.rules);
        manifest.program = env!("CARGO_PKG_VERSION").into();
        manifest.created = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs());
        manifest
    }
}

pub(crate) fn no_data_file(game: &str) -> Error {
    Error::bad_input(format!("{game} holds its own rules, and takes no data file")).help("leave `rules` out")
}

type MakeProtocol = dyn Fn(ProtocolOptions) -> Box<dyn Protocol> + Send + Sync;

#[derive(Clone)]
struct Registered {
    key: &'static str,
    variants: &'static [&'static str],
    build: Arc<Build>,
}

/// The games that experiments can name, and the directory where their runs are kept.
#[derive(Clone)]
pub struct Workbench {
    data: PathBuf,
    games: Vec<Registered>,
    stages: Vec<StageKind>,
    protocols: Vec<Arc<MakeProtocol>>,
    /// With the key of its table.
    pub(crate) cluster: Option<(&'static str, ReadCluster)>,
    pub(crate) protocol_options: ProtocolOptions,
}

impl Workbench {
    /// A workbench with no games yet.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            games: Vec::new(),
            stages: Vec::new(),
            protocols: Vec::new(),
            cluster: None,
            protocol_options: ProtocolOptions::default(),
        }
    }

    /// Adds stages that every game for two has.
    #[must_use]
    pub fn with_stages(mut self, stages: impl IntoIterator<Item = StageKind>) -> Self {
        self.stages.extend(stages);
        self
    }

    /// Lets outside engines play. A player that has a `command` and no `kind` speaks the first protocol added.
    #[must_use]
    #[doc(hidden)]
    pub fn with_protocol(
        mut self,
        protocol: impl Fn(ProtocolOptions) -> Box<dyn Protocol> + Send + Sync + 'static,
    ) -> Self {
        self.protocols.push(Arc::new(protocol));
        self
    }

    /// Lets games be played on a cluster, which an experiment describes in the table `key`.
    #[must_use]
    #[doc(hidden)]
    pub fn with_cluster(self, key: &'static str, read: ReadCluster) -> Self {
        Self { cluster: Some((key, read)), ..self }
    }

    /// Adds a game, with the names of its variants. The first game added is the default one.
    #[must_use]
    pub fn with_game<K: Kit>(
        mut self,
        key: &'static str,
        variants: &'static [&'static str],
        kit: impl Fn(&Setup) -> Result<K> + Send + Sync + 'static,
    ) -> Self {
        let build = move |workbench: &Self, setup: Setup| {
            let kit = kit(&setup)?;
            Ok(GameEntry {
                key,
                title: kit.title(),
                engine: format!("{} ({:08x})", kit.engine(), kit.signature() as u32),
                stages: [workbench.stages.clone(), kit.stages()].concat(),
                arena: Some(Arena::new(key, TypedKit::new(kit, workbench.protocols()), setup.clone())),
                setup,
            })
        };
        self.games.push(Registered { key, variants, build: Arc::new(build) });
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
        let build = move |_: &Self, setup| {
            Ok(GameEntry {
                key,
                title: title.into(),
                engine: method.into(),
                setup,
                arena: None,
                stages: stages.clone(),
            })
        };
        self.games.push(Registered { key, variants: &[], build: Arc::new(build) });
        self
    }

    /// Lets stored runs start the outside engines and the hosted rules that they name. A run may come from a stranger,
    /// so by default only the user's own files and command lines can.
    #[must_use]
    pub fn allowing_programs(mut self, allowed: bool) -> Self {
        self.protocol_options.trusts_stored_runs = allowed;
        self
    }

    /// Adds every line to and from an outside engine to this file, if there is one.
    #[must_use]
    pub fn logging_engines_to(mut self, file: Option<PathBuf>) -> Self {
        self.protocol_options.log = file;
        self
    }

    /// The data directory.
    pub fn data(&self) -> &Path {
        &self.data
    }

    /// A game with some variants, and perhaps a user's file in place of its own data.
    pub fn arena(&self, game: &str, variants: &[String], rules: Option<Source>) -> Result<Arena> {
        self.game_entry(Some(game), variants, rules)?.arena().cloned()
    }

    /// As [`Self::arena`], but `game` may also be rules in another language: a `.js`, `.mjs` or `.py` file, or
    /// `openspiel:NAME`. Those are run, so the name must be the user's own.
    pub fn load_game(&self, game: &str, variants: &[String], rules: Option<Source>) -> Result<Arena> {
        if !is_hosted(game) {
            return self.arena(game, variants, rules);
        } else if rules.is_some() {
            return Err(no_data_file(game));
        }
        self.hosted_entry(game, variants, true, || Source::read(Path::new(game)))?.arena().cloned()
    }

    /// The keys of its games and puzzles, the default one first.
    pub fn games(&self) -> impl Iterator<Item = &'static str> {
        self.games.iter().map(|registered| registered.key)
    }

    /// The game that a stored run was played on, with the files that its players name.
    pub fn arena_of(&self, run: &Manifest) -> Result<Arena> {
        self.game_entry_of(run)?.arena().cloned()
    }

    /// The manifest for a run that no experiment describes, such as a person's games: see
    /// [`Recorder`](renard_store::run::Recorder). Its id comes from `plan` and the engine. It has no name or stages
    /// yet.
    pub fn manifest(&self, game: &str, variants: &[String], rules: Option<Source>, plan: Hash) -> Result<Manifest> {
        Ok(self.game_entry(Some(game), variants, rules)?.manifest(plan))
    }

    pub(crate) fn game_entry_of(&self, run: &Manifest) -> Result<GameEntry> {
        let entry = self.game_entry(Some(&run.game), &run.variants, run.rules.clone())?;
        for file in run.sources.iter().filter(|source| source.binary) {
            entry.setup.add_file(file)?;
        }
        Ok(entry)
    }

    pub(crate) fn game_entry(
        &self,
        game: Option<&str>,
        variants: &[String],
        rules: Option<Source>,
    ) -> Result<GameEntry> {
        if let Some(game) = game.filter(|game| is_hosted(game)) {
            let no_copy = || Error::bad_input(format!("the run holds no copy of {game}"));
            return self.hosted_entry(game, variants, false, || rules.ok_or_else(no_copy));
        }
        let variants = self.variants(game, variants)?;
        (self.registered(game)?.build)(self, Setup { variants, rules, data: self.data.clone(), ..Setup::default() })
    }

    /// Starts rules in another language. Those that are not the user's own come from a stored run.
    pub(crate) fn hosted_entry(
        &self,
        game: &str,
        variants: &[String],
        is_users_own: bool,
        read: impl FnOnce() -> Result<Source>,
    ) -> Result<GameEntry> {
        if !is_users_own && !self.protocol_options.trusts_stored_runs {
            let cause = format!("the stored run's rules, {game}, are a program, which was not started");
            return Err(Error::bad_input(cause).help("if you trust whoever made the run, pass `--allow-programs`"));
        }
        let rules = HostedRules::named(game, read)?;
        let variants: Vec<String> = variants.iter().cloned().collect::<BTreeSet<_>>().into_iter().collect();
        let setup = Setup { variants, rules: rules.file.clone(), data: self.data.clone(), ..Setup::default() };
        let key = &*rules.key.clone().leak();
        let kit = HostedKit::new(rules, &setup.variants, self.protocols())?;
        Ok(GameEntry {
            key,
            title: kit.title.clone(),
            engine: format!("{} ({:016x})", kit.engine(), kit.signature),
            stages: self.stages.clone(),
            arena: Some(Arena::new(key, kit, setup.clone())),
            setup,
        })
    }

    fn protocols(&self) -> Vec<Box<dyn Protocol>> {
        self.protocols.iter().map(|protocol| protocol(self.protocol_options.clone())).collect()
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
        let found = self.games.iter().find(|registered| game.is_none_or(|game| names::alike(game, registered.key)));
        found.ok_or_else(|| Error::unknown("game", game.unwrap_or_default(), self.games()))
    }
}
