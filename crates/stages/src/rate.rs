//! The `rate` stage: a round robin or a gauntlet, and its rating list.

use std::cmp::Ordering;

use renard_rules::Seat;
use renard_stats::{Interval, Role, Tournament};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Findings, Series, Table};
use renard_store::{Error, Result};

use super::rated_games::ROLES;
use super::tournament::{Schedule, Standings};
use super::verdict::{because_of, withheld_figure};
use super::words::{listed, quoted, role_names, some_of};
use renard_core::{Arena, Contender, Duel, Plan, PlayerRef, Run, Stage, StageKind, StageReader, estimate, names};

pub(super) fn kind() -> StageKind {
    StageKind::new("rate", &["against", "anchor", "neighbours", "games", "openings", "max_nodes"], Rate::read)
        .with_version(1)
}

struct Rate {
    arena: Arena,
    /// Those to be rated, then the opponents of a gauntlet.
    players: Vec<PlayerRef>,
    rated: usize,
    anchor: usize,
    schedule: Schedule,
}

/// What a rating list measured.
struct RateResult {
    standings: Standings,
    /// The rated players, weakest first.
    order: Vec<usize>,
    /// For each of them but the first, whether it clearly leads the one before in each role. `None` is withheld.
    steps: Vec<[Option<Ordering>; 3]>,
}

impl RateResult {
    fn withheld(&self) -> usize {
        self.steps.iter().flatten().filter(|verdict| verdict.is_none()).count()
    }
}

impl Rate {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let mut players = stage.players("rate")?;
        let rated = players.len();
        players.extend(stage.players("against")?);
        let count = players.len();
        let most = Tournament::MAX_PLAYERS;
        if rated == 0 || !(2..=most).contains(&count) {
            return Err(stage.refuse(
                "rate",
                format!("a rating list takes 2 to {most} players, at least one of them under `rate`"),
            ));
        }
        let gauntlet = count > rated;
        let anchor = match stage.path("anchor")? {
            None if gauntlet => rated,
            None => 0,
            Some(text) => {
                let by_name = players.iter().position(|player| names::alike(player.name(), &text));
                let by_settings = stage
                    .player_named(&text)
                    .ok()
                    .and_then(|named| players.iter().position(|player| player.stand_in() == named.stand_in()));
                let unknown = Error::unknown("anchor", &text, players.iter().map(PlayerRef::name));
                let anchor = by_settings.or(by_name).ok_or_else(|| stage.locate("anchor", unknown))?;
                stage.note("anchor", &anchor.to_string());
                anchor
            }
        };
        let neighbours = stage.count("neighbours", 1..=most as u64)?.map_or(count, |given| given as usize);
        if gauntlet && stage.has("neighbours") {
            return Err(
                stage.refuse("neighbours", "`neighbours` is for a round robin, and `against` makes this a gauntlet")
            );
        }
        let opponents = |one: usize| if gauntlet { rated..count } else { one + 1..count.min(one + 1 + neighbours) };
        let mut pairings: Vec<[usize; 2]> =
            (0..rated).flat_map(|one| opponents(one).map(move |other| [one, other])).collect();
        // Without a triangle of pairings, only a player who meets itself links the seats' ratings.
        if gauntlet || neighbours == 1 || count == 2 {
            pairings.push([anchor, anchor]);
        }
        Ok(Self { arena: stage.arena()?, players, rated, anchor, schedule: Schedule::read(stage, pairings)? })
    }

    fn title(&self) -> String {
        let place = if self.schedule.openings.is_start() { ", from the real start" } else { "" };
        format!("{}{place}", if self.rated < self.players.len() { "Gauntlet" } else { "Ratings" })
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<RateResult> {
        let players = self.players.iter().map(|player| run.player(player)).collect::<Result<Vec<_>>>()?;
        let standings = self.schedule.play(run, &players, self.anchor)?;
        // After a clean sweep a rating has only a bound.
        let sort_key = |player: usize| {
            let rating = standings.ratings.rating(player, Role::Overall);
            rating.value.or(rating.low).or(rating.high).unwrap_or(0.0)
        };
        let mut order: Vec<usize> = (0..self.rated).collect();
        order.sort_by(|&one, &other| sort_key(one).total_cmp(&sort_key(other)));
        let steps = order.windows(2).map(|step| standings.verdicts(step[1], step[0])).collect::<Result<_>>()?;
        Ok(RateResult { standings, order, steps })
    }

    fn present(&self, result: &RateResult) -> Findings {
        let standings = &result.standings;
        let seats = self.arena.seats();
        let mut findings = Findings::new(self.title());
        self.summarise(&mut findings, result);
        let role_seats = [None, Some(seats[0]), Some(seats[1])];
        for player in (0..self.players.len()).filter(|&player| player != self.anchor) {
            for ((role, role_name), seat) in ROLES.into_iter().zip(role_names(seats)).zip(role_seats) {
                let name = format!("Elo of {}, {role_name}", standings.name(player));
                findings.figures.push(standings.elo_figure(name, player, role).in_seat(seat));
            }
        }
        findings.show(self.chart(standings));
        findings.show(self.rating_list(standings));
        findings.show(self.cross_table(standings, "Score of the row's player against the column's".into(), |duel| {
            duel.pairs().score()
        }));
        for seat in Seat::BOTH {
            let [own, other] = [seat, seat.other()].map(|seat| seats[seat.index()]);
            let title = format!("Games that the row's player won as {own}, against the column's as {other}");
            findings.show(self.cross_table(standings, title, |duel| duel.in_seat(seat).win_rate()));
        }
        standings.present_game_stats(&mut findings, seats);
        findings.figures.push(withheld_figure(result.withheld()));
        findings
    }

    fn summarise(&self, findings: &mut Findings, result: &RateResult) {
        let RateResult { standings, order, steps } = result;
        let (top, next) = match order[..] {
            [.., next, top] => (top, next),
            _ => (order[0], self.anchor),
        };
        let lead = Cell::Signed(estimate(standings.ratings.difference(top, next, Role::Overall)), 0);
        let [top, next] = [top, next].map(|player| quoted(standings.name(player)));
        let claim = match steps.last().map(|[overall, ..]| *overall) {
            _ if result.withheld() > 0 => format!("With forfeits as losses, {top} stands at {lead} Elo from {next}"),
            None => format!("{top} stands at {lead} Elo from {next}"),
            Some(Some(Ordering::Greater)) => format!("{top} is the strongest, at {lead} Elo from {next}"),
            Some(_) => format!("{top} and {next} rate highest, and cannot be told apart: {lead} Elo"),
        };
        let games = Cell::Count(self.schedule.games());
        findings.summary.push(format!("{claim}, in {games} games {}.", standings.openings.describe()));
        findings.next = match steps.iter().all(|[overall, ..]| *overall == Some(Ordering::Greater)) {
            true => "Look in the rating list for players that are strong in only one seat.",
            false => "To settle the order of two neighbours, play a `match` between them.",
        }
        .into();
        for (role, role_name) in role_names(self.arena.seats()).into_iter().enumerate() {
            let those = |verdict: Option<Ordering>, between: &str| -> Vec<String> {
                let found = order.windows(2).zip(steps).filter(|(_, verdicts)| verdicts[role] == verdict);
                found
                    .map(|(step, _)| {
                        format!("{} {between} {}", quoted(standings.name(step[1])), quoted(standings.name(step[0])))
                    })
                    .collect()
            };
            let alike = those(Some(Ordering::Equal), "from");
            let reversed = those(Some(Ordering::Less), "is weaker than");
            let withheld = those(None, "against");
            if !withheld.is_empty() {
                let because = because_of(standings.forfeits());
                findings
                    .summary
                    .push(format!("The verdict on {}, {role_name}, is withheld, {because}.", listed(&withheld)));
            }
            if !alike.is_empty() {
                findings.summary.push(format!("These games cannot tell {}, {role_name}.", some_of(&alike)));
            }
            if !reversed.is_empty() {
                findings.summary.push(format!("Against the overall order, {} {role_name}.", listed(&reversed)));
            }
        }
        findings.warnings.extend(standings.cap_notice());
    }

    fn chart(&self, standings: &Standings) -> Chart {
        let x = Axis::categories("", (0..self.players.len()).map(|player| standings.label(player)));
        let y = Axis::linear(format!("Elo, with {} at 0", standings.name(self.anchor)));
        let mut chart = Chart::new("Rating of each player", ChartKind::Dots, x, y);
        chart.note =
            format!("Whiskers are 95% intervals. {}", standings.cap_notice().unwrap_or_default()).trim_end().into();
        for (role, name) in ROLES.into_iter().zip(role_names(self.arena.seats())) {
            let samples =
                (0..self.players.len()).map(|player| (player as f64, estimate(standings.ratings.rating(player, role))));
            chart.series.push(Series::new(name, samples));
        }
        chart
    }

    fn rating_list(&self, standings: &Standings) -> Table {
        let [_, first, second] = role_names(self.arena.seats());
        let mut table = Table::new(
            "Rating list",
            ["Player", "Elo", &first, &second, "Lead over the row above", "Games", "ms a move"],
        );
        table.note = "Maximum-likelihood ratings with 95% intervals. Games that share an opening are not counted as independent.".into();
        table.headline = true;
        for player in 0..self.players.len() {
            let signed = |interval: Interval| Cell::Signed(estimate(interval), 0);
            let lead = player
                .checked_sub(1)
                .map_or(Cell::Empty, |above| signed(standings.ratings.difference(player, above, Role::Overall)));
            let mut row = vec![standings.name(player).into()];
            row.extend(ROLES.map(|role| signed(standings.ratings.rating(player, role))));
            row.extend([
                lead,
                standings.games(player).into(),
                Cell::Number(Estimate::exact(standings.milliseconds_a_move(player)), 2),
            ]);
            table.rows.push(row);
        }
        table
    }

    /// The rows are the rated players, and the columns whoever they met.
    fn cross_table(&self, standings: &Standings, title: String, cell: impl Fn(&Duel) -> Interval) -> Table {
        let columns = if self.rated < self.players.len() { self.rated..self.players.len() } else { 0..self.rated };
        let mut table =
            Table::new(title, ["Player"].into_iter().chain(columns.clone().map(|player| standings.name(player))));
        let openings = match standings.openings.distinct {
            distinct if distinct == self.schedule.pairs_each => format!("{} openings", Cell::Count(distinct)),
            _ => format!("{} pairs of games {}", Cell::Count(self.schedule.pairs_each), standings.openings.describe()),
        };
        table.note = format!("Each row's player against each column's, over {openings}.");
        for one in 0..self.rated {
            let against = |other: usize| {
                standings
                    .duel(one, other)
                    .filter(|_| one != other)
                    .map_or(Cell::Empty, |duel| Cell::Share(estimate(cell(&duel)), 0))
            };
            table.rows.push([standings.name(one).into()].into_iter().chain(columns.clone().map(against)).collect());
        }
        table
    }
}

impl Stage for Rate {
    fn plan(&self) -> Plan {
        let players: Vec<Contender> = self.players.iter().map(|player| player.stand_in().clone()).collect();
        self.schedule.plan(&self.title(), &self.arena, &players)
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        Ok(self.present(&self.measure(run)?))
    }
}
