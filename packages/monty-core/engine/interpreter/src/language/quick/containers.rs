//! Lists, tuples, text, ranges, and dicts and sets whose keys are text, ints or tuples of those.

use std::mem;

use super::Quick;
use crate::{
    hash::{HashValue, hash_python_str},
    language::{
        builtin_types::{hashing::TupleHasher, steppers::Stepper},
        prelude::*,
    },
    types::{
        hash_table::{PyHashTable, Slot, TableEntry},
        tuple::{TupleIterator, TupleIteratorSource, TupleVec, allocate_tuple},
    },
};

#[inline(always)]
fn position(index: i64, length: usize) -> Quick<usize> {
    let index = isize::try_from(index).ok()?;
    if index < 0 { length.checked_add_signed(index) } else { Some(index.unsigned_abs()) }
}

impl VM<'_> {
    #[inline]
    pub(super) fn length_of(&self, value: &Value) -> Quick<usize> {
        match self.data(value)? {
            HeapData::List(list) => Some(list.len()),
            HeapData::Tuple(tuple) => Some(tuple.as_slice().len()),
            HeapData::Dict(dict) => Some(dict.len()),
            HeapData::Str(text) => Some(text.char_len()),
            _ => None,
        }
    }

    /// Where the key is, or that it is missing.
    #[inline]
    pub(super) fn find_key(&self, dict: &Dict, key: &Value) -> Quick<Option<Slot>> {
        self.find_in(&dict.table, key)
    }

    #[inline(always)]
    fn find_in<E: TableEntry>(&self, table: &PyHashTable<E>, key: &Value) -> Quick<Option<Slot>> {
        let hash = self.plain_hash(key).or_else(|| self.tuple_hash(key))?;
        // Any other key with this hash has to be asked.
        let Some(slot) = table.find(hash, |_| true) else { return Some(None) };
        let is_same = match (table.entry(&slot).probe_key(), key) {
            (Value::InternString(found), Value::InternString(key)) => found == key,
            (Value::Int(found), Value::Int(key)) => found == key,
            (found, _) => found.is(key) || self.quick_order(found, key)?.is_eq(),
        };
        is_same.then_some(Some(slot))
    }

    #[inline(always)]
    fn plain_hash(&self, key: &Value) -> Quick<u64> {
        match (key, self.data(key)) {
            (Value::Int(int), _) => Some(HashValue::new(int.cast_unsigned()).raw()),
            (Value::InternString(id), _) => Some(self.interns.str_hash(*id).raw()),
            (_, Some(HeapData::Str(text))) => {
                let hash = text.1.get().unwrap_or_else(|| hash_python_str(text));
                text.1.set(Some(hash));
                Some(hash.raw())
            }
            _ => None,
        }
    }

    #[inline(never)]
    fn tuple_hash(&self, key: &Value) -> Quick<u64> {
        let HeapData::Tuple(tuple) = self.data(key)? else { return None };
        let mut hasher = TupleHasher::new(self);
        for item in tuple.as_slice() {
            hasher.add(HashValue::new(self.plain_hash(item)?));
        }
        Some(HashValue::new(hasher.finish()).raw())
    }

    #[inline(never)]
    pub(super) fn test_key(&mut self, is_in: bool) -> Quick {
        let is_there = match self.data(self.operand(0))? {
            HeapData::Dict(dict) => self.find_key(dict, self.operand(1))?.is_some(),
            HeapData::Set(set) => self.find_in(&set.0.table, self.operand(1))?.is_some(),
            _ => return None,
        };
        self.conclude_with::<2>(Value::Bool(is_there == is_in))
    }

    #[inline(always)]
    pub(super) fn item_quickly(&self) -> Quick<Value> {
        let [container, key] = self.stack.last_chunk()?;
        let item = match (self.data(container)?, key) {
            (HeapData::List(list), Value::Int(index)) => list.as_slice().get(position(*index, list.len())?),
            (HeapData::Tuple(tuple), Value::Int(index)) => {
                tuple.as_slice().get(position(*index, tuple.as_slice().len())?)
            }
            (HeapData::Dict(dict), _) => Some(&dict.table.entry(&self.find_key(dict, key)??).value),
            (HeapData::Str(text), _) => return self.part_of_text(text, key),
            _ => None,
        };
        item.map(|item| self.own(item))
    }

    #[inline]
    pub(super) fn set_item_quickly(&mut self) -> Quick {
        let [new, container, key] = self.stack.last_chunk()?.each_ref().map(Value::borrowed);
        let slot = self.as_dict(&container).and_then(|dict| self.find_key(dict, &key)?);
        let is_reference = new.ref_id().is_some();
        let place = match (self.heap.get_mut(container.ref_id()?), key, slot) {
            (HeapData::List(list), Value::Int(index), _) => {
                list.contains_refs |= is_reference;
                let index = position(index, list.len())?;
                list.as_vec_mut().get_mut(index)?
            }
            (HeapData::Dict(dict), _, Some(slot)) => {
                dict.contains_refs |= is_reference;
                &mut dict.table.entry_mut(&slot).value
            }
            _ => return None,
        };
        let (old, depth) = (mem::replace(place, new), self.stack.len() - 3);
        self.stack[depth] = old;
        (0..3).for_each(|_| self.discard());
        Some(())
    }

    #[inline(always)]
    pub(super) fn next_quickly(&mut self) -> Quick<Value> {
        let id = self.operand(0).ref_id()?;
        match self.heap.get(id) {
            HeapData::Instance(instance) if let Body::Stepper(stepper) = instance.body => self.next_pair(id, stepper),
            _ => self.next_item(id),
        }
    }

    /// `enumerate`, or `zip` of two, over lists and ranges.
    #[inline(never)]
    fn next_pair(&mut self, id: HeapId, stepper: Stepper) -> Quick<Value> {
        let pair = match (stepper, self.instance(id).fields.as_slice()) {
            (Stepper::Enumerate { next }, &[Value::Ref(source)]) => {
                let item = self.next_item(source)?;
                self.instance_mut(id).body = Body::Stepper(Stepper::Enumerate { next: next + 1 });
                [Value::Int(next), item]
            }
            // Nothing may be taken from the first unless the second has an item too.
            (Stepper::Zip, &[Value::Ref(first), Value::Ref(second)]) if first != second && self.has_item(second) => {
                [self.next_item(first)?, self.next_item(second)?]
            }
            _ => return None,
        };
        Some(allocate_tuple(TupleVec::from_buf(pair), self.heap))
    }

    fn has_item(&self, iterator: HeapId) -> bool {
        match self.heap.get(iterator) {
            HeapData::RangeIterator(range) => range.remaining > 0,
            HeapData::ListIterator(it) => {
                matches!(self.heap.get(it.list_id()), HeapData::List(list) if it.index < list.len())
            }
            _ => false,
        }
    }

    #[inline(always)]
    fn next_item(&mut self, id: HeapId) -> Quick<Value> {
        let (sequence, index) = match self.heap.get_mut(id) {
            HeapData::RangeIterator(range) => {
                range.remaining = range.remaining.checked_sub(1)?;
                let next = range.next.wrapping_add(range.step);
                return Some(Value::Int(mem::replace(&mut range.next, next)));
            }
            HeapData::ListIterator(iterator) => (iterator.list_id(), iterator.index),
            _ => return self.next_of_tuple_or_text(id),
        };
        let HeapData::List(list) = self.heap.get(sequence) else { return None };
        let item = self.own(list.as_slice().get(index)?);
        if let HeapData::ListIterator(iterator) = self.heap.get_mut(id) {
            iterator.index += 1;
        }
        Some(item)
    }

    #[inline(never)]
    fn next_of_tuple_or_text(&mut self, id: HeapId) -> Quick<Value> {
        let item = match self.heap.get(id) {
            HeapData::TupleIterator(TupleIterator { source: TupleIteratorSource::Tuple(tuple), index }) => {
                let HeapData::Tuple(tuple) = self.heap.get(*tuple) else { return None };
                self.own(tuple.as_slice().get(*index)?)
            }
            HeapData::StringIterator(letters) => {
                Value::InternString(StringId::from_ascii(letters.as_str(self).bytes().next().filter(u8::is_ascii)?))
            }
            _ => return None,
        };
        match self.heap.get_mut(id) {
            HeapData::TupleIterator(iterator) => iterator.index += 1,
            HeapData::StringIterator(letters) => letters.byte_offset += 1,
            _ => {}
        }
        Some(item)
    }

    #[inline(never)]
    pub(super) fn unpack_quickly(&mut self, count: usize) -> Quick {
        let id = self.operand(0).ref_id()?;
        let HeapData::Tuple(tuple) = self.heap.get(id) else { return None };
        let items = Some(tuple.as_slice()).filter(|items| items.len() == count)?;
        self.stack.pop();
        self.stack.extend(items.iter().rev().map(|item| item.clone_with_heap(&*self.heap)));
        self.heap.dec_ref(id);
        Some(())
    }

    #[inline(never)]
    pub(super) fn tuple_quickly(&mut self, count: usize) -> Quick {
        let start = self.stack.len() - count;
        let items = match &self.stack[start..] {
            [first, second] => TupleVec::from_buf([first.borrowed(), second.borrowed()]),
            items => TupleVec::from_vec(items.iter().map(Value::borrowed).collect()),
        };
        self.stack.truncate(start);
        self.conclude_with::<0>(allocate_tuple(items, self.heap))
    }

    /// Moves the top of the stack into the list that is `depth` below it. Growing a large list is left to the engine,
    /// which checks the memory limit first.
    #[inline]
    pub(super) fn append_quickly(&mut self, depth: usize) -> Quick {
        let id = self.operand(depth).ref_id()?;
        let HeapData::List(list) = self.heap.get_mut(id) else { return None };
        if list.len() == list.as_vec_mut().capacity() && list.len() > 1024 {
            return None;
        }
        let item = self.stack.pop()?;
        list.contains_refs |= item.ref_id().is_some();
        list.as_vec_mut().push(item);
        Some(())
    }
}
