//! A file that takes its name only once it is whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

const SUFFIX: &str = ".part";

#[derive(Debug)]
pub(crate) struct Draft {
    file: File,
    path: PathBuf,
    /// What it is called meanwhile.
    temporary: PathBuf,
    /// Whether it has no name yet, and so vanishes with a process that is killed.
    is_unnamed: bool,
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Draft {
    /// Begins the file that is to be `path`, and makes its folder if need be.
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        static DRAFTS: AtomicU64 = AtomicU64::new(0);
        let folder = folder_of(path);
        fs::create_dir_all(folder)?;
        let prefix = format!("{}.", path.file_name().unwrap_or_default().to_string_lossy());
        remove_abandoned(folder, &prefix);
        let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
        let temporary = folder.join(format!("{prefix}{}-{number}{SUFFIX}", std::process::id()));
        let unnamed = unnamed::create(folder);
        let is_unnamed = unnamed.is_some();
        let file = unnamed.map_or_else(|| File::create_new(&temporary), Ok)?;
        // The lock only marks the draft as alive, so we can do without it.
        _ = file.try_lock();
        Ok(Self { file, path: path.to_owned(), temporary, is_unnamed })
    }

    /// Waits until it is on the disk, and gives it its name, in place of any file that had it.
    pub(crate) fn publish(&mut self) -> io::Result<()> {
        self.file.sync_all()?;
        if self.is_unnamed {
            unnamed::link(&self.file, &self.temporary)?;
        }
        fs::rename(&self.temporary, &self.path)
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        // A published one is gone already, and the next draft removes one that we cannot.
        _ = fs::remove_file(&self.temporary);
    }
}

/// Removes what killed writers of the same file left behind.
fn remove_abandoned(folder: &Path, prefix: &str) {
    let is_numbered = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '-');
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let is_draft =
            name.to_str().and_then(|name| name.strip_prefix(prefix)?.strip_suffix(SUFFIX)).is_some_and(is_numbered);
        // NFS locks only a file that is open for writing.
        if is_draft && File::options().write(true).open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Linux's `O_TMPFILE`, which most local file systems have.
#[cfg(target_os = "linux")]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    fn handle(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }

    pub(super) fn create(folder: &Path) -> Option<File> {
        let file = open(folder, OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC, Mode::from_raw_mode(0o666));
        file.ok().map(File::from).filter(|file| handle(file).exists())
    }

    pub(super) fn link(file: &File, path: &Path) -> io::Result<()> {
        Ok(linkat(CWD, handle(file), CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }
}

#[cfg(not(target_os = "linux"))]
mod unnamed {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    pub(super) fn create(_: &Path) -> Option<File> {
        None
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_writer_that_never_ends_leaves_nothing_after_the_next_one() {
        let folder = tempfile::tempdir().unwrap();
        let names = || fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect::<Vec<_>>();
        let path = folder.path().join("page.html");
        let unfinished = Draft::create(&path).unwrap();
        assert_eq!(names().is_empty(), unfinished.is_unnamed);
        drop(unfinished);
        fs::write(folder.path().join("page.html.41.part"), "left by a killed process").unwrap();
        crate::text::write(&path, "whole").unwrap();
        assert_eq!(names(), ["page.html"]);
    }
}
