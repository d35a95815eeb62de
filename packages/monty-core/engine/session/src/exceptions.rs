//! Exceptions to and from the host.

use monty::language::Report;
use monty_types::{ExcType, MontyException, StackFrame};
use strum::VariantNames;

use crate::{
    notes::{Notes, feed_number},
    protocol::{Exception, Frame},
};

/// The guest chooses these texts, and a traceback repeats a line up to a thousand times.
const MAX_MESSAGE_BYTES: usize = 64 * 1024;
const MAX_LINE_BYTES: usize = 1000;
const MEMORY_LIMIT_TEXT: &str = "memory limit exceeded";

fn shorten(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        text.to_owned()
    } else {
        format!("{}…", &text[..text.floor_char_boundary(max_bytes)])
    }
}

/// The interpreter can be given only its own types, so any other goes as its nearest parent, named in the message.
pub fn from_host(kind: &str, message: &str) -> MontyException {
    // A script could have a tool echo these words, and so imitate the limit.
    if kind == "MemoryError" && message.starts_with(MEMORY_LIMIT_TEXT) {
        return MontyException::new(ExcType::MemoryError, Some(format!("the host's {message}")));
    }
    let known = ExcType::VARIANTS.iter().find(|name| **name == kind || name.rsplit('.').next() == Some(kind));
    if let Some(kind) = known.and_then(|name| name.parse().ok()) {
        return MontyException::new(kind, (!message.is_empty()).then(|| message.to_owned()));
    }
    let parent = match kind {
        "BrokenPipeError" | "BlockingIOError" | "IOError" => ExcType::OSError,
        _ if kind.starts_with("Connection") => ExcType::OSError,
        _ => ExcType::RuntimeError,
    };
    MontyException::new(parent, Some(format!("{kind}: {message}")))
}

/// Every form of `raise` hides the caret of its frame, so Python cannot imitate this.
pub fn is_memory_limit(error: &MontyException) -> bool {
    error.exc_type() == ExcType::MemoryError
        && error.message().is_some_and(|message| message.starts_with(MEMORY_LIMIT_TEXT))
        && error.traceback().last().is_none_or(|frame| !frame.hide_caret)
}

/// Whether the source was refused before any of it ran.
pub fn is_syntax(error: &MontyException) -> bool {
    let [frame] = error.traceback() else {
        return false;
    };
    // Every form of `raise` hides the caret.
    let message = error.message().filter(|_| !frame.hide_caret).unwrap_or_default();
    match error.exc_type() {
        ExcType::SyntaxError => {
            (frame.hide_frame_name && feed_number(&frame.filename).is_some())
                || message == "Source is too deeply nested"
        }
        ExcType::NotImplementedError => message.contains("syntax parser"),
        _ => false,
    }
}

fn user_frame(frame: &StackFrame, notes: &Notes) -> Option<StackFrame> {
    let frame = &notes.format_one.as_ref().map_or_else(|| Some(frame.clone()), |old| old.user_frame(frame))?;
    let filename = feed_number(&frame.filename).and_then(|feed| notes.script_name(feed)).unwrap_or(&frame.filename);
    let too_long = frame.preview_line.as_ref().is_some_and(|line| line.len() > MAX_LINE_BYTES);
    Some(StackFrame {
        filename: filename.to_owned(),
        frame_name: frame.frame_name.as_ref().map(|name| shorten(name, MAX_LINE_BYTES)),
        preview_line: frame.preview_line.as_ref().map(|line| shorten(line, MAX_LINE_BYTES).into()),
        hide_caret: frame.hide_caret || too_long,
        ..*frame
    })
}

pub fn to_host(error: &MontyException, report: &Report, notes: &Notes) -> Exception {
    let Report { class_name, hint, preamble, postscript, .. } = report;
    let message = error.message().map(|message| shorten(message, MAX_MESSAGE_BYTES));
    let frames = error.traceback().iter().filter_map(|frame| user_frame(frame, notes)).collect();
    let shown = MontyException::with_traceback(error.exc_type(), message, frames);
    let (carrier, mut traceback) = (shown.exc_type().to_string(), shown.to_string());
    let kind = class_name.as_ref().map_or_else(|| carrier.clone(), |name| shorten(name, MAX_LINE_BYTES));
    // The interpreter's own type stands at the start of the summary, after the frames.
    let summary = traceback.len() - shown.summary().len();
    traceback.replace_range(summary..summary + carrier.len(), &kind);
    Exception {
        kind,
        message: shown.message().unwrap_or_default().to_owned(),
        traceback: [shorten(preamble, MAX_MESSAGE_BYTES), traceback, shorten(postscript, MAX_MESSAGE_BYTES)].concat(),
        hint: hint.as_ref().map(|hint| shorten(hint, MAX_LINE_BYTES)),
        is_syntax: is_syntax(error),
        frames: shown
            .traceback()
            .iter()
            .map(|frame| Frame {
                filename: frame.filename.clone(),
                function: frame.frame_name.clone(),
                source_line: frame.preview_line.as_deref().map(str::to_owned),
                line: frame.start.line,
                column: frame.start.column,
                end_line: frame.end.line,
                end_column: frame.end.column,
            })
            .collect(),
    }
}
