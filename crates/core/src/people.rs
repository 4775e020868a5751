use crate::{DialRange, Settings};

/// One kind of simulated person, at every skill from a beginner's to a strong player's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PersonKind {
    /// How it errs, in words that can follow "people who", such as `misjudge positions`.
    pub errs: String,
    /// What all its skills have in common.
    pub base: Settings,
    /// The settings that skill turns, each from its weak end to its strong one.
    pub dial: Vec<DialRange>,
}

impl PersonKind {
    /// People who err in one way.
    pub fn new(errs: impl Into<String>, base: Settings, dial: Vec<DialRange>) -> Self {
        Self { errs: errs.into(), base, dial }
    }
}

/// A mistake that was possible on one turn: what it is, in words such as `passes up a capture`, and whether it was made.
pub type Slip = (&'static str, bool);
