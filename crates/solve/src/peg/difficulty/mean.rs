//! Intervals from independent groups of games.

use renard_store::findings::Estimate;

/// Student's t for 95% and 40 groups.
const STANDARD_ERRORS: f64 = 2.02;

/// The mean of one result from each group of games.
#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    games: f64,
    groups: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub(super) fn of_group(games: u32, result: f64) -> Self {
        Self { games: games.into(), groups: 1.0, sum: result, squares: result * result }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.groups += other.groups;
        self.sum += other.sum;
        self.squares += other.squares;
    }

    /// The standard error as a share of the mean.
    fn relative_error(self) -> f64 {
        let spread = (self.groups * self.squares / (self.sum * self.sum) - 1.0).max(0.0);
        (spread / (self.groups - 1.0).max(1.0)).sqrt()
    }

    /// The interval is even on a square-root scale, which suits a skewed spread. It is never
    /// narrower than the rule of three allows for what no game showed.
    pub(super) fn estimate(self) -> Estimate {
        if self.sum == 0.0 {
            return Estimate::default();
        }
        let mean = self.sum / self.groups;
        let margin = (STANDARD_ERRORS * self.relative_error()).max(3.0 / self.games) / 2.0;
        let end = |root: f64| Some(mean * root.max(0.0) * root.max(0.0));
        Estimate::new(Some(mean), end(1.0 - margin), end(1.0 + margin))
    }

    /// The same for a chance.
    pub(super) fn share(self) -> Estimate {
        let Estimate { value, low, high, .. } = self.estimate();
        let capped = |part: Option<f64>, otherwise: f64| Some(part.unwrap_or(otherwise).min(1.0));
        Estimate::new(capped(value, 0.0), capped(low, 0.0), capped(high, 3.0 / self.games))
    }
}
