//! Finding the examples and links in a page.

use markdown::ParseOptions;
use markdown::mdast::Node;

use super::{files_under, read};
use crate::desk::Desk;

/// Code in a sentence or a table is a command if it begins so.
const COMMANDS: [&str; 3] = ["renard ", "time renard ", "cargo "];
/// It is a path in the checkout if it begins so.
const DIRECTORIES: [&str; 6] = ["crates/", "benches/", "experiments/", "scripts/", "docs/", ".ci/"];

#[derive(Default)]
pub(super) struct Page {
    pub(super) path: String,
    pub(super) examples: Vec<Example>,
    /// Each with its line. Those that begin with `/` are from the top of the checkout.
    pub(super) links: Vec<(usize, String)>,
    pub(super) headings: Vec<String>,
}

pub(super) struct Example {
    pub(super) line: usize,
    pub(super) language: String,
    pub(super) text: String,
    pub(super) form: Form,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// A fenced block, on which later ones may build.
    Block,
    /// A whole command by itself, as in a table.
    Command,
    /// A command that is only spoken of, and so may leave out arguments.
    Mention,
}

impl Example {
    fn command(line: usize, text: &str) -> Self {
        Self { line, language: "sh".into(), text: text.into(), form: Form::Command }
    }
}

pub(super) fn is_experiment(path: &str) -> bool {
    path.ends_with(".toml") && read(path).parse::<toml::Table>().is_ok_and(|keys| keys.contains_key("stage"))
}

impl Page {
    pub(super) fn markdown(path: &str, text: &str) -> Self {
        let mut page = Self { path: path.into(), ..Self::default() };
        page.gather(&markdown::to_mdast(text, &ParseOptions::gfm()).unwrap(), false);
        page
    }

    /// The examples of `--help`.
    pub(super) fn help() -> Self {
        let desk = Desk::new();
        let of_commands = desk.commands().into_iter().map(|command| desk.text(&[&command, "--help"]));
        Self::plain("--help", &[desk.text(&["--help"])].into_iter().chain(of_commands).collect::<String>())
    }

    /// Running each experiment, and the commands in its comments.
    pub(super) fn experiments() -> Self {
        let paths = files_under("experiments").into_iter().filter(|path| is_experiment(path));
        Self::plain(
            "experiments/",
            &paths.map(|path| format!("renard run {path}\n{}\n", read(&path))).collect::<String>(),
        )
    }

    fn plain(path: &str, text: &str) -> Self {
        let lines = text.lines().map(|line| line.trim_start_matches(['#', ' ']).trim_start_matches("Example: "));
        let commands = (1..).zip(lines).filter(|(_, line)| line.starts_with("renard ") || line.contains("| renard "));
        let examples = commands.map(|(line, text)| Example::command(line, text)).collect();
        Self { path: path.into(), examples, ..Self::default() }
    }

    fn gather(&mut self, node: &Node, in_table: bool) {
        let line = node.position().map_or(0, |position| position.start.line);
        match node {
            Node::Code(block) => self.examples.push(Example {
                language: block.lang.clone().unwrap_or_default(),
                form: Form::Block,
                ..Example::command(line, &block.value)
            }),
            Node::InlineCode(code) if COMMANDS.iter().any(|start| code.value.starts_with(start)) => {
                let form = if in_table && code.value.split(' ').count() > 2 { Form::Command } else { Form::Mention };
                self.examples.push(Example { form, ..Example::command(line, &code.value.replace('\n', " ")) });
            }
            Node::InlineCode(code) if DIRECTORIES.iter().any(|start| code.value.starts_with(start)) => {
                self.links.push((line, format!("/{}", code.value.split(' ').next().unwrap_or_default())));
            }
            Node::Link(link) => self.links.push((line, link.url.clone())),
            Node::Image(image) => self.links.push((line, image.url.clone())),
            Node::Html(html) => {
                let values = ["src=\"", "href=\""].into_iter().flat_map(|key| html.value.split(key).skip(1));
                self.links.extend(values.filter_map(|rest| Some((line, rest.split_once('"')?.0.to_owned()))));
            }
            Node::Heading(_) => self.headings.push(node.to_string()),
            _ => {}
        }
        for child in node.children().into_iter().flatten() {
            self.gather(child, in_table || matches!(node, Node::Table(_)));
        }
    }
}
