//! The options that an engine declares, in `option name … type …` lines.

use std::fmt;

use renard_rules::RuleError;
use renard_search::Knob;
use serde_json::Value;

/// An option of this name is given each game's seed, unless the player sets it.
pub(super) const SEED: &str = "seed";
const KEYWORDS: [&str; 4] = ["default", "min", "max", "var"];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct EngineOption {
    pub(super) name: String,
    pub(super) kind: OptionType,
    pub(super) default: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum OptionType {
    Spin { min: i64, max: i64 },
    Check,
    Combo(Vec<String>),
    Text,
}

impl EngineOption {
    /// The option that a line declares, if it is one that holds a value.
    pub(super) fn read(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let words = words.strip_prefix(&["option", "name"])?;
        let name_length = 1 + words.get(1..)?.iter().position(|&word| word == "type")?;
        let name = words[..name_length].join(" ");
        let (kind, details) = words[name_length + 1..].split_first()?;
        let values = |keyword: &'static str| {
            let parts = details.chunk_by(|_, next| !KEYWORDS.contains(next));
            parts.filter(move |part| part[0] == keyword).map(|part| part[1..].join(" "))
        };
        let number = |keyword| values(keyword).next()?.parse::<i64>().ok();
        let (kind, default) = match *kind {
            "spin" => {
                let default = number("default").or(number("min"))?;
                let (min, max) = (number("min").unwrap_or(i32::MIN.into()), number("max").unwrap_or(i32::MAX.into()));
                (OptionType::Spin { min: min.min(default), max: max.max(default) }, Some(default.to_string()))
            }
            "check" => (OptionType::Check, values("default").next()),
            "combo" => (OptionType::Combo(values("var").collect()), values("default").next()),
            "string" => (OptionType::Text, details.strip_prefix(&["default"]).map(|text| text.join(" "))),
            _ => return None,
        };
        Some(Self { name, kind, default: default.unwrap_or_default() })
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// A knob's name has dots between its tables, so an option with a dot in its name is no knob.
    pub(super) fn knob(&self) -> Option<Knob> {
        let OptionType::Spin { min, max } = self.kind else { return None };
        let (min, max, default) = (min as f64, max as f64, self.default.parse::<f64>().ok()?);
        // Bounds are often far wider than any value in use, and the default then says more.
        let step = libm::round(((max - min) / 20.0).min((default.abs() / 4.0).max(10.0))).max(1.0);
        (!self.name.contains('.') && !self.is_named(SEED))
            .then(|| Knob::whole(format!("options.{}", self.name), min, max, step))
    }

    /// A game's seed, brought within this option's bounds.
    pub(super) fn seeded(&self, seed: u64) -> Option<String> {
        let OptionType::Spin { min, max } = self.kind else { return None };
        let (min, max) = (i128::from(min), i128::from(max));
        self.is_named(SEED).then(|| (min + i128::from(seed) % (max - min + 1)).to_string())
    }

    /// The value in its canonical form, or a sentence on what is allowed.
    pub(super) fn check(&self, value: &Value) -> Result<Value, String> {
        let text = value_text(value);
        let (checked, wanted) = match &self.kind {
            OptionType::Spin { min, max } => (
                text.parse().ok().filter(|number| (*min..=*max).contains(number)).map(|number: i64| number.into()),
                format!("a whole number from {min} to {max}"),
            ),
            OptionType::Check => (text.to_lowercase().parse::<bool>().ok().map(Value::from), "true or false".into()),
            OptionType::Combo(choices) => (
                choices.iter().find(|choice| choice.eq_ignore_ascii_case(&text)).map(|choice| choice.as_str().into()),
                format!("one of `{}`", choices.join("`, `")),
            ),
            // A line break would begin another command.
            OptionType::Text => (
                (!value.is_array() && !value.is_object() && !text.contains(char::is_control))
                    .then(|| text.as_str().into()),
                "one line of text".into(),
            ),
        };
        checked.ok_or_else(|| format!("the option `{}` must be {wanted}, not {}", self.name, RuleError::quote(&text)))
    }
}

/// A value as `setoption` writes it.
pub(super) fn value_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

impl fmt::Display for EngineOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, kind, default } = self;
        match kind {
            OptionType::Spin { min, max } => {
                write!(f, "option name {name} type spin default {default} min {min} max {max}")
            }
            OptionType::Check => write!(f, "option name {name} type check default {default}"),
            OptionType::Combo(all) => {
                write!(f, "option name {name} type combo default {default} var {}", all.join(" var "))
            }
            OptionType::Text => write!(f, "option name {name} type string default {default}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const LINES: [&str; 4] = [
        "option name Skill Level type spin default 128 min -1 max 2048",
        "option name type type check default true",
        "option name Style type combo default Very wild var Solid var Very wild",
        "option name Book type string default my min max.txt",
    ];

    #[test]
    fn every_kind_of_option_is_written_as_it_was_read() {
        for line in LINES {
            assert_eq!(EngineOption::read(line).unwrap().to_string(), line);
        }
        assert_eq!(EngineOption::read("option name Clear Hash type button"), None);
    }

    #[test]
    fn shuffled_declarations_give_options_whose_bounds_hold() {
        let extremes = ["seed", "-9223372036854775808", "9223372036854775807", "1e999", "é"];
        let words: Vec<&str> = LINES.iter().flat_map(|line| line.split(' ')).chain(extremes).collect();
        let (mut random, mut spins) = (ChaCha8Rng::seed_from_u64(1), 0);
        for round in 0..20_000 {
            let mut line: Vec<&str> = LINES[round % LINES.len()].split(' ').collect();
            for _ in 0..3 {
                let (at, word) = (random.random_range(0..line.len()), words[random.random_range(0..words.len())]);
                line.splice(at..=at, [word, word].into_iter().take(random.random_range(0..3)));
            }
            let Some(option @ EngineOption { kind: OptionType::Spin { .. }, .. }) = EngineOption::read(&line.join(" "))
            else {
                continue;
            };
            spins += 1;
            for value in option.seeded(random.random()).iter().chain([&option.default]) {
                assert!(option.check(&value.as_str().into()).is_ok(), "{line:?}");
            }
        }
        assert!(spins > 100);
    }
}
