//! Users' text, made harmless for each place where it goes.

/// Whether a character could steer a terminal, reorder its neighbours or break XML.
fn is_hidden(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Text on one line: breaks become spaces, and other control characters a visible sign.
pub(crate) fn line(text: &str) -> String {
    let shown = |c| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        _ if is_hidden(c) => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// One line of at most `limit` characters.
pub(crate) fn short(text: &str, limit: usize) -> String {
    let mut starts = text.char_indices().map(|(start, _)| start).skip(limit - 1);
    match (starts.next(), starts.next()) {
        (Some(end), Some(_)) => line(&text[..end]) + "…",
        _ => line(text),
    }
}

/// The text of a file, which keeps its lines and tabs.
fn listing(text: &str) -> String {
    let cleaned = |row: &str| row.split('\t').map(line).collect::<Vec<_>>().join("\t");
    text.lines().map(cleaned).collect::<Vec<_>>().join("\n")
}

fn entities(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A line for HTML or SVG, as content or between double quotes.
pub(crate) fn html(text: &str) -> String {
    entities(&line(text))
}

/// The pieces of a sentence, each with whether it is a name: one that stood between backticks.
fn pieces(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let is_balanced = text.matches('`').count().is_multiple_of(2) && !text.contains("``");
    let pieces = text.splitn(if is_balanced { usize::MAX } else { 1 }, '`');
    pieces.zip([false, true].into_iter().cycle())
}

/// A sentence for HTML, with its names set apart.
pub(crate) fn html_sentence(text: &str) -> String {
    pieces(text)
        .map(|(piece, is_name)| if is_name { format!("<code>{}</code>", html(piece)) } else { html(piece) })
        .collect()
}

/// The same for Markdown, outside a table. Nothing in a code span is markup.
pub(crate) fn markdown_sentence(text: &str) -> String {
    let piece = |(piece, is_name): (&str, bool)| {
        let space = |is_there: bool| if is_there { " " } else { "" };
        match is_name {
            // Some readers of Markdown would let a tag through.
            true if !piece.contains(['<', '>', '&']) => format!("`{}`", line(piece)),
            _ if piece.trim().is_empty() => space(!piece.is_empty()).into(),
            // After a name, a full stop begins no list.
            _ if piece.starts_with('.') => [
                ".",
                space(piece.starts_with(". ")),
                &markdown(&piece[1..]),
                space(piece.len() > 2 && piece.ends_with(' ')),
            ]
            .concat(),
            _ => [space(piece.starts_with(' ')), &markdown(piece), space(piece.ends_with(' '))].concat(),
        }
    };
    pieces(text).map(piece).collect::<String>().trim().into()
}

/// `a, b and c`.
pub(crate) fn listed(items: &[String]) -> String {
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// The text of a file as a block of HTML.
pub(crate) fn html_listing(text: &str) -> String {
    format!("<pre><code>{}</code></pre>\n", entities(&listing(text)))
}

/// A line for Markdown: in a paragraph, a heading, a list or a table.
pub(crate) fn markdown(text: &str) -> String {
    let text = line(text);
    let text = text.trim();
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let before = &text[..at];
        let after = &text[at + c.len_utf8()..];
        let ends_word = after.is_empty() || after.starts_with(' ');
        let inside_word = before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        let is_markup = match c {
            '\\' | '`' | '*' | '[' | ']' | '|' | '~' | '#' | '$' => true,
            '_' => !inside_word,
            // The start of a list or of a rule.
            '-' | '=' => at == 0,
            '+' => at == 0 && ends_word,
            ')' => at == digits && ends_word,
            // Code hosts also make links of bare addresses, and pictures of `:words:`.
            '.' => (at == digits && ends_word) || before.ends_with("www"),
            ':' => !ends_word,
            _ => false,
        };
        match c {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            _ if is_markup => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// The text of a file as a block of Markdown, in a fence that it cannot close.
pub(crate) fn markdown_listing(text: &str, language: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n\n", listing(text))
}

/// A file name as the target of a link.
pub(crate) fn link(file: &str) -> String {
    let encoded = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    file.bytes().map(encoded).collect()
}
