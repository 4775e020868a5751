//! The options that an engine declares, in `option name … type …` lines.

use std::fmt;

use renard_rules::RuleError;
use renard_search::Knob;
use serde_json::Value;

/// An option of this name is given each game's seed, unless the player sets it.
pub(super) const SEED: &str = "seed";
const TYPES: [&str; 8] = ["spin", "check", "combo", "string", "button", "float", "double", "real"];
/// The bounds of a real number whose engine declares none.
const WIDEST_REAL: f64 = 1e9;
/// Past this, a knob's whole numbers would be rounded, perhaps to beyond the option's bounds.
const WIDEST_KNOB: f64 = 9e15;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct EngineOption {
    pub(super) name: String,
    pub(super) kind: OptionType,
    pub(super) default: String,
    /// Whether a player's completed settings hold the default: so for a spin that is declared in lower case, and no
    /// other. Settings seed games, so writing out more would change the games of stored players.
    pub(super) default_is_written_out: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum OptionType {
    Spin {
        min: i64,
        max: i64,
    },
    /// The protocol has no such type, but engines declare one, or a spin with a fraction.
    Real {
        min: f64,
        max: f64,
    },
    Check,
    Combo(Vec<String>),
    Text,
}

/// Whether a keyword must be in lower case.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Lower,
    Any,
}

impl Case {
    fn matches(self, word: &str, keyword: &str) -> bool {
        word == keyword || (self == Self::Any && word.eq_ignore_ascii_case(keyword))
    }
}

/// The values that follow each keyword in the words after an option's type.
fn fields(words: &[&str], keywords: &[&'static str], case: Case) -> Vec<(&'static str, String)> {
    // In `default Max var Min` or `var Default`, a word in another case is a value.
    let cases: Vec<Case> =
        keywords.iter().map(|keyword| if words.contains(keyword) { Case::Lower } else { case }).collect();
    let mut fields: Vec<(&'static str, Vec<&str>)> = Vec::new();
    for &word in words {
        let awaits_value = fields.last().is_some_and(|(_, value)| value.is_empty());
        let keyword = keywords
            .iter()
            .zip(&cases)
            .find(|(keyword, case)| if awaits_value { word == **keyword } else { case.matches(word, keyword) });
        match (keyword, fields.last_mut()) {
            (Some((keyword, _)), _) => fields.push((keyword, Vec::new())),
            (None, Some((_, value))) => value.push(word),
            (None, None) => {}
        }
    }
    fields.into_iter().map(|(keyword, value)| (keyword, value.join(" "))).collect()
}

/// Where an option's name ends. The name may itself hold the word "Type".
fn type_keyword(words: &[&str], case: Case) -> Option<usize> {
    let is_before_a_type =
        |pair: &[&str]| case.matches(pair[0], "type") && TYPES.iter().any(|name| case.matches(pair[1], name));
    let after_first = words.get(1..)?;
    let exact = after_first.iter().position(|&word| word == "type");
    Some(1 + exact.or_else(|| after_first.windows(2).position(is_before_a_type))?)
}

fn real(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

impl EngineOption {
    pub(super) fn new(name: String, kind: OptionType, default: String) -> Self {
        Self { name, kind, default, default_is_written_out: false }
    }

    /// The option that a line declares, if it is one that holds a value.
    pub(super) fn read(line: &str) -> Option<Self> {
        let is_spin = |option: &Self| matches!(option.kind, OptionType::Spin { .. });
        let option = Self::read_in(line, Case::Any)?;
        let default_is_written_out = is_spin(&option) && Self::read_in(line, Case::Lower).as_ref().is_some_and(is_spin);
        Some(Self { default_is_written_out, ..option })
    }

    fn read_in(line: &str, case: Case) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [option, name, words @ ..] = words.as_slice() else { return None };
        if !case.matches(option, "option") || !case.matches(name, "name") {
            return None;
        }
        let (name, rest) = words.split_at(type_keyword(words, case)?);
        let (kind, details) = rest[1..].split_first()?;
        let kind = TYPES.into_iter().find(|name| case.matches(kind, name))?;
        let keywords: &[&str] = if kind == "combo" { &["default", "var"] } else { &["default", "min", "max", "var"] };
        let fields = fields(details, keywords, case);
        let values =
            |keyword| fields.iter().filter(move |(found, _)| *found == keyword).map(|(_, value)| value.clone());
        let whole_number = |keyword| values(keyword).next()?.parse::<i64>().ok();
        let real_number = |keyword| real(&values(keyword).next()?);
        let has_a_fraction = whole_number("default").is_none() && real_number("default").is_some();
        let (kind, default) = match kind {
            "spin" if !has_a_fraction => {
                let default = whole_number("default").or(whole_number("min"))?;
                let min = whole_number("min").unwrap_or(i32::MIN.into()).min(default);
                let max = whole_number("max").unwrap_or(i32::MAX.into()).max(default);
                (OptionType::Spin { min, max }, Some(default.to_string()))
            }
            "spin" | "float" | "double" | "real" => {
                let default = real_number("default").or(real_number("min"))?;
                let min = real_number("min").unwrap_or(-WIDEST_REAL).min(default);
                let max = real_number("max").unwrap_or(WIDEST_REAL).max(default);
                (OptionType::Real { min, max }, Some(default.to_string()))
            }
            "check" => (OptionType::Check, values("default").next()),
            "combo" => (OptionType::Combo(values("var").collect()), values("default").next()),
            "string" => {
                let default = details.split_first().filter(|(keyword, _)| case.matches(keyword, "default"));
                (OptionType::Text, default.map(|(_, text)| text.join(" ")))
            }
            _ => return None,
        };
        Some(Self::new(name.join(" "), kind, default.unwrap_or_default()))
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// The knob of an option that holds a number. Text counts if its default is a number, which is
    /// how most engines declare a real one.
    pub(super) fn knob(&self) -> Option<Knob> {
        let default = real(&self.default)?;
        let name = format!("options.{}", self.name);
        // Bounds are often far wider than any value in use, and the default then says more about the step.
        let real_knob = |min: f64, max: f64| {
            let by_default = if default == 0.0 { 0.1 } else { default.abs() / 10.0 };
            Knob::real(&name, min, max, (max / 20.0 - min / 20.0).min(by_default))
        };
        let mut knob = match self.kind {
            OptionType::Spin { min, max } => {
                let (min, max) = (min as f64, max as f64);
                let step = libm::round(((max - min) / 20.0).min((default.abs() / 4.0).max(10.0))).max(1.0);
                Knob::whole(&name, min, max, step)
            }
            OptionType::Real { min, max } => real_knob(min, max),
            OptionType::Text => real_knob(default.min(-WIDEST_REAL), default.max(WIDEST_REAL)),
            OptionType::Check | OptionType::Combo(_) => return None,
        };
        knob.default = Some(default);
        (knob.min, knob.max) = (knob.min.max(-WIDEST_KNOB), knob.max.min(WIDEST_KNOB));
        // In a knob's name, a dot parts one table from the next.
        (knob.min <= knob.max && knob.step > 0.0 && !self.name.contains('.') && !self.is_named(SEED)).then_some(knob)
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
            OptionType::Real { min, max } => (
                real(&text).filter(|number| (*min..=*max).contains(number)).map(|number| number.to_string().into()),
                format!("a number from {min} to {max}"),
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
        let Self { name, kind, default, .. } = self;
        match kind {
            OptionType::Spin { min, max } => {
                write!(f, "option name {name} type spin default {default} min {min} max {max}")
            }
            OptionType::Real { min, max } => {
                write!(f, "option name {name} type float default {default} min {min} max {max}")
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

    fn read(declaration: &str) -> EngineOption {
        EngineOption::read(&format!("option name {declaration}")).unwrap()
    }

    #[test]
    fn keywords_and_types_are_read_in_any_case_and_values_keep_theirs() {
        let same = [
            ("OPTION Name Depth Type Spin Default 2 MIN 1 Max 9", "Depth type spin default 2 min 1 max 9"),
            ("option name About type String Default Hello", "About type string default Hello"),
            ("option name Eval Type Type Check DEFAULT true", "Eval Type type check default true"),
            (
                "option name A type Combo Default Max Var Max Var Default",
                "A type combo default Max var Max var Default",
            ),
            (
                "option name A type combo default min var min var Big Var",
                "A type combo default min var min var Big Var",
            ),
            ("option name Lmr type spin default 0.75 min 0 max 2", "Lmr type float default 0.75 min 0 max 2"),
        ];
        for (line, usual) in same {
            assert_eq!(EngineOption::read(line).unwrap().to_string(), format!("option name {usual}"));
        }
    }

    #[test]
    fn only_the_defaults_of_lower_case_spins_are_written_out() {
        for declaration in ["A type spin default 2", "A type spin default 2 min 1 Max 9", "A type spin min 1 max 1"] {
            assert!(read(declaration).default_is_written_out, "{declaration}");
        }
        for declaration in ["A type Spin default 2", "A type spin default 2 Min 1", "A type string default 2"] {
            assert!(!read(declaration).default_is_written_out, "{declaration}");
        }
    }

    #[test]
    fn numbers_are_knobs_unless_they_are_fixed() {
        let knob = |declaration| read(declaration).knob().map(|knob| (knob.min, knob.max, knob.whole, knob.default));
        assert_eq!(knob("A type Spin default 2 min 1 max 9"), Some((1.0, 9.0, true, Some(2.0))));
        assert_eq!(knob("A type double default 0.5 min 0 max 1"), Some((0.0, 1.0, false, Some(0.5))));
        assert_eq!(knob("A type string default 0.75"), Some((-1e9, 1e9, false, Some(0.75))));
        assert_eq!(knob("A type spin default 0 min 0 max 9223372036854775807"), Some((0.0, 9e15, true, Some(0.0))));
        for none in ["A type string default nan", "A type combo default 1 var 1"] {
            assert_eq!(knob(none), None, "{none}");
        }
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
