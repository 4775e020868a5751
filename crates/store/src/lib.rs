//! Renard's files: text as people save it, checksummed runs and tables.

pub mod blocks;
mod error;
pub mod findings;
pub mod run;
pub mod text;

pub use error::{Error, ErrorKind, Result};
