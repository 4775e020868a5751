//! Maximum-likelihood rating lists for tournaments.

mod fit;
mod sufficient;

use crate::error::StatsError;
use crate::interval::Interval;
use fit::Fit;
use sufficient::{Game, SufficientStats};

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    /// The player in the first seat.
    First,
    /// The player in the second seat.
    Second,
    /// A draw.
    Neither,
}

/// Which of a player's three ratings is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// From all its games. Between two players alone, this is the Elo of their match.
    Overall,
    /// From its games in the first seat.
    First,
    /// From its games in the second seat.
    Second,
}

/// The games of a round robin, a gauntlet or any other schedule, summed as they arrive.
///
/// ```
/// use renard_stats::{Role, Tournament, Winner};
///
/// let mut tournament = Tournament::new(2)?;
/// for opening in 0..100 {
///     // Player 1 always wins from the first seat, and half the time from the second.
///     let winner = if opening % 2 == 0 { Winner::First } else { Winner::Second };
///     tournament.record_opening([(1, 0, Winner::First), (0, 1, winner)])?;
/// }
/// let list = tournament.ratings(0)?;
/// assert_eq!(list.rating(1, Role::Overall).value.map(f64::round), Some(191.0));
/// # Ok::<(), renard_stats::StatsError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tournament {
    players: usize,
    overall: SufficientStats,
    /// Each player counts as two here: `player` in the first seat, and `players + player` in the second.
    seated: SufficientStats,
    /// Here the two seats are the only players.
    seats: SufficientStats,
}

impl Tournament {
    /// The most players that a list can hold.
    pub const MAX_PLAYERS: usize = 64;

    /// A tournament between players numbered from 0.
    ///
    /// # Errors
    /// Without players, or with more than [`Self::MAX_PLAYERS`].
    pub fn new(players: usize) -> Result<Self, StatsError> {
        if !(1..=Self::MAX_PLAYERS).contains(&players) {
            let most = Self::MAX_PLAYERS;
            return Err(StatsError::new(format!("a rating list holds 1 to {most} players, not {players}")));
        }
        Ok(Self {
            players,
            overall: SufficientStats::new(players),
            seated: SufficientStats::new(2 * players),
            seats: SufficientStats::new(2),
        })
    }

    /// Adds all the games played from one opening, each as the first seat's player, the second's, and the winner.
    /// Games within a call may be correlated; calls must be independent of each other.
    ///
    /// A player may meet itself. That leaves the overall ratings alone, but links the two seats' ratings, which a
    /// gauntlet or a single match does not: see [`RatingList::rating`].
    ///
    /// # Errors
    /// If a player is unknown, or if the openings have been shared out in more than 4,096 different ways. Nothing
    /// is recorded then.
    pub fn record_opening(
        &mut self,
        games: impl IntoIterator<Item = (usize, usize, Winner)>,
    ) -> Result<(), StatsError> {
        let (mut overall, mut seated, mut seats) = (Vec::new(), Vec::new(), Vec::new());
        for (first, second, winner) in games {
            self.check(first.max(second))?;
            let score = match winner {
                Winner::First => 1.0,
                Winner::Neither => 0.5,
                Winner::Second => 0.0,
            };
            if first != second {
                overall.push(Game { sides: (first, second), score });
            }
            seated.push(Game { sides: (first, self.players + second), score });
            seats.push(Game { sides: (0, 1), score });
        }
        // This one tells the most schedules apart, so if it has room, the others have too.
        self.seated.record(&seated)?;
        self.overall.record(&overall)?;
        self.seats.record(&seats)
    }

    /// Fits the ratings, with the player `anchor` at zero.
    ///
    /// # Errors
    /// If the anchor is not one of the players.
    pub fn ratings(&self, anchor: usize) -> Result<RatingList, StatsError> {
        self.check(anchor)?;
        Ok(RatingList {
            players: self.players,
            anchor,
            overall: Fit::new(&self.overall),
            seated: Fit::new(&self.seated),
            first_seat_advantage: Fit::new(&self.seats).difference(0, 1),
        })
    }

    fn check(&self, player: usize) -> Result<(), StatsError> {
        if player < self.players {
            return Ok(());
        }
        Err(StatsError::new(format!("there is no player {player}: they are numbered 0 to {}", self.players - 1)))
    }
}

/// The ratings of a [`Tournament`], in logistic Elo. A player that is not in the list has unknown ratings.
#[derive(Clone, Debug)]
pub struct RatingList {
    players: usize,
    anchor: usize,
    overall: Fit,
    seated: Fit,
    first_seat_advantage: Interval,
}

impl RatingList {
    /// A player's lead over the anchor in the same role. The anchor's own is zero by definition, and has no ends.
    ///
    /// Across a clean sweep there is only a bound. The rating is unknown when no chain of games leads to the anchor.
    /// For a seat, that chain must pass through common opponents, so two players that only meet each other, or a
    /// gauntlet's challenger and its field, have no seat ratings against each other until one of them meets itself.
    pub fn rating(&self, player: usize, role: Role) -> Interval {
        self.difference(player, self.anchor, role)
    }

    /// The lead of `player` over `other`. Its interval is usually narrower than their two ratings suggest.
    pub fn difference(&self, player: usize, other: usize, role: Role) -> Interval {
        match role {
            _ if player.max(other) >= self.players => Interval::UNKNOWN,
            Role::Overall => self.overall.difference(player, other),
            Role::First => self.seated.difference(player, other),
            Role::Second => self.seated.difference(self.players + player, self.players + other),
        }
    }

    /// Whether a chain of games, whatever their results, compares the player with the anchor in this role.
    pub fn is_linked(&self, player: usize, role: Role) -> bool {
        match role {
            _ if player >= self.players => false,
            Role::Overall => self.overall.links(player, self.anchor),
            Role::First => self.seated.links(player, self.anchor),
            Role::Second => self.seated.links(self.players + player, self.players + self.anchor),
        }
    }

    /// The Elo of the first seat's score over all games. Unequal pairings pull it towards zero.
    pub fn first_seat_advantage(&self) -> Interval {
        self.first_seat_advantage
    }

    /// The Elo by which the first seat would lead if this player held both.
    pub fn first_seat_advantage_of(&self, player: usize) -> Interval {
        if player < self.players { self.seated.difference(player, self.players + player) } else { Interval::UNKNOWN }
    }
}
