//! Instances and their attributes, and the engine's own functions.

use std::mem;

use monty_types::MontyObject;

use super::{Answer, Intrinsic, answer};
use crate::{
    args::KwargsValues,
    language::{library::library, objects::descriptors::Slot, prelude::*},
    object_bridge::MontyObjectExt,
};

pub(super) fn call(intrinsic: Intrinsic, vm: &mut VM<'_>, args: &[Value]) -> Answer {
    use Intrinsic::*;
    match (intrinsic, args) {
        (Sift, [heap, Value::Int(place), Value::Bool(is_falling)]) => {
            answer(usize::try_from(*place).ok().and_then(|place| vm.sift(heap, place, *is_falling)).is_some())
        }
        (LimitIntDigits, [Value::Int(digits)]) => {
            vm.heap.language.settings.int_digits = u32::try_from(*digits).ok();
            vm.heap.language.activate();
            answer(Value::None)
        }
        (CallSpecial, [value, name, rest @ ..]) => {
            let name = vm.attribute_name(name)?;
            match vm.call_special(value, Name::of(&name, vm.interns), ArgValues::positional(vm.own_all(rest)))? {
                Ok(result) => Ok(Some(result)),
                Err(unused) => {
                    unused.drop_with(vm);
                    answer(Value::NotImplemented)
                }
            }
        }
        (Unwrap, [value]) => answer(vm.own(&vm.unwrapped(value))),
        (Utf8, [value]) => {
            let bytes = match (value, vm.data(value)) {
                (Value::InternBytes(id), _) => vm.interns.get_bytes(*id),
                (_, Some(HeapData::Bytes(bytes))) => bytes.as_slice(),
                _ => {
                    let Some(text) = vm.plain_text(value) else { return answer(Value::None) };
                    vm.heap.tracker.check_allocation(text.len())?;
                    return answer(vm.allocate(HeapData::Bytes(crate::types::Bytes::new(text.as_bytes().to_vec()))));
                }
            };
            vm.heap.tracker.check_allocation(bytes.len())?;
            answer(str::from_utf8(bytes).map_or(Value::None, |text| vm.text(text)))
        }
        (IsScripted, [value]) => answer(vm.is_scripted(value)),
        (NewInstance, [class]) => {
            let class = vm.expect_class(class)?;
            answer(Value::Ref(vm.new_object(class, Body::Plain)))
        }
        (Wrap, [class, value]) => {
            let (class, body) = (vm.expect_class(class)?, wrapped(vm, value)?);
            answer(Value::Ref(vm.new_object(class, body)))
        }
        (Rewrap, [instance, value]) => {
            let id = vm.expect_instance(instance)?;
            if !matches!(vm.instance(id).body, Body::Plain | Body::Wrapped(_)) {
                return Ok(None);
            }
            let body = wrapped(vm, value)?;
            if let Body::Wrapped(old) = mem::replace(&mut vm.instance_mut(id).body, body) {
                old.drop_with(vm);
            }
            answer(Value::None)
        }
        (Field | Item, [Value::Int(index)]) => {
            let index = u16::try_from(*index).map_err(|_| ExcType::value_error("too many fields"))?.into();
            let slot = if intrinsic == Field { Slot::Optional(index) } else { Slot::Item(index) };
            answer(Value::Ref(vm.new_builtin_instance(Type::MemberDescriptor, Body::Slot(slot))))
        }
        (GetField, [value, Value::Int(index @ 0..=255)]) => {
            vm.modernize(value);
            answer(vm.holder(value).map_or(Value::None, |holder| vm.own(&vm.field(holder, *index as usize))))
        }
        (SetField, [value, Value::Int(index @ 0..=255), new]) => {
            vm.modernize(value);
            let holder = vm.ensure_holder(value).ok_or_else(|| vm.expected("an instance", value))?;
            vm.set_field(holder, *index as usize, vm.own(new));
            answer(Value::None)
        }
        (InstanceDict, [value]) => {
            vm.modernize(value);
            let class = vm.class_of(value);
            let holder = (!vm.class(class).layout.lacks_dict).then(|| vm.ensure_holder(value)).flatten();
            answer(holder.map(|holder| vm.share_attributes(holder)).map_or(Value::None, |dict| vm.own_id(dict)))
        }
        (SetInstanceDict, [value, dict]) => {
            let dict = vm.expect_dict(dict)?;
            let holder = vm.ensure_holder(value).ok_or_else(|| vm.expected("an instance", value))?;
            let old = vm.share_attributes(holder);
            vm.heap.inc_ref(dict);
            vm.instance_mut(holder).dict = Some(dict);
            vm.heap.dec_ref(old);
            answer(Value::None)
        }
        (GenericGetattr | NativeAttribute, [value, name]) => {
            let name = vm.attribute_name(name)?;
            let name = Name::of(&name, vm.interns);
            let found = match intrinsic {
                GenericGetattr => vm.generic_attribute(value, name)?,
                _ => vm.engine_attribute(&vm.unwrapped(value), name)?,
            };
            found.map(Some).ok_or_else(|| vm.missing_attribute(value, name.text))
        }
        (GenericSetattr, [value, name, _]) | (GenericDelattr, [value, name]) => {
            let name = vm.attribute_name(name)?;
            vm.generic_write(value, Name::of(&name, vm.interns), args.get(2)).map(Some)
        }
        (Bind, [member, instance, owner]) => {
            let owner = vm.as_class(owner).unwrap_or_else(|| vm.class_of(instance));
            vm.bind(member, Some(instance).filter(|it| !matches!(it, Value::None)), owner).map(Some)
        }
        (WriteSlot, [descriptor, instance, new @ ..]) => {
            vm.write_descriptor(descriptor, instance, new.first()).map(Some)
        }
        (NativeMethod, [value, name]) => {
            let name = vm.attribute_name(name)?;
            let name = name.string_id().unwrap_or_else(|| vm.intern(name.as_str(vm.interns)));
            answer(vm.engine_method(value, name, true))
        }
        (CallNative, [native, positional, keywords]) => {
            let keywords = KwargsValues::Pairs(vm.pairs(keywords)?);
            let args = ArgValues::from_parts(vm.own_all(vm.as_items(positional)?), keywords);
            vm.call_native(native, args).map(Some)
        }
        (Service, [name, rest @ ..]) if let Some(service) = library().service => {
            let rest = rest.iter().map(|value| MontyObject::export(vm.own(value), vm)).collect();
            let result = service(name.to_str(vm)?, rest)?.to_value(vm);
            vm.heap.tracker.check_memory_time()?;
            answer(result.map_err(|error| ExcType::value_error(error.to_string()))?)
        }
        _ => Ok(None),
    }
}

/// An instance never holds another, so that unwrapping takes one step.
fn wrapped(vm: &VM<'_>, value: &Value) -> RunResult<Body> {
    let value = vm.unwrapped(value);
    if vm.as_instance(&value).is_some() {
        Err(vm.expected("a builtin value", &value))
    } else {
        Ok(Body::Wrapped(vm.own(&value)))
    }
}
