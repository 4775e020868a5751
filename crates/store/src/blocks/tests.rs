use std::fs;
use std::path::{Path, PathBuf};

use super::*;

fn contents() -> Vec<Vec<u8>> {
    vec![(0..200).collect(), Vec::new(), vec![7; 5_000]]
}

fn write(folder: &Path) -> PathBuf {
    let path = folder.join("deep/test.table");
    let mut writer = Writer::create(&path, "test", 2).unwrap();
    for bytes in contents() {
        writer.push(&Block::compress(&bytes, 3).unwrap()).unwrap();
    }
    assert_eq!(writer.finish(b"notes").unwrap(), fs::metadata(&path).unwrap().len());
    path
}

fn read_all(path: &Path) -> Result<Vec<Vec<u8>>, Fault> {
    let reader = Reader::open(path, "test", 2)?;
    (0..reader.blocks()).map(|block| reader.read(block, 5_000)).collect()
}

#[test]
fn blocks_come_back_as_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path());
    assert_eq!(read_all(&path).unwrap(), contents());
    let reader = Reader::open(&path, "test", 3).unwrap();
    assert_eq!((reader.metadata(), reader.version()), (b"notes".as_slice(), 2));
    assert_eq!(reader.read(2, 4_999).unwrap_err().kind(), FaultKind::Damaged);
    assert_eq!(reader.read(3, 5_000).unwrap_err().kind(), FaultKind::Damaged);
}

#[test]
fn every_changed_byte_and_every_cut_is_damage() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path());
    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        let mut changed = whole.clone();
        changed[at] ^= 1 << (at % 8);
        for bytes in [&changed, &whole[..at]] {
            fs::write(&path, bytes).unwrap();
            assert_eq!(read_all(&path).unwrap_err().kind(), FaultKind::Damaged, "byte {at}");
        }
    }
}

#[test]
fn a_false_index_with_a_true_checksum_never_gives_false_blocks() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path());
    let whole = fs::read(&path).unwrap();
    let tail = whole.len() - TAIL_LEN;
    let index = tail - usize::from(whole[tail])..tail;
    for (at, byte) in index.clone().flat_map(|at| [(at, 0), (at, 1), (at, 0xff)]) {
        let mut changed = whole.clone();
        changed[at] = byte;
        let checksum = crc32fast::hash(&changed[index.clone()]);
        changed[tail + 8..].copy_from_slice(&checksum.to_le_bytes());
        fs::write(&path, changed).unwrap();
        assert!(read_all(&path).ok().is_none_or(|blocks| blocks == contents()), "byte {at}");
    }
}

#[test]
fn damage_to_one_block_spares_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path());
    let mut bytes = fs::read(&path).unwrap();
    bytes[HEAD_LEN + 20] ^= 1;
    fs::write(&path, bytes).unwrap();
    let reader = Reader::open(&path, "test", 2).unwrap();
    assert!(reader.verify().is_err());
    assert_eq!(reader.read(2, 5_000).unwrap(), contents()[2]);
}

#[test]
fn missing_foreign_and_later_tables_are_told_apart() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path());
    let missing = Reader::open(&folder.path().join("none"), "test", 2).unwrap_err();
    assert_eq!(missing.kind(), FaultKind::Missing);
    assert!(missing.advise("renard solve").to_string().contains("build it with `renard solve`"));
    assert_eq!(Reader::open(&path, "other", 2).unwrap_err().kind(), FaultKind::Damaged);
    assert_eq!(Reader::open(&path, "test", 1).unwrap_err().kind(), FaultKind::Later);
    fs::write(&path, head(CONTAINER_VERSION + 1)).unwrap();
    assert_eq!(Reader::open(&path, "test", 2).unwrap_err().kind(), FaultKind::Later);
}

#[test]
fn unfinished_writers_leave_the_table_as_it_was_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path());
    fs::write(path.with_extension("table.0-0.part"), "left by a killed process").unwrap();
    let alive = Writer::create(&path, "test", 2).unwrap();
    drop(Writer::create(&path, "test", 2).unwrap());
    assert_eq!(read_all(&path).unwrap(), contents());
    alive.finish(b"").unwrap();
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_lock_has_one_holder_at_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tables/test.lock");
    let held = Lock::try_take(&path).unwrap();
    assert!(held.is_some() && Lock::try_take(&path).unwrap().is_none());
    drop(held);
    assert!(Lock::try_take(&path).unwrap().is_some());
}

#[test]
fn a_table_larger_than_the_disk_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    ensure_space(folder.path(), 1).unwrap();
    assert!(ensure_space(folder.path(), u64::MAX).unwrap_err().to_string().contains("MB free"));
}
