//! The starts that the stage compares.

use std::collections::HashSet;

use renard_core::{Arena, Openings, Pool, StageReader, names};
use renard_store::{Error, Result};
use serde_json::Value;

/// What stands for the real start, and for the game's handicap starts.
const REAL: &str = "start";
const HANDICAPS: &str = "handicaps";
const MOST_STARTS: usize = 10_000;

pub(super) struct Start {
    /// As the game writes it, or `start` for a real start that is dealt.
    pub(super) position: String,
    pub(super) openings: Openings,
    /// Whether it is the game's own start.
    pub(super) is_real: bool,
    /// The first seat's score under perfect play, if a table gave it.
    pub(super) solved: Option<f64>,
}

pub(super) struct Starts {
    pub(super) list: Vec<Start>,
    /// Whether they are the real start and the game's handicaps, which are many.
    pub(super) are_handicaps: bool,
}

impl Starts {
    /// Reads `starts` and `solved`.
    pub(super) fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let arena = stage.arena()?;
        let mut are_handicaps = false;
        // A file's name stays out of the run's id, so a text is looked at before it is read.
        let texts = match stage.path("starts") {
            Ok(Some(name)) if !names::alike(&name, HANDICAPS) => positions_named(stage, &arena, &name)?,
            Ok(name) => {
                let handicaps = arena.handicap_starts();
                if name.is_some() && handicaps.is_empty() {
                    return Err(stage.refuse("starts", "this game has no handicap starts"));
                }
                are_handicaps = !handicaps.is_empty();
                [vec![REAL.into()], handicaps].concat()
            }
            Err(_) => match stage.required("starts")? {
                Value::Array(_) => stage.required("starts")?,
                _ => return Err(stage.refuse("starts", "`starts` takes a file's name, or a list of positions")),
            },
        };
        if !(1..=MOST_STARTS).contains(&texts.len()) {
            return Err(stage.refuse("starts", format!("`starts` takes 1 to {MOST_STARTS} positions")));
        }
        let real = stage.openings_named(REAL, Pool::Testing)?;
        let read = |(index, text): (usize, &String)| {
            Start::of(&arena, &real, text).map_err(|error| stage.locate(&format!("starts.{index}"), error))
        };
        let mut list = texts.iter().enumerate().map(read).collect::<Result<Vec<_>>>()?;
        let mut seen = HashSet::new();
        list.retain(|start| seen.insert(start.position.clone()));
        solve(stage, &arena, &mut list)?;
        // The findings depend on what the table knew at this time.
        list.iter().for_each(|start| stage.note(&start.position, &format!("{:?}", start.solved)));
        Ok(Self { list, are_handicaps })
    }
}

/// The positions of a file or a shipped list; or the one position that the name itself is.
fn positions_named(stage: &mut StageReader<'_, '_>, arena: &Arena, name: &str) -> Result<Vec<String>> {
    if names::alike(name, REAL) || Openings::starting_at(arena, name, Pool::Testing).is_ok() {
        return Ok(vec![name.into()]);
    }
    let openings = stage.openings_named(name, Pool::Testing).map_err(|error| stage.locate("starts", error))?;
    Ok(openings.listed().map(String::from).collect())
}

impl Start {
    fn of(arena: &Arena, real: &Openings, text: &str) -> Result<Self> {
        let fixed_start = Some(arena.start(0)).filter(|first| (1..16).all(|deal| arena.start(deal) == *first));
        if names::alike(text, REAL) {
            let position = fixed_start.unwrap_or_else(|| REAL.into());
            return Ok(Self { position, openings: real.clone(), is_real: true, solved: None });
        }
        let openings = Openings::starting_at(arena, text, Pool::Testing)?;
        let position = arena.situation(text, "")?.position;
        let is_real = fixed_start.as_ref() == Some(&position);
        Ok(Self { position, openings: if is_real { real.clone() } else { openings }, is_real, solved: None })
    }
}

/// Adds the solved verdicts: all of them, none, or by default those that the table has.
fn solve(stage: &mut StageReader<'_, '_>, arena: &Arena, starts: &mut [Start]) -> Result<()> {
    let wanted: Option<bool> = stage.optional("solved")?;
    if wanted == Some(true) {
        let missing = |error: Error| stage.locate("solved", error);
        arena.require_solved(starts.iter().map(|start| &start.position)).map_err(missing)?;
    }
    if wanted != Some(false) {
        starts.iter_mut().for_each(|start| start.solved = arena.exact_score(&start.position).ok());
    }
    Ok(())
}
