//! Reports as their readers get them.

mod comparing;
mod files;
mod samples;
