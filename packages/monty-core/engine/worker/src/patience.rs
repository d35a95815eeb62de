//! Stays awake for a moment after each reply. Being woken takes longer than the host takes to answer a call.

use std::{
    thread,
    time::{Duration, Instant},
};

const SPIN: Duration = Duration::from_micros(150);
const MAX_SKIPS: u32 = 256;

/// Each spin in vain doubles the number of chances that are passed up.
#[derive(Default)]
pub struct Patience {
    skips: u32,
    penalty: u32,
}

impl Patience {
    /// Returns when there is input, or when it is better to block.
    pub fn await_input(&mut self) {
        if self.skips > 0 {
            self.skips -= 1;
            return;
        }
        let start = Instant::now();
        while !has_input() && start.elapsed() < SPIN {
            // The host may need this very core.
            thread::yield_now();
        }
        self.penalty = if start.elapsed() < SPIN { 0 } else { MAX_SKIPS.min(self.penalty * 2 + 1) };
        self.skips = self.penalty;
    }
}

#[cfg(unix)]
fn has_input() -> bool {
    let mut input = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one `pollfd`, which outlives the call.
    unsafe { libc::poll(&raw mut input, 1, 0) != 0 }
}

#[cfg(not(unix))]
fn has_input() -> bool {
    true
}
