//! The `designer` stage: which seat is better, how much the deal decides, and how much skill does,
//! under each variant of the run.

mod findings;
mod luck;

use std::collections::HashSet;
use std::ops::ControlFlow;

use renard_harness::{
    Contender, Duel, MOST_GAMES, Openings, Plan, PlayerRef, Pool, Request, Run, Stage, StageKind, StageReader,
};
use renard_rules::Game;
use renard_rules::ants::Ants;
use renard_store::findings::Findings;
use renard_store::run::GameRecord;
use renard_store::{Error, Result};

use self::findings::DesignerResult;
use self::luck::Replays;
use super::mix::Mix;

/// The deals asked for at once. Their games are held until all their replays are in.
const DEALS_AT_ONCE: u64 = 512;
const MOST_REPLAYS: u64 = 100;
const MOST_OPPONENTS: usize = 8;
const BOARDS_PER_VARIANT: usize = 2;

pub(super) fn kind(mix: Mix) -> StageKind {
    StageKind::new("designer", &["deals", "replays", "against", "openings"], move |stage| Designer::read(stage, &mix))
        .with_version(1)
}

struct Designer {
    mix: Mix,
    player: PlayerRef,
    opponents: Vec<PlayerRef>,
    deals: u64,
    replays: u64,
    openings: Openings,
}

/// What was measured under one variant.
struct VariantResult {
    game: Ants,
    /// The player against itself, an entry for each deal.
    deals: Vec<Replays>,
    /// Those of its games that repeated another on the same deal, move for move.
    repeats: u64,
    /// The player against each opponent.
    duels: Vec<Duel>,
    boards: Vec<GameRecord>,
}

impl Designer {
    fn read(stage: &mut StageReader<'_, '_>, mix: &Mix) -> Result<Self> {
        let player = stage.player("designer")?;
        let opponents = stage.players("against")?;
        if opponents.len() > MOST_OPPONENTS {
            return Err(stage.refuse("against", format!("`against` takes at most {MOST_OPPONENTS} players")));
        }
        let deals = stage.count("deals", 20..=MOST_GAMES / (2 * MOST_REPLAYS))?;
        let deals = deals.ok_or_else(|| stage.refuse("", "this stage needs the key `deals`"))?;
        let replays = stage.count("replays", 2..=MOST_REPLAYS)?.unwrap_or(4);
        if replays % 2 == 1 {
            return Err(stage.refuse("replays", "`replays` must be even, since games are played in pairs"));
        }
        Ok(Self { mix: mix.clone(), player, opponents, deals, replays, openings: stage.openings(Pool::Testing)? })
    }

    fn title(&self) -> String {
        format!("Seat, luck and skill, as {} plays", self.player.name())
    }

    fn variant_of(&self, game: &GameRecord) -> Result<usize> {
        Ok(self.mix.read_position(&game.opening).map_err(Error::failed)?.variant)
    }

    /// Plays each deal several times over. Only the players' own random choices differ.
    fn replay_deals(&self, run: &mut Run<'_>, player: &Contender, variants: &mut [VariantResult]) -> Result<()> {
        for first in (0..self.deals).step_by(DEALS_AT_ONCE as usize) {
            let request = Request::pairs(player, player, &self.openings, first..self.deals.min(first + DEALS_AT_ONCE));
            let mut rounds = vec![Vec::new(); self.replays as usize / 2];
            run.play(vec![request; rounds.len()], |round, games| {
                rounds[round].extend_from_slice(games);
                Ok(ControlFlow::Continue(()))
            })?;
            for pair in (0..rounds[0].len()).step_by(2) {
                let games: Vec<&GameRecord> = rounds.iter().flat_map(|round| &round[pair..pair + 2]).collect();
                let variant = &mut variants[self.variant_of(games[0])?];
                variant.deals.push(Replays::of(games.iter().map(|game| game.half_points(0) as f64 / 2.0)));
                variant.repeats +=
                    self.replays - games.iter().map(|game| &game.moves).collect::<HashSet<_>>().len() as u64;
                if variant.boards.len() < BOARDS_PER_VARIANT {
                    variant.boards.push(games[0].clone());
                }
            }
        }
        Ok(())
    }

    fn measure(&self, run: &mut Run<'_>) -> Result<DesignerResult> {
        let player = run.player(&self.player)?;
        let opponents = self.opponents.iter().map(|other| run.player(other)).collect::<Result<Vec<_>>>()?;
        let unplayed = |game: &Ants| {
            let duels = vec![Duel::default(); opponents.len()];
            VariantResult { game: game.clone(), deals: Vec::new(), repeats: 0, duels, boards: Vec::new() }
        };
        let mut variants: Vec<VariantResult> = self.mix.games().iter().map(unplayed).collect();

        self.replay_deals(run, &player, &mut variants)?;
        let matches = opponents.iter().map(|other| Request::pairs(&player, other, &self.openings, 0..self.deals));
        run.play(matches, |opponent, games| {
            for game in games {
                variants[self.variant_of(game)?].duels[opponent].record(game);
            }
            Ok(ControlFlow::Continue(()))
        })?;

        variants.retain(|variant| !variant.deals.is_empty());
        Ok(DesignerResult { player, opponents, replays: self.replays, variants })
    }
}

impl Stage for Designer {
    fn plan(&self) -> Plan {
        let player = self.player.stand_in();
        let plan = Plan::new(self.title()).playing(player, player, &self.openings, self.deals * self.replays);
        let meet =
            |plan: Plan, other: &PlayerRef| plan.playing(player, other.stand_in(), &self.openings, 2 * self.deals);
        self.opponents.iter().fold(plan, meet)
    }

    fn run(&self, run: &mut Run<'_>) -> Result<Findings> {
        self.measure(run)?.present(self.title(), &run.arena()?)
    }
}
