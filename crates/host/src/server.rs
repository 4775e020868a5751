//! From a request's line to its answer's.

use renard_rules::Game;
use renard_search::generic::{ENGINE, signature};
use serde::Serialize;

use crate::game::{HostedGame, State};
use crate::players::Players;
use crate::protocol::{Choice, Loaded, Message, Outline, Request, Seed, Think, VERSION};
use crate::supervisor::{Halt, Result};
use crate::{Runtime, check, referee};

/// One game's rules, ready for requests.
pub struct Host<R: Runtime> {
    game: HostedGame<R>,
    players: Players<R>,
    /// The last position, as text and as a state. The next request usually goes on from it.
    last: Option<(String, State<R::State>)>,
}

fn line_of(answer: Result<impl Serialize>) -> String {
    let message = match answer {
        Ok(answer) => Message::Answer(answer),
        Err(Halt::Refusal(why)) => Message::Refusal(why),
        Err(Halt::Fault(fault)) => Message::Fault(fault),
        Err(Halt::Stopped) => Message::Stopped {},
    };
    serde_json::to_string(&message).expect("a message is plain data")
}

impl<R: Runtime> Host<R> {
    /// Starts a game of rules that the runtime has loaded, and gives the answer to `load`. `outline` is the JSON of
    /// an [`Outline`].
    pub fn new(runtime: R, outline: &str, is_tracing: bool) -> (Option<Self>, String) {
        let outline = serde_json::from_str::<Outline>(outline).map_err(|error| Halt::Refusal(error.to_string()));
        let game = match outline.and_then(|outline| HostedGame::new(runtime, outline, is_tracing)) {
            Ok(game) => game,
            Err(halt) => return (None, line_of(Err::<(), _>(halt))),
        };
        let (features, outline) = (game.feature_names.clone(), game.outline.clone());
        let loaded = Loaded { protocol: VERSION, engine: ENGINE.into(), features, outline };
        (Some(Self { game, players: Players::new(), last: None }), line_of(Ok(loaded)))
    }

    /// Answers one request.
    pub fn answer(&mut self, request: &str) -> String {
        self.game.rules.begin_request();
        match serde_json::from_str(request) {
            Err(error) => line_of(Err::<(), _>(Halt::Refusal(format!("bad request: {error}")))),
            Ok(Request::Situation { moves }) => self.after(&moves, |host, state| host.game.situation(state)),
            Ok(Request::Play(request)) => {
                self.after(&request.moves, |host, state| referee::play(&host.game, &mut host.players, state, &request))
            }
            Ok(Request::Think(request)) => self.after(&request.moves, |host, state| host.think(state, &request)),
            Ok(Request::Prepare { player }) => line_of(self.players.prepare(&self.game, &player)),
            Ok(Request::Replay { moves, line }) => {
                self.after(&moves, |host, state| referee::replay(&host.game, state, &line))
            }
            Ok(Request::Perft { moves, depth }) => {
                self.after(&moves, |host, state| referee::perft(&host.game, state, depth))
            }
            Ok(Request::Check { games, seed, plies }) => line_of(check::check(&self.game, games, seed.0, plies)),
            Ok(Request::Fingerprint {}) => {
                let fingerprint = Seed(signature(&self.game));
                line_of(self.game.rules.sound().map(|()| fingerprint))
            }
        }
    }

    /// Does some work on the state after some moves.
    fn after<T: Serialize>(
        &mut self,
        moves: &str,
        work: impl FnOnce(&mut Self, &mut State<R::State>) -> Result<T>,
    ) -> String {
        line_of(self.state(moves).and_then(|mut state| {
            let answer = work(self, &mut state)?;
            self.last = Some((self.game.write_position(&state), state));
            Ok(answer)
        }))
    }

    fn state(&mut self, moves: &str) -> Result<State<R::State>> {
        let continued = self.last.take().and_then(|(known, state)| {
            Some((moves.strip_prefix(&known).filter(|rest| rest.is_empty() || rest.starts_with(' '))?, state))
        });
        let (rest, mut state) = continued.unwrap_or_else(|| (moves, self.game.start(0)));
        rest.split_whitespace().try_for_each(|name| self.game.play_named(&mut state, name))?;
        Ok(state)
    }

    fn think(&mut self, state: &State<R::State>, request: &Think) -> Result<Choice> {
        let decision = self.players.decide(&self.game, state, &request.player, request.capped)?;
        let line = decision.line.iter().map(|&chosen| self.game.name(state, chosen)).collect::<Result<_>>()?;
        Ok(Choice { line, search: decision.search, micros: decision.micros, capped: decision.capped })
    }
}
