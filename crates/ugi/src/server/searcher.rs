//! The thread that searches.

use std::sync::atomic::Ordering;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use renard_core::{ActivePlayer, Arena, Settings, Thought};
use renard_search::Stop;
use renard_store::{Error, Result};

use super::{GameSoFar, Shared};

/// What `bestmove` says when there is no move, as in chess engines.
const NO_MOVE: &str = "0000";

/// What one `go` asks for.
pub(super) struct SearchRequest {
    pub(super) number: u64,
    /// The game's number and seed.
    pub(super) game: (u64, u64),
    pub(super) player: Settings,
    pub(super) so_far: Option<GameSoFar>,
    pub(super) time: Option<Duration>,
    pub(super) is_infinite: bool,
}

/// The last search's player, which keeps its tables for as long as the game and its settings last.
struct CachedPlayer {
    active: ActivePlayer,
    player: Settings,
    game: Option<(u64, u64)>,
}

pub(super) fn run(arena: &Arena, shared: &Shared<'_>, searches: &Receiver<SearchRequest>) {
    let mut cached = None;
    for search in searches {
        let began = Instant::now();
        let is_stopped = || shared.stopped_up_to.load(Ordering::Relaxed) >= search.number;
        let must_stop = || is_stopped() || search.time.is_some_and(|time| began.elapsed() >= time);
        let thought = think(arena, &mut cached, &search, &Stop::when(&must_stop));
        let thought = thought.inspect_err(|error| shared.report_error(error)).unwrap_or_default();
        if let Some(found) = thought.analysis {
            let time = began.elapsed().as_millis();
            let speed = (found.nodes as f64 / thought.seconds.max(1e-6)) as u64;
            let (depth, score, nodes, moves) = (found.depth, found.score, found.nodes, found.line.join(" "));
            shared
                .send(format!("info depth {depth} score cp {score} time {time} nodes {nodes} nps {speed} pv {moves}"));
        }
        while search.is_infinite && !is_stopped() {
            thread::park();
        }
        shared.send(format!("bestmove {}", thought.best.as_deref().unwrap_or(NO_MOVE)));
    }
}

fn think(arena: &Arena, cached: &mut Option<CachedPlayer>, search: &SearchRequest, stop: &Stop<'_>) -> Result<Thought> {
    let game = search.so_far.as_ref().ok_or_else(|| Error::bad_input("the last `position` was refused"))?;
    let current = match cached.take().filter(|cached| cached.player == search.player) {
        Some(current) => current,
        None => {
            let active = arena.activate(&arena.contender("", &search.player)?)?;
            CachedPlayer { active, player: search.player.clone(), game: None }
        }
    };
    let current = cached.insert(current);
    if current.game.replace(search.game) != Some(search.game) {
        current.active.new_game(search.game.1)?;
    }
    current.active.think(&game.position, &game.moves, stop)
}
