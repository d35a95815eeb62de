//! What the host is shown of the layer's objects.

use monty_types::unstable::{MontyGraph, MontyNode, NodeId};

use crate::is_hidden;

/// The attribute that holds the builtin value which an instance stands for, such as the dict of an `OrderedDict`.
const VALUE: &str = "__monty_value__";

/// Replaces each stand-in by its builtin value, and takes hidden attributes off other instances and classes.
pub fn tidy(graph: &mut MontyGraph) {
    for index in 0..graph.len() {
        let (earlier, [node, ..]) = graph.nodes_mut().split_at_mut(index) else { continue };
        let name = |key: NodeId| match earlier.get(key.index()) {
            Some(MontyNode::String(name)) => name.as_str(),
            _ => "",
        };
        let attributes = match node {
            MontyNode::ClassInstance { attrs, .. } => attrs,
            MontyNode::ClassType(class) => &mut class.attrs,
            _ => continue,
        };
        let value =
            attributes.iter().find(|(key, _)| name(*key) == VALUE).and_then(|(_, value)| earlier.get(value.index()));
        match value {
            Some(value) => *node = value.clone(),
            None => attributes.retain(|(key, _)| !is_hidden(name(*key))),
        }
    }
}
