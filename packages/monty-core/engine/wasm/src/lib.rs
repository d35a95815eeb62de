//! The session as a wasm module. After any throw or trap, the host drops the instance.

mod allocator;

use std::{cell::RefCell, panic};

use allocator::Opaque;
use monty_sdk_session::{Session, memory::Counting};
use wasm_bindgen::{prelude::*, throw_str};

#[global_allocator]
static ALLOCATOR: Counting<Opaque> =
    Counting { inner: Opaque, when_exhausted: Some(|| throw_str("out of memory")), emit };

thread_local! {
    static SESSION: RefCell<Session> = RefCell::default();
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
extern "C" {
    pub type Listener;

    /// `event` is a view of this module's memory, good only during the call.
    #[wasm_bindgen(method)]
    fn emit(this: &Listener, event: &[u8]);
}

fn emit(event: &[u8]) {
    LISTENER.with_borrow(|listener| listener.iter().for_each(|listener| listener.emit(event)));
}

#[wasm_bindgen(start)]
fn start() {
    panic::set_hook(Box::new(|info| throw_str(&info.to_string())));
}

#[wasm_bindgen]
pub fn exchange(request: &[u8], listener: Listener) -> Vec<u8> {
    LISTENER.set(Some(listener));
    SESSION.with_borrow_mut(|session| session.exchange(request, &mut emit))
}
