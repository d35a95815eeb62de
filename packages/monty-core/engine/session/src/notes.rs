//! What a session must remember beside the interpreter's own state.

use std::collections::BTreeMap;

use monty_types::SourceRange;
use serde::{Deserialize, Serialize};

use crate::{awaits::awaited_calls, upgrade::FormatOne};

/// Part of every checkpoint, and so of stored snapshots: fields may be added, but never renamed or removed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    pub heap_bytes: u64,
    /// The working directory that the host last asked for. Asking for the same again does not undo `os.chdir`.
    pub cwd: String,
    /// Only for a session that began in format 1, whose checkpoints all have this field.
    #[serde(rename = "compat", skip_serializing_if = "Option::is_none")]
    pub format_one: Option<FormatOne>,
    /// Each name holds from its feed on, until the next.
    script_names: BTreeMap<u64, String>,
    awaited: BTreeMap<u64, Vec<(u32, u32)>>,
    /// A feed that defined no function, so that its entry in `awaited` is of no use once it has ended.
    passing_feed: Option<u64>,
}

/// The interpreter calls every source `<python-input-N>`.
pub fn feed_number(filename: &str) -> Option<u64> {
    filename.strip_prefix("<python-input-")?.strip_suffix('>')?.parse().ok()
}

impl Notes {
    pub fn name_feed(&mut self, feed: u64, script_name: &str) {
        if self.script_name(feed) != Some(script_name) {
            self.script_names.insert(feed, script_name.to_owned());
        }
    }

    pub fn script_name(&self, feed: u64) -> Option<&str> {
        self.script_names.range(..=feed).next_back().map(|(_, name)| name.as_str())
    }

    pub fn note_awaits(&mut self, feed: u64, source: &str) {
        if let Some(ended) = self.passing_feed.take() {
            self.awaited.remove(&ended);
        }
        // A feed can take the number of one that left nothing behind.
        self.awaited.remove(&feed);
        let calls = awaited_calls(source);
        if !calls.is_empty() {
            self.awaited.insert(feed, calls);
            self.passing_feed = (!source.contains("def") && !source.contains("lambda")).then_some(feed);
        }
    }

    pub fn is_awaited(&self, call: &SourceRange) -> bool {
        feed_number(&call.filename)
            .and_then(|feed| self.awaited.get(&feed))
            .is_some_and(|calls| calls.binary_search(&(call.start, call.end)).is_ok())
    }
}
