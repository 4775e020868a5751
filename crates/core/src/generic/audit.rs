//! A few random games, to see that a game keeps the promises of [`Searchable`], and to know its rules by a digest.

use renard_rules::{Seat, Status};
use renard_search::generic::{Feature, Random, Searchable};
use renard_store::{Error, Hash, Result};

const GAMES: u64 = 16;
const PLIES: usize = 200;

/// The digest of the positions, features and results in those games.
pub(super) fn audit<G: Searchable>(game: &G) -> Result<Hash> {
    let features = game.features();
    check_features(&features)?;
    let mut digest = Hash::of("rules");
    let mut random = Random::new(0);
    let mut values = vec![0.0; features.len()];
    for deal in 0..GAMES {
        let mut state = game.start(deal);
        for _ in 0..PLIES {
            let position = game.write_position(&state);
            digest = digest.and(&position);
            let seat = match game.status(&state) {
                Status::ToMove(seat) => seat,
                Status::Over(outcome) => {
                    digest = digest.and(outcome.result(game.seat_names()));
                    break;
                }
            };
            game.measure(&state, &mut values);
            digest = values.iter().fold(digest, |digest, value| digest.and_number(value.to_bits()));
            let chosen = next_move(game, &state, seat, &mut random);
            game.play(&mut state, chosen.map_err(|cause| Error::bad_input(format!("in `{position}`, {cause}")))?);
        }
    }
    Ok(digest)
}

fn check_features(features: &[Feature]) -> Result<()> {
    for (index, Feature { name, default_weight, step, .. }) in features.iter().enumerate() {
        let fault = if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c)) {
            "needs a name made of letters, digits, `_` and `-`"
        } else if features[..index].iter().any(|earlier| crate::names::alike(&earlier.name, name)) {
            "is listed twice"
        } else if !(default_weight.is_finite() && step.is_finite() && *step > 0.0) {
            "needs a finite weight, and a step above zero"
        } else {
            continue;
        };
        return Err(Error::bad_input(format!("the feature `{name}` {fault}")));
    }
    Ok(())
}

/// A random move, by chance or by the seat, unless something is wrong with the position.
fn next_move<G: Searchable>(
    game: &G,
    state: &G::State,
    seat: Seat,
    random: &mut Random,
) -> std::result::Result<G::Move, &'static str> {
    let mut chances = Vec::new();
    game.chances(state, &mut chances);
    if !chances.is_empty() {
        let total: f64 = chances.iter().map(|&(_, probability)| probability).sum();
        if !game.has_chance() {
            return Err("chance moves, but `has_chance` says that it never does");
        } else if !((total - 1.0).abs() < 1e-3 && chances.iter().all(|&(_, probability)| probability >= 0.0)) {
            return Err("the probabilities of chance's moves must be 0 or more, and add up to 1");
        }
        return Ok(chances[random.weighted(&chances, |&(_, probability)| probability).unwrap_or_default()].0);
    }

    let view = game.view(state, seat);
    let sample = game.sample(&view, random).ok_or("the game cannot sample a view, and the engines never peek")?;
    if !game.has_hidden_information() && game.write_position(&sample) != game.write_position(state) {
        return Err("a sample differs from the state, but `has_hidden_information` says that nothing is hidden");
    }
    let (mut moves, mut sampled) = (Vec::new(), Vec::new());
    game.moves(&view, &mut moves);
    game.legal_moves(&sample, seat, &mut sampled);
    if game.status(&sample) != Status::ToMove(seat)
        || sampled.len() != moves.len()
        || !moves.iter().all(|chosen| sampled.contains(chosen))
    {
        return Err("a sample has other moves than the view that it was drawn from");
    }
    moves.get(random.below(moves.len())).copied().ok_or("the game goes on, but there is no move")
}
