//! A command line as words, and back.

/// How a command line is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quoting {
    /// As a POSIX shell reads words.
    Posix,
    /// The same, except that a backslash is an ordinary character, since paths are full of them.
    Windows,
}

impl Quoting {
    pub(super) const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// The words of a line, unless a quote is left open.
    pub(super) fn split(self, line: &str) -> Option<Vec<String>> {
        if self == Self::Posix {
            return shlex::split(line);
        }
        // No command can hold a NUL, so it stands in for the backslash while the line is split.
        let words = shlex::split(&line.replace('\\', "\0"))?;
        Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
    }

    /// A line that splits into these words.
    pub(super) fn join(self, words: &[String]) -> String {
        if self == Self::Posix {
            return shlex::try_join(words.iter().map(String::as_str)).unwrap_or_else(|_| words.join(" "));
        }
        let quoted = |word: &String| {
            let is_plain = !word.is_empty() && !word.contains(|c: char| c.is_whitespace() || "\"'#".contains(c));
            if is_plain { word.clone() } else { format!("\"{}\"", word.replace('"', r#""'"'""#)) }
        };
        words.iter().map(quoted).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let line = r#"C:\engines\my.exe "C:\Program Files\nets\" '\\server\share' --book=.\a.txt"#;
        let words = [r"C:\engines\my.exe", r"C:\Program Files\nets\", r"\\server\share", r"--book=.\a.txt"];
        assert_eq!(Quoting::Windows.split(line).unwrap(), words);
        assert_eq!(Quoting::Posix.split(r"my\ engine").unwrap(), ["my engine"]);
    }

    #[test]
    fn joined_words_split_into_the_same_words() {
        let words = [r"C:\O'Brien\my engine.exe", "", r#"say "it""#, r"\\a\", "#1", "$HOME"].map(String::from);
        for quoting in [Quoting::Posix, Quoting::Windows] {
            assert_eq!(quoting.split(&quoting.join(&words)).unwrap(), words, "{quoting:?}");
        }
    }
}
