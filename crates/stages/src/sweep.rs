//! The `sweep` stage: a player's strength at each value of one knob, or at each pair of values of two.

use renard_search::Knob;
use renard_stats::{Interval, Pentanomial};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Mark, Series, Table, Unit};
use renard_store::{Error, Result};
use serde::Deserialize;

use super::knobs::{self, Entry, KnobSet, SETTING, check, label, with_values};
use super::reading::games_for_each;
use renard_core::{
    Arena, Contender, Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader, estimate,
};

const MOST_VALUES: usize = 40;

pub(super) fn kind() -> StageKind {
    StageKind::new("sweep", &["vary", "against", "games", "openings", "save_as"], Sweep::read)
}

/// A knob and the values to try, in rising order.
struct Dimension {
    knob: Knob,
    values: Vec<f64>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Values {
    Listed(Vec<f64>),
    Spaced { from: f64, to: f64, count: usize },
}

impl Dimension {
    fn read(knob_set: &KnobSet, entry: &Entry) -> Result<Self> {
        let [knob] = <[Knob; 1]>::try_from(knob_set.find(&entry.name)?)
            .map_err(|_| Error::bad_input(format!("`{}` is a table of settings; name one of them", entry.name)))?;
        let wrong = || {
            let name = label(&knob);
            Error::bad_input(format!("a sweep needs 2 to {MOST_VALUES} values of `{name}`")).help(format!(
                "write `vary = {{ {name} = [1, 2, 4] }}` or `vary = {{ {name} = {{ from = 1, to = 9, count = 5 }} }}`"
            ))
        };
        let mut values = match Values::deserialize(&entry.details).map_err(|_| wrong())? {
            Values::Listed(values) => values,
            Values::Spaced { from, to, count: count @ 2..=MOST_VALUES } => {
                let (from, to) = (check(&knob, from)?, check(&knob, to)?);
                let unit = if knob.whole { 1.0 } else { 1e9 };
                let value =
                    |at: usize| libm::round((from + (to - from) * at as f64 / (count - 1) as f64) * unit) / unit;
                (0..count).map(value).collect()
            }
            Values::Spaced { .. } => return Err(wrong()),
        };
        values.sort_by(f64::total_cmp);
        values.dedup();
        values.iter().try_for_each(|&value| check(&knob, value).map(drop))?;
        if !(2..=MOST_VALUES).contains(&values.len()) {
            return Err(wrong());
        }
        Ok(Self { knob, values })
    }

    fn names(&self) -> Axis {
        Axis::categories(label(&self.knob), self.values.iter().map(|&value| shown(value).to_string()))
    }
}

/// A value with as many decimals as it needs.
fn shown(value: f64) -> Cell {
    let decimals = value.to_string().split_once('.').map_or(0, |(_, digits)| digits.len().min(9));
    Cell::Number(Estimate::exact(value), decimals as u8)
}

struct Sweep {
    arena: Arena,
    player: PlayerRef,
    against: PlayerRef,
    /// Across the chart, then up it.
    dimensions: Vec<Dimension>,
    /// The player at each setting, as far as it is known before the run.
    stand_ins: Vec<Contender>,
    games: u64,
    openings: Openings,
    save_as: Option<String>,
}

/// What a sweep measured.
struct SweepResult {
    player: Contender,
    /// The player at each setting, and how it did.
    candidates: Vec<Contender>,
    pairs: Vec<Pentanomial>,
    best: usize,
}

impl Sweep {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let arena = stage.arena()?;
        let player = stage.player("sweep")?;
        let against = stage.player(if stage.has("against") { "against" } else { "sweep" })?;
        let knob_set = KnobSet::of(&arena, player.stand_in()).map_err(|error| stage.locate("sweep", error))?;
        let entries = knobs::entries(stage)?;
        let read = |entry: &Entry| Dimension::read(&knob_set, entry).map_err(|error| stage.locate(&entry.key, error));
        let mut dimensions = entries.iter().map(read).collect::<Result<Vec<_>>>()?;
        if dimensions.len() > 2 || matches!(&dimensions[..], [one, other] if one.knob.name == other.knob.name) {
            return Err(stage.refuse("vary", "a sweep varies one setting, or two different ones; `tune` takes more"));
        }
        dimensions.sort_by_key(|dimension| std::cmp::Reverse(dimension.values.len()));
        let games = games_for_each(stage, dimensions.iter().map(|one| one.values.len()).product(), "settings")?;
        // A sweep chooses settings, even if only in its reader's mind, so it keeps off the openings that judge them.
        let openings = stage.openings(Pool::Training)?;
        let save_as = stage.optional("save_as")?;
        let mut sweep = Self { arena, player, against, dimensions, stand_ins: Vec::new(), games, openings, save_as };
        sweep.stand_ins = sweep.contenders(sweep.player.stand_in()).map_err(|error| stage.locate("vary", error))?;
        if let Some(name) = &sweep.save_as {
            stage.declare(name, &sweep.stand_ins[0]).map_err(|error| stage.locate("save_as", error))?;
        }
        Ok(sweep)
    }

    /// Every combination of values, row by row.
    fn settings(&self) -> Vec<Vec<f64>> {
        let across = self.dimensions[0].values.iter();
        match self.dimensions.get(1) {
            None => across.map(|&x| vec![x]).collect(),
            Some(up) => up.values.iter().flat_map(|&y| across.clone().map(move |&x| vec![x, y])).collect(),
        }
    }

    fn describe(&self, values: &[f64]) -> String {
        let part = |(dimension, &value): (&Dimension, &f64)| format!("{} = {}", label(&dimension.knob), shown(value));
        self.dimensions.iter().zip(values).map(part).collect::<Vec<_>>().join(", ")
    }

    fn contenders(&self, player: &Contender) -> Result<Vec<Contender>> {
        let knobs: Vec<Knob> = self.dimensions.iter().map(|dimension| dimension.knob.clone()).collect();
        let contender = |values: &Vec<f64>| {
            let name = format!("{} ({})", player.name(), self.describe(values));
            Ok(with_values(&self.arena, player, &knobs, values)?.named(&name))
        };
        self.settings().iter().map(contender).collect()
    }

    fn labels(&self) -> Vec<String> {
        self.dimensions.iter().map(|dimension| label(&dimension.knob)).collect()
    }

    fn title(&self) -> String {
        format!("Sweep of {} in {}", self.labels().join(" and "), self.player.name())
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<SweepResult> {
        let player = run.player(&self.player)?;
        let against = run.player(&self.against)?;
        let candidates = self.contenders(&player)?;
        let request = |candidate| Request::pairs(candidate, &against, &self.openings, 0..self.games / 2);
        let pairs: Vec<Pentanomial> =
            run.duels(candidates.iter().map(request).collect())?.iter().map(|duel| duel.pairs()).collect();
        let score = |setting: &usize| pairs[*setting].score().value.unwrap_or_default();
        let best = (0..pairs.len()).min_by(|one, other| score(other).total_cmp(&score(one))).unwrap_or_default();
        Ok(SweepResult { player, candidates, pairs, best })
    }

    fn present(&self, result: &SweepResult) -> Result<Findings> {
        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, &result.pairs, result.best);
        findings.show(self.chart(&result.player, &result.pairs.iter().map(Pentanomial::elo).collect::<Vec<_>>())?);
        findings.show(self.table(&result.pairs));
        Ok(findings)
    }

    fn chart(&self, player: &Contender, elos: &[Interval]) -> Result<Chart> {
        let across = &self.dimensions[0];
        let unit = format!("Elo against {}", self.against.name());
        let title = format!("Strength against {}", self.labels().join(" and "));
        let Some(up) = self.dimensions.get(1) else {
            let name = label(&across.knob);
            let values = &across.values;
            let by_ratios = values[0] > 0.0
                && values[values.len() - 1] >= 20.0 * values[0]
                && values[1] * 5.0 < values[values.len() - 1];
            let x = if by_ratios { Axis::logarithmic(name) } else { Axis::linear(name) };
            let mut chart = Chart::new(title, ChartKind::Lines, x, Axis::linear(unit));
            chart.note = "Whiskers are 95% intervals.".into();
            chart.series.push(Series::new(player.name(), values.iter().zip(elos).map(|(&x, &elo)| (x, estimate(elo)))));
            let own = KnobSet::of(&self.arena, player)?.value(player.settings(), &across.knob.name);
            let own = own.filter(|own| (values[0]..=values[values.len() - 1]).contains(own));
            chart.marks.extend(own.map(|own| Mark::new(format!("{}'s own value", player.name()), Some(own), None)));
            return Ok(chart);
        };
        let mut chart = Chart::new(title, ChartKind::HeatMap, across.names(), up.names());
        (chart.colour_label, chart.note) = (unit, "Intervals are 95%.".into());
        for (name, row) in chart.y.categories.iter().zip(elos.chunks(across.values.len())) {
            chart.series.push(Series::new(name, row.iter().enumerate().map(|(x, &elo)| (x as f64, estimate(elo)))));
        }
        Ok(chart)
    }

    fn table(&self, results: &[Pentanomial]) -> Table {
        let columns = self.labels().into_iter().chain(["Elo", "Score", "Games"].map(String::from));
        let mut table = Table::new(format!("Each setting against {}", self.against.name()), columns);
        for (values, pairs) in self.settings().into_iter().zip(results) {
            let measured =
                [Cell::Signed(estimate(pairs.elo()), 0), Cell::Share(estimate(pairs.score()), 1), self.games.into()];
            table.rows.push(values.into_iter().map(shown).chain(measured).collect());
        }
        table
    }

    /// Says how the best setting did, and how far to trust that it is the best.
    fn summarise(&self, findings: &mut Findings, results: &[Pentanomial], best: usize) {
        let values = &self.settings()[best];
        let score = results[best].score();
        findings.summary.push(format!(
            "The best of {} settings was {}, at {} Elo against {} ({} games each, {}).",
            results.len(),
            self.describe(values),
            Cell::Signed(estimate(results[best].elo()), 0),
            self.against.name(),
            Cell::Count(self.games),
            self.openings.describe()
        ));
        let rivals = results.iter().filter(|pairs| pairs.score().high >= score.low).count() - 1;
        if rivals > 0 {
            findings.warnings.push(format!(
                "The best setting's interval overlaps those of {rivals} of the other {}, so it may owe its place, and \
                 some of its Elo, to luck. Confirm it with a match.",
                results.len() - 1
            ));
        }
        for (name, &value) in self.labels().iter().zip(values) {
            let figure = Figure::new(format!("best {name}"), Estimate::exact(value)).measuring(SETTING, Unit::Number);
            findings.figures.push(figure.of(self.player.name()).against(self.against.name()));
        }
    }
}

impl Stage for Sweep {
    fn plan(&self) -> Plan {
        let plan = Plan::new(self.title()).comparing_by(self.games / 2);
        let against = self.against.stand_in();
        self.stand_ins.iter().fold(plan, |plan, player| plan.playing(player, against, &self.openings, self.games))
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let result = self.measure(run)?;
        let mut findings = self.present(&result)?;
        findings.players.extend(self.save_as.iter().map(|name| run.saved(&result.candidates[result.best].named(name))));
        Ok(findings)
    }
}
