use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_rules::fox::{Points, Position};

use super::*;

/// Positions of arbitrary games, under a rule that the layout alone settles.
fn examples(count: usize, seed: u64) -> Vec<Example> {
    let (mut rng, mut position, mut moves) = (ChaCha8Rng::seed_from_u64(seed), Position::START, Vec::new());
    let mut next = || {
        for _ in 0..5 {
            moves.clear();
            position.moves(&mut moves);
            position = position.after(moves[rng.random_range(0..moves.len() as u32) as usize]);
            if position.ending().is_some() {
                position = Position::START;
            }
        }
        let low_hens = (position.hens() & (Points::rank(0) | Points::rank(1))).len();
        let example = Example::new(&position, position.threatened().is_empty().then_some(10 + 6 * low_hens));
        assert_eq!(example.position().identity(), position.identity());
        example
    };
    (0..count).map(|_| next()).collect()
}

#[test]
fn the_engines_network_knows_what_was_taught() {
    let (taught, unseen) = (examples(40_000, 1), examples(4_000, 2));
    let mut trainer = Trainer::new(&taught, 24, 1);
    let metrics = |trainer: &Trainer<'_>| Metrics::of(&trainer.network(), &unseen, None);
    let before = metrics(&trainer);
    while trainer.done() < 1.0 {
        trainer.step();
    }
    let after = metrics(&trainer);
    assert!(before.wrong > 600 && after.wrong < 40, "{before:?}, then {after:?}");
    assert!(before.moves_off > 6.0 * before.wins as f64 && after.moves_off < after.wins as f64, "{after:?}");
}

#[test]
fn every_processor_trains_the_same_network() {
    let examples = examples(5_000, 1);
    let [mut best, mut portable, mut other] = [1, 1, 2].map(|seed| Trainer::new(&examples, 8, seed));
    while best.done() < 1.0 {
        best.step();
        portable.portable_step();
        other.step();
    }
    assert!(best.network() == portable.network() && best.network() != other.network());
}

#[test]
fn a_hunting_head_learns_the_chances_that_it_is_shown() {
    let chance = |position: &Position| if position.fox().rank() > 3 { 0.8 } else { 0.3 };
    let positions = |count, seed| examples(count, seed).iter().map(Example::position).collect::<Vec<_>>();
    let mut trainer = HuntTrainer::new(1);
    let unseen = positions(1_000, 2);
    let error = |trainer: &HuntTrainer| {
        unseen.iter().map(|position| (trainer.predict(position) - chance(position)).abs()).sum::<f32>() / 1_000.0
    };
    let before = error(&trainer);
    for batch in positions(64_000, 1).chunks(64) {
        trainer.step(batch.iter().map(|position| (*position, chance(position))), 0.002);
    }
    assert!(before > 0.2 && error(&trainer) < 0.1, "{before}, then {}", error(&trainer));
}

#[test]
fn no_examples_leave_nothing_to_do() {
    let mut trainer = Trainer::new(&[], 10, 1);
    trainer.step();
    assert_eq!(trainer.done(), 1.0);
}
