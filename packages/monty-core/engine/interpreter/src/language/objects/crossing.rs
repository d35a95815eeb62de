//! What the host, and the engine's functions that read plain values, are given for an instance.

use monty_types::{
    MontyObject,
    unstable::{self, MontyNode},
};

use super::descriptors::Slot;
use crate::{language::prelude::*, object_bridge::MontyObjectExt, types::NamedTuple};

/// One more than the host shows, so that it knows to mark the cut.
const MAX_RESULT_CHARS: usize = 100_001;
/// The text of a larger value would cost the script time and memory that it did not ask to spend.
const MAX_DESCRIBED_BYTES: usize = 1024 * 1024;

impl VM<'_> {
    /// The builtin value that an instance stands for, if it has one.
    pub(crate) fn plain_value(&mut self, value: &Value) -> RunResult<Option<Value>> {
        let Some(id) = self.as_instance(value).and(value.ref_id()) else { return Ok(None) };
        if let Some(converted) = self.run_special(id, "__native__", &[])? {
            return Ok(Some(converted));
        }
        let inner = self.unwrapped(value);
        Ok((!inner.is(value)).then(|| self.own(&inner)))
    }

    /// Gives up an instance for the builtin value that it holds, if any.
    pub(crate) fn take_unwrapped(&mut self, value: Value) -> Value {
        let inner = self.own(&self.unwrapped(&value));
        value.drop_with(self);
        inner
    }

    /// `item in container`, for an instance in text, bytes or a range, which hold only plain values.
    pub(crate) fn contains_plain(&mut self, container: &Value, item: &Value) -> RunResult<Option<bool>> {
        if self.as_instance(item).is_none() || !matches!(container.py_type(self), Type::Str | Type::Bytes | Type::Range)
        {
            return Ok(None);
        }
        let this = self;
        let Some(plain) = this.plain_value(item)? else { return Ok(None) };
        defer_drop!(plain, this);
        container.py_value(this).py_contains_impl(plain, this)
    }

    /// What crosses to the host in an instance's place.
    pub(crate) fn stand_in(&mut self, id: HeapId) -> Option<Value> {
        let (value, class) = (Value::Ref(id), self.instance(id).class);
        if let Some(Builtins::ExcType(kind)) = self.class(class).builtin {
            let message = self.exception_message(id);
            return Some(self.allocate(HeapData::Exception(SimpleException::new(kind, message))));
        }
        self.heap.language.has_stood_in = true;
        let fields = self.lookup(class, "_fields").ok().flatten().and_then(|fields| {
            let names = self.as_items(&fields).ok()?.iter().map(|name| name.as_either_str(self.heap));
            names.collect::<Option<Vec<_>>>()
        });
        match (fields, self.data(&self.unwrapped(&value))) {
            (Some(names), Some(HeapData::Tuple(tuple))) if names.len() == tuple.as_slice().len() => {
                let named = NamedTuple::new(self.class(class).name.clone(), names, self.own_all(tuple.as_slice()));
                Some(self.allocate(HeapData::NamedTuple(Box::new(named))))
            }
            _ => self.plain_value(&value).ok().flatten(),
        }
    }

    /// Whether the host gets only the instance's `repr`, as it does for a generator or a module.
    pub(crate) fn is_opaque(&self, id: HeapId) -> bool {
        let instance = self.instance(id);
        !instance.body.is_plain() || self.class(instance.class).builtin.is_some()
    }

    /// The attributes that the host is shown: those in `__slots__`, those in `__dict__`, and an exception's `args`.
    pub(crate) fn shown_attributes(&self, id: HeapId) -> Vec<(Value, Value)> {
        let instance = self.instance(id);
        let mut pairs = Vec::new();
        if self.is_exception_class(instance.class) {
            pairs.push((self.text("args"), self.own(&self.field(id, 0))));
        }
        let members = self.lineage(instance.class).flat_map(|class| self.class(class).namespace());
        for (_, member) in members.take(if instance.fields.is_empty() { 0 } else { usize::MAX }) {
            if let Some(Body::Slot(Slot::Named { index, name })) = self.as_instance(member).map(|it| &it.body) {
                pairs.extend(instance.field(*index as usize).map(|value| (self.text(name), self.own(value))));
            }
        }
        let own = self.attributes(id).iter().filter(|(name, _)| name.is_str(self.heap));
        pairs.extend(own.map(|(name, value)| (self.own(name), self.own(value))));
        pairs
    }

    /// Writes out a feed's result, and notes its `repr` if the host could not work that out from attributes.
    pub(crate) fn export_result(&mut self, value: Value) -> MontyObject {
        self.heap.language.has_stood_in = false;
        let exported = MontyObject::export(self.own(&value), self);
        let nodes = unstable::graph_parts(&exported).0.nodes();
        let has_instances = || nodes.iter().any(|node| matches!(node, MontyNode::ClassInstance { .. }));
        if size_of_val(nodes) <= MAX_DESCRIBED_BYTES
            && (self.heap.language.has_stood_in || has_instances())
            && written_out_size(nodes) <= MAX_DESCRIBED_BYTES
        {
            self.heap.tracker.on_execution_start();
            let text = self.quietly(|vm| value.py_repr(vm));
            self.heap.tracker.on_execution_stop();
            if let Ok(text) = text {
                // Of an instance with no `__repr__`, the host's list of attributes says more than an address.
                let words = text.to_str(self).ok().filter(|words| !words.contains(" object at 0x"));
                self.heap.language.report.result_text =
                    words.map(|words| words.chars().take(MAX_RESULT_CHARS).collect());
                text.drop_with(self);
            }
        }
        value.drop_with(self);
        self.end_flights();
        exported
    }

    fn quietly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let writer = std::mem::replace(&mut self.print_writer, monty_types::PrintWriter::Disabled);
        let result = work(self);
        self.print_writer = writer;
        result
    }
}

/// The size with a shared part counted each time that it is held.
fn written_out_size(nodes: &[MontyNode]) -> usize {
    // Children come before their holders.
    let mut sizes: Vec<usize> = Vec::with_capacity(nodes.len());
    for node in nodes {
        let mut size = node.decoded_size();
        if !matches!(node, MontyNode::ClassType(_)) {
            node.for_each_child(|child| size = size.saturating_add(sizes[child.index()]));
        }
        sizes.push(size);
    }
    sizes.pop().unwrap_or(0)
}
