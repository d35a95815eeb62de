//! Short ways to make, hold and inspect values.

use crate::{
    args::KwargsValues,
    heap_data::Closure,
    intern::{CompileInterns, FunctionId},
    language::{function_info::FunctionInfo, prelude::*},
    types::{List, str::allocate_string, tuple::allocate_tuple},
};

impl Value {
    /// A copy that owns nothing. It must not be dropped, or outlive the original.
    #[inline]
    #[expect(unsafe_code, reason = "matching on each variant is too slow for what every instruction does")]
    pub(crate) fn borrowed(&self) -> Self {
        const { assert!(!std::mem::needs_drop::<Self>()) };
        // SAFETY: a value is plain data. It is not `Copy` only so that references are counted on purpose.
        unsafe { std::ptr::read(self) }
    }
}

impl Closure {
    pub(crate) fn without_cells(func_id: FunctionId, globals: Option<HeapId>) -> Self {
        Self { func_id, cells: Box::new([]), defaults: Box::new([]), globals, attributes: None }
    }
}

impl ArgValues {
    pub(crate) fn positional(values: Vec<Value>) -> Self {
        Self::from_parts(values, KwargsValues::Empty)
    }

    pub(crate) fn any(&self, test: impl Fn(&Value) -> bool) -> bool {
        let any_keyword = |keywords: &KwargsValues| match keywords {
            KwargsValues::Empty => false,
            KwargsValues::Inline(pairs) => pairs.iter().any(|(_, value)| test(value)),
            KwargsValues::Pairs(pairs) => pairs.iter().any(|(_, value)| test(value)),
            KwargsValues::Dict(dict) => dict.iter().any(|(_, value)| test(value)),
        };
        match self {
            Self::Empty => false,
            Self::One(only) => test(only),
            Self::Two(first, second) => test(first) || test(second),
            Self::Kwargs(keywords) => any_keyword(keywords),
            Self::ArgsKargs { args, kwargs } => args.iter().any(&test) || any_keyword(kwargs),
        }
    }
}

impl<'h> VM<'h> {
    #[inline]
    pub(crate) fn own(&self, value: &Value) -> Value {
        value.clone_with_heap(self)
    }

    #[inline]
    pub(crate) fn own_id(&self, id: HeapId) -> Value {
        self.own(&Value::Ref(id))
    }

    pub(crate) fn own_all(&self, values: &[Value]) -> Vec<Value> {
        values.iter().map(|value| self.own(value)).collect()
    }

    /// Gives up what a call owned, and fails.
    pub(crate) fn fail<T>(&mut self, owned: impl DropWithContext<Self>, error: RunError) -> RunResult<T> {
        owned.drop_with(self);
        Err(error)
    }

    pub(crate) fn allocate(&self, data: HeapData) -> Value {
        Value::Ref(self.heap.allocate(data))
    }

    pub(crate) fn text(&self, text: &str) -> Value {
        allocate_string(text, self.heap)
    }

    pub(crate) fn tuple(&self, items: impl IntoIterator<Item = Value>) -> Value {
        allocate_tuple(items.into_iter().collect(), self.heap)
    }

    pub(crate) fn list(&self, items: impl IntoIterator<Item = Value>) -> Value {
        self.allocate(HeapData::List(List::new(items.into_iter().collect())))
    }

    pub(crate) fn dict(&mut self, pairs: Vec<(Value, Value)>) -> RunResult<Value> {
        Dict::from_pairs(pairs, self).map(|dict| self.allocate(HeapData::Dict(dict)))
    }

    /// The session keeps the text for good, so this is only for names.
    pub(crate) fn intern(&self, name: &str) -> StringId {
        let mut interns = CompileInterns::new(self.interns);
        let id = interns.intern(name);
        interns.commit();
        id
    }

    #[inline]
    pub(crate) fn data(&self, value: &Value) -> Option<&HeapData> {
        value.ref_id().map(|id| self.heap.get(id))
    }

    #[inline]
    pub(crate) fn as_instance(&self, value: &Value) -> Option<&Instance> {
        if let Some(HeapData::Instance(instance)) = self.data(value) { Some(instance) } else { None }
    }

    pub(crate) fn as_dict(&self, value: &Value) -> Option<&Dict> {
        if let Some(HeapData::Dict(dict)) = self.data(value) { Some(dict) } else { None }
    }

    pub(crate) fn as_items(&self, value: &Value) -> RunResult<&[Value]> {
        match self.data(value) {
            Some(HeapData::Tuple(tuple)) => Ok(tuple.as_slice()),
            Some(HeapData::List(list)) => Ok(list.as_slice()),
            _ => Err(self.expected("a tuple", value)),
        }
    }

    pub(crate) fn expected(&self, what: &str, value: &Value) -> RunError {
        ExcType::type_error(format!("expected {what}, not '{}'", value.py_type_name(self)))
    }

    pub(crate) fn function_id(&self, value: &Value) -> Option<FunctionId> {
        match (value, self.data(value)) {
            (Value::DefFunction(id), _) => Some(*id),
            (_, Some(HeapData::Closure(closure))) => Some(closure.func_id),
            (_, Some(HeapData::FunctionDefaults(function))) => Some(function.func_id),
            _ => None,
        }
    }

    /// Functions from format 1 have none.
    pub(crate) fn info_of(&self, function: FunctionId) -> Option<&'h FunctionInfo> {
        self.interns.get_function(function).info.as_deref()
    }

    /// Whether a class written in Python decides what operators do with the value.
    #[inline]
    pub(crate) fn is_object(&self, value: &Value) -> bool {
        match self.data(value) {
            Some(HeapData::Instance(_)) => true,
            Some(HeapData::Class(class)) => class.meta.is_some(),
            _ => false,
        }
    }

    /// Borrows the builtin value that an instance holds, or else the value itself.
    #[inline]
    pub(crate) fn unwrapped(&self, value: &Value) -> Value {
        match self.as_instance(value).map(|instance| &instance.body) {
            Some(Body::Wrapped(inner)) => inner.borrowed(),
            _ => value.borrowed(),
        }
    }
}
