//! The kinds of simulated people that are tried.

use renard_core::{Arena, Contender, DialRange, PersonKind};
use renard_rules::Seat;
use renard_store::Result;

use crate::dial::{Dial, DialKeys};
use crate::measure::Seats;

/// How weak the weak end is, and how much a short-sighted person still errs: see `Kit::dial`.
const REACH: f64 = 200.0;
const SLIGHT_REACH: f64 = 3.0;
const FEWEST_NODES: f64 = 4.0;

/// One kind, in one seat.
pub(super) struct People {
    pub(super) errs: String,
    pub(super) dial: Dial,
}

/// Two kinds for any game, made by weakening one player.
fn kinds_from(arena: &Arena, base: &Contender, seat: Seat) -> Vec<PersonKind> {
    let nodes = base.limit_keys().nodes;
    let dial = arena.dial(base, seat, REACH);
    let (limits, errors): (Vec<DialRange>, _) =
        arena.dial(base, seat, SLIGHT_REACH).into_iter().partition(|range| range.key == nodes);
    let mut kinds = vec![PersonKind::new("err at random", base.settings().clone(), dial)];
    if let ([limit], [_, ..]) = (&limits[..], &errors[..]) {
        let mut steady = base.settings().clone();
        errors.iter().for_each(|range| steady.set_number(&range.key, range.ends[0]));
        kinds.push(PersonKind::new(
            "look too little ahead",
            steady,
            vec![DialRange::new(nodes, FEWEST_NODES, limit.ends[1])],
        ));
    }
    kinds
}

/// The game's own kinds, unless it has none or a `base` is given. `usual` is the base otherwise.
pub(super) fn kinds(
    arena: &Arena,
    base: Option<&Contender>,
    usual: impl FnOnce() -> Result<Contender>,
    seat: Seat,
) -> Result<Vec<People>> {
    let kinds = match (base, arena.people()) {
        (Some(base), _) => kinds_from(arena, base, seat),
        (None, own) if own.is_empty() => kinds_from(arena, &usual()?, seat),
        (None, own) => own,
    };
    let people = |kind: PersonKind| {
        let ranges: Vec<_> = kind.dial.into_iter().map(|range| (range.key, range.ends)).collect();
        // The default dial refuses a player with nothing to turn.
        let keys = if ranges.is_empty() { DialKeys::Default { reach: REACH } } else { DialKeys::Given(ranges) };
        let dial = Dial::new(arena, &arena.contender("simulated", &kind.base)?, &keys, None, Seats::One(seat))?;
        Ok(People { errs: kind.errs, dial })
    };
    kinds.into_iter().map(people).collect()
}
