//! Generators, the host's futures, and exceptions.

use std::mem;

use super::{Answer, Intrinsic, answer};
use crate::{
    asyncio::ExternalFutureState,
    language::{function_info::Origin, prelude::*, vm::generators::State},
};

/// The host aborts the call whose id it is given.
const CANCEL_CALL: &str = "__monty_cancel";
/// The host takes this as an OS call. No script can give a function such a name.
const READ_CALL: &str = "Path.read_bytes";

pub(super) fn call(intrinsic: Intrinsic, vm: &mut VM<'_>, args: &[Value]) -> Answer {
    use Intrinsic::*;
    let future = args.first().and_then(|first| vm.data(first)).and_then(|data| match data {
        HeapData::ExternalFuture(future) => {
            Some((future.call_id, matches!(future.state, ExternalFutureState::Pending { .. })))
        }
        _ => None,
    });
    match (intrinsic, args) {
        (Resume, [generator, sent]) => vm.resume_generator(generator, sent).map(Some),
        (Throw, [generator, error]) if let Some(error) = vm.as_exception(error) => {
            match (generator, vm.as_generator(generator).map(|it| it.state)) {
                (Value::Ref(id), Some(State::Created | State::Suspended | State::Running)) => {
                    vm.throw_in_generator(*id, error).map(Some)
                }
                _ => call(Reraise, vm, &args[1..]),
            }
        }
        (GeneratorInfo, [value, what]) => match (vm.as_generator(value), what.to_str(vm)?) {
            (Some(generator), "state") => answer(vm.text(generator.state.into())),
            (Some(generator), "delegate") if generator.is_delegating && generator.state == State::Suspended => {
                answer(generator.stack.last().map_or(Value::None, |delegate| vm.own(delegate)))
            }
            _ => answer(Value::None),
        },
        (Adapter, [class, generator @ Value::Ref(id)])
            if vm.as_generator(generator).is_some_and(|it| it.state == State::Created) =>
        {
            let class = vm.expect_class(class)?;
            let is_overridden =
                is_written_by_script(vm, class, "__next__")? || is_written_by_script(vm, class, "__iter__")?;
            vm.heap.inc_ref(class);
            let instance = vm.instance_mut(*id);
            let old = mem::replace(&mut instance.class, class);
            if let Body::Generator(generator) = &mut instance.body {
                generator.become_adapter(is_overridden);
            }
            vm.heap.dec_ref(old);
            answer(vm.own(generator))
        }

        (IsHostFuture, [_]) => answer(future.is_some()),
        (IsSettled, [_]) if let Some((_, is_pending)) = future => answer(!is_pending),
        (AbandonFuture, [_]) if let Some((id, true)) = future => {
            vm.fail_future(id.raw(), SimpleException::new_msg(ExcType::RuntimeError, "the call was cancelled").into());
            Ok(Some(CallResult::External(CANCEL_CALL.to_owned().into(), ArgValues::One(Value::Int(id.raw().into())))))
        }
        (AbandonFuture, [_]) => answer(Value::None),
        (ReadPiece, [path, Value::Int(0..), Value::Int(0..)]) if matches!(vm.data(path), Some(HeapData::Path(path)) if path.as_str().starts_with('/')) => {
            Ok(Some(CallResult::External(READ_CALL.to_owned().into(), ArgValues::positional(vm.own_all(args)))))
        }
        (WaitForHost, []) => Ok(Some(CallResult::WaitForHost)),
        (SetConcurrent, [Value::Bool(is_concurrent)]) => {
            vm.heap.language.is_concurrent = *is_concurrent;
            answer(Value::None)
        }
        (EngineAwait, [awaitable]) => Ok(Some(CallResult::AwaitValue(vm.own(awaitable)))),

        (HandledException, []) => answer(vm.handled_exception().map_or(Value::None, |error| vm.own(&error))),
        (SetHandledException, [error]) if vm.handled_exception().is_some() && vm.as_exception(error).is_some() => {
            vm.set_handled_exception(error);
            answer(Value::None)
        }
        (Reraise, [error]) if let Some(error) = vm.as_exception(error) => {
            vm.heap.inc_ref(error);
            Err(vm.launch(error))
        }
        (TracebackInfo, [entry]) if let Some(Body::Traceback(point)) = vm.as_instance(entry).map(|it| &it.body) => {
            answer(vm.describe_place(point.position, point.name))
        }
        _ => Ok(None),
    }
}

fn is_written_by_script(vm: &mut VM<'_>, class: HeapId, name: &'static str) -> RunResult<bool> {
    if vm.class(class).builtin.is_some() {
        return Ok(false);
    }
    let function = vm.lookup(class, name)?.and_then(|member| vm.function_id(&member));
    Ok(function.and_then(|id| vm.info_of(id)).is_some_and(|info| info.origin == Origin::Script))
}
