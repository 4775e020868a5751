//! The rules of Connect Four, and three features to judge a position by.

use renard_rules::{Game, Outcome, RuleError, Seat, Status};
use renard_search::generic::{Feature, Random, Searchable};

const COLUMNS: usize = 7;
const ROWS: usize = 6;
/// A column takes a byte, whose two spare bits keep lines from wrapping round.
const BOTTOM_ROW: u64 = 0x0001_0101_0101_0101;
const TOP_ROW: u64 = BOTTOM_ROW << (ROWS - 1);
const CELLS: u64 = BOTTOM_ROW * 0b11_1111;
const ODD_ROWS: u64 = BOTTOM_ROW * 0b01_0101;
/// Up, across, and the two diagonals.
const STEPS: [u32; 4] = [1, 8, 7, 9];
const DISCS: [char; 2] = ['r', 'y'];

#[derive(Clone, Copy, Default)]
pub(crate) struct Board {
    discs: [u64; 2],
    plies: usize,
}

impl Board {
    fn filled(&self) -> u64 {
        self.discs[0] | self.discs[1]
    }
}

fn has_four(discs: u64) -> bool {
    let fours = |step: u32| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step)
    };
    STEPS.into_iter().fold(0, |found, step| found | fours(step)) != 0
}

/// The cells that would give these discs four in a row.
fn winning_cells(discs: u64) -> u64 {
    let along = |step: u32| {
        let before = discs << step & discs << (2 * step);
        let behind = discs >> step & discs >> (2 * step);
        before & (discs << (3 * step) | discs >> step) | behind & (discs >> (3 * step) | discs << step)
    };
    STEPS.into_iter().fold(0, |found, step| found | along(step)) & CELLS
}

pub(crate) struct ConnectFour;

impl Game for ConnectFour {
    type State = Board;
    type View = Board;
    type Move = u8;

    fn seat_names(&self) -> [&'static str; 2] {
        ["red", "yellow"]
    }

    fn start(&self, _deal: u64) -> Board {
        Board::default()
    }

    #[inline]
    fn status(&self, board: &Board) -> Status {
        let seat = Seat::BOTH[board.plies % 2];
        if has_four(board.discs[seat.other().index()]) {
            Status::Over(Outcome::win(seat.other(), "four in a row"))
        } else if board.plies == COLUMNS * ROWS {
            Status::Over(Outcome::draw("full board"))
        } else {
            Status::ToMove(seat)
        }
    }

    fn view(&self, board: &Board, _seat: Seat) -> Board {
        *board
    }

    #[inline]
    fn moves(&self, board: &Board, out: &mut Vec<u8>) {
        let mut open = TOP_ROW & !board.filled();
        out.extend((0..open.count_ones()).map(|_| {
            let column = open.trailing_zeros() / 8;
            open &= open - 1;
            column as u8
        }));
    }

    #[inline]
    fn play(&self, board: &mut Board, column: u8) {
        board.discs[board.plies % 2] |= (board.filled() + BOTTOM_ROW) & 0xff << (8 * column);
        board.plies += 1;
    }

    /// Each column from the bottom up, as in `//y/rr///`, or `start`.
    fn read_position(&self, text: &str) -> Result<Board, RuleError> {
        let mut board = Board::default();
        let columns: Vec<&str> =
            if text.trim() == "start" { vec![""; COLUMNS] } else { text.trim().split('/').collect() };
        let unreadable = || RuleError::new("a position is seven columns of up to six `r` and `y`, as in `//y/rr///`");
        if columns.len() != COLUMNS || columns.iter().any(|discs| discs.len() > ROWS) {
            return Err(unreadable());
        }
        for (column, discs) in columns.into_iter().enumerate() {
            for (row, disc) in discs.chars().enumerate() {
                let seat = DISCS.iter().position(|&known| known == disc).ok_or_else(unreadable)?;
                board.discs[seat] |= 1 << (8 * column + row);
                board.plies += 1;
            }
        }
        if board.discs[1].count_ones() as usize != board.plies / 2 || has_four(board.discs[board.plies % 2]) {
            return Err(RuleError::new("no game reaches this position"));
        }
        Ok(board)
    }

    fn write_position(&self, board: &Board) -> String {
        let disc = |cell: usize| (0..2).find(|&seat| board.discs[seat] >> cell & 1 == 1).map(|seat| DISCS[seat]);
        let column = |column: usize| (8 * column..).map_while(disc).collect::<String>();
        (0..COLUMNS).map(column).collect::<Vec<_>>().join("/")
    }

    fn write_move(&self, _board: &Board, column: u8) -> String {
        char::from(b'a' + column).into()
    }

    fn write_view(&self, board: &Board) -> Option<(String, Vec<String>)> {
        Some((self.write_position(board), Vec::new()))
    }
}

impl Searchable for ConnectFour {
    fn sample(&self, board: &Board, _random: &mut Random) -> Option<Board> {
        Some(*board)
    }

    fn features(&self) -> Vec<Feature> {
        vec![Feature::new("centre", 1.0), Feature::new("threats", 2.0), Feature::new("parity", 2.0)]
    }

    fn measure(&self, board: &Board, values: &mut [f64]) {
        let lead = |red: u64, yellow: u64| f64::from(red.count_ones()) - f64::from(yellow.count_ones());
        let [red, yellow] = board.discs;
        let [red_threats, yellow_threats] = board.discs.map(|discs| winning_cells(discs) & !board.filled());
        // The middle one, three and five columns.
        values[0] =
            [0xff << 24, 0xff_ffff << 16, 0xff_ffff_ffff << 8].map(|m: u64| lead(red & m, yellow & m)).iter().sum();
        values[1] = lead(red_threats, yellow_threats);
        // As the board fills, the odd rows fall to red and the even ones to yellow.
        values[2] = lead(red_threats & ODD_ROWS, yellow_threats & !ODD_ROWS);
    }

    fn key(&self, board: &Board) -> Option<u64> {
        Some(board.discs[0] + board.filled())
    }
}
