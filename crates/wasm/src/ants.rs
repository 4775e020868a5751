//! Ants as a page describes it: its tiles, its variants, and games with the hidden tiles left out.

use std::str::FromStr;

use renard_rules::ants::{Ants, DARK, LIGHT, Move, Pattern, Position, Table, TileSet};
use renard_rules::{Game, RuleError, Seat, play_written};
use serde::Deserialize;

use crate::opponent::FromHand;
use crate::{Result, error_about};

const HAND: usize = 2;

/// The keys of a tiles file. One that is left out keeps its usual value.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tiles {
    first: Option<String>,
    base: Option<Vec<String>>,
    light: Option<Vec<String>>,
    dark: Option<Vec<String>>,
}

impl Tiles {
    fn set(&self) -> Result<TileSet> {
        let usual = TileSet::default();
        let deck = |texts: &Option<Vec<String>>, seat| texts.as_deref().map_or(Ok(usual.deck(seat).to_vec()), parsed);
        let base = self.base.as_deref().map_or(Ok(usual.base().clone()), |texts| Table::new(&parsed(texts)?))?;
        let first = match self.first.as_deref() {
            None => usual.first(),
            Some("light") => LIGHT,
            Some("dark") => DARK,
            Some(other) => {
                return Err(RuleError::new(format!("`first` is `light` or `dark`, not {}", RuleError::quote(other))));
            }
        };
        TileSet::new(base, [&deck(&self.light, LIGHT)?, &deck(&self.dark, DARK)?], first)
    }
}

fn parsed<T: FromStr<Err = RuleError>>(texts: &[String]) -> Result<Vec<T>> {
    texts.iter().map(|text| text.parse()).collect()
}

pub(crate) fn game(tiles: Option<&Tiles>, variants: &[String]) -> Result<Ants> {
    let tiles = tiles.map(Tiles::set).transpose().map_err(|error| error_about("bad tiles", error))?;
    variants.iter().try_fold(Ants::new(tiles.unwrap_or_default()), |game, name| game.with_variant(name))
}

/// The tiles of the box that have not been seen yet, by deck.
struct Unseen<'a> {
    game: &'a Ants,
    decks: [Vec<Pattern>; 2],
}

impl Unseen<'_> {
    fn take(&mut self, tile: Pattern, drawn_by: Seat) -> Result<()> {
        let (seats, split) = ([drawn_by, drawn_by.other()], self.game.split_decks());
        for seat in &seats[..if split { 1 } else { 2 }] {
            let deck = &mut self.decks[seat.index()];
            if let Some(at) = deck.iter().position(|left| left.upright() == tile.upright()) {
                deck.remove(at);
                return Ok(());
            }
        }
        let owner = if split { format!("{}'s", self.game.seat_names()[drawn_by.index()]) } else { "the".into() };
        Err(RuleError::new(format!("no tile `{tile}` is left in {owner} deck")))
    }
}

impl FromHand for Ants {
    /// What is neither down nor in the hand follows from the box. A view sorts those tiles, so the
    /// way in which they are shared out here has no effect on the move.
    fn state_with_hand(&self, hand: &[String], moves: &[String]) -> Result<Position> {
        let tiles = self.tiles();
        let mut unseen = Unseen { game: self, decks: Seat::BOTH.map(|seat| tiles.deck(seat).to_vec()) };
        let (mut table, mut mover) = (tiles.base().clone(), tiles.first());
        for (number, text) in (1..).zip(moves) {
            let next = text.parse().and_then(|chosen: Move| {
                unseen.take(chosen.pattern(), mover)?;
                laid(self, table, chosen, mover)
            });
            (table, mover) = (next.map_err(|error| error_about(&format!("move {number}"), error))?, mover.other());
        }

        let turns = tiles.deck(mover).len() - moves.len() / 2;
        let bad_hand = |error| error_about("bad hand", error);
        let hand: Vec<Pattern> = parsed(hand).map_err(bad_hand)?;
        if hand.len() != turns.min(HAND) {
            let (name, held) = (self.seat_names()[mover.index()], turns.min(HAND));
            return Err(bad_hand(RuleError::new(format!("{name} holds {held} now, not {}", hand.len()))));
        }
        hand.iter().try_for_each(|&tile| unseen.take(tile, mover)).map_err(bad_hand)?;
        let unplayed = [&hand[..], &unseen.decks[mover.index()], &unseen.decks[mover.other().index()]].concat();
        let (own, rival) = unplayed.split_at(turns);
        Position::new(table, if mover == LIGHT { [own, rival] } else { [rival, own] }, mover)
    }
}

/// The table with one more tile, if the rules allow it there.
fn laid(game: &Ants, table: Table, chosen: Move, mover: Seat) -> Result<Table> {
    let (hand, mut piles) = ([chosen.pattern()], [&[][..]; 2]);
    piles[mover.index()] = &hand;
    let mut position = Position::new(table, piles, mover)?;
    play_written(game, &mut position, &chosen.to_string())?;
    Ok(position.table().clone())
}
