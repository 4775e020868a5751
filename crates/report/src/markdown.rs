//! The report as a code host shows it.

use renard_store::findings::{Block, Table};

use crate::Report;
use crate::outline::{Exhibit, Grid, Section};
use crate::words::{link, markdown as text, markdown_listing as listing};

pub(crate) fn page(report: &Report, outline: &[Section]) -> String {
    let mut page = format!("# {}\n\n{}", text(&report.title), paragraph(&report.subtitle));
    page.extend(report.notices.iter().map(|notice| format!("> **Notice.** {}\n\n", text(notice))));
    page += &findings(outline);
    for section in outline {
        page += &format!("## {}. {}\n\n", section.number, text(&section.findings.title));
        if section.exhibits.is_empty() {
            page.extend(section.findings.summary.iter().map(|sentence| paragraph(sentence)));
        }
        page.extend(section.exhibits.iter().map(exhibit));
        for player in &section.findings.players {
            page += &format!("Saved player: {}\n\n{}", text(&player.name), listing(&player.settings, "json"));
        }
    }
    page += &reproduction(report);
    format!("{}\n", page.trim_end())
}

fn paragraph(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("{}\n\n", text(words)) }
}

fn findings(outline: &[Section]) -> String {
    let mut page = String::new();
    for findings in outline.iter().map(|section| section.findings).filter(|findings| !findings.summary.is_empty()) {
        let sentences: String = findings.summary.iter().map(|sentence| format!("- {}\n", text(sentence))).collect();
        page += &format!("### {}\n\n{sentences}\n", text(&findings.title));
    }
    for Section { number, findings, .. } in outline {
        page.extend(findings.warnings.iter().map(|why| format!("> **Caution, section {number}.** {}\n\n", text(why))));
    }
    if page.is_empty() { page } else { format!("## Findings\n\n{page}") }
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
    let files = exhibit.formats.iter().map(file).collect::<Vec<_>>().join(" · ");
    format!("**{}.** {} ({files})\n\n{body}", exhibit.label, text(exhibit.title))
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
