//! Which runtime a game's rules need, and how its host is started.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use renard_host::protocol::{Load, VERSION};
use renard_store::run::Source;
use renard_store::{Error, Result};

/// What a runtime exits with when it cannot find our package.
pub(super) const NO_PACKAGE: i32 = 3;
const OPENSPIEL: &str = "openspiel:";

const START_IN_NODE: &str = "let host; \
    try { host = require.resolve('renard-workbench/host') } catch { process.exit(3) } \
    import(require('node:url').pathToFileURL(host))";
/// The rules' directory leaves the path, or a file such as `random.py` would stand in for a module that we need.
const START_IN_PYTHON: &str = "import sys
sys.path = [entry for entry in sys.path if entry]
try:
    from renard._host import main
except ModuleNotFoundError:
    sys.exit(3)
main()";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Runtime {
    Node,
    Python,
}

impl Runtime {
    fn of_file(name: &str) -> Option<Self> {
        match Path::new(name).extension()?.to_str()?.to_lowercase().as_str() {
            "js" | "mjs" => Some(Self::Node),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// The variable that names its program. The command in the Python package sets Python's to its own interpreter.
    fn variable(self) -> &'static str {
        match self {
            Self::Node => "RENARD_NODE",
            Self::Python => "RENARD_PYTHON",
        }
    }

    fn program(self) -> OsString {
        let chosen = env::var_os(self.variable()).filter(|program| !program.is_empty());
        // The host starts in another directory.
        let anchored = |program: OsString| match Path::new(&program).components().count() {
            1 => program,
            _ => std::path::absolute(&program).map_or(program, PathBuf::into_os_string),
        };
        chosen.map(anchored).unwrap_or_else(|| match self {
            Self::Node => "node".into(),
            Self::Python => "python3".into(),
        })
    }
}

/// The text after `openspiel:`.
fn openspiel_name(game: &str) -> Option<&str> {
    game.split_at_checked(OPENSPIEL.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(OPENSPIEL))
        .map(|parts| parts.1)
}

/// Whether a game's name stands for rules in another language.
pub(crate) fn is_hosted(game: &str) -> bool {
    openspiel_name(game).is_some() || Runtime::of_file(game).is_some()
}

/// Rules in another language, as a user or a stored run names them.
#[derive(Clone, Debug)]
pub(crate) struct HostedRules {
    /// The file's name without its directory, or `openspiel:NAME`.
    pub(crate) key: String,
    /// The file, under its absolute path. Its text is what runs, so an edit during a run changes nothing.
    pub(crate) file: Option<Source>,
    runtime: Runtime,
}

impl HostedRules {
    /// `read` gives the file of that name. It is not asked for a game of OpenSpiel.
    pub(crate) fn named(game: &str, read: impl FnOnce() -> Result<Source>) -> Result<Self> {
        if let Some(name) = openspiel_name(game) {
            return Ok(Self { key: format!("{OPENSPIEL}{}", name.trim()), file: None, runtime: Runtime::Python });
        }
        let runtime = Runtime::of_file(game).ok_or_else(|| Error::unknown("game", game, []))?;
        let file = read()?;
        let path = Path::new(&file.name);
        let path = std::path::absolute(path).map_err(|error| Error::io("find", path, &error))?;
        let key = Path::new(game).file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { key, file: Some(Source::new(path.to_string_lossy(), file.text)), runtime })
    }

    /// The game's name for people, unless its rules give one.
    pub(super) fn title(&self) -> String {
        let stem = || Path::new(&self.key).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        openspiel_name(&self.key).map_or_else(stem, String::from)
    }

    /// Where the host runs, and so where imports are looked for. A run from another machine names a file that is not
    /// here, and then it is the current directory.
    fn directory(&self) -> PathBuf {
        let own = self.file.as_ref().map(|file| Path::new(&file.name)).filter(|path| path.is_file());
        own.and_then(Path::parent).map_or_else(|| env::current_dir().unwrap_or_default(), Path::to_owned)
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.runtime.program());
        match self.runtime {
            Runtime::Node => command.args(["-e", START_IN_NODE]),
            // Otherwise a set of strings has another order in each process.
            Runtime::Python => command.args(["-c", START_IN_PYTHON]).env("PYTHONHASHSEED", "0"),
        };
        command.current_dir(self.directory());
        command
    }

    pub(super) fn load(&self, variants: &[String], trace: bool) -> Load {
        let text = self.file.as_ref().map(|file| file.text.clone());
        let path =
            if text.is_some() { self.directory().join(&self.key).display().to_string() } else { self.key.clone() };
        Load { protocol: VERSION, path, text, variants: variants.to_vec(), trace }
    }

    pub(super) fn no_runtime(&self, error: &std::io::Error) -> Error {
        let (program, variable) = (self.runtime.program(), self.runtime.variable());
        let name = match self.runtime {
            Runtime::Node => "Node.js 20.19",
            Runtime::Python => "Python 3.10",
        };
        Error::bad_input(format!("{} needs `{}`, which cannot be started: {error}", self.key, program.display()))
            .help(format!("install {name} or later and put it on the PATH, or give its path in {variable}"))
    }

    pub(super) fn no_package(&self) -> Error {
        self.advise(Error::bad_input(match self.runtime {
            Runtime::Node => format!(
                "{} needs the npm package renard-workbench, which Node.js does not find from {}",
                self.key,
                self.directory().display()
            ),
            Runtime::Python => format!(
                "{} needs the Python package renard-workbench, which `{}` does not find",
                self.key,
                self.runtime.program().display()
            ),
        }))
    }

    pub(super) fn other_version(&self) -> Error {
        self.advise(Error::bad_input("the package renard-workbench is of another version of Renard than this program"))
    }

    fn advise(&self, error: Error) -> Error {
        let install = match self.runtime {
            Runtime::Node => "`npm install DIR/renard-workbench-*.tgz` in the rules' directory".into(),
            Runtime::Python => {
                format!("`{} -m pip install DIR/renard_workbench-*.whl`", self.runtime.program().display())
            }
        };
        error.help(format!("make it with `scripts/build-packages DIR` in Renard's sources, then run {install}"))
    }
}
