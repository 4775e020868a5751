//! What the manual shows is true. Every page is found by listing `docs/`, so a new example needs no
//! registering. `scale` says how an example is made small, and `exceptions` which ones are not run.
#![cfg(unix)]

mod exceptions;
mod links;
mod page;
mod scale;
mod settings;
mod shell;
mod sources;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use self::page::{Example, Form, Page};
use self::shell::Shell;

/// What is wrong with an example, if anything is.
type Verdict = Result<(), String>;

#[derive(Clone, Copy, PartialEq)]
enum Effort {
    /// Seconds, with nothing but Rust.
    Quick,
    /// Minutes, with the whole win table, Node.js, the WebAssembly modules and our two packages.
    Full,
}

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().to_owned()
}

/// The files under a directory of the checkout, as paths from its top.
fn files_under(directory: &str) -> Vec<String> {
    let mut files = Vec::new();
    for entry in fs::read_dir(checkout().join(directory)).unwrap().map(Result::unwrap) {
        let path = format!("{directory}/{}", entry.file_name().display());
        match entry.file_type().unwrap().is_dir() {
            true if path.ends_with("node_modules") => {}
            true => files.extend(files_under(&path)),
            false => files.push(path),
        }
    }
    files.sort();
    files
}

fn read(path: &str) -> String {
    fs::read_to_string(checkout().join(path)).unwrap()
}

fn manual() -> Vec<Page> {
    let outside = ["README.md", "data/README.md", "reports/published/README.md"].map(String::from);
    let paths = outside.into_iter().chain(files_under("docs")).filter(|path| path.ends_with(".md"));
    paths.map(|path| Page::markdown(&path, &read(&path))).collect()
}

/// Follows a page from top to bottom in a directory of its own, and gives what went wrong.
fn follow(page: &Page, effort: Effort) -> Vec<String> {
    let (mut shell, mut settings) = (Shell::new(effort), settings::Context::default());
    let mut check = |example: &Example| match example.language.as_str() {
        "sh" => shell.run(&example.text, example.form == Form::Mention),
        "toml" | "json" if exceptions::needs_a_runtime(&example.text) && effort == Effort::Quick => Ok(()),
        "toml" | "json" => match settings.load(&example.text, shell.directory()) {
            Err(why) if exceptions::lacks_only_a_table(&why, effort) => Ok(()),
            loaded => loaded,
        },
        "js" | "python" if effort == Effort::Quick => Ok(()),
        "js" => shell.run_javascript(&example.text),
        "python" => shell.run_python(&example.text),
        "rust" => sources::is_compiled(&example.text),
        "text" => Ok(()),
        other => Err(format!("nothing checks a block of `{other}`: mark it as `text` if it is output")),
    };
    let fault = |example: &Example| Some(format!("{}:{}: {}", page.path, example.line, check(example).err()?));
    page.examples.iter().filter_map(fault).collect()
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

fn follow_everything(effort: Effort) {
    let mut pages = manual();
    pages.extend([Page::help(), Page::experiments()]);
    // What stands by itself needs trying only once.
    let is_block = |example: &&Example| example.form == Form::Block;
    let lines = pages.iter().flat_map(|page| &page.examples).filter(is_block).flat_map(|block| block.text.lines());
    let mut seen: HashSet<_> = lines.map(shlex::split).collect();
    for page in &mut pages {
        page.examples.retain(|example| is_block(&example) || seen.insert(shlex::split(&example.text)));
    }
    pages.retain(|page| !page.examples.is_empty());
    assert!(seen.len() > 50, "the examples were not found");
    assert_none(pages.par_iter().flat_map(|page| follow(page, effort)).collect::<Vec<_>>());
}

#[test]
fn the_examples_work() {
    follow_everything(Effort::Quick);
}

#[test]
#[ignore = "takes minutes, and needs `scripts/build-wasm`, and what `.ci/packages` installs"]
fn the_slow_examples_work_too() {
    follow_everything(Effort::Full);
}

#[test]
fn links_anchors_and_paths_lead_somewhere() {
    assert_none(manual().iter().flat_map(links::broken));
}

#[test]
fn the_readme_links_to_every_page() {
    let readme = read("README.md");
    assert_none(files_under("docs").into_iter().filter(|path| path.ends_with(".md") && !readme.contains(path)));
}

#[test]
fn a_file_among_the_experiments_is_one_or_is_named_by_one() {
    let (experiments, others): (Vec<_>, Vec<_>) =
        files_under("experiments").into_iter().partition(|path| page::is_experiment(path));
    let all: String = experiments.iter().map(|path| read(path)).collect();
    assert_none(others.into_iter().filter(|path| !all.contains(&path["experiments/".len()..])));
}

#[test]
fn each_kind_of_mistake_in_a_page_is_found() {
    let mistakes = [
        "`renard mtach`",
        "| to | run |\n|---|---|\n| play | `renard match mastre random` |",
        "```sh\nrenard match random\n```",
        "```sh\nrenard match random random --games many\n```",
        "```sh\nrenard run experiments/absent.toml\n```",
        "```sh\nrenard play --player levels/absent.json\n```",
        "```sh\nmkdir site && cp levels/absent.json site\n```",
        "```sh\ncargo bench -p renard-benches --bench absent\n```",
        "```sh\nfrobnicate\n```",
        "```toml\n[[stage]]\nmatch = ['random', 'random']\ngmes = 2\n```",
        "```toml\nnodse = 2\n```",
        "```rust\nlet nobody = wrote_this();\n```",
        "```\nrenard unmarked\n```",
        "[page](absent.md)",
        "[heading](statistics.md#absent)",
        "<img src=\"images/absent.png\">",
        "`crates/absent.rs`",
    ];
    let page = Page::markdown("docs/wrong.md", &mistakes.join("\n\n"));
    let faults = [follow(&page, Effort::Quick), links::broken(&page)].concat();
    assert_eq!(faults.len(), mistakes.len(), "{faults:#?}");
}
