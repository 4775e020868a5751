use std::fmt;
use std::time::Duration;

use renard_rules::Game;

/// Whatever picks moves: an engine, a table, another program.
#[doc(alias("agent", "bot"))]
pub trait Player<G: Game>: Send {
    /// Forgets every earlier game. The same seed and the same views then give the same moves.
    fn new_game(&mut self, seed: u64) -> Result<(), Fault>;

    /// Picks a legal move for the seat to move. Once `stop` is requested, it answers promptly
    /// with the best that it has.
    fn choose(&mut self, game: &G, view: &G::View, stop: &Stop<'_>) -> Result<G::Move, Fault>;

    /// What the last choice was based on, for players that search.
    fn analysis(&self) -> Option<Analysis<G::Move>> {
        None
    }

    /// The nodes of the last [analysis](Self::analysis), which a player may know without copying it.
    fn nodes(&self) -> u64 {
        self.analysis().map_or(0, |analysis| analysis.nodes)
    }

    /// How much of the last choice was not thinking, such as the start of another program.
    fn setup_time(&self) -> Duration {
        Duration::ZERO
    }

    /// How long a move may take, for a player that the clock limits. The caller must request a
    /// stop by then. Such a player's games do not reproduce.
    fn time_limit(&self) -> Option<Duration> {
        None
    }

    /// A guard for slow devices, for a player whose real limit is depth or nodes. Callers that
    /// keep a person waiting should request a stop by then; experiments do not.
    fn time_cap(&self) -> Option<Duration> {
        None
    }
}

/// The caller's way to end a search.
#[derive(Clone, Copy)]
pub struct Stop<'a>(Option<&'a dyn Fn() -> bool>);

impl<'a> Stop<'a> {
    /// Lets the player run to its own limits.
    pub const fn never() -> Self {
        Self(None)
    }

    /// Stops once `requested` is true. It is asked about every thousand nodes.
    pub const fn when(requested: &'a dyn Fn() -> bool) -> Self {
        Self(Some(requested))
    }

    /// Whether the player should answer now.
    #[inline]
    pub fn requested(&self) -> bool {
        self.0.is_some_and(|requested| requested())
    }
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<M> {
    /// The value for the side to move, in the units of the evaluation.
    pub score: i32,
    /// The last depth completed, in plies.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The expected play, from the chosen move on.
    #[doc(alias("pv", "principal_variation"))]
    pub line: Vec<M>,
    /// How often the transposition table was asked. It is 0 for a search that has none.
    pub table_probes: u64,
    /// How often it held the position.
    pub table_hits: u64,
}

impl<M> Analysis<M> {
    /// A search's result, with its depth and counts at zero until they are set.
    pub fn new(score: i32, line: Vec<M>) -> Self {
        Self { score, depth: 0, nodes: 0, line, table_probes: 0, table_hits: 0 }
    }
}

/// Why a player gave no move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "PlayerError")]
pub struct Fault {
    cause: String,
    last_lines: Vec<String>,
    fatal: bool,
}

impl Fault {
    /// The player loses this game, for a cause of a few words, and may play the next.
    pub fn forfeit(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), last_lines: Vec::new(), fatal: false }
    }

    /// The player cannot play at all, so no result may be drawn from it.
    pub fn fatal(cause: impl Into<String>) -> Self {
        Self { fatal: true, ..Self::forfeit(cause) }
    }

    /// Adds what an outside program last wrote.
    #[must_use]
    pub fn with_last_lines(self, last_lines: Vec<String>) -> Self {
        Self { last_lines, ..self }
    }

    /// What an outside program last wrote.
    pub fn last_lines(&self) -> &[String] {
        &self.last_lines
    }

    /// Whether the player cannot play at all.
    pub fn is_fatal(&self) -> bool {
        self.fatal
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Fault {}
