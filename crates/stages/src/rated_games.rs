//! A tournament's games, kept so that its ratings can be fitted again with the forfeits ending otherwise.

use std::cmp::Ordering;

use renard_stats::{RatingList, Role, Tournament, Winner};
use renard_store::run::GameRecord;
use renard_store::{Error, Result};

use crate::verdict::{agreed, sign};

pub(super) const ROLES: [Role; 3] = [Role::Overall, Role::First, Role::Second];

#[derive(Clone, Copy)]
pub(super) struct RatedGame {
    /// The players in the first seat and in the second.
    seated: [u8; 2],
    winner: Winner,
    is_forfeit: bool,
}

impl RatedGame {
    pub(super) fn of(game: &GameRecord, seated: [usize; 2]) -> Self {
        let winner = game.winner.map_or(Winner::Neither, |seat| [Winner::First, Winner::Second][usize::from(seat)]);
        Self { seated: seated.map(|player| player as u8), winner, is_forfeit: game.forfeit.is_some() }
    }
}

pub(super) struct RatedGames {
    all: Tournament,
    /// The openings without a forfeit. Until the first forfeit, those are `all`.
    played_out: Option<Tournament>,
    /// The games of each other opening.
    with_forfeits: Vec<Vec<RatedGame>>,
}

impl RatedGames {
    pub(super) fn new(players: usize) -> Result<Self> {
        let all = Tournament::new(players).map_err(Error::bad_input)?;
        Ok(Self { all, played_out: None, with_forfeits: Vec::new() })
    }

    pub(super) fn record_opening(&mut self, games: Vec<RatedGame>) -> Result<()> {
        if games.iter().any(|game| game.is_forfeit) {
            self.played_out.get_or_insert_with(|| self.all.clone());
            self.with_forfeits.push(games.clone());
        } else if let Some(played_out) = &mut self.played_out {
            record(played_out, &games, |game| game.winner)?;
        }
        record(&mut self.all, &games, |game| game.winner)
    }

    /// The ratings, with forfeits as losses.
    pub(super) fn fit(&self, anchor: usize) -> Result<RatingList> {
        self.all.ratings(anchor).map_err(Error::failed)
    }

    pub(super) fn forfeits(&self) -> u64 {
        self.with_forfeits.iter().flatten().filter(|game| game.is_forfeit).count() as u64
    }

    /// Whether `one` clearly leads `other` in each of [`ROLES`], unless that depends on forfeits.
    pub(super) fn verdicts(&self, counted: &RatingList, one: usize, other: usize) -> Result<[Option<Ordering>; 3]> {
        let lead = |ratings: &RatingList, role| sign(ratings.difference(one, other, role));
        let Some(played_out) = &self.played_out else { return Ok(ROLES.map(|role| Some(lead(counted, role)))) };
        let worst = self.favouring(played_out, counted, other, one)?;
        let best = self.favouring(played_out, counted, one, other)?;
        Ok(ROLES.map(|role| agreed([lead(&worst, role), lead(&best, role)])))
    }

    /// The ratings had `winner` won all its forfeited games, and `loser` lost all its own. A forfeit between two
    /// others goes to the one rated further towards `winner`'s side, since chains of such games link the two.
    fn favouring(
        &self,
        played_out: &Tournament,
        counted: &RatingList,
        winner: usize,
        loser: usize,
    ) -> Result<RatingList> {
        let is_above = |one, other| {
            let lead = counted.difference(one, other, Role::Overall);
            lead.value.or(lead.low).or(lead.high) > Some(0.0)
        };
        let winner_is_above = is_above(winner, loser);
        let imagined = |game: &RatedGame| match game.seated.map(usize::from) {
            _ if !game.is_forfeit => game.winner,
            [first, second] if first == winner || second == loser => Winner::First,
            [first, second] if second == winner || first == loser => Winner::Second,
            [first, second] if is_above(first, second) == winner_is_above => Winner::First,
            _ => Winner::Second,
        };
        let mut tournament = played_out.clone();
        self.with_forfeits.iter().try_for_each(|games| record(&mut tournament, games, imagined))?;
        tournament.ratings(loser).map_err(Error::failed)
    }
}

fn record(tournament: &mut Tournament, games: &[RatedGame], winner: impl Fn(&RatedGame) -> Winner) -> Result<()> {
    let results = games.iter().map(|game| (game.seated[0].into(), game.seated[1].into(), winner(game)));
    tournament.record_opening(results).map_err(Error::failed)
}
