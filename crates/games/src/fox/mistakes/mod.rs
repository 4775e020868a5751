//! The `mistakes` stage: whether levels err as a person would, and no more as they get stronger.

mod count;
mod findings;

use std::ops::ControlFlow;

use renard_harness::{Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader, names};
use renard_rules::Seat;
use renard_stats::share_of_turns;
use renard_store::Result;
use renard_store::findings::{Estimate, Findings};

pub(super) use self::count::slips;
use self::count::{Counts, Mistake};
use super::solved::replayed;

pub(super) fn kind() -> StageKind {
    StageKind::new("mistakes", &["against", "games", "openings"], Mistakes::read).with_version(1)
}

struct Mistakes {
    /// Weakest first.
    levels: Vec<PlayerRef>,
    opponent: PlayerRef,
    openings: Openings,
    pairs_each: u64,
}

/// One level's games, seat by seat.
struct LevelCounts {
    name: String,
    games: [Vec<Counts>; 2],
}

impl LevelCounts {
    fn in_each_game(&self, seat: Seat, mistake: Mistake) -> impl Iterator<Item = (u64, u64)> + Clone {
        self.games[seat.index()].iter().map(move |counts| counts.get(mistake))
    }

    /// The turns on which it could have made a mistake.
    fn turns(&self, seat: Seat, mistake: Mistake) -> u64 {
        self.in_each_game(seat, mistake).map(|(_, turns)| turns).sum()
    }

    /// The share of those on which it did, if there were any.
    fn rate(&self, seat: Seat, mistake: Mistake) -> Option<Estimate> {
        (self.turns(seat, mistake) > 0).then(|| share_of_turns(self.in_each_game(seat, mistake)).into())
    }
}

impl Mistakes {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let levels = stage.players("mistakes")?;
        let games = stage.games("games")?;
        let count = levels.len() as u64;
        if levels.is_empty() {
            return Err(stage.refuse("mistakes", "name at least one player"));
        }
        if games < 2 * count {
            return Err(stage.refuse("games", format!("{count} players need at least {} games", 2 * count)));
        }
        let opponent = if stage.has("against") { stage.player("against")? } else { stage.player_named("novice")? };
        let openings = match stage.has("openings") {
            true => stage.openings(Pool::Testing)?,
            false => stage.openings_named("start", Pool::Testing)?,
        };
        Ok(Self { levels, opponent, openings, pairs_each: games / 2 / count })
    }

    fn title(&self) -> String {
        format!("How each level errs against {} {}", self.opponent.name(), self.openings.describe())
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<Vec<LevelCounts>> {
        let opponent = run.player(&self.opponent)?;
        let request = |level| Ok(Request::pairs(&run.player(level)?, &opponent, &self.openings, 0..self.pairs_each));
        let requests = self.levels.iter().map(request).collect::<Result<Vec<_>>>()?;
        let names = names::distinct(self.levels.iter().map(PlayerRef::name));
        let mut levels: Vec<_> =
            names.into_iter().map(|name| LevelCounts { name, games: Default::default() }).collect();
        run.play(requests, |level, games| {
            for game in games {
                let seat = Seat::BOTH[game.seat_of(0)];
                levels[level].games[seat.index()].push(Counts::of(&replayed(game)?, seat));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(levels)
    }
}

impl Stage for Mistakes {
    fn plan(&self) -> Plan {
        self.levels.iter().fold(Plan::new(self.title()), |plan, level| {
            plan.playing(level.stand_in(), self.opponent.stand_in(), &self.openings, 2 * self.pairs_each)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        Ok(findings::of(self, &self.measure(run)?))
    }
}
