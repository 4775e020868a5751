//! Levels as data.

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_eval::fox::network::Network;
use renard_eval::fox::{FEATURES, default_weights};
use renard_rules::fox::{FOX, FoxAndHens, HENS};
use renard_search::fox::{Engine, Level};
use renard_search::{Player, Stop};

use super::{analyse, engine, game, level, opening, play_out};

const FULL: &str = r#"
name = "Maître"
game = "fox"
calibrated_on = "fox-pvs-1"
nodes = 300
noise = 2.5
time_cap = "2,5 s"
weights = { hen_count = 100, advancement = 4.5 }
search = { lmr = false, futility_margin = 30 }
hens = { depth = 3, weights = { advancement = 6, coop = 1 }, search = { lmr = true } }
fox = { nodes = 200, miss_chains = 0.25 }
"#;

#[test]
fn a_side_overrides_the_common_keys_one_by_one() {
    let (hens, fox) = (level(FULL).side(HENS), level(FULL).side(FOX));
    assert_eq!((hens.depth, hens.nodes, fox.depth, fox.nodes), (Some(3), Some(300), None, Some(200)));
    assert_eq!((hens.search.lmr, hens.search.futility_margin, fox.search.lmr), (Some(true), Some(30.0), Some(false)));
    let weights = hens.weights.unwrap();
    assert_eq!(["hen_count", "advancement", "coop", "threats"].map(|name| weights.get(name)), [100.0, 6.0, 1.0, 0.0]);
    assert_eq!(level("hens.weights.coop = 1").side(FOX).weights, Some(default_weights()));

    let mut engine = engine(FULL);
    assert_eq!(analyse(&mut engine, &game("start", "")).depth, 3);
    assert_eq!(analyse(&mut engine, &game("start", "c3-c4")).nodes, 200);
    assert_eq!((engine.time_limit(), engine.time_cap()), (None, Some(Duration::from_millis(2500))));
}

#[test]
fn levels_survive_toml_and_json() {
    for level in [Level::default(), level(FULL), level(FULL).completed()] {
        assert_eq!(toml::from_str::<Level>(&toml::to_string(&level).unwrap()).unwrap(), level);
        assert_eq!(serde_json::from_str::<Level>(&serde_json::to_string(&level).unwrap()).unwrap(), level);
    }
}

#[test]
fn a_completed_level_plays_the_same_games() {
    for level in [level(FULL), level("nodes = 200\nfox.weights.coop = 3")] {
        let play = |level: &Level| {
            play_out([&mut Engine::new(level).unwrap(), &mut Engine::new(level).unwrap()], opening(1), 1)
        };
        assert_eq!(play(&level.completed()), play(&level));
        assert_eq!(level.completed().completed(), level.completed());
        assert_eq!(level.completed().weights.unwrap().iter().count(), FEATURES.len());
    }
}

#[test]
fn keys_that_are_off_are_left_out_of_a_completed_level() {
    let text = |keys: &str| toml::to_string(&level(&format!("depth = 2\n{keys}")).completed()).unwrap();
    for key in ["miss_replies", "miss_moves", "tunnel_vision", "temperature", "capture_bonus", "undo_penalty", "hunt"] {
        assert!(!text("").contains(key), "{key}");
        assert_eq!(text(&format!("{key} = 0\nfox.{key} = 0\nstateless = false")), text(""));
        assert_eq!(text(&format!("{key} = 1\nfox.{key} = 0")).matches(key).count(), 2);
    }
    assert!(!text("").contains("stateless"));
}

#[test]
fn an_engine_asks_the_network_that_it_is_given() {
    let blank = Arc::new(Network::from_bytes(&vec![0; Network::BYTES]).unwrap());
    let text = "depth = 2\nweights.learnt = 1";
    for (moves, sign) in [("", 1), ("c3-c4", -1)] {
        // Even odds and 24 moves to a win are worth 720.
        assert_eq!(analyse(&mut engine(text).with_network(blank.clone()), &game("start", moves)).score, sign * 720);
        assert_ne!(analyse(&mut engine(text), &game("start", moves)).score, sign * 720);
    }
}

#[test]
fn every_knob_plays_at_its_bounds_and_is_refused_beyond_them() {
    for knob in Level::knobs() {
        for side in ["", "hens.", "fox."] {
            let limit = if knob.name == "nodes" { "depth = 4" } else { "nodes = 300" };
            let with = |value: f64| Engine::new(&level(&format!("{limit}\n{side}{} = {value}", knob.name)));
            for value in [knob.min, knob.max] {
                let mut engine = with(value).unwrap();
                // The largest table is too large to fill in a quick test.
                if knob.name != "table_kib" || value == knob.min {
                    analyse(&mut engine, &game("start", ""));
                    analyse(&mut engine, &game("start", "c3-c4"));
                }
            }
            for value in [knob.min - 1.0, knob.max + 1.0] {
                let error = with(value).unwrap_err().to_string();
                assert!(error.contains(knob.name.rsplit('.').next().unwrap()) && error.contains(side), "{error}");
            }
        }
    }
}

#[test]
fn unplayable_levels_are_refused_with_the_cause() {
    for (text, cause) in [
        ("", "`nodes`, `depth` or `time`"),
        ("hens.nodes = 5", "as the fox"),
        ("depth = 1\ngame = 'ants'", "`ants`"),
        ("depth = 1\nnoise = nan", "`noise` must be from 0 to 10000, not NaN"),
        ("depth = 1\nweights.coop = inf", "`coop`"),
        ("depth = 1\nfox.weights.area = 1", "in `fox.weights`: unknown feature `area`"),
        ("nodes = 9\nsearch.iterative_deepening = false", "`depth`"),
    ] {
        let error = Engine::new(&level(text)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for (text, cause) in [("node = 1", "`node`"), ("fox.search.lrm = true", "`lrm`"), ("time = '5'", "a unit")] {
        let error = toml::from_str::<Level>(text).unwrap_err().to_string();
        assert!(error.contains(cause) && error.contains("line 1"), "{error}");
    }
}

#[test]
fn mutated_files_are_refused_or_played() {
    const MARKS: &[u8] = b"0123456789-.e_ \n=\"{},n";
    let (mut rng, mut played) = (ChaCha8Rng::seed_from_u64(1), 0);
    for _ in 0..3000 {
        let mut bytes = FULL.as_bytes().to_vec();
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(0..bytes.len() as u32) as usize;
            bytes.insert(at, MARKS[rng.random_range(0..MARKS.len() as u32) as usize]);
        }
        if let Ok(level) = toml::from_str(&String::from_utf8_lossy(&bytes))
            && let Ok(mut engine) = Engine::new(&level)
        {
            engine.choose(&FoxAndHens, &game("start", ""), &Stop::when(&|| true)).unwrap();
            played += 1;
        }
    }
    assert!(played > 50, "only {played} mutants were playable");
}
