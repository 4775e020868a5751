//! Moving one side's levels to where the odds say that they meet the request, or come nearest to it while they stay
//! ordered and distinct.

use super::odds::Odds;
use super::scale::{Scale, suitable_counts};
use crate::calibrate::ladder::{HALVINGS, Ladder, bisect};
use crate::calibrate::outcome::Target;
use crate::calibrate::request::{Goal, Pin, SideRequest};
use crate::measure::Seats;

/// A dial is looked at in so many steps.
const GRID: u32 = 16;
/// Win rates that differ by less are taken as equal.
const NO_DIFFERENCE: f64 = 0.002;
/// Levels that cannot all be where they were asked to be are kept this far apart in win rate, if there is room.
const DISTINCT_STEP: f64 = 0.1;
/// Enough for steps between 24 levels to even out.
const SMOOTHING_PASSES: usize = 2_000;

#[derive(Default)]
pub(super) struct Placement {
    pub(super) targets: Vec<Target>,
    pub(super) is_upside_down: bool,
    pub(super) suitable_counts: Option<[usize; 2]>,
}

/// The stretch of a dial over which a win rate falls.
#[derive(Clone, Copy)]
struct Slope {
    /// The weak end first.
    ends: [f64; 2],
    /// The least and the most win rate.
    limits: [f64; 2],
    falls: bool,
}

struct Placer<'a> {
    side: &'a SideRequest,
    ladder: &'a mut Ladder,
    odds: &'a Odds,
    /// For each dial, that of the mean win rate.
    slopes: Vec<Slope>,
}

pub(super) fn place(side: &SideRequest, ladder: &mut Ladder, odds: &Odds) -> Placement {
    let mut placer = Placer { side, ladder, odds, slopes: Vec::new() };
    placer.slopes = (0..placer.ladder.dials.len()).map(|dial| placer.slope(dial, None)).collect();
    let mut placement = match &side.goal {
        Goal::WinRates(rates) => placer.meet(rates),
        _ => placer.space_evenly(),
    };
    for dial in (0..placer.slopes.len()).filter(|&dial| placement.is_upside_down || !placer.slopes[dial].falls) {
        placer.ladder.spread_over(dial, Seats::Both);
    }
    ladder.separate(Seats::Both, placement.targets.iter().any(|target| target.limits.is_some()));
    for (target, &level) in placement.targets.iter_mut().zip(&ladder.levels) {
        target.expected = odds.win_rate(level, target.pinned_by);
    }
    placement
}

fn grid() -> impl Iterator<Item = f64> + Clone {
    (0..=GRID).map(|step| f64::from(step) / f64::from(GRID))
}

/// The falling win rates nearest to those `asked`, each within its `limits`. Each step is at least its `least_steps`,
/// or else the largest share of them that there is room for.
fn nearest_falling(asked: &[f64], limits: &[[f64; 2]], least_steps: &[f64]) -> Vec<f64> {
    let narrowed = |share: f64| {
        let mut room = limits.to_vec();
        for (step, least) in least_steps.iter().enumerate() {
            room[step + 1][1] = room[step + 1][1].min(room[step][1] - share * least);
        }
        for (step, least) in least_steps.iter().enumerate().rev() {
            room[step][0] = room[step][0].max(room[step + 1][0] + share * least);
        }
        room
    };
    let fits = |share: f64| narrowed(share).iter().all(|[least, most]| least <= most);
    let room = narrowed(bisect([0.0, 1.0], fits));
    let nearest =
        |((asked, [least, most]), own): ((&f64, [f64; 2]), &[f64; 2])| asked.max(least).min(most).clamp(own[0], own[1]);
    asked.iter().zip(room).zip(limits).map(nearest).collect()
}

/// Values from one end to the other, as evenly spaced as each one's `limits` allow, like a string pulled taut.
fn taut_string(ends: [f64; 2], limits: &[[f64; 2]]) -> Vec<f64> {
    let last = limits.len() - 1;
    let mut values = vec![ends[0]; last];
    values.push(ends[1]);
    for _ in 0..SMOOTHING_PASSES {
        for index in 1..last {
            values[index] = ((values[index - 1] + values[index + 1]) / 2.0).max(limits[index][0]).min(limits[index][1]);
        }
    }
    values
}

impl Placer<'_> {
    fn win_rate(&self, dial: usize, at: f64, reference: Option<usize>) -> f64 {
        self.odds.win_rate(self.ladder.position(dial, at), reference)
    }

    /// The whole dial, unless some setting short of its strong end is clearly harder to beat than that end. A lost side
    /// can be like that, since best play sets no traps.
    fn slope(&self, dial: usize, reference: Option<usize>) -> Slope {
        let rate = |at: f64| self.win_rate(dial, at, reference);
        let hardest = grid().map(|at| (at, rate(at))).min_by(|one, other| one.1.total_cmp(&other.1));
        let is_a_dip = |&(_, least): &(f64, f64)| least + self.side.tolerance < rate(0.0).min(rate(1.0));
        let ends = [0.0, hardest.filter(is_a_dip).map_or(1.0, |(at, _)| at)];
        let [weak, strong] = ends.map(rate);
        Slope { ends, limits: [weak.min(strong), weak.max(strong)], falls: weak - strong > NO_DIFFERENCE }
    }

    fn slope_of(&self, level: usize) -> Slope {
        self.slopes[self.ladder.levels[level].dial]
    }

    /// Where on its dial a level comes nearest to a win rate.
    fn solve(&self, level: usize, slope: Slope, wanted: f64, reference: Option<usize>) -> f64 {
        let [least, most] = slope.limits;
        if !slope.falls || wanted <= least || wanted >= most {
            return slope.ends[usize::from(wanted < (least + most) / 2.0)];
        }
        let excess = |at: f64| self.win_rate(self.ladder.levels[level].dial, at, reference) - wanted;
        // On a dial that moves in steps, the two sides of the root are different players.
        let root = bisect(slope.ends, |at| excess(at) > 0.0);
        let nudge = 1.0 / f64::from(1 << HALVINGS);
        let [under, over] = [root - nudge, root + nudge].map(|at| at.clamp(0.0, 1.0));
        if excess(under).abs() < excess(over).abs() { under } else { over }
    }

    /// Puts a level at the mean win rate that is `possible`, in place of the one that was `asked`.
    fn put(&mut self, level: usize, asked: f64, possible: f64) -> Target {
        let slope = self.slope_of(level);
        let is_displaced = (asked - possible).abs() > NO_DIFFERENCE;
        // Where the win rate hardly moves, only the request tells one end of a dial from the other.
        let wanted = if slope.falls { possible } else { asked };
        self.ladder.put(level, Seats::Both, self.solve(level, slope, wanted, None));
        Target {
            asked,
            expected: possible,
            limits: (is_displaced || !slope.falls).then_some(slope.limits),
            pinned_by: None,
        }
    }

    fn meet(&mut self, asked: &[f64]) -> Placement {
        let limits: Vec<[f64; 2]> = (0..asked.len()).map(|level| self.slope_of(level).limits).collect();
        let distinct = DISTINCT_STEP.max(2.0 * self.side.tolerance);
        let least_steps: Vec<f64> = asked.windows(2).map(|pair| distinct.min(pair[0] - pair[1])).collect();
        let possible = nearest_falling(asked, &limits, &least_steps);
        let targets = (0..asked.len()).map(|level| self.put(level, asked[level], possible[level])).collect();
        Placement { targets, ..Placement::default() }
    }

    /// Puts the first level or the last where all its pins hold, or else at that end of its dial.
    fn put_end(&mut self, level: usize) -> Target {
        let dial = self.ladder.levels[level].dial;
        let meet = |pin: &Pin| {
            let slope = self.slope(dial, Some(pin.reference));
            let limits = Some(slope.limits).filter(|&[least, most]| !(least..=most).contains(&pin.win_rate));
            let target = Target { asked: pin.win_rate, expected: pin.win_rate, limits, pinned_by: Some(pin.reference) };
            (self.solve(level, slope, pin.win_rate, target.pinned_by), target)
        };
        let outwards = if level == 0 { -1.0 } else { 1.0 };
        let pins = self.side.pins.iter().filter(|pin| pin.level == level).map(meet);
        let strictest = pins.max_by(|one, other| (outwards * one.0).total_cmp(&(outwards * other.0)));
        let (at, target) = strictest.unwrap_or_else(|| {
            let at = self.slope_of(level).ends[usize::from(level > 0)];
            let asked = self.win_rate(dial, at, None);
            (at, Target { asked, expected: asked, limits: None, pinned_by: None })
        });
        self.ladder.put(level, Seats::Both, at);
        target
    }

    /// Each reference player is rated by how it does against all the dials, on average.
    fn scale(&self) -> Scale {
        let positions =
            (0..self.ladder.dials.len()).flat_map(|dial| grid().map(move |at| self.ladder.position(dial, at)));
        let count = positions.clone().count() as f64;
        let rating = |reference| -positions.clone().map(|level| self.odds.lead(level, reference)).sum::<f64>() / count;
        Scale::new(self.odds.references().map(rating).collect())
    }

    fn space_evenly(&mut self) -> Placement {
        let last = self.ladder.levels.len() - 1;
        let [weakest, mut strongest] = [0, last].map(|level| self.put_end(level));
        let end_rates = [0, last].map(|level| self.odds.win_rate(self.ladder.levels[level], None));
        let is_upside_down = end_rates[0] - end_rates[1] < NO_DIFFERENCE;
        if is_upside_down {
            strongest.limits.get_or_insert(self.slope_of(last).limits);
        }
        let scale = self.scale();
        let ends = end_rates.map(|rate| scale.difficulty(rate));
        let limits = |level: usize| {
            let [least, most] = self.slope_of(level).limits;
            [most, least].map(|rate| scale.difficulty(rate))
        };
        let possible = taut_string(ends, &(0..=last).map(limits).collect::<Vec<_>>());
        let mut targets = vec![weakest];
        for level in 1..last {
            let halfway = (possible[level - 1] + possible[level + 1]) / 2.0;
            targets.push(self.put(level, scale.win_rate(halfway), scale.win_rate(possible[level])));
        }
        targets.push(strongest);
        Placement {
            targets,
            is_upside_down,
            suitable_counts: (!is_upside_down).then(|| suitable_counts(ends[1] - ends[0])),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{nearest_falling, taut_string};

    fn percentages(shares: Vec<f64>) -> Vec<f64> {
        shares.into_iter().map(|share| (share * 100.0).round()).collect()
    }

    #[test]
    fn win_rates_that_do_not_fit_share_out_the_room_that_there_is() {
        let nearest = |limits| percentages(nearest_falling(&[0.85, 0.65, 0.45, 0.25, 0.1], &[limits; 5], &[0.1; 4]));
        assert_eq!(nearest([0.0, 1.0]), [85.0, 65.0, 45.0, 25.0, 10.0]);
        assert_eq!(nearest([0.3, 1.0]), [85.0, 65.0, 50.0, 40.0, 30.0]);
        assert_eq!(nearest([0.8, 1.0]), [100.0, 95.0, 90.0, 85.0, 80.0]);
    }

    #[test]
    fn steps_are_even_on_each_side_of_a_level_that_cannot_move_further() {
        let mut limits = [[0.0, 1.0]; 5];
        assert_eq!(percentages(taut_string([0.0, 0.8], &limits)), [0.0, 20.0, 40.0, 60.0, 80.0]);
        limits[2] = [0.6, 1.0];
        assert_eq!(percentages(taut_string([0.0, 0.8], &limits)), [0.0, 30.0, 60.0, 70.0, 80.0]);
    }
}
