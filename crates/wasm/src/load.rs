//! From a level and a page's options to an opponent.

use renard_rules::RuleError;
use renard_rules::fox::FoxAndHens;
use serde::Deserialize;

use crate::ants::{self, Tiles};
use crate::decode::decode;
use crate::opponent::{AnyOpponent, Opponent};
use crate::value::Value;
use crate::{Result, error_about};

const BAD_LEVEL: &str = "bad level";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct Options {
    game: Option<String>,
    variants: Vec<String>,
    tiles: Option<Tiles>,
    /// In milliseconds, in place of the level's own.
    time_cap: Option<f64>,
}

/// The opponent, and what the page may want to say about it.
pub(crate) fn load(level: &Value, options: &Options) -> Result<(Box<dyn AnyOpponent>, Value)> {
    if !matches!(level, Value::Object(_)) {
        return Err(error_about(BAD_LEVEL, r#"a level is a JSON object, like {"nodes": 1000}"#));
    }
    if level.get("base").text().is_some() {
        return Err(error_about(
            BAD_LEVEL,
            "`base` names another player, which a page cannot look up: write its keys out",
        ));
    }
    let game = options.game.as_deref().or(level.get("game").text()).unwrap_or("fox");
    let (opponent, engine) = match game {
        "fox" if cfg!(feature = "fox") => (fox_opponent(level, options)?, renard_search::fox::ENGINE),
        "ants" if cfg!(feature = "ants") => (ants_opponent(level, options)?, renard_search::ants::ENGINE),
        "fox" | "ants" => return Err(RuleError::new(format!("this level needs the module renard-{game}.wasm"))),
        _ => {
            return Err(RuleError::new(format!(
                "the game is `fox` or `ants`, not {}: for your own, import `renard-workbench/rules`",
                RuleError::quote(game)
            )));
        }
    };
    let stale = level.get("calibrated_on").text().filter(|&other| other != engine).map(|other| {
        let other = RuleError::quote(other);
        format!("this level was calibrated on the engine {other}, not `{engine}`, so its strength may have moved")
    });
    let about = Value::object(&[
        ("name", level.get("name").clone()),
        ("game", Value::Text(game.into())),
        ("engine", Value::Text(engine.into())),
        ("warnings", Value::List(stale.into_iter().map(Value::Text).collect())),
    ]);
    Ok((opponent, about))
}

fn fox_opponent(level: &Value, options: &Options) -> Result<Box<dyn AnyOpponent>> {
    if !options.variants.is_empty() || options.tiles.is_some() {
        return Err(RuleError::new("`variants` and `tiles` are for Ants, and this player is for Fox and Hens"));
    }
    let engine =
        renard_search::fox::Engine::new(&decode(BAD_LEVEL, level)?).map_err(|why| error_about(BAD_LEVEL, why))?;
    Ok(Box::new(Opponent::new(FoxAndHens, engine, options.time_cap)))
}

fn ants_opponent(level: &Value, options: &Options) -> Result<Box<dyn AnyOpponent>> {
    let game = ants::game(options.tiles.as_ref(), &options.variants)?;
    let engine =
        renard_search::ants::Engine::new(&decode(BAD_LEVEL, level)?).map_err(|why| error_about(BAD_LEVEL, why))?;
    Ok(Box::new(Opponent::new(game, engine, options.time_cap)))
}
