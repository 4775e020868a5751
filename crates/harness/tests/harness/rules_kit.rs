//! A game that brings only its rules, and the mistakes that such rules may have.

use std::sync::atomic::{AtomicUsize, Ordering};

use renard_harness::{Arena, Options, Replay, RulesKit, Settings, Workbench};
use renard_rules::{Game, Outcome, RuleError, Seat, Status};
use renard_search::generic::{Feature, Random, Searchable};
use renard_store::Result;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    LongerRace,
    CannotSample,
    HidesInSecret,
    OddDie,
    FeatureWithADot,
    NoMove,
    MoveTwice,
    ShiftingMoves,
    Endless,
    LossyPosition,
    MoveWithASpace,
    InfiniteFeature,
}

/// A race to 12. A seat walks one step or tosses a coin for six, and is sent back to the start on tails.
struct Race(Flaw, AtomicUsize);

/// Each seat's steps, the seat to move, and whether the coin is in the air.
type Track = [u8; 4];

const WALK: u8 = 0;
const TOSS: u8 = 1;
const HEADS: u8 = 2;
const TAILS: u8 = 3;

impl Game for Race {
    type State = Track;
    type View = Track;
    type Move = u8;

    fn seat_names(&self) -> [&'static str; 2] {
        ["hare", "tortoise"]
    }

    fn start(&self, _deal: u64) -> Track {
        [0; 4]
    }

    fn status(&self, track: &Track) -> Status {
        let goal = if self.0 == Flaw::LongerRace { 13 } else { 12 };
        let winner = Seat::BOTH.into_iter().find(|seat| track[seat.index()] >= goal && self.0 != Flaw::Endless);
        winner
            .map_or(Status::ToMove(Seat::BOTH[usize::from(track[2])]), |seat| Status::Over(Outcome::win(seat, "goal")))
    }

    fn view(&self, track: &Track, _seat: Seat) -> Track {
        *track
    }

    fn moves(&self, track: &Track, out: &mut Vec<u8>) {
        out.extend(match self.0 {
            Flaw::NoMove if track[0] == 7 => &[][..],
            Flaw::MoveTwice if track[0] == 1 => &[WALK, TOSS, WALK],
            Flaw::ShiftingMoves if self.1.fetch_add(1, Ordering::Relaxed).is_multiple_of(2) => &[TOSS, WALK],
            _ => &[WALK, TOSS],
        });
    }

    fn play(&self, track: &mut Track, chosen: u8) {
        let steps = &mut track[usize::from(track[2])];
        match chosen {
            TOSS => return track[3] = 1,
            TAILS => *steps = 0,
            _ => *steps = steps.saturating_add(if chosen == WALK { 1 } else { 6 }),
        }
        (track[2], track[3]) = (1 - track[2], 0);
    }

    fn read_position(&self, text: &str) -> std::result::Result<Track, RuleError> {
        let track: Track = serde_json::from_str(text).map_err(|_| RuleError::new("a position is four numbers"))?;
        Ok(if self.0 == Flaw::LossyPosition { [track[0], 0, track[2], track[3]] } else { track })
    }

    fn write_position(&self, track: &Track) -> String {
        format!("{track:?}")
    }

    fn write_move(&self, _track: &Track, chosen: u8) -> String {
        [if self.0 == Flaw::MoveWithASpace { "walk on" } else { "walk" }, "toss"][usize::from(chosen)].into()
    }
}

impl Searchable for Race {
    fn sample(&self, track: &Track, random: &mut Random) -> Option<Track> {
        match self.0 {
            Flaw::CannotSample => None,
            Flaw::HidesInSecret => Some([track[0], random.below(5) as u8, track[2], track[3]]),
            _ => Some(*track),
        }
    }

    fn has_chance(&self) -> bool {
        true
    }

    fn chances(&self, track: &Track, out: &mut Vec<(u8, f64)>) {
        if track[3] == 1 {
            out.extend([(HEADS, 0.5), (TAILS, if self.0 == Flaw::OddDie { 0.4 } else { 0.5 })]);
        }
    }

    fn features(&self) -> Vec<Feature> {
        vec![Feature::new(if self.0 == Flaw::FeatureWithADot { "the.lead" } else { "lead" }, 1.0)]
    }

    fn measure(&self, track: &Track, values: &mut [f64]) {
        let [hare, tortoise] = [track[0], track[1]].map(f64::from);
        values[0] = if self.0 == Flaw::InfiniteFeature { (hare + 1.0) / tortoise } else { hare - tortoise };
    }
}

fn workbench(data: &std::path::Path, flaw: Flaw) -> Workbench {
    Workbench::new(data).with_game("race", &[], move |_| RulesKit::new("Race", Race(flaw, AtomicUsize::new(0))))
}

fn arena(flaw: Flaw) -> Result<Arena> {
    workbench("no data".as_ref(), flaw).arena("race", &[], None)
}

const MATCH: &str = "[[stage]]\nmatch = ['nodes=1500', 'random']\nopenings = 'start'\ngames = 200";

#[test]
fn a_game_of_chance_is_played_by_mcts_and_its_games_reproduce() {
    let data = tempfile::tempdir().unwrap();
    let workbench = workbench(data.path(), Flaw::None);
    let run = workbench.experiment_from_text("", MATCH, None).unwrap().run(&Options::default()).unwrap().run;
    let lead = run.findings().unwrap()[0].figure("Elo").unwrap().estimate;
    assert!(lead.low > Some(0.0), "{lead:?}");
    assert_eq!(workbench.verify(&run, Replay::All, &Options::default()).unwrap().reproduced, 200);
}

#[test]
fn the_coin_is_fair_and_no_player_sees_it_coming() {
    let arena = arena(Flaw::None).unwrap();
    let player = arena.player_named("nodes=300").unwrap().0;
    let mut heads = 0;
    let mut analyses = Vec::new();
    for deal in 0..400 {
        heads += u32::from(arena.situation(&arena.start(deal), "toss").unwrap().position.starts_with("[6, 0, 1, 0]"));
        analyses.push(arena.analyse(&player, &arena.start(deal), "", 1).unwrap().analysis);
    }
    assert!((170..=230).contains(&heads), "{heads}");
    assert!(analyses.iter().all(|analysis| analysis.is_some() && *analysis == analyses[0]));
}

#[test]
fn an_edit_of_the_rules_gives_another_run() {
    let id =
        |flaw| workbench("no data".as_ref(), flaw).experiment_from_text("", MATCH, None).unwrap().manifest().id.clone();
    assert_eq!(id(Flaw::None), id(Flaw::None));
    assert_ne!(id(Flaw::None), id(Flaw::LongerRace));
}

#[test]
fn settings_are_completed_and_each_seat_keeps_a_limit() {
    let completed = |toml: &str| {
        let player = arena(Flaw::None).unwrap().contender("", &Settings::from_toml(toml).unwrap());
        player.map(|player| player.settings().to_json()).map_err(|bad| renard_store::Error::from(bad).to_string())
    };
    assert_eq!(completed("").unwrap(), r#"{"exploration":0.7,"kind":"mcts","nodes":10000,"temperature":0}"#);
    assert_eq!(
        completed("hare.simulations = 9").unwrap(),
        r#"{"exploration":0.7,"hare":{"simulations":9},"kind":"mcts","temperature":0,"tortoise":{"nodes":10000}}"#
    );
    for (toml, complaint) in [
        ("kind = 'alphabeta'", "chance"),
        ("kind = 'mtcs'", "mcts"),
        ("kind = 3", "kind of player"),
        ("depth = 3", "`depth` means nothing"),
        ("hare.depth = 3", "`depth` means nothing"),
        ("hare.nodse = 3", "nodes"),
        ("hare = 3", "must be a table"),
        ("hare.time = '1s'", "cannot differ by seat"),
        ("temperature = -1", "from 0 to 10"),
        ("time = 5", "needs a unit"),
    ] {
        assert!(completed(toml).unwrap_err().contains(complaint), "{toml}: {:?}", completed(toml));
    }
}

#[test]
fn each_mistake_in_the_rules_is_found_and_named() {
    let check = |flaw| arena(flaw)?.check_rules(50, 1);
    assert!(check(Flaw::None).unwrap().plies > 500);
    for (flaw, complaint) in [
        (Flaw::CannotSample, "cannot sample a view"),
        (Flaw::HidesInSecret, "says that nothing is hidden"),
        (Flaw::OddDie, "add up to 1"),
        (Flaw::FeatureWithADot, "`the.lead` needs a name"),
        (Flaw::NoMove, "there is no move"),
        (Flaw::MoveTwice, "`walk` is listed twice"),
        (Flaw::MoveTwice, "after walk"),
        (Flaw::ShiftingMoves, "in the same order"),
        (Flaw::Endless, "need a move cap"),
        (Flaw::LossyPosition, "reads back as itself"),
        (Flaw::MoveWithASpace, "not one word"),
        (Flaw::InfiniteFeature, "`lead` is inf"),
    ] {
        let error = check(flaw).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
    }
}
