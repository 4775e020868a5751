//! A player's settings on a command line.

use renard_store::{Error, Result};

use crate::document::{ambiguous_count, is_ambiguous};
use crate::{Settings, names};

/// Reads `nodes=1000`, or several such with commas between them.
pub(super) fn inline(text: &str, count_keys: &[&str]) -> Result<Settings> {
    let mut pairs: Vec<(String, String)> = Vec::new();
    for piece in text.split(',') {
        match (piece.split_once('='), pairs.last_mut()) {
            (Some((key, value)), _) => pairs.push((key.trim().to_lowercase(), value.trim().to_owned())),
            // The comma belongs to the value, as in `time=2,5s`.
            (None, Some((_, value))) => *value += &format!(",{}", piece.trim_end()),
            (None, None) => return Err(Error::unknown("player", text, [])),
        }
    }
    let mut settings = Settings::default();
    for (key, value) in pairs {
        names::check(&key).and_then(|()| names::check(&value))?;
        if is_ambiguous(&value) && count_keys.contains(&key.rsplit('.').next().unwrap_or_default()) {
            return Err(ambiguous_count(&key, &value));
        }
        if settings.has(&key) {
            return Err(Error::bad_input(format!("`{key}` is given twice")));
        }
        match (value.replace('_', "").parse::<f64>(), value.to_lowercase().parse::<bool>()) {
            (Ok(number), _) if number.is_finite() => settings.set_number(&key, number),
            (_, Ok(truth)) => settings.set(&key, truth.into()),
            _ => settings.set_text(&key, &value),
        }
    }
    Ok(settings)
}
