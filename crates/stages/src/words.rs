//! Wording that the stages share.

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
