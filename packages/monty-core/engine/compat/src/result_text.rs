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

impl Compat {
    /// Ends a feed that gave `value`. It fails only if a `__repr__` hits a limit.
    pub(crate) fn complete(&mut self, mut repl: MontyRepl, value: MontyObject) -> Step {
        // The call starts the interpreter's clock again, which must not excuse a feed that is already late.
        if mem::take(&mut self.keeps_result) && repl.tracker().check_time().is_ok() {
            let mut arguments = CallArgs::new();
            arguments.push_arg(MontyObject::int(if is_small_with_instances(&value) { MAX_CHARS } else { 0 }));
            match repl.call_function("__monty_release_result", arguments, PrintWriter::Disabled) {
                Ok(text) => self.result_text = text.as_ref().as_str().filter(|text| says_much(text)).map(str::to_owned),
                Err(error) => return Err(Box::new(ReplStartError { repl, error })),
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
fn says_much(text: &str) -> bool {
    !text.contains(" object at 0x")
}

fn is_small_with_instances(value: &MontyObject) -> bool {
    let nodes = unstable::graph_parts(value).0.nodes();
    // A shared part counts each time that it is held. Children come before their holders.
    let mut sizes: Vec<usize> = Vec::new();
    for node in nodes {
        let mut size = node.decoded_size();
        if !matches!(node, MontyNode::ClassType(_)) {
            node.for_each_child(|child| size = size.saturating_add(sizes[child.index()]));
        }
        if size > MAX_WRITTEN_OUT_BYTES || sizes.len() * size_of::<MontyNode>() > MAX_WRITTEN_OUT_BYTES {
            return false;
        }
        sizes.push(size);
    }
    nodes.iter().any(|node| matches!(node, MontyNode::ClassInstance { .. }))
}
