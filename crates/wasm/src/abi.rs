//! What the module exports. A request and then its answer lie in one buffer, which Rust owns, so
//! no pointer ever comes back from JavaScript.

use std::cell::RefCell;

use crate::Instance;

thread_local! {
    static INSTANCE: RefCell<Instance> = RefCell::default();
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "renard")]
unsafe extern "C" {
    /// Milliseconds since some fixed moment.
    safe fn now() -> f64;
}

/// Sets the buffer's length, keeping what it holds, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn renard_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its answer, and gives the answer's length.
#[unsafe(no_mangle)]
extern "C" fn renard_answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = INSTANCE.with_borrow_mut(|instance| instance.answer(buffer, &|| now())).to_string().into_bytes();
        buffer.len()
    })
}
