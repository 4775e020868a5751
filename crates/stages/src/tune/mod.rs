//! The `tune` stage: better values for a player's weights and search parameters.

mod cma;
mod dice;
mod eigen;
mod regression;
mod self_play;
mod space;
mod spsa;
#[cfg(test)]
mod tests;
mod texel;
mod tuner;
mod varied;

use renard_store::Result;
use renard_store::findings::{Cell, Estimate, Figure, Findings, Table};

use self::self_play::{Algorithm, SelfPlay};
use self::space::{Point, Space, decimals};
use self::texel::Texel;
use self::varied::Varied;
use super::knobs::{label, turned};
use renard_core::{Contender, Plan, PlayerRef, Run, Stage, StageKind, StageReader};

/// The most changes that the summary spells out.
const CHANGES_TOLD: usize = 6;

pub(super) fn kind() -> StageKind {
    const KEYS: &[&str] = &["vary", "method", "games", "openings", "save_as", "width", "in_flight", "from", "labels"];
    StageKind::new("tune", KEYS, Tune::read)
}

/// A way to find better values.
trait Method: Send + Sync {
    fn name(&self) -> &'static str;

    /// Adds the games that it will play.
    fn plan(&self, plan: Plan, player: &Contender) -> Plan;

    /// The best point that it can find. It adds its evidence to the findings.
    fn search(&self, run: &mut Run<'_>, player: &Contender, space: &Space, findings: &mut Findings) -> Result<Found>;
}

struct Found {
    point: Point,
    /// Words for what it was found from, such as "8,000 games on balanced openings".
    source: String,
}

struct Tune {
    player: PlayerRef,
    varied: Varied,
    method: Box<dyn Method>,
    save_as: String,
}

impl Tune {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let player = stage.player("tune")?;
        let name = stage.choice("method", &["spsa", "cma-es", "texel"])?.unwrap_or("spsa");
        let foreign: &[&str] = match name {
            "spsa" => &["from", "labels"],
            "cma-es" => &["from", "labels", "in_flight"],
            _ => &["width", "in_flight"],
        };
        if let Some(key) = foreign.iter().find(|key| stage.has(key)) {
            return Err(stage.refuse(key, format!("the method `{name}` takes no `{key}`")));
        }
        let varied = Varied::read(stage, player.stand_in(), name != "texel")?;
        let method: Box<dyn Method> = match name {
            "spsa" => Box::new(SelfPlay::read(stage, Algorithm::Spsa, varied.knobs().len())?),
            "cma-es" => Box::new(SelfPlay::read(stage, Algorithm::Cma, varied.knobs().len())?),
            _ => Box::new(Texel::read(stage, &varied)?),
        };
        let space = varied.space(player.stand_in());
        let stand_in = turned(&stage.arena()?, player.stand_in(), space.knobs(), &space.values(&space.start()));
        let stand_in = stand_in.map_err(|error| stage.locate("vary", error))?;
        let save_as = stage.optional("save_as")?.unwrap_or_else(|| "tuned".to_owned());
        stage.declare(&save_as, &stand_in).map_err(|error| stage.locate("save_as", error))?;
        Ok(Self { player, varied, method, save_as })
    }

    fn title(&self) -> String {
        format!("Tuning {} by {}", self.player.name(), self.method.name())
    }

    fn report(&self, findings: &mut Findings, space: &Space, found: &Found) {
        let [before, after] = [&space.start(), &found.point].map(|point| space.values(point));
        let mut table =
            Table::new("Values before and after", ["Setting", self.player.name(), &self.save_as, "Change, in steps"]);
        let mut changes = Vec::new();
        for ((knob, before), after) in space.knobs().iter().zip(before).zip(after) {
            let [old, new] = [before, after].map(|value| Cell::Number(Estimate::exact(value), decimals(knob)));
            let steps = (after - before) / knob.step;
            changes.push((steps.abs(), format!("{} from {before} to {after}", label(knob)).replace(" -", " −")));
            table.rows.push(vec![label(knob).into(), old, new, Cell::Signed(Estimate::exact(steps), 1)]);
            findings.figures.push(Figure::new(label(knob), Estimate::exact(after)));
        }
        table.note = "A setting's step is the smallest change that is likely to show in play.".into();
        if space.has_fixed_scale() {
            table.note += " Scaling all the weights alike would change nothing, so their overall size was kept.";
        }
        findings.show(table);

        changes.sort_by(|one, other| other.0.total_cmp(&one.0));
        let told: Vec<&str> = changes.iter().take(CHANGES_TOLD).map(|(_, words)| words.as_str()).collect();
        let others = if changes.len() > told.len() { ", and others by less" } else { "" };
        let (method, source, name) = (self.method.name(), &found.source, &self.save_as);
        findings.summary.insert(0, format!("{method} made {name} from {source}: {}{others}.", told.join(", ")));
        if changes.iter().all(|&(steps, _)| steps < 1.0) {
            findings.warnings.push(
                "The values barely moved: none changed by a whole step. Either they were near their best already, \
                 or the tuner needs more games, or a larger `step`."
                    .into(),
            );
        }
    }
}

impl Stage for Tune {
    fn plan(&self) -> Plan {
        self.method.plan(Plan::new(self.title()), self.player.stand_in())
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let (player, mut findings) = (run.player(&self.player)?, Findings::new(self.title()));
        let space = self.varied.space(&player);
        let found = self.method.search(run, &player, &space, &mut findings)?;
        self.report(&mut findings, &space, &found);
        let tuned = turned(&run.arena()?, &player, space.knobs(), &space.values(&found.point))?;
        findings.players.push(run.saved(&tuned.named(&self.save_as)));
        Ok(findings)
    }
}
