//! Finds a member along a class's ancestors, and remembers the answer until any class changes.

use super::{
    builtin_classes::{OBJECT, TYPE},
    native_method::NativeMethod,
};
use crate::{
    heap::HeapReadMut,
    intern::Interns,
    language::{
        library::{Member, library},
        prelude::*,
    },
};

/// The name of an attribute.
#[derive(Clone, Copy)]
pub(crate) struct Name<'n> {
    pub text: &'n str,
    pub id: Option<StringId>,
    /// Whether the text stays at its address for the whole session, so that the address can stand for it.
    is_lasting: bool,
}

impl From<&'static str> for Name<'_> {
    #[inline]
    fn from(text: &'static str) -> Self {
        Self { text, id: None, is_lasting: true }
    }
}

impl<'n> Name<'n> {
    #[inline]
    pub fn interned(id: StringId, interns: &'n Interns) -> Self {
        Self { text: interns.get_str(id), id: Some(id), is_lasting: true }
    }

    pub fn passing(text: &'n str) -> Self {
        Self { text, id: None, is_lasting: false }
    }

    pub fn of(name: &'n EitherStr, interns: &'n Interns) -> Self {
        name.string_id().map_or_else(|| Self::passing(name.as_str(interns)), |id| Self::interned(id, interns))
    }

    pub fn to_value(self, vm: &VM<'_>) -> Value {
        self.id.map_or_else(|| vm.text(self.text), Value::InternString)
    }

    pub fn to_either(self) -> EitherStr {
        self.id.map_or_else(|| EitherStr::Heap(self.text.to_owned()), EitherStr::Interned)
    }

    #[inline]
    pub fn read<'d>(self, dict: &'d Dict, vm: &VM<'_>) -> Option<&'d Value> {
        match self.id {
            _ if dict.is_empty() => None,
            Some(id) => dict.get_interned(id, vm.heap, vm.interns),
            None => dict.get_by_str(self.text, vm.heap, vm.interns),
        }
    }

    /// With no value, it deletes the entry. Gives whether there was one before.
    pub fn write<'h>(self, dict: &HeapReadMut<'h, Dict>, value: Option<Value>, vm: &mut VM<'h>) -> RunResult<bool> {
        let old = match (value, self.id) {
            (Some(value), Some(id)) => dict.set_interned_str(id, value, vm.heap, vm.interns),
            (Some(value), None) => dict.set(self.to_value(vm), value, vm)?,
            (None, _) => {
                let key = self.to_value(vm);
                defer_drop!(key, vm);
                let (key, value) = dict.pop(key, vm)?.unzip();
                key.drop_with(vm);
                value
            }
        };
        let was_there = old.is_some();
        old.drop_with(vm);
        Ok(was_there)
    }
}

const CACHE_ENTRIES: usize = 512;

#[derive(Debug, Default)]
pub(crate) struct LookupCache {
    entries: Vec<CacheEntry>,
    /// Entries of earlier generations are stale.
    pub generation: u64,
}

#[derive(Debug, Default)]
struct CacheEntry {
    /// The generation, the class, and the address and length of the name.
    key: (u64, usize, usize, usize),
    owner: Option<HeapId>,
    /// Borrowed from the owner. It is `None` until a member of a builtin class has been loaded.
    member: Option<Value>,
}

impl LookupCache {
    pub fn clear(&mut self) {
        self.generation += 1;
    }
}

impl VM<'_> {
    fn library_member(&self, class: HeapId, name: &str) -> Option<Member> {
        library().members.get(self.class(class).builtin?.full_name())?.get(name).copied()
    }

    /// The ancestor that has the member, other than `object`. It loads nothing.
    pub(crate) fn search(&self, class: HeapId, name: Name<'_>) -> Option<HeapId> {
        self.lineage(class).find(|ancestor| self.has_own_member(*ancestor, name))
    }

    fn has_own_member(&self, class: HeapId, name: Name<'_>) -> bool {
        name.read(self.class(class).namespace(), self).is_some() || self.library_member(class, name.text).is_some()
    }

    /// The ancestor that has the member, and the member if it is loaded.
    #[inline]
    fn find(&mut self, class: HeapId, name: Name<'_>) -> Option<(HeapId, Option<Value>)> {
        let cache = &self.heap.language.lookups;
        let address = name.text.as_ptr() as usize;
        let key = (cache.generation, class.index(), address, name.text.len());
        let slot = (address ^ (address >> 7) ^ class.index().wrapping_mul(31)) % CACHE_ENTRIES;
        match cache.entries.get(slot) {
            Some(entry) if entry.key == key && name.is_lasting => {
                entry.owner.map(|owner| (owner, entry.member.as_ref().map(Value::borrowed)))
            }
            _ => self.find_and_remember(class, name, slot, key),
        }
    }

    fn find_and_remember(
        &mut self,
        class: HeapId,
        name: Name<'_>,
        slot: usize,
        key: (u64, usize, usize, usize),
    ) -> Option<(HeapId, Option<Value>)> {
        let owner = self.search(class, name).or_else(|| {
            let object = self.builtin_class(OBJECT);
            self.has_own_member(object, name).then_some(object)
        });
        let member = owner.and_then(|owner| name.read(self.class(owner).namespace(), self)).map(Value::borrowed);
        if name.is_lasting {
            let entries = &mut self.heap.language.lookups.entries;
            entries.resize_with(CACHE_ENTRIES, CacheEntry::default);
            entries[slot] = CacheEntry { key, owner, member: member.as_ref().map(Value::borrowed) };
        }
        owner.map(|owner| (owner, member))
    }

    #[inline]
    pub(crate) fn owner_of<'n>(&mut self, class: HeapId, name: impl Into<Name<'n>>) -> Option<HeapId> {
        self.find(class, name.into()).map(|(owner, _)| owner)
    }

    /// Borrows the member that a class has or inherits.
    #[inline]
    pub(crate) fn lookup<'n>(&mut self, class: HeapId, name: impl Into<Name<'n>>) -> RunResult<Option<Value>> {
        let name = name.into();
        match self.find(class, name) {
            None => Ok(None),
            Some((_, Some(member))) => Ok(Some(member)),
            Some((owner, None)) => self.own_member(owner, name),
        }
    }

    /// Whether the class has the member from anywhere but `object` and `type`.
    #[inline]
    pub(crate) fn overrides<'n>(&mut self, class: HeapId, name: impl Into<Name<'n>>) -> bool {
        self.owner_of(class, name).is_some_and(|owner| !matches!(self.class(owner).builtin, Some(OBJECT | TYPE)))
    }

    /// Borrows a member that the class itself has. That of a builtin class comes from the library the first time.
    pub(crate) fn own_member(&mut self, class: HeapId, name: Name<'_>) -> RunResult<Option<Value>> {
        if let Some(member) = name.read(self.class(class).namespace(), self) {
            return Ok(Some(member.borrowed()));
        }
        let (Some(member), Some(owner)) = (self.library_member(class, name.text), self.class(class).builtin) else {
            return Ok(None);
        };
        let id = self.intern(name.text);
        let member = match member {
            Member::Python(definition) => self.evaluate_definition(definition)?,
            Member::Native { is_of_class } => {
                self.native_method(NativeMethod { owner, name: id, is_of_class, is_direct: false })
            }
        };
        let borrowed = member.borrowed();
        self.write_member(class, Name::interned(id, self.interns), Some(member))?;
        Ok(Some(borrowed))
    }

    pub(crate) fn own_names(&self, class: HeapId) -> Vec<Value> {
        let class = self.class(class);
        match class.builtin {
            None => class.namespace().iter().map(|(name, _)| self.own(name)).collect(),
            Some(of) => {
                let mut names: Vec<_> =
                    library().members.get(of.full_name()).into_iter().flat_map(|it| it.keys()).collect();
                names.sort_unstable();
                names.into_iter().map(|name| self.text(name)).collect()
            }
        }
    }
}
