//! Functions, methods and cells.

use std::mem;

use super::{Answer, Intrinsic, answer};
use crate::{
    heap_data::CellValue,
    intern::FunctionId,
    language::{function_info::Origin, prelude::*},
};

pub(super) fn call(intrinsic: Intrinsic, vm: &mut VM<'_>, args: &[Value]) -> Answer {
    use Intrinsic::*;
    match (intrinsic, args) {
        (MakeMethod, [function, instance]) => answer(vm.make_method(function, instance)),
        (MethodParts, [method]) if let Some(HeapData::BoundMethod(method)) = vm.data(method) => {
            answer(vm.tuple([vm.own(&method.func), vm.own(&method.instance)]))
        }
        (FunctionInfo, [function, what]) => {
            let what = vm.string(what)?;
            let id = vm.function_id(function).or_else(|| vm.as_generator(function).map(|it| it.function));
            id.map_or_else(|| native_info(vm, function, &what), |id| info(vm, function, id, &what))
                .map_or(Ok(None), answer)
        }
        (SetDefaults, [Value::Ref(id), values]) if let HeapData::Closure(closure) = vm.heap.get(*id) => {
            let values = vm.as_items(values)?;
            if values.len() != closure.defaults.len() {
                return Err(ExcType::not_implemented("the number of a function's default values cannot change").into());
            }
            let values = vm.own_all(values).into();
            if let HeapData::Closure(closure) = vm.heap.get_mut(*id) {
                mem::replace(&mut closure.defaults, values).into_vec().drop_with(vm);
            }
            answer(Value::None)
        }
        (CellContents, [Value::Ref(id), new @ ..]) if let HeapData::Cell(CellValue(old)) = vm.heap.get(*id) => {
            let (old, new) = (old.borrowed(), new.first().map(|new| vm.own(new)));
            match (new, vm.heap.get_mut(*id)) {
                (Some(new), HeapData::Cell(cell)) => mem::replace(&mut cell.0, new).drop_with(vm),
                _ if matches!(old, Value::Undefined) => return Err(ExcType::value_error("Cell is empty")),
                _ => return answer(vm.own(&old)),
            }
            answer(Value::None)
        }
        _ => Ok(None),
    }
}

fn native_info(vm: &VM<'_>, function: &Value, what: &str) -> Option<Value> {
    let method = vm.as_native_method(function);
    let name = match (function, vm.data(function), method) {
        (.., Some(method)) => vm.interns.get_str(method.name).to_owned(),
        (Value::Builtin(Builtins::Type(Type::Iterator)), ..) => "iter".to_owned(),
        (Value::Builtin(builtin), ..) => builtin.full_name().to_owned(),
        (Value::ModuleFunction(function), ..) => function.to_string(),
        (_, Some(HeapData::ExtFunction(function)), _) => function.as_str().to_owned(),
        (_, Some(HeapData::DataclassMethod(_)), _) => "<generated>".to_owned(),
        _ => return None,
    };
    Some(match (what, method) {
        ("qualname", Some(method)) => vm.text(&format!("{}.{name}", method.owner.full_name())),
        ("name" | "qualname", _) => vm.text(&name),
        ("owner", Some(method)) => Value::Builtin(method.owner),
        ("kind", _) => vm.text("native"),
        _ => Value::None,
    })
}

fn info(vm: &VM<'_>, value: &Value, id: FunctionId, what: &str) -> Option<Value> {
    let (function, info) = (vm.interns.get_function(id), vm.info_of(id));
    let (defaults, cells, globals): (&[Value], &[HeapId], _) = match vm.data(value) {
        Some(HeapData::Closure(it)) => (&it.defaults, &it.cells, it.globals),
        Some(HeapData::FunctionDefaults(it)) => (&it.defaults, &[], it.globals),
        _ => (&[], &[], vm.as_generator(value).and_then(|it| it.globals)),
    };
    let is_definition = info.is_some_and(|info| info.origin == Origin::Definition);
    Some(match what {
        "name" => Value::InternString(vm.frame_name(Some(id))),
        "qualname" => Value::InternString(function.name.name_id),
        "doc" => info.and_then(|info| info.doc.as_deref()).map_or(Value::None, |doc| vm.text(doc)),
        "globals" => globals.map_or(Value::None, |globals| vm.own_id(globals)),
        "owner" => match (info.and_then(|info| info.owner), globals.and_then(|it| vm.as_dict(&Value::Ref(it)))) {
            (Some(owner), _) => Value::InternString(owner),
            (None, Some(globals)) => Name::from("__name__").read(globals, vm).map_or(Value::None, |name| vm.own(name)),
            (None, None) => vm.text("__main__"),
        },
        "kind" if function.is_async => vm.text("coroutine"),
        "kind" => vm.text(info.map_or("plain", |info| info.kind.into())),
        "parameters" => vm.list(function.signature.parameters().map(|(name, kind, has_default)| {
            vm.tuple([Value::InternString(name), Value::Int(kind), has_default.into()])
        })),
        "defaults" => vm.tuple(vm.own_all(defaults)),
        "annotations" => {
            let pairs = info.into_iter().flat_map(|info| &info.annotations);
            vm.list(pairs.map(|(name, text)| vm.tuple([vm.text(name), vm.text(text)])))
        }
        "has_text_annotations" => info.is_some_and(|info| info.has_text_annotations).into(),
        "closure" if is_definition => vm.list([]),
        "closure" => vm.list(function.free_var_slots.iter().zip(cells).map(|(slot, cell)| {
            vm.tuple([
                Value::InternString(function.code.local_name(slot.as_u16()).unwrap_or(StringId::EMPTY)),
                vm.own_id(*cell),
            ])
        })),
        "locals" => {
            let slots = (0..).map_while(|slot| function.code.local_name(slot).map(|name| (slot, name)));
            let own = slots.filter(|(slot, name)| {
                *name != StringId::EMPTY && !function.free_var_slots.iter().any(|it| it.as_u16() == *slot)
            });
            vm.tuple(own.map(|(_, name)| Value::InternString(name)))
        }
        "place" => vm.describe_place(function.name.position, vm.frame_name(Some(id))),
        _ => return None,
    })
}
