//! Raising and catching. An exception is an instance, and Rust code carries a ticket for it inside its `RunError`.

use super::{
    Step,
    frames::{Outcome, Role},
};
use crate::{bytecode::vm::exceptions::CaughtException, exception_private::ExceptionRaise, language::prelude::*};

/// The fields of an exception, as `python/core/exceptions.py` numbers them.
pub(crate) const ARGS: usize = 0;
const CAUSE: usize = 1;
const CONTEXT: usize = 2;
const SUPPRESS_CONTEXT: usize = 3;
pub(super) const TRACEBACK: usize = 4;
const STOP_VALUE: usize = 5;
const IS_REFUSAL: usize = 9;

/// Rust code that swallows an error never hands its ticket in, so only the latest are kept.
const MAX_IN_FLIGHT: usize = 64;
/// A script can make a loop of contexts, and a search along them must end.
const MAX_CONTEXTS: usize = 10_000;

/// How the frame that an exception is in now appears in its traceback.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trace {
    WithCaret,
    Plain,
    /// It is there already.
    Omitted,
}

impl CaughtException {
    pub(crate) fn into_value(self) -> Value {
        let (Self::Value(value) | Self::Frozen { value, .. }) = self;
        value
    }
}

impl VM<'_> {
    /// Borrows the exception that is being handled.
    pub(crate) fn handled_exception(&self) -> Option<Value> {
        self.exception_stack.last().map(|caught| {
            let (CaughtException::Value(value) | CaughtException::Frozen { value, .. }) = caught;
            value.borrowed()
        })
    }

    pub(crate) fn set_handled_exception(&mut self, error: &Value) {
        let error = CaughtException::Value(self.own(error));
        self.exception_stack.pop().drop_with(self);
        self.exception_stack.push(error);
    }

    fn exception_instance(&mut self, kind: ExcType, args: impl IntoIterator<Item = Value>) -> Instance {
        let class = self.builtin_class(Builtins::ExcType(kind));
        self.heap.inc_ref(class);
        let mut instance = Instance::new(class, Dict::new());
        instance.fields.reserve_exact(TRACEBACK + 1);
        instance.fields.push(self.tuple(args));
        instance
    }

    fn new_exception(&mut self, kind: ExcType, args: impl IntoIterator<Item = Value>) -> HeapId {
        let instance = self.exception_instance(kind, args);
        self.heap.allocate(HeapData::Instance(Box::new(instance)))
    }

    /// Turns one of the engine's own exception values, from the host or from format 1, into an instance.
    pub(crate) fn modernize(&mut self, value: &Value) {
        let (Value::Ref(id), Some(HeapData::Exception(error))) = (value, self.data(value)) else { return };
        let (kind, message) = (error.exc_type(), error.arg().map(|message| self.text(message)));
        let instance = self.exception_instance(kind, message);
        *self.heap.get_mut(*id) = HeapData::Instance(Box::new(instance));
    }

    pub(crate) fn as_exception(&mut self, value: &Value) -> Option<HeapId> {
        self.modernize(value);
        value.ref_id().filter(|_| self.as_instance(value).is_some_and(|it| self.is_exception_class(it.class)))
    }

    /// The nearest of the engine's exception types.
    pub(super) fn exception_kind(&self, error: HeapId) -> ExcType {
        let mut ancestors = self.lineage(self.instance(error).class).filter_map(|class| self.class(class).builtin);
        ancestors.find_map(|of| if let Builtins::ExcType(kind) = of { Some(kind) } else { None }).unwrap_or_default()
    }

    /// Hands an exception, which it owns, to Rust code.
    pub(crate) fn launch(&mut self, error: HeapId) -> RunError {
        let mut carrier = SimpleException::new_none(self.exception_kind(error));
        let language = &mut self.heap.language;
        language.tickets += 1;
        carrier.ticket = language.tickets;
        language.in_flight.push_back((carrier.ticket, Value::Ref(error)));
        if language.in_flight.len() > MAX_IN_FLIGHT {
            language.in_flight.pop_front().map(|(_, oldest)| oldest).drop_with(self);
        }
        carrier.into()
    }

    fn land(&mut self, carrier: &SimpleException) -> Option<HeapId> {
        let in_flight = &mut self.heap.language.in_flight;
        let index = in_flight.iter().rposition(|(ticket, _)| *ticket == carrier.ticket)?;
        in_flight.remove(index)?.1.ref_id()
    }

    pub(crate) fn end_flights(&mut self) {
        while let Some((_, error)) = self.heap.language.in_flight.pop_back() {
            error.drop_with(self);
        }
    }

    /// An error whose one argument can be any value.
    pub(crate) fn error_with(&mut self, kind: ExcType, argument: Value) -> RunError {
        let error = self.new_exception(kind, [argument]);
        self.note_context(error);
        self.launch(error)
    }

    pub(super) fn stop_iteration(&mut self, result: Value) -> RunError {
        if matches!(result, Value::None) {
            ExcType::stop_iteration()
        } else {
            self.error_with(ExcType::StopIteration, result)
        }
    }

    /// Drops a `StopIteration`, and gives its value.
    fn stop_value(&mut self, error: HeapId) -> Value {
        let first = || self.as_items(&self.field(error, ARGS)).ok()?.first();
        let value = self.instance(error).field(STOP_VALUE).or_else(first).map_or(Value::None, |value| self.own(value));
        self.heap.dec_ref(error);
        value
    }

    pub(super) fn result_of_stop(&mut self, error: &RunError) -> Value {
        let RunError::Exc(raise) = error else { return Value::None };
        self.land(&raise.exc).map_or(Value::None, |error| self.stop_value(error))
    }

    fn note_context(&mut self, error: HeapId) {
        let Some(context) = self.handled_exception().and_then(|it| self.as_exception(&it)).filter(|it| *it != error)
        else {
            return;
        };
        // The new link must not close a loop.
        let mut link = context;
        for _ in 0..MAX_CONTEXTS {
            match self.as_exception(&self.field(link, CONTEXT)) {
                Some(next) if next == error => self.set_field(link, CONTEXT, Value::None),
                Some(next) => link = next,
                None => break,
            }
        }
        self.set_field(error, CONTEXT, self.own_id(context));
    }

    /// The instance for an error that Rust code gave.
    pub(crate) fn materialize(&mut self, carrier: &SimpleException) -> HeapId {
        if let Some(error) = self.land(carrier) {
            return error;
        }
        let message = carrier.arg().map(|message| self.text(message));
        let mut error = self.new_exception(carrier.exc_type(), message);
        if carrier.arg().is_some_and(|message| message.ends_with(crate::language::PAUSE_HINT)) {
            self.set_field(error, IS_REFUSAL, true.into());
        }
        // The library fills in what the message implies, such as an `OSError`'s number.
        if let Ok(Some(adopted)) = self.run_special(error, "__adopt__", &[]) {
            match self.as_exception(&adopted) {
                Some(adopted) => self.heap.dec_ref(std::mem::replace(&mut error, adopted)),
                None => adopted.drop_with(self),
            }
        }
        self.note_context(error);
        error
    }

    /// Looks for a handler. Gives the error back if it ends the feed, or the call that Rust code is waiting for.
    pub(crate) fn catch(&mut self, error: RunError) -> Option<RunError> {
        let RunError::Exc(ExceptionRaise { exc, hide_caret, .. }) = error else {
            return Some(self.unwind_fatally(error));
        };
        let error = self.materialize(&exc);
        self.unwind(error, if hide_caret { Trace::Plain } else { Trace::WithCaret })
    }

    fn enter_handler(&mut self, error: HeapId) -> bool {
        let frame = &self.current_frame;
        let offset = u32::try_from(self.instruction_ip).unwrap_or(u32::MAX);
        let Some(entry) = frame.code.find_exception_handler(offset).filter(|_| !frame.is_parked) else { return false };
        let depth = frame.stack_base() + usize::from(frame.locals_count) + usize::from(entry.stack_depth());
        let handled = frame.exception_stack_base() + usize::from(entry.exception_stack_count());
        self.stack.drain(depth..).rev().for_each(|value| value.drop_with(self.heap));
        while self.exception_stack.len() > handled {
            self.exception_stack.pop().drop_with(self);
        }
        if entry.pushes_exception() {
            self.push(self.own_id(error));
        }
        self.exception_stack.push(CaughtException::Value(Value::Ref(error)));
        self.current_frame.ip = entry.handler() as usize;
        true
    }

    fn unwind(&mut self, mut error: HeapId, mut trace: Trace) -> Option<RunError> {
        loop {
            self.add_to_traceback(error, std::mem::replace(&mut trace, Trace::WithCaret));
            if self.enter_handler(error) {
                return None;
            }
            if self.suspended_frames.is_empty() && self.is_spawned_task() {
                let error = self.carry(error);
                return self.handle_task_failure(error).err().and_then(|next| self.catch(next));
            }
            if self.suspended_frames.is_empty() {
                return Some(self.conclude(error));
            }
            let role = self.current_frame.role;
            if role.is_generator
                && !self.finish_generator()
                && let Some(message) = self.escaped_stop(&Value::Ref(error))
            {
                let stop =
                    std::mem::replace(&mut error, self.new_exception(ExcType::RuntimeError, [self.text(&message)]));
                for (field, value) in
                    [(CAUSE, self.own_id(stop)), (CONTEXT, Value::Ref(stop)), (SUPPRESS_CONTEXT, true.into())]
                {
                    self.set_field(error, field, value);
                }
            }
            if self.pop_to_caller() {
                return Some(self.launch(error));
            }
            if matches!(role.caller, Role::ForIter | Role::Send) && self.exception_kind(error) == ExcType::StopIteration
            {
                let result = self.stop_value(error);
                if let Ok(CallResult::Value(result)) = self.deliver(role.caller, Outcome::End(result)) {
                    self.push(result);
                }
                return None;
            }
        }
    }

    /// As `launch`, with the message too. The tasks of format 1 can keep an error across a dump, which loses tickets.
    pub(super) fn carry(&mut self, error: HeapId) -> RunError {
        let mut carrier = SimpleException::new(self.exception_kind(error), self.exception_message(error));
        if let RunError::Exc(launched) = self.launch(error) {
            carrier.ticket = launched.exc.ticket;
        }
        carrier.into()
    }

    /// `str(error)`, or for a `KeyError` that of its key, as the engine's own exceptions have it.
    pub(crate) fn exception_message(&mut self, error: HeapId) -> Option<String> {
        let subject = match self.as_items(&self.field(error, ARGS)).ok()? {
            [] => return None,
            [key] if self.exception_kind(error) == ExcType::KeyError => key.borrowed(),
            _ => Value::Ref(error),
        };
        let text = subject.py_str(self).ok()?;
        let message = text.to_str(self).ok().map(str::to_owned);
        text.drop_with(self);
        message
    }

    fn throw(&mut self, error: HeapId, trace: Trace) -> Step {
        match self.unwind(error, trace) {
            Some(error) => Step::Exit(Err(error)),
            None if self.current_frame.is_parked => Step::Exit(self.pending_futures_exit()),
            None => Step::Next,
        }
    }

    pub(super) fn raise(&mut self) -> Step {
        let value = self.top(0).borrowed();
        let Some(error) = self.as_exception(&value) else {
            return match self.as_class(&value).filter(|class| self.is_exception_class(*class)) {
                Some(class) if self.class(class).builtin.is_some() => {
                    self.current_frame.ip = self.instruction_ip;
                    self.with_operands(|vm, [_]| vm.instantiate(class, ArgValues::Empty))
                }
                _ => self.retry("core.exceptions.raisable", None),
            };
        };
        self.stack.pop();
        self.note_context(error);
        if self.exception_kind(error) == ExcType::NotImplementedError && !self.is_in_script() {
            self.set_field(error, IS_REFUSAL, true.into());
        }
        self.throw(error, Trace::Plain)
    }

    pub(super) fn reraise(&mut self) -> Step {
        let Some(error) = self.handled_exception().and_then(|error| self.as_exception(&error)) else {
            return Step::Call(Err(
                SimpleException::new_msg(ExcType::RuntimeError, "No active exception to reraise").into()
            ));
        };
        self.heap.inc_ref(error);
        self.throw(error, Trace::Omitted)
    }

    pub(super) fn check_exception_match(&mut self) -> Step {
        self.with_operands(|vm, [kinds]| {
            let class = vm.class_of(&vm.top(0).borrowed());
            let choices = match vm.data(&vm.unwrapped(kinds)) {
                Some(HeapData::Tuple(tuple)) => tuple.as_slice().iter().map(Value::borrowed).collect(),
                _ => vec![kinds.borrowed()],
            };
            let mut is_match = false;
            for choice in &choices {
                let kind = vm.as_class(choice).filter(|kind| vm.is_exception_class(*kind));
                is_match |= vm.is_subtype(class, kind.ok_or_else(ExcType::except_invalid_type_error)?);
            }
            Ok(CallResult::Value(is_match.into()))
        })
    }

    /// `generator.throw(error)`. The generator's first act is to raise it, where it stopped.
    pub(crate) fn throw_in_generator(&mut self, generator: HeapId, error: HeapId) -> RunResult<CallResult> {
        self.enter_generator(generator, None)?;
        self.instruction_ip = self.current_frame.ip - 1;
        self.heap.inc_ref(error);
        // Only an exception that the generator itself is handling becomes the context.
        if self.exception_stack.len() > self.current_frame.exception_stack_base() {
            self.note_context(error);
        }
        // The run loop looks for a handler in the current frame, which is now the generator's.
        Err(self.launch(error))
    }
}
