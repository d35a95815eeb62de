//! Indexes and extends text in constant time. The engine keeps it as UTF-8, where a character's place has to be found.

use std::{cell::OnceCell, ops::Range};

use crate::{
    heap::{HeapRead, HeapReader, HeapView},
    language::prelude::*,
    types::{Str, str::allocate_char},
};

const CHARACTERS_PER_MARK: usize = 32;
/// Shorter text is counted through each time.
const SHORTEST_MARKED: usize = 128;

/// Where the characters are in text that is not ASCII. It is worked out when first needed.
#[derive(Debug, Clone, Default)]
pub(crate) struct Positions(OnceCell<Box<Marks>>);

#[derive(Debug, Clone)]
struct Marks {
    characters: usize,
    offsets: Vec<usize>,
}

impl Marks {
    fn extend(&mut self, text: &str, start: usize) {
        for (offset, _) in text.char_indices() {
            if self.characters.is_multiple_of(CHARACTERS_PER_MARK) {
                self.offsets.push(start + offset);
            }
            self.characters += 1;
        }
    }
}

/// A `str` on the heap, for the engine's methods.
pub(crate) struct TextView<'r, 'h>(pub &'r HeapRead<'h, Str>);

impl<'h> HeapView<'h, str> for TextView<'_, 'h> {
    fn get<'r>(&'r self, reader: &'r HeapReader<'h>) -> &'r str {
        self.0.get(reader).as_str()
    }
}

impl Str {
    fn marks(&self) -> Option<&Marks> {
        (self.len() >= SHORTEST_MARKED).then(|| {
            &**self.3.0.get_or_init(|| {
                let mut marks = Marks { characters: 0, offsets: Vec::new() };
                marks.extend(self, 0);
                Box::new(marks)
            })
        })
    }

    /// For text that is not ASCII.
    pub(crate) fn count_characters(&self) -> usize {
        self.marks().map_or_else(|| self.chars().count(), |marks| marks.characters)
    }

    /// The offset of a character, or the length if there are not that many.
    #[inline]
    fn offset(&self, index: usize) -> usize {
        if self.is_ascii() {
            return index.min(self.len());
        }
        let (start, rest) = match self.marks() {
            Some(marks) => (
                marks.offsets.get(index / CHARACTERS_PER_MARK).copied().unwrap_or(self.len()),
                index % CHARACTERS_PER_MARK,
            ),
            None => (0, index),
        };
        self[start..].char_indices().nth(rest).map_or(self.len(), |(offset, _)| start + offset)
    }

    pub(crate) fn between(&self, characters: Range<usize>) -> &str {
        &self[self.offset(characters.start)..self.offset(characters.end.max(characters.start))]
    }

    fn append(&mut self, more: &str) {
        if self.0.capacity() - self.len() < more.len() {
            self.0.reserve_exact(more.len().max(self.len() / 4));
        }
        let start = self.len();
        self.3.0.get_mut().into_iter().for_each(|marks| marks.extend(more, start));
        self.0.push_str(more);
        self.1.set(None);
        self.2.set(self.2.get().map(|was_ascii| was_ascii && more.is_ascii()));
    }
}

impl VM<'_> {
    /// The text of a `str` that is not an instance of a subclass.
    #[inline]
    pub(crate) fn plain_text(&self, value: &Value) -> Option<&str> {
        match (value, self.data(value)) {
            (Value::InternString(id), _) => Some(self.interns.get_str(*id)),
            (_, Some(HeapData::Str(text))) => Some(text),
            _ => None,
        }
    }

    /// `text[key]`, for an index that is in range or a slice with no step.
    #[inline]
    pub(crate) fn part_of_text(&self, text: &Str, key: &Value) -> Option<Value> {
        match (key, self.data(key)) {
            (Value::Int(index), _) => {
                let index = usize::try_from(*index)
                    .ok()
                    .or_else(|| text.char_len().checked_add_signed(isize::try_from(*index).ok()?))?;
                Some(allocate_char(text[text.offset(index)..].chars().next()?, self.heap))
            }
            (_, Some(HeapData::Slice(slice))) => {
                let (start, stop, _) = slice.indices(text.char_len()).ok().filter(|(.., step)| *step == 1)?;
                Some(self.text(text.between(usize::try_from(start).ok()?..usize::try_from(stop).ok()?)))
            }
            _ => None,
        }
    }

    /// Extends the text in place, if only `holders` references hold it. Gives whether it did.
    pub(crate) fn append_text(&mut self, id: HeapId, holders: usize, more: &Value) -> bool {
        let (HeapData::Str(text), Some(more)) = (self.heap.get(id), self.plain_text(more)) else { return false };
        if text.len() < SHORTEST_MARKED
            || !self.heap.is_held_only_by(id, holders)
            || self.heap.tracker.check_allocation(more.len()).is_err()
        {
            return false;
        }
        let more = more.to_owned();
        let HeapData::Str(text) = self.heap.get_mut(id) else { return false };
        text.append(&more);
        true
    }
}
