//! Games whose figures come from other programs.

use std::collections::BTreeMap;

use renard_rules::ants::{Ants, DARK, LIGHT, Position, Scoring};
use renard_rules::{Game, play_written};

use super::{legal, read};

fn games() -> Vec<BTreeMap<&'static str, &'static str>> {
    let games = include_str!("../../data/ants_games.txt").split("\ngame ").skip(1);
    let games: Vec<_> = games.map(|game| game.lines().filter_map(|line| line.split_once(' ')).collect()).collect();
    assert_eq!(games.len(), 3);
    games
}

fn words(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn perft(game: &Ants, position: &Position, depth: u32) -> usize {
    let moves = legal(game, position);
    if depth == 1 {
        return moves.len();
    }
    let below = |chosen| {
        let mut next = position.clone();
        next.play(chosen);
        perft(game, &next, depth - 1)
    };
    moves.into_iter().map(below).sum()
}

#[test]
fn perft_counts_match() {
    let game = Ants::default();
    for record in games() {
        assert_eq!(words((1..=3).map(|depth| perft(&game, &read(record["start"]), depth))), record["perft"]);
    }
}

#[test]
fn choices_circles_territories_and_winners_match() {
    let game = Ants::default();
    for record in games() {
        let mut position = read(record["start"]);
        let mut choices = Vec::new();
        for text in record["moves"].split(' ') {
            choices.push(legal(&game, &position).len());
            play_written(&game, &mut position, text).unwrap();
        }
        assert_eq!(words(choices), record["legal"]);

        let table = position.table();
        let mut circles: Vec<_> = table.circles().collect();
        circles.sort();
        assert_eq!(words(circles), record["circles"]);
        for (name, colour) in [("light", LIGHT), ("dark", DARK)] {
            let score = table.score(colour);
            assert_eq!(format!("{} = {}", words(score.sizes()), score.product()), record[name]);
        }
        let winner = |scoring: Scoring| game.seat_names()[scoring.outcome(table).winner.unwrap().index()];
        assert_eq!(words([Scoring::Largest, Scoring::Product].map(winner)), record["winner"]);
    }
}
