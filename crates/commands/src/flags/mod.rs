//! Flags that several commands share.

mod expected;
mod game;
mod position;
mod sprt;
mod work;

pub use self::expected::ExpectedGame;
pub use self::game::GameFlags;
pub use self::position::PositionFlags;
pub(crate) use self::sprt::TestFlags;
pub(crate) use self::work::WorkFlags;

/// Reads so many numbers with commas between them.
pub(crate) fn list<T: std::str::FromStr, const COUNT: usize>(text: &str) -> Result<[T; COUNT], String> {
    let numbers =
        text.trim().trim_matches(['[', ']']).split(',').map(|number| number.trim().replace('−', "-").parse().ok());
    let numbers: Option<Vec<T>> = numbers.collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| format!("give {COUNT} numbers with commas between them"))
}

/// A count as a value of an experiment, where one too large is refused with its limit.
pub(crate) fn toml_count(count: u64) -> toml::Value {
    i64::try_from(count).unwrap_or(i64::MAX).into()
}

/// A table of those keys that have a value.
pub(crate) fn toml_table<'a>(keys: impl IntoIterator<Item = (&'a str, Option<toml::Value>)>) -> toml::Table {
    keys.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}
