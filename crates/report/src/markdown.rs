//! The report as a code host shows it.

use renard_store::findings::{Block, Table};

use crate::Report;
use crate::outline::{Exhibit, Grid, Section};
use crate::words::{link, markdown as text, markdown_listing as listing, markdown_sentence as sentence};

pub(crate) fn page(report: &Report, outline: &[Section]) -> String {
    let mut page = format!("# {}\n\n{}", sentence(&report.title), paragraph(&report.subtitle));
    page.extend(report.notices.iter().map(|notice| format!("> **Notice.** {}\n\n", sentence(notice))));
    page.extend(outline.iter().filter(|section| section.leading.is_some()).map(answer));
    page += &contents(outline);
    for section in outline {
        page += &match outline.len() {
            1 => format!("## {}\n\n", sentence(section.heading(report))),
            _ => format!("<a id=\"s{0}\"></a>\n\n## {0}. {1}\n\n", section.number, sentence(&section.findings.title)),
        };
        let (sentences, warnings) = section.own_words();
        page.extend(sentences.iter().map(|sentence| paragraph(sentence)));
        page.extend(warnings.iter().map(|why| warning(why)));
        page.extend(section.exhibits(false).map(exhibit));
        for player in &section.findings.players {
            page += &format!("Saved player: {}\n\n{}", text(&player.name), listing(&player.settings, "json"));
        }
    }
    page += &reproduction(report);
    format!("{}\n", page.trim_end())
}

fn paragraph(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("{}\n\n", sentence(words)) }
}

fn warning(why: &str) -> String {
    format!("> **Warning.** {}\n\n", sentence(why))
}

fn answer(lead: &Section) -> String {
    let mut page: String = lead.findings.summary.first().map(|verdict| paragraph(verdict)).unwrap_or_default();
    if !lead.findings.next.is_empty() {
        page += &format!("**Next:** {}\n\n", sentence(&lead.findings.next));
    }
    page.extend(lead.exhibits(true).map(exhibit));
    page.extend(lead.warnings.iter().map(|why| warning(why)));
    page
}

fn contents(outline: &[Section]) -> String {
    let entry = |section @ Section { number, findings, .. }: &Section| {
        let verdict = section.verdict();
        let warned = if findings.warnings.is_empty() { "" } else { " *Has a warning.*" };
        format!("{number}. [{}](#s{number}). {}{warned}\n", sentence(&findings.title), sentence(verdict))
    };
    if outline.len() > 1 {
        format!("## Contents\n\n{}\n", outline.iter().map(entry).collect::<String>())
    } else {
        String::new()
    }
}

fn exhibit(exhibit: &Exhibit) -> String {
    let body = match exhibit.block {
        Block::Text(words) => return paragraph(words),
        Block::Table(rows) => table(rows) + &paragraph(exhibit.note),
        // A picture shows its own note.
        Block::Chart(_) | Block::Gallery(_) => {
            let description = if exhibit.note.is_empty() { exhibit.title } else { exhibit.note };
            format!("![{}]({})\n\n", text(description), link(&exhibit.file("svg")))
        }
        _ => return String::new(),
    };
    let file = |format: &&str| format!("[{}]({})", format.to_uppercase(), link(&exhibit.file(format)));
    // It links only to files that are text, so that those can be published without the rest.
    let files = exhibit.formats.iter().filter(|&&format| format != "png").map(file).collect::<Vec<_>>().join(" · ");
    format!("**{}.** {} ({files})\n\n{body}", exhibit.label, sentence(exhibit.title))
}

fn table(table: &Table) -> String {
    let grid = Grid::of(table);
    if grid.headings.is_empty() {
        return String::new();
    }
    let row = |cells: &Vec<String>| cells.iter().map(|cell| format!("| {} ", text(cell))).collect::<String>() + "|\n";
    let rule: String = grid.numeric.iter().map(|&numeric| if numeric { "|--:" } else { "|---" }).collect();
    let rows: String = grid.rows.iter().map(row).collect();
    format!("{}{rule}|\n{rows}\n{}", row(&grid.headings), paragraph(grid.omission.as_deref().unwrap_or_default()))
}

fn reproduction(report: &Report) -> String {
    let mut page = String::new();
    if !report.commands.is_empty() {
        page += &listing(&report.commands.join("\n"), "sh");
    }
    if !report.facts.is_empty() {
        page.extend(report.facts.iter().map(|(name, value)| format!("- {}: {}\n", text(name), text(value))));
        page.push('\n');
    }
    for (name, source) in &report.sources {
        let language = ["toml", "json"].into_iter().find(|language| name.ends_with(language)).unwrap_or("text");
        page += &format!("### {}\n\n{}", text(name), listing(source, language));
    }
    if page.is_empty() { page } else { format!("## How to reproduce\n\n{page}") }
}
