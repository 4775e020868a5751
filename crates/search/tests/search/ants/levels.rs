//! Levels as files give them.

use renard_rules::Game;
use renard_rules::ants::{Ants, DARK, LIGHT};
use renard_search::ants::{Engine, Level, signature};

use super::{analyse, engine, every_variant, legal, random_game};

fn refusal(text: &str) -> String {
    match toml::from_str::<Level>(text) {
        Ok(level) => Engine::new(&level).unwrap_err().to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_wrong_level_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "for ever as light"),
        ("light.depth = 1", "for ever as dark"),
        ("depth = 0", "`depth` must be from 1"),
        ("nodes = 1\nnoise = nan", "`noise` must be from 0"),
        ("nodes = 1\ndark.search.saturation = 0", "`dark.search.saturation`"),
        ("nodes = 1\nweights.fox_area = 1", "unknown feature `fox_area`"),
        ("nodes = 1\nlight.weights.largest = 1e9", "in `light.weights`"),
        ("nodes = 1\ngame = 'fox'", "not `ants`"),
        ("nodes = 1\nsearch.lmr = true", "unknown field `lmr`"),
        ("time = 'soon'", "not a time"),
    ] {
        assert!(refusal(text).contains(cause), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_side_overrides_only_the_keys_that_it_names() {
    let level: Level =
        toml::from_str("depth = 2\nnoise = 5\nweights.largest = 7\n[dark]\ndepth = 3\nweights.kept = 1").unwrap();
    let (light, dark) = (level.side(LIGHT), level.side(DARK));
    assert_eq!((light.depth, dark.depth, dark.noise), (Some(2), Some(3), Some(5.0)));
    assert_eq!(dark.weights.unwrap().iter().collect::<Vec<_>>(), [("kept", 1.0), ("largest", 7.0)]);

    let (game, mut engine) = (Ants::default(), Engine::new(&level).unwrap());
    let depths = random_game(&game, game.start(1), 1).into_iter().map(|at| analyse(&mut engine, &game, &at).depth);
    assert_eq!(depths.take(2).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn a_completed_level_plays_the_same_after_a_trip_through_json() {
    let level: Level = toml::from_str("nodes = 3000\nnoise = 30").unwrap();
    let stored: Level = serde_json::from_str(&serde_json::to_string(&level.completed()).unwrap()).unwrap();
    let [mut first, mut second] = [level, stored].map(|level| Engine::new(&level).unwrap());
    let game = Ants::default();
    for position in random_game(&game, game.start(2), 2) {
        assert_eq!(analyse(&mut first, &game, &position), analyse(&mut second, &game, &position));
    }
}

#[test]
fn every_knob_plays_at_both_of_its_bounds() {
    let [plain, _, product, _] = every_variant();
    let positions = random_game(&plain, plain.start(3), 3);
    for knob in Level::knobs() {
        for bound in [knob.min, knob.max] {
            let limit = if knob.name == "nodes" { "depth = 1" } else { "nodes = 2000" };
            let mut engine = engine(&format!("{limit}\n{} = {bound}", knob.name));
            for game in [&plain, &product] {
                for position in positions.iter().step_by(4) {
                    assert!(legal(game, position).contains(&analyse(&mut engine, game, position).line[0]));
                }
            }
        }
    }
}

/// If this fails, the engine plays differently: calibrate the levels again and change `ENGINE`.
#[test]
fn the_signature_is_that_of_the_calibrated_engine() {
    assert_eq!(signature(), 5293074901853439847);
}
