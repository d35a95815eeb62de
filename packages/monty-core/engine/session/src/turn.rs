//! Runs the interpreter from one pause to the next.

use std::mem;

use monty::{MontyRepl, ReplProgress, ReplStartError, language::FeedOptions};
use monty_types::{
    DateTimeSource, ExcType, ExtFunctionResult, MontyException, MontyObject, NameLookupResult, OsFunctionCall,
    OsPolicy, PrintWriter, RandomSeed, RandomStart, SandboxTimeZone, SleepMode,
    unstable::{self, MontyNode},
};

use crate::{
    checkpoint::State,
    exceptions,
    notes::{Notes, feed_number},
    protocol::{Action, Clock, Feed, Outcome},
    values,
};

pub type Step = Result<ReplProgress, Box<ReplStartError>>;

/// Fails, before anything runs, if the action does not fit the state.
pub fn run(state: State, notes: &mut Notes, action: Action<'_>, print: &mut PrintWriter<'_>) -> Result<Step, String> {
    let mut step = match (state, action) {
        (State::Idle(repl), Action::Feed(feed)) => start(*repl, notes, &feed, print.reborrow())?,
        (State::Paused(progress), action) => resume(*progress, action, print.reborrow())?,
        _ => return Err("the request does not fit the state of the session".into()),
    };
    // The host has no modules, and its objects are copies with nothing behind them, so it need not be asked.
    loop {
        if let Some(old) = &mut notes.format_one {
            step = step.and_then(|progress| old.serve(progress, print.reborrow()));
        }
        step = match step {
            Ok(ReplProgress::OsCall(call)) if matches!(call.function_call, OsFunctionCall::Import(_)) => {
                call.resume_with(print.reborrow(), |import| import.on_no_handler().into())
            }
            Ok(ReplProgress::NameLookup(lookup)) if lookup.object_id().is_some() => {
                lookup.resume(NameLookupResult::Undefined, print.reborrow())
            }
            Ok(ReplProgress::FunctionCall(call)) if call.object_id.is_some() => {
                let message =
                    format!("an object from the host has attributes only, and no method '{}'", call.function_name);
                call.resume(MontyException::new(ExcType::AttributeError, Some(message)), print.reborrow())
            }
            other => return Ok(other),
        };
    }
}

fn start(repl: MontyRepl, notes: &mut Notes, feed: &Feed<'_>, print: PrintWriter<'_>) -> Result<Step, String> {
    let mut repl = repl.with_os_policy(os_policy(feed)?);
    let mut inputs = values::decode_inputs(feed.inputs)?;
    for name in feed.hiding.split_whitespace() {
        inputs.push(name, MontyObject::function(name, None));
    }
    if notes.cwd != feed.cwd {
        repl.set_cwd(feed.cwd);
        feed.cwd.clone_into(&mut notes.cwd);
    }
    // An empty feed would ignore its inputs.
    let source = if feed.source.is_empty() { "pass" } else { feed.source };
    configure(&mut repl, notes, feed.script_name, feed.compat)?;
    let number = feed_number(&repl.next_script_name()).ok_or("the interpreter names its feeds in a new way")?;
    notes.name_feed(number, feed.script_name);
    let step = repl.feed_start(source, inputs, print);
    if !step.as_ref().is_err_and(|failure| exceptions::is_syntax(&failure.error)) {
        notes.note_awaits(number, source);
    }
    Ok(step)
}

/// Comes before every feed.
pub fn configure(repl: &mut MontyRepl, notes: &mut Notes, name: &str, supplied_modules: bool) -> Result<(), String> {
    if let Some(old) = &mut notes.format_one {
        old.before_feed(repl)?;
    }
    repl.configure_feed(FeedOptions { script_name: name.to_owned(), supplied_modules });
    Ok(())
}

fn os_policy(feed: &Feed<'_>) -> Result<OsPolicy, String> {
    let datetime = match feed.clock {
        Clock::System => DateTimeSource::System,
        Clock::Host => DateTimeSource::CallHost,
        Clock::FrozenAtMs(ms) => DateTimeSource::Fixed {
            unix_seconds: (ms as i64).div_euclid(1000),
            microsecond: (ms as i64).rem_euclid(1000) as u32 * 1000,
        },
    };
    let timezone = match feed.timezone {
        Some(name) => SandboxTimeZone::named(name).map_err(|error| error.to_string())?,
        None => SandboxTimeZone::utc(),
    };
    let random_start = if feed.random_seed.is_empty() {
        RandomStart::System
    } else {
        RandomStart::Seed(match unstable::root_node(&values::decode(feed.random_seed)?) {
            MontyNode::Int(seed) => RandomSeed::Int((*seed).into()),
            MontyNode::BigInt(seed) => RandomSeed::Int(seed.clone()),
            MontyNode::Float(seed) if seed.is_finite() => RandomSeed::Float(*seed),
            MontyNode::String(seed) => RandomSeed::Str(seed.clone()),
            _ => return Err("a random seed must be a finite number or text".into()),
        })
    };
    Ok(OsPolicy { datetime, timezone, random_start, sleep: SleepMode::CallHost, ..OsPolicy::default() })
}

fn resume(progress: ReplProgress, action: Action<'_>, print: PrintWriter<'_>) -> Result<Step, String> {
    Ok(match (progress, action) {
        (ReplProgress::FunctionCall(mut call), Action::Answer(outcome)) => {
            let result = call_result(&outcome, call.call_id, mem::take(&mut call.function_name))?;
            call.resume(result, print)
        }
        (ReplProgress::OsCall(call), Action::Answer(outcome)) => {
            let result = call_result(&outcome, call.call_id, String::new())?;
            call.resume(result, print)
        }
        (ReplProgress::FunctionCall(call), Action::AnswerAwaited(outcome)) if call.allow_eager_await => {
            call.resume_eager(settled(&outcome)?, print)
        }
        (ReplProgress::OsCall(call), Action::AnswerAwaited(outcome)) if call.allow_eager_await => {
            call.resume_eager(settled(&outcome)?, print)
        }
        (ReplProgress::NameLookup(lookup), Action::Answer(Outcome::Missing)) => {
            lookup.resume(NameLookupResult::Undefined, print)
        }
        (ReplProgress::NameLookup(lookup), Action::Answer(outcome)) => {
            lookup.resume(settled(&outcome)?.map_or_else(Into::into, Into::into), print)
        }
        (ReplProgress::ResolveFutures(blocked), Action::Settle(outcomes)) => {
            let mut open = blocked.pending_call_ids().to_vec();
            open.sort_unstable();
            // A future that Python has dropped is no longer open, and the interpreter would refuse its result.
            let results = outcomes
                .iter()
                .filter(|(id, _)| open.binary_search(id).is_ok())
                .map(|(id, outcome)| Ok((*id, settled(outcome)?.map_or_else(Into::into, Into::into))))
                .collect::<Result<_, String>>()?;
            blocked.resume(results, print)
        }
        (ReplProgress::ResolveFutures(blocked), Action::Abort(message)) => {
            blocked.abort(MontyException::runtime_error(message), print)
        }
        _ => return Err("the request does not answer what the session is waiting for".into()),
    })
}

fn call_result(outcome: &Outcome<'_>, call_id: u32, name: String) -> Result<ExtFunctionResult, String> {
    Ok(match outcome {
        Outcome::Missing => ExtFunctionResult::NotFound(name),
        Outcome::Future => ExtFunctionResult::Future(call_id),
        _ => settled(outcome)?.map_or_else(Into::into, Into::into),
    })
}

fn settled(outcome: &Outcome<'_>) -> Result<Result<MontyObject, MontyException>, String> {
    match outcome {
        Outcome::Value(bytes) => Ok(Ok(values::decode(bytes)?)),
        Outcome::Raise { kind, message } => Ok(Err(exceptions::from_host(kind, message))),
        Outcome::Missing | Outcome::Future => Err("a value or an exception is needed here".into()),
    }
}
