//! A line of a list of positions, as people and other programs write it.

use renard_store::{Result, text};

use super::Arena;

/// The operations of Extended Position Description, besides the numbered `c0` to `c9` and `v0` to `v9`.
const OPCODES: [&str; 20] = [
    "acd", "acn", "acs", "am", "bm", "ce", "dm", "eco", "fmvn", "hmvc", "id", "nic", "noop", "pm", "pv", "rc",
    "resign", "sm", "tcgs", "tcri",
];

fn is_opcode(word: &str) -> bool {
    OPCODES.contains(&word) || matches!(word.as_bytes(), [b'c' | b'v', b'0'..=b'9'])
}

impl Arena {
    /// The position that a line of a list stands for. The line is a position, which EPD operations or `moves` and
    /// some moves may follow; or, in a game that always starts alike, moves from the start.
    pub fn read_entry(&self, line: &str) -> Result<String> {
        let Err(not_a_position) = self.situation(line, "") else { return Ok(line.into()) };
        let after = |position: &str, moves: &str| {
            self.situation(position, &text::moves(moves).collect::<Vec<_>>().join(" ")).map(|now| now.position)
        };
        let start = Some(self.start(0)).filter(|start| *start == self.start(1));
        if let Some((position, moves)) = line.split_once(" moves ") {
            return match (position.trim(), &start) {
                ("start" | "startpos", Some(start)) => after(start, moves),
                (position, _) => after(position.trim_start_matches("fen "), moves),
            };
        }
        let words: Vec<&str> = line.split_whitespace().collect();
        let before_operations = words.iter().position(|word| is_opcode(word)).map(|end| words[..end].join(" "));
        if let Some(position) = before_operations.filter(|position| self.situation(position, "").is_ok()) {
            return Ok(position);
        }
        // A line that begins with a legal move is meant as moves, so its error is about them.
        match start.zip(text::moves(line).next()) {
            Some((start, first)) if after(&start, first).is_ok() => after(&start, line),
            _ => Err(not_a_position),
        }
    }
}
