//! The descriptor protocol, with the common descriptors done here so that they cost no frame of their own.

use serde::{Deserialize, Serialize};

use super::method::BoundMethod;
use crate::{bytecode::vm::RunReentryGuard, language::prelude::*};

/// The fields of `property`, `classmethod` and `staticmethod`, as `python/core/descriptors.py` numbers them.
pub(crate) const GETTER: usize = 0;
pub(crate) const SETTER: usize = 1;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum Slot {
    /// A name in `__slots__`.
    Named { index: u32, name: Box<str> },
    /// A field of a builtin class, which reads as `None` until it is set.
    Optional(u32),
    /// An item of the tuple that the instance holds.
    Item(u32),
}

impl VM<'_> {
    /// Whether a class's member becomes a method when it is read from an instance.
    #[inline]
    pub(crate) fn is_method_like(&self, member: &Value) -> bool {
        match self.data(member) {
            Some(HeapData::Closure(closure)) => self.info_of(closure.func_id).is_none_or(|info| !info.is_builtin),
            Some(HeapData::Instance(instance)) => matches!(instance.body, Body::Method(method) if !method.is_of_class),
            Some(
                HeapData::FunctionDefaults(_)
                | HeapData::Partial(_)
                | HeapData::LruCache(_)
                | HeapData::DataclassMethod(_),
            ) => true,
            _ => matches!(member, Value::DefFunction(_)),
        }
    }

    /// Whether the member wins over an instance's own attribute, and decides what assigning does.
    #[inline]
    pub(super) fn is_data_descriptor(&mut self, member: &Value) -> bool {
        let Some(instance) = self.as_instance(member) else { return false };
        let class = instance.class;
        matches!(instance.body, Body::Slot(_))
            || self.overrides(class, "__set__")
            || self.overrides(class, "__delete__")
    }

    pub(crate) fn make_method(&self, function: &Value, instance: &Value) -> Value {
        self.allocate(HeapData::BoundMethod(BoundMethod { instance: self.own(instance), func: self.own(function) }))
    }

    /// What reading a class's member gives. `instance` is `None` for a read from the class.
    pub(crate) fn bind(&mut self, member: &Value, instance: Option<&Value>, owner: HeapId) -> RunResult<CallResult> {
        if self.is_method_like(member) {
            return Ok(CallResult::Value(instance.map_or_else(|| self.own(member), |it| self.make_method(member, it))));
        }
        let Some(descriptor) = self.as_instance(member) else { return Ok(CallResult::Value(self.own(member))) };
        let (class, function) = (descriptor.class, descriptor.field(GETTER).map(Value::borrowed));
        let owner_value = self.class(owner).builtin.map_or(Value::Ref(owner), Value::Builtin);
        let value = match (&descriptor.body, self.class(class).builtin, function, instance) {
            (Body::Slot(slot), _, _, Some(instance)) => self.read_slot(slot, instance)?,
            (Body::Method(_), ..) => self.make_method(member, &owner_value),
            (_, Some(Builtins::Type(Type::StaticMethod)), Some(function), _) => self.own(&function),
            (_, Some(Builtins::Type(Type::ClassMethod)), Some(function), _) => {
                self.make_method(&function, &owner_value)
            }
            (_, Some(Builtins::Type(Type::Property)), Some(getter @ Value::Ref(_)), Some(instance)) => {
                return self.call_kept(&getter, ArgValues::One(self.own(instance)));
            }
            (Body::Slot(_), ..) | (_, Some(Builtins::Type(Type::Property)), _, None) => self.own(member),
            _ => {
                if !self.overrides(class, "__get__") {
                    return Ok(CallResult::Value(self.own(member)));
                }
                let args = ArgValues::Two(instance.map_or(Value::None, |it| self.own(it)), self.own(&owner_value));
                return self.call_present(member, "__get__", args);
            }
        };
        Ok(CallResult::Value(value))
    }

    fn read_slot(&self, slot: &Slot, instance: &Value) -> RunResult<Value> {
        let field = |index: u32| self.holder(instance).and_then(|holder| self.instance(holder).field(index as usize));
        match slot {
            Slot::Optional(index) => Ok(field(*index).map_or(Value::None, |value| self.own(value))),
            Slot::Named { index, name } => field(*index)
                .map(|value| self.own(value))
                .ok_or_else(|| ExcType::attribute_error(instance.py_type_name(self), name)),
            Slot::Item(index) => {
                let item = self.as_items(&self.unwrapped(instance))?.get(*index as usize).map(|item| self.own(item));
                item.ok_or_else(|| SimpleException::new_msg(ExcType::IndexError, "tuple index out of range").into())
            }
        }
    }

    /// Assigns through a data descriptor, or with no value deletes.
    pub(crate) fn write_descriptor(
        &mut self,
        member: &Value,
        instance: &Value,
        value: Option<&Value>,
    ) -> RunResult<CallResult> {
        let descriptor = self.as_instance(member).ok_or_else(|| self.expected("a descriptor", member))?;
        let refuse = |message: String| Err(SimpleException::new_msg(ExcType::AttributeError, message).into());
        let is_property = self.class(descriptor.class).builtin == Some(Builtins::Type(Type::Property));
        let index = match (&descriptor.body, descriptor.field(SETTER).map(Value::borrowed), value) {
            (Body::Slot(Slot::Item(_)), _, _) => {
                return refuse(format!("can't {} attribute", if value.is_some() { "set" } else { "delete" }));
            }
            (Body::Slot(slot @ Slot::Named { name, .. }), _, None) => {
                let (slot, name) = (slot.clone(), name.to_string());
                let Ok(old) = self.read_slot(&slot, instance) else { return refuse(name) };
                old.drop_with(self);
                let Slot::Named { index, .. } = slot else { unreachable!("it was matched above") };
                index
            }
            (Body::Slot(Slot::Named { index, .. } | Slot::Optional(index)), ..) => *index,
            (_, Some(setter @ Value::Ref(_)), Some(value)) if is_property => {
                return self.call_kept(&setter, ArgValues::Two(self.own(instance), self.own(value)));
            }
            (.., Some(value)) => {
                return self.call_present(member, "__set__", ArgValues::Two(self.own(instance), self.own(value)));
            }
            (.., None) => return self.call_present(member, "__delete__", ArgValues::One(self.own(instance))),
        };
        let holder = self.ensure_holder(instance).ok_or_else(|| self.expected("an instance", instance))?;
        self.set_field(holder, index as usize, value.map_or(Value::Undefined, |value| self.own(value)));
        Ok(CallResult::Value(Value::None))
    }

    /// Calls a borrowed value, which the call itself might otherwise free.
    pub(crate) fn call_kept(&mut self, callable: &Value, args: ArgValues) -> RunResult<CallResult> {
        let (callable, this) = (self.own(callable), self);
        defer_drop!(callable, this);
        if this.function_id(callable).is_some() {
            return this.call_function(callable, args);
        }
        // Callable objects can lead to one another with no frame between them.
        if let Err(error) = this.enter_run_reentry() {
            return this.fail(args, error.into());
        }
        RunReentryGuard::new(this).call_function(callable, args)
    }

    /// Calls a class's member as a method of `instance`.
    pub(crate) fn call_member(&mut self, member: &Value, instance: &Value, args: ArgValues) -> RunResult<CallResult> {
        if self.is_method_like(member) {
            return self.call_kept(member, args.prepend(self.own(instance)));
        }
        if self.as_instance(member).is_none() {
            return self.call_kept(member, args);
        }
        let args = args.prepend(self.own(instance)).prepend(self.own(member));
        self.call_definition("core.descriptors.call_bound", args)
    }

    /// Calls a special method if the value's class has one, and otherwise gives the arguments back.
    #[inline]
    pub(crate) fn call_special<'n>(
        &mut self,
        value: &Value,
        name: impl Into<Name<'n>>,
        args: ArgValues,
    ) -> RunResult<Result<CallResult, ArgValues>> {
        let class = self.class_of(value);
        match self.lookup(class, name) {
            Ok(Some(member)) => self.call_member(&member, value, args).map(Ok),
            Ok(None) => Ok(Err(args)),
            Err(error) => self.fail(args, error),
        }
    }

    pub(crate) fn call_present(&mut self, value: &Value, name: &'static str, args: ArgValues) -> RunResult<CallResult> {
        match self.call_special(value, name, args)? {
            Ok(result) => Ok(result),
            Err(args) => self.fail(args, SimpleException::new_msg(ExcType::AttributeError, name).into()),
        }
    }
}
