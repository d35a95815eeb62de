//! Which of the heap's entries have changed.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use super::{CcColor, DecimalSlot, Heap, HeapData, HeapEntry, HeapId, WeakIndexes, restore_entries};

/// What an entry, or an item in one, takes in a dump, roughly.
const ITEM_BYTES: usize = 16;

/// A bit for each entry that was there at the last save. Later ones have none, and all count as changed.
#[derive(Debug, Default)]
pub(crate) struct Marks(Vec<Cell<u64>>);

#[derive(Debug, Default)]
pub(crate) struct Touched {
    saved_entries: usize,
    pub contents: Marks,
    /// Reading a large container changes only this.
    pub counts: Marks,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HeapChanges<Entry = HeapEntry> {
    /// In the order of their ids. One that has been freed is `None`.
    entries: Vec<(HeapId, Option<Entry>)>,
    counts: Vec<(HeapId, usize, CcColor)>,
    allocations_since_gc: u32,
    timezone_utc: Option<HeapId>,
    decimal_contexts: [Option<HeapId>; DecimalSlot::COUNT],
}

impl Marks {
    #[inline]
    pub fn mark(&self, id: HeapId) {
        if let Some(word) = self.0.get(id.index() / 64) {
            word.update(|bits| bits | 1 << (id.index() % 64));
        }
    }

    fn has(&self, id: HeapId) -> bool {
        self.0[id.index() / 64].get() >> (id.index() % 64) & 1 == 1
    }

    fn below(&self, end: usize) -> impl Iterator<Item = HeapId> {
        let words = self.0.iter().enumerate().filter(|(_, word)| word.get() != 0);
        words
            .flat_map(move |(number, _)| (number * 64..end.min(number * 64 + 64)).map(HeapId::from_index))
            .filter(|id| self.has(*id))
    }

    fn clear(&mut self, entries: usize) {
        self.0.clear();
        self.0.resize(entries.div_ceil(64), Cell::new(0));
    }
}

impl Heap {
    pub(crate) fn track_changes(&mut self) {
        let touched = &mut self.touched;
        touched.saved_entries = self.entries.len();
        touched.contents.clear(touched.saved_entries);
        touched.counts.clear(touched.saved_entries);
    }

    fn changed_ids(&self) -> impl Iterator<Item = HeapId> {
        let saved = self.touched.saved_entries;
        self.touched.contents.below(saved).chain((saved..self.entries.len()).map(HeapId::from_index))
    }

    fn live_entry(&self, id: HeapId) -> Option<&HeapEntry> {
        self.try_get(id).map(|_| self.entries.get(id))
    }

    pub(crate) fn changed_bytes(&self, most: usize) -> usize {
        let contents = self.changed_ids().map(|id| match self.try_get(id) {
            Some(HeapData::Str(text)) => text.len(),
            Some(HeapData::Bytes(bytes)) => bytes.as_slice().len(),
            Some(data) => items_in(data) * ITEM_BYTES,
            None => 0,
        });
        let counts = self.touched.counts.below(self.touched.saved_entries).map(|_| 0);
        let mut total = 0;
        for bytes in contents.chain(counts) {
            total += ITEM_BYTES + bytes;
            if total > most {
                break;
            }
        }
        total
    }

    pub(crate) fn changes(&self) -> HeapChanges<&HeapEntry> {
        let counted =
            self.touched.counts.below(self.touched.saved_entries).filter(|id| !self.touched.contents.has(*id));
        let count = |id| self.live_entry(id).map(|entry| (id, entry.refcount.get(), entry.color.get()));
        HeapChanges {
            entries: self.changed_ids().map(|id| (id, self.live_entry(id))).collect(),
            counts: counted.filter_map(count).collect(),
            allocations_since_gc: self.allocations_since_gc.get(),
            timezone_utc: self.timezone_utc,
            decimal_contexts: self.decimal_contexts,
        }
    }

    /// Call `reindex` after the last of these.
    pub(crate) fn apply(&mut self, changes: HeapChanges) -> Result<(), &'static str> {
        for (id, entry) in changes.entries {
            self.entries.put(id, entry).ok_or("the changes skip an entry")?;
        }
        for (id, count, color) in changes.counts {
            let entry = self.live_entry(id).ok_or("the changes count an entry that is not there")?;
            entry.refcount.set(count);
            entry.color.set(color);
        }
        self.allocations_since_gc.set(changes.allocations_since_gc);
        (self.timezone_utc, self.decimal_contexts) = (changes.timezone_utc, changes.decimal_contexts);
        Ok(())
    }

    pub(crate) fn reindex(&mut self) -> Result<(), &'static str> {
        let ids = || (0..self.entries.len()).map(HeapId::from_index);
        let is_suspect = |id: &HeapId| self.live_entry(*id).is_some_and(|entry| entry.color.get() == CcColor::Purple);
        let (suspects, free) =
            (ids().filter(is_suspect).count(), ids().filter(|id| self.try_get(*id).is_none()).collect());
        self.purple_count = suspects;
        self.entries.set_free(free);
        WeakIndexes {
            ext_function_cache: self.ext_function_cache,
            boundary_index: self.boundary_index,
            host_type_index: self.host_type_index,
        } = restore_entries(&mut self.entries)?;
        Ok(())
    }
}

fn items_in(data: &HeapData) -> usize {
    match data {
        HeapData::List(list) => list.len(),
        HeapData::Tuple(tuple) => tuple.as_slice().len(),
        HeapData::Dict(dict) => dict.len() * 2,
        HeapData::Set(set) => set.len(),
        HeapData::Deque(deque) => deque.len(),
        HeapData::Instance(instance) => instance.attrs().len() * 2,
        _ => 0,
    }
}
