//! Tracebacks, and the account of an exception that ends a feed.

use serde::{Deserialize, Serialize};

use super::exceptions::{TRACEBACK, Trace};
use crate::{
    exception_private::{ExceptionRaise, RawStackFrame},
    intern::{FunctionId, StaticStrings},
    language::{Report, prelude::*},
    parse::CodeRange,
    source_map::SourceMap,
};

/// The field of a traceback that holds the next one inward.
const NEXT: usize = 0;
/// A script can make a traceback of any length, or a loop of them. The host is given the innermost frames.
const MAX_FRAMES_SHOWN: usize = 1100;
const MAX_FRAMES_READ: usize = 1_000_000;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct TracePoint {
    pub position: CodeRange,
    pub name: StringId,
    pub hide_caret: bool,
}

/// Takes frames from the outermost inward.
fn chain(points: impl Iterator<Item = TracePoint>) -> Option<RawStackFrame> {
    points.fold(None, |outer, TracePoint { position, name, hide_caret }| {
        Some(RawStackFrame { position, frame_name: Some(name), parent: outer.map(Box::new), hide_caret })
    })
}

impl VM<'_> {
    pub(crate) fn frame_name(&self, function: Option<FunctionId>) -> StringId {
        match function {
            Some(id) => self.info_of(id).map_or(self.interns.get_function(id).name.name_id, |info| info.name),
            None => self.interns.intern_static(StaticStrings::Module),
        }
    }

    fn trace_point(&self, hide_caret: bool) -> Option<TracePoint> {
        let name = self.is_in_script().then(|| self.frame_name(self.current_frame.function_id))?;
        Some(TracePoint { position: self.current_position(), name, hide_caret })
    }

    pub(super) fn add_to_traceback(&mut self, error: HeapId, trace: Trace) {
        let Some(point) = self.trace_point(trace == Trace::Plain).filter(|_| trace != Trace::Omitted) else { return };
        self.heap.language.is_feed_spent &= self.current_frame.function_id.is_some();
        let entry = self.new_builtin_instance(Type::Traceback, Body::Traceback(point));
        self.instance_mut(entry).fields = vec![self.own(&self.field(error, TRACEBACK))];
        self.set_field(error, TRACEBACK, Value::Ref(entry));
    }

    /// The file, the function, the lines, the columns and the first line's text, as `traceback_info` gives them.
    pub(crate) fn describe_place(&self, position: CodeRange, function: StringId) -> Value {
        let filename = self.interns.get_filename(position.filename);
        let file = self.heap.language.sources.get(filename);
        let text = self.interns.eval_source(position.filename).or(file.map(|file| &*file.text)).unwrap_or_default();
        let (start, end, _) = SourceMap::new(text).resolve_range(position);
        let line = file.and_then(|_| text.lines().nth(start.line.saturating_sub(1) as usize)).unwrap_or_default();
        let numbers = [start.line, end.line, start.column.saturating_sub(1), end.column.saturating_sub(1)];
        let names = [self.text(file.map_or(filename, |file| &file.shown_as)), Value::InternString(function)];
        self.tuple(names.into_iter().chain(numbers.map(|number| Value::Int(number.into()))).chain([self.text(line)]))
    }

    /// Ends frames for an error that no script can catch.
    pub(super) fn unwind_fatally(&mut self, mut error: RunError) -> RunError {
        let mut points = Vec::new();
        loop {
            points.extend(self.trace_point(false));
            if self.current_frame.role.is_generator {
                self.finish_generator();
            }
            if self.suspended_frames.is_empty() || self.pop_to_caller() {
                break;
            }
        }
        if let RunError::UncatchableExc(raise) = &mut error {
            points.into_iter().for_each(|point| raise.add_caller_frame(point.position, point.name));
        }
        error
    }

    fn frames_of(&self, error: HeapId) -> Vec<TracePoint> {
        let (mut points, mut entry) = (Vec::new(), self.field(error, TRACEBACK));
        while let Some(Instance { body: Body::Traceback(point), fields, .. }) = self.as_instance(&entry)
            && points.len() < MAX_FRAMES_READ
        {
            points.push(*point);
            entry = fields.get(NEXT).map_or(Value::None, Value::borrowed);
        }
        points.split_off(points.len().saturating_sub(MAX_FRAMES_SHOWN))
    }

    /// Turns the exception that ended a feed, which it owns, into what the host is told.
    pub(super) fn conclude(&mut self, error: HeapId) -> RunError {
        let (kind, mut points) = (self.exception_kind(error), self.frames_of(error));
        // A caret on the innermost frame is how the host knows a real memory limit.
        points.last_mut().filter(|_| kind == ExcType::MemoryError).into_iter().for_each(|last| last.hide_caret = true);
        // Generators that were being iterated are let go now, so that their `finally` runs within this feed.
        let variables = self.current_frame.locals_count.into();
        self.stack.split_off(self.stack.len().min(variables)).drop_with(self);
        let account = self.evaluate("core.reports.describe", ArgValues::One(self.own_id(error)));
        let message = match account {
            Ok(account) => {
                let message = self.read_account(&account);
                account.drop_with(self);
                message
            }
            Err(RunError::Exc(_)) => self.exception_message(error),
            Err(fatal) => return fatal,
        };
        self.heap.dec_ref(error);
        self.end_flights();
        ExceptionRaise { frame: chain(points.into_iter()), ..SimpleException::new(kind, message).into() }.into()
    }

    /// Fills in the report, and gives the message.
    fn read_account(&mut self, account: &Value) -> Option<String> {
        let parts = self.as_items(account).ok()?;
        let text = |index: usize| parts.get(index)?.to_str(self).ok().filter(|it| !it.is_empty()).map(str::to_owned);
        let (message, report) = (
            text(0),
            Report {
                class_name: text(1),
                hint: text(2),
                preamble: text(3).unwrap_or_default(),
                postscript: text(4).unwrap_or_default(),
                is_clean_exit: matches!(parts.get(5), Some(Value::Bool(true))),
                result_text: None,
            },
        );
        self.heap.language.report = report;
        message
    }
}
