//! An opponent that adapts: between games, it moves to the strength at which a visitor should win a chosen share.
//!
//! A visitor's rating on each side is a normal distribution, which every result updates as in Glickman's Glicko. It
//! also widens with every game, so that it follows a visitor who improves.
//!
//! ```
//! use renard_search::adaptive::{Ladder, Visitor};
//! use renard_search::fox::{Engine, Level};
//!
//! // Calibration writes such a file, with a rung every 20 Elo or so.
//! let file = r#"{"format": 1, "sides": {"fox": [
//!     {"rating": -300, "level": {"depth": 1}}, {"rating": 0, "level": {"depth": 2}}, {"rating": 300, "level": {"depth": 4}}
//! ]}}"#;
//! let ladder: Ladder<Level> = serde_json::from_str(file)?;
//! let mut visitor = Visitor::default();
//!
//! let pick = ladder.pick(&visitor, "fox", 0.5)?;
//! let opponent = Engine::new(&pick.rung.level)?;
//! // The visitor plays the fox against it, and wins.
//! visitor.record("fox", pick.rung.rating, true);
//! assert_eq!(ladder.pick(&visitor, "fox", 0.5)?.rung.level.depth, Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// `crates/wasm/js/renard-ladder.js` does the same in a page, and a test holds the two together.

use std::collections::BTreeMap;
use std::f64::consts::{LN_10, PI};

use renard_rules::RuleError;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;
const ELO_PER_LOGIT: f64 = 400.0 / LN_10;
/// How little is known of a new visitor, in Elo.
const FIRST_DEVIATION: f64 = 700.0;
/// How far a visitor may have changed from one game to the next. More would follow a learner more closely, and make the
/// opponent swing more for everyone.
const DRIFT: f64 = 70.0;
/// A ladder is said to be too short only after so many games, and when the chance of a win is this far from the request.
const GAMES_TO_TELL: u32 = 5;
const TOO_FAR: f64 = 0.1;

/// Levels of every strength, as calibration writes them. `L` is the game's type of level.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ladder<L> {
    format: u32,
    /// The opponents for a visitor on each side, by that side's name.
    pub sides: BTreeMap<String, Vec<Rung<L>>>,
}

/// One opponent of a ladder.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rung<L> {
    /// The rating of the visitor who would beat it half the time. The ladder's reference players average 0.
    pub rating: f64,
    /// Whether its games begin from the handicap start, which its level names as its `start`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub handicap: bool,
    /// How it plays.
    pub level: L,
}

/// Which way a visitor is out of a ladder's reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Limit {
    /// Even the strongest rung loses too often.
    TooEasy,
    /// Even the weakest wins too often.
    TooHard,
}

/// The opponent for a visitor's next game.
#[derive(Debug)]
#[non_exhaustive]
pub struct Pick<'a, L> {
    /// The rung that comes nearest to the request.
    pub rung: &'a Rung<L>,
    /// The visitor's chance of beating it.
    pub chance: f64,
    /// Set if the ladder cannot give the share that was asked for.
    pub limit: Option<Limit>,
    /// An opponent from the handicap start, if there is a limit and that comes nearer.
    pub handicap: Option<Box<Self>>,
}

/// What is known of one visitor. It is a few numbers for each side, to be stored between games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Visitor(BTreeMap<String, Belief>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Belief {
    rating: f64,
    deviation: f64,
    games: u32,
}

fn logistic(elo: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-elo / ELO_PER_LOGIT))
}

impl Belief {
    /// Uncertainty about the rating pulls the chance towards a half (MacKay, 1992).
    fn chance(self, opponent: f64) -> f64 {
        let deviation = self.deviation / ELO_PER_LOGIT;
        logistic((self.rating - opponent) / libm::sqrt(1.0 + PI / 8.0 * deviation * deviation))
    }

    /// The normal distribution with the mean and the variance that Bayes's rule gives, in whole Elo.
    fn after(self, opponent: f64, won: bool) -> Self {
        let mut moments = [0.0; 3];
        for step in -32..=32 {
            let deviations = f64::from(step) / 8.0;
            let lead = self.rating + deviations * self.deviation - opponent;
            let likelihood = logistic(if won { lead } else { -lead }).max(1e-9);
            let weight = libm::exp(-deviations * deviations / 2.0) * likelihood;
            moments =
                [moments[0] + weight, moments[1] + weight * deviations, moments[2] + weight * deviations * deviations];
        }
        let mean = moments[1] / moments[0];
        let variance = (moments[2] / moments[0] - mean * mean) * self.deviation * self.deviation;
        Self {
            rating: libm::floor(self.rating + mean * self.deviation + 0.5),
            deviation: libm::floor(libm::sqrt(variance + DRIFT * DRIFT).min(FIRST_DEVIATION) + 0.5),
            games: self.games.saturating_add(1),
        }
    }
}

impl Visitor {
    fn on(&self, side: &str) -> Belief {
        self.0.get(side).copied().unwrap_or(Belief { rating: 0.0, deviation: FIRST_DEVIATION, games: 0 })
    }

    /// Learns from a game on one side, against the rung with this rating. A draw is not a win.
    pub fn record(&mut self, side: &str, rating: f64, won: bool) {
        self.0.insert(side.into(), self.on(side).after(rating, won));
    }
}

impl<L> Rung<L> {
    /// An opponent with its rating.
    pub fn new(rating: f64, handicap: bool, level: L) -> Self {
        Self { rating, handicap, level }
    }
}

impl<L> Ladder<L> {
    /// A ladder with these opponents for each side.
    pub fn new(sides: BTreeMap<String, Vec<Rung<L>>>) -> Self {
        Self { format: FORMAT, sides }
    }

    /// The opponent against whom a visitor on this side should win about `share` of the games.
    pub fn pick(&self, visitor: &Visitor, side: &str, share: f64) -> Result<Pick<'_, L>, RuleError> {
        if self.format != FORMAT {
            return Err(RuleError::new(format!("this ladder is in format {}, and needs a later Renard", self.format)));
        } else if !(0.01..=0.99).contains(&share) {
            return Err(RuleError::new(format!("the share of games to win is from 0.01 to 0.99, not {share}")));
        }
        let belief = visitor.on(side);
        let nearest = |handicap: bool| {
            let rungs = self.sides.get(side)?.iter().filter(|rung| rung.handicap == handicap);
            let miss = |rung: &Rung<L>| (belief.chance(rung.rating) - share).abs();
            let rung = rungs.clone().min_by(|one, other| miss(one).total_cmp(&miss(other)))?;
            let chance = belief.chance(rung.rating);
            let is_last = rungs.into_iter().all(|other| (other.rating - rung.rating) * (chance - share) <= 0.0);
            let limit = if chance > share { Limit::TooEasy } else { Limit::TooHard };
            let is_limited = is_last && miss(rung) > TOO_FAR && belief.games >= GAMES_TO_TELL;
            Some(Pick { rung, chance, limit: is_limited.then_some(limit), handicap: None })
        };
        let mut pick = nearest(false).ok_or_else(|| {
            let sides: Vec<&str> = self.sides.keys().map(String::as_str).collect();
            RuleError::new(format!(
                "the ladder has no side {}, only `{}`",
                RuleError::quote(side),
                sides.join("` and `")
            ))
        })?;
        let helps = |other: &Pick<'_, L>| (other.chance - share).abs() < (pick.chance - share).abs() - TOO_FAR / 2.0;
        pick.handicap = pick.limit.and_then(|_| nearest(true)).filter(helps).map(Box::new);
        Ok(pick)
    }
}
