use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use renard_report::{Report, plain_table};
use renard_store::ErrorKind;
use renard_store::findings::*;

use crate::samples::{self, about};

type Files = BTreeMap<String, Vec<u8>>;

const HOSTILE: &str = "=1+1 <script>\"&</svg> [a](b) | *c* ``` ../\u{1b}[2J\0\u{202e}\r\n# é";

fn files_in(directory: &Path) -> Files {
    let files = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().unwrap();
        match entry.path().is_dir() {
            true => {
                files_in(&entry.path()).into_iter().map(|(file, bytes)| (format!("{name}/{file}"), bytes)).collect()
            }
            false => vec![(name, fs::read(entry.path()).unwrap())],
        }
    };
    fs::read_dir(directory).unwrap().map(Result::unwrap).flat_map(files).collect()
}

fn written(report: &Report) -> Files {
    let directory = tempfile::tempdir().unwrap();
    report.write(directory.path()).unwrap();
    files_in(directory.path())
}

fn text<'a>(files: &'a Files, name: &str) -> &'a str {
    str::from_utf8(&files[name]).unwrap()
}

fn showing(block: impl Into<Block>) -> Report {
    let mut report = Report::default();
    report.sections.push(Findings::new("Section"));
    report.sections[0].show(block);
    report
}

/// A report with `name` wherever there is text.
fn named(name: &str) -> Report {
    let mut table = Table::new(name, [name, name]);
    table.note = name.into();
    table.rows.push(vec![name.into(), Cell::Number(about(1.0, 1.0), 0)]);
    table.rows.push(vec![name.into(), name.into()]);
    let mut report = showing(table);
    let section = &mut report.sections[0];
    for kind in [ChartKind::Dots, ChartKind::HeatMap] {
        let mut chart = Chart::new(name, kind, Axis::categories(name, [name]), Axis::linear(name));
        (chart.note, chart.colour_label) = (name.into(), name.into());
        chart.series = vec![Series::new(name, [(0.0, about(1.0, 1.0))]); 2];
        chart.marks.push(Mark::new(name, Some(0.0), Some(1.0)));
        section.show(chart);
    }
    let label = Shape::Label { centre: [0.0; 2], size: 1.0, text: name.into(), paint: [0; 3] };
    section.show(Gallery::new(name, vec![Drawing::new(name, vec![label])]));
    section.show(name.to_string());
    (section.title, section.summary, section.warnings) = (name.into(), vec![name.into()], vec![name.into()]);
    section.figures.push(Figure::new(name, about(1.0, 1.0)));
    section.players.push(SavedPlayer::new(name, name));
    (report.title, report.subtitle) = (name.into(), name.into());
    (report.notices, report.commands) = (vec![name.into()], vec![name.into()]);
    report.facts.push((name.into(), name.into()));
    report.sources = report.facts.clone();
    report
}

/// Also leaves the sample in `target/tmp/sample-report`, to be looked at after a change.
#[test]
fn the_sample_report_is_small_complete_and_always_the_same() {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sample-report");
    _ = fs::remove_dir_all(&directory);
    assert_eq!(samples::report().write(&directory).unwrap(), directory.join("index.html"));
    let files = files_in(&directory);
    assert!(files == written(&samples::report()));

    let (page, readme) = (text(&files, "index.html"), text(&files, "README.md"));
    for (name, bytes) in files.iter().filter(|(name, _)| name.starts_with("figure") || name.starts_with("table")) {
        assert!(name.ends_with("csv") || bytes.len() < 100_000, "{name}");
        assert!(page.contains(&format!("href=\"{name}\"")), "{name}");
        assert_eq!(readme.contains(&format!("({name})")), !name.ends_with("png"), "{name}");
    }
    for link in page.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        let is_anchor = link.strip_prefix('#').is_some_and(|id| page.contains(&format!("id=\"{id}\"")));
        assert!(is_anchor || files.contains_key(link), "{link}");
    }
    assert!(["<script", "<link", "src=", "url(", "@import"].iter().all(|fetch| !page.contains(fetch)));
    for page in [page, readme] {
        let order = ["not complete", "Maître is strongest", "Contents", "88 ± 14", "barely moved", "How to reproduce"];
        assert!(order.map(|words| page.find(words).unwrap()).is_sorted());
        assert_eq!(page.matches("barely moved").count(), 1);
    }
}

#[test]
fn names_add_no_element_to_a_page_or_a_picture() {
    let (hostile, tame) = (written(&named(HOSTILE)), written(&named("tame")));
    let markup = |files| {
        let tags = text(files, "index.html").split('<').filter_map(|tag| tag.split([' ', '>']).next());
        // Long names wrap, and move their marks' labels.
        tags.filter(|tag| !["text", "/text", "rect", "polyline"].contains(tag)).collect::<Vec<_>>()
    };
    assert_eq!(markup(&hostile), markup(&tame));
    assert_eq!(hostile.len(), tame.len());
    for name in hostile.keys().filter(|name| !name.ends_with("png")) {
        let contents = text(&hostile, name);
        assert!(!contents.contains(['\0', '\u{1b}', '\r', '\u{202e}']), "{name}");
        if name.ends_with("svg") && !name.starts_with("paper") {
            let picture = roxmltree::Document::parse(contents).unwrap();
            assert!(
                picture.descendants().any(|node| node.text().is_some_and(|text| text.contains("<script>\"&</svg>")))
            );
        }
    }
}

#[test]
fn names_stay_text_in_markdown() {
    let heading = |name| {
        text(
            &written(&{
                let mut report = Report::default();
                report.title = String::from(name);
                report
            }),
            "README.md",
        )
        .to_owned()
    };
    assert_eq!(heading("<b>[a](b) | *c* _d_ e_f"), "# &lt;b&gt;\\[a\\](b) \\| \\*c\\* \\_d\\_ e_f\n");
    assert_eq!(heading("1. http://www.x"), "# 1\\. http\\://www\\.x\n");

    assert_eq!(heading("`<b>` loses to `a_*b`."), "# &lt;b&gt; loses to `a_*b`.\n");

    let mut report = Report::default();
    report.sources.push(("a.toml".into(), "```\n# b".into()));
    assert!(text(&written(&report), "README.md").ends_with("````toml\n```\n# b\n````\n"));
}

#[test]
fn names_are_never_formulas() {
    let mut table = Table::new("t", ["+1", "@b"]);
    table.rows.push(vec![" =1+1".into(), "-2+3".into()]);
    table.rows.push(vec!["\t@a".into(), Cell::Signed(Estimate::exact(-2.5), 0)]);
    table.rows.push(vec!["x;=1+1;y".into(), "a; b".into()]);
    let expected = "'+1,'@b\n' =1+1,'-2+3\n' @a,-2.5\n\"x;'=1+1;y\",\"a; b\"\n";
    assert_eq!(text(&written(&showing(table)), "table-1-t.csv"), expected);

    for (name, bytes) in written(&named(HOSTILE)).iter().filter(|(name, _)| name.ends_with("csv")) {
        for record in csv::ReaderBuilder::new().has_headers(false).from_reader(bytes.as_slice()).records() {
            assert!(record.unwrap().iter().all(|field| !field.starts_with('=')), "{name}");
        }
    }
}

#[test]
fn a_table_s_csv_has_a_column_for_each_number_even_if_rows_are_ragged() {
    let mut table = Table::new("t", ["Level", "Elo", "Level"]);
    table.rows.push(vec!["Maître".into(), Cell::Signed(about(1_234.5, 10.0), 0), 1_600.into(), "more".into()]);
    table.rows.push(vec!["Expert".into(), Cell::Signed(Estimate::new(None, Some(3.0), None), 0)]);
    let expected =
        "Level,Elo,Elo low,Elo high,Level (2),column 4\nMaître,1234.5,1224.5,1244.5,1600,more\nExpert,,3,,,\n";
    assert_eq!(text(&written(&showing(table)), "table-1-t.csv").replace('"', ""), expected);
}

#[test]
fn a_chart_s_csv_names_its_categories() {
    let mut chart = Chart::new("c", ChartKind::Bars, Axis::categories("", ["Expert", "Maître"]), Axis::shares(""));
    chart.series.push(Series::new("as fox", [(1.0, about(0.5, 0.25))]));
    let expected = "series,x,value,low,high\nas fox,Maître,0.5,0.25,0.75\n";
    assert_eq!(text(&written(&showing(chart)), "figure-1-c.csv").replace('"', ""), expected);
}

#[test]
fn a_long_table_is_cut_on_the_page_and_whole_in_its_csv() {
    let mut table = Table::new("t", ["n"]);
    table.rows = (0..1_000).map(|n| vec![n.into()]).collect();
    let files = written(&showing(table));
    assert!(text(&files, "index.html").contains("The first 200 of 1,000 rows"));
    assert_eq!(text(&files, "table-1-t.csv").lines().count(), 1_001);
}

#[test]
fn empty_blocks_still_make_a_report() {
    let mut report = showing(Table::default());
    report.sections[0].blocks.extend([Chart::default().into(), Gallery::default().into(), String::new().into()]);
    assert!(text(&written(&report), "figure-1-unnamed.svg").contains("nothing to draw"));
}

#[test]
fn findings_past_the_limit_are_refused_before_anything_is_written() {
    let mut table = Table::new("t", vec![""; 3_000]);
    table.rows = vec![Vec::new(); 3_000];
    let directory = tempfile::tempdir().unwrap();
    assert_eq!(showing(table).write(directory.path()).unwrap_err().kind(), ErrorKind::BadInput);
    assert!(files_in(directory.path()).is_empty());
}

#[test]
fn two_hundred_stages_of_twenty_blocks_fit_and_any_more_are_left_out_with_a_notice() {
    let mut report = showing("a paragraph".to_owned());
    report.sections[0].blocks = vec![report.sections[0].blocks[0].clone(); 20];
    report.sections = vec![report.sections[0].clone(); 200];
    assert_eq!(text(&written(&report), "index.html").matches("a paragraph").count(), 4_000);

    let mut huge = Table::new("t", vec![""; 3_000]);
    huge.rows = vec![Vec::new(); 3_000];
    report.sections[0].show(huge);
    report.sections[199].show("one too many".to_owned());
    let page = text(&written(&report.trimmed()), "index.html").to_owned();
    assert!(page.contains("leaves out 2 of their") && page.matches("a paragraph").count() == 4_000);
}

#[test]
fn a_plain_table_lines_up_wide_characters_and_steers_no_terminal() {
    let mut table = Table::new("", ["Name", "N"]);
    table.rows = vec![vec!["狐と鶏".into(), 5.into()], vec!["\u{1b}[2J\n".into(), 1_000.into()], vec![]];
    assert_eq!(plain_table(&table), "Name        N\n──────  ─────\n狐と鶏      5\n\u{fffd}[2J    1,000\n\n");
}

#[test]
fn an_ending_keeps_its_colour_through_a_report() {
    let endings = |names: &[&str]| {
        let mut chart =
            Chart::new("Endings", ChartKind::StackedBars, Axis::categories("", ["A"]), Axis::shares("Share"));
        chart.series = names.iter().map(|name| Series::new(*name, [(0.0, Estimate::exact(0.5))])).collect();
        chart
    };
    let mut report = showing(endings(&["coop", "cap"]));
    report.sections[0].show(endings(&["cap"]));
    let files = written(&report);
    let has = |figure: u8, colour: &str| {
        text(&files, &format!("figure-{figure}-endings.svg")).to_lowercase().contains(colour)
    };
    let (blue, orange) = ("#0072b2", "#d55e00");
    assert_eq!([has(1, blue), has(1, orange), has(2, blue), has(2, orange)], [true, true, false, true]);
}
