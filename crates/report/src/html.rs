//! The report as one page that needs nothing else.

use renard_store::Result;
use renard_store::findings::{Block, Gallery, Table};

use crate::chart::{self, Setting};
use crate::outline::{Exhibit, Grid, Section};
use crate::words::{html as text, html_listing as listing, html_sentence as sentence, link};
use crate::{PAPER, Report, gallery};

/// The policy is a second guard: whatever the page held, it could neither run nor fetch anything.
const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"#;

const RELOAD: &str = "<meta http-equiv=\"refresh\" content=\"5\">\n";

pub(crate) fn page(report: &Report, outline: &[Section]) -> Result<String> {
    let (title, style) = (text(&report.title.replace('`', "")), include_str!("page.css"));
    let reload = if report.reloads { RELOAD } else { "" };
    let mut page = format!("{HEAD}{reload}<title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n");
    page += &format!("<header>\n<h1>{}</h1>\n", sentence(&report.title));
    page += &format!("{}</header>\n<main>\n", paragraph("subtitle", &report.subtitle));
    page.extend(report.notices.iter().map(|notice| paragraph("notice", notice)));
    page += &answer(outline)?;
    page += &contents(outline);
    for part in outline {
        page += &section(part, part.heading(report), outline.len() > 1)?;
    }
    Ok(page + &reproduction(report) + "</main>\n</body>\n</html>\n")
}

fn paragraph(class: &str, words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("<p class=\"{class}\">{}</p>\n", sentence(words)) }
}

/// The first screen: a verdict, what to do next, and the charts that show it.
fn answer(outline: &[Section]) -> Result<String> {
    let Some(lead) = outline.iter().find(|section| section.leading.is_some()) else { return Ok(String::new()) };
    let mut page = String::from("<section id=\"findings\">\n");
    page.extend(lead.findings.summary.first().map(|verdict| paragraph("verdict", verdict)));
    if !lead.findings.next.is_empty() {
        page += &format!("<p class=\"next\"><b>Next:</b> {}</p>\n", sentence(&lead.findings.next));
    }
    let charts = lead.exhibits(true).map(exhibit).collect::<Result<Vec<_>>>()?;
    page += &format!("<div{}>\n{}</div>\n", if charts.len() > 1 { " class=\"twins\"" } else { "" }, charts.concat());
    page.extend(lead.warnings.iter().map(|why| paragraph("warning", why)));
    Ok(page + "</section>\n")
}

/// Each stage's title and verdict.
fn contents(outline: &[Section]) -> String {
    let entry = |section @ Section { number, findings, .. }: &Section| {
        let verdict = section.verdict();
        let warned = if findings.warnings.is_empty() { "" } else { " <span class=\"warned\">Has a warning.</span>" };
        format!(
            "<div class=\"finding\">\n<h3><a href=\"#s{number}\"><b>{number}</b><span>{}</span></a></h3>\n\
             <p class=\"result\">{}{warned}</p>\n</div>\n",
            sentence(&findings.title),
            sentence(verdict)
        )
    };
    let entries: String = outline.iter().map(entry).collect();
    if outline.len() > 1 {
        format!("<nav id=\"contents\">\n<h2>Contents</h2>\n{entries}</nav>\n")
    } else {
        String::new()
    }
}

fn section(section @ Section { number, findings, .. }: &Section, heading: &str, is_numbered: bool) -> Result<String> {
    let heading = if is_numbered { format!("<b>{number}</b>{}", sentence(heading)) } else { sentence(heading) };
    let mut page = format!("<section id=\"s{number}\">\n<h2>{heading}</h2>\n");
    let (sentences, warnings) = section.own_words();
    page.extend(sentences.iter().map(|sentence| paragraph("lead", sentence)));
    page.extend(warnings.iter().map(|why| paragraph("warning", why)));
    for part in section.exhibits(false) {
        page += &exhibit(part)?;
    }
    for player in &findings.players {
        page += &folded(&format!("Saved player: {}", player.name), &player.settings, false);
    }
    Ok(page + "</section>\n")
}

fn exhibit(exhibit: &Exhibit) -> Result<String> {
    let (body, for_a_paper) = match exhibit.block {
        Block::Text(words) => return Ok(words.split("\n\n").map(|words| paragraph("text", words)).collect()),
        Block::Table(rows) => (table(rows), Some(("tex", "LaTeX"))),
        Block::Chart(chart) => {
            let svg = |setting| chart::lay_out(chart, &exhibit.styles, setting).svg(&chart.title);
            let [wide, narrow] = [svg(Setting::Wide)?, svg(Setting::Narrow)?];
            (
                format!("<div class=\"wide\">{wide}</div>\n<div class=\"narrow\">{narrow}</div>\n"),
                Some(("png", "Column")),
            )
        }
        Block::Gallery(gallery) => (tiles(gallery)?, None),
        _ => return Ok(String::new()),
    };
    let file = |place: &str, format: &str, name: &str| {
        format!("<a href=\"{place}{}\">{name}</a>", link(&exhibit.file(format)))
    };
    let files = exhibit.formats.iter().map(|format| file("", format, &format.to_uppercase()));
    let files = files.chain(for_a_paper.map(|(format, name)| file(&format!("{PAPER}/"), format, name)));
    let files = format!("<p class=\"files\">{}</p>\n", files.collect::<Vec<_>>().join(" "));
    let caption = format!("<figcaption><b>{}</b>{}</figcaption>\n", exhibit.label, sentence(exhibit.title));
    Ok(format!("<figure>\n{caption}{body}{}{files}</figure>\n", paragraph("note", exhibit.note)))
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
