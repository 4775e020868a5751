//! Wording that the stages share.

pub(super) use renard_store::findings::quoted_name as quoted;

/// What reports call a player's results overall, and in each seat.
pub(super) fn role_names(seats: [&str; 2]) -> [String; 3] {
    ["overall".into(), format!("as {}", seats[0]), format!("as {}", seats[1])]
}

/// `a, b and c`.
pub(super) fn listed(items: &[impl AsRef<str>]) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The same, of names.
pub(super) fn listed_names(names: &[impl AsRef<str>]) -> String {
    listed(&names.iter().map(|name| quoted(name.as_ref())).collect::<Vec<_>>())
}

/// The same, with a count in place of all but the first few.
pub(super) fn some_of(items: &[impl AsRef<str>]) -> String {
    const MOST: usize = 4;
    match items.len() {
        ..=MOST => listed(items),
        count => {
            let first: Vec<&str> = items[..MOST - 1].iter().map(AsRef::as_ref).collect();
            format!("{} and {} more", first.join(", "), count + 1 - MOST)
        }
    }
}
