//! What became of the games that the hens had won on the board.

use renard_harness::estimate;
use renard_rules::fox::HENS;
use renard_stats::share;
use renard_store::findings::{
    Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Series, Table, Unit, quoted_name,
};

use super::metrics::{Conversion, PlayerMetrics};

const CONVERSIONS: [(Conversion, &str); 4] = [
    (Conversion::Won, "Won"),
    (Conversion::ThrownAway, "Thrown away"),
    (Conversion::Repeated, "Lost by repetition"),
    (Conversion::Capped, "Ran to the cap"),
];

pub(super) fn present(findings: &mut Findings, opponent: &str, players: &[PlayerMetrics]) {
    let players: Vec<&PlayerMetrics> = players.iter().filter(|player| player.in_seat(HENS).wins_had() > 0).collect();
    if players.is_empty() {
        return;
    }
    findings.summary.push(summary(&players));
    findings.show(table(&players));
    findings.show(chart(&players));
    for player in players {
        for ((conversion, words), metric) in CONVERSIONS[2..].iter().zip(["wins_repeated", "wins_capped"]) {
            let name = format!("won games of {}: {}", player.name, words.to_lowercase());
            if findings.figure(&name).is_none() {
                let figure = Figure::new(name, rate(player, *conversion)).measuring(metric, Unit::Share);
                findings.figures.push(figure.of(&player.name).against(opponent).in_seat(Some("hens")));
            }
        }
    }
}

fn rate(player: &PlayerMetrics, conversion: Conversion) -> Estimate {
    estimate(share(player.in_seat(HENS).ended(conversion), player.in_seat(HENS).wins_had()))
}

fn summary(players: &[&PlayerMetrics]) -> String {
    let dithered = |player: &PlayerMetrics| {
        player.in_seat(HENS).ended(Conversion::Repeated) + player.in_seat(HENS).ended(Conversion::Capped)
    };
    match players.iter().max_by_key(|player| dithered(player)).filter(|player| dithered(player) > 0) {
        None => "No player lost a won game by repetition, or let one run to the cap.".into(),
        Some(worst) => format!(
            "{} dithered most: it let {} of {} won games as hens end by repetition or the cap.",
            quoted_name(&worst.name),
            Cell::Count(dithered(worst)),
            Cell::Count(worst.in_seat(HENS).wins_had())
        ),
    }
}

fn table(players: &[&PlayerMetrics]) -> Table {
    let columns = ["Player", "Won games"].into_iter().chain(CONVERSIONS.map(|(_, words)| words));
    let mut table = Table::new("What became of the hens' won games", columns);
    table.note = "A won game is one in which the table gave the hens a win at some time. Those lost by repetition or \
        run to the cap were still won on the board at the end. The fox has no such row, since the table does not tell \
        his wins from his draws. Intervals are 95%."
        .into();
    for player in players {
        let mut row = vec![player.name.as_str().into(), player.in_seat(HENS).wins_had().into()];
        row.extend(CONVERSIONS.map(|(conversion, _)| Cell::Share(rate(player, conversion), 0)));
        table.rows.push(row);
    }
    table
}

fn chart(players: &[&PlayerMetrics]) -> Chart {
    let x = Axis::categories("", players.iter().map(|player| player.name.as_str()));
    let shares = Axis::shares("Share of its won games as hens");
    let mut chart = Chart::new("How the hens' won games ended", ChartKind::StackedBars, x, shares);
    for (conversion, words) in CONVERSIONS {
        let shares = players.iter().map(|player| Estimate::new(rate(player, conversion).value, None, None));
        chart.series.push(Series::new(words.to_lowercase(), (0..).map(f64::from).zip(shares)));
    }
    chart
}
