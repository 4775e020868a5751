//! The opponent that adapts to the person, from one game to the next.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use renard_harness::Arena;
use renard_rules::Seat;
use renard_search::adaptive::{Ladder, Rung, Visitor};
use renard_stages::read_ladder;
use renard_store::findings::SavedPlayer;
use renard_store::{Error, Hash, Result, text};
use serde_json::{Value, json};

use crate::game_settings::GameCatalogue;
use crate::opponents::{OpponentSpec, engine_of};
use crate::{Options, lock};

/// What the page asks for, and the same from the handicap start if that is on offer.
const IDS: [&str; 2] = ["adaptive", "adaptive-handicap"];
/// Its name at every strength.
pub(crate) const NAME: &str = "Adaptive";

pub(crate) struct Adaptive {
    /// For each game, its ladder, and the file of what that knows of the person.
    games: BTreeMap<&'static str, (Ladder<Value>, PathBuf)>,
    pub(crate) share: f64,
    /// Held while such a file is changed.
    writing: Mutex<()>,
}

/// A ladder may come from anyone, so only settings for our own engines are taken from it.
fn opponent(arena: &Arena, rung: &Rung<Value>) -> Result<OpponentSpec> {
    let level = SavedPlayer::new(NAME, rung.level.to_string());
    let player = engine_of(arena, &level).ok_or_else(|| {
        Error::bad_input(format!("the rung rated {} is no level of the game's own engine", rung.rating))
    })?;
    Ok(OpponentSpec { rating: Some(rung.rating), ..OpponentSpec::new(IDS[0].into(), &player) })
}

/// The arena of a user's ladder, once every rung is known to be a level.
fn checked<'a>(catalogue: &'a GameCatalogue, ladder: &Ladder<Value>) -> Result<&'a Arena> {
    let mut rungs = ladder.sides.values().flatten().peekable();
    let arena = arena_of(catalogue, rungs.peek().and_then(|rung| rung.level["game"].as_str()).unwrap_or_default())?;
    rungs.try_for_each(|rung| opponent(arena, rung).map(drop))?;
    Ok(arena)
}

fn arena_of<'a>(catalogue: &'a GameCatalogue, game: &str) -> Result<&'a Arena> {
    let found = catalogue.plain().find(|game_settings| game_settings.game() == game);
    Ok(&found.ok_or_else(|| Error::bad_input("this ladder is for neither Fox and Hens nor Ants"))?.arena)
}

impl Adaptive {
    pub(crate) fn new(catalogue: &GameCatalogue, options: &Options, person: &str) -> Result<Self> {
        let mut games = BTreeMap::new();
        let mut add = |arena: &Arena, ladder: Ladder<Value>| {
            for side in arena.seats() {
                ladder.pick(&Visitor::default(), side, options.share).map_err(Error::bad_input)?;
            }
            // Another ladder has another scale.
            let rungs = ladder.sides.values().flatten();
            let key = rungs.fold(Hash::of(person), |hash, rung| hash.and(rung.rating.to_le_bytes())).hex();
            let file = format!("{}-adaptive-{}.json", text::file_name(person), &key[..12]);
            games.insert(arena.key(), (ladder, options.data.join("play").join(file)));
            Ok::<_, Error>(())
        };
        for (game, text) in renard_games::ADAPTIVE_LADDERS {
            add(arena_of(catalogue, game)?, read_ladder(game.as_ref(), text)?)?;
        }
        for path in &options.ladders {
            let ladder = read_ladder(path, &text::read(path, text::SETTINGS_LIMIT)?)?;
            checked(catalogue, &ladder).and_then(|arena| add(arena, ladder)).map_err(|error| error.in_file(path))?;
        }
        Ok(Self { games, share: options.share, writing: Mutex::default() })
    }

    /// The opponent for the person's next game in a seat, if this is its id.
    pub(crate) fn find(&self, arena: &Arena, id: &str, person: Seat) -> Result<Option<OpponentSpec>> {
        let Some((ladder, file)) = self.games.get(arena.key()).filter(|_| IDS.contains(&id)) else { return Ok(None) };
        let pick = ladder.pick(&visitor(file), arena.seats()[person.index()], self.share).map_err(Error::failed)?;
        opponent(arena, pick.handicap.filter(|_| id == IDS[1]).map_or(pick.rung, |handicap| handicap.rung)).map(Some)
    }

    /// Learns from a game against the rung with this rating.
    pub(crate) fn record(&self, arena: &Arena, person: Seat, rating: f64, won: bool) -> Result<()> {
        let Some((_, file)) = self.games.get(arena.key()) else { return Ok(()) };
        let _writing = lock(&self.writing);
        let mut visitor = visitor(file);
        visitor.record(arena.seats()[person.index()], rating, won);
        text::write(file, json!(visitor).to_string())
    }

    /// Whether the person is now out of the ladder's reach in a seat, and whether the handicap start would help.
    pub(crate) fn advice(&self, arena: &Arena, person: Seat) -> Option<Value> {
        let (ladder, file) = self.games.get(arena.key())?;
        let pick = ladder.pick(&visitor(file), arena.seats()[person.index()], self.share).ok()?;
        Some(json!({ "limit": pick.limit, "handicap": pick.handicap.is_some() }))
    }
}

/// Without a sound file the person is new, which a few games make up for.
fn visitor(file: &Path) -> Visitor {
    text::read(file, text::SETTINGS_LIMIT).ok().and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_rung_is_a_level_of_its_game() {
        let catalogue = GameCatalogue::new(&renard_games::workbench("no data"), &Options::new("no data")).unwrap();
        for (game, text) in renard_games::ADAPTIVE_LADDERS {
            assert_eq!(checked(&catalogue, &read_ladder(game.as_ref(), text).unwrap()).unwrap().key(), game);
        }
    }
}
