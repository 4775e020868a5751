//! Moves are rated without being played. These tests play them, and count again.

use std::collections::HashSet;

use renard_eval::Weights;
use renard_eval::ants::{Evaluator, FEATURES, UNIT, default_weights, values};
use renard_rules::ants::{Ants, DARK, LIGHT, Position, Scoring};
use renard_rules::{Game, Status};

use super::{after, every_variant, legal, random_game};

fn value(name: &str, position: &Position, scoring: Scoring) -> f64 {
    values(position, scoring)[FEATURES.iter().position(|feature| feature.name == name).unwrap()]
}

fn check_ratings(game: &Ants, weights: &Weights, position: &Position) {
    let mut rated = Vec::new();
    Evaluator::new(weights, game.scoring()).unwrap().rate_moves(position, |chosen, score| rated.push((chosen, score)));
    assert_eq!(rated.iter().map(|&(chosen, _)| chosen).collect::<Vec<_>>(), legal(game, position));
    for (chosen, score) in rated {
        let next = after(position, chosen);
        if let Status::Over(outcome) = game.status(&next) {
            let result = outcome.winner.map_or(0, |winner| if winner == position.to_move() { 1 } else { -1 });
            assert_eq!((score / (999 * UNIT)).signum(), result, "{next}");
            continue;
        }
        let values = values(&next, game.scoring());
        let for_light: f64 = FEATURES.iter().zip(values).map(|(f, value)| weights.get(f.name) * value).sum();
        let for_mover = if position.to_move() == LIGHT { for_light } else { -for_light };
        assert_eq!(f64::from(score) / f64::from(UNIT), for_mover, "{next}");
    }
}

#[test]
fn every_move_is_rated_as_the_position_after_it() {
    let weights = FEATURES.iter().zip(1..).map(|(feature, at)| (feature.name, f64::from(at * at))).collect();
    for game in every_variant() {
        for deal in 0..15 {
            random_game(&game, game.start(deal), deal).iter().for_each(|at| check_ratings(&game, &weights, at));
        }
    }
}

#[test]
fn the_largest_games_of_the_plainest_and_the_busiest_tiles_are_rated_exactly() {
    let weights = FEATURES.iter().map(|feature| (feature.name, 3.0)).collect();
    for game in every_variant() {
        for tiles in [["000000"; 3], ["111111", "000000", "100000"], ["101010"; 3]] {
            let pile = tiles.repeat(5).join("/");
            let start = game.read_position(&format!("000000@0,0/000000@1,1 {pile} {pile} d")).unwrap();
            random_game(&game, start, 1).iter().for_each(|at| check_ratings(&game, &weights, at));
        }
    }
}

#[test]
fn the_features_of_the_score_agree_with_the_rules() {
    let game = Ants::default();
    for position in (0..20).flat_map(|deal| random_game(&game, game.start(deal), deal)) {
        let [light, dark] = [LIGHT, DARK].map(|colour| position.table().score(colour));
        for (name, rank) in [("largest", 0), ("second", 1)] {
            let [light, dark] = [&light, &dark].map(|score| f64::from(*score.sizes().get(rank).unwrap_or(&0)));
            assert_eq!(value(name, &position, Scoring::Largest), light - dark);
        }
        let doublings = (light.product() as f64 / dark.product() as f64).log2();
        assert!((value("product", &position, Scoring::Product) - doublings).abs() < 0.005, "{position}");
    }
}

#[test]
fn the_features_of_a_small_table_can_be_counted_by_eye() {
    // Light has laid four triangles against its base. The one circle covers four light triangles
    // and two dark ones, and dark's base has four edges on the bare table.
    let text = "000000@0,0/111111@1,1/000110@-1,2 100100 111010/111000 d";
    let position = Ants::default().read_position(text).unwrap();
    let counted = [("largest", 4.0), ("containment", -2.0), ("safety", -4.0), ("exposure", -2.0), ("kept", 1.0)];
    for (name, count) in counted.into_iter().chain([("kept_whole", -1.0), ("product", 0.0)]) {
        assert_eq!(value(name, &position, Scoring::Largest), count, "{name}");
    }
}

#[test]
fn the_weights_of_the_other_scoring_change_nothing() {
    let position = &random_game(&Ants::default(), Ants::default().start(1), 1)[9];
    for scoring in [Scoring::Largest, Scoring::Product] {
        let own = FEATURES.iter().filter(|f| f.scoring == scoring).map(|f| (f.name, f.default_weight)).collect();
        let ratings = [own, default_weights()].map(|weights| {
            let mut scores = Vec::new();
            Evaluator::new(&weights, scoring).unwrap().rate_moves(position, |_, score| scores.push(score));
            scores
        });
        assert_eq!(ratings[0], ratings[1]);
        assert!(ratings[0].iter().collect::<HashSet<_>>().len() > 10);
    }
}
