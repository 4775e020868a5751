use renard_report::{compare, plain_table};
use renard_store::findings::{Block, Estimate, Figure, Findings};

use crate::samples::about;

fn section(title: &str, figures: &[(&str, Estimate)]) -> Findings {
    let mut findings = Findings::new(title);
    findings.figures = figures.iter().map(|&(name, estimate)| Figure::new(name, estimate)).collect();
    findings
}

fn compared<const N: usize>(runs: [Vec<Findings>; N]) -> Vec<Findings> {
    compare(&["A", "B", "C"].map(String::from).into_iter().zip(runs).collect::<Vec<_>>())
}

fn difference(first: Estimate, second: Estimate) -> Option<Estimate> {
    let sections = compared([first, second].map(|estimate| vec![section("", &[("Elo", estimate)])]));
    sections[0].figure("Elo").map(|figure| figure.estimate)
}

#[test]
fn two_runs_get_their_shared_figures_and_the_differences() {
    let first = section("Match", &[("Elo", about(100.0, 30.0)), ("score", about(0.5, 0.03)), ("own", about(1.0, 1.0))]);
    let second = section("Match", &[("score", about(0.52, 0.04)), ("Elo", about(180.0, 40.0))]);
    let sections = compared([vec![first], vec![second]]);
    let [Block::Table(table), Block::Chart(_), Block::Chart(_)] = &sections[0].blocks[..] else { panic!() };
    let rows: Vec<_> =
        plain_table(table).lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows[2..], ["Elo 100 ± 30 180 ± 40 +80 ± 50", "score 0.500 ± 0.030 0.520 ± 0.040 +0.020 ± 0.050"]);
    assert!(sections[0].summary[0].contains("1 of 2 figures"));
    assert_eq!(sections[0].summary[1..], ["Elo: +80 ± 50 from A to B."]);
}

#[test]
fn a_difference_claims_no_more_than_its_parts() {
    let at_least = Estimate::new(Some(10.0), Some(6.0), None);
    assert_eq!(difference(about(0.0, 3.0), at_least), Some(Estimate::new(Some(10.0), Some(5.0), None)));
    assert_eq!(difference(at_least, about(0.0, 3.0)), Some(Estimate::new(Some(-10.0), None, Some(-5.0))));
    assert_eq!(difference(Estimate::exact(2.0), Estimate::exact(5.0)), Some(Estimate::exact(3.0)));
    assert_eq!(difference(about(0.0, 3.0), Estimate::new(None, Some(300.0), None)), None);
}

#[test]
fn sections_match_by_title_and_then_by_position() {
    let one = |title, value| section(title, &[("Elo", Estimate::exact(value))]);
    let sections = compared([
        vec![one("Tune", 1.0), one("Rate", 10.0), one("a against b", 100.0)],
        vec![one("Rate", 30.0), one("Tune", 2.0), one("a against c", 400.0)],
    ]);
    let found: Vec<_> = sections.iter().map(|of| (of.title.as_str(), of.figures[0].estimate.value.unwrap())).collect();
    assert_eq!(found, [("Tune", 1.0), ("Rate", 20.0), ("a against b / a against c", 300.0)]);
}

#[test]
fn three_runs_get_their_range_and_keep_their_warnings() {
    let mut runs = [50.0, 20.0, 90.0].map(|elo| vec![section("Match", &[("Elo", about(elo, 10.0))])]);
    runs[1][0].warnings.push("Few pairs told the players apart.".into());
    let sections = compared(runs);
    assert_eq!(sections[0].summary, ["Elo ranges from 20 ± 10 in B to 90 ± 10 in C."]);
    assert_eq!(sections[0].warnings, ["B: Few pairs told the players apart."]);
}

#[test]
fn runs_with_nothing_in_common_say_so() {
    for sections in [compared([]), compared([vec![section("Match", &[("Elo", about(1.0, 1.0))])], vec![]])] {
        assert!(sections[0].summary[0].contains("no figure in common"));
    }
}
