//! The games in progress: a few in memory with their opponents' tables, and more on disk.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use renard_store::{Error, Result, text};

use super::session::{FORMAT, Session};
use crate::error::{ApiError, ApiResult, Code};
use crate::game_settings::GameCatalogue;
use crate::{Options, lock};

const MAX_IN_MEMORY: usize = 16;
const MAX_ON_DISK: usize = 200;

pub(super) type SharedSession = Arc<Mutex<Session>>;

pub(crate) struct SessionStore {
    directory: PathBuf,
    catalogue: GameCatalogue,
    /// The one used last comes last.
    live: Mutex<Vec<(u64, SharedSession)>>,
    next_seed: Option<AtomicU64>,
}

/// The standard library keys its hashers from the system's randomness.
pub(super) fn random_id() -> u64 {
    RandomState::new().hash_one(0)
}

impl SessionStore {
    pub(crate) fn new(options: &Options, catalogue: &GameCatalogue) -> Self {
        let directory = options.data.join("play").join("games");
        Self {
            directory,
            catalogue: catalogue.clone(),
            live: Mutex::default(),
            next_seed: options.seed.map(AtomicU64::new),
        }
    }

    pub(super) fn next_seed(&self) -> u64 {
        self.next_seed.as_ref().map_or_else(random_id, |seed| seed.fetch_add(1, Ordering::Relaxed))
    }

    /// The file's name is made from a number, so nothing that a request wrote is part of a path.
    fn path(&self, id: u64) -> PathBuf {
        self.directory.join(format!("{id:016x}.json"))
    }

    pub(super) fn add(&self, session: Session) -> SharedSession {
        self.delete_oldest_files();
        keep_in_memory(&mut lock(&self.live), session.id, Arc::new(Mutex::new(session)))
    }

    pub(super) fn find(&self, id: &str) -> ApiResult<SharedSession> {
        let gone = || ApiError::new(Code::NoSuchGame, "there is no such game; start a new one");
        let (id, mut live) = (u64::from_str_radix(id, 16).map_err(|_| gone())?, lock(&self.live));
        let shared = match live.iter().position(|(known, _)| *known == id) {
            Some(at) => live.remove(at).1,
            None => Arc::new(Mutex::new(self.load(id).ok_or_else(gone)?)),
        };
        Ok(keep_in_memory(&mut live, id, shared))
    }

    fn load(&self, id: u64) -> Option<Session> {
        let mut session: Session =
            serde_json::from_str(&text::read(&self.path(id), text::SETTINGS_LIMIT).ok()?).ok()?;
        // A level's id and name may since have passed to another level.
        if let Some(opponent) = session.opponent.as_mut().filter(|opponent| opponent.level().is_some())
            && let Some(level) = self.catalogue.ladder(&session.game)?.stored_as(&opponent.name, &opponent.settings)
        {
            *opponent = level.clone();
        }
        (session.format == FORMAT && session.id == id && session.person < 2).then_some(session)
    }

    pub(super) fn save(&self, session: &Session) -> Result<()> {
        text::write(&self.path(session.id), serde_json::to_vec(session).map_err(Error::failed)?)
    }

    fn delete_oldest_files(&self) {
        let files = fs::read_dir(&self.directory).into_iter().flatten().flatten();
        let dated = files.filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path())));
        let mut games: Vec<_> = dated.filter(|(_, path)| path.extension().is_some_and(|end| end == "json")).collect();
        games.sort();
        // A file that will not go only takes a little room.
        games.iter().rev().skip(MAX_ON_DISK - 1).for_each(|(_, path)| _ = fs::remove_file(path));
    }
}

/// Puts a session last among those in memory, and drops the oldest if there are too many.
fn keep_in_memory(live: &mut Vec<(u64, SharedSession)>, id: u64, shared: SharedSession) -> SharedSession {
    // One that a request is using stays, or the game would exist twice.
    let idle = live.iter().position(|(_, other)| Arc::strong_count(other) == 1);
    if let Some(at) = idle.filter(|_| live.len() >= MAX_IN_MEMORY) {
        live.remove(at);
    }
    live.push((id, shared.clone()));
    shared
}
