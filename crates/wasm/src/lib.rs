//! Renard's levels for other people's web pages. This crate has no Rust interface: pages use
//! `js/renard.js`, which keeps one instance of the module for each player. The messages between the
//! two are private, since they are always shipped together.

mod abi;
mod ants;
mod decode;
mod load;
mod opponent;
mod value;

use renard_rules::RuleError;

use crate::decode::decode;
use crate::opponent::AnyOpponent;
use crate::value::Value;

type Result<T> = std::result::Result<T, RuleError>;

/// One player of a page.
#[derive(Default)]
struct Instance {
    opponent: Option<Box<dyn AnyOpponent>>,
}

impl Instance {
    /// Answers `{verb, argument}` with `{ok}` or `{error}`. The clock counts milliseconds.
    fn answer(&mut self, request: &[u8], clock: &dyn Fn() -> f64) -> Value {
        let request = Value::read(request).ok_or_else(|| RuleError::new("the input is nested too deeply"));
        match request.and_then(|request| self.dispatch(request.get("verb"), request.get("argument"), clock)) {
            Ok(answer) => Value::object(&[("ok", answer)]),
            Err(error) => Value::object(&[("error", Value::Text(error.to_string()))]),
        }
    }

    fn dispatch(&mut self, verb: &Value, argument: &Value, clock: &dyn Fn() -> f64) -> Result<Value> {
        match (verb.text().unwrap_or_default(), &mut self.opponent) {
            ("load", slot) => {
                let options = decode("bad options", argument.get("options"))?;
                let (opponent, about) = load::load(argument.get("level"), &options)?;
                *slot = Some(opponent);
                Ok(about)
            }
            ("newGame", Some(opponent)) => {
                // A JavaScript number cannot hold every seed, so it comes as text.
                let seed = argument.text().unwrap_or_default().parse();
                opponent.new_game(seed.map_err(|error| error_about("bad seed", error))?).map(|()| Value::Null)
            }
            ("choose", Some(opponent)) => opponent.choose(&decode("bad game", argument)?, clock),
            ("situation", Some(opponent)) => opponent.situation(&decode("bad game", argument)?),
            _ => Err(RuleError::new("renard.js and its module are from different builds: copy both again")),
        }
    }
}

#[inline(never)]
fn error_about(what: &str, cause: impl std::fmt::Display) -> RuleError {
    RuleError::new(format!("{what}: {cause}"))
}
