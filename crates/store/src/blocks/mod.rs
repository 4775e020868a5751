//! Tables in compressed, checksummed blocks.
