//! The part of a table with one number of hens, and how much of it is on disk.

use std::fs;

use renard_store::Result;

use super::progress::Reporter;
use crate::fox::Totals;
use crate::fox::format::{Stored, TableFile};
use crate::fox::slice::Slice;

pub(super) struct Part {
    pub(super) hens: u32,
    pub(super) layers: Vec<Vec<Slice>>,
    pub(super) file: TableFile,
    /// The finished table.
    pub(super) whole: Option<Stored>,
    /// The size of each layer's own file, if it has a sound one.
    layer_sizes: Vec<Option<u64>>,
}

impl Part {
    /// Finds what earlier runs left. Whatever is damaged counts as missing.
    pub(super) fn survey(file: TableFile, layers: Vec<Vec<Slice>>, reporter: &Reporter) -> Result<Self> {
        let whole = open_if_sound(&file, &layers.concat(), reporter)?;
        let hens = file.hens();
        let mut part = Self { hens, layer_sizes: vec![None; layers.len()], layers, file, whole };
        if part.whole.is_some() {
            part.remove_layers();
            return Ok(part);
        }
        for layer in 0..part.layers.len() {
            let stored = open_if_sound(&part.layer_file(layer), &part.layers[layer], reporter)?;
            part.layer_sizes[layer] = stored.map(|stored| stored.reader().size());
        }
        Ok(part)
    }

    /// Whether a layer is on disk, or is past the last and so needs no solving.
    pub(super) fn has(&self, layer: usize) -> bool {
        self.whole.is_some() || self.layer_sizes.get(layer).is_none_or(Option::is_some)
    }

    pub(super) fn layouts_to_solve(&self) -> u64 {
        (0..self.layers.len()).filter(|&layer| !self.has(layer)).map(|layer| super::layouts(&self.layers[layer])).sum()
    }

    /// The bytes in finished layers.
    pub(super) fn layers_size(&self) -> u64 {
        self.layer_sizes.iter().flatten().sum()
    }

    pub(super) fn layer_file(&self, layer: usize) -> TableFile {
        self.file.layer(self.layers[layer][0].lag())
    }

    pub(super) fn open_layer(&self, layer: usize) -> Result<Stored> {
        self.layer_file(layer).open(&self.layers[layer]).map_err(|fault| self.file.advise(&fault))
    }

    /// Joins the finished layers into the table.
    pub(super) fn join(&self, reporter: &Reporter) -> Result<Totals> {
        let mut writer = self.file.create()?;
        let mut totals = Totals::new(self.hens);
        for layer in 0..self.layers.len() {
            reporter.go_on()?;
            let stored = self.open_layer(layer)?;
            stored.copy_to(&mut writer)?;
            totals.add(&stored.totals());
        }
        writer.finish(&totals.to_bytes())?;
        self.remove_layers();
        Ok(totals)
    }

    fn remove_layers(&self) {
        // They only waste space now, and the next run tries again.
        let _ = fs::remove_dir_all(self.file.layers_folder());
    }
}

fn open_if_sound(file: &TableFile, slices: &[Slice], reporter: &Reporter) -> Result<Option<Stored>> {
    let unsound = |fault: renard_store::blocks::Fault| {
        if fault.calls_for_building() { Ok(None) } else { Err(file.advise(&fault)) }
    };
    let stored = match file.open(slices) {
        Ok(stored) => stored,
        Err(fault) => return unsound(fault),
    };
    for block in 0..stored.reader().blocks() {
        reporter.go_on()?;
        if let Err(fault) = stored.reader().read_compressed(block) {
            return unsound(fault);
        }
    }
    Ok(Some(stored))
}
