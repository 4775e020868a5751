//! Looking for the usual mistakes in rules, by random games.

use std::collections::{BTreeMap, BTreeSet};

use renard_rules::{Game, RuleError, Seat};
use renard_search::generic::{Random, Searchable};

use crate::correlation::Correlation;
use crate::game::{HostedGame, State};
use crate::players::seed_at;
use crate::protocol::{Checked, MOST_PLIES, Seed, Turn};
use crate::supervisor::Result;
use crate::{Move, Runtime, hash, referee};

/// Later plies are only played. States may grow with their game, and one that never ends should be found out soon.
const PLIES_INSPECTED: usize = 1_000;
const MOST_KEYS: usize = 1 << 18;

struct Inspector<'a, R: Runtime> {
    game: &'a HostedGame<R>,
    random: Random,
    digest: u64,
    /// For each key, a hash of the seat to move and its moves.
    keys: BTreeMap<u64, u64>,
    /// Each feature's sum over the game in progress.
    totals: Vec<f64>,
    /// For each feature, how its mean in a game went with the first seat's scores.
    correlations: Vec<Correlation>,
}

pub(crate) fn check<R: Runtime>(game: &HostedGame<R>, games: u64, seed: u64, plies: Option<u64>) -> Result<Checked> {
    let mut inspector = Inspector {
        game,
        random: Random::new(seed_at(seed, 0)),
        digest: 0,
        keys: BTreeMap::new(),
        totals: Vec::new(),
        correlations: vec![Correlation::default(); game.feature_names.len()],
    };
    let mut checked = Checked { games: 0, plies: 0, seconds: 0.0, digest: Seed(0), reversed: Vec::new() };
    while checked.games < games && plies.is_none_or(|most| checked.plies < most) {
        let end = inspector.play_a_game()?;
        let began = game.rules.runtime.now();
        referee::confirm(game, &end)?;
        checked.seconds += (game.rules.runtime.now() - began) / 1e3;
        checked.plies += end.plies() as u64;
        checked.games += 1;
    }
    let features = game.feature_names.iter().zip(&inspector.correlations);
    let reversed = features.filter(|(_, with_score)| with_score.is_clearly_negative()).map(|(name, _)| name.clone());
    Ok(Checked { digest: Seed(inspector.digest), reversed: reversed.collect(), ..checked })
}

impl<R: Runtime> Inspector<'_, R> {
    fn play_a_game(&mut self) -> Result<State<R::State>> {
        let game = self.game;
        let mut state = game.start(0);
        loop {
            game.rules.proceed()?;
            let moves = game.options(&state)?;
            let chosen = match state.turn() {
                Turn::Over(winner) => {
                    self.digest = hash(self.digest, &[winner.unwrap_or(2)]);
                    let turns = state.plies().min(PLIES_INSPECTED) as f64;
                    let score = winner.map_or(0.5, |seat| 1.0 - f64::from(seat));
                    self.correlations
                        .iter_mut()
                        .zip(&std::mem::take(&mut self.totals))
                        .for_each(|(sums, &value)| sums.add(value / turns, score));
                    return Ok(state);
                }
                _ if state.plies() >= MOST_PLIES => return referee::endless(game, &state),
                Turn::Chance => referee::roll(&state, &mut self.random),
                Turn::Seat(_) => moves[self.random.below(moves.len())],
            };
            if state.plies() < PLIES_INSPECTED {
                self.inspect(&state, &moves)?;
                let before = state.clone();
                self.leaves_alone("play", &before, |_| game.play(&mut state, chosen))?;
            } else {
                game.play(&mut state, chosen);
            }
        }
    }

    fn inspect(&mut self, state: &State<R::State>, moves: &[Move]) -> Result<()> {
        let game = self.game;
        let mut names = BTreeSet::new();
        for &chosen in moves {
            let name = game.name(state, chosen)?;
            self.digest = hash(self.digest, name.as_bytes());
            if let Some(name) = names.replace(name) {
                return game
                    .rules
                    .mistake(&state.line, format!("the move {} is listed twice", RuleError::quote(&name)));
            }
        }
        for (_, probability) in &state.chances {
            self.digest = hash(self.digest, &probability.to_le_bytes());
        }
        if let Turn::Seat(seat) = state.turn() {
            self.inspect_features(state)?;
            self.inspect_key(state, names.iter().fold(seat.into(), |so_far, name| hash(so_far, name.as_bytes())))?;
            self.inspect_sample(state, Seat::BOTH[usize::from(seat)], moves)?;
        }

        let mut again = state.clone();
        let asking = if game.outline.has_chances { "result`, `chances" } else { "result" };
        self.leaves_alone(&format!("{asking}` or `{}", R::TO_MOVE), state, |_| game.examine(&mut again))?;
        if (again.turn(), &again.chances) != (state.turn(), &state.chances) {
            return game.rules.mistake(&state.line, "asked again, the rules give another result, turn or chances");
        }
        if self.leaves_alone("moves", state, |_| game.options(state))?? != moves {
            return game.rules.mistake(&state.line, "`moves` does not give the same moves in the same order each time");
        }
        Ok(())
    }

    fn inspect_features(&mut self, state: &State<R::State>) -> Result<()> {
        let game = self.game;
        if !game.outline.has_features {
            return Ok(());
        }
        let names = game.rules.call("features", &state.line, |rules| rules.feature_names(&state.inner));
        if let Some(new) = names.iter().flatten().find(|name| !game.feature_names.contains(name)) {
            let cause = format!("`features` gives {} here, but not at the start", RuleError::quote(new));
            return game.rules.mistake(&state.line, cause);
        }
        let values = game.feature_values(state)?;
        if self.leaves_alone("features", state, |_| game.feature_values(state))?? != values {
            return game.rules.mistake(&state.line, "`features` does not give the same numbers each time");
        }
        self.digest = values.iter().fold(self.digest, |digest, value| hash(digest, &value.to_le_bytes()));
        self.totals.resize(values.len(), 0.0);
        self.totals.iter_mut().zip(values).for_each(|(total, value)| *total += value);
        Ok(())
    }

    /// `choices` is a hash of the seat to move and its moves.
    fn inspect_key(&mut self, state: &State<R::State>, choices: u64) -> Result<()> {
        let game = self.game;
        let Some(key) = game.key(state) else { return game.rules.sound() };
        if self.leaves_alone("key", state, |_| game.key(state))? != Some(key) {
            return game.rules.mistake(&state.line, "`key` does not give the same text each time");
        }
        if self.keys.len() == MOST_KEYS {
            self.keys.clear();
        }
        if *self.keys.entry(key).or_insert(choices) != choices {
            let cause = "`key` is the same as for an earlier state that had other moves or the other seat to move";
            return game.rules.mistake(&state.line, cause);
        }
        Ok(())
    }

    fn inspect_sample(&mut self, state: &State<R::State>, seat: Seat, moves: &[Move]) -> Result<()> {
        let game = self.game;
        if !game.outline.has_sample {
            return Ok(());
        }
        let view = game.view(state, seat);
        let Some(sample) = self.leaves_alone("sample", state, |random| game.sample(&view, random))? else {
            return game.rules.sound();
        };
        let set = |moves: &[Move]| moves.iter().copied().collect::<BTreeSet<Move>>();
        if sample.turn() != state.turn() || set(&game.options(&sample)?) != set(moves) {
            return game.rules.mistake(&state.line, "`sample` gives a state with another turn or other moves");
        }
        Ok(())
    }

    /// Checks that a call does not change a state. But for `play` and `sample` it is the second such call, so that the
    /// first may fill a cache.
    fn leaves_alone<T>(
        &mut self,
        function: &str,
        state: &State<R::State>,
        call: impl FnOnce(&mut Random) -> T,
    ) -> Result<T> {
        let rules = &self.game.rules;
        let snapshot = || rules.runtime.snapshot(&state.inner).ok();
        let before = snapshot();
        let answer = call(&mut self.random);
        rules.sound()?;
        if snapshot() != before {
            return rules.mistake(&state.line, format!("`{function}` changes the state that it is given"));
        }
        Ok(answer)
    }
}
