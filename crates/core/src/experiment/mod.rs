//! An experiment file, read and checked whole before any game is played.

mod files;
mod methods;
mod reader;
mod roster;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use renard_store::run::{Manifest, Source};
use renard_store::{Error, ErrorKind, Hash, Result, text};

use self::files::Files;
use self::reader::Uses;
pub use self::reader::{MOST_GAMES, StageReader};
pub use self::roster::PlayerRef;
use self::roster::{Roster, count_keys};
use crate::document::{Document, Section, plain_key};
use crate::hosted::is_hosted;
use crate::openings::{Book, Sketch};
use crate::workbench::{GameEntry, no_data_file};
use crate::{Arena, Cluster, Contender, Openings, Plan, Pool, Stage, StageKind, Workbench, names};

const KEYS: [&str; 8] = ["name", "game", "variants", "rules", "seed", "openings", "players", "stage"];
const MOST_STAGES: usize = 200;

/// An experiment that is ready to run.
pub struct Experiment {
    pub(crate) manifest: Manifest,
    pub(crate) game_entry: GameEntry,
    pub(crate) stages: Vec<TitledStage>,
    /// Every player that a stage names.
    pub(crate) players: Vec<Contender>,
    /// The sets of openings that some stage trains on.
    pub(crate) trained_on: HashSet<String>,
    pub(crate) cluster: Option<Box<dyn Cluster>>,
}

/// A stage as the experiment lists it.
pub(crate) struct TitledStage {
    pub(crate) stage: Box<dyn Stage>,
    pub(crate) kind: StageKind,
    pub(crate) plan: Plan,
    /// The title that the user gave it.
    pub(crate) title: Option<String>,
    /// The openings behind the players that it makes.
    pub(crate) tuned_on: Sketch,
    /// What its findings must say, whatever its games.
    pub(crate) warnings: Vec<String>,
    /// The players that it names, with the openings that each was tuned on, and the openings that it measures on.
    named: Vec<(String, Sketch)>,
    measures_on: Vec<Openings>,
}

impl Experiment {
    /// Its game. A puzzle has none.
    pub fn arena(&self) -> Option<Arena> {
        self.game_entry.arena.clone()
    }

    /// What its run is: its id, name, seed and warnings.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// A hash of its files, whose names and comments are no part of its id.
    pub(crate) fn sources_hash(&self) -> String {
        self.manifest
            .sources
            .iter()
            .fold(Hash::of("sources"), |hash, source| hash.and(&source.name).and(&source.text))
            .hex()
    }
}

impl TitledStage {
    fn warn_of_tuned_openings(&mut self, trained_on: &HashSet<String>) {
        for (name, sketch) in &self.named {
            // A list that this run trains on is split, or has a warning of its own.
            let mut unsplit = self.measures_on.iter().filter(|openings| !trained_on.contains(openings.identity()));
            if let Some(openings) = unsplit.find(|openings| openings.overlaps(sketch, trained_on)) {
                self.warnings.push(format!(
                    "{name} is measured {} and was tuned on some of them, which flatters it. Measure on other openings, or in the experiment that tunes it, which splits the list.",
                    openings.describe()
                ));
            }
        }
    }
}

/// Those that are named, and those that the stages plan to play, each once.
fn every_player<'a>(uses: &'a Uses, stages: &'a [TitledStage]) -> impl Iterator<Item = &'a Contender> {
    let planned = stages.iter().flat_map(|stage| &stage.plan.pairings).flat_map(|pairing| &pairing.players);
    let mut seen = HashSet::new();
    uses.players.iter().chain(planned).filter(move |player| seen.insert(player.settings().to_json()))
}

impl Workbench {
    /// Reads an experiment file. A `seed` replaces the file's.
    pub fn experiment(&self, path: &Path, seed: Option<u64>) -> Result<Experiment> {
        let source = Source::new(
            path.file_name().unwrap_or_default().to_string_lossy(),
            text::read(path, text::SETTINGS_LIMIT)?,
        );
        let files = Files::on_disk(path.parent().unwrap_or(Path::new("")), vec![source.clone()]);
        let mut experiment = self.read(Some(path.to_owned()), &source, files, seed, None)?;
        experiment.manifest.path = path.to_str().filter(|_| path.is_relative()).map(String::from);
        Ok(experiment)
    }

    /// Reads an experiment that a program wrote. Its paths are relative to the current directory.
    pub fn experiment_from_text(&self, name: &str, toml: &str, seed: Option<u64>) -> Result<Experiment> {
        let source = Source::new("experiment.toml", toml);
        let mut experiment =
            self.read(None, &source, Files::on_disk(Path::new(""), vec![source.clone()]), seed, None)?;
        experiment.manifest.name = name.into();
        Ok(experiment)
    }

    /// The experiment of a stored run, from the copies of its files alone. A shipped player's name means what it meant
    /// when the run was made.
    pub fn experiment_of(&self, run: &Manifest, seed: Option<u64>) -> Result<Experiment> {
        let source = run.sources.first().ok_or_else(|| Error::bad_input("the run holds no experiment"))?;
        let files = Files::stored(run.sources.clone());
        let mut experiment =
            self.read(Some(PathBuf::from(&source.name)), source, files, seed.or(Some(run.seed)), Some(run))?;
        experiment.manifest.name.clone_from(&run.name);
        Ok(experiment)
    }

    fn read(
        &self,
        path: Option<PathBuf>,
        source: &Source,
        files: Files,
        seed: Option<u64>,
        stored: Option<&Manifest>,
    ) -> Result<Experiment> {
        let document = Document::parse(path, &source.text)?;
        let top = document.root();
        top.allow(&KEYS.into_iter().chain(self.cluster.map(|(key, _)| key)).collect::<Vec<_>>())?;
        let seed = seed.or(top.optional("seed")?).unwrap_or(1);
        let stem = Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
        let name: String = top.optional("name")?.unwrap_or_else(|| stem.chars().take(names::LONGEST).collect());
        names::check(&name).map_err(|error| top.locate("name", error))?;
        let cluster = self.cluster.map(|(key, read)| read(top.section(key)?)).transpose()?;

        let mut roster = Roster::new(files, top.section("players")?);
        let game_entry = self.read_game(&top, &mut roster.files, stored)?;
        let today = game_entry.arena.as_ref().map_or(1, |arena| arena.kit().players_edition());
        let players_edition = stored.map_or(today, |run| methods::players_edition(run).min(today));
        roster.past_editions = players_edition..today;
        game_entry.arena.iter().try_for_each(|arena| document.check_counts(&count_keys(arena)))?;
        let mut uses = Uses { identity: game_entry.identity().and_number(seed), ..Uses::default() };
        let mut stages = read_stages(&top, &game_entry, &mut roster, &mut uses)?;
        check_unused_openings(&top, &game_entry, &roster.files, &uses)?;
        for name in roster.defined_names() {
            roster.defined_player(game_entry.arena().map_err(|error| top.locate("players", error))?, name)?;
        }

        let training = uses.openings.iter().filter(|openings| openings.pool() == Pool::Training);
        let trained_on = training.map(|openings| openings.identity().to_owned()).collect();
        stages.iter_mut().for_each(|stage| stage.warn_of_tuned_openings(&trained_on));

        let mut manifest = game_entry.manifest(methods::plan_hash(&uses, &stages, &trained_on));
        manifest.name = name;
        manifest.seed = seed;
        manifest.stages = stages.len() as u32;
        manifest.titles = stages.iter().map(|stage| stage.plan.title.clone()).collect();
        manifest.has_programs = is_hosted(game_entry.key) || uses.players.iter().any(Contender::is_outside);
        manifest.methods = methods::versions(&stages, players_edition);
        manifest.clocked =
            game_entry.arena.iter().any(|arena| every_player(&uses, &stages).any(|player| arena.is_clocked(player)));
        manifest.notices = roster.notices;
        manifest.sources = roster.files.into_copies();
        let has_data_file = game_entry.setup.rules.is_some() && !is_hosted(game_entry.key);
        let has_own_rules = !game_entry.setup.variants.is_empty() || has_data_file;
        if has_own_rules && uses.players.iter().any(Contender::is_outside) {
            manifest.notices.push(
                "Outside engines are not told of variants or data files. Give them in the engine's command.".into(),
            );
        }
        Ok(Experiment { manifest, game_entry, stages, players: uses.players, trained_on, cluster })
    }

    fn read_game(&self, top: &Section<'_>, files: &mut Files, stored: Option<&Manifest>) -> Result<GameEntry> {
        let game = top.optional::<String>("game")?;
        let game = game.as_deref();
        if let Some(game) = game.filter(|game| is_hosted(game)) {
            if top.table().contains_key("rules") {
                return Err(top.locate("rules", no_data_file(game)));
            }
            // A stored run remembers where its rules were, which is where their imports are.
            let path = stored
                .and_then(|run| run.rules.as_ref())
                .map_or_else(|| files.path(game), |rules| (&rules.name).into());
            let (variants, is_users_own) = (top.texts("variants")?, files.is_on_disk());
            let read = || Ok(Source::new(path.to_string_lossy(), files.read(game, text::SETTINGS_LIMIT)?.text));
            return self.hosted_entry(game, &variants, is_users_own, read).map_err(|error| match error.kind() {
                ErrorKind::BadInput if is_users_own => top.locate("game", error),
                _ => error,
            });
        }
        self.variants(game, &[]).map_err(|error| top.locate("game", error))?;
        let variants = self.variants(game, &top.texts("variants")?).map_err(|error| top.locate("variants", error))?;
        let mut read_rules = |name: String| {
            Ok(Source::new(files.path(&name).to_string_lossy(), files.read(&name, text::SETTINGS_LIMIT)?.text))
        };
        let rules = top.optional("rules")?.map(&mut read_rules).transpose();
        rules.and_then(|rules| self.game_entry(game, &variants, rules)).map_err(|error| top.locate("rules", error))
    }
}

impl Arena {
    /// The player that a user names: a shipped one, `nodes=N` and the like, or a file. Warnings
    /// about it come with it.
    pub fn player_named(&self, text: &str) -> Result<(Contender, Vec<String>)> {
        let mut roster = Roster::new(Files::on_disk(Path::new(""), Vec::new()), None);
        Ok((roster.find(self, text)?.stand_in, roster.notices))
    }
}

fn read_stages<'doc>(
    top: &Section<'doc>,
    game_entry: &GameEntry,
    roster: &mut Roster<'doc>,
    uses: &mut Uses,
) -> Result<Vec<TitledStage>> {
    let sections = top.sections("stage")?;
    let kinds: Vec<&str> = game_entry.stages.iter().map(|kind| kind.key).collect();
    let help = format!("each `[[stage]]` has one of the keys `{}`", kinds.join("`, `"));
    if !(1..=MOST_STAGES).contains(&sections.len()) {
        let cause = format!("an experiment has 1 to {MOST_STAGES} stages, and this one has {}", sections.len());
        return Err(top.locate("stage", Error::bad_input(cause).help(help)));
    }
    let read = |section: Section<'doc>| {
        let mut named = game_entry.stages.iter().filter(|kind| section.table().contains_key(kind.key));
        let kind = match (named.next(), named.next()) {
            (Some(kind), None) => kind,
            (Some(one), Some(other)) => {
                let cause = format!("one stage cannot be both `{}` and `{}`", one.key, other.key);
                return Err(
                    section.locate(other.key, Error::bad_input(cause).help("begin each stage with `[[stage]]`"))
                );
            }
            (None, _) => {
                let every_key = game_entry.stages.iter().flat_map(|kind| kind.keys()).collect::<Vec<_>>();
                section.allow(&every_key)?;
                return Err(section.locate("", Error::bad_input("this stage does not say what it does").help(&help)));
            }
        };
        let seats = game_entry.arena.iter().filter(|_| kind.has_seat_tables).flat_map(Arena::seats);
        let seat_tables: Vec<String> = seats.map(plain_key).collect();
        section.allow(&kind.keys().into_iter().chain(seat_tables.iter().map(String::as_str)).collect::<Vec<_>>())?;
        uses.identity = std::mem::take(&mut uses.identity).and(kind.key);
        let earlier_openings = uses.openings.len();
        let mut named = Vec::new();
        let mut reader = StageReader { section, top: top.clone(), game_entry, roster, uses, named: &mut named };
        let title: Option<String> = reader.optional("title")?;
        title.as_deref().map(names::check).transpose().map_err(|error| reader.locate("title", error))?;
        let stage = (kind.read)(&mut reader).map_err(|error| reader.locate(kind.key, error))?;
        let mut plan = stage.plan();
        plan.title = title.clone().unwrap_or(plan.title);
        check_players_on_openings(game_entry, &plan).map_err(|error| reader.locate(kind.key, error))?;

        let (trains_on, measures_on): (Vec<_>, _) =
            uses.openings[earlier_openings..].iter().cloned().partition(|openings| openings.pool() == Pool::Training);
        let mut tuned_on = Sketch::default();
        named.iter().for_each(|(_, sketch)| tuned_on.add(sketch));
        trains_on.iter().for_each(|openings| tuned_on.add(&openings.sketch()));
        roster.mark_new_players(&tuned_on);
        Ok(TitledStage { stage, kind: kind.clone(), plan, title, tuned_on, warnings: Vec::new(), named, measures_on })
    };
    sections.into_iter().map(read).collect()
}

/// Lets the kit refuse a player that could not play a stage's openings.
fn check_players_on_openings(game: &GameEntry, plan: &Plan) -> Result<()> {
    let mut checked = HashSet::new();
    for pairing in &plan.pairings {
        for player in
            pairing.players.iter().filter(|player| checked.insert((player.identity(), pairing.openings.identity())))
        {
            let arena = game.arena()?;
            arena.kit().check_openings(player.settings(), &mut Book::sample(arena, &pairing.openings))?;
        }
    }
    Ok(())
}

/// Checks the experiment's own `openings` even if every stage names others, so that a mistake there still shows.
fn check_unused_openings(top: &Section<'_>, game_entry: &GameEntry, files: &Files, uses: &Uses) -> Result<()> {
    let (Some(arena), Some(mut files)) = (&game_entry.arena, files.without_copies()) else { return Ok(()) };
    let is_unused = |name: &String| uses.openings.iter().all(|used| used.asked_as() != name);
    let Some(name) = top.optional("openings")?.filter(is_unused) else { return Ok(()) };
    let openings = Openings::named(arena, &name, Pool::Testing, || files.read_list(&name));
    openings.map(drop).map_err(|error| top.locate("openings", error))
}
