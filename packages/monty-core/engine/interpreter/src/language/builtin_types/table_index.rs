//! Finds the entries of a dict or a set by their hashes. Most have few, and those need no table.

use hashbrown::HashTable;

const FEW: usize = 8;

#[derive(Debug)]
pub(crate) enum TableIndex {
    /// A bit for each slot that is in use.
    Few(u8),
    Many(Box<HashTable<u32>>),
}

/// The hash of an int is the int. The table needs both its high and its low bits to vary.
#[inline]
fn spread(hash: u64) -> u64 {
    let mixed = hash.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mixed ^ (mixed >> 32)
}

impl TableIndex {
    pub fn with_capacity(capacity: usize) -> Self {
        if capacity <= FEW { Self::Few(0) } else { Self::Many(Box::new(HashTable::with_capacity(capacity))) }
    }

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Few(slots) => slots.count_ones() as usize,
            Self::Many(table) => table.len(),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Few(0)) || matches!(self, Self::Many(table) if table.is_empty())
    }

    pub fn clear(&mut self) {
        match self {
            Self::Few(slots) => *slots = 0,
            Self::Many(table) => table.clear(),
        }
    }

    /// The bytes that one more entry would allocate.
    pub fn growth(&self) -> usize {
        match self {
            Self::Many(table) if table.len() == table.capacity() => table.allocation_size() * 2,
            _ => 0,
        }
    }

    #[inline]
    pub fn insert_unique(&mut self, hash: u64, slot: usize, hash_at: impl Fn(&usize) -> u64) {
        let rehash = |slot: &u32| spread(hash_at(&(*slot as usize)));
        match self {
            Self::Few(slots) if slot < FEW => *slots |= 1 << slot,
            Self::Few(slots) => {
                let mut table = HashTable::with_capacity(FEW + 1);
                for slot in (0..FEW as u32).filter(|slot| *slots >> slot & 1 == 1).chain([slot as u32]) {
                    table.insert_unique(rehash(&slot), slot, rehash);
                }
                *self = Self::Many(Box::new(table));
            }
            Self::Many(table) => {
                table.insert_unique(spread(hash), u32::try_from(slot).expect("memory runs out first"), rehash);
            }
        }
    }

    pub fn remove(&mut self, hash: u64, slot: usize) {
        match self {
            Self::Few(slots) => *slots &= !(1 << slot),
            Self::Many(table) => {
                if let Ok(entry) = table.find_entry(spread(hash), |other| *other as usize == slot) {
                    entry.remove();
                }
            }
        }
    }

    /// `matches` is also asked about slots that have other hashes.
    #[inline(always)]
    pub fn find(&self, hash: u64, mut matches: impl FnMut(usize) -> bool) -> Option<usize> {
        match self {
            Self::Few(slots) => {
                let mut left = *slots;
                while left != 0 && !matches(left.trailing_zeros() as usize) {
                    left &= left - 1;
                }
                (left != 0).then(|| left.trailing_zeros() as usize)
            }
            Self::Many(table) => table.find(spread(hash), |slot| matches(*slot as usize)).map(|slot| *slot as usize),
        }
    }
}
