//! The `ablate` stage: what each of a player's weights and switches is worth, by playing without it.

mod parts;

use renard_stats::{Interval, Pentanomial};
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Figure, Findings, Series, Table};

use self::parts::{Part, lessened};
use super::census::telling_share;
use super::reading::games_for_each;
use super::words::listed;
use renard_core::{
    Arena, Contender, Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader, estimate,
};

/// The most parts whose worth the summary spells out.
const PARTS_TOLD: usize = 3;

pub(super) fn kind() -> StageKind {
    StageKind::new("ablate", &["without", "games", "openings"], Ablate::read)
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
struct Worth {
    part: String,
    pairs: Pentanomial,
}

impl Worth {
    fn in_words(&self) -> String {
        format!("{} ({})", self.part, Cell::Signed(estimate(self.pairs.elo()), 0))
    }
}

impl Ablate {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let (arena, player) = (stage.arena()?, stage.player("ablate")?);
        let parts = parts::read(stage, player.stand_in(), player.is_yet_to_be_made())?;
        let count = lessened(&arena, &parts, player.stand_in()).0.len();
        if count == 0 && !player.is_yet_to_be_made() {
            let cause = format!("`{}` has no weight or switch to take out", player.name());
            return Err(stage.refuse(if stage.has("without") { "without" } else { "ablate" }, cause));
        }
        let games = games_for_each(stage, count, "parts")?;
        Ok(Self { arena, player, parts, games, openings: stage.openings(Pool::Testing)? })
    }

    fn title(&self) -> String {
        format!("What each part of {} is worth", self.player.name())
    }

    fn summarise(&self, findings: &mut Findings, worths: &[Worth]) {
        let those = |test: fn(Interval) -> bool| worths.iter().filter(move |worth| test(worth.pairs.elo()));
        let gains: Vec<String> = those(|elo| elo.low > Some(0.0)).map(Worth::in_words).collect();
        let unclear: Vec<&str> = those(|elo| elo.contains(0.0)).map(|worth| worth.part.as_str()).collect();
        let losses: Vec<String> = those(|elo| elo.high.is_some_and(|high| high < 0.0)).map(Worth::in_words).collect();
        let best = match gains.len() {
            0 => String::new(),
            count if count > PARTS_TOLD => format!(", above all {}", listed(&gains[..PARTS_TOLD])),
            _ => format!(": {}", listed(&gains)),
        };
        findings.summary.push(format!(
            "In {} games each {}, {} of {} parts clearly added Elo to {}{best}.",
            Cell::Count(self.games),
            self.openings.describe(),
            gains.len(),
            worths.len(),
            self.player.name()
        ));
        if !unclear.is_empty() {
            findings.summary.push(format!("These games cannot tell the worth of {} from zero.", listed(&unclear)));
        }
        if !losses.is_empty() {
            findings.summary.push(format!("{} was stronger without {}.", self.player.name(), listed(&losses)));
        }
    }

    fn chart(&self, worths: &[Worth]) -> Chart {
        let parts = Axis::categories("", worths.iter().map(|worth| &worth.part));
        let mut chart = Chart::new("Worth of each part", ChartKind::Bars, parts, Axis::linear("Elo lost without it"));
        chart.note = format!("Whiskers are 95% intervals, from {} games each.", Cell::Count(self.games));
        let elos = worths.iter().map(|worth| estimate(worth.pairs.elo()));
        chart.series.push(Series::new("", (0..).map(f64::from).zip(elos)));
        chart
    }

    fn table(&self, worths: &[Worth]) -> Table {
        let title = format!("{} against itself without each part", self.player.name());
        let mut table = Table::new(title, ["Part", "Elo", "Score", "Telling pairs", "Games"]);
        table.headline = true;
        table.note = "Every part gets the same openings. Intervals are 95%, so chance alone takes one in twenty away \
                      from the truth. Parts can stand in for each other, so their worths do not add up. Under a limit \
                      of nodes or depth, the time that a part costs or saves does not count."
            .into();
        for Worth { part, pairs } in worths {
            table.rows.push(vec![
                part.as_str().into(),
                Cell::Signed(estimate(pairs.elo()), 0),
                Cell::Share(estimate(pairs.score()), 1),
                Cell::Share(telling_share(*pairs), 0),
                self.games.into(),
            ]);
        }
        table
    }
}

impl Stage for Ablate {
    fn plan(&self) -> Plan {
        let (player, plan) = (self.player.stand_in(), Plan::new(self.title()).comparing_by(self.games / 2));
        let (lessened, _) = lessened(&self.arena, &self.parts, player);
        lessened.iter().fold(plan, |plan, (_, without)| plan.playing(player, without, &self.openings, self.games))
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let player = run.player(&self.player)?;
        let (lessened, vital) = lessened(&self.arena, &self.parts, &player);
        let request =
            |(_, without): &(_, Contender)| Request::pairs(&player, without, &self.openings, 0..self.games / 2);
        let duels = run.duels(lessened.iter().map(request).collect())?;
        let mut worths: Vec<Worth> =
            lessened.into_iter().zip(duels).map(|((part, _), duel)| Worth { part, pairs: duel.pairs() }).collect();
        // By score, since a clean sweep has no Elo.
        let score = |worth: &Worth| worth.pairs.score().value.unwrap_or_default();
        worths.sort_by(|one, other| score(other).total_cmp(&score(one)));

        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, &worths);
        let figure = |worth: &Worth| Figure::new(format!("worth of {}", worth.part), estimate(worth.pairs.elo()));
        findings.figures = worths.iter().map(figure).collect();
        findings.show(self.chart(&worths));
        findings.show(self.table(&worths));
        if !vital.is_empty() {
            findings.show(format!("{} cannot play without {}, so that was left in.", player.name(), listed(&vital)));
        }
        Ok(findings)
    }
}
