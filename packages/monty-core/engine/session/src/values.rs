//! Values to and from their wire form: a `monty.v1.Arena` whose last node is the root.

use monty_proto::{WireArena, decode_frame};
use monty_types::{
    CallArgs, MontyObject, NamedValues,
    unstable::{self, MontyGraph, MontyNode, NodeId},
};
use prost::Message;
use serde_bytes::ByteBuf;

use crate::memory::uncharged;

fn decode_graph(bytes: &[u8]) -> Result<(MontyGraph, NodeId), String> {
    let arena: WireArena = decode_frame(bytes).map_err(|error| error.to_string())?;
    let graph = arena.into_graph().map_err(|error| error.to_string())?;
    let root = graph.len().checked_sub(1).ok_or("a value has no nodes")?;
    Ok((graph, NodeId(root as u32)))
}

pub fn decode(bytes: &[u8]) -> Result<MontyObject, String> {
    let (graph, root) = decode_graph(bytes)?;
    unstable::object_from_graph(graph, root).map_err(|error| error.to_string())
}

pub fn decode_inputs(bytes: &[u8]) -> Result<NamedValues, String> {
    if bytes.is_empty() {
        return Ok(NamedValues::new());
    }
    let (mut graph, root) = decode_graph(bytes)?;
    let MontyNode::Dict(pairs) = std::mem::replace(graph.node_mut(root), MontyNode::None) else {
        return Err("inputs are not a dict".into());
    };
    let names = pairs
        .into_iter()
        .map(|(key, value)| Ok((graph.value(key).as_str().ok_or("an input's name is not text")?.to_owned(), value)))
        .collect::<Result<_, String>>()?;
    unstable::named_values_from_parts(graph, names).map_err(|error| error.to_string())
}

/// `None` when it would take more than `max_bytes`.
pub fn encode(value: MontyObject, max_bytes: f64) -> Option<ByteBuf> {
    let (graph, root) = unstable::into_graph_parts(value);
    assert_eq!(root.index() + 1, graph.len(), "the interpreter writes children before their holder");
    encode_graph(graph, max_bytes)
}

pub fn encode_arguments(arguments: CallArgs, max_bytes: f64) -> Option<ByteBuf> {
    let (mut graph, positional, keywords) = unstable::into_call_args_parts(arguments);
    let parts = vec![graph.push(MontyNode::List(positional)), graph.push(MontyNode::Dict(keywords))];
    graph.push(MontyNode::List(parts));
    encode_graph(graph, max_bytes)
}

fn encode_graph(graph: MontyGraph, max_bytes: f64) -> Option<ByteBuf> {
    let arena = WireArena::new(graph);
    let size = arena.encoded_len();
    (size as f64 <= max_bytes).then(|| {
        uncharged(|| {
            let mut bytes = Vec::with_capacity(size);
            arena.encode_raw(&mut bytes);
            ByteBuf::from(bytes)
        })
    })
}
