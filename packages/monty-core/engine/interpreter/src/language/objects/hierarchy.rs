//! Makes classes, orders their ancestors, and answers `isinstance`.

use std::iter;

use super::{
    builtin_classes::{OBJECT, TYPE},
    class::{Class, Layout},
    descriptors::Slot,
};
use crate::{builtins::isinstance::isinstance_check, language::prelude::*};

/// Far above any real program's, and low enough that ordering them stays quick.
const MAX_ANCESTORS: usize = 1000;

fn is_final(of: Builtins) -> bool {
    use Type::{
        Bool, BuiltinFunction, Cell, Coroutine, Ellipsis, Function, Method, NoneType, NotImplementedType, Range,
        ReMatch, RePattern, Slice, Traceback, WalkGenerator,
    };
    matches!(
        of,
        Builtins::Type(
            Bool | BuiltinFunction
                | Cell
                | Coroutine
                | Ellipsis
                | Function
                | Method
                | NoneType
                | NotImplementedType
                | Range
                | ReMatch
                | RePattern
                | Slice
                | Traceback
                | WalkGenerator
        )
    )
}

impl VM<'_> {
    pub(super) fn register_class(&mut self, mut class: Class) -> HeapId {
        let language = &mut self.heap.language;
        language.classes_made += 1;
        class.serial = language.classes_made;
        let id = self.heap.allocate(HeapData::Class(Box::new(class)));
        self.heap.language.classes.insert(id);
        // The slot may have held another class.
        self.heap.language.lookups.clear();
        id
    }

    /// The class and its ancestors, without `object`.
    pub(crate) fn lineage(&self, class: HeapId) -> impl Iterator<Item = HeapId> {
        let class_data = self.class(class);
        iter::once(class).filter(|_| class_data.builtin != Some(OBJECT)).chain(class_data.ancestors.iter().copied())
    }

    #[inline]
    pub(crate) fn is_subtype(&self, class: HeapId, parent: HeapId) -> bool {
        class == parent || self.class(class).ancestors.contains(&parent) || self.class(parent).builtin == Some(OBJECT)
    }

    pub(crate) fn inherits(&self, class: HeapId, from: Builtins) -> bool {
        from == OBJECT || self.lineage(class).any(|ancestor| self.class(ancestor).builtin == Some(from))
    }

    /// The C3 order: each class comes before its parents, and bases keep their order.
    pub(super) fn linearize(&self, bases: &[HeapId]) -> Option<Vec<HeapId>> {
        if let [only] = bases {
            return Some(self.lineage(*only).collect());
        }
        let lines: Vec<Vec<_>> = bases.iter().map(|base| self.lineage(*base).collect()).collect();
        let mut lines: Vec<&[HeapId]> = lines.iter().map(Vec::as_slice).chain([bases]).collect();
        let mut order = Vec::new();
        loop {
            lines.retain(|line| !line.is_empty());
            if lines.is_empty() {
                return Some(order);
            }
            let next = lines.iter().map(|line| line[0]).find(|head| !lines.iter().any(|it| it[1..].contains(head)))?;
            order.push(next);
            lines.iter_mut().for_each(|line| *line = line.strip_prefix(&[next]).unwrap_or(line));
        }
    }

    /// Gives the bases without `object`, and the ancestors.
    fn check_bases(&mut self, values: &[Value]) -> RunResult<(Vec<HeapId>, Vec<HeapId>)> {
        let mut bases = Vec::new();
        for value in values {
            let base = self.as_class(value).ok_or_else(|| ExcType::type_error("bases must be types"))?;
            let name = self.class(base).name.as_str(self.interns);
            if self.class(base).builtin.is_some_and(is_final) {
                return Err(ExcType::type_error(format!("type '{name}' is not an acceptable base type")));
            }
            if bases.contains(&base) {
                return Err(ExcType::type_error(format!("duplicate base class {name}")));
            }
            bases.push(base);
        }
        let names: Vec<_> = bases.iter().map(|base| self.class(*base).name.as_str(self.interns)).collect();
        let conflict =
            format!("Cannot create a consistent method resolution order (MRO) for bases {}", names.join(", "));
        bases.pop_if(|last| self.class(*last).builtin == Some(OBJECT));
        if bases.iter().map(|base| self.lineage(*base).count()).sum::<usize>() > MAX_ANCESTORS {
            return Err(ExcType::type_error(format!("a class can have at most {MAX_ANCESTORS} ancestors")));
        }
        let is_object_early = bases.iter().any(|base| self.class(*base).builtin == Some(OBJECT));
        let ancestors =
            self.linearize(&bases).filter(|_| !is_object_early).ok_or_else(|| ExcType::type_error(conflict))?;
        Ok((bases, ancestors))
    }

    fn inherited_layout(&self, bases: &[HeapId]) -> RunResult<Layout> {
        let mut layout = Layout::default();
        for other in bases.iter().map(|base| self.class(*base).layout) {
            match (layout.settled_by, other.settled_by) {
                (_, None) => {}
                (Some(ours), Some(theirs)) if self.is_subtype(ours, theirs) => {}
                (Some(ours), Some(theirs)) if !self.is_subtype(theirs, ours) => {
                    return Err(ExcType::type_error("multiple bases have instance lay-out conflict"));
                }
                _ => layout = other,
            }
        }
        Ok(Layout { lacks_dict: bases.iter().all(|base| self.class(*base).layout.lacks_dict), ..layout })
    }

    /// `slots` is `None` for a class that has no `__slots__`.
    pub(crate) fn new_class(
        &mut self,
        meta: HeapId,
        name: String,
        bases: &[Value],
        names: Vec<(Value, Value)>,
        slots: Option<Vec<String>>,
    ) -> RunResult<HeapId> {
        let checked =
            self.check_bases(bases).and_then(|(bases, order)| Ok((self.inherited_layout(&bases)?, bases, order)));
        let (mut layout, bases, ancestors) = match checked {
            Ok(checked) => checked,
            Err(error) => return self.fail(names, error),
        };
        layout.lacks_dict &= slots.as_ref().is_some_and(|slots| !slots.iter().any(|slot| slot == "__dict__"));
        let mut class = Class::new(EitherStr::Heap(name), Dict::from_pairs(names, self)?);
        (class.bases, class.ancestors) = (bases, ancestors);
        class.meta = Some(meta).filter(|meta| self.class(*meta).builtin != Some(TYPE));
        class.parents().for_each(|parent| self.heap.inc_ref(parent));
        let id = self.register_class(class);
        for slot in slots.iter().flatten().filter(|slot| !["__dict__", "__weakref__"].contains(&slot.as_str())) {
            let body = Body::Slot(Slot::Named { index: layout.field_count, name: slot.as_str().into() });
            let descriptor = Value::Ref(self.new_builtin_instance(Type::MemberDescriptor, body));
            self.write_member(id, Name::passing(slot), Some(descriptor))?;
            layout.field_count += 1;
            layout.settled_by = Some(id);
        }
        self.class_mut(id).layout = layout;
        Ok(id)
    }

    pub(crate) fn subclasses(&self, parent: HeapId) -> Vec<HeapId> {
        let is_object = self.class(parent).builtin == Some(OBJECT);
        let is_child = |id: &HeapId| {
            matches!(self.heap.try_get(*id), Some(HeapData::Class(class))
                if class.bases.contains(&parent) || (is_object && class.bases.is_empty() && *id != parent))
        };
        let mut children: Vec<_> = self.heap.language.classes.iter().copied().filter(is_child).collect();
        children.sort_by_key(|child| self.class(*child).serial);
        children
    }

    /// Gives a class other bases, and with them its metaclass and storage.
    pub(crate) fn set_bases(&mut self, id: HeapId, values: &[Value]) -> RunResult<()> {
        let (bases, ancestors) = self.check_bases(values)?;
        if ancestors.contains(&id) {
            return Err(ExcType::type_error("a __bases__ item causes an inheritance cycle"));
        }
        let layout = self.inherited_layout(&bases)?;
        let meta = self.class(id).meta.or_else(|| bases.iter().find_map(|base| self.class(*base).meta));
        let old: Vec<_> = self.class(id).parents().collect();
        let class = self.class_mut(id);
        (class.bases, class.ancestors, class.meta) = (bases, ancestors, meta);
        if class.layout.settled_by != Some(id) {
            class.layout = Layout { lacks_dict: class.layout.lacks_dict, ..layout };
        }
        self.class(id).parents().for_each(|parent| self.heap.inc_ref(parent));
        self.heap.language.classes.insert(id);
        self.heap.language.lookups.clear();
        let mut heirs = self.subclasses(id);
        while let Some(heir) = heirs.pop() {
            let bases = self.class(heir).bases.clone();
            let every_ancestor = || bases.iter().flat_map(|base| self.lineage(*base)).collect();
            self.class_mut(heir).ancestors = self.linearize(&bases).unwrap_or_else(every_ancestor);
            heirs.extend(self.subclasses(heir));
        }
        old.into_iter().for_each(|parent| self.heap.dec_ref(parent));
        Ok(())
    }

    /// `isinstance`, or `None` if Python code has to decide.
    pub(crate) fn quick_isinstance(&mut self, value: &Value, kinds: &Value) -> RunResult<Option<bool>> {
        let own_class = self.object_class(value);
        match (kinds, self.data(kinds)) {
            (Value::Builtin(Builtins::Type(kind)), _) if own_class.is_none() && *kind != Type::Iterator => {
                return Ok(Some(match self.engine_type(value) {
                    Builtins::Type(own) => own.is_instance_of(*kind),
                    _ => *kind == Type::Object,
                }));
            }
            (_, Some(HeapData::Tuple(tuple))) => {
                let choices: Vec<_> = tuple.as_slice().iter().map(Value::borrowed).collect();
                let mut vm = self.recursion_guard()?;
                for choice in &choices {
                    match vm.quick_isinstance(value, choice)? {
                        Some(false) => {}
                        answer => return Ok(answer),
                    }
                }
                return Ok(Some(false));
            }
            (_, Some(HeapData::Union(_) | HeapData::Instance(_))) => return Ok(None),
            _ => {}
        }
        let Some(kind) = self.as_class(kinds) else { return isinstance_check(value, kinds, self).map(Some) };
        let class = self.class_of(value);
        if class != kind && self.class(kind).meta.is_some_and(|meta| self.overrides(meta, "__instancecheck__")) {
            return Ok(None);
        }
        let is_subtype = self.is_subtype(class, kind);
        // An object may claim another class.
        Ok((is_subtype || own_class.is_none() || !self.overrides(class, "__class__")).then_some(is_subtype))
    }
}
