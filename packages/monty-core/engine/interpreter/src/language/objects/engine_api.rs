//! The functions that the makers' code expects beside `Instance`, on our object model.

use std::borrow::Cow;

use crate::{
    heap::{Heap, HeapObjectRead, HeapRead, HeapReadMut},
    intern::Interns,
    language::prelude::*,
    modules::copy::{Memo, PyDeepCopy},
};

pub(crate) fn namespace_member<'v>(class: HeapId, name: &str, heap: &'v Heap, interns: &Interns) -> Option<&'v Value> {
    let HeapData::Class(class) = heap.get(class) else { return None };
    class.namespace().get_by_str(name, heap, interns)
}

pub(crate) fn class_dunder<'v>(class: HeapId, name: &str, vm: &'v VM<'_>) -> Option<&'v Value> {
    namespace_member(vm.search(class, Name::passing(name))?, name, vm.heap, vm.interns)
}

pub(crate) fn class_defines(class: HeapId, name: &str, vm: &VM<'_>) -> bool {
    vm.search(class, Name::passing(name)).is_some()
}

pub(crate) fn instance_defines_iter(id: HeapId, vm: &VM<'_>) -> bool {
    vm.offers(&Value::Ref(id), "__iter__").is_some()
}

/// As error messages give it.
pub(crate) fn class_name<'i>(class: HeapId, heap: &Heap, interns: &'i Interns) -> Cow<'i, str> {
    let HeapData::Class(class) = heap.get(class) else { unreachable!("not a class") };
    class.builtin.map_or_else(|| class.name.to_cow(interns), |of| of.full_name().into())
}

/// A field of one of the engine's dataclasses, which only sessions from format 1 have.
pub(crate) fn instance_attr(id: HeapId, name: &str, vm: &VM<'_>) -> Option<Value> {
    let own = vm.attributes(id).get_by_str(name, vm.heap, vm.interns);
    own.or_else(|| class_dunder(vm.instance(id).class, name, vm)).map(|value| vm.own(value))
}

/// The engine's `copy` module copies containers, and leaves each instance to the library.
pub(crate) fn instance_call_copy_hook(
    id: HeapId,
    _: &str,
    memo: Option<Value>,
    vm: &mut VM<'_>,
) -> RunResult<Option<Value>> {
    vm.evaluate("core.objects.copy_instance", ArgValues::Two(vm.own_id(id), memo.unwrap_or(Value::None))).map(Some)
}

impl<'h> PyDeepCopy<'h> for HeapRead<'h, Instance> {
    fn py_deep_copy(&self, source: &Value, memo: &mut Memo, vm: &mut VM<'h>) -> RunResult<Value> {
        let memo = memo.dict_value(vm);
        vm.evaluate("core.objects.copy_instance", ArgValues::Two(vm.own(source), memo))
    }
}

impl<'h> HeapRead<'h, Instance> {
    pub(crate) fn allocate_empty_like(&self, vm: &mut VM<'h>) -> HeapId {
        vm.new_instance(self.get(vm.heap).class, Body::Plain)
    }
}

impl<'h> HeapReadMut<'h, Instance> {
    pub fn set_attr_unchecked(&self, name: Value, value: Value, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
        match self.get(vm.heap).dict.and_then(|dict| vm.heap.read_as::<Dict>(dict)) {
            Some(dict) => dict.set(name, value, vm),
            None => self.attrs_mut().set(name, value, vm),
        }
    }

    pub fn set_attr(&self, name: Value, value: Value, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
        self.set_attr_unchecked(name, value, vm)
    }
}

impl<'h> HeapObjectRead<'h, Instance> {
    pub(crate) fn call_iter(&self, vm: &mut VM<'h>) -> RunResult<CallResult> {
        vm.iterator_of_object(&Value::Ref(self.id()))
    }

    pub(crate) fn call_next(&self, vm: &mut VM<'h>) -> RunResult<CallResult> {
        vm.next_of(&Value::Ref(self.id()))
    }
}
