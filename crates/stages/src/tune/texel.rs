//! Tuning by regression: gathers labelled positions from self-play or from a stored run, and fits weights to them.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use renard_rules::Seat;
use renard_search::Stop;
use renard_store::Hash;
use renard_store::findings::{Cell, Figure, Findings, Table, Unit};
use renard_store::run::{self, GameRecord, StoredRun};
use renard_store::{Error, Result};
use serde_json::Value;

use super::parameters::Parameters;
use super::regression::{Example, GameExamples, Regression, regress};
use super::space::{Point, Space};
use crate::knobs::value_in_force;
use crate::words::listed;
use renard_core::{
    Arena, Contender, Openings, Plan, Pool, Request, Run, Setup, StageReader, TrainingPosition, estimate,
};

const LEAST_GAMES: u64 = 10;
/// The solved table is asked about so many of a stored run's openings before any work.
const OPENINGS_CHECKED: u64 = 256;

/// Neighbouring positions say much the same, so a few from each game are enough, and memory stays bounded.
const MOST_POSITIONS: u64 = 250_000;
const MOST_FROM_A_GAME: u64 = 32;

enum Source {
    SelfPlay(Openings),
    /// The run as the experiment names it.
    Stored(String),
}

pub(super) struct Texel {
    source: Source,
    games: u64,
    /// Where the weights that it fits are in the player's settings.
    table: String,
    /// Whether positions are labelled by perfect play instead of by how their game ended.
    solved: bool,
}

/// The fit, if there is one, and what it was made from.
pub(super) struct TexelResult {
    fit: Option<Regression>,
    positions: u64,
    games: u64,
    /// Words for where the games came from.
    origin: String,
}

impl TexelResult {
    pub(super) fn point(&self, space: &Space) -> Point {
        self.fit.as_ref().map_or_else(|| space.start(), |fit| fit.point.clone())
    }

    pub(super) fn source(&self) -> String {
        format!("{} positions in {} games {}", Cell::Count(self.positions), Cell::Count(self.games), self.origin)
    }
}

impl Texel {
    pub(super) fn read(stage: &mut StageReader<'_, '_>, parameters: &Parameters) -> Result<Self> {
        let table = parameters.table_of_weights().map_err(|error| stage.locate("vary", error))?;
        if !has_features(&stage.arena()?)? {
            let error = Error::bad_input("this game's positions have no features, which Texel's method needs");
            return Err(stage.locate("method", error.help("use `spsa` or `cma-es`")));
        }
        let solved = stage.choice("labels", &["results", "solved"])? == Some("solved");
        let asked = stage.count("games", LEAST_GAMES..=MOST_POSITIONS)?;
        let Some(name) = stage.path("from")? else {
            let openings = stage.openings(Pool::Training)?;
            let games = stage.games("games")?;
            if solved {
                stage.require_solved(&openings).map_err(|error| stage.locate("labels", error))?;
            }
            return Ok(Self { source: Source::SelfPlay(openings), games, table, solved });
        };
        if stage.has("openings") {
            return Err(stage.refuse("openings", "the games come from a stored run, so `openings` would do nothing"));
        }
        let stored = open(&stage.arena()?, stage.setup(), &name).map_err(|error| stage.locate("from", error))?;
        stage.note("from", &stored.digest());
        if solved {
            let sample = some_openings(&stored)?;
            stage.arena()?.require_solved(sample).map_err(|error| stage.locate("labels", error))?;
        }
        let games = stored.games().min(asked.unwrap_or(MOST_POSITIONS));
        Ok(Self { source: Source::Stored(name), games, table, solved })
    }

    pub(super) fn plan(&self, plan: Plan, player: &Contender) -> Plan {
        match &self.source {
            Source::SelfPlay(openings) => plan.playing(player, player, openings, self.games),
            Source::Stored(_) => plan,
        }
    }

    pub(super) fn measure(&self, run: &mut Run<'_>, player: &Contender, space: &Space) -> Result<TexelResult> {
        let arena = run.arena()?;
        let monitor = run.monitor();
        let mut games = Vec::new();
        let origin = self.each_game(run, player, |game| {
            let examples = self.examples(&arena, player, space, game)?;
            games.extend((!examples.is_empty()).then(|| GameExamples { group: group(game), examples }));
            Ok(())
        })?;
        if games.is_empty() {
            let cause = "these games have no positions with the features that Texel's method needs";
            return Err(Error::bad_input(cause).help("use `spsa` or `cma-es`"));
        }
        let fit = regress(space, &games, &Stop::when(&|| monitor.check().is_err()));
        monitor.check()?;
        let positions = games.iter().map(|game| game.examples.len() as u64).sum();
        Ok(TexelResult { fit, positions, games: games.len() as u64, origin })
    }

    /// Hands over the games, and says where they came from.
    fn each_game(
        &self,
        run: &mut Run<'_>,
        player: &Contender,
        mut take: impl FnMut(&GameRecord) -> Result<()>,
    ) -> Result<String> {
        match &self.source {
            Source::SelfPlay(openings) => {
                // A player gains nothing by swapping sides with itself, so each opening is played once.
                let request = Request::pairs(player, player, openings, 0..self.games).seated(Seat::First);
                run.play([request], |_, games| games.iter().try_for_each(&mut take).map(ControlFlow::Continue))?;
                Ok(openings.describe())
            }
            Source::Stored(name) => {
                let stored = open(&run.arena()?, run.setup(), name)?;
                let monitor = run.monitor();
                let total = stored.games();
                let mut seen = 0;
                stored.each_game(|game, _| {
                    monitor.check()?;
                    // When there are more than enough, they are taken evenly from the whole run.
                    seen += 1;
                    if seen * self.games / total > (seen - 1) * self.games / total { take(game) } else { Ok(()) }
                })?;
                Ok(format!("of the run {}", stored.manifest().id))
            }
        }
    }

    /// Some of a game's quiet positions, evenly spread.
    fn examples(&self, arena: &Arena, player: &Contender, space: &Space, game: &GameRecord) -> Result<Vec<Example>> {
        if game.forfeit.is_some() && !self.solved {
            return Ok(Vec::new());
        }
        let positions = arena.training_positions(game, self.solved)?;
        let wanted = (MOST_POSITIONS / self.games).min(MOST_FROM_A_GAME) as usize;
        let stride = positions.len().div_ceil(wanted).max(1);
        let example = |position: &TrainingPosition| {
            let mut features = Point::zeros(space.knobs().len());
            let mut offset = 0.0;
            for (feature, value) in &position.features {
                let key = [self.table.as_str(), feature].concat();
                match space.knobs().iter().position(|knob| knob.name == key) {
                    Some(knob) => features[knob] = value * space.knobs()[knob].step,
                    None => {
                        let weight = value_in_force(player.settings(), &key, arena.seats());
                        offset += value * weight.and_then(Value::as_f64).unwrap_or_default();
                    }
                }
            }
            Example { features, offset, score: position.exact_score.unwrap_or(game.half_points(0) as f64 / 2.0) }
        };
        Ok(positions.iter().skip(stride / 2).step_by(stride).map(example).collect())
    }

    pub(super) fn present(&self, findings: &mut Findings, result: &TexelResult) {
        let Some(fit) = &result.fit else {
            return findings.warnings.push(
                "Nothing could be fitted: the games were too few or too alike, or all their positions had the same \
                 outcome. Use more openings, of a kind that either side can win."
                    .into(),
            );
        };
        let what = if self.solved { "the outcome under perfect play" } else { "how games end" };
        let gain = Cell::Signed(estimate(fit.gain), 4);
        let games = Cell::Count(fit.held_out_games as u64);
        findings.summary.push(format!(
            "On {games} held-out games, the gain in predicting {what} is {gain} (cross-entropy). Only a match can \
             show whether the new weights also play better."
        ));
        findings
            .figures
            .push(Figure::new("held-out gain", estimate(fit.gain)).measuring("held_out_gain", Unit::Number));
        let mut table = Table::new("Prediction error on held-out games", ["Weights", "Cross-entropy"]);
        table.note = "Lower is better; a coin toss scores 0.693. A fifth of the games were kept out of the fit.".into();
        for (name, loss) in ["before", "after"].into_iter().zip(fit.losses) {
            table.rows.push(vec![name.into(), Cell::Number(estimate(loss), 4)]);
        }
        findings.show(table);
        if fit.gain.low.is_none_or(|low| low <= 0.0) {
            findings.warnings.push("The new weights do not clearly predict the held-out games better.".into());
        }
        if matches!(self.source, Source::Stored(_)) {
            let notice = "The stored games may share openings with later matches. Give this experiment another seed \
                          than that run's to keep them apart.";
            findings.show(notice.to_owned());
        }
    }
}

/// Whether any position of a few arbitrary games has features.
fn has_features(arena: &Arena) -> Result<bool> {
    const GAMES: u64 = 8;
    const MOST_PLIES: u64 = 300;
    for deal in 0..GAMES {
        let mut game = GameRecord::default();
        game.opening = arena.start(deal);
        for ply in 0..MOST_PLIES {
            let moves = arena.situation(&game.opening, &game.moves)?.moves;
            let drawn = Hash::of("any move").and_number(deal).and_number(ply).number();
            let Some(chosen) = drawn.checked_rem(moves.len() as u64) else { break };
            game.moves += &format!(" {}", moves[chosen as usize]);
        }
        if !arena.training_positions(&game, false)?.is_empty() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn open(arena: &Arena, setup: &Setup, name: &str) -> Result<StoredRun> {
    let stored = run::find(setup.data(), name)?;
    let manifest = stored.manifest();
    if manifest.game != arena.key() {
        return Err(Error::bad_input(format!("the run {} holds games of {}", manifest.id, manifest.game_title)));
    }
    let variants = |names: &[String]| names.iter().cloned().collect::<BTreeSet<String>>();
    if variants(&manifest.variants) != variants(setup.variants()) {
        let named = |names: &[String]| if names.is_empty() { "no variants".into() } else { listed(names) };
        let (theirs, ours) = (named(&manifest.variants), named(setup.variants()));
        let cause = format!("the run {} was played with {theirs}, and this experiment with {ours}", manifest.id);
        return Err(Error::bad_input(cause).help("name a run with the same `variants`"));
    }
    let words = |rules: &run::Source| rules.text.split_whitespace().map(String::from).collect::<Vec<_>>();
    if manifest.rules.as_ref().map(words) != setup.rules().map(words) {
        let cause = format!("the run {} was played under other rules than this experiment's", manifest.id);
        return Err(Error::bad_input(cause).help("name a run with the same `rules`"));
    }
    if !stored.is_complete() || stored.games() < LEAST_GAMES {
        let fault = if stored.is_complete() { "has too few games to learn from" } else { "is unfinished" };
        let error = Error::bad_input(format!("the run {} {fault}", manifest.id));
        return Err(error.help(format!("name a finished run of at least {LEAST_GAMES} games")));
    }
    Ok(stored)
}

fn some_openings(stored: &StoredRun) -> Result<BTreeSet<String>> {
    let mut openings = BTreeSet::new();
    stored.each_game(|game, _| {
        if (openings.len() as u64) < OPENINGS_CHECKED {
            openings.insert(game.opening.clone());
        }
        Ok(())
    })?;
    Ok(openings)
}

/// Games that begin alike may be the same move for move, so they are held out together.
fn group(game: &GameRecord) -> u64 {
    const PLIES: usize = 4;
    game.each_move().take(PLIES).fold(Hash::of("family").and(&game.opening), Hash::and).number()
}
