use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use super::{analyse, engine, game};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn allocations_do_not_grow_with_the_nodes() {
    let (mut engine, start) = (engine("nodes = 300_000"), game("start", ""));
    let before = ALLOCATIONS.get();
    assert_eq!(analyse(&mut engine, &start).nodes, 300_000);
    let allocations = ALLOCATIONS.get() - before;
    assert!((1..200).contains(&allocations), "{allocations}");
}
