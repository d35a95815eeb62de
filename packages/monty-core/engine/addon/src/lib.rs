//! The session as a Node addon, on the caller's thread.

use std::{
    mem,
    panic::{self, AssertUnwindSafe},
    sync::{Mutex, Once, PoisonError},
};

use mimalloc::MiMalloc;
use monty_sdk_session::{Session, memory::Counting};
use napi::{
    Either, Env, Error, Result,
    bindgen_prelude::{BufferSlice, Function, Uint8ArraySlice},
};
use napi_derive::napi;

/// There is no ceiling here: reaching it would end the host. Nor is there a watchdog to tell of growth.
#[global_allocator]
static ALLOCATOR: Counting<MiMalloc> = Counting { inner: MiMalloc, when_exhausted: None, emit: |_| {} };

/// Node's worker threads share this library, and so the one memory counter that the interpreter reads.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
static SET_UP: Once = Once::new();

#[napi]
#[derive(Default)]
pub struct Engine {
    session: Session,
}

#[napi]
impl Engine {
    #[napi(constructor)]
    #[must_use]
    pub fn new() -> Self {
        SET_UP.call_once(|| {
            // A panic reaches the caller as an error, so it need not go to the host's stderr too.
            panic::set_hook(Box::new(|_| {}));
        });
        Self::default()
    }

    /// Replies are copied out, since a buffer that Rust owns would stay charged until V8 collects it.
    /// One that fits goes into `room`, which saves making a buffer, and its length is returned.
    ///
    /// # Errors
    /// The interpreter panicked, and the session is gone.
    #[napi]
    pub fn exchange<'env>(
        &mut self,
        env: &'env Env,
        request: &[u8],
        mut room: Uint8ArraySlice<'env>,
        emit: Function<'env, BufferSlice<'env>, ()>,
    ) -> Result<Either<u32, BufferSlice<'env>>> {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let reply = panic::catch_unwind(AssertUnwindSafe(|| {
            self.session.exchange(request, &mut |event| {
                // The host's listener does not throw, and Python must not hear of it if it does.
                let _ = BufferSlice::copy_from(env, event).and_then(|event| emit.call(event));
            })
        }));
        match reply {
            Ok(reply) if reply.len() <= room.len() => {
                // SAFETY: the room is the caller's own unshared buffer, and no JavaScript runs during the copy.
                let room = unsafe { room.as_mut() };
                room[..reply.len()].copy_from_slice(&reply);
                Ok(Either::A(reply.len() as u32))
            }
            Ok(reply) => BufferSlice::copy_from(env, reply).map(Either::B),
            Err(payload) => {
                let text = payload.downcast_ref::<String>().map(String::as_str);
                Err(Error::from_reason(text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("panic")))
            }
        }
    }

    /// Frees the session now. V8 does not know how large it is, and would take its time.
    #[napi]
    pub fn close(&mut self) {
        let _turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let session = mem::take(&mut self.session);
        let _ = panic::catch_unwind(AssertUnwindSafe(|| drop(session)));
    }
}
