use std::io::{self, BufWriter, Write};

use renard_rules::{Seat, Status};
use renard_store::Result;
use renard_store::run::{GameRecord, GameRow, Manifest, StoredRun};
use renard_store::text::spreadsheet_text;
use serde_json::json;

use crate::console::{Console, output_failed};
use crate::flags::ExpectedGame;

const PGN_LINE: usize = 79;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// One row a game, for spreadsheets and pandas
    Csv,
    /// One object a line
    #[value(alias = "jsonl")]
    Json,
    /// For rating tools such as Ordo; the first seat is White
    Pgn,
}

/// Print a run's games
#[derive(clap::Args)]
#[command(after_help = "Example: renard export 3fa94c07d2e1 --format csv > games.csv")]
pub(crate) struct Args {
    /// A run, by id or path
    run: String,
    /// How to write the games
    #[arg(long, value_enum, default_value = "json", ignore_case = true)]
    format: Format,
    #[command(flatten)]
    expected: ExpectedGame,
}

impl Args {
    pub(super) fn run(self, console: &Console) -> Result<()> {
        let run = self.expected.open_run(console, &self.run)?;
        if !run.is_complete() {
            console.warn("the run is not complete: these are its sound games so far");
        }
        let mut out = BufWriter::new(io::stdout().lock());
        match self.format {
            Format::Json => write_json(&mut out, &run)?,
            Format::Csv => write_csv(&mut out, &run)?,
            Format::Pgn => write_pgn(&mut out, &run, console)?,
        }
        written(out.flush())
    }
}

fn written(outcome: io::Result<()>) -> Result<()> {
    outcome.map_err(|error| output_failed(&error))
}

fn result<'a>(manifest: &'a Manifest, game: &GameRecord) -> &'a str {
    game.winner.map_or("draw", |seat| &manifest.seats[usize::from(seat)])
}

fn write_json(out: &mut impl Write, run: &StoredRun) -> Result<()> {
    let manifest = run.manifest();
    run.each_row(|GameRow { game, players: names, stage, .. }| {
        let mut object = json!({
            "opening": game.opening, "moves": game.each_move().collect::<Vec<_>>(), "result": result(manifest, game),
            "reason": game.reason, "stage": stage,
        });
        for (seat, name) in manifest.seats.iter().zip(names) {
            object[seat] = name.into();
        }
        if let Some(forfeit) = &game.forfeit {
            object["last_lines"] = json!(forfeit.last_lines);
        }
        written(writeln!(out, "{object}"))
    })
}

fn write_csv(out: &mut impl Write, run: &StoredRun) -> Result<()> {
    let (manifest, mut table) = (run.manifest(), csv::Writer::from_writer(out));
    let mut row = |cells: [&str; 9]| {
        let unwrapped = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        };
        written(table.write_record(cells.map(|cell| spreadsheet_text(cell).into_owned())).map_err(unwrapped))
    };
    row(["game", &manifest.seats[0], &manifest.seats[1], "result", "reason", "plies", "opening", "moves", "stage"])?;
    run.each_row(|GameRow { game, players: [first, second], stage, number, .. }| {
        let plies = game.each_move().count().to_string();
        row([
            &number.to_string(),
            first,
            second,
            result(manifest, game),
            &game.reason,
            &plies,
            &game.opening,
            &game.moves,
            &stage.map(|stage| stage.to_string()).unwrap_or_default(),
        ])
    })?;
    written(table.flush())
}

fn write_pgn(out: &mut impl Write, run: &StoredRun, console: &Console) -> Result<()> {
    // A game that this program does not know can still be exported, numbered as if White began.
    let (manifest, arena, mut round) = (run.manifest(), console.workbench().arena_of(run.manifest()).ok(), 0u64);
    run.each_game(|game, [white, black]| {
        round += 1;
        let score = game.winner.map_or("1/2-1/2", |seat| ["1-0", "0-1"][usize::from(seat)]);
        let tags = [
            ("Event", manifest.name.as_str()),
            ("Site", "?"),
            ("Date", "????.??.??"),
            ("Round", &round.to_string()),
            ("White", white),
            ("Black", black),
            ("Result", score),
            ("Variant", &manifest.game_title),
            ("SetUp", "1"),
            ("FEN", &game.opening),
            ("Termination", &game.reason),
        ];
        let escaped = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        let tags: String = tags.iter().map(|(tag, value)| format!("[{tag} \"{}\"]\n", escaped(value))).collect();
        let status =
            arena.as_ref().and_then(|arena| arena.situation(&game.opening, "").ok()).map(|situation| situation.status);
        written(writeln!(out, "{tags}\n{}\n", movetext(game, status == Some(Status::ToMove(Seat::Second)), score)))
    })
}

fn movetext(game: &GameRecord, black_first: bool, score: &str) -> String {
    let numbered = (usize::from(black_first)..).zip(game.each_move()).map(|(ply, chosen)| match ply {
        1 if black_first => format!("1... {chosen}"),
        _ if ply % 2 == 0 => format!("{}. {chosen}", ply / 2 + 1),
        _ => chosen.to_owned(),
    });
    let mut lines: Vec<String> = Vec::new();
    for word in numbered.chain([score.to_owned()]) {
        match lines.last_mut().filter(|line| line.len() + word.len() < PGN_LINE) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word),
        }
    }
    lines.join("\n")
}
