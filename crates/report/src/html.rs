//! The report as one page that needs nothing else.

use renard_store::Result;
use renard_store::findings::{Block, Gallery, Table};

use crate::chart::{self, Setting};
use crate::outline::{Exhibit, Grid, Section};
use crate::words::{html as text, html_listing as listing, link};
use crate::{Report, gallery};

/// The policy is a second guard: whatever the page held, it could neither run nor fetch anything.
const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"#;

pub(crate) fn page(report: &Report, outline: &[Section]) -> Result<String> {
    let title = text(&report.title);
    let style = include_str!("page.css");
    let mut page = format!("{HEAD}<title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n");
    page += &format!("<header>\n<p class=\"brand\">Renard report</p>\n<h1>{title}</h1>\n");
    page += &format!("{}</header>\n<main>\n", paragraph("subtitle", &report.subtitle));
    page.extend(report.notices.iter().map(|notice| paragraph("notice", notice)));
    page += &findings(outline);
    for part in outline {
        page += &section(part)?;
    }
    Ok(page + &reproduction(report) + "</main>\n</body>\n</html>\n")
}

fn paragraph(class: &str, words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("<p class=\"{class}\">{}</p>\n", text(words)) }
}

/// The opening summary, which is the table of contents too.
fn findings(outline: &[Section]) -> String {
    let mut page = String::new();
    for Section { number, findings, .. } in outline.iter().filter(|section| !section.findings.summary.is_empty()) {
        let title = text(&findings.title);
        page +=
            &format!("<div class=\"finding\">\n<h3><a href=\"#s{number}\"><b>{number}</b>{title}</a></h3>\n<div>\n");
        page.extend(findings.summary.iter().map(|sentence| paragraph("result", sentence)));
        page += "</div>\n</div>\n";
    }
    for Section { number, findings, .. } in outline {
        let lead = format!("<a href=\"#s{number}\">Caution, section {number}.</a>");
        page.extend(findings.warnings.iter().map(|why| format!("<p class=\"warning\">{lead} {}</p>\n", text(why))));
    }
    if page.is_empty() { page } else { format!("<section id=\"findings\">\n<h2>Findings</h2>\n{page}</section>\n") }
}

fn section(Section { number, findings, exhibits }: &Section) -> Result<String> {
    let mut page = format!("<section id=\"s{number}\">\n<h2><b>{number}</b>{}</h2>\n", text(&findings.title));
    // The leading result and the doubts are repeated for readers who jump straight here.
    page.extend(findings.summary.first().map(|sentence| paragraph("lead", sentence)));
    page.extend(findings.warnings.iter().map(|why| paragraph("warning", why)));
    for part in exhibits {
        page += &exhibit(part)?;
    }
    for player in &findings.players {
        page += &folded(&format!("Saved player: {}", player.name), &player.settings, false);
    }
    Ok(page + "</section>\n")
}

fn exhibit(exhibit: &Exhibit) -> Result<String> {
    let body = match exhibit.block {
        Block::Text(words) => return Ok(words.split("\n\n").map(|words| paragraph("text", words)).collect()),
        Block::Table(rows) => table(rows),
        Block::Chart(chart) => {
            let svg = |setting| chart::lay_out(chart, &exhibit.styles, setting).svg(&chart.title);
            format!(
                "<div class=\"wide\">{}</div>\n<div class=\"narrow\">{}</div>\n",
                svg(Setting::Wide)?,
                svg(Setting::Narrow)?
            )
        }
        Block::Gallery(gallery) => tiles(gallery)?,
        _ => return Ok(String::new()),
    };
    let file = |format: &&str| format!("<a href=\"{}\">{}</a>", link(&exhibit.file(format)), format.to_uppercase());
    let files = exhibit.formats.iter().map(file).collect::<Vec<_>>().join(" ");
    let caption =
        format!("<span><b>{}</b>{}</span><span class=\"files\">{files}</span>", exhibit.label, text(exhibit.title));
    Ok(format!("<figure>\n<figcaption>{caption}</figcaption>\n{body}{}</figure>\n", paragraph("note", exhibit.note)))
}

fn tiles(gallery: &Gallery) -> Result<String> {
    let mut page = format!("<div class=\"gallery{}\">\n", if gallery::is_large(gallery) { " large" } else { "" });
    let aspect = gallery::aspect(gallery);
    for drawing in &gallery.drawings {
        let svg = gallery::tile(drawing, aspect).svg(&drawing.caption)?;
        page += &format!("<div>{svg}<p>{}</p></div>\n", text(&drawing.caption));
    }
    Ok(page + "</div>\n")
}

fn table(table: &Table) -> String {
    let grid = Grid::of(table);
    let class = |numeric: bool| if numeric { " class=\"n\"" } else { "" };
    let heading = |(words, &numeric): (&String, _)| format!("<th scope=\"col\"{}>{}</th>", class(numeric), text(words));
    let cell = |(words, &numeric): (&String, _)| {
        let words = if numeric { with_quiet_interval(words) } else { text(words) };
        format!("<td{}>{words}</td>", class(numeric))
    };
    let row = |row: &Vec<String>| format!("<tr>{}</tr>\n", row.iter().zip(&grid.numeric).map(cell).collect::<String>());
    format!(
        "<div class=\"scroll\"><table>\n<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody>\n</table></div>\n{}",
        grid.headings.iter().zip(&grid.numeric).map(heading).collect::<String>(),
        grid.rows.iter().map(row).collect::<String>(),
        paragraph("note", grid.omission.as_deref().unwrap_or_default()),
    )
}

/// Sets the `± 12` of `35 ± 12` back, so that the eye runs down the values.
fn with_quiet_interval(words: &str) -> String {
    match words.find(" ±").or_else(|| words.find(" (")) {
        Some(at) => format!("{} <small>{}</small>", text(&words[..at]), text(&words[at + 1..])),
        None => text(words),
    }
}

fn folded(name: &str, contents: &str, open: bool) -> String {
    let open = if open { " open" } else { "" };
    format!("<details{open}>\n<summary>{}</summary>\n{}</details>\n", text(name), listing(contents))
}

fn reproduction(report: &Report) -> String {
    let mut page = String::new();
    if !report.commands.is_empty() {
        page += &listing(&report.commands.join("\n"));
    }
    if !report.facts.is_empty() {
        let fact = |(name, value): &(String, String)| format!("<dt>{}</dt><dd>{}</dd>\n", text(name), text(value));
        page += &format!("<dl>\n{}</dl>\n", report.facts.iter().map(fact).collect::<String>());
    }
    for (place, (name, source)) in report.sources.iter().enumerate() {
        page += &folded(name, source, place == 0 && source.lines().count() <= 80);
    }
    if page.is_empty() {
        return page;
    }
    format!("<section id=\"reproduce\">\n<h2>How to reproduce</h2>\n{page}</section>\n")
}
