//! Generators and coroutines. A suspended one holds its frame as data, so it is dumped like any other value.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{
    Step,
    frames::{FrameRole, Outcome, Role},
};
use crate::{
    asyncio::ExternalFutureState,
    bytecode::vm::{CallFrame, FrameNamespace, exceptions::CaughtException, function_namespace},
    intern::FunctionId,
    language::{function_info::FunctionKind, is_default, prelude::*},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum State {
    Created,
    Suspended,
    Running,
    Closed,
}

/// Dumps hold it, so names stay as they are.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Generator {
    pub function: FunctionId,
    pub globals: Option<HeapId>,
    pub state: State,
    ip: usize,
    /// Its variables, and then its operands.
    pub stack: Vec<Value>,
    /// The exceptions that it is in the middle of handling.
    handled: Vec<Value>,
    /// Whether it stopped in `yield from` or `await`, with the other iterator on top of its stack.
    pub is_delegating: bool,
    /// Where an adapter, such as `map`, starts again. An error does not end one.
    #[serde(default, skip_serializing_if = "is_default")]
    restart: Option<usize>,
    /// Whether a subclass of the adapter has its own way to iterate.
    #[serde(default, skip_serializing_if = "is_default")]
    is_overridden: bool,
}

impl Generator {
    pub fn new(function: FunctionId, globals: Option<HeapId>, ip: usize, stack: Vec<Value>) -> Self {
        let (state, handled) = (State::Created, Vec::new());
        Self { function, globals, state, ip, stack, handled, is_delegating: false, restart: None, is_overridden: false }
    }

    pub fn children(&self) -> impl Iterator<Item = HeapId> {
        self.stack.iter().chain(&self.handled).filter_map(Value::ref_id).chain(self.globals)
    }

    pub fn become_adapter(&mut self, is_overridden: bool) {
        (self.restart, self.is_overridden) = (Some(self.ip), is_overridden);
    }
}

/// A frame has few values, and has just written them. Moving the usual kinds by parts is quicker than one copy.
#[inline(always)]
fn move_values(from: &mut Vec<Value>, start: usize, to: &mut Vec<Value>) {
    for value in &from[start..] {
        match *value {
            Value::Int(int) => to.push(Value::Int(int)),
            Value::Ref(id) => to.push(Value::Ref(id)),
            ref other => to.push(other.borrowed()),
        }
    }
    from.truncate(start);
}

impl<'h> VM<'h> {
    #[inline]
    pub(crate) fn as_generator(&self, value: &Value) -> Option<&Generator> {
        if let Body::Generator(generator) = &self.as_instance(value)?.body { Some(generator) } else { None }
    }

    /// Whether the value is a generator that can be iterated with no look at its class.
    #[inline]
    pub(crate) fn is_plain_generator(&self, value: &Value) -> bool {
        self.as_generator(value).is_some_and(|generator| match generator.restart {
            Some(_) => !generator.is_overridden,
            None => self.has_class(value, Type::WalkGenerator),
        })
    }

    fn has_class(&self, value: &Value, of: Type) -> bool {
        self.object_class(value).is_some_and(|class| self.class(class).builtin == Some(Builtins::Type(of)))
    }

    fn kind_name(&self, function: FunctionId) -> &'static str {
        match self.info_of(function).map(|info| info.kind) {
            Some(FunctionKind::Coroutine) => "coroutine",
            Some(FunctionKind::AsyncGenerator) => "async generator",
            _ => "generator",
        }
    }

    /// The first instruction of a generator function. It returns its own frame.
    pub(super) fn start_generator(&mut self) -> Step {
        let frame = &self.current_frame;
        let function = frame.function_id.expect("only a function has this instruction");
        let globals = frame.namespace.as_deref().and_then(FrameNamespace::dict_globals);
        globals.inspect(|globals| self.heap.inc_ref(*globals));
        let generator = Generator::new(function, globals, frame.ip, self.stack.split_off(frame.stack_base()));
        let of = match self.info_of(function).map(|info| info.kind) {
            Some(FunctionKind::Coroutine) => Type::Coroutine,
            Some(FunctionKind::AsyncGenerator) => Type::AsyncGenerator,
            _ => Type::WalkGenerator,
        };
        let generator = Value::Ref(self.new_builtin_instance(of, Body::Generator(Box::new(generator))));
        if self.current_frame.is_initializer {
            self.push(generator);
            return Step::Call(Err(ExcType::type_error_init_return(of)));
        }
        self.leave_frame(Outcome::Item(generator))
    }

    /// Pushes a generator's frame. With nothing sent, the caller is about to raise in it.
    #[inline]
    pub(crate) fn enter_generator(&mut self, id: HeapId, sent: Option<&Value>) -> RunResult<()> {
        let generator =
            self.as_generator(&Value::Ref(id)).ok_or_else(|| self.expected("a generator", &Value::Ref(id)))?;
        let (function, globals, state) = (generator.function, generator.globals, generator.state);
        match (state, sent) {
            (State::Suspended, _) | (State::Created, None | Some(Value::None)) => {}
            _ => return Err(self.cannot_resume(function, state)),
        }
        self.admit(Some(function))?;
        self.push(self.own_id(id));
        let code = self.interns.get_function(function);
        let locals = u16::try_from(code.namespace_size).expect("the compiler limits it");
        let namespace = function_namespace(globals, &*self.heap);
        let (base, handled) = (self.stack.len(), self.exception_stack.len());
        let mut frame =
            CallFrame::new_function(&code.code, base, locals, handled, function, self.current_offset(), namespace);
        frame.role.is_generator = true;

        let HeapData::Instance(instance) = self.heap.get_mut(id) else { unreachable!("it was checked above") };
        let Body::Generator(generator) = &mut instance.body else { unreachable!("it was checked above") };
        generator.state = State::Running;
        frame.ip = generator.ip;
        move_values(&mut generator.stack, 0, &mut self.stack);
        if !generator.handled.is_empty() {
            self.exception_stack.extend(generator.handled.drain(..).map(CaughtException::Value));
        }
        if let (State::Suspended, Some(sent)) = (state, sent) {
            self.push(self.own(sent));
        }
        self.push_admitted_frame(frame);
        Ok(())
    }

    /// As `enter_generator`, for a loop whose generator is on top of the stack and has stopped at a plain `yield`.
    #[inline]
    pub(crate) fn continue_generator(&mut self) -> Option<RunResult<()>> {
        let id = self.stack.last()?.ref_id()?;
        let generator =
            self.as_generator(&Value::Ref(id)).filter(|it| it.state == State::Suspended && it.handled.is_empty())?;
        let (function, globals, ip) = (generator.function, generator.globals, generator.ip);
        let code = self.interns.get_function(function);
        if generator.is_overridden || code.info.as_ref()?.kind != FunctionKind::Generator {
            return None;
        }
        let locals = u16::try_from(code.namespace_size).ok()?;
        self.admit(Some(function)).ok()?;
        self.heap.inc_ref(id);
        self.push(Value::Ref(id));
        let (base, handled, offset) = (self.stack.len(), self.exception_stack.len(), self.current_offset());
        let namespace = function_namespace(globals, &*self.heap);
        let mut frame = CallFrame::new_function(&code.code, base, locals, handled, function, offset, namespace);
        (frame.ip, frame.role) = (ip, FrameRole { caller: Role::ForIter, is_generator: true });
        self.push_admitted_frame(frame);

        let HeapData::Instance(instance) = self.heap.get_mut(id) else { unreachable!("it was checked above") };
        let Body::Generator(generator) = &mut instance.body else { unreachable!("it was checked above") };
        generator.state = State::Running;
        move_values(&mut generator.stack, 0, &mut self.stack);
        self.push(Value::None);
        Some(Ok(()))
    }

    #[cold]
    fn cannot_resume(&self, function: FunctionId, state: State) -> RunError {
        let kind = self.kind_name(function);
        match state {
            State::Running => ExcType::value_error(format!("{kind} already executing")),
            State::Closed if kind == "coroutine" => ExcType::cannot_reuse_already_awaited_coroutine(),
            State::Closed => ExcType::stop_iteration(),
            _ => ExcType::type_error(format!("can't send non-None value to a just-started {kind}")),
        }
    }

    fn running_generator(&self) -> HeapId {
        self.stack[self.current_frame.stack_base() - 1].ref_id().expect("a generator lies under its frame")
    }

    /// Moves the current frame's state into its generator.
    #[inline(always)]
    pub(crate) fn suspend_generator(&mut self, is_delegating: bool) {
        let id = self.running_generator();
        let frame = &self.current_frame;
        let HeapData::Instance(instance) = self.heap.get_mut(id) else { unreachable!("it is a generator") };
        let Body::Generator(generator) = &mut instance.body else { unreachable!("it is a generator") };
        (generator.state, generator.ip, generator.is_delegating) = (State::Suspended, frame.ip, is_delegating);
        move_values(&mut self.stack, frame.stack_base(), &mut generator.stack);
        if self.exception_stack.len() > frame.exception_stack_base() {
            let handled = self.exception_stack.drain(frame.exception_stack_base()..);
            generator.handled.extend(handled.map(CaughtException::into_value));
        }
        // One that is dropped inside a `try` or a `with` has to be closed.
        let offset = u32::try_from(self.instruction_ip).unwrap_or(u32::MAX);
        instance.needs_finalizer = generator.restart.is_none() && frame.code.find_exception_handler(offset).is_some();
    }

    /// Notes that the current frame's generator has ended. Gives whether it is an adapter, which can start again.
    pub(super) fn finish_generator(&mut self) -> bool {
        let id = self.running_generator();
        let frame = &self.current_frame;
        let HeapData::Instance(instance) = self.heap.get_mut(id) else { unreachable!("it is a generator") };
        let Body::Generator(generator) = &mut instance.body else { unreachable!("it is a generator") };
        (instance.needs_finalizer, generator.is_delegating) = (false, false);
        let Some(start) = generator.restart else {
            (generator.state, generator.stack) = (State::Closed, Vec::new());
            return false;
        };
        (generator.state, generator.ip) = (State::Created, start);
        let variables = &mut self.stack[frame.stack_base()..][..frame.locals_count.into()];
        generator.stack.extend(variables.iter_mut().map(|variable| mem::replace(variable, Value::Undefined)));
        true
    }

    /// The error for a `StopIteration` that escapes from the current frame's generator.
    pub(super) fn escaped_stop(&mut self, error: &Value) -> Option<String> {
        let kind = self.kind_name(self.current_frame.function_id?);
        let class = self.object_class(error)?;
        if self.inherits(class, Builtins::ExcType(ExcType::StopIteration)) {
            return Some(format!("{kind} raised StopIteration"));
        }
        let async_stop = self.heap.language.definitions.get("core.errors.StopAsyncIteration")?.ref_id()?;
        (kind == "async generator" && self.is_subtype(class, async_stop))
            .then(|| format!("{kind} raised StopAsyncIteration"))
    }

    /// `generator.send(sent)`. A host future acts as a coroutine that yields itself until it has settled.
    pub(crate) fn resume_generator(&mut self, generator: &Value, sent: &Value) -> RunResult<CallResult> {
        match (generator, self.data(generator)) {
            (_, Some(HeapData::ExternalFuture(future))) => match &future.state {
                ExternalFutureState::Pending { .. } => Ok(CallResult::Value(self.own(generator))),
                ExternalFutureState::Resolved(result) => Err(self.stop_iteration(self.own(result))),
                ExternalFutureState::Failed(error) => Err(error.clone()),
            },
            _ if self.as_stepper(generator).is_some() => self.next_of(generator),
            (Value::Ref(id), _) => self.enter_generator(*id, Some(sent)).map(|()| CallResult::FramePushed),
            _ => Err(self.expected("a generator", generator)),
        }
    }

    pub(super) fn send(&mut self) -> Step {
        self.current_frame.ip += 2;
        let sent = self.pop();
        let receiver = self.top(0).borrowed();
        let result = match self.data(&receiver) {
            Some(HeapData::ExternalFuture(future)) if let ExternalFutureState::Resolved(result) = &future.state => {
                self.deliver(Role::Send, Outcome::End(self.own(result)))
            }
            data => {
                let is_generator = self.as_generator(&receiver).is_some_and(|it| it.restart.is_none());
                let is_resumable = is_generator || matches!(data, Some(HeapData::ExternalFuture(_)));
                self.with_role(Role::Send, |vm| match &sent {
                    _ if is_resumable => vm.resume_generator(&receiver, &sent),
                    Value::None => vm.next_of(&receiver),
                    _ => {
                        vm.call_definition("core.generators.send_to", ArgValues::Two(vm.own(&receiver), vm.own(&sent)))
                    }
                })
            }
        };
        sent.drop_with(self);
        Step::Call(result)
    }

    fn is_awaitable_as_it_is(&self, value: &Value) -> bool {
        matches!(self.data(value), Some(HeapData::ExternalFuture(_))) || self.has_class(value, Type::Coroutine)
    }

    pub(super) fn get_delegate(&mut self) -> Step {
        if self.is_awaitable_as_it_is(self.top(0)) {
            return Step::Next;
        }
        self.with_operands(|vm, [iterable]| iterable.py_iter(vm))
    }

    pub(super) fn get_awaitable(&mut self) -> Step {
        let is_taken = self.as_generator(self.top(0)).is_some_and(|it| it.is_delegating);
        if self.is_awaitable_as_it_is(self.top(0)) && !is_taken {
            return Step::Next;
        }
        self.with_operands(|vm, [value]| vm.call_definition("core.coroutines.awaiting", ArgValues::One(vm.own(value))))
    }
}
