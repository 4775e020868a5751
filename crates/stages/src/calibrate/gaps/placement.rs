//! Moving the levels to where a model expects the gaps that were asked for.

use super::leads::Leads;
use crate::calibrate::ladder::{HALVINGS, Ladder, Pairing, bisect};
use crate::calibrate::outcome::Target;
use crate::calibrate::request::{Goal, SideRequest};
use crate::measure::Seats;

/// Evenly spaced levels are never taken to be further apart, in Elo.
const WIDEST_GAP: f64 = 2_000.0;
/// A gap below this is none: the upper level is no stronger than the lower.
pub(super) const NO_GAP: f64 = 1.0;

/// The levels on either side of a gap.
pub(super) fn neighbours(ladder: &Ladder, gap: usize) -> Pairing {
    Pairing { lower: ladder.levels[gap], upper: ladder.levels[gap + 1] }
}

/// Moves the levels in one side's seats. `origin` is where the first level stands, if the ladder is counted from it.
pub(super) fn place(ladder: &mut Ladder, side: &SideRequest, leads: &Leads, origin: f64) -> Vec<Target> {
    let seats = side.seats;
    let mut placer = Placer { ladder, leads, seats, origin };
    let mut targets = match &side.goal {
        Goal::Gaps(gaps) => placer.stack_or_squeeze(gaps),
        _ => placer.space_evenly(),
    };
    let is_crowded = targets.iter().any(|target| target.limits.is_some());
    for dial in (0..ladder.dials.len()).filter(|_| is_crowded) {
        let levels = ladder.levels_on(dial);
        let ends = Pairing { lower: ladder.levels[levels.start], upper: ladder.levels[levels.end - 1] };
        if leads.lead(seats, ends) < NO_GAP {
            ladder.spread_over(dial, seats);
        }
    }
    ladder.separate(seats, is_crowded);
    for (gap, target) in targets.iter_mut().enumerate() {
        target.expected = leads.lead(seats, neighbours(ladder, gap));
    }
    targets
}

fn target(asked: f64, limits: Option<[f64; 2]>) -> Target {
    Target { asked, expected: asked, limits, pinned_by: None }
}

/// Which end of a dial comes nearer to a lead that it cannot reach, given each end's lead and its variance.
/// In a seat that nearly always wins, chance can put the ends in either order, so only a clear reversal is believed.
fn nearer_end(asked: f64, [least, most]: [f64; 2], variances: [f64; 2]) -> usize {
    let is_reversed = least - most > 2.0 * (variances[0] + variances[1]).sqrt();
    usize::from((asked > (least + most) / 2.0) != is_reversed)
}

struct Placer<'a> {
    ladder: &'a mut Ladder,
    leads: &'a Leads,
    seats: Seats,
    origin: f64,
}

impl Placer<'_> {
    fn put(&mut self, level: usize, at: f64) {
        self.ladder.put(level, self.seats, at);
    }

    fn lead(&self, gap: usize) -> f64 {
        self.leads.lead(self.seats, neighbours(self.ladder, gap))
    }

    /// Moves one of the two levels around a gap until the gap should measure what is asked.
    fn solve(&mut self, gap: usize, level: usize, asked: f64) -> Target {
        let seats = self.seats;
        let Pairing { lower, upper } = neighbours(self.ladder, gap);
        // From where the lead is least to where it is greatest. Levels on one dial never cross.
        let ends = match (level > gap, lower.dial == upper.dial) {
            (true, true) => [lower.on(seats), 1.0],
            (true, false) => [0.0, 1.0],
            (false, true) => [upper.on(seats), 0.0],
            (false, false) => [1.0, 0.0],
        };
        let variances = ends.map(|at| {
            self.put(level, at);
            self.leads.variance(self.seats, neighbours(self.ladder, gap))
        });
        let mut lead_at = |at: f64| {
            self.put(level, at);
            self.lead(gap)
        };
        let [least, most] = ends.map(&mut lead_at);
        if !(least..=most).contains(&asked) {
            lead_at(ends[nearer_end(asked, [least, most], variances)]);
            return target(asked, Some([least.min(most), least.max(most)]));
        }
        // On a dial that moves in steps, the two sides of the root are different players.
        let root = bisect(ends, |at| lead_at(at) < asked);
        let nudge = (ends[1] - ends[0]) / f64::from(1 << HALVINGS);
        let [under, over] = [root - nudge, root + nudge].map(|at| at.clamp(0.0, 1.0));
        if (lead_at(under) - asked).abs() < (lead_at(over) - asked).abs() {
            lead_at(under);
        }
        target(asked, None)
    }

    /// Counts a share of each gap outwards from the fixed level, or else up from the origin.
    fn stack(&mut self, gaps: &[f64], share: f64) -> Vec<Target> {
        let anchor = (0..=gaps.len()).find(|&level| self.ladder.is_fixed(level)).unwrap_or(0);
        self.put(anchor, self.origin);
        let mut targets: Vec<Target> = (0..anchor).rev().map(|gap| self.solve(gap, gap, gaps[gap] * share)).collect();
        targets.reverse();
        targets.extend((anchor..gaps.len()).map(|gap| self.solve(gap, gap + 1, gaps[gap] * share)));
        targets
    }

    /// When a dial is too short for the gaps, they all shrink alike if some levels would otherwise be one and the
    /// same, or out of order.
    fn stack_or_squeeze(&mut self, gaps: &[f64]) -> Vec<Target> {
        let fits = |targets: &[Target]| {
            targets.iter().all(|target| target.limits.is_none_or(|[_, most]| target.asked <= most))
        };
        let targets = self.stack(gaps, 1.0);
        let shares_a_dial = self.ladder.dials.len() < self.ladder.levels.len();
        let is_ordered = (0..gaps.len()).all(|gap| self.lead(gap) >= NO_GAP);
        if fits(&targets) || (is_ordered && !shares_a_dial) {
            return targets;
        }
        let share = bisect([0.0, 1.0], |share| fits(&self.stack(gaps, share)));
        let restored = |(squeezed, &asked): (Target, &f64)| {
            target(asked, squeezed.limits.filter(|_| squeezed.shortfall() > NO_GAP).or(Some([0.0, squeezed.asked])))
        };
        self.stack(gaps, share).into_iter().zip(gaps).map(restored).collect()
    }

    /// Finds the one gap that leads from the weak end to the strong one.
    fn space_evenly(&mut self) -> Vec<Target> {
        let last = self.ladder.levels.len() - 2;
        self.put(0, self.origin);
        self.put(last + 1, 1.0);
        let climb = |placer: &mut Self, width: f64| -> Vec<Target> {
            (0..last).map(|gap| placer.solve(gap, gap + 1, width)).collect()
        };
        let width = bisect([0.0, WIDEST_GAP], |width| {
            climb(self, width);
            self.lead(last) > width
        });
        let mut targets = climb(self, width);
        targets.push(target(width, (width < NO_GAP).then_some([self.lead(last); 2])));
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
