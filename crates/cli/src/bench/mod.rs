//! How `renard bench` measures each of our games.

mod hints;
mod peg;

use renard_games::LEVELS;
use renard_performance::Recipe;

pub(crate) use self::peg::Peg;

fn with_levels(game: &str) -> Recipe {
    let mut recipe = Recipe::new(game);
    recipe.levels = LEVELS.map(String::from).into();
    recipe
}

pub(crate) fn fox() -> Recipe {
    let mut recipe = with_levels("fox");
    recipe.about_depth = "Reductions and pruning inflate depth, so it does not compare different engines.".into();
    recipe.openings = "edge".into();
    recipe
}

pub(crate) fn ants() -> Recipe {
    let mut recipe = with_levels("ants");
    recipe.random_plies = 10;
    recipe.about_depth =
        "Ants is searched to a fixed horizon along a few lines: more time buys more imagined deals, not more plies."
            .into();
    recipe.rated_games = 5_376;
    recipe.timed_games = 1_536;
    recipe
}
