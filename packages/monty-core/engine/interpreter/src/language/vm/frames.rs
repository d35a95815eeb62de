//! What becomes of a frame's result, where the instruction that made the frame wants more than a value on the stack.

use serde::{Deserialize, Serialize};

use super::Step;
use crate::{
    bytecode::FrameExit,
    language::{function_info::Origin, prelude::*},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    #[default]
    Plain,
    /// The result is dropped, as that of `__setitem__` is.
    Discard,
    /// The frame gives an iterator's next item. At its end, the iterator is dropped and the instruction jumps.
    ForIter,
    /// As `ForIter`, but the iterator's result takes its place.
    Send,
}

/// Dumps hold it, so names stay as they are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FrameRole {
    pub caller: Role,
    /// The generator lies on the stack, just under the frame.
    pub is_generator: bool,
}

impl FrameRole {
    #[inline]
    pub fn is_special(self) -> bool {
        self != Self::default()
    }

    pub fn is_plain(&self) -> bool {
        !self.is_special()
    }
}

pub(crate) enum Outcome {
    Item(Value),
    /// An iterator has ended, with this result.
    End(Value),
}

/// The frames of library definitions do not count towards the recursion limit, so they have one of their own.
const MAX_FRAMES: usize = 20_000;

impl VM<'_> {
    /// Makes a call for an instruction that has this use for the result.
    #[inline]
    pub(crate) fn with_role(
        &mut self,
        role: Role,
        call: impl FnOnce(&mut Self) -> RunResult<CallResult>,
    ) -> RunResult<CallResult> {
        let result = match call(self) {
            Ok(CallResult::FramePushed) => {
                self.current_frame.role.caller = role;
                return Ok(CallResult::FramePushed);
            }
            Ok(CallResult::Value(value)) => Ok(value),
            other => other.and_then(|result| result.require_synchronous(self)),
        };
        match result {
            Ok(value) => self.deliver(role, Outcome::Item(value)),
            Err(error) if role != Role::Discard && error.is_stop_iteration() => {
                let result = self.result_of_stop(&error);
                self.deliver(role, Outcome::End(result))
            }
            Err(error) => Err(error),
        }
    }

    #[inline]
    pub(super) fn deliver(&mut self, role: Role, outcome: Outcome) -> RunResult<CallResult> {
        match (role, outcome) {
            (Role::Discard, Outcome::Item(value)) => value.drop_with(self),
            (_, Outcome::Item(value)) => return Ok(CallResult::Value(value)),
            (Role::Plain | Role::Discard, Outcome::End(result)) => return Err(self.stop_iteration(result)),
            (Role::ForIter | Role::Send, Outcome::End(result)) => {
                self.pop().drop_with(self);
                // The instruction's operand is the last thing that it read.
                self.current_frame.ip -= 2;
                let offset = self.current_frame.fetch_i16();
                self.current_frame.ip = self.current_frame.ip.wrapping_add_signed(offset.into());
                if role == Role::Send {
                    return Ok(CallResult::Value(result));
                }
                result.drop_with(self);
            }
        }
        Ok(CallResult::FramePushed)
    }

    /// Ends the current frame, and goes back to the instruction that made it. Gives whether Rust code is waiting for it.
    #[inline]
    pub(crate) fn pop_to_caller(&mut self) -> bool {
        let frame = &self.current_frame;
        let (has_subject, call_offset) = (frame.role.is_generator || frame.is_initializer, frame.call_offset);
        while self.exception_stack.len() > self.current_frame.exception_stack_base() {
            self.exception_stack.pop().drop_with(self);
        }
        let is_awaited = self.pop_frame();
        if has_subject {
            self.pop().drop_with(self);
        }
        self.instruction_ip = call_offset.map_or(self.instruction_ip, |offset| offset as usize);
        is_awaited
    }

    #[inline]
    pub(super) fn leave_frame(&mut self, outcome: Outcome) -> Step {
        let role = self.current_frame.role.caller;
        if !self.pop_to_caller() {
            return Step::Call(self.deliver(role, outcome));
        }
        Step::Exit(match outcome {
            Outcome::Item(value) => Ok(FrameExit::Return(value)),
            // `run_next` takes this to mean the end, which spares it an exception.
            Outcome::End(result) if role == Role::ForIter => {
                result.drop_with(self);
                Ok(FrameExit::Return(Value::Undefined))
            }
            Outcome::End(result) => Err(self.stop_iteration(result)),
        })
    }

    pub(super) fn return_value(&mut self) -> Step {
        let mut value = self.pop();
        if self.current_frame.role.is_generator {
            self.finish_generator();
            return self.leave_frame(Outcome::End(value));
        }
        if self.current_frame.is_initializer {
            value.drop_with(self);
            value = self.own(&self.stack[self.current_frame.stack_base() - 1]);
        }
        self.leave_frame(Outcome::Item(value))
    }

    /// A feed's top level is not called, so it makes room for its own variables, such as those of comprehensions.
    pub(super) fn reserve_locals(&mut self) -> Step {
        let frame = &mut self.current_frame;
        while frame.code.local_name(frame.locals_count).is_some() {
            frame.locals_count += 1;
            self.stack.push(Value::Undefined);
        }
        Step::Next
    }

    /// Counts a frame that is about to be pushed against the limit that holds for it.
    #[inline(always)]
    pub(crate) fn admit(
        &mut self,
        function: Option<crate::intern::FunctionId>,
    ) -> Result<(), monty_types::ResourceError> {
        if !function.is_some_and(|id| self.interns.is_internal_function(id)) {
            self.incr_recursion()
        } else if self.suspended_frames.len() < MAX_FRAMES {
            Ok(())
        } else {
            Err(monty_types::ResourceError::Recursion { limit: MAX_FRAMES, depth: MAX_FRAMES })
        }
    }

    /// Whether the current frame is one that the script wrote. The helpers of format 1 were all run by `exec`.
    pub(super) fn is_in_script(&self) -> bool {
        let Some(function) = self.current_frame.function_id else { return !self.current_frame.is_parked };
        match self.info_of(function) {
            Some(info) => info.origin == Origin::Script,
            None => {
                !self.interns.is_internal_function(function)
                    && self.interns.eval_source(self.current_position().filename).is_none()
            }
        }
    }

    /// Runs between two instructions, for what the first of them let go.
    #[cold]
    pub(crate) fn finalize_next(&mut self) -> RunResult<CallResult> {
        let Some(id) = self.heap.language.unfinalized.pop_front() else { return Ok(CallResult::FramePushed) };
        // The rest wait in a list, so that they do not start inside this one.
        let objects: Vec<_> =
            [id].into_iter().chain(self.heap.language.unfinalized.drain(..)).map(Value::Ref).collect();
        let objects = self.list(objects);
        self.with_role(Role::Discard, |vm| vm.call_definition("core.objects.finalize", ArgValues::One(objects)))
    }

    /// Takes back a frame that has been pushed, and has not started.
    pub(crate) fn abandon_frame(&mut self) {
        if self.current_frame.role.is_generator {
            self.finish_generator();
        }
        self.pop_to_caller();
    }

    pub(crate) fn wait_for_host(&mut self) -> RunResult<FrameExit> {
        let pending = self.scheduler.pending_call_ids();
        if pending.is_empty() {
            return Err(SimpleException::new_msg(ExcType::RuntimeError, "there is no host call to wait for").into());
        }
        self.push(Value::None);
        self.scheduler.requeue_current();
        Ok(FrameExit::ResolveFutures(pending))
    }

    /// Hands back to the host, as if to wait for futures, if the turn has had its time and no Rust code is in the way.
    #[inline(never)]
    pub(crate) fn end_time_slice(&mut self) -> Option<FrameExit> {
        let slice = self.heap.language.time_slice?;
        let is_nested = self.run_reentry_depth != crate::bytecode::vm::recursion::MAX_RUN_REENTRY_DEPTH;
        if is_nested || self.scheduler.has_ready_tasks() || self.heap.tracker.turn_elapsed() < slice {
            return None;
        }
        self.heap.language.has_used_slice = true;
        self.scheduler.requeue_current();
        Some(FrameExit::ResolveFutures(Vec::new()))
    }

    /// A frame's first instructions make its cells or its generator, and nothing may come before those.
    pub(crate) fn can_finalize(&self) -> bool {
        self.current_frame.ip > 0 && !self.current_frame.is_parked
    }

    pub(crate) fn upgrade_if_asked(&mut self) -> RunResult<()> {
        let Some(key) = self.heap.language.upgrade.take() else { return Ok(()) };
        self.heap.language.is_upgrading = true;
        let result = self.evaluate(&key, ArgValues::Empty);
        self.heap.language.is_upgrading = false;
        result.map(|result| result.drop_with(self)).map_err(|error| {
            let RunError::Exc(raise) = &error else { return error };
            let error = self.materialize(&raise.exc);
            self.carry(error)
        })
    }
}
