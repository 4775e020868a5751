//! What the user is told when rules fail.

use std::time::Duration;

use renard_host::protocol::{Fault, Play, Request, Think};
use renard_rules::RuleError;
use renard_store::Error;

use super::pool::PATIENCE_VARIABLE;
use super::process::Silence;

/// An error shows so many of the moves that led to it.
const MOVES_SHOWN: usize = 400;
const STACK_LINES_SHOWN: usize = 16;

/// Why a host can no longer be used.
pub(super) enum Failure {
    /// It has said what the rules did.
    Fault(Fault),
    /// This line is none of the protocol's.
    Printed(String),
    Silence(Silence),
}

/// Where a host was last known to be.
#[derive(Default)]
pub(super) struct Whereabouts {
    pub(super) moves: Option<String>,
    /// The function of the rules that it called there. Without one, it went on from there for a while.
    function: Option<String>,
}

impl Whereabouts {
    pub(super) fn of(request: &Request) -> Self {
        let moves = match request {
            Request::Situation { moves }
            | Request::Play(Play { moves, .. })
            | Request::Think(Think { moves, .. })
            | Request::Replay { moves, .. }
            | Request::Perft { moves, .. } => moves.clone(),
            Request::Prepare { .. } | Request::Check { .. } | Request::Fingerprint {} => String::new(),
        };
        Self { moves: Some(moves), function: None }
    }

    pub(super) fn call(function: String, moves: String) -> Self {
        Self { moves: Some(moves), function: Some(function) }
    }
}

impl Failure {
    pub(super) fn explain(&self, game: &str, patience: Duration, at: &Whereabouts, stderr: &[String]) -> Error {
        let subject = at.function.as_ref().map_or("they".into(), |function| format!("`{function}`"));
        let (cause, advice) = match self {
            Self::Fault(fault) => (fault.cause.clone(), fault.stack.iter().take(STACK_LINES_SHOWN).cloned().collect()),
            Self::Printed(line) => (
                format!("{subject} printed {} to stdout", RuleError::quote(line)),
                vec!["print to stderr, since stdout carries the host's answers".into()],
            ),
            Self::Silence(Silence::Ended(status)) => {
                let status = status.map_or("its output was closed".into(), |status| status.to_string());
                (format!("{subject} ended the host's process ({status})"), Vec::new())
            }
            Self::Silence(_) => (
                format!("{subject} hung, with no answer in {patience:?}"),
                vec![format!("if the rules are only slow, set {PATIENCE_VARIABLE} to a time such as 60s")],
            ),
        };
        let mut help = vec![match self {
            Self::Fault(fault) => way(fault.moves.as_deref(), true),
            _ => way(at.moves.as_deref(), at.function.is_some()),
        }];
        help.extend(advice);
        if !stderr.is_empty() {
            help.push(format!("the last lines on stderr:\n    {}", stderr.join("\n    ")));
        }
        Error::failed(format!("the rules of {game} failed: {cause}")).help(help.join("\n  "))
    }
}

fn way(moves: Option<&str>, is_exact: bool) -> String {
    let Some(moves) = moves else { return "it happened while they were loaded".into() };
    let moves: Vec<&str> = moves.split_whitespace().collect();
    let rest = if moves.len() > MOVES_SHOWN { " …" } else { "" };
    let shown = moves[..moves.len().min(MOVES_SHOWN)].join(" ");
    match (moves.is_empty(), is_exact) {
        (true, true) => "it happened at the start, before any move".into(),
        (true, false) => "it happened somewhere after the start, and could not be traced further".into(),
        (false, true) => format!("the moves that led there: {shown}{rest}"),
        (false, false) => format!("it happened somewhere after these moves: {shown}{rest}"),
    }
}
