//! Calls to the rules, through the imports of `src/bridge.js`. A state stays in JavaScript, in a numbered slot.

use std::cell::RefCell;

use renard_host::{Call, Move, Runtime};
use renard_rules::Seat;

use crate::take_text;

/// Room for a list of moves, unless it turns out to be longer.
const USUAL_ROOM: usize = 64;

mod bridge {
    use renard_host::Move;

    // A negative answer means that the call failed, and `thrown` tells why. Those that take `room` write as many
    // moves as fit, and answer with how many there are.
    #[link(wasm_import_module = "renard")]
    unsafe extern "C" {
        pub(super) safe fn start(slot: u32) -> i32;
        pub(super) safe fn copy(from: u32, to: u32);
        /// 0 or 1 for a winner, 2 for a draw, 3 while the game goes on.
        pub(super) safe fn result(slot: u32) -> i32;
        pub(super) safe fn to_move(slot: u32) -> i32;
        pub(super) fn moves(slot: u32, out: *mut Move, room: usize) -> i32;
        pub(super) safe fn play(slot: u32, chosen: Move) -> i32;
        /// Answers with how many there are, for `chance_move` and `chance_probability`.
        pub(super) safe fn chances(slot: u32) -> i32;
        pub(super) safe fn chance_move(index: i32) -> Move;
        pub(super) safe fn chance_probability(index: i32) -> f64;
        /// Puts JSON in the buffer.
        pub(super) safe fn feature_names(slot: u32) -> i32;
        pub(super) fn features(slot: u32, out: *mut f64, count: usize) -> i32;
        pub(super) safe fn key(slot: u32, out: &mut u64) -> i32;
        pub(super) safe fn sample(from: u32, to: u32, seat: u32, low: u32, high: u32) -> i32;
        pub(super) safe fn snapshot(slot: u32, out: &mut u64) -> i32;
        /// Puts text in the buffer.
        pub(super) safe fn name(chosen: Move);
        /// Puts JSON in the buffer.
        pub(super) safe fn thrown();
        pub(super) safe fn now() -> f64;
        pub(super) fn send(text: *const u8, length: usize);
        pub(super) safe fn may_go_on() -> i32;
    }
}

thread_local! {
    /// How many slots there are, and those that are free.
    static SLOTS: RefCell<(u32, Vec<u32>)> = const { RefCell::new((0, Vec::new())) };
}

pub(crate) struct Slot(u32);

impl Slot {
    fn new() -> Self {
        SLOTS.with_borrow_mut(|(count, free)| Self(free.pop().unwrap_or_else(|| std::mem::replace(count, *count + 1))))
    }
}

impl Clone for Slot {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        bridge::copy(source.0, self.0);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        // At the thread's end the list may be gone already.
        _ = SLOTS.try_with(|slots| slots.borrow_mut().1.push(self.0));
    }
}

#[inline]
fn checked(answer: i32) -> Call<usize> {
    #[cold]
    fn thrown() -> Box<renard_host::Thrown> {
        bridge::thrown();
        serde_json::from_str(&take_text()).unwrap_or_default()
    }
    usize::try_from(answer).map_err(|_| thrown())
}

pub(crate) struct JavaScript;

impl Runtime for JavaScript {
    type State = Slot;

    const TO_MOVE: &'static str = "toMove";

    fn start(&self) -> Call<Slot> {
        let slot = Slot::new();
        checked(bridge::start(slot.0)).map(|_| slot)
    }

    #[inline]
    fn result(&self, state: &Slot) -> Call<Option<Option<Seat>>> {
        checked(bridge::result(state.0)).map(|code| (code < 3).then(|| Seat::BOTH.get(code).copied()))
    }

    #[inline]
    fn to_move(&self, state: &Slot) -> Call<Seat> {
        checked(bridge::to_move(state.0)).map(|seat| Seat::BOTH[seat & 1])
    }

    #[inline]
    fn moves(&self, state: &Slot, out: &mut Vec<Move>) -> Call<()> {
        out.reserve(USUAL_ROOM);
        loop {
            let spare = out.spare_capacity_mut();
            let room = spare.len();
            // SAFETY: the bridge writes at most `room` moves there.
            let count = checked(unsafe { bridge::moves(state.0, spare.as_mut_ptr().cast(), room) })?;
            if count <= room {
                // SAFETY: it has written `count` of them.
                unsafe { out.set_len(out.len() + count) };
                return Ok(());
            }
            out.reserve(count);
        }
    }

    #[inline]
    fn play(&self, state: &mut Slot, chosen: Move) -> Call<()> {
        checked(bridge::play(state.0, chosen)).map(drop)
    }

    fn chances(&self, state: &Slot, out: &mut Vec<(Move, f64)>) -> Call<()> {
        let count = checked(bridge::chances(state.0))? as i32;
        out.extend((0..count).map(|index| (bridge::chance_move(index), bridge::chance_probability(index))));
        Ok(())
    }

    fn feature_names(&self, state: &Slot) -> Call<Vec<String>> {
        checked(bridge::feature_names(state.0)).map(|_| serde_json::from_str(&take_text()).unwrap_or_default())
    }

    #[inline]
    fn features(&self, state: &Slot, values: &mut [f64]) -> Call<()> {
        // SAFETY: the bridge writes `values.len()` numbers there.
        checked(unsafe { bridge::features(state.0, values.as_mut_ptr(), values.len()) }).map(drop)
    }

    #[inline]
    fn key(&self, state: &Slot) -> Call<u64> {
        let mut key = 0;
        checked(bridge::key(state.0, &mut key)).map(|_| key)
    }

    fn sample(&self, state: &Slot, seat: Seat, seed: u64) -> Call<Slot> {
        let slot = Slot::new();
        checked(bridge::sample(state.0, slot.0, seat.index() as u32, seed as u32, (seed >> 32) as u32)).map(|_| slot)
    }

    fn snapshot(&self, state: &Slot) -> Call<u64> {
        let mut snapshot = 0;
        checked(bridge::snapshot(state.0, &mut snapshot)).map(|_| snapshot)
    }

    fn name(&self, chosen: Move) -> String {
        // The bridge gives a small whole number its double, and any other move an odd number.
        if chosen.0.is_multiple_of(2) {
            return (chosen.0 / 2).to_string();
        }
        bridge::name(chosen);
        take_text()
    }

    fn now(&self) -> f64 {
        bridge::now()
    }

    fn send(&self, line: &str) {
        // SAFETY: the bridge only reads so many bytes there.
        unsafe { bridge::send(line.as_ptr(), line.len()) }
    }

    fn may_go_on(&self) -> bool {
        bridge::may_go_on() != 0
    }
}
