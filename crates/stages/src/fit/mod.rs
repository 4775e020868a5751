//! The `fit` stage: simulated people who get the results that a site's visitors got.

mod audience;
mod exhibits;
mod log;
mod people;
mod search;
mod slips;
mod summary;

use std::path::Path;

use renard_core::{Contender, Openings, Plan, PlayerRef, Pool, Run, Stage, StageKind, StageReader, names};
use renard_rules::Seat;
use renard_stats::Tally;
use renard_store::findings::Findings;
use renard_store::{Error, Result};

use self::log::{Headings, LevelNames, Summary};
use self::people::People;
use self::search::{CHECK, Opponent, SideFit};
use crate::dial::{Budget, LARGEST_BUDGET, merge};

/// A log with visitors gets so many people, each of whom stands for an equal share of them.
const MOST_PEOPLE: u64 = 5;
/// People who would be one and the same stand this far apart in skill.
const LEAST_DISTANCE: f64 = 0.004;
/// For each level and side.
const GAMES: u64 = 1_000;
/// Levels are held to this. From the real start, a larger budget changes few results.
const MOST_NODES: u64 = 3_000;
const USUAL_BASE: &str = "nodes=1000";

pub(super) fn kind() -> StageKind {
    const KEYS: &[&str] = &["columns", "levels", "directory", "base", "games", "max_nodes", "save_as"];
    StageKind::new("fit", KEYS, Fit::read).with_version(1).slow()
}

struct Fit {
    log: Summary,
    file_name: String,
    levels: Vec<PlayerRef>,
    level_names: Vec<String>,
    start: Openings,
    base: Option<PlayerRef>,
    budget: Budget,
    games: u64,
    /// Of the people that it makes, weakest first.
    names: Vec<String>,
    plan: Plan,
}

/// One side of the log, with the people who were fitted to it.
struct SideOutcome<'a> {
    fit: SideFit<'a>,
    /// Weakest first.
    skills: Vec<f64>,
    /// For each level that was met, in the order of the totals, each person's results in fresh games.
    check: Vec<Vec<Tally>>,
}

fn read_log(stage: &mut StageReader<'_, '_>, file: &str) -> Result<Summary> {
    let headings = Headings::new(&stage.optional("columns")?.unwrap_or_default());
    let headings = headings.map_err(|error| stage.locate("columns", error))?;
    let beside = Path::new(file).parent().unwrap_or(Path::new(""));
    let nearby = [beside.to_owned(), beside.join("levels")].map(|path| path.to_string_lossy().into_owned());
    let names = LevelNames {
        given: stage.optional("levels")?.unwrap_or_default(),
        directories: stage.path("directory")?.into_iter().chain(nearby).collect(),
    };
    let text = stage.summary_of_file(file, log::LIMIT, |stage, path, text| {
        serde_json::to_string(&Summary::of(stage, path, text, &headings, &names)?).map_err(Error::failed)
    })?;
    let summary = serde_json::from_str::<Summary>(&text).ok().filter(Summary::is_sound);
    summary.ok_or_else(|| Error::bad_input("the run's summary of the log is damaged").help("fit the log again"))
}

impl Fit {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let file = stage.path("fit")?.unwrap_or_default();
        let log = read_log(stage, &file)?;
        let prefix: String = stage.optional("save_as")?.unwrap_or_else(|| "Simulated visitor".into());
        let count = log.visitors.min(MOST_PEOPLE);
        let file_name = Path::new(&file).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut fit = Self {
            levels: log.levels.iter().map(|level| stage.player_named(&level.player)).collect::<Result<_>>()?,
            level_names: names::distinct(log.levels.iter().map(|level| level.name.as_str())),
            start: stage.openings_named("start", Pool::Training)?,
            base: stage.has("base").then(|| stage.player("base")).transpose()?,
            budget: Budget::of_nodes(stage.count("max_nodes", 1..=LARGEST_BUDGET)?.unwrap_or(MOST_NODES)),
            games: stage.count("games", 40..=1_000_000)?.unwrap_or(GAMES),
            names: if count < 2 {
                vec![prefix]
            } else {
                (1..=count).map(|number| format!("{prefix} {number}")).collect()
            },
            plan: Plan::new(format!("Simulated people fitted to {file_name}")),
            file_name,
            log,
        };
        let arena = stage.arena()?;
        let kinds = fit.kinds(&arena, fit.base.as_ref().map(PlayerRef::stand_in), Seat::First);
        let like =
            kinds.and_then(|kinds| kinds[0].dial.player([0.5; 2])).map_err(|error| stage.locate("base", error))?;
        for name in &fit.names {
            stage.declare(name, &like).map_err(|error| stage.locate("save_as", error))?;
        }
        for total in fit.log.sides.iter().flat_map(|side| &side.totals) {
            let level = fit.within_budget(&arena, fit.levels[total.0].stand_in());
            fit.plan = fit.plan.playing(&like, &level, &fit.start, fit.games).at_most();
        }
        Ok(fit)
    }

    fn kinds(&self, arena: &renard_core::Arena, base: Option<&Contender>, seat: Seat) -> Result<Vec<People>> {
        people::kinds(arena, base, || Ok(arena.player_named(USUAL_BASE)?.0), seat)
    }

    /// A level that takes no limit of nodes stays as it is.
    fn within_budget(&self, arena: &renard_core::Arena, level: &Contender) -> Contender {
        let nodes = self.budget.nodes as f64;
        let is_within = |seat| level.limits(seat).nodes.map_or(level.effort() <= nodes, |own| own <= nodes);
        let is_slow = !level.is_outside() && !Seat::BOTH.into_iter().all(is_within);
        is_slow.then(|| self.budget.limit(arena, level).ok()).flatten().unwrap_or_else(|| level.clone())
    }

    fn opponents(&self, run: &Run<'_>, pool: Pool) -> Result<Vec<Opponent>> {
        let arena = run.arena()?;
        let openings = |position: &Option<String>| match position {
            Some(position) => Openings::starting_at(&arena, position, pool),
            None => Ok(self.start.in_pool(pool)),
        };
        let opponent = |(level, logged): (&PlayerRef, &log::LoggedLevel)| {
            let player = self.within_budget(&arena, &run.player(level)?).named(&logged.name);
            Ok(Opponent { player, openings: logged.openings.iter().map(openings).collect::<Result<_>>()? })
        };
        self.levels.iter().zip(&self.log.levels).map(opponent).collect()
    }

    /// The skills of the people who stand for equal shares of the visitors, no two of whom are one player.
    fn skills(&self, fit: &SideFit<'_>) -> Vec<f64> {
        let (best, count) = (fit.best(), self.names.len());
        if count == 1 {
            return vec![best.audience.everyone.mean()];
        }
        let quantile = |rank: usize| best.audience.everyone.quantile((rank as f64 + 0.5) / count as f64);
        let mut skills: Vec<f64> = (0..count).map(quantile).collect();
        for upper in 1..count {
            skills[upper] = skills[upper].max(best.people.dial.next_setting(skills[upper - 1], LEAST_DISTANCE));
        }
        for upper in (1..count).rev() {
            skills[upper - 1] = skills[upper - 1].min(best.people.dial.next_setting(skills[upper], -LEAST_DISTANCE));
        }
        skills
    }

    /// A side that the log lacks is played as the other is.
    fn people(&self, run: &Run<'_>, sides: &[SideOutcome<'_>]) -> Result<Vec<Contender>> {
        let person = |(rank, name): (usize, &String)| {
            let [first, second] = [&sides[0], &sides[sides.len() - 1]]
                .map(|side| side.fit.best().people.dial.player([side.skills[rank]; 2]));
            Ok(merge(&run.arena()?, [&first?, &second?])?.named(name))
        };
        self.names.iter().enumerate().map(person).collect()
    }

    fn check(&self, run: &mut Run<'_>, people: &[Contender], side: &SideFit<'_>) -> Result<Vec<Vec<Tally>>> {
        let opponents = self.opponents(run, Pool::Testing)?;
        let games = (self.games as f64 * CHECK) as u64 / people.len() as u64;
        let matches =
            side.log.totals.iter().flat_map(|total| people.iter().map(|person| (person, &opponents[total.0])));
        let requests: Vec<_> = matches.map(|(person, level)| level.requests(person, side.seat, 0, games)).collect();
        let mut duels = run.duels(requests.concat())?.into_iter();
        let pooled = |parts: &Vec<_>| {
            duels.by_ref().take(parts.len()).fold(Tally::default(), |all, duel| all + duel.in_seat(side.seat))
        };
        Ok(requests.iter().map(pooled).collect::<Vec<_>>().chunks(people.len()).map(<[_]>::to_vec).collect())
    }
}

impl Stage for Fit {
    fn plan(&self) -> Plan {
        self.plan.clone()
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let opponents = self.opponents(run, Pool::Training)?;
        let base = self.base.as_ref().map(|base| run.player(base)).transpose()?;
        let mut sides = Vec::new();
        for (seat, log) in Seat::BOTH.into_iter().zip(&self.log.sides).filter(|(_, log)| log.game_count() > 0) {
            let kinds = self.kinds(&run.arena()?, base.as_ref(), seat)?;
            let fit = SideFit::find(run, seat, log, kinds, &opponents, self.games)?;
            sides.push(SideOutcome { skills: self.skills(&fit), fit, check: Vec::new() });
        }
        let people = self.people(run, &sides)?;
        for side in &mut sides {
            side.check = self.check(run, &people, &side.fit)?;
        }
        let seats = run.arena()?.seats();
        let mut findings = Findings::new(format!("Simulated people fitted to {}", self.file_name));
        summary::write(self, &sides, seats, &mut findings);
        exhibits::show(self, &sides, &opponents, seats, &mut findings);
        findings.players = people.iter().map(|person| run.saved(person)).collect();
        Ok(findings)
    }
}
