//! Large buffers, taken straight from the system.
//!
//! The allocator keeps much of what it is given back when sizes vary as slices do, which would
//! put the real use of memory far above what the solver counts.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;
use renard_store::{Error, Result};

const PAGE: usize = 4_096;

pub(super) struct Pages<T> {
    map: MmapMut,
    len: usize,
    item: PhantomData<T>,
}

impl<T: Pod> Pages<T> {
    pub(super) fn zeroed(len: usize) -> Result<Self> {
        let map = MmapMut::map_anon(len * size_of::<T>()).map_err(|error| {
            Error::failed(format!("cannot get more memory: {error}")).help("allow less with `--memory`")
        })?;
        // Only a hint, which saves most of the page faults.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self { map, len, item: PhantomData })
    }

    /// Changes the length, within the first one. What was there stays.
    pub(super) fn set_len(&mut self, len: usize) {
        self.len = len;
    }
}

impl<T> Pages<T> {
    /// The bytes that it takes.
    pub(super) fn footprint(&self) -> u64 {
        self.map.len().next_multiple_of(PAGE) as u64
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &bytemuck::cast_slice(&self.map)[..self.len]
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut bytemuck::cast_slice_mut(&mut self.map)[..self.len]
    }
}
