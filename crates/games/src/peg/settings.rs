//! What the two stages have in common: their keys, progress, and the figure for a rate of success.

use std::path::Path;

use renard_harness::{Run, StageReader};
use renard_rules::peg::Puzzle;
use renard_solve::peg::{Effort, Watch};
use renard_store::findings::{Estimate, Figure, Unit};
use renard_store::{Result, text};

use super::{looks_like_a_file, parse_board, unknown_board};

/// A puzzle, and what reports call its board.
pub(super) struct NamedPuzzle {
    pub(super) puzzle: Puzzle,
    pub(super) board_name: String,
}

impl NamedPuzzle {
    /// The board under `key`, with the stage's `target`.
    pub(super) fn read(stage: &mut StageReader<'_, '_>, key: &str) -> Result<Self> {
        let name = stage.path(key)?.unwrap_or_default();
        let mut puzzle = match Puzzle::named(&name) {
            // The name goes into the run's id, as a file's text does.
            Some(puzzle) => stage.choice(key, Puzzle::NAMES).map(|_| puzzle)?,
            None => match stage.file(&name, text::SETTINGS_LIMIT) {
                Ok(file) => parse_board(Path::new(&file.name), &file.text)?,
                Err(error) => return Err(if looks_like_a_file(&name) { error } else { unknown_board(&name) }),
            },
        };
        if let Some(target) = stage.optional::<String>("target")? {
            let target = puzzle.board().read_target(&target).map_err(|error| stage.refuse("target", error))?;
            puzzle = puzzle.with_target(target);
        }
        let board_name = match puzzle.board_name() {
            Some("square6") => "the 6×6 square".into(),
            Some("english") => "the English board".into(),
            Some("french") => "the French board".into(),
            Some("triangle5") => "the triangle".into(),
            _ => Path::new(&name).file_name().unwrap_or_default().to_string_lossy().into_owned(),
        };
        Ok(Self { puzzle, board_name })
    }

    /// `ending in c3`, or `ending anywhere`.
    pub(super) fn ending(&self) -> String {
        let target = self.puzzle.board().write_target(self.puzzle.target());
        if target == "anywhere" { "ending anywhere".into() } else { format!("ending in {target}") }
    }
}

/// The simulated players and their games. Each key is checked as it is read, so that an error names its line.
pub(super) fn read_effort(stage: &mut StageReader<'_, '_>) -> Result<Effort> {
    let mut effort = Effort::default();
    effort.look_aheads = stage.optional("look_ahead")?.unwrap_or(effort.look_aheads);
    effort.check().map_err(|error| stage.locate("look_ahead", error))?;
    effort.games = stage.optional("games")?.unwrap_or(effort.games);
    effort.check().map_err(|error| stage.locate("games", error))?;
    Ok(effort)
}

/// Does `work` with the run's seed, threads, progress bar and Ctrl-C.
pub(super) fn in_run<T: Send>(run: &Run<'_>, effort: &Effort, work: impl FnOnce(&Effort, Watch<'_>) -> T + Send) -> T {
    let monitor = run.monitor();
    let mut effort = effort.clone();
    effort.seed = run.seed_for("peg");
    let watch = |done| {
        monitor.advance(done);
        !monitor.is_interrupted()
    };
    run.in_parallel(|| work(&effort, &watch))
}

/// How often a simulated player solves a puzzle. One who looks 0 jumps ahead plays at random.
pub(super) fn success_figure(prefix: &str, look_ahead: u32, rate: Estimate) -> Figure {
    let player = format!("look_ahead_{look_ahead}");
    let (name, player) = if look_ahead == 0 { ("random_success", "random") } else { (&*player, &*player) };
    Figure::new([prefix, name].concat(), rate).measuring("success_rate", Unit::Share).of(player)
}
