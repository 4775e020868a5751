//! What each player of a match spent on its moves.

use renard_store::findings::{Cell, Estimate, Figure, Findings, Table, Unit};
use renard_store::run::GameRecord;

/// Over the games of players 0 and 1.
#[derive(Default)]
pub(super) struct Spending {
    micros: [f64; 2],
    /// Over the games that were stored with their counts. The first release's have none.
    counted: [Counted; 2],
    games: u64,
}

#[derive(Clone, Copy, Default)]
struct Counted {
    moves: f64,
    nodes: f64,
    micros: f64,
}

impl Spending {
    pub(super) fn record(&mut self, game: &GameRecord) {
        self.games += 1;
        for player in 0..2 {
            let (seat, counted) = (game.seat_of(player), &mut self.counted[player]);
            let (effort, micros) = (game.efforts[seat], game.micros[seat] as f64);
            self.micros[player] += micros;
            if effort.moves > 0 {
                counted.moves += f64::from(effort.moves);
                counted.nodes += effort.nodes as f64;
                counted.micros += micros;
            }
        }
    }

    pub(super) fn present(&self, findings: &mut Findings, names: &[String]) {
        let mut table = Table::new("What each player spent", ["Player", "Nodes a move", "ms a move", "ms a game"]);
        table.note = "Means over all their moves. A search ends early once it has found the result, and an outside \
                      engine's nodes are its own count. Times depend on the machine."
            .into();
        for (player, name) in names.iter().enumerate() {
            let Counted { moves, nodes, micros } = self.counted[player];
            let nodes = (nodes > 0.0).then(|| Estimate::exact(nodes / moves));
            let cell = |mean: Option<Estimate>, decimals| mean.map_or(Cell::Empty, |mean| Cell::Number(mean, decimals));
            table.rows.push(vec![
                name.as_str().into(),
                cell(nodes, 0),
                cell((moves > 0.0).then(|| Estimate::exact(micros / moves / 1e3)), 3),
                cell(Some(Estimate::exact(self.micros[player] / self.games as f64 / 1e3)), 1),
            ]);
            // Times stay out of the figures, which are equal for equal games.
            let figure =
                |nodes| Figure::new(format!("nodes a move of {name}"), nodes).measuring("nodes_a_move", Unit::Number);
            findings.figures.extend(nodes.map(|nodes| figure(nodes).of(name).against(&names[1 - player])));
        }
        table.headline = true;
        findings.show(table);
    }
}
