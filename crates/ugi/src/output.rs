//! What an engine writes while it searches.

use renard_search::Analysis;

/// The score of a win at once, as our own engines report it.
const WIN: i32 = 1_000_000;

/// The move of a `bestmove` line. An `info` line goes into `analysis`.
pub(super) fn read_search_line(line: &str, analysis: &mut Option<Analysis<String>>) -> Option<String> {
    let mut words = line.split_whitespace();
    match words.next()? {
        "bestmove" => return Some(words.next().unwrap_or_default().to_owned()),
        "info" => read_info(words, analysis),
        _ => {}
    }
    None
}

/// Notes the depth, nodes and score of an `info` line.
fn read_info<'a, M>(words: impl Iterator<Item = &'a str>, analysis: &mut Option<Analysis<M>>) {
    let mut words = words.take_while(|word| !matches!(*word, "string" | "pv")).peekable();
    while let Some(key) = words.find(|word| matches!(*word, "depth" | "nodes" | "cp" | "mate")) {
        let Some(Ok(number)) = words.peek().map(|word| word.parse::<i64>()) else { continue };
        let analysis = analysis.get_or_insert_with(|| Analysis::new(0, Vec::new()));
        let clamped = number.clamp((-WIN / 2).into(), (WIN / 2).into()) as i32;
        match key {
            "depth" => analysis.depth = clamped.max(0) as u32,
            "nodes" => analysis.nodes = number.max(0) as u64,
            "cp" => analysis.score = clamped,
            _ if clamped > 0 => analysis.score = WIN - (2 * clamped - 1),
            _ => analysis.score = -WIN - 2 * clamped,
        }
    }
}
