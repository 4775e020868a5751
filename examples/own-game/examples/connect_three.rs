//! Connect Three, on seven columns of four: a whole game for Renard's workbench.

use std::path::{Path, PathBuf};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_harness::{BadSetting, Kit, Options, Settings, Workbench};
use renard_report::Report;
use renard_rules::{Game, Outcome, RuleError, Seat, Status, play_written};
use renard_search::{Fault, Knob, Player, Stop};
use renard_store::Result;
use serde::{Deserialize, Serialize};

const EXPERIMENT: &str = r#"
[players.guess]
weights = { centre = 1, pairs = 1, gifts = 0 }

[[stage]]
tune = "guess"
vary = ["pairs", "gifts"]
games = 4_000
save_as = "tuned"

[[stage]]
match = ["tuned", "guess"]
games = 1_000
"#;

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

struct ConnectThree;

impl Game for ConnectThree {
    type State = Board;
    type View = Board;
    type Move = u8;

    fn seat_names(&self) -> [&'static str; 2] {
        ["red", "yellow"]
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
        columns.chars().try_for_each(|column| play_written(self, &mut board, &column.to_string()).map(drop))?;
        Ok(board)
    }

    fn write_position(&self, board: &Board) -> String {
        board.1.clone()
    }

    fn write_move(&self, _board: &Board, column: u8) -> String {
        char::from(b'a' + column).into()
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Style {
    weights: Weights,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Weights {
    centre: f64,
    /// For discs that touch.
    pairs: f64,
    /// Against leaving the opponent a win in one.
    gifts: f64,
}

/// Takes a win, and otherwise looks one move ahead.
struct Dropper(Weights, ChaCha8Rng);

impl Player<ConnectThree> for Dropper {
    fn new_game(&mut self, seed: u64) -> std::result::Result<(), Fault> {
        self.1 = ChaCha8Rng::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, game: &ConnectThree, board: &Board, _stop: &Stop<'_>) -> std::result::Result<u8, Fault> {
        let (Self(weights, random), me) = (self, board.1.len() % 2);
        let rated = board.drops().map(|(column, _)| {
            let mut next = board.clone();
            game.play(&mut next, column);
            let (mine, theirs) = (next.0[me], next.0[1 - me]);
            let pairs: u32 = [1, 4, 5, 6].iter().map(|step| (mine & mine >> step).count_ones()).sum();
            let gifts = next.drops().filter(|&(_, cell)| three_in_a_row(theirs | cell)).count();
            let liking = weights.pairs * f64::from(pairs)
                - weights.gifts * gifts as f64
                - weights.centre * f64::from(column.abs_diff(3));
            (if three_in_a_row(mine) { f64::MAX } else { liking + random.random::<f64>() }, column)
        });
        rated.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, column)| column).ok_or(Fault::fatal("no move"))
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
        "dropper-1".into()
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        Ok(Settings::of(&settings.decode::<Style>()?)?)
    }

    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<Self>>> {
        Ok(Box::new(Dropper(settings.decode::<Style>()?.weights, ChaCha8Rng::seed_from_u64(0))))
    }

    fn knobs(&self) -> Vec<Knob> {
        ["weights.centre", "weights.pairs", "weights.gifts"].map(|name| Knob::real(name, -100.0, 100.0, 1.0)).into()
    }
}

fn tune_and_report(directory: &Path) -> Result<(Report, PathBuf)> {
    let workbench = Workbench::new(directory.join("data")).with_game("connect-three", &[], |_| Ok(ConnectThree));
    let finished = workbench.experiment_from_text("Connect Three", EXPERIMENT, None)?.run(&Options::default())?;
    let report = Report::of(&finished.run)?;
    report.write(&directory.join("reports/connect-three")).map(|page| (report, page))
}

fn main() -> Result<()> {
    let (report, page) = tune_and_report(Path::new(""))?;
    println!("{}\nReport: {}", report.sections[1].summary[0], page.display());
    Ok(())
}

#[test]
fn tuning_pays_and_is_reported() {
    let directory = tempfile::tempdir().unwrap();
    let (report, page) = tune_and_report(directory.path()).unwrap();
    assert!(report.sections[1].figure("Elo").unwrap().estimate.low.unwrap() > 50.0);
    assert!(std::fs::read_to_string(page).unwrap().contains("tuned is stronger than guess"));
}
