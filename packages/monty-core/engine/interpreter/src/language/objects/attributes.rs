//! Reads, assigns and deletes attributes of any value.

use super::builtin_classes::{OBJECT, TYPE};
use crate::language::prelude::*;

/// The fields of `super`, as `python/core/descriptors.py` numbers them.
pub(super) const SUPER_FIELDS: [usize; 3] = [0, 1, 2];

pub(crate) fn is_attribute_error(error: &RunError) -> bool {
    matches!(error, RunError::Exc(raise) if raise.exc.exc_type().is_subclass_of(ExcType::AttributeError))
}

impl VM<'_> {
    pub(crate) fn attribute_name(&self, name: &Value) -> RunResult<EitherStr> {
        let text = self.unwrapped(name).as_either_str(self.heap).map(|text| text.resolve_interned(self.interns));
        text.ok_or_else(|| {
            ExcType::type_error(format!("attribute name must be string, not '{}'", name.py_type_name(self)))
        })
    }

    pub(crate) fn missing_attribute(&mut self, value: &Value, name: &str) -> RunError {
        match self.as_class(value) {
            Some(class) => ExcType::attribute_error_type(&Type::Instance(class).name(self.heap, self.interns), name),
            None => ExcType::attribute_error(value.py_type_name(self), name),
        }
    }

    /// `value.name`.
    pub(crate) fn get_attribute(&mut self, value: &Value, name: Name<'_>) -> RunResult<CallResult> {
        match self.find_attribute(value, name)? {
            Some(result) => Ok(result),
            None => Err(self.missing_attribute(value, name.text)),
        }
    }

    /// As `get_attribute`, but it gives `None` where it can tell at once that there is no such attribute.
    pub(crate) fn find_attribute(&mut self, value: &Value, name: Name<'_>) -> RunResult<Option<CallResult>> {
        let Some(class) = self.object_class(value) else { return self.generic_attribute(value, name) };
        let has_fallback = self.overrides(class, "__getattr__");
        // `__getattr__` also answers when a descriptor raises `AttributeError`, which takes a frame to catch.
        if self.overrides(class, "__getattribute__")
            || (has_fallback && self.lookup(class, name)?.is_some_and(|member| self.as_instance(&member).is_some()))
        {
            let args = ArgValues::Two(self.own(value), name.to_value(self));
            return self.call_definition("core.attributes.get_hooked", args).map(Some);
        }
        match self.generic_attribute(value, name)? {
            None if has_fallback => {
                self.call_present(value, "__getattr__", ArgValues::One(name.to_value(self))).map(Some)
            }
            found => Ok(found),
        }
    }

    /// What `object.__getattribute__` and `type.__getattribute__` find.
    pub(crate) fn generic_attribute(&mut self, value: &Value, name: Name<'_>) -> RunResult<Option<CallResult>> {
        match self.data(value) {
            Some(HeapData::Instance(instance)) if matches!(instance.body, Body::Super) => {
                self.super_attribute(value, name)
            }
            Some(HeapData::Instance(instance)) => self.instance_attribute(value, instance.class, name),
            Some(HeapData::Exception(_)) => {
                self.modernize(value);
                self.generic_attribute(value, name)
            }
            _ => self.other_attribute(value, name),
        }
    }

    fn other_attribute(&mut self, value: &Value, name: Name<'_>) -> RunResult<Option<CallResult>> {
        match self.as_class(value) {
            Some(class) => self.class_attribute(value, class, name),
            None if self.holder(value).is_some() || self.may_be_member(name) => {
                let class = self.class_of(value);
                // The engine's value may have its own answer to what `object` has a default for.
                if self.owner_of(class, name).is_some_and(|owner| self.class(owner).builtin == Some(OBJECT))
                    && !matches!(self.data(value), Some(HeapData::BoundMethod(_)))
                    && let Some(own @ CallResult::Value(_)) = self.engine_attribute(value, name)?
                {
                    return Ok(Some(own));
                }
                self.instance_attribute(value, class, name)
            }
            _ => self.engine_attribute(value, name),
        }
    }

    fn instance_attribute(&mut self, value: &Value, class: HeapId, name: Name<'_>) -> RunResult<Option<CallResult>> {
        let member = self.lookup(class, name)?;
        if let Some(member) = &member
            && self.is_data_descriptor(member)
            && self.as_instance(member).map(Instance::class).is_some_and(|it| self.overrides(it, "__get__"))
        {
            return self.bind(member, Some(value), class).map(Some);
        }
        match (self.holder(value).and_then(|holder| name.read(self.attributes(holder), self)), member) {
            // This is how the engine's `os` module holds `environ`.
            (Some(Value::Property(property)), _) => Ok(Some(property.get())),
            (Some(own), _) => Ok(Some(CallResult::Value(self.own(own)))),
            (None, Some(member)) => self.bind(&member, Some(value), class).map(Some),
            (None, None) => self.engine_attribute(&self.unwrapped(value), name),
        }
    }

    fn class_attribute(&mut self, value: &Value, class: HeapId, name: Name<'_>) -> RunResult<Option<CallResult>> {
        let meta = self.class(class).meta.unwrap_or_else(|| self.builtin_class(TYPE));
        let of_meta = self.lookup(meta, name)?;
        if let Some(member) = of_meta.as_ref().filter(|member| self.is_data_descriptor(member)) {
            return self.bind(member, Some(value), meta).map(Some);
        }
        if let Some(member) = self.lookup(class, name)? {
            return self.bind(&member, None, class).map(Some);
        }
        if let Some(member) = self.lookup(meta, name)? {
            return self.bind(&member, Some(value), meta).map(Some);
        }
        let Some(Builtins::Type(base)) = self.class(class).layout.base else { return Ok(None) };
        Ok(base.class_getattr(&name.to_either(), self).map(CallResult::Value))
    }

    fn super_attribute(&mut self, proxy: &Value, name: Name<'_>) -> RunResult<Option<CallResult>> {
        let id = proxy.ref_id().expect("it is an instance");
        let [after, receiver, start] = SUPER_FIELDS.map(|field| self.field(id, field));
        if let (Some(after), Some(start), false) =
            (self.as_class(&after), self.as_class(&start), name.text == "__class__")
        {
            let object = self.builtin_class(OBJECT);
            let line: Vec<_> = self.lineage(start).skip_while(|it| *it != after).skip(1).chain([object]).collect();
            for ancestor in line {
                if let Some(member) = self.own_member(ancestor, name)? {
                    let is_on_class = self.as_class(&receiver) == Some(start);
                    return self.bind(&member, (!is_on_class).then_some(&receiver), start).map(Some);
                }
            }
            if let Some(found) = self.engine_attribute(&self.unwrapped(&receiver), name)? {
                return Ok(Some(found));
            }
        }
        self.instance_attribute(proxy, self.instance(id).class, name)
    }

    /// The attributes that the engine's own values have, such as a date's `year`.
    pub(crate) fn engine_attribute(&mut self, value: &Value, name: Name<'_>) -> RunResult<Option<CallResult>> {
        let result = match (value, self.data(value)) {
            (_, Some(HeapData::Instance(_) | HeapData::Class(_))) => return Ok(None),
            (_, Some(HeapData::BoundMethod(method))) => {
                let function = method.func.borrowed();
                return self.recursion_guard()?.find_attribute(&function, name);
            }
            (Value::Ref(id), _) => self.heap.read(*id).py_getattr(&name.to_either(), self),
            (Value::Builtin(Builtins::Type(of)), _) => {
                Ok(of.class_getattr(&name.to_either(), self).map(CallResult::Value))
            }
            _ => Ok(None),
        };
        result.or_else(|error| if is_attribute_error(&error) { Ok(None) } else { Err(error) })
    }

    /// `value.name = new`, or with no new value `del value.name`.
    pub(crate) fn write_attribute(
        &mut self,
        value: &Value,
        name: Name<'_>,
        new: Option<&Value>,
    ) -> RunResult<CallResult> {
        let hook = if new.is_some() { "__setattr__" } else { "__delattr__" };
        if !self.object_class(value).is_some_and(|class| self.overrides(class, hook)) {
            return self.generic_write(value, name, new);
        }
        let args = new.map_or(ArgValues::Empty, |new| ArgValues::One(self.own(new))).prepend(name.to_value(self));
        self.call_present(value, hook, args)
    }

    pub(crate) fn generic_write(
        &mut self,
        value: &Value,
        name: Name<'_>,
        new: Option<&Value>,
    ) -> RunResult<CallResult> {
        self.modernize(value);
        let (class, as_class) = (self.class_of(value), self.as_class(value));
        if let Some(of) = as_class.and_then(|class| self.class(class).builtin) {
            let message = format!("cannot set '{}' attribute of immutable type '{}'", name.text, of.full_name());
            return Err(ExcType::type_error(message));
        }
        let member = self.lookup(class, name)?;
        if let Some(member) = member.as_ref().filter(|member| self.is_data_descriptor(member)) {
            return self.write_descriptor(member, value, new);
        }
        let owned = |vm: &Self| new.map(|new| vm.own(new));
        let was_there = if let Some(class) = as_class {
            self.write_member(class, name, owned(self))?
        } else if let Some(holder) = (!self.class(class).layout.lacks_dict).then(|| self.ensure_holder(value)).flatten()
        {
            self.write_own_attribute(holder, name, owned(self))?
        } else if let (Value::Ref(id), Some(new)) = (self.unwrapped(value), new)
            && self.as_instance(&Value::Ref(id)).is_none()
        {
            self.heap.read(id).py_set_attr(&name.to_either(), self.own(new), self).map(|()| true)?
        } else if member.is_some() {
            let message = format!("'{}' object attribute '{}' is read-only", value.py_type_name(self), name.text);
            return Err(SimpleException::new_msg(ExcType::AttributeError, message).into());
        } else {
            return Err(ExcType::attribute_error_no_setattr(&value.py_type_name(self), name.text));
        };
        if was_there || new.is_some() {
            Ok(CallResult::Value(Value::None))
        } else {
            Err(self.missing_attribute(value, name.text))
        }
    }
}
