//! The `repr` of a result that holds instances, which the host cannot work out from their attributes.

use std::mem;

use monty::{MontyRepl, ReplProgress, ReplStartError};
use monty_types::{
    CallArgs, MontyObject, PrintWriter,
    unstable::{self, MontyNode},
};

use crate::{Compat, services::Step};

/// One more than the host shows, so that it knows to mark the cut.
const MAX_CHARS: i64 = 100_001;
/// The text of a larger value would cost the script time and memory that it did not ask to spend.
const MAX_WRITTEN_OUT_BYTES: usize = 1024 * 1024;
/// The engine keeps a record of every call for good, so a small result is left for the next one to replace.
const MAX_LEFT_BYTES: usize = 16 * 1024;

impl Compat {
    /// Ends a feed that gave `value`. It fails only if a `__repr__` hits a limit.
    pub(crate) fn complete(&mut self, mut repl: MontyRepl, value: MontyObject) -> Step {
        // The call starts the interpreter's clock again, which must not excuse a feed that is already late.
        if mem::take(&mut self.keeps_result) && repl.tracker().check_time().is_ok() {
            let nodes = unstable::graph_parts(&value).0.nodes();
            let size = written_out_size(nodes);
            let needs_text = size.is_some() && nodes.iter().any(|node| matches!(node, MontyNode::ClassInstance { .. }));
            if needs_text || size.is_none_or(|size| size > MAX_LEFT_BYTES) {
                let mut arguments = CallArgs::new();
                arguments.push_arg(MontyObject::int(if needs_text { MAX_CHARS } else { 0 }));
                match repl.call_function("__monty_release_result", arguments, PrintWriter::Disabled) {
                    Ok(text) => self.result_text = text.as_ref().as_str().filter(says_much).map(str::to_owned),
                    Err(error) => return Err(Box::new(ReplStartError { repl, error })),
                }
            }
        }
        Ok(ReplProgress::Complete { repl, value })
    }

    /// Python's text for the value that the feed has just ended with, where the host's own would differ.
    pub fn take_result_text(&mut self) -> Option<String> {
        self.result_text.take()
    }
}

/// Of an instance with no `__repr__`, the host's list of attributes says more than an address.
fn says_much(text: &&str) -> bool {
    !text.contains(" object at 0x")
}

/// The size with a shared part counted each time that it is held, or `None` if that is too large.
fn written_out_size(nodes: &[MontyNode]) -> Option<usize> {
    if size_of_val(nodes) > MAX_WRITTEN_OUT_BYTES {
        return None;
    }
    // Children come before their holders.
    let mut sizes: Vec<usize> = Vec::with_capacity(nodes.len());
    for node in nodes {
        let mut size = node.decoded_size();
        if !matches!(node, MontyNode::ClassType(_)) {
            node.for_each_child(|child| size = size.saturating_add(sizes[child.index()]));
        }
        sizes.push(size);
    }
    sizes.pop().filter(|size| *size <= MAX_WRITTEN_OUT_BYTES)
}
