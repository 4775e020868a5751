//! The engine against a minimax that knows only the rules.

use renard_eval::fox::{Evaluator, UNIT};
use renard_rules::fox::{FOX, HENS, History};
use renard_search::fox::{Engine, Level, Search, plies_to_win};

use super::{after, analyse, engine, game, legal_moves, level, moments};

const WIN: i32 = 1_000_000;
/// Whole weights, so that reported scores are not rounded.
const WEIGHTS: &str =
    "weights = { hen_count = 100, advancement = 5, coop = 11, threats = 23, fox_mobility = 3, fox_area = 7 }";

struct Minimax {
    evaluator: Evaluator,
    quiescence: bool,
}

impl Minimax {
    fn of(level: &Level) -> Self {
        let evaluator = Evaluator::new(level.weights.as_ref().unwrap()).unwrap();
        Self { evaluator, quiescence: level.search.quiescence != Some(false) }
    }

    fn value(&self, game: &History, depth: i32, ply: i32) -> i32 {
        let mover = game.position().to_move();
        if let Some(ending) = game.ending() {
            return ending.outcome().winner.map_or(0, |winner| if winner == mover { WIN - ply } else { ply - WIN });
        }
        let value_after = |chosen| -self.value(&after(game, chosen), depth - 1, ply + 1);
        if depth > 0 {
            return legal_moves(game).into_iter().map(value_after).max().unwrap();
        }
        let standing = self.evaluator.score(game.position()) / UNIT * if mover == HENS { 1 } else { -1 };
        if !self.quiescence || mover != FOX {
            return standing;
        }
        legal_moves(game).into_iter().filter(|chosen| chosen.is_jump()).map(value_after).fold(standing, i32::max)
    }
}

fn exact(depth: u32) -> Level {
    let mut level = level(WEIGHTS);
    (level.depth, level.search) = (Some(depth), Search::exact());
    level
}

/// The score is the minimax value, and the move achieves it.
fn check(engine: &mut Engine, level: &Level, game: &History) -> i32 {
    let (minimax, depth) = (Minimax::of(level), level.depth.unwrap());
    let found = analyse(engine, game);
    let context = format!("{} after {:?} with {level:?}", game.position(), game.moves());
    assert_eq!(found.depth, depth, "{context}");
    assert_eq!(found.score, minimax.value(game, depth as i32, 0), "{context}");
    assert_eq!(found.score, -minimax.value(&after(game, found.line[0]), depth as i32 - 1, 1), "{context}");
    found.score
}

#[test]
fn without_inexact_techniques_the_score_is_the_minimax_value() {
    // Each engine keeps its table from one position to the next, as in a game.
    let moments = moments(4);
    for (depth, every) in [(1, 1), (2, 1), (3, 1), (4, 2), (5, 7), (6, 23)] {
        let level = exact(depth);
        let mut engine = Engine::new(&level).unwrap();
        moments.iter().step_by(every).for_each(|game| _ = check(&mut engine, &level, game));
    }
}

#[test]
fn quiescence_adds_the_foxs_jumps_and_nothing_else() {
    for depth in [2, 3] {
        let mut level = exact(depth);
        level.search.quiescence = Some(true);
        let mut engine = Engine::new(&level).unwrap();
        moments(3).iter().for_each(|game| _ = check(&mut engine, &level, game));
    }
}

#[test]
fn each_exact_technique_keeps_the_score_and_changes_the_work() {
    let moments = moments(2);
    let search = |switched_off: Option<&str>| {
        let mut level = serde_json::to_value(exact(7)).unwrap();
        switched_off.into_iter().for_each(|switch| level["search"][switch] = false.into());
        let mut engine = Engine::new(&serde_json::from_value(level).unwrap()).unwrap();
        let found = moments.iter().step_by(9).map(|game| analyse(&mut engine, game));
        found.map(|found| (found.score, found.nodes)).unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let (scores, nodes) = search(None);
    let switches =
        "pvs iterative_deepening double_steps aspiration table killers countermoves history threat_order ceiling";
    for switch in switches.split(' ') {
        let (scores_without, nodes_without) = search(Some(switch));
        assert_eq!(scores_without, scores, "{switch}");
        assert_ne!(nodes_without, nodes, "{switch}");
    }
}

#[test]
fn the_ceiling_keeps_the_score_when_the_hens_are_behind_and_can_still_win() {
    // With so heavy a hen, any line that gives one up is below the ceiling, unless it wins.
    let moments = moments(30);
    for (depth, noise) in [(3, 0), (4, 300), (5, 0), (6, 0)] {
        let scores = |ceiling| {
            let mut level = exact(depth);
            level.weights = Some([("hen_count", 1_000.0), ("fox_area", 1.0)].into_iter().collect());
            (level.noise, level.search.ceiling) = (Some(noise.into()), Some(ceiling));
            let mut engine = Engine::new(&level).unwrap();
            moments.iter().map(|game| analyse(&mut engine, game).score).collect::<Vec<_>>()
        };
        assert_eq!(scores(true), scores(false), "depth {depth}");
    }
}

#[test]
fn scores_near_the_move_cap_are_exact_whatever_the_table_holds() {
    let level = exact(5);
    let mut engine = Engine::new(&level).unwrap();
    for game in moments(2).iter().step_by(19) {
        let at = |plies| History::new(game.position().with_plies(plies));
        let scores = [296, 100, 295, 294, 298, 293].map(|plies| check(&mut engine, &level, &at(plies)));
        assert!(scores[0] == 0 || plies_to_win(scores[0]).is_some(), "a game at the cap is drawn");
    }
}

#[test]
fn scores_in_shuffles_are_exact_whatever_the_table_holds() {
    let level = exact(5);
    let mut engine = Engine::new(&level).unwrap();
    let mut differences = 0;
    for game in moments(12).iter().filter(|game| game.repeatable().len() >= 6).step_by(3).take(25) {
        let afresh = History::new(*game.position());
        let scores = [&afresh, game, &afresh].map(|game| check(&mut engine, &level, game));
        differences += usize::from(scores[0] != scores[1]);
    }
    assert!(differences > 0, "in none of these positions does the past matter");
}

/// The hens win in seven plies, but they have been shuffling.
const WON: &str = "HHH/HHH/H1HH3/5H1/3F3/3/3 h";

#[test]
fn the_default_search_does_not_carry_the_move_cap_to_another_game() {
    let mut engine = engine("depth = 9");
    let mut score_at = |plies: u16| analyse(&mut engine, &game(&format!("{WON} {plies}"), "")).score;
    let won = score_at(0);
    assert!(plies_to_win(won).is_some_and(|plies| plies > 2), "{won}");
    assert_eq!([score_at(298), score_at(0), score_at(298), score_at(200)], [0, won, 0, won]);
}

#[test]
fn the_default_search_does_not_carry_a_repetition_to_another_game() {
    let mut repetitions = 0;
    for game in moments(40).iter().filter(|game| game.repeatable().len() >= 6) {
        // With nothing pruned or reduced, a forced result is a proof, and a deeper minimax agrees.
        let mut level = exact(4);
        level.search.grafting = Some(true);
        let mut engine = Engine::new(&level).unwrap();
        let afresh = History::new(*game.position());
        let truths = [game, &afresh].map(|game| plies_to_win(Minimax::of(&level).value(game, 4, 0)));
        if truths[0] == truths[1] {
            continue;
        }
        repetitions += 1;
        for at in [0, 1, 0, 1] {
            let found = plies_to_win(analyse(&mut engine, [game, &afresh][at]).score);
            assert_eq!(found, truths[at], "{} after {:?}", game.position(), game.moves());
        }
    }
    assert!(repetitions >= 5, "only {repetitions} positions turned on a repetition");
}

#[test]
fn a_code_reads_back_as_a_step_exactly_when_that_step_is_legal() {
    for game in moments(1) {
        let mut steps = Vec::new();
        game.position().steps(|step| steps.push(step));
        steps.sort_by_key(|step| step.code());
        assert_eq!((0..4096).filter_map(|code| game.position().step(code)).collect::<Vec<_>>(), steps);
    }
}
