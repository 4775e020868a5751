//! Run files, as they are and with their checksums mended. `docs/formats.md` gives the bytes.

#![no_main]

use std::hint::black_box;

use renard_store::run::StoredRun;

const PREAMBLE_LEN: usize = 16;
const MARKER: [u8; 4] = [0xff, 0xfe, b'R', 0xf8];
const HEADER_LEN: usize = 18;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    read(&mended(bytes));
});

fn read(bytes: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let Ok(run) = StoredRun::open(file.path()) else { return };
    black_box((run.manifest().warnings(), run.is_complete(), run.digest(), run.problems(), run.findings().ok()));
    for stage in (0..run.manifest().stages.min(16)).filter_map(|stage| run.stage(stage)) {
        assert!(stage.batch_keys().iter().all(|key| run.has_batch(key)));
        black_box((stage.findings().ok(), stage.has_its_digest().ok()));
    }
    assert!(run.batch_keys().iter().all(|key| run.batch(key).map_or(true, |batch| batch.is_some())));
    let mut games = 0;
    let visited = run.each_game(|game, _names| {
        games += 1;
        assert!(game.seat_of(0) < 2 && game.half_points(0) + game.half_points(1) == 2, "{game:?}");
        black_box(game.each_move().count());
        Ok(())
    });
    assert!(visited.is_err() || games == run.games());
}

/// Makes each frame reach to the next marker, with sound checksums, so that mutations get through to the records.
fn mended(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    if let Some(preamble) = bytes.get_mut(..PREAMBLE_LEN) {
        seal(preamble);
    }
    let mut starts: Vec<usize> = (PREAMBLE_LEN..bytes.len()).filter(|&at| bytes[at..].starts_with(&MARKER)).collect();
    starts.push(bytes.len());
    for &[start, end] in starts.array_windows() {
        let Some((header, payload)) = bytes[start..end].split_at_mut_checked(HEADER_LEN) else { continue };
        header[6..10].copy_from_slice(&(payload.len() as u32).to_le_bytes());
        header[10..14].copy_from_slice(&crc32fast::hash(payload).to_le_bytes());
        seal(header);
    }
    bytes
}

/// Sets the last four bytes to the checksum of the others.
fn seal(bytes: &mut [u8]) {
    let (body, checksum) = bytes.split_at_mut(bytes.len() - 4);
    checksum.copy_from_slice(&crc32fast::hash(body).to_le_bytes());
}
