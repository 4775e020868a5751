//! The generic engines in our own games.

use renard_harness::{Arena, Options};
use renard_rules::Seat;

fn arena(game: &str) -> Arena {
    renard_games::workbench("no data").arena(game, &[], None).unwrap()
}

#[test]
fn they_beat_the_random_player() {
    let data = tempfile::tempdir().unwrap();
    for (game, kind, nodes) in [("fox", "alphabeta", 1_500), ("fox", "mcts", 10_000), ("ants", "mcts", 1_500)] {
        let toml = format!("game = '{game}'\n[[stage]]\nmatch = ['kind={kind},nodes={nodes}', 'random']\ngames = 40");
        let experiment = renard_games::workbench(data.path()).experiment_from_text("", &toml, None).unwrap();
        assert!(experiment.manifest().fingerprints.contains_key("generic-1"));
        let findings = experiment.run(&Options::default()).unwrap().run.findings().unwrap();
        assert!(findings[0].figure("Elo").unwrap().estimate.low > Some(0.0), "{}", findings[0].summary[0]);
    }
}

#[test]
fn they_have_knobs_and_a_dial_of_their_own() {
    for (game, player, knob, dial) in [
        ("fox", "kind=alphabeta,nodes=900", "weights.fox_area", ["nodes", "temperature"]),
        ("fox", "kind=mcts,nodes=900", "exploration", ["nodes", "temperature"]),
        ("ants", "kind=mcts,simulations=900", "exploration", ["simulations", "temperature"]),
    ] {
        let arena = arena(game);
        let player = arena.player_named(player).unwrap().0;
        let knobs: Vec<String> = arena.knobs(&player).into_iter().map(|knob| knob.name).collect();
        assert!(knobs.contains(&knob.into()) && !knobs.contains(&"noise".into()), "{knobs:?}");
        let turned: Vec<String> = arena.dial(&player, Seat::First, 20.0).into_iter().map(|range| range.key).collect();
        assert_eq!(turned, dial);
    }
}

#[test]
fn a_seat_can_have_its_own_limit() {
    let arena = arena("fox");
    let player = arena.player_named("kind=alphabeta,nodes=300,fox.nodes=70").unwrap().0;
    let nodes = |moves| arena.analyse(&player, "start", moves, 1).unwrap().analysis.unwrap().nodes;
    assert_eq!([nodes(""), nodes("c3-c4")], [300, 70]);
}

#[test]
fn alpha_beta_is_refused_in_ants_with_the_reason() {
    let refusal = arena("ants").player_named("kind=alphabeta,nodes=100").unwrap_err().to_string();
    assert!(refusal.contains("what the game hides") && refusal.contains("kind=mcts"), "{refusal}");
}

#[test]
fn our_own_rules_pass_the_check() {
    for game in ["fox", "ants"] {
        assert_eq!(arena(game).check_rules(20, 1).unwrap().games, 20);
    }
}
