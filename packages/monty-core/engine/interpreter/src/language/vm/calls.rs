//! The instructions that call, and methods.

use super::Step;
use crate::{
    bytecode::vm::{CallFrame, function_namespace},
    language::{objects::native_method::NativeMethod, prelude::*},
};

/// What `value.name(...)` calls.
enum Callee {
    /// A function that takes the value as its first argument. It is borrowed from the class.
    Function(Value),
    /// A method that the engine finds by its name.
    Engine,
    Attribute(CallResult),
}

impl VM<'_> {
    /// Starts a Python function whose arguments already lie where its variables go, over `under` values that it owns.
    /// That needs a function that takes just these arguments.
    #[inline]
    pub(crate) fn enter_in_place(&mut self, function: &Value, count: usize, under: usize) -> Option<RunResult<()>> {
        let HeapData::Closure(closure) = self.heap.get(function.ref_id()?) else { return None };
        let (id, code) = (closure.func_id, self.interns.get_function(closure.func_id));
        let missing = code.signature.positional_count().filter(|_| code.info.is_some())?.checked_sub(count)?;
        let defaults = &closure.defaults[closure.defaults.len().checked_sub(missing)?..];
        let (locals, start) = (u16::try_from(code.namespace_size).ok()?, self.stack.len() - count - under);
        let callable = (under == 1).then(|| {
            let callable = self.stack[start].borrowed();
            for index in start..start + count {
                self.stack[index] = self.stack[index + 1].borrowed();
            }
            self.stack.pop();
            callable
        });
        for default in defaults {
            self.stack.push(default.clone_with_heap(&*self.heap));
        }
        self.stack.resize_with(start + code.namespace_size, || Value::Undefined);
        for (slot, cell) in code.free_var_slots.iter().zip(&closure.cells) {
            self.heap.inc_ref(*cell);
            self.stack[start + slot.index()] = Value::Ref(*cell);
        }
        let namespace = function_namespace(closure.globals, &*self.heap);
        callable.drop_with(self);
        let handled = self.exception_stack.len();
        Some(self.push_frame(CallFrame::new_function(
            &code.code,
            start,
            locals,
            handled,
            id,
            self.current_offset(),
            namespace,
        )))
    }

    #[inline]
    fn call_with_stack(&mut self, count: usize) -> Step {
        if let Some(result) = self.enter_in_place(&self.top(count).borrowed(), count, 1) {
            return Step::Call(result.map(|()| CallResult::FramePushed));
        }
        let args = self.pop_n_args(count);
        let callable = self.pop();
        let result = self.call_function(&callable, args);
        callable.drop_with(self);
        Step::Call(result)
    }

    #[inline]
    pub(super) fn call_on_stack(&mut self) -> Step {
        let count = self.current_frame.fetch_u8().into();
        self.call_with_stack(count)
    }

    pub(super) fn call_definition_on_stack(&mut self) -> Step {
        let (key, count) = self.current_frame.fetch_u16_u8();
        Step::Call(self.definition_by_id(StringId::from_index(key)).and_then(|function| {
            self.enter_in_place(&function, count.into(), 0)
                .map(|it| it.map(|()| CallResult::FramePushed))
                .unwrap_or_else(|| {
                    let args = self.pop_n_args(count.into());
                    self.call_function(&function, args)
                })
        }))
    }

    /// Only code from format 1 has this instruction.
    pub(super) fn call_numbered_builtin(&mut self) -> Step {
        let (number, count) = self.current_frame.fetch_u8_u8();
        let function = BuiltinsFunctions::from_repr(number).expect("the compiler wrote it");
        let args = self.pop_n_args(count.into());
        Step::Call(self.call_builtin(&Value::Builtin(Builtins::Function(function)), args))
    }

    #[inline]
    fn callee(&mut self, value: &Value, id: StringId) -> RunResult<Callee> {
        let name = Name::interned(id, self.interns);
        let has_attributes = match self.data(value) {
            Some(HeapData::Instance(instance)) if !matches!(instance.body, Body::Super) => {
                let (class, own) = (instance.class, value.ref_id().expect("it is an instance"));
                if let Some(member) = self.lookup(class, name)?.filter(|member| self.is_method_like(member))
                    && name.read(self.attributes(own), self).is_none()
                    && !self.overrides(class, "__getattribute__")
                {
                    return Ok(Callee::Function(member));
                }
                true
            }
            Some(HeapData::Instance(_) | HeapData::Class(_) | HeapData::Closure(_) | HeapData::FunctionDefaults(_)) => {
                true
            }
            Some(HeapData::BoundMethod(_) | HeapData::Exception(_)) => true,
            Some(HeapData::LruCache(_) | HeapData::Partial(_)) => self.holder(value).is_some(),
            _ => matches!(value, Value::Builtin(_) | Value::DefFunction(_)),
        };
        if !has_attributes && !name.text.starts_with("__") {
            if !self.membership_of(id).is_python {
                return Ok(Callee::Engine);
            }
            let class = self.class_of(value);
            match self.lookup(class, name)? {
                None => return Ok(Callee::Engine),
                Some(member) if self.as_native_method(&member).is_some_and(|it| !it.is_of_class) => {
                    return Ok(Callee::Engine);
                }
                Some(member) if self.is_method_like(&member) => return Ok(Callee::Function(member)),
                Some(_) => {}
            }
        }
        match self.find_attribute(value, name)? {
            Some(attribute) => Ok(Callee::Attribute(attribute)),
            None if !has_attributes || matches!(value, Value::Builtin(Builtins::Type(_))) => Ok(Callee::Engine),
            None => Err(self.missing_attribute(value, name.text)),
        }
    }

    /// Leaves two values for `CallMethod`: a function and its first argument, the name of an engine method and its
    /// receiver, or `None` and something to call.
    #[inline]
    pub(super) fn load_method(&mut self) -> Step {
        let name = self.fetch_name();
        self.with_operands(|vm, [value]| {
            let place = vm.stack.len();
            vm.push(Value::None);
            vm.stack[place] = match vm.callee(value, name)? {
                Callee::Attribute(attribute) => return Ok(attribute),
                Callee::Function(function) => vm.own(&function),
                Callee::Engine => Value::InternString(name),
            };
            Ok(CallResult::Value(vm.own(value)))
        })
    }

    /// As `LoadAttr`, for a call with keywords. The engine's methods need not be listed to be found.
    pub(super) fn load_callable(&mut self) -> Step {
        let name = self.fetch_name();
        self.with_operands(|vm, [value]| match vm.callee(value, name)? {
            Callee::Attribute(attribute) => Ok(attribute),
            Callee::Function(function) => Ok(CallResult::Value(vm.make_method(&function, value))),
            Callee::Engine => Ok(CallResult::Value(vm.engine_method(value, name, false))),
        })
    }

    /// The engine's method of that name, bound. It may turn out not to exist.
    pub(crate) fn engine_method(&mut self, value: &Value, name: StringId, is_direct: bool) -> Value {
        let method = match value {
            Value::Builtin(owner @ Builtins::Type(_)) => {
                NativeMethod { owner: *owner, name, is_of_class: true, is_direct }
            }
            _ => NativeMethod { owner: self.engine_type(&self.unwrapped(value)), name, is_of_class: false, is_direct },
        };
        let method = self.native_method(method);
        let bound = self.make_method(&method, value);
        method.drop_with(self);
        bound
    }

    #[inline]
    pub(super) fn call_method_on_stack(&mut self) -> Step {
        let count = usize::from(self.current_frame.fetch_u8());
        match *self.top(count + 1) {
            Value::InternString(name) => {
                let args = self.pop_n_args(count);
                let receiver = self.pop();
                self.stack.pop();
                Step::Call(self.call_engine_method(receiver, name, args, true))
            }
            Value::None => {
                self.stack.remove(self.stack.len() - count - 2);
                self.call_with_stack(count)
            }
            _ => self.call_with_stack(count + 1),
        }
    }

    /// `value.name(...)` for Rust code, and for code from format 1. Finding the method cannot pause.
    pub(crate) fn call_attr(&mut self, value: Value, name: StringId, args: ArgValues) -> RunResult<CallResult> {
        let this = self;
        defer_drop!(value, this);
        let callable = match this.callee(value, name) {
            Ok(Callee::Engine) => return this.call_engine_method(this.own(value), name, args, true),
            Ok(Callee::Function(function)) => return this.call_kept(&function, args.prepend(this.own(value))),
            Ok(Callee::Attribute(attribute)) => attribute.require_synchronous(this),
            Err(error) => Err(error),
        };
        match callable {
            Ok(callable) => {
                defer_drop!(callable, this);
                this.call_function(callable, args)
            }
            Err(error) => this.fail(args, error),
        }
    }
}
