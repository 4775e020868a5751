use std::sync::Arc;

use renard_rules::fox::{Points, Position};

use super::network::Network;
use super::*;
use crate::Weights;

/// The positions of some games of arbitrary moves.
fn positions() -> Vec<Position> {
    let (mut positions, mut moves) = (Vec::new(), Vec::new());
    for game in 1..200 {
        let mut position = Position::START;
        while position.ending().is_none() && position.plies() < 200 {
            positions.push(position);
            moves.clear();
            position.moves(&mut moves);
            position = position.after(moves[game * positions.len() % 1009 % moves.len()]);
        }
    }
    positions
}

fn evaluator(weights: &[(&str, f64)]) -> Result<Evaluator, renard_rules::RuleError> {
    Evaluator::new(&weights.iter().copied().collect())
}

#[test]
fn features_count_what_they_describe() {
    let position: Position = "H2/1H1/HH5/2FH3/2H1H2/1H1/H1H f".parse().unwrap();
    let value = |name| FEATURES.iter().find(|feature| feature.name == name).unwrap().value(&position);
    assert_eq!(["hen_count", "advancement", "coop", "threats"].map(value), [1, 27, 2, -2]);
    assert_eq!(["fox_mobility", "fox_area", "fox_behind", "stragglers", "loners"].map(value), [-2, -19, -4, -3, -8]);
}

#[test]
fn the_area_is_what_a_point_by_point_search_finds() {
    for position in positions() {
        let (mut area, mut waiting) = (Points::from(position.fox()), vec![position.fox()]);
        while let Some(point) = waiting.pop() {
            let fresh = Points::from(point).neighbours() - position.hens() - area;
            area |= fresh;
            waiting.extend(fresh);
        }
        assert_eq!(fox_area(&position), area, "{position}");
    }
}

#[test]
fn shares_add_up_to_the_score_and_mirror_images_score_alike() {
    let weights: Weights = FEATURES.iter().map(|feature| (feature.name, feature.step / 3.0)).collect();
    let evaluator = Evaluator::new(&weights).unwrap();
    for position in positions() {
        let total: f64 = evaluator.shares(&position).iter().map(|share| share.score).sum();
        assert_eq!(total * f64::from(UNIT), evaluator.score(&position).into(), "{position}");
        assert_eq!(evaluator.score(&position.mirrored()), evaluator.score(&position), "{position}");
    }
}

#[test]
fn no_steps_take_a_feature_past_its_ceiling() {
    fn highest(evaluator: &Evaluator, position: &Position, plies: u32) -> i32 {
        let mut best = evaluator.score(position);
        if plies > 0 {
            position.steps(|step| best = best.max(highest(evaluator, &position.after(step), plies - 1)));
        }
        best
    }
    let positions = positions();
    for feature in FEATURES {
        assert_eq!(evaluator(&[(feature.name, -1.0)]).unwrap().ceiling(&Position::START, 1), None);
        let evaluator = evaluator(&[(feature.name, 1.0)]).unwrap();
        for (position, steps) in positions.iter().step_by(7).zip([1, 1, 1, 2].into_iter().cycle()) {
            let Some(ceiling) = evaluator.ceiling(position, steps) else { break };
            assert!(highest(&evaluator, position, 2 * steps as u32) <= ceiling, "{} in {position}", feature.name);
        }
    }
}

#[test]
fn the_network_makes_one_prediction_on_every_processor() {
    for position in positions() {
        assert_eq!(network::SHIPPED.predict(&position), network::SHIPPED.predict_portably(&position), "{position}");
    }
}

#[test]
fn the_network_knows_that_the_hens_win_from_the_start_in_about_28_moves() {
    let prediction = network::SHIPPED.predict(&Position::START);
    assert!(prediction.log_odds > 300 && (2_400..3_200).contains(&prediction.moves), "{prediction:?}");
}

#[test]
fn the_shipped_file_loads_as_the_shipped_network() {
    assert_eq!(Network::from_bytes(include_bytes!("network/network.bin")).unwrap(), network::SHIPPED);
}

#[test]
fn files_that_are_not_networks_are_refused_with_the_cause() {
    for (byte, length, cause) in
        [(0, 0, "0 bytes"), (0, Network::BYTES + 1, "a network has"), (b'a', Network::BYTES, "a weight of 24929")]
    {
        let error = Network::from_bytes(&vec![byte; length]).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_largest_weights_that_load_overflow_nothing() {
    for sign in [1, -1] {
        let weights = |weight: i32, count| (weight as i16).to_le_bytes().repeat(count);
        let last_layer = (network::NARROW + 1) * network::LANES;
        let rows = vec![127; network::ROWS * network::WIDE];
        let hidden_layers = weights(network::LARGEST_WEIGHT, (Network::BYTES - rows.len()) / 4 - last_layer);
        let head = [hidden_layers, weights(sign * network::LARGEST_WEIGHT, last_layer)].concat();
        let network = Arc::new(Network::from_bytes(&[rows, head.repeat(2)].concat()).unwrap());
        // Each of the last layer's 32 inputs is at its largest, 4,095/64, and has a weight of 8, as the bias has.
        assert_eq!(network.predict(&Position::START).log_odds, sign * 1_638_800);
        let evaluator = evaluator(&[("learnt", 10_000.0)]).unwrap().with_network(network);
        assert_eq!(evaluator.score(&Position::START), sign * Evaluator::LIMIT);
        assert_eq!(evaluator.shares(&Position::START)[9].value, if sign > 0 { 500 } else { -1_638_800 });
    }
}

#[test]
fn fractions_count_and_unnamed_features_do_not() {
    assert_eq!(evaluator(&[("hen_count", 0.125)]).unwrap().score(&Position::START), UNIT / 2);
}

#[test]
fn unknown_features_and_impossible_weights_are_refused() {
    for weight in [("area", 1.0), ("coop", f64::NAN), ("coop", -10_001.0)] {
        assert!(evaluator(&[weight]).unwrap_err().to_string().contains(weight.0));
    }
}
