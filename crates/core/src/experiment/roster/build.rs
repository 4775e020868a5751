//! From a player's keys to checked settings: its labels, its files and its program.

use std::path::Path;

use renard_store::{Error, Reason};
use serde_json::Value;

use super::{PlayerRef, Roster, beside};
use crate::contender::KIND;
use crate::openings::Sketch;
use crate::saved::TUNED_ON;
use crate::{Arena, BadSetting, PROGRAM_KEYS, Settings, names};

impl Roster<'_> {
    /// Takes the keys that are about the player out of its settings, and checks the rest.
    pub(super) fn build(
        &mut self,
        arena: &Arena,
        name: &str,
        base: Option<PlayerRef>,
        own: &Settings,
        file: Option<&str>,
    ) -> Result<PlayerRef, BadSetting> {
        let mut own = arena.respelt(own);
        let given_name = take_text(&mut own, "name")?;
        let name = given_name.as_deref().unwrap_or(name);
        names::check(name).map_err(|error| BadSetting::new("name", error))?;
        if let Some(game) = take_text(&mut own, "game")?.filter(|game| !names::alike(game, arena.key())) {
            let cause =
                format!("this player is for the game {}, not `{}`", renard_rules::RuleError::quote(&game), arena.key());
            return Err(BadSetting::new("game", Error::bad_input(cause).because(Reason::OtherGame)));
        }
        let engine = arena.kit().engine();
        if let Some(other) = take_text(&mut own, "calibrated_on")?.filter(|other| *other != engine) {
            self.notice(format!(
                "{name} was calibrated on the engine {other}, and this one is {engine}, so its strength may have moved. Calibrate it again."
            ));
        }
        let mut tuned_on = base.as_ref().map(|base| base.tuned_on.clone()).unwrap_or_default();
        if let Some(text) = take_text(&mut own, TUNED_ON)? {
            let damaged = || Error::bad_input(format!("`{TUNED_ON}` is not as a tuner wrote it")).help("leave it out");
            tuned_on.add(&Sketch::read(&text).ok_or_else(|| BadSetting::new(TUNED_ON, damaged()))?);
        }
        let start = take_start(arena, &mut own)?.or_else(|| Some(base.as_ref()?.stand_in.start()?.to_owned()));
        let base_settings = base.as_ref().map(|base| base.stand_in.settings());
        let base_is_outside = base.as_ref().is_some_and(|base| base.stand_in.is_outside());
        if own.has("command") || (base_is_outside && PROGRAM_KEYS.iter().any(|key| own.has(key))) {
            self.admit(arena, name, base_settings, &mut own, file)?;
        }
        self.read_files(arena, &mut own, file)?;
        let settings =
            base.as_ref().map_or_else(|| own.clone(), |base| base.stand_in.settings().changed(&own, arena.seats()));
        let made = base.and_then(|base| base.made).map(|(made, changes)| (made, [changes, vec![own]].concat()));
        let stand_in = arena.contender(name, &settings)?.made_for(start.as_deref());
        Ok(PlayerRef { stand_in, made, given_name, tuned_on })
    }

    /// Reads the files that a player names, which lie beside the file that names them, and puts the names that the
    /// kit knows them by in their place.
    fn read_files(&mut self, arena: &Arena, own: &mut Settings, file: Option<&str>) -> Result<(), BadSetting> {
        let names_a_file = |key: &String| arena.kit().file_keys().contains(&Settings::split_key(key, arena.seats()).1);
        let keys: Vec<String> = own.leaves().into_iter().map(|(key, _)| key).filter(names_a_file).collect();
        for key in keys {
            let name =
                own.text(&key).ok_or_else(|| Error::bad_input(format!("`{key}` must be a file's name in quotes")));
            let source = name.and_then(|name| self.files.read_binary(&beside(file, name)));
            let known_as = source.and_then(|source| arena.setup.add_file(&source));
            own.set_text(&key, &known_as.map_err(|error| BadSetting::new(&key, error))?);
        }
        Ok(())
    }

    /// Places an outside player's command beside the file that names it, and notes the digest of
    /// its program, so that an edited engine is another player.
    fn admit(
        &mut self,
        arena: &Arena,
        name: &str,
        base: Option<&Settings>,
        own: &mut Settings,
        file: Option<&str>,
    ) -> Result<(), BadSetting> {
        let protocols = arena.kit().protocols();
        let usual = arena.protocol(base.and_then(|base| base.text(KIND))).or(protocols.first().map(Box::as_ref));
        let Some(protocol) = (if own.has(KIND) { arena.protocol(own.text(KIND)) } else { usual }) else {
            let kinds: Vec<&str> = protocols.iter().map(|protocol| protocol.kind()).collect();
            let cause = format!("a player with a `command` is of the kind `{}`", kinds.join("` or `"));
            return Err(BadSetting::new(KIND, Error::bad_input(cause)));
        };
        if own.has("command") || own.has("directory") {
            let folder = Path::new(file.unwrap_or_default()).parent().unwrap_or(Path::new(""));
            let directory = folder.join(take_text(own, "directory")?.unwrap_or_else(|| ".".into()));
            let directory = self.files.path(&directory.to_string_lossy());
            let found = std::path::absolute(&directory).ok().filter(|found| found.is_dir()).ok_or_else(|| {
                let error = Error::bad_input(format!("there is no directory {}", directory.display()));
                BadSetting::new("directory", error.help("set `directory` to where the engine is now"))
            })?;
            own.set_text("directory", &found.to_string_lossy());
        }
        let whole = base.map_or_else(|| own.clone(), |base| base.changed(own, arena.seats()));
        let digest = protocol.admit(&whole, self.files.is_on_disk())?;
        if own.text("program").is_some_and(|earlier| earlier != digest) {
            self.notice(format!(
                "The program of {name} has changed since it was saved, so its strength may have moved."
            ));
        }
        own.set_text(KIND, protocol.kind());
        own.set_text("program", &digest);
        Ok(())
    }
}

fn take_text(settings: &mut Settings, key: &str) -> Result<Option<String>, BadSetting> {
    match settings.0.remove(key) {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(_) => Err(BadSetting::new(key, Error::bad_input(format!("`{key}` must be text in quotes")))),
    }
}

/// Takes the label `start` out, as the game itself writes that position.
fn take_start(arena: &Arena, settings: &mut Settings) -> Result<Option<String>, BadSetting> {
    let Some(text) = take_text(settings, "start")? else { return Ok(None) };
    let opening = arena.kit().read_opening(&text).map_err(|error| BadSetting::new("start", error))?;
    Ok(Some(opening.position))
}
