//! Fox and Hens.
