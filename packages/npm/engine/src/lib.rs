//! The module's exports. This crate has no Rust interface: `src/engine.js` keeps one instance for each game's rules.
//!
//! Text goes both ways in one buffer, which Rust owns.

mod runtime;

use std::cell::RefCell;

use renard_host::Host;

use crate::runtime::JavaScript;

thread_local! {
    static HOST: RefCell<Option<Host<JavaScript>>> = const { RefCell::new(None) };
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The text that JavaScript has put in the buffer.
fn take_text() -> String {
    String::from_utf8_lossy(&BUFFER.take()).into_owned()
}

/// Puts text in the buffer, and gives its length.
fn put_text(text: String) -> usize {
    let length = text.len();
    BUFFER.set(text.into_bytes());
    length
}

/// Sets the buffer's length, keeping what it holds, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn renard_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the rules' outline in the buffer with the answer to `load`, and gives its length.
#[unsafe(no_mangle)]
extern "C" fn renard_load(is_tracing: bool) -> usize {
    let (host, answer) = Host::new(JavaScript, &take_text(), is_tracing);
    HOST.set(host);
    put_text(answer)
}

/// Replaces the request in the buffer with its answer, and gives its length.
#[unsafe(no_mangle)]
extern "C" fn renard_answer() -> usize {
    let request = take_text();
    put_text(HOST.with_borrow_mut(|host| host.as_mut().map(|host| host.answer(&request))).unwrap_or_default())
}
