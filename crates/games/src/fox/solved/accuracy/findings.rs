//! The stage's words, table and charts.

use renard_rules::Seat;
use renard_rules::fox::{FOX, HENS};
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table};

use super::fates;
use super::ledger::{Fate, Ledger, Side};

const SEATS: [(Seat, &str); 2] = [(HENS, "hens"), (FOX, "fox")];
/// Above this share of repeated games, the intervals claim too much.
const TOO_MANY_DUPLICATES: f64 = 0.02;

/// One thing that is measured for each player and side.
struct Measure {
    name: &'static str,
    title: &'static str,
    axis: fn() -> Axis,
    note: &'static str,
    of: fn(&Side) -> Estimate,
}

const MEASURES: [Measure; 3] = [
    Measure {
        name: "share kept",
        title: "Wins converted and holds kept",
        axis: || Axis::shares("Share of the openings that were its to keep"),
        note: "As hens: won openings that it went on to win. As fox: openings that can be held and that it did not lose.",
        of: Side::kept_rate,
    },
    Measure {
        name: "blunder rate",
        title: "Wins and holds thrown away",
        axis: || Axis::shares("Share of the moves where it could"),
        note: "Only positions count in which the player had the win or the hold, and some legal move gave it up.",
        of: Side::blunder_rate,
    },
    Measure {
        name: "moves wasted",
        title: "Moves wasted",
        axis: || Axis::linear("Moves wasted for each move played"),
        note: "In positions that the hens win: how much longer they make the win, or how much shorter the fox makes his defence.",
        of: Side::wasted_a_move,
    },
];

pub(super) fn title(opposition: &str) -> String {
    format!("Accuracy against {opposition}")
}

pub(super) fn of(opposition: &str, ledgers: &[Ledger]) -> Findings {
    let mut findings = Findings::new(title(opposition));
    findings.summary = summary(opposition, ledgers);
    findings.show(table(ledgers));
    for measure in &MEASURES {
        let chart = chart(measure, ledgers);
        if !chart.series.is_empty() {
            findings.show(chart);
        }
        for (ledger, (seat, side)) in ledgers.iter().flat_map(|ledger| SEATS.map(|seat| (ledger, seat))) {
            let (name, value) =
                (format!("{} of {} as {side}", measure.name, ledger.name), (measure.of)(ledger.side(seat)));
            if value.value.is_some() && findings.figure(&name).is_none() {
                findings.figures.push(Figure::new(name, value));
            }
        }
    }
    fates::report(&mut findings, ledgers);
    if ledgers.iter().all(|ledger| ledger.side(HENS).wasted_a_move().value.is_none()) {
        findings.show("Moves wasted are measured only with the distance table: `renard solve --distance`.".to_owned());
    }
    for ledger in
        ledgers.iter().filter(|ledger| ledger.duplicates() as f64 > TOO_MANY_DUPLICATES * ledger.games() as f64)
    {
        findings.warnings.push(format!(
            "{} of {}'s {} games repeated an earlier one move for move, so they show fewer situations than their number suggests.",
            Cell::Count(ledger.duplicates()),
            ledger.name,
            Cell::Count(ledger.games())
        ));
    }
    findings
}

/// What the players kept in each seat, and then how often they blundered there.
fn summary(opposition: &str, ledgers: &[Ledger]) -> Vec<String> {
    let each = |seat, rate: fn(&Side) -> Estimate, decimals| {
        let rates = ledgers.iter().map(|ledger| (&ledger.name, rate(ledger.side(seat))));
        let known = rates.filter(|(_, rate)| rate.value.is_some());
        let rates: Vec<String> = known.map(|(name, rate)| format!("{name} {}", Cell::Share(rate, decimals))).collect();
        (!rates.is_empty()).then(|| rates.join(", "))
    };
    let kept = [(HENS, "Games won as hens", "won"), (FOX, "Games held as fox", "tenable")].map(|(seat, what, kind)| {
        // Every player has the same openings.
        let (games, rates) = (Cell::Count(ledgers.first()?.side(seat).kept().1), each(seat, Side::kept_rate, 0)?);
        Some(format!("{what} against {opposition}, out of {games} with a {kind} opening: {rates}."))
    });
    let blunders = [(HENS, "hens", "win"), (FOX, "fox", "hold")].map(|(seat, side, stake)| {
        let rates = each(seat, Side::blunder_rate, 1)?;
        Some(format!("Blunders as {side}, among the moves that could give up the {stake}: {rates}."))
    });
    kept.into_iter().chain(blunders).flatten().collect()
}

fn table(ledgers: &[Ledger]) -> Table {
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
    for (ledger, (seat, name)) in ledgers.iter().flat_map(|ledger| SEATS.map(|seat| (ledger, seat))) {
        let side = ledger.side(seat);
        table.rows.push(vec![
            ledger.name.as_str().into(),
            name.into(),
            known(side.kept_rate(), Cell::Share, 0),
            side.kept().1.into(),
            known(side.blunder_rate(), Cell::Share, 2),
            side.chances().into(),
            known(side.wasted_a_move(), Cell::Number, 2),
            if seat == HENS { (side.ended(Fate::Repeated) + side.ended(Fate::Capped)).into() } else { Cell::Empty },
        ]);
    }
    table
}

fn chart(measure: &Measure, ledgers: &[Ledger]) -> Chart {
    let players = Axis::categories("Player", ledgers.iter().map(|ledger| ledger.name.as_str()));
    let mut chart = Chart::new(measure.title, ChartKind::Bars, players, (measure.axis)());
    chart.note = format!("{} Whiskers are 95% intervals.", measure.note);
    for (seat, name) in SEATS {
        let samples = (0..).zip(ledgers).map(|(x, ledger)| (f64::from(x), (measure.of)(ledger.side(seat))));
        let series = Series::new(format!("as {name}"), samples.filter(|(_, value)| value.value.is_some()));
        if !series.samples.is_empty() {
            chart.series.push(series);
        }
    }
    chart
}
