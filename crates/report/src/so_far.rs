//! The stage that is at work, from its stored games alone. So it starts no program, and suits any kind of stage.

use std::collections::{BTreeMap, BTreeSet};

use renard_stats::{Pentanomial, Tally};
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};
use renard_store::run::{Batch, StoredRun};

use crate::export::leaves;

/// Every exhibit's title ends so. A later report knows their files by it.
pub(crate) const SO_FAR: &str = "so far";
const MOST_PAIRINGS: usize = 1_000;
const MOST_SAMPLES: usize = 200;
const LINES_A_CHART: usize = 6;
const MOST_SETTINGS: usize = 128;

/// Player 0's results against player 1.
#[derive(Default)]
struct Pairing {
    seats: [Tally; 2],
    pairs: Pentanomial,
}

impl Pairing {
    fn add(&mut self, batch: &Batch) {
        let half_points = |game: &renard_store::run::GameRecord| game.half_points(game.seat_of(0)) as u8;
        batch.games.iter().for_each(|game| self.seats[game.seat_of(0)].record(half_points(game)));
        if batch.is_paired() {
            batch.games.chunks(2).for_each(|pair| self.pairs.record(pair.iter().map(half_points).sum()));
        }
    }
}

/// The mean of each number of player 0's settings over a stretch of games.
#[derive(Default)]
struct Stretch {
    games_by_its_end: u64,
    players: f64,
    /// Settings leave out what is 0.
    sums: BTreeMap<String, f64>,
}

/// `None` if every stage has ended, or the next has no games yet.
pub(crate) fn findings(run: &StoredRun, stage: usize) -> Result<Option<Findings>> {
    let keys = run.keys_since_last_stage();
    let mut pairings: BTreeMap<[String; 2], Pairing> = BTreeMap::new();
    let mut stretches = Vec::new();
    let mut elos = Vec::new();
    let mut games = 0;
    // A tuner's trial players have settings of their own in each batch, so an average over four is smoother.
    for keys in keys.chunks(keys.len().div_ceil(MOST_SAMPLES).max(4)) {
        let mut stretch = Stretch::default();
        for batch in keys.iter().filter_map(|key| run.batch(key).transpose()) {
            let batch = batch?;
            games += batch.games.len() as u64;
            let names = batch.players.each_ref().map(|player| player.name.clone());
            for player in batch.players.iter().filter(|player| player.name == names[0]) {
                stretch.players += 1.0;
                for (key, value) in leaves(&player.settings) {
                    let Some(number) = value.as_f64() else { continue };
                    *stretch.sums.entry(key).or_default() += number;
                }
            }
            if pairings.len() < MOST_PAIRINGS || pairings.contains_key(&names) {
                pairings.entry(names).or_default().add(&batch);
            }
        }
        stretch.games_by_its_end = games;
        stretches.push(stretch);
        elos.extend(pairings.values().next().map(|first| (games as f64, first.pairs)));
    }
    if games == 0 {
        return Ok(None);
    }
    let title = run.manifest().titles.get(stage).cloned().unwrap_or_else(|| format!("Stage {}", stage + 1));
    let mut findings = Findings::new(format!("{title}, {SO_FAR}"));
    findings.summary.push(format!("This stage is unfinished, with {} games {SO_FAR}.", Cell::Count(games)));
    findings.next = "Wait for its end before you decide: a result that is taken when it looks clear is biased.".into();
    let has_one_player =
        pairings.keys().all(|[name, _]| pairings.keys().next().is_some_and(|[first, _]| first == name));
    let paths = if has_one_player { paths(&stretches) } else { Vec::new() };
    if let Some(([one, other], only)) = pairings.iter().next().filter(|_| pairings.len() == 1 && paths.is_empty())
        && only.pairs.pairs() > 0
    {
        let [one, other] = [one, other].map(|name| renard_store::findings::quoted_name(name));
        findings.summary[0] +=
            &format!(" {one} stands at {} Elo against {other}.", Cell::Signed(only.pairs.elo().into(), 0));
        let mut chart =
            Chart::new(format!("Elo {SO_FAR}"), ChartKind::Lines, Axis::linear("Games played"), Axis::linear("Elo"));
        // The first few intervals would dwarf the rest.
        let later = elos.iter().skip(elos.len() / 10);
        chart.series.push(Series::new("", later.map(|(games, pairs)| (*games, pairs.elo().into()))));
        findings.show(chart);
    }
    paths.into_iter().for_each(|chart| findings.show(chart));
    findings.show(table(&pairings, &run.manifest().seats));
    Ok(Some(findings))
}

/// The settings that have changed, as a tuner's do.
fn paths(stretches: &[Stretch]) -> Vec<Chart> {
    let path = |key: &String| {
        let mean = |stretch: &Stretch| {
            (stretch.games_by_its_end as f64, Estimate::exact(stretch.sums.get(key).unwrap_or(&0.0) / stretch.players))
        };
        let series = Series::new(key.replace("weights.", ""), stretches.iter().map(mean));
        let values = || series.samples.iter().filter_map(|sample| sample.y.value);
        let first = values().next()?;
        values().any(|value| (value - first).abs() > 1e-9 * first.abs()).then_some(series)
    };
    let keys: BTreeSet<&String> = stretches.iter().flat_map(|stretch| stretch.sums.keys()).collect();
    let series: Vec<Series> = keys.into_iter().filter_map(path).take(MOST_SETTINGS).collect();
    let chart = |series: &[Series]| {
        let title = format!("Each value's path {SO_FAR}");
        let mut chart = Chart::new(title, ChartKind::Lines, Axis::linear("Games played"), Axis::linear("Value"));
        chart.note = "Each point is the mean of the values that were being tried.".into();
        chart.series = series.to_vec();
        chart
    };
    series.chunks(LINES_A_CHART).map(chart).collect()
}

fn table(pairings: &BTreeMap<[String; 2], Pairing>, seats: &[String; 2]) -> Table {
    let scores = seats.iter().map(|seat| format!("Player's score as {seat}"));
    let columns = ["Player", "Opponent", "Games", "Player's Elo"].map(String::from).into_iter().chain(scores);
    let mut table = Table::new(format!("Results {SO_FAR}"), columns);
    table.note = "Intervals are 95%, and take the openings to be unrelated.".into();
    for ([player, opponent], Pairing { seats, pairs }) in pairings {
        let games: u64 = seats.iter().map(Tally::games).sum();
        let elo = if pairs.pairs() > 0 { Cell::Signed(pairs.elo().into(), 0) } else { Cell::Empty };
        let score = |tally: &Tally| if tally.games() > 0 { Cell::Share(tally.score().into(), 0) } else { Cell::Empty };
        let row = [player.as_str().into(), opponent.as_str().into(), games.into(), elo];
        table.rows.push(row.into_iter().chain(seats.iter().map(score)).collect());
    }
    table
}
