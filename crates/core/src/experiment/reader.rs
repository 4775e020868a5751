use std::path::Path;

use renard_rules::Seat;
use renard_store::run::Source;
use renard_store::{Error, Hash, Result, text};
use serde::de::DeserializeOwned;

use super::roster::{PlayerRef, Roster};
use crate::document::{Section, plain_key};
use crate::openings::{Book, Sketch};
use crate::workbench::GameEntry;
use crate::{Arena, Contender, Openings, Pool, Setup, names};

/// The most games in one stage.
pub const MOST_GAMES: u64 = 100_000_000;
const MOST_PLAYERS: usize = renard_stats::Tournament::MAX_PLAYERS;

/// Reads one `[[stage]]` table. Errors come back with their file and line, and whatever is read
/// goes into the run's id.
pub struct StageReader<'a, 'doc> {
    pub(super) section: Section<'doc>,
    pub(super) top: Section<'doc>,
    pub(super) game_entry: &'a GameEntry,
    pub(super) roster: &'a mut Roster<'doc>,
    pub(super) uses: &'a mut Uses,
    /// The players that this stage names, with the openings that each was tuned on.
    pub(super) named: &'a mut Vec<(String, Sketch)>,
}

/// What the stages read so far use.
#[derive(Default)]
pub(super) struct Uses {
    pub(super) identity: Hash,
    pub(super) players: Vec<Contender>,
    pub(super) openings: Vec<Openings>,
    pub(super) declared_files: Vec<String>,
}

impl<'doc> StageReader<'_, 'doc> {
    /// Adds to the run's id something that decides the stage's work and was not read through this reader.
    pub fn note(&mut self, key: &str, what: &str) {
        self.uses.identity = std::mem::take(&mut self.uses.identity).and(key).and(what);
    }

    fn note_value(&mut self, key: &str) {
        if let Some(value) = self.section.table().get(key) {
            self.note(key, &value.to_string());
        }
    }

    /// The game. A puzzle has none.
    pub fn arena(&self) -> Result<Arena> {
        self.game_entry.arena().cloned()
    }

    /// What the game was built from.
    pub fn setup(&self) -> &Setup {
        &self.game_entry.setup
    }

    /// Places an error at a key of this stage, which may have dots for inner tables and lists.
    pub fn locate(&self, key: &str, error: Error) -> Error {
        self.section.locate(key, error)
    }

    /// Refuses a key's value for this cause.
    pub fn refuse(&self, key: &str, cause: impl std::fmt::Display) -> Error {
        self.locate(key, Error::bad_input(cause))
    }

    /// Whether a key is given.
    pub fn has(&self, key: &str) -> bool {
        self.section.table().contains_key(&plain_key(key))
    }

    /// A reader for the stage's table that is named after a seat, if there is one. It may hold only these `keys`.
    pub fn seat_table(&mut self, seat: Seat, keys: &[&str]) -> Result<Option<StageReader<'_, 'doc>>> {
        let name = self.game_entry.arena()?.seats()[seat.index()];
        let Some(section) = self.section.section(&plain_key(name))? else { return Ok(None) };
        section.allow(keys)?;
        self.note("seat", name);
        let Self { top, game_entry, roster, uses, named, .. } = self;
        Ok(Some(StageReader { section, top: top.clone(), game_entry, roster, uses, named }))
    }

    /// A key's value, if it is given.
    pub fn optional<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        self.note_value(key);
        self.section.optional(key)
    }

    /// A key's value.
    pub fn required<T: DeserializeOwned>(&mut self, key: &str) -> Result<T> {
        self.optional(key)?.ok_or_else(|| self.missing(key))
    }

    fn missing(&self, key: &str) -> Error {
        self.refuse("", format!("this stage needs the key `{key}`"))
    }

    /// Refuses a count written like `10.000`, whose point may mark thousands or decimals.
    pub fn check_count(&self, key: &str) -> Result<()> {
        self.section.check_count(key)
    }

    /// A whole number within bounds, if it is given.
    pub fn count(&mut self, key: &str, bounds: std::ops::RangeInclusive<u64>) -> Result<Option<u64>> {
        self.check_count(key)?;
        match self.optional::<u64>(key)? {
            Some(count) if !bounds.contains(&count) => {
                Err(self
                    .refuse(key, format!("`{key}` must be from {} to {}, not {count}", bounds.start(), bounds.end())))
            }
            count => Ok(count),
        }
    }

    /// One of some words, in any case, if the key is given.
    pub fn choice(&mut self, key: &str, words: &[&'static str]) -> Result<Option<&'static str>> {
        let Some(given) = self.section.optional::<String>(key)? else { return Ok(None) };
        let word = names::choose(key, &given, words.iter().copied()).map_err(|error| self.locate(key, error))?;
        self.note(key, word);
        Ok(Some(word))
    }

    /// An even number of games, above zero.
    pub fn games(&mut self, key: &str) -> Result<u64> {
        let games = self.count(key, 2..=MOST_GAMES)?.ok_or_else(|| self.missing(key))?;
        if games % 2 == 1 {
            let error = Error::bad_input(format!("`{key}` must be even, since each opening is played from both sides"));
            return Err(self.locate(key, error.help(format!("use {}", games + 1))));
        }
        Ok(games)
    }

    /// A copy of the user's file of that name, which the run keeps.
    pub fn file(&mut self, name: &str, limit: u64) -> Result<Source> {
        let source = self.roster.files.read(name, limit)?;
        let lines: Vec<&str> = source.text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
        self.note("file", &lines.join("\n"));
        Ok(Source::new(self.roster.files.path(name).to_string_lossy(), source.text))
    }

    /// What `summarise` makes of a file that is too large or too private to be copied, given its path and its text. The
    /// run keeps only that.
    pub fn summary_of_file(
        &mut self,
        name: &str,
        limit: u64,
        summarise: impl FnOnce(&Self, &Path, &str) -> Result<String>,
    ) -> Result<String> {
        let path = self.roster.files.is_on_disk().then(|| self.roster.files.path(name));
        let summary = path.map(|path| summarise(self, &path, &text::read(&path, limit)?)).transpose()?;
        let summary = self.roster.files.keep_summary(name, summary)?.text;
        self.note("summary", &summary);
        Ok(summary)
    }

    /// Whether a file of that name is there to be read.
    pub fn has_file(&self, name: &str) -> bool {
        self.roster.files.exists(name)
    }

    /// The player that some text would name. Unlike [`Self::player_named`], this leaves no trace in the run, and so
    /// serves only while a file is summarised.
    pub fn look_up(&self, text: &str) -> Result<Contender> {
        let mut roster = self.roster.without_copies().ok_or_else(|| Error::failed("a stored run has no files"))?;
        Ok(roster.find(self.game_entry.arena()?, text)?.stand_in)
    }

    /// Says that this stage will put a file of this name in its findings, for later stages and for the user.
    pub fn declare_file(&mut self, name: &str) -> Result<()> {
        if self.is_declared_file(name) {
            return Err(Error::bad_input(format!("an earlier stage makes {name} already")).help("choose another name"));
        }
        self.uses.declared_files.push(name.into());
        Ok(())
    }

    /// Whether an earlier stage will make a file of this name, which [`Run::file`](crate::Run::file) then gives.
    pub fn is_declared_file(&self, name: &str) -> bool {
        self.uses.declared_files.iter().any(|declared| declared == name)
    }

    /// A key's text, which stays out of the run's id: a path, whose file goes in instead.
    pub fn path(&self, key: &str) -> Result<Option<String>> {
        self.section.optional(key)
    }

    /// The player that some text names.
    pub fn player_named(&mut self, text: &str) -> Result<PlayerRef> {
        let player = self.roster.find(self.game_entry.arena()?, text)?;
        self.note("player", &player.identity(self.game_entry.arena()?));
        self.uses.players.push(player.stand_in.clone());
        if self.named.iter().all(|(name, _)| name != player.name()) {
            self.named.push((player.name().into(), player.tuned_on.clone()));
        }
        Ok(player)
    }

    /// The player under a key.
    pub fn player(&mut self, key: &str) -> Result<PlayerRef> {
        let text: String = self.section.optional(key)?.ok_or_else(|| self.missing(key))?;
        self.note(key, "");
        self.player_named(&text).map_err(|error| self.locate(key, error))
    }

    /// The players under a key, if it is given.
    pub fn players(&mut self, key: &str) -> Result<Vec<PlayerRef>> {
        let texts = self.section.texts(key)?;
        if texts.len() > MOST_PLAYERS {
            return Err(self.refuse(key, format!("a stage takes at most {MOST_PLAYERS} players")));
        }
        self.note(key, "");
        let find = |(index, text): (usize, &String)| {
            self.player_named(text).map_err(|error| self.locate(&format!("{key}.{index}"), error))
        };
        texts.iter().enumerate().map(find).collect()
    }

    /// Says that this stage will make a player of this name, much like `like`, for later stages.
    /// It does so by putting the player in its findings.
    pub fn declare(&mut self, name: &str, like: &Contender) -> Result<()> {
        self.roster.declare(name, like)
    }

    /// The stage's `openings`, or else the experiment's, or else the balanced ones.
    pub fn openings(&mut self, pool: Pool) -> Result<Openings> {
        let section = if self.has("openings") { self.section.clone() } else { self.top.clone() };
        let name = section.optional::<String>("openings")?;
        self.openings_named(name.as_deref().unwrap_or("balanced"), pool)
            .map_err(|error| section.locate("openings", error))
    }

    /// An error unless the game's solved table covers these openings. A rare one in a long list is left to its game.
    pub fn require_solved(&self, openings: &Openings) -> Result<()> {
        self.game_entry.arena()?.require_solved(self.sample(openings)?)
    }

    /// A few hundred of these openings, to check before any game that the stage can finish.
    pub fn sample(&self, openings: &Openings) -> Result<Vec<String>> {
        Ok(Book::sample(self.game_entry.arena()?, openings).collect())
    }

    /// `balanced`, `start`, a list that comes with the game, or a file.
    pub fn openings_named(&mut self, name: &str, pool: Pool) -> Result<Openings> {
        let known = self.uses.openings.iter().find(|known| known.asked_as() == name).cloned();
        let files = &mut self.roster.files;
        let openings = match known {
            Some(known) => known.in_pool(pool),
            None => Openings::named(self.game_entry.arena()?, name, pool, || files.read_list(name))?,
        };
        self.note("openings", openings.identity());
        self.uses.openings.push(openings.clone());
        Ok(openings)
    }
}
