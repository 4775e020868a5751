//! The `sweep` stage: a player's strength at each value of one setting, or at each pair of values of two.

mod dimension;
mod findings;

use renard_core::{Arena, Contender, Openings, Plan, PlayerRef, Pool, Run, Settings, Stage, StageKind, StageReader};
use renard_store::Result;
use renard_store::findings::Findings;

use self::dimension::{Dimension, set, shown};
use crate::game_stats::{GameStats, OpeningsPlayed};
use crate::knobs::{self, Entry, KnobSet};
use crate::opposition::{Opposition, exact_score};
use crate::reading::games_for_each;
use crate::verdict::Outcomes;

pub(super) fn kind() -> StageKind {
    StageKind::new("sweep", &["vary", "against", "seat", "games", "openings", "save_as"], Sweep::read).with_version(1)
}

struct Sweep {
    arena: Arena,
    player: PlayerRef,
    opposition: Opposition,
    /// Across the chart, then up it.
    dimensions: Vec<Dimension>,
    /// The player at each grid point, as far as it is known before the run.
    stand_ins: Vec<Contender>,
    games: u64,
    openings: Openings,
    save_as: Option<String>,
}

/// What a sweep measured.
struct SweepResult {
    player: Contender,
    /// The player at each grid point, and how it did.
    candidates: Vec<Contender>,
    outcomes: Vec<Outcomes>,
    /// The grid points that share the highest score. There is at least one.
    best: Vec<usize>,
    game_stats: GameStats,
    openings: OpeningsPlayed,
}

impl Sweep {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let arena = stage.arena()?;
        let player = stage.player("sweep")?;
        let opposition = Opposition::read(stage, "sweep")?;
        let knob_set = KnobSet::new(arena.knobs(player.stand_in()), arena.seats()).only_in(opposition.seat);
        let entries = knobs::entries(stage)?;
        let read = |entry: &Entry| {
            Dimension::read(&arena, player.stand_in(), &knob_set, entry)
                .map_err(|error| stage.locate(&entry.key, error))
        };
        let mut dimensions = entries.iter().map(read).collect::<Result<Vec<_>>>()?;
        if dimensions.len() > 2 || matches!(&dimensions[..], [one, other] if one.key == other.key) {
            return Err(stage.refuse("vary", "a sweep varies one setting, or two different ones; `tune` takes more"));
        }
        dimensions.sort_by_key(|dimension| std::cmp::Reverse(dimension.values.len()));
        let games = games_for_each(stage, dimensions.iter().map(|one| one.values.len()).product(), "settings")?;
        let fewest = opposition.count() * opposition.games_an_opening();
        if games < fewest {
            return Err(stage.refuse("games", format!("{} opponents need at least {fewest} games", opposition.count())));
        }
        // A sweep chooses settings, even if only in its reader's mind, so it keeps off the openings that judge them.
        let openings = stage.openings(Pool::Training)?;
        let save_as = stage.optional("save_as")?;
        let mut sweep = Self { arena, player, opposition, dimensions, stand_ins: Vec::new(), games, openings, save_as };
        sweep.stand_ins = sweep.candidates(sweep.player.stand_in()).map_err(|error| stage.locate("vary", error))?;
        if let Some(name) = &sweep.save_as {
            stage.declare(name, &sweep.stand_ins[0]).map_err(|error| stage.locate("save_as", error))?;
        }
        Ok(sweep)
    }

    /// Each dimension at a grid point, with the place of its value there. The points are numbered row by row.
    fn at(&self, point: usize) -> impl Iterator<Item = (&Dimension, usize)> {
        let width = self.dimensions[0].values.len();
        self.dimensions.iter().zip([point % width, point / width])
    }

    fn describe(&self, point: usize) -> String {
        let part =
            |(dimension, at): (&Dimension, usize)| format!("{} = {}", dimension.label(), shown(&dimension.values[at]));
        self.at(point).map(part).collect::<Vec<_>>().join(", ")
    }

    fn candidates(&self, player: &Contender) -> Result<Vec<Contender>> {
        let candidate = |point: usize| {
            let mut changes = Settings::default();
            self.at(point).for_each(|(dimension, at)| set(&mut changes, &dimension.key, &dimension.values[at]));
            Ok(self.arena.changed(player, &changes)?.named(&format!("{} ({})", player.name(), self.describe(point))))
        };
        (0..self.dimensions.iter().map(|dimension| dimension.values.len()).product()).map(candidate).collect()
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<SweepResult> {
        let player = run.player(&self.player)?;
        let opponents = self.opposition.opponents(run)?;
        let candidates = self.candidates(&player)?;
        let count = self.games / self.opposition.games_an_opening();
        let requests = |candidate| self.opposition.requests(candidate, &opponents, (&self.openings, 0..count), 0);
        let (outcomes, game_stats) = Outcomes::play(run, candidates.iter().map(requests).collect())?;
        let scores: Vec<f64> = outcomes.iter().map(|outcomes| exact_score(&outcomes.counted)).collect();
        let highest = scores.iter().copied().fold(0.0, f64::max);
        let best = (0..scores.len()).filter(|&point| scores[point] == highest).collect();
        let openings = OpeningsPlayed::count(run, &self.openings, count);
        Ok(SweepResult { player, candidates, outcomes, best, game_stats, openings })
    }
}

impl Stage for Sweep {
    fn plan(&self) -> Plan {
        let plan = Plan::new(self.title()).comparing_by(self.games / 2);
        self.stand_ins.iter().fold(plan, |plan, player| self.opposition.plan(plan, player, &self.openings, self.games))
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let result = self.measure(run)?;
        let best = &result.candidates[result.best[0]];
        let mut findings = self.present(&result);
        findings.players.extend(self.save_as.iter().map(|name| run.saved(&best.named(name))));
        Ok(findings)
    }
}
