use renard_commands::flags::ExpectedGame;
use renard_commands::{Command, Console};
use renard_games::fox::solved::{JudgedMove, Slip, review};
use renard_rules::fox::{FoxAndHens, HENS, History};
use renard_rules::{Game, Seat};
use renard_solve::fox::Table;
use renard_store::{Error, Result, text};
use serde_json::json;

use crate::solved::{read_game, verdict};

/// How many better moves a line of text names.
const NAMED: usize = 3;

/// Judge each move of a game of Fox and Hens by the solved table
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  renard review 3fa94c07d2e1 --number 7\n  renard review --moves \"c3-c4 d4-d5 d3-d4\""
)]
pub(crate) struct Review {
    /// A run, by id or path
    #[arg(required_unless_present = "moves", conflicts_with_all = ["moves", "position"])]
    run: Option<String>,
    /// Which game of the run, counted from 1 as `export` lists them [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "moves", value_parser = clap::value_parser!(u64).range(1..))]
    number: Option<u64>,
    /// The moves of a game, with spaces between them; move numbers are skipped
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// The position that those moves begin from [default: the start]
    #[arg(long, value_name = "TEXT")]
    position: Option<String>,
    #[command(flatten)]
    expected: ExpectedGame,
}

impl Command for Review {
    fn run(self, console: &Console) -> Result<()> {
        self.expected.check("fox", &[])?;
        let game = match &self.run {
            Some(run) => stored_game(console, run, self.number.unwrap_or(1))?,
            None => {
                let moves = self.moves.as_deref().unwrap_or("").replace(',', " ");
                read_game(self.position.as_deref().unwrap_or("start"), text::moves(&moves))?
            }
        };
        let table = Table::open(console.data());
        let value = table.probe(game.opening())?;
        let judged = review(&table, &game)?;
        let outcome = game.ending().map(|ending| ending.outcome());
        let result = outcome.map(|outcome| outcome.result(FoxAndHens.seat_names()));
        let turning_points: Vec<usize> = (1..).zip(&judged).filter_map(|(ply, one)| one.slip.map(|_| ply)).collect();

        let mut lines = vec![format!("{}: {}", game.opening(), verdict(value))];
        lines.extend((1..).zip(&judged).map(|(ply, one)| line(ply, one)));
        lines.extend(outcome.zip(result).map(|(outcome, result)| format!("Result: {result} ({})", outcome.reason)));
        lines.push(match turning_points.last() {
            None => "No move changed the result.".into(),
            Some(&ply) => format!("The result last changed at ply {ply}, with {}.", judged[ply - 1].chosen),
        });
        let object = json!({
            "opening": game.opening().to_string(), "hens_win": value.hens_win(), "moves_to_win": value.moves_to_win(),
            "moves": (1..).zip(&judged).map(|(ply, one)| entry(ply, one)).collect::<Vec<_>>(),
            "turning_points": turning_points, "result": result, "reason": outcome.map(|outcome| outcome.reason),
        });
        console.answer(&object, lines.join("\n"))
    }
}

fn stored_game(console: &Console, name: &str, number: u64) -> Result<History> {
    let run = console.open_run(name)?;
    if run.manifest().game != "fox" {
        return Err(Error::bad_input(format!("{} has no solved table to review a game by", run.manifest().game_title)));
    }
    let mut seen = 0;
    let mut found = None;
    run.each_game(|game, [hens, fox]| {
        seen += 1;
        if seen == number {
            console.tell(format!("Game {number}: {hens} as hens, {fox} as fox"))?;
            found = Some(read_game(&game.opening, game.each_move())?);
        }
        Ok(())
    })?;
    found.ok_or_else(|| Error::bad_input(format!("there is no game {number}: the run has {seen}")))
}

fn side(seat: Seat) -> &'static str {
    FoxAndHens.seat_names()[seat.index()]
}

/// A slip's name for scripts, and its meaning for people.
fn described(slip: Slip, seat: Seat) -> (&'static str, &'static str) {
    match (slip, seat == HENS) {
        (Slip::Repetition, _) => ("repetition", "loses by repetition"),
        (Slip::MoveCap, true) => ("move cap", "leaves too few moves before the cap"),
        (Slip::MoveCap, false) => ("move cap", "lets the hens win before the cap"),
        (_, true) => ("blunder", "throws away the win"),
        (_, false) => ("blunder", "throws away the hold"),
    }
}

fn line(ply: usize, judged: &JudgedMove) -> String {
    let seat = judged.position.to_move();
    let mark = format!("{}{}", judged.chosen, if judged.slip.is_some() { " ??" } else { "" });
    let note = match (judged.slip, judged.moves_wasted()) {
        (Some(slip), _) => {
            let better: Vec<String> = judged.better.iter().take(NAMED).map(ToString::to_string).collect();
            let better = if better.is_empty() { String::new() } else { format!("; better: {}", better.join(", ")) };
            format!("{}{better}", described(slip, seat).1)
        }
        (None, Some(wasted @ 1..)) => format!("wastes {wasted}"),
        _ => String::new(),
    };
    format!("{ply:>4} {:<4} {mark:<12} {:<25} {note}", side(seat), verdict(judged.after)).trim_end().to_owned()
}

fn entry(ply: usize, judged: &JudgedMove) -> serde_json::Value {
    let seat = judged.position.to_move();
    json!({
        "ply": ply, "side": side(seat), "move": judged.chosen.to_string(),
        "hens_win": judged.after.hens_win(), "moves_to_win": judged.after.moves_to_win(),
        "wasted": judged.moves_wasted(), "slip": judged.slip.map(|slip| described(slip, seat).0),
        "better": judged.better.iter().map(ToString::to_string).collect::<Vec<_>>(),
    })
}
