use std::path::{Path, PathBuf};

use renard_core::{Protocol, ProtocolOptions};
use renard_store::run::{Manifest, Source, StoredRun};
use renard_store::{Hash, Result};

use crate::{Arena, CurrentFindings, Experiment, Kit, Options, Replay, Setup, StageKind, Verification};

/// The games that experiments can name, and the directory where their runs are kept. It comes with the standard
/// stages, outside engines and Slurm.
#[derive(Clone)]
pub struct Workbench(renard_core::Workbench);

impl Workbench {
    /// A workbench with no games yet.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        let core = renard_core::Workbench::new(data)
            .with_stages(renard_stages::standard())
            .with_protocol(renard_ugi::protocol)
            .with_protocol(renard_ugi::uci)
            .with_cluster("slurm", renard_slurm::cluster);
        Self(core)
    }

    /// Adds a game, with the names of its variants. The first game added is the default one.
    #[must_use]
    pub fn with_game<K: Kit>(
        self,
        key: &'static str,
        variants: &'static [&'static str],
        kit: impl Fn(&Setup) -> Result<K> + Send + Sync + 'static,
    ) -> Self {
        Self(self.0.with_game(key, variants, kit))
    }

    /// Adds a game for one, which has stages of its own and no matches. `method` is to be changed
    /// when those stages would find something else.
    #[must_use]
    pub fn with_puzzle(
        self,
        key: &'static str,
        title: &'static str,
        method: &'static str,
        stages: Vec<StageKind>,
    ) -> Self {
        Self(self.0.with_puzzle(key, title, method, stages))
    }

    /// Adds a kind of outside engine. The Python package adds its own players so.
    #[doc(hidden)]
    #[must_use]
    pub fn with_protocol(
        self,
        protocol: impl Fn(ProtocolOptions) -> Box<dyn Protocol> + Send + Sync + 'static,
    ) -> Self {
        Self(self.0.with_protocol(protocol))
    }

    /// Lets stored runs start the outside engines and the hosted rules that they name. A run may come from a
    /// stranger, so by default only the user's own files and command lines can.
    #[must_use]
    pub fn allowing_programs(self, allowed: bool) -> Self {
        Self(self.0.allowing_programs(allowed))
    }

    /// Adds every line to and from an outside engine to this file, if there is one.
    #[must_use]
    pub fn logging_engines_to(self, file: Option<PathBuf>) -> Self {
        Self(self.0.logging_engines_to(file))
    }

    /// The data directory.
    pub fn data(&self) -> &Path {
        self.0.data()
    }

    /// The keys of its games and puzzles, the default one first.
    pub fn games(&self) -> impl Iterator<Item = &'static str> {
        self.0.games()
    }

    /// A game with some variants, and perhaps a user's file in place of its own data.
    pub fn arena(&self, game: &str, variants: &[String], rules: Option<Source>) -> Result<Arena> {
        self.0.arena(game, variants, rules)
    }

    /// As [`Self::arena`], but `game` may also be rules in another language: a `.js`, `.mjs` or `.py` file, or
    /// `openspiel:NAME`. Those are run, so the name must be the user's own.
    pub fn load_game(&self, game: &str, variants: &[String], rules: Option<Source>) -> Result<Arena> {
        self.0.load_game(game, variants, rules)
    }

    /// The game that a stored run was played on.
    pub fn arena_of(&self, run: &Manifest) -> Result<Arena> {
        self.0.arena_of(run)
    }

    /// The manifest for a run that no experiment describes, such as a person's games: see
    /// [`Recorder`](renard_store::run::Recorder). Its id comes from `plan` and the engine. It has no name or stages
    /// yet.
    pub fn manifest(&self, game: &str, variants: &[String], rules: Option<Source>, plan: Hash) -> Result<Manifest> {
        self.0.manifest(game, variants, rules, plan)
    }

    /// Reads an experiment file. A `seed` replaces the file's.
    pub fn experiment(&self, path: &Path, seed: Option<u64>) -> Result<Experiment> {
        self.0.experiment(path, seed)
    }

    /// Reads an experiment that a program wrote. Its paths are relative to the current directory.
    pub fn experiment_from_text(&self, name: &str, toml: &str, seed: Option<u64>) -> Result<Experiment> {
        self.0.experiment_from_text(name, toml, seed)
    }

    /// The experiment of a stored run, from the copies of its files alone.
    pub fn experiment_of(&self, run: &Manifest, seed: Option<u64>) -> Result<Experiment> {
        self.0.experiment_of(run, seed)
    }

    /// A run's findings, with those of an older version worked out again from its games. So are those of a run that
    /// was made elsewhere. It plays no game, and leaves the file as it is.
    pub fn current_findings(&self, run: &StoredRun, options: &Options) -> Result<CurrentFindings> {
        self.0.current_findings(run, options)
    }

    /// Checks a run's records, replays every move against the rules, plays games again, and works its findings out again.
    /// Those of outside engines are played again only by a workbench that is
    /// [`allowing_programs`](Self::allowing_programs).
    pub fn verify(&self, run: &StoredRun, replay: Replay, options: &Options) -> Result<Verification> {
        self.0.verify(run, replay, options)
    }

    /// Plays one task of the job array whose files are in `directory`. This is what the command
    /// given to [`Options::on_slurm`] must do. It starts the outside engines that those files name.
    pub fn play_slurm_task(self, directory: &Path, task: usize, options: &Options) -> Result<()> {
        renard_slurm::play_task(self.0, directory, task, options)
    }
}
