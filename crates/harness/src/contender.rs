use std::sync::Arc;

use renard_search::read_duration;

use crate::{Settings, ugi};

/// A named player whose settings are checked and complete. [`Arena::contender`] makes one.
///
/// [`Arena::contender`]: crate::Arena::contender
#[derive(Clone, Debug, PartialEq)]
pub struct Contender {
    name: Arc<str>,
    settings: Arc<Settings>,
    json: Arc<str>,
    effort: f64,
    clocked: bool,
}

/// What a move costs besides its search, in nodes.
const OVERHEAD: f64 = 50.0;
const NODES_A_SECOND: f64 = 8e6;
/// The guess for a player that states no limit that we know.
const UNKNOWN_EFFORT: f64 = 20_000.0;

impl Contender {
    pub(crate) fn new(name: &str, settings: Settings, seats: [&str; 2]) -> Self {
        let effort = |seat: &str| {
            let nodes = settings.in_seat(seat, "nodes").and_then(|nodes| nodes.as_f64());
            let depth = settings.in_seat(seat, "depth").and_then(|depth| depth.as_f64());
            let time = settings.in_seat(seat, "time").and_then(|time| read_duration(time.as_str()?).ok());
            let by_depth = depth.map(|depth| 10.0 * libm::pow(2.2, depth.min(24.0)));
            let by_time = time.map(|time| time.as_secs_f64() * NODES_A_SECOND);
            let unlimited = if settings.text("kind") == Some("random") { 0.0 } else { UNKNOWN_EFFORT };
            OVERHEAD + [nodes, by_depth, by_time].into_iter().flatten().reduce(f64::min).unwrap_or(unlimited)
        };
        Self {
            name: name.into(),
            json: ugi::identity(&settings).into(),
            effort: (effort(seats[0]) + effort(seats[1])) / 2.0,
            clocked: seats.iter().any(|seat| settings.in_seat(seat, "time").is_some()),
            settings: Arc::new(settings),
        }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same player under another name. Names never affect games.
    #[must_use]
    pub fn named(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    /// Everything that decides how it plays.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What stands for it in ids and seeds.
    pub(crate) fn json(&self) -> &str {
        &self.json
    }

    /// What is stored with its games. For an outside player that also says where its program is.
    pub(crate) fn stored_json(&self) -> String {
        if ugi::is_outside(&self.settings) { self.settings.to_json() } else { self.json.as_ref().into() }
    }

    /// A rough cost of one move, in nodes, from the settings alone. It sizes batches and weighs
    /// progress, and never affects games.
    pub(crate) fn effort(&self) -> f64 {
        self.effort
    }

    /// Whether the clock limits it, so that its games do not reproduce.
    pub(crate) fn is_clocked(&self) -> bool {
        self.clocked
    }
}
