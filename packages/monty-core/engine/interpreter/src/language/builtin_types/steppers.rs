//! `enumerate`, `zip` and `reversed` over the engine's own containers. These can never pause, so they need no frame.
//! `python/core/iterators.py` has the classes, and does the work for any other argument.

use serde::{Deserialize, Serialize};

use crate::{
    heap::DropGuard,
    language::prelude::*,
    types::tuple::{TupleVec, allocate_tuple},
};

/// The instance's fields hold what it steps through. Dumps hold it, so names stay as they are.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Stepper {
    Enumerate { next: i64 },
    Zip,
    Reversed { left: usize },
}

impl VM<'_> {
    #[inline]
    pub(crate) fn as_stepper(&self, value: &Value) -> Option<(HeapId, Stepper)> {
        if let Body::Stepper(stepper) = self.as_instance(value)?.body { Some((value.ref_id()?, stepper)) } else { None }
    }

    fn never_pauses(&self, iterable: &Value) -> bool {
        use crate::types::Type::*;
        self.as_stepper(iterable).is_some()
            || matches!(
                iterable.py_type(self),
                List | Tuple
                    | Str
                    | Bytes
                    | Range
                    | Deque
                    | Set
                    | FrozenSet
                    | ItertoolsCount
                    | ItertoolsRepeat
                    | Dict
                    | DefaultDict
                    | Counter
                    | DictKeys
                    | DictValues
                    | DictItems
                    | ListIterator
            )
    }

    /// Makes the instance, if this call of a class is one that can be answered here.
    pub(crate) fn new_stepper(&mut self, mut class: HeapId, args: &ArgValues) -> RunResult<Option<Value>> {
        let key = match self.class(class).name.as_str(self.interns) {
            "enumerate" => "core.iterators.enumerate",
            "zip" => "core.iterators.zip",
            "reversed" => "core.iterators.reversed",
            _ => return Ok(None),
        };
        let (mut given, keywords): (TupleVec, _) = match args {
            ArgValues::One(only) => ([only.borrowed()].into_iter().collect(), 0),
            ArgValues::Two(first, second) => (TupleVec::from_buf([first.borrowed(), second.borrowed()]), 0),
            ArgValues::ArgsKargs { args, kwargs } => (args.iter().map(Value::borrowed).collect(), kwargs.len()),
            _ => return Ok(None),
        };
        let start = args.keyword("start", self.heap, self.interns).filter(|_| keywords == 1);
        let stepper = match (key, given.as_slice(), keywords, start) {
            ("core.iterators.enumerate", [_], 0, _) => Stepper::Enumerate { next: 0 },
            ("core.iterators.enumerate", [_, Value::Int(next)], 0, _)
            | ("core.iterators.enumerate", [_], 1, Some(Value::Int(next)))
                if i32::try_from(*next).is_ok() =>
            {
                Stepper::Enumerate { next: *next }
            }
            ("core.iterators.zip", [_, ..], 0, _) => Stepper::Zip,
            ("core.iterators.reversed", [sequence], 0, _) if let Ok(items) = self.as_items(sequence) => {
                Stepper::Reversed { left: items.len() }
            }
            _ => return Ok(None),
        };
        if !matches!(stepper, Stepper::Zip) {
            given.truncate(1);
        }
        let is_ours = self.heap.language.definitions.get(key).and_then(Value::ref_id) == Some(class);
        if !is_ours || !given.iter().all(|iterable| self.never_pauses(iterable)) {
            return Ok(None);
        }
        let is_reversed = matches!(stepper, Stepper::Reversed { .. });
        if is_reversed && given[0].py_type(self) == Type::List {
            class = self.definition("core.iterators.list_reverseiterator")?.ref_id().unwrap_or(class);
        }

        let id = self.new_instance(class, Body::Stepper(stepper));
        let mut guard = DropGuard::new(Value::Ref(id), self);
        let (_, vm) = guard.as_parts_mut();
        for iterable in &given {
            let source = if is_reversed { vm.own(iterable) } else { iterable.py_iter(vm)?.require_synchronous(vm)? };
            vm.instance_mut(id).fields.push(source);
        }
        Ok(Some(guard.into_inner()))
    }

    #[inline]
    fn step_source(&mut self, id: HeapId, index: usize) -> RunResult<Option<Value>> {
        let mut source = self.field(id, index);
        match self.as_stepper(&source) {
            // A script can nest them to any depth.
            Some((inner, stepper)) => self.recursion_guard()?.advance(inner, stepper),
            None => source.py_next(self),
        }
    }

    /// The next item, if there is one.
    pub(crate) fn advance(&mut self, id: HeapId, stepper: Stepper) -> RunResult<Option<Value>> {
        match stepper {
            Stepper::Enumerate { next } => {
                let Some(item) = self.step_source(id, 0)? else { return Ok(None) };
                self.instance_mut(id).body = Body::Stepper(Stepper::Enumerate { next: next + 1 });
                Ok(Some(allocate_tuple(TupleVec::from_buf([Value::Int(next), item]), self.heap)))
            }
            Stepper::Zip => {
                let mut row = TupleVec::new();
                for index in 0..self.instance(id).fields.len() {
                    match self.step_source(id, index) {
                        Ok(Some(item)) => row.push(item),
                        end => {
                            row.into_iter().for_each(|item| item.drop_with(self));
                            return end;
                        }
                    }
                }
                Ok(Some(allocate_tuple(row, self.heap)))
            }
            Stepper::Reversed { left } => {
                let items = self.as_items(&self.field(id, 0))?;
                let item = left.checked_sub(1).and_then(|index| items.get(index)).map(|item| self.own(item));
                let left = if item.is_some() { left - 1 } else { 0 };
                self.instance_mut(id).body = Body::Stepper(Stepper::Reversed { left });
                Ok(item)
            }
        }
    }
}
