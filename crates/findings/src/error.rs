use std::fmt;
use std::io;
use std::path::Path;

/// The result of anything in the workbench that reads input or touches the disk.
pub type Result<T> = std::result::Result<T, Error>;

/// Whether the user's input or the program is at fault. It decides the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// What the user gave is wrong.
    BadInput,
    /// The work could not be done.
    Failed,
    /// The user asked for a stop.
    Interrupted,
}

/// The causes that a caller may need to tell from others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A player's file is for another game.
    OtherGame,
}

/// What went wrong, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    reason: Option<Reason>,
    cause: String,
    place: Option<String>,
    help: Option<String>,
}

impl Error {
    fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, reason: None, cause: cause.to_string(), place: None, help: None }
    }

    /// What the user gave is wrong.
    pub fn bad_input(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::BadInput, cause)
    }

    /// The work could not be done.
    pub fn failed(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Failed, cause)
    }

    /// The user asked for a stop.
    pub fn interrupted() -> Self {
        Self::new(ErrorKind::Interrupted, "interrupted")
    }

    /// The system would not let us `verb` a file.
    pub fn io(verb: &str, path: &Path, error: &io::Error) -> Self {
        let failed = Self::failed(format!("cannot {verb} {}: {error}", path.display()));
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
                failed.help("make room on the disk and run the same command again; what was stored is kept")
            }
            _ => failed,
        }
    }

    /// A `noun` that is none of `known`, with the nearest one as help.
    pub fn unknown<'a>(noun: &str, given: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let mut seen = std::collections::HashSet::new();
        let known: Vec<&str> = known.into_iter().filter(|&name| seen.insert(name)).collect();
        let short: String = given.chars().take(60).filter(|c| !c.is_control()).collect();
        let lower = short.to_lowercase();
        let likeness = |name: &str| strsim::jaro_winkler(&lower, &name.to_lowercase());
        let error = Self::bad_input(format!("unknown {noun} `{short}`"));
        match known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
            None => error,
            Some(nearest) if likeness(nearest) > 0.75 => error.help(format!("did you mean `{nearest}`?")),
            Some(_) => error.help(format!("use one of `{}`", known.join("`, `"))),
        }
    }

    /// Says what to do.
    #[must_use]
    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Names the file, unless a place is named already.
    #[must_use]
    pub fn in_file(self, path: &Path) -> Self {
        Self { place: self.place.or_else(|| Some(path.display().to_string())), ..self }
    }

    /// Names the file and its line, counted from 1, unless a place is named already.
    #[must_use]
    pub fn at_line(self, path: &Path, line: usize) -> Self {
        Self { place: self.place.or_else(|| Some(format!("{}, line {line}", path.display()))), ..self }
    }

    /// Gives the cause a type, for callers.
    #[must_use]
    pub fn because(self, reason: Reason) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// Whether the user's input or the program is at fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause, if it has a type.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        if let Some(place) = &self.place {
            write!(f, " in {place}")?;
        }
        if let Some(help) = &self.help {
            write!(f, "\n  {help}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// A command as an error's help quotes it, with the flag that it needs to work in the data directory `data`, if
/// that is known and not the usual one.
pub fn quoted_command(command: &str, data: Option<&Path>) -> String {
    match data.map(Path::to_string_lossy).as_deref() {
        None | Some("data") => format!("`{command}`"),
        Some(data) if data.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) => {
            format!("`{command}`, adding `--data {data}`")
        }
        Some(data) => format!("`{command}`, adding `--data '{}'`", data.replace('\'', r"'\''")),
    }
}
