//! Iterating over objects.

use super::{Step, frames::Role};
use crate::{builtins::next::builtin_next, bytecode::op::Opcode, language::prelude::*};

impl VM<'_> {
    /// Whether going through the value's items can run Python or ask the host.
    #[inline]
    pub(super) fn is_lazy(&self, value: &Value) -> bool {
        (self.is_object(value) && self.as_stepper(value).is_none())
            || matches!(self.data(value), Some(HeapData::OpenFile(_)))
    }

    pub(crate) fn iterator_of_object(&mut self, value: &Value) -> RunResult<CallResult> {
        if self.is_plain_generator(value) || self.as_stepper(value).is_some() {
            return Ok(CallResult::Value(self.own(value)));
        }
        if let Some(items) = self.inherited_items(value) {
            return items.py_iter(self);
        }
        self.call_definition("core.iterators.iterate", ArgValues::One(self.own(value)))
    }

    /// Borrows the builtin value that an instance holds, if its class leaves iterating to that value.
    fn inherited_items(&mut self, value: &Value) -> Option<Value> {
        let items = self.unwrapped(value);
        let class = self.object_class(value).filter(|_| !items.is(value))?;
        let member = self.lookup(class, "__iter__").ok()??;
        self.as_native_method(&member).map(|_| items)
    }

    /// `next(iterator)`.
    pub(crate) fn next_of(&mut self, iterator: &Value) -> RunResult<CallResult> {
        match iterator {
            Value::Ref(id) if self.is_plain_generator(iterator) => {
                self.enter_generator(*id, Some(&Value::None)).map(|()| CallResult::FramePushed)
            }
            _ if let Some((id, stepper)) = self.as_stepper(iterator) => {
                self.advance(id, stepper)?.map(CallResult::Value).ok_or_else(ExcType::stop_iteration)
            }
            _ if self.is_object(iterator) => match self.call_special(iterator, "__next__", ArgValues::Empty)? {
                Ok(result) => Ok(result),
                Err(_) => Err(ExcType::type_error_not_iterator(&iterator.py_type_name(self))),
            },
            _ => builtin_next(self, ArgValues::One(self.own(iterator))),
        }
    }

    /// The next item, for Rust code that cannot pause.
    pub(crate) fn run_next(&mut self, iterator: &Value) -> RunResult<Option<Value>> {
        if let Some((id, stepper)) = self.as_stepper(iterator) {
            return self.advance(id, stepper);
        }
        let item = self.next_of(iterator).and_then(|result| {
            if matches!(result, CallResult::FramePushed) {
                self.current_frame.role.caller = Role::ForIter;
            }
            result.require_synchronous(self)
        });
        match item {
            Ok(Value::Undefined) => Ok(None),
            Err(error) if error.is_stop_iteration() => {
                self.result_of_stop(&error).drop_with(self);
                Ok(None)
            }
            item => item.map(Some),
        }
    }

    #[inline]
    pub(super) fn for_object(&mut self) -> Step {
        self.current_frame.ip += 2;
        let iterator = self.top(0).borrowed();
        Step::Call(self.with_role(Role::ForIter, |vm| vm.next_of(&iterator)))
    }

    /// Gives an instruction that takes all of an iterable's items a builtin sequence of them.
    pub(super) fn spread(&mut self, opcode: Opcode) -> Step {
        let iterable = self.top(0).borrowed();
        if !iterable.py_is_iterable(self) {
            return Step::Engine;
        }
        if let Some(items) = self.inherited_items(&iterable) {
            let items = self.own(&items);
            self.pop().drop_with(self);
            self.push(items);
            return Step::Engine;
        }
        if opcode != Opcode::UnpackSequence {
            return self.retry("core.consumers.listed", None);
        }
        let count = self.current_frame.fetch_u8();
        self.retry("core.consumers.exactly", Some(Value::Int(count.into())))
    }
}
