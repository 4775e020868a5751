//! What a `calibrate` stage asks for.

use renard_store::{Error, Result};
use serde_json::Value;

use super::budget::Budget;
use super::dial::{Dial, DialKeys};
use super::ladder::Ladder;
use crate::measure::{ELO_PER_LOGIT, Observation, Results, Seats};
use crate::reading::own_or_start;
use renard_core::{Arena, Contender, Openings, PlayerRef, Pool, Settings, StageReader};

pub(super) const KEYS: [&str; 14] = [
    "gaps",
    "levels",
    "win_rates",
    "reference",
    "weakest",
    "strongest",
    "names",
    "dial",
    "per_seat",
    "budget",
    "nodes_a_second",
    "within",
    "games",
    "openings",
];

const MOST_LEVELS: usize = 24;
/// Past the upper end one side wins over 99 games in 100, and a match measures little.
const GAPS: [f64; 2] = [10.0, 800.0];
const WIN_RATES: [f64; 2] = [0.01, 0.99];
const MOST_GAMES: u64 = 10_000;
/// How weak the weak end of the default dial is: see `Kit::dial`. A ladder of gaps starts at that end, so it must still
/// look like play. A win rate may need a weaker level, and uses the end only if it does.
const REACH: f64 = 20.0;
const REACH_FOR_WIN_RATES: f64 = 200.0;

pub(super) enum Goal {
    Even,
    Gaps(Vec<f64>),
    /// Those of the reference player.
    WinRates(Vec<f64>),
}

fn numbers(stage: &mut StageReader<'_, '_>, key: &str, [least, most]: [f64; 2], unit: &str) -> Result<Vec<f64>> {
    let numbers: Vec<f64> = stage.required(key)?;
    if !(1..MOST_LEVELS).contains(&numbers.len()) {
        return Err(stage.refuse(key, format!("`{key}` takes 1 to {} numbers", MOST_LEVELS - 1)));
    }
    match numbers.iter().find(|number| !(least..=most).contains(number)) {
        Some(number) => {
            Err(stage.refuse(key, format!("{number} cannot be met: `{key}` range from {least} to {most}{unit}")))
        }
        None => Ok(numbers),
    }
}

impl Goal {
    /// The goal, and its number of levels.
    fn read(stage: &mut StageReader<'_, '_>) -> Result<(Self, usize)> {
        match ["gaps", "levels", "win_rates"].into_iter().filter(|key| stage.has(key)).collect::<Vec<_>>()[..] {
            ["gaps"] => {
                let gaps = numbers(stage, "gaps", GAPS, " Elo")?;
                let count = gaps.len() + 1;
                Ok((Self::Gaps(gaps), count))
            }
            ["levels"] => Ok((Self::Even, stage.count("levels", 2..=MOST_LEVELS as u64)?.unwrap_or(2) as usize)),
            ["win_rates"] => {
                let rates = numbers(stage, "win_rates", WIN_RATES, ", where 0.7 is seven games in ten")?;
                if !rates.is_sorted_by(|one, next| one > next) {
                    return Err(stage.refuse("win_rates", "`win_rates` must fall, since the weakest level comes first"));
                }
                let count = rates.len();
                Ok((Self::WinRates(rates), count))
            }
            ref given => Err(stage.refuse(
                given.last().unwrap_or(&"calibrate"),
                "a calibration takes exactly one of `gaps`, `levels` and `win_rates`",
            )),
        }
    }

    pub(super) fn is_win_rates(&self) -> bool {
        matches!(self, Self::WinRates(_))
    }

    /// The upper player's lead in some games, as this goal counts it.
    pub(super) fn observe(&self, results: &Results, seats: Seats) -> Observation {
        if self.is_win_rates() { results.lead_from_win_rate(seats) } else { results.gap(seats) }
    }
}

/// What a level is made from. Its base may be a player that an earlier stage has yet to make.
struct LevelSpec {
    base: PlayerRef,
    keys: DialKeys,
}

pub(super) struct LevelRequest {
    pub(super) arena: Arena,
    pub(super) goal: Goal,
    pub(super) names: Vec<String>,
    /// One for each level.
    specs: Vec<LevelSpec>,
    pub(super) reference: Option<PlayerRef>,
    pub(super) per_seat: bool,
    pub(super) budget: Option<Budget>,
    /// In Elo, or as a share of the games.
    pub(super) tolerance: f64,
    /// In any one match.
    pub(super) most_pairs: u64,
    pub(super) training: Openings,
    pub(super) testing: Openings,
}

/// One item for all the levels, or one for each.
fn for_each_level<T: Clone>(stage: &StageReader<'_, '_>, key: &str, items: Vec<T>, count: usize) -> Result<Vec<T>> {
    match &items[..] {
        [only] => Ok(vec![only.clone(); count]),
        _ if items.len() == count => Ok(items),
        _ => Err(stage
            .refuse(key, format!("`{key}` has {} entries for {count} levels: give one, or one for each", items.len()))),
    }
}

fn read_keys(stage: &mut StageReader<'_, '_>, goal: &Goal) -> Result<Vec<DialKeys>> {
    let reach = if goal.is_win_rates() { REACH_FOR_WIN_RATES } else { REACH };
    let tables = match stage.optional::<Value>("dial")? {
        None => return Ok(vec![DialKeys::Default { reach }]),
        Some(Value::Array(tables)) => tables,
        Some(table) => vec![table],
    };
    let read = |(index, table): (usize, Value)| {
        let keys = match table {
            Value::Object(table) => DialKeys::read(&Settings::of(&table)?),
            _ => Err(Error::bad_input("a dial is a table, as in `{ noise = [60, 0], nodes = [50, 5000] }`")),
        };
        keys.map_err(|error| stage.locate(&format!("dial.{index}"), error))
    };
    tables.into_iter().enumerate().map(read).collect()
}

fn read_specs(stage: &mut StageReader<'_, '_>, goal: &Goal, count: usize) -> Result<Vec<LevelSpec>> {
    let bases = stage.players("calibrate")?;
    let keys = read_keys(stage, goal)?;
    let bases = for_each_level(stage, "calibrate", bases, count)?;
    let keys = for_each_level(stage, "dial", keys, count)?;
    let mut specs: Vec<LevelSpec> = bases.into_iter().zip(keys).map(|(base, keys)| LevelSpec { base, keys }).collect();
    for (key, level) in [("weakest", 0), ("strongest", count - 1)] {
        if stage.has(key) && goal.is_win_rates() {
            return Err(stage.refuse(key, format!("`{key}` does not go with `win_rates`, which place every level")));
        } else if stage.has(key) {
            specs[level] = LevelSpec { base: stage.player(key)?, keys: DialKeys::FIXED };
        }
    }
    Ok(specs)
}

fn read_tolerance(stage: &mut StageReader<'_, '_>, goal: &Goal) -> Result<f64> {
    let (default, least, most) = if goal.is_win_rates() { (0.04, 0.005, 0.5) } else { (30.0, 2.0, 400.0) };
    match stage.optional("within")?.unwrap_or(default) {
        tolerance if (least..=most).contains(&tolerance) => Ok(tolerance),
        other => Err(stage.refuse("within", format!("`within` must be from {least} to {most}, not {other}"))),
    }
}

impl LevelRequest {
    pub(super) fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let (goal, count) = Goal::read(stage)?;
        if stage.has("reference") && !goal.is_win_rates() {
            return Err(stage.refuse("reference", "`reference` is the player whose `win_rates` are asked for"));
        }
        let numbered = || (1..=count).map(|number| format!("Level {number}")).collect();
        let names: Vec<String> = stage.optional("names")?.unwrap_or_else(numbered);
        if names.len() != count {
            return Err(stage.refuse("names", format!("there are {} names for {count} levels", names.len())));
        }
        let mut openings = |pool| if goal.is_win_rates() { own_or_start(stage, pool) } else { stage.openings(pool) };
        Ok(Self {
            training: openings(Pool::Training)?,
            testing: openings(Pool::Testing)?,
            arena: stage.arena()?,
            specs: read_specs(stage, &goal, count)?,
            reference: goal.is_win_rates().then(|| stage.player("reference")).transpose()?,
            per_seat: stage.optional("per_seat")?.unwrap_or(false),
            budget: Budget::read(stage)?,
            tolerance: read_tolerance(stage, &goal)?,
            most_pairs: if stage.has("games") { stage.games("games")? } else { MOST_GAMES } / 2,
            names,
            goal,
        })
    }

    pub(super) fn calibrated_seats(&self) -> &'static [Seats] {
        if self.per_seat { &Seats::EACH } else { &[Seats::Both] }
    }

    pub(super) fn tolerance_in_elo(&self, pairing: usize) -> f64 {
        let Goal::WinRates(rates) = &self.goal else { return self.tolerance };
        // A point of win rate is worth the fewest Elo near 50%, so convert at the allowed rate nearest to that.
        let hardest = 0.5f64.clamp(rates[pairing] - self.tolerance, rates[pairing] + self.tolerance);
        ELO_PER_LOGIT * self.tolerance / (hardest * (1.0 - hardest))
    }

    /// The ladder before any game, with every level in the middle of its dial. Neighbours with the
    /// same spec share one.
    pub(super) fn ladder(&self, player: impl Fn(&PlayerRef) -> Result<Contender>) -> Result<Ladder> {
        let mut ladder = Ladder { dials: Vec::new(), levels: Vec::new(), reference: None, origin: [0.0; 2] };
        let mut previous = None;
        for LevelSpec { base, keys } in &self.specs {
            let spec = (player(base)?, keys);
            if previous.as_ref() != Some(&spec) {
                ladder.dials.push(Dial::new(&self.arena, &spec.0, keys, self.budget.as_ref())?);
            }
            ladder.levels.push(ladder.position(ladder.dials.len() - 1, 0.5));
            previous = Some(spec);
        }
        if let Some(reference) = &self.reference {
            ladder.dials.push(Dial::new(&self.arena, &player(reference)?, &DialKeys::FIXED, None)?);
            ladder.reference = Some(ladder.position(ladder.dials.len() - 1, 0.0));
        }
        Ok(ladder)
    }

    /// Refuses a ladder that leaves the search nothing to turn where it must.
    pub(super) fn check(&self, ladder: &Ladder) -> Result<()> {
        let last = ladder.levels.len() - 1;
        let mut fixed = (0..=last).filter(|&level| ladder.is_fixed(level));
        let (culprit, rule) = match self.goal {
            Goal::Gaps(_) => (fixed.nth(1), "with `gaps`, only one level can be"),
            Goal::Even => (fixed.find(|level| (1..last).contains(level)), "only the weakest and the strongest can be"),
            Goal::WinRates(_) => (fixed.next(), "with `win_rates`, no level can be"),
        };
        if let Some(level) = culprit {
            return Err(Error::bad_input(format!("{} is fixed, but {rule}", self.names[level])));
        }
        // A player that takes no tables for the seats is found out here, before any game.
        let mut by_seat = ladder.dials.iter().filter(|_| self.per_seat);
        by_seat.try_for_each(|dial| dial.player([0.0, 1.0]).map(drop))
    }
}
