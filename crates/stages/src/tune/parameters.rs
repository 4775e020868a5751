//! The knobs that a `tune` stage varies, with their bounds and starting values.

use renard_rules::Seat;
use renard_search::Knob;
use renard_store::{Error, Result};
use serde::Deserialize;
use serde_json::Value;

use super::space::Space;
use crate::knobs::{self, Entry, KnobSet, WEIGHTS, check, label};
use renard_core::{Contender, Settings, StageReader};

const MOST_KNOBS: usize = 128;

/// Bounds that the user narrows still leave room for this many steps.
const LEAST_STEPS_IN_RANGE: f64 = 8.0;

/// A step of at most this share of the usual one is timid.
const TIMID_STEP: f64 = 0.2;
/// The usual steps suit weights of about so many steps each. Much smaller ones would drown in their perturbations.
const USUAL_SIZE: f64 = 4.0;
const LEAST_SIZE: f64 = 2.0;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Details {
    min: Option<f64>,
    max: Option<f64>,
    step: Option<f64>,
    start: Option<f64>,
}

impl Details {
    fn read(entry: &Entry) -> Result<Self> {
        match &entry.details {
            Value::Null => Ok(Self::default()),
            Value::Object(table) => Ok(Settings::of(table)?.decode()?),
            bounds => match <[f64; 2]>::deserialize(bounds) {
                Ok([min, max]) => Ok(Self { min: Some(min), max: Some(max), ..Self::default() }),
                Err(_) => Err(Error::bad_input("a knob takes two bounds, as in `[0, 20]`")
                    .help("or give a table with any of `min`, `max`, `step` and `start`")),
            },
        }
    }

    fn narrow(&self, mut knob: Knob) -> Result<Knob> {
        (knob.min, knob.max) =
            (check(&knob, self.min.unwrap_or(knob.min))?, check(&knob, self.max.unwrap_or(knob.max))?);
        let name = label(&knob);
        let range = knob.max - knob.min;
        let finest = if knob.whole { 1.0 } else { 1e-9 };
        if range < finest {
            return Err(Error::bad_input(format!("the lower bound of `{name}` must be below its upper bound")));
        }
        knob.step = self.step.unwrap_or(knob.step.min(range / LEAST_STEPS_IN_RANGE).max(finest));
        if !(finest..=range).contains(&knob.step) {
            return Err(Error::bad_input(format!("the `step` of `{name}` must be from {finest} to {range}")));
        }
        self.start.map(|start| check(&knob, start)).transpose()?;
        Ok(knob)
    }
}

pub(super) struct Parameters {
    knob_set: KnobSet,
    seats: [&'static str; 2],
    knobs: Vec<Knob>,
    /// Where the experiment says to start each, instead of at the player's own value.
    starts: Vec<Option<f64>>,
    /// Whether the experiment gives each one's step.
    has_own_step: Vec<bool>,
    /// The usual step of each knob for which the experiment gives a far smaller one.
    pub(super) usual_steps: Vec<Option<f64>>,
}

impl Parameters {
    /// Reads `vary`, which defaults to all the weights. With `by_seat`, a knob that the player sets for one seat is
    /// varied for that seat on its own. With `only_seat`, every knob is varied for that seat alone.
    pub(super) fn read(
        stage: &mut StageReader<'_, '_>,
        player: &Contender,
        by_seat: bool,
        only_seat: Option<Seat>,
    ) -> Result<Self> {
        let arena = stage.arena()?;
        let knob_set = KnobSet::of(&arena, player).map_err(|error| stage.locate("tune", error))?.only_in(only_seat);
        let entries = if stage.has("vary") || knob_set.weights().next().is_none() {
            knobs::entries(stage)?
        } else {
            vec![Entry { key: "tune".into(), name: "weights".into(), details: Value::Null }]
        };
        let mut parameters = Self {
            knob_set,
            seats: arena.seats(),
            knobs: Vec::new(),
            starts: Vec::new(),
            has_own_step: Vec::new(),
            usual_steps: Vec::new(),
        };
        for entry in entries {
            parameters.add(&entry, player, by_seat).map_err(|error| stage.locate(&entry.key, error))?;
        }
        Ok(parameters)
    }

    fn add(&mut self, entry: &Entry, player: &Contender, by_seat: bool) -> Result<()> {
        let (fixed, found): (Vec<Knob>, Vec<Knob>) =
            self.knob_set.find(&entry.name)?.into_iter().partition(|knob| knob.min == knob.max);
        if let (Some(knob), true) = (fixed.first(), found.is_empty()) {
            return Err(Error::bad_input(format!(
                "`{}` is fixed at {}, so it cannot be varied",
                label(knob),
                knob.min
            )));
        }
        let details = Details::read(entry)?;
        for knob in found {
            let names =
                if by_seat { self.keys_in_force(player.settings(), &knob.name) } else { vec![knob.name.clone()] };
            for name in names {
                let mut narrowed = details.narrow(knob.clone())?;
                narrowed.name = name;
                let usual_step = knob.step.min((narrowed.max - narrowed.min) / LEAST_STEPS_IN_RANGE);
                self.usual_steps.push((narrowed.step <= TIMID_STEP * usual_step).then_some(usual_step));
                self.has_own_step.push(details.step.is_some());
                self.push(narrowed, details.start, player)?;
            }
        }
        Ok(())
    }

    fn push(&mut self, knob: Knob, start: Option<f64>, player: &Contender) -> Result<()> {
        let name = label(&knob);
        if self.knobs.iter().any(|known| known.name == knob.name) {
            return Err(Error::bad_input(format!("`{name}` is varied twice")));
        }
        if self.knobs.len() == MOST_KNOBS {
            return Err(Error::bad_input(format!("a stage varies at most {MOST_KNOBS} numbers")));
        }
        if start.or(self.knob_set.value(player.settings(), &knob.name)).is_none() {
            let error = Error::bad_input(format!("`{}` has no `{name}` to start from", player.name()));
            return Err(error.help(format!("give it one, or write `vary = {{ \"{name}\" = {{ start = … }} }}`")));
        }
        self.knobs.push(knob);
        self.starts.push(start);
        Ok(())
    }

    /// The one or two keys from which the seats take a setting.
    fn keys_in_force(&self, settings: &Settings, name: &str) -> Vec<String> {
        let mut keys = self.seats.map(|seat| settings.in_seat(seat).key_in_force(name)).to_vec();
        keys.dedup();
        keys
    }

    pub(super) fn knobs(&self) -> &[Knob] {
        &self.knobs
    }

    /// The table that holds every knob, which must be `weights.` or one seat's, such as `fox.weights.`.
    pub(super) fn table_of_weights(&self) -> Result<String> {
        let table = |knob: &Knob| knob.name.split_once(WEIGHTS).map(|(seat, _)| [seat, WEIGHTS].concat());
        let first = self.knobs.first().and_then(table);
        match self.knobs.iter().find(|knob| first.is_none() || table(knob) != first) {
            None => Ok(first.unwrap_or_default()),
            Some(knob) => Err(Error::bad_input(format!(
                "Texel's method fits the common weights, or those of one seat, and so not `{}`",
                label(knob)
            ))
            .help("use `spsa` or `cma-es`, or a stage for each seat")),
        }
    }

    /// The space to search for this player.
    pub(super) fn space(&self, player: &Contender) -> Space {
        let (start, sets) = self.start_and_scales(player);
        let mut space = Space::new(self.knobs.clone(), &start);
        sets.into_iter().for_each(|set| space.fix_scale(set));
        space
    }

    /// Shrinks the steps of small weights whose overall size is kept, and says whether there were any.
    pub(super) fn fit_steps_to(&mut self, player: &Contender) -> bool {
        let (start, sets) = self.start_and_scales(player);
        let mut has_shrunk = false;
        for set in sets {
            // A weight of zero says nothing of the scale.
            let in_steps = set.iter().map(|&knob| start[knob] / self.knobs[knob].step).filter(|&steps| steps != 0.0);
            let size = libm::sqrt(in_steps.clone().map(|steps| steps * steps).sum::<f64>() / in_steps.count() as f64);
            let is_settled = set.iter().any(|&knob| self.has_own_step[knob] || self.knobs[knob].whole);
            if !is_settled && size.is_normal() && size < LEAST_SIZE {
                set.iter().for_each(|&knob| self.knobs[knob].step *= size / USUAL_SIZE);
                has_shrunk = true;
            }
        }
        has_shrunk
    }

    /// Each knob's first value, and the sets of weights whose overall size is to be kept.
    fn start_and_scales(&self, player: &Contender) -> (Vec<f64>, Vec<Vec<usize>>) {
        let mut settings = player.settings().clone();
        let start = |(knob, start): (&Knob, &Option<f64>)| {
            start.or(self.knob_set.value(player.settings(), &knob.name)).unwrap_or(knob.min)
        };
        let start: Vec<f64> = self.knobs.iter().zip(&self.starts).map(start).collect();
        self.knobs.iter().zip(&start).for_each(|(knob, &value)| settings.set_number(&knob.name, value));
        // A weight alone in its set would be frozen by a fixed scale.
        (start, self.scale_free(&settings).into_iter().filter(|set| set.len() > 1).collect())
    }

    /// The sets of varied weights whose scale no unvaried weight pins down. Seats that share a weight share a scale.
    fn scale_free(&self, settings: &Settings) -> Vec<Vec<usize>> {
        let [(first, first_pinned), (second, second_pinned)] = self.seats.map(|seat| {
            let mut varied = Vec::new();
            let mut pinned = false;
            for key in self.knob_set.weights().map(|weight| settings.in_seat(seat).key_in_force(weight)) {
                match self.knobs.iter().position(|knob| knob.name == key) {
                    Some(knob) => varied.push(knob),
                    None => pinned |= settings.number(&key).is_some_and(|weight| weight != 0.0),
                }
            }
            (varied, pinned)
        });
        let sets = if first.iter().any(|knob| second.contains(knob)) {
            let both = (0..self.knobs.len()).filter(|knob| first.contains(knob) || second.contains(knob));
            vec![(both.collect(), first_pinned || second_pinned)]
        } else {
            vec![(first, first_pinned), (second, second_pinned)]
        };
        sets.into_iter().filter(|(_, pinned)| !pinned).map(|(set, _)| set).collect()
    }
}
