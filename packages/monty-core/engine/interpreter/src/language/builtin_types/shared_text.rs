//! A table's columns repeat a few values very often, so its cells share the text that they have in common.

use std::cell::RefCell;

use crate::{heap::Heap, language::prelude::*, types::str::allocate_string};

const PLACES: usize = 1 << 14;
const LONGEST: usize = 64;

/// Where recent cells were put. It owns nothing, so each place is checked before it is used.
#[derive(Debug, Default)]
pub(crate) struct RecentCells(RefCell<Vec<Option<HeapId>>>);

impl Heap {
    pub(crate) fn shared_text(&self, text: &str) -> Value {
        if !(2..=LONGEST).contains(&text.len()) {
            return allocate_string(text, self);
        }
        let mut places = self.language.recent_cells.0.borrow_mut();
        places.resize(PLACES, None);
        let hash = ahash::RandomState::with_seeds(1, 2, 3, 4).hash_one(text);
        let place = &mut places[hash as usize % PLACES];
        let held = place.and_then(|id| match self.try_get(id)? {
            HeapData::Str(held) => Some((id, held.as_str() == text)),
            _ => None,
        });
        if let Some((id, true)) = held {
            self.inc_ref(id);
            return Value::Ref(id);
        }
        let cell = allocate_string(text, self);
        // Text that has come twice will probably come again, so it seldom gives up its place.
        if held.is_none_or(|(id, _)| self.is_held_only_by(id, 1)) || hash >> 60 == 0 {
            *place = cell.ref_id();
        }
        cell
    }
}
