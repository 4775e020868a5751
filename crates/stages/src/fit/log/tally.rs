//! Counting a log's rows, and sampling what is too much to keep. Samples depend on the order of the usable rows alone.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use renard_core::{Arena, StageReader};
use renard_rules::{RuleError, Seat};
use renard_store::{Error, Hash, Result, text};

use super::levels::{LevelNames, Levels};
use super::rows::Cells;
use super::words::{self, Column, Ending, Sides};
use super::{Cause, LoggedLevel, LoggedSide, Score, Skipped, Summary};

const LINES_KEPT: usize = 20;
const OPENINGS_KEPT: usize = 16;
const GAMES_KEPT: usize = 200;
/// About so many visitors are kept for each side: half by number, and half by their games.
const VISITORS_KEPT: f64 = 2_000.0;
/// Moves that take more bytes than this are no game of a person's.
const LONGEST_MOVES: usize = 16 << 10;

/// An even sample of a stream: the items whose numbers have the lowest hashes.
struct Sample<T> {
    size: usize,
    seen: u64,
    kept: BTreeMap<u64, T>,
}

impl<T> Sample<T> {
    fn new(size: usize) -> Self {
        Self { size, seen: 0, kept: BTreeMap::new() }
    }

    fn offer(&mut self, item: impl FnOnce() -> T) {
        let rank = Hash::of("sample").and_number(self.seen).number();
        self.seen += 1;
        if self.kept.len() < self.size || self.kept.last_key_value().is_some_and(|(&last, _)| rank < last) {
            self.kept.insert(rank, item());
            if self.kept.len() > self.size {
                self.kept.pop_last();
            }
        }
    }
}

struct SideTally {
    /// Each visitor's results, by their number. A game without a visitor has a number of its own.
    results: BTreeMap<(usize, usize), [u64; 2]>,
    /// Each with its level, its opening and its moves.
    games: Sample<(usize, String, String)>,
}

pub(super) struct LogTally<'a, 'stage, 'doc> {
    arena: Arena,
    sides: Sides,
    levels: Levels<'a, 'stage, 'doc>,
    openings: Vec<Sample<String>>,
    by_seat: [SideTally; 2],
    visitors: HashMap<String, usize>,
    numbers_given: usize,
    /// With the cell that was first at fault, which only an error may quote.
    skipped: BTreeMap<Cause, (Skipped, String)>,
}

impl<'a, 'stage, 'doc> LogTally<'a, 'stage, 'doc> {
    pub(super) fn new(stage: &'a StageReader<'stage, 'doc>, names: &'a LevelNames) -> Result<Self> {
        let arena = stage.arena()?;
        Ok(Self {
            sides: Sides::of(&arena),
            levels: Levels::new(stage, names),
            openings: Vec::new(),
            by_seat: [(); 2].map(|()| SideTally { results: BTreeMap::new(), games: Sample::new(GAMES_KEPT) }),
            visitors: HashMap::new(),
            numbers_given: 0,
            skipped: BTreeMap::new(),
            arena,
        })
    }

    fn skip(&mut self, cause: Cause, line: usize, cell: &str) -> Result<()> {
        let (skipped, _) =
            self.skipped.entry(cause).or_insert_with(|| (Skipped { cause, rows: 0, lines: Vec::new() }, cell.into()));
        skipped.rows += 1;
        skipped.lines.extend((skipped.lines.len() < LINES_KEPT).then_some(line));
        Ok(())
    }

    pub(super) fn add(&mut self, line: usize, cells: Option<Cells<'_>>) -> Result<()> {
        let Some(cells) = cells else { return self.skip(Cause::Unreadable, line, "") };
        let [level, side, result] = Column::NEEDED.map(|column| cells[column as usize]);
        let [visitor, opening, moves] = [Column::Visitor, Column::Opening, Column::Moves]
            .map(|column| Some(cells[column as usize]).filter(|cell| !words::is_blank(cell)).unwrap_or_default());
        let Some(seat) = self.sides.seat(side) else { return self.skip(Cause::UnknownSide, line, side) };
        let winner = || self.sides.seat(result).map(|winner| if winner == seat { Ending::Won } else { Ending::NotWon });
        let won = match words::ending(result).or_else(winner) {
            None => return self.skip(Cause::UnknownResult, line, result),
            Some(Ending::Abandoned) => return self.skip(Cause::Abandoned, line, result),
            Some(ending) => ending == Ending::Won,
        };
        let Some(level) = self.levels.find(level)? else { return self.skip(Cause::UnknownLevel, line, level) };

        let mut next_number = || {
            self.numbers_given += 1;
            self.numbers_given
        };
        let visitor = match visitor {
            "" => next_number(),
            name => *self.visitors.entry(words::plain(name)).or_insert_with(next_number),
        };
        let tally = &mut self.by_seat[seat.index()];
        let [wins, games] = tally.results.entry((visitor, level)).or_default();
        (*wins, *games) = (*wins + u64::from(won), *games + 1);
        if !moves.is_empty() && moves.len() <= LONGEST_MOVES {
            tally.games.offer(|| (level, opening.into(), moves.into()));
        }
        self.openings.resize_with(self.levels.known.len(), || Sample::new(OPENINGS_KEPT));
        self.openings[level].offer(|| opening.into());
        Ok(())
    }

    /// Where a game against a level began, unless the cell is no position.
    fn position(&self, level: usize, cell: &str) -> Option<String> {
        match cell {
            "" => Some(self.levels.known[level].player.start().map_or_else(|| self.arena.start(0), String::from)),
            cell => Some(
                self.arena
                    .situation(&self.arena.read_entry(cell).ok()?, "")
                    .ok()
                    .filter(|now| !now.moves.is_empty())?
                    .position,
            ),
        }
    }

    fn logged_level(&self, level: usize) -> LoggedLevel {
        let start = self.arena.start(0);
        // Where each game is dealt, any deals will do.
        let is_dealt = start != self.arena.start(1);
        let opening = |cell: &String| {
            self.position(level, cell)
                .or_else(|| self.position(level, ""))
                .filter(|position| !is_dealt && *position != start)
        };
        let known = &self.levels.known[level];
        let mut openings: Vec<Option<String>> = self.openings[level].kept.values().map(opening).collect();
        openings.sort();
        LoggedLevel { name: known.name.clone(), player: known.text.clone(), openings }
    }

    fn logged_side(&self, seat: Seat) -> LoggedSide {
        let tally = &self.by_seat[seat.index()];
        let mut totals = BTreeMap::<usize, [u64; 2]>::new();
        let mut visitors = BTreeMap::<usize, Vec<Score>>::new();
        for (&(visitor, level), &[wins, games]) in &tally.results {
            let total = totals.entry(level).or_default();
            *total = [total[0] + wins, total[1] + games];
            if !self.visitors.is_empty() {
                visitors.entry(visitor).or_default().push(Score(level, wins, games));
            }
        }
        let totals: Vec<Score> = totals.into_iter().map(|(level, [wins, games])| Score(level, wins, games)).collect();
        if visitors.is_empty() && !totals.is_empty() {
            visitors.insert(0, totals.clone());
        }
        let legal = |(level, opening, moves): &(usize, String, String)| {
            let moves = text::moves(&moves.replace([';', '|'], " ")).collect::<Vec<_>>().join(" ");
            let spaced = moves.replace(',', " ");
            let position = self.position(*level, opening)?;
            let moves = [moves, spaced].into_iter().find(|moves| self.arena.situation(&position, moves).is_ok())?;
            Some([position, moves])
        };
        let games: Vec<[String; 2]> = tally.games.kept.values().filter_map(legal).collect();
        let illegal = (tally.games.kept.len() - games.len()) as u64;
        LoggedSide { totals, visitors: sample_visitors(visitors.into_values().collect()), games, illegal }
    }

    pub(super) fn summary(self, path: &Path) -> Result<Summary> {
        if self.numbers_given == 0 {
            return Err(self.nothing_to_use(path));
        }
        Ok(Summary {
            levels: (0..self.levels.known.len()).map(|level| self.logged_level(level)).collect(),
            sides: Seat::BOTH.map(|seat| self.logged_side(seat)),
            visitors: self.visitors.len() as u64,
            skipped: self.skipped.into_values().map(|(skipped, _)| skipped).collect(),
        })
    }

    fn nothing_to_use(&self, path: &Path) -> Error {
        let Some((skipped, cell)) = self.skipped.values().max_by_key(|(skipped, _)| skipped.rows) else {
            return Error::bad_input("the log holds no game")
                .in_file(path)
                .help("write a game a row, below the header");
        };
        let (fault, remedy) = skipped.cause.words(self.arena.seats());
        let example = if cell.is_empty() { String::new() } else { format!(", such as {}", RuleError::quote(cell)) };
        Error::bad_input(format!("no row of the log can be used: most have {fault}{example}"))
            .at_line(path, skipped.lines[0])
            .help(remedy)
    }
}

impl Cause {
    /// What such a row has, and what to do about it.
    pub(in crate::fit) fn words(self, [first, second]: [&str; 2]) -> (&'static str, String) {
        match self {
            Self::Abandoned => {
                ("a game that was abandoned", "if people give up lost games, log those as `loss`".into())
            }
            Self::UnknownLevel => {
                ("an unknown level", "say which player it is, by `--level NAME=FILE` or `--levels DIR`".into())
            }
            Self::UnknownSide => {
                ("an unknown side", format!("write `{first}` or `{second}`, or name another `--game`"))
            }
            Self::UnknownResult => ("an unknown result", "write `win`, `loss` or `draw`".into()),
            Self::Unreadable => ("too few cells, or broken JSON", "mend it, or take it out".into()),
        }
    }
}

/// Systematic sampling, in which a visitor with many games is surer to be kept. Equal results then count together.
fn sample_visitors(mut visitors: Vec<Vec<Score>>) -> Vec<(f64, Vec<Score>)> {
    let games = |scores: &[Score]| scores.iter().map(|&Score(_, _, games)| games as f64).sum::<f64>();
    let (count, all_games) = (visitors.len() as f64, visitors.iter().map(|scores| games(scores)).sum::<f64>());
    visitors.sort();
    let mut kept: Vec<(f64, Vec<Score>)> = Vec::new();
    let mut due = 0.5;
    for alike in visitors.chunk_by(|one, other| one == other) {
        let weight = alike.len() as f64;
        let chance = (weight * VISITORS_KEPT / 2.0 * (1.0 / count + games(&alike[0]) / all_games)).min(1.0);
        due += chance;
        if due >= 1.0 {
            due -= 1.0;
            kept.push(((100.0 * weight / chance).round() / 100.0, alike[0].clone()));
        }
    }
    kept
}
