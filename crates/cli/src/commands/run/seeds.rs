//! `run --seeds`: how much the findings owe to the seed.

use std::ops::RangeInclusive;

use renard_harness::estimate;
use renard_report::{Report, compare};
use renard_store::findings::{Cell, Estimate, Figure, Findings, Table};
use renard_store::run::StoredRun;
use renard_store::{Result, text};
use serde_json::json;

use crate::console::Console;
use crate::publish;

const MOST_SEEDS: u64 = 100;

pub(super) fn read(text: &str) -> std::result::Result<RangeInclusive<u64>, String> {
    let ends = text.split_once("..").and_then(|(first, last)| {
        Some((first.trim().parse().ok()?, last.trim_start_matches('=').trim().parse().ok()?))
    });
    match ends {
        Some((first, last)) if first <= last && last - first < MOST_SEEDS => Ok(first..=last),
        _ => Err(format!("write a range like 1..10, of at most {MOST_SEEDS} seeds")),
    }
}

fn spread(runs: &[(String, Vec<Findings>)]) -> Findings {
    let mut findings = Findings::new(format!("Spread over {} seeds", runs.len()));
    let mut table = Table::new("Each figure over the seeds", ["Stage", "Figure", "Mean", "Lowest", "Highest", "Seeds"]);
    table.note = "The mean has a 95% interval, from the spread between seeds. A seed for which a figure has only a bound is left out of its row.".into();
    table.headline = true;
    for (stage, section) in runs[0].1.iter().enumerate() {
        for Figure { name, .. } in &section.figures {
            let values: Vec<f64> =
                runs.iter().filter_map(|(_, sections)| sections.get(stage)?.figure(name)?.estimate.value).collect();
            let ends = [f64::min, f64::max].map(|end| Estimate::new(values.iter().copied().reduce(end), None, None));
            let mean = estimate(renard_stats::mean(&values));
            let decimals = if values.iter().all(|value| value.abs() <= 1.0) { 3 } else { 1 };
            let mut row = vec![section.title.as_str().into(), name.as_str().into()];
            row.extend([mean, ends[0], ends[1]].map(|number| Cell::Number(number, decimals)));
            row.push((values.len() as u64).into());
            table.rows.push(row);
            findings.figures.push(Figure::new(format!("{}. {}: {name}", stage + 1, section.title), mean));
        }
    }
    findings.summary.push(format!(
        "The experiment was run with {} seeds. The table gives each figure's mean and range.",
        runs.len()
    ));
    findings.show(table);
    findings
}

pub(super) fn report_spread(console: &Console, runs: &[StoredRun]) -> Result<()> {
    let labelled = runs
        .iter()
        .map(|run| Ok((format!("seed {}", run.manifest().seed), run.findings()?)))
        .collect::<Result<Vec<_>>>()?;
    let (first, spread) = (runs[0].manifest(), [spread(&labelled)]);
    let ids: Vec<&str> = runs.iter().map(|run| run.manifest().id.as_str()).collect();
    let mut report = Report::default();
    report.title = format!("{}, over {} seeds", first.name, runs.len());
    report.subtitle.clone_from(&first.game_title);
    report.sections = [spread.to_vec(), compare(&labelled)].concat();
    report.facts =
        labelled.iter().zip(&ids).map(|((seed, _), id)| (format!("Run with {seed}"), (*id).to_owned())).collect();
    report.commands =
        vec![format!("renard run {} --seeds {}..{}", first.id, first.seed, first.seed + (runs.len() as u64 - 1))];
    let page = report.write(&console.reports.join(format!(
        "{}-{}-{}-seeds",
        text::file_name(&first.name),
        first.id,
        runs.len()
    )))?;
    publish::tell_findings(console, &spread)?;
    let object =
        json!({ "runs": ids, "report": page.to_string_lossy(), "spread": publish::stages_json(&spread)[0]["figures"] });
    console.answer(&object, format!("\nReport: {}", page.display()))
}
