//! The stage's words, table and charts.

use renard_rules::Seat;
use renard_rules::fox::{FOX, HENS};
use renard_store::findings::{
    Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit, quoted_name,
};

use super::conversion;
use super::metrics::{Conversion, PlayerMetrics, SeatMetrics};

const SEATS: [(Seat, &str); 2] = [(HENS, "hens"), (FOX, "fox")];
/// Above this share of repeated games, the intervals claim too much.
const MOST_DUPLICATES: f64 = 0.02;

/// One thing that is measured for each player and side.
struct Measure {
    name: &'static str,
    metric: &'static str,
    unit: Unit,
    title: &'static str,
    axis: fn() -> Axis,
    note: &'static str,
    of: fn(&SeatMetrics) -> Estimate,
}

const MEASURES: [Measure; 3] = [
    Measure {
        name: "share kept",
        metric: "share_kept",
        unit: Unit::Share,
        title: "Openings that each player kept: won ones as hens, tenable ones as fox",
        axis: || Axis::shares("Share of the openings that were its to keep"),
        note: "As hens: won openings that it went on to win. As fox: openings that can be held and that it did not lose.",
        of: SeatMetrics::kept_rate,
    },
    Measure {
        name: "blunder rate",
        metric: "blunder_rate",
        unit: Unit::Share,
        title: "Wins and holds thrown away",
        axis: || Axis::shares("Share of the moves where it could"),
        note: "Only positions count in which the player had the win or the hold, and some legal move gave it up.",
        of: SeatMetrics::blunder_rate,
    },
    Measure {
        name: "moves wasted",
        metric: "moves_wasted",
        unit: Unit::Number,
        title: "Moves wasted",
        axis: || Axis::linear("Moves wasted for each move played"),
        note: "In positions that the hens win: how much longer they make the win, or how much shorter the fox makes his defence.",
        of: SeatMetrics::wasted_a_move,
    },
];

pub(super) fn title(opposition: &str) -> String {
    format!("Accuracy against {opposition}")
}

pub(super) fn present(opposition: &str, opponent: &str, players: &[PlayerMetrics]) -> Findings {
    let mut findings = Findings::new(title(opposition));
    findings.summary.push(summary(opposition, players));
    findings.next = "To see where a game was thrown away, `review` it.".into();
    findings.show(table(players));
    for measure in &MEASURES {
        let chart = chart(measure, players);
        if !chart.series.is_empty() {
            findings.show(chart);
        }
        for (player, (seat, side)) in players.iter().flat_map(|player| SEATS.map(|seat| (player, seat))) {
            let name = format!("{} of {} as {side}", measure.name, player.name);
            let value = (measure.of)(player.in_seat(seat));
            if value.value.is_some() && findings.figure(&name).is_none() {
                let figure = Figure::new(name, value).measuring(measure.metric, measure.unit);
                findings.figures.push(figure.of(&player.name).against(opponent).in_seat(Some(side)));
            }
        }
    }
    conversion::present(&mut findings, opponent, players);
    if players.iter().all(|player| player.in_seat(HENS).wasted_a_move().value.is_none()) {
        findings.show("Moves wasted are measured only with the distance table: `renard solve --distance`.".to_owned());
    }
    for player in players.iter().filter(|player| player.duplicates() as f64 > MOST_DUPLICATES * player.games() as f64) {
        findings.warnings.push(format!(
            "{} of {}'s {} games repeated an earlier one move for move, so they show fewer situations than their number suggests. Use more openings, or players that vary.",
            Cell::Count(player.duplicates()),
            quoted_name(&player.name),
            Cell::Count(player.games())
        ));
    }
    findings
}

/// Who kept most in each seat, and who least.
fn summary(opposition: &str, players: &[PlayerMetrics]) -> String {
    let sentence = |(seat, verb, kind): (Seat, &str, &str)| {
        let rates = players.iter().map(|player| (quoted_name(&player.name), player.in_seat(seat).kept_rate()));
        let mut rates: Vec<_> = rates.filter(|(_, rate)| rate.value.is_some()).collect();
        rates.sort_by(|one, other| one.1.value.unwrap_or(0.0).total_cmp(&other.1.value.unwrap_or(0.0)));
        // Every player has the same openings.
        let games = Cell::Count(players.first()?.in_seat(seat).kept().1);
        let (best, most) = rates.pop()?;
        let worst = rates.first().map(|(worst, least)| format!(", and {worst} {}", Cell::Share(*least, 0)));
        Some(format!("{best} {verb} {} of {games} {kind} openings{}.", Cell::Share(most, 0), worst.unwrap_or_default()))
    };
    let sentences = [(HENS, "as hens wins", "won"), (FOX, "as fox holds", "tenable")].map(sentence);
    format!("Against {opposition}, {}", sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn table(players: &[PlayerMetrics]) -> Table {
    let columns = ["Player", "Side", "Kept", "Of games", "Thrown away", "Of moves", "Wasted a move", "Dithered"];
    let mut table = Table::new("Accuracy by player and side", columns);
    table.headline = true;
    table.note = "Kept: won openings won, or tenable ones held. Thrown away: blunders, the moves that gave up the win or the hold, \
        among those that could. Dithered: games that ended by repetition or the move cap with the board still won. \
        Intervals are 95%."
        .into();
    let known = |value: Estimate, cell: fn(Estimate, u8) -> Cell, decimals| match value.value {
        Some(_) => cell(value, decimals),
        None => Cell::Empty,
    };
    for (player, (seat, name)) in players.iter().flat_map(|player| SEATS.map(|seat| (player, seat))) {
        let side = player.in_seat(seat);
        table.rows.push(vec![
            player.name.as_str().into(),
            name.into(),
            known(side.kept_rate(), Cell::Share, 0),
            side.kept().1.into(),
            known(side.blunder_rate(), Cell::Share, 2),
            side.chances().into(),
            known(side.wasted_a_move(), Cell::Number, 2),
            if seat == HENS {
                (side.ended(Conversion::Repeated) + side.ended(Conversion::Capped)).into()
            } else {
                Cell::Empty
            },
        ]);
    }
    table
}

fn chart(measure: &Measure, players: &[PlayerMetrics]) -> Chart {
    let x = Axis::categories("Player", players.iter().map(|player| player.name.as_str()));
    let mut chart = Chart::new(measure.title, ChartKind::Bars, x, (measure.axis)());
    chart.note = format!("{} Whiskers are 95% intervals.", measure.note);
    for (seat, name) in SEATS {
        let samples = (0..).zip(players).map(|(x, player)| (f64::from(x), (measure.of)(player.in_seat(seat))));
        let series = Series::new(format!("as {name}"), samples.filter(|(_, value)| value.value.is_some()));
        if !series.samples.is_empty() {
            chart.series.push(series);
        }
    }
    chart
}
