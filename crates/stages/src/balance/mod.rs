//! The `balance` stage: how often each side wins between equals, at each skill, from each of some starts.
//!
//! Many starts are first narrowed down by successive halving (Karnin, Koren and Somekh, 2013). Whatever comes through
//! owes part of that to luck, so the figures are from fresh games.

mod findings;
mod starts;

use renard_core::{
    Arena, Contender, MOST_GAMES, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader, names,
};
use renard_rules::Seat;
use renard_stats::Tally;
use renard_store::Result;
use renard_store::findings::{Cell, Findings};

use self::starts::{Start, Starts};
use crate::game_stats::GameStats;
use crate::opposition::{exact_score, part_of};
use crate::verdict::Outcomes;

const USUAL_FINALISTS: u64 = 5;
const USUAL_SEARCH_GAMES: u64 = 4;
/// A round of the search keeps one start in so many, and the next plays twice the games on each.
const KEPT_ONE_IN: usize = 3;
/// The most starts that get the full games.
const MOST_MEASURED: usize = 1_000;

pub(super) fn kind() -> StageKind {
    StageKind::new("balance", &["starts", "games", "finalists", "search_games", "solved"], Balance::read)
        .with_version(1)
}

struct Balance {
    arena: Arena,
    players: Vec<PlayerRef>,
    names: Vec<String>,
    starts: Vec<Start>,
    /// For each player and start that is measured.
    games: u64,
    /// The rounds of the search. There are none if every start is measured.
    rounds: Vec<Round>,
    /// Whether the real start is measured whatever the search finds, for comparison.
    keeps_real_start: bool,
}

struct Round {
    starts: usize,
    /// For each player and start.
    games: u64,
    kept: usize,
}

/// Every player's games against itself from one start, for the first seat.
struct StartResult<'a> {
    start: &'a Start,
    by_player: Vec<Outcomes>,
}

/// What the stage measured.
struct BalanceResult<'a> {
    /// The fairest last.
    starts: Vec<StartResult<'a>>,
    game_stats: GameStats,
}

/// How far from even the first seat's scores are, on average over the players. A mean score would call a start fair
/// that beginners always lose and experts always win.
fn imbalance(scores: impl ExactSizeIterator<Item = f64>) -> f64 {
    let players = scores.len() as f64;
    scores.map(|score| (score - 0.5).abs()).sum::<f64>() / players
}

impl StartResult<'_> {
    fn imbalance(&self) -> f64 {
        imbalance(self.by_player.iter().map(|outcomes| exact_score(&outcomes.counted)))
    }
}

fn rounds(mut starts: usize, finalists: usize, mut games: u64) -> Vec<Round> {
    let mut rounds = Vec::new();
    while starts > finalists {
        let kept = starts.div_ceil(KEPT_ONE_IN).max(finalists);
        rounds.push(Round { starts, games, kept });
        (starts, games) = (kept, 2 * games);
    }
    rounds
}

impl Balance {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let players = stage.players("balance")?;
        if players.is_empty() {
            return Err(stage.refuse("balance", "name at least one player"));
        }
        let Starts { list: starts, are_handicaps } = Starts::read(stage)?;
        let games = stage.count("games", 2..=MOST_GAMES)?;
        let games = games.ok_or_else(|| stage.refuse("", "this stage needs the key `games`"))?;
        let finalists = stage.count("finalists", 1..=MOST_MEASURED as u64 - 1)?;
        let finalists = finalists.or(are_handicaps.then_some(USUAL_FINALISTS));
        let search_games = stage.count("search_games", 1..=10_000)?;
        if finalists.is_none() && search_games.is_some() {
            return Err(stage.refuse("search_games", "`search_games` is for a search, which needs `finalists`"));
        }
        if finalists.is_none() && starts.len() > MOST_MEASURED {
            let cause = format!("at most {MOST_MEASURED} starts are measured in full; search more with `finalists`");
            return Err(stage.refuse("starts", cause));
        }
        let searched = starts.len() - usize::from(are_handicaps);
        let rounds = rounds(
            searched,
            finalists.map_or(searched, |count| count as usize),
            search_games.unwrap_or(USUAL_SEARCH_GAMES),
        );
        let names = names::distinct(players.iter().map(PlayerRef::name));
        let balance =
            Self { arena: stage.arena()?, players, names, starts, games, rounds, keeps_real_start: are_handicaps };
        if (balance.search_games() + balance.measured() as u64 * games) * balance.players.len() as u64 > MOST_GAMES {
            let most = Cell::Count(MOST_GAMES);
            return Err(stage
                .refuse("games", format!("`games` is for each player and start, and a stage plays at most {most}")));
        }
        Ok(balance)
    }

    /// The games that each player plays in the search.
    fn search_games(&self) -> u64 {
        self.rounds.iter().map(|round| round.starts as u64 * round.games).sum()
    }

    /// How many starts get the full games.
    fn measured(&self) -> usize {
        self.rounds.last().map_or(self.starts.len(), |last| last.kept + usize::from(self.keeps_real_start))
    }

    /// Each player against itself from each start. Swapping seats would change nothing, so there are no pairs.
    fn play<'a>(
        run: &mut Run<'_>,
        players: &[Contender],
        starts: &[&'a Start],
        (pool, numbers): (Pool, std::ops::Range<u64>),
    ) -> Result<BalanceResult<'a>> {
        let request = |start: &Start, player| {
            Request::pairs(player, player, &start.openings.in_pool(pool), numbers.clone()).seated(Seat::First)
        };
        let groups = starts.iter().flat_map(|start| players.iter().map(|player| vec![request(start, player)]));
        let (outcomes, game_stats) = Outcomes::play(run, groups.collect())?;
        let result =
            |(&start, by_player): (&&'a Start, &[Outcomes])| StartResult { start, by_player: by_player.to_vec() };
        Ok(BalanceResult {
            starts: starts.iter().zip(outcomes.chunks(players.len())).map(result).collect(),
            game_stats,
        })
    }

    /// The starts that are worth the full games.
    fn search(&self, run: &mut Run<'_>, players: &[Contender]) -> Result<Vec<&Start>> {
        let (kept, searched): (Vec<&Start>, Vec<&Start>) =
            self.starts.iter().partition(|start| self.keeps_real_start && start.is_real);
        let mut candidates: Vec<(&Start, Vec<Tally>)> =
            searched.into_iter().map(|start| (start, vec![Tally::default(); players.len()])).collect();
        let mut played = 0;
        for round in &self.rounds {
            let starts: Vec<&Start> = candidates.iter().map(|&(start, _)| start).collect();
            let results = Self::play(run, players, &starts, (Pool::Training, played..played + round.games))?;
            played += round.games;
            for ((_, tallies), result) in candidates.iter_mut().zip(results.starts) {
                for (tally, outcomes) in tallies.iter_mut().zip(result.by_player) {
                    *tally += outcomes.counted.in_seat(Seat::First);
                }
            }
            let score = |tally: &Tally| (2 * tally.wins + tally.draws) as f64 / (2 * played) as f64;
            let so_far = |(_, tallies): &(&Start, Vec<Tally>)| imbalance(tallies.iter().map(score));
            candidates.sort_by(|one, other| so_far(one).total_cmp(&so_far(other)));
            candidates.truncate(round.kept);
        }
        Ok(kept.into_iter().chain(candidates.into_iter().map(|(start, _)| start)).collect())
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<BalanceResult<'_>> {
        let named = |(player, name): (&PlayerRef, &String)| Ok(run.player(player)?.named(name));
        let players = self.players.iter().zip(&self.names).map(named).collect::<Result<Vec<_>>>()?;
        let finalists = self.search(run, &players)?;
        let mut result = Self::play(run, &players, &finalists, (Pool::Testing, 0..self.games))?;
        result.starts.sort_by(|one, other| other.imbalance().total_cmp(&one.imbalance()));
        Ok(result)
    }
}

impl Stage for Balance {
    fn plan(&self) -> Plan {
        // Which starts a search will keep is not known yet, so the games are spread over a sample of them all.
        let sample: Vec<&Start> =
            (0..self.measured()).map(|at| &self.starts[at * self.starts.len() / self.measured()]).collect();
        let search = 0..self.search_games();
        let mut plan = Plan::new(self.title());
        for player in self.players.iter().map(PlayerRef::stand_in) {
            for (index, start) in (0..).zip(&sample) {
                let share = part_of(&search, index, sample.len() as u64);
                plan = plan.playing(player, player, &start.openings, self.games + (share.end - share.start));
            }
        }
        plan
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        self.present(&self.measure(run)?)
    }
}
