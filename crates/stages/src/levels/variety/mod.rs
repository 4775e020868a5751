//! The `variety` stage: whether a level's games differ, and whether a line that beat it once beats it again.

mod replay;

use std::collections::HashSet;

use rayon::prelude::*;
use renard_stats::{mean, share};
use renard_store::Hash;
use renard_store::Result;
use renard_store::findings::{Cell, Estimate, Figure, Findings, Table, Unit};
use renard_store::run::GameRecord;

use self::replay::{Replay, replay};
use super::Lineup;
use crate::reading::{own_or_start, pairs_each};
use crate::words::{listed, quoted};
use renard_core::{Contender, Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader, estimate};

/// The pairs that are played and then replayed in one go: enough to keep every thread busy.
const REPLAYED_AT_ONCE: u64 = 512;
/// Above this share of lines that win again, a level can be learnt by heart.
const TOO_MANY_WINS_AGAIN: f64 = 0.1;

pub(super) fn kind() -> StageKind {
    StageKind::new("variety", &["against", "games", "openings"], Variety::read).with_version(1).slow()
}

struct Variety {
    levels: Lineup,
    opponent: PlayerRef,
    pairs_each: u64,
    openings: Openings,
}

/// One level's games in one seat.
#[derive(Default)]
struct Repetition {
    level: String,
    seat: &'static str,
    games: u64,
    distinct: HashSet<u64>,
    /// For each replay that the level left, the moves that it had repeated by then.
    departures: Vec<f64>,
    beaten: u64,
    beaten_again: u64,
}

impl Repetition {
    fn record(&mut self, game: &GameRecord, replay: &Replay) {
        self.games += 1;
        self.distinct.insert(Hash::of("variety").and(&game.opening).and(&game.moves).number());
        self.departures.extend(replay.departed_after.map(|moves| moves as f64));
        self.beaten += u64::from(replay.won_again.is_some());
        self.beaten_again += u64::from(replay.won_again == Some(true));
    }

    fn name(&self) -> String {
        format!("{} as {}", self.level, self.seat)
    }

    /// It has no interval, since it falls as more games are played.
    fn distinct_share(&self) -> Estimate {
        Estimate::exact(self.distinct.len() as f64 / self.games as f64)
    }

    fn repeated_share(&self) -> Estimate {
        estimate(share(self.games - self.departures.len() as u64, self.games))
    }

    fn moves_repeated(&self) -> Option<Estimate> {
        let moves = mean(&self.departures);
        moves.value.map(|_| Estimate::new(moves.value, moves.low.map(|low| low.max(0.0)), moves.high))
    }

    fn beaten_again_share(&self) -> Option<Estimate> {
        (self.beaten > 0).then(|| estimate(share(self.beaten_again, self.beaten)))
    }
}

impl Variety {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let levels = Lineup::read(stage, "variety", 1)?;
        let opponent = stage.player("against")?;
        let pairs_each = pairs_each(stage, levels.len())?;
        Ok(Self { levels, opponent, pairs_each, openings: own_or_start(stage, Pool::Testing)? })
    }

    fn title(&self) -> String {
        format!("Variety {}", self.openings.describe())
    }

    fn measure(&self, run: &mut Run<'_>, level: &Contender) -> Result<[Repetition; 2]> {
        let arena = run.arena()?;
        let opponent = run.player(&self.opponent)?;
        let monitor = run.monitor();
        let mut sides =
            arena.seats().map(|seat| Repetition { level: level.name().into(), seat, ..Repetition::default() });
        for first in (0..self.pairs_each).step_by(REPLAYED_AT_ONCE as usize) {
            let numbers = first..self.pairs_each.min(first + REPLAYED_AT_ONCE);
            run.submit(Request::pairs(level, &opponent, &self.openings, numbers))?;
            let games = run.collect()?;
            let again = |game: &GameRecord| {
                replay(&arena, level, game, Hash::of("replay").and_number(game.seed).number(), &monitor)
            };
            let replays: Vec<Replay> = run.in_parallel(|| games.par_iter().map(again).collect::<Result<_>>())?;
            games.iter().zip(&replays).for_each(|(game, replay)| sides[game.seat_of(0)].record(game, replay));
        }
        Ok(sides)
    }

    fn summarise(&self, findings: &mut Findings, sides: &[Repetition]) {
        let total = |count: fn(&Repetition) -> u64| sides.iter().map(count).sum::<u64>();
        let (games, distinct) = (total(|side| side.games), total(|side| side.distinct.len() as u64));
        let dullest = sides.iter().min_by_key(|side| side.distinct.len()).filter(|_| distinct < games);
        let name = |side: &Repetition| format!("{} as {}", quoted(&side.level), side.seat);
        let dullest =
            dullest.map(|side| format!("; {} had fewest, {}", name(side), Cell::Share(side.distinct_share(), 0)));
        findings.summary.push(format!(
            "{} of {} games against {} {} were distinct{}.",
            Cell::Count(distinct),
            Cell::Count(games),
            quoted(self.opponent.name()),
            self.openings.describe(),
            dullest.unwrap_or_default()
        ));
        let (beaten, again) = (total(|side| side.beaten), total(|side| side.beaten_again));
        if beaten > 0 {
            findings.summary.push(format!(
                "Of {} lines that beat a level, {} beat it again when replayed under a new seed: {}.",
                Cell::Count(beaten),
                Cell::Count(again),
                Cell::Share(estimate(share(again, beaten)), 1)
            ));
        }
        let named =
            |test: fn(&Repetition) -> bool| sides.iter().filter(|side| test(side)).map(name).collect::<Vec<_>>();
        let unbeaten = named(|side| side.beaten == 0);
        if !unbeaten.is_empty() {
            findings.summary.push(format!("No line beat {}.", unbeaten.join(", nor ")));
        }
        let learnable =
            named(|side| side.beaten_again_share().is_some_and(|share| share.low > Some(TOO_MANY_WINS_AGAIN)));
        if !learnable.is_empty() {
            findings.warnings.push(format!(
                "A line learnt by heart wins again more than one time in ten against {}. More `noise` would vary its play.",
                listed(&learnable)
            ));
        }
    }

    fn figures(&self, side: &Repetition) -> impl Iterator<Item = Figure> {
        let shares = [
            ("distinct", "distinct_games", Some(side.distinct_share())),
            ("the same again", "repeated_games", Some(side.repeated_share())),
            ("beaten again", "beaten_again", side.beaten_again_share()),
        ];
        shares.into_iter().filter_map(move |(words, metric, share)| {
            let figure = Figure::new(format!("{}: {words}", side.name()), share?).measuring(metric, Unit::Share);
            Some(figure.of(&side.level).against(self.opponent.name()).in_seat(Some(side.seat)))
        })
    }

    fn table(&self, sides: &[Repetition]) -> Table {
        let columns =
            ["Level", "Playing", "Games", "Distinct", "Same again", "Departs after", "Beaten", "Beaten again"];
        let mut table = Table::new("Distinct games, and games replayed", columns);
        table.headline = true;
        table.note = format!(
            "Distinct games owe something to the opponent's variety too, so each game was replayed: the moves of {} \
             were repeated against the level under a new seed. Same again: the level repeated all of its own. Departs \
             after: how many it repeated otherwise. Beaten again: lost games whose line won once more, played blindly \
             for as long as its moves were legal. Intervals are 95%.",
            self.opponent.name()
        );
        for side in sides {
            table.rows.push(vec![
                side.level.as_str().into(),
                side.seat.into(),
                side.games.into(),
                Cell::Share(side.distinct_share(), 0),
                Cell::Share(side.repeated_share(), 0),
                side.moves_repeated().map_or(Cell::Empty, |moves| Cell::Number(moves, 1)),
                side.beaten.into(),
                side.beaten_again_share().map_or(Cell::Empty, |share| Cell::Share(share, 0)),
            ]);
        }
        table
    }
}

impl Stage for Variety {
    fn plan(&self) -> Plan {
        self.levels.stand_ins().fold(Plan::new(self.title()), |plan, level| {
            plan.playing(level, self.opponent.stand_in(), &self.openings, 2 * self.pairs_each)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let mut sides = Vec::new();
        for level in self.levels.contenders(run)? {
            sides.extend(self.measure(run, &level)?);
        }
        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, &sides);
        findings.figures.extend(sides.iter().flat_map(|side| self.figures(side)));
        findings.show(self.table(&sides));
        Ok(findings)
    }
}
