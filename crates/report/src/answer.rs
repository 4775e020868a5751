//! What a reader meets first: one stage's verdict and charts. And each warning only once.

use std::collections::{HashMap, HashSet};

use renard_store::findings::{Block, Findings};

use crate::words::listed;

/// The place of the stage that answers an experiment's question. That is the first with a chart that makes no player,
/// since a player that was just made has yet to be checked. One that does check such a player goes before the others.
pub fn leading_stage(sections: &[Findings]) -> usize {
    let has_a_chart = |findings: &Findings| findings.blocks.iter().any(|block| matches!(block, Block::Chart(_)));
    let is_a_check = |findings: &Findings| has_a_chart(findings) && findings.players.is_empty();
    let made: HashSet<&String> = sections.iter().flat_map(|stage| &stage.players).map(|player| &player.name).collect();
    let is_about_a_made_player = |findings: &Findings| {
        let mut names = findings.figures.iter().flat_map(|figure| [&figure.player, &figure.opponent]).flatten();
        names.any(|name| made.contains(name))
    };
    let checking = sections.iter().position(|findings| is_a_check(findings) && is_about_a_made_player(findings));
    checking
        .or_else(|| sections.iter().position(is_a_check))
        .or_else(|| sections.iter().position(has_a_chart))
        .unwrap_or(0)
}

/// The places among its blocks of a stage's first chart, and of the next if that shows the same for the other side.
pub(crate) fn leading_charts(findings: &Findings) -> Vec<usize> {
    let mut charts = findings.blocks.iter().enumerate().filter_map(|(place, block)| match block {
        Block::Chart(chart) => Some((place, chart)),
        _ => None,
    });
    let Some((place, first)) = charts.next() else { return Vec::new() };
    let twin =
        charts.next().filter(|(_, next)| (next.kind, &next.x.label, &next.y) == (first.kind, &first.x.label, &first.y));
    [place].into_iter().chain(twin.map(|(place, _)| place)).collect()
}

/// Each stage's warnings. One that several stages give stands with the first, and names the others.
pub fn warnings_once(sections: &[Findings]) -> Vec<Vec<String>> {
    let mut stages: HashMap<&str, Vec<String>> = HashMap::new();
    for (number, findings) in (1_usize..).zip(sections) {
        findings.warnings.iter().for_each(|warning| stages.entry(warning).or_default().push(number.to_string()));
    }
    let mut first_time = |warning: &String| {
        let mut numbers = stages.remove(warning.as_str())?;
        numbers.dedup();
        Some(if numbers.len() > 1 { format!("Stages {}: {warning}", listed(&numbers)) } else { warning.clone() })
    };
    sections.iter().map(|findings| findings.warnings.iter().filter_map(&mut first_time).collect()).collect()
}

#[cfg(test)]
mod tests {
    use renard_store::findings::{Axis, Chart, ChartKind, Estimate, Figure, SavedPlayer};

    use super::*;

    #[test]
    fn a_shared_warning_is_given_once() {
        let warning = |texts: &[&str]| {
            let mut findings = Findings::new("");
            findings.warnings = texts.iter().map(|&text| text.into()).collect();
            findings
        };
        let once = warnings_once(&[warning(&["Biased."]), warning(&["Tied."]), warning(&["Biased.", "Slow."])]);
        assert_eq!(once, [["Stages 1 and 3: Biased."], ["Tied."], ["Slow."]]);
    }

    #[test]
    fn the_tuned_players_match_leads_even_after_a_baselines() {
        let stage = |player: &str| {
            let mut findings = Findings::new(player);
            findings.show(Chart::new("", ChartKind::Lines, Axis::linear(""), Axis::linear("")));
            findings.figures.push(Figure::new("Elo", Estimate::exact(0.0)).of(player));
            findings
        };
        let mut tuning = stage("");
        tuning.players.push(SavedPlayer::new("tuned", "{}"));
        assert_eq!(leading_stage(&[tuning.clone(), stage("untuned"), stage("tuned")]), 2);
        assert_eq!(leading_stage(&[tuning, stage("untuned"), stage("other")]), 1);
    }
}
