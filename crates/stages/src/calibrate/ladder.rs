//! Where the levels stand on their dials, and where a model says that they should.

use renard_stats::elo_of_score;

use super::dial::Dial;
use super::model::Model;
use super::request::Goal;
use crate::measure::Seats;

/// Evenly spaced levels are never taken to be further apart, in Elo.
const WIDEST_GAP: f64 = 2_000.0;
/// An even gap below this means that the strong end is no stronger than the weak one.
pub(super) const NO_GAP: f64 = 1.0;
const HALVINGS: usize = 16;

/// A position on one of the dials, from 0 to 1, for each seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct DialPosition {
    pub(super) dial: usize,
    pub(super) at: [f64; 2],
}

impl DialPosition {
    pub(super) fn on(self, seats: Seats) -> f64 {
        match seats {
            Seats::Both => self.at[0],
            Seats::One(seat) => self.at[seat.index()],
        }
    }

    fn set(&mut self, seats: Seats, at: f64) {
        match seats {
            Seats::Both => self.at = [at; 2],
            Seats::One(seat) => self.at[seat.index()] = at,
        }
    }
}

/// A level, and the level below it or the reference player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pairing {
    pub(super) lower: DialPosition,
    pub(super) upper: DialPosition,
}

/// The lead that a pairing is meant to show, in Elo.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub(super) asked: f64,
    /// The least and the most that it can measure, when `asked` is not between them.
    pub(super) limits: Option<[f64; 2]>,
}

impl Target {
    /// By how much the dial falls short.
    pub(super) fn shortfall(&self) -> f64 {
        self.limits.map_or(0.0, |[least, most]| (least - self.asked).max(self.asked - most))
    }
}

/// The point of a range at which `too_low` stops holding.
fn bisect([mut low, mut high]: [f64; 2], mut too_low: impl FnMut(f64) -> bool) -> f64 {
    for _ in 0..HALVINGS {
        let middle = (low + high) / 2.0;
        if too_low(middle) { low = middle } else { high = middle }
    }
    (low + high) / 2.0
}

/// Which end of a dial comes nearer to a lead that it cannot reach, given each end's lead and its variance.
/// In a seat that nearly always wins, chance can put the ends in either order, so only a clear reversal is believed.
fn nearer_end(asked: f64, [least, most]: [f64; 2], variances: [f64; 2]) -> usize {
    let is_reversed = least - most > 2.0 * (variances[0] + variances[1]).sqrt();
    usize::from((asked > (least + most) / 2.0) != is_reversed)
}

pub(super) struct Ladder {
    pub(super) dials: Vec<Dial>,
    /// Weakest first.
    pub(super) levels: Vec<DialPosition>,
    pub(super) reference: Option<DialPosition>,
    /// Where the first level stands in each seat, when the ladder is counted from it.
    pub(super) origin: [f64; 2],
}

impl Ladder {
    pub(super) fn pairing_count(&self) -> usize {
        self.levels.len() - usize::from(self.reference.is_none())
    }

    pub(super) fn pairing(&self, index: usize) -> Pairing {
        match self.reference {
            Some(reference) => Pairing { lower: reference, upper: self.levels[index] },
            None => Pairing { lower: self.levels[index], upper: self.levels[index + 1] },
        }
    }

    pub(super) fn position(&self, dial: usize, at: f64) -> DialPosition {
        DialPosition { dial, at: [self.dials[dial].snap(at); 2] }
    }

    pub(super) fn is_fixed(&self, level: usize) -> bool {
        self.dials[self.levels[level].dial].is_fixed()
    }

    /// Moves the levels, in the model's seats, to where it expects them to meet the goal.
    pub(super) fn place(&mut self, goal: &Goal, model: &Model) -> Vec<Target> {
        match goal {
            Goal::Even => self.spread(model),
            Goal::Gaps(gaps) => self.stack_or_squeeze(gaps, model),
            Goal::WinRates(rates) => {
                let lead = |rate: f64| elo_of_score(1.0 - rate).unwrap_or_default();
                rates
                    .iter()
                    .enumerate()
                    .map(|(level, &rate)| self.move_to_target(level, level, lead(rate), model))
                    .collect()
            }
        }
    }

    fn put(&mut self, level: usize, seats: Seats, at: f64) {
        let at = self.dials[self.levels[level].dial].snap(at);
        self.levels[level].set(seats, at);
    }

    fn put_at_origin(&mut self, level: usize, seats: Seats) {
        self.put(level, seats, DialPosition { at: self.origin, ..self.levels[level] }.on(seats));
    }

    /// Turns one of a pairing's two levels until the pairing should measure what is asked.
    fn move_to_target(&mut self, pairing: usize, level: usize, asked: f64, model: &Model) -> Target {
        let seats = model.seats();
        let Pairing { lower, upper } = self.pairing(pairing);
        let rising = self.reference.is_some() || level > pairing;
        // From where the lead is least to where it is greatest. Levels on one dial never cross.
        let ends = match (rising, lower.dial == upper.dial) {
            (true, true) => [lower.on(seats), 1.0],
            (true, false) => [0.0, 1.0],
            (false, true) => [upper.on(seats), 0.0],
            (false, false) => [1.0, 0.0],
        };
        let variances = ends.map(|at| {
            self.put(level, seats, at);
            model.variance(self.pairing(pairing))
        });
        let mut lead_at = |at: f64| {
            self.put(level, seats, at);
            model.lead(self.pairing(pairing))
        };
        let [least, most] = ends.map(&mut lead_at);
        if !(least..=most).contains(&asked) {
            lead_at(ends[nearer_end(asked, [least, most], variances)]);
            return Target { asked, limits: Some([least.min(most), least.max(most)]) };
        }
        // On a dial that moves in steps, the two sides of the root are different players.
        let root = bisect(ends, |at| lead_at(at) < asked);
        let nudge = (ends[1] - ends[0]) / f64::from(1 << HALVINGS);
        let [under, over] = [root - nudge, root + nudge].map(|at| at.clamp(0.0, 1.0));
        if (lead_at(under) - asked).abs() < (lead_at(over) - asked).abs() {
            lead_at(under);
        }
        Target { asked, limits: None }
    }

    /// Counts the gaps outwards from the fixed level, or else up from the weak end of the dial.
    fn stack(&mut self, gaps: &[f64], share: f64, model: &Model) -> Vec<Target> {
        let anchor = (0..self.levels.len()).find(|&level| self.is_fixed(level)).unwrap_or(0);
        self.put_at_origin(anchor, model.seats());
        let mut targets: Vec<Target> = (0..anchor)
            .rev()
            .map(|pairing| self.move_to_target(pairing, pairing, gaps[pairing] * share, model))
            .collect();
        targets.reverse();
        targets.extend(
            (anchor..gaps.len()).map(|pairing| self.move_to_target(pairing, pairing + 1, gaps[pairing] * share, model)),
        );
        targets
    }

    /// When one dial is too short for all the gaps, they shrink alike. Otherwise the last levels
    /// would be one and the same.
    fn stack_or_squeeze(&mut self, gaps: &[f64], model: &Model) -> Vec<Target> {
        let fits = |targets: &[Target]| {
            targets.iter().all(|target| target.limits.is_none_or(|[_, most]| target.asked <= most))
        };
        let targets = self.stack(gaps, 1.0, model);
        let shares_a_dial = self.levels.windows(2).any(|pair| pair[0].dial == pair[1].dial);
        if fits(&targets) || !shares_a_dial {
            return targets;
        }
        let share = bisect([0.0, 1.0], |share| fits(&self.stack(gaps, share, model)));
        let squeezed = self.stack(gaps, share, model).into_iter().zip(gaps);
        squeezed
            .map(|(target, &asked)| Target {
                asked,
                limits: target.limits.filter(|_| target.shortfall() > 1.0).or(Some([0.0, target.asked])),
            })
            .collect()
    }

    /// Finds the one gap that leads from the weak end to the strong one.
    fn spread(&mut self, model: &Model) -> Vec<Target> {
        let last = self.pairing_count() - 1;
        self.put_at_origin(0, model.seats());
        self.put(last + 1, model.seats(), 1.0);
        let climb = |ladder: &mut Self, gap: f64| -> Vec<Target> {
            (0..last).map(|pairing| ladder.move_to_target(pairing, pairing + 1, gap, model)).collect()
        };
        let gap = bisect([0.0, WIDEST_GAP], |gap| {
            climb(self, gap);
            model.lead(self.pairing(last)) > gap
        });
        let mut targets = climb(self, gap);
        let lead = model.lead(self.pairing(last));
        targets.push(Target { asked: gap, limits: (gap < NO_GAP).then_some([lead; 2]) });
        targets
    }
}

#[cfg(test)]
mod tests {
    use super::nearer_end;

    #[test]
    fn a_dial_runs_the_way_it_was_given_unless_the_games_clearly_say_otherwise() {
        let ends = |leads, variance| [130.0, 900.0].map(|asked| nearer_end(asked, leads, [variance; 2]));
        assert_eq!(ends([525.0, 600.0], 10_000.0), [0, 1]);
        assert_eq!(ends([600.0, 525.0], 10_000.0), [0, 1]);
        assert_eq!(ends([600.0, 525.0], 100.0), [1, 0]);
    }
}
