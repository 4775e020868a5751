//! The `curve` stage: one player's strength against its node budget, with other players marked.

use std::collections::BTreeSet;

use renard_rules::Seat;
use renard_stats::{Role, Tournament};
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Mark, Series, Table};

use super::tournament::{Schedule, Standings};
use super::verdict::{because_of, withheld_figure};
use super::words::quoted;
use renard_core::{Arena, Contender, Plan, PlayerRef, Run, Settings, Stage, StageKind, StageReader, estimate};

/// How many budgets each budget and each marked player meets. Distant ones would say little.
const NEIGHBOURS: usize = 2;

pub(super) fn kind() -> StageKind {
    StageKind::new("curve", &["nodes", "mark", "games", "openings", "max_nodes"], Curve::read).with_version(1)
}

struct Curve {
    arena: Arena,
    player: PlayerRef,
    budgets: Vec<u64>,
    marked: Vec<PlayerRef>,
    /// The player at each budget, then the marked ones, as far as they are known before the run.
    stand_ins: Vec<Contender>,
    schedule: Schedule,
}

/// The player with this budget as its only limit.
fn at_budget(arena: &Arena, player: &Contender, nodes: u64) -> Result<Contender> {
    let mut limits = Settings::default();
    limits.set_number(player.limit_keys().nodes, nodes as f64);
    Ok(arena.limited(player, &limits)?.named(&format!("{} nodes", Cell::Count(nodes))))
}

impl Curve {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let arena = stage.arena()?;
        let player = stage.player("curve")?;
        let marked = stage.players("mark")?;
        let mut budgets: Vec<u64> = stage.required("nodes")?;
        budgets.sort_unstable();
        budgets.dedup();
        let count = budgets.len();
        let most = Tournament::MAX_PLAYERS;
        if count < 2 || count + marked.len() > most {
            return Err(stage.refuse(
                "nodes",
                format!("a curve takes at least 2 budgets, and at most {most} with the marked players"),
            ));
        }
        let stand_ins =
            budgets.iter().map(|&nodes| at_budget(&arena, player.stand_in(), nodes)).collect::<Result<Vec<_>>>();
        let mut stand_ins = stand_ins.map_err(|error| stage.locate("nodes", error))?;
        let mut pairings: Vec<[usize; 2]> = (0..count)
            .flat_map(|one| (one + 1..count.min(one + 1 + NEIGHBOURS)).map(move |other| [one, other]))
            .collect();
        for player in marked.iter().map(PlayerRef::stand_in) {
            let distance = |budget: usize| libm::log(stand_ins[budget].effort() / player.effort()).abs();
            let mut nearest: Vec<usize> = (0..count).collect();
            nearest.sort_by(|&one, &other| distance(one).total_cmp(&distance(other)));
            pairings.extend(nearest[..NEIGHBOURS].iter().map(|&budget| [stand_ins.len(), budget]));
            stand_ins.push(player.clone());
        }
        Ok(Self { arena, player, budgets, marked, stand_ins, schedule: Schedule::read(stage, pairings)? })
    }

    /// The middle budget, from which the chain of games to any other is shortest.
    fn anchor(&self) -> usize {
        self.budgets.len() / 2
    }

    fn title(&self) -> String {
        format!("Strength of {} against its node budget", quoted(self.player.name()))
    }

    /// `withheld` are the budgets over which the lead of the largest depends on forfeits.
    fn present(&self, standings: &Standings, withheld: &[usize]) -> Findings {
        let rating = |index: usize| estimate(standings.ratings.rating(index, Role::Overall));
        let lead = |one: usize, other: usize| {
            Cell::Signed(estimate(standings.ratings.difference(one, other, Role::Overall)), 0)
        };

        let last = self.budgets.len() - 1;
        let mut findings = Findings::new(self.title());
        findings.summary.push(format!(
            "Going from {} to {} a move is worth {} Elo to {}, and the last step, from {}, {} ({} games {}).",
            standings.name(0),
            standings.name(last),
            lead(last, 0),
            quoted(self.player.name()),
            standings.name(last - 1),
            lead(last, last - 1),
            Cell::Count(self.schedule.games()),
            standings.openings.describe()
        ));
        findings.next =
            "Choose a budget near where the curve flattens: past it, nodes cost time and gain little.".into();
        for &budget in withheld {
            let because = because_of(standings.forfeits());
            let (largest, smaller) = (standings.name(last), standings.name(budget));
            findings.summary.push(format!("The verdict on {largest} against {smaller} is withheld, {because}."));
        }
        let mut table = Table::new("Ratings on the curve", ["Player", "Elo", "Games", "ms a move"]);
        for index in 0..standings.players.len() {
            let time = Cell::Number(Estimate::exact(standings.milliseconds_a_move(index)), 2);
            table.rows.push(vec![
                standings.name(index).into(),
                Cell::Signed(rating(index), 0),
                standings.games(index).into(),
                time,
            ]);
            if index != self.anchor() {
                let name = format!("Elo of {}", standings.name(index));
                findings.figures.push(standings.elo_figure(name, index, Role::Overall));
            }
        }
        findings.show(self.chart(standings, rating));
        findings.show(table);
        standings.present_game_stats(&mut findings, self.arena.seats());
        findings.figures.push(withheld_figure(withheld.len()));
        findings
    }

    fn chart(&self, standings: &Standings, rating: impl Fn(usize) -> Estimate) -> Chart {
        let y = Axis::linear(format!("Elo, with {} at 0", standings.name(self.anchor())));
        let mut chart =
            Chart::new("Strength against node budget", ChartKind::Lines, Axis::logarithmic("Nodes a move"), y);
        chart.series.push(Series::new(
            self.player.name(),
            self.budgets.iter().enumerate().map(|(index, &nodes)| (nodes as f64, rating(index))),
        ));
        for index in self.budgets.len()..standings.players.len() {
            let [first, second] = Seat::BOTH.map(|seat| standings.players[index].limits(seat).nodes);
            let nodes = first.filter(|_| first == second);
            chart.marks.extend(rating(index).value.map(|elo| Mark::new(standings.label(index), nodes, Some(elo))));
        }
        let marks = if self.marked.is_empty() {
            ""
        } else {
            " Marked players stand at their measured rating: as a point if they have one node budget, else as a line."
        };
        chart.note = format!("Whiskers are 95% intervals.{marks} {}", standings.cap_notice().unwrap_or_default())
            .trim_end()
            .into();
        chart
    }
}

impl Stage for Curve {
    fn plan(&self) -> Plan {
        self.schedule.plan(&self.title(), &self.arena, &self.stand_ins)
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let player = run.player(&self.player)?;
        let budgets = self.budgets.iter().map(|&nodes| at_budget(&self.arena, &player, nodes));
        let players = budgets.chain(self.marked.iter().map(|marked| run.player(marked))).collect::<Result<Vec<_>>>()?;
        let standings = self.schedule.play(run, &players, self.anchor())?;
        let last = self.budgets.len() - 1;
        let mut withheld = Vec::new();
        for budget in BTreeSet::from([0, last - 1]) {
            let [overall, ..] = standings.verdicts(last, budget)?;
            withheld.extend(overall.is_none().then_some(budget));
        }
        Ok(self.present(&standings, &withheld))
    }
}
