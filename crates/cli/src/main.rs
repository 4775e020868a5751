//! The `renard` command.

fn main() {}
