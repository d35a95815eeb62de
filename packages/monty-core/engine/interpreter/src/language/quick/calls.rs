//! Entering and leaving functions and generators, and a few builtins that cost less than calling them does.

use super::Quick;
use crate::{
    intern::StaticStrings,
    language::{prelude::*, vm::frames::Role},
};

type Entered = Quick<RunResult<()>>;

impl VM<'_> {
    #[inline]
    pub(super) fn call_quickly(&mut self, count: usize) -> Entered {
        let result = match (self.operand(count), count) {
            (Value::Builtin(Builtins::Function(BuiltinsFunctions::Len)), 1) => {
                Value::Int(i64::try_from(self.length_of(self.operand(0))?).ok()?)
            }
            (Value::Builtin(Builtins::Type(Type::Type)), 1) => self.type_of(&self.operand(0).borrowed()),
            (Value::Builtin(Builtins::Function(function @ (BuiltinsFunctions::Min | BuiltinsFunctions::Max))), 2) => {
                let order = self.plain_order(self.operand(0), self.operand(1))?;
                let is_second = if *function == BuiltinsFunctions::Min { order.is_lt() } else { order.is_gt() };
                let result = self.own(self.operand(usize::from(!is_second)));
                return self.conclude_with::<3>(result).map(Ok);
            }
            (Value::Builtin(Builtins::Function(BuiltinsFunctions::Abs)), 1)
                if let Value::Int(int) = self.operand(0) =>
            {
                Value::Int(int.checked_abs()?)
            }
            (Value::Builtin(Builtins::Function(BuiltinsFunctions::Isinstance)), 2)
                if let Value::Builtin(Builtins::Type(
                    kind @ (Type::Int | Type::Float | Type::Str | Type::List | Type::Dict),
                )) = *self.operand(0)
                    && !self.is_object(self.operand(1))
                    && let Builtins::Type(own) = self.engine_type(self.operand(1)) =>
            {
                return self.conclude_with::<3>(own.is_instance_of(kind).into()).map(Ok);
            }
            (Value::Builtin(Builtins::Type(Type::Super)), 0) => return self.method_of_super().map(Ok),
            (function, _) => return self.enter_in_place(&function.borrowed(), count, 1),
        };
        self.conclude_with::<2>(result).map(Ok)
    }

    #[inline]
    pub(super) fn call_method_quickly(&mut self, count: usize) -> Entered {
        let Value::InternString(name) = *self.operand(count + 1) else {
            return self.enter_in_place(&self.operand(count + 1).borrowed(), count + 1, 1);
        };
        match (self.interns.static_string(name)?, count) {
            (StaticStrings::Append, 1) => self.append_quickly(1).and_then(|()| self.conclude_with::<2>(Value::None)),
            (StaticStrings::Pop, 0) => {
                let id = self.operand(0).ref_id()?;
                let HeapData::List(list) = self.heap.get_mut(id) else { return None };
                let last = list.as_vec_mut().pop()?;
                self.conclude_with::<2>(last)
            }
            (StaticStrings::Get, 1 | 2) => {
                let dict = self.as_dict(self.operand(count))?;
                let found = self.find_key(dict, self.operand(count - 1))?.map(|slot| &dict.table.entry(&slot).value);
                let result = found.or((count == 2).then(|| self.operand(0))).map_or(Value::None, |it| self.own(it));
                if count == 2 { self.conclude_with::<4>(result) } else { self.conclude_with::<3>(result) }
            }
            _ => None,
        }
        .map(Ok)
    }

    #[inline]
    pub(super) fn return_quickly(&mut self) -> Entered {
        let frame = &self.current_frame;
        if frame.role.is_generator || frame.should_return || self.suspended_frames.is_empty() {
            return None;
        }
        if frame.role.is_special() {
            return (frame.role.caller == Role::Discard && !frame.is_initializer).then(|| Ok(_ = self.pop_to_caller()));
        }
        if frame.is_initializer {
            // The instance is under the frame.
            return matches!(self.operand(0), Value::None).then(|| Ok(_ = self.pop_frame()));
        }
        let result = self.take_top();
        self.pop_frame();
        self.conclude_with::<0>(result).map(Ok)
    }

    #[inline(never)]
    pub(super) fn resume_quickly(&mut self) -> Entered {
        self.continue_generator()
    }

    #[inline(never)]
    pub(super) fn yield_quickly(&mut self) -> Entered {
        if self.current_frame.should_return || self.current_frame.role.caller == Role::Discard {
            return None;
        }
        let item = self.take_top();
        self.suspend_generator(false);
        // The frame's values have gone to the generator, so there is little to clear.
        let frame = &mut self.current_frame;
        let (function, offset, namespace) = (frame.function_id, frame.call_offset, frame.namespace.take());
        self.current_frame = self.suspended_frames.pop().expect("something is iterating");
        if !self.current_frame.is_parked && !function.is_some_and(|id| self.interns.is_internal_function(id)) {
            self.decr_recursion();
        }
        if let Some(namespace) = namespace {
            namespace.drop_with(self.heap);
        }
        self.instruction_ip = offset.map_or(self.current_frame.ip, |offset| offset as usize);
        self.conclude_with::<1>(item).map(Ok)
    }
}
