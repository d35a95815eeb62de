//! A class. Dumps hold it, so names stay as they are. A class from format 1 has only the first three fields.

use monty_types::MontyUuid;
use serde::{Deserialize, Serialize};

use crate::{
    boundary_uuid::create_uuid,
    heap::{BorrowedHeapReadMut, HeapItem, HeapReadMut, HeapReader, heap_read_ref_as_field_mut},
    intern::Interns,
    language::{is_default, prelude::*},
};

/// What the instances of a class hold.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Layout {
    /// The builtin type that it inherits its storage from.
    pub base: Option<Builtins>,
    /// The nearest class that added storage. Bases can be combined only if these lie on one line.
    pub settled_by: Option<HeapId>,
    pub field_count: u32,
    pub lacks_dict: bool,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Class {
    pub name: EitherStr,
    namespace: Dict,
    uuid: Option<MontyUuid>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub qualname: Option<String>,
    /// Empty if the only base is `object`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bases: Vec<HeapId>,
    /// The method resolution order, without the class itself or `object`. The bases keep these alive.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ancestors: Vec<HeapId>,
    /// Its metaclass, unless that is `type`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub meta: Option<HeapId>,
    /// The engine's type that it stands behind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub builtin: Option<Builtins>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub layout: Layout,
    /// Puts `__subclasses__()` in the order of definition.
    #[serde(default, skip_serializing_if = "is_default")]
    pub serial: u32,
}

impl Class {
    pub fn new(name: EitherStr, namespace: Dict) -> Self {
        Self {
            name,
            namespace,
            uuid: None,
            qualname: None,
            bases: Vec::new(),
            ancestors: Vec::new(),
            meta: None,
            builtin: None,
            layout: Layout::default(),
            serial: 0,
        }
    }

    pub fn name(&self) -> &EitherStr {
        &self.name
    }

    pub fn namespace(&self) -> &Dict {
        &self.namespace
    }

    pub fn uuid(&self) -> Option<MontyUuid> {
        self.uuid
    }

    pub fn boundary_uuid(&mut self) -> MontyUuid {
        *self.uuid.get_or_insert_with(create_uuid)
    }

    /// The classes that it owns.
    pub fn parents(&self) -> impl Iterator<Item = HeapId> {
        self.bases.iter().copied().chain(self.meta)
    }
}

impl HeapItem for Class {
    fn py_dec_ref_ids(&mut self, stack: &mut Vec<HeapId>) {
        self.namespace.py_dec_ref_ids(stack);
        stack.extend(self.parents());
    }
}

/// Every change to a class's members goes through `members`, which forgets what has been looked up.
impl<'h> HeapReadMut<'h, Class> {
    pub(super) fn members(&self, heap: &mut HeapReader<'h>) -> BorrowedHeapReadMut<'_, 'h, Dict> {
        heap.language.lookups.clear();
        heap_read_ref_as_field_mut!(self, Class, namespace)
    }

    pub fn set_attr(&self, name: Value, value: Value, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
        self.members(vm.heap).set(name, value, vm)
    }

    pub fn set_interned_attr(
        &self,
        name: StringId,
        value: Value,
        heap: &mut HeapReader<'h>,
        interns: &Interns,
    ) -> Option<Value> {
        self.members(heap).set_interned_str(name, value, heap, interns)
    }

    pub fn pop_attr(&self, name: &Value, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
        let (key, value) = self.members(vm.heap).pop(name, vm)?.unzip();
        key.drop_with(vm);
        Ok(value)
    }
}

impl VM<'_> {
    #[inline]
    pub(crate) fn class(&self, id: HeapId) -> &Class {
        if let HeapData::Class(class) = self.heap.get(id) { class } else { unreachable!("not a class") }
    }

    pub(crate) fn class_mut(&mut self, id: HeapId) -> &mut Class {
        if let HeapData::Class(class) = self.heap.get_mut(id) { class } else { unreachable!("not a class") }
    }

    /// With no value, it deletes the member. Gives whether there was one before.
    pub(crate) fn write_member(&mut self, class: HeapId, name: Name<'_>, value: Option<Value>) -> RunResult<bool> {
        let class = self.heap.read_as::<Class>(class).expect("not a class");
        name.write(&class.members(self.heap), value, self)
    }
}
