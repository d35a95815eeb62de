//! Takes a request apart, sets the limits around it, and puts the reply together.

use std::{mem, time::Duration};

use monty::{ReplContinuationMode, ReplProgress, ReplStartError, detect_repl_continuation_mode, language::Report};
use monty_types::{
    MONTY_VERSION, MontyException, MontyObject, OsFunctionCall, PrintWriter, ResourceLimits, ResourceTracker,
};
use serde_bytes::ByteBuf;
use web_time::Instant;

use crate::{
    checkpoint::{self, Committed, State},
    exceptions, inspect,
    memory::{self, uncharged},
    notes::Notes,
    output::Output,
    protocol::{
        Action, Body, Budget, Call, Event, LIBRARY_MARK, Limit, Load, Outcome, PROTOCOL_VERSION, Query, Request,
    },
    turn::{self, Step},
    upgrade::FormatOne,
    values,
};

const MAX_RECURSION_DEPTH: u32 = 1000;
/// A value is measured only once it is written out. With no room for that, a low `valueBytes` would pass for memory.
const LEAST_CROSSING_BYTES: f64 = 64.0 * 1024.0 * 1024.0;
/// The interpreter's own time limit leaves no traceback, so `Output` gets this long to end the script with one.
const UNWIND_TIME: Duration = Duration::from_millis(25);
/// A run hands back this often, so that other sessions and the event loop of the host get their turn.
const TIME_SLICE: Duration = Duration::from_millis(30);

#[derive(Default)]
pub struct Session {
    state: State,
    notes: Notes,
    committed: Option<Committed>,
    cpu: Duration,
}

impl Session {
    /// Handles one request and returns its reply. Printed text goes to `emit` meanwhile.
    /// An empty request asks for the greeting, by which the host knows that it has the right program.
    /// The next must bring the Python library, and gets the same answer.
    pub fn exchange(&mut self, request: &[u8], emit: &mut dyn FnMut(&[u8])) -> Vec<u8> {
        if let [LIBRARY_MARK, library @ ..] = request {
            monty::language::install_library(library, crate::services::call);
        }
        if matches!(request, [] | [LIBRARY_MARK, ..]) {
            return format!("monty-sdk session {PROTOCOL_VERSION}, engine {MONTY_VERSION}").into_bytes();
        }
        self.cpu = Duration::ZERO;
        let body = postcard::from_bytes(request)
            .map_err(|error| format!("malformed request: {error}"))
            .and_then(|request| self.handle(request, emit))
            .unwrap_or_else(Body::Refused);
        memory::end_turn();
        let cpu_ms = self.cpu.as_secs_f64() * 1000.0;
        Event::Reply { cpu_ms, peak_bytes: memory::peak() as u64, heap_bytes: self.notes.heap_bytes, body }.to_bytes()
    }

    fn handle(&mut self, request: Request<'_>, emit: &mut dyn FnMut(&[u8])) -> Result<Body, String> {
        let Request { load, budget, action } = request;
        self.load(&load)?;
        // This list is freed during the turn, which must not pass for the script giving memory back.
        let ours =
            if let Action::Settle(outcomes) = &action { outcomes.capacity() * size_of::<(u32, Outcome)>() } else { 0 };
        memory::start_from(self.notes.heap_bytes as usize + ours);
        match action {
            Action::Dump => Ok(Body::Checkpoint(self.dump()?)),
            Action::Commit => Ok(Body::Checkpoint(self.commit()?)),
            Action::Probe => Ok(value_body(MontyObject::bool(matches!(self.state, State::Paused(_))), &budget)),
            Action::DetectContinuation(source) => Ok(value_body(continuation(source), &budget)),
            Action::Inspect(query) => self.inspect(&query, &budget),
            action => self.run(action, &budget, emit),
        }
    }

    fn load(&mut self, load: &Load<'_>) -> Result<(), String> {
        if matches!(load, Load::Keep) {
            return Ok(());
        }
        *self = Self::default();
        memory::start_from(0);
        let Load::Checkpoint(bytes) = load else {
            self.state = State::fresh();
            self.notes.heap_bytes = memory::used() as u64;
            return Ok(());
        };
        (self.state, self.notes, self.committed) = checkpoint::load(bytes)?;
        // A loaded heap can be twice what it was, and parking must not push a session over its limit.
        // The floor keeps a script from collecting that allowance again and again.
        let loaded = memory::used() as u64;
        self.notes.heap_bytes = self.notes.heap_bytes.clamp(loaded / 3, loaded);
        Ok(())
    }

    fn dump(&mut self) -> Result<ByteBuf, String> {
        uncharged(|| checkpoint::dump(&mut self.state, &self.notes).map(ByteBuf::from))
    }

    fn commit(&mut self) -> Result<ByteBuf, String> {
        uncharged(|| checkpoint::commit(&mut self.state, &self.notes, &mut self.committed).map(ByteBuf::from))
    }

    fn inspect(&mut self, query: &Query<'_>, budget: &Budget) -> Result<Body, String> {
        let bytes = self.dump()?;
        let (state, mut notes, _) = uncharged(|| checkpoint::load(&bytes))?;
        let mut copy = match state {
            State::Idle(repl) => *repl,
            State::Paused(progress) => progress.into_repl(),
            State::Empty => return Err("there is no session".into()),
        };
        // A session that is nearly full can still be read.
        memory::start_from(0);
        arm(copy.tracker_mut(), budget);
        turn::configure(&mut copy, &mut notes, "", true)?;
        Ok(match inspect::answer(copy, query) {
            Ok(value) => value_body(value, budget),
            Err(error) => Body::Raised {
                exception: exceptions::to_host(&error, &Report::default(), &notes),
                checkpoint: ByteBuf::new(),
            },
        })
    }

    fn run(&mut self, action: Action<'_>, budget: &Budget, emit: &mut dyn FnMut(&[u8])) -> Result<Body, String> {
        arm(self.state.tracker_mut().ok_or("there is no session")?, budget);
        // The last slice runs into the limit, which gives a traceback.
        let has_time = budget.cpu_time().is_none_or(|left| left > TIME_SLICE * 2);
        let is_old_run = matches!(self.state, State::Paused(_))
            && self.notes.format_one.as_ref().is_some_and(FormatOne::has_old_run);
        self.state.set_time_slice((has_time && !is_old_run).then_some(TIME_SLICE));
        let mut output = Output::new(emit, budget);
        let started = Instant::now();
        let step =
            turn::run(mem::take(&mut self.state), &mut self.notes, action, &mut PrintWriter::Callback(&mut output));
        self.cpu = started.elapsed();
        memory::lift_ceiling();
        let interrupted = output.finish();

        let mut body = self.conclude(step?, budget, interrupted);
        self.notes.heap_bytes = memory::used() as u64;
        if let Body::Returned { checkpoint, .. } | Body::Raised { checkpoint, .. } = &mut body {
            // The interpreter only polls, so a feed can end above the limit.
            if self.notes.heap_bytes as f64 > budget.memory_bytes {
                return Ok(Body::LimitHit { limit: Limit::Memory, exception: None });
            }
            let most = budget.inline_checkpoint_bytes;
            let has_changed_little = |last: &Committed| last.can_add(&self.state, &self.notes, most as usize);
            if self.notes.heap_bytes < most.into() || self.committed.as_ref().is_some_and(has_changed_little) {
                *checkpoint = self.commit()?;
            }
        }
        Ok(body)
    }

    fn conclude(&mut self, step: Step, budget: &Budget, interrupted: bool) -> Body {
        let is_late = |tracker: &ResourceTracker| {
            interrupted || budget.cpu_time().is_some_and(|allowed| tracker.turn_elapsed() > allowed)
        };
        let (state, body, out_of_time) = match step {
            Ok(progress) => {
                let out_of_time = is_late(progress.tracker());
                let (state, body) = self.announce(progress, budget.value_bytes);
                (state, body.unwrap_or(Body::LimitHit { limit: Limit::Value, exception: None }), out_of_time)
            }
            Err(failure) => {
                let ReplStartError { mut repl, error } = *failure;
                let body = self.raised(&error, &repl.take_report(), is_late(repl.tracker()));
                (State::Idle(Box::new(repl)), body, false)
            }
        };
        self.state = state;
        if out_of_time { Body::LimitHit { limit: Limit::Cpu, exception: None } } else { body }
    }

    fn raised(&self, error: &MontyException, report: &Report, out_of_time: bool) -> Body {
        if report.is_clean_exit && !out_of_time {
            let value = values::encode(MontyObject::none(), f64::INFINITY).unwrap_or_default();
            return Body::Returned { value, text: None, checkpoint: ByteBuf::new() };
        }
        let exception = uncharged(|| exceptions::to_host(error, report, &self.notes));
        if out_of_time {
            Body::LimitHit { limit: Limit::Cpu, exception: Some(exception) }
        } else if exceptions::is_memory_limit(error) {
            Body::LimitHit { limit: Limit::Memory, exception: Some(exception) }
        } else {
            Body::Raised { exception, checkpoint: ByteBuf::new() }
        }
    }

    /// Arguments move out to the host, so that they count neither against the heap nor twice in a snapshot.
    /// Gives no body if a value is too large.
    fn announce(&mut self, mut progress: ReplProgress, max_bytes: f64) -> (State, Option<Body>) {
        let has_used_slice = progress.has_used_slice();
        let body = match &mut progress {
            ReplProgress::Complete { .. } => {
                let (mut repl, value) = progress.into_complete().expect("the feed is complete");
                let body = values::encode(value, max_bytes);
                let text = repl.take_report().result_text.map(|text| uncharged(|| text.clone()));
                let body = body.map(|value| Body::Returned { value, text, checkpoint: ByteBuf::new() });
                return (State::Idle(Box::new(repl)), body);
            }
            ReplProgress::FunctionCall(call) => {
                values::encode_arguments(mem::take(&mut call.args), max_bytes).map(|arguments| {
                    Body::Call(Call {
                        id: call.call_id,
                        name: uncharged(|| call.function_name.clone()),
                        arguments,
                        is_os: false,
                        awaited: call.allow_eager_await || self.notes.is_awaited(&call.position),
                        eager: call.allow_eager_await,
                    })
                })
            }
            ReplProgress::OsCall(call) => {
                let operation = mem::replace(&mut call.function_call, OsFunctionCall::GetEnviron);
                let name = operation.name();
                values::encode_arguments(operation.to_args(), max_bytes).map(|arguments| {
                    Body::Call(Call {
                        id: call.call_id,
                        name: uncharged(|| name.to_owned()),
                        arguments,
                        is_os: true,
                        awaited: OsFunctionCall::accepts_future(name),
                        eager: call.allow_eager_await,
                    })
                })
            }
            ReplProgress::NameLookup(lookup) => Some(Body::Lookup(uncharged(|| lookup.name.clone()))),
            ReplProgress::ResolveFutures(_) => Some(if has_used_slice { Body::Yielded } else { Body::Blocked }),
        };
        (State::Paused(Box::new(progress)), body)
    }
}

/// Limits can be raised only by replacing the tracker. That also zeroes its clock, so the host keeps a run's total.
fn arm(tracker: &mut ResourceTracker, budget: &Budget) {
    *tracker = ResourceTracker::new(ResourceLimits {
        max_turn_duration: budget.cpu_time().map(|allowed| allowed.saturating_add(UNWIND_TIME)),
        max_memory: budget.memory_bytes.is_finite().then_some(budget.memory_bytes as usize),
        max_recursion_depth: budget.recursion_depth.min(MAX_RECURSION_DEPTH) as usize,
        ..ResourceLimits::default()
    });
    // On its way in or out, a value takes up to twenty times its wire size, and that is not the script's doing.
    let crossing = (budget.value_bytes.max(LEAST_CROSSING_BYTES) * 20.0).min(budget.memory_bytes * 12.0);
    memory::set_ceiling((budget.memory_bytes * 2.0 + crossing + 32.0 * 1024.0 * 1024.0) as usize);
}

fn value_body(value: MontyObject, budget: &Budget) -> Body {
    values::encode(value, budget.value_bytes)
        .map_or(Body::LimitHit { limit: Limit::Value, exception: None }, Body::Value)
}

fn continuation(source: &str) -> MontyObject {
    MontyObject::string(match detect_repl_continuation_mode(source) {
        ReplContinuationMode::Complete => "complete",
        ReplContinuationMode::IncompleteImplicit => "open-bracket",
        ReplContinuationMode::IncompleteBlock => "open-block",
    })
}
