//! The session's half of opening a checkpoint from format 1. `README.md` in this folder describes the whole.

mod source_map;

use std::{collections::BTreeMap, mem};

use monty::{MontyRepl, ReplFunctionCall, ReplProgress, ReplResolveFutures, language::FeedOptions};
use monty_types::{ExtFunctionResult, MontyObject, NamedValues, PrintWriter, StackFrame};
use serde::{Deserialize, Serialize, de::IgnoredAny};

use self::source_map::SourceMap;
use crate::{checkpoint::State, turn::Step};

/// What a run that was paused needs before it goes on. It keeps the tasks that it has.
const FOR_A_PAUSED_RUN: &str = "upgrade.stages.before_resuming";
const FOR_A_NEW_RUN: &str = "upgrade.stages.before_a_new_run";
/// The host function through which the old `asyncio` had one task wake another.
const SERVICE: &str = "__monty_service";
const HIDDEN: &str = "__monty_";
const GENERATOR_STEP: &str = "__monty_step_";
/// The old helpers were loaded by `exec`.
const HELPER_FILE: &str = "<string>";

/// What is left of the rewriter's notes, under their old names.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FormatOne {
    /// The helpers that were loaded. They are only counted.
    #[serde(skip_serializing)]
    files: BTreeMap<String, IgnoredAny>,
    /// For each rewritten feed, the way back to its source.
    maps: BTreeMap<String, SourceMap>,
    signals: Signals,
    has_helpers: bool,
    stage: Stage,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
enum Stage {
    #[default]
    Stored,
    /// No run has started since the session was opened.
    Opened,
    Upgraded,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Signals {
    /// The call id behind each of Python's tickets.
    waiting: BTreeMap<i64, u32>,
    woken: Vec<u32>,
}

impl FormatOne {
    pub fn open(&mut self, state: &mut State) {
        if self.stage == Stage::Stored {
            self.stage = Stage::Opened;
            self.has_helpers = !mem::take(&mut self.files).is_empty();
            if let State::Paused(progress) = state {
                progress.upgrade(FOR_A_PAUSED_RUN);
            }
        }
    }

    /// Whether a run that is paused was started in format 1. Handing back would reorder its tasks.
    pub fn has_old_run(&self) -> bool {
        self.stage == Stage::Opened
    }

    /// The upgrade is a feed of its own, so that it takes none of the script's time.
    pub fn before_feed(&mut self, repl: &mut MontyRepl) -> Result<(), String> {
        if mem::replace(&mut self.stage, Stage::Upgraded) != Stage::Opened {
            return Ok(());
        }
        self.signals = Signals::default();
        repl.configure_feed(FeedOptions { script_name: String::new(), supplied_modules: true });
        repl.upgrade(FOR_A_NEW_RUN);
        let limits = mem::take(repl.tracker_mut());
        let outcome = repl.feed_run("pass", NamedValues::new(), PrintWriter::Disabled);
        *repl.tracker_mut() = limits;
        outcome.map(drop).map_err(|error| format!("the session is in format 1, and upgrading it failed: {error}"))
    }

    /// Answers the pauses by which the tasks of the stored run signal to each other, and gives the first other one.
    pub fn serve(&mut self, mut progress: ReplProgress, mut print: PrintWriter<'_>) -> Step {
        loop {
            progress = match progress {
                // The interpreter's clock starts again at each pause, so the time limit is kept by the poll.
                ReplProgress::FunctionCall(call) if call.function_name == SERVICE => match print.poll_flush() {
                    Ok(()) => self.signals.note(call, print.reborrow())?,
                    Err(late) => call.abort(late, print.reborrow())?,
                },
                ReplProgress::ResolveFutures(blocked) if !self.signals.woken.is_empty() => {
                    self.signals.deliver(blocked, print.reborrow())?
                }
                other => return Ok(other),
            };
        }
    }

    /// The frame as its user wrote it, or nothing if it is a helper's.
    pub fn user_frame(&self, frame: &StackFrame) -> Option<StackFrame> {
        if self.has_helpers && frame.filename == HELPER_FILE {
            return None;
        }
        let mut frame = frame.clone();
        if let Some(map) = self.maps.get(&frame.filename) {
            map.restore(&mut frame);
        }
        if let Some(name) = frame.frame_name.as_deref().filter(|name| name.starts_with(HIDDEN)) {
            frame.frame_name = Some(name.strip_prefix(GENERATOR_STEP).unwrap_or("<class>").to_owned());
        }
        Some(frame)
    }
}

impl Signals {
    fn note(&mut self, call: ReplFunctionCall, print: PrintWriter<'_>) -> Step {
        let ticket = call.args.arg(1).and_then(|value| value.as_int()).unwrap_or(0);
        if call.args.arg(0).and_then(|name| name.as_str()) == Some("wait") {
            self.waiting.insert(ticket, call.call_id);
            return call.resume_pending(print);
        }
        self.woken.extend(self.waiting.remove(&ticket));
        call.resume(MontyObject::none(), print)
    }

    fn deliver(&mut self, blocked: ReplResolveFutures, print: PrintWriter<'_>) -> Step {
        let woken = self.woken.drain(..).filter(|id| blocked.pending_call_ids().contains(id));
        let results = woken.map(|id| (id, ExtFunctionResult::Return(MontyObject::none()))).collect();
        blocked.resume(results, print)
    }
}
