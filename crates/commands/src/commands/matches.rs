use renard_harness::{Duel, metric};
use renard_rules::Seat;
use renard_store::Result;
use renard_store::run::StoredRun;
use serde_json::{Value, json};

use super::stats;
use crate::Command;
use crate::console::Console;
use crate::flags::{GameFlags, TestFlags, WorkFlags, toml_count};
use crate::publish;

/// Play one player against another, and give the Elo between them
#[derive(clap::Args)]
#[command(
    after_help = "A player is a level's name, random, depth=N, nodes=N, a player file, ugi:COMMAND or uci:COMMAND.\n\nExample: {program} match nodes=2000 nodes=1000 --games 400"
)]
pub(crate) struct Match {
    /// The player that is measured
    #[arg(value_name = "A")]
    one: String,
    /// Its opponent
    #[arg(value_name = "B")]
    other: String,
    /// How many games, an even number [default: 1000, or at most 100000 with --sprt]
    #[arg(long, value_name = "N")]
    games: Option<u64>,
    /// balanced, start, a shipped set, or a file with one position a line
    #[arg(long, value_name = "OPENINGS", default_value = "balanced")]
    openings: String,
    #[command(flatten)]
    test: TestFlags,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    work: WorkFlags,
}

/// The keys of a `match` stage.
pub(super) fn stage(players: [&str; 2], games: u64, openings: &str) -> toml::Table {
    toml::Table::from_iter([
        ("match".into(), players.to_vec().into()),
        ("games".into(), toml_count(games)),
        ("openings".into(), openings.into()),
    ])
}

/// The results of a run that is one match, and how many games were forfeited.
pub(super) fn results(run: &StoredRun) -> Result<(Duel, u64)> {
    let mut duel = Duel::default();
    let mut forfeits = 0;
    run.each_game(|game, _| {
        duel.record(game);
        forfeits += u64::from(game.forfeit.is_some());
        Ok(())
    })?;
    Ok((duel, forfeits))
}

impl Command for Match {
    fn run(self, console: &Console) -> Result<()> {
        self.game.arena(console)?;
        let test = self.test.test()?;
        let games = self.games.unwrap_or(if test.is_some() { 100_000 } else { 1_000 });
        let mut stage = stage([&self.one, &self.other], games, &self.openings);
        stage.extend(self.test.keys());
        let experiment = self.game.experiment(console, "match", stage)?;
        let finished = publish::execute(console, &experiment, self.work.options(console))?;
        let run = &finished.run;
        let sections = finished.run.findings()?;
        let (duel, forfeits) = results(run)?;

        let mut object = stats::object(&duel.pairs(), test.as_ref());
        let count = |metric: &str| Some(sections.first()?.figures_of(metric).next()?.estimate.value? as u64);
        let stopped_early = !object["verdict"].is_null();
        if count(metric::TEST_WITHHELD) > Some(0) {
            object["verdict"] = Value::Null;
        }
        let own = [
            ("run", json!(run.manifest().id)),
            ("games", json!(duel.games())),
            ("played", json!(finished.played)),
            ("digest", json!(run.digest())),
            ("store", json!(run.path().to_string_lossy())),
            ("reproducible", json!(!run.manifest().clocked)),
            ("forfeits", json!(forfeits)),
            ("elo_biased", json!(stopped_early)),
            ("distinct_openings", json!(count(metric::DISTINCT_OPENINGS))),
            ("warnings", json!(sections.iter().flat_map(|findings| &findings.warnings).collect::<Vec<_>>())),
        ];
        own.into_iter().for_each(|(key, value)| object[key] = value);
        let mut text = String::new();
        for (seat, name) in Seat::BOTH.into_iter().zip(&run.manifest().seats) {
            let tally = duel.in_seat(seat);
            object[format!("as_{name}")] = json!({ "wins": tally.wins, "draws": tally.draws, "losses": tally.losses });
            text += &format!("  As {name}: {} won, {} drawn, {} lost.\n", tally.wins, tally.draws, tally.losses);
        }
        publish::tell_findings(console, &sections)?;
        let id = &run.manifest().id;
        let program = console.program.name;
        console.answer(
            &object,
            format!("{text}  Pairs by score: {:?}\n\nFor charts: {program} report {id}", duel.pairs().counts()),
        )
    }
}
