//! An instance, and where its attributes are kept. Dumps hold it, so names stay as they are.

use std::mem;

use monty_types::MontyUuid;
use serde::{Deserialize, Serialize};

use super::{descriptors::Slot, native_method::NativeMethod};
pub(crate) use super::{engine_api::*, method::BoundMethod};
use crate::{
    boundary_uuid::create_uuid,
    heap::{BorrowedHeapReadMut, HeapItem, HeapReadMut, heap_read_ref_as_field_mut},
    language::{
        is_default,
        prelude::*,
        vm::{generators::Generator, tracebacks::TracePoint},
    },
};

/// What an instance has beside its attributes.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) enum Body {
    #[default]
    Plain,
    /// The value of the builtin type that its class inherits from.
    #[serde(rename = "W")]
    Wrapped(Value),
    Generator(Box<Generator>),
    Method(NativeMethod),
    Slot(Slot),
    Traceback(TracePoint),
    Super,
    Stepper(crate::language::builtin_types::steppers::Stepper),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Instance {
    #[serde(rename = "C")]
    pub class: HeapId,
    /// Its attributes, until a script asks for `__dict__` and they move to `dict`.
    #[serde(rename = "A")]
    attrs: Dict,
    #[serde(rename = "D", default, skip_serializing_if = "is_default")]
    pub dict: Option<HeapId>,
    /// The values of `__slots__`, and the state of builtin classes. One that is not set is undefined, or past the end.
    #[serde(rename = "F", default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<Value>,
    #[serde(rename = "B", default, skip_serializing_if = "Body::is_plain")]
    pub body: Body,
    /// What the host knows it by.
    #[serde(rename = "U")]
    uuid: Option<MontyUuid>,
    #[serde(rename = "Z", default, skip_serializing_if = "is_default")]
    pub needs_finalizer: bool,
}

impl Body {
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Plain)
    }
}

impl Instance {
    pub fn new(class: HeapId, attrs: Dict) -> Self {
        Self { class, attrs, dict: None, fields: Vec::new(), body: Body::Plain, uuid: None, needs_finalizer: false }
    }

    pub fn class(&self) -> HeapId {
        self.class
    }

    pub fn attrs(&self) -> &Dict {
        &self.attrs
    }

    pub fn uuid(&self) -> Option<MontyUuid> {
        self.uuid
    }

    pub fn boundary_uuid(&mut self) -> MontyUuid {
        *self.uuid.get_or_insert_with(create_uuid)
    }

    #[inline]
    pub fn field(&self, index: usize) -> Option<&Value> {
        self.fields.get(index).filter(|value| !matches!(value, Value::Undefined))
    }

    fn visit_all_but_attrs(&self, mut visit: impl FnMut(HeapId)) {
        visit(self.class);
        self.fields.iter().filter_map(Value::ref_id).chain(self.dict).for_each(&mut visit);
        match &self.body {
            Body::Wrapped(Value::Ref(id)) => visit(*id),
            Body::Generator(generator) => generator.children().for_each(visit),
            _ => {}
        }
    }

    pub fn for_each_child_id(&self, mut visit: impl FnMut(HeapId)) {
        self.attrs.iter().flat_map(<[_; 2]>::from).filter_map(Value::ref_id).for_each(&mut visit);
        self.visit_all_but_attrs(visit);
    }
}

impl HeapItem for Instance {
    fn py_dec_ref_ids(&mut self, stack: &mut Vec<HeapId>) {
        self.attrs.py_dec_ref_ids(stack);
        self.visit_all_but_attrs(|id| stack.push(id));
    }
}

impl crate::heap::Heap {
    /// The builtin value that an instance holds.
    pub(crate) fn wrapped(&self, id: HeapId) -> Option<&Value> {
        let HeapData::Instance(instance) = self.get(id) else { return None };
        if let Body::Wrapped(inner) = &instance.body { Some(inner) } else { None }
    }

    /// Takes over the last reference to an instance, until its finalizer has run.
    pub(crate) fn keep_for_finalizer(&mut self, id: HeapId) {
        if let HeapData::Instance(instance) = self.get_mut(id) {
            instance.needs_finalizer = false;
        }
        self.language.unfinalized.push_back(id);
    }
}

impl<'h> HeapReadMut<'h, Instance> {
    pub(crate) fn attrs_mut(&self) -> BorrowedHeapReadMut<'_, 'h, Dict> {
        heap_read_ref_as_field_mut!(self, Instance, attrs)
    }
}

impl<'h> VM<'h> {
    #[inline]
    pub(crate) fn instance(&self, id: HeapId) -> &Instance {
        if let HeapData::Instance(instance) = self.heap.get(id) { instance } else { unreachable!("not an instance") }
    }

    #[inline]
    pub(crate) fn instance_mut(&mut self, id: HeapId) -> &mut Instance {
        if let HeapData::Instance(instance) = self.heap.get_mut(id) {
            instance
        } else {
            unreachable!("not an instance")
        }
    }

    pub(crate) fn new_instance(&self, class: HeapId, body: Body) -> HeapId {
        self.heap.inc_ref(class);
        self.heap.allocate(HeapData::Instance(Box::new(Instance { body, ..Instance::new(class, Dict::new()) })))
    }

    pub(crate) fn new_builtin_instance(&mut self, of: Type, body: Body) -> HeapId {
        let class = self.builtin_class(Builtins::Type(of));
        self.new_instance(class, body)
    }

    pub(crate) fn set_field(&mut self, id: HeapId, index: usize, value: Value) {
        let fields = &mut self.instance_mut(id).fields;
        if fields.len() <= index {
            fields.resize_with(index + 1, || Value::Undefined);
        }
        mem::replace(&mut fields[index], value).drop_with(self);
    }

    /// Borrows a field. One that is not set reads as `None`.
    pub(crate) fn field(&self, id: HeapId, index: usize) -> Value {
        self.instance(id).field(index).map_or(Value::None, Value::borrowed)
    }

    /// The instance that keeps a value's attributes: itself, or for a function one that is made when it is first needed.
    #[inline]
    pub(crate) fn holder(&self, value: &Value) -> Option<HeapId> {
        match self.data(value) {
            Some(HeapData::Instance(_)) => value.ref_id(),
            Some(HeapData::Closure(closure)) => closure.attributes,
            Some(HeapData::LruCache(cached)) => cached.attributes,
            Some(HeapData::Partial(partial)) => partial.attributes,
            _ => self.heap.language.old_function_attributes.get(&self.function_id(value)?).copied(),
        }
    }

    pub(crate) fn ensure_holder(&mut self, value: &Value) -> Option<HeapId> {
        if let Some(holder) = self.holder(value) {
            return Some(holder);
        }
        let function = self.function_id(value);
        if function.is_none() && !matches!(self.data(value), Some(HeapData::LruCache(_) | HeapData::Partial(_))) {
            return None;
        }
        let holder = self.new_builtin_instance(Type::Function, Body::Plain);
        match value.ref_id().map(|id| self.heap.get_mut(id)) {
            Some(HeapData::Closure(closure)) => closure.attributes = Some(holder),
            Some(HeapData::LruCache(cached)) => cached.attributes = Some(holder),
            Some(HeapData::Partial(partial)) => partial.attributes = Some(holder),
            _ => _ = self.heap.language.old_function_attributes.insert(function?, holder),
        }
        Some(holder)
    }

    #[inline]
    pub(crate) fn attributes(&self, id: HeapId) -> &Dict {
        let instance = self.instance(id);
        instance.dict.and_then(|dict| self.as_dict(&Value::Ref(dict))).unwrap_or(&instance.attrs)
    }

    /// Makes the attributes a dict of their own, which a script can hold and change.
    pub(crate) fn share_attributes(&mut self, id: HeapId) -> HeapId {
        if let Some(dict) = self.instance(id).dict {
            return dict;
        }
        let attrs = mem::replace(&mut self.instance_mut(id).attrs, Dict::new());
        let dict = self.heap.allocate(HeapData::Dict(attrs));
        *self.instance_mut(id).dict.insert(dict)
    }

    #[inline]
    pub(crate) fn attributes_mut(&mut self, id: HeapId) -> &mut Dict {
        let holder = self.instance(id).dict.unwrap_or(id);
        match self.heap.get_mut(holder) {
            HeapData::Dict(dict) => dict,
            HeapData::Instance(instance) => &mut instance.attrs,
            _ => unreachable!("only a dict is put there"),
        }
    }

    fn with_attributes<T>(&mut self, id: HeapId, change: impl FnOnce(&HeapReadMut<'h, Dict>, &mut Self) -> T) -> T {
        match self.instance(id).dict {
            Some(dict) => change(&self.heap.read_as::<Dict>(dict).expect("only a dict is put there"), self),
            None => change(&self.heap.read_as::<Instance>(id).expect("not an instance").attrs_mut(), self),
        }
    }

    /// With no value, it deletes the attribute. Gives whether there was one before.
    pub(crate) fn write_own_attribute(&mut self, id: HeapId, name: Name<'_>, value: Option<Value>) -> RunResult<bool> {
        self.with_attributes(id, |attributes, vm| name.write(attributes, value, vm))
    }
}
