//! Makes one hash from the hashes of a container's items.

use std::hash::{DefaultHasher, Hasher};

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
