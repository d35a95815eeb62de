//! The opcodes that we add, and those that act differently on objects.
//!
//! Rust code cannot pause for the host, so an opcode never waits for Python. It pushes a frame and says what is to be
//! done with its result (`frames`), or it swaps its operand for a plain one and runs again (`retry`).

mod builtins;
mod calls;
pub(crate) mod exceptions;
pub(crate) mod frames;
pub(crate) mod generators;
mod iteration;
pub(crate) mod names;
mod operators;
pub(crate) mod tracebacks;

use self::frames::{Outcome, Role};
use crate::{
    bytecode::{FrameExit, op::Opcode},
    language::prelude::*,
};

/// What the run loop is to do about an instruction.
pub(crate) enum Step {
    /// Leave it to the engine.
    Engine,
    Next,
    /// Go on as after a call. `FramePushed` also stands for "there is nothing to push".
    Call(RunResult<CallResult>),
    Exit(RunResult<FrameExit>),
}

impl VM<'_> {
    #[inline]
    fn top(&self, depth: usize) -> &Value {
        &self.stack[self.stack.len() - 1 - depth]
    }

    #[inline]
    fn fetch_name(&mut self) -> StringId {
        StringId::from_index(self.current_frame.fetch_u16())
    }

    /// Takes `N` operands off the stack, deepest first, and lends them to `work`.
    #[inline]
    fn with_operands<const N: usize>(
        &mut self,
        work: impl FnOnce(&mut Self, &[Value; N]) -> RunResult<CallResult>,
    ) -> Step {
        let mut operands: [Value; N] = std::array::from_fn(|_| self.pop());
        operands.reverse();
        let result = work(self, &operands);
        operands.drop_with(self);
        Step::Call(result)
    }

    /// Has a library definition replace the top of the stack, and then runs this instruction again.
    fn retry(&mut self, key: &str, extra: Option<Value>) -> Step {
        self.current_frame.ip = self.instruction_ip;
        let args = extra.map_or(ArgValues::Empty, ArgValues::One).prepend(self.pop());
        Step::Call(self.call_definition(key, args))
    }

    /// It is kept out of the run loop, whose frame is on the stack once for each nested call from Rust.
    #[inline(never)]
    pub(crate) fn step(&mut self, opcode: Opcode) -> Step {
        use Opcode::*;
        match opcode {
            BinaryAdd | BinarySub | BinaryMul | BinaryMod | BinaryFloorDiv | BinaryAnd | InplaceAdd | InplaceSub
            | InplaceMul | InplaceMod | InplaceFloorDiv | InplaceAnd | BinaryDiv | BinaryPow | BinaryOr | BinaryXor
            | BinaryLShift | BinaryRShift | BinaryMatMul | InplaceDiv | InplacePow | InplaceOr | InplaceXor
            | InplaceLShift | InplaceRShift | InplaceMatMul => self.operator(opcode),
            CompareEq | CompareNe | CompareLt | CompareLe | CompareGt | CompareGe => self.comparison(opcode),
            CompareIn | CompareNotIn if self.is_lazy(self.top(0)) => self.membership(opcode == CompareIn),
            UnaryNeg | UnaryPos | UnaryInvert if self.is_object(self.top(0)) => self.unary(opcode),
            JumpIfTrue | JumpIfFalse | UnaryNot => self.settle_truth(),
            BinarySubscr if matches!(self.data(self.top(1)), Some(HeapData::Instance(_) | HeapData::Class(_))) => {
                self.with_operands(|vm, [value, key]| vm.item_of_object(value, key))
            }
            BinarySubscr if self.has_scripted_factory(self.top(1)) => {
                self.with_operands(|vm, [dict, key]| vm.item_or_default(dict, key))
            }
            StoreSubscr if self.is_object(self.top(1)) => self.with_operands(|vm, [new, value, key]| {
                vm.with_role(Role::Discard, |vm| vm.set_item_of_object(value, vm.own(key), vm.own(new)))
            }),
            FormatValue => self.format_object(),
            BuildSlice if (0..3).any(|depth| !matches!(self.top(depth), Value::None | Value::Int(_))) => {
                let bounds = self.pop_n_args(3);
                Step::Call(self.call_definition("core.slices.make", bounds))
            }

            LoadAttr => {
                let name = Name::interned(self.fetch_name(), self.interns);
                self.with_operands(|vm, [value]| vm.get_attribute(value, name))
            }
            StoreAttr => {
                let name = Name::interned(self.fetch_name(), self.interns);
                self.with_operands(|vm, [new, value]| {
                    vm.with_role(Role::Discard, |vm| vm.write_attribute(value, name, Some(new)))
                })
            }
            LoadGlobal => self.load_script_name(2),
            LoadGlobalCallable => self.load_script_name(4),
            LoadName => self.load_module_name(),
            LoadDefinition => {
                let key = self.fetch_name();
                Step::Call(self.definition_by_id(key).map(|value| CallResult::Value(self.own(&value))))
            }
            MakeClosure => {
                self.heap.language.is_feed_spent &= self.current_frame.function_id.is_some();
                Step::Engine
            }
            ReserveLocals => self.reserve_locals(),

            CallFunction => self.call_on_stack(),
            CallDefinition => self.call_definition_on_stack(),
            CallBuiltinFunction => self.call_numbered_builtin(),
            LoadMethod => self.load_method(),
            LoadCallable => self.load_callable(),
            CallMethod => self.call_method_on_stack(),
            ReturnValue if self.current_frame.role.is_special() => self.return_value(),

            GetIter if self.is_object(self.top(0)) => self.with_operands(|vm, [value]| vm.iterator_of_object(value)),
            ForIter if self.is_object(self.top(0)) => self.for_object(),
            UnpackSequence | UnpackEx | ListExtend | SetExtend if self.is_lazy(self.top(0)) => self.spread(opcode),
            DictMerge | DictUpdate if self.is_object(self.top(0)) => self.retry("core.consumers.as_dict", None),
            StartGenerator => self.start_generator(),
            Yield => {
                let is_delegating = self.current_frame.fetch_u8() != 0;
                let value = self.pop();
                self.suspend_generator(is_delegating);
                self.leave_frame(Outcome::Item(value))
            }
            // A coroutine from format 1 that runs as a generator hands out what it awaits.
            Await if self.current_frame.role.is_generator => {
                let awaitable = self.pop();
                self.suspend_generator(false);
                self.leave_frame(Outcome::Item(awaitable))
            }
            Send => self.send(),
            GetDelegate => self.get_delegate(),
            GetAwaitable => self.get_awaitable(),

            Raise => self.raise(),
            Reraise => self.reraise(),
            CheckExcMatch => self.check_exception_match(),
            _ => Step::Engine,
        }
    }
}
