//! The networks that players name, in place of the one that is compiled in.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use renard_eval::fox::network::Network;
use renard_harness::{Settings, Setup};
use renard_store::{Error, Result};

/// The key that names a network's file.
pub(super) const NETWORK: &str = "network";

pub(super) struct Networks {
    setup: Setup,
    /// A tuner builds two players at every step, so each file is read once.
    loaded: Mutex<HashMap<String, Arc<Network>>>,
}

impl Networks {
    pub(super) fn new(setup: &Setup) -> Self {
        Self { setup: setup.clone(), loaded: Mutex::default() }
    }

    /// The network that a player names, if it names one.
    pub(super) fn of(&self, settings: &Settings) -> Result<Option<Arc<Network>>> {
        let Some(name) = settings.text(NETWORK) else { return Ok(None) };
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if !loaded.contains_key(name) {
            let network = Network::from_bytes(&self.setup.file(name)?).map_err(Error::bad_input)?;
            loaded.insert(name.to_owned(), Arc::new(network));
        }
        Ok(loaded.get(name).cloned())
    }
}
