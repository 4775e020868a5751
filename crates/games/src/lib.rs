//! Fox and Hens, peg solitaire and Ants, plugged into Renard's harness.
