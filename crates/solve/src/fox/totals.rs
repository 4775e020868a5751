use renard_rules::fox::{HENS, Point, Points, Position};

/// What a table says of all the positions with one number of hens.
///
/// A position is any layout of the hens with the fox on any other point, reachable or not. Mirror
/// images count apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    hens: u32,
    layouts: u64,
    wins: [u64; 2],
    longest: Option<(u8, Position)>,
}

impl Totals {
    pub(super) fn new(hens: u32) -> Self {
        Self { hens, layouts: 0, wins: [0; 2], longest: None }
    }

    /// The number of hens.
    pub fn hens(&self) -> u32 {
        self.hens
    }

    /// The positions with either one side to move.
    pub fn positions(&self) -> u64 {
        self.layouts * u64::from(Points::BOARD.len() - self.hens)
    }

    /// The positions that the hens win when it is their turn.
    pub fn hens_win_hens_to_move(&self) -> u64 {
        self.wins[0]
    }

    /// The positions that the hens win when it is the fox's turn.
    pub fn hens_win_fox_to_move(&self) -> u64 {
        self.wins[1]
    }

    /// The most moves that the hens need on their turn, and a position that needs them. Only the
    /// distance table knows.
    pub fn longest_win(&self) -> Option<(u32, Position)> {
        self.longest.map(|(moves, position)| (moves.into(), position))
    }

    pub(super) fn count(&mut self, layouts: u64, wins: [u64; 2]) {
        self.layouts += layouts;
        self.wins = [self.wins[0] + wins[0], self.wins[1] + wins[1]];
    }

    pub(super) fn note_win(&mut self, moves: u8, position: Option<Position>) {
        let both = self.longest.into_iter().chain(position.map(|position| (moves, position)));
        self.longest = both.max_by_key(|(moves, position)| (*moves, position.identity()));
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.count(other.layouts, other.wins);
        if let Some((moves, position)) = other.longest {
            self.note_win(moves, Some(position));
        }
    }

    /// Six little-endian `u64`s: layouts, the two counts of wins, and the longest win's moves (0 for
    /// none), hens and fox.
    pub(super) fn to_bytes(self) -> Vec<u8> {
        let longest = self.longest.map(|(moves, at)| [moves.into(), at.hens().bits(), Points::from(at.fox()).bits()]);
        let numbers = [[self.layouts, self.wins[0], self.wins[1]], longest.unwrap_or_default()];
        numbers.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect()
    }

    pub(super) fn from_bytes(hens: u32, bytes: &[u8]) -> Option<Self> {
        let numbers: Vec<u64> = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        let [layouts, hens_to_move, fox_to_move, moves, layout, fox] = numbers[..] else { return None };
        let fox: Option<Point> = Points::from_bits(fox).next();
        let position = fox.and_then(|fox| Position::new(Points::from_bits(layout), fox, HENS).ok());
        let totals =
            Self { hens, layouts, wins: [hens_to_move, fox_to_move], longest: moves.try_into().ok().zip(position) };
        [layouts, hens_to_move, fox_to_move].iter().all(|&count| count < 1 << 40).then_some(totals)
    }
}
