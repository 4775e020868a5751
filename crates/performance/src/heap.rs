//! Counting the heap.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

static COUNTER: Counter = Counter::new();

/// The system's allocator, which can also count. While it does not, it costs one load and a branch.
///
/// Memory is measured only in a program that makes this its `#[global_allocator]`.
#[derive(Clone, Copy, Debug)]
pub struct CountingAllocator;

/// Does some work, and gives the most bytes that all threads held at once beyond those at its start. That is `None`
/// unless the program's allocator is a [`CountingAllocator`].
pub fn peak_heap<T>(work: impl FnOnce() -> T) -> (T, Option<f64>) {
    let ((), probe) = COUNTER.peak_of(|| drop(std::hint::black_box(Box::new(0_u8))));
    let (done, peak) = COUNTER.peak_of(work);
    (done, (probe > 0.0).then_some(peak))
}

struct Counter {
    counting: AtomicBool,
    held: AtomicIsize,
    peak: AtomicIsize,
}

impl Counter {
    const fn new() -> Self {
        Self { counting: AtomicBool::new(false), held: AtomicIsize::new(0), peak: AtomicIsize::new(0) }
    }

    fn peak_of<T>(&self, work: impl FnOnce() -> T) -> (T, f64) {
        self.held.store(0, Relaxed);
        self.peak.store(0, Relaxed);
        self.counting.store(true, Relaxed);
        let done = work();
        self.counting.store(false, Relaxed);
        (done, self.peak.load(Relaxed) as f64)
    }

    #[inline(always)]
    fn count(&self, bytes: isize) {
        if self.counting.load(Relaxed) {
            self.peak.fetch_max(self.held.fetch_add(bytes, Relaxed) + bytes, Relaxed);
        }
    }
}

// SAFETY: every call goes on to the system's allocator as it came, and counting never allocates.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        COUNTER.count(layout.size() as isize);
        // SAFETY: our caller makes the promises that `System` asks for.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        COUNTER.count(layout.size() as isize);
        // SAFETY: as in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        COUNTER.count(size as isize - layout.size() as isize);
        // SAFETY: as in `alloc`; the block came from `System`.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        COUNTER.count(-(layout.size() as isize));
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_peak_is_the_most_held_at_once() {
        let counter = Counter::new();
        let work = || [100, 1_000, 2_000, -3_000, 1_900, -2_000].into_iter().for_each(|bytes| counter.count(bytes));
        assert_eq!(counter.peak_of(work).1, 3_100.0);
        assert_eq!(counter.peak_of(|| ()).1, 0.0);
    }

    #[test]
    fn only_the_counting_allocator_is_counted() {
        assert_eq!(peak_heap(|| vec![0_u8; 1_000]).1, None);
        let bytes = |size| Layout::from_size_align(size, 1).unwrap();
        // SAFETY: each block is freed once, with the layout that it last had.
        let work = || unsafe {
            let heap = CountingAllocator;
            let [small, large] = [heap.alloc(bytes(100)), heap.alloc_zeroed(bytes(1_000))];
            heap.dealloc(heap.realloc(large, bytes(1_000), 3_000), bytes(3_000));
            heap.dealloc(heap.realloc(small, bytes(100), 2_000), bytes(2_000));
        };
        assert_eq!(COUNTER.peak_of(work).1, 3_100.0);
    }
}
