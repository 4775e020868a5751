use super::position::{Pile, shuffle};
use super::table::too_many_tiles;
use super::{LIGHT, MOST_TILES, Move, Pattern, Position, Table};
use crate::{RuleError, Seat};

/// What is in the box, and who starts. The published summary of the rules leaves these open, so
/// they are data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileSet {
    base: Table,
    decks: [Pile; 2],
    first: Seat,
}

impl TileSet {
    /// A base, light's and dark's split decks, and the seat that starts. The plain game shuffles
    /// the two decks together.
    pub fn new(base: Table, decks: [&[Pattern]; 2], first: Seat) -> Result<Self, RuleError> {
        let [light, dark] = decks.map(<[Pattern]>::len);
        if light != dark || light == 0 {
            return Err(RuleError::new(format!(
                "light's deck has {light} tiles and dark's has {dark}: they need the same number, and at least one"
            )));
        }
        if base.tiles().len() + light + dark > MOST_TILES {
            return Err(too_many_tiles(base.tiles().len() + light + dark));
        }
        Ok(Self { base, decks: decks.map(|deck| deck.iter().copied().collect()), first })
    }

    /// The table before the first move.
    pub fn base(&self) -> &Table {
        &self.base
    }

    /// A seat's split deck.
    pub fn deck(&self, seat: Seat) -> &[Pattern] {
        &self.decks[seat.index()]
    }

    /// The seat that starts.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// The start of the game with this number.
    pub(super) fn deal(&self, deal: u64, split_decks: bool) -> Position {
        let mut below = split_mix(deal);
        let mut tiles: Pile = self.decks.iter().flatten().copied().collect();
        let each = self.decks[0].len();
        for deck in tiles.chunks_mut(if split_decks { each } else { 2 * each }) {
            shuffle(deck, &mut below);
        }
        let piles = [&tiles[..each], &tiles[each..]].map(|pile| pile.iter().copied().collect());
        Position { table: self.base.clone(), piles, to_move: self.first }
    }
}

/// Our reading of the published game.
impl Default for TileSet {
    fn default() -> Self {
        let read = || {
            let base: [Move; 2] = ["000000@0,0".parse()?, "111111@1,1".parse()?];
            let deck = |text: &str| text.split(' ').map(str::parse).collect::<Result<Vec<Pattern>, _>>();
            let light = deck("100000 100000 100000 110000 101000 100100 111000 101010 110100")?;
            let dark = deck("111110 111110 111110 111100 111010 110110 111000 101010 110010")?;
            Self::new(Table::new(&base)?, [&light, &dark], LIGHT)
        };
        read().expect("the usual tiles make a valid set")
    }
}

/// Numbers below a bound from SplitMix64. A deal's number must mean the same tiles for ever, which
/// no library's shuffle promises.
fn split_mix(mut state: u64) -> impl FnMut(u32) -> u32 {
    move |bound| {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % u64::from(bound)) as u32
    }
}
