//! How long a level may think. It is kept in nodes, so that games reproduce.

use renard_search::read_duration;
use renard_store::findings::Cell;
use renard_store::{Error, Result};
use serde_json::Value;

use renard_core::{Arena, Contender, StageReader};

/// What a modest phone is taken to search in a browser.
const NODES_A_SECOND: u64 = 500_000;
pub(crate) const LARGEST_BUDGET: u64 = 1_000_000_000_000;

#[derive(Clone, PartialEq)]
pub(crate) struct Budget {
    pub(crate) nodes: u64,
    /// The time that was asked for, and the nodes a second that it was converted at.
    time: Option<(String, u64)>,
}

impl Budget {
    pub(crate) fn of_nodes(nodes: u64) -> Self {
        Self { nodes, time: None }
    }

    pub(crate) fn read(stage: &mut StageReader<'_, '_>) -> Result<Option<Self>> {
        stage.check_count("budget")?;
        let given = stage.optional::<Value>("budget")?;
        let rate = stage.count("nodes_a_second", 1..=LARGEST_BUDGET)?;
        let (nodes, time) = match given {
            Some(Value::String(text)) => {
                let seconds = read_duration(&text).map_err(|error| stage.refuse("budget", error))?.as_secs_f64();
                let rate = rate.unwrap_or(NODES_A_SECOND);
                (Some((seconds * rate as f64).round() as u64), Some((text, rate)))
            }
            _ if rate.is_some() => {
                return Err(stage.refuse("nodes_a_second", "`nodes_a_second` needs a `budget` that is a time"));
            }
            Some(number) => (number.as_u64(), None),
            None => return Ok(None),
        };
        let cause =
            format!("`budget` must come to 1 to {LARGEST_BUDGET} nodes: give a count, or a time such as \"20ms\"");
        let nodes = nodes.filter(|nodes| (1..=LARGEST_BUDGET).contains(nodes));
        Ok(Some(Self { nodes: nodes.ok_or_else(|| stage.refuse("budget", cause))?, time }))
    }

    /// The player within this budget in both seats, and free of the clock. One of a kind that
    /// does not search, such as the random player, stays as it is.
    pub(crate) fn limit(&self, arena: &Arena, player: &Contender) -> Result<Contender> {
        let keys = player.limit_keys();
        let most = self.nodes as f64;
        let mut settings = player.settings().clone();
        for seat in arena.seats() {
            let key = player.settings().in_seat(seat).key_in_force(keys.nodes);
            settings.set_number(&key, settings.number(&key).map_or(most, |nodes| nodes.min(most)));
        }
        settings.set_number(keys.nodes, settings.number(keys.nodes).map_or(most, |nodes| nodes.min(most)));
        settings.remove_everywhere(keys.time, arena.seats());
        // The time stays as a guard for slower devices, if the engine has such a guard.
        let mut guarded = settings.clone();
        self.time.iter().for_each(|(time, _)| guarded.set_text(keys.time_cap, time));
        let accepted = [guarded, settings].into_iter().find_map(|tried| arena.contender(player.name(), &tried).ok());
        let refusal = || {
            Error::bad_input(format!("{} takes no `{}`, so it cannot keep to a `budget`", player.name(), keys.nodes))
        };
        accepted.or_else(|| player.kind().is_some().then(|| player.clone())).ok_or_else(refusal)
    }

    /// `seat` is words such as " as fox", or nothing.
    pub(crate) fn describe(&self, seat: &str) -> String {
        let time = self.time.as_ref().map(|(time, rate)| format!(": {time} at {} nodes a second", Cell::Count(*rate)));
        format!(
            "No level{seat} searches more than {} nodes a move{}.",
            Cell::Count(self.nodes),
            time.unwrap_or_default()
        )
    }
}
