use std::collections::HashSet;

/// The newest hashes are sorted in with the others once they are this share of them.
const ONE_IN: usize = 32;
const FEWEST_SORTED_IN: usize = 1 << 10;

/// A set of hashes in little more than their eight bytes each. A hash table takes up to 27 while it
/// grows, and in a long match such sets are most of the memory.
#[derive(Debug, Default)]
pub struct CompactHashSet {
    sorted: Vec<u64>,
    newest: HashSet<u64>,
}

impl CompactHashSet {
    /// Adds a hash, and says whether it is new.
    pub fn insert(&mut self, hash: u64) -> bool {
        if self.newest.len() >= FEWEST_SORTED_IN.max(self.sorted.len() / ONE_IN) {
            self.sort_in();
        }
        self.sorted.binary_search(&hash).is_err() && self.newest.insert(hash)
    }

    /// Whether a hash was added.
    pub fn contains(&self, hash: u64) -> bool {
        self.sorted.binary_search(&hash).is_ok() || self.newest.contains(&hash)
    }

    /// How many different hashes were added.
    pub fn count(&self) -> u64 {
        (self.sorted.len() + self.newest.len()) as u64
    }

    /// Merges from the far end, which needs no second copy.
    fn sort_in(&mut self) {
        let mut newest: Vec<u64> = self.newest.drain().collect();
        newest.sort_unstable();
        let mut unmoved = self.sorted.len();
        self.sorted.resize(unmoved + newest.len(), 0);
        for (smaller, &hash) in newest.iter().enumerate().rev() {
            let place = self.sorted[..unmoved].partition_point(|&other| other < hash);
            self.sorted.copy_within(place..unmoved, place + smaller + 1);
            self.sorted[place + smaller] = hash;
            unmoved = place;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_answers_as_a_hash_set_does() {
        let (mut seen, mut plain) = (CompactHashSet::default(), HashSet::new());
        for hash in (0..20_000_u64).map(|number| number * number % 10_007) {
            assert_eq!(seen.insert(hash), plain.insert(hash));
        }
        assert_eq!(seen.count(), plain.len() as u64);
        assert!(seen.sorted.len() > 3 * FEWEST_SORTED_IN && plain.len() < 10_000);
    }
}
