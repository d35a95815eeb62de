//! Entering and leaving functions and generators, and a few builtins that cost less than calling them does.

use super::Quick;
use crate::{
    intern::StaticStrings,
    language::{
        prelude::*,
        vm::{frames::Role, generators::State},
    },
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
        if frame.role.is_special() || frame.should_return || self.suspended_frames.is_empty() {
            return None;
        }
        if frame.is_initializer {
            // The instance is under the frame.
            return matches!(self.operand(0), Value::None).then(|| Ok(_ = self.pop_frame()));
        }
        let result = self.pop();
        self.pop_frame();
        self.conclude_with::<0>(result).map(Ok)
    }

    #[inline(never)]
    pub(super) fn resume_quickly(&mut self) -> Entered {
        let iterator = self.operand(0);
        let is_ready = self.as_generator(iterator)?.state == State::Suspended && self.is_plain_generator(iterator);
        let id = iterator.ref_id().filter(|_| is_ready)?;
        Some(self.enter_generator(id, Some(&Value::None)).map(|()| self.current_frame.role.caller = Role::ForIter))
    }

    #[inline(never)]
    pub(super) fn yield_quickly(&mut self) -> Entered {
        if self.current_frame.should_return || self.current_frame.role.caller == Role::Discard {
            return None;
        }
        let item = self.pop();
        self.suspend_generator(false);
        self.pop_to_caller();
        self.conclude_with::<0>(item).map(Ok)
    }
}
