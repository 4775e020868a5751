//! Ants for the generic engines. Monte Carlo tree search plays it, by imagining the tiles that it cannot see.

use std::sync::LazyLock;

use renard_harness::GenericPlayers;
use renard_rules::ants::{Ants, Position, View};
use renard_search::generic::{Random, Searchable};

use super::mix::{Mix, Under};

/// Taken on the plain game with the usual tiles, since it is about the engines.
pub(super) static FINGERPRINT: LazyLock<(&str, u64)> = LazyLock::new(|| {
    GenericPlayers::of(&Mix::new(Ants::default(), &[]).expect("no variant is asked for")).fingerprint()
});

impl Searchable for Mix {
    fn sample(&self, view: &Under<View>, random: &mut Random) -> Option<Under<Position>> {
        Some(Under { variant: view.variant, inner: view.inner.guess(|bound| random.below(bound as usize) as u32) })
    }

    fn has_hidden_information(&self) -> bool {
        true
    }
}
