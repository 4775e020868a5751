//! Reports as their readers get them.

mod samples;

use std::path::Path;

/// Also leaves the sample in `target/tmp/sample-report`, to be looked at after a change.
#[test]
fn the_sample_report_has_small_files() {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sample-report");
    samples::report().write(&directory).unwrap();
    for file in std::fs::read_dir(directory).unwrap().map(Result::unwrap) {
        let limit = if file.file_name() == "index.html" || file.path().extension().unwrap() == "csv" {
            1_000_000
        } else {
            100_000
        };
        assert!(file.metadata().unwrap().len() < limit, "{file:?}");
    }
}
