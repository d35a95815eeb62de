//! What the upgrade of a session from format 1 needs. `upgrade/README.md` describes the whole.

use std::mem;

use super::{Answer, Intrinsic, answer};
use crate::{
    asyncio::CoroutineState,
    heap_data::CellValue,
    language::{prelude::*, vm::generators::Generator},
};

pub(super) fn call(intrinsic: Intrinsic, vm: &mut VM<'_>, args: &[Value]) -> Answer {
    use Intrinsic::*;
    // The first two break what the rest of the interpreter relies on, unless they are used with care.
    let is_upgrading = vm.heap.language.is_upgrading;
    match (intrinsic, args) {
        (SessionObjects, [what]) if is_upgrading => {
            let what = vm.string(what)?;
            let ids = vm.heap.ids_where(|data| group_of(data) == what);
            answer(vm.list(ids.into_iter().map(|id| vm.own_id(id))))
        }
        (Exchange, [Value::Ref(first), Value::Ref(second)]) if is_upgrading && first != second => {
            let held = mem::replace(vm.heap.get_mut(*first), HeapData::Cell(CellValue(Value::None)));
            let held = mem::replace(vm.heap.get_mut(*second), held);
            *vm.heap.get_mut(*first) = held;
            vm.heap.language.classes.insert(*first);
            vm.heap.language.lookups.clear();
            answer(Value::None)
        }
        (CoroutineSteps, [Value::Ref(id)])
            if let HeapData::Coroutine(coroutine) = vm.heap.get(*id)
                && coroutine.state == CoroutineState::New =>
        {
            coroutine.globals.inspect(|globals| vm.heap.inc_ref(*globals));
            let steps = Generator::new(coroutine.func_id, coroutine.globals, 0, vm.own_all(&coroutine.namespace));
            if let HeapData::Coroutine(coroutine) = vm.heap.get_mut(*id) {
                coroutine.state = CoroutineState::Running;
            }
            answer(Value::Ref(vm.new_builtin_instance(Type::WalkGenerator, Body::Generator(Box::new(steps)))))
        }
        _ => Ok(None),
    }
}

fn group_of(data: &HeapData) -> &'static str {
    match data {
        HeapData::Class(class) if class.builtin.is_none() => "classes",
        HeapData::Instance(instance) if instance.body.is_plain() => "instances",
        HeapData::Closure(_) | HeapData::FunctionDefaults(_) => "functions",
        HeapData::Coroutine(coroutine) if coroutine.state == CoroutineState::New => "coroutines",
        HeapData::List(_) | HeapData::Tuple(_) | HeapData::Dict(_) => "containers",
        HeapData::Set(_) | HeapData::FrozenSet(_) => "sets",
        HeapData::Cell(_) => "cells",
        HeapData::Module(_) => "modules",
        HeapData::Exception(_) => "exceptions",
        HeapData::DateTime(_) => "datetimes",
        HeapData::NamedTuple(_) => "named tuples",
        HeapData::NamedTupleClass(_) => "named tuple classes",
        HeapData::TupleIterator(_) => "tuple iterators",
        _ => "",
    }
}

impl VM<'_> {
    /// Takes the coroutine that a function from format 1 has made, and gives one that today's tasks can run.
    pub(crate) fn adopt_coroutine(&mut self, made: CallResult) -> RunResult<CallResult> {
        match made {
            CallResult::Value(coroutine) if !self.heap.language.has_engine_tasks => {
                self.call_definition("upgrade.coroutines.adopt", ArgValues::One(coroutine))
            }
            made => Ok(made),
        }
    }
}
