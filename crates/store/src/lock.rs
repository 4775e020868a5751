//! Advisory locks, on files that hold nothing. On SMB and on Windows a lock also keeps readers out of its file.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use crate::{Error, Result};

/// The sole right to build a table or to add to a run. It ends when dropped, or with the process however that ends.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Locks the file at `path`, which is made if need be. `None` if someone else holds it.
    pub fn try_take(path: &Path) -> Result<Option<Self>> {
        // NFS locks only a file that is open for writing, and Windows none that is open for appending alone.
        let open = || File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = fs::create_dir_all(crate::draft::folder_of(path)).and_then(|()| open());
        let file = file.map_err(|error| Error::io("create", path, &error))?;
        Ok(may_go_on(file.try_lock()).then_some(Self { _file: file }))
    }
}

/// Some file systems, such as Lustre mounted with `noflock`, have no locks. Work goes on there without one.
fn may_go_on(locked: std::result::Result<(), TryLockError>) -> bool {
    !matches!(locked, Err(TryLockError::WouldBlock))
}

/// Whether someone holds a lock on this file just now.
pub(crate) fn is_held(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| !may_go_on(file.try_lock_shared()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_another_holder_stops_the_work() {
        assert!(may_go_on(Err(TryLockError::Error(std::io::ErrorKind::Unsupported.into()))));
        assert!(!may_go_on(Err(TryLockError::WouldBlock)));
    }
}
