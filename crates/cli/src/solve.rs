use std::sync::atomic::Ordering;
use std::time::Instant;

use renard_commands::flags::GameFlags;
use renard_commands::{Bar, Command, Console};
use renard_rules::fox::{MOST_HENS, Position};
use renard_solve::fox::{Activity, Checked, Progress, Solver, Table, Totals, check};
use renard_store::findings::{Cell, Estimate};
use renard_store::{Error, ErrorKind, Result};
use serde_json::json;

use crate::peg::{PuzzleFlags, is_peg};
use crate::size::read_size;
use crate::solved::{require_fox, verdict};

/// Build the table of perfect play, or finish or mend the one that is there
#[derive(clap::Args)]
#[command(after_help = "Example: renard solve --hens 10 --distance")]
pub(crate) struct Solve {
    /// Stop at so many hens, from 9 to 13 [default: 13]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(9..=13))]
    hens: Option<u32>,
    /// Also find the moves to each win; this table takes gigabytes of disk
    #[arg(long)]
    distance: bool,
    /// The most memory to use, such as 512MiB [default: 4GiB]
    #[arg(long, value_name = "SIZE", value_parser = read_size)]
    memory: Option<u64>,
    /// Then check so many random positions for each number of hens against the plain rules
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1000000",
        value_parser = clap::value_parser!(u64).range(1..=10_000_000_000))]
    check: Option<u64>,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    puzzle: PuzzleFlags,
}

impl Command for Solve {
    fn run(self, console: &Console) -> Result<()> {
        if is_peg(&self.game)? {
            if self.hens.is_some() || self.distance || self.check.is_some() {
                return Err(Error::bad_input("`--hens`, `--distance` and `--check` are for Fox and Hens"));
            }
            return self.puzzle.solve(console, self.memory);
        }
        self.puzzle.refuse()?;
        require_fox(&self.game, console)?;
        let all_totals = self.solve(console)?;
        let table = Table::open(console.data());
        console.tell(format!(
            "{:>4} {:>15} {:>26} {:>26}",
            "hens", "positions", "won, hens to move", "won, fox to move"
        ))?;
        let mut found_wrong = None;
        for totals in &all_totals {
            let checked = self.check.map(|count| self.check(&table, totals.hens(), count)).transpose()?;
            print(console, totals, checked.as_ref())?;
            found_wrong = found_wrong.or(checked.and_then(|checked| checked.example));
        }
        if let Some(position) = found_wrong {
            return Err(Error::failed(format!("the value of {position} does not follow from the rules"))
                .help("delete the tables and solve again; if it stays, please report it"));
        }
        if all_totals.last().is_some_and(|totals| totals.hens() == MOST_HENS) {
            console.tell(format!("From the start, {}.", verdict(table.probe(&Position::START)?)))?;
        }
        Ok(())
    }
}

impl Solve {
    fn solve(&self, console: &Console) -> Result<Vec<Totals>> {
        let mut solver = Solver::new(console.data()).hens(self.hens.unwrap_or(MOST_HENS)).distance(self.distance);
        if let Some(bytes) = self.memory {
            solver = solver.memory(bytes);
        }
        let bar = Bar::default();
        let interrupted = console.interrupt();
        let mut began = Instant::now();
        let solved = solver.solve(|progress| {
            if progress.done == 0 {
                began = Instant::now();
            }
            let done = progress.done as f64 / progress.total.max(1) as f64;
            let seconds = began.elapsed().as_secs_f64();
            bar.show(&step(&progress), done, (seconds > 2.0).then(|| seconds * (1.0 - done) / done));
            !interrupted.load(Ordering::Relaxed)
        });
        solved.map_err(|error| match error.kind() {
            ErrorKind::Interrupted => error.help("the same command goes on from the last finished layer"),
            _ => error,
        })
    }

    fn check(&self, table: &Table, hens: u32, count: u64) -> Result<Checked> {
        let bar = Bar::default();
        let step = format!("Checking positions with {hens} hens against the rules");
        check(table, hens, count, self.game.seed, |done| {
            bar.show(&step, done as f64 / count as f64, None);
            true
        })
    }
}

fn step(progress: &Progress) -> String {
    let hens = progress.hens;
    match progress.activity {
        Activity::Waiting => "Waiting for another `renard solve` in the same directory".into(),
        Activity::Checking => "Looking for what is solved already".into(),
        Activity::Reading => format!("Reading back what is solved with {hens} hens"),
        Activity::Joining => format!("Writing the table for {hens} hens"),
        _ => format!("Solving {hens} hens"),
    }
}

fn print(console: &Console, totals: &Totals, checked: Option<&Checked>) -> Result<()> {
    let wins = [totals.hens_win_hens_to_move(), totals.hens_win_fox_to_move()];
    let mut object = json!({
        "hens": totals.hens(), "positions": totals.positions(),
        "hens_win_hens_to_move": wins[0], "hens_win_fox_to_move": wins[1],
    });
    let [hens_to_move, fox_to_move] = wins.map(|wins| {
        let share = Cell::Share(Estimate::exact(wins as f64 / totals.positions() as f64), 3);
        format!("{} {:>8}", Cell::Count(wins), share.to_string())
    });
    let positions = Cell::Count(totals.positions()).to_string();
    let mut text = format!("{:>4} {positions:>15} {hens_to_move:>26} {fox_to_move:>26}", totals.hens());
    if let Some((moves, position)) = totals.longest_win() {
        object["longest_win"] = moves.into();
        object["longest_win_position"] = position.to_string().into();
        text += &format!("\n{:4} longest win: {moves} moves, from {position}", "");
    }
    if let Some(checked) = checked {
        object["checked"] = checked.positions.into();
        object["wrong"] = checked.wrong.into();
        text += &format!("\n{:4} checked {}: {} wrong", "", Cell::Count(checked.positions), Cell::Count(checked.wrong));
    }
    console.answer(&object, text)
}
