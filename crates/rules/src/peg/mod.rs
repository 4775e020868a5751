//! Peg solitaire.
