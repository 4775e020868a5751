use renard_rules::fox::{Points, Position};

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
    let values: Vec<_> = FEATURES.iter().take(6).map(|feature| (feature.name, feature.value(&position))).collect();
    let expected =
        [("hen_count", 1), ("advancement", 27), ("coop", 2), ("threats", -2), ("fox_mobility", -2), ("fox_area", -19)];
    assert_eq!(values, expected);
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
fn fractions_count_and_unnamed_features_do_not() {
    assert_eq!(evaluator(&[("hen_count", 0.125)]).unwrap().score(&Position::START), UNIT / 2);
}

#[test]
fn unknown_features_and_impossible_weights_are_refused() {
    for weight in [("area", 1.0), ("coop", f64::NAN), ("coop", -10_001.0)] {
        assert!(evaluator(&[weight]).unwrap_err().to_string().contains(weight.0));
    }
}
