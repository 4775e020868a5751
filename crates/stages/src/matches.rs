//! The `match` stage: two players, for a number of games or until a sequential test decides.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use renard_rules::Seat;
use renard_stats::{Model, Sprt, Verdict};
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Gallery, Series, Table, Unit};
use renard_store::run::GameRecord;

use super::game_stats::{GameStats, OpeningsPlayed};
use super::spending::Spending;
use super::verdict::{Outcomes, because_of, sign, withheld_figure};
use super::words::{quoted, role_names};
use renard_core::{
    Arena, Duel, Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader, estimate, metric, names,
};

const BOARDS_DRAWN: usize = 4;

pub(super) fn kind() -> StageKind {
    StageKind::new("match", &["games", "openings", "sprt", "model", "alpha", "beta"], Match::read).with_version(1)
}

struct Match {
    players: [PlayerRef; 2],
    names: Vec<String>,
    games: u64,
    openings: Openings,
    test: Option<SequentialTest>,
}

struct SequentialTest {
    sprt: Sprt,
    bounds: [f64; 2],
    /// The kind of Elo that the bounds are in.
    unit: &'static str,
}

/// What a match measured, for its first player.
struct MatchResult {
    outcomes: Outcomes,
    openings: OpeningsPlayed,
    game_stats: GameStats,
    spending: Spending,
    first_games: Vec<GameRecord>,
}

impl SequentialTest {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Option<Self>> {
        let Some(bounds) = stage.optional::<Vec<f64>>("sprt")? else {
            let stray = ["model", "alpha", "beta"].into_iter().find(|key| stage.has(key));
            return stray.map_or(Ok(None), |key| {
                Err(stage.refuse(key, format!("`{key}` is for a sequential test, which needs `sprt = [low, high]`")))
            });
        };
        let bounds: [f64; 2] =
            bounds.try_into().map_err(|_| stage.refuse("sprt", "`sprt` takes two Elo bounds, as in `[0, 10]`"))?;
        let (model, unit) = match stage.choice("model", &["logistic", "normalized", "normalised"])? {
            None | Some("logistic") => (Model::Logistic, "Elo"),
            Some(_) => (Model::Normalized, "normalised Elo"),
        };
        let sprt = Sprt::new(bounds[0], bounds[1], model).map_err(|error| stage.refuse("sprt", error))?;
        let alpha = stage.optional("alpha")?.unwrap_or(0.05);
        let beta = stage.optional("beta")?.unwrap_or(0.05);
        let culprit = if sprt.with_error_rates(alpha, 0.05).is_err() { "alpha" } else { "beta" };
        let sprt = sprt.with_error_rates(alpha, beta).map_err(|error| stage.refuse(culprit, error))?;
        Ok(Some(Self { sprt, bounds, unit }))
    }

    /// Whether the test is over, however the forfeited games would have ended. Stopping any sooner would leave a
    /// verdict that a single forfeit could overturn.
    fn is_over(&self, outcomes: &Outcomes) -> bool {
        let is_decided = |duel: &Duel| self.sprt.verdict(&duel.pairs()).is_some();
        if outcomes.forfeits == 0 { is_decided(&outcomes.counted) } else { outcomes.extremes.iter().all(is_decided) }
    }

    /// `None` if it is withheld, and `Some(None)` if the games ran out first.
    fn verdict(&self, outcomes: &Outcomes) -> Option<Option<Verdict>> {
        outcomes.verdict(|duel| self.sprt.verdict(&duel.pairs()))
    }

    fn present(&self, findings: &mut Findings, outcomes: &Outcomes) {
        let Self { sprt, bounds: [low, high], unit } = self;
        let (fails_at, passes_at) = sprt.bounds();
        let llr = sprt.llr(&outcomes.counted.pairs());
        let outcome = match self.verdict(outcomes) {
            Some(Some(Verdict::Passed)) => format!("passed: the games favour a lead of {high} {unit} over {low}"),
            Some(Some(Verdict::Failed)) => format!("failed: the games favour a lead of {low} {unit} over {high}"),
            Some(None) => format!("did not decide between {low} and {high} {unit} within its games"),
            None => format!("has its verdict withheld, {}", because_of(outcomes.forfeits)),
        };
        findings.summary.push(format!(
            "The sequential test {outcome} (log-likelihood ratio {llr:.2}, bounds {fails_at:.2} and {passes_at:.2})."
        ));
        findings.figures.push(Figure::new("log-likelihood ratio", Estimate::exact(llr)).measuring("llr", Unit::Number));
        let withheld = Figure::new("test withheld", Estimate::exact(self.verdict(outcomes).is_none().into()));
        findings.figures.push(withheld.measuring(metric::TEST_WITHHELD, Unit::Count));
        if self.is_over(outcomes) {
            findings.warnings.push("This Elo is biased, because the match stopped when its result looked clear. Measure the size of the lead with a match of fixed length.".into());
        }
    }
}

impl Match {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let players: [PlayerRef; 2] = stage
            .players("match")?
            .try_into()
            .map_err(|_| stage.refuse("match", "a match has two players, as in `[\"tuned\", \"guess\"]`"))?;
        let names = names::distinct(players.iter().map(PlayerRef::name));
        Ok(Self {
            players,
            names,
            games: stage.games("games")?,
            openings: stage.openings(Pool::Testing)?,
            test: SequentialTest::read(stage)?,
        })
    }

    fn title(&self) -> String {
        let place = if self.openings.is_start() { ", from the real start" } else { "" };
        format!("{} against {}{place}", quoted(&self.names[0]), quoted(&self.names[1]))
    }

    fn test_is_over(&self, outcomes: &Outcomes) -> bool {
        self.test.as_ref().is_some_and(|test| test.is_over(outcomes))
    }

    /// The Elo so far, and how far a test has come between its bounds.
    fn standing(&self, duel: &Duel) -> String {
        let test = self.test.as_ref().map(|SequentialTest { sprt, .. }| {
            let (fails_at, passes_at) = sprt.bounds();
            format!(", LLR {:.2} ({fails_at:.2} to {passes_at:.2})", sprt.llr(&duel.pairs()))
        });
        format!("Elo {}{}", Cell::Signed(estimate(duel.pairs().elo()), 0), test.unwrap_or_default())
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<MatchResult> {
        let one = run.player(&self.players[0])?.named(&self.names[0]);
        let other = run.player(&self.players[1])?.named(&self.names[1]);
        let mut outcomes = Outcomes::default();
        let mut game_stats = GameStats::default();
        let mut spending = Spending::default();
        let mut first_games = Vec::new();
        let monitor = run.monitor();
        run.play([Request::pairs(&one, &other, &self.openings, 0..self.games / 2)], |_, games| {
            for game in games {
                outcomes.record(game);
                game_stats.record(game, [0, 1]);
                spending.record(game);
            }
            monitor.set_standing(|| self.standing(&outcomes.counted));
            first_games.extend(games.iter().take(BOARDS_DRAWN - first_games.len()).cloned());
            Ok(if self.test_is_over(&outcomes) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        let openings = OpeningsPlayed::count(run, &self.openings, outcomes.counted.pairs().pairs());
        Ok(MatchResult { outcomes, openings, game_stats, spending, first_games })
    }

    fn present(&self, result: &MatchResult, arena: &Arena) -> Result<Findings> {
        let MatchResult { outcomes, openings, game_stats, spending, first_games } = result;
        let duel = &outcomes.counted;
        let verdict = outcomes.verdict(|duel| sign(duel.pairs().elo()));
        let seats = arena.seats();
        let mut findings = Findings::new(self.title());
        findings.summary.push(self.claim(result, verdict));
        findings.next = self.advice(outcomes, verdict);
        findings.figures.push(Figure::new("Elo", estimate(duel.pairs().elo())).measuring(metric::ELO, Unit::Elo));
        for (seat, name) in Seat::BOTH.into_iter().zip(seats) {
            let figure = Figure::new(format!("score as {name}"), estimate(duel.in_seat(seat).score()));
            findings.figures.push(figure.measuring(metric::SCORE, Unit::Share).in_seat(Some(name)));
        }
        if let Some(test) = &self.test {
            test.present(&mut findings, outcomes);
        }
        let (chart, table) = self.scores(duel, seats);
        findings.show(chart);
        findings.show(table);
        findings.show(self.statistics(duel));
        game_stats.present(&mut findings, &self.names, seats, duel.pairs());
        findings.blocks.extend(self.boards(arena, first_games)?.map(Into::into));
        let test_withheld = self.test.as_ref().is_some_and(|test| test.verdict(outcomes).is_none());
        let withheld = usize::from(verdict.is_none()) + usize::from(test_withheld);
        findings.figures.extend([openings.figure(), withheld_figure(withheld)]);
        let label = |figure: Figure| figure.of(&self.names[0]).against(&self.names[1]);
        findings.figures = findings.figures.into_iter().map(label).collect();
        spending.present(&mut findings, &self.names);
        Ok(findings)
    }

    fn claim(&self, MatchResult { outcomes, openings, .. }: &MatchResult, verdict: Option<Ordering>) -> String {
        let [one, other] = [0, 1].map(|player| quoted(&self.names[player]));
        let elo = |duel: Duel| estimate(duel.pairs().elo());
        let lead = Cell::Signed(elo(outcomes.counted), 0);
        let beats = |winner: &str, loser: &str, elo: Estimate| match (elo.value, elo.low) {
            (None, Some(low)) => {
                format!("{winner} beats {loser} by over {} Elo,", Cell::Number(Estimate::exact(low), 0))
            }
            _ => format!("{winner} beats {loser} by {} Elo,", Cell::Number(elo, 0)),
        };
        let claim = match verdict {
            Some(Ordering::Greater) => beats(&one, &other, elo(outcomes.counted)),
            Some(Ordering::Less) => beats(&other, &one, elo(outcomes.counted.flipped())),
            Some(Ordering::Equal) => format!("{one} and {other} cannot be told apart: {lead} Elo"),
            None => format!(
                "The verdict on {one} against {other} is withheld, {}. With forfeits as losses: {lead} Elo",
                because_of(outcomes.forfeits)
            ),
        };
        let biased = if self.test_is_over(outcomes) { ", biased by the sequential stop" } else { "" };
        format!("{claim} in {} games {}{biased}.", Cell::Count(outcomes.counted.games()), openings.describe())
    }

    fn advice(&self, outcomes: &Outcomes, verdict: Option<Ordering>) -> String {
        let winner = match verdict {
            None => return "Mend what caused the forfeits, and run it again.".into(),
            Some(Ordering::Equal) if self.test_is_over(outcomes) => return "Go by the test's verdict, below.".into(),
            Some(Ordering::Equal) => {
                return "Take them as equal, or play four times the games to halve the error bar.".into();
            }
            Some(order) => quoted(&self.names[usize::from(order == Ordering::Less)]),
        };
        format!("Prefer {winner}. To see whether its lead holds against others, `rate` both against new opponents.")
    }

    fn scores(&self, duel: &Duel, seats: [&str; 2]) -> (Chart, Table) {
        let roles = role_names(seats);
        let scores = |duel: &Duel| {
            [duel.pairs().score(), duel.in_seat(Seat::First).score(), duel.in_seat(Seat::Second).score()].map(estimate)
        };
        let mut chart = Chart::new(
            "Score in each seat",
            ChartKind::Bars,
            Axis::categories("", roles.clone()),
            Axis::shares("Score, with a draw as half a win"),
        );
        chart.note = "Both played every opening from both seats, so neighbouring bars compare like with like. Whiskers are 95% intervals.".into();
        for (name, duel) in self.names.iter().zip([*duel, duel.flipped()]) {
            chart.series.push(Series::new(name, [0.0, 1.0, 2.0].into_iter().zip(scores(&duel))));
        }
        let mut table =
            Table::new(format!("Results of {}", self.names[0]), ["Seat", "Wins", "Draws", "Losses", "Score"]);
        let [first, second] =
            Seat::BOTH.map(|seat| duel.in_seat(seat)).map(|tally| [tally.wins, tally.draws, tally.losses]);
        let counts = [[0, 1, 2].map(|result| first[result] + second[result]), first, second];
        for ((role, [wins, draws, losses]), score) in roles.into_iter().zip(counts).zip(scores(duel)) {
            table.rows.push(vec![role.into(), wins.into(), draws.into(), losses.into(), Cell::Share(score, 1)]);
        }
        (chart, table)
    }

    fn statistics(&self, duel: &Duel) -> Table {
        let pairs = duel.pairs();
        let mut table = Table::new(
            "Pairs of games",
            ["0–2", "½–1½", "1–1", "1½–½", "2–0", "Elo", "Normalised Elo", "Likelihood of superiority"],
        );
        table.note = format!("How many pairs gave each score, from the side of {}.", self.names[0]);
        let los = pairs.los().map_or(Cell::Empty, |los| Cell::Share(Estimate::exact(los), 1));
        let numbers = [Cell::Signed(estimate(pairs.elo()), 1), Cell::Signed(estimate(pairs.normalized_elo()), 1), los];
        table.rows.push(pairs.counts().into_iter().map(Cell::Count).chain(numbers).collect());
        table
    }

    fn boards(&self, arena: &Arena, games: &[GameRecord]) -> Result<Option<Gallery>> {
        let mut drawings = Vec::new();
        for game in games {
            let Some(mut drawing) = arena.drawing(&game.opening, &game.moves)? else { return Ok(None) };
            let result = game.winner.map(usize::from).map_or("Drawn".into(), |seat| {
                format!("{} wins as {}", self.names[game.seat_of(seat)], arena.seats()[seat])
            });
            drawing.caption = format!("{result}: {}. {}", game.reason, drawing.caption).trim_end().into();
            drawings.push(drawing);
        }
        Ok(Some(Gallery::new("Where the first games ended", drawings)))
    }
}

impl Stage for Match {
    fn plan(&self) -> Plan {
        let [one, other] = self.players.each_ref().map(PlayerRef::stand_in);
        let plan = Plan::new(self.title()).playing(one, other, &self.openings, self.games).comparing_by(self.games / 2);
        if self.test.is_some() { plan.at_most() } else { plan }
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        self.present(&self.measure(run)?, &run.arena()?)
    }
}
