//! Several variants in one run.
//!
//! A run has one game. So that it can compare variants, or tune one player for all of them, that
//! game may be a mix: each deal is played under one variant, which its position then names.

use renard_rules::ants::{Ants, Move, Position, Scoring, View};
use renard_rules::{Game, RuleError, Seat, Status};

/// The variant that asks for a mix.
pub(super) const MIXED: &str = "mixed";

/// Ants under one variant, or under several in turn.
#[derive(Clone)]
pub(super) struct Mix {
    games: Vec<Ants>,
    named: bool,
}

/// A position or a view, with the number of its variant in the mix.
#[derive(Clone)]
pub(super) struct Under<T> {
    pub(super) variant: usize,
    pub(super) inner: T,
}

/// One word for the variants that a game is played under.
pub(super) fn variant_name(game: &Ants) -> &'static str {
    match (game.split_decks(), game.scoring() == Scoring::Product) {
        (false, false) => "plain",
        (true, false) => "split-decks",
        (false, true) => "product",
        (true, true) => "split-decks+product",
    }
}

impl Mix {
    /// The game under all the `variants`. With [`MIXED`] among them, each variant that is not named
    /// holds for half of the deals.
    pub(super) fn new(game: Ants, variants: &[String]) -> Result<Self, RuleError> {
        let asked = |name: &str| variants.iter().any(|variant| variant == name);
        let mut games = vec![game];
        for &name in Ants::VARIANTS.iter().filter(|&&name| asked(name) || asked(MIXED)) {
            let varied = games.iter().map(|game| game.clone().with_variant(name)).collect::<Result<Vec<_>, _>>()?;
            games = if asked(name) { varied } else { [games, varied].concat() };
        }
        Ok(Self { games, named: asked(MIXED) })
    }

    /// The games in the mix, by their numbers.
    pub(super) fn games(&self) -> &[Ants] {
        &self.games
    }

    pub(super) fn game_of<T>(&self, under: &Under<T>) -> &Ants {
        &self.games[under.variant]
    }

    fn with_name(&self, variant: usize, position: String) -> String {
        if self.named { format!("{position} {}", variant_name(&self.games[variant])) } else { position }
    }

    fn split_name<'t>(&self, text: &'t str) -> Result<(&'t str, usize), RuleError> {
        if !self.named {
            return Ok((text, 0));
        }
        let (position, name) = text.trim().rsplit_once(char::is_whitespace).unwrap_or_default();
        let names = || self.games.iter().map(variant_name);
        names().position(|known| known.eq_ignore_ascii_case(name)).map(|variant| (position, variant)).ok_or_else(|| {
            let names = names().collect::<Vec<_>>().join("`, `");
            RuleError::new(format!("under `{MIXED}` a position ends with its variant, one of `{names}`"))
        })
    }
}

impl Game for Mix {
    type State = Under<Position>;
    type View = Under<View>;
    type Move = Move;

    fn seat_names(&self) -> [&'static str; 2] {
        self.games[0].seat_names()
    }

    fn start(&self, deal: u64) -> Self::State {
        let variant = (deal % self.games.len() as u64) as usize;
        Under { variant, inner: self.games[variant].start(deal) }
    }

    fn status(&self, state: &Self::State) -> Status {
        self.game_of(state).status(&state.inner)
    }

    fn view(&self, state: &Self::State, seat: Seat) -> Self::View {
        Under { variant: state.variant, inner: self.game_of(state).view(&state.inner, seat) }
    }

    fn moves(&self, view: &Self::View, out: &mut Vec<Move>) {
        self.game_of(view).moves(&view.inner, out);
    }

    fn play(&self, state: &mut Self::State, chosen: Move) {
        state.inner.play(chosen);
    }

    fn read_position(&self, text: &str) -> Result<Self::State, RuleError> {
        let (position, variant) = self.split_name(text)?;
        Ok(Under { variant, inner: self.games[variant].read_position(position)? })
    }

    fn write_position(&self, state: &Self::State) -> String {
        self.with_name(state.variant, self.game_of(state).write_position(&state.inner))
    }

    fn write_move(&self, view: &Self::View, chosen: Move) -> String {
        self.game_of(view).write_move(&view.inner, chosen)
    }

    fn read_move(&self, view: &Self::View, text: &str) -> Result<Move, RuleError> {
        self.game_of(view).read_move(&view.inner, text)
    }

    fn write_view(&self, view: &Self::View) -> Option<(String, Vec<String>)> {
        let (position, moves) = self.game_of(view).write_view(&view.inner)?;
        Some((self.with_name(view.variant, position), moves))
    }
}
