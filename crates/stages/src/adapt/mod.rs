//! The `adapt` stage: simulated people visit an adaptive ladder again and again, to see what share of games they win.

mod findings;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::Path;

use renard_core::{
    Arena, Contender, Openings, Plan, PlayerRef, Pool, Request, Run, Settings, Stage, StageKind, StageReader, names,
};
use renard_rules::Seat;
use renard_search::adaptive::{Ladder, Limit, Rung, Visitor};
use renard_store::findings::{Findings, SavedPlayer};
use renard_store::{Error, Result, text};
use serde_json::Value;

use crate::dial::{Dial, DialKeys};
use crate::measure::Seats;

/// The games that the opponent has to find a visitor's strength. Only later ones count.
const SETTLING: u64 = 10;

pub(super) fn kind() -> StageKind {
    StageKind::new("adapt", &["people", "improving", "share", "visits", "games", "handicap"], Adapt::read)
        .with_version(1)
}

struct Adapt {
    file: String,
    /// `None` if an earlier stage is to make it.
    ladder: Option<Ladder<Value>>,
    people: Vec<PlayerRef>,
    /// One who begins as the first, and ends as the second.
    improving: Option<[PlayerRef; 2]>,
    share: f64,
    visits: u64,
    /// Of one visit, on one side.
    games: u64,
    takes_handicap: bool,
    start: Openings,
}

/// One visitor's games on one side.
#[derive(Clone, Default)]
struct Visit {
    visitor: Visitor,
    won: Vec<bool>,
    /// For each game, what the ladder said, and whether it was played from the handicap start.
    limits: Vec<Option<Limit>>,
    handicaps: Vec<bool>,
}

/// All the visits of one person on one side.
struct Visits {
    person: String,
    side: &'static str,
    visits: Vec<Visit>,
}

/// Reads the file that a calibration writes with `adaptive = true`.
pub fn read_ladder(path: &Path, text: &str) -> Result<Ladder<Value>> {
    serde_json::from_str(text).map_err(|error| {
        let refusal = Error::bad_input(format!("this is not an adaptive ladder ({error})"));
        refusal.at_line(path, error.line()).help("`calibrate --adaptive` writes one")
    })
}

/// A player who turns from one into the other, by every number in which they differ.
fn between(arena: &Arena, [weak, strong]: [&Contender; 2]) -> Result<Dial> {
    let mut ranges = BTreeMap::new();
    for (key, _) in
        [weak, strong].iter().flat_map(|player| player.settings().leaves()).filter(|(_, value)| value.is_number())
    {
        ranges.insert(key.clone(), [weak, strong].map(|player| player.settings().number(&key).unwrap_or(0.0)));
    }
    let keys = DialKeys::Given(ranges.into_iter().filter(|(_, ends)| ends[0] != ends[1]).collect());
    Dial::new(arena, strong, &keys, None, Seats::Both)
        .map_err(|error| error.help("give two players with the same kind of limit"))
}

impl Adapt {
    fn read(stage: &mut StageReader<'_, '_>) -> Result<Self> {
        let file = stage.path("adapt")?.unwrap_or_default();
        let ladder = match stage.is_declared_file(&file) {
            true => None,
            false => Some(
                stage
                    .file(&file, text::SETTINGS_LIMIT)
                    .and_then(|source| read_ladder(source.name.as_ref(), &source.text))?,
            ),
        };
        stage.note("ladder", if ladder.is_none() { &file } else { "" });
        let people = stage.players("people")?;
        let improving = match <[PlayerRef; 2]>::try_from(stage.players("improving")?) {
            Ok(ends) => Some(ends),
            Err(none) if none.is_empty() && !people.is_empty() => None,
            Err(none) if none.is_empty() => return Err(stage.refuse("", "this stage needs `people` or `improving`")),
            Err(_) => {
                return Err(stage.refuse("improving", "`improving` is two players: the first game's, and the last's"));
            }
        };
        let arena = stage.arena()?;
        let dial = improving.as_ref().map(|ends| between(&arena, ends.each_ref().map(PlayerRef::stand_in)));
        dial.transpose().map_err(|error| stage.locate("improving", error))?;
        let share = stage.optional("share")?.unwrap_or(0.5);
        if !(0.01..=0.99).contains(&share) {
            return Err(stage.refuse("share", format!("`share` must be from 0.01 to 0.99, not {share}")));
        }
        Ok(Self {
            visits: stage.count("visits", 2..=10_000)?.unwrap_or(100),
            games: stage.count("games", SETTLING + 1..=1_000)?.unwrap_or(2 * SETTLING),
            takes_handicap: stage.optional("handicap")?.unwrap_or(true),
            start: stage.openings_named("start", Pool::Testing)?,
            file,
            ladder,
            people,
            improving,
            share,
        })
    }

    fn title(&self) -> String {
        format!("An opponent that adapts, for a visitor to win {:.0}%", 100.0 * self.share)
    }

    /// Each person's name, and the player that they are at each game of a visit.
    fn people(&self, run: &Run<'_>) -> Result<Vec<(String, Vec<Contender>)>> {
        let steady = |(person, name)| Ok((name, vec![run.player(person)?; self.games as usize]));
        let names = names::distinct(self.people.iter().map(PlayerRef::name));
        let mut people = self.people.iter().zip(names).map(steady).collect::<Result<Vec<_>>>()?;
        if let Some([weak, strong]) = &self.improving {
            let dial = between(&run.arena()?, [&run.player(weak)?, &run.player(strong)?])?;
            let stages = (0..self.games).map(|game| dial.player([game as f64 / (self.games - 1) as f64; 2]));
            people.push(("One who improves (simulated)".into(), stages.collect::<Result<_>>()?));
        }
        Ok(people)
    }

    fn opponent(&self, arena: &Arena, rung: &Rung<Value>) -> Result<(Contender, Openings)> {
        let level = arena.contender("Adaptive", &Settings::of_saved(&SavedPlayer::new("", rung.level.to_string()))?)?;
        let start = rung.level["start"].as_str().map(|position| Openings::starting_at(arena, position, Pool::Testing));
        Ok((level, start.transpose()?.unwrap_or_else(|| self.start.clone())))
    }

    /// Plays the next game of every visit. Those who meet the same rung are one request.
    fn play(
        &self,
        run: &mut Run<'_>,
        ladder: &Ladder<Value>,
        person: &Contender,
        seat: Seat,
        visits: &mut [Visit],
    ) -> Result<()> {
        let arena = run.arena()?;
        let side = arena.seats()[seat.index()];
        let mut groups: Vec<(&Rung<Value>, Vec<usize>)> = Vec::new();
        let mut next_number = visits[0].won.len() as u64 * self.visits;
        for (index, visit) in visits.iter_mut().enumerate() {
            let pick = ladder.pick(&visit.visitor, side, self.share).map_err(Error::bad_input)?;
            let taken = pick.handicap.as_deref().filter(|_| self.takes_handicap).unwrap_or(&pick);
            visit.limits.push(taken.limit);
            visit.handicaps.push(taken.rung.handicap);
            match groups.iter_mut().find(|(rung, _)| std::ptr::eq(*rung, taken.rung)) {
                Some((_, members)) => members.insert(0, index),
                None => groups.push((taken.rung, vec![index])),
            }
        }
        let request = |(rung, members): &(&Rung<Value>, Vec<usize>)| {
            let (level, openings) = self.opponent(&arena, rung)?;
            next_number += members.len() as u64;
            Ok(Request::pairs(person, &level, &openings, next_number - members.len() as u64..next_number).seated(seat))
        };
        let requests = groups.iter().map(request).collect::<Result<Vec<_>>>()?;
        run.play(requests, |group, games| {
            let (rung, members) = &mut groups[group];
            for (game, member) in games.iter().zip(std::iter::from_fn(|| members.pop())) {
                let won = game.half_points(seat.index()) == 2;
                visits[member].visitor.record(side, rung.rating, won);
                visits[member].won.push(won);
            }
            Ok(ControlFlow::Continue(()))
        })
    }
}

impl Stage for Adapt {
    fn plan(&self) -> Plan {
        // The opponents will be about as strong as the people.
        let people = self.people.iter().chain(self.improving.iter().map(|[_, strong]| strong)).map(PlayerRef::stand_in);
        people.fold(Plan::new(self.title()), |plan, person| {
            plan.playing(person, person, &self.start, 2 * self.visits * self.games)
        })
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        let ladder = self.ladder.clone().map_or_else(|| read_ladder(self.file.as_ref(), &run.file(&self.file)?), Ok)?;
        let seats = run.arena()?.seats();
        let mut all = Vec::new();
        for seat in Seat::BOTH.into_iter().filter(|seat| ladder.sides.contains_key(seats[seat.index()])) {
            for (person, stages) in self.people(run)? {
                let mut visits = vec![Visit::default(); self.visits as usize];
                stages.iter().try_for_each(|player| self.play(run, &ladder, player, seat, &mut visits))?;
                all.push(Visits { person, side: seats[seat.index()], visits });
            }
        }
        if all.is_empty() {
            return Err(Error::bad_input(format!("{} has no side of this game", self.file))
                .help("name the ladder's own `game`"));
        }
        Ok(findings::of(self, &all))
    }
}
