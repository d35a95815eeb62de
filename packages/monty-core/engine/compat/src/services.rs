//! The few things that helpers cannot do in Python. They are asked for like a host call, and answered here.

use std::collections::BTreeMap;

use jiff::{Timestamp, tz::TimeZone};
use monty::{ReplFunctionCall, ReplProgress, ReplStartError};
use monty_types::{
    ExtFunctionResult, MontyObject, ObjectRef, PrintWriter, SandboxTimeZone,
    unstable::{self, MontyNode},
};
use serde::{Deserialize, Serialize};

use crate::Compat;

pub const FUNCTION: &str = "__monty_service";

/// 2200-01-01, past which `zoneinfo` refuses to answer.
const LAST_TRANSITION: i64 = 7_258_118_400;

pub type Step = Result<ReplProgress, Box<ReplStartError>>;

/// Futures that one task waits on and another completes, which the engine has no way to make.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Signals {
    /// The call id behind each of Python's tickets.
    waiting: BTreeMap<i64, u32>,
    woken: Vec<u32>,
}

impl Compat {
    /// Answers the layer's own pauses, and gives the first that is for the host.
    ///
    /// # Errors
    /// The error that the feed ended with.
    pub fn serve(&mut self, mut progress: ReplProgress, mut print: PrintWriter<'_>) -> Step {
        loop {
            progress = match progress {
                // The interpreter's clock starts again at each pause, so the time limit is kept by the poll.
                ReplProgress::FunctionCall(call) if call.function_name == FUNCTION => match print.poll_flush() {
                    Ok(()) => self.answer(call, print.reborrow())?,
                    Err(late) => call.abort(late, print.reborrow())?,
                },
                ReplProgress::ResolveFutures(blocked) if !self.signals.woken.is_empty() => {
                    let woken = self.signals.woken.drain(..).filter(|id| blocked.pending_call_ids().contains(id));
                    let results = woken.map(|id| (id, ExtFunctionResult::Return(MontyObject::none()))).collect();
                    blocked.resume(results, print.reborrow())?
                }
                ReplProgress::Complete { repl, value } => return self.complete(repl, value),
                other => return Ok(other),
            };
        }
    }

    fn answer(&mut self, call: ReplFunctionCall, print: PrintWriter<'_>) -> Step {
        let argument = call.args.arg(1);
        let ticket = argument.and_then(|value| value.as_int()).unwrap_or(0);
        let value = match call.args.arg(0).and_then(|name| name.as_str()) {
            Some("wait") => {
                self.signals.waiting.insert(ticket, call.call_id);
                return call.resume_pending(print);
            }
            Some("wake") => {
                self.signals.woken.extend(self.signals.waiting.remove(&ticket));
                None
            }
            Some("zone") => argument.and_then(|name| transitions(name.as_str()?)),
            Some("attributes") => argument.and_then(attribute_names),
            _ => None,
        };
        call.resume(value.unwrap_or_else(MontyObject::none), print)
    }
}

/// Each period of a zone: when it starts, its offset, whether it is summer time, and its abbreviation.
fn transitions(name: &str) -> Option<MontyObject> {
    // The engine's own lookup refuses names that could lead outside the database.
    SandboxTimeZone::named(name).ok()?.iana_name().filter(|spelling| *spelling == name)?;
    let zone = TimeZone::get(name).ok()?;
    let later = zone.following(Timestamp::MIN).map(|transition| transition.timestamp());
    let starts = std::iter::once(Timestamp::MIN).chain(later.take_while(|start| start.as_second() < LAST_TRANSITION));
    Some(MontyObject::list(starts.map(|start| {
        let period = zone.to_offset_info(start);
        MontyObject::tuple([
            MontyObject::int(start.as_second()),
            MontyObject::int(period.offset().seconds().into()),
            MontyObject::bool(period.dst().is_dst()),
            MontyObject::string(period.abbreviation()),
        ])
    })))
}

/// The engine has no `__dict__`, but it lists an instance's attributes when handing it out.
fn attribute_names(instance: ObjectRef<'_>) -> Option<MontyObject> {
    let MontyNode::ClassInstance { attrs, .. } = unstable::node(instance) else { return None };
    Some(MontyObject::list(attrs.iter().map(|(name, _)| unstable::child(instance, *name).to_owned())))
}
