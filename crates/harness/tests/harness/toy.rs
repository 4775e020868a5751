//! Bids: a toy game with hidden hands. Each side has five secret cards and five prizes lie in a
//! row. For each prize both sides lay a card face down, and the higher card takes it.

use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_harness::{BadSetting, Experiment, Finished, Kit, Options, Settings, Workbench};
use renard_rules::{Game, Outcome, RuleError, Seat, Status};
use renard_search::{Fault, Knob, Player, Stop};
use renard_store::{Error, Result};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

#[derive(Clone)]
pub(crate) struct Table {
    prizes: Vec<u8>,
    hands: [Vec<u8>; 2],
    face_down: Option<u8>,
    lead: i32,
}

/// A seat sees the prizes and its own hand, never the other hand or the card laid face down.
pub(crate) struct Sight {
    seat: Seat,
    prizes: Vec<u8>,
    hand: Vec<u8>,
}

pub(crate) struct Bids;

impl Game for Bids {
    type State = Table;
    type View = Sight;
    type Move = u8;

    fn seat_names(&self) -> [&'static str; 2] {
        ["north", "south"]
    }

    fn start(&self, deal: u64) -> Table {
        let mut random = ChaCha8Rng::seed_from_u64(deal);
        let mut five = || (0..5).map(|_| random.random_range(1..=9u8)).collect::<Vec<u8>>();
        Table { prizes: five(), hands: [five(), five()], face_down: None, lead: 0 }
    }

    fn status(&self, table: &Table) -> Status {
        match (table.prizes.is_empty(), table.lead.signum()) {
            (false, _) => Status::ToMove(if table.face_down.is_none() { Seat::First } else { Seat::Second }),
            (true, 0) => Status::Over(Outcome::draw("equal prizes")),
            (true, lead) => {
                Status::Over(Outcome::win(if lead > 0 { Seat::First } else { Seat::Second }, "more prizes"))
            }
        }
    }

    fn view(&self, table: &Table, seat: Seat) -> Sight {
        Sight { seat, prizes: table.prizes.clone(), hand: table.hands[seat.index()].clone() }
    }

    fn moves(&self, sight: &Sight, out: &mut Vec<u8>) {
        out.extend((1..=9).filter(|card| sight.hand.contains(card)));
    }

    fn play(&self, table: &mut Table, card: u8) {
        let hand = &mut table.hands[usize::from(table.face_down.is_some())];
        hand.remove(hand.iter().position(|&held| held == card).unwrap());
        match table.face_down.take() {
            None => table.face_down = Some(card),
            Some(first) => table.lead += i32::from(table.prizes.remove(0)) * first.cmp(&card) as i32,
        }
    }

    fn read_position(&self, text: &str) -> std::result::Result<Table, RuleError> {
        let fields: Vec<&str> = text.split('/').collect();
        let [prizes, north, south, face_down, lead] = fields[..] else {
            return Err(RuleError::new("a table has five fields"));
        };
        let cards = |text: &str| text.bytes().map(|digit| digit - b'0').collect::<Vec<u8>>();
        let lead = lead.parse().map_err(|_| RuleError::new("the lead is a number"))?;
        Ok(Table {
            prizes: cards(prizes),
            hands: [cards(north), cards(south)],
            face_down: cards(face_down).pop(),
            lead,
        })
    }

    fn write_position(&self, table: &Table) -> String {
        let cards = |cards: &[u8]| cards.iter().map(u8::to_string).collect::<String>();
        let [north, south] = &table.hands;
        format!(
            "{}/{}/{}/{}/{}",
            cards(&table.prizes),
            cards(north),
            cards(south),
            cards(table.face_down.as_slice()),
            table.lead
        )
    }

    fn write_move(&self, _sight: &Sight, card: u8) -> String {
        card.to_string()
    }
}

/// A bidder's settings. It rates each card `nodes` times, each time with `noise`, and averages.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Style {
    nodes: Option<u32>,
    noise: Option<f64>,
    /// Resigns whenever this card would be its choice.
    gives_up_on: Option<u8>,
    weights: Option<Weights>,
    north: Option<Box<Style>>,
    south: Option<Box<Style>>,
}

/// `thrift` is the liking for low cards, and `fit` for a card that ranks in the hand as the prize
/// does among the prizes. The best bidders have much more `fit` than `thrift`.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Weights {
    thrift: Option<f64>,
    fit: Option<f64>,
}

struct Bidder(Style, ChaCha8Rng);

impl Player<Bids> for Bidder {
    fn new_game(&mut self, seed: u64) -> std::result::Result<(), Fault> {
        self.1 = ChaCha8Rng::seed_from_u64(seed);
        Ok(())
    }

    fn choose(&mut self, _game: &Bids, sight: &Sight, _stop: &Stop<'_>) -> std::result::Result<u8, Fault> {
        let Self(common, random) = self;
        let own = [&common.north, &common.south][sight.seat.index()].as_deref().unwrap_or(common);
        let weight =
            |of: fn(Weights) -> Option<f64>| own.weights.and_then(of).or(common.weights.and_then(of)).unwrap_or(0.0);
        let noise =
            own.noise.or(common.noise).unwrap_or(0.0) / f64::from(own.nodes.or(common.nodes).unwrap_or(1)).sqrt();
        let rank = |among: &[u8], one: u8| among.iter().filter(|&&other| other < one).count() as f64;
        let rate = |&card: &u8| {
            let misfit = (rank(&sight.hand, card) - rank(&sight.prizes, sight.prizes[0])).abs();
            let error = noise * random.random_range(-1.0..1.0);
            (error - weight(|weights| weights.thrift) * f64::from(card) - weight(|weights| weights.fit) * misfit, card)
        };
        let (_, card) = sight.hand.iter().map(rate).max_by(|one, other| one.0.total_cmp(&other.0)).unwrap();
        if common.gives_up_on == Some(card) {
            return Err(Fault::forfeit("gave up").with_last_lines(vec!["no more".into()]));
        }
        Ok(card)
    }
}

/// The number is the engine's signature.
pub(crate) struct BidsKit(pub(crate) u64);

impl Kit for BidsKit {
    type Game = Bids;

    fn game(&self) -> &Bids {
        &Bids
    }

    fn title(&self) -> String {
        "Bids".into()
    }

    fn engine(&self) -> String {
        "bidder-1".into()
    }

    fn signature(&self) -> u64 {
        self.0
    }

    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        let mut style: Style = settings.decode()?;
        let weights = style.weights.unwrap_or(Weights { thrift: None, fit: Some(10.0) });
        style.weights = Some(Weights { thrift: weights.thrift.or(Some(0.0)), fit: weights.fit.or(Some(0.0)) });
        (style.nodes, style.noise) = (style.nodes.or(Some(1)), style.noise.or(Some(0.0)));
        Ok(Settings::of(&style)?)
    }

    fn player(&self, settings: &Settings) -> Result<Box<dyn Player<Bids>>> {
        Ok(Box::new(Bidder(settings.decode().map_err(Error::from)?, ChaCha8Rng::seed_from_u64(0))))
    }

    fn knobs(&self) -> Vec<Knob> {
        let weights = ["weights.thrift", "weights.fit"].map(|name| Knob::real(name, -100.0, 100.0, 1.0));
        [weights.to_vec(), vec![Knob::whole("nodes", 1.0, 1e6, 10.0), Knob::real("noise", 0.0, 10_000.0, 2.0)]].concat()
    }

    fn opening(&self, seed: u64) -> Table {
        Bids.start(seed)
    }

    fn features(&self, table: &Table) -> Option<Vec<(&'static str, f64)>> {
        let strength = |hand: &[u8]| hand.iter().map(|&card| f64::from(card)).sum::<f64>();
        let features =
            vec![("thrift", strength(&table.hands[0]) - strength(&table.hands[1])), ("fit", table.lead.into())];
        table.face_down.is_none().then_some(features)
    }
}

pub(crate) fn workbench(data: &Path) -> Workbench {
    Workbench::new(data).with_game("bids", &[], |_| Ok(BidsKit(0)))
}

/// A directory that holds an experiment, the files that it names, and its data.
pub(crate) struct Lab(pub(crate) TempDir);

impl Lab {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    pub(crate) fn workbench(&self) -> Workbench {
        workbench(self.0.path())
    }

    pub(crate) fn read(&self, experiment: &str) -> Result<Experiment> {
        self.write("trial.toml", experiment);
        self.workbench().experiment(&self.0.path().join("trial.toml"), None)
    }

    pub(crate) fn run(&self, experiment: &str) -> Finished {
        self.read(experiment).unwrap().run(&Options::default()).unwrap()
    }
}
