//! Connect Three, on seven columns of four: a whole game, with Renard's command line.

use std::process::ExitCode;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_commands::Program;
use renard_harness::{BadSetting, Kit, Settings, Workbench};
use renard_rules::{Game, Outcome, RuleError, Seat, Status, play_written};
use renard_search::{Analysis, Fault, Knob, Player, Stop};
use renard_store::Result;
use serde::{Deserialize, Serialize};

/// Each seat's discs, five bits a column, and the columns played so far.
#[derive(Clone, Default)]
struct Board([u64; 2], String);

fn three_in_a_row(discs: u64) -> bool {
    [1, 4, 5, 6].iter().any(|step| discs & discs >> step & discs >> (2 * step) != 0)
}

impl Board {
    /// The cell that a disc dropped in each open column would fill.
    fn drops(&self) -> impl Iterator<Item = (u8, u64)> {
        let filled = self.0[0] | self.0[1];
        let cell = move |column: u8| (filled + (1 << (5 * column))) & 0b1111 << (5 * column);
        (0..7).map(move |column| (column, cell(column))).filter(|&(_, cell)| cell != 0)
    }
}

const SEATS: [&str; 2] = ["red", "yellow"];
/// A position is the columns that were played, or this.
const EMPTY: &str = "start";

struct ConnectThree;

impl Game for ConnectThree {
    type State = Board;
    type View = Board;
    type Move = u8;

    fn seat_names(&self) -> [&'static str; 2] {
        SEATS
    }

    fn start(&self, _deal: u64) -> Board {
        Board::default()
    }

    fn status(&self, board: &Board) -> Status {
        match Seat::BOTH.into_iter().find(|seat| three_in_a_row(board.0[seat.index()])) {
            Some(winner) => Status::Over(Outcome::win(winner, "three in a row")),
            None if board.drops().next().is_none() => Status::Over(Outcome::draw("full board")),
            None => Status::ToMove(Seat::BOTH[board.1.len() % 2]),
        }
    }

    fn view(&self, board: &Board, _seat: Seat) -> Board {
        board.clone()
    }

    fn moves(&self, board: &Board, out: &mut Vec<u8>) {
        out.extend(board.drops().map(|(column, _)| column));
    }

    fn play(&self, board: &mut Board, chosen: u8) {
        let cell: u64 = board.drops().filter(|&(column, _)| column == chosen).map(|(_, cell)| cell).sum();
        board.0[board.1.len() % 2] |= cell;
        board.1.push(char::from(b'a' + chosen));
    }

    fn read_position(&self, columns: &str) -> std::result::Result<Board, RuleError> {
        let mut board = Board::default();
        let columns = columns.trim_start_matches(EMPTY);
        columns.chars().try_for_each(|column| play_written(self, &mut board, &column.to_string()).map(drop))?;
        Ok(board)
    }

    fn write_position(&self, board: &Board) -> String {
        if board.1.is_empty() { EMPTY.into() } else { board.1.clone() }
    }

    fn write_move(&self, _board: &Board, column: u8) -> String {
        char::from(b'a' + column).into()
    }

    fn write_view(&self, board: &Board) -> Option<(String, Vec<String>)> {
        Some((self.write_position(board), Vec::new()))
    }
}

/// How a player plays in one seat.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Style {
    nodes: u64,
    depth: u32,
    /// The most that chance adds to a move's score.
    noise: f64,
    weights: Weights,
}

impl Default for Style {
    fn default() -> Self {
        Self { nodes: 10_000, depth: 28, noise: 1.0, weights: Weights { centre: 1.0, pairs: 1.0, gifts: 5.0 } }
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Weights {
    centre: f64,
    /// For discs that touch.
    pairs: f64,
    /// Against leaving the opponent a win in one.
    gifts: f64,
}

/// Each seat's style: the common settings, changed by the table that is named after that seat.
fn styles(settings: &Settings) -> std::result::Result<[Style; 2], BadSetting> {
    let style = |seat: Seat| {
        let mut own = Settings::default();
        for (key, value) in settings.leaves() {
            let (table, key) = Settings::split_key(&key, SEATS);
            if table == Some(seat) || (table.is_none() && !own.has(key)) {
                own.set(key, value.clone());
            }
        }
        own.decode::<Style>()
    };
    Ok([style(Seat::First)?, style(Seat::Second)?])
}

const WIN: f64 = 1_000.0;

/// How good a board looks to the seat that has just moved.
fn evaluate(board: &Board, weights: Weights) -> f64 {
    let mover = 1 - board.1.len() % 2;
    let worth = |discs: u64| {
        let pairs: u32 = [1, 4, 5, 6].iter().map(|step| (discs & discs >> step).count_ones()).sum();
        let off_centre: u32 =
            (0..7).map(|column: u32| (discs >> (5 * column) & 0b1111).count_ones() * column.abs_diff(3)).sum();
        weights.pairs * f64::from(pairs) - weights.centre * f64::from(off_centre)
    };
    let gifts = board.drops().filter(|&(_, cell)| three_in_a_row(board.0[1 - mover] | cell)).count();
    worth(board.0[mover]) - worth(board.0[1 - mover]) - weights.gifts * gifts as f64
}

/// Negamax: what a move is worth to the seat that makes it. `None` once the nodes have run out.
fn search(board: &Board, column: u8, depth: u32, weights: Weights, nodes_left: &mut u64) -> Option<f64> {
    *nodes_left = nodes_left.checked_sub(1)?;
    let mut next = board.clone();
    ConnectThree.play(&mut next, column);
    match ConnectThree.status(&next) {
        Status::Over(outcome) => Some(if outcome.winner.is_some() { WIN + f64::from(depth) } else { 0.0 }),
        Status::ToMove(_) if depth == 1 => Some(evaluate(&next, weights)),
        Status::ToMove(_) => next.drops().try_fold(f64::MAX, |worst, (reply, _)| {
            Some(worst.min(-search(&next, reply, depth - 1, weights, nodes_left)?))
        }),
    }
}

/// Searches one ply deeper at a time, until it meets a limit.
struct Searcher {
    styles: [Style; 2],
    random: ChaCha8Rng,
    found: Option<Analysis<u8>>,
}

impl Player<ConnectThree> for Searcher {
    fn new_game(&mut self, seed: u64) -> std::result::Result<(), Fault> {
        self.random = ChaCha8Rng::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, _game: &ConnectThree, board: &Board, stop: &Stop<'_>) -> std::result::Result<u8, Fault> {
        let style = self.styles[board.1.len() % 2];
        let luck: [f64; 7] = std::array::from_fn(|_| style.noise * self.random.random::<f64>());
        // The first ply is always searched whole.
        let budget = style.nodes.max(7);
        let mut nodes_left = budget;
        self.found = None;
        for depth in (1..=style.depth).take_while(|&depth| depth == 1 || !stop.requested()) {
            let scored = board.drops().map(|(column, _)| {
                Some((
                    search(board, column, depth, style.weights, &mut nodes_left)? + luck[usize::from(column)],
                    column,
                ))
            });
            let Some(scored) = scored.collect::<Option<Vec<_>>>() else { break };
            self.found = scored.into_iter().max_by(|one, other| one.0.total_cmp(&other.0)).map(|(score, column)| {
                let mut found = Analysis::new(score as i32, vec![column]);
                found.depth = depth;
                found.nodes = budget - nodes_left;
                found
            });
        }
        self.found.as_ref().map(|found| found.line[0]).ok_or(Fault::fatal("no move"))
    }

    fn analysis(&self) -> Option<Analysis<u8>> {
        self.found.clone()
    }
}

impl Kit for ConnectThree {
    type Game = Self;

    fn game(&self) -> &Self {
        self
    }

    fn title(&self) -> String {
        "Connect Three".into()
    }

    fn engine(&self) -> String {
        "negamax-1".into()
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        styles(settings)?;
        let mut completed = Settings::of(&Style::default())?;
        settings.leaves().into_iter().for_each(|(key, value)| completed.set(&key, value.clone()));
        Ok(completed)
    }

    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<Self>>> {
        Ok(Box::new(Searcher { styles: styles(settings)?, random: ChaCha8Rng::seed_from_u64(0), found: None }))
    }

    fn knobs(&self) -> Vec<Knob> {
        let weights =
            ["weights.centre", "weights.pairs", "weights.gifts"].map(|name| Knob::real(name, -100.0, 100.0, 1.0));
        let others = [
            Knob::whole("nodes", 1.0, 1e12, 100.0),
            Knob::whole("depth", 1.0, 1_000.0, 1.0),
            Knob::real("noise", 0.0, 1e5, 200.0),
        ];
        weights.into_iter().chain(others).collect()
    }
}

fn main() -> ExitCode {
    let workbench = |data| Workbench::new(data).with_game("connect-three", &[], |_| Ok(ConnectThree));
    Program::new("connect_three", workbench).run()
}
