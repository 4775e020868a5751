//! The metrics that programs look [figures](renard_store::findings::Figure) up by. A stage may name others.

/// A player's lead over its opponent, or its rating above the anchor of a list.
pub const ELO: &str = "elo";
/// The share of the points that a player took.
pub const SCORE: &str = "score";
/// The share of the games that a player won.
pub const WIN_RATE: &str = "win_rate";
/// A level's lead in Elo over the level before it, which is its opponent.
pub const GAP: &str = "gap";
/// The share of the pairs of games that were not tied.
pub const DECISIVE_PAIRS: &str = "decisive_pairs";
/// How many different openings were played.
pub const DISTINCT_OPENINGS: &str = "distinct_openings";
/// How many verdicts of a stage were withheld, because they depend on forfeited games.
pub const VERDICTS_WITHHELD: &str = "verdicts_withheld";
/// 1 if the verdict of a match's sequential test is among those withheld, or else 0.
pub const TEST_WITHHELD: &str = "test_withheld";
/// How many of a calibration's requests it missed, though its dial could have met them.
pub const MISSED: &str = "missed";
/// How many of a calibration's requests its dial cannot meet.
pub const OUT_OF_REACH: &str = "out_of_reach";
/// How many games stand behind each of a stage's other figures.
pub const GAMES: &str = "games";
/// How many games of a log were used.
pub const LOGGED_GAMES: &str = "logged_games";
/// How many of its rows were skipped.
pub const SKIPPED_ROWS: &str = "skipped_rows";
/// A seat's score under perfect play, from a solved table.
pub const SOLVED_SCORE: &str = "solved_score";
/// How far the first seat's score between equals is from a half, on average over the players.
pub const IMBALANCE: &str = "imbalance";
