//! Turns the engine's view of a failure into the user's.

use monty::MontyRepl;
use monty_types::{CallArgs, ExcType, MontyException, MontyObject, PrintWriter};

use crate::{Compat, rewrite::STEP_PREFIX};

/// The file name of code run by `exec`, which is how every helper is loaded.
const HELPER_FILE: &str = "<string>";

pub struct Failure {
    /// With the user's own positions, and no frames of helpers.
    pub exception: MontyException,
    /// The name of the class that was raised, when it is not one of the engine's.
    pub class_name: Option<String>,
    /// `sys.exit()` or `sys.exit(0)`, which ends a script without failing it.
    pub is_clean_exit: bool,
}

impl Compat {
    /// Explains the error that the last feed ended with. Leave `repl` out after a limit, when its heap cannot be trusted.
    pub fn explain(&self, repl: Option<&mut MontyRepl>, error: &MontyException) -> Failure {
        let mut frames = error.traceback().to_vec();
        frames.retain(|frame| self.files.is_empty() || frame.filename != HELPER_FILE);
        for frame in &mut frames {
            if let Some(map) = self.maps.get(&frame.filename) {
                map.restore(frame);
            }
            if let Some(name) = frame.frame_name.as_deref().and_then(|name| name.strip_prefix(STEP_PREFIX)) {
                frame.frame_name = Some(name.to_owned());
            }
        }
        let (class_name, message) = match repl.and_then(|repl| self.raised_instance(repl, error)) {
            Some((name, message)) => (Some(name), Some(message).filter(|text| !text.is_empty())),
            None => (None, error.message().map(str::to_owned)),
        };
        Failure {
            is_clean_exit: error.exc_type() == ExcType::SystemExit && matches!(error.message(), None | Some("0" | "None")),
            exception: MontyException::with_traceback(error.exc_type(), message, frames).with_data(error.data().clone()),
            class_name,
        }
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
