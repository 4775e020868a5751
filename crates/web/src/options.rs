use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

/// Where a [`Server`](crate::Server) listens, and what it offers besides the built-in games.
#[derive(Clone)]
pub struct Options {
    pub(crate) data: PathBuf,
    pub(crate) address: SocketAddr,
    pub(crate) host_names: Vec<String>,
    pub(crate) players: Vec<String>,
    pub(crate) ladders: Vec<PathBuf>,
    pub(crate) share: f64,
    pub(crate) peg_boards: Vec<PathBuf>,
    pub(crate) ants_rules: Option<PathBuf>,
    pub(crate) person: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) searches: usize,
    pub(crate) log: Arc<dyn Fn(&str) + Send + Sync>,
}

impl Options {
    /// The port, unless another is asked for.
    pub const DEFAULT_PORT: u16 = 7363;

    /// Listens on loopback, and keeps games and finds tables and runs under `data`.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            address: (Ipv4Addr::LOCALHOST, Self::DEFAULT_PORT).into(),
            host_names: Vec::new(),
            players: Vec::new(),
            ladders: Vec::new(),
            share: 0.5,
            peg_boards: Vec::new(),
            ants_rules: None,
            person: None,
            seed: None,
            searches: 2,
            log: Arc::new(|_| {}),
        }
    }

    /// Listens on this port, or on any free one for 0.
    #[must_use]
    pub fn port(mut self, port: u16) -> Self {
        self.address.set_port(port);
        self
    }

    /// Listens on this address. Whoever can reach it can play, and can see the stored runs.
    #[must_use]
    pub fn host(mut self, host: IpAddr) -> Self {
        self.address.set_ip(host);
        self
    }

    /// Also answers requests that call the machine by this name.
    #[must_use]
    pub fn host_name(mut self, name: impl Into<String>) -> Self {
        self.host_names.push(name.into());
        self
    }

    /// Offers one more opponent: a player file, or anything else that names a player.
    #[must_use]
    pub fn player(mut self, player: impl Into<String>) -> Self {
        self.players.push(player.into());
        self
    }

    /// Gives the adaptive opponent of a game the ladder in this file, in place of the built-in one.
    #[must_use]
    pub fn ladder(mut self, file: impl Into<PathBuf>) -> Self {
        self.ladders.push(file.into());
        self
    }

    /// Has the adaptive opponent let the person win this share of the games, from 0.01 to 0.99. The default is a half.
    #[must_use]
    pub fn share(self, share: f64) -> Self {
        Self { share, ..self }
    }

    /// Offers the peg solitaire board in this file.
    #[must_use]
    pub fn peg_board(mut self, file: impl Into<PathBuf>) -> Self {
        self.peg_boards.push(file.into());
        self
    }

    /// Plays Ants with the tiles in this file.
    #[must_use]
    pub fn ants_rules(self, file: impl Into<PathBuf>) -> Self {
        Self { ants_rules: Some(file.into()), ..self }
    }

    /// Stores games under this name. Each name has its own record and rating.
    #[must_use]
    pub fn person(self, name: impl Into<String>) -> Self {
        Self { person: Some(name.into()), ..self }
    }

    /// Gives the first game this seed, the second the next number, and so on. Otherwise they are random.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Runs at most so many searches at once. The default is 2.
    #[must_use]
    pub fn searches(self, searches: usize) -> Self {
        Self { searches: searches.clamp(1, 1024), ..self }
    }

    /// Tells `listener` about stored games and about whatever went wrong, in sentences.
    #[must_use]
    pub fn on_log(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { log: Arc::new(listener), ..self }
    }
}
