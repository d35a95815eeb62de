//! What the engine's Rust code does with an instance or a class: each operation runs the special method to its end.
//! The opcodes have their own way, which can pause.

use std::{cmp::Ordering, fmt::Write};

use super::class::Class;
use crate::{
    expressions::CmpOperator,
    hash::{HashValue, identity_hash},
    heap::HeapObjectRead,
    language::prelude::*,
    types::{CmpOrder, LazyHeapSet, Union},
};

impl VM<'_> {
    /// Runs a special method that an object's class has from anywhere but `object` and `type`.
    pub(crate) fn run_special(&mut self, id: HeapId, name: &'static str, args: &[&Value]) -> RunResult<Option<Value>> {
        let value = Value::Ref(id);
        if !self.object_class(&value).is_some_and(|class| self.overrides(class, name)) {
            return Ok(None);
        }
        let args = ArgValues::positional(args.iter().map(|arg| self.own(arg)).collect());
        self.call_present(&value, name, args)?.require_synchronous(self).map(Some)
    }

    fn run_operator(&mut self, id: HeapId, name: &'static str, args: &[&Value]) -> RunResult<Option<Value>> {
        Ok(self.run_special(id, name, args)?.filter(|result| !result.is_not_implemented()))
    }

    /// Runs a special method that must give a builtin type, and gives the plain value of that type.
    fn run_conversion(&mut self, id: HeapId, name: &'static str, kind: Type) -> RunResult<Option<Value>> {
        let this = self;
        let Some(result) = this.run_special(id, name, &[])? else { return Ok(None) };
        defer_drop!(result, this);
        match this.unwrapped(result) {
            Value::Bool(flag) if kind == Type::Int => Ok(Some(Value::Int(flag.into()))),
            plain if plain.py_type(this) == kind => Ok(Some(this.own(&plain))),
            _ => {
                let (given, own) = (result.py_type_name(this), Value::Ref(id).py_type_name(this));
                Err(ExcType::type_error(match kind {
                    Type::Str => format!("{name} returned non-string (type {given})"),
                    Type::Float => format!("{own}.{name} returned non-float (type {given})"),
                    _ if name == "__hash__" => "__hash__ method should return an integer".to_owned(),
                    _ => format!("{name} returned non-int (type {given})"),
                }))
            }
        }
    }

    /// Writes the text that a library definition makes of a value.
    pub(crate) fn write_result(&mut self, out: &mut impl Write, key: &str, value: &Value) -> RunResult<()> {
        let text = self.evaluate(key, ArgValues::One(self.own(value)))?;
        let this = self;
        defer_drop!(text, this);
        Ok(out.write_str(text.to_str(this)?)?)
    }

    pub(crate) fn get_attribute_now(&mut self, value: &Value, name: &EitherStr) -> RunResult<Value> {
        self.get_attribute(value, Name::of(name, self.interns))?.require_synchronous(self)
    }

    pub(crate) fn set_attribute_now(&mut self, value: &Value, name: &EitherStr, new: Value) -> RunResult<()> {
        let result = self.write_attribute(value, Name::of(name, self.interns), Some(&new));
        new.drop_with(self);
        result?.require_synchronous(self).map(|result| result.drop_with(self))
    }

    pub(crate) fn write_function(
        &self,
        out: &mut impl Write,
        function: crate::intern::FunctionId,
        id: HeapId,
    ) -> RunResult<()> {
        let name = self.interns.get_str(self.interns.get_function(function).name.name_id);
        if self.info_of(function).is_some_and(|info| info.is_builtin) {
            return Ok(write!(out, "<built-in function {}>", name.trim_end_matches('_'))?);
        }
        Ok(write!(out, "<function {name} at 0x{:x}>", Value::Ref(id).id().encoded())?)
    }

    pub(crate) fn object_text(&mut self, id: HeapId) -> RunResult<Value> {
        self.run_conversion(id, "__str__", Type::Str)?.map_or_else(|| Value::Ref(id).py_repr(self), Ok)
    }

    /// Whether the class has the member and has not set it to `None`. It loads nothing.
    pub(crate) fn offers(&self, value: &Value, name: &'static str) -> Option<bool> {
        let owner = self.search(self.object_class(value)?, name.into())?;
        Some(!matches!(Name::from(name).read(self.class(owner).namespace(), self), Some(Value::None)))
    }

    /// The order of two values, of which one is an object. It is found with `<` alone, as sorting does.
    pub(crate) fn order_objects(&mut self, left: &Value, right: &Value) -> RunResult<CmpOrder> {
        Ok(CmpOrder::Ordered(if self.is_less(left, right)? {
            Ordering::Less
        } else if self.is_less(right, left)? {
            Ordering::Greater
        } else {
            Ordering::Equal
        }))
    }

    pub(crate) fn is_less(&mut self, left: &Value, right: &Value) -> RunResult<bool> {
        if !self.is_object(left) && !self.is_object(right) {
            return self.cmp_values(CmpOperator::Lt, left, right);
        }
        self.holds(CmpOperator::Lt, left, right)
    }

    /// Compares two values, of which one is an object.
    pub(crate) fn holds(&mut self, operator: CmpOperator, left: &Value, right: &Value) -> RunResult<bool> {
        let result = self.compare_objects(operator, left, right)?.require_synchronous(self)?;
        let this = self;
        defer_drop!(result, this);
        result.py_bool(this)
    }
}

macro_rules! operators {
    ($($method:ident($($argument:ident)?) => $name:literal,)*) => {$(
        fn $method(&self, $($argument: &Value,)? vm: &mut VM<'h>) -> RunResult<Option<Value>> {
            vm.run_operator(self.id(), $name, &[$($argument)?])
        }
    )*};
}

/// What instances and classes do alike, each by the members of its own class.
macro_rules! object_protocols {
    () => {
        operators! {
            py_abs_impl() => "__abs__", py_invert_impl() => "__invert__", py_neg_impl() => "__neg__",
            py_pos_impl() => "__pos__", py_floor_impl() => "__floor__", py_ceil_impl() => "__ceil__",
            py_trunc_impl() => "__trunc__",
            py_add_impl(other) => "__add__", py_radd_impl(other) => "__radd__",
            py_sub_impl(other) => "__sub__", py_rsub_impl(other) => "__rsub__",
            py_mul_impl(other) => "__mul__", py_rmul_impl(other) => "__rmul__",
            py_matmul_impl(other) => "__matmul__", py_rmatmul_impl(other) => "__rmatmul__",
            py_truediv_impl(other) => "__truediv__", py_rtruediv_impl(other) => "__rtruediv__",
            py_floordiv_impl(other) => "__floordiv__", py_rfloordiv_impl(other) => "__rfloordiv__",
            py_mod_impl(other) => "__mod__", py_rmod_impl(other) => "__rmod__",
            py_divmod_impl(other) => "__divmod__", py_rdivmod_impl(other) => "__rdivmod__",
            py_and_impl(other) => "__and__", py_rand_impl(other) => "__rand__",
            py_xor_impl(other) => "__xor__", py_rxor_impl(other) => "__rxor__",
            py_lshift_impl(other) => "__lshift__", py_rlshift_impl(other) => "__rlshift__",
            py_rshift_impl(other) => "__rshift__", py_rrshift_impl(other) => "__rrshift__",
        }

        fn py_pow_impl(&self, other: &Value, modulus: Option<&Value>, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
            vm.run_operator(self.id(), "__pow__", &[other].into_iter().chain(modulus).collect::<Vec<_>>())
        }

        fn py_rpow_impl(&self, other: &Value, modulus: Option<&Value>, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
            vm.run_operator(self.id(), "__rpow__", &[other].into_iter().chain(modulus).collect::<Vec<_>>())
        }

        fn py_round_impl(&self, digits: Option<&Value>, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
            vm.run_special(self.id(), "__round__", digits.as_slice())
        }

        fn py_int_impl(&self, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
            vm.run_conversion(self.id(), "__int__", Type::Int)
        }

        fn py_index_impl(&self, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
            vm.run_conversion(self.id(), "__index__", Type::Int)
        }

        fn py_float_impl(&self, vm: &mut VM<'h>) -> RunResult<Option<f64>> {
            vm.run_conversion(self.id(), "__float__", Type::Float)?.map_or(Ok(None), |float| float.py_float_impl(vm))
        }

        /// This cannot run Python, so only the length of a wrapped value is known here.
        fn py_len(&self, vm: &VM<'h>) -> Option<usize> {
            let value = Value::Ref(self.id());
            let owner = vm.search(vm.object_class(&value)?, "__len__".into())?;
            let inner = vm.unwrapped(&value);
            (vm.class(owner).builtin.is_some() && !inner.is(&value)).then(|| inner.py_len(vm))?
        }

        fn py_bool(&self, vm: &mut VM<'h>) -> RunResult<bool> {
            let value = Value::Ref(self.id());
            if !vm.decides_truth(&value) {
                return Ok(true);
            }
            Ok(matches!(vm.evaluate("core.operators.truth", ArgValues::One(vm.own(&value)))?, Value::Bool(true)))
        }

        /// `Value::py_rich_eq` asks objects before it gets here.
        fn py_eq_impl(&self, _: &Value, _: &mut VM<'h>) -> RunResult<Option<bool>> {
            Ok(None)
        }

        fn py_hash(&self, vm: &mut VM<'h>) -> RunResult<Option<HashValue>> {
            let Some(class) = vm.object_class(&Value::Ref(self.id())).filter(|it| vm.overrides(*it, "__hash__")) else {
                return Ok(Some(identity_hash(self.id())));
            };
            if matches!(vm.lookup(class, "__hash__")?, Some(Value::None)) {
                return Ok(None);
            }
            let number = vm.run_conversion(self.id(), "__hash__", Type::Int)?.unwrap_or(Value::None);
            defer_drop!(number, vm);
            number.py_hash(vm)
        }

        fn py_repr_fmt(&self, out: &mut impl Write, vm: &mut VM<'h>, _: &mut LazyHeapSet) -> RunResult<()> {
            let Some(text) = vm.run_conversion(self.id(), "__repr__", Type::Str)? else {
                return vm.write_result(out, "core.text.default_repr", &Value::Ref(self.id()));
            };
            defer_drop!(text, vm);
            Ok(out.write_str(text.to_str(vm)?)?)
        }

        fn py_str(&self, vm: &mut VM<'h>) -> RunResult<Value> {
            vm.object_text(self.id())
        }

        fn py_contains_impl(&self, item: &Value, vm: &mut VM<'h>) -> RunResult<Option<bool>> {
            let found = vm.evaluate("core.operators.contains", ArgValues::Two(vm.own(item), vm.own_id(self.id())))?;
            Ok(Some(matches!(found, Value::Bool(true))))
        }

        fn py_getitem(&self, key: &Value, vm: &mut VM<'h>) -> RunResult<Value> {
            vm.item_of_object(&Value::Ref(self.id()), key)?.require_synchronous(vm)
        }

        fn py_setitem(&mut self, key: Value, value: Value, vm: &mut VM<'h>) -> RunResult<()> {
            vm.set_item_of_object(&Value::Ref(self.id()), key, value)?.require_synchronous(vm)?.drop_with(vm);
            Ok(())
        }

        fn py_is_iterable(&self, vm: &VM<'h>) -> bool {
            let value = Value::Ref(self.id());
            vm.offers(&value, "__iter__").or_else(|| vm.offers(&value, "__getitem__")).unwrap_or(false)
        }

        fn py_is_iterator(&self, vm: &VM<'h>) -> bool {
            vm.offers(&Value::Ref(self.id()), "__next__").is_some()
        }

        fn py_iter(&self, vm: &mut VM<'h>) -> RunResult<CallResult> {
            vm.iterator_of_object(&Value::Ref(self.id()))
        }

        fn py_next(&mut self, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
            vm.run_next(&Value::Ref(self.id()))
        }
    };
}

impl<'h> PyTrait<'h> for HeapObjectRead<'h, Instance> {
    object_protocols!();

    operators! { py_or_impl(other) => "__or__", py_ror_impl(other) => "__ror__", }

    fn py_type(&self, vm: &VM<'h>) -> Type {
        Type::Instance(self.get(vm.heap).class)
    }

    fn py_call(&mut self, args: ArgValues, vm: &mut VM<'h>) -> RunResult<CallResult> {
        if let Body::Method(method) = self.get(vm.heap).body {
            return vm.call_native_method(method, args);
        }
        match vm.call_special(&Value::Ref(self.id()), "__call__", args)? {
            Ok(result) => Ok(result),
            Err(args) => vm.fail(args, ExcType::type_error_not_callable_object(&self.py_type_name(vm))),
        }
    }

    fn py_is_context_manager(&self, vm: &VM<'h>) -> bool {
        vm.offers(&Value::Ref(self.id()), "__exit__").is_some()
    }

    fn py_enter(&mut self, vm: &mut VM<'h>) -> RunResult<CallResult> {
        vm.call_present(&Value::Ref(self.id()), "__enter__", ArgValues::Empty)
    }

    fn py_exit(&mut self, vm: &mut VM<'h>, error: Option<HeapId>) -> RunResult<CallResult> {
        let kind = error.map_or(Value::None, |id| vm.type_of(&Value::Ref(id)));
        let args = vec![kind, error.map_or(Value::None, |id| vm.own_id(id)), Value::None];
        vm.call_present(&Value::Ref(self.id()), "__exit__", ArgValues::positional(args))
    }
}

impl<'h> PyTrait<'h> for HeapObjectRead<'h, Class> {
    object_protocols!();

    fn py_type(&self, _: &VM<'h>) -> Type {
        Type::Type
    }

    fn py_call(&mut self, args: ArgValues, vm: &mut VM<'h>) -> RunResult<CallResult> {
        vm.instantiate(self.id(), args)
    }

    fn py_or_impl(&self, other: &Value, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
        Union::heap_or(self, other, vm)
    }

    fn py_ror_impl(&self, other: &Value, vm: &mut VM<'h>) -> RunResult<Option<Value>> {
        Union::heap_ror(self, other, vm)
    }
}
