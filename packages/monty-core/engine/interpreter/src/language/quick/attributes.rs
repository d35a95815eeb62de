//! Attributes and methods of instances whose class does nothing special with them.

use std::mem;

use super::Quick;
use crate::{
    bytecode::op::Opcode,
    language::{
        objects::descriptors::{GETTER, SETTER, Slot},
        prelude::*,
        vm::frames::Role,
    },
};

const REMEMBERED: usize = 256;

/// What a class makes of one name. The values are borrowed from the class.
#[derive(Debug, Default)]
enum Meaning {
    /// The instance's own attribute comes first, and then this plain value, if there is one.
    Data(Option<Value>),
    Method(Value),
    Field(usize),
    Property(HeapId),
    #[default]
    Other,
}

#[derive(Debug, Default)]
pub(crate) struct Access {
    /// The generation of the lookups that it came from, the class and the name.
    key: (u64, usize, usize),
    hash: u64,
    meaning: Meaning,
    can_assign: bool,
}

impl VM<'_> {
    /// Gives the instance on top of the stack, and the number of what is known about this name on its class.
    #[inline(always)]
    fn access(&mut self, name: StringId) -> Quick<(HeapId, usize)> {
        let id = self.operand(0).ref_id()?;
        let HeapData::Instance(instance) = self.heap.get(id) else { return None };
        let (class, language) = (instance.class, &self.heap.language);
        let key = (language.lookups.generation, class.index(), name.index());
        let number = (key.1.wrapping_mul(37) + key.2) % REMEMBERED;
        if language.accesses.get(number).is_none_or(|known| known.key != key) {
            let access = self.work_out_access(id, name)?;
            let accesses = &mut self.heap.language.accesses;
            accesses.resize_with(REMEMBERED, Access::default);
            accesses[number] = Access { key, ..access };
        }
        Some((id, number))
    }

    #[inline(never)]
    fn work_out_access(&mut self, id: HeapId, name: StringId) -> Quick<Access> {
        let (class, hash, name) =
            (self.instance(id).class, self.interns.str_hash(name).raw(), Name::interned(name, self.interns));
        let layout = self.class(class).layout;
        if self.overrides(class, "__getattribute__")
            || matches!(layout.base, Some(Builtins::Type(Type::Super | Type::Module)))
        {
            return Some(Access::default());
        }
        let member = match self.owner_of(class, name) {
            Some(owner) => Some(name.read(self.class(owner).namespace(), self)?.borrowed()),
            None => None,
        };
        let meaning = match member.as_ref().map(|member| (member, self.as_instance(member))) {
            Some((member, _)) if self.is_method_like(member) => Meaning::Method(member.borrowed()),
            Some((_, Some(Instance { body: Body::Slot(Slot::Named { index, .. }), .. }))) => {
                Meaning::Field(*index as usize)
            }
            Some((Value::Ref(property), Some(it)))
                if self.class(it.class).builtin == Some(Builtins::Type(Type::Property)) =>
            {
                if self.overrides(class, "__getattr__") { Meaning::Other } else { Meaning::Property(*property) }
            }
            Some((_, Some(_))) => Meaning::Other,
            _ => Meaning::Data(member),
        };
        let has_room =
            matches!(meaning, Meaning::Field(_)) || (matches!(meaning, Meaning::Data(_)) && !layout.lacks_dict);
        Some(Access { key: (0, 0, 0), hash, meaning, can_assign: has_room && !self.overrides(class, "__setattr__") })
    }

    /// Where the instance has the attribute, or that it has none.
    #[inline(always)]
    fn own_attribute(
        &self,
        id: HeapId,
        name: StringId,
        hash: u64,
    ) -> Quick<Option<(crate::types::hash_table::Slot, &Value)>> {
        let table = &self.attributes(id).table;
        let Some(slot) = table.find(hash, |_| true) else { return Some(None) };
        let entry = table.entry(&slot);
        matches!(entry.key, Value::InternString(key) if key == name).then_some(Some((slot, &entry.value)))
    }

    #[inline]
    pub(super) fn attribute_quickly(&mut self, name: StringId) -> Quick<Value> {
        let (id, number) = self.access(name)?;
        let access = &self.heap.language.accesses[number];
        let value = match &access.meaning {
            Meaning::Data(shared) => self.own_attribute(id, name, access.hash)?.map(|(_, own)| own).or(shared.as_ref()),
            Meaning::Field(index) => self.instance(id).field(*index),
            _ => None,
        };
        value.map(|value| self.own(value))
    }

    #[inline(never)]
    pub(super) fn read_property(&mut self, name: StringId) -> Quick<RunResult<()>> {
        let (_, number) = self.access(name)?;
        let Meaning::Property(property) = self.heap.language.accesses[number].meaning else { return None };
        self.enter_in_place(&self.field(property, GETTER), 1, 0)
    }

    #[inline(never)]
    pub(super) fn write_property(&mut self, name: StringId) -> Quick<RunResult<()>> {
        let (id, number) = self.access(name)?;
        let Meaning::Property(property) = self.heap.language.accesses[number].meaning else { return None };
        if self.overrides(self.instance(id).class, "__setattr__") {
            return None;
        }
        let swap = |vm: &mut Self| vm.stack.last_chunk_mut::<2>().map(|top| top.swap(0, 1));
        swap(self)?;
        let entered = self.enter_in_place(&self.field(property, SETTER), 2, 0);
        match entered {
            Some(Ok(())) => self.current_frame.role.caller = Role::Discard,
            Some(Err(_)) => {}
            None => swap(self)?,
        }
        entered
    }

    /// Does a call of `super` and the `LoadMethod` after it as one step, with no object between them.
    #[inline(never)]
    pub(super) fn method_of_super(&mut self) -> Quick {
        let &[opcode, low, high] = self.current_frame.bytecode[self.current_frame.ip..].first_chunk()?;
        if opcode != Opcode::LoadMethod as u8 {
            return None;
        }
        let name = Name::interned(StringId::from_index(u16::from_le_bytes([low, high])), self.interns);
        let (after, receiver) = self.implied_super().ok()?;
        let (after, start) = (self.as_class(&after)?, self.object_class(&receiver)?);
        let later = self.lineage(start).skip_while(|class| *class != after).skip(1).map(|class| self.class(class));
        let method =
            later.take_while(|class| class.builtin.is_none()).find_map(|class| name.read(class.namespace(), self))?;
        let method = self.is_method_like(method).then(|| self.own(method))?;
        self.current_frame.ip += 3;
        self.conclude_with::<1>(method)?;
        self.conclude_with::<0>(self.own(&receiver))
    }

    #[inline]
    pub(super) fn set_attribute_quickly(&mut self, name: StringId) -> Quick {
        let (id, number) = self.access(name)?;
        let access = Some(&self.heap.language.accesses[number]).filter(|access| access.can_assign)?;
        let (new, depth) = (self.operand(1).borrowed(), self.stack.len() - 2);
        if let Meaning::Field(index) = access.meaning {
            self.set_field(id, index, new);
            self.stack[depth] = Value::None;
        } else {
            let hash = access.hash;
            let slot = self.own_attribute(id, name, hash)?.map(|(slot, _)| slot);
            let attributes = self.attributes_mut(id);
            attributes.contains_refs |= new.ref_id().is_some();
            self.stack[depth] = match slot {
                Some(slot) => mem::replace(&mut attributes.table.entry_mut(&slot).value, new),
                None => {
                    attributes.table.push(crate::types::dict::DictEntry {
                        key: Value::InternString(name),
                        value: new,
                        hash,
                    });
                    Value::None
                }
            };
        }
        (0..2).for_each(|_| self.discard());
        Some(())
    }

    /// As `load_method`.
    #[inline]
    pub(super) fn method_quickly(&mut self, name: StringId) -> Quick {
        let callee = match (self.operand(0), self.data(self.operand(0))) {
            (Value::InternString(_), _)
            | (_, Some(HeapData::Str(_) | HeapData::List(_) | HeapData::Dict(_) | HeapData::Set(_))) => {
                let known = self.heap.language.names.get(name.index())?.membership?;
                Some(Value::InternString(name)).filter(|_| !known.is_python && !known.is_special)?
            }
            _ => {
                let (id, number) = self.access(name)?;
                let Access { meaning: Meaning::Method(method), hash, .. } = &self.heap.language.accesses[number] else {
                    return None;
                };
                self.own_attribute(id, name, *hash)?.is_none().then(|| self.own(method))?
            }
        };
        let receiver = mem::replace(self.stack.last_mut()?, callee);
        self.conclude_with::<0>(receiver)
    }
}
