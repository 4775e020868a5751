//! The `ablate` stage: what each of a player's weights and switches is worth, by playing without it.

mod parts;

use std::cmp::Ordering;

use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit};

use self::parts::{Ablations, Part};
use super::game_stats::{GameStats, OpeningsPlayed, decisive_share};
use super::opposition::exact_score;
use super::reading::games_for_each;
use super::verdict::{Outcomes, because_of, sign, withheld_figure};
use super::words::{listed, quoted, some_of};
use renard_core::{
    Arena, Contender, Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader, estimate, metric,
};

pub(super) fn kind() -> StageKind {
    StageKind::new("ablate", &["without", "games", "openings"], Ablate::read).with_version(1)
}

struct Ablate {
    arena: Arena,
    player: PlayerRef,
    /// Which of these the player has is known only once earlier stages have made it.
    parts: Vec<Part>,
    games: u64,
    openings: Openings,
}

/// The whole player's match against itself without one part.
struct PartResult {
    part: String,
    opponent: Contender,
    outcomes: Outcomes,
}

/// What an ablation measured.
struct AblationResult {
    /// The most valuable first.
    parts: Vec<PartResult>,
    /// The parts without which the player cannot play.
    required: Vec<String>,
    game_stats: GameStats,
    openings: OpeningsPlayed,
}

impl PartResult {
    fn elo(&self) -> Estimate {
        estimate(self.outcomes.counted.pairs().elo())
    }

    /// Whether the part clearly helps or harms, unless that depends on forfeits.
    fn verdict(&self) -> Option<Ordering> {
        self.outcomes.verdict(|duel| sign(duel.pairs().elo()))
    }

    fn in_words(&self) -> String {
        format!("{} ({})", self.part, Cell::Signed(self.elo(), 0))
    }
}

impl Ablate {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let arena = stage.arena()?;
        let player = stage.player("ablate")?;
        let parts = parts::read(stage, player.stand_in(), player.is_yet_to_be_made())?;
        let count = Ablations::of(&arena, &parts, player.stand_in()).playable.len();
        if count == 0 && !player.is_yet_to_be_made() {
            let cause = format!("`{}` has no weight or switch to take out", player.name());
            return Err(stage.refuse(if stage.has("without") { "without" } else { "ablate" }, cause));
        }
        let games = games_for_each(stage, count, "parts")?;
        Ok(Self { arena, player, parts, games, openings: stage.openings(Pool::Testing)? })
    }

    fn title(&self) -> String {
        format!("What each part of {} is worth", quoted(self.player.name()))
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<AblationResult> {
        let player = run.player(&self.player)?;
        let Ablations { playable, required } = Ablations::of(&self.arena, &self.parts, &player);
        let count = self.games / 2;
        let requests = |(_, without): &(_, Contender)| vec![Request::pairs(&player, without, &self.openings, 0..count)];
        let (outcomes, game_stats) = Outcomes::play(run, playable.iter().map(requests).collect())?;
        let results = playable.into_iter().zip(outcomes);
        let mut parts: Vec<_> =
            results.map(|((part, opponent), outcomes)| PartResult { part, opponent, outcomes }).collect();
        // By score, since a clean sweep has no Elo.
        let score = |result: &PartResult| exact_score(&result.outcomes.counted);
        parts.sort_by(|one, other| score(other).total_cmp(&score(one)));
        Ok(AblationResult { parts, required, game_stats, openings: OpeningsPlayed::count(run, &self.openings, count) })
    }

    fn present(&self, AblationResult { parts, required, game_stats, openings }: &AblationResult) -> Findings {
        let name = self.player.name();
        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, parts, openings);
        for result in parts {
            let figure = Figure::new(format!("worth of {}", result.part), result.elo());
            findings.figures.push(figure.measuring(metric::ELO, Unit::Elo).of(name).against(result.opponent.name()));
        }
        let withheld = parts.iter().filter(|result| result.verdict().is_none()).count();
        findings.figures.extend([openings.figure().of(name), withheld_figure(withheld).of(name)]);
        findings.warnings.extend(game_stats.repeats_warning());
        findings.show(self.chart(parts));
        findings.show(self.table(parts));
        if !required.is_empty() {
            findings.show(format!("{name} cannot play without {}, so that was left in.", listed(required)));
        }
        findings
    }

    fn summarise(&self, findings: &mut Findings, parts: &[PartResult], openings: &OpeningsPlayed) {
        let those = |verdict: Option<Ordering>| parts.iter().filter(move |result| result.verdict() == verdict);
        let gains: Vec<String> = those(Some(Ordering::Greater)).map(PartResult::in_words).collect();
        let unclear: Vec<&str> = those(Some(Ordering::Equal)).map(|result| result.part.as_str()).collect();
        let losses: Vec<String> = those(Some(Ordering::Less)).map(PartResult::in_words).collect();
        let withheld: Vec<&str> = those(None).map(|result| result.part.as_str()).collect();
        let best = gains.first().map(|best| format!(", above all {best}")).unwrap_or_default();
        findings.summary.push(format!(
            "{} of {} parts clearly add Elo to {}{best}, in {} games each {}.",
            gains.len(),
            parts.len(),
            quoted(self.player.name()),
            Cell::Count(self.games),
            openings.describe()
        ));
        findings.next = "Before you remove a part that adds nothing, check it in a sequential `match`.".into();
        if !unclear.is_empty() {
            findings.summary.push(format!("These games cannot tell the worth of {} from zero.", some_of(&unclear)));
        }
        if !losses.is_empty() {
            findings.summary.push(format!("{} was stronger without {}.", quoted(self.player.name()), some_of(&losses)));
        }
        if !withheld.is_empty() {
            let because = because_of(those(None).map(|result| result.outcomes.forfeits).sum());
            findings.summary.push(format!("The verdict on {} is withheld, {because}.", listed(&withheld)));
        }
    }

    fn chart(&self, parts: &[PartResult]) -> Chart {
        let x = Axis::categories("", parts.iter().map(|result| &result.part));
        let mut chart = Chart::new("Worth of each part", ChartKind::Bars, x, Axis::linear("Elo lost without it"));
        chart.note = format!("Whiskers are 95% intervals, from {} games each.", Cell::Count(self.games));
        let elos = parts.iter().map(PartResult::elo);
        chart.series.push(Series::new("", (0..).map(f64::from).zip(elos)));
        chart
    }

    fn table(&self, parts: &[PartResult]) -> Table {
        let title = format!("{} against itself without each part", self.player.name());
        let mut table = Table::new(title, ["Part", "Elo", "Score", "Telling pairs", "Games"]);
        table.headline = true;
        table.note = "Every part gets the same openings. Intervals are 95%, so chance alone takes one in twenty away \
                      from the truth. Parts can stand in for each other, so their worths do not add up. Under a limit \
                      of nodes or depth, the time that a part costs or saves does not count."
            .into();
        for PartResult { part, outcomes, .. } in parts {
            let pairs = outcomes.counted.pairs();
            table.rows.push(vec![
                part.as_str().into(),
                Cell::Signed(estimate(pairs.elo()), 0),
                Cell::Share(estimate(pairs.score()), 1),
                Cell::Share(decisive_share(pairs), 0),
                self.games.into(),
            ]);
        }
        table
    }
}

impl Stage for Ablate {
    fn plan(&self) -> Plan {
        let player = self.player.stand_in();
        let plan = Plan::new(self.title()).comparing_by(self.games / 2);
        let playable = Ablations::of(&self.arena, &self.parts, player).playable;
        playable.iter().fold(plan, |plan, (_, without)| plan.playing(player, without, &self.openings, self.games))
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        Ok(self.present(&self.measure(run)?))
    }
}
