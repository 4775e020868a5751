//! One of our players as an engine. This thread reads and answers; another searches.

mod go;
mod options;
mod searcher;

use std::fmt::Display;
use std::io::{BufRead, Read, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, Thread};

use renard_core::{Arena, Contender};
use renard_rules::{Seat, Status};
use renard_store::{Error, Result};

use self::go::Go;
use self::options::EngineOptions;
use self::searcher::SearchRequest;

const LONGEST_LINE: u64 = 1 << 20;
/// How many searches a script may ask for ahead of their answers before it has to wait.
const MOST_QUEUED: usize = 64;
/// The response to a `query` that has no answer. Without one, a runner would wait for ever.
const UNKNOWN: &str = "unknown";
const COMMANDS: [&str; 9] = ["ugi", "isready", "setoption", "uginewgame", "position", "go", "stop", "query", "quit"];

/// What the two threads share.
struct Shared<'a> {
    output: Mutex<&'a mut (dyn Write + Send)>,
    /// Searches are numbered from 1, and those up to this one are to end.
    stopped_up_to: AtomicU64,
}

impl Shared<'_> {
    fn send(&self, text: impl Display) {
        let mut output = self.output.lock().unwrap_or_else(PoisonError::into_inner);
        if output.write_all(format!("{text}\n").as_bytes()).and_then(|()| output.flush()).is_err() {
            // The runner has gone.
            self.stopped_up_to.store(u64::MAX, Ordering::Relaxed);
        }
    }

    fn report_error(&self, error: &Error) {
        let words: Vec<String> = error.to_string().lines().map(|line| line.trim().into()).collect();
        self.send(format!("info string error: {}", words.join("; ").replace(char::is_control, " ")));
    }
}

/// What the last `position` described.
#[derive(Clone)]
struct GameSoFar {
    position: String,
    moves: String,
    status: Status,
}

impl GameSoFar {
    fn new(arena: &Arena, position: String, moves: String) -> Result<Self> {
        Ok(Self { status: arena.situation(&position, &moves)?.status, position, moves })
    }
}

struct Server<'a> {
    arena: &'a Arena,
    shared: &'a Shared<'a>,
    searches: SyncSender<SearchRequest>,
    searcher: Thread,
    options: EngineOptions,
    /// `None` after a `position` that was refused.
    game: Option<GameSoFar>,
    games: u64,
    last_search: u64,
    /// Whether the last search ends only when it is stopped.
    is_infinite: bool,
}

pub(crate) fn serve(
    arena: &Arena,
    player: Option<&Contender>,
    seed: u64,
    input: impl BufRead,
    output: &mut (dyn Write + Send),
) -> Result<()> {
    let options = EngineOptions::new(arena, player, seed)?;
    let game = Some(GameSoFar::new(arena, arena.start(seed), String::new())?);
    let shared = &Shared { output: Mutex::new(output), stopped_up_to: AtomicU64::new(0) };
    let (searches, requests) = sync_channel(MOST_QUEUED);
    thread::scope(|scope| {
        let searcher = scope.spawn(move || searcher::run(arena, shared, &requests)).thread().clone();
        let server =
            Server { arena, shared, searches, searcher, options, game, games: 0, last_search: 0, is_infinite: false };
        server.read_commands(input)
    })
}

impl Server<'_> {
    fn read_commands(mut self, mut input: impl BufRead) -> Result<()> {
        let mut bytes = Vec::new();
        let outcome = loop {
            bytes.clear();
            let executed = match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes) {
                Err(error) => break Err(Error::failed(format!("cannot read the input: {error}"))),
                Ok(0) => break Ok(()),
                Ok(length) if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") => {
                    _ = input.skip_until(b'\n');
                    self.refuse_long_line(&String::from_utf8_lossy(&bytes));
                    continue;
                }
                Ok(_) => self.execute(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}')),
            };
            match executed {
                Ok(ControlFlow::Break(())) => break Ok(()),
                Ok(ControlFlow::Continue(())) => {}
                Err(error) => self.shared.report_error(&error),
            }
        };
        // A script that ends after `go depth 9` wants its answer, but nothing can say `stop` now.
        if self.is_infinite {
            self.stop();
        }
        outcome
    }

    /// The line is refused, but a runner still gets the answer that it is waiting for.
    fn refuse_long_line(&mut self, beginning: &str) {
        self.shared.report_error(&Error::bad_input("the line is longer than the limit of 1 MiB"));
        match beginning.split_whitespace().next() {
            Some("position") => self.game = None,
            Some("go") => self.go(&[]),
            Some("query") => self.shared.send(format!("response {UNKNOWN}")),
            _ => {}
        }
    }

    fn execute(&mut self, line: &str) -> Result<ControlFlow<()>> {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            [] => {}
            ["ugi", ..] => self.identify(),
            ["isready", ..] => self.shared.send("readyok"),
            ["setoption", ref words @ ..] => self.options.set(self.arena, words)?,
            ["uginewgame", ..] => {
                self.games += 1;
                self.set_position(&["startpos"])?;
            }
            ["position", ref words @ ..] => self.set_position(words)?,
            ["go", ref words @ ..] => self.go(words),
            ["stop", ..] => self.stop(),
            ["query", ref words @ ..] => {
                let answer = self.query(&words.join(" ")).inspect_err(|error| self.shared.report_error(error));
                self.shared.send(format!("response {}", answer.unwrap_or(UNKNOWN)));
            }
            ["quit", ..] => {
                self.stop();
                return Ok(ControlFlow::Break(()));
            }
            [other, ..] => return Err(Error::unknown("command", other, COMMANDS)),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn identify(&self) {
        self.shared.send(format!("id name Renard {}\nid author the Renard project", env!("CARGO_PKG_VERSION")));
        self.options.options().for_each(|option| self.shared.send(option));
        self.shared.send("ugiok");
    }

    /// A position that is refused ends the game. If the last one stayed, a runner would ask for its move for ever.
    fn set_position(&mut self, words: &[&str]) -> Result<()> {
        self.game = None;
        let (from, moves) = words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let position = match from {
            ["startpos"] | ["fen", "startpos"] => self.arena.start(self.options.seed()),
            ["fen", text @ ..] => text.join(" "),
            _ => return Err(Error::bad_input("write `position startpos` or `position fen TEXT`, then any `moves`")),
        };
        let moves = moves.get(1..).unwrap_or_default().join(" ");
        self.game = Some(GameSoFar::new(self.arena, position, moves)?);
        Ok(())
    }

    /// Every `go` gets a `bestmove`, even a faulty one, or its sender would wait for ever.
    fn go(&mut self, words: &[&str]) {
        if self.is_infinite {
            self.stop();
        }
        let seat =
            if let Some(GameSoFar { status: Status::ToMove(seat), .. }) = self.game { seat } else { Seat::First };
        let go = Go::read(words, seat, |error| self.shared.report_error(&error));
        self.last_search += 1;
        self.is_infinite = go.is_infinite;
        let (player, time) = go.applied(self.arena, &self.options.settings(self.arena));
        _ = self.searches.send(SearchRequest {
            number: self.last_search,
            game: (self.games, self.options.seed()),
            player,
            so_far: self.game.clone(),
            time,
            is_infinite: go.is_infinite,
        });
    }

    fn stop(&mut self) {
        self.shared.stopped_up_to.fetch_max(self.last_search, Ordering::Relaxed);
        self.searcher.unpark();
    }

    fn query(&self, question: &str) -> Result<&'static str> {
        let boolean = |holds| if holds { "true" } else { "false" };
        Ok(match (question, self.game.as_ref().map(|game| (game, game.status))) {
            ("gameover", Some((_, Status::ToMove(_)))) => "false",
            ("gameover", _) => "true",
            ("p1turn", Some((_, Status::ToMove(seat)))) => boolean(seat == Seat::First),
            ("p1turn", Some((game, Status::Over(_)))) => boolean(self.seat_after_the_end(game)? == Seat::First),
            ("p1turn", None) => "true",
            ("result", Some((_, Status::Over(outcome)))) => outcome.result(["p1win", "p2win"]),
            ("result", _) => "none",
            _ => return Err(Error::unknown("query", question, ["gameover", "p1turn", "result"])),
        })
    }

    /// The rules give nobody the move in a finished game, so it goes to whoever did not end it.
    fn seat_after_the_end(&self, game: &GameSoFar) -> Result<Seat> {
        let earlier = game.moves.rsplit_once(' ').map_or("", |(earlier, _)| earlier);
        let before = self.arena.situation(&game.position, earlier)?;
        Ok(match before.status {
            Status::ToMove(seat) => seat.other(),
            Status::Over(outcome) => {
                self.side_written_in(&before.position).or(outcome.winner.map(Seat::other)).unwrap_or(Seat::First)
            }
        })
    }

    /// The seat whose initial is a word of a position, which is how FEN and its like give the turn.
    fn side_written_in(&self, position: &str) -> Option<Seat> {
        let is_written = |name: &str| position.split(' ').any(|word| word.len() == 1 && name.starts_with(word));
        match self.arena.seats().map(is_written) {
            [true, false] => Some(Seat::First),
            [false, true] => Some(Seat::Second),
            _ => None,
        }
    }
}
