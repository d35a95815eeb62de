//! A function that is bound to its first argument.

use std::fmt::Write;

use serde::{Deserialize, Serialize};

use crate::{
    hash::{HashValue, hash_one},
    heap::{HeapItem, HeapObjectRead, HeapRead},
    language::prelude::*,
    modules::copy::{Memo, PyDeepCopy, deep_copy},
    types::LazyHeapSet,
};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct BoundMethod {
    pub instance: Value,
    pub func: Value,
}

impl HeapItem for BoundMethod {
    fn py_dec_ref_ids(&mut self, stack: &mut Vec<HeapId>) {
        stack.extend([&self.instance, &self.func].into_iter().filter_map(Value::ref_id));
    }
}

impl<'h> HeapRead<'h, BoundMethod> {
    pub(crate) fn allocate_like(&self, instance: Value, vm: &mut VM<'h>) -> Value {
        vm.allocate(HeapData::BoundMethod(BoundMethod { instance, func: vm.own(&self.get(vm.heap).func) }))
    }
}

impl<'h> PyDeepCopy<'h> for HeapRead<'h, BoundMethod> {
    fn py_deep_copy(&self, _: &Value, memo: &mut Memo, vm: &mut VM<'h>) -> RunResult<Value> {
        let instance = self.get(vm.heap).instance.borrowed();
        deep_copy(&instance, memo, vm).map(|copy| self.allocate_like(copy, vm))
    }
}

impl<'h> PyTrait<'h> for HeapObjectRead<'h, BoundMethod> {
    fn py_type(&self, _: &VM<'h>) -> Type {
        Type::Method
    }

    fn py_len(&self, _: &VM<'h>) -> Option<usize> {
        None
    }

    fn py_call(&mut self, args: ArgValues, vm: &mut VM<'h>) -> RunResult<CallResult> {
        let BoundMethod { instance, func } = self.get(vm.heap);
        vm.call_kept(&func.borrowed(), args.prepend(vm.own(instance)))
    }

    fn py_eq_impl(&self, other: &Value, vm: &mut VM<'h>) -> RunResult<Option<bool>> {
        let (own, Some(HeapData::BoundMethod(other))) = (self.get(vm.heap), vm.data(other)) else { return Ok(None) };
        Ok(Some(own.instance.is(&other.instance) && own.func.is(&other.func)))
    }

    fn py_hash(&self, vm: &mut VM<'h>) -> RunResult<Option<HashValue>> {
        let own = self.get(vm.heap);
        Ok(Some(hash_one(&(own.instance.id(), own.func.id()))))
    }

    fn py_repr_fmt(&self, out: &mut impl Write, vm: &mut VM<'h>, _: &mut LazyHeapSet) -> RunResult<()> {
        vm.write_result(out, "core.functions.describe_method", &Value::Ref(self.id()))
    }
}
