//! Classes and their members.

use std::mem;

use super::{Answer, Intrinsic, answer};
use crate::language::{
    objects::builtin_classes::{OBJECT, TYPE},
    prelude::*,
};

pub(super) fn call(intrinsic: Intrinsic, vm: &mut VM<'_>, args: &[Value]) -> Answer {
    use Intrinsic::*;
    match (intrinsic, args) {
        (IsSubtype, [class, parent]) => {
            let classes = vm.as_class(class).zip(vm.as_class(parent));
            answer(class.is(parent) || classes.is_some_and(|(class, parent)| vm.is_subtype(class, parent)))
        }
        (Lookup | OwnMember, [class, name, _]) | (Overrides, [class, name]) => {
            let name = vm.attribute_name(name)?;
            let name = Name::of(&name, vm.interns);
            // The engine's named tuples and the host's classes have no class object.
            let member = match (intrinsic, vm.as_class(class)) {
                (Overrides, class) => return answer(class.is_some_and(|class| vm.overrides(class, name))),
                (_, None) => None,
                (Lookup, Some(class)) => vm.lookup(class, name)?,
                (_, Some(class)) => vm.own_member(class, name)?,
            };
            answer(vm.own(member.as_ref().unwrap_or(&args[2])))
        }
        (OwnNames, [class]) => {
            let names = vm.as_class(class).map(|class| vm.own_names(class));
            answer(vm.list(names.unwrap_or_default()))
        }
        (SetOwnMember, [class, name, new @ ..]) => {
            let (class, name) = (changeable(vm, class)?, vm.attribute_name(name)?);
            vm.write_member(class, Name::of(&name, vm.interns), new.first().map(|new| vm.own(new)))?;
            answer(Value::None)
        }
        (NewClass, [meta, name, bases, names, slots]) => {
            let slots = match slots {
                Value::None => None,
                _ => Some(vm.as_items(slots)?.iter().map(|slot| vm.string(slot)).collect::<RunResult<_>>()?),
            };
            let bases: Vec<_> = vm.as_items(bases)?.iter().map(Value::borrowed).collect();
            let (meta, name, names) = (vm.expect_class(meta)?, vm.string(name)?, vm.pairs(names)?);
            answer(Value::Ref(vm.new_class(meta, name, &bases, names, slots)?))
        }
        (ClassInfo, [class, what]) => {
            let what = vm.string(what)?;
            match vm.as_class(class) {
                Some(class) => info(vm, class, &what).map_or(Ok(None), answer),
                None => foreign_info(vm, class, &what),
            }
        }
        (RenameClass, [class, name, qualname]) => {
            let (class, name, qualname) = (changeable(vm, class)?, vm.string(name)?, vm.string(qualname)?);
            let class = vm.class_mut(class);
            class.qualname = (qualname != name).then_some(qualname);
            class.name = EitherStr::Heap(name);
            answer(Value::None)
        }
        (SetBases, [class, bases]) => {
            let class = changeable(vm, class)?;
            let bases: Vec<_> = vm.as_items(bases)?.iter().map(Value::borrowed).collect();
            vm.set_bases(class, &bases)?;
            answer(Value::None)
        }
        (SetClass, [value, class]) => {
            let class = vm.expect_class(class)?;
            let old = match vm.as_class(value) {
                Some(_) => {
                    let (own, meta) =
                        (changeable(vm, value)?, Some(class).filter(|it| vm.class(*it).builtin != Some(TYPE)));
                    meta.inspect(|meta| vm.heap.inc_ref(*meta));
                    mem::replace(&mut vm.class_mut(own).meta, meta)
                }
                None => {
                    let instance = vm.expect_instance(value)?;
                    vm.heap.inc_ref(class);
                    Some(mem::replace(&mut vm.instance_mut(instance).class, class))
                }
            };
            vm.heap.language.lookups.clear();
            old.map(Value::Ref).drop_with(vm);
            answer(Value::None)
        }
        (BuiltinType, [name]) if let Ok(of) = name.to_str(vm)?.parse() => answer(Value::Builtin(Builtins::Type(of))),
        (BuiltinType, [name]) if let Ok(kind) = name.to_str(vm)?.parse() => {
            answer(Value::Builtin(Builtins::ExcType(kind)))
        }
        _ => Ok(None),
    }
}

fn changeable(vm: &mut VM<'_>, class: &Value) -> RunResult<HeapId> {
    let class = vm.expect_class(class)?;
    match vm.class(class).builtin {
        Some(of) => Err(ExcType::type_error(format!("cannot change the immutable type '{}'", of.full_name()))),
        None => Ok(class),
    }
}

fn info(vm: &VM<'_>, id: HeapId, what: &str) -> Option<Value> {
    let class = vm.class(id);
    let name = class.name.as_str(vm.interns);
    let object = || Value::Builtin(OBJECT);
    let values = |classes: Vec<HeapId>| classes.into_iter().map(|class| vm.class_value(class));
    Some(match what {
        "name" => vm.text(name),
        "qualname" => vm.text(class.qualname.as_deref().unwrap_or(name)),
        "full_name" => vm.text(class.builtin.map_or(name, |of| of.full_name())),
        "bases" if class.bases.is_empty() && class.builtin != Some(OBJECT) => vm.tuple([object()]),
        "bases" => vm.tuple(values(class.bases.clone())),
        "mro" => vm.tuple(values(vm.lineage(id).collect()).chain([object()])),
        "subclasses" => vm.list(values(vm.subclasses(id))),
        "builtin_base" => class.layout.base.map_or_else(object, Value::Builtin),
        "wraps" => class.layout.base.is_some_and(|base| !base.has_instances()).into(),
        "layout" => {
            let settled_by = class.layout.settled_by.map_or(Value::None, |it| vm.class_value(it));
            vm.tuple([settled_by, class.layout.lacks_dict.into()])
        }
        "is_builtin" => class.builtin.is_some().into(),
        _ => return None,
    })
}

fn foreign_info(vm: &mut VM<'_>, class: &Value, what: &str) -> Answer {
    let parent = match vm.data(class) {
        Some(HeapData::NamedTupleClass(_)) => Some(Value::Builtin(Builtins::Type(Type::Tuple))),
        Some(HeapData::HostClassType(_)) => None,
        _ => return Err(vm.expected("a class", class)),
    };
    match what {
        "name" | "qualname" | "full_name" => vm.engine_attribute(class, "__name__".into()),
        "bases" => answer(vm.tuple([parent.unwrap_or(Value::Builtin(OBJECT))])),
        "mro" => answer(vm.tuple([vm.own(class)].into_iter().chain(parent).chain([Value::Builtin(OBJECT)]))),
        "subclasses" => answer(vm.list([])),
        "is_builtin" | "wraps" => answer(false),
        _ => Ok(None),
    }
}
