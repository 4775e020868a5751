//! Runs a page's commands in order, as a reader would after `renard init`.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;

use super::exceptions::{self, Reach};
use super::{Effort, Verdict, checkout, scale, sources};
use crate::desk::Desk;

/// The programs that are run as they stand.
const TOOLS: [&str; 7] = ["cat", "cp", "echo", "head", "ls", "mkdir", "printf"];

/// What a command printed, or what is wrong with it.
type Printed = Result<Vec<u8>, String>;

pub(super) struct Shell {
    desk: Desk,
    directory: PathBuf,
    effort: Effort,
    /// The id of a stored run, for the examples that need one.
    run: String,
}

/// A directory of solved tables, which is kept from one test run to the next.
fn tables(effort: Effort) -> &'static Path {
    static TABLES: [OnceLock<PathBuf>; 2] = [const { OnceLock::new() }; 2];
    TABLES[effort as usize].get_or_init(|| {
        let hens = if effort == Effort::Quick { "9" } else { "13" };
        let data = format!("{}/docs-{hens}-hens", env!("CARGO_TARGET_TMPDIR"));
        Desk::new().text(&["solve", "--hens", hens, "--data", &data]);
        Path::new(&data).join("tables")
    })
}

fn succeeded(output: Output) -> Printed {
    let complaint = || format!("{}\n{}", output.status, String::from_utf8_lossy(&output.stderr));
    if output.status.success() { Ok(output.stdout) } else { Err(complaint()) }
}

/// Gives a command until its first line of progress, which follows all its checks.
fn start(mut command: Command) -> Printed {
    let (reader, writer) = io::pipe().unwrap();
    let mut child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
    drop(command);
    let mut lines = BufReader::new(reader).lines().map(Result::unwrap).filter(|line| !line.starts_with("warning: "));
    let first = lines.next().unwrap_or_else(|| "error: it said nothing".into());
    let failure =
        (first.starts_with("error") || first.is_empty()).then(|| format!("{first}\n{}", lines.collect::<String>()));
    _ = child.kill();
    child.wait().unwrap();
    failure.map_or(Ok(Vec::new()), Err)
}

impl Shell {
    pub(super) fn new(effort: Effort) -> Self {
        let desk = Desk::new();
        desk.text(&["init"]);
        let run = desk.object(&["match", "nodes=50", "random", "--games", "8"])["run"].as_str().unwrap().to_owned();
        fs::create_dir(desk.path("data/tables")).unwrap();
        let files = fs::read_dir(tables(effort)).unwrap().map(Result::unwrap);
        for table in files.filter(|file| file.path().extension().is_some_and(|extension| extension == "table")) {
            std::os::unix::fs::symlink(table.path(), desk.path("data/tables").join(table.file_name())).unwrap();
        }
        Self { directory: desk.path(""), desk, effort, run }
    }

    pub(super) fn directory(&self) -> &Path {
        &self.directory
    }

    pub(super) fn run(&mut self, script: &str, is_mention: bool) -> Verdict {
        for line in script.replace("\\\n", " ").lines() {
            let words = shlex::split(line).ok_or_else(|| format!("`{line}` has an open quote"))?;
            let mut pipelines = words.split(|word| word == "&&").filter(|words| !words.is_empty());
            match pipelines.try_for_each(|pipeline| self.run_pipeline(pipeline)) {
                Err(why) if is_mention && why.contains("required") && why.contains("try '--help'") => {}
                Err(why) if exceptions::lacks_only_a_table(&why, self.effort) => {}
                outcome => outcome.map_err(|why| format!("`{line}`: {why}"))?,
            }
        }
        Ok(())
    }

    /// The block is a module of a page that has the wrapper beside it.
    pub(super) fn run_javascript(&mut self, block: &str) -> Verdict {
        self.copy_site(".")?;
        let import = if block.contains("import ") { "" } else { "import { loadPlayer } from './renard.js';" };
        fs::write(self.directory.join("package.json"), r#"{ "type": "module" }"#).unwrap();
        fs::write(self.directory.join("block.js"), format!("{import}{block}")).unwrap();
        self.run_tool("node", &["block.js".into()]).map(drop)
    }

    pub(super) fn run_python(&mut self, block: &str) -> Verdict {
        self.run_tool("python3", &["-c".into(), block.into()]).map(drop)
    }

    fn run_pipeline(&mut self, words: &[String]) -> Verdict {
        let redirect = words.iter().position(|word| word == ">" || word == ">>").unwrap_or(words.len());
        let mut printed = Vec::new();
        for command in words[..redirect].split(|word| word == "|") {
            self.desk.write("input", printed);
            printed = self.run_command(command)?;
        }
        // What is meant for the reader's home directory goes nowhere.
        if let Some(file) = words.get(redirect + 1).filter(|file| !file.starts_with(['~', '$', '/'])) {
            fs::write(self.directory.join(file), printed).map_err(|error| error.to_string())?;
        }
        Ok(())
    }

    fn run_command(&mut self, words: &[String]) -> Printed {
        let nothing = |()| Vec::new();
        match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => Err("a command is missing".into()),
            [first, ..] if *first == "time" || first.contains('=') => self.run_command(&words[1..]),
            ["renard", _, ..] => self.run_renard(&words[1..]),
            ["cargo", "run", "--release", "--", _, ..] => self.run_renard(&words[4..]),
            ["cargo", ..] => sources::cargo_would_find(words).map(nothing),
            ["scripts/build-wasm", directory @ ..] => self.copy_site(directory.first().unwrap_or(&"target/site")),
            ["npm", "install", .., last] if last.ends_with(".tgz") => self.link_packages(),
            ["scripts/slurm-sandbox", _, ..] => self.run_command(&words[1..]),
            ["cd", directory] if self.directory.join(directory).is_dir() => {
                self.directory.push(directory);
                Ok(Vec::new())
            }
            ["cd", directory] if checkout().join(directory).is_dir() => Ok(Vec::new()),
            [tool, ..] if TOOLS.contains(tool) => self.run_tool(tool, &words[1..]),
            [script, ..] if script.contains('/') && !checkout().join(script).exists() => Err("no such script".into()),
            _ if exceptions::reach(words, self.effort) == Reach::Parsed => Ok(Vec::new()),
            _ => Err("this program is neither a tool nor among the exceptions".into()),
        }
    }

    fn command(&self, mut command: Command) -> Command {
        let input = File::options().read(true).append(true).create(true).open(self.desk.path("input")).unwrap();
        command.current_dir(&self.directory).stdin(input);
        command
    }

    fn run_tool(&self, program: &str, args: &[String]) -> Printed {
        let output = self.command(Command::new(program)).args(args).output();
        succeeded(output.map_err(|error| format!("cannot run {program}: {error}"))?)
    }

    /// Stands for `scripts/build-wasm`, by copying what it built. Without that there is only the
    /// wrapper and the example page.
    fn copy_site(&self, directory: &str) -> Printed {
        let built = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("site/.");
        let site = if self.effort == Effort::Full { built } else { checkout().join("crates/wasm/js/.") };
        fs::create_dir_all(self.directory.join(directory)).unwrap();
        self.run_tool("cp", &["-R".into(), site.to_str().unwrap().into(), directory.into()])
    }

    /// Stands for installing our npm package, by a link to where `.ci/packages` has installed it.
    fn link_packages(&self) -> Printed {
        let installed = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("installed/node_modules");
        let linked = std::os::unix::fs::symlink(installed, self.directory.join("node_modules"));
        linked.map(|()| Vec::new()).map_err(|error| error.to_string())
    }

    fn run_renard(&self, args: &[String]) -> Printed {
        let renard =
            |args: &[String]| self.command(self.desk.command(&args.iter().map(String::as_str).collect::<Vec<_>>()));
        let mut args = args.to_vec();
        scale::fill_in(&mut args, &self.directory, &self.run);
        // Asking for help comes after parsing the words before it, which scaling may replace.
        succeeded(renard(&args).arg("--help").output().unwrap())?;

        let files = args.iter().filter_map(|arg| fs::read_to_string(self.directory.join(arg)).ok());
        let needs_a_runtime = files.chain(args.clone()).any(|text| exceptions::needs_a_runtime(&text));
        let reach = exceptions::reach(&[&["renard".into()], &args[..]].concat(), self.effort);
        scale::shrink_command(&mut args);
        match reach {
            _ if needs_a_runtime && self.effort == Effort::Quick => Ok(Vec::new()),
            Reach::Parsed => Ok(Vec::new()),
            Reach::Started if !args.contains(&"--dry-run".into()) => start(renard(&args)),
            _ => {
                if let [command, file, ..] = &args[..]
                    && command == "run"
                {
                    scale::shrink_experiment(&self.directory.join(file), &self.directory.join("data"));
                }
                let output = renard(&args).output().unwrap();
                // So few games and nodes may put a ladder out of reach, which still writes its levels.
                let has_levels = args[0] == "calibrate" && String::from_utf8_lossy(&output.stdout).contains("level");
                if has_levels && output.status.code() == Some(1) { Ok(output.stdout) } else { succeeded(output) }
            }
        }
    }
}
