use std::fs;
use std::path::Path;

use crate::{Error, Result};

/// Makes `folder`, and refuses to go on unless its disk has `bytes` free.
pub fn ensure_space(folder: &Path, bytes: u64) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| Error::io("create", folder, &error))?;
    // Some network file systems cannot tell. A full disk is then reported when a write fails.
    match fs4::available_space(folder) {
        Ok(free) if free < bytes => Err(Error::failed(format!(
            "the table needs about {} MB, and {} has {} MB free",
            bytes.div_ceil(1_000_000),
            folder.display(),
            free / 1_000_000
        ))
        .help("make room on the disk, or choose another with `--data`")),
        _ => Ok(()),
    }
}
