use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use renard_store::run::{Batch, GameRecord, Manifest, RunWriter, StageGames, StoredRun};
use tempfile::TempDir;

fn manifest() -> Manifest {
    let mut manifest = Manifest::default();
    (manifest.id, manifest.stages) = ("abcdef".into(), 1);
    manifest
}

fn batches() -> Vec<Batch> {
    let batch = |number: u8| {
        let mut game = GameRecord::default();
        game.moves = format!("move-{number}");
        Batch::new([number; 16], Default::default(), vec![game; 2])
    };
    (1..=3).map(batch).collect()
}

/// Writes whatever is missing of a run of three batches, as a resumed experiment would.
fn fill(path: &Path) -> StoredRun {
    let mut writer = RunWriter::open(path, &manifest()).unwrap();
    if writer.run().stage(0).is_none() {
        batches().iter().for_each(|batch| writer.add(batch).unwrap());
        let mut games = StageGames::default();
        batches().iter().for_each(|batch| games.add(batch.key, &batch.games));
        writer.close_stage(0, games, &Default::default()).unwrap();
    }
    drop(writer);
    StoredRun::open(path).unwrap()
}

fn stored() -> (TempDir, PathBuf, Vec<u8>) {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("run.renard");
    fill(&path);
    let bytes = fs::read(&path).unwrap();
    (directory, path, bytes)
}

fn moves(run: &StoredRun) -> Vec<String> {
    let mut moves = Vec::new();
    run.each_game(|game, _| {
        moves.push(game.moves.clone());
        Ok(())
    })
    .unwrap();
    moves
}

#[test]
fn any_flipped_byte_is_named_and_costs_one_record_at_most() {
    let (_directory, path, sound) = stored();
    let all = moves(&StoredRun::open(&path).unwrap());
    for at in 0..sound.len() {
        let mut bytes = sound.clone();
        bytes[at] ^= 0x10;
        fs::write(&path, bytes).unwrap();
        let run = StoredRun::open(&path).unwrap();
        assert!(run.problems()[0].contains("damaged"), "byte {at}");
        assert!(run.games() >= 4 && moves(&run).iter().all(|kept| all.contains(kept)), "byte {at}");
        if at % 16 == 0 {
            let mended = fill(&path);
            assert_eq!((mended.problems(), moves(&mended)), (vec![], all.clone()), "byte {at}");
        }
    }
}

#[test]
fn a_file_cut_anywhere_is_taken_up_again() {
    let (_directory, path, sound) = stored();
    for length in (0..sound.len()).step_by(13) {
        fs::write(&path, &sound[..length]).unwrap();
        assert!(!StoredRun::open(&path).is_ok_and(|run| run.is_complete()));
        let run = fill(&path);
        assert!(run.is_complete() && run.problems().is_empty() && run.games() == 6, "cut at {length}");
    }
}

#[test]
fn a_later_format_is_refused_and_left_alone() {
    let (_directory, path, mut bytes) = stored();
    bytes[8] = 2;
    let checksum = crc32fast::hash(&bytes[..12]);
    bytes[12..16].copy_from_slice(&checksum.to_le_bytes());
    fs::write(&path, &bytes).unwrap();
    assert!(StoredRun::open(&path).unwrap_err().to_string().contains("format 2"));
    assert!(RunWriter::open(&path, &manifest()).unwrap_err().to_string().contains("later version"));
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_run_has_one_writer_at_a_time() {
    let (_directory, path, _) = stored();
    let first = RunWriter::open(&path, &manifest()).unwrap();
    assert!(RunWriter::open(&path, &manifest()).unwrap_err().to_string().contains("another process"));
    assert_eq!(StoredRun::open(&path).unwrap().games(), 6);
    let _still_open = first.finish().unwrap();
    assert!(RunWriter::open(&path, &manifest()).is_ok());
}

#[test]
fn a_huge_length_is_refused_before_it_is_allocated() {
    let mut bytes = vec![0; 16];
    bytes.push(253);
    bytes.extend((1u64 << 40).to_le_bytes());
    assert_eq!(Batch::from_bytes(&bytes), None);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(300) })]

    #[test]
    fn spliced_files_give_only_games_that_were_written(edits in prop::collection::vec((any::<usize>(), 0..40usize, prop::collection::vec(any::<u8>(), 0..40)), 1..4)) {
        static SOUND: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| stored().2);
        let mut bytes = SOUND.clone();
        for (at, cut, noise) in edits {
            let at = at % bytes.len();
            bytes.splice(at..(at + cut).min(bytes.len()), noise);
        }
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        if let Ok(run) = StoredRun::open(file.path()) {
            prop_assert!(moves(&run).iter().all(|kept| ["move-1", "move-2", "move-3"].contains(&kept.as_str())));
        }
    }

    #[test]
    fn a_mutated_batch_is_refused_or_possible(at: usize, byte: u8) {
        let mut bytes = batches()[0].to_bytes();
        let at = at % bytes.len();
        bytes[at] = byte;
        for game in Batch::from_bytes(&bytes).map_or(Vec::new(), |batch| batch.games) {
            prop_assert!(game.seat_of(0) < 2 && game.half_points(0) + game.half_points(1) == 2);
        }
    }
}
