use std::io::Write;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::atomic::Ordering;

use renard_commands::{Command, Console, printable};
use renard_store::{Error, Result};
use renard_web::{Options, Server};
use serde_json::json;

/// Play the three games in a browser, and replay stored games
#[derive(clap::Args)]
#[command(after_help = "Example: renard play --player tuned.toml")]
pub(crate) struct Play {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = Options::DEFAULT_PORT)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets in anyone on the network, such as a phone
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1")]
    host: IpAddr,
    /// A name or address by which browsers reach this machine, if not its own; may repeat
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// One more opponent: a player file, `nodes=N`, `perfect` and so on; may repeat
    #[arg(long, value_name = "PLAYER")]
    player: Vec<String>,
    /// A ladder for the adaptive opponent, in place of its game's built-in one; may repeat
    #[arg(long, value_name = "FILE")]
    ladder: Vec<PathBuf>,
    /// The share of games that the adaptive opponent lets you win, in percent
    #[arg(long, value_name = "PERCENT", default_value_t = 50, value_parser = clap::value_parser!(u8).range(1..=99))]
    share: u8,
    /// One more peg solitaire board; may repeat
    #[arg(long, value_name = "FILE")]
    board: Vec<PathBuf>,
    /// The tiles of Ants, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Who is playing; each name has its own stored games and rating [default: Person]
    #[arg(long)]
    name: Option<String>,
    /// The first game's seed, which later games count on from [default: a random one for each game]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many searches may run at once [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    searches: Option<u16>,
}

impl Command for Play {
    fn run(self, console: &Console) -> Result<()> {
        let open_to_others = !self.host.is_loopback();
        let server = Server::bind(&self.options(console))?;
        if open_to_others {
            console.warn("anyone who can reach this address can play, and can see the stored runs");
        }
        let url = server.url();
        let interrupted = console.interrupt();
        console.answer(&json!({ "url": url }), format!("Play at {url}\nPress Ctrl-C to stop."))?;
        server.run_until(|| interrupted.load(Ordering::Relaxed))?;
        Err(Error::interrupted())
    }
}

impl Play {
    fn options(self, console: &Console) -> Options {
        // Nobody may be reading stderr any more, and the games go on without it.
        let log = |line: &str| _ = writeln!(std::io::stderr(), "{}", printable(line));
        let mut options = Options::new(console.data()).host(self.host).port(self.port).on_log(log);
        options = self.allow_host.into_iter().fold(options, Options::host_name);
        options = self.player.into_iter().fold(options, Options::player);
        options = self.ladder.into_iter().fold(options, Options::ladder).share(f64::from(self.share) / 100.0);
        options = self.board.into_iter().fold(options, Options::peg_board);
        options = self.rules.into_iter().fold(options, Options::ants_rules);
        options = self.name.into_iter().fold(options, Options::person);
        options = self.seed.into_iter().fold(options, Options::seed);
        self.searches.into_iter().map(usize::from).fold(options, Options::searches)
    }
}
