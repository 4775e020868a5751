//! A site's log of games, as CSV or as JSON lines.

#![no_main]
#![allow(dead_code, reason = "only the reading of rows is tried")]

#[path = "../../../crates/stages/src/fit"]
mod fit {
    pub mod log {
        mod rows;
        mod words;

        /// Each row comes with a later line than the last, and one that the text has.
        pub fn read(text: &str) {
            let headings = rows::Headings::new(&Default::default()).unwrap();
            let (mut last, lines) = (0, text.split('\n').count());
            _ = rows::each_row("log".as_ref(), text, &headings, |line, cells| {
                assert!(last < line && line <= lines);
                last = line;
                cells.into_iter().flatten().for_each(|cell| _ = words::ending(cell));
                Ok(())
            });
        }
    }
}

// As `renard_store::text::read` gives it.
libfuzzer_sys::fuzz_target!(|text: &str| fit::log::read(&text.replace('\r', "\n").replace('\u{feff}', "")));
