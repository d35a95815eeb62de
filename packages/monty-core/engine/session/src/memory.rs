//! Counts the bytes that a session holds, notes their peak, and stops at a hard ceiling.
//!
//! The interpreter compares `LIVE_MEMORY - BASELINE_MEMORY` with its limit now and then. Moving the baseline at the
//! start of each turn lets sessions that share an address space each see their own bytes alone.

use std::{
    alloc::{GlobalAlloc, Layout},
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use monty_types::{BASELINE_MEMORY, LIVE_MEMORY};

use crate::protocol::Event;

const FIRST_REPORT_BYTES: usize = 8 * 1024 * 1024;

static PEAK: AtomicUsize = AtomicUsize::new(0);
static CEILING: AtomicUsize = AtomicUsize::new(usize::MAX);
static TURN_START: AtomicUsize = AtomicUsize::new(0);
static NEXT_REPORT: AtomicUsize = AtomicUsize::new(usize::MAX);

/// The global allocator of every placement.
pub struct Counting<A> {
    pub inner: A,
    /// Ends the worker at the ceiling. Only a placement that has its address space to itself gives one, and it then
    /// promises that one thread allocates at a time, which saves a locked instruction on every allocation.
    pub when_exhausted: Option<fn() -> !>,
    /// Sends an event to the host, without allocating. The interpreter never polls while it writes a large value
    /// out, so growth is the only sign that the watchdog should allow for that.
    pub emit: fn(&[u8]),
}

impl<A> Counting<A> {
    #[inline]
    fn count(&self, change: usize) -> usize {
        if self.when_exhausted.is_none() {
            return LIVE_MEMORY.fetch_add(change, Relaxed).wrapping_add(change);
        }
        let live = LIVE_MEMORY.load(Relaxed).wrapping_add(change);
        LIVE_MEMORY.store(live, Relaxed);
        live
    }

    #[inline]
    fn charge(&self, bytes: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        let live = self.count(bytes);
        if live > PEAK.load(Relaxed) {
            PEAK.store(live, Relaxed);
            if live > CEILING.load(Relaxed) {
                self.exhausted();
            }
            if live > NEXT_REPORT.load(Relaxed) {
                self.report_growth(live);
            }
        }
        let block = allocate();
        if block.is_null() {
            self.exhausted();
            self.count(bytes.wrapping_neg());
        }
        block
    }

    #[cold]
    fn report_growth(&self, live: usize) {
        let grown = live.saturating_sub(TURN_START.load(Relaxed));
        NEXT_REPORT.store(live.saturating_add(grown), Relaxed);
        if let Ok(event) = postcard::to_slice(&Event::Grown { bytes: grown as u64 }, &mut [0; 16]) {
            (self.emit)(event);
        }
    }

    #[cold]
    fn exhausted(&self) {
        if let Some(end) = self.when_exhausted {
            lift_ceiling();
            end();
        }
    }
}

// SAFETY: each method hands its arguments to `inner` unchanged and returns what `inner` returned, or never returns.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Counting<A> {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        self.charge(layout.size(), || unsafe { self.inner.alloc(layout) })
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        self.charge(layout.size(), || unsafe { self.inner.alloc_zeroed(layout) })
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promises are passed on.
        self.charge(size.wrapping_sub(layout.size()), || unsafe { self.inner.realloc(block, layout, size) })
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.count(layout.size().wrapping_neg());
        // SAFETY: the caller's promises are passed on.
        unsafe { self.inner.dealloc(block, layout) }
    }
}

/// From here on, the session is taken to hold `bytes`, plus whatever is allocated and less whatever is freed.
pub(crate) fn start_from(bytes: usize) {
    let live = LIVE_MEMORY.load(Relaxed);
    BASELINE_MEMORY.store(live.saturating_sub(bytes), Relaxed);
    PEAK.store(live, Relaxed);
    TURN_START.store(live, Relaxed);
    NEXT_REPORT.store(live.saturating_add(FIRST_REPORT_BYTES), Relaxed);
}

/// Between turns nothing is limited, and nobody is listening.
pub(crate) fn end_turn() {
    lift_ceiling();
    NEXT_REPORT.store(usize::MAX, Relaxed);
}

pub(crate) fn used() -> usize {
    LIVE_MEMORY.load(Relaxed).saturating_sub(BASELINE_MEMORY.load(Relaxed))
}

pub(crate) fn peak() -> usize {
    PEAK.load(Relaxed).saturating_sub(BASELINE_MEMORY.load(Relaxed))
}

pub(crate) fn set_ceiling(bytes: usize) {
    CEILING.store(BASELINE_MEMORY.load(Relaxed).saturating_add(bytes), Relaxed);
}

pub(crate) fn lift_ceiling() {
    CEILING.store(usize::MAX, Relaxed);
}

/// Does work of our own, whose memory is not the session's.
pub(crate) fn uncharged<T>(work: impl FnOnce() -> T) -> T {
    let (live, peak, ceiling) = (LIVE_MEMORY.load(Relaxed), PEAK.load(Relaxed), CEILING.load(Relaxed));
    lift_ceiling();
    let result = work();
    let now = LIVE_MEMORY.load(Relaxed);
    let shift = |mark: usize| mark.saturating_add(now).saturating_sub(live);
    BASELINE_MEMORY.store(shift(BASELINE_MEMORY.load(Relaxed)), Relaxed);
    PEAK.store(shift(peak), Relaxed);
    CEILING.store(if ceiling == usize::MAX { ceiling } else { shift(ceiling) }, Relaxed);
    result
}
