//! A run's sound games and its figures, for other programs. The first seat's column comes before the second's.

mod table;

use std::io::{self, Write};

use renard_store::findings::{Estimate, Figure, Findings};
use renard_store::run::{GameRecord, GameRow, Manifest, StoredRun};
use renard_store::{Error, Result};
use serde_json::{Value, json};

pub(crate) use self::table::leaves;
#[doc(hidden)]
pub use self::table::{Field, GameTable};
use crate::spreadsheet::CsvWriter;

const PGN_LINE: usize = 79;

fn written(outcome: io::Result<()>) -> Result<()> {
    outcome.map_err(|error| Error::failed(format!("cannot write the games: {error}")))
}

fn result<'a>(manifest: &'a Manifest, game: &GameRecord) -> &'a str {
    game.winner.map_or("draw", |seat| &manifest.seats[usize::from(seat)])
}

/// Each figure of each stage as a flat object. Stages count from 1, and what a figure lacks is null.
pub fn figures(sections: &[Findings]) -> Vec<Value> {
    let numbered =
        (1..).zip(sections).flat_map(|(stage, section)| section.figures.iter().map(move |figure| (stage, figure)));
    let row = |(stage, figure): (u32, &Figure)| {
        let Estimate { value, low, high, .. } = figure.estimate;
        json!({
            "stage": stage, "name": figure.name, "metric": (!figure.metric.is_empty()).then_some(&figure.metric),
            "player": figure.player, "opponent": figure.opponent, "seat": figure.seat, "position": figure.position,
            "value": value, "low": low, "high": high, "unit": figure.unit,
        })
    };
    numbered.map(row).collect()
}

/// One JSON object a line.
pub fn json(run: &StoredRun, mut out: impl Write) -> Result<()> {
    let (manifest, table) = (run.manifest(), GameTable::of(run)?);
    table.each(|GameRow { game, players: names, stage, pair, .. }, fields| {
        let mut object = json!({
            "opening": game.opening, "moves": game.each_move().collect::<Vec<_>>(), "result": result(manifest, game),
            "reason": game.reason, "stage": stage, "pair": pair, "seed": game.seed,
        });
        for (seat, name) in manifest.seats.iter().zip(names) {
            object[seat] = name.into();
        }
        for (column, field) in table.columns().iter().zip(fields).skip(GameTable::FIRST_TIME) {
            object[column] = field.to_json();
        }
        if let Some(forfeit) = &game.forfeit {
            object["last_lines"] = json!(forfeit.last_lines);
        }
        written(writeln!(out, "{object}"))
    })
}

/// One row a game, for spreadsheets and pandas.
pub fn csv(run: &StoredRun, out: impl Write) -> Result<()> {
    let (table, mut sheet) = (GameTable::of(run)?, CsvWriter::new(out));
    written(sheet.row(table.columns()))?;
    table.each(|_, fields| written(sheet.row(fields.iter().map(Field::to_string))))?;
    written(sheet.finish())
}

/// PGN, for rating tools such as Ordo. The first seat is White. `black_starts` says of an opening whether the second
/// seat is to move in it.
pub fn pgn(run: &StoredRun, black_starts: impl Fn(&str) -> bool, mut out: impl Write) -> Result<()> {
    let manifest = run.manifest();
    run.each_row(|GameRow { game, players: [white, black], number: round, .. }| {
        let score = game.winner.map_or("1/2-1/2", |seat| ["1-0", "0-1"][usize::from(seat)]);
        // The standard's seven come first, and the others in the order of their names.
        let tags = [
            ("Event", manifest.name.as_str()),
            ("Site", "?"),
            ("Date", "????.??.??"),
            ("Round", &round.to_string()),
            ("White", white),
            ("Black", black),
            ("Result", score),
            ("FEN", &game.opening),
            ("Reason", &game.reason),
            ("SetUp", "1"),
            ("Termination", termination(game)),
            ("Variant", &manifest.game_title),
        ];
        let escaped = |value: &str| value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        let tags: String = tags.iter().map(|(tag, value)| format!("[{tag} \"{}\"]\n", escaped(value))).collect();
        written(writeln!(out, "{tags}\n{}\n", movetext(game, black_starts(&game.opening), score)))
    })
}

/// One of the standard's few values. A stored forfeit tells its cause only by its reason, whose start is fixed.
fn termination(game: &GameRecord) -> &'static str {
    match game.forfeit {
        None => "normal",
        Some(_) if game.reason.starts_with("forfeit: timed out") => "time forfeit",
        Some(_) if game.reason.starts_with("forfeit: illegal move") => "rules infraction",
        Some(_) => "abandoned",
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_forfeit_has_a_standard_termination() {
        let ended = |reason: &str| {
            let mut game = GameRecord::default();
            game.reason = format!("forfeit: {reason}");
            game.forfeit = Some(Default::default());
            termination(&game)
        };
        assert_eq!(
            ["timed out", "illegal move", "crashed"].map(ended),
            ["time forfeit", "rules infraction", "abandoned"]
        );
    }
}
