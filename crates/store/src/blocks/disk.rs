use std::fs::{self, File, TryLockError};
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

/// The sole right to build a table. It ends when dropped, or with the process however that ends.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Locks the file at `path`, which is made if need be. `None` if someone else holds it.
    pub fn try_take(path: &Path) -> Result<Option<Self>> {
        create_parent(path)?;
        let file = File::options().create(true).append(true).open(path);
        let file = file.map_err(|error| Error::io("create", path, &error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Where there are no locks, work may be done twice, but renaming still keeps files whole.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { _file: file })),
        }
    }
}

pub(super) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn create_parent(path: &Path) -> Result<()> {
    fs::create_dir_all(parent(path)).map_err(|error| Error::io("create", parent(path), &error))
}
