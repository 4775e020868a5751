//! A run's sound games, for other programs. The first seat's column comes before the second's.

use std::io::{self, Write};

use renard_store::run::{GameRecord, GameRow, Manifest, StoredRun};
use renard_store::text::spreadsheet_text;
use renard_store::{Error, Result};
use serde_json::json;

const PGN_LINE: usize = 79;

fn written(outcome: io::Result<()>) -> Result<()> {
    outcome.map_err(|error| Error::failed(format!("cannot write the games: {error}")))
}

fn result<'a>(manifest: &'a Manifest, game: &GameRecord) -> &'a str {
    game.winner.map_or("draw", |seat| &manifest.seats[usize::from(seat)])
}

/// One JSON object a line.
pub fn json(run: &StoredRun, mut out: impl Write) -> Result<()> {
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

/// One row a game, for spreadsheets and pandas.
pub fn csv(run: &StoredRun, out: impl Write) -> Result<()> {
    let manifest = run.manifest();
    let mut table = csv::Writer::from_writer(out);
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

/// PGN, for rating tools such as Ordo. The first seat is White. `black_starts` says of an opening whether the second
/// seat is to move in it.
pub fn pgn(run: &StoredRun, black_starts: impl Fn(&str) -> bool, mut out: impl Write) -> Result<()> {
    let manifest = run.manifest();
    run.each_row(|GameRow { game, players: [white, black], number: round, .. }| {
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
        written(writeln!(out, "{tags}\n{}\n", movetext(game, black_starts(&game.opening), score)))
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
