//! The solved table of one data directory, and what to tell a user who lacks it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use renard_rules::fox::{FEWEST_HENS, MOST_HENS, Position};
use renard_solve::fox::Table;
use renard_store::{Error, Result, quoted_command};

pub(super) struct Tables {
    pub(super) table: Table,
    data: PathBuf,
    /// The most hens that were asked for in vain, so that the advice covers every position seen so far.
    most_missing: AtomicU32,
}

impl Tables {
    pub(super) fn open(data: &Path) -> Self {
        Self { table: Table::open(data), data: data.into(), most_missing: AtomicU32::new(0) }
    }

    /// An error unless the table knows this position, and so all that can follow it.
    pub(super) fn require(&self, position: &Position) -> Result<()> {
        let hens = position.hens().len();
        let known = self.table.most_hens();
        if hens < FEWEST_HENS || known >= Some(hens) {
            return Ok(());
        }
        let hens = self.most_missing.fetch_max(hens, Ordering::Relaxed).max(hens);
        let lack = known.map_or("there is none".into(), |known| format!("it stops at {known}"));
        let error = Error::failed(format!("the solved table is needed for {hens} hens, and {lack}"));
        Err(error.help(format!("build it with {}", self.command(hens, ""))))
    }

    /// An error unless there is a sound part of the table, for when the positions are not known yet.
    pub(super) fn require_any(&self) -> Result<()> {
        let Some(known) = self.table.most_hens() else {
            let help =
                format!("build it with {}, or for fewer if no position has so many", self.command(MOST_HENS, ""));
            return Err(Error::failed("there is no solved table").help(help));
        };
        self.table.require(known)
    }

    pub(super) fn require_distances(&self, hens: u32) -> Result<()> {
        if self.table.has_distances(hens) {
            return Ok(());
        }
        let error = Error::failed(format!("the distance table is needed for {hens} hens"));
        Err(error.help(format!("build it with {}", self.command(hens, " --distance"))))
    }

    fn command(&self, hens: u32, flags: &str) -> String {
        quoted_command(&format!("renard solve --hens {hens}{flags}"), Some(&self.data))
    }
}
