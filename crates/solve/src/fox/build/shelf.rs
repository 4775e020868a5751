//! Where finished slices wait for those that depend on them: in memory while there is room, and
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

/// The memory that all shelves share, and the folder for what does not fit.
pub(super) struct Room<'a> {
    free: AtomicU64,
    folder: &'a Path,
}

impl<'a> Room<'a> {
    pub(super) fn new(bytes: u64, folder: &'a Path) -> Self {
        Self { free: AtomicU64::new(bytes), folder }
    }

    fn take(&self, bytes: u64) -> bool {
        self.free.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |free| free.checked_sub(bytes)).is_ok()
    }
}

enum Held<T> {
    InMemory(Pages<T>),
    AtOffset(u64),
}

/// The packed cells of one layer.
pub(super) struct Shelf<'a, T> {
    room: &'a Room<'a>,
    slices: HashMap<Slice, OnceLock<Held<T>>>,
    /// It has no name, so it vanishes even if the process is killed.
    scratch: Mutex<Option<File>>,
}

impl<'a, T: Pod> Shelf<'a, T> {
    pub(super) fn new(room: &'a Room<'a>, layer: &[Slice]) -> Self {
        Self { room, slices: layer.iter().map(|&slice| (slice, OnceLock::new())).collect(), scratch: Mutex::default() }
    }

    pub(super) fn put(&self, slice: Slice, cells: Pages<T>) -> Result<()> {
        let held = if self.room.take(cells.footprint()) {
            Held::InMemory(cells)
        } else {
            Held::AtOffset(self.spill(&cells).map_err(|error| self.error("write", &error))?)
        };
        self.slices[&slice].get_or_init(|| held);
        Ok(())
    }

    /// The cells of a slice that was put here, read into `buffer` if need be.
    pub(super) fn get<'b>(&'b self, slice: Slice, buffer: &'b mut Pages<T>) -> Result<&'b [T]> {
        match self.slices[&slice].get().expect("layers are finished in order") {
            Held::InMemory(cells) => Ok(cells),
            &Held::AtOffset(offset) => {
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
            empty => empty.insert(tempfile::tempfile_in(self.room.folder)?),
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
        Error::io(&format!("{verb} a scratch file in"), self.room.folder, error)
    }
}

impl<T> Drop for Shelf<'_, T> {
    fn drop(&mut self) {
        for held in self.slices.values().filter_map(OnceLock::get) {
            if let Held::InMemory(cells) = held {
                self.room.free.fetch_add(cells.footprint(), Ordering::Relaxed);
            }
        }
    }
}
