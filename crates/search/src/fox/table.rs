//! The transposition table.

/// What an entry's score says about the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: bool,
    pub upper: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    key: u64,
    pub score: i32,
    /// The code of the best move, or 0.
    pub table_move: u16,
    pub depth: u8,
    /// The bounds in the low two bits, and above them the search that wrote it.
    flags: u8,
}

impl Entry {
    #[inline(always)]
    pub(super) fn bounds(&self) -> Bounds {
        Bounds { lower: self.flags & 1 != 0, upper: self.flags & 2 != 0 }
    }
}

/// Two-tier replacement: the first entry keeps the deepest result of this search, and the second the latest.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

const _: () = assert!(size_of::<Bucket>() == 32, "two buckets fill a cache line");

#[derive(Clone, Debug)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    const ONE_SEARCH: u8 = 4;
    pub(super) const ENTRIES_PER_KIB: u64 = 64;

    /// `None` if there is not that much memory.
    pub(super) fn new(kib: u32) -> Option<Self> {
        let count = kib as usize * (1024 / size_of::<Bucket>());
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count).ok()?;
        buckets.resize(count, Bucket::default());
        Some(Self { buckets, age: 0 })
    }

    pub(super) fn clear(&mut self) {
        self.buckets.fill(Bucket::default());
        self.age = 0;
    }

    /// Lets what earlier searches left be replaced first.
    pub(super) fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(Self::ONE_SEARCH);
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Whether it is too large to stay in the processor's own caches.
    #[inline(always)]
    pub(super) fn is_large(&self) -> bool {
        size_of_val(&*self.buckets) > 256 << 10
    }

    /// Starts to bring an entry into the cache.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        super::cpu::prefetch(&self.buckets[self.index(key)]);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)].0.iter().find(|entry| entry.key == key).copied()
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, depth: u8, score: i32, bounds: Bounds, table_move: u16) {
        let flags = self.age | u8::from(bounds.lower) | u8::from(bounds.upper) << 1;
        let entry = Entry { key, score, table_move, depth, flags };
        let index = self.index(key);
        let [deepest, latest] = &mut self.buckets[index].0;
        if deepest.key == key {
            *deepest = entry;
        } else if depth >= deepest.depth || deepest.flags ^ self.age >= Self::ONE_SEARCH {
            *latest = std::mem::replace(deepest, entry);
        } else {
            *latest = entry;
        }
    }
}
