//! Made-up findings in the shapes that real stages give.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use renard_report::Report;
use renard_store::findings::*;

const LEVELS: [&str; 5] = ["Débutant", "Amateur", "Intermédiaire", "Expert", "Maître"];
const RATINGS: [f64; 5] = [0.0, 212.0, 455.0, 671.0, 748.0];

pub(crate) fn about(value: f64, margin: f64) -> Estimate {
    Estimate::new(Some(value), Some(value - margin), Some(value + margin))
}

fn in_order(name: &str, estimates: impl IntoIterator<Item = Estimate>) -> Series {
    Series::new(name, (0..).map(f64::from).zip(estimates))
}

pub(crate) fn report() -> Report {
    let mut report = Report::default();
    report.title = "Quick start".into();
    report.subtitle = "Fox and Hens · 14,000 games · seed 1".into();
    report.notices.push("This run is not complete: its last stage has 600 games still to play.".into());
    report.sections = vec![tuning(), ladder(), others()];
    report.facts = vec![("Run".into(), "quickstart-3fa9c1".into()), ("Digest".into(), "9c1e07b2".repeat(8))];
    report.commands.push("renard run experiments/quickstart.toml --seed 1".into());
    report.sources.push(("quickstart.toml".into(), "game = \"fox\"\n\n[[stage]]\ntune = \"guess\"\n".into()));
    report
}

fn paths(title: &str, names: impl Iterator<Item = String>, steps: u32) -> Chart {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut chart = Chart::new(title, ChartKind::Lines, Axis::linear("Games played"), Axis::linear("Weight"));
    for (place, name) in names.enumerate() {
        let (mut weight, goal) = (5.0, (place * 37 % 50) as f64 - 12.0);
        let mut step = |step: u32| {
            let noise = f64::from(random.next_u32()) / f64::from(u32::MAX) - 0.5;
            weight += (goal - weight) * 4.0 / f64::from(steps) + noise * 20.0 / f64::from(steps).sqrt();
            (f64::from(step) * 10_000.0 / f64::from(steps), Estimate::exact(weight))
        };
        chart.series.push(Series::new(name, (0..=steps).map(&mut step)));
    }
    chart
}

fn tuning() -> Findings {
    let mut findings = Findings::new("Tuning guess");
    findings.summary.push("tuned is 88 ± 14 Elo stronger than guess, over 2,000 games on unseen openings.".into());
    findings.warnings.push("The weight of fox_mobility barely moved: it may not matter, or need more games.".into());
    findings.show("Each step plays two nudged copies against each other, and moves towards the winner.".to_string());
    let names = ["advancement", "fox_area", "fox_mobility", "cohesion"].map(String::from);
    findings.show(paths("Each weight's path", names.into_iter(), 5_000));
    let openings = Axis::categories("", ["Unseen openings", "From the real start"]);
    let mut gain = Chart::new("Tuned against untuned", ChartKind::Dots, openings, Axis::linear("Elo gained"));
    gain.series.push(in_order("", [about(88.0, 14.0), about(12.0, 19.0)]));
    gain.marks.push(Mark::new("no gain", None, Some(0.0)));
    findings.show(gain);
    findings.players.push(SavedPlayer::new("tuned", r#"{"weights":{"hen_count":100,"advancement":11}}"#));
    findings
}

fn ladder() -> Findings {
    let mut findings = Findings::new("The five levels");
    findings.summary.push("Maître is strongest, 748 ± 41 Elo above Débutant, over 2,000 games.".into());
    findings.summary.push("The smallest step is from Expert to Maître: 77 ± 24 Elo.".into());
    let mut table = Table::new("Ratings", ["Level", "Elo", "As hens", "As fox", "Score", "Games"]);
    table.note = "Intervals are 95%. Débutant is the anchor.".into();
    for (level, elo) in LEVELS.into_iter().zip(RATINGS) {
        let rating = |shift| Cell::Signed(about(elo + shift, 20.0 + elo / 35.0), 0);
        let score = Cell::Share(about(0.1 + elo / 1e3, 0.02), 1);
        table.rows.push(vec![level.into(), rating(0.0), rating(-60.0), rating(60.0), score, 1_600.into()]);
    }
    findings.show(table);

    let levels = Axis::categories("Level", LEVELS);
    let mut ratings = Chart::new("Rating of each level", ChartKind::Dots, levels.clone(), Axis::linear("Elo"));
    for (name, shift) in [("overall", 0.0), ("as hens", -60.0), ("as fox", 60.0)] {
        ratings.series.push(in_order(name, RATINGS.map(|elo| about(elo + shift * (1.0 - elo / 400.0), 35.0))));
    }
    ratings.series[1].samples[4].y = Estimate::new(None, Some(790.0), None);
    ratings.note = "An arrow is a bound: Maître lost no game as hens.".into();
    findings.show(ratings);

    let strength = |nodes: f64| 780.0 * nodes.sqrt() / (nodes.sqrt() + 25.0);
    let mut curve =
        Chart::new("Strength against nodes", ChartKind::Lines, Axis::logarithmic("Nodes a move"), Axis::linear("Elo"));
    let budgets = (0..10).map(|power| 10.0 * 3f64.powi(power));
    curve.series.push(Series::new("tuned", budgets.clone().map(|nodes| (nodes, about(strength(nodes), 28.0)))));
    curve.series.push(Series::new("guess", budgets.map(|nodes| (nodes, about(0.85 * strength(nodes) - 30.0, 28.0)))));
    let marked = LEVELS.into_iter().zip([20.0, 150.0, 1_500.0, 100_000.0, 150_000.0]);
    curve.marks = marked.clone().map(|(level, nodes)| Mark::new(level, Some(nodes), Some(strength(nodes)))).collect();
    findings.show(curve.clone());
    curve.marks = marked.map(|(level, nodes)| Mark::new(level, Some(nodes), None)).collect();
    findings.show(curve);

    let mut cross =
        Chart::new("Cross table", ChartKind::HeatMap, Axis::categories("Opponent", LEVELS), Axis::shares("Player"));
    cross.colour_label = "Score".into();
    for (level, elo) in LEVELS.into_iter().zip(RATINGS) {
        let score = |other: f64| about(1.0 / (1.0 + 10f64.powf((other - elo) / 400.0)), 0.02);
        cross
            .series
            .push(in_order(level, RATINGS.map(|other| if other == elo { Estimate::default() } else { score(other) })));
    }
    findings.show(cross);

    let mut endings =
        Chart::new("How games ended", ChartKind::StackedBars, levels, Axis::shares("Share of games as hens"));
    let reasons = [
        ("coop filled", 0.1, 0.12),
        ("fox trapped", 0.05, 0.04),
        ("too few hens", 0.7, -0.15),
        ("repetition", 0.15, -0.01),
    ];
    for (reason, first, step) in reasons {
        endings.series.push(in_order(reason, (0..5).map(|level| Estimate::exact(first + step * f64::from(level)))));
    }
    findings.show(endings);
    findings
}

fn others() -> Findings {
    let mut findings = Findings::new("Sweeps, ablations and puzzles");
    findings.summary.push("Advancement 12 with fox area 6 did best, by 40 ± 25 Elo over 400 games.".into());
    let mut sweep =
        Chart::new("Two weights", ChartKind::HeatMap, Axis::linear("advancement"), Axis::linear("fox_area"));
    sweep.colour_label = "Elo against guess".into();
    for row in (0..6).map(f64::from) {
        let elo = |x: f64| about(40.0 - (x - 12.0).powi(2) / 2.0 - 6.0 * (row - 3.0).powi(2), 25.0);
        sweep
            .series
            .push(Series::new((2.0 * row).to_string(), (0..9).map(|x| 3.0 * f64::from(x)).map(|x| (x, elo(x)))));
    }
    sweep.marks.push(Mark::new("best", Some(12.0), Some(3.0)));
    findings.show(sweep);

    let parts = [
        "transposition table",
        "late move reductions",
        "quiescence over chains of jumps",
        "killers",
        "history",
        "aspiration windows",
        "hen_count",
        "fox_area",
    ];
    let mut ablation = Chart::new(
        "What each part is worth",
        ChartKind::Bars,
        Axis::categories("Switched off", parts),
        Axis::linear("Elo"),
    );
    ablation
        .series
        .push(in_order("Elo", [-61.0, -24.0, -140.0, -9.0, 6.0, -3.0, -310.0, -75.0].map(|elo| about(elo, 15.0))));
    findings.show(ablation);

    let mut wins = Chart::new(
        "Wins of simulated players",
        ChartKind::Bars,
        Axis::categories("Level", LEVELS),
        Axis::shares("Games won"),
    );
    for (name, best) in [("novice", 0.7), ("casual", 0.85), ("club", 0.96)] {
        wins.series.push(in_order(name, RATINGS.map(|elo| about(best * (1.0 - elo / 800.0), 0.03))));
    }
    wins.marks.push(Mark::new("asked", None, Some(0.7)));
    findings.show(wins);

    let mut survival =
        Chart::new("Still winnable", ChartKind::Lines, Axis::linear("Jumps"), Axis::logarithmic("Share of positions"));
    survival.y.shares = true;
    let share = |jumps: f64| (-jumps * jumps / 130.0).exp();
    let sample = |jumps: f64| (jumps, about(share(jumps), share(jumps) * jumps / 50.0));
    survival.series.push(Series::new("random play", (0..35).map(f64::from).map(sample)));
    findings.show(survival);
    findings.show(paths("Fifteen weights", (1..=15).map(|place| format!("weight {place}")), 200));
    findings.show(Gallery::new("A solution", (0..7).map(board).collect()));
    findings
}

fn board(jumps: u8) -> Drawing {
    let corners = vec![[-0.7, -0.7], [5.7, -0.7], [5.7, 5.7], [-0.7, 5.7]];
    let mut shapes = vec![Shape::Polygon { corners, paint: [240, 228, 205] }];
    for hole in 0..36u8 {
        let (radius, paint) = if hole * 7 % 36 > jumps * 4 { (0.36, [60, 70, 90]) } else { (0.14, [190, 175, 150]) };
        shapes.push(Shape::Disc { centre: [f32::from(hole % 6), f32::from(hole / 6)], radius, paint });
    }
    shapes.push(Shape::Line { through: vec![[2.0, 0.0], [2.0, 2.0]], width: 0.12, paint: [213, 94, 0] });
    shapes.push(Shape::Label { centre: [0.0, -1.2], size: 0.6, text: "a".into(), paint: [90, 90, 90] });
    Drawing::new(format!("After {} jumps", 4 * jumps), shapes)
}
