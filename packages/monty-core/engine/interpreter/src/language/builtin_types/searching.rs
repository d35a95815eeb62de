//! `str.find` and its kin. The engine's go through the whole text on each call, and find nothing past its end.

use crate::{
    intern::StaticStrings::{self, Count, Endswith, Find, Index, Rfind, Rindex, Startswith},
    language::prelude::*,
    types::{Str, slice::normalize_sequence_index},
};

impl VM<'_> {
    /// Gives `None` for any other method, and for arguments other than text and ints.
    #[inline]
    pub(crate) fn search_text(&self, text: &Value, name: StringId, args: &[Value]) -> Option<RunResult<Value>> {
        let method = self.interns.static_string(name);
        let method = method.filter(|it| matches!(it, Find | Rfind | Index | Rindex | Count | Startswith | Endswith))?;
        match self.data(text) {
            Some(HeapData::Str(text)) => self.search_in(text, method, args),
            _ => self.search_in(&Str::new(self.plain_text(text)?), method, args),
        }
    }

    fn search_in(&self, text: &Str, method: StaticStrings, args: &[Value]) -> Option<RunResult<Value>> {
        let (wanted, bounds) = args.split_first().filter(|(_, bounds)| bounds.len() <= 2)?;
        let (wanted, length) = (self.plain_text(wanted)?, text.char_len());
        let bound = |index: usize, default: usize| match bounds.get(index) {
            None | Some(Value::None) => Some(default),
            Some(Value::Int(bound)) => Some(normalize_sequence_index(*bound, length + usize::from(*bound > 0))),
            Some(_) => None,
        };
        let (start, end) = (bound(0, 0)?, bound(1, length)?.min(length));
        let part = (start <= end).then(|| text.between(start..end));
        let int = |number: usize| Value::Int(i64::try_from(number).unwrap_or(i64::MAX));
        let offset = match method {
            Startswith => return Some(Ok(part.is_some_and(|part| part.starts_with(wanted)).into())),
            Endswith => return Some(Ok(part.is_some_and(|part| part.ends_with(wanted)).into())),
            Count => return Some(Ok(int(part.map_or(0, |part| part.matches(wanted).count())))),
            Find | Index => part.and_then(|part| part.find(wanted)),
            _ => part.and_then(|part| part.rfind(wanted)),
        };
        Some(match part.zip(offset) {
            Some((_, offset)) if text.is_ascii() => Ok(int(start + offset)),
            Some((part, offset)) => Ok(int(start + part[..offset].chars().count())),
            None if matches!(method, Find | Rfind) => Ok(Value::Int(-1)),
            None => Err(ExcType::value_error_substring_not_found()),
        })
    }
}
