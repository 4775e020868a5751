//! Renard's three games in the browser.
