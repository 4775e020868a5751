//! The `renard` command, run as users run it.

mod ants;
mod balance;
mod bench;
mod calibration;
mod desk;
mod docs;
mod durability;
mod engines;
mod experiments;
mod fit;
mod install;
mod peg;
mod play;
mod positions;
mod released;
mod reports;
mod slurm;
mod solved;
mod strength;
mod ugi;
