use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

/// The newest hashes join the others on disk once they are this share of them.
const ONE_IN: u64 = 128;
const MOST_WITHOUT_A_FILE: usize = 14_000;
/// The hashes of one read.
const PAGE: usize = 128;

/// A set of hashes in under a byte of memory each, since most are kept in a temporary file. In a long match such sets
/// would otherwise be most of the memory. Where no file can be written, they all stay in memory.
#[derive(Debug, Default)]
pub struct CompactHashSet {
    newest: HashSet<u64>,
    older: Option<SortedFile>,
    has_no_disk: bool,
}

impl CompactHashSet {
    /// Adds a hash, and says whether it is new.
    pub fn insert(&mut self, hash: u64) -> bool {
        if self.newest.len() >= MOST_WITHOUT_A_FILE.max((self.count() / ONE_IN) as usize) && !self.has_no_disk {
            match SortedFile::merge(self.older.as_mut(), &self.newest) {
                Ok(merged) => {
                    self.older = Some(merged);
                    self.newest.clear();
                }
                Err(_) => self.has_no_disk = true,
            }
        }
        !self.contains(hash) && self.newest.insert(hash)
    }

    /// Whether a hash was added.
    pub(crate) fn contains(&mut self, hash: u64) -> bool {
        let on_disk = |older: &mut SortedFile| older.contains(hash).expect("a file that we wrote can be read back");
        self.newest.contains(&hash) || self.older.as_mut().is_some_and(on_disk)
    }

    /// How many different hashes were added.
    pub fn count(&self) -> u64 {
        (self.newest.len() + self.older.as_ref().map_or(0, |older| older.count)) as u64
    }
}

/// Hashes in rising order. The file has no name, and goes with the process.
#[derive(Debug)]
struct SortedFile {
    file: File,
    count: usize,
    /// The first hash of each page.
    index: Vec<u64>,
}

impl SortedFile {
    fn merge(older: Option<&mut Self>, newest: &HashSet<u64>) -> io::Result<Self> {
        let mut newest: Vec<u64> = newest.iter().copied().collect();
        newest.sort_unstable();
        let mut newest = newest.into_iter().peekable();
        let mut writer = BufWriter::new(tempfile::tempfile()?);
        let (mut count, mut index) = (0, Vec::new());
        let mut write = |hash: u64| {
            index.extend((count % PAGE == 0).then_some(hash));
            count += 1;
            writer.write_all(&hash.to_le_bytes())
        };
        if let Some(older) = older {
            older.file.rewind()?;
            let mut reader = BufReader::new(&older.file);
            for _ in 0..older.count {
                let mut bytes = [0; 8];
                reader.read_exact(&mut bytes)?;
                let hash = u64::from_le_bytes(bytes);
                std::iter::from_fn(|| newest.next_if(|&new| new < hash)).chain([hash]).try_for_each(&mut write)?;
            }
        }
        newest.try_for_each(write)?;
        Ok(Self { file: writer.into_inner()?, count, index })
    }

    fn contains(&mut self, hash: u64) -> io::Result<bool> {
        let Some(page) = self.index.partition_point(|&first| first <= hash).checked_sub(1) else { return Ok(false) };
        let mut hashes = [[0; 8]; PAGE];
        let hashes = &mut hashes[..PAGE.min(self.count - page * PAGE)];
        self.file.seek(SeekFrom::Start((page * PAGE * 8) as u64))?;
        self.file.read_exact(hashes.as_flattened_mut())?;
        Ok(hashes.binary_search_by_key(&hash, |&bytes| u64::from_le_bytes(bytes)).is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_answers_as_a_hash_set_does_with_a_disk_and_without() {
        for has_no_disk in [false, true] {
            let mut seen = CompactHashSet { has_no_disk, ..CompactHashSet::default() };
            let mut plain = HashSet::new();
            for hash in (0..70_000_u64).map(|number| number * number % 100_003) {
                assert_eq!(seen.insert(hash), plain.insert(hash));
            }
            assert_eq!((seen.count(), plain.len()), (50_002, 50_002));
            assert_eq!(seen.newest.len() <= MOST_WITHOUT_A_FILE, !has_no_disk);
        }
    }
}
