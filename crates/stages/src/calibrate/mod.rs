//! The `calibrate` stage: levels with the gaps or win rates that were asked for, checked on fresh
//! games.

mod budget;
mod check;
mod dial;
mod exhibits;
mod ladder;
mod model;
mod request;
mod search;
mod summary;

use renard_store::Result;
use renard_store::findings::{Findings, SavedPlayer};

use self::check::Check;
use self::ladder::Ladder;
use self::request::{Goal, LevelRequest};
use self::search::{ERRORS_TOLERATED, FIRST_PAIRS};
use renard_core::{Contender, Plan, Run, Settings, Stage, StageKind, StageReader};

/// The usual deviation of what one pair of games measures, in Elo, for a plan: of a match, of a
/// win rate, and of either in one seat.
const DEVIATIONS: [f64; 3] = [220.0, 260.0, 500.0];
/// The games of the search and the check together, for each pair of the check.
const GAMES_A_PAIR: u64 = 7;

pub(super) fn kind() -> StageKind {
    StageKind::new("calibrate", &request::KEYS, Calibrate::read)
}

struct Calibrate {
    request: LevelRequest,
    /// Players much like the levels to come.
    stand_ins: Vec<Contender>,
}

/// The levels where they stand on a ladder, under their names.
fn levels(request: &LevelRequest, ladder: &Ladder) -> Result<Vec<Contender>> {
    let named = ladder.levels.iter().zip(&request.names);
    named.map(|(level, name)| Ok(ladder.dials[level.dial].player(level.at)?.named(name))).collect()
}

impl Calibrate {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let request = LevelRequest::read(stage)?;
        let at_dial = |error| stage.locate(if stage.has("dial") { "dial" } else { "calibrate" }, error);
        let mut ladder = request.ladder(|player| Ok(player.stand_in().clone())).map_err(at_dial)?;
        request.check(&ladder).map_err(at_dial)?;
        let count = ladder.levels.len();
        let top = if matches!(request.goal, Goal::Even) { 1.0 } else { 0.6 };
        for (index, level) in ladder.levels.iter_mut().enumerate() {
            level.at = [top * (index + 1) as f64 / count as f64; 2];
        }
        let stand_ins = levels(&request, &ladder)?;
        for level in &stand_ins {
            stage.declare(level.name(), level).map_err(|error| stage.locate("names", error))?;
        }
        Ok(Self { request, stand_ins })
    }

    fn title(&self) -> String {
        match self.request.names.len() {
            1 => "Calibration of one level".into(),
            count => format!("Calibration of {count} levels"),
        }
    }

    /// Only the game's own engine has a name to be calibrated on.
    fn saved(&self, run: &Run<'_>, level: &Contender) -> Result<SavedPlayer> {
        let mut settings = Settings::from_json(&run.saved(level).settings)?;
        if level.kind().is_none() {
            settings.set_text("calibrated_on", &self.request.arena.engine());
        }
        Ok(SavedPlayer::new(level.name(), settings.to_json()))
    }
}

impl Stage for Calibrate {
    fn plan(&self) -> Plan {
        let request = &self.request;
        let deviation = DEVIATIONS[if request.per_seat { 2 } else { usize::from(request.reference.is_some()) }];
        let pairings: Vec<[&Contender; 2]> = match &request.reference {
            Some(reference) => self.stand_ins.iter().map(|level| [reference.stand_in(), level]).collect(),
            None => self.stand_ins.windows(2).map(|pair| [&pair[0], &pair[1]]).collect(),
        };
        pairings.into_iter().enumerate().fold(Plan::new(self.title()), |plan, (pairing, [lower, upper])| {
            let ratio = deviation * ERRORS_TOLERATED / request.tolerance_in_elo(pairing);
            let pairs = ((ratio * ratio) as u64).max(FIRST_PAIRS).min(request.most_pairs);
            plan.playing(upper, lower, &request.training, pairs * GAMES_A_PAIR)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let ladder = self.request.ladder(|player| run.player(player))?;
        let solution = search::find(run, &self.request, ladder)?;
        let levels = levels(&self.request, &solution.ladder)?;
        let check = Check::play(run, &self.request, &solution, &levels)?;
        let mut findings = Findings::new(self.title());
        summary::write(&check, &mut findings);
        findings.figures = exhibits::figures(&check);
        exhibits::show(&check, &mut findings);
        findings.players = levels.iter().map(|level| self.saved(run, level)).collect::<Result<_>>()?;
        Ok(findings)
    }
}
