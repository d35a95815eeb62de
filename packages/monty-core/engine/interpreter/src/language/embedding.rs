//! What the program that embeds the interpreter can ask of the language.

use std::{mem, time::Duration};

use crate::{MontyRepl, ReplProgress};

pub struct FeedOptions {
    /// The file name that the script sees in its own tracebacks.
    pub script_name: String,
    /// Whether the script may import the modules that only the library has.
    pub supplied_modules: bool,
}

/// What the engine's result or exception has no room for.
#[derive(Debug, Default)]
pub struct Report {
    /// The class that was raised, where the exception names only its nearest builtin one.
    pub class_name: Option<String>,
    /// The `repr` of a result that holds instances.
    pub result_text: Option<String>,
    /// What to write in place of something that was refused.
    pub hint: Option<String>,
    /// The exceptions that led to this one, as they are printed before its traceback.
    pub preamble: String,
    /// Notes, and the members of a group, as they are printed after it.
    pub postscript: String,
    /// Whether the exception is `sys.exit()` or `sys.exit(0)`.
    pub is_clean_exit: bool,
}

impl MontyRepl {
    /// Has each turn stop between two instructions once it has computed for this long. A dump does not keep it.
    pub fn set_time_slice(&mut self, slice: Option<Duration>) {
        self.heap_and_interns().0.language.time_slice = slice;
    }

    /// Call this before each feed.
    pub fn configure_feed(&mut self, options: FeedOptions) {
        if mem::take(&mut self.heap_and_interns().0.language.is_feed_spent) {
            self.reuse_feed_name();
        }
        let heap = self.heap_and_interns().0;
        let language = &mut heap.language;
        language.script_name = options.script_name;
        language.lacks_supplied_modules = !options.supplied_modules;
        language.is_concurrent = false;
        language.has_engine_tasks = false;
        language.report = Report::default();
        if let Some(state) = language.feed_state.take() {
            heap.dec_ref(state);
        }
        // What an earlier run left behind must not print or call tools in this one.
        while let Some(id) = heap.language.unfinalized.pop_front() {
            heap.dec_ref(id);
        }
    }

    /// Call this once a feed has ended.
    pub fn take_report(&mut self) -> Report {
        mem::take(&mut self.heap_and_interns().0.language.report)
    }

    /// Has the session call a library definition, with no host, before it next runs anything.
    pub fn upgrade(&mut self, definition: &str) {
        self.heap_and_interns().0.language.has_format_one_hashes = true;
        self.heap_and_interns().0.language.upgrade = Some(definition.to_owned());
    }
}

impl ReplProgress {
    pub fn set_time_slice(&mut self, slice: Option<Duration>) {
        self.heap_and_interns().0.language.time_slice = slice;
    }

    /// Whether the run stopped only because its slice ended. It then goes on when it is resumed with no results.
    pub fn has_used_slice(&mut self) -> bool {
        mem::take(&mut self.heap_and_interns().0.language.has_used_slice)
    }

    /// As `MontyRepl::upgrade`, for a run that is paused.
    pub fn upgrade(&mut self, definition: &str) {
        self.heap_and_interns().0.language.has_engine_tasks = true;
        self.heap_and_interns().0.language.has_format_one_hashes = true;
        self.heap_and_interns().0.language.upgrade = Some(definition.to_owned());
    }
}
