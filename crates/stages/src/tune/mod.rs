//! The `tune` stage: better values for a player's weights and search parameters.

mod cma;
mod landscape;
mod parameters;
mod random;
mod regression;
mod self_play;
mod space;
mod spsa;
mod surface;
#[cfg(test)]
mod tests;
mod texel;
mod tuner;

use renard_store::Result;
use renard_store::findings::{Cell, Estimate, Figure, Findings, Table, Unit};

use self::landscape::Landscape;
use self::parameters::Parameters;
use self::self_play::{Algorithm, SelfPlay};
use self::space::{Point, Space, decimals};
use self::texel::Texel;
use super::knobs::{SETTING, label, with_values};
use super::opposition::Opposition;
use super::words::quoted;
use renard_core::{Plan, PlayerRef, Run, Stage, StageKind, StageReader};

pub(super) fn kind() -> StageKind {
    const KEYS: &[&str] =
        &["vary", "method", "games", "openings", "against", "seat", "save_as", "width", "in_flight", "from", "labels"];
    StageKind::new("tune", KEYS, Tune::read).with_version(1)
}

/// A way to find better values.
enum Method {
    SelfPlay(SelfPlay),
    Texel(Texel),
}

impl Method {
    fn name(&self) -> &'static str {
        match self {
            Self::SelfPlay(method) => method.name(),
            Self::Texel(_) => "Texel's method",
        }
    }
}

struct Tune {
    player: PlayerRef,
    parameters: Parameters,
    method: Method,
    save_as: String,
}

impl Tune {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let player = stage.player("tune")?;
        let name = stage.choice("method", &["spsa", "cma-es", "texel"])?.unwrap_or("spsa");
        let foreign: &[&str] = match name {
            "spsa" => &["from", "labels"],
            "cma-es" => &["from", "labels", "in_flight"],
            _ => &["width", "in_flight", "against", "seat"],
        };
        if let Some(key) = foreign.iter().find(|key| stage.has(key)) {
            return Err(stage.refuse(key, format!("the method `{name}` takes no `{key}`")));
        }
        let is_aimed = stage.has("against") || stage.has("seat");
        let opposition = is_aimed.then(|| Opposition::read(stage, "tune")).transpose()?;
        let seat = opposition.as_ref().and_then(|opposition| opposition.seat);
        let mut parameters = Parameters::read(stage, player.stand_in(), name != "texel", seat)?;
        let method = match name {
            "spsa" => Method::SelfPlay(SelfPlay::read(stage, Algorithm::Spsa, parameters.knobs().len(), opposition)?),
            "cma-es" => Method::SelfPlay(SelfPlay::read(stage, Algorithm::Cma, parameters.knobs().len(), opposition)?),
            _ => Method::Texel(Texel::read(stage, &parameters)?),
        };
        if matches!(method, Method::SelfPlay(_)) && parameters.fit_steps_to(player.stand_in()) {
            // Only such a run gets an id of its own, so that all others resume across releases.
            stage.note("steps", "fitted to the weights");
        }
        let space = parameters.space(player.stand_in());
        let stand_in = with_values(&stage.arena()?, player.stand_in(), space.knobs(), &space.values(&space.start()));
        let stand_in = stand_in.map_err(|error| stage.locate("vary", error))?;
        let save_as = stage.optional("save_as")?.unwrap_or_else(|| "tuned".to_owned());
        stage.declare(&save_as, &stand_in).map_err(|error| stage.locate("save_as", error))?;
        Ok(Self { player, parameters, method, save_as })
    }

    fn title(&self) -> String {
        format!("Tuning {} by {}", quoted(self.player.name()), self.method.name())
    }

    /// Adds the values that were found at `point`. `source` says from what, as in "8,000 games on balanced openings".
    fn present(
        &self,
        findings: &mut Findings,
        space: &Space,
        point: &Point,
        source: &str,
        landscape: Option<&Landscape<'_>>,
    ) {
        let [before, after] = [&space.start(), point].map(|point| space.values(point));
        let mut table =
            Table::new("Values before and after", ["Setting", self.player.name(), &self.save_as, "Change, in steps"]);
        table.columns.extend(landscape.map(|_| "No measurable difference".into()));
        table.headline = true;
        let mut changes = Vec::new();
        for (index, knob) in space.knobs().iter().enumerate() {
            let (before, after) = (before[index], after[index]);
            let [old, new] = [before, after].map(|value| Cell::Number(Estimate::exact(value), decimals(knob)));
            let steps = (after - before) / knob.step;
            if let Some(usual) = self.parameters.usual_steps[index].filter(|&usual| (after - before).abs() < usual) {
                findings.warnings.push(format!(
                    "A `step` of {} was too small to move {}: it changed by less than its usual step of {usual}. Use a larger `step`.",
                    knob.step, label(knob)
                ));
            }
            changes.push((steps.abs(), format!("{} from {before} to {after}", label(knob)).replace(" -", " −")));
            let mut row = vec![label(knob).into(), old, new, Cell::Signed(Estimate::exact(steps), 1)];
            row.extend(
                landscape.map(|landscape| Cell::Number(landscape.flat_range(index), decimals(knob).saturating_sub(1))),
            );
            table.rows.push(row);
            findings.figures.push(Figure::new(label(knob), Estimate::exact(after)).measuring(SETTING, Unit::Number));
        }
        table.note = "A setting's step is the smallest change that is likely to show in play.".into();
        if space.has_fixed_scale() {
            table.note += " Scaling all the weights alike would change nothing, so their overall size was kept.";
        }
        if landscape.is_some() {
            table.note += " No measurable difference: the values, among those tried, that these games cannot tell from the result. A sharp drop can hide inside that range, so test a value by a match before you rely on it.";
        }
        findings.blocks.insert(0, table.into());

        changes.sort_by(|one, other| other.0.total_cmp(&one.0));
        let (method, name) = (self.method.name(), &self.save_as);
        let [tuned, untuned] = [name.as_str(), self.player.name()].map(quoted);
        let largest = if changes.len() > 1 { "Its largest change" } else { "It" };
        findings.summary.insert(0, format!("{method} made {tuned} from {source}. {largest} took {}.", changes[0].1));
        findings.next = format!("Check {tuned} in a `match` against {untuned}: only fresh games can show a gain.");
        if changes.iter().all(|&(steps, _)| steps < 1.0) {
            findings.warnings.push(
                "The values barely moved: none changed by a whole step. Either they were near their best already, \
                 or the tuner needs more games, or a larger `step`."
                    .into(),
            );
        }
        findings.figures.iter_mut().for_each(|figure| figure.player = Some(name.clone()));
    }
}

impl Stage for Tune {
    fn plan(&self) -> Plan {
        let plan = Plan::new(self.title());
        match &self.method {
            Method::SelfPlay(method) => method.plan(plan, self.player.stand_in()),
            Method::Texel(method) => method.plan(plan, self.player.stand_in()),
        }
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let player = run.player(&self.player)?;
        let space = self.parameters.space(&player);
        let mut findings = Findings::new(self.title());
        let point = match &self.method {
            Method::SelfPlay(method) => {
                let result = method.measure(run, &player, &space)?;
                let landscape = result.landscape(&space);
                landscape.iter().for_each(|landscape| landscape.present(&mut findings));
                method.present(&mut findings, &space, &result);
                self.present(&mut findings, &space, &result.point, &method.source(), landscape.as_ref());
                result.point
            }
            Method::Texel(method) => {
                let result = method.measure(run, &player, &space)?;
                method.present(&mut findings, &result);
                self.present(&mut findings, &space, &result.point(&space), &result.source(), None);
                result.point(&space)
            }
        };
        let tuned = with_values(&run.arena()?, &player, space.knobs(), &space.values(&point))?;
        findings.players.push(run.saved(&tuned.named(&self.save_as)));
        Ok(findings)
    }
}
