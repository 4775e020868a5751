//! What became of the games that the hens had won on the board.

use renard_harness::estimate;
use renard_rules::fox::HENS;
use renard_stats::share;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table};

use super::ledger::{Fate, Ledger};

const FATES: [(Fate, &str); 4] = [
    (Fate::Won, "Won"),
    (Fate::ThrownAway, "Thrown away"),
    (Fate::Repeated, "Lost by repetition"),
    (Fate::Capped, "Ran to the cap"),
];

pub(super) fn report(findings: &mut Findings, ledgers: &[Ledger]) {
    let ledgers: Vec<&Ledger> = ledgers.iter().filter(|ledger| ledger.side(HENS).wins_had() > 0).collect();
    if ledgers.is_empty() {
        return;
    }
    findings.summary.extend(summary(&ledgers));
    findings.show(table(&ledgers));
    findings.show(chart(&ledgers));
    for ledger in ledgers {
        for (fate, words) in &FATES[2..] {
            let name = format!("won games of {}: {}", ledger.name, words.to_lowercase());
            if findings.figure(&name).is_none() {
                findings.figures.push(Figure::new(name, rate(ledger, *fate)));
            }
        }
    }
}

fn rate(ledger: &Ledger, fate: Fate) -> Estimate {
    estimate(share(ledger.side(HENS).ended(fate), ledger.side(HENS).wins_had()))
}

fn summary(ledgers: &[&Ledger]) -> Vec<String> {
    let sentence = |ledger: &&Ledger| {
        let (side, name) = (ledger.side(HENS), &ledger.name);
        let counts = [side.ended(Fate::Repeated), side.ended(Fate::Capped), side.wins_had()];
        let [repeated, capped, all] = counts.map(Cell::Count);
        (counts[0] + counts[1] > 0).then(|| {
            format!("Of {all} won games as hens, {name} lost {repeated} by repetition and let {capped} run to the cap.")
        })
    };
    let mut sentences: Vec<String> = ledgers.iter().filter_map(sentence).collect();
    if sentences.len() < ledgers.len() {
        let nobody = if sentences.is_empty() { "No player" } else { "No other player" };
        sentences.push(format!("{nobody} lost a won game by repetition, or let one run to the cap."));
    }
    sentences
}

fn table(ledgers: &[&Ledger]) -> Table {
    let columns = ["Player", "Won games"].into_iter().chain(FATES.map(|(_, words)| words));
    let mut table = Table::new("What became of the hens' won games", columns);
    table.note = "A won game is one in which the table gave the hens a win at some time. Those lost by repetition or \
        run to the cap were still won on the board at the end. The fox has no such row, since the table does not tell \
        his wins from his draws. Intervals are 95%."
        .into();
    for ledger in ledgers {
        let mut row = vec![ledger.name.as_str().into(), ledger.side(HENS).wins_had().into()];
        row.extend(FATES.map(|(fate, _)| Cell::Share(rate(ledger, fate), 0)));
        table.rows.push(row);
    }
    table
}

fn chart(ledgers: &[&Ledger]) -> Chart {
    let players = Axis::categories("", ledgers.iter().map(|ledger| ledger.name.as_str()));
    let shares = Axis::shares("Share of its won games as hens");
    let mut chart = Chart::new("How the hens' won games ended", ChartKind::StackedBars, players, shares);
    for (fate, words) in FATES {
        let shares = ledgers.iter().map(|ledger| Estimate::new(rate(ledger, fate).value, None, None));
        chart.series.push(Series::new(words.to_lowercase(), (0..).map(f64::from).zip(shares)));
    }
    chart
}
