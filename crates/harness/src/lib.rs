//! Reproducible matches, tuning and calibration for any two-player game.
