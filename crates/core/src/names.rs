//! Names as people type them.

use renard_store::{Error, Result};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most characters in a player's or a stage's name.
pub(crate) const LONGEST: usize = 200;

/// The characters that all [`alike`] names have in common.
pub fn plain(name: &str) -> impl Iterator<Item = char> {
    name.trim()
        .nfd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .map(|c| if c == '_' { '-' } else { c })
}

/// Whether two names differ only in case, accents, or `_` for `-`.
pub fn alike(one: &str, other: &str) -> bool {
    plain(one).eq(plain(other))
}

/// The known name that `given` stands for.
pub(crate) fn choose<'a>(noun: &str, given: &str, known: impl Iterator<Item = &'a str> + Clone) -> Result<&'a str> {
    known.clone().find(|name| alike(name, given)).ok_or_else(|| Error::unknown(noun, given, known))
}

/// Refuses a name that a page or a terminal could not show.
pub(crate) fn check(name: &str) -> Result<()> {
    if name.trim().is_empty() || name.chars().nth(LONGEST).is_some() {
        return Err(Error::bad_input(format!("a name has 1 to {LONGEST} characters")));
    }
    Ok(())
}

/// Makes a list of names distinct by numbering the repeats.
pub fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let mut taken: Vec<String> = Vec::new();
    for name in names {
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let free = std::iter::once(name.to_owned()).chain(numbered).find(|candidate| !taken.contains(candidate));
        taken.extend(free);
    }
    taken
}
