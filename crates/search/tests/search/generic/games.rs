//! Small games whose answers are known.

use renard_rules::{Game, Outcome, RuleError, Seat, Status};
use renard_search::generic::{Feature, Random, Searchable};

/// The parts of [`Game`] that no engine uses.
macro_rules! without_notation {
    () => {
        fn seat_names(&self) -> [&'static str; 2] {
            ["south", "north"]
        }

        fn read_position(&self, _: &str) -> Result<Self::State, RuleError> {
            Err(RuleError::new("it has no notation"))
        }

        fn write_position(&self, state: &Self::State) -> String {
            format!("{state:?}")
        }

        fn write_move(&self, _: &Self::View, chosen: Self::Move) -> String {
            format!("{chosen:?}")
        }
    };
}

/// Kalah without captures. A seat whose last seed falls in its store moves again.
pub(super) struct Kalah {
    pub(super) pits: usize,
    pub(super) seeds: u8,
    pub(super) has_keys: bool,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(super) struct Pits {
    /// Each seat's pits, then its store.
    rows: [[u8; 7]; 2],
    seat: Seat,
}

impl Kalah {
    pub(super) fn lead(&self, state: &Pits) -> i32 {
        i32::from(state.rows[0][self.pits]) - i32::from(state.rows[1][self.pits])
    }
}

impl Game for Kalah {
    type State = Pits;
    type View = Pits;
    type Move = usize;

    without_notation!();

    fn start(&self, _: u64) -> Pits {
        Pits { rows: [std::array::from_fn(|pit| if pit < self.pits { self.seeds } else { 0 }); 2], seat: Seat::First }
    }

    fn status(&self, state: &Pits) -> Status {
        if state.rows.iter().all(|row| row[..self.pits].iter().any(|&seeds| seeds > 0)) {
            return Status::ToMove(state.seat);
        }
        Status::Over(match self.lead(state) {
            0 => Outcome::draw("seeds"),
            lead => Outcome::win(Seat::BOTH[usize::from(lead < 0)], "seeds"),
        })
    }

    fn view(&self, state: &Pits, _: Seat) -> Pits {
        *state
    }

    fn moves(&self, view: &Pits, out: &mut Vec<usize>) {
        out.extend((0..self.pits).filter(|&pit| view.rows[view.seat.index()][pit] > 0));
    }

    fn play(&self, state: &mut Pits, mut pit: usize) {
        let own = state.seat.index();
        let mut row = own;
        for _ in 0..std::mem::take(&mut state.rows[own][pit]) {
            pit += 1;
            if pit == self.pits + usize::from(row == own) {
                (row, pit) = (1 - row, 0);
            }
            state.rows[row][pit] += 1;
        }
        if pit != self.pits {
            state.seat = state.seat.other();
        }
    }
}

impl Searchable for Kalah {
    fn sample(&self, view: &Pits, _: &mut Random) -> Option<Pits> {
        Some(*view)
    }

    fn features(&self) -> Vec<Feature> {
        vec![Feature::new(String::from("lead"), 1.0)]
    }

    fn measure(&self, state: &Pits, values: &mut [f64]) {
        values[0] = self.lead(state).into();
    }

    fn key(&self, state: &Pits) -> Option<u64> {
        use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
        self.has_keys.then(|| BuildHasherDefault::<DefaultHasher>::default().hash_one(state))
    }
}

/// South picks one of the coins, and chance tosses it. On heads south wins, and on tails north does. With a `call`, south
/// must then also say how it fell, or lose.
pub(super) struct Coins {
    pub(super) heads: &'static [f64],
    pub(super) call: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Toss {
    coin: Option<usize>,
    fell: Option<usize>,
    called: Option<usize>,
}

impl Game for Coins {
    type State = Toss;
    type View = Toss;
    type Move = usize;

    without_notation!();

    fn start(&self, _: u64) -> Toss {
        Toss::default()
    }

    fn status(&self, toss: &Toss) -> Status {
        match (toss.fell, toss.called) {
            (Some(fell), _) if !self.call => Status::Over(Outcome::win(Seat::BOTH[fell], "toss")),
            (Some(fell), Some(called)) => Status::Over(Outcome::win(Seat::BOTH[usize::from(fell != called)], "call")),
            _ => Status::ToMove(Seat::First),
        }
    }

    fn view(&self, toss: &Toss, _: Seat) -> Toss {
        *toss
    }

    fn moves(&self, toss: &Toss, out: &mut Vec<usize>) {
        out.extend(0..if toss.coin.is_none() { self.heads.len() } else { 2 });
    }

    fn play(&self, toss: &mut Toss, chosen: usize) {
        *[&mut toss.coin, &mut toss.fell, &mut toss.called].into_iter().find(|step| step.is_none()).unwrap() =
            Some(chosen);
    }
}

impl Searchable for Coins {
    fn sample(&self, view: &Toss, _: &mut Random) -> Option<Toss> {
        Some(*view)
    }

    fn has_chance(&self) -> bool {
        true
    }

    fn chances(&self, toss: &Toss, out: &mut Vec<(usize, f64)>) {
        if let (Some(coin), None) = (toss.coin, toss.fell) {
            out.extend([(0, self.heads[coin]), (1, 1.0 - self.heads[coin])]);
        }
    }
}

/// A pea lies under one of three shells. South may settle for a draw, or point at a shell, now or after waiting a turn.
/// Whoever could see the pea would always win; pointing blind wins one game in three.
pub(super) struct Shells {
    pub(super) can_sample: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Guess {
    Settle,
    Wait,
    Point(usize),
}

impl Game for Shells {
    /// The pea, and the last move.
    type State = (usize, Option<Guess>);
    type View = Option<Guess>;
    type Move = Guess;

    without_notation!();

    fn start(&self, deal: u64) -> Self::State {
        (deal as usize % 3, None)
    }

    fn status(&self, &(pea, last): &Self::State) -> Status {
        match last {
            None | Some(Guess::Wait) => Status::ToMove(Seat::First),
            Some(Guess::Settle) => Status::Over(Outcome::draw("settled")),
            Some(Guess::Point(shell)) => Status::Over(Outcome::win(Seat::BOTH[usize::from(shell != pea)], "pea")),
        }
    }

    fn view(&self, state: &Self::State, _: Seat) -> Option<Guess> {
        state.1
    }

    fn moves(&self, last: &Option<Guess>, out: &mut Vec<Guess>) {
        out.extend((0..3).map(Guess::Point));
        out.extend(if last.is_none() { &[Guess::Settle, Guess::Wait][..] } else { &[] });
    }

    fn play(&self, state: &mut Self::State, chosen: Guess) {
        state.1 = Some(chosen);
    }
}

impl Searchable for Shells {
    fn sample(&self, view: &Option<Guess>, random: &mut Random) -> Option<Self::State> {
        self.can_sample.then(|| (random.below(3), *view))
    }

    fn has_hidden_information(&self) -> bool {
        true
    }
}
