//! Where finished slices wait for those that depend on them: in memory while there is space, and
//! in scratch files after that.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock};

use bytemuck::Pod;
use renard_store::{Error, Result};

use super::locked;
use crate::fox::pages::Pages;
use crate::fox::slice::Slice;

/// The memory that all caches share, and the folder for what does not fit.
pub(super) struct CacheSpace<'a> {
    free: AtomicU64,
    folder: &'a Path,
}

impl<'a> CacheSpace<'a> {
    pub(super) fn new(bytes: u64, folder: &'a Path) -> Self {
        Self { free: AtomicU64::new(bytes), folder }
    }

    fn reserve(&self, bytes: u64) -> bool {
        self.free.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |free| free.checked_sub(bytes)).is_ok()
    }
}

enum Location<T> {
    InMemory(Pages<T>),
    AtOffset(u64),
}

/// The packed cells of one layer.
pub(super) struct LayerCache<'a, T> {
    space: &'a CacheSpace<'a>,
    slices: HashMap<Slice, OnceLock<Location<T>>>,
    /// It has no name, so it vanishes even if the process is killed.
    scratch: Mutex<Option<File>>,
}

impl<'a, T: Pod> LayerCache<'a, T> {
    pub(super) fn new(space: &'a CacheSpace<'a>, layer: &[Slice]) -> Self {
        Self { space, slices: layer.iter().map(|&slice| (slice, OnceLock::new())).collect(), scratch: Mutex::default() }
    }

    pub(super) fn put(&self, slice: Slice, cells: Pages<T>) -> Result<()> {
        let location = if self.space.reserve(cells.footprint()) {
            Location::InMemory(cells)
        } else {
            Location::AtOffset(self.spill(&cells).map_err(|error| self.error("write", &error))?)
        };
        self.slices[&slice].get_or_init(|| location);
        Ok(())
    }

    /// The cells of a slice that was put here, read into `buffer` if need be.
    pub(super) fn get<'b>(&'b self, slice: Slice, buffer: &'b mut Pages<T>) -> Result<&'b [T]> {
        match self.slices[&slice].get().expect("layers are finished in order") {
            Location::InMemory(cells) => Ok(cells),
            &Location::AtOffset(offset) => {
                if buffer.len() < slice.len() {
                    *buffer = Pages::zeroed(slice.len())?;
                }
                let cells = &mut buffer[..slice.len()];
                self.fetch(offset, cells).map_err(|error| self.error("read", &error))?;
                Ok(cells)
            }
        }
    }

    fn spill(&self, cells: &[T]) -> io::Result<u64> {
        let mut scratch = locked(&self.scratch);
        let file = match &mut *scratch {
            Some(file) => file,
            empty => empty.insert(tempfile::tempfile_in(self.space.folder)?),
        };
        let offset = file.seek(SeekFrom::End(0))?;
        file.write_all(bytemuck::cast_slice(cells))?;
        Ok(offset)
    }

    fn fetch(&self, offset: u64, cells: &mut [T]) -> io::Result<()> {
        let mut scratch = locked(&self.scratch);
        let file = scratch.as_mut().ok_or(io::ErrorKind::NotFound)?;
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(bytemuck::cast_slice_mut(cells))
    }

    fn error(&self, verb: &str, error: &io::Error) -> Error {
        Error::io(&format!("{verb} a scratch file in"), self.space.folder, error)
    }
}

impl<T> Drop for LayerCache<'_, T> {
    fn drop(&mut self) {
        for location in self.slices.values().filter_map(OnceLock::get) {
            if let Location::InMemory(cells) = location {
                self.space.free.fetch_add(cells.footprint(), Ordering::Relaxed);
            }
        }
    }
}
