use renard_harness::{BadSetting, Kit, Settings, Workbench};
use renard_rules::{Game, RuleError, Seat, Status};
use renard_search::{Knob, Player, RandomPlayer};
use renard_store::{Error, Result};

/// A game whose rules cannot write a view, and its own kit.
struct Secret;

impl Game for Secret {
    type State = ();
    type View = ();
    type Move = ();

    fn seat_names(&self) -> [&'static str; 2] {
        ["one", "other"]
    }
    fn start(&self, _: u64) {}
    fn status(&self, (): &()) -> Status {
        Status::ToMove(Seat::First)
    }
    fn view(&self, (): &(), _: Seat) {}
    fn moves(&self, (): &(), _: &mut Vec<()>) {}
    fn play(&self, (): &mut (), (): ()) {}
    fn read_position(&self, _: &str) -> std::result::Result<(), RuleError> {
        Ok(())
    }
    fn write_position(&self, (): &()) -> String {
        String::new()
    }
    fn write_move(&self, (): &(), (): ()) -> String {
        String::new()
    }
}

impl Kit for Secret {
    type Game = Self;

    fn game(&self) -> &Self {
        self
    }
    fn title(&self) -> String {
        "Secret".into()
    }
    fn engine(&self) -> String {
        self.title()
    }
    fn complete(&self, settings: &Settings) -> std::result::Result<Settings, BadSetting> {
        Ok(settings.clone())
    }
    fn player(&self, _: &Settings) -> Result<Box<dyn Player<Self>>> {
        Ok(Box::new(RandomPlayer::default()))
    }
    fn knobs(&self) -> Vec<Knob> {
        Vec::new()
    }
}

#[test]
fn a_game_that_writes_no_view_refuses_outside_engines() {
    let arena = Workbench::new("").with_game("secret", &[], |_| Ok(Secret)).arena("secret", &[], None).unwrap();
    let settings = Settings::from_toml("kind = 'ugi'\ncommand = 'engine'").unwrap();
    let error = Error::from(arena.contender("outsider", &settings).unwrap_err());
    assert!(error.to_string().starts_with("outside engines cannot play Secret"), "{error}");
}
