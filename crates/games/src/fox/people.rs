//! The kinds of simulated people that a site's log is fitted with.

use renard_harness::{DialRange, PersonKind, Settings};

/// Weights as a thoughtful player might have them, and as one who mostly pushes on.
const THOUGHTFUL: &str = "{ hen_count = 100, advancement = 3, coop = 7, threats = 50, fox_mobility = 8, fox_area = 8 }";
const PLAIN: &str = "{ hen_count = 100, advancement = 5, coop = 8, threats = 30, fox_mobility = 5, fox_area = 3 }";
const MOST_NODES: f64 = 1_500.0;

fn kind(errs: &str, weights: &str, fewest_nodes: f64, dial: &[(&str, f64, f64)]) -> PersonKind {
    let base = Settings::from_toml(&format!("nodes = {MOST_NODES}\nnoise = 6\nweights = {weights}"));
    let dial = dial
        .iter()
        .chain(&[("nodes", fewest_nodes, MOST_NODES)])
        .map(|&(key, weak, strong)| DialRange::new(key, weak, strong))
        .collect();
    PersonKind::new(errs, base.expect("a test reads every kind"), dial)
}

pub(super) fn kinds() -> Vec<PersonKind> {
    // A fox who sees nothing still takes what he is given, so a weak one must overlook moves too.
    let (chains, fox) = (("miss_chains", 0.6, 0.0), ("fox.miss_moves", 0.7, 0.0));
    let steady = ("noise", 14.0, 6.0);
    vec![
        kind("misjudge positions", THOUGHTFUL, 12.0, &[("noise", 80.0, 4.0), fox]),
        kind("look too little ahead", PLAIN, 5.0, &[steady, chains, ("miss_back_jumps", 0.3, 0.0), fox]),
        kind("forget the reply", PLAIN, 12.0, &[steady, chains, ("miss_replies", 0.3, 0.0), fox]),
        kind("overlook moves", THOUGHTFUL, 12.0, &[chains, ("miss_moves", 0.85, 0.02)]),
    ]
}
