use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use renard_store::Hash;
use renard_store::run::{Batch, GameRecord, Manifest, Recorder, RunWriter, Source, StageGames, StoredRun};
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

fn numbered_batch(number: u64) -> Batch {
    let mut game = GameRecord::default();
    game.moves = format!("move-{number}");
    Batch::new(Hash::of("test").and_number(number).key(), Default::default(), vec![game])
}

#[test]
fn a_manifest_survives_the_loss_of_any_one_sector() {
    for source_length in [0, 1_700, 3_000, 9_000] {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("run.renard");
        let mut manifest = manifest();
        manifest.sources.push(Source::new("experiment.toml", "x".repeat(source_length)));
        let mut writer = RunWriter::open(&path, &manifest).unwrap();
        (0..80).for_each(|number| writer.add(&numbered_batch(number)).unwrap());
        drop(writer);
        let sound = fs::read(&path).unwrap();
        for sector in 0..sound.len().div_ceil(4096) {
            let mut bytes = sound.clone();
            bytes.chunks_mut(4096).nth(sector).unwrap().fill(0);
            fs::write(&path, bytes).unwrap();
            assert_eq!(StoredRun::open(&path).unwrap().manifest(), &manifest, "{source_length}, sector {sector}");
        }
    }
}

#[test]
fn a_record_that_is_ended_after_each_game_grows_in_step_with_its_games() {
    let directory = tempfile::tempdir().unwrap();
    let size_after = |games: std::ops::Range<u64>| {
        for number in games.clone() {
            let mut recorder = Recorder::open(directory.path(), &manifest()).unwrap();
            recorder.add(&numbered_batch(number)).unwrap();
            recorder.finish(&[Default::default()]).unwrap();
        }
        let path = renard_store::run::path_of(directory.path(), &manifest().id);
        let run = StoredRun::open(&path).unwrap();
        assert!(run.is_complete() && run.problems().is_empty() && run.games() == games.end);
        fs::metadata(path).unwrap().len()
    };
    let [first, second, third] = [0..60, 60..120, 120..180].map(size_after);
    assert!(third - second < (second - first) * 11 / 10, "{first} {second} {third}");
}

#[test]
fn threads_that_share_a_run_each_get_the_batch_that_they_ask_for() {
    let (_directory, path, _) = stored();
    let run = StoredRun::open(&path).unwrap();
    std::thread::scope(|scope| {
        for batch in batches() {
            let run = &run;
            scope.spawn(move || {
                (0..20_000).for_each(|_| assert_eq!(run.batch(&batch.key).unwrap().as_ref(), Some(&batch)))
            });
        }
    });
}

#[test]
fn a_writer_leaves_its_own_file_unlocked_and_stops_if_someone_else_writes_there() {
    let (_directory, path, mut bytes) = stored();
    let mut writer = RunWriter::open(&path, &manifest()).unwrap();
    fs::File::open(&path).unwrap().try_lock().unwrap();
    bytes.push(7);
    fs::write(&path, &bytes).unwrap();
    assert!(writer.add(&numbered_batch(0)).unwrap_err().to_string().contains("another process"));
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_batch_that_is_played_again_reopens_its_stage() {
    let (_directory, path, _) = stored();
    let mut writer = RunWriter::open(&path, &manifest()).unwrap();
    let mut again = batches().remove(1);
    again.games[0].moves = "another".into();
    writer.discard(&again.key);
    writer.add(&again).unwrap();
    let run = StoredRun::open(&path).unwrap();
    assert!(!run.is_complete() && run.games() == 6 && moves(&run).contains(&"another".into()));
}
