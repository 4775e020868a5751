//! One continuous knob of strength, from 0 to 1, that turns several of a player's own together.

mod budget;
mod merge;

use renard_rules::Seat;
use renard_store::{Error, Result};

pub(crate) use self::budget::{Budget, LARGEST_BUDGET};
pub(crate) use self::merge::merge;
use crate::measure::Seats;
use renard_core::{Arena, Contender, Settings};

/// Which keys a dial turns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DialKeys {
    /// The keys that the game's kit names, up to the player's own values. `reach` says how weak the weak end is.
    Default { reach: f64 },
    /// Keys with their weak and strong ends. Without any, the player is fixed.
    Given(Vec<(String, [f64; 2])>),
}

impl DialKeys {
    pub(crate) const FIXED: Self = Self::Given(Vec::new());

    /// Reads a table such as `{ noise = [60, 0] }`.
    pub(crate) fn read(table: &Settings) -> Result<Self> {
        let read = |(key, ends): (String, &serde_json::Value)| match serde_json::from_value::<[f64; 2]>(ends.clone()) {
            Ok(ends) if ends[0] != ends[1] => Ok((key, ends)),
            _ => Err(Error::bad_input(format!("the dial needs two different numbers for `{key}`"))
                .help("give the weak end, then the strong one, as in `noise = [60, 0]`")),
        };
        table.leaves().into_iter().map(read).collect::<Result<_>>().map(Self::Given)
    }
}

/// One key of a player, between its weak end and its strong one.
struct KeyRange {
    key: String,
    ends: [f64; 2],
    whole: bool,
    /// If set, the key moves on a logarithmic scale, as budgets and errors act by ratios. The shift is added first, so
    /// that the range can end at zero.
    shift: Option<f64>,
}

impl KeyRange {
    fn scaled(&self, value: f64) -> f64 {
        self.shift.map_or(value, |shift| libm::log(value + shift))
    }

    fn value(&self, at: f64) -> f64 {
        let [weak, strong] = self.ends;
        if at <= 0.0 || at >= 1.0 {
            return if at <= 0.0 { weak } else { strong };
        }
        let scaled = self.scaled(weak) + at * (self.scaled(strong) - self.scaled(weak));
        let value = self.shift.map_or(scaled, |shift| libm::exp(scaled) - shift);
        // Four digits are finer than any match can tell, and keep the files readable.
        let rounded = if self.whole { value.round() } else { format!("{value:.3e}").parse().unwrap_or(value) };
        rounded.clamp(weak.min(strong), weak.max(strong))
    }

    fn position_of(&self, value: f64) -> f64 {
        let [weak, strong] = self.ends.map(|end| self.scaled(end));
        (self.scaled(value) - weak) / (strong - weak)
    }

    fn width(&self) -> f64 {
        (self.ends[1] - self.ends[0]).abs()
    }
}

/// A player whose strength can be set.
pub(crate) struct Dial {
    arena: Arena,
    base: Contender,
    ranges: Vec<KeyRange>,
}

impl Dial {
    /// A dial for one seat leaves out the keys of the other.
    pub(crate) fn new(
        arena: &Arena,
        base: &Contender,
        keys: &DialKeys,
        budget: Option<&Budget>,
        seats: Seats,
    ) -> Result<Self> {
        let base = budget.map_or_else(|| Ok(base.clone()), |budget| budget.limit(arena, base))?;
        let mut dial = Self { arena: arena.clone(), base, ranges: Vec::new() };
        let turned = match keys {
            DialKeys::Default { reach } => dial.default_ranges(*reach)?,
            DialKeys::Given(turned) => turned.clone(),
        };
        for (key, mut ends) in turned {
            if dial.split(&key).0.is_some_and(|seat| seats == Seats::One(seat.other())) {
                continue;
            }
            if let Some(budget) = budget.filter(|_| dial.split(&key).1 == dial.base.limit_keys().nodes) {
                ends = ends.map(|end| end.min(budget.nodes as f64));
            }
            dial.ranges.push(dial.range(key, ends));
        }
        [0.0, 1.0].into_iter().try_for_each(|end| dial.player([end; 2]).map(drop))?;
        Ok(dial)
    }

    fn default_ranges(&self, reach: f64) -> Result<Vec<(String, [f64; 2])>> {
        let [first, second] = Seat::BOTH.map(|seat| self.arena.dial(&self.base, seat, reach));
        let mut ranges = Vec::new();
        for (seat, (own, other)) in self.arena.seats().into_iter().zip([(&first, &second), (&second, &first)]) {
            // A player that differs by seat keeps each seat's own ends.
            for range in own {
                let key = if other.contains(range) { range.key.clone() } else { format!("{seat}.{}", range.key) };
                let keyed = (key, range.ends);
                if !ranges.contains(&keyed) {
                    ranges.push(keyed);
                }
            }
        }
        if ranges.is_empty() {
            return Err(Error::bad_input(format!("{} has no `noise` or `nodes` to turn", self.base.name()))
                .help("say what makes it stronger, as in `dial = { depth = [1, 8] }`"));
        }
        Ok(ranges)
    }

    /// A key that the kit does not list, such as an outside engine's option, is whole if its ends are.
    fn range(&self, key: String, ends: [f64; 2]) -> KeyRange {
        let knob = self.arena.knobs(&self.base).into_iter().find(|knob| knob.name == self.split(&key).1);
        let least = ends[0].min(ends[1]);
        let shift = if least > 0.0 { Some(0.0) } else { knob.as_ref().filter(|_| least == 0.0).map(|knob| knob.step) };
        let whole = knob.map_or(ends.iter().all(|end| end.fract() == 0.0), |knob| knob.whole);
        KeyRange { key, ends, whole, shift }
    }

    /// The seat that a key is for, if it names one, and the rest of the key.
    fn split<'a>(&self, key: &'a str) -> (Option<Seat>, &'a str) {
        Settings::split_key(key, self.arena.seats())
    }

    pub(crate) fn is_fixed(&self) -> bool {
        self.ranges.iter().all(|range| range.width() == 0.0)
    }

    /// Rounds a position to the nearest whole step, if the dial turns only whole numbers.
    pub(crate) fn snap(&self, at: f64) -> f64 {
        let turning = || self.ranges.iter().filter(|range| range.width() > 0.0);
        match turning().max_by(|one, other| one.width().total_cmp(&other.width())) {
            None => 0.0,
            Some(finest) if turning().all(|range| range.whole) => finest.position_of(finest.value(at)),
            Some(_) => at,
        }
    }

    /// The first position that gives another player, going from `from` in steps of `step`, or `from` if there is none.
    pub(crate) fn next_setting(&self, from: f64, step: f64) -> f64 {
        let differs = |at: f64| self.ranges.iter().any(|range| range.value(at) != range.value(from));
        let positions = (1..).map(|steps| self.snap((from + f64::from(steps) * step).clamp(0.0, 1.0)));
        let most_steps = (1.0 / step.abs()).ceil() as usize;
        positions.take(most_steps).find(|&at| differs(at)).unwrap_or(from)
    }

    /// The player with the dial at these positions, one for each seat.
    pub(crate) fn player(&self, at: [f64; 2]) -> Result<Contender> {
        let seats = self.arena.seats();
        let limit_keys = self.base.limit_keys();
        let mut base = self.base.settings().clone();
        let mut changes = Settings::default();
        for range in &self.ranges {
            let (seat, key) = self.split(&range.key);
            match seat {
                Some(seat) => changes.set_number(&range.key, range.value(at[seat.index()])),
                None if at[0] == at[1] => changes.set_number(key, range.value(at[0])),
                None => {
                    base.remove(key);
                    (0..2)
                        .for_each(|seat| changes.set_number(&format!("{}.{key}", seats[seat]), range.value(at[seat])));
                }
            }
            if key == limit_keys.nodes {
                base.remove_everywhere(limit_keys.time, seats);
            }
        }
        Ok(self.arena.contender(self.base.name(), &base.changed(&changes, seats))?)
    }

    /// What it turns, without the seats.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.ranges.iter().map(|range| self.split(&range.key).1)
    }

    pub(crate) fn describe(&self) -> String {
        let ranges: Vec<_> = self
            .ranges
            .iter()
            .map(|range| format!("{} from {} to {}", range.key, range.ends[0], range.ends[1]))
            .collect();
        format!("{} ({})", self.base.name(), if ranges.is_empty() { "fixed".into() } else { ranges.join(", ") })
    }
}
