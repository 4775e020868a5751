//! As much of a hosted game as it takes to check its players' settings.

use renard_host::protocol::Loaded;
use renard_rules::{Game, Outcome, RuleError, Seat, Status};
use renard_search::generic::{Feature, Random, Searchable};
use renard_store::{Error, Result};

use crate::names;

const LONGEST_SEAT_NAME: usize = 40;
/// A seat's name is a key in players and in stages, and a result, so it cannot be one that has a meaning there.
const RESERVED: &str = "adaptive base budget calibrate calibrated_on command depth dial directory draw exploration \
    files game games gaps handicap kind levels moves name names nodes nodes_a_second opening openings options pair \
    per_seat plies program reason reference result seed simulations stage start strongest temperature time time_cap \
    timeout title tuned_on weakest weights win_rates within";

/// A game with the seats, features and traits of the hosted one, and no moves. [`RulesKit`](crate::RulesKit) makes of
/// it the same players, knobs and dial that the game would have in Rust.
pub(super) struct Outline {
    seats: [&'static str; 2],
    features: Vec<String>,
    has_chance: bool,
    pub(super) hides_something: bool,
}

impl Outline {
    pub(super) fn of(loaded: &Loaded) -> Result<Self> {
        let seats = &loaded.outline.seats;
        let is_allowed = |c: char| c.is_alphanumeric() || " _-".contains(c);
        for seat in seats {
            let fault = if seat.trim() != seat || seat.is_empty() || !seat.chars().all(is_allowed) {
                "needs a name made of letters, digits, spaces, `_` and `-`"
            } else if seat.chars().nth(LONGEST_SEAT_NAME).is_some() {
                "needs a shorter name"
            } else if RESERVED.split(' ').any(|word| names::alike(word, seat)) {
                "needs another name, since that word means something else in players, stages or results"
            } else if names::alike(&seats[0], &seats[1]) {
                "is named twice"
            } else {
                continue;
            };
            return Err(Error::bad_input(format!("the seat {} {fault}", RuleError::quote(seat))));
        }
        Ok(Self {
            // `Game` needs names that last, and a program loads only a few games.
            seats: seats.clone().map(|seat| &*seat.leak()),
            features: loaded.features.clone(),
            has_chance: loaded.outline.has_chances,
            hides_something: loaded.outline.has_sample,
        })
    }
}

impl Game for Outline {
    type State = ();
    type View = ();
    type Move = std::convert::Infallible;

    fn seat_names(&self) -> [&'static str; 2] {
        self.seats
    }

    fn start(&self, _deal: u64) {}

    fn status(&self, (): &()) -> Status {
        Status::Over(Outcome::draw("no moves"))
    }

    fn view(&self, (): &(), _seat: Seat) {}

    fn moves(&self, (): &(), _out: &mut Vec<Self::Move>) {}

    fn play(&self, (): &mut (), chosen: Self::Move) {
        match chosen {}
    }

    fn read_position(&self, _text: &str) -> std::result::Result<(), RuleError> {
        Ok(())
    }

    fn write_position(&self, (): &()) -> String {
        String::new()
    }

    fn write_move(&self, (): &(), chosen: Self::Move) -> String {
        match chosen {}
    }

    /// Outside engines are told every move, so they may play only where nothing is hidden.
    fn write_view(&self, (): &()) -> Option<(String, Vec<String>)> {
        (!self.hides_something).then(Default::default)
    }
}

impl Searchable for Outline {
    fn sample(&self, (): &(), _random: &mut Random) -> Option<()> {
        Some(())
    }

    fn has_hidden_information(&self) -> bool {
        self.hides_something
    }

    fn has_chance(&self) -> bool {
        self.has_chance
    }

    fn features(&self) -> Vec<Feature> {
        self.features.iter().map(|name| Feature::new(name.clone(), 1.0)).collect()
    }
}
