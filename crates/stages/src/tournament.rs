//! Many pairings on the same openings, and the rating list that comes of them.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use renard_stats::{RatingList, Role};
use renard_store::Result;
use renard_store::findings::{Cell, Figure, Findings, Unit};

use super::game_stats::{GameStats, OpeningsPlayed};
use super::rated_games::{RatedGame, RatedGames};
use super::reading::pairs_each;
use super::words::listed;
use renard_core::{Arena, Contender, Duel, Openings, Plan, Pool, Request, Run, StageReader, estimate, metric, names};

/// How many openings every pairing plays before any goes on.
const OPENINGS_A_ROUND: u64 = 8;

/// Who meets whom, and how often.
pub(super) struct Schedule {
    pairings: Vec<[usize; 2]>,
    pub(super) pairs_each: u64,
    pub(super) openings: Openings,
    /// The most nodes a move that anyone gets.
    max_nodes: Option<u64>,
}

/// What a tournament showed.
pub(super) struct Standings {
    pub(super) players: Vec<Contender>,
    pub(super) ratings: RatingList,
    pub(super) openings: OpeningsPlayed,
    results: RatedGames,
    /// Those who played below their own budget.
    pub(super) capped: Vec<usize>,
    duels: Vec<([usize; 2], Duel)>,
    anchor: usize,
    time_used: Vec<TimeUsed>,
    game_stats: GameStats,
    max_nodes: u64,
}

/// One player's thinking time, and the plies of its games, of which it played about half.
#[derive(Clone, Copy, Default)]
struct TimeUsed {
    micros: u64,
    plies: u64,
}

impl Schedule {
    /// Shares the stage's `games` among these pairings.
    pub(super) fn read(stage: &mut StageReader<'_, '_>, pairings: Vec<[usize; 2]>) -> Result<Self> {
        let pairs_each = pairs_each(stage, pairings.len())?;
        let max_nodes = stage.count("max_nodes", 1..=crate::dial::LARGEST_BUDGET)?;
        Ok(Self { pairings, pairs_each, openings: stage.openings(Pool::Testing)?, max_nodes })
    }

    pub(super) fn games(&self) -> u64 {
        2 * self.pairs_each * self.pairings.len() as u64
    }

    /// The player within `max_nodes`. Only a budget of nodes is lowered.
    fn capped(&self, arena: &Arena, player: &Contender) -> Result<Contender> {
        let mut settings = player.settings().clone();
        let common = player.limit_keys().nodes;
        let in_force = arena.seats().map(|seat| player.settings().in_seat(seat).key_in_force(common));
        for key in in_force.into_iter().chain([common.into()]) {
            if let (Some(nodes), Some(most)) = (settings.number(&key), self.max_nodes) {
                settings.set_number(&key, nodes.min(most as f64));
            }
        }
        Ok(arena.contender(player.name(), &settings)?)
    }

    pub(super) fn plan(&self, title: &str, arena: &Arena, players: &[Contender]) -> Plan {
        let players: Vec<Contender> =
            players.iter().map(|player| self.capped(arena, player).unwrap_or_else(|_| player.clone())).collect();
        let add = |plan: Plan, &[one, other]: &[usize; 2]| {
            plan.playing(&players[one], &players[other], &self.openings, 2 * self.pairs_each)
        };
        self.pairings.iter().fold(Plan::new(title).comparing_by(self.pairs_each), add)
    }

    pub(super) fn play(&self, run: &mut Run<'_>, entrants: &[Contender], anchor: usize) -> Result<Standings> {
        let arena = run.arena()?;
        let names = names::distinct(entrants.iter().map(Contender::name));
        let players = entrants
            .iter()
            .zip(&names)
            .map(|(player, name)| self.capped(&arena, &player.named(name)))
            .collect::<Result<Vec<_>>>()?;
        // Every pairing plays a few openings before any goes on, since the rating list needs all
        // the games of an opening together.
        let rounds = (0..self.pairs_each)
            .step_by(OPENINGS_A_ROUND as usize)
            .map(|first| first..self.pairs_each.min(first + OPENINGS_A_ROUND));
        let requests = rounds.flat_map(|numbers| {
            let players = &players;
            self.pairings.iter().map(move |&[one, other]| {
                Request::pairs(&players[one], &players[other], &self.openings, numbers.clone())
            })
        });
        let mut results = RatedGames::new(players.len())?;
        let mut duels: Vec<_> = self.pairings.iter().map(|&pairing| (pairing, Duel::default())).collect();
        let mut time_used = vec![TimeUsed::default(); players.len()];
        let mut game_stats = GameStats::default();
        let mut by_opening = vec![Vec::new(); OPENINGS_A_ROUND as usize];
        run.play(requests, |request, games| {
            let (pairing, duel) = &mut duels[request % self.pairings.len()];
            for game in games {
                let of_opening = &mut by_opening[(duel.games() / 2 % OPENINGS_A_ROUND) as usize];
                duel.record(game);
                game_stats.record(game, *pairing);
                let seated = [0, 1].map(|seat| pairing[game.seat_of(seat)]);
                for (player, micros) in seated.into_iter().zip(game.micros) {
                    time_used[player].micros += micros;
                    time_used[player].plies += game.each_move().count() as u64;
                }
                of_opening.push(RatedGame::of(game, seated));
                if of_opening.len() == 2 * self.pairings.len() {
                    results.record_opening(std::mem::take(of_opening))?;
                }
            }
            Ok(ControlFlow::Continue(()))
        })?;
        let ratings = results.fit(anchor)?;
        let capped =
            (0..players.len()).filter(|&index| players[index].settings() != entrants[index].settings()).collect();
        Ok(Standings {
            players,
            ratings,
            openings: OpeningsPlayed::count(run, &self.openings, self.pairs_each),
            results,
            capped,
            duels,
            anchor,
            time_used,
            game_stats,
            max_nodes: self.max_nodes.unwrap_or_default(),
        })
    }
}

impl Standings {
    pub(super) fn name(&self, player: usize) -> &str {
        self.players[player].name()
    }

    /// Whether `one` clearly leads `other` in each role, unless that depends on forfeits.
    pub(super) fn verdicts(&self, one: usize, other: usize) -> Result<[Option<Ordering>; 3]> {
        self.results.verdicts(&self.ratings, one, other)
    }

    pub(super) fn forfeits(&self) -> u64 {
        self.results.forfeits()
    }

    /// A player's name on a chart.
    pub(super) fn label(&self, player: usize) -> String {
        format!("{}{}", self.name(player), if self.capped.contains(&player) { " (capped)" } else { "" })
    }

    /// A player's rating, as its lead over the anchor.
    pub(super) fn elo_figure(&self, name: String, player: usize, role: Role) -> Figure {
        let figure = Figure::new(name, estimate(self.ratings.rating(player, role)));
        figure.measuring(metric::ELO, Unit::Elo).of(self.name(player)).against(self.name(self.anchor))
    }

    /// The results of `one` against `other`, if they met.
    pub(super) fn duel(&self, one: usize, other: usize) -> Option<Duel> {
        self.duels.iter().find_map(|&(pairing, duel)| match pairing {
            _ if pairing == [one, other] => Some(duel),
            _ if pairing == [other, one] => Some(duel.flipped()),
            _ => None,
        })
    }

    pub(super) fn games(&self, player: usize) -> u64 {
        self.duels.iter().filter(|(pairing, _)| pairing.contains(&player)).map(|(_, duel)| duel.games()).sum()
    }

    pub(super) fn milliseconds_a_move(&self, player: usize) -> f64 {
        let TimeUsed { micros, plies } = self.time_used[player];
        2.0 * micros as f64 / plies.max(1) as f64 / 1e3
    }

    /// The sentence that a chart needs if some players were held below their budget.
    pub(super) fn cap_notice(&self) -> Option<String> {
        let names: Vec<&str> = self.capped.iter().map(|&player| self.name(player)).collect();
        let most = Cell::Count(self.max_nodes);
        (!names.is_empty()).then(|| {
            format!("To save time, {} had {most} nodes a move here, which is below the full budget.", listed(&names))
        })
    }

    pub(super) fn present_game_stats(&self, findings: &mut Findings, seats: [&str; 2]) {
        let pairs = self.duels.iter().filter(|(pairing, _)| pairing[0] != pairing[1]).map(|(_, duel)| duel.pairs());
        let names: Vec<String> = self.players.iter().map(|player| player.name().to_owned()).collect();
        self.game_stats.present(findings, &names, seats, pairs.sum());
        findings.figures.push(self.openings.figure());
    }
}
