//! Two races against the `minimax` crate: `cargo bench -p renard-benches --bench peer [depth|edges]`.

mod depth;
mod edges;
mod rival;

use renard_eval::Weights;

/// An untuned guess in whole numbers, which the crate's 16-bit scores hold exactly.
fn guess() -> Weights {
    let names = ["hen_count", "advancement", "coop", "threats", "fox_mobility", "fox_area"];
    names.into_iter().zip([100.0, 5.0, 10.0, 20.0, 5.0, 5.0]).collect()
}

fn print_spread(name: &str, mut values: Vec<f64>) {
    values.sort_by(f64::total_cmp);
    println!("{name}: {:.2} (from {:.2} to {:.2})", values[values.len() / 2], values[0], values[values.len() - 1]);
}

fn main() {
    let is_given = |word: &str| std::env::args().any(|argument| argument == word);
    // `cargo test --benches` runs this too, and should not wait for a race.
    if !is_given("--bench") {
        return;
    }
    let positions = depth::positions();
    let options = rival::best_options(|options| depth::rival_seconds(options, &positions));
    if !is_given("edges") {
        depth::race(options, &positions);
    }
    if !is_given("depth") {
        edges::race(options);
    }
}
