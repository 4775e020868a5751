//! Finds the player that a name, a file or a table of an experiment stands for.

mod build;
mod inline;

use std::ops::Range;
use std::path::Path;

use renard_store::{Error, Result, text};

use self::inline::inline;
use super::files::Files;
use crate::contender::{KIND, portable};
use crate::document::{Document, Section};
use crate::openings::Sketch;
use crate::{Arena, Contender, Settings, names};

/// How many players may be built one on another.
const LONGEST_CHAIN: usize = 16;

/// A player that an experiment names. It may rest on one that an earlier stage has yet to make,
/// so a stage gets the real one from [`Run::player`](crate::Run::player).
#[derive(Clone, Debug)]
pub struct PlayerRef {
    pub(crate) stand_in: Contender,
    /// If an earlier stage is to make its base: the name of that player, and the changes laid over it, in order.
    pub(crate) made: Option<(String, Vec<Settings>)>,
    /// The name that the user gave it, which is part of the run's id. A name taken from its file is not.
    given_name: Option<String>,
    pub(super) tuned_on: Sketch,
}

impl PlayerRef {
    /// Its name.
    pub fn name(&self) -> &str {
        self.stand_in.name()
    }

    /// The player itself, or one much like it if it is yet to be made. For checks and plans.
    pub fn stand_in(&self) -> &Contender {
        &self.stand_in
    }

    /// Whether it rests on a player that an earlier stage has yet to make.
    pub fn is_yet_to_be_made(&self) -> bool {
        self.made.is_some()
    }

    /// What stands for it in the run's id.
    pub(super) fn identity(&self, arena: &Arena) -> String {
        let identity = |change: &Settings| portable(change, arena.protocol(change.text(KIND)).is_some()).to_json();
        let made = self.made.as_ref().map(|(base, changes)| (base, changes.iter().map(identity).collect::<Vec<_>>()));
        serde_json::json!([self.given_name, made, identity(self.stand_in.settings())]).to_string()
    }
}

/// The players that an experiment can name.
pub(crate) struct Roster<'a> {
    pub(super) files: Files,
    pub(super) notices: Vec<String>,
    /// For a stored run: the editions of the shipped players from its own up to today's.
    pub(super) past_editions: Range<u32>,
    defined: Option<Section<'a>>,
    made: Vec<PlayerRef>,
    /// How many of those have been told what they are tuned on.
    marked: usize,
    /// The players whose bases are being read, outermost first.
    chain: Vec<String>,
}

impl<'a> Roster<'a> {
    pub(crate) fn new(files: Files, defined: Option<Section<'a>>) -> Self {
        Self {
            files,
            notices: Vec::new(),
            past_editions: 0..0,
            defined,
            made: Vec::new(),
            marked: 0,
            chain: Vec::new(),
        }
    }

    /// The same players, for questions that must leave no trace in the run. A stored run has none.
    pub(super) fn without_copies(&self) -> Option<Self> {
        Some(Self::new(self.files.without_copies()?, self.defined.clone()))
    }

    pub(super) fn defined_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.defined.as_ref().map(Section::table).into_iter().flat_map(|table| table.keys().map(String::as_str))
    }

    /// Notes that a stage makes a player of this name, much like `like`.
    pub(super) fn declare(&mut self, name: &str, like: &Contender) -> Result<()> {
        names::check(name)?;
        let mut taken = self.made.iter().map(PlayerRef::name).chain(self.defined_names().map(|name| -> &str { name }));
        if let Some(other) = taken.find(|other| names::alike(other, name)) {
            return Err(Error::bad_input(format!("there is already a player called `{other}`"))
                .help("save this one under another name: case and accents do not tell names apart"));
        }
        drop(taken);
        let stand_in = like.named(name);
        let given_name = Some(name.to_owned());
        self.made.push(PlayerRef {
            stand_in,
            made: Some((name.to_owned(), Vec::new())),
            given_name,
            tuned_on: Sketch::default(),
        });
        Ok(())
    }

    /// Notes the openings behind the players that were declared since the last call.
    pub(super) fn mark_new_players(&mut self, tuned_on: &Sketch) {
        self.made[self.marked..].iter_mut().for_each(|player| player.tuned_on.add(tuned_on));
        self.marked = self.made.len();
    }

    pub(crate) fn find(&mut self, arena: &Arena, text: &str) -> Result<PlayerRef> {
        let player = self.find_from(arena, text, None, None)?;
        let notice = arena.protocol(player.stand_in.kind()).and_then(|protocol| protocol.notice(&player.stand_in));
        notice.into_iter().for_each(|notice| self.notice(notice));
        Ok(player)
    }

    fn notice(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// `file` is the player file that names it, which knows nothing of the experiment's players.
    /// `child` is the player that has it as a base, which may bear the name of a shipped one.
    fn find_from(&mut self, arena: &Arena, text: &str, file: Option<&str>, child: Option<&str>) -> Result<PlayerRef> {
        let text = text.trim();
        if let Some((kind, command)) = text.split_once(':')
            && let Some(protocol) = arena.protocol(Some(&kind.to_lowercase()))
        {
            let name: String = text.chars().take(names::LONGEST).collect();
            let mut settings = Settings::default();
            settings.set_text(KIND, protocol.kind());
            settings.set_text("command", command);
            return Ok(self.build(arena, &name, None, &settings, file)?);
        }
        if file.is_none() {
            if let Some(made) = self.made.iter().find(|made| names::alike(made.name(), text)) {
                return Ok(made.clone());
            }
            let others = || self.defined_names().filter(|&name| Some(name) != child);
            if let Some(name) =
                others().find(|&name| name == text).or_else(|| others().find(|name| names::alike(name, text)))
            {
                return self.defined_player(arena, name);
            }
        }
        let shipped = arena.kit().shipped_players();
        if let Some((aliases, settings)) =
            shipped.iter().find(|(aliases, _)| aliases.iter().any(|alias| names::alike(alias, text)))
        {
            let settings = self.as_it_was(&shipped, aliases, settings);
            return Ok(self.build(arena, aliases[0], None, &settings, file)?);
        }
        let name = beside(file, text);
        let settings_in_line = text.contains('=') && !self.files.exists(&name);
        if settings_in_line {
            let settings = inline(text, &count_keys(arena))?;
            let name: Vec<String> = settings
                .leaves()
                .iter()
                .map(|(key, value)| format!("{key}={}", value.to_string().replace('"', "")))
                .collect();
            return Ok(self.build(arena, &name.join(","), None, &settings, file)?);
        }
        if self.files.exists(&name)
            || text.contains(['/', '\\'])
            || Path::new(text).extension().is_some_and(|end| end == "toml" || end == "json")
        {
            return self.player_file(arena, &name);
        }
        if child.is_some_and(|child| names::alike(child, text)) {
            return Err(Error::bad_input("a player cannot be its own base"));
        }
        let ours = self.made.iter().map(PlayerRef::name).chain(self.defined_names().map(|name| -> &str { name }));
        let known = ours.chain(shipped.iter().flat_map(|(aliases, _)| aliases).map(|name| -> &str { name }));
        Err(Error::unknown("player", text, known.chain(["depth=N", "nodes=N", "FILE.toml"])))
    }

    /// A shipped player's settings in the experiment's own edition. It keeps its name, which is part of the run's id.
    fn as_it_was(&mut self, shipped: &[(Vec<&str>, Settings)], aliases: &[&str], today: &Settings) -> Settings {
        let mut versioned =
            self.past_editions.clone().flat_map(|edition| aliases.iter().map(move |name| format!("{name}-v{edition}")));
        let former = versioned
            .find_map(|name| shipped.iter().find(|(known, _)| known.iter().any(|known| names::alike(known, &name))));
        let Some((former_names, former)) = former else { return today.clone() };
        self.notice(format!("In this run, {} is the player that is now called `{}`.", aliases[0], former_names[0]));
        let mut settings = former.clone();
        settings.remove("name");
        today.text("name").inspect(|name| settings.set_text("name", name));
        settings
    }

    pub(super) fn defined_player(&mut self, arena: &Arena, name: &str) -> Result<PlayerRef> {
        let section = self.defined.as_ref().map(|defined| defined.section(name)).transpose()?.flatten();
        let section = section.ok_or_else(|| Error::unknown("player", name, []))?;
        names::check(name).map_err(|error| section.locate("", error))?;
        let player = self.read_section(arena, &section, name, None)?;
        Ok(PlayerRef { given_name: Some(player.name().to_owned()), ..player })
    }

    fn player_file(&mut self, arena: &Arena, file: &str) -> Result<PlayerRef> {
        let source = self.files.read(file, text::SETTINGS_LIMIT)?;
        let document = Document::parse(Some(self.files.path(file)), &source.text)?;
        document.check_counts(&count_keys(arena))?;
        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        self.read_section(arena, &document.root(), &stem, Some(file))
    }

    fn read_section(
        &mut self,
        arena: &Arena,
        section: &Section<'_>,
        name: &str,
        file: Option<&str>,
    ) -> Result<PlayerRef> {
        let mut base = None;
        if let Some(text) = section.optional::<String>("base")? {
            let link = file.unwrap_or(name).to_owned();
            if let Some(first) = self.chain.iter().position(|earlier| *earlier == link) {
                let cause = format!(
                    "players are based on each other in a circle: `{}`, `{link}`",
                    self.chain[first..].join("`, `")
                );
                return Err(section.locate("base", Error::bad_input(cause)));
            }
            if self.chain.len() >= LONGEST_CHAIN {
                let error = Error::bad_input(format!(
                    "`{}` rests on a chain of more than {LONGEST_CHAIN} bases",
                    self.chain[0]
                ));
                return Err(section.locate("base", error.help("base it on a player further down")));
            }
            self.chain.push(link);
            let found = self.find_from(arena, &text, file, Some(name));
            self.chain.pop();
            base = Some(found.map_err(|error| section.locate("base", error))?);
        }
        let mut settings = Settings(section.table().clone());
        settings.remove("base");
        self.build(arena, name, base, &settings, file).map_err(|bad| section.locate(&bad.key, bad.error))
    }
}

/// The path of `name`, as a player `file` or else the experiment means it.
fn beside(file: Option<&str>, name: &str) -> String {
    file.map_or(name.into(), |file| Path::new(file).with_file_name(name).to_string_lossy().into_owned())
}

/// The keys of a player whose numbers run into the thousands.
pub(super) fn count_keys(arena: &Arena) -> Vec<&'static str> {
    [&[arena.kit().limit_keys().nodes], arena.kit().count_keys()].concat()
}
