//! The words of a log, in English and in French. Case and accents do not matter.

use renard_core::{Arena, names};
use renard_rules::Seat;

/// A column that a log may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Level,
    Side,
    Result,
    Visitor,
    Opening,
    Moves,
    /// Allowed, and not used.
    Date,
}

impl Column {
    pub(super) const ALL: [Self; 7] =
        [Self::Level, Self::Side, Self::Result, Self::Visitor, Self::Opening, Self::Moves, Self::Date];
    pub(super) const NEEDED: [Self; 3] = [Self::Level, Self::Side, Self::Result];

    /// Its own name, then what else it may be called, the surest first.
    pub(super) fn names(self) -> &'static [&'static str] {
        match self {
            Self::Level => &["level", "niveau", "difficulty", "difficulte", "level name", "opponent", "adversaire"],
            Self::Side => &["side", "camp", "cote", "seat", "role", "colour", "color", "couleur"],
            Self::Result => &["result", "resultat", "outcome", "issue"],
            Self::Visitor => &[
                "visitor",
                "visiteur",
                "visitor id",
                "player id",
                "user id",
                "player",
                "joueur",
                "user",
                "utilisateur",
                "username",
                "pseudo",
            ],
            Self::Opening => &["opening", "ouverture", "start position", "position de depart"],
            Self::Moves => &["moves", "coups"],
            Self::Date => &["date"],
        }
    }
}

/// How a game ended for the visitor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    /// Lost or drawn.
    NotWon,
    Abandoned,
}

const WON: &[&str] = &["win", "won", "w", "victory", "victoire", "gagne", "gagnee", "gain", "v", "1", "1.0", "1,0"];
const NOT_WON: &[&str] = &[
    "loss",
    "lost",
    "lose",
    "l",
    "defeat",
    "resigned",
    "defaite",
    "perdu",
    "perdue",
    "perte",
    "0",
    "0.0",
    "0,0",
    "draw",
    "drawn",
    "tie",
    "d",
    "nul",
    "nulle",
    "match nul",
    "partie nulle",
    "egalite",
    "n",
    "0.5",
    "0,5",
    "1/2",
    "½",
];
const ABANDONED: &[&str] = &[
    "",
    "null",
    "abandoned",
    "abandon",
    "abandonne",
    "abandonnee",
    "aborted",
    "quit",
    "unfinished",
    "in progress",
    "en cours",
    "inachevee",
    "interrompue",
    "*",
];

/// A word without its case, its accents, and whatever stands between its parts.
pub(super) fn plain(text: &str) -> String {
    let spaced = |c: char| if c == '-' || c.is_whitespace() { ' ' } else { c };
    names::plain(text).map(spaced).collect()
}

/// Whether a cell is empty, as a spreadsheet or a database writes that.
pub(super) fn is_blank(cell: &str) -> bool {
    ["", "null", "\\N", "NA", "N/A"].iter().any(|blank| cell.eq_ignore_ascii_case(blank))
}

pub(super) fn ending(cell: &str) -> Option<Ending> {
    let word = if is_blank(cell) { String::new() } else { plain(cell) };
    let lists = [(WON, Ending::Won), (NOT_WON, Ending::NotWon), (ABANDONED, Ending::Abandoned)];
    lists.into_iter().find(|(words, _)| words.contains(&word.as_str())).map(|(_, ending)| ending)
}

/// The names of a game's seats.
pub(super) struct Sides(Vec<(String, Seat)>);

impl Sides {
    pub(super) fn of(arena: &Arena) -> Self {
        let in_any_game = [["first", "premier"], ["second", "deuxième"]];
        let own = Seat::BOTH.map(|seat| (arena.seats()[seat.index()], seat));
        let others = Seat::BOTH.into_iter().flat_map(|seat| {
            let names = arena.seat_aliases()[seat.index()].iter().copied().chain(in_any_game[seat.index()]);
            names.map(move |name| (name, seat))
        });
        Self(own.into_iter().chain(others).map(|(name, seat)| (plain(name), seat)).collect())
    }

    pub(super) fn seat(&self, cell: &str) -> Option<Seat> {
        let word = plain(cell);
        self.0.iter().find(|(name, _)| *name == word).map(|&(_, seat)| seat)
    }
}
