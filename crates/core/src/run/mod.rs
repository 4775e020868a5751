//! What a stage works with. A stage asks for games and gets them back in the order asked, from
//! the store or freshly played. To resume, it simply runs again: no stage saves any state.

mod agreement;
mod cache;
mod duel;
mod overtime;
mod request;
mod rework;
mod scheduler;
mod sequence;
mod session;
mod source;
mod stage_log;

use std::ops::ControlFlow;

use renard_store::findings::SavedPlayer;
use renard_store::run::GameRecord;
use renard_store::{Error, Hash, Result};

pub(crate) use self::agreement::agree_in_words;
pub use self::duel::Duel;
pub use self::request::Request;
pub use self::rework::CurrentFindings;
pub(crate) use self::rework::{Reworked, in_one_line};
use self::scheduler::Scheduler;
use self::sequence::StageSequence;
pub use self::session::Finished;
use self::source::BatchSource;
use self::stage_log::StageLog;
use crate::experiment::TitledStage;
use crate::saved::TUNED_ON;
use crate::{Arena, Contender, Experiment, Monitor, Openings, PlayerRef, Setup};

/// An experiment at work.
pub struct Run<'a> {
    experiment: &'a Experiment,
    stage: &'a TitledStage,
    sequence: &'a mut StageSequence,
    source: &'a mut dyn BatchSource,
    log: StageLog,
    planned: u64,
    submitted: usize,
}

impl Run<'_> {
    /// The game. A puzzle has none.
    pub fn arena(&self) -> Result<Arena> {
        self.experiment.game_entry.arena().cloned()
    }

    /// What the game was built from.
    pub fn setup(&self) -> &Setup {
        &self.experiment.game_entry.setup
    }

    /// A seed for a stage's own randomness, from the run's seed and what it is for.
    pub fn seed_for(&self, purpose: &str) -> u64 {
        Hash::of("stage").and_number(self.experiment.manifest.seed).and(purpose).number()
    }

    /// Progress and Ctrl-C, for stages that compute for long.
    pub fn monitor(&self) -> Monitor {
        self.sequence.monitor.clone()
    }

    /// Says about how many games the stage has yet to play, once it knows better than its plan. It changes only the
    /// progress that is shown.
    pub fn expect_games(&mut self, more: u64) {
        self.planned = self.log.games.games() + more;
    }

    /// Does some work with rayon on the run's threads.
    pub fn in_parallel<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.sequence.threads.install(work)
    }

    /// The player that the experiment names, now that earlier stages have made theirs.
    pub fn player(&self, player: &PlayerRef) -> Result<Contender> {
        let Some((base, changes)) = &player.made else { return Ok(player.stand_in.clone()) };
        let arena = self.arena()?;
        let made = self
            .sequence
            .made
            .get(base)
            .ok_or_else(|| Error::failed(format!("no earlier stage made the player `{base}`")))?;
        let settings = changes.iter().fold(made.clone(), |settings, change| settings.changed(change, arena.seats()));
        Ok(arena.contender(player.name(), &settings)?.made_for(player.stand_in.start()))
    }

    /// The text of a file that an earlier stage made.
    pub fn file(&self, name: &str) -> Result<String> {
        self.sequence.files.get(name).cloned().ok_or_else(|| Error::failed(format!("no earlier stage made {name}")))
    }

    /// A player as findings hold it, for later stages and for the user to take home.
    pub fn saved(&self, player: &Contender) -> SavedPlayer {
        let mut settings = player.settings().clone();
        settings.set_text("name", player.name());
        settings.set_text("game", self.experiment.game_entry.key);
        if !self.stage.tuned_on.is_empty() {
            settings.set_text(TUNED_ON, &self.stage.tuned_on.to_string());
        }
        player.start().inspect(|start| settings.set_text("start", start));
        SavedPlayer::new(player.name(), settings.to_json())
    }

    /// How many different ones there were among the first `played` of these openings.
    pub fn distinct_openings(&self, openings: &Openings, played: u64) -> u64 {
        self.sequence.scheduler.as_ref().map_or(0, |scheduler| scheduler.book.distinct(openings, played))
    }

    /// Plays requests side by side, and hands their games to `each` in order, a batch at a time,
    /// with the request's place in the list. Once `each` breaks, no more games count.
    pub fn play(
        &mut self,
        requests: impl IntoIterator<Item = Request>,
        mut each: impl FnMut(usize, &[GameRecord]) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let numbered = requests.into_iter().enumerate();
        let mut batches = numbered.flat_map(|(tag, request)| request.batches().map(move |batch| (tag, batch))).fuse();
        self.clear();
        loop {
            let (scheduler, source) = self.parts()?;
            while scheduler.wants_more(source)
                && let Some((tag, batch)) = batches.next()
            {
                scheduler.push(batch, tag, source)?;
            }
            let Some(tag) = scheduler.next_tag() else { return Ok(()) };
            if let Some(games) = self.poll()?
                && each(tag, &games)?.is_break()
            {
                self.clear();
                return Ok(());
            }
        }
    }

    /// Asks for games without waiting, for a tuner that keeps several steps in flight. Whatever
    /// is not collected when the stage ends or calls [`Self::play`] does not count.
    pub fn submit(&mut self, request: Request) -> Result<()> {
        if request.numbers.is_empty() {
            return Err(Error::failed("a stage asked for no games"));
        }
        self.submitted += 1;
        let tag = self.submitted;
        let (scheduler, source) = self.parts()?;
        request.batches().try_for_each(|batch| scheduler.push(batch, tag, source))
    }

    /// The games of the oldest request that was submitted and not yet collected.
    pub fn collect(&mut self) -> Result<Vec<GameRecord>> {
        let oldest = self.parts()?.0.next_tag();
        let mut games = Vec::new();
        while self.parts()?.0.next_tag() == oldest {
            games.extend(self.poll()?.into_iter().flatten());
        }
        Ok(games)
    }

    fn parts(&mut self) -> Result<(&mut Scheduler, &mut dyn BatchSource)> {
        let scheduler =
            self.sequence.scheduler.as_mut().ok_or_else(|| Error::failed("a puzzle has no games to play"))?;
        Ok((scheduler, self.source))
    }

    fn clear(&mut self) {
        self.sequence.scheduler.iter_mut().for_each(|scheduler| scheduler.clear(self.source));
    }

    fn poll(&mut self) -> Result<Option<Vec<GameRecord>>> {
        let monitor = self.monitor();
        monitor.check()?;
        let (scheduler, source) = self.parts()?;
        let Some((queued, games)) = scheduler.poll(source)? else { return Ok(None) };
        self.log.add(&queued, &games);
        self.log.overtime.add(self.experiment.game_entry.arena()?, &queued.request.players, &games)?;
        self.sequence.played += if queued.fresh { games.len() as u64 } else { 0 };
        if self.planned > 0 {
            monitor.advance_with(self.log.games.games() as f64 / self.planned as f64, !queued.fresh);
        }
        Ok(Some(games))
    }
}
