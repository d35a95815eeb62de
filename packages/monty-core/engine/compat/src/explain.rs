//! Turns the engine's view of a failure into the user's.

use monty::MontyRepl;
use monty_types::{CallArgs, ExcType, MontyException, MontyObject, PrintWriter, StackFrame};

use crate::{Compat, PREFIX, rewrite::STEP_PREFIX};

/// The file name of code run by `exec`, which is how every helper is loaded.
const HELPER_FILE: &str = "<string>";

pub struct Failure {
    /// With the user's own positions, and no frames of helpers.
    pub exception: MontyException,
    /// The name of the class that was raised, when it is not one of the engine's.
    pub class_name: Option<String>,
    /// What to write instead of a form that was refused.
    pub hint: Option<String>,
    /// Whether it was refused before any of the feed ran.
    pub is_refusal: bool,
}

impl Compat {
    /// Whether this is `sys.exit()` or `sys.exit(0)`, which ends a script without failing it.
    #[must_use]
    pub fn is_clean_exit(&self, error: &MontyException) -> bool {
        self.is_enabled
            && error.exc_type() == ExcType::SystemExit
            && matches!(error.message(), None | Some("0" | "None"))
    }

    /// Explains the error that the last feed ended with. Leave `repl` out after a limit, when its heap cannot be trusted.
    pub fn explain(&self, repl: Option<&mut MontyRepl>, error: &MontyException) -> Failure {
        let is_unsupported = error.exc_type() == ExcType::NotImplementedError;
        let is_refusal =
            is_unsupported && matches!(error.traceback(), [only] if only.hide_frame_name && self.is_enabled);
        let is_ours =
            is_refusal || (is_unsupported && error.traceback().last().is_some_and(|last| self.is_helper(last)));
        let advice = error.message().filter(|_| is_ours).and_then(|message| message.split_once("; "));
        let (class_name, message) = match (advice, repl.and_then(|repl| self.raised_instance(repl, error))) {
            (_, Some((name, message))) => (Some(name), Some(message).filter(|text| !text.is_empty())),
            (Some((problem, _)), None) => (None, Some(problem.to_owned())),
            (None, None) => (None, error.message().map(str::to_owned)),
        };
        let frames = error.traceback().iter().filter(|frame| !self.is_helper(frame)).map(|frame| self.restored(frame));
        Failure {
            exception: MontyException::with_traceback(error.exc_type(), message, frames.collect()),
            class_name,
            hint: advice.map(|(_, advice)| sentence(advice)),
            is_refusal,
        }
    }

    fn is_helper(&self, frame: &StackFrame) -> bool {
        let is_loading = frame.preview_line.as_ref().is_some_and(|line| line.starts_with("__monty_exec("));
        is_loading || (frame.filename == HELPER_FILE && !self.files.is_empty())
    }

    fn restored(&self, frame: &StackFrame) -> StackFrame {
        let mut frame = frame.clone();
        if let Some(map) = self.maps.get(&frame.filename) {
            map.restore(&mut frame);
        }
        if let Some(name) = frame.frame_name.as_deref().filter(|name| name.starts_with(PREFIX)) {
            frame.frame_name = Some(name.strip_prefix(STEP_PREFIX).unwrap_or("<class>").to_owned());
        }
        frame
    }

    /// The class name and text of the instance that the engine's exception was carrying, if there is one.
    fn raised_instance(&self, repl: &mut MontyRepl, error: &MontyException) -> Option<(String, String)> {
        self.files.get("runtime.exceptions")?;
        let mut arguments = CallArgs::new();
        arguments.push_arg(MontyObject::exception(error.exc_type(), error.message().map(str::to_owned)));
        let answer = repl.call_function("__monty_describe_error", arguments, PrintWriter::Disabled).ok()?;
        match answer.as_ref().items()?.as_slice() {
            [name, message] => Some((name.as_str()?.to_owned(), message.as_str()?.to_owned())),
            _ => None,
        }
    }
}

fn sentence(words: &str) -> String {
    let first = words.ceil_char_boundary(1);
    format!("{}{}.", words[..first].to_uppercase(), &words[first..])
}
