//! Hashes that are quick, spread well, and are the same on every platform.

use std::{
    cell::Cell,
    hash::{DefaultHasher, Hasher},
};

use crate::{hash::HashValue, language::prelude::*};

/// The primes of xxHash, which CPython mixes a tuple's items with.
const PRIMES: [u64; 3] = [11_400_714_785_074_694_791, 14_029_467_366_897_019_727, 2_870_177_450_012_600_261];

/// For items whose order matters.
pub(crate) enum TupleHasher {
    Mixing { state: u64, count: u64 },
    FormatOne(DefaultHasher),
}

impl TupleHasher {
    #[inline]
    pub fn new(vm: &VM<'_>) -> Self {
        if vm.heap.language.has_format_one_hashes {
            Self::FormatOne(DefaultHasher::new())
        } else {
            Self::Mixing { state: PRIMES[2], count: 0 }
        }
    }

    #[inline]
    pub fn add(&mut self, item: HashValue) {
        match self {
            Self::FormatOne(hasher) => hasher.write_u64(item.raw()),
            Self::Mixing { state, count } => {
                *state = state.wrapping_add(item.raw().wrapping_mul(PRIMES[1])).rotate_left(31).wrapping_mul(PRIMES[0]);
                *count += 1;
            }
        }
    }

    #[inline]
    pub fn finish(&self) -> u64 {
        match self {
            Self::FormatOne(hasher) => hasher.finish(),
            Self::Mixing { state, count } => state.wrapping_add(count ^ PRIMES[2] ^ 3_527_539),
        }
    }
}

/// What a member adds to a frozenset's hash. Left as they are, small numbers would cancel each other out.
pub(crate) fn of_member(hash: u64, vm: &VM<'_>) -> u64 {
    if vm.heap.language.has_format_one_hashes {
        return hash;
    }
    let spread = hash.wrapping_add(PRIMES[2]).wrapping_mul(PRIMES[0]);
    (spread ^ (spread >> 29)).wrapping_mul(PRIMES[1])
}

thread_local! {
    /// Whether the running session is from format 1, which hashed a `usize` at the machine's own width.
    pub(crate) static HAS_MACHINE_WIDTH: Cell<bool> = const { Cell::new(false) };
}

/// Gives the same hash natively and in wasm, since a session that is stored on one may be opened on the other.
pub(crate) struct PortableHasher(DefaultHasher);

impl PortableHasher {
    #[inline]
    pub fn new() -> Self {
        Self(DefaultHasher::new())
    }
}

impl Hasher for PortableHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        if usize::BITS < u64::BITS && HAS_MACHINE_WIDTH.get() {
            self.0.write_usize(number);
        } else {
            self.0.write_u64(number as u64);
        }
    }
}

impl VM<'_> {
    /// A set has no hash, so it is looked for in another as the frozenset of its members.
    pub(crate) fn frozen_if_set(&mut self, value: &Value) -> RunResult<Value> {
        match self.data(value) {
            Some(HeapData::Set(_)) => crate::types::FrozenSet::init(self, ArgValues::One(self.own(value))),
            _ => Ok(self.own(value)),
        }
    }
}
