//! Where the levels stand on their dials, and where a model says that they should.

use renard_stats::elo_of_score;

use super::dial::Dial;
use super::model::Model;
use super::wish::Goal;
use crate::measure::Track;

/// Evenly spaced levels are never taken to be further apart, in Elo.
const WIDEST_GAP: f64 = 2_000.0;
/// An even gap below this means that the strong end is no stronger than the weak one.
pub(super) const NO_GAP: f64 = 1.0;
const HALVINGS: usize = 16;

/// A place on one of the dials, for each seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spot {
    pub(super) dial: usize,
    pub(super) at: [f64; 2],
}

impl Spot {
    pub(super) fn on(self, track: Track) -> f64 {
        match track {
            Track::Overall => self.at[0],
            Track::Seat(seat) => self.at[seat.index()],
        }
    }

    fn set(&mut self, track: Track, at: f64) {
        match track {
            Track::Overall => self.at = [at; 2],
            Track::Seat(seat) => self.at[seat.index()] = at,
        }
    }
}

/// A level, and the level below it or the reference player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Link {
    pub(super) lower: Spot,
    pub(super) upper: Spot,
}

/// What one link is meant to measure on one track, in Elo.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub(super) asked: f64,
    /// The least and the most that it can measure, when `asked` is not between them.
    pub(super) limits: Option<[f64; 2]>,
}

impl Aim {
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
fn nearer_end(asked: f64, [least, most]: [f64; 2], doubts: [f64; 2]) -> usize {
    let is_reversed = least - most > 2.0 * (doubts[0] + doubts[1]).sqrt();
    usize::from((asked > (least + most) / 2.0) != is_reversed)
}

pub(super) struct Ladder {
    pub(super) dials: Vec<Dial>,
    /// Weakest first.
    pub(super) levels: Vec<Spot>,
    pub(super) reference: Option<Spot>,
    /// Where the first level stands in each seat, when the ladder is counted from it.
    pub(super) foot: [f64; 2],
}

impl Ladder {
    pub(super) fn link_count(&self) -> usize {
        self.levels.len() - usize::from(self.reference.is_none())
    }

    pub(super) fn link(&self, index: usize) -> Link {
        match self.reference {
            Some(reference) => Link { lower: reference, upper: self.levels[index] },
            None => Link { lower: self.levels[index], upper: self.levels[index + 1] },
        }
    }

    pub(super) fn spot(&self, dial: usize, at: f64) -> Spot {
        Spot { dial, at: [self.dials[dial].snap(at); 2] }
    }

    pub(super) fn is_fixed(&self, level: usize) -> bool {
        self.dials[self.levels[level].dial].is_fixed()
    }

    /// Moves the levels, on the model's track, to where it expects them to meet the goal.
    pub(super) fn place(&mut self, goal: &Goal, model: &Model) -> Vec<Aim> {
        match goal {
            Goal::Even => self.spread(model),
            Goal::Gaps(gaps) => self.stack_or_squeeze(gaps, model),
            Goal::WinRates(rates) => {
                let resistance = |rate: f64| elo_of_score(1.0 - rate).unwrap_or_default();
                rates.iter().enumerate().map(|(level, &rate)| self.aim(level, level, resistance(rate), model)).collect()
            }
        }
    }

    fn put(&mut self, level: usize, track: Track, at: f64) {
        let at = self.dials[self.levels[level].dial].snap(at);
        self.levels[level].set(track, at);
    }

    fn put_at_foot(&mut self, level: usize, track: Track) {
        self.put(level, track, Spot { at: self.foot, ..self.levels[level] }.on(track));
    }

    /// Turns one of a link's two levels until the link should measure what is asked.
    fn aim(&mut self, link: usize, level: usize, asked: f64, model: &Model) -> Aim {
        let (track, Link { lower, upper }) = (model.track(), self.link(link));
        let rising = self.reference.is_some() || level > link;
        // From where the lead is least to where it is greatest. Levels on one dial never cross.
        let ends = match (rising, lower.dial == upper.dial) {
            (true, true) => [lower.on(track), 1.0],
            (true, false) => [0.0, 1.0],
            (false, true) => [upper.on(track), 0.0],
            (false, false) => [1.0, 0.0],
        };
        let doubts = ends.map(|at| {
            self.put(level, track, at);
            model.doubt(self.link(link))
        });
        let mut lead_at = |at: f64| {
            self.put(level, track, at);
            model.lead(self.link(link))
        };
        let [least, most] = ends.map(&mut lead_at);
        if !(least..=most).contains(&asked) {
            lead_at(ends[nearer_end(asked, [least, most], doubts)]);
            return Aim { asked, limits: Some([least.min(most), least.max(most)]) };
        }
        // On a dial that moves in steps, the two sides of the root are different players.
        let (root, nudge) = (bisect(ends, |at| lead_at(at) < asked), (ends[1] - ends[0]) / f64::from(1 << HALVINGS));
        let [under, over] = [root - nudge, root + nudge].map(|at| at.clamp(0.0, 1.0));
        if (lead_at(under) - asked).abs() < (lead_at(over) - asked).abs() {
            lead_at(under);
        }
        Aim { asked, limits: None }
    }

    /// Counts the gaps outwards from the fixed level, or else up from the weak end of the dial.
    fn stack(&mut self, gaps: &[f64], share: f64, model: &Model) -> Vec<Aim> {
        let anchor = (0..self.levels.len()).find(|&level| self.is_fixed(level)).unwrap_or(0);
        self.put_at_foot(anchor, model.track());
        let mut aims: Vec<Aim> =
            (0..anchor).rev().map(|link| self.aim(link, link, gaps[link] * share, model)).collect();
        aims.reverse();
        aims.extend((anchor..gaps.len()).map(|link| self.aim(link, link + 1, gaps[link] * share, model)));
        aims
    }

    /// When one dial is too short for all the gaps, they shrink alike. Otherwise the last levels
    /// would be one and the same.
    fn stack_or_squeeze(&mut self, gaps: &[f64], model: &Model) -> Vec<Aim> {
        let fits = |aims: &[Aim]| aims.iter().all(|aim| aim.limits.is_none_or(|[_, most]| aim.asked <= most));
        let aims = self.stack(gaps, 1.0, model);
        let shares_a_dial = self.levels.windows(2).any(|pair| pair[0].dial == pair[1].dial);
        if fits(&aims) || !shares_a_dial {
            return aims;
        }
        let share = bisect([0.0, 1.0], |share| fits(&self.stack(gaps, share, model)));
        let squeezed = self.stack(gaps, share, model).into_iter().zip(gaps);
        squeezed
            .map(|(aim, &asked)| Aim {
                asked,
                limits: aim.limits.filter(|_| aim.shortfall() > 1.0).or(Some([0.0, aim.asked])),
            })
            .collect()
    }

    /// Finds the one gap that leads from the weak end to the strong one.
    fn spread(&mut self, model: &Model) -> Vec<Aim> {
        let last = self.link_count() - 1;
        self.put_at_foot(0, model.track());
        self.put(last + 1, model.track(), 1.0);
        let climb = |ladder: &mut Self, gap: f64| -> Vec<Aim> {
            (0..last).map(|link| ladder.aim(link, link + 1, gap, model)).collect()
        };
        let gap = bisect([0.0, WIDEST_GAP], |gap| {
            climb(self, gap);
            model.lead(self.link(last)) > gap
        });
        let (mut aims, lead) = (climb(self, gap), model.lead(self.link(last)));
        aims.push(Aim { asked: gap, limits: (gap < NO_GAP).then_some([lead; 2]) });
        aims
    }
}

#[cfg(test)]
mod tests {
    use super::nearer_end;

    #[test]
    fn a_dial_runs_the_way_it_was_given_unless_the_games_clearly_say_otherwise() {
        let ends = |leads, doubt| [130.0, 900.0].map(|asked| nearer_end(asked, leads, [doubt; 2]));
        assert_eq!(ends([525.0, 600.0], 10_000.0), [0, 1]);
        assert_eq!(ends([600.0, 525.0], 10_000.0), [0, 1]);
        assert_eq!(ends([600.0, 525.0], 100.0), [1, 0]);
    }
}
